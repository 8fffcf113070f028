// The demonstration's player. It looks a little way ahead, and has only the buttons to work with.
#include "game.h"

static bool wants_height(int x, int y) {
    if (foe_is_near(x + 20, y + 14, 14) || hero_touches(4, -4) & ART_FLAG_SHARP)
        return true;
    // A wall that reaches the roof has a tunnel under it.
    if (hero_touches(32, 70 - y) & ART_FLAG_SOLID)
        return false;
    return hero_touches(32, 0) & ART_FLAG_SOLID || hero_touches(22, -38) & ART_FLAG_PEARL;
}

// To drop on a foe below, or to let one ahead come down from its leap.
static bool wants_to_stop(int x, int y) {
    return (hero.speed_y > 0 && foe_is_near(x, y + 30, 14)) || foe_is_near(x + 24, y - 16, 20);
}

unsigned pilot_buttons(unsigned held) {
    int x = fixed_to_int(hero.x), y = fixed_to_int(hero.y);
    // It holds a jump to the top, and must let go before the next.
    bool jumps = held & SYS_BUTTON_A ? hero.speed_y < -FIXED_ONE : wants_height(x, y);
    return (wants_to_stop(x, y) ? 0 : SYS_BUTTON_RIGHT) | (jumps ? SYS_BUTTON_A : 0);
}

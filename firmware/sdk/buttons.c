#include "firmware/sdk/buttons.h"

#include "firmware/sdk/hardware.h"

struct buttons buttons_read(int player) {
    static uint8_t last_held[2];
    if (player != 1 && player != 2)
        return (struct buttons){0};
    uint32_t both = sys_read(SYS_BUTTONS);
    uint8_t held = player == 1 ? SYS_BUTTONS_PLAYER_1_OF(both) : SYS_BUTTONS_PLAYER_2_OF(both);
    uint8_t changed = held ^ last_held[player - 1];
    last_held[player - 1] = held;
    return (struct buttons){.held = held, .pressed = changed & held, .released = changed & ~held};
}

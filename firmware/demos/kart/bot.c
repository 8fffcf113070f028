// A driver that steers for a point up the road, with the same buttons as a player.
#include <stdlib.h>

#include "firmware/demos/kart/race.h"

enum { LOOK_AHEAD = 100, SLACK = 4, SHARP_BEND = 26 };  // texels

// How far right of the kart's nose its target lies. Each kart weaves between lanes in its own time.
static int target_offset(const struct kart *kart) {
    int reach = kart->progress + LOOK_AHEAD + WAYPOINTS * WAYPOINT_SPACING;
    int number = reach / WAYPOINT_SPACING, part = reach % WAYPOINT_SPACING;
    const struct spot *from = waypoint_at(number), *to = waypoint_at(number + 1);
    int x = from->x + (to->x - from->x) * part / WAYPOINT_SPACING - fixed_to_int(kart->x);
    int y = from->y + (to->y - from->y) * part / WAYPOINT_SPACING - fixed_to_int(kart->y);
    fixed lane = 20 * fixed_cos(kart->time * 50 + (kart - karts) * (ANGLE_TURN * 7 / 16));
    return fixed_to_int(x * fixed_cos(kart->heading) + y * fixed_sin(kart->heading) + lane);
}

unsigned bot_buttons(const struct kart *kart, int players) {
    int offset = target_offset(kart), error = offset - kart->turn / 16;
    unsigned buttons = error > SLACK ? SYS_BUTTON_RIGHT : error < -SLACK ? SYS_BUTTON_LEFT : 0;
    if (abs(offset) > (kart->charge ? SHARP_BEND / 2 : SHARP_BEND))
        buttons |= DRIFT;

    int number = kart - karts, lead = kart->progress - leading_player(players)->progress;
    fixed pace = FIXED(3.1) + number * FIXED(0.06) - clamp(lead, -300, 250) * 130;
    if (number < players)
        pace = kart->place > 2 ? FIXED(3.4) : FIXED(3.1);
    if (abs(offset) > 2 * SHARP_BEND)
        pace = FIXED(2.4);
    return kart->speed < pace ? buttons | GO : buttons;
}

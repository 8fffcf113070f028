#include "firmware/demos/kart/race.h"

#include <stdlib.h>

enum { GRIP_TURN = 290, DRIFT_TURN = 430, KART_REACH = 15 * FIXED_ONE };

struct kart karts[KARTS];

void race_start(void) {
    for (int i = 0; i < KARTS; i++) {
        struct kart *kart = &karts[i];
        *kart = (struct kart){0};
        kart->x = fixed_from_int(waypoints[0].x - 24 * (KARTS - i));
        kart->y = fixed_from_int(waypoints[0].y + (i % 2 ? -18 : 18));
        kart->heading = kart->course = ANGLE_QUARTER;
        kart->waypoint = -(KARTS - i + 1) / 2;
        kart->place = KARTS - i;
    }
}

// Counts waypoints and keeps the kart near the road. Gives its distance from the middle.
static int follow_road(struct kart *kart) {
    const struct spot *from = waypoint_at(kart->waypoint), *to = waypoint_at(kart->waypoint + 1);
    int road_x = to->x - from->x, road_y = to->y - from->y;
    int x = fixed_to_int(kart->x) - from->x, y = fixed_to_int(kart->y) - from->y;
    int along = (x * road_x + y * road_y) / WAYPOINT_SPACING;
    int right = (y * road_x - x * road_y) / WAYPOINT_SPACING;

    int number = from - waypoints;
    int reach = number >= BRIDGE_FIRST && number <= BRIDGE_LAST ? BRIDGE_REACH : VERGE_REACH;
    fixed push = clamp(right - clamp(right, -reach, reach), -4, 4) * (FIXED_ONE / WAYPOINT_SPACING);
    kart->x += push * road_y;
    kart->y -= push * road_x;
    if (push)
        kart->speed -= kart->speed / 32;

    kart->progress = kart->waypoint * WAYPOINT_SPACING + along;
    int passed = along >= WAYPOINT_SPACING;
    if (along < -WAYPOINT_SPACING && kart->waypoint > -WAYPOINTS && !kart->done)
        passed = -1;
    if (!kart->done)
        kart->score += passed * 2 * (KARTS + 1 - kart->place);
    kart->waypoint += passed;
    return abs(right);
}

// Karts that touch are pushed apart, and swap places when one gets past.
static void meet(struct kart *kart, struct kart *other) {
    fixed x = kart->x - other->x, y = kart->y - other->y;
    if (abs(x) < KART_REACH && abs(y) < KART_REACH) {
        kart->x += x / 20;
        kart->y += y / 20;
    }
    if (other->place == kart->place - 1 && kart->progress > other->progress && !other->done) {
        other->place++;
        kart->place--;
    }
}

// A drift turns tighter, and a long one ends in a boost. So does a pad.
static void earn_boost(struct kart *kart, bool drifting) {
    if (!drifting && kart->charge >= FULL_CHARGE)
        kart->boost = 24;
    kart->charge = drifting ? kart->charge + (abs(kart->turn) > GRIP_TURN / 2) : 0;
    for (const struct spot *pad = boost_pads; pad < boost_pads + BOOST_PADS; pad++)
        if (abs(fixed_to_int(kart->x) - pad->x) < PAD_REACH &&
            abs(fixed_to_int(kart->y) - pad->y) < PAD_REACH)
            kart->boost = 30;
}

void race_drive(struct kart *kart, unsigned buttons) {
    bool on_road = follow_road(kart) <= ROAD_REACH;
    bool drifting = WHOLE_GAME && buttons & DRIFT && on_road && kart->speed > FIXED(2);
    for (struct kart *other = karts; other < karts + KARTS; other++)
        meet(kart, other);
    earn_boost(kart, drifting);

    fixed wanted = buttons & BRAKE   ? FIXED(-1)
                   : !(buttons & GO) ? 0
                   : on_road         ? FIXED(3.4)
                                     : FIXED(1.5);
    kart->speed += (wanted - kart->speed) / 36;
    if (kart->boost) {
        kart->boost--;
        kart->speed += (FIXED(5) - kart->speed) / 14;
    }

    int steer = buttons_x(buttons);
    kart->turn += (steer * (drifting ? DRIFT_TURN : GRIP_TURN) - kart->turn) / 6;
    kart->heading += fixed_mul(kart->turn, clamp(4 * abs(kart->speed), 0, FIXED_ONE));
    kart->course += (kart->heading - kart->course) / (drifting ? 8 : 3);
    kart->x += fixed_mul(kart->speed, fixed_sin(kart->course));
    kart->y -= fixed_mul(kart->speed, fixed_cos(kart->course));
    kart->done |= has_finished(kart);
    kart->time += !kart->done;
}

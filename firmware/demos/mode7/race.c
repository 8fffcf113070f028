#include "firmware/demos/mode7/race.h"

#include <stdlib.h>

enum { WAYPOINT_TEXELS = 32, ROAD_HALF_WIDTH = 33, IDLE_FRAMES = 600, LAP = FIXED(WAYPOINTS) };

static struct point waypoint(int number) {
    number %= WAYPOINTS;
    int side = number > WAYPOINTS / 2 ? -1 : 1;
    const struct waypoint *point = &art_waypoints[side < 0 ? WAYPOINTS - number : number];
    return (struct point){fixed_from_int(side * point->u), fixed_from_int(point->v)};
}

// Towards the next waypoint, and near enough a unit vector.
static struct point direction_at(int number) {
    struct point from = waypoint(number), to = waypoint(number + 1);
    return (struct point){(to.u - from.u) / WAYPOINT_TEXELS, (to.v - from.v) / WAYPOINT_TEXELS};
}

static struct point moved(struct point from, struct point facing, fixed ahead, fixed right) {
    return (struct point){from.u + fixed_mul(facing.u, ahead) - fixed_mul(facing.v, right),
                          from.v + fixed_mul(facing.v, ahead) + fixed_mul(facing.u, right)};
}

// The inverse of `moved`: how far ahead and how far to the right a point is.
static struct point seen_from(struct point from, struct point facing, struct point point) {
    return moved((struct point){0, 0}, (struct point){facing.u, -facing.v}, point.u - from.u,
                 point.v - from.v);
}

struct point track_point(fixed along, int right) {
    int number = fixed_to_int(along);
    fixed part = along % FIXED_ONE;
    struct point from = waypoint(number), ahead = direction_at(number);
    // Turning the sideways step gradually keeps a lane smooth through a bend.
    struct point next = direction_at(number + 1);
    struct point facing = {ahead.u + fixed_mul(next.u - ahead.u, part),
                           ahead.v + fixed_mul(next.v - ahead.v, part)};
    return moved(moved(from, ahead, part * WAYPOINT_TEXELS, 0), facing, 0, fixed_from_int(right));
}

struct point race_relative(const struct race *race, struct point point) {
    return seen_from(race->player, race->facing, point);
}

struct point race_rival(const struct race *race, int rival) {
    return track_point(race->rivals[rival], rival % 2 ? 21 : -21);
}

// Keeps the player between the rails and counts waypoints. Returns how far round the lap it is.
static fixed follow_track(struct race *race) {
    struct point ahead = direction_at(race->waypoint);
    struct point at = seen_from(waypoint(race->waypoint), ahead, race->player);
    fixed over = at.v - clamp(at.v, FIXED(-ROAD_HALF_WIDTH), FIXED(ROAD_HALF_WIDTH));
    if (over) {
        race->player = moved(race->player, ahead, 0, -over);
        race->speed -= race->speed / 32;
    }
    fixed along = fixed_from_int(race->waypoint) + at.u / WAYPOINT_TEXELS;

    int passed = at.u > FIXED(WAYPOINT_TEXELS) ? 1 : at.u < FIXED(-WAYPOINT_TEXELS) / 2 ? -1 : 0;
    int next = race->waypoint + passed;
    race->lap += (next == WAYPOINTS) - (next < 0);
    race->waypoint = (next + WAYPOINTS) % WAYPOINTS;
    return (along + LAP) % LAP;
}

// Each rival chases a lead that swells and shrinks, so there is always someone to overtake.
static void move_rivals(struct race *race, fixed player) {
    for (int i = 0; i < RIVALS; i++) {
        fixed lead = (race->rivals[i] - player + LAP + LAP / 2) % LAP - LAP / 2;
        fixed wanted =
            FIXED(1) + i * FIXED(1.5) + 2 * fixed_sin(race->frames * (i % 2 ? 52U : 70U));
        fixed pace = clamp(FIXED(0.125) + (wanted - lead) / 32, FIXED(0.09), FIXED(0.16));
        race->rivals[i] = (race->rivals[i] + pace) % LAP;
    }
}

void race_step(struct race *race, unsigned buttons) {
    fixed along = follow_track(race);
    move_rivals(race, along);

    int turn = 0;
    fixed speed = FIXED(4.5) - abs(race->turn) * 160;
    race->pilot_frames = buttons ? IDLE_FRAMES : clamp(race->pilot_frames - 1, 0, IDLE_FRAMES);
    if (!race->pilot_frames)  // Steer for a point a little way up the road.
        turn = race_relative(race, track_point(along + FIXED(2), 0)).v / (FIXED_ONE / 20);
    if (buttons & SYS_BUTTON_LEFT)
        turn -= SHARPEST_TURN;
    if (buttons & SYS_BUTTON_RIGHT)
        turn += SHARPEST_TURN;
    if (buttons & (SYS_BUTTON_UP | SYS_BUTTON_A))
        speed += FIXED(2);
    if (buttons & (SYS_BUTTON_DOWN | SYS_BUTTON_B))
        speed = 0;

    race->turn += (clamp(turn, -SHARPEST_TURN, SHARPEST_TURN) - race->turn) / 5;
    race->speed += (speed - race->speed) / 32;
    race->heading = (race->heading + race->turn) % ANGLE_TURN;
    race->facing = (struct point){fixed_cos(race->heading), fixed_sin(race->heading)};
    race->player = moved(race->player, race->facing, race->speed, 0);
    race->frames++;
}

// A flying start, with the first bend in sight.
void race_start(struct race *race) {
    enum { START = 19 };
    *race =
        (struct race){.player = waypoint(START), .waypoint = START, .speed = FIXED(3), .lap = 1};
    for (int i = 0; i < RIVALS; i++)
        race->rivals[i] = FIXED(START + 1) + i * FIXED(1.5);
}

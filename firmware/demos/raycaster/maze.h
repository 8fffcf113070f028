// The maze: its cells, rays through it, and ways round it. A cell is FIXED_ONE on a side.
#ifndef RAYCASTER_MAZE_H
#define RAYCASTER_MAZE_H

#include <stdlib.h>

#include "kakel.h"

enum { MAZE_SIDE = 19, MAZE_CELLS = MAZE_SIDE * MAZE_SIDE, UNREACHED = 255 };

// What the plan's characters stand for. The walls are the digits.
enum { STONE = '1', IVY, WINDOW, BANNER, GATE };
enum { GHOST = 'g', GEM = 'o', POTION = 'p', BRAZIER = 'b', START = 's', EXIT = 'x' };

extern const char maze[MAZE_CELLS + 1];

struct vector {
    fixed x, y;
};

static inline bool is_wall(char kind) {
    return kind <= GATE && kind >= STONE;
}

static inline int cell_at(struct vector place) {
    return fixed_to_int(place.y) * MAZE_SIDE + fixed_to_int(place.x);
}

static inline struct vector middle_of(int cell) {
    return (struct vector){fixed_from_int(cell % MAZE_SIDE) + FIXED(0.5),
                           fixed_from_int(cell / MAZE_SIDE) + FIXED(0.5)};
}

struct hit {
    fixed distance;  // in lengths of the ray
    char wall;
    bool crossed_x;  // it is a west or an east face
};

// Follows a ray from grid line to grid line until it meets a wall. It is inline, so that a loop
// over many rays works out only once what they share.
static inline struct hit maze_cast(struct vector from, struct vector ray) {
    enum { LEAST = 63 };  // keeps a ray along an axis from overflowing
    fixed gap_x = UINT32_MAX / (abs(ray.x) + LEAST), gap_y = UINT32_MAX / (abs(ray.y) + LEAST);
    fixed in_x = from.x & (FIXED_ONE - 1), in_y = from.y & (FIXED_ONE - 1);
    fixed next_x = fixed_mul(ray.x < 0 ? in_x : FIXED_ONE - in_x, gap_x);
    fixed next_y = fixed_mul(ray.y < 0 ? in_y : FIXED_ONE - in_y, gap_y);
    int step_x = ray.x < 0 ? -1 : 1, step_y = ray.y < 0 ? -MAZE_SIDE : MAZE_SIDE;
    for (const char *cell = maze + cell_at(from);;) {
        for (; next_x < next_y; next_x += gap_x) {
            cell += step_x;
            if (is_wall(*cell))
                return (struct hit){next_x, *cell, true};
        }
        cell += step_y;
        if (is_wall(*cell))
            return (struct hit){next_y, *cell, false};
        next_y += gap_y;
    }
}

// Finds every cell's way to this one, for the two functions below.
void maze_flood(int goal);

// How many steps a cell is from the goal, and its neighbour that is one step nearer.
int maze_steps(int cell);
int maze_nearer(int cell);

#endif

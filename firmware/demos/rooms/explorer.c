#include "explorer.h"

#include <string.h>

#include "defs/kakel_defs.h"

enum { PACE = 2, WIDTH = ROOM_COLUMNS * METATILE, HEIGHT = ROOM_ROWS * METATILE };
enum { CELLS = ROOM_COLUMNS * ROOM_ROWS };

static const uint8_t buttons[DIRECTIONS] = {SYS_BUTTON_UP, SYS_BUTTON_RIGHT, SYS_BUTTON_DOWN,
                                            SYS_BUTTON_LEFT};
static const struct place doorways[DIRECTIONS] = {{ROOM_COLUMNS / 2, 0},
                                                  {ROOM_COLUMNS - 1, ROOM_ROWS / 2},
                                                  {ROOM_COLUMNS / 2, ROOM_ROWS - 1},
                                                  {0, ROOM_ROWS / 2}};

static bool is_on_a_cell(const struct explorer *explorer) {
    return explorer->at.x % METATILE == 0 && explorer->at.y % METATILE == 0;
}

static struct place cell_of(const struct explorer *explorer) {
    return (struct place){explorer->at.x / METATILE, explorer->at.y / METATILE};
}

static bool are_equal(struct place a, struct place b) {
    return a.x == b.x && a.y == b.y;
}

static void enter(struct explorer *explorer, struct place place) {
    maze_unfold(&explorer->room, place);
    struct visit *visit = &explorer->visits[place.y][place.x];
    if (!visit->is_seen) {
        *visit = (struct visit){true, true, (explorer->facing + 2) % DIRECTIONS};
        explorer->rooms_seen++;
    }
    // The gem is not in the plan: it lies on the first free cell in an order of the room's own.
    int cell = 59 * place.x + 101 * place.y;
    do {
        cell = (cell + 77) % CELLS;
        explorer->gem = (struct place){cell % ROOM_COLUMNS, cell / ROOM_COLUMNS};
    } while (!room_is_walkable(&explorer->room, explorer->gem));
}

void explorer_start(struct explorer *explorer) {
    memset(explorer, 0, sizeof *explorer);
    explorer->at = (struct place){WIDTH / 2, METATILE};
    enter(explorer, (struct place){MAZE_COLUMNS / 2, MAZE_ROWS / 2});
}

bool explorer_sees_gem(const struct explorer *explorer) {
    return explorer->visits[explorer->room.place.y][explorer->room.place.x].has_gem;
}

// A step, once begun, goes on to the next cell. Only a doorway is at the room's edge.
bool explorer_move(struct explorer *explorer, uint8_t held) {
    if (is_on_a_cell(explorer)) {
        explorer->is_walking = false;
        for (int direction = 0; direction < DIRECTIONS && !explorer->is_walking; direction++) {
            struct place next = place_beside(cell_of(explorer), direction);
            if (!(held & buttons[direction]))
                continue;
            explorer->facing = direction;
            explorer->is_walking = room_is_walkable(&explorer->room, next);
            if (!room_holds(next)) {
                explorer->at = (struct place){(next.x * METATILE + WIDTH) % WIDTH,
                                              (next.y * METATILE + HEIGHT) % HEIGHT};
                enter(explorer, place_beside(explorer->room.place, direction));
                return true;
            }
        }
    }
    for (int i = 0; i < PACE && explorer->is_walking; i++)
        explorer->at = place_beside(explorer->at, explorer->facing);
    if (is_on_a_cell(explorer) && are_equal(cell_of(explorer), explorer->gem) &&
        explorer_sees_gem(explorer)) {
        explorer->visits[explorer->room.place.y][explorer->room.place.x].has_gem = false;
        explorer->gems++;
    }
    return false;
}

// Spreads out from the goal until it meets `from`.
static uint8_t button_towards(const struct room *room, struct place from, struct place goal) {
    static struct place queue[CELLS];
    bool is_reached[ROOM_ROWS][ROOM_COLUMNS] = {0};
    queue[0] = goal;
    is_reached[goal.y][goal.x] = true;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct place next = place_beside(queue[head], direction);
            if (are_equal(next, from))
                return buttons[(direction + 2) % DIRECTIONS];
            if (room_is_walkable(room, next) && !is_reached[next.y][next.x]) {
                is_reached[next.y][next.x] = true;
                queue[tail++] = next;
            }
        }
    return 0;
}

static int choose_door(const struct explorer *explorer) {
    struct place here = explorer->room.place;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct place next = place_beside(here, direction);
        if (maze_has_door(here, direction) && !explorer->visits[next.y][next.x].is_seen)
            return direction;
    }
    return explorer->visits[here.y][here.x].way_back;
}

uint8_t explorer_pilot(const struct explorer *explorer) {
    if (!is_on_a_cell(explorer))
        return 0;
    struct place cell = cell_of(explorer);
    if (explorer_sees_gem(explorer))
        return are_equal(cell, explorer->gem)
                   ? 0
                   : button_towards(&explorer->room, cell, explorer->gem);
    int door = choose_door(explorer);
    return are_equal(cell, doorways[door]) ? buttons[door]
                                           : button_towards(&explorer->room, cell, doorways[door]);
}

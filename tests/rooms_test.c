// The maze of the rooms demonstration. Its own C runs here on the host, and on the model.
#include <stdio.h>
#include <string.h>

#include "firmware/demos/rooms/explorer.h"
#include "tests/support/guest.h"

enum { ROOMS = MAZE_COLUMNS * MAZE_ROWS, MOST_FRAMES = 1000 * ROOMS, GUEST_FRAMES = 900 };

static struct explorer explorer;
static struct room rooms[ROOMS];

static void unfold_all(void) {
    for (int i = 0; i < ROOMS; i++)
        maze_unfold(&rooms[i], (struct place){i % MAZE_COLUMNS, i / MAZE_COLUMNS});
}

static bool step(void) {
    return explorer_move(&explorer, explorer_pilot(&explorer));
}

TEST(at_least_500_different_rooms_come_from_16_kib) {
    unfold_all();
    int different = 0;
    for (int i = 0; i < ROOMS; i++) {
        int first = 0;
        while (memcmp(rooms[first].cells, rooms[i].cells, sizeof rooms[i].cells) != 0)
            first++;
        different += first == i;
    }
    print_message("%d different rooms from %zu bytes\n", different, sizeof plan);
    assert_int_equal(different, ROOMS);
    assert_in_range(different, 500, ROOMS);
    assert_in_range(sizeof plan, 1, 16 * 1024);
}

TEST(every_way_out_of_a_room_leads_onto_the_floor_of_another) {
    unfold_all();
    for (int i = 0; i < ROOMS; i++)
        for (int n = 0; n < ROOM_COLUMNS * ROOM_ROWS * DIRECTIONS; n++) {
            int direction = n % DIRECTIONS, index = n / DIRECTIONS;
            struct place cell = {index % ROOM_COLUMNS, index / ROOM_COLUMNS};
            struct place next = place_beside(cell, direction);
            if (!room_is_walkable(&rooms[i], cell) || room_holds(next))
                continue;
            struct place beyond = place_beside(rooms[i].place, direction);
            assert_in_range(beyond.x, 0, MAZE_COLUMNS - 1);
            assert_in_range(beyond.y, 0, MAZE_ROWS - 1);
            next = (struct place){(next.x + ROOM_COLUMNS) % ROOM_COLUMNS,
                                  (next.y + ROOM_ROWS) % ROOM_ROWS};
            assert_true(room_is_walkable(&rooms[beyond.y * MAZE_COLUMNS + beyond.x], next));
        }
}

TEST(the_buttons_walk_to_every_room_and_its_gem_without_crossing_a_wall) {
    bool was_entered[MAZE_ROWS][MAZE_COLUMNS] = {0};
    int entered = 0, frames = 0;
    for (explorer_start(&explorer); explorer.gems < ROOMS; step()) {
        assert_in_range(++frames, 1, MOST_FRAMES);
        for (int reach = 0; reach < METATILE; reach += METATILE - 1)
            assert_true(room_is_walkable(&explorer.room,
                                         (struct place){(explorer.at.x + reach) / METATILE,
                                                        (explorer.at.y + reach) / METATILE}));
        bool *mark = &was_entered[explorer.room.place.y][explorer.room.place.x];
        entered += !*mark;
        *mark = true;
    }
    print_message("%d rooms walked in %d frames\n", entered, frames);
    assert_int_equal(entered, ROOMS);
}

TEST(the_program_takes_the_same_walk) {
    guest_open("demos/medium/rooms.elf", (GuestConfig){.seed = 1});
    guest_run_frames(GUEST_FRAMES);
    const char *output = guest_output() + strlen("play\n");
    for (explorer_start(&explorer); *output;) {
        char line[32];
        int length = snprintf(line, sizeof line, "room %d %d\n", explorer.room.place.x,
                              explorer.room.place.y);
        assert_memory_equal(output, line, length);
        output += length;
        for (int frames = 0; !step(); frames++)
            assert_in_range(frames, 0, GUEST_FRAMES);
    }
    assert_in_range(explorer.rooms_seen, 4, ROOMS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_least_500_different_rooms_come_from_16_kib),
        cmocka_unit_test(every_way_out_of_a_room_leads_onto_the_floor_of_another),
        cmocka_unit_test(the_buttons_walk_to_every_room_and_its_gem_without_crossing_a_wall),
        cmocka_unit_test(the_program_takes_the_same_walk),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}

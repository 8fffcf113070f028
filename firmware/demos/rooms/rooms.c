// A flip-screen maze of 528 rooms, explored by torchlight. plan.c holds all of it in nested groups
// of metatiles, which maze.c unfolds and mirrors; view.c makes the torch out of the two windows.
//
// The arrows walk. The torch burns down: each room's gem feeds it, and a bat's wings dim it.
#include <stdio.h>
#include <stdlib.h>

#include "explorer.h"
#include "rooms/art.h"
#include "view.h"

enum { BATS = 2, LEAST_LIGHT = FIXED(24), MOST_LIGHT = FIXED(76), GEM_LIGHT = FIXED(16) };

static struct explorer explorer;
static fixed light = MOST_LIGHT;

static void show_room(void) {
    view_room(&explorer.room);
    printf("room %d %d\n", explorer.room.place.x, explorer.room.place.y);
}

// The sheet has four steps for each of up, right and down. Left is right mirrored.
static void draw_hero(int time) {
    bool faces_left = explorer.facing == 3;
    int frame = 4 * (faces_left ? 1 : explorer.facing) + (explorer.is_walking ? time / 6 % 4 : 0);
    sprite_draw(&art_hero, frame, explorer.at.x, explorer.at.y + METATILE - 1 - ART_HERO_HEIGHT,
                SPRITE_DEPTH(LIT_DEPTH) | (faces_left ? SPRITE_FLIP_X : 0));
}

// Each room's bats loop in their own way.
static void fly_bat(int bat, int time) {
    unsigned phase = 9000 * explorer.room.place.x + 21000 * explorer.room.place.y + 26000 * bat;
    int x = 152 + fixed_to_int(124 * fixed_sin(phase + time * (110U + 50 * bat)));
    int y = 88 + fixed_to_int(64 * fixed_sin(3 * phase + time * (290U - 70 * bat)));
    sprite_draw(&art_bat, time / 5 % ART_BAT_FRAMES, x, y, SPRITE_DEPTH(GLOWING_DEPTH));
    if (abs(x - explorer.at.x) < 12 && abs(y - explorer.at.y) < 12)
        light -= FIXED(2);
}

static void draw_lights(int time) {
    if (explorer_sees_gem(&explorer))
        sprite_draw(&art_gem, time / 8 % ART_GEM_FRAMES, explorer.gem.x * METATILE + 2,
                    explorer.gem.y * METATILE + time / 16 % 2, SPRITE_DEPTH(GLOWING_DEPTH));
    for (int y = 0; y < ROOM_ROWS; y++)
        for (int x = 0; x < ROOM_COLUMNS; x++)
            if (explorer.room.cells[y][x].kind == BRAZIER)
                sprite_draw(&art_flame, (time / 6 + x + y) % ART_FLAME_FRAMES, x * METATILE + 3,
                            y * METATILE - 6, SPRITE_DEPTH(GLOWING_DEPTH));
}

int main(void) {
    view_start();
    explorer_start(&explorer);
    puts("play");
    show_room();

    bool has_player = false;
    for (int time = 0;; time = (time + 1) % (3 * ANGLE_TURN)) {
        uint8_t held = buttons_read(1).held;
        has_player |= held;
        int gems = explorer.gems;
        if (explorer_move(&explorer, has_player ? held : explorer_pilot(&explorer)))
            show_room();

        draw_hero(time);
        for (int bat = 0; bat < BATS; bat++)
            fly_bat(bat, time);
        draw_lights(time);
        sprites_show();

        light += (explorer.gems - gems) * GEM_LIGHT - FIXED(0.04);
        light = clamp(light, LEAST_LIGHT, MOST_LIGHT);
        fixed flicker = fixed_sin(time * 2100) + fixed_sin(time * 5300);
        view_torch((struct place){explorer.at.x + METATILE / 2, explorer.at.y + METATILE / 4},
                   fixed_to_int(light + flicker));
        gpu_wait_frame();
        view_counts(explorer.rooms_seen, explorer.gems);
    }
}

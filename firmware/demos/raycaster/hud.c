// What lies in front of the bitmap: sprites, and a small layer for the map.
#include <stdio.h>
#include <string.h>

#include "screen.h"

enum { LETTER = 8, BOTTOM = BAR_HEIGHT + VIEW_HEIGHT, MAP_SCALE = 2 };
enum { MAP_X = VIEW_WIDTH - MAP_SCALE * MAZE_SIDE - 4, MAP_Y = BAR_HEIGHT + 4 };

static uint32_t map[MAZE_SIDE] ZEROED_IN_TILE;  // a bit for each cell

void hud_open(void) {
    static const uint32_t colours[] = {0x120e24, 0x6874a4, 0xffffff, 0x78e8e8, 0xffd060, 0xe03848};
    gpu_colours_set(MAP_GROUND, colours, sizeof colours / sizeof *colours);
    for (int y = 0; y < MAZE_SIDE; y++) {
        uint32_t walls = 0;
        for (int x = 0; x < MAZE_SIDE; x++)
            walls |= is_wall(maze[y * MAZE_SIDE + x]) << x;
        map[y] = walls;
    }
    gpu_layer_set(MAP_LAYER,
                  &(struct gpu_layer){map, .width = MAZE_SIDE, .height = MAZE_SIDE, .stride = 32,
                                      .bpp = 1, .palette = MAP_GROUND, .depth = MAP_DEPTH,
                                      .opaque = true, .affine = true});
    struct gpu_matrix matrix = gpu_matrix_turned(0, 0, MAP_X, MAP_Y, 0, FIXED_ONE / MAP_SCALE);
    gpu_layer_matrix(MAP_LAYER, &matrix);
}

static void print(const char *text, int x, int y) {
    sprite_draw_text(&art_letters, ' ', text, x, y, 0);
}

static void print_centred(const char *text, int y) {
    print(text, (VIEW_WIDTH - LETTER * (int)strlen(text)) / 2, y);
}

static void mark(struct vector place, int colour) {
    sprite_draw_solid((struct gpu_rect){MAP_X + fixed_round(place.x * MAP_SCALE) - 1,
                                        MAP_Y + fixed_round(place.y * MAP_SCALE) - 1, 2, 2},
                      colour, 0);
}

static void draw_play(void) {
    mark(game.at, WHITE);
    for (struct thing *thing = game.things; thing < game.things + game.thing_count; thing++)
        if (thing->kind == GEM)
            mark(thing->at, RED);
    if (gate_is_open())
        mark(middle_of(game.exit), game.frames & 16 ? CYAN : GOLD);

    bool flashes = game.shot > SHOT_FRAMES - 6;
    int x = 140 + fixed_to_int(6 * fixed_sin(game.stride / 2));
    int y = BOTTOM - ART_WAND_HEIGHT + 3 + fixed_to_int(3 * fixed_cos(game.stride)) + game.shot / 3;
    sprite_draw(&art_wand, flashes, x, y, SPRITE_DEPTH(WAND_DEPTH));
    sprite_draw_solid((struct gpu_rect){VIEW_WIDTH / 2 - 1, HORIZON - 1, 2, 2}, GOLD, 0);
}

static void draw_bars(void) {
    enum { TOP_TEXT = 6, BOTTOM_TEXT = BOTTOM + 6, GAUGE_X = 48 };
    char text[32];
    snprintf(text, sizeof text, "SCORE %05d", game.score);
    print(text, LETTER, TOP_TEXT);
    snprintf(text, sizeof text, "GEMS %d/%d", game.gems, game.gems_in_all);
    print(text, VIEW_WIDTH - 9 * LETTER, TOP_TEXT);
    print("LIFE", LETTER, BOTTOM_TEXT);
    print(gate_is_open() ? "THE GATE IS OPEN" : "   FIND THE GEMS", VIEW_WIDTH - 17 * LETTER,
          BOTTOM_TEXT);
    sprite_draw_solid((struct gpu_rect){GAUGE_X, BOTTOM_TEXT + 1, game.health, 1}, GOLD, 0);
    sprite_draw_solid((struct gpu_rect){GAUGE_X, BOTTOM_TEXT + 1, game.health, 6}, RED, 0);
    sprite_draw_solid((struct gpu_rect){GAUGE_X - 1, BOTTOM_TEXT, FULL_HEALTH + 2, 8}, MAP_GROUND,
                      0);
    for (int x = 0; x < VIEW_WIDTH; x += ART_BAR_WIDTH) {
        sprite_draw(&art_bar, 0, x, 0, 0);
        sprite_draw(&art_bar, 0, x, BOTTOM, 0);
    }
}

void hud_draw(void) {
    static const char *const messages[] = {[TITLE] = "ARROWS WALK   Z CASTS   X SIDESTEPS",
                                           [WON] = "YOU ARE FREE OF THE KEEP!",
                                           [LOST] = "THE GHOSTS HAVE YOU"};
    if (game.state == PLAY) {
        draw_play();
    } else {
        sprite_draw(&art_logo, 0, (VIEW_WIDTH - ART_LOGO_WIDTH) / 2, 56, 0);
        print_centred(messages[game.state], 168);
        if (game.frames % 64 < 48)
            print_centred("PRESS START", 188);
        sprite_draw_solid((struct gpu_rect){0, 160, VIEW_WIDTH, 44}, MAP_GROUND, 0);
    }
    draw_bars();
    gpu_layer_show(MAP_LAYER, game.state == PLAY);
    if (game.hurt || game.state == LOST)
        gpu_fade_set(0xc01020, game.state == LOST ? 64 : 5 * game.hurt);
    else
        gpu_fade_set(0xffe8a0, 4 * game.glow);
}

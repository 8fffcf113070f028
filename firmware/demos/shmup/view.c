// Draws the game. The bullets are a crowd, which shares the sprites that the list does not need.
#include "game.h"
#include "shmup/art.h"

GPU_SPRITE_LIMIT(MAX_FOES + MAX_SHOTS + MAX_BLASTS + MAX_PRIZES + 6);
CROWD_LIMIT(MAX_BULLETS);

// Sprites do not blend with each other, so those that glow go behind those that do not.
enum { BULLET_DEPTH = 1, SHIP_DEPTH, GLOW_DEPTH, BOSS_DEPTH, STATION_DEPTH, NEBULA_DEPTH };
enum { FLASH_PALETTE = ART_FREE_COLOUR, COLUMNS = WIDTH / 8, ROWS = HEIGHT / 8 };
// Some of the foes' colours.
enum { BLACK = ART_FOES_PALETTE + 1, STEEL = ART_FOES_PALETTE + 3 };
enum { DARK_RED = ART_FOES_PALETTE + 7, BRIGHT_RED = ART_FOES_PALETTE + 9 };

static uint8_t cells[COLUMNS * ROWS] ZEROED_IN_MAP;
static const struct text_panel panel = {cells, COLUMNS, ROWS, &art_font};

static void set_layer(int number, struct gpu_layer layer, int depth) {
    layer.depth = depth;
    gpu_layer_set(number, &layer);
}

void view_open(void) {
    gpu_mode_set(GPU_MODE_320X240);
    struct gpu_layer station = art_station[0];
    station.edge_v = GPU_EDGE_REPEAT;
    set_layer(STATION_LAYER, station, STATION_DEPTH);
    set_layer(NEBULA_LAYER, art_nebula, NEBULA_DEPTH);
    text_show(TEXT_LAYER, &panel, 0, 2, 0);
    gpu_blend_set(GLOW_DEPTH, GPU_BLEND_ADD);
    gpu_layer_collides(BOSS_LAYER, true);

    // The boss has the same colours as the foes, so one paler copy serves both.
    uint32_t colours[ART_FOES_COLOURS];
    gpu_colours_get(ART_FOES_PALETTE, colours, ART_FOES_COLOURS);
    gpu_colours_fade_now(FLASH_PALETTE, colours, ART_FOES_COLOURS, 0xffe0c0, 40);
}

static void draw(const struct sheet *sheet, int frame, const struct thing *thing, uint32_t flags) {
    sprite_draw(sheet, frame, thing->x / UNIT - sheet->width / 2,
                thing->y / UNIT - sheet->height / 2, flags);
}

static void draw_ship(void) {
    const struct thing *ship = &game.ship;
    if (game.state == LOST)
        return;
    sprite_draw_solid((struct gpu_rect){ship->x / UNIT - 1, ship->y / UNIT - 1, 2, 2}, 0,
                      SPRITE_CLASS(HEART));
    // Its heart is its cockpit, ahead of the picture's middle. While shielded, it is a ghost.
    struct thing hull = {.x = ship->x, .y = ship->y + 3 * UNIT};
    draw(&art_ship, (ship->speed_x ? 2 : 0) + game.frames / 3 % 2, &hull,
         SPRITE_DEPTH(game.shield & 8 ? GLOW_DEPTH : SHIP_DEPTH) | SPRITE_CLASS(HULL) |
             (ship->speed_x > 0 ? SPRITE_FLIP_X : 0));
}

static void draw_swarms(void) {
    FOR_EACH(foe, foes) {
        draw(&art_foes, 2 * foe->kind + foe->age / 5 % 2, foe,
             SPRITE_DEPTH(SHIP_DEPTH) | SPRITE_CLASS(FOE) |
                 (foe->flash ? SPRITE_PALETTE(FLASH_PALETTE) : 0));
    }
    FOR_EACH(prize, prizes) {
        draw(&art_prize, prize->age / 8 % 2, prize, SPRITE_DEPTH(SHIP_DEPTH) | SPRITE_CLASS(PRIZE));
    }
    FOR_EACH(blast, blasts) {
        draw(&art_blast, blast->age * ART_BLAST_FRAMES / BLAST_FRAMES, blast,
             SPRITE_DEPTH(GLOW_DEPTH) | GPU_SPRITE_STYLE_ORIENTATION(blast->kind));
    }
    FOR_EACH(shot, shots) {
        draw(&art_shot, 0, shot, SPRITE_DEPTH(GLOW_DEPTH) | SPRITE_CLASS(SHOT));
    }
    FOR_EACH(bullet, bullets) {
        crowd_draw(&art_bullets, bullet->kind, bullet->x / UNIT - ART_BULLETS_WIDTH / 2,
                   bullet->y / UNIT - ART_BULLETS_HEIGHT / 2,
                   SPRITE_DEPTH(BULLET_DEPTH) | SPRITE_CLASS(BULLET));
    }
}

static void draw_boss(void) {
    const struct thing *boss = &game.boss;
    int sunk = game.state == WON ? game.frames : 0;
    struct gpu_layer layer = art_boss;
    layer.affine = true;
    if (boss->flash && boss->health % 10 == 0 && game.state == PLAY)
        layer.palette = FLASH_PALETTE;
    set_layer(BOSS_LAYER, layer, BOSS_DEPTH);
    struct gpu_matrix matrix =
        gpu_matrix_turned(FIXED(BOSS_RADIUS), FIXED(BOSS_RADIUS), boss->x / UNIT, boss->y / UNIT,
                          game.boss_angle, FIXED_ONE + sunk * sunk * 8);
    gpu_layer_matrix(BOSS_LAYER, &matrix);
    gpu_layer_show(BOSS_LAYER, boss->age && sunk < 2 * BOSS_RADIUS);
    if (boss->age && game.state == PLAY) {
        sprite_draw_solid((struct gpu_rect){108, 4, boss->health * 104 / BOSS_HEALTH, 3},
                          BRIGHT_RED, 0);
        sprite_draw_solid((struct gpu_rect){107, 3, 106, 5}, DARK_RED, 0);
    }
}

void view_draw(void) {
    static unsigned travelled;
    travelled++;
    gpu_layer_scroll(STATION_LAYER, 0, -travelled);
    gpu_layer_scroll(NEBULA_LAYER, game.ship.x / UNIT / 16, -(travelled / 4));
    gpu_fade_set(0xffffff, game.bomb_glare * 6);
    // The score's plate is at the bullets' depth, where the list is in front of the crowd.
    sprite_draw_solid((struct gpu_rect){0, 0, WIDTH, 11}, BLACK, SPRITE_DEPTH(BULLET_DEPTH));
    sprite_draw_solid((struct gpu_rect){0, 11, WIDTH, 1}, STEEL, SPRITE_DEPTH(BULLET_DEPTH));
    draw_ship();
    draw_swarms();
    if (game.state == TITLE) {
        set_layer(BOSS_LAYER, art_logo, BOSS_DEPTH);
        gpu_layer_scroll(BOSS_LAYER, (ART_LOGO_WIDTH - WIDTH) / 2 - 4, -56);
    } else {
        draw_boss();
    }
    sprites_show();
    if (crowd_show())
        puts("too many bullets");
}

void view_print(void) {
    static const char *const headlines[] = {[TITLE] = "   Z FIRES  X BOMBS",
                                            [PLAY] = "",
                                            [WON] = " THE WHEEL IS BROKEN!",
                                            [LOST] = "      GAME  OVER"};
    static int best;
    if (!game.piloted && game.score > best)
        best = game.score;
    text_printf(&panel, 1, 0, "%06d", game.score);
    text_printf(&panel, 32, 0, "%-3.*s %-3.*s", game.lives, "###", game.bombs, "***");
    if (game.frames == 1 || game.state != PLAY) {
        text_printf(&panel, 9, 16, "%-22s", headlines[game.state]);
        text_printf(&panel, 14, 18, game.state == PLAY ? "            " : "BEST  %06d", best);
    }
    bool inviting = (game.piloted || game.state != PLAY) && game.frames % 64 < 44;
    text_printf(&panel, 14, ROWS - 2, "%-12s", inviting ? "PRESS  START" : "");
}

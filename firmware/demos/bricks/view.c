// Six colours in a cell, from tiles of one bit. Three layers share one map, and each has its own
// tiles: an opaque motif in two colours, and then shade and gloss, which blend with it. A cell's
// sub-palette chooses its *glaze*, which is four colours in a row:
//
//     ground, ink    the motif layer's texels 0 and 1
//     shade, gloss   texel 1 of the other two, whose palettes start one and two entries later
#include "view.h"

#include "bricks/art.h"
#include "game.h"

enum { WIDTH = 40, HEIGHT = 30, WELL_X = 15, WELL_Y = 8, LEFT_X = 4, RIGHT_X = 28, SIDE = 8 };
enum { LOGO_X = 11, LOGO_Y = 2, LOGO_WIDTH = 18, LOGO_HEIGHT = 4 };
enum { TEXT_LAYER = 3, FIRST_COLOUR = 256, MESSAGE_Y = 3, MESSAGE_ROWS = 12 };

// A kind of piece is also the number of its tile and of its glaze.
enum { PLAIN, GHOST = KINDS + 1, EMPTY, BAND, POST, CORNER, WALL = 18, LOGO = 36 };
enum { NIGHT, WHITE = KINDS + 1, BRASS, ASH, ON_NIGHT, WALLS = ON_NIGHT + KINDS, WALL_GLAZES = 12 };

static const uint32_t GLAZES[ON_NIGHT][2] = {
    {0x0c1028, 0x181f40}, {0x18b0c0, 0xe0ffff}, {0xf0b820, 0x904010}, {0x9850c8, 0xffd8f8},
    {0x40a848, 0xf0ffc0}, {0xd83840, 0xffe0c0}, {0x3060e0, 0xd8e8ff}, {0xf07820, 0xfff0c8},
    {0xfff8e8, 0xffd870}, {0x8a4420, 0xf0c060}, {0x505468, 0x787c90},
};

static uint32_t map[HEIGHT][WIDTH] ZEROED_IN_MAP;
static uint8_t letters[HEIGHT][WIDTH] ZEROED_IN_MAP;
static const struct text_panel text = {letters[0], WIDTH, HEIGHT, &art_letters};

static void glaze_set(int glaze, uint32_t ground, uint32_t ink) {
    const uint32_t colours[] = {ground, ink, 0x88080418, glaze < WALLS ? 0x78ffffff : 0x20ffffff};
    for (int i = 0; i < 4; i++)
        gpu_colour_set_now(FIRST_COLOUR + 4 * glaze + i, colours[i]);
}

static void put(int x, int y, int tile, int glaze) {
    map[y][x] = GPU_CELL32_TILE(tile) | GPU_CELL32_SUB_PALETTE(2 * glaze);
}

// A frame round these cells.
static void put_panel(int left, int top, int width, int height) {
    for (int y = -1; y <= height; y++) {
        for (int x = -1; x <= width; x++) {
            bool post = x < 0 || x == width, band = y < 0 || y == height;
            int tile = post && band ? CORNER : post ? POST : band ? BAND : PLAIN;
            put(left + x, top + y, tile, tile == PLAIN ? NIGHT : BRASS);
        }
    }
}

// The wall darkens away from the well. Each level gives it new colours, and no cell changes.
static void glaze_wall(int level) {
    static const uint32_t TINTS[] = {0x602878, 0x1848a8, 0x087870, 0x902838};
    for (int i = 0; i < WALL_GLAZES; i++) {
        uint32_t ground = gpu_colour_mix(TINTS[level % 4], GLAZES[NIGHT][0], 16 * i);
        glaze_set(WALLS + i, ground, gpu_colour_mix(ground, 0xe0f0ff, 130 - 8 * i));
    }
}

void view_open(void) {
    for (int glaze = 0; glaze < ON_NIGHT; glaze++)
        glaze_set(glaze, GLAZES[glaze][0], GLAZES[glaze][1]);
    for (int kind = 1; kind <= KINDS; kind++)
        glaze_set(ON_NIGHT + kind - 1, GLAZES[NIGHT][0], GLAZES[kind][0]);

    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int dx = 2 * x + 1 - WIDTH, dy = 2 * y + 1 - HEIGHT;
            put(x, y, WALL + (y + 1) % 4 * 4 + x % 4, WALLS + (dx * dx + dy * dy) / 200);
        }
    }
    static const uint8_t LETTER_GLAZES[] = {4, 6, 1, 3, 0, 2};
    put_panel(LOGO_X, LOGO_Y, LOGO_WIDTH, LOGO_HEIGHT);
    for (int y = 0, tile = LOGO; y < LOGO_HEIGHT; y++)
        for (int x = 0; x < LOGO_WIDTH; x++)
            put(LOGO_X + x, LOGO_Y + y, tile++, ON_NIGHT + LETTER_GLAZES[x / 3]);
    put_panel(WELL_X, WELL_Y, COLUMNS, ROWS);
    put_panel(LEFT_X, 9, SIDE, 5);
    put_panel(LEFT_X, 17, SIDE, 11);
    put_panel(RIGHT_X, 9, SIDE, 11);
    put_panel(RIGHT_X, 23, SIDE, 5);

    const struct gpu_layer *const planes[] = {&art_motifs, &art_shade, &art_gloss};
    for (int i = 0; i < 3; i++) {
        gpu_layer_set(i, &(struct gpu_layer){planes[i]->texels, map, 16 * WIDTH, 16 * HEIGHT,
                                             .palette = FIRST_COLOUR + i, .bpp = 1, .tile_size = 16,
                                             .cell_bits = 32, .depth = 3 - i, .opaque = i == 0});
        gpu_blend_set(3 - i, i ? GPU_BLEND_ALPHA : GPU_BLEND_NONE);
    }
    text_show(TEXT_LAYER, &text, 0, 8, 0);  // half a cell down, clear of the frames
    text_put(&text, LEFT_X + 2, 9, "HOLD");
    text_put(&text, RIGHT_X + 2, 9, "NEXT");
    text_put(&text, LEFT_X + 1, 17, "SCORE");
    text_put(&text, LEFT_X + 1, 20, "LINES");
    text_put(&text, LEFT_X + 1, 23, "LEVEL");
    text_put(&text, RIGHT_X + 2, 23, "BEST");
}

static void put_piece(const struct piece *piece, int left, int top, int tile, int glaze) {
    for (int i = 0; piece->kind && i < PIECE_CELLS; i++) {
        struct cell cell = piece_cell(piece, i);
        if (cell.y >= 0)
            put(left + cell.x, top + cell.y, tile, glaze);
    }
}

static void put_preview(int left, int top, int kind) {
    for (int i = 0; i < 8; i++)
        put(left + i % 4, top + i / 4, PLAIN, NIGHT);
    put_piece(&(struct piece){.kind = kind}, left, top, kind, kind);
}

static void put_well(void) {
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            int kind = game.kinds[y][x], glaze = game.topped_out ? ASH : kind;
            if (game.filled[y] == FULL_ROW) {  // it turns white, and opens from the middle
                int from_side = x < COLUMNS / 2 ? x : COLUMNS - 1 - x;
                kind = 3 * from_side < game.clear_frames ? kind : 0;
                glaze = WHITE;
            }
            put(WELL_X + x, WELL_Y + y, kind ? kind : EMPTY, kind ? glaze : NIGHT);
        }
    }
    if (game.piece.kind) {
        struct piece ghost = piece_dropped(game.piece);
        put_piece(&ghost, WELL_X, WELL_Y, GHOST, ON_NIGHT + ghost.kind - 1);
        put_piece(&game.piece, WELL_X, WELL_Y, ghost.kind, ghost.kind);
    }
}

static void put_message(const char *message) {
    for (int y = WELL_Y + MESSAGE_Y; y < WELL_Y + MESSAGE_Y + MESSAGE_ROWS; y++) {
        char line[COLUMNS + 1] = "          ";
        for (int x = 0; *message && x < COLUMNS; x++)
            put(WELL_X + x, y, PLAIN, NIGHT);
        for (char *end = line; *message && *message++ != '\n';)
            *end++ = message[-1];
        text_put(&text, WELL_X, y, line);
    }
}

void view_draw(const struct record *best, const char *message) {
    static int level;
    if (level != game.level)
        glaze_wall(level = game.level);
    put_well();
    put_message(message);
    put_preview(LEFT_X + 2, 11, game.held_kind);
    for (int i = 0; i < PREVIEWS; i++)
        put_preview(RIGHT_X + 2, 11 + 3 * i, game.next[i]);

    int seconds = game.ticks / TICKS_A_SECOND;
    text_number(&text, LEFT_X, 18, game.score, SIDE - 1, ' ');
    text_number(&text, LEFT_X + 2, 21, game.lines, 2, ' ');
    text_number(&text, text_put(&text, LEFT_X + 4, 21, "/"), 21, GOAL_LINES, 2, ' ');
    text_number(&text, LEFT_X + 5, 24, game.level, 2, ' ');
    text_number(&text, LEFT_X, 26, seconds / 60 % 100, 4, ' ');
    text_number(&text, text_put(&text, LEFT_X + 4, 26, ":"), 26, seconds % 60, 2, '0');
    text_put(&text, RIGHT_X + 4, 25, best->name);
    text_number(&text, RIGHT_X, 26, best->score, SIDE - 1, ' ');
}

// A random scene's sprites. They come in crowds, which all meet on one row a little way ahead, and
// which are often stretched until that row's budget is just met or just missed.
#include <string.h>

#include "sim/scene_parts.h"

enum {
    MAX_SIDE = GPU_SPRITE_SIZE_WIDTH_MASK >> GPU_SPRITE_SIZE_WIDTH_SHIFT,
    MAX_COST = (MAX_SIDE - 1) / 2,
};

typedef enum { SPREAD, PILED, BACK_TO_BACK, LAYOUT_COUNT } Layout;

typedef struct {
    int row;
    Layout layout;
    int x;  // of the pile, or where the next in line goes
    int max_width;
    int min_depth, max_depth;
} Crowd;

static Crowd any_crowd(Scene *scene, int row) {
    static const int MAX_WIDTHS[] = {2, 4, 8, 8, 18, 18, 40, 140};
    Crowd crowd = {.row = row < screen_height(scene) ? row : screen_height(scene) - 1};
    crowd.layout = (Layout)below(scene, LAYOUT_COUNT);
    crowd.x = one_in(scene, 2) ? between(scene, 0, screen_width(scene))
                               : between(scene, 0, 1) * screen_width(scene);
    crowd.max_width = PICK(scene, MAX_WIDTHS);
    crowd.min_depth = one_in(scene, 2) ? 0 : between(scene, 0, 7);
    crowd.max_depth = one_in(scene, 3) ? crowd.min_depth : between(scene, crowd.min_depth, 7);
    return crowd;
}

static int any_side(Scene *scene, int usual_max) {
    if (one_in(scene, 48))
        return (int)(wild_word(scene) & MAX_SIDE);
    return between(scene, 1, usual_max);
}

static int any_x(Scene *scene, Crowd *crowd, int width) {
    if (one_in(scene, 32))
        return (int)wild_word(scene);
    if (one_in(scene, 16)) {  // one pixel either side of touching an edge of the screen
        const int edges[] = {-width, 0, screen_width(scene) - width, screen_width(scene)};
        int x = PICK(scene, edges);
        return x + between(scene, -1, 1);
    }
    if (crowd->layout == SPREAD)
        return between(scene, -width, screen_width(scene));
    if (crowd->layout == PILED)
        return crowd->x - between(scene, -2, width + 2);
    int x = crowd->x % screen_width(scene) - between(scene, 0, 2);
    crowd->x = x + width;
    return x;
}

static void make_sprite(Scene *scene, Crowd *crowd, uint32_t *sprite) {
    for (unsigned i = 0; i < SPRITE_WORDS; i++)
        sprite[i] = any_word(scene);
    int width = any_side(scene, crowd->max_width);
    int height = any_side(scene, 40);
    int x = any_x(scene, crowd, width);
    int y = one_in(scene, 64) ? (int)wild_word(scene) : crowd->row - (int)below(scene, height);
    sprite[POSITION] = WITH_FIELD(sprite[POSITION], GPU_SPRITE_POSITION_X, x);
    sprite[POSITION] = WITH_FIELD(sprite[POSITION], GPU_SPRITE_POSITION_Y, y);
    sprite[SIZE] = WITH_FIELD(sprite[SIZE], GPU_SPRITE_SIZE_WIDTH, width);
    sprite[SIZE] = WITH_FIELD(sprite[SIZE], GPU_SPRITE_SIZE_HEIGHT, height);
    sprite[IMAGE] = WITH_FIELD(sprite[IMAGE], GPU_SPRITE_IMAGE_WORD,
                               scene_memory_offset(scene, MEMORY_SPRITE) / 4);
    if (!one_in(scene, 3))
        sprite[IMAGE] = WITH_FIELD(sprite[IMAGE], GPU_SPRITE_IMAGE_STRIDE,
                                   one_in(scene, 4) ? edge_word(scene) : (uint32_t)width);
    if (one_in(scene, 2))  // a PALETTE full of ones would hide the texel
        sprite[STYLE] &= ~GPU_SPRITE_STYLE_PALETTE(0xff);
    sprite[STYLE] = WITH_FIELD(sprite[STYLE], GPU_SPRITE_STYLE_DEPTH,
                               between(scene, crowd->min_depth, crowd->max_depth));
    sprite[STYLE] = scene_with_class(scene, sprite[STYLE]);
    scene_give_kind(scene, sprite);
}

static bool is_on_row(const uint32_t *sprite, int row) {
    uint32_t line = GPU_SPRITE_POSITION_Y_OF(GPU_SPRITE_POSITION_Y(row) -
                                             (sprite[POSITION] & GPU_SPRITE_POSITION_Y_MASK));
    return GPU_SPRITE_SIZE_WIDTH_OF(sprite[SIZE]) && line < GPU_SPRITE_SIZE_HEIGHT_OF(sprite[SIZE]);
}

static int cost_of(const uint32_t *sprite) {
    return ((int)GPU_SPRITE_SIZE_WIDTH_OF(sprite[SIZE]) - 1) / 2;
}

// Adds as much of `extra` to a sprite's cost as it can take, and returns how much that was.
static int stretch(Scene *scene, uint32_t *sprite, int extra) {
    int before = cost_of(sprite);
    int cost = before + extra < 0 ? 0 : before + extra;
    int width = cost < MAX_COST ? 2 * cost + between(scene, 1, 2) : MAX_SIDE;
    sprite[SIZE] = WITH_FIELD(sprite[SIZE], GPU_SPRITE_SIZE_WIDTH, width);
    if (width > GPU_WIDTH / 4)  // so that it does not hide the rest
        sprite[STYLE] = WITH_FIELD(sprite[STYLE], GPU_SPRITE_STYLE_DEPTH, 7);
    return cost_of(sprite) - before;
}

// The cost goes to the first sprites, to the last or to all, as each tries the drawing differently.
static void meet_budget(Scene *scene, uint32_t (*table)[SPRITE_WORDS], int row) {
    int spare = scene->low_res ? GPU_SPRITE_BUDGET_LOW_RES : GPU_SPRITE_BUDGET;
    spare += one_in(scene, 4) ? between(scene, -2, 3) : between(scene, 0, 1);
    uint32_t *on_row[GPU_SPRITE_COUNT];
    int count = 0;
    for (unsigned n = 0; n < GPU_SPRITE_COUNT; n++) {
        if (is_on_row(table[n], row)) {
            on_row[count++] = table[n];
            spare -= cost_of(table[n]);
        }
    }
    bool backwards = one_in(scene, 2);
    bool evenly = one_in(scene, 2);
    for (int i = 0; i < count && spare != 0; i++)
        spare -= stretch(scene, on_row[backwards ? count - 1 - i : i],
                         evenly && spare > 0 ? spare / (count - i) : spare);
    if (count > 0) {  // the one that may be dropped goes where it will be missed
        uint32_t *last = on_row[count - 1];
        int x = between(scene, 1, screen_width(scene)) - 2 * cost_of(last) - 1;
        last[POSITION] = WITH_FIELD(last[POSITION], GPU_SPRITE_POSITION_X, x);
        last[STYLE] = WITH_FIELD(last[STYLE], GPU_SPRITE_STYLE_DEPTH, 0);
    }
}

// Writes the words that differ.
void scene_write_sprite(Scene *scene, unsigned n, const uint32_t *sprite) {
    for (unsigned i = 0; i < SPRITE_WORDS; i++)
        if (sprite[i] != scene->sprites[n][i])
            scene_write(scene, GPU_SPRITE_TABLE + n * GPU_SPRITE_BYTES + 4 * i, sprite[i]);
}

void scene_new_crowd(Scene *scene) {
    static const int MAX_COUNTS[] = {6, 24, 24, 64, GPU_SPRITE_COUNT};
    int max_count = PICK(scene, MAX_COUNTS);
    int count = one_in(scene, 6) ? GPU_SPRITE_COUNT : between(scene, 3, max_count);
    // The crowd meets once there has been time to write it. Vertical blank has time to spare.
    int writes_a_row = (row_clocks(scene) - draw_clocks(scene)) / GPU_BEAT_CLOCKS;
    int rows_to_write = 3 + (GPU_SPRITE_COUNT + SPRITE_WORDS * count) / writes_a_row;
    Crowd crowd = any_crowd(scene, scene->row == 0 ? 0 : scene->row + rows_to_write);

    uint32_t table[GPU_SPRITE_COUNT][SPRITE_WORDS];
    memcpy(table, scene->sprites, sizeof table);
    for (unsigned n = 0; n < GPU_SPRITE_COUNT; n++)
        if (is_on_row(table[n], crowd.row))
            table[n][SIZE] &= one_in(scene, 2) ? ~(uint32_t)GPU_SPRITE_SIZE_WIDTH_MASK
                                               : ~(uint32_t)GPU_SPRITE_SIZE_HEIGHT_MASK;
    const int firsts[] = {0, GPU_SPRITE_COUNT - count, (int)below(scene, GPU_SPRITE_COUNT)};
    unsigned first = PICK(scene, firsts);
    unsigned step = one_in(scene, 3) ? below(scene, GPU_SPRITE_COUNT) | 1 : 1;
    for (int i = 0; i < count; i++)
        make_sprite(scene, &crowd, table[(first + i * step) % GPU_SPRITE_COUNT]);
    if (one_in(scene, 2))
        meet_budget(scene, table, crowd.row);
    for (unsigned n = 0; n < GPU_SPRITE_COUNT; n++)
        scene_write_sprite(scene, n, table[n]);

    // Cleared on the way there, the overflow event tells of the crowd's row alone.
    if (one_in(scene, 2))
        scene_watch_overflow(scene, crowd.row);
}

// Makes the first sprites so wide that the next few rows overflow.
void scene_overload_sprites(Scene *scene) {
    for (unsigned n = 0; n <= GPU_SPRITE_BUDGET_LOW_RES / MAX_COST; n++) {
        uint32_t sprite[SPRITE_WORDS];
        memcpy(sprite, scene->sprites[n], sizeof sprite);
        sprite[POSITION] = WITH_FIELD(sprite[POSITION], GPU_SPRITE_POSITION_Y, scene->row);
        sprite[SIZE] = GPU_SPRITE_SIZE_WIDTH(MAX_SIDE) | GPU_SPRITE_SIZE_HEIGHT(8);
        scene_write_sprite(scene, n, sprite);
    }
}

void scene_change_sprite(Scene *scene) {
    Crowd crowd = any_crowd(scene, scene->row + between(scene, 0, 4));
    uint32_t sprite[SPRITE_WORDS];
    make_sprite(scene, &crowd, sprite);
    scene_write_sprite(scene, below(scene, GPU_SPRITE_COUNT), sprite);
}

// A sprite on the next row that a write to the table can reach, if there is one.
unsigned scene_shown_sprite(Scene *scene) {
    unsigned n = below(scene, GPU_SPRITE_COUNT);
    for (unsigned i = 0; i < GPU_SPRITE_COUNT && !is_on_row(scene->sprites[n], scene->row + 1); i++)
        n = (n + 1) % GPU_SPRITE_COUNT;
    return n;
}

// A single write, which flips one bit.
void scene_poke_sprite(Scene *scene) {
    unsigned n = scene_shown_sprite(scene);
    uint32_t sprite[SPRITE_WORDS];
    memcpy(sprite, scene->sprites[n], sizeof sprite);
    unsigned bit = below(scene, 8 * GPU_SPRITE_BYTES);
    sprite[bit / 32] ^= 1U << bit % 32;
    scene_write_sprite(scene, n, sprite);
}

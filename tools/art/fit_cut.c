// Cuts a sandwich into tiles of one size. Each distinct stack of pieces is painted only once.
#include <string.h>

#include "tools/art/fit.h"

typedef struct {
    Stack stack;
    uint32_t block;  // where its cells start
    unsigned uses;
} KnownStack;

typedef struct {
    Fitting *fitting;
    unsigned sandwich, size;
    Cut *cut;
    CutTiles *tiles;
    GHashTable *known;
    size_t pixels;  // of its distinct tiles so far
    unsigned most_colours;
} Cutter;

static guint hash_stack(gconstpointer data) {
    const Stack *stack = data;
    guint hash = 0;
    for (unsigned i = 0; i < stack->piece_count; i++) {
        const Piece *piece = &stack->pieces[i];
        hash = (((hash + piece->slice) * 8191 + piece->cell) * 8191 + piece->x) * 8191 + piece->y;
    }
    return hash;
}

static gboolean stacks_equal(gconstpointer left, gconstpointer right) {
    const Stack *a = left, *b = right;
    return a->piece_count == b->piece_count &&
           (!a->piece_count || memcmp(a->pieces, b->pieces, a->piece_count * sizeof(Piece)) == 0);
}

static void free_stack(gpointer data) {
    g_free((gpointer)((Stack *)data)->pieces);
    g_free(data);
}

static CutTile *tile_in(const Cutter *cutter, uint32_t cell) {
    return g_ptr_array_index(cutter->tiles->tiles, cell >> 3);
}

// Takes one tile from each step of a painted block. One that never changes is not animated.
static uint32_t cut_tile(Cutter *cutter, const Stack *stack, const Timeline *line,
                         const uint32_t *corner, uint32_t *frames) {
    unsigned size = cutter->size, area = size * size;
    Step steps[FIT_MAX_STEPS];
    CutTile wanted = {.size = size, .pixels = frames, .steps = steps};
    for (unsigned step = 0; step < line->step_count; step++) {
        uint32_t *fresh = frames + wanted.frame_count * area;
        for (unsigned y = 0; y < size; y++)
            memcpy(fresh + y * size, corner + (step * stack->height + y) * stack->width,
                   size * sizeof *fresh);
        unsigned frame = 0;
        while (frame < wanted.frame_count &&
               memcmp(frames + frame * area, fresh, area * sizeof *fresh) != 0)
            frame++;
        wanted.frame_count += frame == wanted.frame_count;
        if (!step || steps[wanted.step_count - 1].frame != frame)
            steps[wanted.step_count++] = (Step){frame, 0};
        steps[wanted.step_count - 1].milliseconds += line->starts[step + 1] - line->starts[step];
    }
    if (wanted.step_count == 1)
        steps[0].milliseconds = 0;

    uint32_t cell = cut_tiles_add(cutter->tiles, &wanted);
    CutTile *tile = tile_in(cutter, cell);
    if (!(tile->sandwiches >> cutter->sandwich & 1))
        cutter->pixels += tile->frame_count * area;
    cutter->most_colours = MAX(cutter->most_colours, tile->colour_count);
    tile->sandwiches |= 1U << cutter->sandwich;
    cutter->cut->turned |= (cell & FIT_ORIENTATION_MASK) != 0;
    cutter->fitting->sandwiches[cutter->sandwich].translucent |= tile->translucent;
    return cell;
}

static void cut_block(Cutter *cutter, const Stack *stack) {
    Cut *cut = cutter->cut;
    Timeline line = fit_timeline(cutter->fitting, stack);
    cut->out_of_step |= line.out_of_step;
    size_t size = cutter->size, area = (size_t)stack->width * stack->height;
    g_autofree uint32_t *painted = g_new(uint32_t, area * line.step_count);
    g_autofree uint32_t *frames = g_new(uint32_t, size * size * line.step_count);
    for (unsigned step = 0; step < line.step_count; step++)
        cut->took_in |= fit_paint(cutter->fitting, cutter->sandwich, stack, line.starts[step],
                                  painted + step * area);
    for (size_t y = 0; y < stack->height; y += size) {
        for (size_t x = 0; x < stack->width; x += size) {
            uint32_t cell = cut_tile(cutter, stack, &line, painted + y * stack->width + x, frames);
            g_array_append_val(cut->blocks, cell);
        }
    }
}

static uint32_t block_of(Cutter *cutter, const Piece *pieces, unsigned piece_count) {
    const Cut *cut = cutter->cut;
    Stack stack = {pieces, piece_count, cut->span_x * cutter->size, cut->span_y * cutter->size};
    KnownStack *known = g_hash_table_lookup(cutter->known, &stack);
    if (!known) {
        known = g_new(KnownStack, 1);
        *known = (KnownStack){.stack = stack, .block = cut->blocks->len};
        known->stack.pieces = g_memdup2(pieces, piece_count * sizeof *pieces);
        g_hash_table_add(cutter->known, known);
        cut_block(cutter, &stack);
    }
    known->uses++;
    return known->block;
}

static bool is_translucent(const Cutter *cutter, uint32_t block) {
    const Cut *cut = cutter->cut;
    for (unsigned i = 0; i < cut->span_x * cut->span_y; i++)
        if (tile_in(cutter, g_array_index(cut->blocks, uint32_t, block + i))->translucent)
            return true;
    return false;
}

bool fit_may_take_in(const Fitting *fitting, const Sandwich *sandwich) {
    return !sandwich->adds && !sandwich->whole &&
           !drawing_flag(&fitting->slices[sandwich->first].drawn->properties, "keep", false);
}

// The first slice that this sandwich may have to take in: see fit_paint.
static unsigned first_behind(const Fitting *fitting, unsigned number) {
    const Sandwich *sandwich = &fitting->sandwiches[number];
    const DrawnLayer *drawn = fitting->slices[sandwich->first].drawn;
    unsigned first = sandwich->first;
    bool needed = false;
    for (unsigned i = number; i-- > 0 && fit_may_take_in(fitting, sandwich);) {
        const Sandwich *behind = &fitting->sandwiches[i];
        if (!fit_scroll_together(drawn, fitting->slices[behind->first].drawn))
            break;
        first = behind->first;
        needed |= behind->translucent || behind->adds;
    }
    return needed ? first : sandwich->first;
}

static uint32_t block_showing(Cutter *cutter, unsigned first_slice, Box box, GArray *pieces) {
    g_array_set_size(pieces, 0);
    for (unsigned i = first_slice; i <= cutter->fitting->sandwiches[cutter->sandwich].last; i++)
        fit_find_pieces(cutter->fitting, i, box, pieces);
    return block_of(cutter, (const Piece *)(void *)pieces->data, pieces->len);
}

// Cutting goes on past the room, to tell the user what is needed: small tiles for as long as cells
// can number them, and others while any profile could hold them.
static bool is_too_large(const Cutter *cutter) {
    if (cutter->size == 8)
        return cutter->pixels >= (size_t)FIT_MAX_TILES * 8 * 8;
    unsigned least_bpp = cutter->most_colours > 4 ? FIT_MIN_LOWERED_BPP : 1;
    size_t bytes = MAX(cutter->fitting->room->tile_bytes, PROFILE_LARGE_TILE_BYTES);
    return cutter->pixels * least_bpp > bytes * 8;
}

static bool cut_grid(Cutter *cutter) {
    Cut *cut = cutter->cut;
    unsigned first = cutter->fitting->sandwiches[cutter->sandwich].first;
    unsigned behind = first_behind(cutter->fitting, cutter->sandwich);
    int64_t width = cut->span_x * cutter->size, height = cut->span_y * cutter->size;
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(Piece));
    uint32_t *next = cut->grid = g_new(uint32_t, (size_t)cut->columns * cut->rows);
    for (int64_t y = cut->y; y < cut->y + cut->rows * height; y += height) {
        for (int64_t x = cut->x; x < cut->x + cut->columns * width; x += width, next++) {
            Box box = {x, y, x + width, y + height};
            *next = block_showing(cutter, first, box, pieces);
            if (behind != first && is_translucent(cutter, *next))
                *next = block_showing(cutter, behind, box, pieces);
            if (is_too_large(cutter))
                return false;
        }
    }
    return true;
}

// Cuts the tiles that a game may put in a plain layer.
static void cut_replacements(Cutter *cutter) {
    const Drawing *drawing = cutter->fitting->drawing;
    Cut *cut = cutter->cut;
    unsigned slice = cutter->fitting->sandwiches[cutter->sandwich].first;
    const DrawnLayer *drawn = cutter->fitting->slices[slice].drawn;
    bool *shown = g_new0(bool, drawing->tile_count + 1);
    for (size_t i = 0; i < (size_t)drawn->columns * drawn->rows; i++)
        shown[drawn->cells[i] >> 3] = true;
    g_autoptr(GHashTable) tilesets = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < drawing->tile_count; i++)
        if (shown[i + 1])
            g_hash_table_add(tilesets, (gpointer)drawing->tiles[i].tileset);

    bool keeps_all = drawing_flag(&drawn->properties, "keep", false);
    cut->tile_blocks = g_new(uint32_t, drawing->tile_count + 1);
    for (unsigned i = 0; i < drawing->tile_count; i++) {
        const DrawnTile *tile = &drawing->tiles[i];
        cut->tile_blocks[i] = FITTED_ABSENT;
        bool asked =
            (keeps_all || drawing_flag(&tile->properties, "keep", false)) &&
            (!g_hash_table_size(tilesets) || g_hash_table_contains(tilesets, tile->tileset));
        if ((!shown[i + 1] && !asked) || is_too_large(cutter))
            continue;
        Box box = fit_cell_box(drawing, (i + 1) << 3);
        Piece piece = {slice, (i + 1) << 3, drawn->x + box.left - cut->x,
                       drawn->y + box.top - cut->y};
        if (piece.x >= 0 && piece.x + tile->width <= drawing->cell_width && piece.y >= 0 &&
            piece.y + tile->height <= drawing->cell_height)
            cut->tile_blocks[i] = block_of(cutter, &piece, 1);
    }
    g_free(shown);
}

static void count_uses(const Cutter *cutter) {
    const Cut *cut = cutter->cut;
    GHashTableIter stacks;
    g_hash_table_iter_init(&stacks, cutter->known);
    for (gpointer key; g_hash_table_iter_next(&stacks, &key, NULL);) {
        const KnownStack *known = key;
        const uint32_t *cells = &g_array_index(cut->blocks, uint32_t, known->block);
        for (unsigned i = 0; i < cut->span_x * cut->span_y; i++)
            tile_in(cutter, cells[i])->uses += known->uses;
    }
}

void fit_cut(Fitting *fitting, unsigned sandwich, unsigned size) {
    Cut *cut = &fitting->cuts[sandwich][size];
    if (!fit_grid(cut, fitting, &fitting->sandwiches[sandwich], 8U << size))
        return;
    g_autoptr(GHashTable) known = g_hash_table_new_full(hash_stack, stacks_equal, free_stack, NULL);
    Cutter cutter = {fitting, sandwich, 8U << size, cut, &fitting->tiles[size], known, 0, 0};
    cut->blocks = g_array_new(false, false, sizeof(uint32_t));
    if (!fitting->sandwiches[sandwich].opaque)
        tile_in(&cutter, 0)->sandwiches |= 1U << sandwich;
    if (cut_grid(&cutter) && cut->plain && !cut->took_in)
        cut_replacements(&cutter);
    cut->whole = !is_too_large(&cutter);
    count_uses(&cutter);
}

void cut_free(Cut *cut) {
    g_free(cut->grid);
    g_free(cut->tile_blocks);
    if (cut->blocks)
        g_array_unref(cut->blocks);
    *cut = (Cut){0};
}

// Keeps one of each tile, counting those equal under the eight orientations as one.
#include <string.h>

#include "tools/art/fit.h"

static bool shows_as(const CutTile *tile, unsigned orientation, const CutTile *wanted) {
    unsigned size = tile->size;
    unsigned flip_x = orientation & GPU_FLIP_X ? size - 1 : 0;
    unsigned flip_y = orientation & GPU_FLIP_Y ? size - 1 : 0;
    const uint32_t *next = wanted->pixels;
    for (unsigned frame = 0; frame < tile->frame_count; frame++) {
        const uint32_t *pixels = tile->pixels + frame * size * size;
        for (unsigned y = 0; y < size; y++) {
            for (unsigned x = 0; x < size; x++) {
                unsigned i = x ^ flip_x, j = y ^ flip_y;
                if (*next++ != pixels[orientation & GPU_TRANSPOSE ? i * size + j : j * size + i])
                    return false;
            }
        }
    }
    return true;
}

// The first orientation in which `tile` shows as `wanted`, or -1.
static int orientation_between(const CutTile *tile, const CutTile *wanted) {
    if (tile->frame_count != wanted->frame_count || tile->step_count != wanted->step_count ||
        memcmp(tile->steps, wanted->steps, tile->step_count * sizeof(Step)) != 0)
        return -1;
    for (int orientation = 0; orientation <= FIT_ORIENTATION_MASK; orientation++)
        if (shows_as(tile, orientation, wanted))
            return orientation;
    return -1;
}

// The same in every orientation: each pixel counts with its distances from the nearest edges.
static unsigned hash_pixels(const CutTile *tile) {
    unsigned size = tile->size;
    const uint32_t *next = tile->pixels;
    uint64_t sum = 0;
    for (unsigned row = 0; row < tile->frame_count * size; row++) {
        unsigned j = MIN(row % size, size - 1 - row % size);
        for (unsigned x = 0; x < size; x++) {
            unsigned i = MIN(x, size - 1 - x);
            uint64_t mixed =
                (*next++ | (uint64_t)(MIN(i, j) * size + MAX(i, j)) << 32) * 0x9e3779b97f4a7c15;
            sum += (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9;
        }
    }
    return sum >> 32;
}

static guint hash_of(gconstpointer tile) {
    return ((const CutTile *)tile)->hash;
}

static gboolean alike(gconstpointer a, gconstpointer b) {
    return orientation_between(a, b) >= 0;
}

static void free_tile(gpointer data) {
    CutTile *tile = data;
    g_free(tile->pixels);
    g_free(tile->steps);
    g_free(tile);
}

// Counts only to 17, since any more need 8 bits a pixel too.
static void count_colours(CutTile *tile) {
    uint32_t seen[17] = {0};
    for (unsigned i = 0; i < tile->frame_count * tile->size * tile->size; i++) {
        uint32_t colour = tile->pixels[i];
        tile->translucent |= colour && colour >> 24 != 255;
        if (!colour || tile->colour_count > 16)
            continue;
        unsigned place = 0;
        while (place < tile->colour_count && seen[place] != colour)
            place++;
        if (place == tile->colour_count)
            seen[tile->colour_count++] = colour;
    }
}

uint32_t cut_tiles_add(CutTiles *tiles, CutTile *wanted) {
    wanted->hash = hash_pixels(wanted);
    CutTile *tile = g_hash_table_lookup(tiles->known, wanted);
    if (tile)
        return tile->number << 3 | orientation_between(tile, wanted);
    size_t pixel_count = wanted->frame_count * wanted->size * wanted->size;
    tile = g_memdup2(wanted, sizeof *wanted);
    tile->pixels = g_memdup2(wanted->pixels, pixel_count * sizeof(uint32_t));
    tile->steps = g_memdup2(wanted->steps, wanted->step_count * sizeof(Step));
    tile->number = tiles->tiles->len;
    count_colours(tile);
    g_ptr_array_add(tiles->tiles, tile);
    g_hash_table_add(tiles->known, tile);
    return tile->number << 3;
}

void cut_tiles_init(CutTiles *tiles, unsigned size) {
    tiles->tiles = g_ptr_array_new_with_free_func(free_tile);
    tiles->known = g_hash_table_new(hash_of, alike);
    uint32_t clear[32 * 32] = {0};
    CutTile tile = {
        .size = size, .frame_count = 1, .step_count = 1, .pixels = clear, .steps = &(Step){0}};
    cut_tiles_add(tiles, &tile);
}

void cut_tiles_free(CutTiles *tiles) {
    g_hash_table_unref(tiles->known);
    g_ptr_array_unref(tiles->tiles);
}

// Compresses a map so that any cell can still be read at once: see struct scene_grid.
#include <string.h>

#include "tools/art/scene_writer.h"

// Smaller blocks would be too slow to stream from.
enum { LEAST_SHIFT = 2, MOST_SHIFT = 5, NO_BLOCKS = 31 };

typedef struct {
    GArray *index, *blocks;
    unsigned shift, columns, count;
} Blocks;

// A power of two, so that no entry lies across two words.
static unsigned bits_for(unsigned values) {
    unsigned bits = 1;
    while (bits < 32 && values > 1U << bits)
        bits *= 2;
    return bits;
}

static void blocks_clear(Blocks *blocks) {
    g_clear_pointer(&blocks->index, g_array_unref);
    g_clear_pointer(&blocks->blocks, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Blocks, blocks_clear)

static Blocks cut(const uint32_t *kinds, unsigned columns, unsigned rows, unsigned shift) {
    unsigned side = 1U << shift;
    Blocks result = {.index = g_array_new(FALSE, FALSE, sizeof *kinds),
                     .blocks = g_array_new(FALSE, FALSE, sizeof *kinds),
                     .shift = shift,
                     .columns = (columns + side - 1) / side};
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (size_t top = 0; top < rows; top += side) {
        for (size_t left = 0; left < columns; left += side) {
            uint32_t *block = g_new0(uint32_t, (size_t)side * side);
            for (size_t y = 0; y < MIN(side, rows - top); y++)
                memcpy(block + y * side, kinds + (top + y) * columns + left,
                       MIN(side, columns - left) * sizeof *block);
            g_autoptr(GBytes) key = g_bytes_new_take(block, sizeof *block * side * side);
            uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(seen, key));
            if (!number) {
                number = ++result.count;
                g_hash_table_insert(seen, g_bytes_ref(key), GUINT_TO_POINTER(number));
                g_array_append_vals(result.blocks, block, side * side);
            }
            number--;
            g_array_append_val(result.index, number);
        }
    }
    return result;
}

const char *scene_grid(SceneWriter *writer, const uint32_t *kinds, unsigned kind_count,
                       unsigned columns, unsigned rows, uint32_t first_cell) {
    unsigned kind_bits = bits_for(kind_count);
    size_t cells = (size_t)columns * rows, least_bits = cells * kind_bits;
    g_auto(Blocks) best = {.shift = NO_BLOCKS};
    for (unsigned shift = LEAST_SHIFT; shift <= MOST_SHIFT; shift++) {
        Blocks blocks = cut(kinds, columns, rows, shift);
        size_t bits = (size_t)blocks.index->len * bits_for(blocks.count) +
                      (size_t)blocks.blocks->len * kind_bits;
        bool better = bits < least_bits && blocks.columns <= UINT16_MAX;
        blocks_clear(better ? &best : &blocks);
        if (better) {
            best = blocks;
            least_bits = bits;
        }
    }

    const char *index = "0";
    if (best.index) {
        index = scene_numbers(writer, "index", &g_array_index(best.index, uint32_t, 0),
                              best.index->len, bits_for(best.count));
        kinds = &g_array_index(best.blocks, uint32_t, 0);
        cells = best.blocks->len;
    }
    g_autofree char *grid = g_strdup_printf(
        "{{.index = %s, .blocks = %s,\n"
        "    .columns = %u, .rows = %u, .first_cell = %u, .index_columns = %u,\n"
        "    .block_shift = %u, .index_bits = %u, .kind_bits = %u}}",
        index, scene_numbers(writer, "blocks", kinds, cells, kind_bits), columns, rows, first_cell,
        best.columns, best.shift, bits_for(best.count), kind_bits);
    return scene_table(writer, "grid", "struct scene_grid", grid, 1, GRID_BYTES);
}

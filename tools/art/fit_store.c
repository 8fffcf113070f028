// Turns a pool's tiles into texels and animations, and its cuts into layers.
#include <string.h>

#include "tools/art/fit.h"
#include "tools/art/gpu_format.h"

GPtrArray *pool_tiles(const Fitting *fitting, const Pool *pool) {
    const GPtrArray *all = fitting->tiles[pool->size].tiles;
    GPtrArray *tiles = g_ptr_array_new();
    for (unsigned i = 0; i < all->len; i++)
        if (((const CutTile *)g_ptr_array_index(all, i))->sandwiches & pool->sandwiches)
            g_ptr_array_add(tiles, g_ptr_array_index(all, i));
    return tiles;
}

// The set of their colours, which stops growing once it has `enough`.
GHashTable *tiles_colours(const GPtrArray *tiles, unsigned enough) {
    GHashTable *colours = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < tiles->len; i++) {
        const CutTile *tile = g_ptr_array_index(tiles, i);
        for (unsigned j = 0; j < tile->frame_count * tile->size * tile->size; j++) {
            if (!tile->pixels[j] || (j && tile->pixels[j] == tile->pixels[j - 1]))
                continue;
            g_hash_table_add(colours, GUINT_TO_POINTER(tile->pixels[j]));
            if (g_hash_table_size(colours) == enough)
                return colours;
        }
    }
    return colours;
}

static bool pool_is_opaque(const Fitting *fitting, const Pool *pool) {
    return pool->sandwiches == 1 && fitting->sandwiches[0].opaque;
}

// Replaces painted indices with their colours, and gives the indices as the block's texels.
static void split_indices(ColourBlock *block, const Bitmap *indexed) {
    uint32_t *colours = g_new(uint32_t, block->pixel_count);
    for (unsigned i = 0; i < block->pixel_count; i++) {
        block->texels[i] = (uint8_t)block->pixels[i];
        colours[i] = block->pixels[i] ? indexed->colours[block->texels[i]] : 0;
    }
    block->pixels = colours;
}

// All the frames of a tile are one block, since its cells name one sub-palette.
ColourGroup pool_colours(const Fitting *fitting, const Pool *pool) {
    g_autoptr(GPtrArray) tiles = pool_tiles(fitting, pool);
    ColourGroup group = {.blocks = g_new0(ColourBlock, tiles->len),
                         .block_count = tiles->len,
                         .opaque = pool_is_opaque(fitting, pool),
                         .max_bpp = pool->bpp,
                         .max_sub_palettes = pool->sub_palettes,
                         .kept_colours = fitting->indexed ? fitting->indexed->colours : NULL,
                         .kept_count = fitting->indexed ? fitting->index_count : 0};
    for (unsigned i = 0; i < tiles->len; i++) {
        const CutTile *tile = g_ptr_array_index(tiles, i);
        unsigned count = tile->frame_count * tile->size * tile->size;
        group.blocks[i] = (ColourBlock){.pixels = tile->pixels,
                                        .pixel_count = count,
                                        .uses = MAX(tile->uses, 1),
                                        .texels = g_malloc0(count)};
        if (fitting->indexed)
            split_indices(&group.blocks[i], fitting->indexed);
    }
    return group;
}

void pool_colours_free(ColourGroup *group) {
    for (unsigned i = 0; i < group->block_count; i++) {
        g_free(group->blocks[i].texels);
        if (group->kept_colours)
            g_free((gpointer)group->blocks[i].pixels);
    }
    g_free(group->blocks);
}

// Appends one frame of each of a run of tiles, and returns where they start.
static size_t append_frames(FittedScene *scene, const ColourBlock *blocks, unsigned count,
                            unsigned frame, unsigned area, unsigned bpp) {
    size_t start = scene->texel_bytes, bytes = (size_t)count * area * bpp / 8;
    scene->texels = g_realloc(scene->texels, scene->texel_bytes += bytes);
    memset(scene->texels + start, 0, bytes);
    for (size_t i = 0; i < count; i++)
        texels_pack(scene->texels + start + i * area * bpp / 8, blocks[i].texels + frame * area,
                    area, bpp);
    return start;
}

static bool keep_time(const CutTile *a, const CutTile *b) {
    return a->step_count == b->step_count &&
           memcmp(a->steps, b->steps, a->step_count * sizeof(Step)) == 0;
}

// Neighbours that keep the same time are one animation, and so one copy.
static void store_animations(FittedScene *scene, const GPtrArray *tiles, const ColourGroup *colours,
                             size_t texels) {
    for (unsigned first = 0, count; first < tiles->len; first += count) {
        const CutTile *tile = g_ptr_array_index(tiles, first);
        for (count = 1; first + count < tiles->len; count++)
            if (!keep_time(tile, g_ptr_array_index(tiles, first + count)))
                break;
        if (tile->step_count == 1)
            continue;
        unsigned area = tile->size * tile->size;
        size_t tile_bytes = area * colours->bpp / 8, frames[FIT_MAX_STEPS];
        for (unsigned i = 0; i < tile->frame_count; i++)
            frames[i] = append_frames(scene, colours->blocks + first, count, i, area, colours->bpp);
        FittedAnimation animation = {.texels = texels + first * tile_bytes,
                                     .bytes = count * tile_bytes,
                                     .frame_count = tile->step_count,
                                     .frames = g_new(size_t, tile->step_count),
                                     .milliseconds = g_new(unsigned, tile->step_count)};
        for (unsigned i = 0; i < tile->step_count; i++) {
            animation.frames[i] = frames[tile->steps[i].frame];
            animation.milliseconds[i] = tile->steps[i].milliseconds;
        }
        scene->animations = g_renew(FittedAnimation, scene->animations, scene->animation_count + 1);
        scene->animations[scene->animation_count++] = animation;
    }
}

static unsigned cell_bits_for(uint32_t fields) {
    if (fields <= UINT8_MAX)
        return 8;
    bool fits = GPU_CELL32_TILE_OF(fields) <= GPU_CELL16_TILE_OF(UINT16_MAX) &&
                GPU_CELL32_SUB_PALETTE_OF(fields) <= GPU_CELL16_SUB_PALETTE_OF(UINT16_MAX);
    return fits ? 16 : 32;
}

static void store_tile_cells(FittedLayer *layer, const Cut *cut, const uint32_t *blocks,
                             unsigned drawn_tile_count) {
    size_t area = cut->span_x * cut->span_y;
    uint32_t *next = layer->tile_cells = g_new(uint32_t, drawn_tile_count * area + 1);
    for (const uint32_t *block = cut->tile_blocks; block < cut->tile_blocks + drawn_tile_count;
         block++)
        for (size_t i = 0; i < area; i++)
            *next++ = *block == FITTED_ABSENT ? FITTED_ABSENT : blocks[*block + i];
}

// `by_number` has the unturned cell for each cut tile.
static void store_cells(FittedLayer *layer, const Cut *cut, const uint32_t *by_number,
                        unsigned drawn_tile_count) {
    uint32_t *blocks = g_new0(uint32_t, cut->blocks->len + 1);
    uint32_t fields = 0;
    for (unsigned i = 0; i < cut->blocks->len; i++) {
        uint32_t cell = g_array_index(cut->blocks, uint32_t, i);
        blocks[i] = by_number[cell >> 3] | GPU_CELL32_ORIENTATION(cell);
        fields |= blocks[i];
    }
    layer->cell_bits = cell_bits_for(fields);

    uint32_t *next = layer->cells = g_new(uint32_t, (size_t)layer->columns * layer->rows);
    for (unsigned row = 0; row < layer->rows; row++) {
        const uint32_t *grid = cut->grid + (size_t)(row / cut->span_y) * cut->columns;
        const uint32_t *block_rows = blocks + row % cut->span_y * cut->span_x;
        for (unsigned column = 0; column < cut->columns; column++)
            for (unsigned i = 0; i < cut->span_x; i++)
                *next++ = block_rows[grid[column] + i];
    }
    if (cut->tile_blocks)
        store_tile_cells(layer, cut, blocks, drawn_tile_count);
    g_free(blocks);
}

static FittedLayer layer_of(const Fitting *fitting, const Sandwich *sandwich, const Cut *cut,
                            unsigned size) {
    const DrawnLayer *back = fitting->slices[sandwich->first].drawn;
    FittedLayer layer = {
        .name = g_strdup(sandwich->name),
        .whole = sandwich->whole,
        .first_drawn = back - fitting->drawing->layers,
        .last_drawn = fitting->slices[sandwich->last].drawn - fitting->drawing->layers,
        .tile_size = size,
        .opaque = sandwich->opaque,
        .blend = sandwich->adds          ? GPU_BLEND_ADD
                 : sandwich->translucent ? GPU_BLEND_ALPHA
                                         : GPU_BLEND_NONE,
        .columns = cut->columns * cut->span_x,
        .rows = cut->rows * cut->span_y,
        .width = cut->columns * cut->span_x * size,
        .height = cut->rows * cut->span_y * size,
        .x = cut->x,
        .y = cut->y,
        .parallax_x = back->parallax_x,
        .parallax_y = back->parallax_y,
        .repeat_x = cut->repeat_x,
        .repeat_y = cut->repeat_y,
        .span_x = cut->span_x,
        .span_y = cut->span_y,
    };
    if (layer.opaque) {
        layer.width = back->image->width;
        layer.height = back->image->height;
    }
    return layer;
}

void fit_store(FittedScene *scene, const Fitting *fitting, const Pool *pool,
               const ColourGroup *colours) {
    g_autoptr(GPtrArray) tiles = pool_tiles(fitting, pool);
    unsigned size = 8U << pool->size;
    size_t texels = append_frames(scene, colours->blocks, tiles->len, 0, size * size, colours->bpp);
    store_animations(scene, tiles, colours, texels);

    uint32_t *by_number = g_new0(uint32_t, fitting->tiles[pool->size].tiles->len + 1);
    for (unsigned i = 0; i < tiles->len; i++) {
        const CutTile *tile = g_ptr_array_index(tiles, i);
        if (tile->number)
            by_number[tile->number] =
                GPU_CELL32_TILE(i) | GPU_CELL32_SUB_PALETTE(colours->blocks[i].sub_palette);
    }
    for (unsigned i = 0; i < fitting->sandwich_count; i++) {
        if (!(pool->sandwiches >> i & 1))
            continue;
        const Cut *cut = &fitting->cuts[i][pool->size];
        FittedLayer *layer = &scene->layers[i];
        *layer = layer_of(fitting, &fitting->sandwiches[i], cut, size);
        layer->bpp = colours->bpp;
        layer->first_colour = colours->first_colour;
        layer->texels = texels;
        layer->tile_count = tiles->len;
        store_cells(layer, cut, by_number, fitting->drawing->tile_count);
    }
    g_free(by_number);
}

// Lets several scenes be in TILE at once, with each tile that they share stored once.
#include <string.h>

#include "sim/cli.h"
#include "tools/art/scene_writer.h"

// The tiles of one or more layers.
typedef struct {
    unsigned bpp, tile_size;
    bool opaque;
    GByteArray *texels;
    GHashTable *places;  // of what can be shared, plus 1
    size_t offset;
} Pool;

typedef struct {
    size_t *offset;  // from the start of the pool, until the pools are laid out
    const Pool *pool;
} Reference;

typedef struct {
    SceneWriter *writer;
    GPtrArray *pools;
    Pool *frames;  // of animations
    GArray *references;
} Sharing;

static void pool_free(void *pointer) {
    Pool *pool = pointer;
    g_byte_array_unref(pool->texels);
    g_hash_table_unref(pool->places);
    g_free(pool);
}

static Pool *pool_add(Sharing *sharing, unsigned bpp, unsigned tile_size, bool opaque) {
    Pool *pool = g_new(Pool, 1);
    *pool = (Pool){
        bpp,
        tile_size,
        opaque,
        g_byte_array_new(),
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        0};
    g_ptr_array_add(sharing->pools, pool);
    return pool;
}

// Where these texels are in the pool, plus 1; 0 if they are not.
static size_t pool_find(const Pool *pool, const uint8_t *texels, size_t bytes) {
    g_autoptr(GBytes) key = g_bytes_new_static(texels, bytes);
    return GPOINTER_TO_SIZE(g_hash_table_lookup(pool->places, key));
}

static size_t pool_place(Pool *pool, const uint8_t *texels, size_t bytes) {
    size_t place = pool_find(pool, texels, bytes);
    if (!place) {
        place = pool->texels->len + 1;
        g_hash_table_insert(pool->places, g_bytes_new_static(texels, bytes),
                            GSIZE_TO_POINTER(place));
        g_byte_array_append(pool->texels, texels, bytes);
    }
    return place - 1;
}

static void refer(Sharing *sharing, size_t *offset, const Pool *pool, size_t place) {
    *offset = place;
    g_array_append_vals(sharing->references, &(Reference){offset, pool}, 1);
}

static size_t tile_bytes(const FittedLayer *layer) {
    return (size_t)layer->tile_size * layer->tile_size * layer->bpp / 8;
}

static size_t cell_count(const FittedLayer *layer) {
    return (size_t)layer->columns * layer->rows;
}

static size_t tile_cell_count(const FittedScene *scene, const FittedLayer *layer) {
    return layer->tile_cells ? (size_t)scene->drawing->tile_count * layer->span_x * layer->span_y
                             : 0;
}

typedef enum { UNUSED, STILL, ANIMATED } TileUse;

static void mark(TileUse *uses, const uint32_t *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (cells[i] != FITTED_ABSENT)
            uses[GPU_CELL32_TILE_OF(cells[i])] = STILL;
}

// Marks the tiles that an animation writes over. False if the layer shows none of them.
static bool mark_animated(TileUse *uses, const FittedLayer *layer,
                          const FittedAnimation *animation) {
    if (animation->texels < layer->texels)
        return false;
    size_t first = (animation->texels - layer->texels) / tile_bytes(layer);
    size_t end = MIN(first + animation->bytes / tile_bytes(layer), layer->tile_count);
    bool shown = false;
    for (size_t tile = first; tile < end; tile++)
        shown |= uses[tile] != UNUSED;
    for (size_t tile = first; shown && tile < end; tile++)
        uses[tile] = ANIMATED;
    return shown;
}

// The pool that has most of the layer's tiles, of those that would not make its cells wider.
static Pool *choose_pool(Sharing *sharing, const FittedLayer *layer, const uint8_t *texels,
                         const TileUse *uses) {
    size_t bytes = tile_bytes(layer), most = 1;  // the clear tile alone is no reason to share
    size_t limit = layer->cell_bits == 8    ? UINT8_MAX
                   : layer->cell_bits == 16 ? GPU_CELL16_TILE_MASK
                                            : GPU_CELL32_TILE_MASK;
    Pool *best = NULL;
    for (unsigned i = 0; i < sharing->pools->len; i++) {
        Pool *pool = sharing->pools->pdata[i];
        if (pool->bpp != layer->bpp || pool->tile_size != layer->tile_size ||
            pool->opaque != layer->opaque)
            continue;
        size_t shared = 0, used = 0;
        for (size_t tile = 0; tile < layer->tile_count; tile++) {
            used += uses[tile] != UNUSED;
            shared += uses[tile] == STILL && pool_find(pool, texels + tile * bytes, bytes);
        }
        if (shared > most && pool->texels->len / bytes + used - shared <= limit + 1) {
            best = pool;
            most = shared;
        }
    }
    return best ? best : pool_add(sharing, layer->bpp, layer->tile_size, layer->opaque);
}

static uint32_t *renumbered(Sharing *sharing, const uint32_t *cells, size_t count,
                            const uint32_t *numbers) {
    uint32_t *copy = scene_own(sharing->writer, g_new(uint32_t, count));
    for (size_t i = 0; i < count; i++)
        copy[i] = cells[i] == FITTED_ABSENT
                      ? FITTED_ABSENT
                      : (cells[i] & ~GPU_CELL32_TILE_MASK) | numbers[GPU_CELL32_TILE_OF(cells[i])];
    return copy;
}

static void share_layer(Sharing *sharing, const FittedScene *scene, FittedScene *copy,
                        FittedLayer *layer) {
    const uint8_t *texels = scene->texels + layer->texels;
    size_t bytes = tile_bytes(layer);
    g_autofree TileUse *uses = allocate(layer->tile_count * sizeof *uses);
    g_autofree uint32_t *numbers = allocate(layer->tile_count * sizeof *numbers);
    uses[0] = STILL;
    mark(uses, layer->cells, cell_count(layer));
    mark(uses, layer->tile_cells, tile_cell_count(scene, layer));
    unsigned first_animation = copy->animation_count;
    for (unsigned i = 0; i < scene->animation_count; i++)
        if (mark_animated(uses, layer, &scene->animations[i]))
            copy->animations[copy->animation_count++] = scene->animations[i];

    Pool *pool = choose_pool(sharing, layer, texels, uses);
    for (size_t tile = 0; tile < layer->tile_count; tile++) {
        if (uses[tile] == STILL) {
            numbers[tile] = pool_place(pool, texels + tile * bytes, bytes) / bytes;
        } else if (uses[tile] == ANIMATED) {
            numbers[tile] = pool->texels->len / bytes;
            g_byte_array_append(pool->texels, texels + tile * bytes, bytes);
        }
    }

    for (unsigned number = first_animation; number < copy->animation_count; number++) {
        FittedAnimation *animation = &copy->animations[number];
        refer(sharing, &animation->texels, pool,
              numbers[(animation->texels - layer->texels) / bytes] * bytes);
        const size_t *frames = animation->frames;
        animation->frames = scene_own(sharing->writer, g_new(size_t, animation->frame_count));
        for (unsigned i = 0; i < animation->frame_count; i++)
            refer(sharing, &animation->frames[i], sharing->frames,
                  pool_place(sharing->frames, scene->texels + frames[i], animation->bytes));
    }
    layer->cells = renumbered(sharing, layer->cells, cell_count(layer), numbers);
    layer->tile_cells =
        renumbered(sharing, layer->tile_cells, tile_cell_count(scene, layer), numbers);
    refer(sharing, &layer->texels, pool, 0);
}

const FittedScene *scenes_share_texels(SceneWriter *writer, const FittedScene *scenes,
                                       unsigned count) {
    g_autoptr(GPtrArray) pools = g_ptr_array_new_with_free_func(pool_free);
    g_autoptr(GArray) references = g_array_new(FALSE, FALSE, sizeof(Reference));
    Sharing sharing = {.writer = writer, .pools = pools, .references = references};
    sharing.frames = pool_add(&sharing, 0, 0, false);
    FittedScene *copies = scene_own(writer, g_memdup2(scenes, count * sizeof *scenes));
    for (unsigned i = 0; i < count; i++) {
        FittedScene *copy = &copies[i];
        copy->animations = scene_own(
            writer, g_new(FittedAnimation, (size_t)copy->animation_count * GPU_LAYER_COUNT));
        copy->animation_count = 0;
        for (unsigned layer = 0; layer < copy->layer_count; layer++)
            share_layer(&sharing, &scenes[i], copy, &copy->layers[layer]);
    }

    GByteArray *all = g_byte_array_new();
    for (unsigned i = 0; i < pools->len; i++) {
        Pool *pool = pools->pdata[i];
        pool->offset = all->len;
        g_byte_array_append(all, pool->texels->data, pool->texels->len);
    }
    for (unsigned i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        *reference->offset += reference->pool->offset;
    }
    for (unsigned i = 0; i < count; i++) {
        copies[i].texels = all->data;
        copies[i].texel_bytes = all->len;
    }
    scene_own(writer, g_byte_array_free(all, FALSE));
    return copies;
}

#include "tools/view/stage.h"

#include <assert.h>
#include <glib.h>
#include <math.h>
#include <string.h>

#include "sim/cli.h"
#include "tools/art/gpu_format.h"

enum { BUS_WORDS = (GPU_TILE_MEMORY + GPU_MEMORY_SPAN) / 4, WHOLE_WORD = 15 };

struct Stage {
    Engine *engine;
    const FittedScene *scene;
    uint8_t map[GPU_MEMORY_SPAN];  // as MAP is to be
    // What the GPU holds, so that only changes cross the bus.
    uint32_t words[BUS_WORDS];
    bool written[BUS_WORDS];
};

// A layer's columns or its rows, at one scroll.
typedef struct {
    unsigned cells, held;  // in the layer, and in MAP
    bool repeats;
    int64_t first_cell, last_cell;  // on the screen
    unsigned edge, last_texel;
    uint32_t start;  // for GPU_LAYER_U or GPU_LAYER_V
    uint32_t range;  // the GPU_RANGE of the screen that the layer covers
} Axis;

static void put(Stage *stage, uint32_t address, uint32_t word) {
    if (stage->written[address / 4] && stage->words[address / 4] == word)
        return;
    stage->written[address / 4] = true;
    stage->words[address / 4] = word;
    engine_access(stage->engine,
                  &(BusAccess){.address = address, .data = word, .write_mask = WHOLE_WORD});
}

static void put_bytes(Stage *stage, size_t address, const uint8_t *bytes, size_t count) {
    for (size_t at = 0; at < count; at += 4) {
        uint32_t word = 0;
        memcpy(&word, bytes + at, MIN(count - at, 4));
        put(stage, address + at, GUINT32_FROM_LE(word));
    }
}

// Never negative.
static int64_t modulo(int64_t value, int64_t divisor) {
    return (value % divisor + divisor) % divisor;
}

// `texel` is the layer's own coordinate at the screen's edge, and `pixels` its length.
static Axis lay_out_axis(int64_t texel, unsigned cells, unsigned pixels, bool repeats,
                         unsigned tile_size, int screen) {
    assert(cells > 0);
    if (!repeats)  // further off looks the same, but would overflow the GPU's coordinates
        texel = CLAMP(texel, -screen, (int64_t)cells * tile_size);
    int64_t into_cell = modulo(texel, tile_size);
    Axis axis = {.cells = cells,
                 .held = fitted_cells_held(cells, tile_size, screen, repeats),
                 .repeats = repeats,
                 .first_cell = (texel - into_cell) / tile_size};
    axis.last_cell = axis.first_cell + (into_cell + screen - 1) / tile_size;
    axis.last_texel = axis.held * tile_size - 1;
    if (repeats || axis.held != cells) {
        axis.edge = GPU_EDGE_REPEAT;
        axis.start = (uint32_t)modulo(texel, axis.last_texel + 1) << 16;
    } else {
        axis.edge = GPU_EDGE_CLEAR;
        axis.start = (uint32_t)texel << 16;
        axis.first_cell = MAX(axis.first_cell, 0);
        axis.last_cell = MIN(axis.last_cell, (int64_t)cells - 1);
    }
    axis.range = repeats ? GPU_RANGE_END(screen)
                         : GPU_RANGE_START(CLAMP(-texel, 0, screen)) |
                               GPU_RANGE_END(CLAMP(pixels - texel, 0, screen));
    return axis;
}

// The layer's own column or row that shows at `cell`, or -1 for none.
static int64_t cell_shown(const Axis *axis, int64_t cell) {
    if (axis->repeats)
        return modulo(cell, axis->cells);
    return cell >= 0 && cell < axis->cells ? cell : -1;
}

// Brings the cells that are on the screen into MAP, and returns the bytes that the layer has there.
static size_t stream_cells(Stage *stage, const FittedLayer *layer, const Axis *across,
                           const Axis *down, size_t map) {
    size_t cell_bytes = layer->cell_bits / 8;
    for (int64_t y = down->first_cell; y <= down->last_cell; y++) {
        int64_t row = cell_shown(down, y);
        for (int64_t x = across->first_cell; x <= across->last_cell; x++) {
            int64_t column = cell_shown(across, x);
            uint32_t cell = row < 0 || column < 0 ? 0 : layer->cells[row * layer->columns + column];
            cell = GUINT32_TO_LE(cell_narrow(cell, layer->cell_bits));
            size_t slot = modulo(y, down->held) * across->held + modulo(x, across->held);
            memcpy(stage->map + map + slot * cell_bytes, &cell, cell_bytes);
        }
    }
    size_t bytes = (cell_bytes * across->held * down->held + 3) / 4 * 4;
    put_bytes(stage, GPU_MAP_MEMORY + map, stage->map + map, bytes);
    return bytes;
}

// The scene's layers run from the back, and the GPU's depths from the front.
static unsigned depth_of(const FittedScene *scene, unsigned index) {
    return scene->layer_count - 1 - index;
}

static size_t show_layer(Stage *stage, unsigned index, Scroll scroll, size_t map) {
    const FittedLayer *layer = &stage->scene->layers[index];
    Axis across =
        lay_out_axis(llround((double)scroll.x * layer->parallax_x) - layer->x, layer->columns,
                     layer->width, layer->repeat_x, layer->tile_size, GPU_WIDTH);
    Axis down = lay_out_axis(llround((double)scroll.y * layer->parallax_y) - layer->y, layer->rows,
                             layer->height, layer->repeat_y, layer->tile_size, GPU_HEIGHT);
    uint32_t registers = GPU_LAYERS + index * GPU_LAYER_BYTES;
    put(stage, registers + GPU_LAYER_CONTROL,
        GPU_LAYER_CONTROL_ENABLE(1) | GPU_LAYER_CONTROL_BPP(__builtin_ctz(layer->bpp)) |
            GPU_LAYER_CONTROL_TILES(__builtin_ctz(layer->tile_size / 8)) |
            GPU_LAYER_CONTROL_CELLS(__builtin_ctz(layer->cell_bits / 8)) |
            GPU_LAYER_CONTROL_EDGE_U(across.edge) | GPU_LAYER_CONTROL_EDGE_V(down.edge) |
            GPU_LAYER_CONTROL_OPAQUE(layer->opaque) |
            GPU_LAYER_CONTROL_DEPTH(depth_of(stage->scene, index)) |
            GPU_LAYER_CONTROL_PALETTE(layer->first_colour));
    put(stage, registers + GPU_LAYER_SIZE,
        GPU_LAYER_SIZE_LAST_U(across.last_texel) | GPU_LAYER_SIZE_LAST_V(down.last_texel));
    put(stage, registers + GPU_LAYER_STRIDE, across.held);
    put(stage, registers + GPU_LAYER_MAP, map);
    put(stage, registers + GPU_LAYER_TEXELS, layer->texels);
    put(stage, registers + GPU_LAYER_U, across.start);
    put(stage, registers + GPU_LAYER_V, down.start);
    if (layer->opaque) {  // it has no clear cell to put outside its edges
        put(stage, GPU_WINDOW_0_X, across.range);
        put(stage, GPU_WINDOW_0_Y, down.range);
        put(stage, GPU_WINDOW_MASK, GPU_WINDOW_MASK_OUTSIDE(2U << index));
    }
    return stream_cells(stage, layer, &across, &down, map);
}

static unsigned frame_at(const FittedAnimation *animation, uint64_t milliseconds) {
    uint64_t period = 0;
    for (unsigned i = 0; i < animation->frame_count; i++)
        period += animation->milliseconds[i];
    if (!period)
        return 0;
    unsigned frame = 0;
    for (uint64_t left = milliseconds % period; left >= animation->milliseconds[frame]; frame++)
        left -= animation->milliseconds[frame];
    return frame;
}

Stage *stage_open(Engine *engine, const FittedScene *scene, const Palette *palette) {
    Stage *stage = allocate(sizeof *stage);
    stage->engine = engine;
    stage->scene = scene;
    for (unsigned i = 0; i < GPU_COLOUR_COUNT; i++)
        put(stage, GPU_PALETTE + 4 * i, palette->colours[i]);
    put_bytes(stage, GPU_TILE_MEMORY, scene->texels, scene->texel_bytes);
    uint32_t blends = 0;
    for (unsigned i = 0; i < scene->layer_count; i++)
        blends |= scene->layers[i].blend << 2 * depth_of(scene, i);
    put(stage, GPU_BLEND, blends);
    put(stage, GPU_DISPLAY, GPU_DISPLAY_PICTURE(1));
    return stage;
}

void stage_close(Stage *stage) {
    free(stage);
}

bool stage_show(Stage *stage, Scroll scroll, uint64_t milliseconds) {
    const FittedScene *scene = stage->scene;
    size_t map = 0;
    for (unsigned i = 0; i < scene->layer_count; i++)
        map += show_layer(stage, i, scroll, map);
    for (unsigned i = 0; i < scene->animation_count; i++) {
        const FittedAnimation *animation = &scene->animations[i];
        put_bytes(stage, GPU_TILE_MEMORY + animation->texels,
                  scene->texels + animation->frames[frame_at(animation, milliseconds)],
                  animation->bytes);
    }

    BusAccess status = {.address = GPU_STATUS};
    engine_access(stage->engine, &status);
    if (!GPU_STATUS_VBLANK_OF(status.data))  // the top of this frame lacks some of the writes
        engine_run_until(stage->engine, (status.start / GPU_FRAME_CLOCKS + 1) * GPU_FRAME_CLOCKS);
    return engine_run_frame(stage->engine);
}

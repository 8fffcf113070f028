// The parts of the benchmark's scenes that go beyond maps and plain sprites, and what they share
// with bench/scenes.c.
#ifndef BENCH_EFFECTS_H
#define BENCH_EFFECTS_H

#include "bench/scenes.h"

// All art is noise, at 8 bits a texel. Tile 0 is empty, the next TILE_KINDS are opaque, and in as
// many after those a quarter of the texels are clear, as they are in the sprites.
enum {
    TILE_SIZE = 8,
    TILE_BYTES = TILE_SIZE * TILE_SIZE,
    TILE_KINDS = 255,
    MAP_SIZE = 64,
    MAP_BYTES = MAP_SIZE * MAP_SIZE * 2,
    SPRITE_SIZE = 16,
    TURNED_SPRITE_SIZE = 23,
    IMAGE_BYTES = SPRITE_SIZE * SPRITE_SIZE,
    IMAGES = 16,
    WARP_TABLE_LAYER = 2,
    COPPER_LIST = GPU_LAYER_COUNT * MAP_BYTES,  // in MAP
    CANVAS = 0x8000,                            // in TILE, after the tiles
    CANVAS_SIZE = 128,
    ONE = 1 << 16,
};

#define EDGES(mode) (GPU_LAYER_CONTROL_EDGE_U(mode) | GPU_LAYER_CONTROL_EDGE_V(mode))

static inline uint32_t fixed_point(double texels) {
    return (uint32_t)(int64_t)(texels * ONE);
}

static inline void write_layer(const BenchBus *bus, uint64_t clock, unsigned layer, uint32_t offset,
                               uint32_t word) {
    bus->write(bus->context, clock, GPU_LAYERS + layer * GPU_LAYER_BYTES + offset, word);
}

// Enables a square layer of 8-bit texels and 16-bit cells, at the depth of its number.
static inline void start_layer(const BenchBus *bus, unsigned layer, uint32_t control, unsigned size,
                               unsigned stride) {
    write_layer(bus, 0, layer, GPU_LAYER_CONTROL,
                control | GPU_LAYER_CONTROL_ENABLE(1) | GPU_LAYER_CONTROL_BPP(GPU_BPP_8) |
                    GPU_LAYER_CONTROL_CELLS(GPU_CELLS_16) | GPU_LAYER_CONTROL_DEPTH(layer));
    write_layer(bus, 0, layer, GPU_LAYER_SIZE,
                GPU_LAYER_SIZE_LAST_U(size - 1) | GPU_LAYER_SIZE_LAST_V(size - 1));
    write_layer(bus, 0, layer, GPU_LAYER_STRIDE, stride);
}

void load_tunnel(const BenchBus *bus);
// On each row, the list shifts `layer`, shapes window 0 and changes 62 colours.
void load_copper_list(const BenchBus *bus, unsigned layer, unsigned width);

void start_tunnel(const BenchBus *bus, unsigned width);
void start_canvas(const BenchBus *bus, unsigned layer);
void start_mixer(const BenchBus *bus, unsigned width);

// These make a frame's writes, from `clock` on.
void roll_plane(const BenchBus *bus, uint64_t clock, unsigned width, unsigned frame);
void turn_sprites(const BenchBus *bus, uint64_t clock, unsigned frame);
void paint_canvas(const BenchBus *bus, uint64_t clock, unsigned width, bool copper, unsigned frame);

#endif

#include "bench/scenes.h"

#include <math.h>

#include "defs/kakel_defs.h"
#include "sim/random.h"

const BenchScene BENCH_SCENES[BENCH_SCENE_COUNT] = {
    {"tiles", .scrolling_layers = 4},
    {"sprites", .scrolling_layers = 1, .sprites = true},
    {"mode7", .affine_layer = true},
    {"all", .scrolling_layers = 3, .affine_layer = true, .sprites = true},
};

// All art is noise, at 8 bits a texel. Tile 0 is empty, the next TILE_KINDS are opaque, and in as
// many after those a quarter of the texels are clear, as they are in the sprites.
enum {
    TILE_SIZE = 8,
    TILE_BYTES = TILE_SIZE * TILE_SIZE,
    TILE_KINDS = 255,
    MAP_SIZE = 64,
    MAP_BYTES = MAP_SIZE * MAP_SIZE * 2,
    SPRITE_SIZE = 16,
    IMAGE_BYTES = SPRITE_SIZE * SPRITE_SIZE,
    IMAGES = 16,
    ONE = 1 << 16,
};

static void load_engine(void *engine, uint32_t address, uint32_t word) {
    engine_load(engine, address, &word, 1);
}

// A failure stays with the engine, and shows when the frame is run to its end.
static void write_engine(void *engine, uint64_t clock, uint32_t address, uint32_t word) {
    engine_access(
        engine, &(BusAccess){.start = clock, .address = address, .data = word, .write_mask = 0xf});
}

BenchBus bench_bus_of(Engine *engine) {
    return (BenchBus){engine, load_engine, write_engine};
}

static void load_texels(const BenchBus *bus, Random *random, uint32_t address, uint32_t bytes,
                        unsigned clear_quarters) {
    for (uint32_t offset = 0; offset < bytes; offset += 4) {
        uint32_t word = 0;
        for (int k = 0; k < 4; k++) {
            bool clear = random_below(random, 4) < clear_quarters;
            word = word << 8 | (clear ? 0 : 1 + random_below(random, 255));
        }
        bus->load(bus->context, address + offset, word);
    }
}

static uint32_t random_cell(Random *random, bool opaque) {
    uint32_t kind = 1 + random_below(random, TILE_KINDS);
    if (opaque)
        return GPU_CELL16_TILE(kind);
    return GPU_CELL16_TILE(random_below(random, 2) ? TILE_KINDS + kind : 0);
}

static void write_layer(const BenchBus *bus, uint64_t clock, unsigned layer, uint32_t offset,
                        uint32_t word) {
    bus->write(bus->context, clock, GPU_LAYERS + layer * GPU_LAYER_BYTES + offset, word);
}

static unsigned layer_count(const BenchScene *scene) {
    return scene->scrolling_layers + scene->affine_layer;
}

static void load_art(const BenchScene *scene, const BenchBus *bus) {
    Random random = {1};
    for (uint32_t entry = 0; entry < GPU_COLOUR_COUNT; entry++)
        bus->load(bus->context, GPU_PALETTE + 4 * entry, random_word(&random));
    uint32_t set_bytes = TILE_KINDS * TILE_BYTES;
    load_texels(bus, &random, GPU_TILE_MEMORY, TILE_BYTES, 4);
    load_texels(bus, &random, GPU_TILE_MEMORY + TILE_BYTES, set_bytes, 0);
    load_texels(bus, &random, GPU_TILE_MEMORY + TILE_BYTES + set_bytes, set_bytes, 1);
    load_texels(bus, &random, GPU_SPRITE_MEMORY, IMAGES * IMAGE_BYTES, 1);
    for (uint32_t offset = 0; offset < layer_count(scene) * MAP_BYTES; offset += 4) {
        bool back = offset / MAP_BYTES == layer_count(scene) - 1;
        uint32_t first = random_cell(&random, back);
        bus->load(bus->context, GPU_MAP_MEMORY + offset, first | random_cell(&random, back) << 16);
    }
    for (uint32_t sprite = 0; sprite < GPU_SPRITE_COUNT; sprite++) {
        uint32_t entry = GPU_SPRITE_TABLE + sprite * GPU_SPRITE_BYTES;
        bus->load(bus->context, entry + GPU_SPRITE_SIZE,
                  GPU_SPRITE_SIZE_WIDTH(SPRITE_SIZE) | GPU_SPRITE_SIZE_HEIGHT(SPRITE_SIZE));
        bus->load(bus->context, entry + GPU_SPRITE_IMAGE,
                  sprite % IMAGES * IMAGE_BYTES | GPU_SPRITE_IMAGE_STRIDE(SPRITE_SIZE));
        bus->load(bus->context, entry + GPU_SPRITE_STYLE,
                  GPU_SPRITE_STYLE_PALETTE(256) | GPU_SPRITE_STYLE_BPP(GPU_BPP_8));
    }
}

void bench_scene_start(const BenchScene *scene, unsigned width, const BenchBus *bus) {
    load_art(scene, bus);
    uint32_t last = MAP_SIZE * TILE_SIZE - 1;
    for (unsigned layer = 0; layer < layer_count(scene); layer++) {
        write_layer(bus, 0, layer, GPU_LAYER_CONTROL,
                    GPU_LAYER_CONTROL_ENABLE(1) |
                        GPU_LAYER_CONTROL_AFFINE(layer == scene->scrolling_layers) |
                        GPU_LAYER_CONTROL_BPP(GPU_BPP_8) | GPU_LAYER_CONTROL_TILES(GPU_TILES_8) |
                        GPU_LAYER_CONTROL_CELLS(GPU_CELLS_16) |
                        GPU_LAYER_CONTROL_EDGE_U(GPU_EDGE_REPEAT) |
                        GPU_LAYER_CONTROL_EDGE_V(GPU_EDGE_REPEAT) | GPU_LAYER_CONTROL_DEPTH(layer));
        write_layer(bus, 0, layer, GPU_LAYER_SIZE,
                    GPU_LAYER_SIZE_LAST_U(last) | GPU_LAYER_SIZE_LAST_V(last));
        write_layer(bus, 0, layer, GPU_LAYER_STRIDE, MAP_SIZE);
        write_layer(bus, 0, layer, GPU_LAYER_MAP, layer * MAP_BYTES);
    }
    bus->write(bus->context, 0, GPU_DISPLAY,
               GPU_DISPLAY_PICTURE(1) | GPU_DISPLAY_LOW_RES(width < GPU_WIDTH) |
                   GPU_DISPLAY_SPRITES(scene->sprites));
}

// Each sprite drifts at its own speed, and stays wholly on screen.
static void move_sprites(const BenchBus *bus, uint64_t clock, unsigned width, unsigned frame) {
    Random random = {2};
    for (uint32_t sprite = 0; sprite < GPU_SPRITE_COUNT; sprite++) {
        uint32_t x = random_below(&random, ONE) + frame * (1 + sprite % 3);
        uint32_t y = random_below(&random, ONE) + frame * (1 + sprite % 2);
        bus->write(bus->context, clock,
                   GPU_SPRITE_TABLE + sprite * GPU_SPRITE_BYTES + GPU_SPRITE_POSITION,
                   GPU_SPRITE_POSITION_X(x % (width - SPRITE_SIZE)) |
                       GPU_SPRITE_POSITION_Y(y % (width * 3 / 4 - SPRITE_SIZE)));
    }
}

static uint32_t fixed_point(double texels) {
    return (uint32_t)(int64_t)(texels * ONE);
}

// A plane in perspective, turning. Each row's matrix is written when its raster event would come.
static void turn_plane(const BenchBus *bus, uint64_t frame_start, unsigned layer, unsigned width,
                       unsigned frame) {
    double across_u = cos(frame * 0.01), across_v = sin(frame * 0.01);
    int height = (int)width * 3 / 4, lines = GPU_HEIGHT / height;
    for (int row = 0; row < height; row++) {
        int line_before = GPU_BLANK_LINES + (row - 1) * lines;
        uint64_t clock = frame_start + (uint64_t)line_before * GPU_LINE_CLOCKS - GPU_CUTOFF_CLOCKS;
        double scale = height / (1.5 * row + 0.25 * height), reach = scale * width / 2;
        write_layer(bus, clock, layer, GPU_LAYER_U, fixed_point(reach * (across_v - across_u)));
        write_layer(bus, clock, layer, GPU_LAYER_V, fixed_point(-reach * (across_u + across_v)));
        write_layer(bus, clock, layer, GPU_LAYER_DU_DX, fixed_point(scale * across_u));
        write_layer(bus, clock, layer, GPU_LAYER_DV_DX, fixed_point(scale * across_v));
    }
}

void bench_scene_frame(const BenchScene *scene, unsigned width, const BenchBus *bus,
                       unsigned frame) {
    uint64_t frame_start = (uint64_t)frame * GPU_FRAME_CLOCKS;
    for (unsigned layer = 0; layer < scene->scrolling_layers; layer++) {
        write_layer(bus, frame_start, layer, GPU_LAYER_U, frame * (4 - layer) * ONE);
        write_layer(bus, frame_start, layer, GPU_LAYER_V, frame * ONE);
    }
    if (scene->sprites)
        move_sprites(bus, frame_start, width, frame);
    if (scene->affine_layer)
        turn_plane(bus, frame_start, scene->scrolling_layers, width, frame);
}

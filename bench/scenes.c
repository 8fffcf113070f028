#include "bench/scenes.h"

#include <math.h>

#include "bench/effects.h"
#include "sim/random.h"

const BenchScene BENCH_SCENES[BENCH_SCENE_COUNT] = {
    {"tiles", .layers = {LAYER_SCROLLING, LAYER_SCROLLING, LAYER_SCROLLING, LAYER_SCROLLING}},
    {"sprites", .layers = {LAYER_SCROLLING}, .sprites = true},
    {"mode7", .layers = {LAYER_MODE7}},
    {"all", .layers = {LAYER_SCROLLING, LAYER_SCROLLING, LAYER_SCROLLING, LAYER_MODE7},
     .sprites = true},
    {"perspective", .layers = {LAYER_PERSPECTIVE}},
    {"warp", .layers = {LAYER_OFF, LAYER_OFF, LAYER_WARP_TABLE, LAYER_WARPED}},
    {"transformed", .layers = {LAYER_SCROLLING}, .sprites = true, .transformed = true},
    {"mixer", .layers = {LAYER_SCROLLING, LAYER_SCROLLING}, .sprites = true, .mixer = true},
    {"copper", .layers = {LAYER_SCROLLING}, .copper = true},
    {"blitter", .layers = {LAYER_CANVAS}},
    {"everything", .layers = {LAYER_PERSPECTIVE, LAYER_CANVAS, LAYER_WARP_TABLE, LAYER_WARPED},
     .sprites = true, .transformed = true, .mixer = true, .copper = true},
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

static unsigned layer_count(const BenchScene *scene) {
    unsigned count = GPU_LAYER_COUNT;
    while (scene->layers[count - 1] == LAYER_OFF)
        count--;
    return count;
}

static unsigned box_size(const BenchScene *scene) {
    return scene->transformed ? TURNED_SPRITE_SIZE : SPRITE_SIZE;
}

static uint32_t sprite_style(const BenchScene *scene, uint32_t sprite) {
    uint32_t style = GPU_SPRITE_STYLE_PALETTE(256) | GPU_SPRITE_STYLE_BPP(GPU_BPP_8);
    if (scene->transformed)
        style |= GPU_SPRITE_STYLE_KIND(GPU_KIND_TRANSFORMED) | GPU_SPRITE_STYLE_MATRIX(sprite);
    if (scene->mixer)
        style |= GPU_SPRITE_STYLE_CLASS(1 + sprite % GPU_CLASS_COUNT) |
                 GPU_SPRITE_STYLE_DEPTH(sprite % 2);
    return style;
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
                  GPU_SPRITE_SIZE_WIDTH(box_size(scene)) | GPU_SPRITE_SIZE_HEIGHT(box_size(scene)) |
                      GPU_SPRITE_SIZE_IMAGE_HEIGHT(SPRITE_SIZE));
        bus->load(bus->context, entry + GPU_SPRITE_IMAGE,
                  sprite % IMAGES * IMAGE_BYTES | GPU_SPRITE_IMAGE_STRIDE(SPRITE_SIZE));
        bus->load(bus->context, entry + GPU_SPRITE_STYLE, sprite_style(scene, sprite));
    }
}

static void start_map(const BenchBus *bus, unsigned layer, bool affine) {
    uint32_t control = GPU_LAYER_CONTROL_AFFINE(affine) | GPU_LAYER_CONTROL_TILES(GPU_TILES_8);
    start_layer(bus, layer, control | EDGES(GPU_EDGE_REPEAT), MAP_SIZE * TILE_SIZE, MAP_SIZE);
    write_layer(bus, 0, layer, GPU_LAYER_MAP, layer * MAP_BYTES);
}

void bench_scene_start(const BenchScene *scene, unsigned width, const BenchBus *bus) {
    load_art(scene, bus);
    // Loads come first, since they take no time and must not meet a write.
    for (unsigned layer = 0; layer < layer_count(scene); layer++) {
        if (scene->layers[layer] == LAYER_WARP_TABLE)
            load_tunnel(bus);
        else if (scene->layers[layer] == LAYER_CANVAS)
            load_texels(bus, &(Random){4}, GPU_TILE_MEMORY + CANVAS, CANVAS_SIZE * CANVAS_SIZE, 1);
    }
    if (scene->copper)
        load_copper_list(bus, layer_count(scene) - 1, width);

    for (unsigned layer = 0; layer < layer_count(scene); layer++) {
        BenchLayer kind = scene->layers[layer];
        if (kind == LAYER_WARP_TABLE)
            start_tunnel(bus, width);
        else if (kind == LAYER_CANVAS)
            start_canvas(bus, layer);
        else if (kind != LAYER_OFF)
            start_map(bus, layer, kind != LAYER_SCROLLING);
    }
    if (scene->mixer)
        start_mixer(bus, width);
    if (scene->copper)
        bus->write(bus->context, 0, GPU_COPPER, GPU_COPPER_ENABLE(1) | COPPER_LIST);
    bus->write(bus->context, 0, GPU_DISPLAY,
               GPU_DISPLAY_PICTURE(1) | GPU_DISPLAY_LOW_RES(width < GPU_WIDTH) |
                   GPU_DISPLAY_SPRITES(scene->sprites));
}

// Each sprite drifts at its own speed, and stays wholly on screen.
static void move_sprites(const BenchBus *bus, uint64_t clock, unsigned box, unsigned width,
                         unsigned frame) {
    Random random = {2};
    for (uint32_t sprite = 0; sprite < GPU_SPRITE_COUNT; sprite++) {
        uint32_t x = random_below(&random, ONE) + frame * (1 + sprite % 3);
        uint32_t y = random_below(&random, ONE) + frame * (1 + sprite % 2);
        bus->write(bus->context, clock,
                   GPU_SPRITE_TABLE + sprite * GPU_SPRITE_BYTES + GPU_SPRITE_POSITION,
                   GPU_SPRITE_POSITION_X(x % (width - box)) |
                       GPU_SPRITE_POSITION_Y(y % (width * 3 / 4 - box)));
    }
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
    for (unsigned layer = 0; layer < GPU_LAYER_COUNT; layer++) {
        BenchLayer kind = scene->layers[layer];
        if (kind == LAYER_SCROLLING || kind == LAYER_WARPED || kind == LAYER_CANVAS) {
            write_layer(bus, frame_start, layer, GPU_LAYER_U, frame * (4 - layer) * ONE);
            write_layer(bus, frame_start, layer, GPU_LAYER_V, frame * ONE);
        } else if (kind == LAYER_PERSPECTIVE) {
            roll_plane(bus, frame_start, width, frame);
        }
    }
    if (scene->sprites)
        move_sprites(bus, frame_start, box_size(scene), width, frame);
    if (scene->transformed)
        turn_sprites(bus, frame_start, frame);
    // These writes go on through the frame, so they come last. No scene has both.
    for (unsigned layer = 0; layer < GPU_LAYER_COUNT; layer++) {
        if (scene->layers[layer] == LAYER_MODE7)
            turn_plane(bus, frame_start, layer, width, frame);
        else if (scene->layers[layer] == LAYER_CANVAS)
            paint_canvas(bus, frame_start, width, scene->copper, frame);
    }
}

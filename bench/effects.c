#include "bench/effects.h"

#include <math.h>

#include "sim/random.h"

enum {
    COPPER_WRITES = GPU_COPPER_TURN - 2,
    COPPER_TABLE_BYTES = 4 * (GPU_HEIGHT + COPPER_WRITES),
    TUNNEL = COPPER_LIST + 0x2000,  // in MAP
    TUNNEL_SIZE = 64,               // cells from the centre to the screen's side
    BLIT_SIZE = 32,
};

static const double PI = 3.14159265358979323846;

static void load_map(const BenchBus *bus, uint32_t offset, uint32_t word) {
    bus->load(bus->context, GPU_MAP_MEMORY + offset, word);
}

static void set(const BenchBus *bus, uint32_t address, uint32_t word) {
    bus->write(bus->context, 0, address, word);
}

static uint32_t range(unsigned start, unsigned end) {
    return GPU_RANGE_START(start) | GPU_RANGE_END(end);
}

static uint32_t point(unsigned x, unsigned y) {
    return GPU_POINT_X(x) | GPU_POINT_Y(y);
}

// Perspective and warp.

// The horizon stays off the screen, so every pixel is divided and drawn.
void roll_plane(const BenchBus *bus, uint64_t clock, unsigned width, unsigned frame) {
    double across_u = cos(frame * 0.01), across_v = sin(frame * 0.01),
           roll = 0.1 * cos(frame * 0.03);
    double middle = width / 2.0, height = width * 0.75;
    // u's numerator, v's and the divisor, which has 8 more bits of fraction.
    const double origin[] = {middle * (across_v - across_u), -middle * (across_u + across_v),
                             256 * (0.35 - roll)};
    const double right[] = {across_u, across_v, 256 * roll / middle};
    const double down[] = {0, 0, 256 * 1.5 / height};
    for (uint32_t k = 0; k < 3; k++) {
        bus->write(bus->context, clock, GPU_PERSPECTIVE_U + 4 * k, fixed_point(origin[k]));
        bus->write(bus->context, clock, GPU_PERSPECTIVE_DU_DX + 4 * k, fixed_point(right[k]));
        bus->write(bus->context, clock, GPU_PERSPECTIVE_DU_DY + 4 * k, fixed_point(down[k]));
    }
    bus->write(bus->context, clock, GPU_PERSPECTIVE, GPU_PERSPECTIVE_ENABLE(1));
}

static uint32_t tunnel_cell(unsigned number) {
    unsigned column = number % TUNNEL_SIZE, line = number / TUNNEL_SIZE;
    double x = column + 0.5, y = line + 0.5;
    return GPU_WARP16_U((int)(atan2(y, x) * 128 / PI)) | GPU_WARP16_V((int)(2048 / hypot(x, y)));
}

void load_tunnel(const BenchBus *bus) {
    for (unsigned cell = 0; cell < TUNNEL_SIZE * TUNNEL_SIZE; cell += 2)
        load_map(bus, TUNNEL + 2 * cell, tunnel_cell(cell) | tunnel_cell(cell + 1) << 16);
}

void start_tunnel(const BenchBus *bus, unsigned width) {
    unsigned layer = WARP_TABLE_LAYER;
    uint32_t control = GPU_LAYER_CONTROL_AFFINE(1) | GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE);
    uint32_t step = fixed_point(2.0 * TUNNEL_SIZE / width), both = GPU_FLIP_X | GPU_FLIP_Y;
    start_layer(bus, layer, control | EDGES(GPU_EDGE_MIRROR), TUNNEL_SIZE, TUNNEL_SIZE);
    write_layer(bus, 0, layer, GPU_LAYER_MAP, TUNNEL);
    write_layer(bus, 0, layer, GPU_LAYER_U, fixed_point(-TUNNEL_SIZE));
    write_layer(bus, 0, layer, GPU_LAYER_V, fixed_point(-0.75 * TUNNEL_SIZE));
    write_layer(bus, 0, layer, GPU_LAYER_DU_DX, step);
    write_layer(bus, 0, layer, GPU_LAYER_DV_DY, step);
    set(bus, GPU_WARP, GPU_WARP_ENABLE(1) | GPU_WARP_NEGATE_U(both));
}

// Sprites and the mixer.

void turn_sprites(const BenchBus *bus, uint64_t clock, unsigned frame) {
    for (uint32_t number = 0; number < GPU_MATRIX_COUNT; number++) {
        double angle = number * 0.1 + frame * 0.05;
        int along = (int)(1024 * cos(angle)), across = (int)(1024 * sin(angle));
        uint32_t matrix = GPU_MATRICES + number * GPU_MATRIX_BYTES;
        bus->write(bus->context, clock, matrix + GPU_MATRIX_U,
                   GPU_MATRIX_U_DX(along) | GPU_MATRIX_U_DY(across));
        bus->write(bus->context, clock, matrix + GPU_MATRIX_V,
                   GPU_MATRIX_V_DX(-across) | GPU_MATRIX_V_DY(along));
    }
}

// Window 0 hides layer 0, and window 1 the sprites, except where the two overlap.
void start_mixer(const BenchBus *bus, unsigned width) {
    unsigned eighth = width / 8;
    set(bus, GPU_BLEND, GPU_BLEND_ALPHA | GPU_BLEND_ADD << 2 | GPU_BLEND_SUBTRACT << 6);
    set(bus, GPU_FADE, GPU_COLOUR_ALPHA(32) | GPU_COLOUR_BLUE(255));
    set(bus, GPU_WINDOW_0_X, range(eighth, 4 * eighth));
    set(bus, GPU_WINDOW_0_Y, range(eighth, 5 * eighth));
    set(bus, GPU_WINDOW_1_X, range(3 * eighth, 7 * eighth));
    set(bus, GPU_WINDOW_1_Y, range(3 * eighth, 6 * eighth));
    set(bus, GPU_WINDOW_MASK, GPU_WINDOW_MASK_FIRST(2) | GPU_WINDOW_MASK_SECOND(1));
    set(bus, GPU_COLLIDE, GPU_COLLIDE_LAYERS_MASK);
}

// The copper.

static uint32_t instruction(unsigned opcode, uint32_t operand, uint32_t offset) {
    return GPU_INSTRUCTION_OPCODE(opcode) | GPU_INSTRUCTION_OPERAND(operand) |
           GPU_INSTRUCTION_WORD(offset / 4);
}

void load_copper_list(const BenchBus *bus, unsigned layer, unsigned width) {
    uint32_t shifts = COPPER_LIST + 4 * GPU_COPPER_TURN, shapes = shifts + COPPER_TABLE_BYTES;
    uint32_t colours = shapes + COPPER_TABLE_BYTES;
    Random random = {3};
    for (uint32_t row = 0; row < COPPER_TABLE_BYTES / 4; row++) {
        double wave = sin(row * 8 * PI / width);
        unsigned reach = (unsigned)(width * (0.25 + wave / 8));
        load_map(bus, shifts + 4 * row, fixed_point(16 * wave));
        load_map(bus, shapes + 4 * row, range(width / 2 - reach, width / 2 + reach));
        load_map(bus, colours + 4 * row, random_word(&random));
    }

    uint32_t list[GPU_COPPER_TURN] = {
        instruction(GPU_OPCODE_STREAM, (GPU_LAYERS + layer * GPU_LAYER_BYTES + GPU_LAYER_U) / 4,
                    shifts),
        instruction(GPU_OPCODE_STREAM, GPU_WINDOW_0_X / 4, shapes),
        [COPPER_WRITES] = instruction(GPU_OPCODE_REPEAT, GPU_HEIGHT, COPPER_LIST),
        instruction(GPU_OPCODE_WAIT, GPU_HEIGHT + 1, 0),
    };
    for (uint32_t k = 2; k < COPPER_WRITES; k++)
        list[k] = instruction(GPU_OPCODE_STREAM, GPU_PALETTE / 4 + k, colours + 4 * k);
    for (uint32_t k = 0; k < GPU_COPPER_TURN; k++)
        load_map(bus, COPPER_LIST + 4 * k, list[k]);
}

// The blitter.

void start_canvas(const BenchBus *bus, unsigned layer) {
    start_layer(bus, layer, GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) | EDGES(GPU_EDGE_REPEAT),
                CANVAS_SIZE, CANVAS_SIZE);
    write_layer(bus, 0, layer, GPU_LAYER_TEXELS, CANVAS);
    set(bus, GPU_BLITTER + GPU_BLIT_TARGET,
        (GPU_TILE_MEMORY + CANVAS) | GPU_SURFACE_STRIDE(CANVAS_SIZE));
    set(bus, GPU_BLITTER + GPU_BLIT_SOURCE, GPU_SPRITE_MEMORY | GPU_SURFACE_STRIDE(SPRITE_SIZE));
    set(bus, GPU_BLITTER + GPU_BLIT_WRAP, point(SPRITE_SIZE - 1, IMAGES * SPRITE_SIZE - 1));
    set(bus, GPU_BLITTER + GPU_BLIT_CLIP_LAST, point(CANVAS_SIZE - 1, CANVAS_SIZE - 1));
    set(bus, GPU_BLITTER + GPU_BLIT_DU, ONE / 2);
    set(bus, GPU_BLITTER + GPU_BLIT_DV, ONE / 2);
}

static unsigned blitter_beats(unsigned width, bool copper) {
    unsigned span = width < GPU_WIDTH ? GPU_DRAW_CLOCKS_LOW_RES : GPU_DRAW_CLOCKS,
             spans = width * 3 / 4 + 1;
    return (GPU_FRAME_CLOCKS - spans * span) / GPU_BEAT_CLOCKS -
           (copper ? spans * COPPER_WRITES / 2 : 0);
}

// As many blits as the frame has room for, less one: fills, copies and masked copies at twice the
// size.
void paint_canvas(const BenchBus *bus, uint64_t clock, unsigned width, bool copper,
                  unsigned frame) {
    static const uint32_t modes[] = {GPU_OPERATION_FILL, GPU_OPERATION_COPY,
                                     GPU_OPERATION_COPY | GPU_BLIT_MODE_MASKED_MASK};
    Random random = {frame};
    unsigned count = blitter_beats(width, copper) / (BLIT_SIZE * BLIT_SIZE + 4) - 1;
    for (unsigned k = 0; k < count; k++) {
        unsigned x = random_below(&random, CANVAS_SIZE - BLIT_SIZE + 1);
        unsigned y = random_below(&random, CANVAS_SIZE - BLIT_SIZE + 1);
        bus->write(bus->context, clock, GPU_BLITTER + GPU_BLIT_MODE,
                   modes[k % 3] | GPU_BLIT_MODE_TARGET_BPP(GPU_BPP_8) |
                       GPU_BLIT_MODE_SOURCE_BPP(GPU_BPP_8));
        bus->write(bus->context, clock, GPU_BLITTER + GPU_BLIT_POSITION, point(x, y));
        bus->write(bus->context, clock, GPU_BLITTER + GPU_BLIT_V, k * SPRITE_SIZE * ONE);
        bus->write(bus->context, clock, GPU_BLITTER + GPU_BLIT_START,
                   GPU_BLIT_START_LAST_STEP(BLIT_SIZE - 1) |
                       GPU_BLIT_START_LAST_RUN(BLIT_SIZE - 1));
    }
}

// A raster handler makes 16 queued writes on every row while the main loop does its worst to the
// bus. tests/gpu_raster_test.c checks the pictures; the exit status is 1 if a write was lost.
//
// With a button held, the copper also makes 64 writes on every row and a blit runs throughout; the
// exit status is 2 if that blit has stopped drawing.
//
// Each mode has a frame of flooding, two of reading that back, and one of both at once.
#include <stdbool.h>
#include <stdlib.h>

#include "firmware/sdk/runtime.h"

#define GPU(offset) (*(volatile uint32_t *)(SYS_GPU + (offset)))
#define BLITTER(offset) GPU(GPU_BLITTER + (offset))
#define LAYER(n, offset) GPU(GPU_LAYERS + (n)*GPU_LAYER_BYTES + (offset))

enum {
    DOTS = GPU_TILE_MEMORY + 0x100,  // a word for each of layers 0 to 2
    SCRATCH = GPU_TILE_MEMORY + 0x1000,
    BURST = 64,
    LIST = 0x100,
    COLOURS = 0x400,  // in MAP
    STRIPE = 0x100,
    CANVAS = 0x200,  // in SPRITE
};

// Each write moves or colours something different, to a place that tells the row.
static void write_row(uint32_t row) {
    uint32_t phase = row % 16;
    for (uint32_t n = 0; n < GPU_LAYER_COUNT; n++)
        LAYER(n, GPU_LAYER_U) = -(32 * n + phase) << 16;
    for (uint32_t entry = 1; entry <= 8; entry++)
        GPU(GPU_PALETTE + 4 * entry) = 0x800000 | row << 8 | entry;
    GPU(DOTS) = 32 + phase;
    GPU(GPU_MAP_MEMORY) = (1 + row % 2) << 8;
    GPU(GPU_SPRITE_TABLE + GPU_SPRITE_POSITION) = 160 + phase;
    GPU(GPU_SPRITE_MEMORY) = 64 + phase;
}

void kakel_interrupt(uint32_t cause) {
    (void)cause;
    uint32_t status = GPU(GPU_STATUS);
    uint32_t row = GPU_STATUS_ROW_OF(status);
    uint32_t height = GPU_HEIGHT >> GPU_STATUS_LOW_RES_OF(status);
    write_row(row);
    GPU(GPU_RASTER) = row + 1 < height ? row + 1 : 0;
    GPU(GPU_EVENTS) = GPU_EVENTS_RASTER_MASK;
}

// Layers 0 to 2 and sprite 0 are one pixel wide. Layer 3 is two tiles: the first shows entries 1
// to 8, and the second 21 or 22.
static void set_up_picture(void) {
    for (uint32_t entry = 0; entry < 128; entry++)
        GPU(GPU_PALETTE + 4 * entry) = entry;
    uint32_t control = GPU_LAYER_CONTROL_ENABLE_MASK | GPU_LAYER_CONTROL_BPP(GPU_BPP_8) |
                       GPU_LAYER_CONTROL_EDGE_V(GPU_EDGE_CLAMP);
    for (uint32_t n = 0; n < 3; n++) {
        LAYER(n, GPU_LAYER_CONTROL) = control | GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE);
        LAYER(n, GPU_LAYER_TEXELS) = DOTS - GPU_TILE_MEMORY + 4 * n;
        GPU(DOTS + 4 * n) = 10 + n;
    }
    LAYER(3, GPU_LAYER_CONTROL) = control;
    LAYER(3, GPU_LAYER_SIZE) = GPU_LAYER_SIZE_LAST_U(8);
    GPU(GPU_TILE_MEMORY) = 0x04030201;
    GPU(GPU_TILE_MEMORY + 4) = 0x08070605;
    GPU(GPU_TILE_MEMORY + 64) = 21;
    GPU(GPU_TILE_MEMORY + 128) = 22;

    for (uint32_t n = 0; n < GPU_SPRITE_COUNT; n++)
        GPU(GPU_SPRITE_TABLE + n * GPU_SPRITE_BYTES + GPU_SPRITE_SIZE) = 0;
    GPU(GPU_SPRITE_TABLE + GPU_SPRITE_SIZE) =
        GPU_SPRITE_SIZE_WIDTH(1) | GPU_SPRITE_SIZE_HEIGHT(GPU_HEIGHT);
    GPU(GPU_SPRITE_TABLE + GPU_SPRITE_IMAGE) = 0;
    GPU(GPU_SPRITE_TABLE + GPU_SPRITE_STYLE) = GPU_SPRITE_STYLE_BPP(GPU_BPP_8);
    write_row(GPU_HEIGHT - 1);
}

// Sprite 1 is a stripe of entries 128 to 191, and the copper gives the nth the colour row + n.
static void start_copper(void) {
    for (uint32_t n = 0; n < 64; n++) {
        ((volatile uint8_t *)&GPU(GPU_SPRITE_MEMORY + STRIPE))[n] = 128 + n;
        GPU(GPU_MAP_MEMORY + LIST + 4 * n) = GPU_INSTRUCTION_OPCODE(GPU_OPCODE_STREAM) |
                                             GPU_INSTRUCTION_OPERAND(GPU_PALETTE / 4 + 128 + n) |
                                             GPU_INSTRUCTION_WORD(COLOURS / 4 + n);
    }
    GPU(GPU_MAP_MEMORY + LIST + 4 * 64) =
        GPU_INSTRUCTION_OPCODE(GPU_OPCODE_REPEAT) | GPU_INSTRUCTION_OPERAND_MASK | LIST;
    for (uint32_t n = 0; n < GPU_HEIGHT + 64; n++)
        GPU(GPU_MAP_MEMORY + COLOURS + 4 * n) = n;
    uint32_t sprite = GPU_SPRITE_TABLE + GPU_SPRITE_BYTES;
    GPU(sprite + GPU_SPRITE_POSITION) = 200;
    GPU(sprite + GPU_SPRITE_SIZE) = GPU_SPRITE_SIZE_WIDTH(64) | GPU_SPRITE_SIZE_HEIGHT(GPU_HEIGHT);
    GPU(sprite + GPU_SPRITE_IMAGE) = STRIPE;
    GPU(sprite + GPU_SPRITE_STYLE) = GPU_SPRITE_STYLE_BPP(GPU_BPP_8);
    GPU(GPU_COPPER) = LIST | GPU_COPPER_ENABLE_MASK;
}

// Fills the same 4,096 bits over and over.
static void start_longest_blit(void) {
    BLITTER(GPU_BLIT_TARGET) = GPU_SPRITE_MEMORY + CANVAS;
    BLITTER(GPU_BLIT_CLIP_LAST) = UINT32_MAX;
    BLITTER(GPU_BLIT_COLOUR) = 1;
    BLITTER(GPU_BLIT_START) = UINT32_MAX;
}

static bool is_still_blitting(void) {
    GPU(GPU_SPRITE_MEMORY + CANVAS) = 0;
    for (uint32_t tries = 0; tries < 4096; tries++)
        if (GPU(GPU_SPRITE_MEMORY + CANVAS) == UINT32_MAX)
            return true;
    return false;
}

static bool is_before_frame(uint32_t frame) {
    return *(volatile uint32_t *)(SYS_IO + SYS_TIMER) < frame * GPU_FRAME_CLOCKS;
}

// Stores back to back, as fast as the queue can drain. Each has a byte of its own, so that none
// can make up for the loss of another.
static void write_burst(uint32_t burst, uint8_t value) {
    volatile uint8_t *bytes = (volatile uint8_t *)&GPU(SCRATCH + burst * BURST);
#pragma GCC unroll BURST
    for (uint32_t i = 0; i < BURST; i++)
        bytes[i] = value;
}

static void check_burst(uint32_t burst, uint8_t value) {
#pragma GCC unroll BURST
    for (uint32_t i = 0; i < BURST; i += 4)
        if (GPU(SCRATCH + burst * BURST + i) != value * 0x01010101U)
            exit(1);
}

static void load_the_bus(uint32_t frame) {
    uint32_t bursts = 0;
    do {
        write_burst(bursts, bursts + frame);
        bursts++;
    } while (is_before_frame(frame + 1));
    for (uint32_t i = 0; i < bursts || is_before_frame(frame + 3); i++)
        check_burst(i % bursts, i % bursts + frame);
    for (uint32_t i = 0; is_before_frame(frame + 4); i++) {
        write_burst(i, i + frame + 1);
        check_burst(i, i + frame + 1);
    }
}

int main(void) {
    bool is_crowded = *(volatile uint32_t *)(SYS_IO + SYS_BUTTONS);
    set_up_picture();
    if (is_crowded) {
        start_copper();
        start_longest_blit();
    }
    GPU(GPU_IRQ_ENABLE) = GPU_EVENTS_RASTER_MASK;
    CSR_SET(CSR_MIE, CSR_MIE_GPU_MASK);
    CSR_SET(CSR_MSTATUS, CSR_MSTATUS_MIE_MASK);
    for (uint32_t low_res = 0; low_res < 2; low_res++) {
        GPU(GPU_DISPLAY) =
            GPU_DISPLAY_PICTURE_MASK | GPU_DISPLAY_SPRITES_MASK | GPU_DISPLAY_LOW_RES(low_res);
        load_the_bus(4 * low_res);
    }
    return is_crowded && !is_still_blitting() ? 2 : 0;
}

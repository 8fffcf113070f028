// A test rig for the GPU alone. It runs the RTL and the model in lockstep, so every expectation
// holds for both, and any call fails the test if they differ. There is one rig at a time.
//
// A picture is an array of strings that ends with NULL. Each character is a texel or a palette
// entry: '.' is 0, then 1 to 9, and a to z for 10 to 35.
#ifndef TESTS_SUPPORT_RIG_H
#define TESTS_SUPPORT_RIG_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "defs/kakel_defs.h"
#include "sim/engine.h"
#include "sim/random.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PICTURE(...) ((const char *const[]){__VA_ARGS__, NULL})
#define TEXELS(count) ((uint32_t)(count) << 16)  // in 16.16
// Defines a cmocka test.
#define TEST(name) static void name(__attribute__((unused)) void **state)

// Starts afresh at clock 0, with empty memories, no sprites, and a colour of its own in each
// palette entry.
void rig_open_with(unsigned profile, unsigned dac_bits);
// The same with one of sim/variants.def's GPUs, showing its layers and sprites.
void rig_open_variant(Variant variant);
// The same with the large profile and an 8-8-8 DAC, and GPU_DISPLAY set to PICTURE and `display`.
void rig_open(uint32_t display);
// A cmocka teardown.
int rig_close(void **state);

Engine *rig_engine(void);
void rig_run_until(uint64_t clock);
void rig_reset(void);
// Runs to the cutoff from which writes show on `row`, as a raster handler would.
void rig_await_row(unsigned row);
// Moves on to the next frame and runs through its vertical sync, which the monitor checks.
void rig_run_past_sync(void);

// These start at `clock`, or at once if that is past.
BusAccess rig_access(uint64_t clock, uint32_t address, uint8_t write_mask, uint32_t data);
BusAccess rig_write_at(uint64_t clock, uint32_t address, uint32_t data);
BusAccess rig_read_at(uint64_t clock, uint32_t address);
void rig_write(uint32_t address, uint32_t data);
uint32_t rig_read(uint32_t address);

// These go past the bus and take no time.
void rig_load_word(uint32_t address, uint32_t word);
void rig_load_words(uint32_t address, const uint32_t *words, size_t count);
void rig_load_byte(uint32_t address, uint8_t byte);
void rig_fill(uint32_t address, uint32_t bytes, uint32_t word);
void rig_load_noise(uint32_t address, uint32_t bytes, Random *random);
// A byte a texel, in lines `stride` apart.
void rig_load_art(uint32_t address, unsigned stride, const char *const *picture);

#define LOAD_WORDS(address, ...)                                                                   \
    rig_load_words(address, (const uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / 4)

// Copper instructions. Addresses are in bytes from the start of MAP.
#define INSTRUCTION(opcode, operand, address)                                                      \
    (GPU_INSTRUCTION_OPCODE(opcode) | GPU_INSTRUCTION_OPERAND(operand) |                           \
     GPU_INSTRUCTION_WORD((address) / 4))
#define WAIT(row) INSTRUCTION(GPU_OPCODE_WAIT, row, 0)
#define REPEAT(row, address) INSTRUCTION(GPU_OPCODE_REPEAT, row, address)
#define WRITE(target, address) INSTRUCTION(GPU_OPCODE_WRITE, (target) / 4, address)
#define STREAM(target, address) INSTRUCTION(GPU_OPCODE_STREAM, (target) / 4, address)
#define END_OF_LIST WAIT(4095)

typedef struct {
    uint32_t control;  // ENABLE is added
    unsigned width, height, stride;
    uint32_t map, texels;
    uint32_t u, v, du_dx, dv_dx, du_dy, dv_dy;
} RigLayer;

typedef struct {
    int x, y;
    unsigned width, height, stride;
    uint32_t image, style;
    unsigned image_height;
} RigSprite;

// Steps in texels.
typedef struct {
    double du_dx, du_dy, dv_dx, dv_dy;
} RigMatrix;

typedef struct {
    uint32_t mode, target, source, colour;
    int x, y;
    unsigned steps, runs;
    uint32_t u, v, du, dv;
} RigBlit;

#define BITMAP_8 (GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) | GPU_LAYER_CONTROL_BPP(GPU_BPP_8))
#define SPRITE_8 GPU_SPRITE_STYLE_BPP(GPU_BPP_8)
#define EDGES(u, v) (GPU_LAYER_CONTROL_EDGE_U(u) | GPU_LAYER_CONTROL_EDGE_V(v))
#define ENDLESS EDGES(GPU_EDGE_REPEAT, GPU_EDGE_REPEAT)
#define TRANSFORMED(matrix)                                                                        \
    (GPU_SPRITE_STYLE_KIND(GPU_KIND_TRANSFORMED) | GPU_SPRITE_STYLE_MATRIX(matrix))
#define SOLID(entry) (GPU_SPRITE_STYLE_KIND(GPU_KIND_SOLID) | GPU_SPRITE_STYLE_PALETTE(entry))
#define RANGE(start, end) (GPU_RANGE_START(start) | GPU_RANGE_END(end))
#define POINT(x, y) (GPU_POINT_X(x) | GPU_POINT_Y(y))
#define SURFACE(address, stride) ((address) | GPU_SURFACE_STRIDE(stride))
#define OPERATION(name, bpp)                                                                       \
    (GPU_BLIT_MODE_OPERATION(GPU_OPERATION_##name) | GPU_BLIT_MODE_TARGET_BPP(bpp) |               \
     GPU_BLIT_MODE_SOURCE_BPP(bpp))

void rig_set_layer(unsigned number, RigLayer layer);
void rig_set_sprite(unsigned number, RigSprite sprite);
void rig_set_matrix(unsigned number, RigMatrix matrix);
// Makes a layer show entries `first` to `first + count - 1` along every row, from x = 0.
void rig_set_swatches(unsigned number, unsigned first, unsigned count);
// Makes a layer graph paper: an opaque 16x16 bitmap, each of whose texels tells its place. `layer`
// gives the rest.
void rig_set_paper(unsigned number, RigLayer layer);
// The entry of the paper's texel (u mod 16, v mod 16).
unsigned rig_paper_entry(int u, int v);

// Opens the blitter's clip and wrap wide. Reset leaves them one pixel.
void rig_unclip_blitter(void);
// Writes the other ten registers, START last.
void rig_start_blit(RigBlit blit);
void rig_await_blitter(void);

// Prints the seed.
Random rig_random(uint64_t seed);
// From `low` up to `high`.
double rig_random_real(Random *random, double low, double high);

// The colour that rig_open gives a palette entry.
uint32_t rig_colour(unsigned entry);
// Makes the calls below look at the next frame. They start with the first.
void rig_next_frame(void);
// What the pins show at a VGA pixel. Runs until they have, if they have not yet.
uint32_t rig_pixel(unsigned x, unsigned y);
// The palette entry at a pixel of the mode that rig_open set. Fails if 320x240 did not double it.
unsigned rig_entry(unsigned x, unsigned y);
void rig_expect_entry(unsigned x, unsigned y, unsigned entry);
void rig_expect(unsigned x, unsigned y, const char *const *picture);

#endif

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

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PICTURE(...) ((const char *const[]){__VA_ARGS__, NULL})
#define TEXELS(count) ((uint32_t)(count) << 16)  // in 16.16
// Defines a cmocka test.
#define TEST(name) static void name(__attribute__((unused)) void **state)

// Starts afresh at clock 0, with empty memories, no sprites, and a colour of its own in each
// palette entry.
void rig_open_with(unsigned profile, unsigned dac_bits);
// The same with the large profile and an 8-8-8 DAC, and GPU_DISPLAY set to PICTURE and `display`.
void rig_open(uint32_t display);
// A cmocka teardown.
int rig_close(void **state);

Engine *rig_engine(void);
void rig_run_until(uint64_t clock);
void rig_reset(void);

// These start at `clock`, or at once if that is past.
BusAccess rig_access(uint64_t clock, uint32_t address, uint8_t write_mask, uint32_t data);
BusAccess rig_write_at(uint64_t clock, uint32_t address, uint32_t data);
BusAccess rig_read_at(uint64_t clock, uint32_t address);
void rig_write(uint32_t address, uint32_t data);
uint32_t rig_read(uint32_t address);

// These go past the bus and take no time.
void rig_load_word(uint32_t address, uint32_t word);
void rig_load_byte(uint32_t address, uint8_t byte);
void rig_fill(uint32_t address, uint32_t bytes, uint32_t word);
// A byte a texel, in lines `stride` apart.
void rig_load_art(uint32_t address, unsigned stride, const char *const *picture);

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
} RigSprite;

#define BITMAP_8 (GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) | GPU_LAYER_CONTROL_BPP(GPU_BPP_8))
#define SPRITE_8 GPU_SPRITE_STYLE_BPP(GPU_BPP_8)
#define EDGES(u, v) (GPU_LAYER_CONTROL_EDGE_U(u) | GPU_LAYER_CONTROL_EDGE_V(v))

void rig_set_layer(unsigned number, RigLayer layer);
void rig_set_sprite(unsigned number, RigSprite sprite);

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

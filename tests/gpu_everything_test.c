// Every feature at once for a whole frame, with the bus writing flat out. Lockstep checks the
// picture; these tests check that the copper, the sprites, the blitter and the bus each got all
// that the manual promises them.
#include <math.h>

#include "tests/support/rig.h"

enum { LIST = 0x8000, COLOURS = 0x9000 };           // in MAP, after the layers' cells
enum { BUS_BYTES = 0x8000, BLIT_BYTES = 0x24000 };  // in TILE, after the layers' texels
enum { BLIT_WIDTH = 200, STRIP = 64, STRIP_ENTRY = 1 };

static const struct {
    unsigned sprites;  // of 16 pixels: all that the budget allows
    unsigned beats;    // in a frame, less the copper's 32 a turn
} MODES[] = {{149, 49346 - 32 * 481}, {210, 103960 - 32 * 241}};

static uint32_t colours[GPU_HEIGHT + 1 + STRIP];
static uint32_t blit_source[4096];

static void load_memories(Random *random) {
    rig_load_noise(GPU_MAP_MEMORY, LIST, random);
    rig_load_noise(GPU_TILE_MEMORY, BUS_BYTES, random);
    rig_load_noise(GPU_PALETTE, 4 * GPU_COLOUR_COUNT, random);
    for (unsigned n = 0; n < COUNT_OF(blit_source); n++)
        blit_source[n] = random_word(random);
    rig_load_words(GPU_SPRITE_MEMORY, blit_source, COUNT_OF(blit_source));
    for (unsigned n = 0; n < COUNT_OF(colours); n++)
        colours[n] = random_word(random) | GPU_COLOUR_ALPHA_MASK;
    rig_load_words(GPU_MAP_MEMORY + COLOURS, colours, COUNT_OF(colours));
    for (unsigned n = 0; n < STRIP; n++)
        rig_load_word(GPU_MAP_MEMORY + LIST + 4 * n,
                      STREAM(GPU_PALETTE + 4 * (STRIP_ENTRY + n), COLOURS + 4 * n));
    rig_load_word(GPU_MAP_MEMORY + LIST + 4 * STRIP, REPEAT(4095, LIST));
}

// Layer 0 is a floor, layer 1 a strip of the copper's colours, and layer 3 is warped by layer 2.
static void set_layers(void) {
    uint32_t tiles = GPU_LAYER_CONTROL_AFFINE_MASK | EDGES(GPU_EDGE_MIRROR, GPU_EDGE_REPEAT) |
                     GPU_LAYER_CONTROL_BPP(GPU_BPP_2) | GPU_LAYER_CONTROL_CELLS(GPU_CELLS_16);
    rig_set_layer(0, (RigLayer){tiles | GPU_LAYER_CONTROL_DEPTH(2), 512, 512, .stride = 64});
    rig_write(GPU_PERSPECTIVE, GPU_PERSPECTIVE_ENABLE_MASK);
    rig_write(GPU_PERSPECTIVE_U, TEXELS(-8000));
    rig_write(GPU_PERSPECTIVE_DU_DX, TEXELS(25));
    rig_write(GPU_PERSPECTIVE_V, TEXELS(9000));
    rig_write(GPU_PERSPECTIVE_W, -0x08000000);
    rig_write(GPU_PERSPECTIVE_DW_DX, 0x00040000);
    rig_write(GPU_PERSPECTIVE_DW_DY, 0x00300000);
    rig_set_swatches(1, STRIP_ENTRY, STRIP);
    rig_set_layer(2, (RigLayer){tiles, 512, 512, 64, 0x2000, .du_dx = 0x8000, .dv_dy = 0x8000});
    rig_set_layer(3, (RigLayer){tiles | GPU_LAYER_CONTROL_DEPTH(5), 512, 512, 64, 0x4000, 0x4000,
                                .du_dx = 0x5000, 0x2000, -0x2000, 0x5000});
    rig_write(GPU_WARP, GPU_WARP_ENABLE_MASK | GPU_WARP_NEGATE_U(GPU_FLIP_X));
}

// Window 0 leaves the strip alone in front. The fade halves everything.
static void set_mixer(void) {
    rig_write(GPU_BLEND, 0x79e5);
    rig_write(GPU_FADE, GPU_COLOUR_ALPHA(128));
    rig_write(GPU_WINDOW_0_X, RANGE(0, STRIP));
    rig_write(GPU_WINDOW_0_Y, RANGE(0, 480));
    rig_write(GPU_WINDOW_1_X, RANGE(30, 200));
    rig_write(GPU_WINDOW_1_Y, RANGE(100, 200));
    rig_write(GPU_WINDOW_MASK, GPU_WINDOW_MASK_FIRST(0x03) | GPU_WINDOW_MASK_SECOND(0x11) |
                                   GPU_WINDOW_MASK_BOTH(0x1b));
    rig_write(GPU_COLLIDE, 0xf);
}

// Each is on every row. Only the last has class 2, and it is over the strip.
static void set_sprites(unsigned count, int width, Random *random) {
    for (unsigned n = 0; n < GPU_MATRIX_COUNT; n++)
        rig_set_matrix(n, (RigMatrix){cos(n) / 4, sin(n) / 64, -sin(n) / 4, cos(n) / 64});
    for (unsigned n = 0; n < count; n++) {
        bool is_last = n == count - 1;
        uint32_t style = TRANSFORMED(n) | GPU_SPRITE_STYLE_CLASS(1 + is_last) |
                         GPU_SPRITE_STYLE_DEPTH(n) | GPU_SPRITE_STYLE_PALETTE(2 * n);
        rig_set_sprite(n, (RigSprite){is_last ? 20 : random_between(random, -8, width), 0, 16, 480,
                                      12, 32 * n, style, 12});
    }
}

static uint8_t bus_byte(unsigned n) {
    return 1 + n % 251;
}

// Each write has a byte of its own, so that none can make up for the loss of another.
static unsigned flood_until(uint64_t clock) {
    unsigned count = 0;
    for (; engine_clock(rig_engine()) < clock; count++)
        rig_access(0, GPU_TILE_MEMORY + BUS_BYTES + count / 4 * 4, 1 << count % 4,
                   bus_byte(count) * 0x01010101U);
    return count;
}

static uint8_t blit_byte(unsigned n) {
    unsigned texel = n / BLIT_WIDTH % 64 * 256 + n % BLIT_WIDTH;
    return blit_source[texel / 4] >> texel % 4 * 8;
}

static void expect_bytes(uint32_t offset, unsigned count, uint8_t (*byte)(unsigned)) {
    for (unsigned first = 0; first < count; first += 4) {
        uint32_t word = 0;
        for (unsigned n = first; n < first + 4 && n < count; n++)
            word |= (uint32_t)byte(n) << n % 4 * 8;
        assert_int_equal(rig_read(GPU_TILE_MEMORY + offset + first), word);
    }
}

static void expect_coppers_colours(bool low_res) {
    for (unsigned y = 0; y < GPU_HEIGHT; y++) {
        for (unsigned x = 0; x < STRIP; x++) {
            uint32_t shown = rig_pixel(x << low_res, y);
            uint32_t colour = colours[(y >> low_res) + x];
            for (unsigned shift = 0; shift < 24; shift += 8)
                assert_true(fabs((shown >> shift & 255) - (colour >> shift & 255) * 127 / 255.0) <=
                            1);
        }
    }
}

static void run_everything(bool low_res) {
    enum { START = 20000 };
    Random random = rig_random(1 + low_res);
    rig_open(GPU_DISPLAY_SPRITES_MASK | GPU_DISPLAY_LOW_RES(low_res));
    load_memories(&random);
    set_layers();
    set_mixer();
    set_sprites(MODES[low_res].sprites, GPU_WIDTH >> low_res, &random);
    rig_write(GPU_COPPER, LIST | GPU_COPPER_ENABLE_MASK);
    rig_write(GPU_IRQ_ENABLE, GPU_EVENTS_BLIT_DONE_MASK);
    rig_unclip_blitter();
    rig_write(GPU_BLITTER + GPU_BLIT_WRAP, POINT(255, 63));

    // START is the tenth write, so the first step is 12 beats on. The blit outlasts the frame.
    unsigned beats = MODES[low_res].beats;
    unsigned runs = beats / BLIT_WIDTH + 1;
    rig_run_until(START);
    rig_start_blit((RigBlit){
        OPERATION(COPY, GPU_BPP_8), SURFACE(GPU_TILE_MEMORY + BLIT_BYTES, BLIT_WIDTH),
        SURFACE(GPU_SPRITE_MEMORY, 256), .steps = BLIT_WIDTH, runs, .du = TEXELS(1), TEXELS(1)});
    unsigned writes = flood_until(START + GPU_FRAME_CLOCKS);
    rig_await_blitter();
    print_message("a frame: %u bus writes, %u blitter steps, %u sprites a row\n", writes, beats,
                  MODES[low_res].sprites);

    // The bus can miss two beats a row, since those after a cutoff outnumber the queue.
    assert_in_range(writes, beats - 2 * (1 + (GPU_HEIGHT >> low_res)), beats + GPU_QUEUE_LENGTH);
    assert_int_equal(engine_irq(rig_engine()).since,
                     START + GPU_FRAME_CLOCKS + 4 * (11 + runs * BLIT_WIDTH - beats) + 1);
    assert_false(GPU_EVENTS_SPRITE_OVERFLOW_OF(rig_read(GPU_EVENTS)));
    assert_int_equal(rig_read(GPU_LAYER_HITS), 3 | 3 << 6 | 3 << 18);  // not the warp table
    expect_coppers_colours(low_res);
    expect_bytes(BUS_BYTES, writes, bus_byte);
    expect_bytes(BLIT_BYTES, runs * BLIT_WIDTH, blit_byte);
}

TEST(every_party_gets_its_share_at_640x480) {
    run_everything(false);
}

TEST(every_party_gets_its_share_at_320x240) {
    run_everything(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_party_gets_its_share_at_640x480),
        cmocka_unit_test(every_party_gets_its_share_at_320x240),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

// The RTL's pins, clock by clock, against VGA's 640x480 timing. The simulator's monitor plays no
// part in the measuring.
#include "tests/support/rig.h"

enum { PIXEL = 2, LINE = 800 * PIXEL };  // in clocks

typedef struct {
    uint64_t rose, fell;  // 0 until it has
    unsigned falls;
} Wire;

typedef struct {
    Wire hsync, vsync, lit;
    unsigned lit_lines;  // since vertical sync
} Probe;

static void expect_since(uint64_t clock, uint64_t edge, uint64_t clocks) {
    if (edge != 0)
        assert_int_equal(clock - edge, clocks);
}

static void see_hsync(Probe *probe, uint64_t clock, bool high) {
    expect_since(clock, probe->hsync.fell, (high ? 96 : 800) * PIXEL);
    if (!high && probe->lit.fell > probe->hsync.rose)
        expect_since(clock, probe->lit.fell, 16 * PIXEL);
}

// Lines count from their first pixel, so the last one still has 160 pixels to go when it darkens.
static void see_vsync(Probe *probe, uint64_t clock, bool high) {
    expect_since(clock, probe->vsync.fell, (high ? 2 : 525) * LINE);
    if (!high && probe->vsync.falls > 0) {
        expect_since(clock, probe->lit.fell, 160 * PIXEL + 10 * LINE);
        assert_int_equal(probe->lit_lines, 480);
        probe->lit_lines = 0;
    }
}

static void see_lit(Probe *probe, uint64_t clock, bool high) {
    if (high) {
        expect_since(clock, probe->hsync.rose, 48 * PIXEL);
        expect_since(clock, probe->vsync.rose, (33 + probe->lit_lines++) * LINE);
    } else {
        expect_since(clock, probe->lit.rose, 640 * PIXEL);
    }
}

static void note_edge(Wire *wire, uint64_t clock, bool high) {
    *(high ? &wire->rose : &wire->fell) = clock;
    wire->falls += !high;
}

// The picture is all white, so the colour pins show where it is.
static void measure(uint32_t display) {
    rig_open(display);
    rig_write(GPU_PALETTE, 0xffffff);
    Probe probe = {0};
    uint32_t last = engine_pins(rig_engine());
    for (uint64_t clock = engine_clock(rig_engine()); clock < (525 + 50) * LINE; clock++) {
        rig_run_until(clock + 1);
        uint32_t pins = engine_pins(rig_engine());
        assert_int_equal(pins & PIN_COLOUR, pins & PIN_VISIBLE ? 0xffffff : 0);
        if ((pins ^ last) & PIN_HSYNC_N) {
            see_hsync(&probe, clock, pins & PIN_HSYNC_N);
            note_edge(&probe.hsync, clock, pins & PIN_HSYNC_N);
        }
        if ((pins ^ last) & PIN_VSYNC_N) {
            see_vsync(&probe, clock, pins & PIN_VSYNC_N);
            note_edge(&probe.vsync, clock, pins & PIN_VSYNC_N);
        }
        if ((pins ^ last) & PIN_VISIBLE) {
            see_lit(&probe, clock, pins & PIN_VISIBLE);
            note_edge(&probe.lit, clock, pins & PIN_VISIBLE);
        }
        last = pins;
    }
    assert_int_equal(probe.hsync.falls, 575);
    assert_int_equal(probe.vsync.falls, 2);
    assert_int_equal(probe.lit.falls, 485);
    assert_int_equal(probe.lit.rose, 574 * LINE + 64);  // where the manual puts the first pixel
}

TEST(sync_is_vga_timing_at_640x480) {
    measure(0);
}

TEST(sync_is_vga_timing_at_320x240) {
    measure(GPU_DISPLAY_LOW_RES_MASK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sync_is_vga_timing_at_640x480),
        cmocka_unit_test(sync_is_vga_timing_at_320x240),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

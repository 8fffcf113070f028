// The VGA monitor, against signals made here from the standard's table.
#include <stdlib.h>
#include <string.h>

#include "sim/monitor.h"
#include "sim/random.h"
#include "tests/support/rig.h"

enum { LINE = 1600, FRAME = 525 * LINE };

// In pixels and lines: where the sync pulse starts and ends, and the total.
typedef struct {
    unsigned start, end, total;
} Timing;

static const Timing ACROSS = {656, 752, 800};
static const Timing DOWN = {490, 492, 525};

static uint32_t signal_pins[3 * FRAME];
static Screen screen;
static Monitor monitor;

static uint32_t colour_at(unsigned x, unsigned y) {
    return 0x800000 | y << 10 | x;
}

// Clock 0 is the first pixel of a frame.
static void make_signal(Timing across, Timing down) {
    for (unsigned clock = 0; clock < COUNT_OF(signal_pins); clock++) {
        unsigned x = clock / 2 % across.total;
        unsigned y = clock / 2 / across.total % down.total;
        signal_pins[clock] = (x < 640 && y < 480 ? PIN_VISIBLE | colour_at(x, y) : 0) |
                             (x >= across.start && x < across.end ? 0 : PIN_HSYNC_N) |
                             (y >= down.start && y < down.end ? 0 : PIN_VSYNC_N);
    }
}

// Switches on at clock `from`, and hands the signal over in pieces of any length.
static bool watch(size_t from) {
    Random random = {from};
    memset(&screen, 0, sizeof screen);
    monitor_start(&monitor, &screen);
    while (from < COUNT_OF(signal_pins)) {
        size_t count = 1 + random_below(&random, random_below(&random, 2) ? 4 : 5000);
        if (count > COUNT_OF(signal_pins) - from)
            count = COUNT_OF(signal_pins) - from;
        if (!monitor_watch(&monitor, signal_pins + from, count))
            return false;
        from += count;
    }
    return true;
}

static void expect_fault(const char *words) {
    assert_false(watch(0));
    if (!strstr(monitor.fault, words))
        fail_msg("the fault is '%s', not '%s'", monitor.fault, words);
}

static void expect_bad_timing(Timing across, Timing down, const char *words) {
    make_signal(across, down);
    expect_fault(words);
}

// Flips pins for one clock of a good signal.
static void expect_glitch(unsigned clock, uint32_t pins, const char *words) {
    signal_pins[clock] ^= pins;
    expect_fault(words);
    signal_pins[clock] ^= pins;
}

TEST(finds_the_picture_wherever_the_signal_starts) {
    make_signal(ACROSS, DOWN);
    static const size_t STARTS[] = {0, 1, 1312, 1400, 123457, 490 * LINE, 491 * LINE, FRAME - 1};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        assert_true(watch(STARTS[i]));
        for (unsigned y = 0; y < 480; y++) {
            assert_int_equal(screen.line_clocks[y], 2 * FRAME + y * LINE - STARTS[i]);
            for (unsigned x = 0; x < 640; x++)
                assert_int_equal(screen.picture.pixels[y][x], colour_at(x, y));
        }
    }
}

TEST(a_picture_off_its_sync_is_refused_though_vga_visible_follows_it) {
    expect_bad_timing((Timing){657, 753, 800}, DOWN, "colour during blanking");
    expect_bad_timing((Timing){655, 751, 800}, DOWN, "colour during blanking");
    expect_bad_timing(ACROSS, (Timing){491, 493, 525}, "colour during blanking");
    expect_bad_timing(ACROSS, (Timing){489, 491, 525}, "front porch of the first vsync");
}

TEST(hsync_must_have_the_right_width_and_period) {
    expect_bad_timing((Timing){656, 751, 800}, DOWN, "hsync pulse is too short: 190 clocks");
    expect_bad_timing((Timing){656, 753, 800}, DOWN, "hsync pulse is too long");
    make_signal(ACROSS, DOWN);
    expect_glitch(FRAME + 1311, PIN_HSYNC_N, "hsync is early: 1599 clocks");
    expect_glitch(FRAME + 1312, PIN_HSYNC_N, "hsync is late or lost");
}

TEST(vsync_must_have_the_right_width_period_and_phase) {
    expect_bad_timing(ACROSS, (Timing){490, 491, 525}, "vsync pulse is too short: 1600 clocks");
    expect_bad_timing(ACROSS, (Timing){490, 493, 525}, "vsync pulse is too long");
    make_signal(ACROSS, DOWN);
    expect_glitch(490 * LINE, PIN_VSYNC_N, "vsync falls 1 clocks into a line");
    expect_glitch(FRAME + 489 * LINE, PIN_VSYNC_N, "vsync is early: 838400 clocks");
    expect_glitch(FRAME + 490 * LINE, PIN_VSYNC_N, "vsync is late or lost");
}

TEST(a_line_or_frame_of_another_length_is_refused) {
    static const Timing ACROSSES[] = {{656, 752, 799}, {656, 752, 801}};
    static const Timing DOWNS[] = {{490, 492, 524}, {490, 492, 526}};
    for (int i = 0; i < 2; i++) {
        make_signal(ACROSSES[i], DOWN);
        assert_false(watch(0));
        make_signal(ACROSS, DOWNS[i]);
        assert_false(watch(0));
    }
}

TEST(a_sync_pin_that_never_pulses_is_refused) {
    expect_bad_timing((Timing){0, 0, 800}, DOWN, "no hsync pulse");
    expect_bad_timing((Timing){0, 800, 800}, DOWN, "no hsync pulse");
    expect_bad_timing(ACROSS, (Timing){0, 0, 525}, "no vsync pulse");
    expect_bad_timing(ACROSS, (Timing){0, 525, 525}, "no vsync pulse");
}

TEST(one_bit_of_colour_for_one_clock_of_blanking_is_refused) {
    make_signal(ACROSS, DOWN);
    static const unsigned CLOCKS[] = {1280,       1311,           1312,     1599,
                                      480 * LINE, 491 * LINE + 7, FRAME - 1};
    for (size_t i = 0; i < COUNT_OF(CLOCKS); i++) {
        expect_glitch(CLOCKS[i], 1,
                      "colour during blanking");  // before sync is found, or just after
        expect_glitch(FRAME + CLOCKS[i], 0x800000, "colour during blanking: #800000");
        assert_int_equal(monitor.clock, FRAME + CLOCKS[i]);
    }
}

TEST(a_pixel_must_hold_for_both_clocks) {
    make_signal(ACROSS, DOWN);
    expect_glitch(FRAME + 7 * LINE + 2 * 639 + 1, 0x400000,
                  "pixel (639, 7) does not hold for two clocks: #801e7f, then #c01e7f");
    expect_glitch(FRAME, 1, "pixel (0, 0) does not hold");
}

TEST(vga_visible_must_match_the_picture) {
    make_signal(ACROSS, DOWN);
    expect_glitch(FRAME + 1279, PIN_VISIBLE, "vga_visible is low inside the picture");
    expect_glitch(FRAME + 1280, PIN_VISIBLE, "vga_visible is high outside the picture");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_picture_wherever_the_signal_starts),
        cmocka_unit_test(a_picture_off_its_sync_is_refused_though_vga_visible_follows_it),
        cmocka_unit_test(hsync_must_have_the_right_width_and_period),
        cmocka_unit_test(vsync_must_have_the_right_width_period_and_phase),
        cmocka_unit_test(a_line_or_frame_of_another_length_is_refused),
        cmocka_unit_test(a_sync_pin_that_never_pulses_is_refused),
        cmocka_unit_test(one_bit_of_colour_for_one_clock_of_blanking_is_refused),
        cmocka_unit_test(a_pixel_must_hold_for_both_clocks),
        cmocka_unit_test(vga_visible_must_match_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Usage: board_monitor DAC PICTURE.png
// Shows what tests/board_video_bench.v prints to the simulator's monitor, and saves the last frame.
// A DAC of 888 means DVI, whose symbols are held to the DVI 1.0 specification's encoder.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/monitor.h"
#include "sim/pins.h"

enum { LANES = 3, SYMBOL_BITS = 10, LINE_CLOCKS = 1600, LINES_FROM_VSYNC = 35 };

static Monitor monitor;

static void fail(const char *fault) {
    fprintf(stderr, "clock %llu: %s\n", (unsigned long long)monitor.clock, fault);
    exit(1);
}

static void watch(uint32_t pins) {
    if (!monitor_watch(&monitor, &pins, 1))
        fail(monitor.fault);
}

// VGA has no pin for blanking, so that is counted from the fall of vertical sync.
static void watch_vga(uint32_t pins) {
    static unsigned clocks;
    clocks = monitor.last_pins & ~pins & PIN_VSYNC_N ? 0 : clocks + 1;
    bool visible = monitor.has_vsync && clocks / LINE_CLOCKS - LINES_FROM_VSYNC < GPU_HEIGHT &&
                   clocks % LINE_CLOCKS < 2 * GPU_WIDTH;
    watch(pins | (visible ? PIN_VISIBLE : 0));
}

// The two control bits that a symbol stands for, or -1 if it is a colour.
static int control_of(unsigned symbol) {
    static const unsigned CONTROLS[] = {0x354, 0x0ab, 0x154, 0x2ab};
    for (int control = 0; control < 4; control++)
        if (symbol == CONTROLS[control])
            return control;
    return -1;
}

// `disparity` is the ones less the zeros that the lane has sent since blanking.
static unsigned colour_of(unsigned symbol, int *disparity) {
    bool inverted = symbol & 0x200;
    bool xored = symbol & 0x100;
    unsigned word = (inverted ? ~symbol : symbol) & 0xff;
    unsigned colour = (word ^ word << 1 ^ (xored ? 0 : 0xfe)) & 0xff;

    int ones = __builtin_popcount(colour);
    if (xored == (ones > 4 || (ones == 4 && !(colour & 1))))
        fail("a symbol has more transitions than it needs");
    int excess = 2 * __builtin_popcount(word) - 8;
    if (inverted != (*disparity * excess == 0 ? !xored : *disparity * excess > 0))
        fail("a symbol does not balance its lane");
    *disparity += 2 * __builtin_popcount(symbol) - SYMBOL_BITS;
    return colour;
}

static void watch_dvi(uint32_t symbols) {
    static int disparities[LANES];
    int syncs = control_of(symbols & 0x3ff);
    uint32_t pins = syncs < 0 ? PIN_VISIBLE | PIN_HSYNC_N | PIN_VSYNC_N : syncs * PIN_HSYNC_N;
    for (int lane = 0; lane < LANES; lane++) {
        unsigned symbol = symbols >> (SYMBOL_BITS * lane) & 0x3ff;
        if (lane > 0 && control_of(symbol) != (syncs < 0 ? -1 : 0))
            fail("the lanes differ on blanking");
        if (syncs < 0)
            pins |= colour_of(symbol, &disparities[lane]) << (8 * lane);
        else
            disparities[lane] = 0;
    }
    watch(pins);
    watch(pins);
}

int main(int argc, char **argv) {
    static Screen screen;
    if (argc != 3)
        fail("usage: board_monitor DAC PICTURE.png");
    unsigned dac_bits = strtoul(argv[1], NULL, 16);
    monitor_start(&monitor, &screen);

    char line[200];
    while (fgets(line, sizeof line, stdin) && !strstr(line, "$finish")) {
        char *end;
        uint32_t word = strtoul(line, &end, 16);
        if (*end != '\n')
            fail(line);
        (dac_bits == 0x888 ? watch_dvi : watch_vga)(word);
    }
    return picture_save(&screen.picture, dac_bits, argv[2]) ? 0 : 1;
}

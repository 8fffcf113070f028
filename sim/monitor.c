#include "sim/monitor.h"

#include <stdarg.h>
#include <stdio.h>

#include "sim/pins.h"

// The standard's figures, on purpose not the GPU's: clocks across, and lines down.
enum {
    PICTURE_CLOCKS = 2 * 640,
    HSYNC_START = PICTURE_CLOCKS + 2 * 16,
    HSYNC_END = HSYNC_START + 2 * 96,
    LINE_CLOCKS = HSYNC_END + 2 * 48,
    PICTURE_LINES = 480,
    VSYNC_START = PICTURE_LINES + 10,
    VSYNC_END = VSYNC_START + 2,
    FRAME_LINES = VSYNC_END + 33,
};

void monitor_start(Monitor *monitor, Screen *screen) {
    *monitor = (Monitor){.screen = screen};
}

__attribute__((format(printf, 2, 3))) static bool fail(Monitor *monitor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(monitor->fault, sizeof monitor->fault, format, arguments);
    va_end(arguments);
    return false;
}

// Whether the beam is where colour is allowed. Until vsync is found, any line may be visible.
static bool in_picture(const Monitor *monitor) {
    return monitor->x < PICTURE_CLOCKS && monitor->y < PICTURE_LINES;
}

// What the pins other than colour must be, where the beam is.
static uint32_t expected_pins(const Monitor *monitor) {
    return (monitor->x >= HSYNC_START && monitor->x < HSYNC_END ? 0 : PIN_HSYNC_N) |
           (monitor->y >= VSYNC_START && monitor->y < VSYNC_END ? 0 : PIN_VSYNC_N) |
           (in_picture(monitor) ? PIN_VISIBLE : 0);
}

static void move_beam(Monitor *monitor, unsigned clocks, uint32_t last_pins) {
    monitor->clock += clocks;
    monitor->last_pins = last_pins;
    monitor->x += clocks;
    if (monitor->x == LINE_CLOCKS) {
        monitor->x = 0;
        if (monitor->has_vsync)
            monitor->y = (monitor->y + 1) % FRAME_LINES;
    }
}

// A sync pin is wrong, `since` clocks after its pulse last began or was due to.
static bool fail_sync(Monitor *monitor, const char *pin, bool high, unsigned since, unsigned pulse,
                      unsigned period) {
    if (high && since == 0)
        return fail(monitor, "%s is late or lost: no pulse %u clocks after the last", pin, period);
    if (high)
        return fail(monitor, "%s pulse is too short: %u clocks, not %u", pin, since, pulse);
    if (since == pulse)
        return fail(monitor, "%s pulse is too long: more than %u clocks", pin, pulse);
    return fail(monitor, "%s is early: %u clocks after the last, not %u", pin, since, period);
}

// The clocks before a sync pulse were its front porch, though that was not known at the time.
static bool check_front_porch(Monitor *monitor, const char *pin, unsigned clocks) {
    if (monitor->black_since && monitor->black_since + clocks > monitor->clock)
        return fail(monitor, "colour during blanking, in the front porch of the first %s", pin);
    return true;
}

static bool find_sync(Monitor *monitor, uint32_t pins) {
    uint32_t fallen = monitor->last_pins & ~pins;
    if (!monitor->has_hsync) {
        if (fallen & PIN_HSYNC_N) {
            monitor->has_hsync = true;
            monitor->x = HSYNC_START;
            return check_front_porch(monitor, "hsync", HSYNC_START - PICTURE_CLOCKS);
        }
        if (monitor->clock == LINE_CLOCKS)
            return fail(monitor, "no hsync pulse in a whole line");
    } else if (fallen & PIN_VSYNC_N) {
        if (monitor->x != 0)
            return fail(monitor, "vsync falls %u clocks into a line, not at its first pixel",
                        monitor->x);
        monitor->has_vsync = true;
        monitor->y = VSYNC_START;
        return check_front_porch(monitor, "vsync", (VSYNC_START - PICTURE_LINES) * LINE_CLOCKS);
    } else if (monitor->clock > (uint64_t)(FRAME_LINES + 1) * LINE_CLOCKS) {
        return fail(monitor, "no vsync pulse in a whole frame");
    }
    return true;
}

static bool check_clock(Monitor *monitor, uint32_t pins) {
    unsigned x = monitor->x;
    unsigned y = monitor->y;
    uint32_t wrong = pins ^ expected_pins(monitor);
    if (wrong & PIN_HSYNC_N)
        return fail_sync(monitor, "hsync", pins & PIN_HSYNC_N,
                         (x + LINE_CLOCKS - HSYNC_START) % LINE_CLOCKS, HSYNC_END - HSYNC_START,
                         LINE_CLOCKS);
    if (monitor->has_vsync && wrong & PIN_VSYNC_N)
        return fail_sync(monitor, "vsync", pins & PIN_VSYNC_N,
                         (y + FRAME_LINES - VSYNC_START) % FRAME_LINES * LINE_CLOCKS + x,
                         (VSYNC_END - VSYNC_START) * LINE_CLOCKS, FRAME_LINES * LINE_CLOCKS);
    if (!in_picture(monitor) && pins & PIN_COLOUR)
        return fail(monitor, "colour during blanking: #%06x, %u clocks into a line",
                    pins & PIN_COLOUR, x);
    if (!monitor->has_vsync)
        return true;
    if (wrong & PIN_VISIBLE)
        return fail(monitor, "vga_visible is %s the picture, %u clocks into line %u",
                    pins & PIN_VISIBLE ? "high outside" : "low inside", x, y);
    if (x % 2 && (pins ^ monitor->last_pins) & PIN_COLOUR)
        return fail(monitor, "pixel (%u, %u) does not hold for two clocks: #%06x, then #%06x",
                    x / 2, y, monitor->last_pins & PIN_COLOUR, pins & PIN_COLOUR);
    return true;
}

// Every rule, for one clock.
static bool watch_clock(Monitor *monitor, uint32_t pins) {
    if (!monitor->has_vsync && !find_sync(monitor, pins))
        return false;
    if (monitor->has_hsync && !check_clock(monitor, pins))
        return false;
    if (pins & PIN_COLOUR)
        monitor->black_since = monitor->clock + 1;
    if (monitor->has_vsync && in_picture(monitor)) {
        monitor->screen->picture.pixels[monitor->y][monitor->x / 2] = pins & PIN_COLOUR;
        if (monitor->x == 0)
            monitor->screen->line_clocks[monitor->y] = monitor->clock;
    }
    move_beam(monitor, 1, pins);
    return true;
}

// The clocks from the beam to the next change of a sync pin or of blanking.
static unsigned steady_clocks(const Monitor *monitor) {
    static const unsigned ENDS[] = {PICTURE_CLOCKS, HSYNC_START, HSYNC_END, LINE_CLOCKS};
    const unsigned *end = ENDS;
    while (*end <= monitor->x)
        end++;
    return *end - monitor->x;
}

// Takes whole pixels in loops that vectorise. False, with the beam unmoved, if any is amiss.
static bool watch_pixels(Monitor *monitor, const uint32_t *restrict pins, size_t count) {
    uint32_t expected = expected_pins(monitor);
    uint32_t checked = PIN_HSYNC_N | PIN_VSYNC_N | PIN_VISIBLE;
    uint32_t wrong = 0;
    if (in_picture(monitor)) {
        uint32_t *restrict pixels = &monitor->screen->picture.pixels[monitor->y][monitor->x / 2];
        for (size_t i = 0; i < count; i++) {
            pixels[i] = pins[2 * i] & PIN_COLOUR;
            wrong |= ((pins[2 * i] ^ expected) & checked) | (pins[2 * i] ^ pins[2 * i + 1]);
        }
        if (monitor->x == 0)
            monitor->screen->line_clocks[monitor->y] = monitor->clock;
    } else {
        for (size_t i = 0; i < 2 * count; i++)
            wrong |= pins[i] ^ expected;
    }
    if (wrong & (checked | PIN_COLOUR))
        return false;
    move_beam(monitor, 2 * count, pins[2 * count - 1]);
    return true;
}

bool monitor_watch(Monitor *monitor, const uint32_t *pins, size_t count) {
    for (const uint32_t *end = pins + count; pins < end && !monitor->fault[0];) {
        size_t steady = steady_clocks(monitor);
        size_t pixels = (steady < (size_t)(end - pins) ? steady : (size_t)(end - pins)) / 2;
        if (monitor->has_vsync && monitor->x % 2 == 0 && pixels > 0 &&
            watch_pixels(monitor, pins, pixels))
            pins += 2 * pixels;
        else
            watch_clock(monitor, *pins++);
    }
    return !monitor->fault[0];
}

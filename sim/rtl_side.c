// The RTL's side of an engine. The harness runs until a pin other than video changes; this file
// turns such changes into events, drives the inputs, and passes the video to the monitor.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "model/system.h"
#include "sim/cli.h"
#include "sim/harness.h"
#include "sim/random.h"
#include "sim/side.h"
#include "sim/uart.h"
#include "sim/wave.h"

#define WATCHED (~PIN_VIDEO)

typedef struct {
    Side side;
    const HarnessDesign *design;
    Harness *harness;
    Wave *wave;  // NULL for none
    bool has_cpu;
    HarnessInputs inputs;
    Random noise;

    uint64_t clock;
    uint32_t steady;  // the watched pins when nothing new has happened
    UartFrame from_system, to_system;

    Monitor monitor;
    uint32_t video[GPU_LINE_CLOCKS];  // pins that the monitor has yet to see
    size_t video_count;
} RtlSide;

static RtlSide *rtl_of(Side *side) {
    return (RtlSide *)side;
}

static void fault(RtlSide *rtl, uint64_t clock, const char *subject, const char *text) {
    if (rtl->side.fault[0] && rtl->side.fault_clock <= clock)
        return;
    snprintf(rtl->side.fault, sizeof rtl->side.fault, "bad %s: %s", subject, text);
    rtl->side.fault_clock = clock;
}

static void show_video(RtlSide *rtl) {
    if (!monitor_watch(&rtl->monitor, rtl->video, rtl->video_count))
        fault(rtl, rtl->monitor.clock, "VGA signal", rtl->monitor.fault);
    rtl->video_count = 0;
}

// Builds up the byte from the pin's edges: a level is taken to hold for all later bits.
static void note_uart_edge(RtlSide *rtl, bool level) {
    UartFrame *frame = &rtl->from_system;
    if (rtl->clock >= frame->end) {
        *frame = uart_frame(rtl->clock, 0);
        return;
    }
    unsigned since = rtl->clock - frame->start;
    unsigned bit = since / SYS_UART_BIT_CLOCKS;
    if (since % SYS_UART_BIT_CLOCKS) {
        fault(rtl, rtl->clock, "UART signal", "an edge in the middle of a bit");
        return;
    }
    unsigned later = 0xffU << (bit - 1);
    frame->byte = level ? frame->byte | later : frame->byte & ~later;
}

static void note_uart_end(RtlSide *rtl) {
    if (!(rtl->steady & PIN_UART_TX))
        fault(rtl, rtl->clock - 1, "UART signal", "a byte has no stop bit");
    side_record(&rtl->side, (Event){EVENT_UART, rtl->clock - 1, .value = rtl->from_system.byte});
}

static void note_access(RtlSide *rtl, uint64_t clock, BusAccess access) {
    if (!rtl->has_cpu) {
        if (!rtl->inputs.bus_valid)
            fault(rtl, clock, "bus", "bus_ready is high with no access presented");
        rtl->inputs.access.done = clock;
        if (!rtl->inputs.access.write_mask)
            rtl->inputs.access.data = access.data;
        access = rtl->inputs.access;
    }
    access.done = clock;
    side_record(&rtl->side, (Event){EVENT_ACCESS, clock, .access = access});
}

// Records what is new in the present clock. True if an access is done in it.
static bool observe(RtlSide *rtl) {
    HarnessOutputs outputs = {0};
    uint32_t pins = rtl->design->sample(rtl->harness, &outputs);
    uint32_t changed = (pins ^ rtl->steady) & WATCHED;
    uint64_t probed = rtl->clock - rtl->has_cpu;  // the system's probes are a clock late
    Side *side = &rtl->side;
    if (changed & PIN_ACCESS_DONE)
        note_access(rtl, probed, outputs.access);
    if (changed & PIN_IRQ)
        side_record(side, (Event){EVENT_IRQ, probed, .value = !!(pins & PIN_IRQ)});
    if (changed & PIN_TIMER_IRQ)
        side_record(side, (Event){EVENT_TIMER_IRQ, probed, .value = !!(pins & PIN_TIMER_IRQ)});
    if (changed & PIN_UART_TX)
        note_uart_edge(rtl, pins & PIN_UART_TX);
    if (changed & PIN_HALTED)
        side_record(side, (Event){EVENT_HALT, rtl->clock, .halt = outputs.halt});
    if (outputs.restart)
        side_record(side, (Event){EVENT_RESTART, rtl->clock, .value = outputs.loading});
    side->restless_clocks = outputs.restless_clocks;
    rtl->steady = pins & WATCHED & ~PIN_ACCESS_DONE;
    return pins & PIN_ACCESS_DONE;
}

// Simulates from 1 to `clocks` clocks. Only in the first can there be anything to observe.
static void advance(RtlSide *rtl, uint64_t clocks) {
    if (rtl->wave)
        clocks = earlier(clocks, wave_show(rtl->wave, rtl->clock));
    uint32_t *video = rtl->video + rtl->video_count;
    size_t stored = rtl->design->run(
        rtl->harness, video, earlier(clocks, GPU_LINE_CLOCKS - rtl->video_count), rtl->steady);
    rtl->side.pins = video[stored - 1];
    rtl->clock += stored;
    rtl->video_count += stored;
    if (rtl->video_count == GPU_LINE_CLOCKS)
        show_video(rtl);
}

static void drive_uart(RtlSide *rtl) {
    bool level = uart_level(&rtl->to_system, rtl->clock);
    if (level != rtl->inputs.uart_rx) {
        rtl->inputs.uart_rx = level;
        rtl->design->apply(rtl->harness, &rtl->inputs);
    }
}

static void begin_clock_0(RtlSide *rtl) {
    if (rtl->wave)
        rtl->wave->earlier += rtl->clock;
    rtl->clock = rtl->video_count = 0;
    monitor_start(&rtl->monitor, &rtl->side.screen);
}

// A start before the new clock 0 wraps round, and so keeps its distance from every later clock.
static void carry_over(UartFrame *frame, uint64_t restart) {
    frame->start -= restart + 1;
    frame->end = system_clock_after_restart(frame->end, restart);
}

static void follow_restart(RtlSide *rtl) {
    show_video(rtl);
    carry_over(&rtl->from_system, rtl->clock - 1);
    carry_over(&rtl->to_system, rtl->clock - 1);
    rtl->steady &= PIN_UART_TX;
    begin_clock_0(rtl);
}

static void run_until(Side *side, uint64_t clock) {
    RtlSide *rtl = rtl_of(side);
    while (rtl->clock < clock && !side->fault[0] && !side->restarted) {
        drive_uart(rtl);
        observe(rtl);
        uint64_t stop = earlier(clock, uart_next_bit(&rtl->to_system, rtl->clock));
        if (rtl->clock < rtl->from_system.end)
            stop = earlier(stop, rtl->from_system.end);
        advance(rtl, side->restarted ? 1 : stop - rtl->clock);
        if (rtl->clock == rtl->from_system.end)
            note_uart_end(rtl);
        if (side->restarted)
            follow_restart(rtl);
    }
    show_video(rtl);
}

// While no access is presented, the rest of the bus carries noise.
static void release_bus(RtlSide *rtl) {
    rtl->inputs.bus_valid = false;
    rtl->inputs.access.address = random_word(&rtl->noise);
    rtl->inputs.access.write_mask = random_word(&rtl->noise);
    rtl->inputs.access.data = random_word(&rtl->noise);
    rtl->design->apply(rtl->harness, &rtl->inputs);
}

static void access_bus(Side *side, BusAccess *access) {
    RtlSide *rtl = rtl_of(side);
    rtl->inputs.bus_valid = true;
    rtl->inputs.access = *access;
    rtl->design->apply(rtl->harness, &rtl->inputs);
    while (!observe(rtl) && !side->fault[0]) {
        advance(rtl, GPU_LINE_CLOCKS);
        if (rtl->clock - access->start > GPU_FRAME_CLOCKS)
            fault(rtl, access->start, "bus", "an access is not done after a whole frame");
    }
    advance(rtl, 1);
    *access = rtl->inputs.access;
    release_bus(rtl);
}

static void reset(Side *side) {
    RtlSide *rtl = rtl_of(side);
    rtl->inputs.rst = rtl->inputs.uart_rx = true;
    release_bus(rtl);
    rtl->inputs.bus_valid =
        random_word(&rtl->noise) % 2;  // an access in the clock of reset is lost
    rtl->design->apply(rtl->harness, &rtl->inputs);
    rtl->design->run(rtl->harness, rtl->video, 1, 0);
    rtl->inputs.rst = false;
    release_bus(rtl);

    rtl->steady = PIN_UART_TX;
    rtl->from_system = rtl->to_system = (UartFrame){0};
    begin_clock_0(rtl);

    // The monitor can say nothing until it has found the first sync pulse.
    uint32_t pins = rtl->design->sample(rtl->harness, &(HarnessOutputs){0});
    if ((pins & PIN_VIDEO) != (PIN_HSYNC_N | PIN_VSYNC_N))
        fault(rtl, 0, "VGA signal", "reset does not leave it black, with no sync pulse");
}

static void load(Side *side, Memory memory, size_t first, const uint32_t *words, size_t count) {
    RtlSide *rtl = rtl_of(side);
    for (size_t i = 0; i < count; i++)
        *rtl->design->word(rtl->harness, memory, first + i) = words[i];
}

static void load_rom(Side *side, const uint32_t *words, size_t count) {
    RtlSide *rtl = rtl_of(side);
    memcpy(rtl->design->rom(rtl->harness), words, count * sizeof *words);
}

static void set_ps2(Side *side, bool clock, bool data) {
    RtlSide *rtl = rtl_of(side);
    rtl->inputs.ps2_clock = clock;
    rtl->inputs.ps2_data = data;
    rtl->design->apply(rtl->harness, &rtl->inputs);
}

static void set_buttons(Side *side, uint32_t buttons) {
    RtlSide *rtl = rtl_of(side);
    rtl->inputs.buttons = buttons;
    rtl->design->apply(rtl->harness, &rtl->inputs);
}

static void send_uart(Side *side, uint8_t byte) {
    RtlSide *rtl = rtl_of(side);
    rtl->to_system = uart_frame(rtl->clock, byte);
}

static CpuSleep cpu_sleep(Side *side) {
    HarnessOutputs outputs = {0};
    RtlSide *rtl = rtl_of(side);
    rtl->design->sample(rtl->harness, &outputs);
    return outputs.sleep;
}

static void close_side(Side *side) {
    RtlSide *rtl = rtl_of(side);
    rtl->design->close(rtl->harness);
    free(rtl);
}

static const SideMethods METHODS = {
    .close = close_side,
    .reset = reset,
    .load = load,
    .load_rom = load_rom,
    .run_until = run_until,
    .access = access_bus,
    .set_buttons = set_buttons,
    .set_ps2 = set_ps2,
    .send_uart = send_uart,
    .cpu_sleep = cpu_sleep,
};

static const HarnessDesign *const DESIGNS[PROFILE_COUNT][2] = {
    [PROFILE_SMALL] = {&HARNESS_gpu_small, &HARNESS_system_small},
    [PROFILE_MEDIUM] = {&HARNESS_gpu_medium, &HARNESS_system_medium},
    [PROFILE_LARGE] = {&HARNESS_gpu_large, &HARNESS_system_large},
};

static const HarnessDesign *const VARIANT_DESIGNS[VARIANT_COUNT] = {
#define VARIANT(name, ...) [VARIANT_##name] = &HARNESS_variant_##name,
#include "sim/variants.def"
};

Side *rtl_side_open(const EngineConfig *config) {
    RtlSide *rtl = allocate(sizeof *rtl);
    rtl->side.methods = &METHODS;
    rtl->has_cpu = config->has_cpu;
    rtl->wave = config->wave;
    rtl->design = rtl->wave                         ? rtl->wave->library->design
                  : config->variant == VARIANT_FULL ? DESIGNS[config->profile][rtl->has_cpu]
                                                    : VARIANT_DESIGNS[config->variant];
    rtl->noise = (Random){~config->seed};
    int seed = random_between(&rtl->noise, 1, INT32_MAX);
    rtl->harness = rtl->wave ? wave_start(rtl->wave, seed) : rtl->design->open(seed);
    rtl->inputs.dac_bits = config->dac_bits;
    rtl->inputs.ps2_clock = rtl->inputs.ps2_data = true;
    return &rtl->side;
}

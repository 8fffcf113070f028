#include "sim/engine.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "sim/cli.h"
#include "sim/lockstep.h"
#include "sim/random.h"
#include "sim/side.h"

// The sides take turns of this length: long enough to keep each one's caches warm, and shorter
// than vertical blank, so that no line is redrawn before it has been compared.
enum { TURN_CLOCKS = 25 * GPU_LINE_CLOCKS };
// Longer than any stall, so that a mismatch can name what the slower side did.
enum { HINDSIGHT_CLOCKS = 4 * GPU_LINE_CLOCKS };

struct Engine {
    EngineConfig config;
    Side *sides[2];  // in lockstep, the RTL and then the model
    unsigned side_count;
    Failure failure;

    // What reset clears.
    struct {
        uint64_t clock;
        uint64_t next_line;  // the first clock of the first line not yet compared
        IrqPin irq;
        Event halt;
        uint64_t uart_arrival;  // when the unread byte is or was received; 0 if there is none
        uint64_t uart_idle;     // when the receive pin is free again
    } now;
};

static void load(Engine *engine, Memory memory, size_t first, const uint32_t *words, size_t count) {
    for (unsigned i = 0; i < engine->side_count; i++)
        engine->sides[i]->methods->load(engine->sides[i], memory, first, words, count);
}

static void fill_memory(Engine *engine, Memory memory, Random *noise) {
    size_t count = memory_bytes(memory, engine->config.profile) / 4;
    uint32_t *words = allocate(count * 4);
    for (size_t i = 0; i < count; i++)
        words[i] = random_word(noise);
    if (engine->config.program)
        program_fill(engine->config.program, memory, words);
    load(engine, memory, 0, words, count);
    free(words);
}

Engine *engine_open(const EngineConfig *config) {
    Engine *engine = allocate(sizeof *engine);
    engine->config = *config;
    engine->config.has_cpu = config->has_cpu || config->program;
    if (config->program)
        engine->config.profile = program_profile(config->program);
    assert(config->variant == VARIANT_FULL ||
           (!engine->config.has_cpu && config->profile == PROFILE_SMALL));
    if (!config->dac_bits)
        engine->config.dac_bits = profile_dac_bits(engine->config.profile);

    if (config->kind != ENGINE_MODEL)
        engine->sides[engine->side_count++] = rtl_side_open(&engine->config);
    if (config->kind != ENGINE_RTL)
        engine->sides[engine->side_count++] = model_side_open(&engine->config);

    // Reset comes first: until it has, random flip-flops can write to the memories.
    engine_reset(engine);
    Random noise = {config->seed};
    for (Memory memory = engine->config.has_cpu ? MEMORY_RAM : MEMORY_MAP; memory < MEMORY_COUNT;
         memory++)
        fill_memory(engine, memory, &noise);
    return engine;
}

static void forget_record(Side *side) {
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        event_queue_clear(&side->events[kind]);
    memset(side->screen.line_clocks, 0, sizeof side->screen.line_clocks);
}

void engine_close(Engine *engine) {
    for (unsigned i = 0; i < engine->side_count; i++) {
        forget_record(engine->sides[i]);
        engine->sides[i]->methods->close(engine->sides[i]);
    }
    free(engine);
}

bool engine_reset(Engine *engine) {
    if (engine_failed(engine))
        return false;
    for (unsigned i = 0; i < engine->side_count; i++) {
        forget_record(engine->sides[i]);
        engine->sides[i]->methods->reset(engine->sides[i]);
    }
    memset(&engine->now, 0, sizeof engine->now);
    return true;
}

void engine_load(Engine *engine, uint32_t address, const uint32_t *words, size_t count) {
    if (!engine->config.has_cpu)
        address += SYS_GPU;
    Memory memory = memory_at(address);
    assert(memory != MEMORY_COUNT && (memory != MEMORY_RAM || engine->config.has_cpu));
    size_t first = (address - memory_address(memory)) / 4;
    assert(first + count <= memory_bytes(memory, engine->config.profile) / 4);
    load(engine, memory, first, words, count);
}

static void take_event(Engine *engine, const Event *event) {
    if (event->kind == EVENT_IRQ)
        engine->now.irq = (IrqPin){event->value, event->clock, engine->now.irq.edges + 1};
    if (event->kind == EVENT_HALT)
        engine->now.halt = *event;
    if (event->kind == EVENT_ACCESS && event->access.address == SYS_IO + SYS_UART_DATA &&
        !event->access.write_mask && event->clock > engine->now.uart_arrival)
        engine->now.uart_arrival = 0;
    if (engine->config.on_event)
        engine->config.on_event(engine->config.context, event);
}

// Takes the events before `clock`, up to the first on which the sides disagree.
static void take_events(Engine *engine, EventKind kind, uint64_t clock) {
    EventQueue *first = &engine->sides[0]->events[kind];
    EventQueue *last = &engine->sides[engine->side_count - 1]->events[kind];
    for (;;) {
        const Event *event = event_queue_peek(first, clock);
        const Event *twin = event_queue_peek(last, clock);
        if (!lockstep_compare_events(event, twin, &engine->failure) || !event)
            return;
        take_event(engine, event);
        event_queue_pop(first);
        if (last != first)
            event_queue_pop(last);
    }
}

static void run_sides(Engine *engine, uint64_t clock) {
    for (unsigned i = 0; i < engine->side_count; i++)
        engine->sides[i]->methods->run_until(engine->sides[i], clock);
}

// Runs to `clock` and goes through what has happened. It can be called again after a failure.
static void run_and_check(Engine *engine, uint64_t clock) {
    run_sides(engine, clock);
    const Side *first = engine->sides[0];
    if (first->fault[0])
        failure_note(&engine->failure, first->fault_clock, false, "%s", first->fault);
    // The system's probes tell of a clock only in the one after it.
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        take_events(engine, kind, clock - engine->config.has_cpu);
    while (engine->side_count == 2 && engine->now.next_line + GPU_LINE_CLOCKS <= clock &&
           lockstep_compare_line(first, engine->sides[1], engine->now.next_line, &engine->failure))
        engine->now.next_line += GPU_LINE_CLOCKS;
}

static bool advance(Engine *engine, uint64_t clock) {
    run_and_check(engine, clock);
    engine->now.clock = clock;
    if (engine->failure.is_mismatch) {
        // An earlier pixel of the unfinished line may differ too.
        engine->failure = (Failure){0};
        run_and_check(engine, clock + HINDSIGHT_CLOCKS);
    }
    return !engine_failed(engine);
}

bool engine_run_until(Engine *engine, uint64_t clock) {
    while (engine->now.clock < clock && !engine_failed(engine))
        advance(engine, earlier(clock, engine->now.clock + TURN_CLOCKS));
    return !engine_failed(engine);
}

static uint64_t end_of_frame(uint64_t clock) {
    return (clock / GPU_FRAME_CLOCKS + 1) * GPU_FRAME_CLOCKS;
}

bool engine_run_frame(Engine *engine) {
    return engine_run_until(engine, end_of_frame(engine->now.clock));
}

bool engine_access(Engine *engine, BusAccess *access) {
    assert(!engine->config.has_cpu);
    if (!engine_run_until(engine, access->start))
        return false;
    BusAccess asked = *access;
    asked.start = asked.done = engine->now.clock;
    uint64_t done = 0;
    for (unsigned i = engine->side_count; i-- > 0;) {  // the RTL last, so that its answer stands
        *access = asked;
        engine->sides[i]->methods->access(engine->sides[i], access);
        done = access->done > done ? access->done : done;
    }
    return advance(engine, done + 1);
}

CpuSleep engine_cpu_sleep(Engine *engine) {
    assert(engine->config.has_cpu);
    return engine->sides[0]->methods->cpu_sleep(engine->sides[0]);
}

void engine_set_buttons(Engine *engine, uint32_t buttons) {
    assert(engine->config.has_cpu);
    for (unsigned i = 0; i < engine->side_count; i++)
        engine->sides[i]->methods->set_buttons(engine->sides[i], buttons);
}

bool engine_can_send_uart(const Engine *engine) {
    return !engine->now.uart_arrival && engine->now.clock >= engine->now.uart_idle;
}

bool engine_send_uart(Engine *engine, uint8_t byte) {
    assert(engine->config.has_cpu);
    if (!engine_can_send_uart(engine))
        return false;
    for (unsigned i = 0; i < engine->side_count; i++)
        engine->sides[i]->methods->send_uart(engine->sides[i], byte);
    engine->now.uart_arrival = engine->now.clock + SYS_UART_RECEIVE_CLOCKS;
    engine->now.uart_idle = engine->now.clock + SYS_UART_BYTE_CLOCKS;
    return true;
}

void engine_report_failure(Engine *engine, const char *stem) {
    complain("%s", engine->failure.text);
    if (engine->failure.is_mismatch) {
        run_sides(engine, end_of_frame(engine->failure.clock));
        lockstep_save(engine->sides[0], engine->sides[1], engine->config.dac_bits, stem);
    }
}

uint64_t engine_clock(const Engine *engine) {
    return engine->now.clock;
}

unsigned engine_dac_bits(const Engine *engine) {
    return engine->config.dac_bits;
}

const Picture *engine_picture(const Engine *engine) {
    return &engine->sides[0]->screen.picture;
}

IrqPin engine_irq(const Engine *engine) {
    return engine->now.irq;
}

uint32_t engine_pins(const Engine *engine) {
    return engine->sides[0]->pins;
}

bool engine_failed(const Engine *engine) {
    return engine->failure.text[0];
}

const char *engine_failure(const Engine *engine) {
    return engine->failure.text;
}

const Event *engine_halt(const Engine *engine) {
    return engine->now.halt.kind == EVENT_HALT ? &engine->now.halt : NULL;
}

Side *engine_side(Engine *engine, EngineKind kind) {
    return engine->sides[kind == ENGINE_RTL ? 0 : engine->side_count - 1];
}

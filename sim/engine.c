#include "sim/engine.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "model/system.h"
#include "sim/cli.h"
#include "sim/engine_state.h"
#include "sim/lockstep.h"
#include "sim/random.h"
#include "sim/side.h"
#include "sim/trace_record.h"

// In a shorter turn than this, waking a thread for the model costs more than it saves.
enum { THREADED_TURN_CLOCKS = 10 * GPU_LINE_CLOCKS };
// Longer than any stall, so that a mismatch can name what the slower side did.
enum { HINDSIGHT_CLOCKS = 4 * GPU_LINE_CLOCKS };

static void tell(const Engine *engine, EngineInput input) {
    input.clock = engine->now.clock;
    if (engine->hear)
        engine->hear(engine->listener, &input);
}

void engine_listen(Engine *engine, void (*hear)(void *context, const EngineInput *input),
                   void *context) {
    engine->hear = hear;
    engine->listener = context;
}

const EngineConfig *engine_config(const Engine *engine) {
    return &engine->config;
}

static void load(Engine *engine, Memory memory, size_t first, const uint32_t *words, size_t count) {
    for (unsigned i = 0; i < engine->side_count; i++)
        engine->sides[i]->methods->load(engine->sides[i], memory, first, words, count);
}

static size_t memory_words(const Engine *engine, Memory memory) {
    return (memory == MEMORY_RAM ? memory_bytes(memory, engine->config.profile)
                                 : parameters_memory_bytes(&engine->parameters, memory)) /
           4;
}

// A trace has the seed, so it needs only the words that are not noise.
static void fill_memory(Engine *engine, Memory memory, Random *noise) {
    size_t count = memory_words(engine, memory);
    uint32_t *words = allocate(count * 4);
    Random same_noise = *noise;
    for (size_t i = 0; i < count; i++)
        words[i] = random_word(noise);
    if (engine->config.program)
        program_fill(engine->config.program, memory, words);
    load(engine, memory, 0, words, count);
    for (size_t i = 0; i < count && engine->config.trace; i++)
        if (words[i] != random_word(&same_noise))
            trace_record_load(engine->config.trace, memory, i, &words[i], 1);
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
    assert(!config->parameters || (config->kind == ENGINE_MODEL && !engine->config.has_cpu));
    engine->parameters = config->parameters
                             ? *config->parameters
                             : parameters_of(engine->config.profile, config->variant);
    engine->config.parameters = &engine->parameters;

    if (config->kind != ENGINE_MODEL)
        engine->sides[engine->side_count++] = rtl_side_open(&engine->config);
    if (config->kind != ENGINE_RTL)
        engine->sides[engine->side_count++] = model_side_open(&engine->config);
    if (config->kind == ENGINE_BOTH && config->uses_two_cores)
        engine->model_worker = worker_open();

    // Reset comes first: until it has, random flip-flops can write to the memories.
    engine_reset(engine);
    if (config->trace) {
        trace_free(config->trace);  // a trace starts after that reset
        *config->trace = (Trace){.parameters = engine->parameters,
                                 .dac_bits = engine->config.dac_bits,
                                 .seed = config->seed};
    }
    // RAM comes last, so that the GPU has the same noise with a CPU and without.
    Random noise = {config->seed};
    for (Memory memory = MEMORY_MAP; memory < MEMORY_COUNT; memory++)
        fill_memory(engine, memory, &noise);
    if (engine->config.has_cpu)
        fill_memory(engine, MEMORY_RAM, &noise);
    return engine;
}

static void forget_record(Side *side) {
    side->restarted = false;
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        event_queue_clear(&side->events[kind]);
    memset(side->screen.line_clocks, 0, sizeof side->screen.line_clocks);
}

void engine_close(Engine *engine) {
    for (unsigned i = 0; i < engine->side_count; i++) {
        forget_record(engine->sides[i]);
        engine->sides[i]->methods->close(engine->sides[i]);
    }
    worker_close(engine->model_worker);
    free(engine);
}

bool engine_reset(Engine *engine) {
    if (engine_failed(engine))
        return false;
    trace_record_reset(engine->config.trace, engine->now.clock);
    engine_send_ps2(engine, &(Ps2Bytes){0});
    tell(engine, (EngineInput){.kind = INPUT_RESET});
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
    assert(first + count <= memory_words(engine, memory));
    load(engine, memory, first, words, count);
    for (size_t i = 0; i < count; i++)
        tell(engine, (EngineInput){INPUT_LOAD, address + 4 * i, .data = words[i]});
    if (!engine_failed(engine))
        trace_record_load(engine->config.trace, memory, first, words, count);
}

static void take_event(Engine *engine, const Event *event) {
    if (event->kind == EVENT_IRQ)
        engine->now.irq = (IrqPin){event->value, event->clock, engine->now.irq.edges + 1};
    if (event->kind == EVENT_HALT)
        engine->now.halt = *event;
    if (event->kind == EVENT_ACCESS && event->access.address == SYS_IO + SYS_UART_DATA &&
        !event->access.write_mask && event->clock > engine->now.uart_arrival)
        engine->now.uart_arrival = 0;
    if (engine->config.has_cpu)
        trace_record_event(engine->config.trace, event);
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

typedef struct {
    Side *side;
    uint64_t end;
} Turn;

static void take_turn(void *context) {
    const Turn *turn = context;
    turn->side->methods->run_until(turn->side, turn->end);
}

static void run_sides(Engine *engine, uint64_t clock) {
    Turn model = {engine->sides[1], clock};
    bool at_once = engine->model_worker && clock >= engine->now.clock + THREADED_TURN_CLOCKS;
    if (at_once)
        worker_start(engine->model_worker, take_turn, &model);
    take_turn(&(Turn){engine->sides[0], clock});
    if (at_once)
        worker_wait(engine->model_worker);
    else if (model.side)
        take_turn(&model);
}

// Runs to `clock`, or through a restart before it, and goes through what has happened. Returns the
// clock reached. It can be called again after a failure.
static uint64_t run_and_check(Engine *engine, uint64_t clock) {
    run_sides(engine, clock);
    for (unsigned i = 0; i < engine->side_count; i++) {
        const Event *restart = event_queue_peek(&engine->sides[i]->events[EVENT_RESTART], clock);
        if (restart)
            clock = restart->clock + 1;
    }
    const Side *first = engine->sides[0];
    if (first->fault[0])
        failure_note(&engine->failure, first->fault_clock, false, "%s", first->fault);
    // The system's probes tell of a clock only in the one after it, and of a restart's not at all.
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++) {
        bool at_once = kind == EVENT_RESTART || (kind == EVENT_UART && first->restarted);
        take_events(engine, kind, clock - (engine->config.has_cpu && !at_once));
    }
    while (engine->side_count == 2 && engine->now.next_line + GPU_LINE_CLOCKS <= clock &&
           lockstep_compare_line(first, engine->sides[1], engine->now.next_line, &engine->failure))
        engine->now.next_line += GPU_LINE_CLOCKS;
    return clock;
}

// Starts counting afresh. The bytes that are on the UART's wires and the keyboard's go on.
static void follow_restart(Engine *engine) {
    uint64_t restart = engine->now.clock - 1;
    tell(engine, (EngineInput){.kind = INPUT_RESTART});
    for (unsigned i = 0; i < engine->side_count; i++) {
        Side *side = engine->sides[i];
        const Event *sending = event_queue_peek(&side->events[EVENT_UART], UINT64_MAX);
        Event carried = sending ? *sending : (Event){0};
        forget_record(side);
        carried.clock -= restart + 1;
        if (carried.kind == EVENT_UART)
            side_record(side, carried);
    }
    engine->now.clock = engine->now.next_line = 0;
    engine->now.irq = (IrqPin){0};
    engine->now.halt = (Event){0};
    if (engine->now.uart_arrival)
        engine->now.uart_arrival =
            system_clock_after_restart(engine->now.uart_arrival, restart) + 1;
    engine->now.uart_idle = system_clock_after_restart(engine->now.uart_idle, restart);
    engine->now.ps2_start -= restart + 1;
    engine->restarts++;
}

static bool advance(Engine *engine, uint64_t clock) {
    engine->now.clock = run_and_check(engine, clock);
    if (engine->sides[0]->restarted && !engine_failed(engine))
        follow_restart(engine);
    if (!engine->sides[0]->restarted)
        trace_record_clock(engine->config.trace, engine->now.clock);
    if (engine->failure.is_mismatch && !engine->sides[0]->restarted) {
        // An earlier pixel of the unfinished line may differ too.
        engine->failure = (Failure){0};
        run_and_check(engine, clock + HINDSIGHT_CLOCKS);
    }
    return !engine_failed(engine);
}

// Returns how long the sides can now be left to run.
static uint64_t drive_ps2(Engine *engine) {
    if (!engine->now.ps2.count)
        return GPU_FRAME_CLOCKS;
    Ps2Pins pins = ps2_pins(&engine->now.ps2, engine->now.clock - engine->now.ps2_start);
    engine_set_ps2(engine, pins.clock, pins.data);
    if (pins.steady_clocks)
        return pins.steady_clocks;
    engine->now.ps2.count = 0;
    return GPU_FRAME_CLOCKS;
}

// No turn runs on into the next frame, so no line is redrawn before it has been compared, and a
// frame that differs can be saved.
bool engine_run_until(Engine *engine, uint64_t clock) {
    unsigned restarts = engine->restarts;
    while (engine->now.clock < clock && !engine_failed(engine) && engine->restarts == restarts) {
        uint64_t end = earlier(clock, end_of_frame(engine->now.clock));
        advance(engine, earlier(end, engine->now.clock + drive_ps2(engine)));
    }
    return !engine_failed(engine);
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
    tell(engine,
         (EngineInput){INPUT_ACCESS, asked.address, asked.data, .write_mask = asked.write_mask});
    uint64_t done = 0;
    for (unsigned i = engine->side_count; i-- > 0;) {  // the RTL last, so that its answer stands
        *access = asked;
        engine->sides[i]->methods->access(engine->sides[i], access);
        done = access->done > done ? access->done : done;
    }
    trace_record_access(engine->config.trace, access);
    return advance(engine, done + 1);
}

CpuSleep engine_cpu_sleep(Engine *engine) {
    assert(engine->config.has_cpu);
    return engine->sides[0]->methods->cpu_sleep(engine->sides[0]);
}

void engine_set_buttons(Engine *engine, uint32_t buttons) {
    assert(engine->config.has_cpu);
    tell(engine, (EngineInput){INPUT_BUTTONS, .data = buttons});
    for (unsigned i = 0; i < engine->side_count; i++)
        engine->sides[i]->methods->set_buttons(engine->sides[i], buttons);
}

void engine_set_ps2(Engine *engine, bool clock, bool data) {
    assert(engine->config.has_cpu);
    tell(engine, (EngineInput){INPUT_PS2, .data = clock | data << 1});
    for (unsigned i = 0; i < engine->side_count; i++)
        engine->sides[i]->methods->set_ps2(engine->sides[i], clock, data);
}

void engine_send_ps2(Engine *engine, const Ps2Bytes *bytes) {
    if (engine->now.ps2.count)
        engine_set_ps2(engine, true, true);
    engine->now.ps2 = *bytes;
    engine->now.ps2_start = engine->now.clock;
}

void engine_load_rom(Engine *engine, const uint32_t *words, size_t count) {
    assert(engine->config.has_cpu && count <= SYS_ROM_BYTES / 4);
    for (unsigned i = 0; i < engine->side_count; i++)
        engine->sides[i]->methods->load_rom(engine->sides[i], words, count);
}

unsigned engine_restarts(const Engine *engine) {
    return engine->restarts;
}

uint64_t engine_uart_idle(const Engine *engine) {
    return engine->now.uart_idle;
}

bool engine_can_send_uart(const Engine *engine) {
    return !engine->now.uart_arrival && engine->now.clock >= engine->now.uart_idle;
}

void engine_push_uart(Engine *engine, uint8_t byte) {
    assert(engine->config.has_cpu && engine->now.clock >= engine->now.uart_idle);
    tell(engine, (EngineInput){INPUT_UART, .data = byte});
    for (unsigned i = 0; i < engine->side_count; i++)
        engine->sides[i]->methods->send_uart(engine->sides[i], byte);
    engine->now.uart_arrival = engine->now.clock + SYS_UART_RECEIVE_CLOCKS;
    engine->now.uart_idle = engine->now.clock + SYS_UART_BYTE_CLOCKS;
}

bool engine_send_uart(Engine *engine, uint8_t byte) {
    if (!engine_can_send_uart(engine))
        return false;
    engine_push_uart(engine, byte);
    return true;
}

void engine_report_failure(Engine *engine, const char *stem) {
    complain("%s", engine->failure.text);
    if (engine->failure.is_mismatch) {
        run_sides(engine, end_of_frame(engine->failure.clock));
        lockstep_save(engine->sides[0], engine->sides[1], engine->config.dac_bits, stem);
    }
}

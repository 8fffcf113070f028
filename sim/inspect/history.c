#include "sim/inspect/history.h"

#include <stdlib.h>
#include <string.h>

#include "model/gpu_memories.h"
#include "sim/cli.h"
#include "sim/side.h"

uint32_t replica_fold(const Replica *replica, uint32_t address) {
    address %= SYS_GPU_SPAN;
    const struct gpu_ram *ram =
        gpu_ram_at((struct gpu_memories *)&replica->system.gpu.memories, address);
    return ram ? (address & -GPU_MEMORY_SPAN) | (address & ram->address_mask) : address;
}

Writer replica_writer(const Replica *replica, uint32_t address) {
    Writer writer = replica->ledger.words[replica_fold(replica, address) / 4];
    if (writer.kind == WRITER_NONE && replica->ledger.is_partial)
        writer.kind = WRITER_UNKNOWN;
    return writer;
}

static void sign(Replica *replica, uint32_t address, Writer writer) {
    replica->ledger.words[replica_fold(replica, address) / 4] = writer;
}

static void note(Replica *replica, MomentKind kind, uint64_t clock, uint32_t address, uint32_t data,
                 Writer writer) {
    if (!replica->moments)
        return;
    uint32_t in_frame = clock % GPU_FRAME_CLOCKS;
    bool lasts = kind == MOMENT_INTERRUPT || kind == MOMENT_BLIT;
    Moment moment = {kind, in_frame, lasts ? GPU_FRAME_CLOCKS : in_frame, address, data, writer};
    g_array_append_val(replica->moments, moment);
}

// Ends the latest moment of a kind, if that began in this frame.
static void note_end(Replica *replica, MomentKind kind, uint64_t clock) {
    for (size_t i = replica->moments ? replica->moments->len : 0; i-- > 0;) {
        Moment *moment = &g_array_index(replica->moments, Moment, i);
        if (moment->kind == kind) {
            moment->end = (clock - 1) % GPU_FRAME_CLOCKS + 1;
            return;
        }
    }
}

static void on_access(void *context, const struct system_access *access) {
    Replica *replica = context;
    lookout_access(&replica->lookout, &replica->system, access);
    uint32_t address = access->address - SYS_GPU;
    if (!access->write_mask || address >= SYS_GPU_SPAN || !replica->system.gpu.output.deed)
        return;
    Writer writer =
        writer_now(&replica->system, replica->lookout.has_cpu ? WRITER_CPU : WRITER_BUS);
    note(replica, MOMENT_WRITE, access->done, address, access->data, writer);
    const struct gpu_queue *queue = &replica->system.gpu.state.queue;
    if (address < GPU_DIRECT_END)
        sign(replica, address, writer);
    else if (replica->lookout.has_cpu)
        replica->ledger.queued[(queue->oldest + queue->count - 1) % GPU_QUEUE_LENGTH] = writer;
}

static void sign_queued(Replica *replica, uint32_t address) {
    Ledger *ledger = &replica->ledger;
    const struct gpu *gpu = &replica->system.gpu;
    Writer writer = replica->lookout.has_cpu ? ledger->queued[gpu->state.queue.oldest]
                                             : writer_now(&replica->system, WRITER_BUS);
    sign(replica, address, writer);
    if (address == GPU_BLITTER + GPU_BLIT_START)
        ledger->blits[ledger->blits_asked++ % GPU_BLIT_QUEUE_LENGTH] = writer;
}

static Writer blitter_now(const Replica *replica) {
    return writer_for(&replica->system, WRITER_BLITTER, replica->ledger.blit);
}

// It works for whoever wrote its instruction.
static Writer copper_now(const Replica *replica) {
    uint32_t instruction = GPU_MAP_MEMORY + replica->system.gpu.state.copper.next % GPU_MEMORY_SPAN;
    return writer_for(&replica->system, WRITER_COPPER, replica_writer(replica, instruction));
}

static void on_deed(void *context, enum gpu_deed deed, uint64_t clock, uint32_t address,
                    uint32_t data) {
    Replica *replica = context;
    Ledger *ledger = &replica->ledger;
    switch (deed) {
    case GPU_DEED_WRITE:
        sign_queued(replica, address);
        break;
    case GPU_DEED_COPPER:
        sign(replica, address, copper_now(replica));
        note(replica, MOMENT_COPPER, clock, address, data, replica_writer(replica, address));
        if (gpu_in_sprite_table(address))
            replica->lookout.placers[(address - GPU_SPRITE_TABLE) / GPU_SPRITE_BYTES] =
                replica_writer(replica, address);
        break;
    case GPU_DEED_BLIT_START:
        ledger->blit = ledger->blits[ledger->blits_started++ % GPU_BLIT_QUEUE_LENGTH];
        note(replica, MOMENT_BLIT, clock, address, data, blitter_now(replica));
        break;
    case GPU_DEED_BLIT_PIXEL:
        sign(replica, address, blitter_now(replica));
        break;
    case GPU_DEED_BLIT_END:
        note_end(replica, MOMENT_BLIT, clock);
        break;
    }
}

static void on_irq(void *context, uint64_t clock, bool level) {
    Replica *replica = context;
    const struct gpu_events *events = &replica->system.gpu.state.events;
    if (level)
        note(replica, MOMENT_INTERRUPT, clock, GPU_EVENTS, events->events & events->irq_enable,
             writer_now(&replica->system, WRITER_NONE));
    else
        note_end(replica, MOMENT_INTERRUPT, clock);
}

static void on_dropped(void *context, unsigned y, unsigned sprite) {
    Replica *replica = context;
    lookout_dropped(&replica->lookout, &replica->system, y, sprite);
}

// A program fills a word if it leaves neither zeros nor ones as they were.
static void sign_program(Replica *replica, const Program *program, Memory memory) {
    size_t bytes = memory_bytes(memory, program_profile(program));
    uint32_t *zeros = allocate(bytes), *ones = memset(allocate(bytes), 0xff, bytes);
    program_fill(program, memory, zeros);
    program_fill(program, memory, ones);
    for (uint32_t i = 0; i < bytes / 4; i++)
        if (zeros[i] || ~ones[i])
            sign(replica, memory_address(memory) - SYS_GPU + 4 * i,
                 (Writer){.kind = WRITER_LOADER});
    free(zeros);
    free(ones);
}

static void connect(Replica *replica, const GArray *inputs, Warnings *warnings) {
    replica->system.output = (struct system_output){.context = replica, .access = on_access};
    replica->system.gpu.output = (struct gpu_output){
        .context = replica, .irq = on_irq, .deed = on_deed, .dropped = on_dropped, .unseen = true};
    replica->lookout.warnings = warnings;
    replica->inputs = inputs;
    replica->moments = NULL;
    replica_follow_calls(replica, replica->calls.places);
}

void replica_follow_calls(Replica *replica, const Places *places) {
    replica->calls.places = places;
    replica->system.cpu.step = places ? calls_step : NULL;
    replica->system.cpu.debugger = places ? &replica->calls : NULL;
}

void replica_start(Replica *replica, Engine *engine, const Program *program, const GArray *inputs,
                   Warnings *warnings) {
    const EngineConfig *config = engine_config(engine);
    Engine *model = engine;
    if (config->kind == ENGINE_RTL)
        model = engine_open(&(EngineConfig){.kind = ENGINE_MODEL,
                                            .program = program,
                                            .has_cpu = config->has_cpu,
                                            .profile = config->profile,
                                            .variant = config->variant,
                                            .dac_bits = config->dac_bits,
                                            .seed = config->seed});
    replica->system = *model_side_system(engine_side(model, ENGINE_MODEL));
    if (model != engine)
        engine_close(model);

    replica->lookout.has_cpu = config->has_cpu;
    connect(replica, inputs, warnings);
    for (Memory memory = MEMORY_MAP; memory < MEMORY_COUNT; memory++)
        if (program)
            sign_program(replica, program, memory);
}

void replica_resume(Replica *replica, const Snapshot *snapshot, const GArray *inputs,
                    Warnings *warnings) {
    memset(replica, 0, sizeof *replica);
    replica->system = snapshot->system;
    replica->lookout = snapshot->lookout;
    replica->next_input = snapshot->next_input;
    replica->ledger.is_partial = true;
    for (unsigned sprite = 0; sprite < GPU_SPRITE_COUNT && snapshot->taken_at; sprite++)
        replica->lookout.placers[sprite].kind = WRITER_UNKNOWN;
    const struct gpu_blitter *blitter = &replica->system.gpu.state.blitter;
    for (unsigned i = 0; i < blitter->count; i++)
        replica->ledger.blits_asked +=
            blitter->queue[(blitter->oldest + i) % GPU_BLIT_QUEUE_LENGTH].address ==
            GPU_BLITTER + GPU_BLIT_START;
    connect(replica, inputs, warnings);
}

void replica_adopt(Replica *replica, const Replica *other, const GArray *inputs,
                   Warnings *warnings) {
    *replica = *other;
    connect(replica, inputs, warnings);
}

void replica_copy(Replica *copy, const Replica *replica) {
    replica_adopt(copy, replica, replica->inputs, replica->lookout.warnings);
    copy->system.gpu.output.unseen = false;
}

static void run_model(Replica *replica, uint64_t clock) {
    if (replica->lookout.has_cpu)
        system_run(&replica->system, clock);
    else
        gpu_run(&replica->system.gpu, clock);
}

// Reset clears the registers and the queues, and leaves the memories.
static void forget_registers(Replica *replica) {
    Ledger *ledger = &replica->ledger;
    memset(ledger->words, 0, GPU_PALETTE / 4 * sizeof(Writer));
    memset(&ledger->words[GPU_MATRICES / 4], 0,
           GPU_MATRIX_COUNT * GPU_MATRIX_BYTES / 4 * sizeof(Writer));
    ledger->blits_asked = ledger->blits_started = 0;
    lookout_reset(&replica->lookout);
    calls_reset(&replica->calls);
}

static void load(Replica *replica, uint32_t address, uint32_t word) {
    if (memory_at(address) == MEMORY_RAM) {
        replica->system.cpu.ram[(address - SYS_RAM) / 4] = word;
    } else {
        gpu_poke(&replica->system.gpu, address - SYS_GPU, 0xf, word);
        sign(replica, address - SYS_GPU, (Writer){.kind = WRITER_LOADER});
    }
}

static void take(Replica *replica, const EngineInput *input) {
    struct system *system = &replica->system;
    run_model(replica, input->clock);
    switch (input->kind) {
    case INPUT_RESET:
        system_reset(system);
        forget_registers(replica);
        break;
    case INPUT_RESTART:
        forget_registers(replica);
        break;
    case INPUT_LOAD:
        load(replica, input->address, input->data);
        break;
    case INPUT_ACCESS:
        gpu_bus_start(&system->gpu, input->clock,
                      (struct gpu_access){input->address, input->write_mask, input->data});
        on_access(replica, &(struct system_access){input->clock, input->clock,
                                                   SYS_GPU + system->gpu.state.bus.access.address,
                                                   input->write_mask, input->data});
        break;
    case INPUT_BUTTONS:
        system_set_buttons(system, (uint16_t)input->data);
        break;
    case INPUT_PS2:
        system_set_ps2(system, input->data & 1, input->data >> 1);
        break;
    case INPUT_UART:
        system_uart_receive(system, (uint8_t)input->data);
        break;
    }
}

static const EngineInput *next_input(const Replica *replica) {
    return &g_array_index(replica->inputs, EngineInput, replica->next_input);
}

void replica_run(Replica *replica, uint64_t clock) {
    for (; replica->next_input < replica->inputs->len; replica->next_input++) {
        const EngineInput *input = next_input(replica);
        if (input->clock > clock || input->kind == INPUT_RESET || input->kind == INPUT_RESTART)
            break;
        take(replica, input);
    }
    run_model(replica, clock);
}

bool replica_approach(Replica *replica, size_t since_reset, uint64_t clock) {
    uint64_t stop = end_of_frame(system_clock(&replica->system));
    if (replica->next_input >= since_reset) {
        replica_run(replica, MIN(stop, clock));
        return clock <= stop;
    }
    if (next_input(replica)->clock > stop) {
        run_model(replica, stop);
    } else {
        take(replica, next_input(replica));
        replica->next_input++;
    }
    return false;
}

void replica_reach(Replica *replica, size_t since_reset, uint64_t clock) {
    while (!replica_approach(replica, since_reset, clock)) {
    }
}

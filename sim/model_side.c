// The model's side of an engine: it turns the model's callbacks into a record.
#include <stdlib.h>
#include <string.h>

#include "model/system.h"
#include "sim/cli.h"
#include "sim/inspect/warn.h"
#include "sim/side.h"

typedef struct {
    Side side;
    uint64_t lines;        // drawn since reset
    struct system system;  // of which the GPU alone uses `gpu`
    Lookout *lookout;      // or NULL
} ModelSide;

static ModelSide *model_of(Side *side) {
    return (ModelSide *)side;
}

static void on_line(void *context, unsigned y, const uint32_t *pixels) {
    ModelSide *model = context;
    Screen *screen = &model->side.screen;
    memcpy(screen->picture.pixels[y], pixels, sizeof screen->picture.pixels[y]);
    screen->line_clocks[y] = model->lines++ / GPU_HEIGHT * GPU_FRAME_CLOCKS +
                             (GPU_BLANK_LINES + y) * GPU_LINE_CLOCKS + GPU_PIXEL_CLOCK;
}

static void on_irq(void *context, uint64_t clock, bool level) {
    side_record(context, (Event){EVENT_IRQ, clock, .value = level});
}

static void on_timer_irq(void *context, uint64_t clock, bool level) {
    side_record(context, (Event){EVENT_TIMER_IRQ, clock, .value = level});
}

static void show_access(const ModelSide *model, const struct system_access *access) {
    if (model->lookout)
        lookout_access(model->lookout, &model->system, access);
}

static void on_dropped(void *context, unsigned y, unsigned sprite) {
    const ModelSide *model = context;
    if (model->lookout)
        lookout_dropped(model->lookout, &model->system, y, sprite);
}

// Accesses are many, so each is filled in where it will lie.
static BusAccess *record_access(Side *side, uint64_t done) {
    Event *event = event_queue_add(&side->events[EVENT_ACCESS]);
    event->kind = EVENT_ACCESS;
    event->clock = done;
    return &event->access;
}

static void on_access(void *context, const struct system_access *access) {
    show_access(context, access);
    *record_access(context, access->done) = (BusAccess){.done = access->done,
                                                        .address = access->address,
                                                        .data = access->data,
                                                        .write_mask = access->write_mask};
}

static void on_uart(void *context, uint64_t clock, uint8_t byte) {
    side_record(context, (Event){EVENT_UART, clock + SYS_UART_BYTE_CLOCKS - 1, .value = byte});
}

static void on_halt(void *context, uint64_t clock) {
    const struct system *system = &model_of(context)->system;
    Halt halt = {.trapped = system->trapped,
                 .exit_status = system->io.exit_status,
                 .cause = system->cpu.mcause,
                 .pc = system->cpu.mepc,
                 .value = system->cpu.mtval};
    side_record(context, (Event){EVENT_HALT, clock, .halt = halt});
}

static void on_restart(void *context, uint64_t clock) {
    ModelSide *model = context;
    model->lines = 0;
    side_record(context, (Event){EVENT_RESTART, clock, .value = model->system.cpu.loading});
}

static void close_side(Side *side) {
    free(side);
}

static void reset(Side *side) {
    model_of(side)->lines = 0;
    system_reset(&model_of(side)->system);
}

static void load(Side *side, Memory memory, size_t first, const uint32_t *words, size_t count) {
    struct system *system = &model_of(side)->system;
    for (size_t i = 0; i < count; i++) {
        if (memory == MEMORY_RAM)
            system->cpu.ram[first + i] = words[i];
        else
            gpu_poke(&system->gpu, memory_address(memory) - SYS_GPU + 4 * (first + i), 0xf,
                     words[i]);
    }
}

static void load_rom(Side *side, const uint32_t *words, size_t count) {
    memcpy(model_of(side)->system.cpu.rom, words, count * sizeof *words);
}

static void run_gpu(Side *side, uint64_t clock) {
    gpu_run(&model_of(side)->system.gpu, clock);
}

static void access_gpu(Side *side, BusAccess *access) {
    struct gpu_reply reply =
        gpu_bus_access(&model_of(side)->system.gpu, access->start,
                       (struct gpu_access){access->address, access->write_mask, access->data});
    access->done = reply.done;
    if (!access->write_mask)
        access->data = reply.read_data;
    show_access(model_of(side),
                &(struct system_access){access->start, access->done, SYS_GPU + access->address,
                                        access->write_mask, access->data});
    *record_access(side, reply.done) = *access;
}

static void run_system(Side *side, uint64_t clock) {
    if (!side->restarted)
        system_run(&model_of(side)->system, clock);
}

static void set_buttons(Side *side, uint32_t buttons) {
    system_set_buttons(&model_of(side)->system, buttons);
}

static void set_ps2(Side *side, bool clock, bool data) {
    system_set_ps2(&model_of(side)->system, clock, data);
}

static void send_uart(Side *side, uint8_t byte) {
    system_uart_receive(&model_of(side)->system, byte);
}

static CpuSleep cpu_sleep(Side *side) {
    const struct cpu *cpu = &model_of(side)->system.cpu;
    return (CpuSleep){.asleep = cpu->phase == CPU_SLEEPING,
                      .mie = cpu->mie,
                      .pc = cpu->pc - 4,
                      .ra = cpu->registers[1]};
}

static const SideMethods GPU_METHODS = {
    .close = close_side,
    .reset = reset,
    .load = load,
    .run_until = run_gpu,
    .access = access_gpu,
};

static const SideMethods SYSTEM_METHODS = {
    .close = close_side,
    .reset = reset,
    .load = load,
    .load_rom = load_rom,
    .run_until = run_system,
    .set_buttons = set_buttons,
    .set_ps2 = set_ps2,
    .send_uart = send_uart,
    .cpu_sleep = cpu_sleep,
};

struct system *model_side_system(Side *side) {
    return &model_of(side)->system;
}

void model_side_watch(Side *side, Lookout *lookout) {
    model_of(side)->lookout = lookout;
}

Side *model_side_open(const EngineConfig *config) {
    ModelSide *model = allocate(sizeof *model);
    model->side.methods = config->has_cpu ? &SYSTEM_METHODS : &GPU_METHODS;
    system_init(&model->system, config->profile, config->dac_bits);
    const Parameters *built = config->parameters;
    gpu_init(&model->system.gpu,
             &(struct gpu_config){.map_bytes = parameters_memory_bytes(built, MEMORY_MAP),
                                  .tile_bytes = parameters_memory_bytes(built, MEMORY_TILE),
                                  .sprite_bytes = parameters_memory_bytes(built, MEMORY_SPRITE),
                                  .dac_bits = config->dac_bits,
                                  .features = parameters_features(built)});
    model->system.gpu.output = (struct gpu_output){
        .context = model, .line = on_line, .irq = on_irq, .dropped = on_dropped};
    model->system.output = (struct system_output){.context = model,
                                                  .access = on_access,
                                                  .timer_irq = on_timer_irq,
                                                  .uart = on_uart,
                                                  .halt = on_halt,
                                                  .restart = on_restart};
    return &model->side;
}

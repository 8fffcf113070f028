// The model's side of an engine: it turns the model's callbacks into a record.
#include <stdlib.h>
#include <string.h>

#include "model/gpu.h"
#include "sim/cli.h"
#include "sim/side.h"

typedef struct {
    Side side;
    uint64_t lines;  // drawn since reset
    struct gpu gpu;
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

static void close_side(Side *side) {
    free(side);
}

static void reset_gpu(Side *side) {
    model_of(side)->lines = 0;
    gpu_reset(&model_of(side)->gpu);
}

static void load_gpu(Side *side, Memory memory, size_t first, const uint32_t *words, size_t count) {
    uint32_t address = memory_address(memory) - SYS_GPU + 4 * first;
    for (size_t i = 0; i < count; i++)
        gpu_poke(&model_of(side)->gpu, address + 4 * i, 0xf, words[i]);
}

static void run_gpu(Side *side, uint64_t clock) {
    gpu_run(&model_of(side)->gpu, clock);
}

static void access_gpu(Side *side, BusAccess *access) {
    struct gpu_reply reply =
        gpu_bus_access(&model_of(side)->gpu, access->start,
                       (struct gpu_access){access->address, access->write_mask, access->data});
    access->done = reply.done;
    if (!access->write_mask)
        access->data = reply.read_data;
    side_record(side, (Event){EVENT_ACCESS, reply.done, .access = *access});
}

static const SideMethods GPU_METHODS = {
    .close = close_side,
    .reset = reset_gpu,
    .load = load_gpu,
    .run_until = run_gpu,
    .access = access_gpu,
};

Side *model_side_open(const EngineConfig *config) {
    ModelSide *model = allocate(sizeof *model);
    model->side.methods = &GPU_METHODS;
    gpu_init(&model->gpu,
             &(struct gpu_config){memory_bytes(MEMORY_MAP, config->profile),
                                  memory_bytes(MEMORY_TILE, config->profile),
                                  memory_bytes(MEMORY_SPRITE, config->profile), config->dac_bits});
    model->gpu.output = (struct gpu_output){.context = model, .line = on_line, .irq = on_irq};
    return &model->side;
}

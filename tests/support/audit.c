#include "tests/support/audit.h"

#include "model/system.h"
#include "sim/side.h"
#include "tests/support/rig.h"

// A prime, so that the samples of the CPU fall all over the rows.
enum { SAMPLE_CLOCKS = 4001 };

static struct {
    Audit audit;
    Engine *engine;
    const struct gpu *gpu;  // NULL in lockstep
    InputFile input;
} at;

// What reset clears.
static struct {
    bool started, slept, committed;
    uint64_t hash;
    bool raster_enabled;
    unsigned raster_row;
    uint64_t raster_due;
} seen;

static void note(Faults *faults, unsigned row) {
    if (!faults->count++) {
        faults->first_frame = at.audit.frames;
        faults->first_row = row;
    }
}

static unsigned percent(uint64_t part, uint64_t whole) {
    return (unsigned)((100 * part + whole - 1) / whole);
}

// A handler ends by naming its next row, which also ends the wait for the last one.
static void hear_raster_row(unsigned row, uint64_t clock) {
    uint64_t row_clocks = GPU_LINE_CLOCKS << GPU_DISPLAY_LOW_RES_OF(at.gpu->state.display);
    if (seen.raster_enabled && clock >= seen.raster_due) {
        at.audit.raster = MAX(at.audit.raster, percent(clock - seen.raster_due, row_clocks));
        if (clock - seen.raster_due > row_clocks)
            note(&at.audit.late_rows, seen.raster_row);
    }
    uint64_t due = clock - clock % GPU_FRAME_CLOCKS + (uint64_t)GPU_BLANK_LINES * GPU_LINE_CLOCKS +
                   row * row_clocks - row_clocks - GPU_CUTOFF_CLOCKS;
    seen.raster_due = row <= seen.raster_row && due <= clock ? due + GPU_FRAME_CLOCKS : due;
    seen.raster_row = row;
}

static void hear(void *context, const Event *event) {
    (void)context;
    if (event->kind == EVENT_UART)
        g_string_append_c(at.audit.said, (char)event->value);
}

static void see_access(void *context, const struct system_access *access) {
    (void)context;
    if (!access->write_mask)
        return;
    uint32_t offset = access->address - SYS_GPU;
    if (offset == GPU_DISPLAY && access->done % GPU_FRAME_CLOCKS < GPU_MODE_CLOCK)
        seen.committed = true;
    if (offset == GPU_IRQ_ENABLE)
        seen.raster_enabled = GPU_EVENTS_RASTER_OF(access->data);
    if (offset == GPU_RASTER)
        hear_raster_row(access->data, access->done);
}

static unsigned sprite_cost(const struct gpu_sprite_table *table, unsigned y) {
    unsigned cost = 0;
    for (unsigned i = 0; i < GPU_SPRITE_COUNT; i++) {
        unsigned width = GPU_SPRITE_SIZE_WIDTH_OF(table->size[i]);
        unsigned line = (y - GPU_SPRITE_POSITION_Y_OF(table->position[i])) & 0xfff;
        if (width && line < GPU_SPRITE_SIZE_HEIGHT_OF(table->size[i]))
            cost += (width - 1) / 2;
    }
    return cost;
}

// This row's sprites have been drawn, and the table is the one for the next.
static void see_row(void *context, unsigned y, const uint32_t *pixels, unsigned width) {
    (void)context;
    const struct gpu_state *state = &at.gpu->state;
    if (state->sprites.overflow)
        note(&at.audit.dropped_rows, y);
    if (GPU_DISPLAY_SPRITES_OF(state->display) && (y + 1) << state->timing.low_res < GPU_HEIGHT) {
        unsigned budget = state->timing.low_res ? GPU_SPRITE_BUDGET_LOW_RES : GPU_SPRITE_BUDGET;
        unsigned used = percent(sprite_cost(&at.gpu->memories.sprite_table, y + 1), budget);
        at.audit.sprites = MAX(at.audit.sprites, used);
    }
    uint32_t sum = 0;
    for (unsigned x = 0; x < width; x++)
        sum += pixels[x] * (2 * x + 1);
    seen.hash = seen.hash * 1000003 + sum;
}

// The share of the frame for which the CPU is awake.
static unsigned sample_frame(void) {
    uint64_t start = engine_clock(at.engine);
    unsigned samples = 0, awake = 0;
    for (unsigned clock = SAMPLE_CLOCKS; clock < GPU_FRAME_CLOCKS; clock += SAMPLE_CLOCKS) {
        engine_run_until(at.engine, start + clock);
        samples++;
        awake += !engine_cpu_sleep(at.engine).asleep;
    }
    return 100 * awake / samples;
}

static void judge_frame(void) {
    Audit *audit = &at.audit;
    seen.committed = false;
    seen.hash = 0;
    unsigned cpu = sample_frame();
    engine_run_until(at.engine, (audit->frames + UINT64_C(1)) * GPU_FRAME_CLOCKS);
    g_array_append_val(audit->hashes, seen.hash);

    bool kept = seen.slept && seen.committed;
    seen.started |= kept || audit->frames >= AUDIT_START_FRAMES;
    if (seen.started && !kept)
        note(&audit->missed_frames, 0);
    if (seen.started && cpu > audit->cpu) {
        audit->cpu = cpu;
        audit->busiest_frame = audit->frames;
    }
    seen.slept = cpu < 100;
}

void audit_run_until(unsigned frame) {
    for (; at.audit.frames < frame; at.audit.frames++) {
        FrameInput input = input_file_at(&at.input, at.audit.frames);
        engine_set_buttons(at.engine, input.buttons);
        engine_send_ps2(at.engine, &input.keyboard);
        if (at.gpu)
            judge_frame();
        else if (!engine_run_frame(at.engine))
            fail_msg("%s", engine_failure(at.engine));
        const Event *end = engine_halt(at.engine);
        if (end)
            fail_msg("the program %s in frame %u, at 0x%x", end->halt.trapped ? "trapped" : "ended",
                     at.audit.frames, end->halt.pc);
    }
}

static void start_again(void) {
    at.audit = (Audit){.said = g_string_truncate(at.audit.said, 0),
                       .hashes = g_array_set_size(at.audit.hashes, 0)};
    memset(&seen, 0, sizeof seen);
}

const Audit *audit_open(const char *program_path, const char *input_path, EngineKind kind,
                        uint64_t seed) {
    audit_close(NULL);
    assert_true(!input_path || input_file_read(&at.input, input_path));
    Program *program = program_open(program_path);
    assert_non_null(program);
    at.audit.said = g_string_new("");
    at.audit.hashes = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    start_again();
    at.engine = engine_open(
        &(EngineConfig){.kind = kind, .program = program, .seed = seed, .on_event = hear});
    program_close(program);
    if (kind == ENGINE_MODEL) {
        struct system *system = model_side_system(engine_side(at.engine, ENGINE_MODEL));
        system->output.access = see_access;
        system->gpu.output.line = NULL;
        system->gpu.output.row = see_row;
        at.gpu = &system->gpu;
    }
    return &at.audit;
}

int audit_close(void **state) {
    (void)state;
    if (at.engine) {
        engine_close(at.engine);
        g_string_free(at.audit.said, TRUE);
        g_array_unref(at.audit.hashes);
    }
    input_file_free(&at.input);
    memset(&at, 0, sizeof at);
    return 0;
}

unsigned audit_input_end(void) {
    return (unsigned)input_file_end(&at.input);
}

void audit_reset(void) {
    assert_true(engine_reset(at.engine));
    start_again();
}

#include "tests/support/audit.h"

#include "model/gpu_stages.h"
#include "model/system.h"
#include "sim/inspect/warn_raster.h"
#include "sim/side.h"
#include "tests/support/rig.h"

// A prime, so that the samples of the CPU fall all over the rows.
enum { SAMPLE_CLOCKS = 4001 };

static struct {
    Audit audit;
    Engine *engine;
    struct gpu *gpu;  // NULL in lockstep
    InputFile input;
} at;

// What reset clears.
static struct {
    bool started, slept, committed;
    uint64_t hash;
    RasterWatch raster;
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

static void hear_raster_row(unsigned row, uint64_t clock) {
    RasterTurn turn = raster_watch_hear(&seen.raster, at.gpu, row, clock);
    at.audit.raster = MAX(at.audit.raster, percent(turn.taken, turn.allowed));
    if (turn.taken > turn.allowed)
        note(&at.audit.late_rows, turn.row);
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
    if (offset == GPU_RASTER)
        hear_raster_row(access->data, access->done);
}

// This row's sprites have been drawn, and the table is the one for the next.
static void see_row(void *context, unsigned y, const uint32_t *pixels, unsigned width) {
    (void)context;
    const struct gpu_state *state = &at.gpu->state;
    if (state->sprites.overflow)
        note(&at.audit.dropped_rows, y);
    if ((int)y + 1 < gpu_height(&state->timing)) {
        struct gpu_sprite_row next;
        gpu_sprites_on_row(at.gpu, y + 1, &next);
        at.audit.sprites = MAX(at.audit.sprites, percent(next.cost, next.budget));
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

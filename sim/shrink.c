// Each move makes a simpler candidate, which takes the best trace's place if it fails too. An
// attempt costs its clocks on the RTL, so the moves that save time come before those that save
// lines.
#include "sim/shrink.h"

#include <glib.h>
#include <inttypes.h>

#include "sim/cli.h"
#include "sim/replayer.h"

// In clocks, so that the result does not depend on the machine. Opening an engine costs some too.
enum { BUDGET = 600 * GPU_FRAME_CLOCKS, OPENING_COST = 100 * GPU_LINE_CLOCKS, MODEL_SPEED = 20 };

typedef struct {
    Trace *best;
    Trace uncut;  // the best one as it was seen to fail
    int64_t budget;
    char failure[400];  // the best one's
} Shrinker;

typedef bool (*StepTest)(const TraceStep *step);

static bool is_load(const TraceStep *step) {
    return step->kind == STEP_LOAD;
}

static bool is_read(const TraceStep *step) {
    return step->kind == STEP_READ;
}

static bool is_access(const TraceStep *step) {
    return step->kind == STEP_READ || step->kind == STEP_WRITE;
}

static size_t count_steps(const Trace *trace, size_t first, size_t end, StepTest counts) {
    size_t count = 0;
    for (size_t i = first; i < end; i++)
        count += counts(&trace->steps[i]);
    return count;
}

static Trace copy_of(const Trace *trace) {
    Trace copy = *trace;
    copy.steps = g_memdup2(trace->steps, trace->count * sizeof *trace->steps);
    copy.capacity = trace->count;
    return copy;
}

// Without the steps from `first` to before `end` that pass the test.
static Trace copy_without(const Trace *trace, size_t first, size_t end, StepTest goes) {
    Trace copy = copy_of(trace);
    copy.count = first;
    for (size_t i = first; i < trace->count; i++)
        if (i >= end || !goes(&trace->steps[i]))
            copy.steps[copy.count++] = trace->steps[i];
    return copy;
}

// The caller closes the replayer's engine.
static bool play(Replayer *replayer, EngineKind kind) {
    EngineConfig config = replayer_config(replayer->trace, kind);
    replayer->engine = engine_open(&config);
    while (!replayer_has_ended(replayer))
        if (!replayer_run_frame(replayer))
            return false;
    return true;
}

// A candidate can stall behind a blit that the original waited for. That is no fault of the RTL.
static bool is_fair(Shrinker *shrinker, const Trace *trace) {
    Replayer replayer = {.trace = trace};
    bool passes = play(&replayer, ENGINE_MODEL);
    shrinker->budget -= (int64_t)(engine_clock(replayer.engine) / MODEL_SPEED);
    engine_close(replayer.engine);
    return passes;
}

static uint64_t clocks_before_last_reset(const Trace *trace) {
    uint64_t clocks = 0;
    for (size_t i = 0; i < trace->count; i++)
        clocks += trace->steps[i].kind == STEP_RESET ? trace->steps[i].clock : 0;
    return clocks;
}

// Ends the trace with the line after that in which it fails.
static void cut_after_failure(Trace *trace, const Replayer *replayer) {
    uint64_t clock = engine_failure_clock(replayer->engine);
    trace->count = replayer->next;
    while (trace->count && is_access(&trace->steps[trace->count - 1]) &&
           trace->steps[trace->count - 1].clock > clock)
        trace->count--;
    trace->end = (clock / GPU_LINE_CLOCKS + 2) * GPU_LINE_CLOCKS;
}

// Takes the candidate over, and says whether it is now the best.
static bool attempt(Shrinker *shrinker, Trace candidate) {
    bool fails = false;
    if (shrinker->budget > 0 && is_fair(shrinker, &candidate)) {
        Replayer replayer = {.trace = &candidate};
        fails = !play(&replayer, ENGINE_BOTH) && engine_failed(replayer.engine);
        shrinker->budget -= (int64_t)(OPENING_COST + clocks_before_last_reset(&candidate) +
                                      engine_clock(replayer.engine));
        if (fails) {
            g_strlcpy(shrinker->failure, engine_failure(replayer.engine), sizeof shrinker->failure);
            trace_free(&shrinker->uncut);
            shrinker->uncut = copy_of(&candidate);
            cut_after_failure(&candidate, &replayer);
        }
        engine_close(replayer.engine);
    }
    trace_free(fails ? shrinker->best : &candidate);
    if (fails)
        *shrinker->best = candidate;
    return fails;
}

// The first step after the last reset before `end`, or 0.
static size_t after_reset(const Trace *trace, size_t end) {
    while (end && trace->steps[end - 1].kind != STEP_RESET)
        end--;
    return end;
}

static bool is_not_load(const TraceStep *step) {
    return !is_load(step);
}

// Drops all that comes before the last reset; or else, one at a time, what lies between two.
static void drop_resets(Shrinker *shrinker) {
    const Trace *best = shrinker->best;
    size_t end = after_reset(best, best->count);
    if (!end || attempt(shrinker, copy_without(best, 0, end, is_not_load)))
        return;
    while (end) {
        size_t first = after_reset(best, end - 1);
        attempt(shrinker, copy_without(best, first, end, is_not_load));
        end = after_reset(best, MIN(first, best->count));
    }
}

// Moves all after the last reset earlier, but not before clock 0.
static bool hasten(Shrinker *shrinker, uint64_t clocks) {
    Trace candidate = copy_of(shrinker->best);
    for (size_t i = after_reset(&candidate, candidate.count); i < candidate.count; i++)
        candidate.steps[i].clock -= MIN(clocks, candidate.steps[i].clock);
    // The place in the frame stays, for what does not move with the accesses, such as a sprite.
    candidate.end -= clocks / GPU_FRAME_CLOCKS * GPU_FRAME_CLOCKS;
    return attempt(shrinker, candidate);
}

// By whole frames, and then by whole rows of either mode, so that each access keeps its beat.
static void save_time(Shrinker *shrinker) {
    const Trace *best = shrinker->best;
    while (best->end > GPU_FRAME_CLOCKS && hasten(shrinker, GPU_FRAME_CLOCKS))
        continue;
    for (uint64_t lines = 512; lines >= 8; lines /= 2) {
        uint64_t clocks = lines * GPU_LINE_CLOCKS;
        if (best->count && is_access(&best->steps[best->count - 1]) &&
            best->steps[best->count - 1].clock >= clocks)
            hasten(shrinker, clocks);
    }
}

// The index after `count` more steps that pass the test.
static size_t skip_steps(const Trace *trace, size_t first, size_t count, StepTest counts) {
    for (; first < trace->count && count; first++)
        count -= counts(&trace->steps[first]);
    return first;
}

// Delta debugging: tries to drop runs of such steps, from all of them down to one.
static void drop_steps(Shrinker *shrinker, StepTest goes) {
    const Trace *best = shrinker->best;
    for (size_t run = count_steps(best, 0, best->count, goes); run;
         run = run > 1 ? (run + 1) / 2 : 0) {
        for (size_t first = 0; first < best->count && shrinker->budget > 0;) {
            size_t end = skip_steps(best, first, run, goes);
            if (!count_steps(best, first, end, goes) ||
                !attempt(shrinker, copy_without(best, first, end, goes)))
                first = end;
        }
    }
}

static void drop_all(Shrinker *shrinker, StepTest goes) {
    const Trace *best = shrinker->best;
    if (count_steps(best, 0, best->count, goes))
        attempt(shrinker, copy_without(best, 0, best->count, goes));
}

// Returns false if the trace does not fail.
static bool shrink(Shrinker *shrinker) {
    Trace *best = shrinker->best;
    // What a read gives changes with the steps that go.
    for (size_t i = 0; i < best->count; i++)
        best->steps[i].is_checked = false;
    if (!attempt(shrinker, copy_of(best)))
        return false;
    for (size_t before = SIZE_MAX; best->count < before;) {
        before = best->count;
        drop_resets(shrinker);
        drop_all(shrinker, is_load);
        drop_all(shrinker, is_read);
        save_time(shrinker);
        drop_steps(shrinker, is_access);
        drop_steps(shrinker, is_load);
    }
    shrinker->budget = 1;
    if (!attempt(shrinker, copy_of(best))) {
        trace_free(best);
        *best = copy_of(&shrinker->uncut);
    }
    trace_free(&shrinker->uncut);
    return true;
}

void shrink_and_report(Trace *trace, const char *path) {
    size_t accesses = count_steps(trace, 0, trace->count, is_access);
    complain("shrinking its %zu accesses", accesses);
    Shrinker shrinker = {.best = trace, .budget = BUDGET};
    if (shrink(&shrinker))
        complain("with %zu accesses and %zu loaded words: %s",
                 count_steps(trace, 0, trace->count, is_access),
                 count_steps(trace, 0, trace->count, is_load), shrinker.failure);
    else
        complain("it could not be shrunk, and is saved whole");
    if (trace_save(trace, path))
        complain("to replay it: kakel replay %s --engine both --headless", path);
}

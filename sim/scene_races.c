// A random scene's races: accesses aimed within a few clocks of a moment at which the GPU changes
// something by itself. Traffic at random times would almost never land on one.
#include "sim/scene_parts.h"

enum { NEARBY_CLOCKS = 4 * GPU_LINE_CLOCKS, POLLS = 6 };

static uint64_t frame_start(const Scene *scene) {
    return engine_clock(scene->engine) / GPU_FRAME_CLOCKS * GPU_FRAME_CLOCKS;
}

static uint64_t span_start(const Scene *scene, int row) {
    return frame_start(scene) + (GPU_BLANK_LINES * GPU_LINE_CLOCKS + row * row_clocks(scene));
}

static uint64_t span_end(const Scene *scene, int row) {
    return span_start(scene, row) + draw_clocks(scene);
}

// Idles until about `clock`, most often until the clock before it.
static void approach(Scene *scene, uint64_t clock) {
    engine_run_until(scene->engine,
                     clock + (one_in(scene, 4) ? between(scene, -9, 5) : between(scene, -2, 0)));
}

static void clear_events(Scene *scene) {
    scene_write(scene, GPU_EVENTS, one_in(scene, 2) ? UINT32_MAX : any_word(scene));
}

static void enable_events(Scene *scene) {
    scene_write(scene, GPU_IRQ_ENABLE, any_word(scene));
}

static void read_events(Scene *scene) {
    scene_read(scene, GPU_EVENTS);
}

static void set_raster(Scene *scene, int row) {
    uint32_t word = any_word(scene);
    if (one_in(scene, 8))  // a near miss
        row ^= 1 << below(scene, 9);
    scene_write(scene, GPU_RASTER, WITH_FIELD(word, GPU_RASTER_ROW, row));
}

static void set_raster_ahead(Scene *scene) {
    set_raster(scene, scene->row + between(scene, 0, 2));
}

void scene_touch_events(Scene *scene) {
    static const SceneAction TOUCHES[] = {clear_events, enable_events, read_events,
                                          set_raster_ahead};
    PICK(scene, TOUCHES)(scene);
}

// Reads a direct register on every other clock, across `clock`.
static void poll(Scene *scene, uint64_t clock, uint32_t address) {
    engine_run_until(scene->engine, clock - between(scene, POLLS, POLLS + 1));
    for (unsigned i = 0; i < POLLS; i++)
        scene_read(scene, address);
}

// Races an event that may be set from `clock`.
static void race_event(Scene *scene, uint64_t clock) {
    clear_events(scene);
    if (one_in(scene, 3)) {
        poll(scene, clock, one_in(scene, 2) ? GPU_STATUS : GPU_EVENTS);
        return;
    }
    approach(scene, clock);
    if (one_in(scene, 4))
        enable_events(scene);
    else
        clear_events(scene);
    read_events(scene);
}

static void race_raster(Scene *scene, int row) {
    uint64_t cutoff = span_start(scene, row) - GPU_CUTOFF_CLOCKS;
    if (one_in(scene, 3)) {
        clear_events(scene);
        approach(scene, cutoff);
        set_raster(scene, row + between(scene, 0, 1));
        read_events(scene);
    } else {
        set_raster(scene, row + 1);
        race_event(scene, cutoff);
    }
}

static void race_queue(Scene *scene, uint64_t clock) {
    if (one_in(scene, 4)) {  // arrive with a backlog
        engine_run_until(scene->engine, clock - between(scene, 2, 8 * GPU_QUEUE_LENGTH));
        scene_flood(scene);
    }
    approach(scene, clock);
    if (one_in(scene, 3))
        scene_read_anywhere(scene);
    else
        scene_write_visible(scene);
}

static void race_row(Scene *scene, int row) {
    switch (below(scene, 8)) {
    case 0:
    case 1:
        race_raster(scene, row);
        break;
    case 2:
        race_event(scene, span_end(scene, row));
        break;
    case 3:
        race_queue(scene, span_start(scene, row));
        break;
    case 4:
        race_queue(scene, span_end(scene, row));
        break;
    default:
        race_queue(scene, span_start(scene, row) - GPU_CUTOFF_CLOCKS);
    }
}

static bool is_near(const Scene *scene, uint64_t clock) {
    return clock - engine_clock(scene->engine) < NEARBY_CLOCKS;
}

// The row whose cutoff comes next.
static int coming_row(const Scene *scene) {
    bool is_first = engine_clock(scene->engine) < span_start(scene, -1) - GPU_CUTOFF_CLOCKS;
    return is_first ? -1 : scene->row;
}

// Idles until about the next cutoff, or either end of the span that follows it.
void scene_approach_row(Scene *scene) {
    uint64_t start = span_start(scene, coming_row(scene));
    const uint64_t moments[] = {start - GPU_CUTOFF_CLOCKS, start, start + draw_clocks(scene)};
    approach(scene, PICK(scene, moments));
}

void scene_race_in_row(Scene *scene) {
    if (is_near(scene, span_start(scene, coming_row(scene))))
        race_row(scene, coming_row(scene));
}

// Queues accesses behind the next span, where they show how long the copper's turn is.
void scene_race_span_end(Scene *scene) {
    uint64_t end = span_end(scene, coming_row(scene));
    if (!is_near(scene, end))
        return;
    if (one_in(scene, 3)) {
        engine_run_until(scene->engine, end - (uint64_t)below(scene, 4 * GPU_QUEUE_LENGTH));
        scene_flood(scene);
    }
    approach(scene, end + (one_in(scene, 2) ? 0 : below(scene, 2 * GPU_COPPER_TURN + 8)));
    scene_read_anywhere(scene);
}

// Idles into a window in which the queue, the blitter and perhaps the copper are all writing.
void scene_enter_busy_window(Scene *scene) {
    if (one_in(scene, 2)) {
        scene_new_list(scene);
        engine_run_until(scene->engine, engine_clock(scene->engine) +
                                            (uint64_t)between(scene, 2, 6) * row_clocks(scene));
    }
    scene_look(scene);
    int row = coming_row(scene);
    uint64_t end = span_end(scene, row);
    engine_run_until(scene->engine, span_start(scene, row));
    scene_start_blit(scene, SHORT_BLIT_STEPS);
    for (unsigned i = 0; i < GPU_QUEUE_LENGTH / 2; i++)
        scene_write_colour(scene);
    // The blit's registers take the first 14 beats that the copper leaves.
    int clocks = between(scene, one_in(scene, 4) ? 0 : 15 * GPU_BEAT_CLOCKS, 28 * GPU_BEAT_CLOCKS);
    engine_run_until(scene->engine, end + (one_in(scene, 8) ? between(scene, -1, 3) : clocks));
}

// The copper reads its register as row -1's span ends, so the last write that counts is the last
// before that row's cutoff.
static void race_first_turn(Scene *scene) {
    approach(scene, span_start(scene, -1) - GPU_CUTOFF_CLOCKS);
    scene_point_copper(scene);
    scene_read_anywhere(scene);
}

static void race_mode(Scene *scene, uint64_t clock) {
    bool is_late = !one_in(scene, 3);
    scene_read_hits(scene);
    if (is_late)  // the last beat that counts carries what was accepted before it
        approach(scene, clock - (one_in(scene, 4) ? 0 : GPU_BEAT_CLOCKS - 1));
    scene_write(scene, GPU_DISPLAY, scene->registers[GPU_DISPLAY / 4] ^ GPU_DISPLAY_LOW_RES_MASK);
    poll(scene, clock, GPU_STATUS);
    scene_look(scene);
    if (USES(scene, COPPER) && one_in(scene, 3))
        race_first_turn(scene);
    else
        race_row(scene, -1);
}

static void race_frame_end(Scene *scene, uint64_t clock) {
    if (!scene->has_probes || one_in(scene, 3)) {
        race_event(scene, clock);
    } else if (one_in(scene, 2)) {
        poll(scene, clock, one_in(scene, 2) ? GPU_CLASS_HITS : GPU_LAYER_HITS);
    } else {
        clear_events(scene);
        engine_run_until(scene->engine, clock - !one_in(scene, 4));
        clear_events(scene);
    }
    engine_run_until(scene->engine, clock);
    scene_read_hits(scene);
    scene->has_probes = false;
    scene_look(scene);
    scene_prepare_copper(scene);
}

// Each of these moments comes once a frame, so none that is near is let go by. True if one was.
bool scene_race_in_frame(Scene *scene) {
    uint64_t mode_clock = frame_start(scene) + GPU_MODE_CLOCK;
    uint64_t frame_end = frame_start(scene) + GPU_FRAME_CLOCKS;
    int last_row = screen_height(scene) - 1;
    // Little of what is done in vertical blank can be seen, so most of it is spent idle.
    if (engine_clock(scene->engine) < mode_clock &&
        (is_near(scene, mode_clock) || one_in(scene, 8))) {
        race_mode(scene, mode_clock);
    } else if (scene->row >= last_row - 1) {
        if (one_in(scene, 4))  // the test pattern's last line is unlike the others
            scene_write(scene, GPU_DISPLAY,
                        scene->registers[GPU_DISPLAY / 4] ^ GPU_DISPLAY_PICTURE_MASK);
        if (one_in(scene, 3))
            race_raster(scene, last_row);
        else if (!one_in(scene, 4))
            race_row(scene, last_row);
        if (is_near(scene, frame_end))
            race_frame_end(scene, frame_end);
    } else {
        return false;
    }
    return true;
}

// Reads the overflow event as the span that draws `row`'s sprites leaves it.
void scene_watch_overflow(Scene *scene, int row) {
    scene_look(scene);
    if (scene->row == 0 || scene->row >= row)
        return;
    engine_run_until(scene->engine, span_start(scene, row - 1));
    race_event(scene, span_end(scene, row - 1));
    read_events(scene);
}

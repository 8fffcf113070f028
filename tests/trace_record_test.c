// A trace of the whole system leaves the CPU's stalls out. Nothing may move for that.
#include <glib.h>

#include "sim/replayer.h"
#include "tests/support/rig.h"

enum { FRAMES = 12 };

// Keeps the GPU's events, each as its clock and a word, in one array for each kind.
static void hear(void *context, const Event *event) {
    GArray **heard = context;
    bool is_access = event->kind == EVENT_ACCESS;
    if (is_access ? event->access.address - SYS_IO >= SYS_IO_SPAN : event->kind == EVENT_IRQ)
        g_array_append_vals(
            heard[is_access],
            (uint64_t[]){event->clock, is_access ? event->access.data : event->value}, 2);
}

static Engine *open_heard(EngineConfig config, GArray *heard[2]) {
    for (int i = 0; i < 2; i++)
        heard[i] = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    config.on_event = hear;
    config.context = heard;
    return engine_open(&config);
}

// The program floods the queue and reads video memory, beside the copper and a long blit.
TEST(each_access_is_done_and_each_interrupt_comes_in_the_same_clock_as_in_the_run) {
    g_autofree char *path =
        g_build_filename(g_getenv("BUILD"), "tests/firmware/raster_load.elf", NULL);
    Program *program = program_open(path);
    assert_non_null(program);
    Trace trace = {0};
    GArray *in_run[2], *in_replay[2];
    Engine *run = open_heard(
        (EngineConfig){.kind = ENGINE_MODEL, .program = program, .seed = 3, .trace = &trace},
        in_run);
    engine_set_buttons(run, SYS_BUTTON_A);
    assert_true(engine_run_until(run, FRAMES * GPU_FRAME_CLOCKS - 100));

    size_t queued_reads = 0;
    for (size_t i = 0; i < trace.count; i++)
        queued_reads += trace.steps[i].kind == STEP_READ && trace.steps[i].address >= GPU_PALETTE;
    assert_true(queued_reads > 1000);

    Replayer replayer = {.trace = &trace,
                         .engine = open_heard(replayer_config(&trace, ENGINE_MODEL), in_replay)};
    while (!replayer_has_ended(&replayer))
        assert_true(replayer_run_frame(&replayer));
    assert_memory_equal(engine_picture(run), engine_picture(replayer.engine), sizeof(Picture));
    for (int i = 0; i < 2; i++) {
        assert_true(in_run[i]->len > 1000);
        assert_int_equal(in_run[i]->len, in_replay[i]->len);
        assert_int_equal(
            memcmp(in_run[i]->data, in_replay[i]->data, in_run[i]->len * sizeof(uint64_t)), 0);
        g_array_unref(in_run[i]);
        g_array_unref(in_replay[i]);
    }
    engine_close(run);
    engine_close(replayer.engine);
    trace_free(&trace);
    program_close(program);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(
        each_access_is_done_and_each_interrupt_comes_in_the_same_clock_as_in_the_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

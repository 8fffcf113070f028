// Breaks one side of an engine on purpose, and sees lockstep name the first difference.
#include <string.h>

#include "sim/side.h"
#include "tests/support/rig.h"

static Side *model;
static SideMethods sound, broken;  // the model's own methods, and those in their place

static void take_over_model(Engine *engine) {
    model = engine_side(engine, ENGINE_MODEL);
    broken = sound = *model->methods;
    model->methods = &broken;
}

static void expect_failure(Engine *engine, const char *text) {
    assert_false(engine_run_frame(engine));
    assert_string_equal(engine_failure(engine), text);
}

// A black bitmap over the whole screen, 1 bit a pixel, with texel 1 white.
static Engine *open_gpu(void) {
    rig_open(0);
    rig_load_word(GPU_PALETTE, 0x000000);
    rig_load_word(GPU_PALETTE + 4, 0xffffff);
    rig_set_layer(0, (RigLayer){.control = GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE),
                                .width = GPU_WIDTH,
                                .height = GPU_HEIGHT,
                                .stride = GPU_WIDTH});
    take_over_model(rig_engine());
    return rig_engine();
}

static void light_pixel(Side *side, unsigned x, unsigned y) {
    unsigned texel = y * GPU_WIDTH + x;
    side->methods->load(side, MEMORY_TILE, texel / 32, &(uint32_t){1U << texel % 32}, 1);
}

static Event *newest_event(EventKind kind) {
    return &model->events[kind].events[model->events[kind].end - 1];
}

// The model raises the raster interrupt a row late, though its bus looks right.
static void access_with_late_raster(Side *side, BusAccess *access) {
    uint32_t late = access->address == GPU_RASTER;
    access->data += late;
    sound.access(side, access);
    newest_event(EVENT_ACCESS)->access.data -= late;
}

static void access_with_long_stall(Side *side, BusAccess *access) {
    access->start += GPU_BEAT_CLOCKS;
    sound.access(side, access);
    newest_event(EVENT_ACCESS)->access.start -= GPU_BEAT_CLOCKS;
}

// The RTL's interrupt rises at row 9's cutoff, just after row 8's last pixel.
static void break_raster(void) {
    broken.access = access_with_late_raster;
    rig_write(GPU_RASTER, 10);
    rig_write(GPU_IRQ_ENABLE, GPU_EVENTS_RASTER_MASK);
}

TEST(sound_sides_agree) {
    Engine *engine = open_gpu();
    light_pixel(engine_side(engine, ENGINE_RTL), 5, 6);
    light_pixel(model, 5, 6);
    assert_true(engine_run_frame(engine));
    assert_int_equal(engine_picture(engine)->pixels[6][5], 0xffffff);
}

TEST(a_model_on_a_second_core_agrees_and_is_compared) {
    Engine *engine = engine_open(&(EngineConfig){.kind = ENGINE_BOTH, .uses_two_cores = true});
    assert_true(engine_run_frame(engine));
    model_side_system(engine_side(engine, ENGINE_MODEL))->gpu.output.line = NULL;
    assert_false(engine_run_frame(engine));
    assert_non_null(strstr(engine_failure(engine), "frame 1, row 0, x 0: the line was last drawn"));
    engine_close(engine);
}

TEST(the_first_pixel_is_compared) {
    Engine *engine = open_gpu();
    light_pixel(engine_side(engine, ENGINE_RTL), 0, 0);
    expect_failure(engine, "frame 0, row 0, x 0: pixels differ: RTL #ffffff, model #000000");
}

TEST(the_last_pixel_of_a_later_frame_is_compared) {
    Engine *engine = open_gpu();
    assert_true(engine_run_frame(engine));
    light_pixel(model, 639, 479);
    expect_failure(engine, "frame 1, row 479, x 639: pixels differ: RTL #000000, model #ffffff");
}

TEST(a_read_value_is_compared) {
    Engine *engine = open_gpu();
    sound.load(model, MEMORY_MAP, 1, &(uint32_t){0x100}, 1);
    assert_false(engine_access(engine, &(BusAccess){.start = 999, .address = GPU_MAP_MEMORY + 4}));
    expect_failure(engine,
                   "frame 0, line 0 of vertical blank: bus accesses differ: "
                   "RTL read of 0x00000000 from 0x40004, begun at 999, done at clock 1004; "
                   "model read of 0x00000100 from 0x40004, begun at 999, done at clock 1004");
}

TEST(a_stall_length_is_compared) {
    Engine *engine = open_gpu();
    broken.access = access_with_long_stall;
    assert_false(engine_access(engine, &(BusAccess){.start = 999, .address = GPU_MAP_MEMORY}));
    assert_non_null(strstr(engine_failure(engine), "begun at 999, done at clock 1004; model read"));
    assert_non_null(strstr(engine_failure(engine), "begun at 999, done at clock 1008"));
}

TEST(an_interrupt_edge_is_compared) {
    Engine *engine = open_gpu();
    break_raster();
    expect_failure(engine, "frame 0, row 8, horizontal blank: GPU interrupt edges differ: "
                           "RTL rises at clock 86264; model rises at clock 87864");
}

TEST(a_pixel_before_a_wrong_edge_is_named_though_its_line_is_unfinished) {
    Engine *engine = open_gpu();
    break_raster();
    light_pixel(model, 600, 8);
    assert_false(engine_run_until(engine, 86265));
    expect_failure(engine, "frame 0, row 8, x 600: pixels differ: RTL #000000, model #ffffff");
}

TEST(a_wrong_edge_before_a_pixel_is_named) {
    Engine *engine = open_gpu();
    break_raster();
    light_pixel(model, 0, 9);
    assert_false(engine_run_frame(engine));
    assert_non_null(strstr(engine_failure(engine), "interrupt edges differ"));
}

// What a broken model does to the first event of one kind in the whole system.
static EventKind spoilt_kind;
static void (*spoil)(Event *event);

static void run_and_spoil(Side *side, uint64_t clock) {
    sound.run_until(side, clock);
    EventQueue *queue = &side->events[spoilt_kind];
    if (spoil && queue->first < queue->end) {
        spoil(&queue->events[queue->first]);
        spoil = NULL;
    }
}

static void delay(Event *event) {
    event->clock++;
}

static void lose(Event *event) {
    event_queue_pop(&model->events[event->kind]);
}

static void change_value(Event *event) {
    event->value ^= 1;
}

static void change_address(Event *event) {
    event->access.address ^= 4;
}

static void change_mask(Event *event) {
    event->access.write_mask ^= 1;
}

static void change_status(Event *event) {
    event->halt.exit_status ^= 1;
}

static void expect_system_failure(EventKind kind, void (*how)(Event *), const char *words) {
    static const uint32_t PROGRAM[] = {
        0x100002b7,  // lui t0, SYS_IO
        0x0002a623,  // sw zero, SYS_ALARM(t0)
        0x0002a023,  // sw zero, SYS_UART_DATA(t0)
        0x0002aa23,  // sw zero, SYS_EXIT(t0)
    };
    Engine *engine = engine_open(&(EngineConfig){.kind = ENGINE_BOTH, .has_cpu = true});
    engine_load(engine, SYS_RAM, PROGRAM, COUNT_OF(PROGRAM));
    take_over_model(engine);
    broken.run_until = run_and_spoil;
    spoilt_kind = kind;
    spoil = how;
    assert_int_equal(engine_run_until(engine, GPU_LINE_CLOCKS), how == NULL);
    if (!strstr(engine_failure(engine), words))
        fail_msg("the failure is '%s', not '%s'", engine_failure(engine), words);
    engine_close(engine);
}

TEST(every_kind_of_event_in_the_whole_system_is_compared) {
    expect_system_failure(EVENT_ACCESS, NULL, "");
    expect_system_failure(EVENT_ACCESS, delay, "0xf done at clock 39");
    expect_system_failure(EVENT_ACCESS, change_address, "model write of 0x00000000 to 0x10000008");
    expect_system_failure(EVENT_ACCESS, change_mask, "with mask 0xe");
    expect_system_failure(EVENT_TIMER_IRQ, delay, "timer interrupt edges differ");
    expect_system_failure(EVENT_UART, change_value,
                          "RTL byte 0x00 ends at clock 291; model byte 0x01");
    expect_system_failure(EVENT_UART, lose, "model none");
    expect_system_failure(EVENT_HALT, delay, "model exit with status 0 at clock 47");
    expect_system_failure(EVENT_HALT, change_status, "model exit with status 1 at clock 46");
}

int main(void) {
#define WITH_RIG(test) cmocka_unit_test_teardown(test, rig_close)
    const struct CMUnitTest tests[] = {
        WITH_RIG(sound_sides_agree),
        cmocka_unit_test(a_model_on_a_second_core_agrees_and_is_compared),
        WITH_RIG(the_first_pixel_is_compared),
        WITH_RIG(the_last_pixel_of_a_later_frame_is_compared),
        WITH_RIG(a_read_value_is_compared),
        WITH_RIG(a_stall_length_is_compared),
        WITH_RIG(an_interrupt_edge_is_compared),
        WITH_RIG(a_pixel_before_a_wrong_edge_is_named_though_its_line_is_unfinished),
        WITH_RIG(a_wrong_edge_before_a_pixel_is_named),
        cmocka_unit_test(every_kind_of_event_in_the_whole_system_is_compared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

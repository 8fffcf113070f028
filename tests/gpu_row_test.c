// The row on which a write shows, and the clocks at which the status and the events change. Clocks
// are the manual's, written out.
#include "tests/support/rig.h"

static const struct {
    uint32_t display;
    unsigned height;
    uint64_t first_cutoff, row_10_cutoff, row_10_end, last_cutoff;
} MODES[] = {
    {0, 480, 70264, 87864, 89336, 838264},
    {GPU_DISPLAY_LOW_RES_MASK, 240, 68664, 103864, 105760, 836664},
};

// A column of layer 0 at x = 0, and one of sprite 0 at x = 2.
static void open_columns(uint32_t display) {
    rig_open(display | GPU_DISPLAY_SPRITES_MASK);
    rig_fill(GPU_TILE_MEMORY, 64, 1);
    rig_fill(GPU_TILE_MEMORY + 64, 64, 3);
    rig_load_word(GPU_SPRITE_MEMORY, 2);
    uint32_t control = GPU_LAYER_CONTROL_BPP(GPU_BPP_8) | EDGES(GPU_EDGE_CLEAR, GPU_EDGE_CLAMP);
    rig_set_layer(0, (RigLayer){control, 1, .height = 1});
    rig_set_sprite(0, (RigSprite){2, 0, 1, 480, .style = SPRITE_8});
}

TEST(a_write_before_the_cutoff_shows_on_that_row_and_sprites_on_the_next) {
    const struct {
        uint32_t address, data;
        unsigned rows_late;
        const char *shown;
    } WRITES[] = {
        {GPU_LAYERS + GPU_LAYER_U, TEXELS(-1), 0, ".12."},
        {GPU_LAYERS + GPU_LAYER_CONTROL, 0, 0, "..2."},
        {GPU_MAP_MEMORY, 1, 0, "3.2."},
        {GPU_TILE_MEMORY, 4, 0, "4.2."},
        {GPU_PALETTE + 4, rig_colour(5), 0, "5.2."},
        {GPU_PALETTE + 8, rig_colour(6), 0, "1.6."},  // a sprite's colour is not read ahead
        {GPU_SPRITE_TABLE + GPU_SPRITE_POSITION, 3, 1, "1..2"},
        {GPU_SPRITE_MEMORY, 7, 1, "1.7."},
        {GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK, 1, "1..."},
    };
    for (unsigned mode = 0; mode < COUNT_OF(MODES); mode++) {
        for (unsigned n = 0; n < COUNT_OF(WRITES); n++) {
            for (unsigned is_late = 0; is_late < 2; is_late++) {
                open_columns(MODES[mode].display);
                rig_write_at(MODES[mode].row_10_cutoff - 1 + is_late, WRITES[n].address,
                             WRITES[n].data);
                unsigned row = 10 + is_late + WRITES[n].rows_late;
                rig_expect(0, row - 1, PICTURE("1.2.", WRITES[n].shown, WRITES[n].shown));
            }
        }
    }
}

TEST(the_first_and_last_rows_have_cutoffs_too) {
    for (unsigned mode = 0; mode < COUNT_OF(MODES); mode++) {
        for (unsigned is_late = 0; is_late < 2; is_late++) {
            open_columns(MODES[mode].display);
            rig_write_at(MODES[mode].first_cutoff - 1 + is_late, GPU_SPRITE_MEMORY, 7);
            rig_write_at(71863 + is_late, GPU_TILE_MEMORY, 4);
            rig_write_at(MODES[mode].last_cutoff - 1 + is_late, GPU_TILE_MEMORY, 5);
            rig_expect(0, 0, PICTURE(is_late ? "1.2" : "4.7", "4.7"));
            rig_expect(0, MODES[mode].height - 2, PICTURE("4.7", is_late ? "4.7" : "5.7"));
        }
    }
}

TEST(a_full_queue_at_the_cutoff_lands_before_the_span) {
    for (unsigned mode = 0; mode < COUNT_OF(MODES); mode++) {
        uint64_t cutoff = MODES[mode].row_10_cutoff;
        open_columns(MODES[mode].display);
        rig_run_until(cutoff - 800);
        unsigned in_time = 0;
        for (unsigned entry = 1; engine_clock(rig_engine()) <= cutoff; entry++)
            if (rig_write_at(0, GPU_PALETTE, rig_colour(entry)).done <= cutoff)
                in_time = entry;
        assert_true(in_time > 32);
        rig_expect_entry(1, 10, in_time);
        rig_expect_entry(1, 11, in_time + 1);
    }
}

TEST(both_lines_of_a_low_res_row_keep_its_snapshot) {
    open_columns(GPU_DISPLAY_LOW_RES_MASK);
    rig_write_at(105760, GPU_PALETTE + 4, rig_colour(5));  // while row 10's second line is shown
    rig_write(GPU_DISPLAY, GPU_DISPLAY_LOW_RES_MASK);
    rig_expect(0, 10, PICTURE("1.2."));
    assert_int_equal(rig_pixel(100, 22), 0x323232);  // the test pattern
}

TEST(the_mode_is_taken_at_clock_67200) {
    for (unsigned is_late = 0; is_late < 2; is_late++) {
        open_columns(0);
        // The last beat before it is at 67,196.
        rig_write_at(67195 + is_late, GPU_DISPLAY,
                     GPU_DISPLAY_PICTURE_MASK | GPU_DISPLAY_LOW_RES_MASK);
        assert_false(GPU_STATUS_LOW_RES_OF(rig_read_at(67198, GPU_STATUS).data));
        assert_int_equal(GPU_STATUS_LOW_RES_OF(rig_read_at(67200, GPU_STATUS).data), !is_late);
        assert_int_equal(rig_pixel(1, 479), rig_colour(!is_late));
        rig_next_frame();
        assert_int_equal(rig_pixel(1, 0), rig_colour(1));
    }
}

TEST(the_status_changes_at_cutoffs_and_at_the_end_of_the_frame) {
    for (unsigned mode = 0; mode < COUNT_OF(MODES); mode++) {
        uint32_t height = MODES[mode].height;
        const struct {
            uint64_t clock;
            uint32_t status[2];  // in the clock before, and from then on
        } CHANGES[] = {
            {MODES[mode].first_cutoff, {GPU_STATUS_VBLANK_MASK | 480, 0}},
            {71864, {0, 1}},
            {MODES[mode].row_10_cutoff, {10, 11}},
            {MODES[mode].last_cutoff, {height - 1, height}},
            {840000, {height, GPU_STATUS_VBLANK_MASK | height}},
        };
        for (unsigned is_after = 0; is_after < 2; is_after++) {
            rig_open(MODES[mode].display);
            for (unsigned n = 0; n < COUNT_OF(CHANGES); n++)
                assert_int_equal(rig_read_at(CHANGES[n].clock - 1 + is_after, GPU_STATUS).data,
                                 CHANGES[n].status[is_after] | GPU_STATUS_LOW_RES(mode));
        }
    }
}

static void expect_irq(bool high, uint64_t since) {
    rig_run_until(since + 2);
    IrqPin irq = engine_irq(rig_engine());
    assert_int_equal(irq.high, high);
    assert_int_equal(irq.since, since);
}

// Enables one event, sees it raise the pin at `clock`, and clears it.
static void expect_event(uint32_t event, uint64_t clock) {
    rig_write(GPU_IRQ_ENABLE, event);
    expect_irq(true, clock);
    rig_write_at(clock + 10, GPU_EVENTS, ~event);
    assert_true(rig_read(GPU_EVENTS) & event);
    rig_write_at(clock + 20, GPU_EVENTS, event);
    expect_irq(false, clock + 21);
    assert_int_equal(rig_read(GPU_EVENTS), 0);
}

static void overflow_row_11(void) {
    for (unsigned n = 1; n <= 3; n++)
        rig_set_sprite(n, (RigSprite){0, 11, 1023, .height = 1});
}

TEST(each_event_raises_the_irq_pin_at_its_clock) {
    for (unsigned mode = 0; mode < COUNT_OF(MODES); mode++) {
        open_columns(MODES[mode].display);
        overflow_row_11();
        expect_event(GPU_EVENTS_RASTER_MASK, MODES[mode].first_cutoff);
        rig_write(GPU_RASTER, 11);
        expect_event(GPU_EVENTS_RASTER_MASK, MODES[mode].row_10_cutoff);
        expect_event(GPU_EVENTS_SPRITE_OVERFLOW_MASK, MODES[mode].row_10_end);
        rig_write(GPU_RASTER, MODES[mode].height);
        expect_event(GPU_EVENTS_RASTER_MASK, MODES[mode].last_cutoff);
        expect_event(GPU_EVENTS_VBLANK_MASK, 840000);
        assert_int_equal(engine_irq(rig_engine()).edges, 10);
    }
}

TEST(an_event_waits_unseen_until_it_is_enabled) {
    rig_open(0);
    rig_write_at(80000, GPU_IRQ_ENABLE, GPU_EVENTS_VBLANK_MASK | GPU_EVENTS_SPRITE_OVERFLOW_MASK);
    assert_int_equal(rig_read(GPU_EVENTS), GPU_EVENTS_RASTER_MASK);
    assert_int_equal(engine_irq(rig_engine()).edges, 0);
    rig_write_at(80100, GPU_IRQ_ENABLE, GPU_EVENTS_RASTER_MASK);
    expect_irq(true, 80101);
    rig_write_at(80200, GPU_IRQ_ENABLE, 0);
    expect_irq(false, 80201);
}

TEST(an_event_set_and_cleared_for_the_same_clock_is_set) {
    static const struct {
        uint32_t event;
        uint64_t clock;
    } EVENTS[] = {{GPU_EVENTS_RASTER_MASK, 70264},
                  {GPU_EVENTS_SPRITE_OVERFLOW_MASK, 89336},
                  {GPU_EVENTS_VBLANK_MASK, 840000}};
    for (unsigned is_after = 0; is_after < 2; is_after++) {
        open_columns(0);
        overflow_row_11();
        for (unsigned n = 0; n < COUNT_OF(EVENTS); n++) {
            rig_write_at(EVENTS[n].clock - 1 + is_after, GPU_EVENTS, UINT32_MAX);
            assert_int_equal(rig_read(GPU_EVENTS), is_after ? 0 : EVENTS[n].event);
        }
    }
}

TEST(the_raster_row_counts_as_it_stood_in_the_clock_before_the_cutoff) {
    for (unsigned is_late = 0; is_late < 2; is_late++) {
        rig_open(0);
        rig_write(GPU_RASTER, 500);
        rig_write_at(87862 + is_late, GPU_RASTER, 11);
        assert_int_equal(rig_read_at(90000, GPU_EVENTS).data, is_late ? 0 : GPU_EVENTS_RASTER_MASK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_before_the_cutoff_shows_on_that_row_and_sprites_on_the_next),
        cmocka_unit_test(the_first_and_last_rows_have_cutoffs_too),
        cmocka_unit_test(a_full_queue_at_the_cutoff_lands_before_the_span),
        cmocka_unit_test(both_lines_of_a_low_res_row_keep_its_snapshot),
        cmocka_unit_test(the_mode_is_taken_at_clock_67200),
        cmocka_unit_test(the_status_changes_at_cutoffs_and_at_the_end_of_the_frame),
        cmocka_unit_test(each_event_raises_the_irq_pin_at_its_clock),
        cmocka_unit_test(an_event_waits_unseen_until_it_is_enabled),
        cmocka_unit_test(an_event_set_and_cleared_for_the_same_clock_is_set),
        cmocka_unit_test(the_raster_row_counts_as_it_stood_in_the_clock_before_the_cutoff),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

// When the blitter does what it does. Clocks are the manual's, written out: a write to START at
// clock 1,000 is carried out in the beat at 1,004 and taken at 1,008, and its first step is at
// 1,012.
#include "tests/support/rig.h"

enum { TARGET = GPU_TILE_MEMORY, SOURCE = GPU_SPRITE_MEMORY, BUSY = GPU_BLIT_STATUS_BUSY_MASK };

// Leaves `blit` in the registers by running it once, clipped away.
static void open_with_blit(bool low_res, RigBlit blit) {
    rig_open(GPU_DISPLAY_LOW_RES(low_res));
    rig_write(GPU_BLITTER + GPU_BLIT_CLIP_FIRST, POINT(1, 1));
    blit.target = TARGET;
    blit.steps = blit.runs = 1;
    rig_start_blit(blit);
    rig_unclip_blitter();
    rig_write_at(500, GPU_EVENTS, GPU_EVENTS_BLIT_DONE_MASK);
    rig_write(GPU_IRQ_ENABLE, GPU_EVENTS_BLIT_DONE_MASK);
}

static void open_with_fill(bool low_res) {
    open_with_blit(low_res, (RigBlit){OPERATION(FILL, GPU_BPP_1), .colour = 1});
}

static void start_at(uint64_t clock, unsigned steps, unsigned runs) {
    rig_write_at(clock, GPU_BLITTER + GPU_BLIT_START,
                 GPU_BLIT_START_LAST_STEP(steps - 1) | GPU_BLIT_START_LAST_RUN(runs - 1));
}

static void expect_done_at(uint64_t clock) {
    rig_run_until(clock + 2);
    assert_true(engine_irq(rig_engine()).high);
    assert_int_equal(engine_irq(rig_engine()).since, clock);
}

TEST(a_step_takes_a_beat_whatever_it_does) {
    static const uint32_t MODES[] = {
        OPERATION(FILL, GPU_BPP_1),
        OPERATION(LINE, GPU_BPP_2),
        OPERATION(COPY, GPU_BPP_4) | GPU_BLIT_MODE_MASKED_MASK,
        OPERATION(SPAN, GPU_BPP_8) | GPU_BLIT_MODE_WORDS_MASK,
    };
    for (unsigned n = 0; n < 2 * COUNT_OF(MODES); n++) {
        open_with_blit(false, (RigBlit){MODES[n / 2], .source = SOURCE});
        rig_write(GPU_BLITTER + GPU_BLIT_CLIP_FIRST, POINT(n % 2 * 99, 0));
        start_at(1000, 7, 3);
        expect_done_at(1093);
    }
}

TEST(free_busy_and_done_change_at_their_clocks) {
    static const struct {
        uint64_t clock;
        uint32_t status[2];  // in the clock before, and from then on
    } CHANGES[] = {{1009, {BUSY | 31, BUSY | 32}}, {1029, {BUSY | 32, 32}}};
    for (unsigned is_after = 0; is_after < 2; is_after++) {
        open_with_fill(false);
        assert_int_equal(rig_read(GPU_BLIT_STATUS), 32);
        start_at(1000, 5, 1);
        assert_int_equal(rig_read(GPU_BLIT_STATUS), BUSY | 31);
        for (unsigned n = 0; n < COUNT_OF(CHANGES); n++)
            assert_int_equal(rig_read_at(CHANGES[n].clock - 1 + is_after, GPU_BLIT_STATUS).data,
                             CHANGES[n].status[is_after]);
        expect_done_at(1029);
        assert_int_equal(rig_read(GPU_EVENTS), GPU_EVENTS_BLIT_DONE_MASK);
    }
}

TEST(a_register_takes_a_beat_between_blits_and_sets_no_event) {
    open_with_fill(false);
    start_at(1000, 10, 1);
    rig_write(GPU_BLITTER + GPU_BLIT_POSITION, POINT(16, 0));
    rig_write(GPU_BLITTER + 0x34, UINT32_MAX);  // unused, as is the next
    rig_write(GPU_BLITTER + 0x3c, UINT32_MAX);
    start_at(0, 8, 1);
    expect_done_at(1049);
    rig_write(GPU_EVENTS, GPU_EVENTS_BLIT_DONE_MASK);
    expect_done_at(1049 + 4 * (4 + 8));
    assert_int_equal(rig_read(TARGET), 0x00ff03ff);  // the first blit kept its own position
}

TEST(a_blit_pauses_for_a_span_and_for_the_copper) {
    for (unsigned instructions = 0; instructions < 6; instructions++) {
        open_with_fill(false);
        rig_fill(GPU_MAP_MEMORY, 4 * instructions, WAIT(11));
        rig_load_word(GPU_MAP_MEMORY + 4 * instructions, END_OF_LIST);
        rig_write(GPU_COPPER, GPU_COPPER_ENABLE_MASK);
        start_at(87800, 48, 1);  // all but one step fit before row 10's span
        expect_done_at(89337 + (instructions + 1) / 2 * 4);
    }
}

TEST(a_frame_has_the_manuals_count_of_beats) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        open_with_fill(low_res);
        start_at(1000, low_res ? 2599 : 2243, low_res ? 40 : 22);  // 103,960 and 49,346
        expect_done_at(840000 + 1009);
    }
}

TEST(a_write_to_the_same_byte_in_the_same_beat_is_not_lost) {
    static const uint32_t WORDS[] = {0xa1b2c3f1, 0xa1b2c3f1, 0xa1b2c3f0};
    for (unsigned beat = 0; beat < 3; beat++) {  // the one before the step's, its own, and the next
        for (uint8_t mask = 1; mask <= 0xf; mask += 0xe) {
            open_with_fill(false);
            start_at(1000, 1, 1);
            rig_access(1005 + 4 * beat, TARGET, mask, 0xa1b2c3f0);
            assert_int_equal(rig_read_at(1100, TARGET).data,
                             WORDS[beat] & (mask == 1 ? 0xff : UINT32_MAX));
        }
    }
}

TEST(a_step_keeps_every_other_bit_of_a_word_that_is_written_in_every_beat) {
    for (unsigned bpp = GPU_BPP_1; bpp <= GPU_BPP_8; bpp++) {
        open_with_blit(false, (RigBlit){OPERATION(FILL, bpp) | GPU_BLIT_MODE_COLUMNS_MASK,
                                        .colour = 0x55, .x = 1});
        rig_write(GPU_BLITTER + GPU_BLIT_TARGET, SURFACE(TARGET, 32 >> bpp));
        start_at(1000, 50, 1);
        for (unsigned n = 0; n < 50; n++)
            rig_write_at(1009 + 4 * n, TARGET + 4 * n, 0xdb6db6d9 + 0x111 * n);
        uint32_t pixel = ((1 << (1 << bpp)) - 1) << (1 << bpp);
        for (unsigned n = 0; n < 50; n++)
            assert_int_equal(rig_read(TARGET + 4 * n),
                             ((0xdb6db6d9 + 0x111 * n) & ~pixel) | (0x55 << (1 << bpp) & pixel));
    }
}

TEST(a_step_reads_before_its_beats_access_and_writes_after_it) {
    for (unsigned is_late = 0; is_late < 2; is_late++) {
        open_with_blit(false, (RigBlit){OPERATION(COPY, GPU_BPP_8), .source = SOURCE});
        rig_load_word(SOURCE, 1);
        start_at(1000, 1, 1);
        rig_write_at(1005 + 4 * is_late, SOURCE, 2);
        assert_int_equal(rig_read_at(1100, TARGET).data, is_late ? 1 : 2);
        rig_write(TARGET, 7);
        start_at(2000, 1, 1);
        assert_int_equal(rig_read_at(2009 + 4 * is_late, TARGET).data, is_late ? 2 : 7);
    }
}

TEST(a_blit_follows_the_writes_before_it) {
    open_with_blit(false, (RigBlit){OPERATION(COPY, GPU_BPP_8), .source = SOURCE});
    rig_run_until(88000);
    for (unsigned i = 1; i <= 20; i++)
        rig_write(SOURCE, i);
    start_at(0, 1, 1);
    rig_await_blitter();
    assert_int_equal(rig_read(TARGET), 20);
}

TEST(a_full_blit_queue_stalls_only_writes_to_the_blitter_and_loses_none) {
    open_with_fill(false);
    rig_write(GPU_BLITTER + GPU_BLIT_POSITION, POINT(64, 0));
    start_at(1000, 1000, 1);  // its last step is at 5,008
    rig_run_until(1100);
    for (unsigned n = 0; n < 16; n++) {
        assert_int_equal(rig_read(GPU_BLIT_STATUS), BUSY | (32 - 2 * n));
        rig_write(GPU_BLITTER + GPU_BLIT_POSITION, POINT(2 * n, 0));
        start_at(0, 1, 1);
    }
    assert_int_equal(rig_read(GPU_BLIT_STATUS), BUSY | 0);
    assert_int_equal(rig_write_at(2000, SOURCE, 9).done, 2001);
    assert_int_equal(rig_read_at(2100, SOURCE).done, 2108);
    assert_int_equal(rig_read_at(2200, GPU_BLITTER).done, 2208);
    assert_int_equal(rig_write_at(0, GPU_BLITTER + GPU_BLIT_POSITION, POINT(31, 0)).done, 5014);
    start_at(0, 1, 1);
    rig_await_blitter();
    assert_int_equal(rig_read(TARGET), 0xd5555555);
}

TEST(the_longest_blit_holds_up_no_other_write_and_leaves_the_sync_alone) {
    open_with_fill(true);
    start_at(1000, 4096, 4096);
    for (unsigned y = 0; y < 240; y++) {
        rig_await_row(y);
        for (unsigned n = 0; n < 32; n++) {
            BusAccess write = rig_write_at(0, GPU_PALETTE, rig_colour(y + n));
            assert_int_equal(write.done, write.start + 1);
        }
    }
    for (unsigned y = 0; y < 240; y++)
        rig_expect_entry(0, y, y + 31);
    rig_run_past_sync();
    assert_int_equal(rig_read(GPU_BLIT_STATUS), BUSY | 32);
}

// A raycaster's worst frame: every column is a wall from top to bottom, with its own place in a
// 64x64 texture and its own step.
static uint32_t wall_step(unsigned x) {
    return 0x2000 + 211 * x;
}

static unsigned wall_texel(unsigned u, unsigned v) {
    return 1 + (u % 64 * 7 + v % 64 * 13) % 255;
}

TEST(a_textured_320x200_redraw_as_columns_fits_in_a_frame) {
    uint32_t mode = OPERATION(SPAN, GPU_BPP_8) | GPU_BLIT_MODE_COLUMNS_MASK;
    open_with_blit(true, (RigBlit){mode, .source = SURFACE(SOURCE, 64)});
    for (unsigned n = 0; n < 64 * 64; n++)
        rig_load_byte(SOURCE + n, wall_texel(n % 64, n / 64));
    rig_set_layer(0, (RigLayer){BITMAP_8, 320, 200, .stride = 320});
    rig_write(GPU_BLITTER + GPU_BLIT_TARGET, SURFACE(TARGET, 320));
    rig_write(GPU_BLITTER + GPU_BLIT_WRAP, POINT(63, 63));
    rig_run_until(1000);
    for (unsigned x = 0; x < 320; x++) {
        while (GPU_BLIT_STATUS_FREE_OF(rig_read(GPU_BLIT_STATUS)) < 5) {
            assert_true(engine_clock(rig_engine()) < GPU_FRAME_CLOCKS);
            rig_run_until(engine_clock(rig_engine()) + 400);
        }
        rig_write(GPU_BLITTER + GPU_BLIT_POSITION, POINT(x, 0));
        rig_write(GPU_BLITTER + GPU_BLIT_U, TEXELS(x / 2));
        rig_write(GPU_BLITTER + GPU_BLIT_V, TEXELS(x));
        rig_write(GPU_BLITTER + GPU_BLIT_DV, wall_step(x));
        start_at(0, 200, 1);
    }
    rig_await_blitter();
    uint64_t clocks = engine_clock(rig_engine()) - 1000;
    print_message("the redraw takes %.1f%% of a frame\n", 100.0 * clocks / GPU_FRAME_CLOCKS);
    assert_true(clocks < GPU_FRAME_CLOCKS);
    rig_next_frame();
    for (unsigned y = 0; y < 200; y++)
        for (unsigned x = 0; x < 320; x++)
            rig_expect_entry(x, y, wall_texel(x / 2, x + (y * wall_step(x) >> 16)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_takes_a_beat_whatever_it_does),
        cmocka_unit_test(free_busy_and_done_change_at_their_clocks),
        cmocka_unit_test(a_register_takes_a_beat_between_blits_and_sets_no_event),
        cmocka_unit_test(a_blit_pauses_for_a_span_and_for_the_copper),
        cmocka_unit_test(a_frame_has_the_manuals_count_of_beats),
        cmocka_unit_test(a_write_to_the_same_byte_in_the_same_beat_is_not_lost),
        cmocka_unit_test(a_step_keeps_every_other_bit_of_a_word_that_is_written_in_every_beat),
        cmocka_unit_test(a_step_reads_before_its_beats_access_and_writes_after_it),
        cmocka_unit_test(a_blit_follows_the_writes_before_it),
        cmocka_unit_test(a_full_blit_queue_stalls_only_writes_to_the_blitter_and_loses_none),
        cmocka_unit_test(the_longest_blit_holds_up_no_other_write_and_leaves_the_sync_alone),
        cmocka_unit_test(a_textured_320x200_redraw_as_columns_fits_in_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

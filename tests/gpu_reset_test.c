// What reset clears, what it keeps, and which writes it cuts off. Clocks are the manual's, written
// out.
#include "tests/support/rig.h"

TEST(reset_empties_the_queue_and_clears_registers_but_not_memories) {
    rig_open(GPU_DISPLAY_LOW_RES_MASK | GPU_DISPLAY_SPRITES_MASK);
    rig_load_art(GPU_TILE_MEMORY, 2, PICTURE("12", "34"));
    rig_load_art(GPU_SPRITE_MEMORY, 0, PICTURE("s"));
    rig_set_sprite(0, (RigSprite){2, 0, 1, 9, .style = SPRITE_8});
    rig_set_layer(0, (RigLayer){BITMAP_8, 2, 2, 2, .texels = 8, .u = TEXELS(5), .v = TEXELS(5)});
    rig_set_layer(1, (RigLayer){BITMAP_8, 2, 2, .stride = 2});
    rig_write(GPU_RASTER, 2);
    rig_write(GPU_IRQ_ENABLE, 7);
    rig_write_at(78800, GPU_TILE_MEMORY, 0x09090909);  // in row 2's span, so it is still queued
    assert_true(engine_irq(rig_engine()).high);
    rig_reset();

    assert_int_equal(rig_read(GPU_STATUS), GPU_STATUS_VBLANK_MASK | 480);
    assert_int_equal(rig_read(GPU_EVENTS), 0);
    assert_int_equal(rig_read(GPU_IRQ_ENABLE), 0);
    assert_int_equal(rig_read(GPU_RASTER), 0);
    assert_false(engine_irq(rig_engine()).high);
    assert_int_equal(rig_pixel(0, 0), 0xffffff);  // the test pattern

    rig_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK | GPU_DISPLAY_SPRITES_MASK);
    rig_write(GPU_LAYERS + GPU_LAYER_CONTROL, BITMAP_8 | GPU_LAYER_CONTROL_ENABLE_MASK);
    rig_next_frame();
    rig_expect(0, 0, PICTURE("1.s.", "..s."));
}

static void start_every_feature(void) {
    LOAD_WORDS(GPU_MAP_MEMORY, WRITE(GPU_LAYERS + GPU_LAYER_U, 8), REPEAT(4095, 0), TEXELS(99));
    rig_write(GPU_COPPER, GPU_COPPER_ENABLE_MASK);
    rig_write(GPU_PERSPECTIVE, GPU_PERSPECTIVE_ENABLE_MASK);
    rig_write(GPU_PERSPECTIVE_W, 0x100);
    rig_write(GPU_WARP, GPU_WARP_ENABLE_MASK);
    rig_write(GPU_BLEND, 0x5555);
    rig_write(GPU_FADE, 0xff123456);
    rig_write(GPU_WINDOW_MASK, GPU_WINDOW_MASK_OUTSIDE(0x1f));
    rig_write(GPU_WINDOW_0_X, RANGE(0, 640));
    rig_write(GPU_WINDOW_0_Y, RANGE(0, 480));
    rig_write(GPU_COLLIDE, 0xf);
    for (unsigned n = 0; n < 64; n++)
        rig_set_matrix(n, (RigMatrix){1, 1, 1, 1});
}

TEST(reset_turns_every_feature_off_and_clears_the_matrices) {
    rig_open(GPU_DISPLAY_SPRITES_MASK);
    rig_load_art(GPU_SPRITE_MEMORY, 3, PICTURE("abc", "def", "ghi"));
    for (int n = 0; n < 64; n++)
        rig_set_sprite(n, (RigSprite){2 + 3 * n, 0, 3, 1, 3, 0,
                                      SPRITE_8 | TRANSFORMED(n) | GPU_SPRITE_STYLE_CLASS(1), 3});
    rig_set_sprite(64, (RigSprite){2, 0, 1, 1, .style = SOLID(0) | GPU_SPRITE_STYLE_CLASS(2)});
    start_every_feature();
    rig_run_until(GPU_FRAME_CLOCKS +
                  80000);  // one frame's hits are latched, and another's gathered
    assert_int_equal(rig_read(GPU_CLASS_HITS), 1);
    rig_reset();

    assert_int_equal(rig_read(GPU_CLASS_HITS), 0);
    rig_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK | GPU_DISPLAY_SPRITES_MASK);
    rig_set_sprite(64, (RigSprite){0});
    rig_set_swatches(0, 1, 1);
    rig_set_swatches(2, 1, 3);
    rig_await_row(1);
    rig_write(GPU_WINDOW_MASK, GPU_WINDOW_MASK_FIRST(0x1f));
    rig_write(GPU_PERSPECTIVE, GPU_PERSPECTIVE_ENABLE_MASK);
    rig_write(GPU_LAYERS + 2 * GPU_LAYER_BYTES + GPU_LAYER_U, TEXELS(-1));
    rig_expect(0, 0, PICTURE("12e", ".12"));
    for (unsigned x = 2; x < 2 + 3 * 64; x++)
        rig_expect_entry(x, 0, 14);
    rig_run_past_sync();
    assert_int_equal(rig_read(GPU_CLASS_HITS), 0);
    assert_int_equal(rig_read(GPU_LAYER_HITS), 0);
}

TEST(a_queued_write_lands_two_clocks_after_its_beat) {
    for (uint64_t clock = 1004; clock < 1008; clock++) {
        rig_open(0);
        rig_write_at(1000, GPU_TILE_MEMORY, 7);
        rig_run_until(clock);
        rig_reset();
        assert_int_equal(rig_read(GPU_TILE_MEMORY), clock >= 1006 ? 7 : 0);
    }
}

TEST(a_blit_ends_its_queue_empties_and_a_step_lands_three_clocks_after_its_beat) {
    for (uint64_t clock = 1040; clock < 1045; clock++) {  // the 8th step's beat is at 1,040
        rig_open(0);
        rig_unclip_blitter();
        rig_write(GPU_BLITTER + GPU_BLIT_TARGET, GPU_TILE_MEMORY);
        rig_write(GPU_BLITTER + GPU_BLIT_COLOUR, 1);
        rig_write_at(1000, GPU_BLITTER + GPU_BLIT_START, 31);
        rig_write(GPU_BLITTER + GPU_BLIT_START, 31);
        rig_run_until(clock);
        rig_reset();
        assert_int_equal(rig_read(GPU_BLIT_STATUS), 32);
        assert_int_equal(rig_read_at(2000, GPU_TILE_MEMORY).data, clock >= 1043 ? 0xff : 0x7f);
        assert_int_equal(rig_read(GPU_EVENTS), 0);

        // The clip is now one pixel, and the colour 0.
        rig_write(GPU_BLITTER + GPU_BLIT_TARGET, GPU_TILE_MEMORY);
        rig_write(GPU_BLITTER + GPU_BLIT_START, 31);
        rig_await_blitter();
        assert_int_equal(rig_read(GPU_TILE_MEMORY) & 0x7f, 0x7e);
    }
}

TEST(the_coppers_writes_land_two_clocks_apart_from_the_start_of_the_window) {
    for (uint64_t clock = 71735; clock < 71744; clock++) {  // row -1's window opens at 71,736
        rig_open(0);
        LOAD_WORDS(GPU_MAP_MEMORY, WRITE(GPU_PALETTE + 4, 64), WAIT(0), WRITE(GPU_PALETTE + 8, 64),
                   WRITE(GPU_PALETTE + 12, 64), END_OF_LIST);
        rig_write(GPU_COPPER, GPU_COPPER_ENABLE_MASK);
        rig_run_until(clock);
        rig_reset();
        assert_int_equal(rig_read(GPU_PALETTE + 4), clock >= 71736 ? 0 : rig_colour(1));
        assert_int_equal(rig_read(GPU_PALETTE + 8), clock >= 71740 ? 0 : rig_colour(2));
        assert_int_equal(rig_read(GPU_PALETTE + 12), clock >= 71742 ? 0 : rig_colour(3));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reset_empties_the_queue_and_clears_registers_but_not_memories),
        cmocka_unit_test(reset_turns_every_feature_off_and_clears_the_matrices),
        cmocka_unit_test(a_queued_write_lands_two_clocks_after_its_beat),
        cmocka_unit_test(
            a_blit_ends_its_queue_empties_and_a_step_lands_three_clocks_after_its_beat),
        cmocka_unit_test(the_coppers_writes_land_two_clocks_apart_from_the_start_of_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

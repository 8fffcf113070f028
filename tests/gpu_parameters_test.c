// The GPUs of sim/variants.def: what GPU_FEATURES says, and what each missing part acts as.
// The full GPU runs the same scenes, to show that they tell the difference.
#include "tests/support/rig.h"

static const uint32_t FEATURES[VARIANT_COUNT] = {
    [VARIANT_FULL] = 0x010004ff,         [VARIANT_MINIMAL] = 0x01000200,
    [VARIANT_THREE_LAYERS] = 0x00640369,  // no warp, though its parameter asks for it
    [VARIANT_ONE_LAYER] = 0x00000192,    [VARIANT_WARP_ONLY] = 0x00800404,
    [VARIANT_WIDEST] = 0x010004ff,
};

#define EACH_VARIANT for (Variant variant = 0; variant < VARIANT_COUNT; variant++)
#define HAS(field) GPU_FEATURES_##field##_OF(FEATURES[variant])

// Layer 0 shows "12" on every row.
static void open_variant(Variant variant) {
    rig_open_variant(variant);
    rig_set_swatches(0, 1, 2);
}

TEST(the_features_register_tells_what_was_built) {
    EACH_VARIANT {
        open_variant(variant);
        rig_write(GPU_FEATURES, 0);
        assert_int_equal(rig_read(GPU_FEATURES), FEATURES[variant]);
    }
}

TEST(later_layers_and_sprites_are_not_drawn) {
    static const unsigned NUMBERS[] = {0, 99, 100, 127, 128, 255};
    EACH_VARIANT {
        rig_open_variant(variant);
        rig_load_word(GPU_SPRITE_MEMORY, 1);
        for (unsigned n = 0; n < 4; n++)
            rig_set_swatches(n, 10 * n + 1, n + 1);
        for (int i = 0; i < (int)COUNT_OF(NUMBERS); i++)
            rig_set_sprite(NUMBERS[i], (RigSprite){10 + i, 0, 1, .height = 1});
        for (unsigned n = 0; n < 4; n++)
            rig_expect_entry(n, 0, n < HAS(LAYERS) ? 11 * n + 1 : 0);
        for (unsigned i = 0; i < COUNT_OF(NUMBERS); i++)
            rig_expect_entry(10 + i, 0, NUMBERS[i] < HAS(SPRITES));
    }
}

TEST(missing_sprites_cost_nothing_and_the_budget_stays_the_same) {
    for (unsigned last = 2; last <= 200; last += 198) {
        for (unsigned width = 56; width <= 57; width++) {
            EACH_VARIANT {
                open_variant(variant);
                rig_set_sprite(0, (RigSprite){0, 0, 1023, .height = 1});
                rig_set_sprite(1, (RigSprite){0, 0, 1022, .height = 1});
                rig_set_sprite(last, (RigSprite){0, 0, width, .height = 1});
                assert_int_equal(GPU_EVENTS_SPRITE_OVERFLOW_OF(rig_read_at(72000, GPU_EVENTS).data),
                                 width == 57 && last < HAS(SPRITES));
            }
        }
    }
}

TEST(a_missing_copper_writes_nothing_and_takes_no_beats) {
    EACH_VARIANT {
        open_variant(variant);
        LOAD_WORDS(GPU_MAP_MEMORY, WRITE(GPU_PALETTE, 8), END_OF_LIST, rig_colour(7));
        rig_write(GPU_COPPER, GPU_COPPER_ENABLE_MASK);
        assert_int_equal(rig_read_at(71000, GPU_DISPLAY).done, HAS(COPPER) ? 71744 : 71740);
        rig_expect(0, 0, PICTURE(HAS(COPPER) ? "127" : "12."));
    }
}

TEST(missing_perspective_adds_nothing_and_has_no_horizon) {
    EACH_VARIANT {
        open_variant(variant);
        rig_write(GPU_PERSPECTIVE, GPU_PERSPECTIVE_ENABLE_MASK);
        rig_write(GPU_PERSPECTIVE_U, 1);
        rig_write(GPU_PERSPECTIVE_DW_DY, 0x100);
        rig_expect(0, 0, HAS(PERSPECTIVE) ? PICTURE("..", "2.") : PICTURE("12", "12"));
    }
}

TEST(without_warp_layer_2_is_still_drawn) {
    EACH_VARIANT {
        open_variant(variant);
        rig_set_swatches(2, 1, 3);
        rig_write(GPU_WARP, GPU_WARP_ENABLE_MASK);
        rig_expect(0, 0, PICTURE(HAS(LAYERS) > 2 && !HAS(WARP) ? "123" : "12."));
    }
}

TEST(without_kinds_every_sprite_is_plain) {
    EACH_VARIANT {
        open_variant(variant);
        rig_load_word(GPU_SPRITE_MEMORY, 1);
        rig_set_sprite(0, (RigSprite){2, 0, 2, 1, .style = SOLID(4)});
        rig_set_sprite(1, (RigSprite){4, 0, 2, 1, 1, 0, TRANSFORMED(0), 1});
        rig_expect(2, 0, PICTURE(!HAS(SPRITES) ? "...." : HAS(SPRITE_KINDS) ? "4411" : "5.1."));
    }
}

TEST(without_blending_the_front_pixel_shows_unfaded) {
    EACH_VARIANT {
        open_variant(variant);
        rig_write(GPU_BLEND, GPU_BLEND_ALPHA);  // the rig's colours have an alpha of 0
        rig_await_row(1);
        rig_write(GPU_FADE, GPU_COLOUR_ALPHA_MASK | rig_colour(7));
        rig_expect(0, 0, HAS(BLENDING) ? PICTURE("...", "777") : PICTURE("12.", "12."));
    }
}

TEST(without_windows_nothing_is_hidden) {
    EACH_VARIANT {
        open_variant(variant);
        rig_write(GPU_WINDOW_MASK, UINT32_MAX);
        rig_expect(0, 0, PICTURE(HAS(WINDOWS) ? ".." : "12"));
    }
}

TEST(without_collisions_nothing_hits) {
    EACH_VARIANT {
        open_variant(variant);
        rig_load_word(GPU_SPRITE_MEMORY, 1);
        rig_write(GPU_COLLIDE, 0xf);
        for (unsigned n = 0; n < 2; n++)
            rig_set_sprite(n, (RigSprite){0, 0, 1, 1, .style = GPU_SPRITE_STYLE_CLASS(1 + n)});
        rig_run_past_sync();
        assert_int_equal(rig_read(GPU_CLASS_HITS), HAS(COLLISIONS) ? 1 : 0);
        assert_int_equal(rig_read(GPU_LAYER_HITS), HAS(COLLISIONS) ? 3 : 0);
        assert_int_equal(GPU_EVENTS_COLLISION_OF(rig_read(GPU_EVENTS)), HAS(COLLISIONS));
    }
}

TEST(a_missing_blitters_addresses_are_unused_and_never_stall) {
    EACH_VARIANT {
        open_variant(variant);
        rig_unclip_blitter();
        rig_start_blit(
            (RigBlit){OPERATION(FILL, GPU_BPP_8), GPU_MAP_MEMORY, .colour = 7, .steps = 1000, 1});
        for (unsigned n = 0; n < 40; n++)
            rig_write(GPU_BLITTER + GPU_BLIT_COLOUR, 0);
        assert_int_equal(engine_clock(rig_engine()) > 4000, HAS(BLITTER));
        assert_int_equal(rig_read_at(5000, GPU_MAP_MEMORY).data, HAS(BLITTER) ? 0x07070707 : 0);
        assert_int_equal(rig_read(GPU_BLIT_STATUS), HAS(BLITTER) ? 32 : 0);
        assert_int_equal(GPU_EVENTS_BLIT_DONE_OF(rig_read(GPU_EVENTS)), HAS(BLITTER));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_features_register_tells_what_was_built),
        cmocka_unit_test(later_layers_and_sprites_are_not_drawn),
        cmocka_unit_test(missing_sprites_cost_nothing_and_the_budget_stays_the_same),
        cmocka_unit_test(a_missing_copper_writes_nothing_and_takes_no_beats),
        cmocka_unit_test(missing_perspective_adds_nothing_and_has_no_horizon),
        cmocka_unit_test(without_warp_layer_2_is_still_drawn),
        cmocka_unit_test(without_kinds_every_sprite_is_plain),
        cmocka_unit_test(without_blending_the_front_pixel_shows_unfaded),
        cmocka_unit_test(without_windows_nothing_is_hidden),
        cmocka_unit_test(without_collisions_nothing_hits),
        cmocka_unit_test(a_missing_blitters_addresses_are_unused_and_never_stall),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

// Colours are fitted, then looked up as the GPU would look them up.
#include <glib.h>
#include <math.h>
#include <string.h>

#include "tests/support/complaints.h"
#include "tests/support/rig.h"
#include "tools/art/colours.h"

enum { PIXELS = 64, MAX_BLOCKS = 300 };

typedef struct {
    uint32_t pixels[MAX_BLOCKS][PIXELS];
    uint8_t texels[MAX_BLOCKS][PIXELS];
    ColourBlock blocks[MAX_BLOCKS];
} Art;

static Art arts[3];
static Palette palette;

static int clear(__attribute__((unused)) void **state) {
    memset(arts, 0, sizeof arts);
    palette = (Palette){0};
    return 0;
}

// Opaque, and different for each number.
static uint32_t colour(unsigned number) {
    return 0xff000000 | (number * 0x9e3779U & 0xffffff);
}

static ColourGroup group_of(Art *art, unsigned block_count) {
    for (unsigned b = 0; b < block_count; b++)
        art->blocks[b] = (ColourBlock){art->pixels[b], PIXELS, 1, art->texels[b], 0};
    return (ColourGroup){
        .blocks = art->blocks, .block_count = block_count, .max_bpp = 8, .max_sub_palettes = 256};
}

// Block b has `each` colours, from number `first + b * step`.
static ColourGroup runs(Art *art, unsigned block_count, unsigned first, unsigned step,
                        unsigned each) {
    for (unsigned b = 0; b < block_count; b++)
        for (unsigned i = 0; i < PIXELS; i++)
            art->pixels[b][i] = colour(first + b * step + i % each);
    return group_of(art, block_count);
}

// Smooth and grainy, with thousands of colours: 20 by 15 blocks.
static ColourGroup photograph(Art *art, uint64_t seed) {
    Random random = {seed};
    for (unsigned b = 0; b < MAX_BLOCKS; b++) {
        for (unsigned i = 0; i < PIXELS; i++) {
            unsigned x = b % 20 * 8 + i % 8, y = b / 20 * 8 + i / 8;
            unsigned blue = 120 + 100 * sin((x + y) / 50.0 + seed) + random_below(&random, 4);
            art->pixels[b][i] = 0xff000000 | x << 16 | y << 8 | blue;
        }
    }
    return group_of(art, MAX_BLOCKS);
}

static double shown_psnr(const ColourGroup *group) {
    double error = 0, weight = 0;
    for (const ColourBlock *block = group->blocks; block < group->blocks + group->block_count;
         block++) {
        assert_true(block->sub_palette < group->sub_palette_count);
        for (unsigned i = 0; i < block->pixel_count; i++) {
            unsigned texel = block->texels[i];
            assert_true(texel < 1U << group->bpp);
            assert_int_equal(texel == 0 && !group->opaque, block->pixels[i] == 0);
            if (block->pixels[i] == 0)
                continue;
            unsigned entry = group->first_colour + (block->sub_palette << group->bpp) + texel;
            assert_in_range(entry, 1, GPU_COLOUR_COUNT - 1);
            assert_true(palette.taken[entry] && palette.colours[entry]);
            for (unsigned shift = 0; shift < 32; shift += 8)
                error += block->uses * pow((double)(palette.colours[entry] >> shift & 255) -
                                               (block->pixels[i] >> shift & 255),
                                           2);
            weight += block->uses;
        }
    }
    return error > 0 ? 10 * log10(255 * 255 * 3 * weight / error) : INFINITY;
}

// Fits, and checks all that holds of any fit. Returns the entries taken.
static unsigned fit(ColourGroup *groups, unsigned count) {
    Palette before = palette;
    assert_true(colours_fit(&palette, groups, count));
    for (unsigned entry = 0; entry < GPU_COLOUR_COUNT; entry++) {
        if (entry == 0 || before.taken[entry]) {
            assert_int_equal(palette.taken[entry], before.taken[entry]);
            assert_int_equal(palette.colours[entry], before.colours[entry]);
        }
    }
    assert_int_equal(palette.held_back, before.held_back);
    assert_true(palette_free_entries(&palette) >= palette.held_back);
    bool reduced = before.reduced;
    for (const ColourGroup *group = groups; group < groups + count; group++) {
        assert_in_range(group->bpp, 1, group->max_bpp);
        assert_in_range(group->sub_palette_count, 1, group->max_sub_palettes);
        assert_true(!group->aligned || group->first_colour % (1U << group->bpp) == 0);
        double psnr = shown_psnr(group);
        assert_true(psnr == group->psnr || fabs(psnr - group->psnr) < 1e-6);
        reduced |= isfinite(psnr);
    }
    assert_int_equal(palette.reduced, reduced);
    return palette_free_entries(&before) - palette_free_entries(&palette);
}

TEST(bits_are_the_fewest_that_hold_a_block_and_clear) {
    static const struct {
        unsigned colours;
        bool opaque;
        unsigned bpp;
    } cases[] = {{1, false, 1},  {2, true, 1},  {2, false, 2},  {4, true, 2}, {4, false, 4},
                 {15, false, 4}, {16, true, 4}, {16, false, 8}, {17, true, 8}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        palette = (Palette){0};
        ColourGroup group = runs(arts, 1, 0, 0, cases[i].colours);
        group.opaque = cases[i].opaque;
        assert_int_equal(fit(&group, 1), cases[i].colours);
        assert_int_equal(group.bpp, cases[i].bpp);
        assert_false(palette.reduced);
    }
}

TEST(sub_palettes_save_bits_as_far_as_the_cell_allows) {
    ColourGroup group = runs(arts, 9, 0, 15, 15);
    assert_int_equal(fit(&group, 1), 9 * 15);
    assert_int_equal(group.bpp, 4);
    assert_int_equal(group.sub_palette_count, 9);
    palette = (Palette){0};
    group.max_sub_palettes = 8;
    assert_int_equal(fit(&group, 1), 9 * 15);
    assert_int_equal(group.bpp, 8);
}

TEST(the_sub_palettes_that_art_was_drawn_with_are_found) {
    Random random = {1};
    for (unsigned b = 0; b < MAX_BLOCKS; b++)
        for (unsigned i = 0; i < PIXELS; i++)
            arts->pixels[b][i] = i < 8 ? colour(b % 8 * 15 + random_below(&random, 15)) : 0;
    ColourGroup group = group_of(arts, MAX_BLOCKS);
    group.max_sub_palettes = 8;
    assert_int_equal(fit(&group, 1), 8 * 15);
    assert_int_equal(group.bpp, 4);
}

TEST(entries_are_shared_between_groups_and_calls) {
    ColourGroup groups[] = {runs(&arts[0], 3, 0, 15, 15), runs(&arts[1], 2, 15, 15, 15)};
    assert_int_equal(fit(groups, 2), 45);
    ColourGroup sprite = runs(&arts[2], 1, 30, 0, 12);
    sprite.aligned = true;
    assert_int_equal(fit(&sprite, 1), 0);
    assert_false(palette.reduced);
}

TEST(more_bits_are_spent_before_a_colour_is_lost) {
    // At 4 bits the first group would repeat its colours over most of the palette.
    ColourGroup groups[] = {runs(&arts[0], 28, 0, 1, 15), runs(&arts[1], 4, 100, 60, 60)};
    fit(groups, 2);
    assert_false(palette.reduced);
}

TEST(alpha_is_kept_and_a_clear_pixel_ends_opaque) {
    arts->pixels[0][1] = 0x80102030;
    arts->pixels[0][2] = 0xff102030;
    ColourGroup group = group_of(arts, 2);
    group.opaque = true;
    assert_int_equal(fit(&group, 1), 2);
    assert_false(group.opaque || palette.reduced);
}

TEST(indices_stay_unless_clear_is_not_the_first) {
    uint32_t colours[] = {0, colour(1), colour(1), colour(3), colour(4), colour(5)};
    for (unsigned clear_index = 0; clear_index < 2; clear_index++) {
        colours[0] = colour(1);
        colours[clear_index] = 0;
        for (unsigned i = 0; i < PIXELS; i++)
            arts->pixels[0][i] = colours[arts->texels[0][i] = (PIXELS - i) % 6];
        ColourGroup group = group_of(arts, 1);
        group.aligned = true;
        group.kept_colours = colours;
        group.kept_count = COUNT_OF(colours);
        fit(&group, 1);
        assert_false(palette.reduced);
        assert_int_equal(group.kept, clear_index == 0);
        for (unsigned i = 0; group.kept && i < PIXELS; i++)
            assert_int_equal(arts->texels[0][i], (PIXELS - i) % 6);
    }
}

TEST(a_photograph_gains_from_sub_palettes_and_is_the_same_each_time) {
    ColourGroup group = photograph(arts, 1);
    group.max_bpp = 4;
    fit(&group, 1);
    double psnr = group.psnr;
    assert_true(psnr > 40);

    Palette first = palette;
    palette = (Palette){0};
    fit(&group, 1);
    assert_memory_equal(palette.colours, first.colours, sizeof first.colours);

    palette = (Palette){0};
    group.max_sub_palettes = 1;
    fit(&group, 1);
    assert_true(group.psnr < psnr - 10);
}

TEST(a_block_that_is_often_shown_keeps_its_colours) {
    ColourGroup group = runs(arts, 100, 0, 8, 8);
    arts->blocks[37].uses = 1000000;
    group.max_sub_palettes = 1;
    fit(&group, 1);
    group.blocks += 37;
    group.block_count = 1;
    assert_true(isinf(shown_psnr(&group)));
}

TEST(photographs_starve_neither_each_other_nor_a_sprite) {
    ColourGroup groups[] = {photograph(&arts[0], 1), photograph(&arts[1], 3),
                            runs(&arts[2], 2, 0, 15, 15)};
    groups[1].max_bpp = 4;
    fit(groups, 3);
    assert_true(groups[0].psnr > 35 && groups[1].psnr > 35 && isinf(groups[2].psnr));
}

TEST(a_full_palette_is_used_as_it_is_and_a_reserved_one_is_refused) {
    ColourGroup group = photograph(arts, 1);
    fit(&group, 1);
    palette.held_back = palette_free_entries(&palette);
    assert_int_equal(fit(&group, 1), 0);
    assert_true(group.psnr > 38);

    palette = (Palette){0};
    memset(palette.taken, true, sizeof palette.taken);
    complaints_begin();
    bool fitted = colours_fit(&palette, &group, 1);
    complaints_expect("the palette is full");
    assert_false(fitted);
}

static ColourGroup random_group(Art *art, Random *random) {
    unsigned blocks = random_below(random, 24), spread = 1U << random_below(random, 10);
    unsigned each = 1U << random_below(random, 7), holes = random_below(random, 2);
    for (unsigned b = 0; b < blocks; b++) {
        unsigned first = random_below(random, spread);
        for (unsigned i = 0; i < PIXELS; i++) {
            unsigned number = first + random_below(random, each);
            uint32_t mask = number % 7 ? ~0U : 0x7fffffff;
            art->pixels[b][i] = holes && number % 5 == 0 ? 0 : colour(number) & mask;
        }
    }
    ColourGroup group = group_of(art, blocks);
    group.opaque = random_below(random, 2);
    group.aligned = random_below(random, 2);
    group.max_bpp = 1U << random_below(random, 4);
    group.max_sub_palettes = 1U << random_below(random, 9);
    return group;
}

TEST(random_groups_keep_every_limit) {
    for (uint64_t seed = 0; seed < 150; seed++) {
        Random random = {seed};
        palette = (Palette){0};
        for (unsigned i = random_below(&random, 100); i > 0; i--)
            palette.taken[random_below(&random, GPU_COLOUR_COUNT)] = true;
        for (unsigned calls_left = 3; calls_left > 0; calls_left--) {
            palette.held_back = calls_left * 80;
            ColourGroup groups[COUNT_OF(arts)];
            for (size_t g = 0; g < COUNT_OF(arts); g++)
                groups[g] = random_group(&arts[g], &random);
            fit(groups, COUNT_OF(arts));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(bits_are_the_fewest_that_hold_a_block_and_clear, clear),
        cmocka_unit_test_setup(sub_palettes_save_bits_as_far_as_the_cell_allows, clear),
        cmocka_unit_test_setup(the_sub_palettes_that_art_was_drawn_with_are_found, clear),
        cmocka_unit_test_setup(entries_are_shared_between_groups_and_calls, clear),
        cmocka_unit_test_setup(more_bits_are_spent_before_a_colour_is_lost, clear),
        cmocka_unit_test_setup(alpha_is_kept_and_a_clear_pixel_ends_opaque, clear),
        cmocka_unit_test_setup(indices_stay_unless_clear_is_not_the_first, clear),
        cmocka_unit_test_setup(a_photograph_gains_from_sub_palettes_and_is_the_same_each_time,
                               clear),
        cmocka_unit_test_setup(a_block_that_is_often_shown_keeps_its_colours, clear),
        cmocka_unit_test_setup(photographs_starve_neither_each_other_nor_a_sprite, clear),
        cmocka_unit_test_setup(a_full_palette_is_used_as_it_is_and_a_reserved_one_is_refused,
                               clear),
        cmocka_unit_test_setup(random_groups_keep_every_limit, clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What the blitter draws, against plain loops on a copy of the memories.
#include <math.h>
#include <stdlib.h>

#include "tests/support/rig.h"

enum { WORDS = 4, DEPTHS = 5 };   // WORDS follows the GPU_BPP_ values
enum { SIDE = 12, STRIDE = 13 };  // odd, so that lines start at every place in a byte

static const uint32_t MEMORIES[] = {GPU_MAP_MEMORY, GPU_TILE_MEMORY, GPU_SPRITE_MEMORY};
static const uint32_t SIZES[] = {8192, 16384, 4096};  // in the small profile

static uint32_t copy[3][16384 / 4];
static Random dice;

typedef struct {
    unsigned memory, depth, stride;
    uint32_t offset;
} Surface;

static unsigned bits_of(Surface surface) {
    return surface.depth == WORDS ? 32 : 1 << surface.depth;
}

static uint32_t *word_of(Surface surface, int x, int y, unsigned *shift) {
    uint64_t bit = 8 * surface.offset + (uint64_t)(y * surface.stride + x) * bits_of(surface);
    *shift = bit % 32;
    return &copy[surface.memory][bit / 8 % SIZES[surface.memory] / 4];
}

static uint32_t peek(Surface surface, int x, int y) {
    unsigned shift;
    uint32_t word = *word_of(surface, x, y, &shift);
    return word >> shift & UINT32_MAX >> (32 - bits_of(surface));
}

static void plot(Surface surface, int x, int y, uint32_t colour) {
    unsigned shift;
    uint32_t *word = word_of(surface, x, y, &shift);
    uint32_t mask = UINT32_MAX >> (32 - bits_of(surface)) << shift;
    *word = (*word & ~mask) | (colour << shift & mask);
}

static void open_noise(uint64_t seed) {
    dice = rig_random(seed);
    rig_open_with(PROFILE_SMALL, 0x888);
    for (unsigned memory = 0; memory < 3; memory++) {
        assert_int_equal(memory_bytes(MEMORY_MAP + memory, PROFILE_SMALL), SIZES[memory]);
        for (unsigned i = 0; i < SIZES[memory] / 4; i++)  // a quarter of the bytes are 0, for masks
            copy[memory][i] = random_word(&dice) & ~(0xffU << 8 * random_below(&dice, 4));
        rig_load_words(MEMORIES[memory], copy[memory], SIZES[memory] / 4);
    }
    rig_write(GPU_DISPLAY, GPU_DISPLAY_LOW_RES_MASK);  // for more beats
    rig_unclip_blitter();
}

// Targets are in the first KiB of a memory, and sources in the third.
static Surface target_in(unsigned memory, unsigned depth) {
    return (Surface){memory, depth, STRIDE, 4 * random_below(&dice, 64)};
}

static Surface source_in(unsigned memory, unsigned depth) {
    return (Surface){memory, depth, 17, 2048 + 4 * random_below(&dice, 64)};
}

static void expect_words(unsigned memory, uint32_t offset, uint32_t bytes) {
    for (uint32_t at = offset; at < offset + bytes; at += 4) {
        uint32_t word = rig_read(MEMORIES[memory] + at);
        uint32_t expected = copy[memory][at % SIZES[memory] / 4];
        if (word != expected)
            fail_msg("%05x holds %08x, not %08x", MEMORIES[memory] + at, word, expected);
    }
}

// Nothing else has changed either.
static void expect_all_memories(void) {
    for (unsigned memory = 0; memory < 3; memory++)
        expect_words(memory, 0, SIZES[memory]);
}

// Runs a blit, and compares its target's first SIDE lines with what the loops drew there.
static void expect_blit(unsigned operation, Surface target, Surface source, RigBlit blit) {
    blit.mode |= GPU_BLIT_MODE_OPERATION(operation) | GPU_BLIT_MODE_TARGET_BPP(target.depth) |
                 GPU_BLIT_MODE_SOURCE_BPP(source.depth) |
                 GPU_BLIT_MODE_WORDS(target.depth == WORDS);
    blit.target = SURFACE(MEMORIES[target.memory] + target.offset, target.stride);
    blit.source = SURFACE(MEMORIES[source.memory] + source.offset, source.stride);
    rig_start_blit(blit);
    rig_await_blitter();
    expect_words(target.memory, target.offset, SIDE * STRIDE * bits_of(target) / 8);
}

typedef struct {
    int x, y, width, height;
} Box;

static Box random_box(void) {
    Box box;
    box.width = random_between(&dice, 1, SIDE - 2);
    box.height = random_between(&dice, 1, SIDE - 2);
    box.x = random_between(&dice, 0, SIDE - box.width);
    box.y = random_between(&dice, 0, SIDE - box.height);
    return box;
}

// A blit over the box. Bits 0 to 2 of `way` are COLUMNS, LEFT and UP.
static RigBlit covering(Box box, unsigned way) {
    return (RigBlit){.mode = GPU_BLIT_MODE_COLUMNS(way) | GPU_BLIT_MODE_LEFT(way >> 1) |
                             GPU_BLIT_MODE_UP(way >> 2),
                     .x = way & 2 ? box.x + box.width - 1 : box.x,
                     .y = way & 4 ? box.y + box.height - 1 : box.y,
                     .steps = way & 1 ? box.height : box.width,
                     .runs = way & 1 ? box.width : box.height};
}

static void fill(Surface target, Box box, uint32_t colour) {
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            plot(target, x, y, colour);
}

TEST(a_fill_covers_its_box_from_any_corner_at_each_depth_in_each_memory) {
    open_noise(1);
    for (unsigned n = 0; n < 3 * DEPTHS * 8; n++) {
        Surface target = target_in(n % 3, n % DEPTHS);
        Box box = random_box();
        RigBlit blit = covering(box, n % 8);
        blit.colour = random_word(&dice);
        blit.du = random_word(&dice);  // neither this nor MASKED counts
        blit.mode |= GPU_BLIT_MODE_MASKED(random_word(&dice));
        fill(target, box, blit.colour);
        expect_blit(GPU_OPERATION_FILL, target, source_in(0, GPU_BPP_8), blit);
    }
    expect_all_memories();
}

// Each pair of memories with each pair of depths, and with words.
enum { PAIRINGS = 9 * 17 };

static void pair_up(unsigned n, Surface *target, Surface *source) {
    unsigned depths = n / 9 % 17;
    *target = target_in(n % 3, depths / 4);
    *source = source_in(n / 3 % 3, depths == 16 ? WORDS : depths % 4);
}

TEST(copies_and_masked_copies_go_between_any_depths_and_memories) {
    open_noise(2);
    for (unsigned n = 0; n < 2 * PAIRINGS; n++) {
        Surface target, source;
        pair_up(n, &target, &source);
        bool is_masked = n >= PAIRINGS;
        Box box = random_box(), from = random_box();
        RigBlit blit = covering(box, 0);
        blit.mode |= GPU_BLIT_MODE_MASKED(is_masked);
        blit.colour = n % 2 ? random_word(&dice) & 0x810000c4 : 0;
        blit.u = TEXELS(from.x), blit.v = TEXELS(from.y), blit.du = blit.dv = TEXELS(1);
        for (int y = 0; y < box.height; y++) {
            for (int x = 0; x < box.width; x++) {
                uint32_t texel = peek(source, from.x + x, from.y + y);
                if (texel || !is_masked)
                    plot(target, box.x + x, box.y + y, texel | blit.colour);
            }
        }
        expect_blit(GPU_OPERATION_COPY, target, source, blit);
    }
    expect_all_memories();
}

TEST(a_masked_copy_of_words_skips_only_words_that_are_all_0) {
    static const uint32_t SOURCE[] = {0x100, 0, 0x80000000, 0, 1, 0x10000};
    open_noise(3);
    Surface target = target_in(0, WORDS), source = source_in(1, WORDS);
    for (int x = 0; x < (int)COUNT_OF(SOURCE); x++) {
        rig_write(MEMORIES[1] + source.offset + 4 * x, SOURCE[x]);
        if (SOURCE[x])
            plot(target, x, 0, SOURCE[x]);
    }
    expect_blit(
        GPU_OPERATION_COPY, target, source,
        (RigBlit){GPU_BLIT_MODE_MASKED_MASK, .steps = COUNT_OF(SOURCE), 1, .du = TEXELS(1)});
}

TEST(a_copy_onto_an_overlapping_place_is_safe_each_way) {
    open_noise(4);
    for (int n = 0; n < 9 * DEPTHS * 2; n++) {
        Surface surface = target_in(random_below(&dice, 3), n % DEPTHS);
        int reach = 1 + n % 2;
        Box box = {2 + reach * (n % 3 - 1), 2 + reach * (n / 3 % 3 - 1), 8, 8};
        uint32_t before[8][8];
        for (int i = 0; i < 64; i++)
            before[i / 8][i % 8] = peek(surface, 2 + i % 8, 2 + i / 8);
        for (int i = 0; i < 64; i++)
            plot(surface, box.x + i % 8, box.y + i / 8, before[i / 8][i % 8]);

        bool is_further_on = box.y * STRIDE + box.x > 2 * STRIDE + 2;
        RigBlit blit = covering(box, is_further_on ? 6 : 0);
        blit.u = blit.v = TEXELS(is_further_on ? 9 : 2);
        blit.du = blit.dv = TEXELS(is_further_on ? -1 : 1);
        expect_blit(GPU_OPERATION_COPY, surface, surface, blit);
    }
    expect_all_memories();
}

// In a source of 16x8 that wraps.
static uint32_t sample(Surface source, double u, double v) {
    return peek(source, (int)floor(u) & 15, (int)floor(v) & 7);
}

// A multiple of 1/65,536.
static double random_fixed(int most, uint32_t *field) {
    int32_t fixed = random_between(&dice, -(most << 16), most << 16);
    *field = fixed;
    return fixed / 65536.0;
}

TEST(scaled_copies_spans_and_columns_sample_a_wrapping_source) {
    open_noise(5);
    rig_write(GPU_BLITTER + GPU_BLIT_WRAP, POINT(15, 7));
    for (unsigned n = 0; n < 2 * PAIRINGS; n++) {
        Surface target, source;
        pair_up(n, &target, &source);
        bool is_span = n >= PAIRINGS;
        bool is_masked = random_below(&dice, 2);
        unsigned way = n % 8;
        RigBlit blit = covering(random_box(), way);
        blit.mode |= GPU_BLIT_MODE_MASKED(is_masked);
        double u = random_fixed(9000, &blit.u), du = random_fixed(3, &blit.du);
        double v = random_fixed(9000, &blit.v), dv = random_fixed(3, &blit.dv);
        for (int run = 0; run < (int)blit.runs; run++) {
            for (int step = 0; step < (int)blit.steps; step++) {
                uint32_t texel = sample(source, u + step * du,
                                        v + (is_span ? run * (int)blit.steps + step : run) * dv);
                int x = way & 1 ? run : step, y = way & 1 ? step : run;
                if (texel || !is_masked)
                    plot(target, blit.x + (way & 2 ? -x : x), blit.y + (way & 4 ? -y : y), texel);
            }
        }
        expect_blit(is_span ? GPU_OPERATION_SPAN : GPU_OPERATION_COPY, target, source, blit);
    }
    expect_all_memories();
}

TEST(a_line_in_any_direction_takes_the_nearest_pixels) {
    open_noise(6);
    for (unsigned n = 0; n < 15 * 15; n++) {
        Surface target = target_in(n % 3, random_below(&dice, DEPTHS));
        int dx = (int)n % 15 - 7, dy = (int)n / 15 - 7;
        bool is_steep = abs(dy) > abs(dx);
        int length = abs(is_steep ? dy : dx);
        double divisor = fmax(length, 1);
        RigBlit blit = {.mode = GPU_BLIT_MODE_COLUMNS(is_steep) | GPU_BLIT_MODE_LEFT(dx < 0) |
                                GPU_BLIT_MODE_UP(dy < 0) | GPU_BLIT_MODE_MASKED(n),
                        .colour = random_word(&dice),
                        .x = dx < 0 ? 9 : 1,
                        .y = dy < 0 ? 9 : 1,
                        .steps = length + 1,
                        .runs = 1,
                        .u = 0x8000,
                        .du = (uint32_t)ceil(abs(is_steep ? dx : dy) * 65536 / divisor)};
        for (int i = 0; i <= length; i++)
            plot(target, blit.x + (int)lround(i * dx / divisor),
                 blit.y + (int)lround(i * dy / divisor), blit.colour);
        expect_blit(GPU_OPERATION_LINE, target, source_in(0, GPU_BPP_8), blit);
    }
    expect_all_memories();
}

TEST(a_lines_next_run_starts_one_step_across_from_where_the_last_ended) {
    static const int PIXELS[][2] = {{0, 0}, {1, 1}, {2, 1}, {0, 2}, {1, 3}, {2, 3}};
    open_noise(11);
    Surface target = target_in(0, GPU_BPP_8);
    for (unsigned n = 0; n < COUNT_OF(PIXELS); n++)
        plot(target, PIXELS[n][0], PIXELS[n][1], 0x5a);
    expect_blit(GPU_OPERATION_LINE, target, target,
                (RigBlit){.colour = 0x5a, .steps = 3, 2, .u = 0x8000, .du = 0x8000});
}

TEST(only_pixels_inside_the_clip_are_drawn_and_the_source_keeps_step) {
    open_noise(7);
    for (unsigned n = 0; n < 60; n++) {
        Surface target = target_in(n % 3, n % DEPTHS), source = source_in(n / 3 % 3, n % DEPTHS);
        Box clip = random_box();
        clip.width -= n % 7 == 0 ? clip.width * (clip.x > 0) : 0;  // LAST before FIRST
        rig_write(GPU_BLITTER + GPU_BLIT_CLIP_FIRST, POINT(clip.x, clip.y));
        rig_write(GPU_BLITTER + GPU_BLIT_CLIP_LAST,
                  POINT(clip.x + clip.width - 1, clip.y + clip.height - 1));
        for (int y = clip.y; y < clip.y + clip.height; y++)
            for (int x = clip.x; x < clip.x + clip.width; x++)
                plot(target, x, y, peek(source, x + 3, y + 2));
        expect_blit(GPU_OPERATION_COPY, target, source,
                    (RigBlit){.x = -3, -2, 17, 16, .du = TEXELS(1), TEXELS(1)});
    }
    expect_all_memories();
}

TEST(a_blit_that_runs_off_its_memory_wraps_within_it) {
    open_noise(8);
    for (unsigned n = 0; n < 3 * DEPTHS; n++) {
        // At the very end of the addresses, just below the next memory's.
        Surface target = {n % 3, n % DEPTHS, STRIDE, GPU_MEMORY_SPAN - 4};
        Surface source = {(n + 1) % 3, n % DEPTHS, STRIDE, GPU_MEMORY_SPAN - 8};
        for (int i = 0; i < SIDE * SIDE; i++)
            plot(target, i % SIDE, i / SIDE, peek(source, i % SIDE, i / SIDE));
        rig_start_blit(
            (RigBlit){OPERATION(COPY, n % DEPTHS) | GPU_BLIT_MODE_WORDS(n % DEPTHS == WORDS),
                      SURFACE(MEMORIES[target.memory] + target.offset, STRIDE),
                      SURFACE(MEMORIES[source.memory] + source.offset, STRIDE), .steps = SIDE, SIDE,
                      .du = TEXELS(1), TEXELS(1)});

        Surface far = {n % 3, n % DEPTHS, 4095, 0};
        fill(far, (Box){4094, 4093, 2, 3}, 0x5a5a5a5a + n);
        fill(far, (Box){0, 4093, 2, 3}, 0x5a5a5a5a + n);  // x is modulo 4,096
        expect_blit(GPU_OPERATION_FILL, far, far,
                    (RigBlit){.colour = 0x5a5a5a5a + n, 4094, 4093, 4, .runs = 3});
    }
    expect_all_memories();
    rig_run_past_sync();
}

TEST(a_surface_below_map_reads_as_0_and_ignores_writes) {
    open_noise(9);
    uint32_t mode = GPU_BLIT_MODE_OPERATION(GPU_OPERATION_COPY) | GPU_BLIT_MODE_WORDS_MASK;
    rig_start_blit(
        (RigBlit){mode, GPU_MAP_MEMORY, GPU_PALETTE + 4, 3, .steps = 4, 1, .du = TEXELS(1)});
    fill((Surface){0, WORDS, 0, 0}, (Box){0, 0, 4, 1}, 3);
    rig_start_blit((RigBlit){mode, 0, 0, UINT32_MAX, .steps = 4096, .runs = 1});  // every register
    rig_await_blitter();
    expect_all_memories();
    assert_int_equal(rig_read(GPU_PALETTE + 4), rig_colour(1));
    assert_int_equal(rig_read(GPU_IRQ_ENABLE), 0);
    rig_run_past_sync();
    assert_int_equal(rig_pixel(0, 0), 0xffffff);  // still the test pattern
}

TEST(a_blit_changes_no_register) {
    open_noise(10);
    Surface target = target_in(1, GPU_BPP_4), source = source_in(2, GPU_BPP_4);
    for (int x = 0; x < 5; x++)
        plot(target, 1 + x, 1, peek(source, 2 + x, 3 + x));
    expect_blit(GPU_OPERATION_SPAN, target, source,
                (RigBlit){.x = 1, 1, 5, 1, TEXELS(2), TEXELS(3), TEXELS(1), TEXELS(1)});
    for (int x = 0; x < 9; x++)
        plot(target, 1 + x, 1, peek(source, 2 + x, 3 + x));
    rig_write(GPU_BLITTER + GPU_BLIT_START, GPU_BLIT_START_LAST_STEP(8));
    rig_await_blitter();
    expect_all_memories();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_covers_its_box_from_any_corner_at_each_depth_in_each_memory),
        cmocka_unit_test(copies_and_masked_copies_go_between_any_depths_and_memories),
        cmocka_unit_test(a_masked_copy_of_words_skips_only_words_that_are_all_0),
        cmocka_unit_test(a_copy_onto_an_overlapping_place_is_safe_each_way),
        cmocka_unit_test(scaled_copies_spans_and_columns_sample_a_wrapping_source),
        cmocka_unit_test(a_line_in_any_direction_takes_the_nearest_pixels),
        cmocka_unit_test(a_lines_next_run_starts_one_step_across_from_where_the_last_ended),
        cmocka_unit_test(only_pixels_inside_the_clip_are_drawn_and_the_source_keeps_step),
        cmocka_unit_test(a_blit_that_runs_off_its_memory_wraps_within_it),
        cmocka_unit_test(a_surface_below_map_reads_as_0_and_ignores_writes),
        cmocka_unit_test(a_blit_changes_no_register),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

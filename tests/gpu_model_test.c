// What model/gpu.h promises beyond the GPU's ports, which lockstep checks.
#include "model/gpu.h"
#include "sim/random.h"
#include "tests/support/rig.h"

enum { SEED = 1, FIRST_SPAN = GPU_BLANK_LINES * GPU_LINE_CLOCKS, RAM_BYTES = 4096 };

static struct gpu gpu, twin;

static void power_up(unsigned dac_bits) {
    assert_true(gpu_init(
        &gpu, &(struct gpu_config){RAM_BYTES, RAM_BYTES, RAM_BYTES, dac_bits, GPU_FEATURES_FULL}));
}

static void write_now(uint32_t address, uint32_t data) {
    gpu_bus_access(&gpu, gpu_clock(&gpu) + 1, (struct gpu_access){address, 0xf, data});
}

TEST(a_configuration_out_of_range_is_refused) {
    static const struct gpu_config bad[] = {
        {0, 16, 16, 0x888, GPU_FEATURES_FULL},
        {16, 8, 16, 0x888, GPU_FEATURES_FULL},
        {16, 16, 48, 0x888, GPU_FEATURES_FULL},
        {1 << 19, 16, 16, 0x888, GPU_FEATURES_FULL},
        {16, 16, 16, 0x088, GPU_FEATURES_FULL},
        {16, 16, 16, 0x898, GPU_FEATURES_FULL},
        {16, 16, 16, 0x1888, GPU_FEATURES_FULL},
        {16, 16, 16, 0x888, 0},
        {16, 16, 16, 0x888, GPU_FEATURES_LAYERS(5)},
        {16, 16, 16, 0x888, GPU_FEATURES_MINIMAL | GPU_FEATURES_SPRITES(1)},
        {16, 16, 16, 0x888, GPU_FEATURES_FULL | 1U << 31},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(gpu_init(&gpu, &bad[i]));
    assert_true(
        gpu_init(&gpu, &(struct gpu_config){16, GPU_MEMORY_SPAN, 16, 0x181, GPU_FEATURES_FULL}));
}

TEST(peek_sees_what_poke_wrote_even_after_reset) {
    static const uint32_t memories[] = {GPU_PALETTE, GPU_SPRITE_TABLE, GPU_MAP_MEMORY,
                                        GPU_TILE_MEMORY, GPU_SPRITE_MEMORY};
    power_up(0x888);
    for (uint32_t i = 0; i < COUNT_OF(memories); i++) {
        gpu_poke(&gpu, memories[i] + 12, 0xf, 0x11223300 + i);
        gpu_poke(&gpu, memories[i] + 12, 0x4, 0xaabbccdd);
    }
    gpu_reset(&gpu);
    for (uint32_t i = 0; i < COUNT_OF(memories); i++)
        assert_int_equal(gpu_peek(&gpu, memories[i] + 12), 0x11bb3300 + i);
    gpu_poke(&gpu, GPU_SPRITE_MEMORY + GPU_MEMORY_SPAN, 0xf, 1);
    assert_int_equal(gpu_peek(&gpu, GPU_SPRITE_MEMORY + GPU_MEMORY_SPAN), 0);
    assert_int_equal(gpu_peek(&gpu, GPU_SPRITE_MEMORY), 0);
}

TEST(stopping_at_every_clock_of_an_access_changes_nothing) {
    Random random = {SEED};
    print_message("seed %d\n", SEED);
    power_up(0x888);
    twin = gpu;
    uint64_t clock = FIRST_SPAN, longest = 0;
    for (int i = 0; i < 2000; i++) {
        uint32_t address = random_below(&random, 8) ? GPU_PALETTE : GPU_STATUS;
        struct gpu_access access = {address, random_below(&random, 40) ? 0xf : 0, (uint32_t)i};
        struct gpu_reply whole = gpu_bus_access(&twin, clock, access), stepped;
        gpu_bus_start(&gpu, clock, access);
        for (uint64_t until = clock; until <= whole.done; until++) {
            assert_false(gpu_bus_wait(&gpu, until, &stepped));
            assert_int_equal(gpu_clock(&gpu), until);
        }
        assert_true(gpu_bus_wait(&gpu, whole.done + 1, &stepped));
        assert_int_equal(stepped.done, whole.done);
        assert_int_equal(stepped.read_data, whole.read_data);
        longest = whole.done - clock > longest ? whole.done - clock : longest;
        clock = whole.done + 1;
    }
    assert_true(longest > GPU_DRAW_CLOCKS / 2);
}

static void note_edge(void *context, uint64_t clock, bool level) {
    if (level)
        *(uint64_t *)context = clock;
}

TEST(irq_never_rises_before_the_clock_that_it_is_steady_until) {
    Random random = {SEED};
    print_message("seed %d\n", SEED);
    power_up(0x888);
    uint64_t rose = 0;
    gpu.output = (struct gpu_output){&rose, .irq = note_edge};
    for (uint32_t sprite = 0; sprite < 4; sprite++)  // Too wide for the top row's budget
        gpu_poke(&gpu, GPU_SPRITE_TABLE + sprite * GPU_SPRITE_BYTES + GPU_SPRITE_SIZE, 0xf,
                 GPU_SPRITE_SIZE_WIDTH(1000) | GPU_SPRITE_SIZE_HEIGHT(1));
    for (int i = 0; i < 100; i++) {
        gpu_run(&gpu, gpu_clock(&gpu) + random_below(&random, GPU_FRAME_CLOCKS));
        write_now(GPU_DISPLAY, GPU_DISPLAY_SPRITES(1) | GPU_DISPLAY_LOW_RES(i / 3));
        write_now(GPU_RASTER, random_below(&random, GPU_HEIGHT / 2 + 1));
        write_now(GPU_IRQ_ENABLE, 1 + random_below(&random, 7));
        write_now(GPU_EVENTS, ~0U);
        while (!gpu_irq(&gpu)) {
            uint64_t steady = gpu_irq_steady_until(&gpu);
            assert_in_range(steady, gpu_clock(&gpu) + 1, gpu_clock(&gpu) + GPU_FRAME_CLOCKS);
            gpu_run(&gpu, steady);
        }
        uint64_t woke = gpu_clock(&gpu);
        gpu_run(&gpu, woke + 1);
        assert_int_equal(rose, woke);
        assert_int_equal(gpu_irq_steady_until(&gpu), GPU_NEVER);
    }
}

static void expect_backdrop_row(void *context, unsigned y, const uint32_t *pixels, unsigned width) {
    assert_int_equal(y, (*(unsigned *)context)++);
    assert_int_equal(width, GPU_WIDTH / 2);
    for (unsigned x = 0; x < width; x++)
        assert_int_equal(pixels[x], 0x123456);
}

TEST(rows_come_at_the_modes_own_size_in_24_bits_whatever_the_dac) {
    unsigned rows = 0;
    power_up(0x332);
    gpu.output = (struct gpu_output){&rows, .row = expect_backdrop_row};
    write_now(GPU_PALETTE, 0xff123456);
    write_now(GPU_DISPLAY, GPU_DISPLAY_PICTURE(1) | GPU_DISPLAY_LOW_RES(1));
    gpu_run(&gpu, FIRST_SPAN);
    assert_int_equal(rows, 0);
    gpu_run(&gpu, FIRST_SPAN + 1);
    assert_int_equal(rows, 1);
    gpu_run(&gpu, GPU_FRAME_CLOCKS);
    assert_int_equal(rows, GPU_HEIGHT / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_configuration_out_of_range_is_refused),
        cmocka_unit_test(peek_sees_what_poke_wrote_even_after_reset),
        cmocka_unit_test(stopping_at_every_clock_of_an_access_changes_nothing),
        cmocka_unit_test(irq_never_rises_before_the_clock_that_it_is_steady_until),
        cmocka_unit_test(rows_come_at_the_modes_own_size_in_24_bits_whatever_the_dac),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

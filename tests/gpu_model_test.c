// What model/gpu.h promises beyond the GPU's ports, which lockstep checks.
#include <string.h>

#include "model/gpu_stages.h"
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

TEST(a_reset_takes_back_a_write_on_its_way_but_not_what_was_poked_since) {
    power_up(0x888);
    gpu_poke(&gpu, GPU_TILE_MEMORY, 0xf, 0x11111111);
    write_now(GPU_TILE_MEMORY, 0x22222222);
    gpu_run(&gpu, GPU_RESET_CLOCKS + 1);
    gpu_poke(&gpu, GPU_TILE_MEMORY + RAM_BYTES, 0x1, 0x33);
    gpu_poke(&gpu, GPU_SPRITE_MEMORY, 0x2, 0x4400);
    gpu_reset(&gpu);
    assert_int_equal(gpu_peek(&gpu, GPU_TILE_MEMORY), 0x11111133);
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

// Random traffic for the blitter, beside a copper list of noise and two sprites that sometimes
// meet.

static void power_up_with_noise(Random *random) {
    power_up(0x888);
    for (uint32_t offset = 0; offset < RAM_BYTES; offset += 4) {
        // The list makes no writes but to the palette, and takes a different time on each row.
        bool ends_turn = random_below(random, 40) == 0;
        gpu_poke(&gpu, GPU_MAP_MEMORY + offset, 0xf,
                 ends_turn ? REPEAT(4095, (offset + 4) % RAM_BYTES) : WRITE(GPU_PALETTE, offset));
        gpu_poke(&gpu, GPU_SPRITE_MEMORY + offset, 0xf, random_word(random));
    }
    for (uint32_t sprite = 0; sprite < 2; sprite++) {
        uint32_t entry = GPU_SPRITE_TABLE + sprite * GPU_SPRITE_BYTES;
        gpu_poke(&gpu, entry + GPU_SPRITE_SIZE, 0xf,
                 GPU_SPRITE_SIZE_WIDTH(1) | GPU_SPRITE_SIZE_HEIGHT(1));
        gpu_poke(&gpu, entry + GPU_SPRITE_STYLE, 0xf,
                 SOLID(0) | GPU_SPRITE_STYLE_CLASS(1 + sprite));
    }
    write_now(GPU_COPPER, GPU_COPPER_ENABLE(1));
    write_now(GPU_BLITTER + GPU_BLIT_TARGET, SURFACE(GPU_TILE_MEMORY, 37));
    write_now(GPU_BLITTER + GPU_BLIT_SOURCE, SURFACE(GPU_SPRITE_MEMORY, 41));
    write_now(GPU_BLITTER + GPU_BLIT_WRAP, ~0U);
    write_now(GPU_BLITTER + GPU_BLIT_CLIP_LAST, ~0U);
}

static struct gpu_access random_write(Random *random) {
    static const uint32_t addresses[] = {
        GPU_BLITTER + GPU_BLIT_MODE,
        GPU_BLITTER + GPU_BLIT_POSITION,
        GPU_BLITTER + GPU_BLIT_DU,
        GPU_BLITTER + GPU_BLIT_DV,
        GPU_BLITTER + GPU_BLIT_COLOUR,
        GPU_BLITTER + GPU_BLIT_START,
        GPU_BLITTER + GPU_BLIT_START,
        GPU_DISPLAY,
        GPU_SPRITE_MEMORY,
        GPU_EVENTS,
        GPU_EVENTS,
        GPU_IRQ_ENABLE,
        GPU_RASTER,
        GPU_COPPER,
    };
    uint32_t address = addresses[random_below(random, COUNT_OF(addresses))];
    uint32_t data = random_word(random);
    if (address == GPU_BLITTER + GPU_BLIT_START)
        data &=
            random_below(random, 2) ? GPU_BLIT_START_LAST_STEP(63) | GPU_BLIT_START_LAST_RUN(7) : 1;
    if (address == GPU_IRQ_ENABLE)  // One event, so that no other can hide a late promise
        data = 1U << random_below(random, 5);
    return (struct gpu_access){address, 0xf, data};
}

// Runs `gpu` for one clock. `steady` is the latest clock that has been promised since a write.
static void tick(uint64_t *steady, uint32_t *causes) {
    bool level = gpu_irq(&gpu);
    uint64_t promised = gpu_irq_steady_until(&gpu);
    assert_true(promised > gpu_clock(&gpu));
    *steady = promised > *steady ? promised : *steady;
    gpu_run(&gpu, gpu_clock(&gpu) + 1);
    if (gpu_irq(&gpu) != level) {
        assert_true(gpu_clock(&gpu) >= *steady);
        *causes |= gpu.state.events.events & gpu.state.events.irq_enable;
    }
}

TEST(going_clock_by_clock_matches_leaping_and_irq_is_steady_for_as_long_as_promised) {
    Random random = rig_random(SEED);
    power_up_with_noise(&random);
    twin = gpu;
    uint32_t causes = 0;
    while (gpu_clock(&gpu) < 40 * (uint64_t)GPU_FRAME_CLOCKS) {
        struct gpu_access access = random_write(&random);
        uint64_t start = gpu_clock(&gpu) + 1, steady = 0;
        uint64_t done = gpu_bus_access(&twin, start, access).done;
        gpu_bus_start(&gpu, start, access);
        if (access.address < GPU_DIRECT_END)
            gpu_run(&gpu, done);
        uint64_t idle =
            random_below(&random, 3) ? 0 : random_below(&random, 1U << random_below(&random, 14));
        while (gpu_clock(&gpu) < done + idle)
            tick(&steady, &causes);
        gpu_run(&twin, done + idle);
        assert_int_equal(gpu.state.bus.reply.done, done);
        assert_int_equal(gpu.state.events.events, twin.state.events.events);
        assert_memory_equal(gpu.memories.tile.bytes, twin.memories.tile.bytes, RAM_BYTES);
    }
    assert_true(GPU_EVENTS_BLIT_DONE_OF(causes) && GPU_EVENTS_COLLISION_OF(causes));
}

TEST(reading_ahead_gives_what_the_bus_does_as_far_as_it_answers) {
    static const uint32_t addresses[] = {GPU_STATUS, GPU_EVENTS, GPU_BLIT_STATUS, GPU_CLASS_HITS};
    Random random = rig_random(SEED);
    power_up_with_noise(&random);
    unsigned answers = 0;
    while (gpu_clock(&gpu) < 20 * (uint64_t)GPU_FRAME_CLOCKS) {
        gpu_bus_access(&gpu, gpu_clock(&gpu) + 1, random_write(&random));
        uint32_t address = addresses[random_below(&random, COUNT_OF(addresses))], ahead = 0;
        uint64_t last = gpu_clock(&gpu);
        assert_false(gpu_read_ahead(&gpu, last + 1, GPU_PALETTE, &ahead));
        while (gpu_read_ahead(&gpu, last + 1, address, &ahead))
            last++;
        if (last == gpu_clock(&gpu))
            continue;
        struct gpu_reply reply = gpu_bus_access(&gpu, last, (struct gpu_access){address, 0, 0});
        assert_int_equal(reply.done, last + 1);
        assert_int_equal(reply.read_data, ahead);
        answers++;
    }
    assert_true(answers > 1000);
}

TEST(a_sleeper_is_woken_for_a_long_blit_in_few_leaps) {
    enum { RUNS = 100, STEPS = 1000 };
    power_up(0x888);
    write_now(GPU_IRQ_ENABLE, GPU_EVENTS_BLIT_DONE_MASK);
    assert_int_equal(gpu_irq_steady_until(&gpu), GPU_NEVER);
    write_now(GPU_BLITTER + GPU_BLIT_START,
              GPU_BLIT_START_LAST_STEP(STEPS - 1) | GPU_BLIT_START_LAST_RUN(RUNS - 1));
    unsigned leaps = 0;
    for (; !gpu_irq(&gpu); leaps++)
        gpu_run(&gpu, gpu_irq_steady_until(&gpu));
    assert_in_range(leaps, 1, 100);
    assert_in_range(gpu_clock(&gpu), 2 * GPU_FRAME_CLOCKS, 3 * GPU_FRAME_CLOCKS);
}

// The model divides in floating point, which would first go wrong beside a multiple of the divisor.
TEST(perspective_quotients_are_those_of_integers) {
    static struct gpu_points points;
    Random random = rig_random(SEED);
    for (int i = 0; i < 200000; i++) {
        int64_t d = 1 + random_below(&random, (1U << random_between(&random, 1, 23)) - 1);
        int64_t multiple = ((int32_t)random_word(&random) >> random_below(&random, 24)) / d * d;
        uint32_t first = (uint32_t)(multiple - GPU_BLOCK / 2);
        memset(points.u, 0, GPU_BLOCK * sizeof points.u[0]);
        gpu_perspective(
            &(struct gpu_perspective){.u = {first, 1, 0}, .w = {(uint32_t)d << 8, 0, 0}}, 0,
            GPU_BLOCK, &points);
        for (uint32_t x = 0; x < GPU_BLOCK; x++) {
            int64_t n = (int32_t)(first + x), quotient = n / d - (n % d < 0);
            assert_int_equal(points.outside[x] != 0, quotient < INT16_MIN || quotient > INT16_MAX);
            assert_int_equal(points.u[x], (int16_t)quotient);
        }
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

static void note_write(void *context, enum gpu_deed deed, uint64_t clock, uint32_t address,
                       uint32_t data) {
    assert_int_equal(deed, GPU_DEED_WRITE);
    assert_true(clock >= GPU_RESET_CLOCKS);
    assert_int_equal(address, GPU_TILE_MEMORY);
    *(uint32_t *)context += data;
}

TEST(a_debugger_hears_of_a_queued_write_once) {
    uint32_t heard = 0;
    power_up(0x888);
    gpu.output = (struct gpu_output){.context = &heard, .deed = note_write};
    write_now(GPU_TILE_MEMORY, 7);
    gpu_run(&gpu, GPU_LINE_CLOCKS);
    assert_int_equal(heard, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_configuration_out_of_range_is_refused),
        cmocka_unit_test(peek_sees_what_poke_wrote_even_after_reset),
        cmocka_unit_test(a_reset_takes_back_a_write_on_its_way_but_not_what_was_poked_since),
        cmocka_unit_test(stopping_at_every_clock_of_an_access_changes_nothing),
        cmocka_unit_test(irq_never_rises_before_the_clock_that_it_is_steady_until),
        cmocka_unit_test(
            going_clock_by_clock_matches_leaping_and_irq_is_steady_for_as_long_as_promised),
        cmocka_unit_test(reading_ahead_gives_what_the_bus_does_as_far_as_it_answers),
        cmocka_unit_test(a_sleeper_is_woken_for_a_long_blit_in_few_leaps),
        cmocka_unit_test(perspective_quotients_are_those_of_integers),
        cmocka_unit_test(rows_come_at_the_modes_own_size_in_24_bits_whatever_the_dac),
        cmocka_unit_test(a_debugger_hears_of_a_queued_write_once),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

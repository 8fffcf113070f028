// That reset leaves no bit set in the blitter's source coordinates and steps, however far below a
// texel it is. Each span runs along the very edge of a texel, so the least error takes it over.
#include "tests/support/rig.h"

enum { TARGET = GPU_SPRITE_MEMORY, WRAP = 3, STRIDE = WRAP + 1 };

static void write_blitter(uint32_t offset, uint32_t data) {
    rig_write(GPU_BLITTER + offset, data);
}

// Sets just two of U, V, DU and DV after a reset, and gives the four texels that a span then takes.
static uint32_t span_with(uint32_t first, uint32_t second, uint32_t value) {
    rig_open(0);
    LOAD_WORDS(GPU_TILE_MEMORY, 0x04030201, 0x08070605, 0x0c0b0a09, 0x100f0e0d);
    for (uint32_t offset = GPU_BLIT_U; offset <= GPU_BLIT_DV; offset += 4)
        write_blitter(offset, UINT32_MAX);
    rig_await_blitter();
    rig_reset();

    rig_unclip_blitter();
    write_blitter(GPU_BLIT_WRAP, POINT(WRAP, WRAP));
    write_blitter(GPU_BLIT_MODE, OPERATION(SPAN, GPU_BPP_8));
    write_blitter(GPU_BLIT_SOURCE, SURFACE(GPU_TILE_MEMORY, STRIDE));
    write_blitter(GPU_BLIT_TARGET, TARGET);
    write_blitter(first, value);
    write_blitter(second, value);
    write_blitter(GPU_BLIT_START, GPU_BLIT_START_LAST_STEP(3));
    rig_await_blitter();
    return rig_read(TARGET);
}

TEST(reset_clears_every_bit_of_the_steps_fractions) {
    assert_int_equal(span_with(GPU_BLIT_U, GPU_BLIT_V, 0xffff), 0x01010101);
}

TEST(reset_clears_every_bit_of_the_coordinates_fractions) {
    assert_int_equal(span_with(GPU_BLIT_DU, GPU_BLIT_DV, UINT32_MAX), 0x10101001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reset_clears_every_bit_of_the_steps_fractions),
        cmocka_unit_test(reset_clears_every_bit_of_the_coordinates_fractions),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

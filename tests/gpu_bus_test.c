// The bus and its queue. Clocks are the manual's, written out: at 640x480, row 10's cutoff is
// 87,864, and its span runs from 88,000 to 89,335.
#include "tests/support/rig.h"

TEST(direct_registers_take_two_clocks_even_behind_a_full_queue) {
    rig_open(0);
    rig_run_until(88000);
    for (unsigned i = 0; i < 32; i++)
        rig_write(GPU_MAP_MEMORY, i);
    assert_int_equal(rig_write_at(88101, GPU_RASTER, 0xfffffe05).done, 88102);
    BusAccess read = rig_read_at(0, GPU_RASTER);
    assert_int_equal(read.done, 88104);
    assert_int_equal(read.data, 5);
}

TEST(the_33rd_write_in_a_span_stalls_until_the_first_beat_is_over) {
    static const uint64_t SPAN_ENDS[] = {89336, 105760};  // row 10's, in each mode
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        uint64_t end = SPAN_ENDS[low_res];
        rig_open(GPU_DISPLAY_LOW_RES(low_res));
        rig_run_until(end - 1000);
        for (unsigned i = 0; i < 32; i++)
            assert_int_equal(rig_write_at(0, GPU_MAP_MEMORY, i).done, end - 999 + 2 * i);
        for (unsigned i = 0; i < 8; i++)  // then one a beat
            assert_int_equal(rig_write_at(0, GPU_MAP_MEMORY, i).done, end + 2 + 4 * i);
    }
}

TEST(a_read_is_done_four_clocks_after_its_beat) {
    static const struct {
        uint64_t start, done;
    } READS[] = {
        {0, 132},        // the first beat after reset
        {1000, 1008},    // accepted in a beat, so not before it
        {1101, 1108},    // a clock after one
        {1203, 1208},    // a clock before one
        {84664, 84672},  // at row 8's cutoff, which holds up only writes
        {86395, 86400},  // in time for the last beat before row 9's span
        {87996, 89340},  // too late for the last before row 10's
        {90935, 90940},  // in the last clock of row 11's span
        {92536, 92544},  // in the first clock after row 12's
    };
    rig_open_with(PROFILE_LARGE, 0x888);
    rig_load_word(GPU_TILE_MEMORY + 8, 0xcafe1234);
    for (unsigned n = 0; n < COUNT_OF(READS); n++) {
        BusAccess read = rig_read_at(READS[n].start, GPU_TILE_MEMORY + 8);
        assert_int_equal(read.done, READS[n].done);
        assert_int_equal(read.data, 0xcafe1234);
    }
}

TEST(a_read_waits_behind_queued_writes_and_sees_the_last) {
    rig_open(0);
    rig_run_until(88000);
    for (unsigned i = 1; i <= 10; i++)
        rig_write(GPU_SPRITE_MEMORY, i);
    BusAccess read = rig_read_at(0, GPU_SPRITE_MEMORY);
    assert_int_equal(read.done, 89380);  // the 11th beat from 89,336, and 4
    assert_int_equal(read.data, 10);
}

static const uint32_t READABLE[] = {GPU_MAP_MEMORY, GPU_TILE_MEMORY, GPU_SPRITE_MEMORY,
                                    GPU_PALETTE};

TEST(a_flood_over_many_rows_is_neither_lost_nor_reordered) {
    rig_open(0);
    rig_run_until(69000);
    // Each word is written whole, and then all but its top byte is written again.
    for (unsigned i = 0; i < 2000; i++) {
        rig_write(READABLE[i % 4] + i / 4 * 4, 0x5affffff);
        rig_access(0, READABLE[i % 4] + i / 4 * 4, 0x7, i);
    }
    for (unsigned i = 0; i < 2000; i++)
        assert_int_equal(rig_read(READABLE[i % 4] + i / 4 * 4), 0x5a000000 + i);
}

TEST(memories_honour_the_byte_mask) {
    static const struct {
        uint8_t mask;
        uint32_t word;
    } CASES[] = {{1, 0x112233dd}, {2, 0x1122cc44}, {4, 0x11bb3344},
                 {8, 0xaa223344}, {3, 0x1122ccdd}, {10, 0xaa22cc44}};
    rig_open(0);
    for (unsigned memory = 0; memory < COUNT_OF(READABLE); memory++) {
        for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
            rig_write(READABLE[memory], 0x11223344);
            rig_access(0, READABLE[memory], CASES[n].mask, 0xaabbccdd);
            assert_int_equal(rig_read(READABLE[memory]), CASES[n].word);
        }
    }
}

TEST(the_sprite_table_honours_the_byte_mask_and_registers_do_not) {
    rig_open(GPU_DISPLAY_SPRITES_MASK);
    rig_load_art(GPU_SPRITE_MEMORY, 0, PICTURE("1"));
    rig_load_art(GPU_TILE_MEMORY, 0, PICTURE("2"));
    rig_set_sprite(0, (RigSprite){0, 1, 1, 1, .style = SPRITE_8});
    rig_set_layer(0, (RigLayer){BITMAP_8, 1, .height = 1});
    rig_access(0, GPU_SPRITE_TABLE + GPU_SPRITE_POSITION, 1, 0x77777702);
    rig_access(0, GPU_LAYERS + GPU_LAYER_U, 1, TEXELS(-1));
    rig_access(0, GPU_RASTER, 8, 0x123);
    assert_int_equal(rig_read(GPU_RASTER), 0x123);
    rig_expect(0, 0, PICTURE(".2.", "..1"));
}

TEST(a_sprite_matrix_ignores_the_byte_mask) {
    rig_open(GPU_DISPLAY_SPRITES_MASK);
    rig_load_art(GPU_SPRITE_MEMORY, 0, PICTURE("123"));
    rig_set_sprite(0, (RigSprite){0, 0, 3, 1, 3, 0, SPRITE_8 | TRANSFORMED(0), 1});
    rig_access(0, GPU_MATRICES + GPU_MATRIX_U, 8, GPU_MATRIX_U_DX(-1024));
    rig_expect(0, 0, PICTURE("321"));
}

TEST(write_only_and_unused_addresses_read_as_0) {
    static const uint32_t ADDRESSES[] = {
        0x24,
        0x3c,
        0x70,
        0xfc,
        0x114,
        0x234,
        0x240,
        0xffc,
        0x1800,
        0x3200,
        0x21000,
        0x3fffc,  // unused
        GPU_DISPLAY,
        GPU_PERSPECTIVE,
        GPU_WINDOW_1_Y,
        GPU_PERSPECTIVE_DW_DY,
        GPU_LAYERS + GPU_LAYER_U,
        GPU_BLITTER,
        GPU_SPRITE_TABLE,
        GPU_MATRICES,
    };
    rig_open(0);
    for (unsigned n = 0; n < COUNT_OF(ADDRESSES); n++) {
        rig_write(ADDRESSES[n], 0x11111111);
        assert_int_equal(rig_read(ADDRESSES[n]), 0);
    }
    for (unsigned entry = 0; entry < 512; entry++)
        assert_int_equal(rig_read(GPU_PALETTE + 4 * entry), rig_colour(entry));
    assert_int_equal(rig_read(GPU_RASTER), 0);
    assert_int_equal(rig_read(GPU_IRQ_ENABLE), 0);
    rig_expect(0, 0, PICTURE("...."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(direct_registers_take_two_clocks_even_behind_a_full_queue),
        cmocka_unit_test(the_33rd_write_in_a_span_stalls_until_the_first_beat_is_over),
        cmocka_unit_test(a_read_is_done_four_clocks_after_its_beat),
        cmocka_unit_test(a_read_waits_behind_queued_writes_and_sees_the_last),
        cmocka_unit_test(a_flood_over_many_rows_is_neither_lost_nor_reordered),
        cmocka_unit_test(memories_honour_the_byte_mask),
        cmocka_unit_test(the_sprite_table_honours_the_byte_mask_and_registers_do_not),
        cmocka_unit_test(a_sprite_matrix_ignores_the_byte_mask),
        cmocka_unit_test(write_only_and_unused_addresses_read_as_0),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

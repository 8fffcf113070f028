// How layers and sprites find a texel and its colour: packing, tiles, cells, orientation and wrap.
#include "tests/support/rig.h"

#define TILES(size, cells)                                                                         \
    (GPU_LAYER_CONTROL_TILES(size) | GPU_LAYER_CONTROL_CELLS(cells) |                              \
     GPU_LAYER_CONTROL_BPP(GPU_BPP_8))

// The word 0x1e0523b4 at each depth.
static const uint32_t PACKED = 0x1e0523b4;
static const struct {
    unsigned count;
    unsigned texels[32];
} UNPACKED[] = {
    [GPU_BPP_1] = {32, {0, 0, 1, 0, 1, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0,
                        1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0}},
    [GPU_BPP_2] = {16, {0, 1, 3, 2, 3, 0, 2, 0, 1, 1, 0, 0, 2, 3, 1, 0}},
    [GPU_BPP_4] = {8, {4, 11, 3, 2, 5, 0, 14, 1}},
    [GPU_BPP_8] = {4, {180, 35, 5, 30}},
};

TEST(bitmaps_and_sprites_unpack_each_depth_from_the_lowest_bit) {
    for (unsigned bpp = GPU_BPP_1; bpp <= GPU_BPP_8; bpp++) {
        unsigned count = UNPACKED[bpp].count;
        rig_open(GPU_DISPLAY_SPRITES_MASK);
        rig_load_word(GPU_TILE_MEMORY + 40, PACKED);
        rig_load_word(GPU_SPRITE_MEMORY + 24, PACKED);
        uint32_t control = GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) | GPU_LAYER_CONTROL_BPP(bpp);
        rig_set_layer(0, (RigLayer){control, count, 1, .texels = 40});
        rig_set_sprite(
            0, (RigSprite){0, 1, count, 1, .image = 24, .style = GPU_SPRITE_STYLE_BPP(bpp)});
        for (unsigned y = 0; y < 2; y++)
            for (unsigned x = 0; x < count; x++)
                rig_expect_entry(x, y, UNPACKED[bpp].texels[x]);
    }
}

TEST(tiles_of_each_size_and_depth_lie_end_to_end) {
    static const unsigned TILE_BYTES[3][4] = {
        {8, 16, 32, 64}, {32, 64, 128, 256}, {128, 256, 512, 1024}};
    for (unsigned size = GPU_TILES_8; size <= GPU_TILES_32; size++) {
        for (unsigned bpp = GPU_BPP_1; bpp <= GPU_BPP_8; bpp++) {
            unsigned side = 8 << size;
            unsigned count = UNPACKED[bpp].count;
            rig_open(0);
            // The last word of tile 3, which is the last of 2x2 cells.
            rig_load_word(GPU_TILE_MEMORY + 400 + 4 * TILE_BYTES[size][bpp] - 4, PACKED);
            rig_load_art(GPU_MAP_MEMORY + 12, 5, PICTURE("..", ".3"));
            uint32_t control = GPU_LAYER_CONTROL_TILES(size) | GPU_LAYER_CONTROL_BPP(bpp);
            rig_set_layer(1, (RigLayer){control, 2 * side, 2 * side, 5, .map = 12, .texels = 400});
            unsigned blanks = side * side - count;
            for (unsigned i = 0; i < side * side; i++)
                rig_expect_entry(side + i % side, side + i / side,
                                 i < blanks ? 0 : UNPACKED[bpp].texels[i - blanks]);
        }
    }
}

TEST(cells_of_each_size_name_their_tile) {
    static const struct {
        unsigned cells;
        uint32_t map[3];
        unsigned tiles[3];
    } CASES[] = {
        {GPU_CELLS_8, {0x00ff0281}, {129, 2, 255}},
        {GPU_CELLS_16, {0x00020201, 0x03ff}, {513, 2, 1023}},
        {GPU_CELLS_32, {0x8001, 0x0002, 0x7fff}, {1, 2, 32767}},  // 32,769 is once round TILE
        {3, {0x4001, 0x0002, 0x7fff}, {16385, 2, 32767}},
    };
    for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
        rig_open(0);
        for (unsigned i = 0; i < 3; i++) {
            rig_load_word(GPU_MAP_MEMORY + 4 * i, CASES[n].map[i]);
            rig_load_byte(GPU_TILE_MEMORY + 8 * CASES[n].tiles[i], (2 << i) - 1);
        }
        rig_set_layer(2, (RigLayer){GPU_LAYER_CONTROL_CELLS(CASES[n].cells), 24, 8, .stride = 3});
        rig_expect(0, 0, PICTURE("1.......11......111......"));
    }
}

static const char *const *const LETTER = PICTURE("12345678", "9.......", "a.......", "bcde....",
                                                 "f.......", "g.......", "h.......", "i......j");

// That letter in orientations 0 to 7, side by side.
static const char *const *const TURNED =
    PICTURE("1234567887654321i......jj......i19abfghiihgfba918......jj......8",  //
            "9..............9h..............h2..c........c..27..............7",  //
            "a..............ag..............g3..d........d..36..............6",  //
            "bcde........edcbf..............f4..e........e..45..............5",  //
            "f..............fbcde........edcb5..............54..e........e..4",  //
            "g..............ga..............a6..............63..d........d..3",  //
            "h..............h9..............97..............72..c........c..2",  //
            "i......jj......i12345678876543218......jj......819abfghiihgfba91");

TEST(cells_turn_their_tile_eight_ways) {
    for (unsigned cells = GPU_CELLS_16; cells <= GPU_CELLS_32; cells++) {
        rig_open(0);
        rig_load_art(GPU_TILE_MEMORY, 8, LETTER);
        for (unsigned i = 0; i < 8; i++) {
            if (cells == GPU_CELLS_16)
                rig_load_byte(GPU_MAP_MEMORY + 2 * i + 1, GPU_CELL16_ORIENTATION(i) >> 8);
            else
                rig_load_word(GPU_MAP_MEMORY + 4 * i, GPU_CELL32_ORIENTATION(i));
        }
        rig_set_layer(3, (RigLayer){TILES(GPU_TILES_8, cells), 64, 8, .stride = 8});
        rig_expect(0, 0, TURNED);
    }
}

TEST(a_large_tile_turns_as_a_whole) {
    for (unsigned size = GPU_TILES_16; size <= GPU_TILES_32; size++) {
        unsigned side = 8 << size;
        rig_open(0);
        rig_load_art(GPU_TILE_MEMORY, side, PICTURE("123", "4"));
        rig_load_word(GPU_MAP_MEMORY, GPU_CELL32_ORIENTATION(GPU_TRANSPOSE | GPU_FLIP_X));
        rig_load_word(GPU_MAP_MEMORY + 4, GPU_CELL32_ORIENTATION(GPU_FLIP_Y));
        rig_set_layer(0, (RigLayer){TILES(size, GPU_CELLS_32), 2 * side, side, .stride = 2});
        rig_expect(side - 3, 0, PICTURE(".41.", "..2.", "..3.", "...."));
        rig_expect(side - 1, side - 2, PICTURE(".4...", ".123."));
    }
}

TEST(sprites_turn_eight_ways) {
    rig_open(GPU_DISPLAY_SPRITES_MASK);
    rig_load_art(GPU_SPRITE_MEMORY, 8, LETTER);
    rig_load_art(GPU_SPRITE_MEMORY + 64, 5, PICTURE("123zz", "456zz", "zzzzz"));
    for (int i = 0; i < 8; i++) {
        uint32_t style = SPRITE_8 | GPU_SPRITE_STYLE_ORIENTATION(i);
        bool is_tall = i & GPU_TRANSPOSE;
        rig_set_sprite(i, (RigSprite){8 * i, 0, 8, 8, 8, .style = style});
        rig_set_sprite(8 + i,
                       (RigSprite){4 * i + 1, 8, 3 - is_tall, 2 + is_tall, 5, 64, .style = style});
    }
    rig_expect(0, 0, TURNED);
    rig_expect(0, 8,
               PICTURE(".123.321.456.654.14..41..36..63.",  //
                       ".456.654.123.321.25..52..25..52.",  //
                       ".................36..63..14..41.",  //
                       "................................"));
}

TEST(a_bitmap_has_any_stride_and_flips_its_page_with_one_write) {
    rig_open(0);
    rig_load_word(GPU_TILE_MEMORY, 0x87654321);
    rig_load_word(GPU_TILE_MEMORY + 4, 0x0fedcba9);
    uint32_t control = GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) | GPU_LAYER_CONTROL_BPP(GPU_BPP_4);
    rig_set_layer(0, (RigLayer){control, 2, 3, .stride = 3, .u = TEXELS(-1)});
    rig_expect(0, 0, PICTURE(".12.", ".45.", ".78.", "...."));
    rig_write(GPU_LAYERS + GPU_LAYER_TEXELS, 4);
    rig_next_frame();
    rig_expect(0, 0, PICTURE(".9a.", ".cd.", ".f..", "...."));
}

TEST(a_layers_sub_palette_is_added_and_wraps_at_512) {
    static const struct {
        unsigned bpp, cells;
        uint32_t cell;
        unsigned palette, entry;
    } CASES[] = {
        {GPU_BPP_1, GPU_CELLS_16, GPU_CELL16_SUB_PALETTE(7), 0, 15},
        {GPU_BPP_2, GPU_CELLS_16, GPU_CELL16_SUB_PALETTE(5), 101, 124},
        {GPU_BPP_4, GPU_CELLS_16, GPU_CELL16_SUB_PALETTE(6), 7, 118},
        {GPU_BPP_8, GPU_CELLS_16, GPU_CELL16_SUB_PALETTE(1), 0, 511},
        {GPU_BPP_1, GPU_CELLS_32, GPU_CELL32_SUB_PALETTE(255), 0, 511},
        {GPU_BPP_4, GPU_CELLS_32, GPU_CELL32_SUB_PALETTE(31), 20, 19},
        {GPU_BPP_8, GPU_CELLS_32, GPU_CELL32_SUB_PALETTE(2), 3, 258},
        {GPU_BPP_8, GPU_CELLS_8, 0xffffff00, 300, 43},
    };
    for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
        rig_open(0);
        rig_load_byte(GPU_TILE_MEMORY, 0xff);
        rig_load_word(GPU_MAP_MEMORY, CASES[n].cell);
        uint32_t control = GPU_LAYER_CONTROL_BPP(CASES[n].bpp) |
                           GPU_LAYER_CONTROL_CELLS(CASES[n].cells) |
                           GPU_LAYER_CONTROL_PALETTE(CASES[n].palette);
        rig_set_layer(0, (RigLayer){control, 8, 8, .stride = 1});
        rig_expect_entry(0, 0, CASES[n].entry);
        rig_expect_entry(0, 1, 0);  // texel 0 is clear in every sub-palette
    }
}

TEST(a_sprites_sub_palette_is_ored) {
    rig_open(GPU_DISPLAY_SPRITES_MASK);
    rig_load_word(GPU_SPRITE_MEMORY, 0x0053);
    uint32_t style = GPU_SPRITE_STYLE_BPP(GPU_BPP_4);
    rig_set_sprite(0, (RigSprite){0, 0, 3, 1, .style = style | GPU_SPRITE_STYLE_PALETTE(496)});
    rig_set_sprite(1, (RigSprite){0, 1, 3, 1, .style = style | GPU_SPRITE_STYLE_PALETTE(17)});
    rig_expect_entry(0, 0, 499);
    rig_expect_entry(1, 0, 501);
    rig_expect_entry(2, 0, 0);
    rig_expect(0, 1, PICTURE("jl."));  // 19 and 21
}

TEST(drawing_and_the_bus_wrap_at_each_memorys_size) {
    static const struct {
        uint32_t map, tile, sprite, config;
    } SIZES[] = {
        [PROFILE_SMALL] = {8192, 16384, 4096, 13 | 14 << 5 | 12 << 10},
        [PROFILE_MEDIUM] = {32768, 65536, 16384, 15 | 16 << 5 | 14 << 10},
        [PROFILE_LARGE] = {65536, 262144, 65536, 16 | 18 << 5 | 16 << 10},
    };
    for (unsigned n = 0; n < COUNT_OF(SIZES); n++) {
        rig_open_with(n, 0x888);
        assert_int_equal(rig_read(GPU_CONFIG), SIZES[n].config);
        rig_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK | GPU_DISPLAY_SPRITES_MASK);
        rig_write(GPU_TILE_MEMORY + GPU_MEMORY_SPAN - 4, 0x04030201);
        rig_write(GPU_TILE_MEMORY, 0x08070605);
        rig_write(GPU_SPRITE_MEMORY + SIZES[n].sprite - 4, 0x0d0c0b0a);
        rig_write(GPU_SPRITE_MEMORY + SIZES[n].sprite, 0x0f0e);
        rig_write(GPU_MAP_MEMORY + SIZES[n].map - 4, 1);
        rig_write(GPU_MAP_MEMORY + SIZES[n].map, 2);
        rig_write(GPU_TILE_MEMORY + 64, 9);
        rig_write(GPU_TILE_MEMORY + 128, 16);
        assert_int_equal(rig_read(GPU_MAP_MEMORY), 2);
        assert_int_equal(rig_read(GPU_MAP_MEMORY + SIZES[n].map / 2), 0);
        assert_int_equal(rig_read(GPU_TILE_MEMORY + SIZES[n].tile / 2), 0);
        assert_int_equal(rig_read(GPU_SPRITE_MEMORY + SIZES[n].sprite / 2), 0);

        rig_set_layer(0, (RigLayer){BITMAP_8, 8, 1, .texels = SIZES[n].tile - 4});
        rig_set_layer(1, (RigLayer){TILES(GPU_TILES_8, GPU_CELLS_32), 16, 1,
                                    .map = SIZES[n].map - 4, .v = TEXELS(-1)});
        rig_set_sprite(0, (RigSprite){0, 2, 8, 1, 8, SIZES[n].sprite - 4, .style = SPRITE_8});
        rig_expect(0, 0, PICTURE("12345678.", "9.......g", "abcdef..."));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bitmaps_and_sprites_unpack_each_depth_from_the_lowest_bit),
        cmocka_unit_test(tiles_of_each_size_and_depth_lie_end_to_end),
        cmocka_unit_test(cells_of_each_size_name_their_tile),
        cmocka_unit_test(cells_turn_their_tile_eight_ways),
        cmocka_unit_test(a_large_tile_turns_as_a_whole),
        cmocka_unit_test(sprites_turn_eight_ways),
        cmocka_unit_test(a_bitmap_has_any_stride_and_flips_its_page_with_one_write),
        cmocka_unit_test(a_layers_sub_palette_is_added_and_wraps_at_512),
        cmocka_unit_test(a_sprites_sub_palette_is_ored),
        cmocka_unit_test(drawing_and_the_bus_wrap_at_each_memorys_size),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

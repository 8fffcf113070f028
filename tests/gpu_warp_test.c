// Warp: layer 2 as a table for layer 3, which is graph paper.
#include "tests/support/rig.h"

enum { TABLE = 0x400 };  // in MAP

#define CELLS(size) (GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) | GPU_LAYER_CONTROL_CELLS(size))
#define AFFINE GPU_LAYER_CONTROL_AFFINE_MASK

static void open_warp(bool low_res, RigLayer table, RigLayer paper) {
    rig_open(GPU_DISPLAY_LOW_RES(low_res));
    table.map = TABLE;
    rig_set_layer(2, table);
    rig_set_paper(3, paper);
    rig_write(GPU_WARP, GPU_WARP_ENABLE_MASK);
}

// A 16-bit table of 4x4, whose cell (i, j) is (1 + i, 2 + j).
static void load_counting_table(void) {
    for (unsigned n = 0; n < 16; n++) {
        rig_load_byte(GPU_MAP_MEMORY + TABLE + 2 * n, 1 + n % 4);
        rig_load_byte(GPU_MAP_MEMORY + TABLE + 2 * n + 1, 2 + n / 4);
    }
}

// The paper is scrolled back by the cell, and clear beyond its 16x16 texels, so every bit counts.
TEST(a_cell_of_each_size_is_signed_and_added_modulo_65536) {
    static const struct {
        unsigned size, x;
        uint32_t word;  // the table's first for 8 and 16 bits, and its second for 32
        int u, v;
    } CASES[] = {
        {GPU_CELLS_8, 0, 0x1122337f, 127, 0},        {GPU_CELLS_8, 3, 0x80112233, -128, 0},
        {GPU_CELLS_8, 1, 0x1122ff33, -1, 0},         {GPU_CELLS_16, 0, 0x1122807f, 127, -128},
        {GPU_CELLS_16, 1, 0x649c1122, -100, 100},    {GPU_CELLS_32, 1, 0x80007fff, 32767, -32768},
        {GPU_CELLS_32, 1, 0x1234fedc, -292, 0x1234}, {3, 1, 0xff000100, 256, -256},
    };
    for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
        open_warp(n % 2, (RigLayer){CELLS(CASES[n].size), 4, .height = 1},
                  (RigLayer){AFFINE, .u = TEXELS(5 - CASES[n].u), .v = TEXELS(9 - CASES[n].v)});
        rig_load_word(GPU_MAP_MEMORY + TABLE + CASES[n].size / 2 * 4, CASES[n].word);
        rig_expect_entry(CASES[n].x, 0, rig_paper_entry(5, 9));
    }
}

TEST(a_whole_screen_of_cells_displaces_every_pixel) {
    enum { SIDE = 128 };
    static uint32_t cells[SIDE][SIDE / 2];
    Random random = rig_random(1);
    open_warp(false, (RigLayer){CELLS(GPU_CELLS_16) | ENDLESS, SIDE, SIDE, SIDE, .u = TEXELS(3)},
              (RigLayer){.control = ENDLESS});
    for (unsigned n = 0; n < SIDE * SIDE / 2; n++) {
        cells[n / (SIDE / 2)][n % (SIDE / 2)] = random_word(&random);
        rig_load_word(GPU_MAP_MEMORY + TABLE + 4 * n, cells[n / (SIDE / 2)][n % (SIDE / 2)]);
    }
    for (int y = 0; y < 480; y++) {
        for (int x = 0; x < 640; x++) {
            uint32_t cell = cells[y % SIDE][(x + 3) % SIDE / 2] >> (x + 3) % 2 * 16;
            rig_expect_entry(x, y, rig_paper_entry(x + (int8_t)cell, y + (int8_t)(cell >> 8)));
        }
    }
}

static void expect_cells_of(int side) {
    load_counting_table();
    for (int y = 0; y < 4 * side; y++)
        for (int x = 0; x < 4 * side; x++)
            rig_expect_entry(x, y, rig_paper_entry(1 + x / side, 2 + y / side));
}

TEST(the_tables_matrix_or_tile_size_makes_cells_coarse) {
    for (int side = 1; side <= 8; side *= 2) {
        open_warp(side == 2,
                  (RigLayer){CELLS(GPU_CELLS_16) | AFFINE, 4, 4, 4, .du_dx = TEXELS(1) / side,
                             .dv_dy = TEXELS(1) / side},
                  (RigLayer){.control = AFFINE});
        expect_cells_of(side);
    }
    for (unsigned tiles = GPU_TILES_8; tiles <= GPU_TILES_32; tiles++) {
        uint32_t control = GPU_LAYER_CONTROL_TILES(tiles) | GPU_LAYER_CONTROL_CELLS(GPU_CELLS_16);
        open_warp(false, (RigLayer){control, 128, 128, .stride = 4}, (RigLayer){.control = AFFINE});
        expect_cells_of(8 << tiles);
    }
}

// The table's corner is at (4, 4), so the left and top halves of 8x8 pixels are mirrored.
TEST(a_mirrored_table_is_negated_where_one_named_direction_is_mirrored) {
    // For each NEGATE value, the top left, top right, bottom left and bottom right quarters.
    static const int SIGNS[4][4] = {
        {1, 1, 1, 1},
        [GPU_FLIP_X] = {-1, 1, -1, 1},
        [GPU_FLIP_Y] = {-1, -1, 1, 1},
        [GPU_FLIP_X | GPU_FLIP_Y] = {1, -1, -1, 1},
    };
    static const int CELL_AT[8] = {3, 2, 1, 0, 0, 1, 2, 3};
    open_warp(false,
              (RigLayer){CELLS(GPU_CELLS_16) | EDGES(GPU_EDGE_MIRROR, GPU_EDGE_MIRROR), 4, 4, 4,
                         .u = TEXELS(-4), .v = TEXELS(-4)},
              (RigLayer){AFFINE, .u = TEXELS(8), .v = TEXELS(8)});
    load_counting_table();
    for (unsigned n = 0; n < 16; n++) {  // the table repeats every 8 rows
        rig_await_row(8 * n);
        rig_write(GPU_WARP,
                  GPU_WARP_ENABLE_MASK | GPU_WARP_NEGATE_U(n % 4) | GPU_WARP_NEGATE_V(n / 4));
    }
    for (unsigned y = 0; y < 8 * 16; y++) {
        for (unsigned x = 0; x < 16; x++) {
            unsigned quarter = y / 4 % 2 * 2 + x / 4 % 2;
            int u = SIGNS[y / 8 % 4][quarter] * (1 + CELL_AT[x % 8]);
            int v = SIGNS[y / 32][quarter] * (2 + CELL_AT[y % 8]);
            rig_expect_entry(x, y, rig_paper_entry(8 + u, 8 + v));
        }
    }
}

TEST(negating_the_least_cell_does_not_overflow_its_byte) {
    open_warp(
        false,
        (RigLayer){CELLS(GPU_CELLS_16) | EDGES(GPU_EDGE_MIRROR, GPU_EDGE_CLEAR), 1, .height = 1},
        (RigLayer){AFFINE, .u = TEXELS(-125), .v = TEXELS(-124)});
    rig_load_word(GPU_MAP_MEMORY + TABLE, 0x8080);
    rig_write(GPU_WARP,
              GPU_WARP_ENABLE_MASK | GPU_WARP_NEGATE_U(GPU_FLIP_X) | GPU_WARP_NEGATE_V(GPU_FLIP_X));
    rig_expect_entry(0, 0, 0);
    rig_expect_entry(1, 0, rig_paper_entry(3, 4));
}

TEST(other_edges_are_never_mirrored) {
    for (unsigned edge = GPU_EDGE_CLAMP; edge <= GPU_EDGE_REPEAT; edge++) {
        open_warp(false,
                  (RigLayer){CELLS(GPU_CELLS_16) | EDGES(edge, edge), 4, 4, 4, .u = TEXELS(-4)},
                  (RigLayer){.control = AFFINE});
        load_counting_table();
        rig_write(GPU_WARP, GPU_WARP_ENABLE_MASK | GPU_WARP_NEGATE_U(GPU_FLIP_X) |
                                GPU_WARP_NEGATE_V(GPU_FLIP_Y));
        rig_expect_entry(0, 7, rig_paper_entry(1, 5));
    }
}

TEST(nothing_is_added_outside_a_clear_edge_or_by_a_table_that_is_off) {
    open_warp(false, (RigLayer){CELLS(GPU_CELLS_16), 4, 4, 4, .u = TEXELS(-3), .v = TEXELS(-2)},
              (RigLayer){0});
    load_counting_table();
    rig_await_row(8);
    rig_write(GPU_LAYERS + 2 * GPU_LAYER_BYTES + GPU_LAYER_CONTROL, CELLS(GPU_CELLS_16) | ENDLESS);
    for (int y = 0; y < 12; y++) {
        for (int x = 0; x < 12; x++) {
            bool is_in_lens = x >= 3 && x < 7 && y >= 2 && y < 6;
            rig_expect_entry(
                x, y, is_in_lens ? rig_paper_entry(2 * x - 2, 2 * y) : rig_paper_entry(x, y));
        }
    }
}

TEST(the_table_draws_nothing_and_moves_no_other_layer) {
    uint32_t control =
        CELLS(GPU_CELLS_16) | GPU_LAYER_CONTROL_OPAQUE_MASK | GPU_LAYER_CONTROL_PALETTE(9);
    open_warp(false, (RigLayer){control, 4, 4, .stride = 4}, (RigLayer){AFFINE, .u = TEXELS(-99)});
    load_counting_table();
    rig_set_swatches(0, 1, 1);
    rig_set_swatches(1, 3, 2);
    rig_await_row(1);
    rig_write(GPU_WARP, 0);
    rig_expect(0, 0, PICTURE("14...", "1499."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_of_each_size_is_signed_and_added_modulo_65536),
        cmocka_unit_test(a_whole_screen_of_cells_displaces_every_pixel),
        cmocka_unit_test(the_tables_matrix_or_tile_size_makes_cells_coarse),
        cmocka_unit_test(a_mirrored_table_is_negated_where_one_named_direction_is_mirrored),
        cmocka_unit_test(negating_the_least_cell_does_not_overflow_its_byte),
        cmocka_unit_test(other_edges_are_never_mirrored),
        cmocka_unit_test(nothing_is_added_outside_a_clear_edge_or_by_a_table_that_is_off),
        cmocka_unit_test(the_table_draws_nothing_and_moves_no_other_layer),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

// The copper: its instructions, its turns, and lists that are wrong. Clocks are the manual's,
// written out.
#include "tests/support/rig.h"

// In MAP. Word n of COLOURS is the colour of entry n mod 512.
enum { LIST = 0x100, OTHER_LIST = 0x800, COLOURS = 0xc000, DATA = 0xe000, MAP_END = 0x10000 };

#define ENTRY(n) (GPU_PALETTE + 4 * (n))
#define COLOUR(n) (COLOURS + 4 * (n))
#define BACKDROP(n) WRITE(ENTRY(0), COLOUR(n))
#define LOAD_LIST(...) LOAD_WORDS(GPU_MAP_MEMORY + LIST, __VA_ARGS__)

static void open_copper(bool low_res) {
    rig_open(GPU_DISPLAY_LOW_RES(low_res) | GPU_DISPLAY_SPRITES_MASK);
    for (unsigned n = 0; n < 1024; n++)
        rig_load_word(GPU_MAP_MEMORY + COLOUR(n), rig_colour(n % 512));
    rig_write(GPU_COPPER, LIST | GPU_COPPER_ENABLE_MASK);
}

static void load_instruction(unsigned number, uint32_t instruction) {
    rig_load_word(GPU_MAP_MEMORY + LIST + 4 * number, instruction);
}

// Rows from `y` down show these backdrops.
static void expect_backdrops(unsigned y, const char *entries) {
    for (; *entries; entries++)
        rig_expect(319, y++, PICTURE((const char[]){*entries, '\0'}));
}

TEST(what_follows_a_wait_shows_from_that_row_in_every_frame) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        unsigned height = 480 >> low_res;
        open_copper(low_res);
        LOAD_LIST(BACKDROP(1), WAIT(1), BACKDROP(2), WAIT(4), BACKDROP(3), WAIT(height - 1),
                  BACKDROP(4), WAIT(height), BACKDROP(5), WAIT(height + 1), BACKDROP(6),
                  END_OF_LIST);
        for (unsigned frame = 0; frame < 2; frame++) {
            expect_backdrops(0, "122233");
            expect_backdrops(height - 3, "334");
            rig_run_past_sync();
            assert_int_equal(rig_read(ENTRY(0)), rig_colour(5));  // the last turn's
        }
    }
}

TEST(a_wait_or_repeat_for_a_row_gone_by_falls_through) {
    open_copper(false);
    LOAD_LIST(WAIT(3), WAIT(2), WAIT(0), REPEAT(3, LIST), REPEAT(1, LIST), BACKDROP(1),
              END_OF_LIST);
    expect_backdrops(0, "...11");
}

TEST(the_manuals_list_streams_a_table_down_its_rows) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        open_copper(low_res);
        LOAD_LIST(WAIT(100), STREAM(ENTRY(0), COLOUR(1) - 4 * 100), REPEAT(239, LIST + 4),
                  END_OF_LIST);
        for (unsigned y = 0; y < 480U >> low_res; y++)
            rig_expect_entry(0, y, y < 100 ? 0 : y < 240 ? y - 99 : 140);
    }
}

TEST(registers_and_colours_show_from_the_row_and_sprites_from_the_next) {
    const struct {
        uint32_t target, data;
        unsigned rows_late;
        const char *shown;
    } WRITES[] = {
        {GPU_LAYERS + GPU_LAYER_U, TEXELS(-1), 0, ".13."},
        {GPU_WINDOW_MASK, GPU_WINDOW_MASK_OUTSIDE(1), 0, "1..."},
        {GPU_FADE, 0xff000000 | rig_colour(7), 0, "7777"},
        {ENTRY(3), rig_colour(6), 0, "1.6."},
        {GPU_SPRITE_TABLE + 255 * GPU_SPRITE_BYTES + GPU_SPRITE_POSITION, 3, 1, "1..3"},
        {GPU_MATRICES + 63 * GPU_MATRIX_BYTES + GPU_MATRIX_U, GPU_MATRIX_U_DY(1), 1, "1.2."},
        {GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK, 1, "1..."},
    };
    for (unsigned n = 0; n < 2 * COUNT_OF(WRITES); n++) {
        open_copper(n % 2);
        LOAD_LIST(WAIT(10), WRITE(WRITES[n / 2].target, LIST + 12), END_OF_LIST,
                  WRITES[n / 2].data);
        rig_load_art(GPU_SPRITE_MEMORY, 0, PICTURE("23"));
        rig_set_swatches(0, 1, 1);
        rig_set_sprite(255, (RigSprite){2, 0, 1, 99, 2, 0, SPRITE_8 | TRANSFORMED(63), 1});
        const char *shown = WRITES[n / 2].shown;
        rig_expect(0, 9 + WRITES[n / 2].rows_late, PICTURE("1.3.", shown, shown));
    }
}

static void expect_64_new_colours_on_every_row(bool low_res) {
    for (unsigned y = 0; y < 480U >> low_res; y++)
        for (unsigned x = 0; x < 64; x++)
            rig_expect_entry(x, y, (y + 3 * x) % 512);
    rig_run_past_sync();
}

TEST(a_loop_makes_64_writes_on_every_row) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        open_copper(low_res);
        rig_set_swatches(0, 1, 64);
        load_instruction(0, WAIT(0));
        for (unsigned x = 0; x < 64; x++)
            load_instruction(1 + x, STREAM(ENTRY(1 + x), COLOUR(3 * x)));
        load_instruction(65, REPEAT(4095, LIST));
        expect_64_new_colours_on_every_row(low_res);
    }
}

// A list for every row would not fit in MAP, so it is loaded a lap at a time.
TEST(waits_make_64_writes_on_every_row) {
    enum { LAP = 120 };
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        open_copper(low_res);
        rig_set_swatches(0, 1, 64);
        for (unsigned first = 0; first < 480U >> low_res; first += LAP) {
            for (unsigned y = first; y < first + LAP; y++) {
                load_instruction(65 * (y - first), WAIT(y));
                for (unsigned x = 0; x < 64; x++)
                    load_instruction(65 * (y - first) + 1 + x,
                                     WRITE(ENTRY(1 + x), COLOUR(y + 3 * x)));
            }
            load_instruction(65 * LAP, REPEAT(4095, LIST));
            rig_await_row(first + LAP);
        }
        expect_64_new_colours_on_every_row(low_res);
    }
}

TEST(a_turn_ends_after_66_instructions_and_the_next_goes_on) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        open_copper(low_res);
        rig_set_swatches(0, 1, 200);
        load_instruction(0, WAIT(2));
        for (unsigned n = 1; n <= 200; n++)
            load_instruction(n, WRITE(ENTRY(n), COLOUR(300)));
        load_instruction(201, END_OF_LIST);
        static const unsigned WRITTEN[] = {0, 0, 65, 131, 197, 200, 200};
        for (unsigned y = 0; y < COUNT_OF(WRITTEN); y++)
            for (unsigned x = 0; x < 200; x++)
                rig_expect_entry(x, y, x < WRITTEN[y] ? 300 : 1 + x);
    }
}

TEST(a_turn_takes_a_beat_for_two_instructions) {
    static const uint64_t SPAN_ENDS[] = {89336, 105760};  // row 10's, in each mode
    static const struct {
        unsigned instructions, beats;
    } CASES[] = {{0, 0}, {1, 1}, {2, 1}, {3, 2}, {64, 32}, {65, 33}, {66, 33}, {100, 33}};
    for (unsigned n = 0; n < 2 * COUNT_OF(CASES); n++) {
        open_copper(n % 2);
        for (unsigned i = 0; i < CASES[n / 2].instructions; i++)
            load_instruction(i, i % 3 ? BACKDROP(1) : WAIT(11));
        load_instruction(CASES[n / 2].instructions, END_OF_LIST);
        uint64_t end = SPAN_ENDS[n % 2];
        assert_int_equal(rig_read_at(end - 100, ENTRY(0)).done, end + 4 * CASES[n / 2].beats + 4);
    }
}

TEST(the_cpus_writes_for_a_row_land_after_the_coppers) {
    open_copper(false);
    LOAD_LIST(WAIT(5), WRITE(ENTRY(1), COLOUR(7)), WRITE(ENTRY(2), COLOUR(7)), END_OF_LIST);
    rig_set_swatches(0, 1, 2);
    rig_await_row(4);
    rig_write(ENTRY(1), rig_colour(8));
    rig_await_row(5);
    rig_write(ENTRY(2), rig_colour(9));
    rig_write(GPU_MAP_MEMORY + COLOUR(7), 0);  // too late for the copper to read
    rig_expect(0, 3, PICTURE("12", "82", "79", "79"));
}

static void load_two_lists(void) {
    open_copper(false);
    LOAD_LIST(BACKDROP(1), WAIT(400), BACKDROP(2), END_OF_LIST);
    LOAD_WORDS(GPU_MAP_MEMORY + OTHER_LIST, BACKDROP(3), WAIT(300), BACKDROP(4), END_OF_LIST);
}

static void expect_split(unsigned above, unsigned row, unsigned below) {
    for (unsigned y = 0; y < 480; y++)
        rig_expect_entry(0, y, y < row ? above : below);
    rig_next_frame();
}

TEST(a_list_swapped_or_stopped_in_mid_frame_finishes_that_frame) {
    load_two_lists();
    rig_await_row(200);
    rig_write(GPU_COPPER, OTHER_LIST | GPU_COPPER_ENABLE_MASK);
    expect_split(1, 400, 2);
    rig_await_row(200);
    rig_write(GPU_COPPER, LIST);
    expect_split(3, 300, 4);
    rig_await_row(200);
    rig_write(GPU_COPPER, LIST | GPU_COPPER_ENABLE_MASK);
    expect_split(4, 0, 4);
    expect_split(1, 400, 2);
}

TEST(the_list_is_chosen_by_writes_before_the_first_cutoff) {
    for (unsigned is_late = 0; is_late < 2; is_late++) {
        load_two_lists();
        rig_write_at(70263 + is_late, GPU_COPPER, OTHER_LIST | GPU_COPPER_ENABLE_MASK);
        expect_backdrops(0, is_late ? "11" : "33");
    }
}

TEST(a_list_can_name_the_next_frames_list) {
    load_two_lists();
    LOAD_LIST(WRITE(GPU_COPPER, DATA), BACKDROP(1), WAIT(400), BACKDROP(2), END_OF_LIST);
    rig_load_word(GPU_MAP_MEMORY + DATA, OTHER_LIST | GPU_COPPER_ENABLE_MASK);
    expect_split(1, 400, 2);
    expect_backdrops(0, "33");
}

// All of MAP is one instruction but for word 0, the colour that it writes; that is a WAIT too.
TEST(a_list_that_never_waits_or_ends_leaves_the_bus_and_the_sync_alone) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        rig_open_with(PROFILE_SMALL, 0x888);
        rig_fill(GPU_MAP_MEMORY, memory_bytes(MEMORY_MAP, PROFILE_SMALL), WRITE(ENTRY(0), 0));
        rig_load_word(GPU_MAP_MEMORY, 0x012345);
        rig_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK | GPU_DISPLAY_LOW_RES(low_res));
        rig_write(GPU_COPPER, GPU_COPPER_ENABLE_MASK);
        uint64_t end = low_res ? 838560 : 839736;  // of the last span
        assert_int_equal(rig_read_at(end - 100, ENTRY(0)).done, end + 4 * 33 + 4);
        assert_int_equal(rig_pixel(0, 0), 0x012345);
        rig_run_past_sync();
    }
}

TEST(a_repeat_of_itself_goes_round_once_a_row) {
    open_copper(false);
    LOAD_LIST(REPEAT(3, LIST), BACKDROP(1), REPEAT(4095, LIST + 8), BACKDROP(2));
    expect_backdrops(0, "...11");
    expect_backdrops(479, "1");
    rig_run_past_sync();
}

// The table lies over the list. Read as instructions, colour 17 waits for row 2, and 6 and 7 for 0.
TEST(lists_and_tables_wrap_at_the_end_of_map) {
    open_copper(false);
    LOAD_WORDS(GPU_MAP_MEMORY + MAP_END - 8, rig_colour(5), rig_colour(17));
    LOAD_WORDS(GPU_MAP_MEMORY, rig_colour(6), rig_colour(7), STREAM(ENTRY(0), 3 * MAP_END - 16),
               REPEAT(5, MAP_END + 8), END_OF_LIST);
    rig_write(GPU_COPPER, (4 * MAP_END - 4) | GPU_COPPER_ENABLE_MASK);
    expect_backdrops(0, "..5h677");
    rig_run_past_sync();
}

TEST(writes_to_direct_registers_the_blitter_and_unused_addresses_do_nothing) {
    static const uint32_t TARGETS[] = {
        GPU_EVENTS,
        GPU_IRQ_ENABLE,
        GPU_RASTER,
        GPU_STATUS,
        GPU_BLITTER + GPU_BLIT_COLOUR,
        GPU_BLITTER + GPU_BLIT_START,
        0x70,
        0xfc,
        0x240,
        0x840,
        0xffc,
        0x1800,
        0x3200,
        0x3ffc,
    };
    open_copper(false);
    rig_load_word(GPU_MAP_MEMORY + DATA, 0x01010101 * 0x1f);
    for (unsigned n = 0; n < COUNT_OF(TARGETS); n++)
        load_instruction(n, WRITE(TARGETS[n], DATA));
    load_instruction(COUNT_OF(TARGETS), REPEAT(4095, LIST));
    rig_load_art(GPU_SPRITE_MEMORY, 3, PICTURE("234", "567", "89a"));
    rig_set_sprite(0, (RigSprite){1, 3, 2, 2, 3, 0, SPRITE_8 | TRANSFORMED(0), 3});
    rig_set_sprite(1, (RigSprite){3, 3, 2, 2, 3, 0, SPRITE_8 | TRANSFORMED(63), 3});
    rig_set_swatches(0, 1, 1);
    rig_expect(0, 3, PICTURE("16666.", "16666.", "1....."));
    assert_int_equal(rig_read(GPU_EVENTS), GPU_EVENTS_RASTER_MASK);
    assert_int_equal(rig_read(GPU_IRQ_ENABLE), 0);
    assert_int_equal(rig_read(GPU_RASTER), 0);
    assert_int_equal(rig_read(GPU_BLIT_STATUS), 32);
    rig_run_past_sync();
    for (unsigned entry = 0; entry < 512; entry++)
        assert_int_equal(rig_read(ENTRY(entry)), rig_colour(entry));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_follows_a_wait_shows_from_that_row_in_every_frame),
        cmocka_unit_test(a_wait_or_repeat_for_a_row_gone_by_falls_through),
        cmocka_unit_test(the_manuals_list_streams_a_table_down_its_rows),
        cmocka_unit_test(registers_and_colours_show_from_the_row_and_sprites_from_the_next),
        cmocka_unit_test(a_loop_makes_64_writes_on_every_row),
        cmocka_unit_test(waits_make_64_writes_on_every_row),
        cmocka_unit_test(a_turn_ends_after_66_instructions_and_the_next_goes_on),
        cmocka_unit_test(a_turn_takes_a_beat_for_two_instructions),
        cmocka_unit_test(the_cpus_writes_for_a_row_land_after_the_coppers),
        cmocka_unit_test(a_list_swapped_or_stopped_in_mid_frame_finishes_that_frame),
        cmocka_unit_test(the_list_is_chosen_by_writes_before_the_first_cutoff),
        cmocka_unit_test(a_list_can_name_the_next_frames_list),
        cmocka_unit_test(a_list_that_never_waits_or_ends_leaves_the_bus_and_the_sync_alone),
        cmocka_unit_test(a_repeat_of_itself_goes_round_once_a_row),
        cmocka_unit_test(lists_and_tables_wrap_at_the_end_of_map),
        cmocka_unit_test(writes_to_direct_registers_the_blitter_and_unused_addresses_do_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

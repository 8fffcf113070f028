// The writes of docs/embedding.md and the two examples, on the minimal GPU. mk/embed.mk runs the
// examples first. Each picture is left in BUILD/embed.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/monitor.h"
#include "tests/support/rig.h"

enum { LINE_BYTES = 256, PATH_BYTES = 4096 };

static const char *built(const char *name) {
    static char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/embed/%s", getenv("BUILD") ? getenv("BUILD") : "build", name);
    return path;
}

static FILE *open_text(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file)
        fail_msg("cannot read %s", path);
    return file;
}

static size_t read_words(const char *path, uint32_t *words, size_t count) {
    FILE *file = open_text(path);
    char line[LINE_BYTES];
    size_t read = 0;
    while (read < count && fgets(line, sizeof line, file))
        words[read++] = strtoul(line, NULL, 16);
    fclose(file);
    return read;
}

static void load_file(uint32_t address, const char *path, size_t bytes) {
    uint32_t words[GPU_COLOUR_COUNT + 1];
    assert_int_equal(read_words(path, words, COUNT_OF(words)), bytes / 4);
    rig_load_words(address, words, bytes / 4);
}

// The minimal GPU out of reset, with noise wherever a board may have it.
static void power_up(void) {
    rig_open_variant(VARIANT_MINIMAL);
    rig_reset();
    Random random = rig_random(1);
    for (Memory memory = MEMORY_MAP; memory < MEMORY_COUNT; memory++)
        rig_load_noise(memory_address(memory) - SYS_GPU, memory_bytes(memory, PROFILE_SMALL),
                       &random);
}

static void await_irq(void) {
    uint64_t limit = engine_clock(rig_engine()) + GPU_FRAME_CLOCKS + GPU_LINE_CLOCKS;
    while (!engine_irq(rig_engine()).high) {
        assert_true(engine_clock(rig_engine()) < limit);
        rig_run_until(engine_clock(rig_engine()) + 100);
    }
}

typedef struct {
    unsigned x, y, scale;
    uint32_t ink;
    const char *const *art;  // '.' is clear
} Figure;

static uint32_t colour_at(unsigned x, unsigned y, uint32_t backdrop, const Figure *figures) {
    for (const Figure *figure = figures; figure->art; figure++) {
        unsigned i = x / figure->scale - figure->x;
        unsigned j = y / figure->scale - figure->y;
        for (unsigned line = 0; figure->art[line]; line++)
            if (line == j && i < strlen(figure->art[j]) && figure->art[j][i] != '.')
                return figure->ink;
    }
    return backdrop;
}

// Checks every pixel: the figures, which end with an empty one, on a backdrop of two halves.
static void expect_frame(uint32_t upper, uint32_t lower, const Figure *figures) {
    for (unsigned y = 0; y < GPU_HEIGHT; y++)
        for (unsigned x = 0; x < GPU_WIDTH; x++) {
            uint32_t wanted = colour_at(x, y, y < GPU_HEIGHT / 2 ? upper : lower, figures);
            if (rig_pixel(x, y) != wanted)
                fail_msg("(%u, %u) is %06x, not %06x", x, y, rig_pixel(x, y), wanted);
        }
}

// Makes the guide's writes, from this comment to the next line that is not one.
static void follow_guide(const char *comment) {
    FILE *guide = open_text("docs/embedding.md");
    char line[LINE_BYTES];
    do
        assert_non_null(fgets(line, sizeof line, guide));
    while (strncmp(line, comment, strlen(comment)) != 0);
    while (fgets(line, sizeof line, guide) && strchr(line, '(')) {
        char *rest = strchr(line, '(');
        uint32_t address = strtoul(rest + 1, &rest, 0);
        uint32_t count = strncmp(line, "fill", 4) == 0 ? strtoul(rest + 1, &rest, 0) : 1;
        uint32_t word = strtoul(rest + 1, &rest, 0);
        assert_int_equal(*rest, ')');
        for (uint32_t i = 0; i < count; i++)
            rig_write(address + 4 * i, word);
    }
    fclose(guide);
}

TEST(each_step_of_the_guide_shows_what_it_says) {
    enum { BLUE = 0x002266, GREEN = 0x116622 };
    const Figure hello = {32, 16, 1, 0xffffff,
                          PICTURE(".XX...X...........XXX.....XXX..............XX...",
                                  ".XX...X............XX......XX..............XX...",
                                  ".XX...X...XXXX.....XX......XX.....XXXX.....XX...",
                                  ".XXXXXX..XX...X....XX......XX....XX...X....XX...",
                                  ".XX...X..XXXXXX....XX......XX....XX...X....XX...",
                                  ".XX...X..XX........XX......XX....XX...X.........",
                                  ".XX...X...XXXXX.....XXX.....XXX...XXXX.....XX...",
                                  "................................................")};
    const Figure arrow = {100, 50, 1, 0xffcc00,
                          PICTURE("X", "XX", "XXX", "XXXX", "XXXXX", "XXX", "X.XX", "...XX")};
    static const uint32_t BANDS[] = {0xffffff, 0xffff00, 0x00ffff, 0x00ff00,
                                     0xff00ff, 0xff0000, 0x0000ff};
    power_up();
    load_file(GPU_TILE_MEMORY, "examples/font.mem", 1024);
    for (unsigned band = 0; band < COUNT_OF(BANDS); band++)
        assert_int_equal(rig_pixel(600, 64 * band + 1), BANDS[band]);

    follow_guide("// Text");
    rig_next_frame();
    expect_frame(BLUE, BLUE, (Figure[]){hello, {0}});

    follow_guide("// Sprite");
    rig_next_frame();
    expect_frame(BLUE, BLUE, (Figure[]){hello, arrow, {0}});

    follow_guide("// Interrupts");
    for (unsigned frame = 0; frame < 2; frame++) {
        rig_next_frame();
        await_irq();
        assert_int_equal(rig_read(GPU_EVENTS), GPU_EVENTS_RASTER_MASK);
        follow_guide("// Bit 0");
        expect_frame(BLUE, GREEN, (Figure[]){hello, arrow, {0}});
        await_irq();
        assert_int_equal(rig_read(GPU_EVENTS), GPU_EVENTS_VBLANK_MASK);
        follow_guide("// Bit 1");
    }
    assert_true(picture_save(engine_picture(rig_engine()), 0x888, built("guide.png")));
}

// The next write of the VHDL example, or false if a frame or the recording ends first.
static bool next_write(FILE *writes, uint32_t *address, uint32_t *data) {
    char line[LINE_BYTES];
    if (!fgets(line, sizeof line, writes) || strcmp(line, "irq\n") == 0)
        return false;
    char *rest;
    *address = strtoul(line, &rest, 16);
    *data = strtoul(rest, NULL, 16);
    return true;
}

TEST(the_vhdl_examples_writes_draw_a_fish_that_turns_at_the_wall) {
    const char *const *right =
        PICTURE("......XXX.......", ".......XXXX.....", ".......XXXXX....", "X.....XXXXXXX...",
                "XX...XXXXXXXXX..", "XXX.XXXXXXX..XX.", "XXXXXXXXXXX..XXX", ".XXXXXXXXXXXXXXX",
                ".XXXXXXX.XXXXX..", "XXXXXXX.XXXXXXXX", "XXX.XXXX.XXXXXX.", "XX...XXXXXXXXX..",
                "X.....XXXXXXX...", "........XXX.....", ".......XXX......", ".......X........");
    const char *const *left =
        PICTURE(".......XXX......", ".....XXXX.......", "....XXXXX.......", "...XXXXXXX.....X",
                "..XXXXXXXXX...XX", ".XX..XXXXXXX.XXX", "XXX..XXXXXXXXXXX", "XXXXXXXXXXXXXXX.",
                "..XXXXX.XXXXXXX.", "XXXXXXXX.XXXXXXX", ".XXXXXX.XXXX.XXX", "..XXXXXXXXX...XX",
                "...XXXXXXX.....X", ".....XXX........", "......XXX.......", "........X.......");
    static const unsigned PLACES[][2] = {
        {300, 218}, {302, 220}, {304, 222}, {302, 224}, {300, 222}};
    power_up();
    FILE *writes = open_text(built("vhdl_sprite.writes"));
    for (unsigned frame = 0; frame < COUNT_OF(PLACES); frame++) {
        for (uint32_t address, data; next_write(writes, &address, &data);)
            rig_write(address, data);
        assert_false(engine_irq(rig_engine()).high);
        Figure fish = {PLACES[frame][0], PLACES[frame][1], 2, 0xff9922, frame < 3 ? right : left};
        expect_frame(0x114477, 0x114477, (Figure[]){fish, {0}});
        await_irq();
        rig_next_frame();
    }
    fclose(writes);
    assert_true(picture_save(engine_picture(rig_engine()), 0x888, built("vhdl_sprite.png")));
}

// The place of something that goes to and fro between 0 and `last`.
static unsigned bounced(unsigned distance, unsigned last) {
    return last - abs((int)(distance % (2 * last)) - (int)last);
}

TEST(the_vhdl_example_bounces_off_all_four_walls) {
    FILE *writes = open_text(built("vhdl_sprite.writes"));
    unsigned distance = 0;
    while (!feof(writes))
        for (uint32_t address, data; next_write(writes, &address, &data);)
            if (address == GPU_SPRITE_TABLE + GPU_SPRITE_POSITION) {
                assert_int_equal(data, GPU_SPRITE_POSITION_X(bounced(300 + distance, 304)) |
                                           GPU_SPRITE_POSITION_Y(bounced(218 + distance, 224)));
                distance += 2;
            }
    fclose(writes);
    assert_true(300 + distance > 2 * 304 + 2);
}

TEST(the_example_with_no_cpu_draws_its_memory_files_at_its_pins) {
    static uint32_t pins[GPU_FRAME_CLOCKS];
    static Screen screen;
    assert_int_equal(read_words(built("no_cpu.pins"), pins, COUNT_OF(pins)), COUNT_OF(pins));
    Monitor monitor;
    monitor_start(&monitor, &screen);
    if (!monitor_watch(&monitor, pins, COUNT_OF(pins)))
        fail_msg("%s", monitor.fault);
    assert_true(picture_save(&screen.picture, 0x444, built("no_cpu.png")));

    // By hand: the wall's first texel, the title's corner, and the top of its K.
    assert_int_equal(screen.picture.pixels[0][0], 0x809090);
    assert_int_equal(screen.picture.pixels[184][72], 0x102040);
    assert_int_equal(screen.picture.pixels[200][88], 0xf0f0f0);

    rig_open_with(PROFILE_SMALL, 0x444);
    load_file(GPU_MAP_MEMORY, "examples/no_cpu/map.mem", 32);
    load_file(GPU_TILE_MEMORY, "examples/no_cpu/tile.mem", 128);
    load_file(GPU_PALETTE, "examples/no_cpu/palette.mem", 4 * GPU_COLOUR_COUNT);
    uint32_t title = GPU_LAYER_CONTROL_AFFINE_MASK | GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) |
                     GPU_LAYER_CONTROL_OPAQUE_MASK | GPU_LAYER_CONTROL_PALETTE(8);
    uint32_t wall = GPU_LAYER_CONTROL_AFFINE_MASK | GPU_LAYER_CONTROL_BPP(GPU_BPP_4) |
                    GPU_LAYER_CONTROL_CELLS(GPU_CELLS_16) | ENDLESS;
    rig_set_layer(0, (RigLayer){title, 31, 7, 32, .texels = 64, .u = -(TEXELS(72) / 16),
                                .v = -(TEXELS(184) / 16), .du_dx = TEXELS(1) / 16,
                                .dv_dy = TEXELS(1) / 16});
    rig_set_layer(1, (RigLayer){wall, 32, 32, 4, .du_dx = 15826, 4240, -4240, 15826});
    rig_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK);
    for (unsigned y = 0; y < GPU_HEIGHT; y++)
        for (unsigned x = 0; x < GPU_WIDTH; x++)
            assert_int_equal(screen.picture.pixels[y][x], rig_pixel(x, y));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_of_the_guide_shows_what_it_says),
        cmocka_unit_test(the_vhdl_examples_writes_draw_a_fish_that_turns_at_the_wall),
        cmocka_unit_test(the_vhdl_example_bounces_off_all_four_walls),
        cmocka_unit_test(the_example_with_no_cpu_draws_its_memory_files_at_its_pins),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

// The views of TILE and SPRITE show what is there, whether or not anything uses it.
#include "tests/support/views.h"

enum { LEFT = 48, TOP = 50, WHITE = 0xffffff };  // Of the first block

TEST(art_that_nothing_uses_shows_in_greys_or_in_chosen_colours) {
    open_scene();
    for (unsigned word = 0; word < 8; word++)
        rig_write(GPU_TILE_MEMORY + 2 * 32 + 4 * word, word == 3 ? 0xffffffff : 0);
    rig_write(GPU_PALETTE + 4 * 47, MARKED);
    study_frame();
    Box line = find_colour(VIEW_TILE_MEMORY, WHITE, TOP);
    expect_box(line, LEFT + 2 * 18, TOP + 2 * 3, 16, 2);
    expect_about(VIEW_TILE_MEMORY, line, "Texel at TILE 0x0004e: 15\nIts word: written by the bus");
    expect_text(VIEW_TILE_MEMORY, "TILE: 4 bpp, 8 wide, in greys\n"
                                  "0x00000 to 0x0003f: never written\n"
                                  "0x00040 to 0x0005f: written by the bus in frame 0, row 0\n"
                                  "0x00060 to 0x3ffff: never written\n");
    assert_int_not_equal(pixel_of(VIEW_TILE_MEMORY, LEFT, TOP),
                         pixel_of(VIEW_TILE_MEMORY, line.x, TOP));
    subject.formats[0] = (TexelFormat){4, 16, 32, 0};
    expect_box(find_colour(VIEW_TILE_MEMORY, MARKED, TOP), LEFT + 16, TOP + 2 * 9, 16, 2);
}

TEST(a_click_reads_memory_as_the_sprite_there_does) {
    open_scene();
    rig_set_sprite(0, (RigSprite){0, 0, 8, 1, 8, 0, GPU_SPRITE_STYLE_BPP(GPU_BPP_8), 0});
    rig_set_sprite(
        1, (RigSprite){0, 0, 12, 2, 12, 0x204, SPRITE_8 | GPU_SPRITE_STYLE_PALETTE(256), 0});
    for (unsigned word = 0; word < 6; word++)
        rig_write(GPU_SPRITE_MEMORY + 0x204 + 4 * word, 0x05050505);
    rig_write(GPU_PALETTE + 4 * 261, MARKED);
    study_frame();
    expect_text(VIEW_SPRITE_MEMORY, "SPRITE: 8 bpp, 8 wide, colours from 0\n");
    Box image = find_colour(VIEW_SPRITE_MEMORY, rig_colour(5), TOP);
    view_press(VIEW_SPRITE_MEMORY, &subject, image.x, image.y + 2);
    expect_text(VIEW_SPRITE_MEMORY, "SPRITE: 8 bpp, 12 wide, colours from 256\n");
    expect_box(find_colour(VIEW_SPRITE_MEMORY, MARKED, TOP), LEFT + 26, TOP, 24, 4);
}

TEST(the_buttons_keep_the_format_in_range) {
    open_scene();
    rig_write(GPU_TILE_MEMORY + 0x1000, 1);
    study_frame();
    const TexelFormat ends[] = {{1, 1, GREYS, 0}, {8, GPU_WIDTH, GPU_COLOUR_COUNT - 1, 0}};
    unsigned changes = 0;
    for (int x = 0; x < 2 * VIEW_WIDTH; x += 16) {
        subject.formats[0] = ends[x / VIEW_WIDTH];
        view_press(VIEW_TILE_MEMORY, &subject, x % VIEW_WIDTH, 30);
        TexelFormat format = subject.formats[0];
        assert_in_range(format.width, 1, GPU_WIDTH);
        assert_in_range(format.first_colour + 1, 0, GPU_COLOUR_COUNT);
        assert_true(format.start >= 0);
        changes += memcmp(&format, &ends[x / VIEW_WIDTH], sizeof format) != 0;
        pixel_of(VIEW_TILE_MEMORY, 0, 0);
    }
    assert_true(changes >= 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(art_that_nothing_uses_shows_in_greys_or_in_chosen_colours),
        SCENE_TEST(a_click_reads_memory_as_the_sprite_there_does),
        SCENE_TEST(the_buttons_keep_the_format_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// An indexed picture keeps its indices only while other art can spare the bits that they cost.
#include <png.h>
#include <string.h>

#include "tests/support/complaints.h"
#include "tests/support/map_files.h"
#include "tools/art/pack_job.h"

enum { WIDTH = 128 };

// Noise in some colours, whose indices are spread over all 256.
static void write_indexed(const char *path, unsigned height, unsigned colour_count) {
    uint8_t colours[256][3];
    for (unsigned i = 0; i < 256; i++)
        memcpy(colours[i], (uint8_t[]){i, 255 - i, 128}, 3);
    Random random = {height};
    g_autofree uint8_t *indices = g_malloc(WIDTH * height);
    for (unsigned i = 0; i < WIDTH * height; i++)
        indices[i] = random_below(&random, colour_count) * (256 / colour_count);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = WIDTH,
                       .height = height,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = 256};
    assert_true(png_image_write_to_file(&image, path, 0, indices, 0, colours));
}

static bool pack_two(PackJob *job, unsigned profile, const char *first, const char *second) {
    Pack settings = {.prefix = "art", .profile = profile, .layers = GPU_LAYER_COUNT};
    return pack_job_run(job, &settings, (const char *[]){first, second}, 2);
}

static void expect_bits(unsigned profile, const char *first, unsigned height, unsigned bits) {
    PackJob job;
    assert_true(pack_two(&job, profile, first, "b.png:plane"));
    assert_int_equal(job.inputs[0].used[MEMORY_TILE], WIDTH * height * bits / 8);
    assert_false(job.pack.palette.reduced);
    assert_int_equal(strstr(job.pack.notes->str, "a.png: its ") != NULL, bits < 8);
    pack_job_free(&job);
}

TEST(indices_are_given_up_to_make_room_for_the_next_file) {
    static const char *const OPERANDS[] = {"a.png:plane", "a.png:bitmap", "a.png:tiles",
                                           "a.png:texture"};
    write_indexed("a.png", 96, 7);
    write_indexed("b.png", 128, 7);
    for (size_t i = 0; i < COUNT_OF(OPERANDS); i++) {
        expect_bits(PROFILE_MEDIUM, OPERANDS[i], 96, 8);
        expect_bits(PROFILE_SMALL, OPERANDS[i], 96, 4);
    }
}

TEST(indices_are_given_up_before_the_next_file_loses_colours) {
    write_indexed("a.png", 64, 7);
    write_indexed("b.png", 96, 100);
    expect_bits(PROFILE_SMALL, "a.png:plane", 64, 4);
}

TEST(what_still_does_not_fit_is_refused_once) {
    write_indexed("a.png", 96, 7);
    write_indexed("b.png", 256, 7);
    PackJob job;
    complaints_begin();
    bool packed = pack_two(&job, PROFILE_SMALL, "a.png:plane", "b.png:plane");
    complaints_expect("b.png: its tiles need 16384 bytes of TILE memory, and 10240 are available");
    assert_false(packed);
    pack_job_free(&job);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAP_TEST(indices_are_given_up_to_make_room_for_the_next_file),
        MAP_TEST(indices_are_given_up_before_the_next_file_loses_colours),
        MAP_TEST(what_still_does_not_fit_is_refused_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

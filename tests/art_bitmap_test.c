// PNG files are put together here byte by byte, so that libpng does not check itself.
#include <glib.h>
#include <png.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "tests/support/complaints.h"
#include "tests/support/rig.h"
#include "tools/art/bitmap.h"

#define BYTES(text) text, sizeof(text) - 1

static char *path;
static GByteArray *file;
static Bitmap bitmap;

static int open_file(__attribute__((unused)) void **state) {
    file = g_byte_array_new();
    return close(g_file_open_tmp("bitmap-XXXXXX.png", &path, NULL));
}

static int remove_file(__attribute__((unused)) void **state) {
    bitmap_free(&bitmap);
    g_byte_array_unref(file);
    g_autofree char *name = path;
    return unlink(name);
}

static void add_word(uint32_t word) {
    word = GUINT32_TO_BE(word);
    g_byte_array_append(file, (const uint8_t *)&word, sizeof word);
}

static void add_chunk(const char *name, const void *data, size_t length) {
    add_word(length);
    g_byte_array_append(file, (const uint8_t *)name, 4);
    g_byte_array_append(file, data, length);
    add_word(crc32(0, file->data + file->len - length - 4, length + 4));
}

static void begin(uint32_t width, uint32_t height, uint8_t depth, uint8_t type, bool interlaced) {
    g_byte_array_set_size(file, 0);
    g_byte_array_append(file, (const uint8_t *)"\x89PNG\r\n\x1a\n", 8);
    uint8_t header[13] = {[8] = depth, [9] = type, [12] = interlaced};
    png_save_uint_32(header, width);
    png_save_uint_32(header + 4, height);
    add_chunk("IHDR", header, sizeof header);
}

// Each row starts with its filter, which is 0.
static void finish(const char *rows, size_t length) {
    uint8_t packed[256];
    uLongf packed_length = sizeof packed;
    assert_int_equal(compress(packed, &packed_length, (const uint8_t *)rows, length), Z_OK);
    add_chunk("IDAT", packed, packed_length);
    add_chunk("IEND", "", 0);
}

static void save(size_t length) {
    bitmap_free(&bitmap);
    assert_true(g_file_set_contents_full(path, (const char *)file->data, length,
                                         G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

static void expect_pixels(uint32_t first, uint32_t second) {
    save(file->len);
    assert_true(bitmap_read_png(&bitmap, path));
    assert_int_equal(bitmap.width * bitmap.height, 2);
    assert_int_equal(bitmap.pixels[0], first);
    assert_int_equal(bitmap.pixels[1], second);
}

static void expect_refusal(const char *name, const char *reason) {
    complaints_begin();
    bool read = bitmap_read_png(&bitmap, name);
    complaints_expect(reason);
    assert_false(read);
    assert_null(bitmap.pixels);
}

TEST(every_direct_type_and_depth_is_scaled_to_8_bits_whatever_its_gamma) {
    static const struct {
        uint8_t depth, type;
        const char *row;
        size_t length;
        uint32_t first, second;
    } cases[] = {
        {1, PNG_COLOR_TYPE_GRAY, BYTES("\0\x40"), 0xff000000, 0xffffffff},
        {2, PNG_COLOR_TYPE_GRAY, BYTES("\0\x60"), 0xff555555, 0xffaaaaaa},
        {4, PNG_COLOR_TYPE_GRAY, BYTES("\0\x3c"), 0xff333333, 0xffcccccc},
        {8, PNG_COLOR_TYPE_GRAY, BYTES("\0\x12\x80"), 0xff121212, 0xff808080},
        {16, PNG_COLOR_TYPE_GRAY, BYTES("\0\x01\xff\x80\x80"), 0xff020202, 0xff808080},
        {8, PNG_COLOR_TYPE_GA, BYTES("\0\x12\x80\x34\0"), 0x80121212, 0},
        {16, PNG_COLOR_TYPE_GA, BYTES("\0\1\1\2\2\3\3\4\4"), 0x02010101, 0x04030303},
        {8, PNG_COLOR_TYPE_RGB, BYTES("\0\1\2\3\4\5\6"), 0xff010203, 0xff040506},
        {16, PNG_COLOR_TYPE_RGB, BYTES("\0\1\1\2\2\3\3\4\4\5\5\6\6"), 0xff010203, 0xff040506},
        {8, PNG_COLOR_TYPE_RGBA, BYTES("\0\1\2\3\4\5\6\7\0"), 0x04010203, 0},
        {16, PNG_COLOR_TYPE_RGBA, BYTES("\0\1\1\2\2\3\3\4\4\5\5\6\6\7\7\0\1"), 0x04010203, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin(2, 1, cases[i].depth, cases[i].type, false);
        add_chunk("gAMA", BYTES("\0\x01\x86\xa0"));
        finish(cases[i].row, cases[i].length);
        expect_pixels(cases[i].first, cases[i].second);
        assert_null(bitmap.indices);
    }
}

TEST(indices_are_kept_at_every_depth) {
    for (unsigned depth = 1; depth <= 8; depth *= 2) {
        begin(1, 2, depth, PNG_COLOR_TYPE_PALETTE, false);
        add_chunk("PLTE", BYTES("\1\2\3\4\5\6"));
        add_chunk("tRNS", BYTES("\x80"));
        finish((const char[]){0, (char)(1 << (8 - depth)), 0, 0}, 4);
        expect_pixels(0xff040506, 0x80010203);
        assert_memory_equal(bitmap.indices, "\1\0", 2);
        assert_int_equal(bitmap.colour_count, 2);
    }
}

TEST(a_colour_key_is_matched_at_the_files_depth) {
    begin(2, 1, 16, PNG_COLOR_TYPE_GRAY, false);
    add_chunk("tRNS", BYTES("\x40\x40"));
    finish(BYTES("\0\x40\x40\x40\x41"));
    expect_pixels(0, 0xff404040);
}

TEST(interlaced_passes_are_put_together) {
    begin(2, 1, 8, PNG_COLOR_TYPE_GRAY, true);
    finish(BYTES("\0\1\0\2"));
    expect_pixels(0xff010101, 0xff020202);
}

TEST(a_file_cut_anywhere_before_its_last_pixel_is_named_as_short) {
    begin(2, 1, 8, PNG_COLOR_TYPE_GRAY, false);
    finish(BYTES("\0\1\2"));
    for (size_t length = 0; length < file->len - 12; length++) {
        save(length);
        expect_refusal(path, length ? "cut short" : "is empty");
    }
}

TEST(other_bad_files_are_named_for_what_they_are) {
    begin(2, 1, 8, PNG_COLOR_TYPE_GRAY, false);
    finish(BYTES("\0\1\2"));
    file->data[file->len - 13] ^= 1;
    save(file->len);
    expect_refusal(path, "is damaged");
    memcpy(file->data, "GIF89a", sizeof "GIF89a");
    save(file->len);
    expect_refusal(path, "not a PNG file");
    expect_refusal("no such.png", "cannot read no such.png");
    expect_refusal(".", "cannot read .");
}

TEST(a_picture_past_the_limits_is_refused_from_its_header) {
    static const uint32_t sizes[][2] = {{65536, 1}, {1, 65536}, {8193, 8192}, {1 << 30, 1 << 30}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        begin(sizes[i][0], sizes[i][1], 8, PNG_COLOR_TYPE_GRAY, false);
        finish(BYTES("\0"));
        save(file->len);
        expect_refusal(path, "the limits are");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_direct_type_and_depth_is_scaled_to_8_bits_whatever_its_gamma),
        cmocka_unit_test(indices_are_kept_at_every_depth),
        cmocka_unit_test(a_colour_key_is_matched_at_the_files_depth),
        cmocka_unit_test(interlaced_passes_are_put_together),
        cmocka_unit_test(a_file_cut_anywhere_before_its_last_pixel_is_named_as_short),
        cmocka_unit_test(other_bad_files_are_named_for_what_they_are),
        cmocka_unit_test(a_picture_past_the_limits_is_refused_from_its_header),
    };
    return cmocka_run_group_tests(tests, open_file, remove_file);
}

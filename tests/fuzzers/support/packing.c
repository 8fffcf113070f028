#include <png.h>
#include <string.h>

#include "tests/fuzzers/fuzzer.h"
#include "tools/art/pack_job.h"

enum { SIDE = 32 };

// Some pixels are clear, and with many colours some are translucent.
static void draw(const char *name, unsigned colour_count, bool indexed) {
    uint32_t colours[SIDE * SIDE] = {0}, pixels[SIDE * SIDE];
    uint8_t indices[SIDE * SIDE];
    for (unsigned i = 1; i < colour_count; i++)
        colours[i] = GUINT32_TO_LE(i * 0x9e3779U | (i % 100 ? 0xff000000 : 0x80000000));
    for (unsigned i = 0; i < SIDE * SIDE; i++) {
        unsigned colour = (i + i * i / 97) % colour_count;
        indices[i] = colour;
        pixels[i] = colours[colour];
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = SIDE,
                       .height = SIDE,
                       .format = indexed ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
                       .colormap_entries = indexed ? colour_count : 0};
    g_autofree char *path = scratch_write(name, "", 0);
    bool drawn =
        png_image_write_to_file(&image, path, 0, indexed ? (void *)indices : pixels, 0, colours);
    assert(drawn);
}

// Returns the first one's path.
static char *write_files(const uint8_t *data, size_t size, const char *const *names) {
    char *first = NULL;
    for (const uint8_t *end = data + size; *names; names++) {
        const uint8_t *cut = memchr(data, '\f', end - data);
        char *path = scratch_write(*names, data, (cut ? cut : end) - data);
        data = cut ? cut + 1 : end;
        if (first)
            g_free(path);
        else
            first = path;
    }
    return first;
}

// No name from a file may end a line of C early, or reach the terminal as a control character.
static void expect_plain_text(const GString *text) {
    assert(g_utf8_validate(text->str, text->len, NULL));
    for (const char *at = text->str; *at; at = g_utf8_next_char(at))
        assert(*at == '\n' || !g_unichar_iscntrl(g_utf8_get_char(at)));
}

void pack_fuzzed(const uint8_t *data, size_t size, const char *const *names,
                 const char *const *words) {
    static bool has_pictures;
    if (!has_pictures) {
        draw("direct.png", 6, false);
        draw("indexed.png", 40, true);
        draw("noisy.png", 600, false);
        has_pictures = true;
    }
    g_autofree char *path = write_files(data, size, names);
    g_autofree char *operand = g_strconcat(path, words[size % g_strv_length((char **)words)], NULL);
    Pack settings = {.prefix = "art",
                     .profile = size / 4 % PROFILE_COUNT,
                     .layers = GPU_LAYER_COUNT - size % 7 % GPU_LAYER_COUNT,
                     .raw = size % 11 == 0,
                     .screen_width = 320 << size % 13 % 2,
                     .screen_height = 240 << size % 13 % 2};
    PackJob job;
    if (pack_job_run(&job, &settings, (const char *[]){operand}, 1)) {
        expect_plain_text(job.pack.header);
        expect_plain_text(job.pack.source);
        expect_plain_text(job.pack.notes);
        for (Memory memory = 0; memory < MEMORY_COUNT; memory++)
            assert(job.pack.used[memory] <= memory_bytes(memory, settings.profile));
    }
    pack_job_free(&job);
}

#include "sim/picture.h"

#include <png.h>
#include <stdlib.h>

#include "sim/cli.h"
#include "sim/draft.h"

void picture_expand(Picture *shown, const Picture *pins, unsigned dac_bits) {
    if (dac_bits == 0x888) {
        *shown = *pins;
        return;
    }
    uint32_t levels[3][256];  // blue, green and red, each in its place in the word
    for (unsigned channel = 0; channel < 3; channel++) {
        unsigned bits = dac_bits >> 4 * channel & 15;
        unsigned top = (1U << bits) - 1;
        for (unsigned value = 0; value < 256; value++)
            levels[channel][value] = ((value >> (8 - bits)) * 255 + top / 2) / top << 8 * channel;
    }
    for (int y = 0; y < GPU_HEIGHT; y++) {
        for (int x = 0; x < GPU_WIDTH; x++) {
            uint32_t pixel = pins->pixels[y][x];
            shown->pixels[y][x] =
                levels[0][pixel & 255] | levels[1][pixel >> 8 & 255] | levels[2][pixel >> 16 & 255];
        }
    }
}

bool pixels_save(const uint32_t *pixels, unsigned width, unsigned height, const char *path) {
    Draft draft;
    if (!draft_open(&draft, path))
        return false;
    size_t count = (size_t)width * height * 3;
    uint8_t *bytes = allocate(count);
    for (size_t k = 0; k < count; k++)
        bytes[k] = (uint8_t)(pixels[k / 3] >> 8 * (k % 3));
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_BGR};
    bool written = png_image_write_to_stdio(&image, draft.file, 0, bytes, 0, NULL);
    free(bytes);
    return draft_close(&draft, written);
}

bool picture_save(const Picture *pins, unsigned dac_bits, const char *path) {
    Picture *shown = allocate(sizeof *shown);
    picture_expand(shown, pins, dac_bits);
    bool saved = pixels_save((const uint32_t *)shown, GPU_WIDTH, GPU_HEIGHT, path);
    free(shown);
    return saved;
}

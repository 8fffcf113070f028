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

static bool write_png(FILE *file, const Picture *pins, unsigned dac_bits) {
    Picture *shown = allocate(sizeof *shown);
    uint8_t *bytes = allocate((size_t)GPU_WIDTH * GPU_HEIGHT * 3);
    picture_expand(shown, pins, dac_bits);
    uint8_t *next = bytes;
    for (int y = 0; y < GPU_HEIGHT; y++)
        for (int x = 0; x < GPU_WIDTH; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(shown->pixels[y][x] >> shift);

    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = GPU_WIDTH,
                       .height = GPU_HEIGHT,
                       .format = PNG_FORMAT_RGB};
    bool written = png_image_write_to_stdio(&image, file, 0, bytes, 0, NULL);
    free(bytes);
    free(shown);
    return written;
}

bool picture_save(const Picture *pins, unsigned dac_bits, const char *path) {
    Draft draft;
    return draft_open(&draft, path) && draft_close(&draft, write_png(draft.file, pins, dac_bits));
}

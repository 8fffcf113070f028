// A picture in memory, as an artist saved it.
#ifndef ART_BITMAP_H
#define ART_BITMAP_H

#include <stdbool.h>
#include <stdint.h>

enum { BITMAP_MAX_SIDE = 65535, BITMAP_MAX_PIXELS = 8192 * 8192 };

typedef struct {
    unsigned width, height;
    uint32_t *pixels;  // 0xAARRGGBB, not premultiplied; 0 wherever alpha is 0
    uint8_t *indices;  // NULL unless the file is indexed
    unsigned colour_count;
    uint32_t colours[256];
} Bitmap;

// Samples are taken as they are stored, as Tiled takes them: gamma and colour profiles are ignored.
// On failure, prints why and leaves the bitmap empty.
bool bitmap_read_png(Bitmap *bitmap, const char *path);
void bitmap_free(Bitmap *bitmap);

#endif

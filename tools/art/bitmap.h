// A picture in memory, as an artist saved it.
#ifndef ART_BITMAP_H
#define ART_BITMAP_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    unsigned width, height;
    uint32_t *pixels;  // 0xAARRGGBB, not premultiplied; 0 wherever alpha is 0
    uint8_t *indices;  // NULL unless the file is indexed
    unsigned colour_count;
    uint32_t colours[256];
} Bitmap;

// On failure, prints why.
bool bitmap_read_png(Bitmap *bitmap, const char *path);
void bitmap_free(Bitmap *bitmap);

#endif

// The NES's tile files: 8x8 tiles in two planes of 8 bytes, with no colours.
#ifndef ART_CHR_H
#define ART_CHR_H

#include "tools/art/bitmap.h"

enum { CHR_TILE_SIZE = 8 };

// An indexed picture, 16 tiles wide as editors show it. Index 0 is clear, and the rest are greys.
// On failure, prints why.
bool chr_read(Bitmap *bitmap, const char *path);

// The same with any number of tiles to a row.
bool chr_read_columns(Bitmap *bitmap, const char *path, unsigned columns);

#endif

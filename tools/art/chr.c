#include "tools/art/chr.h"

#include "sim/cli.h"
#include "tools/art/art_file.h"

enum { TILE_BYTES = 16, MAX_BYTES = 1 << 20, EDITOR_COLUMNS = 16 };

bool chr_read_columns(Bitmap *bitmap, const char *path, unsigned columns) {
    *bitmap = (Bitmap){.colour_count = 4, .colours = {0, 0xff555555, 0xffaaaaaa, 0xffffffff}};
    g_autoptr(GBytes) file = art_file_read(path);
    if (!file)
        return false;
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    if (!size || size % TILE_BYTES || size > MAX_BYTES)
        return complain("%s has %zu bytes; a .chr file is whole tiles of %d bytes, up to 1 MiB",
                        path, size, TILE_BYTES);

    size_t tiles = size / TILE_BYTES;
    bitmap->width = columns * CHR_TILE_SIZE;
    bitmap->height = (tiles + columns - 1) / columns * CHR_TILE_SIZE;
    bitmap->indices = allocate((size_t)bitmap->width * bitmap->height);
    bitmap->pixels = allocate((size_t)bitmap->width * bitmap->height * sizeof(uint32_t));
    for (size_t tile = 0; tile < tiles; tile++, bytes += TILE_BYTES)
        for (unsigned y = 0; y < CHR_TILE_SIZE; y++)
            for (unsigned x = 0; x < CHR_TILE_SIZE; x++) {
                size_t at = (tile / columns * CHR_TILE_SIZE + y) * bitmap->width +
                            tile % columns * CHR_TILE_SIZE + x;
                unsigned low = bytes[y] >> (7 - x) & 1, high = bytes[y + 8] >> (7 - x) & 1;
                bitmap->indices[at] = low | high << 1;
                bitmap->pixels[at] = bitmap->colours[bitmap->indices[at]];
            }
    return true;
}

bool chr_read(Bitmap *bitmap, const char *path) {
    return chr_read_columns(bitmap, path, EDITOR_COLUMNS);
}

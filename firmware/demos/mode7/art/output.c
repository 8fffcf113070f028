// Packs canvases into the GPU's formats, and prints them as C.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "firmware/demos/mode7/art/draw.h"

enum { ORIENTATIONS = 8, MAX_TILES = GPU_CELL16_TILE_MASK + 1 };

static void print_texels(const char *memory, const char *name, int index, const Canvas *canvas) {
    printf("static const uint8_t %s_texels%d[] IN_%s = {", name, index, memory);
    int per_byte = 8 / canvas->bpp;
    for (int first = 0; first < canvas->width * canvas->height; first += per_byte) {
        int byte = 0;
        for (int i = 0; i < per_byte; i++)
            byte |= texel_at(canvas, (first + i) % canvas->width, (first + i) / canvas->width)
                    << i * canvas->bpp;
        printf("%s%d,", first / per_byte % 24 ? "" : "\n", byte);
    }
    puts("};");
}

// Opens the layer's initialiser; the caller closes it.
static void print_layer(const char *name, const Canvas *canvas, const char *fields) {
    printf("const struct gpu_layer art_%s = {.texels = %s_texels0, .width = %d, .height = %d, "
           ".bpp = %d, %s",
           name, name, canvas->width, canvas->height, canvas->bpp, fields);
}

void print_bitmap_layer(const char *name, Canvas canvas, const char *fields) {
    print_texels("TILE", name, 0, &canvas);
    print_layer(name, &canvas, fields);
    puts("};");
    free(canvas.texels);
}

// Whether a map cell would draw the square of the canvas whose corner is (left, top).
static bool cell_draws(const Canvas *tiles, uint32_t cell, const Canvas *canvas, int left,
                       int top) {
    int size = tiles->width, first_line = GPU_CELL16_TILE_OF(cell) * size;
    uint32_t orientation = GPU_CELL16_ORIENTATION_OF(cell);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            int i = orientation & GPU_FLIP_X ? size - 1 - x : x;
            int j = orientation & GPU_FLIP_Y ? size - 1 - y : y;
            int texel = orientation & GPU_TRANSPOSE ? texel_at(tiles, j, first_line + i)
                                                    : texel_at(tiles, i, first_line + j);
            if (texel != texel_at(canvas, left + x, top + y))
                return false;
        }
    return true;
}

// `tiles` is a column of tiles. It grows only if none of them fits in any orientation.
static uint32_t find_cell(Canvas *tiles, const Canvas *canvas, int left, int top) {
    int size = tiles->width, count = tiles->height / size;
    for (int i = 0; i < count * ORIENTATIONS; i++) {
        uint32_t cell =
            GPU_CELL16_TILE(i / ORIENTATIONS) | GPU_CELL16_ORIENTATION(i % ORIENTATIONS);
        if (cell_draws(tiles, cell, canvas, left, top))
            return cell;
    }
    if (count == MAX_TILES)
        fail("a layer has too many different tiles");
    tiles->height += size;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            plot(tiles, x, count * size + y, texel_at(canvas, left + x, top + y));
    return GPU_CELL16_TILE(count);
}

void print_tile_layer(const char *name, Canvas canvas, int tile_size, const char *fields) {
    Canvas tiles = canvas_new(tile_size, tile_size * MAX_TILES, canvas.bpp);
    tiles.height = 0;
    printf("static const uint16_t %s_map[] IN_MAP = {\n", name);
    for (int top = 0; top < canvas.height; top += tile_size) {
        for (int left = 0; left < canvas.width; left += tile_size)
            printf("%u,", (unsigned)find_cell(&tiles, &canvas, left, top));
        puts("");
    }
    puts("};");
    print_texels("TILE", name, 0, &tiles);
    print_layer(name, &canvas, fields);
    printf(", .map = %s_map, .tile_size = %d, .cell_bits = 16};\n", name, tile_size);
    free(tiles.texels);
    free(canvas.texels);
}

void print_images(const char *name, Canvas *canvases, int count) {
    for (int i = 0; i < count; i++)
        print_texels("SPRITE", name, i, &canvases[i]);
    printf("const struct gpu_image art_%s[] = {\n", name);
    for (int i = 0; i < count; i++) {
        printf("{.texels = %s_texels%d, .width = %d, .height = %d, .bpp = %d},\n", name, i,
               canvases[i].width, canvases[i].height, canvases[i].bpp);
        free(canvases[i].texels);
    }
    puts("};");
}

#include "tools/art/bitmap.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/cli.h"

enum { SIGNATURE_BYTES = 8 };

typedef struct {
    const char *path;
    FILE *file;
} Source;

static void refuse(png_structp png, const char *reason) {
    const Source *source = png_get_error_ptr(png);
    if (ferror(source->file))
        complain("cannot read %s: %s", source->path, strerror(errno));
    else if (feof(source->file))
        complain("%s: the PNG file is cut short", source->path);
    else
        complain("%s: the PNG file is damaged (%s)", source->path, reason);
    png_longjmp(png, 1);
}

// libpng warns only of what does not change the pixels.
static void ignore_warning(png_structp png, const char *warning) {
    (void)png;
    (void)warning;
}

static uint32_t colour_of(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha) {
    return alpha ? alpha << 24 | red << 16 | green << 8 | blue : 0;
}

static void read_rows(png_structp png, png_infop info, uint8_t *bytes) {
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < png_get_image_height(png, info); y++)
            png_read_row(png, bytes + y * png_get_rowbytes(png, info), NULL);
}

static void read_indexed(Bitmap *bitmap, png_structp png, png_infop info, size_t pixel_count) {
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0, alpha_count = 0;
    png_get_PLTE(png, info, &colours, &colour_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    bitmap->colour_count = colour_count;
    for (int i = 0; i < colour_count; i++)
        bitmap->colours[i] = colour_of(colours[i].red, colours[i].green, colours[i].blue,
                                       i < alpha_count ? alphas[i] : 255);

    bitmap->indices = allocate(pixel_count);
    png_set_packing(png);
    read_rows(png, info, bitmap->indices);
    for (size_t i = 0; i < pixel_count; i++) {
        if (bitmap->indices[i] >= colour_count)  // as Tiled shows it
            bitmap->indices[i] = 0;
        bitmap->pixels[i] = bitmap->colours[bitmap->indices[i]];
    }
}

static void read_direct(Bitmap *bitmap, png_structp png, png_infop info, size_t pixel_count) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    read_rows(png, info, (uint8_t *)bitmap->pixels);
    for (size_t i = 0; i < pixel_count; i++) {
        const uint8_t *rgba = (const uint8_t *)&bitmap->pixels[i];
        bitmap->pixels[i] = colour_of(rgba[0], rgba[1], rgba[2], rgba[3]);
    }
}

static bool decode(Bitmap *bitmap, png_structp png, png_infop info, const Source *source) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_init_io(png, source->file);
    png_set_sig_bytes(png, SIGNATURE_BYTES);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // ours has a better message
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);  // text and profiles too
    png_read_info(png, info);

    bitmap->width = png_get_image_width(png, info);
    bitmap->height = png_get_image_height(png, info);
    if (bitmap->width > BITMAP_MAX_SIDE || bitmap->height > BITMAP_MAX_SIDE ||
        bitmap->width * bitmap->height > BITMAP_MAX_PIXELS)
        return complain("%s: the picture is %ux%u; the limits are %d pixels a side and %d in all",
                        source->path, bitmap->width, bitmap->height, BITMAP_MAX_SIDE,
                        BITMAP_MAX_PIXELS);

    size_t pixel_count = (size_t)bitmap->width * bitmap->height;
    bitmap->pixels = allocate(pixel_count * sizeof *bitmap->pixels);
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE)
        read_indexed(bitmap, png, info, pixel_count);
    else
        read_direct(bitmap, png, info, pixel_count);
    return true;
}

static bool read_signature(const Source *source) {
    uint8_t signature[SIGNATURE_BYTES];
    size_t length = fread(signature, 1, sizeof signature, source->file);
    if (ferror(source->file))
        return complain("cannot read %s: %s", source->path, strerror(errno));
    if (length == 0)
        return complain("%s: the file is empty", source->path);
    return png_sig_cmp(signature, 0, length) == 0 ||
           complain("%s: not a PNG file; save the picture as PNG", source->path);
}

bool bitmap_read_png(Bitmap *bitmap, const char *path) {
    *bitmap = (Bitmap){0};
    Source source = {path, fopen(path, "rb")};
    if (!source.file)
        return complain("cannot read %s: %s", path, strerror(errno));

    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, refuse, ignore_warning);
    png_infop info = png_create_info_struct(png);
    bool read = info ? read_signature(&source) && decode(bitmap, png, info, &source)
                     : complain("out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    fclose(source.file);
    if (!read)
        bitmap_free(bitmap);
    return read;
}

void bitmap_free(Bitmap *bitmap) {
    free(bitmap->pixels);
    free(bitmap->indices);
    *bitmap = (Bitmap){0};
}

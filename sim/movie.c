#include "sim/movie.h"

#include <gif_lib.h>
#include <glib.h>
#include <libimagequant.h>
#include <string.h>

#include "sim/cli.h"
#include "sim/draft.h"

enum { PIXELS = GPU_WIDTH * GPU_HEIGHT, COLOUR_BITS = 8, QUANTISER_SPEED = 6 };
enum { LEAST_DELAY = 2, LONGEST_DELAY = UINT16_MAX };  // in hundredths of a second

typedef struct {
    int left, top, width, height;
} Box;

struct Movie {
    Draft draft;
    GifFileType *gif;  // NULL once saved
    bool written;      // so far
    unsigned dac_bits;
    int scale, width, height;

    // A picture is written when the next different one comes, since only then is its delay known.
    bool has_picture;
    uint64_t waiting_since;
    liq_color drawn[PIXELS], waiting[PIXELS], newest[PIXELS];

    Picture expanded;
    liq_color changes[PIXELS];
    GifPixelType indices[PIXELS];
};

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count) {
    return (int)fwrite(bytes, 1, count, gif->UserData);
}

static bool write_heading(const Movie *movie) {
    static const char LOOPING[] = "NETSCAPE2.0", FOR_EVER[] = {1, 0, 0};
    GifFileType *gif = movie->gif;
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, movie->width, movie->height, COLOUR_BITS, 0, NULL) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof LOOPING - 1, LOOPING) &&
           EGifPutExtensionBlock(gif, sizeof FOR_EVER, FOR_EVER) && EGifPutExtensionTrailer(gif);
}

Movie *movie_open(const char *path, unsigned dac_bits, bool halved) {
    Movie *movie = allocate(sizeof *movie);
    if (!draft_open(&movie->draft, path)) {
        free(movie);
        return NULL;
    }
    movie->dac_bits = dac_bits;
    movie->scale = halved ? 2 : 1;
    movie->width = GPU_WIDTH / movie->scale;
    movie->height = GPU_HEIGHT / movie->scale;
    movie->gif = EGifOpen(movie->draft.file, write_bytes, NULL);
    movie->written = write_heading(movie);
    return movie;
}

static bool has_changed(const Movie *movie, int x, int y) {
    size_t at = (size_t)y * movie->width + x;
    return memcmp(&movie->waiting[at], &movie->drawn[at], sizeof(liq_color)) != 0;
}

// Fills `changes` with the smallest box that holds them, and leaves the rest of it transparent.
static Box find_changes(Movie *movie) {
    int left = movie->width - 1, top = movie->height - 1, right = 0, bottom = 0;
    for (int y = 0; y < movie->height; y++) {
        for (int x = 0; x < movie->width; x++) {
            if (has_changed(movie, x, y)) {
                left = MIN(left, x);
                right = MAX(right, x);
                top = MIN(top, y);
                bottom = y;
            }
        }
    }
    Box box = {left, top, MAX(right - left, 0) + 1, MAX(bottom - top, 0) + 1};
    liq_color *next = movie->changes;
    for (int y = top; y < top + box.height; y++)
        for (int x = left; x < left + box.width; x++)
            *next++ =
                has_changed(movie, x, y) ? movie->waiting[y * movie->width + x] : (liq_color){0};
    return box;
}

// Fills `indices`, without dither, which would not compress.
static liq_palette quantise(Movie *movie, Box box) {
    liq_attr *settings = liq_attr_create();
    liq_set_speed(settings, QUANTISER_SPEED);
    liq_image *image = liq_image_create_rgba(settings, movie->changes, box.width, box.height, 0);
    liq_image_add_fixed_color(image, (liq_color){0});
    liq_result *result = liq_quantize_image(settings, image);
    liq_set_dithering_level(result, 0);
    liq_write_remapped_image(result, image, movie->indices, sizeof movie->indices);
    liq_palette palette = *liq_get_palette(result);
    liq_result_destroy(result);
    liq_image_destroy(image);
    liq_attr_destroy(settings);
    return palette;
}

static bool write_picture(Movie *movie, int delay) {
    Box box = find_changes(movie);
    liq_palette palette = quantise(movie, box);
    memcpy(movie->drawn, movie->waiting, sizeof movie->drawn);

    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, delay, NO_TRANSPARENT_COLOR};
    GifColorType colours[1 << COLOUR_BITS] = {0};
    for (unsigned i = 0; i < palette.count; i++) {
        liq_color entry = palette.entries[i];
        colours[i] = (GifColorType){entry.r, entry.g, entry.b};
        if (!entry.a)
            control.TransparentColor = (int)i;
    }
    int bits = GifBitSize((int)palette.count);
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    GifByteType extension[4];
    int length = (int)EGifGCBToExtension(&control, extension);
    return EGifPutExtension(movie->gif, GRAPHICS_EXT_FUNC_CODE, length, extension) &&
           EGifPutImageDesc(movie->gif, box.left, box.top, box.width, box.height, false, &map) &&
           EGifPutLine(movie->gif, movie->indices, box.width * box.height);
}

// Rounding each frame's time, and not each delay, keeps the speed true.
static uint64_t hundredths(uint64_t frame) {
    return frame * GPU_FRAME_CLOCKS / (SYS_CLOCK_HZ / 100);
}

static void show_until(Movie *movie, uint64_t frame) {
    uint64_t left = MAX(hundredths(frame) - hundredths(movie->waiting_since), LEAST_DELAY);
    for (; left && movie->written; left -= MIN(left, LONGEST_DELAY))
        movie->written = write_picture(movie, (int)MIN(left, LONGEST_DELAY));
}

static liq_color average(const Picture *picture, int left, int top, int side) {
    unsigned red = 0, green = 0, blue = 0, count = side * side;
    for (int y = top; y < top + side; y++) {
        for (int x = left; x < left + side; x++) {
            red += picture->pixels[y][x] >> 16;
            green += picture->pixels[y][x] >> 8 & 255;
            blue += picture->pixels[y][x] & 255;
        }
    }
    return (liq_color){red / count, green / count, blue / count, 255};
}

void movie_add(Movie *movie, const Picture *pins, uint64_t frame) {
    picture_expand(&movie->expanded, pins, movie->dac_bits);
    liq_color *next = movie->newest;
    for (int y = 0; y < GPU_HEIGHT; y += movie->scale)
        for (int x = 0; x < GPU_WIDTH; x += movie->scale)
            *next++ = average(&movie->expanded, x, y, movie->scale);
    if (memcmp(movie->newest, movie->waiting, sizeof movie->newest) == 0)
        return;
    if (movie->has_picture)
        show_until(movie, frame);
    memcpy(movie->waiting, movie->newest, sizeof movie->waiting);
    movie->waiting_since = frame;
    movie->has_picture = true;
}

bool movie_save(Movie *movie, uint64_t end_frame) {
    show_until(movie, end_frame);
    bool closed = EGifCloseFile(g_steal_pointer(&movie->gif), NULL);
    return draft_close(&movie->draft, movie->written && closed && !ferror(movie->draft.file));
}

void movie_close(Movie *movie) {
    if (movie->gif) {
        EGifCloseFile(movie->gif, NULL);
        draft_discard(&movie->draft);
    }
    free(movie);
}

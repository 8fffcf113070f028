// Paints a stack of pieces as Tiled does, at any moment of its animations.
#include <string.h>

#include "tools/art/fit.h"

#define SOLID 0xff000000U

static unsigned times(unsigned a, unsigned b) {
    return (a * b + 127) / 255;
}

static unsigned channel(uint32_t colour, unsigned shift) {
    return colour >> shift & 255;
}

// Tiled tints a pixel as it would look on white, and then gives it back its alpha.
static uint32_t tinted(uint32_t colour, uint32_t tint) {
    unsigned alpha = colour >> 24;
    uint32_t result = times(alpha, tint >> 24) << 24;
    for (unsigned shift = 0; shift < 24; shift += 8)
        result |= times(times(channel(colour, shift), alpha) + 255 - alpha, channel(tint, shift))
                  << shift;
    return result;
}

static uint32_t over(uint32_t top, uint32_t under, bool adds) {
    unsigned alpha = top >> 24;
    if (!alpha)
        return under;
    if (!under || (alpha == 255 && !adds))
        return top;
    unsigned top_weight = alpha * 255;
    unsigned under_weight = (under >> 24) * (adds ? 255 : 255 - alpha);
    unsigned total = MIN(top_weight + under_weight, 255 * 255);
    uint32_t result = (total + 127) / 255 << 24;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        unsigned sum = channel(top, shift) * top_weight + channel(under, shift) * under_weight;
        result |= MIN((sum + total / 2) / total, 255) << shift;
    }
    return result;
}

static const DrawnTile *tile_of(const Fitting *fitting, const Piece *piece) {
    return &fitting->drawing->tiles[(piece->cell >> 3) - 1];
}

static uint64_t period_of(const DrawnTile *tile) {
    uint64_t period = 0;
    for (unsigned i = 0; i < tile->frame_count; i++)
        period += tile->frames[i].milliseconds;
    return period;
}

// The frame that shows at `time`, and how much longer it does.
static const DrawnFrame *frame_at(const DrawnTile *tile, uint64_t time, uint64_t *left) {
    const DrawnFrame *frame = tile->frames;
    uint64_t period = period_of(tile);
    *left = UINT64_MAX;
    if (!period)
        return frame;
    for (time %= period; time >= frame->milliseconds; frame++)
        time -= frame->milliseconds;
    *left = frame->milliseconds - time;
    return frame;
}

// Steps from one change of frame to the next, until all the animations start again together.
Timeline fit_timeline(const Fitting *fitting, const Stack *stack) {
    Timeline line = {0};
    uint64_t time = 0, longest = 0;
    unsigned whole_steps = 0;
    while (line.step_count < FIT_MAX_STEPS) {
        uint64_t soonest = UINT64_MAX;
        bool together = true;
        for (unsigned i = 0; i < stack->piece_count; i++) {
            const Piece *piece = &stack->pieces[i];
            uint64_t left, period = piece->cell ? period_of(tile_of(fitting, piece)) : 0;
            if (!period)
                continue;
            frame_at(tile_of(fitting, piece), time, &left);
            soonest = MIN(soonest, left);
            longest = MAX(longest, period);
            together &= time % period == 0;
        }
        if (!longest)
            return (Timeline){.step_count = 1};
        if (time && together)
            return line;
        time += soonest;
        line.starts[++line.step_count] = time;
        if (time % longest == 0)
            whole_steps = line.step_count;
    }
    // They take too long to meet, so the shorter ones start again with the longest.
    line.out_of_step = true;
    if (whole_steps)
        line.step_count = whole_steps;
    return line;
}

// Part of a bitmap, and the size at which it is drawn before it is turned.
typedef struct {
    const Bitmap *bitmap;
    unsigned x, y, width, height, drawn_width, drawn_height;
} Source;

static Source source_of(const Fitting *fitting, const Piece *piece, uint64_t time) {
    const Bitmap *image = fitting->slices[piece->slice].drawn->image;
    if (image)
        return (Source){image, 0, 0, image->width, image->height, image->width, image->height};
    const DrawnTile *tile = tile_of(fitting, piece), *shown = tile;
    uint64_t left;
    if (tile->frame_count)
        shown = &fitting->drawing->tiles[frame_at(tile, time, &left)->tile];
    return (Source){shown->bitmap, shown->x,    shown->y,    shown->width,
                    shown->height, tile->width, tile->height};
}

static size_t source_place(const Source *source, unsigned i, unsigned j) {
    if (source->width != source->drawn_width || source->height != source->drawn_height) {
        i = (2ULL * i + 1) * source->width / (2 * source->drawn_width);
        j = (2ULL * j + 1) * source->height / (2 * source->drawn_height);
    }
    return (size_t)(source->y + j) * source->bitmap->width + source->x + i;
}

static void paint_piece(const Fitting *fitting, const Stack *stack, const Piece *piece,
                        uint64_t time, uint32_t *pixels) {
    const Slice *slice = &fitting->slices[piece->slice];
    Source source = source_of(fitting, piece, time);
    if (!source.bitmap || !source.width || !source.height)
        return;
    bool transposed = piece->cell & GPU_TRANSPOSE;
    int width = transposed ? source.drawn_height : source.drawn_width;
    int height = transposed ? source.drawn_width : source.drawn_height;
    // An opaque layer has no clear colour to fill its last tiles with, so its edge is drawn out.
    bool opaque = fitting->sandwiches[0].opaque;
    int right = opaque ? (int)stack->width : MIN(piece->x + width, (int)stack->width);
    int bottom = opaque ? (int)stack->height : MIN(piece->y + height, (int)stack->height);
    // Qt keeps opacity in 256ths.
    unsigned opacity = (unsigned)(CLAMP(slice->drawn->opacity, 0, 1) * 256) * 255 >> 8;
    for (int y = MAX(piece->y, 0); y < bottom; y++) {
        for (int x = MAX(piece->x, 0); x < right; x++) {
            int i = MIN(x - piece->x, width - 1), j = MIN(y - piece->y, height - 1);
            i = piece->cell & GPU_FLIP_X ? width - 1 - i : i;
            j = piece->cell & GPU_FLIP_Y ? height - 1 - j : j;
            size_t place = transposed ? source_place(&source, j, i) : source_place(&source, i, j);
            uint32_t colour = source.bitmap->pixels[place];
            if (fitting->indexed && colour)
                colour = SOLID | fitting->indexed->indices[place];
            if (slice->drawn->tint != UINT32_MAX)
                colour = tinted(colour, slice->drawn->tint);
            if (opacity != 255)
                colour = times(colour >> 24, opacity) << 24 | (colour & ~SOLID);
            uint32_t *pixel = &pixels[y * stack->width + x];
            *pixel = over(colour, *pixel, slice->drawn->adds);
        }
    }
}

static void paint_sandwich(const Fitting *fitting, const Sandwich *sandwich, const Stack *stack,
                           uint64_t time, uint32_t *pixels) {
    memset(pixels, 0, sizeof *pixels * stack->width * stack->height);
    for (unsigned i = 0; i < stack->piece_count; i++)
        if (stack->pieces[i].slice >= sandwich->first && stack->pieces[i].slice <= sandwich->last)
            paint_piece(fitting, stack, &stack->pieces[i], time, pixels);
}

// The GPU blends only its two front pixels. Where the second is see-through too, the front one is
// painted solid, with all that lies behind it, and the layers stay apart.
static bool take_in(const Fitting *fitting, unsigned sandwich, const Stack *stack, uint64_t time,
                    uint32_t *pixels) {
    size_t count = (size_t)stack->width * stack->height;
    uint32_t *behind = g_new(uint32_t, count * sandwich);
    for (unsigned i = 0; i < sandwich; i++)
        paint_sandwich(fitting, &fitting->sandwiches[i], stack, time, behind + i * count);
    bool took_in = false;
    for (size_t place = 0; place < count; place++) {
        if (!pixels[place] || pixels[place] >= SOLID)
            continue;
        uint32_t sum = SOLID | fitting->drawing->background;
        bool see_through = false;
        for (unsigned i = 0; i < sandwich; i++) {
            if (fitting->sandwiches[i].second_twin)
                continue;
            uint32_t colour = behind[i * count + place];
            sum = over(colour, sum, fitting->sandwiches[i].adds);
            if (colour)
                see_through = colour < SOLID || fitting->sandwiches[i].adds;
        }
        if (see_through)
            pixels[place] = over(pixels[place], sum, false);
        took_in |= see_through;
    }
    g_free(behind);
    return took_in;
}

bool fit_paint(const Fitting *fitting, unsigned number, const Stack *stack, uint64_t time,
               uint32_t *pixels) {
    const Sandwich *sandwich = &fitting->sandwiches[number];
    paint_sandwich(fitting, sandwich, stack, time, pixels);
    bool took_in = stack->piece_count && stack->pieces[0].slice < sandwich->first &&
                   take_in(fitting, number - sandwich->second_twin, stack, time, pixels);
    for (unsigned i = 0; sandwich->colours && i < stack->width * stack->height; i++)
        if (g_hash_table_contains(sandwich->colours, GUINT_TO_POINTER(pixels[i])) ==
            sandwich->second_twin)
            pixels[i] = 0;
    return took_in;
}

#include "firmware/sdk/sprite.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/fixed.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/interrupt.h"
#include "firmware/sdk/pack.h"

enum {
    MAX_SIZE = GPU_SPRITE_SIZE_WIDTH_MASK,
    ALL_ORIENTATIONS = GPU_FLIP_X | GPU_FLIP_Y | GPU_TRANSPOSE,
    PARKED_Y = GPU_HEIGHT,
};

static uint32_t dirty[GPU_SPRITE_COUNT / 32];

static void write_words(unsigned index, const struct gpu_sprite_words *words) {
    uint32_t entry = GPU_SPRITE_TABLE + index * GPU_SPRITE_BYTES;
    gpu_write(entry + GPU_SPRITE_POSITION, words->position);
    gpu_write(entry + GPU_SPRITE_SIZE, words->size);
    gpu_write(entry + GPU_SPRITE_IMAGE, words->image);
    gpu_write(entry + GPU_SPRITE_STYLE, words->style);
}

static void write_copy(unsigned index) {
    write_words(index, &gpu_sprite_copy[index]);
}

static void in_vertical_blank(bool commit) {
    if (commit)
        dirty_flush(dirty, GPU_SPRITE_COUNT, write_copy);
}

// The table holds noise at power-up.
__attribute__((constructor)) static void start(void) {
    for (unsigned index = 0; index < GPU_SPRITE_COUNT; index++)
        gpu_write(GPU_SPRITE_TABLE + index * GPU_SPRITE_BYTES + GPU_SPRITE_SIZE, 0);
    commit_hooks[COMMIT_SPRITES] = in_vertical_blank;
    commit_display_bits(GPU_DISPLAY_SPRITES_MASK, true);
}

// A sprite that cannot be seen is parked below the screen, where it neither wraps nor costs.
static uint32_t position_of(int x, int y, uint32_t size) {
    if (x <= -(int)GPU_SPRITE_SIZE_WIDTH_OF(size) || x >= GPU_WIDTH)
        y = PARKED_Y;
    return GPU_SPRITE_POSITION_X(x) | GPU_SPRITE_POSITION_Y(clamp(y, -MAX_SIZE, PARKED_Y));
}

// Leaves the size 0, which is a hidden sprite, if the sprite is not valid.
static bool pack(struct gpu_sprite_words *words, const struct gpu_sprite *sprite) {
    *words = (struct gpu_sprite_words){0};
    const struct gpu_image *image = sprite->image;
    if (!image)
        return false;
    int bpp = pack_log2(image->bpp, 1, 8);
    if (bpp < 0 || !image->width || !image->height ||
        (image->width | image->height | image->stride) > MAX_SIZE ||
        !pack_is_in(image->texels, GPU_SPRITE_MEMORY) ||
        (unsigned)sprite->palette >= GPU_COLOUR_COUNT ||
        sprite->palette & ((1 << image->bpp) - 1) ||
        (unsigned)sprite->orientation > ALL_ORIENTATIONS || (unsigned)sprite->depth > FURTHEST)
        return false;

    bool transposed = sprite->orientation & GPU_TRANSPOSE;
    words->size = GPU_SPRITE_SIZE_WIDTH(transposed ? image->height : image->width) |
                  GPU_SPRITE_SIZE_HEIGHT(transposed ? image->width : image->height);
    words->position = position_of(sprite->x, sprite->y, words->size);
    words->image = ((uintptr_t)image->texels & GPU_SPRITE_IMAGE_WORD_MASK) |
                   GPU_SPRITE_IMAGE_STRIDE(image->stride ? image->stride : image->width);
    words->style = GPU_SPRITE_STYLE_PALETTE(sprite->palette) | GPU_SPRITE_STYLE_BPP(bpp) |
                   GPU_SPRITE_STYLE_ORIENTATION(sprite->orientation) |
                   GPU_SPRITE_STYLE_DEPTH(sprite->depth);
    return true;
}

bool gpu_sprite_set(int index, const struct gpu_sprite *sprite) {
    if ((unsigned)index >= gpu_sprite_limit)
        return false;
    struct gpu_sprite_words words;
    bool valid = pack(&words, sprite);
    bool enabled = critical_begin();
    gpu_sprite_copy[index] = words;
    dirty_mark(dirty, index);
    critical_end(enabled);
    return valid;
}

void gpu_sprite_move(int index, int x, int y) {
    if ((unsigned)index >= gpu_sprite_limit)
        return;
    bool enabled = critical_begin();
    gpu_sprite_copy[index].position = position_of(x, y, gpu_sprite_copy[index].size);
    dirty_mark(dirty, index);
    critical_end(enabled);
}

void gpu_sprite_hide(int index) {
    static const struct gpu_sprite nothing;
    gpu_sprite_set(index, &nothing);
}

bool gpu_sprite_set_now(int index, const struct gpu_sprite *sprite) {
    if ((unsigned)index >= gpu_sprite_limit)
        return false;
    struct gpu_sprite_words words;
    bool valid = pack(&words, sprite);
    write_words(index, &words);
    return valid;
}

bool gpu_sprites_overflowed(void) {
    uint32_t event = gpu_read(GPU_EVENTS) & GPU_EVENTS_SPRITE_OVERFLOW_MASK;
    gpu_write(GPU_EVENTS, event);
    return event;
}

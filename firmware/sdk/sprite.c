#include "firmware/sdk/sprite.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/copper.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/interrupt.h"
#include "firmware/sdk/pack.h"
#include "firmware/sdk/sheet_frame.h"
#include "firmware/sdk/sprite_matrix.h"
#include "firmware/sdk/sprite_table.h"

enum {
    MAX_SIZE = GPU_SPRITE_SIZE_WIDTH_MASK,
    ALL_ORIENTATIONS = GPU_FLIP_X | GPU_FLIP_Y | GPU_TRANSPOSE,
    PARKED_Y = GPU_HEIGHT,
};

static uint32_t dirty[GPU_SPRITE_COUNT / 32];

static void write_copy(unsigned index) {
    sprite_table_write(index, &gpu_sprite_copy[index]);
}

static void in_vertical_blank(bool commit) {
    if (commit)
        dirty_flush(dirty, GPU_SPRITE_COUNT, write_copy);
}

// The table holds noise at power-up.
__attribute__((constructor)) static void start(void) {
    for (unsigned index = 0; index < GPU_SPRITE_COUNT; index++)
        sprite_table_hide(index);
    commit_hooks[COMMIT_SPRITES] = in_vertical_blank;
    commit_display_bits(GPU_DISPLAY_SPRITES_MASK, true);
}

// A sprite that cannot be seen is parked below the screen, where it neither wraps nor costs.
static uint32_t position_of(int x, int y, uint32_t size) {
    if (x <= -(int)GPU_SPRITE_SIZE_WIDTH_OF(size) || x >= GPU_WIDTH)
        y = PARKED_Y;
    return GPU_SPRITE_POSITION_X(x) | GPU_SPRITE_POSITION_Y(clamp(y, -MAX_SIZE, PARKED_Y));
}

// A transformed sprite is placed by its centre.
static uint32_t centred_position_of(int x, int y, uint32_t size) {
    return position_of(clamp(x, -MAX_SIZE, 2 * MAX_SIZE) - (int)GPU_SPRITE_SIZE_WIDTH_OF(size) / 2,
                       clamp(y, -MAX_SIZE, 2 * MAX_SIZE) - (int)GPU_SPRITE_SIZE_HEIGHT_OF(size) / 2,
                       size);
}

// The fields that every kind of sprite has.
static inline bool style_is_valid(int palette, int depth, int collision_class) {
    return (unsigned)palette < GPU_COLOUR_COUNT && (unsigned)depth <= FURTHEST &&
           (unsigned)collision_class <= GPU_CLASS_COUNT;
}

static inline uint32_t style_of(int palette, int depth, int collision_class) {
    return GPU_SPRITE_STYLE_PALETTE(palette) | GPU_SPRITE_STYLE_DEPTH(depth) |
           GPU_SPRITE_STYLE_CLASS(collision_class);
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
        !style_is_valid(sprite->palette, sprite->depth, sprite->collision_class) ||
        sprite->palette & ((1 << image->bpp) - 1) ||
        (unsigned)sprite->orientation > ALL_ORIENTATIONS)
        return false;

    bool transposed = sprite->orientation & GPU_TRANSPOSE;
    words->size = GPU_SPRITE_SIZE_WIDTH(transposed ? image->height : image->width) |
                  GPU_SPRITE_SIZE_HEIGHT(transposed ? image->width : image->height);
    words->position = position_of(sprite->x, sprite->y, words->size);
    words->image = ((uintptr_t)image->texels & GPU_SPRITE_IMAGE_WORD_MASK) |
                   GPU_SPRITE_IMAGE_STRIDE(image->stride ? image->stride : image->width);
    words->style = style_of(sprite->palette, sprite->depth, sprite->collision_class) |
                   GPU_SPRITE_STYLE_BPP(bpp) | GPU_SPRITE_STYLE_ORIENTATION(sprite->orientation);
    return true;
}

static inline __attribute__((always_inline)) void stage(unsigned index,
                                                        const struct gpu_sprite_words *words) {
    bool enabled = critical_begin();
    gpu_sprite_copy[index] = *words;
    dirty_mark(dirty, index);
    critical_end(enabled);
}

void sprite_copy_changed(unsigned first, unsigned end) {
    while (first < end) {
        uint32_t bits = end - first < 32 ? (1U << (end - first)) - 1 : ~0U;
        bool enabled = critical_begin();
        dirty[first / 32] |= bits << first % 32;
        critical_end(enabled);
        first += 32 - first % 32;
    }
}

bool gpu_sprite_set(int index, const struct gpu_sprite *sprite) {
    if ((unsigned)index >= gpu_sprite_limit)
        return false;
    struct gpu_sprite_words words;
    bool valid = pack(&words, sprite);
    stage(index, &words);
    return valid;
}

bool gpu_sprite_set_transformed(int index, const struct gpu_sprite *sprite,
                                const struct gpu_transform *transform) {
    struct gpu_sprite_words words;
    struct sprite_matrix matrix;
    if ((unsigned)index >= gpu_sprite_limit || !pack(&words, sprite) ||
        sprite->orientation & GPU_TRANSPOSE ||
        GPU_SPRITE_IMAGE_STRIDE_OF(words.image) != sprite->image->width ||
        !sprite_matrix_pack(&matrix, transform, sprite->image)) {
        gpu_sprite_hide(index);
        return false;
    }
    words.size = matrix.size;
    words.position = centred_position_of(sprite->x, sprite->y, words.size);
    words.style |=
        GPU_SPRITE_STYLE_KIND(GPU_KIND_TRANSFORMED) | GPU_SPRITE_STYLE_MATRIX(transform->matrix);
    bool enabled = critical_begin();
    sprite_matrix_stage(transform->matrix, &matrix);
    stage(index, &words);
    critical_end(enabled);
    return true;
}

bool gpu_sprite_set_solid(int index, const struct gpu_solid *solid) {
    const struct gpu_rect *box = &solid->box;
    if ((unsigned)index >= gpu_sprite_limit || (unsigned)(box->width | box->height) > MAX_SIZE ||
        !style_is_valid(solid->colour, solid->depth, solid->collision_class)) {
        gpu_sprite_hide(index);
        return false;
    }
    uint32_t size = GPU_SPRITE_SIZE_WIDTH(box->width) | GPU_SPRITE_SIZE_HEIGHT(box->height);
    stage(index, &(struct gpu_sprite_words){
                     .position = position_of(box->x, box->y, size),
                     .size = size,
                     .style = style_of(solid->colour, solid->depth, solid->collision_class) |
                              GPU_SPRITE_STYLE_KIND(GPU_KIND_SOLID),
                 });
    return true;
}

void gpu_sprite_move(int index, int x, int y) {
    if ((unsigned)index >= gpu_sprite_limit)
        return;
    bool enabled = critical_begin();
    struct gpu_sprite_words *words = &gpu_sprite_copy[index];
    words->position = GPU_SPRITE_STYLE_KIND_OF(words->style) == GPU_KIND_TRANSFORMED
                          ? centred_position_of(x, y, words->size)
                          : position_of(x, y, words->size);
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
    sprite_table_write(index, &words);
    return valid;
}

void gpu_copper_sprite(int index, const struct gpu_sprite *sprite) {
    struct gpu_sprite_words words;
    if ((unsigned)index >= gpu_sprite_limit || !pack(&words, sprite)) {
        commit_copper_refuse();
        return;
    }
    uint32_t entry = GPU_SPRITE_TABLE + index * GPU_SPRITE_BYTES;
    gpu_copper_write(entry + GPU_SPRITE_POSITION, words.position);
    gpu_copper_write(entry + GPU_SPRITE_SIZE, words.size);
    gpu_copper_write(entry + GPU_SPRITE_IMAGE, words.image);
    gpu_copper_write(entry + GPU_SPRITE_STYLE, words.style);
}

bool gpu_sprites_overflowed(void) {
    uint32_t event = gpu_read(GPU_EVENTS) & GPU_EVENTS_SPRITE_OVERFLOW_MASK;
    gpu_write(GPU_EVENTS, event);
    return event;
}

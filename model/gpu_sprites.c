// Flattens the sprites on a row into one plane, within the budget.
#include "model/gpu_memories.h"

enum { NEARBY_ROWS = 16 };

// X and Y are 12 bits, signed.
static int with_sign(uint32_t field) {
    return (int)(field ^ 0x800) - 0x800;
}

static int top_of(const struct gpu_sprite_table *table, unsigned sprite) {
    return with_sign(GPU_SPRITE_POSITION_Y_OF(table->position[sprite]));
}

// Whether a sprite is on any of `rows` rows from y.
static bool is_on(const struct gpu_sprite_table *table, unsigned sprite, unsigned y,
                  unsigned rows) {
    unsigned height = GPU_SPRITE_SIZE_HEIGHT_OF(table->size[sprite]);
    return (y + rows - 1 - (unsigned)top_of(table, sprite) < height + rows - 1) &
           (GPU_SPRITE_SIZE_WIDTH_OF(table->size[sprite]) != 0);
}

// Lists the sprites on row y, in order, and returns their number.
static unsigned find_sprites(struct gpu_sprites *restrict sprites,
                             const struct gpu_sprite_table *restrict table, unsigned y,
                             uint8_t *restrict found) {
    if (y >= sprites->nearby_until || y + NEARBY_ROWS < sprites->nearby_until) {
        unsigned count = 0;
        for (unsigned sprite = 0; sprite < GPU_SPRITE_COUNT; sprite++) {
            sprites->nearby[count] = (uint8_t)sprite;
            count += is_on(table, sprite, y, NEARBY_ROWS);
        }
        sprites->nearby_count = count;
        sprites->nearby_until = y + NEARBY_ROWS;
    }
    unsigned count = 0;
    for (unsigned k = 0; k < sprites->nearby_count; k++) {
        found[count] = sprites->nearby[k];
        count += is_on(table, sprites->nearby[k], y, 1);
    }
    return count;
}

// The part of a sprite that is on screen in one row.
struct run {
    uint32_t address;  // Of its first texel
    int16_t step, length;
    gpu_pixel base;  // ORed with a texel, it gives the pixel
};

GPU_INLINE void draw_run(const struct gpu_ram *ram, struct run run, gpu_pixel *restrict plane,
                         unsigned bits) {
    size_t count = gpu_whole_blocks((size_t)run.length);
    uint8_t texels[GPU_WIDTH];
    for (size_t k = 0; k < count; k += GPU_STRIP)
        gpu_strip(ram, run.address + (uint32_t)k * (uint32_t)run.step, run.step, bits, &texels[k]);

    // Only a lower depth wins over an earlier sprite, whatever the two entries are.
    gpu_pixel last_of_depth = (gpu_pixel)(run.base | GPU_PIXEL_ENTRY_MASK);
    int16_t left = run.length;
    for (size_t k = 0; k < count; k++, left--) {
        uint16_t texel = gpu_choose(left > 0, texels[k], 0);
        uint16_t wins = gpu_choose(last_of_depth < plane[k], texel, 0);
        plane[k] = (gpu_pixel)gpu_choose(wins, run.base | texel, plane[k]);
    }
}

static void draw_sprite(struct gpu *gpu, unsigned sprite, unsigned y) {
    const struct gpu_sprite_table *table = &gpu->memories.sprite_table;
    uint32_t size = table->size[sprite], image = table->image[sprite], style = table->style[sprite];
    int x = with_sign(GPU_SPRITE_POSITION_X_OF(table->position[sprite]));
    int width = (int)GPU_SPRITE_SIZE_WIDTH_OF(size), screen = (int)gpu_width(&gpu->state.timing);
    int left = x < 0 ? 0 : x, right = x + width > screen ? screen : x + width;
    if (left >= right)
        return;

    struct gpu_box box = {(uint16_t)(width - 1), (uint16_t)(GPU_SPRITE_SIZE_HEIGHT_OF(size) - 1),
                          GPU_SPRITE_STYLE_ORIENTATION_OF(style)};
    struct gpu_place place =
        gpu_turn(box, (uint16_t)(left - x), (uint16_t)((int)y - top_of(table, sprite)));
    uint16_t stride = GPU_SPRITE_IMAGE_STRIDE_OF(image);
    unsigned bpp = GPU_SPRITE_STYLE_BPP_OF(style);
    struct run run = {
        .address = gpu_texel_address(GPU_SPRITE_IMAGE_WORD_OF(image), bpp) +
                   (uint32_t)place.j * stride + place.i,
        .step = gpu_turned_step(box.orientation, stride),
        .length = (int16_t)(right - left),
        .base = (gpu_pixel)(gpu_pixel_rank(GPU_SPRITE_STYLE_DEPTH_OF(style), GPU_SOURCE_SPRITES) |
                            (gpu_pixel)GPU_SPRITE_STYLE_PALETTE_OF(style)),
    };
    const struct gpu_ram *ram = &gpu->memories.sprite;
    gpu_pixel *plane = &gpu->state.sprites.plane[left];
    if (bpp == GPU_BPP_1)
        draw_run(ram, run, plane, 1);
    else if (bpp == GPU_BPP_2)
        draw_run(ram, run, plane, 2);
    else if (bpp == GPU_BPP_4)
        draw_run(ram, run, plane, 4);
    else
        draw_run(ram, run, plane, 8);
}

void gpu_sprites_draw(struct gpu *gpu, unsigned y) {
    struct gpu_sprites *sprites = &gpu->state.sprites;
    const struct gpu_sprite_table *table = &gpu->memories.sprite_table;
    size_t width = gpu_width(&gpu->state.timing);
    for (size_t x = 0; x < gpu_whole_blocks(width); x++)
        sprites->plane[x] = GPU_PIXEL_CLEAR;
    if (!GPU_DISPLAY_SPRITES_OF(gpu->state.display))
        return;

    uint8_t found[GPU_SPRITE_COUNT];
    unsigned count = find_sprites(sprites, table, y, found);
    unsigned budget = gpu->state.timing.low_res ? GPU_SPRITE_BUDGET_LOW_RES : GPU_SPRITE_BUDGET;
    unsigned cost = 0;
    for (unsigned k = 0; k < count; k++) {
        cost += (GPU_SPRITE_SIZE_WIDTH_OF(table->size[found[k]]) - 1) / 2;
        if (cost > budget) {
            sprites->overflow = true;
            return;
        }
        draw_sprite(gpu, found[k], y);
    }
}

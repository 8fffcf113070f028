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

// Lists those of the first `built` sprites that are on row y, in order, and returns their number.
static unsigned find_sprites(struct gpu_sprites *restrict sprites,
                             const struct gpu_sprite_table *restrict table, unsigned built,
                             unsigned y, uint8_t *restrict found) {
    if (y >= sprites->nearby_until || y + NEARBY_ROWS < sprites->nearby_until) {
        unsigned count = 0;
        for (unsigned sprite = 0; sprite < built; sprite++) {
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

MODEL_INLINE void read_strips(const struct gpu_ram *ram, uint32_t address, int16_t step,
                              size_t count, uint8_t *restrict texels, unsigned bits) {
    for (size_t k = 0; k < count; k += GPU_STRIP)
        gpu_strip(ram, address + (uint32_t)k * (uint32_t)step, step, bits, &texels[k]);
}

// The address of a plain sprite's first texel, and the step to the next.
MODEL_INLINE uint32_t locate_plain(struct gpu_sprite_run run, int16_t *step) {
    struct gpu_box box = gpu_sprite_box(run.size, GPU_SPRITE_STYLE_ORIENTATION_OF(run.style));
    struct gpu_place place = gpu_turn(box, run.i, run.j);
    uint16_t stride = GPU_SPRITE_IMAGE_STRIDE_OF(run.image);
    unsigned bpp = GPU_SPRITE_STYLE_BPP_OF(run.style);
    *step = gpu_turned_step(box.orientation, stride);
    return gpu_texel_address(GPU_SPRITE_IMAGE_WORD_OF(run.image), bpp) +
           (uint32_t)place.j * stride + place.i;
}

MODEL_INLINE void read_plain(const struct gpu_ram *ram, struct gpu_sprite_run run,
                             uint8_t *restrict texels) {
    int16_t step;
    uint32_t address = locate_plain(run, &step);
    unsigned bpp = GPU_SPRITE_STYLE_BPP_OF(run.style);
    size_t count = gpu_whole_blocks((size_t)run.length);
    if (bpp == GPU_BPP_1)
        read_strips(ram, address, step, count, texels, 1);
    else if (bpp == GPU_BPP_2)
        read_strips(ram, address, step, count, texels, 2);
    else if (bpp == GPU_BPP_4)
        read_strips(ram, address, step, count, texels, 4);
    else
        read_strips(ram, address, step, count, texels, 8);
}

// Puts a pixel on the plane for each texel that is not 0. A solid sprite's say no more than that.
MODEL_INLINE void lay(struct gpu_sprite_run run, const uint8_t *restrict texels,
                      gpu_pixel *restrict plane, bool solid) {
    gpu_pixel base =
        (gpu_pixel)(gpu_pixel_rank(GPU_SPRITE_STYLE_DEPTH_OF(run.style), GPU_SOURCE_SPRITES) |
                    (gpu_pixel)GPU_SPRITE_STYLE_PALETTE_OF(run.style));
    // Only a lower depth wins over an earlier sprite, whatever the two entries are.
    gpu_pixel last_of_depth = (gpu_pixel)(base | GPU_PIXEL_ENTRY_MASK);
    int16_t left = run.length;
    for (size_t k = 0; k < gpu_whole_blocks((size_t)run.length); k++, left--) {
        uint16_t texel = gpu_choose(left > 0, texels[k], 0);
        uint16_t wins = gpu_choose(last_of_depth < plane[k], texel, 0);
        plane[k] = (gpu_pixel)gpu_choose(wins, solid ? base : base | texel, plane[k]);
    }
}

// The fields of GPU_SPRITE_STYLE that are built. The others act as 0.
static uint32_t built_style(const struct gpu *gpu) {
    return ~((gpu_has(gpu, GPU_FEATURES_SPRITE_KINDS_MASK) ? 0 : GPU_SPRITE_STYLE_KIND_MASK) |
             (gpu_has(gpu, GPU_FEATURES_COLLISIONS_MASK) ? 0U : GPU_SPRITE_STYLE_CLASS_MASK));
}

// Returns the run's first screen pixel. Its length is 0 or less if none of it is on screen.
MODEL_INLINE int find_run(const struct gpu *gpu, unsigned sprite, unsigned y,
                          struct gpu_sprite_run *run) {
    const struct gpu_sprite_table *table = &gpu->memories.sprite_table;
    uint32_t size = table->size[sprite];
    int x = with_sign(GPU_SPRITE_POSITION_X_OF(table->position[sprite]));
    int width = (int)GPU_SPRITE_SIZE_WIDTH_OF(size), screen = (int)gpu_width(&gpu->state.timing);
    int left = x < 0 ? 0 : x, right = x + width > screen ? screen : x + width;
    *run = (struct gpu_sprite_run){
        .size = size,
        .image = table->image[sprite],
        .style = table->style[sprite] & built_style(gpu),
        .i = (uint16_t)(left - x),
        .j = (uint16_t)((int)y - top_of(table, sprite)),
        .length = (int16_t)(right - left),
    };
    return left;
}

MODEL_INLINE void draw_run(const struct gpu *gpu, struct gpu_sprite_run run,
                           uint8_t *restrict texels, gpu_pixel *restrict plane) {
    unsigned kind = GPU_SPRITE_STYLE_KIND_OF(run.style);
    if (kind >= GPU_KIND_SOLID) {
        memset(texels, 1, gpu_whole_blocks((size_t)run.length));
        if (GPU_SPRITE_STYLE_PALETTE_OF(run.style))
            lay(run, texels, plane, true);
    } else {
        if (kind == GPU_KIND_PLAIN)
            read_plain(&gpu->memories.sprite, run, texels);
        else
            gpu_sprite_transform(gpu, &run, texels);
        lay(run, texels, plane, false);
    }
}

static void draw_sprite(struct gpu *gpu, unsigned sprite, unsigned y) {
    struct gpu_sprite_run run;
    int left = find_run(gpu, sprite, y, &run);
    unsigned class_number = GPU_SPRITE_STYLE_CLASS_OF(run.style);
    bool collides = class_number >= 1 && class_number <= GPU_CLASS_COUNT;
    if (run.length <= 0 || (gpu->output.unseen && !collides))
        return;
    uint8_t texels[GPU_WIDTH];
    draw_run(gpu, run, texels, &gpu->state.sprites.plane[left]);
    if (collides)
        gpu_collisions_sprite(&gpu->state.collisions, class_number, (size_t)left, run.length,
                              texels);
}

void gpu_sprites_alone(const struct gpu *gpu, unsigned sprite, unsigned y,
                       struct gpu_sprite_alone *alone) {
    struct gpu_sprite_run run;
    alone->left = find_run(gpu, sprite, y, &run);
    alone->length = run.length;
    if (run.length <= 0)
        return;
    for (size_t k = 0; k < gpu_whole_blocks((size_t)run.length); k++)
        alone->pixels[k] = GPU_PIXEL_CLEAR;
    uint8_t texels[GPU_WIDTH];
    draw_run(gpu, run, texels, alone->pixels);

    unsigned kind = GPU_SPRITE_STYLE_KIND_OF(run.style);
    if (kind == GPU_KIND_TRANSFORMED) {
        gpu_sprite_transform_locate(gpu, &run, alone->address, alone->inside);
        return;
    }
    int16_t step;
    uint32_t first = locate_plain(run, &step);
    for (int k = 0; k < run.length; k++) {
        alone->address[k] = first + (uint32_t)(k * step);
        alone->inside[k] = kind == GPU_KIND_PLAIN;
    }
}

void gpu_sprites_on_row(struct gpu *gpu, unsigned y, struct gpu_sprite_row *row) {
    const struct gpu_sprite_table *table = &gpu->memories.sprite_table;
    row->budget = gpu->state.timing.low_res ? GPU_SPRITE_BUDGET_LOW_RES : GPU_SPRITE_BUDGET;
    row->count = row->drawn = row->cost = 0;
    if (GPU_DISPLAY_SPRITES_OF(gpu->state.display))
        row->count = find_sprites(&gpu->state.sprites, table,
                                  GPU_FEATURES_SPRITES_OF(gpu->config.features), y, row->sprites);
    for (unsigned k = 0; k < row->count; k++) {
        row->cost += (GPU_SPRITE_SIZE_WIDTH_OF(table->size[row->sprites[k]]) - 1) / 2;
        row->drawn += row->cost <= row->budget;
    }
}

void gpu_sprites_draw(struct gpu *gpu, unsigned y) {
    struct gpu_sprites *sprites = &gpu->state.sprites;
    size_t width = gpu_width(&gpu->state.timing);
    for (size_t x = 0; x < gpu_whole_blocks(width); x++)
        sprites->plane[x] = GPU_PIXEL_CLEAR;
    gpu_collisions_clear_plane(&gpu->state.collisions);

    struct gpu_sprite_row row;
    gpu_sprites_on_row(gpu, y, &row);
    for (unsigned k = 0; k < row.drawn; k++)
        draw_sprite(gpu, row.sprites[k], y);
    if (row.drawn < row.count) {
        sprites->overflow = true;
        if (gpu->output.dropped)
            gpu->output.dropped(gpu->output.context, y, row.sprites[row.drawn]);
    }
}

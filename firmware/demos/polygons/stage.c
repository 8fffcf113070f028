// None of this changes once it is set up, so it takes no time from the drawing.
#include "stage.h"

#include <string.h>

enum { PAGE_TOP = 66, FLOOR = PAGE_TOP + PAGE_HEIGHT, HORIZON = 150, ROWS = 240 };
enum { PAGE_DEPTH = 1, MIRROR_DEPTH = 2, MIRROR_ALPHA = 72 };
enum { NIGHT = 0x06061c, GLOW = 0x70307c, FAR_FLOOR = 0x2c1c50, SHADOW = 0x100828 };

static uint32_t backdrop[ROWS] ZEROED_IN_MAP, list[2 * 8] ZEROED_IN_MAP;

// Every colour of the texture at every level of light, from shadow through itself to a gleam.
static void set_colours(void) {
    enum { FULL = 13 };
    uint32_t colours[TEXELS];
    gpu_colours_get(ART_FACE_PALETTE, colours, TEXELS);
    for (int level = 0; level < LEVELS; level++)
        for (int i = 0; i < TEXELS; i++) {
            uint32_t lit = level <= FULL
                               ? gpu_colour_mix(SHADOW, colours[i], 22 + level * 18)
                               : gpu_colour_mix(colours[i], 0xffffff, (level - FULL) * 24);
            gpu_colour_set(ART_FREE_COLOUR + level * TEXELS + i, gpu_with_alpha(lit, MIRROR_ALPHA));
        }
}

static void set_backdrop(void) {
    for (int row = 0; row < ROWS; row++)
        backdrop[row] = row < HORIZON ? gpu_colour_mix(NIGHT, GLOW, row * row * row / 13000)
                                      : gpu_colour_mix(FAR_FLOOR, NIGHT, (row - HORIZON) * 3);
    gpu_copper_begin(list, sizeof list);
    gpu_copper_stream(GPU_PALETTE, backdrop, ROWS);
    gpu_copper_end();
}

static void set_sprites(void) {
    static const char *const labels[] = {"VECTORS", "FLAT", "TEXTURED"};
    sprite_draw(&art_logo, 0, (PAGE_WIDTH - ART_LOGO_WIDTH) / 2, 12, 0);
    for (int i = 0; i < 3; i++) {
        int x = PAGE_WIDTH / 2 + (i - 1) * SPACING - ART_LETTERS_WIDTH * (int)strlen(labels[i]) / 2;
        sprite_draw_text(&art_letters, ' ', labels[i], x, 222, 0);
    }
    for (int i = 0; i < 40; i++)
        sprite_draw_solid((struct gpu_rect){random_under(PAGE_WIDTH), random_under(120), 1, 1},
                          ART_FREE_COLOUR + random_range(5, LEVELS - 1) * TEXELS + TEXELS - 1,
                          SPRITE_DEPTH(7));
    sprites_show();
}

void stage_open(const void *page) {
    gpu_mode_set(GPU_MODE_320X240);
    struct gpu_layer layer = {page,
                              .width = PAGE_WIDTH,
                              .height = PAGE_HEIGHT,
                              .bpp = PAGE_BPP,
                              .palette = ART_FREE_COLOUR,
                              .depth = PAGE_DEPTH};
    gpu_layer_set(PAGE_LAYER, &layer);
    gpu_layer_scroll(PAGE_LAYER, 0, -PAGE_TOP);

    // The reflection is the same page again, upside down, at a depth that blends.
    layer.depth = MIRROR_DEPTH;
    layer.affine = true;
    gpu_layer_set(MIRROR_LAYER, &layer);
    gpu_layer_matrix(MIRROR_LAYER,
                     &(struct gpu_matrix){.v = fixed_from_int(PAGE_HEIGHT - 1 + 2 * FLOOR),
                                          .du_dx = FIXED_ONE,
                                          .dv_dy = -2 * FIXED_ONE});
    gpu_blend_set(MIRROR_DEPTH, GPU_BLEND_ALPHA);

    set_colours();
    set_backdrop();
    set_sprites();
}

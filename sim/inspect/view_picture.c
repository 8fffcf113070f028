// The frame, mixed again with some of its sources hidden.
#include "sim/inspect/view_parts.h"

typedef struct {
    Canvas *canvas;
    int top;
} Screen;

static void show_line(void *context, unsigned y, const uint32_t *pixels) {
    const Screen *screen = context;
    memcpy(&screen->canvas->pixels[(screen->top + y) * VIEW_WIDTH], pixels,
           GPU_WIDTH * sizeof *pixels);
}

static void copy_ram(struct gpu_ram *to, const struct gpu_ram *from) {
    memcpy(to->bytes, from->bytes, from->address_mask + 1 + GPU_RAM_OVERHANG);
}

void view_picture_draw(Look *look, int y, unsigned hidden) {
    if (!look->drawing)
        return;
    look_reach(look, y + GPU_HEIGHT);
    struct gpu *gpu = g_memdup2(look->gpu, sizeof *gpu);
    Screen screen = {&look->canvas, y};
    gpu->output = (struct gpu_output){.context = &screen, .line = show_line};
    gpu->config.dac_bits = 0x888;
    int lines = GPU_HEIGHT / look->height;
    for (int row = 0; row < look->height; row++) {
        const struct gpu *then = probe_gpu_at(look->probe, row);
        gpu->state = then->state;
        copy_ram(&gpu->memories.map, &then->memories.map);
        copy_ram(&gpu->memories.tile, &then->memories.tile);
        memcpy(gpu->memories.palette, then->memories.palette, sizeof gpu->memories.palette);
        // The windows do the hiding, which leaves a warp table at work.
        gpu->state.windows.mask |= GPU_WINDOW_MASK_OUTSIDE(hidden) | GPU_WINDOW_MASK_FIRST(hidden) |
                                   GPU_WINDOW_MASK_SECOND(hidden) | GPU_WINDOW_MASK_BOTH(hidden);
        gpu_mixer(gpu);
        for (int line = 0; line < lines; line++)
            gpu_scanout(gpu, row * lines + line);
    }
    g_free(gpu);
}

void view_picture(Look *look) {
    view_picture_draw(look, 0, look->hidden);
    look_print(look, "Picture: %dx%d\n", look->width, look->height);
    look_print(look, "Sprites: %s\n",
               !GPU_DISPLAY_SPRITES_OF(look->gpu->state.display) ? "off"
               : look->hidden & 1                                ? "hidden"
                                                                 : "shown");
    for (unsigned number = 0; number < GPU_LAYER_COUNT; number++)
        look_print(look, "Layer %u: %s\n", number,
                   !view_layer_find(look, number)                      ? "off"
                   : view_layer_is_table(look->gpu, number)            ? "a warp table"
                   : look->hidden >> (GPU_SOURCE_LAYER_0 + number) & 1 ? "hidden"
                                                                       : "shown");
    if (look_points_at(look, (Box){0, 0, GPU_WIDTH, GPU_HEIGHT})) {
        look->row_at = look->y * look->height / GPU_HEIGHT;
        g_string_append_printf(look->about, "Pixel %d,%d\n", look->x * look->width / GPU_WIDTH,
                               look->row_at);
    }
}

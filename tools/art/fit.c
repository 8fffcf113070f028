// Runs the stages of fitting, and says what was given up or why it cannot be done.
#include "tools/art/fit.h"

#include <math.h>

#include "sim/cli.h"

// A picture by itself needs no clear texel unless it has clear pixels, and may keep its indices.
static void study_picture(Fitting *fitting, bool keep_indices) {
    const Drawing *drawing = fitting->drawing;
    const DrawnLayer *drawn = fitting->slices[0].drawn;
    if (fitting->slice_count != 1 || !drawn->image || drawn->x || drawn->y || drawn->repeat_x ||
        drawn->repeat_y || drawn->tint != UINT32_MAX || drawn->opacity != 1)
        return;
    const Bitmap *image = drawn->image;
    if (image->width != drawing->width || image->height != drawing->height)
        return;
    keep_indices &= image->indices != NULL;
    bool has_clear = false, zero_shows = false, partial = false;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        has_clear |= !image->pixels[i];
        if (!keep_indices || !image->pixels[i])
            continue;
        partial |= image->pixels[i] >> 24 != 255;
        zero_shows |= !image->indices[i];
        fitting->index_count = MAX(fitting->index_count, image->indices[i] + 1U);
    }
    fitting->sandwiches[0].opaque = !has_clear;
    if (has_clear && zero_shows) {
        g_string_append(fitting->notes,
                        "its indices were not kept, as only index 0 can be clear\n");
    } else if (fitting->index_count) {
        fitting->indexed = image;
        fitting->sandwiches[0].translucent = partial;
    }
}

static void start_fitting(Fitting *fitting, const Drawing *drawing, const FitRoom *room,
                          bool keep_indices) {
    *fitting = (Fitting){.drawing = drawing, .room = room, .notes = g_string_new("")};
    fit_gather(fitting);
    study_picture(fitting, keep_indices);
    for (unsigned i = 0; i < fitting->slice_count; i++)
        fit_list_districts(&fitting->slices[i], drawing);
    for (unsigned size = 0; size < FIT_SIZES; size++)
        cut_tiles_init(&fitting->tiles[size], 8U << size);
    for (unsigned i = 0; i < fitting->sandwich_count; i++)
        for (unsigned size = 0; size < FIT_SIZES; size++)
            fit_cut(fitting, i, size);
}

static void end_fitting(Fitting *fitting) {
    for (unsigned size = 0; size < FIT_SIZES; size++) {
        cut_tiles_free(&fitting->tiles[size]);
        for (unsigned i = 0; i < fitting->sandwich_count; i++)
            cut_free(&fitting->cuts[i][size]);
    }
    for (unsigned i = 0; i < fitting->sandwich_count; i++)
        g_free(fitting->sandwiches[i].name);
    for (unsigned i = 0; i < fitting->slice_count; i++)
        g_clear_pointer(&fitting->slices[i].districts, g_hash_table_unref);
    g_free(fitting->slices);
    g_string_free(fitting->notes, true);
}

static char *pool_name(const Fitting *fitting, const Pool *pool) {
    GString *name = g_string_new(pool->sandwiches & (pool->sandwiches - 1) ? "layers" : "layer");
    const char *gap = " ";
    for (unsigned i = 0; i < fitting->sandwich_count; i++) {
        if (pool->sandwiches >> i & 1) {
            g_string_append_printf(name, "%s'%s'", gap, fitting->sandwiches[i].name);
            gap = ", ";
        }
    }
    return g_string_free(name, false);
}

static bool refuse_uncut(const Fitting *fitting) {
    unsigned number = 0;
    while (number + 1 < fitting->sandwich_count && fitting->cuts[number][0].whole)
        number++;
    const char *path = fitting->drawing->path, *name = fitting->sandwiches[number].name;
    if (!fitting->cuts[number][0].blocks)
        return complain("%s: layer '%s' is cut into more than the limit of %d cells; split the map",
                        path, name, FIT_MAX_CELLS);
    return complain("%s: layer '%s' needs more than %d bytes of TILE memory even at 1 bit a pixel, "
                    "and %zu are available; make it smaller, or repeat more of its tiles",
                    path, name, FIT_MAX_TILES * 8, fitting->room->tile_bytes);
}

static bool refuse(const Fitting *fitting, const Plan *plan) {
    const FitRoom *room = fitting->room;
    const char *path = fitting->drawing->path;
    if (!plan->pool_count)
        return refuse_uncut(fitting);
    if (plan->tile_bytes <= room->tile_bytes)
        return complain(
            "%s: its layers need %zu bytes of MAP memory to fill a screen of %ux%u, and "
            "%zu are available; a larger profile, a smaller screen, fewer layers or "
            "larger tiles would help",
            path, plan->map_bytes, room->screen_width, room->screen_height, room->map_bytes);
    const Pool *largest = plan->pools;
    for (const Pool *pool = plan->pools; pool < plan->pools + plan->pool_count; pool++)
        if (pool->pixels * pool->bpp > largest->pixels * largest->bpp)
            largest = pool;
    g_autofree char *name = pool_name(fitting, largest);
    unsigned size = 8U << largest->size;
    return complain(
        "%s: its tiles need %zu bytes of TILE memory, and %zu are available; the most "
        "is for %s, with %zu tiles of %ux%u at %u bits a pixel; a larger profile, fewer "
        "distinct tiles, or fewer colours in each (15, 3 or 1) would help",
        path, plan->tile_bytes, room->tile_bytes, name, largest->pixels / size / size, size, size,
        largest->bpp);
}

static void note_blending(Fitting *fitting, unsigned number) {
    const Sandwich *front = &fitting->sandwiches[number];
    for (unsigned i = 0; i < number && (front->translucent || front->adds); i++) {
        const Sandwich *behind = &fitting->sandwiches[i];
        bool together = fit_scroll_together(fitting->slices[front->first].drawn,
                                            fitting->slices[behind->first].drawn);
        if ((behind->translucent || behind->adds) && (front->adds || !together))
            g_string_append_printf(fitting->notes,
                                   "where see-through parts of layers '%s' and '%s' cross, the one "
                                   "behind is solid, as the GPU blends only two pixels\n",
                                   behind->name, front->name);
    }
}

static void note_losses(Fitting *fitting, const Pool *pool, const ColourGroup *colours) {
    g_autofree char *name = pool_name(fitting, pool);
    if (fitting->indexed && !colours->kept)
        g_string_append(fitting->notes, "its indices were not kept, as the palette has no room\n");
    if (isfinite(colours->psnr))
        g_string_append_printf(
            fitting->notes, "the colours of %s were reduced to fit %s: %u bits a pixel, %.1f dB\n",
            name, pool->lowered ? "TILE memory" : "the palette", colours->bpp, colours->psnr);
    for (unsigned i = 0; i < fitting->sandwich_count; i++) {
        if (!(pool->sandwiches >> i & 1))
            continue;
        const Cut *cut = &fitting->cuts[i][pool->size];
        const char *layer = fitting->sandwiches[i].name;
        note_blending(fitting, i);
        if (cut->took_in)
            g_string_append_printf(fitting->notes,
                                   "layer '%s' was painted solid where it is see-through over "
                                   "another see-through layer, so its cells cannot be replaced\n",
                                   layer);
        if (cut->out_of_step)
            g_string_append_printf(
                fitting->notes, "animations in layer '%s' start again early, to keep to %d steps\n",
                layer, FIT_MAX_STEPS);
        if (!cut->plain && fitting->cuts[i][0].plain)
            g_string_append_printf(fitting->notes,
                                   "layer '%s' was cut into tiles larger than its own to fit MAP "
                                   "memory, so its cells cannot be replaced\n",
                                   layer);
    }
}

static bool carry_out(FittedScene *scene, Fitting *fitting, const Plan *plan, Palette *palette) {
    ColourGroup groups[GPU_LAYER_COUNT] = {0};
    size_t spare = fitting->room->tile_bytes - plan->tile_bytes;
    for (unsigned i = 0; i < plan->pool_count; i++) {
        groups[i] = pool_colours(fitting, &plan->pools[i]);
        // Together the pools may run out of sub-palettes, and need more bits than each did alone.
        for (ColourGroup *group = &groups[i]; group->max_bpp < 8; group->max_bpp *= 2) {
            size_t more = plan->pools[i].pixels * group->max_bpp / 8;
            if (more > spare)
                break;
            spare -= more;
        }
    }
    bool fitted = !plan->pool_count || colours_fit(palette, groups, plan->pool_count) ||
                  complain("%s: its colours do not fit", fitting->drawing->path);
    for (unsigned i = 0; i < plan->pool_count; i++) {
        if (fitted) {
            fit_store(scene, fitting, &plan->pools[i], &groups[i]);
            note_losses(fitting, &plan->pools[i], &groups[i]);
        }
        pool_colours_free(&groups[i]);
    }
    if (fitted) {
        scene->layer_count = fitting->sandwich_count;
        scene->notes = g_strdup(fitting->notes->str);
    }
    return fitted;
}

bool fit_drawing(FittedScene *scene, const Drawing *drawing, Palette *palette,
                 const FitRoom *room) {
    *scene = (FittedScene){.drawing = drawing};
    if (!room->layers)
        return complain("%s: no layer is free for it", drawing->path);
    Fitting fitting;
    Plan plan;
    start_fitting(&fitting, drawing, room, true);
    bool fits = fit_plan(&plan, &fitting, palette);
    if (!fits && fitting.indexed) {
        end_fitting(&fitting);
        start_fitting(&fitting, drawing, room, false);
        g_string_append(fitting.notes, "its indices were not kept, as they need too much memory\n");
        fits = fit_plan(&plan, &fitting, palette);
    }
    fits = fits ? carry_out(scene, &fitting, &plan, palette) : refuse(&fitting, &plan);
    end_fitting(&fitting);
    return fits;
}

void fitted_scene_free(FittedScene *scene) {
    for (unsigned i = 0; i < scene->layer_count; i++) {
        g_free(scene->layers[i].name);
        g_free(scene->layers[i].cells);
        g_free(scene->layers[i].tile_cells);
    }
    for (unsigned i = 0; i < scene->animation_count; i++) {
        g_free(scene->animations[i].frames);
        g_free(scene->animations[i].milliseconds);
    }
    g_free(scene->animations);
    g_free(scene->texels);
    g_free(scene->notes);
    *scene = (FittedScene){0};
}

// Runs the stages of fitting.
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

static void make_cuts(Fitting *fitting) {
    for (unsigned size = 0; size < FIT_SIZES; size++)
        cut_tiles_init(&fitting->tiles[size], 8U << size);
    for (unsigned i = 0; i < fitting->sandwich_count; i++)
        for (unsigned size = 0; size < FIT_SIZES; size++)
            fit_cut(fitting, i, size);
}

static void free_cuts(Fitting *fitting) {
    for (unsigned size = 0; size < FIT_SIZES; size++) {
        cut_tiles_free(&fitting->tiles[size]);
        for (unsigned i = 0; i < GPU_LAYER_COUNT; i++)
            cut_free(&fitting->cuts[i][size]);
    }
}

static void start_fitting(Fitting *fitting, const Drawing *drawing, const FitRoom *room,
                          bool keep_indices) {
    *fitting = (Fitting){.drawing = drawing, .room = room, .notes = g_string_new("")};
    fit_gather(fitting);
    study_picture(fitting, keep_indices);
    for (unsigned i = 0; i < fitting->slice_count; i++)
        fit_list_districts(&fitting->slices[i], drawing);
    make_cuts(fitting);
}

static void end_fitting(Fitting *fitting) {
    free_cuts(fitting);
    for (unsigned i = 0; i < fitting->sandwich_count; i++) {
        g_free(fitting->sandwiches[i].name);
        g_clear_pointer(&fitting->sandwiches[i].colours, g_hash_table_unref);
    }
    for (unsigned i = 0; i < fitting->slice_count; i++)
        g_clear_pointer(&fitting->slices[i].districts, g_hash_table_unref);
    g_free(fitting->slices);
    g_string_free(fitting->notes, true);
}

static bool carry_out(FittedScene *scene, Fitting *fitting, const Plan *plan, Palette *palette) {
    ColourGroup groups[GPU_LAYER_COUNT] = {0};
    size_t notes_so_far = fitting->notes->len;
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
    *scene = (FittedScene){.drawing = fitting->drawing, .exact = true};
    bool fitted = !plan->pool_count || colours_fit(palette, groups, plan->pool_count) ||
                  complain("%s: its colours do not fit", fitting->drawing->path);
    for (unsigned i = 0; i < plan->pool_count; i++) {
        if (fitted) {
            fit_store(scene, fitting, &plan->pools[i], &groups[i]);
            scene->exact &= !isfinite(groups[i].psnr);
            fit_note_losses(fitting, &plan->pools[i], &groups[i]);
        }
        pool_colours_free(&groups[i]);
    }
    if (fitted) {
        scene->layer_count = fitting->sandwich_count;
        scene->notes = g_strdup(fitting->notes->str);
    }
    g_string_truncate(fitting->notes, notes_so_far);
    return fitted;
}

// Replaces a scene that lost colours, if spare layers can keep them all. `unused` is the palette
// as it was before that scene.
static void try_twins(FittedScene *scene, Fitting *fitting, Palette *palette, Palette *unused) {
    if (!fit_make_twins(fitting))
        return;
    free_cuts(fitting);
    make_cuts(fitting);
    Plan plan;
    FittedScene twins;
    if (!fit_plan(&plan, fitting, unused) || !carry_out(&twins, fitting, &plan, unused))
        return;
    if (!twins.exact) {
        fitted_scene_free(&twins);
        return;
    }
    fitted_scene_free(scene);
    *scene = twins;
    *palette = *unused;
}

// Replaces a fitting that keeps a picture's indices, unless it `fits` and would not shrink.
static bool try_without_indices(Fitting *fitting, Plan *plan, const Palette *palette, bool fits) {
    Fitting other;
    Plan other_plan;
    start_fitting(&other, fitting->drawing, fitting->room, false);
    bool other_fits = fit_plan(&other_plan, &other, palette);
    if (fits && (!other_fits || other_plan.tile_bytes >= plan->tile_bytes)) {
        end_fitting(&other);
        return true;
    }
    end_fitting(fitting);
    *fitting = other;
    *plan = other_plan;
    g_string_append(fitting->notes, "its indices were not kept, as they need too much memory\n");
    return other_fits;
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
    if (fitting.indexed && (!fits || palette->frugal))
        fits = try_without_indices(&fitting, &plan, palette, fits);
    Palette unused = *palette;
    fits = fits ? carry_out(scene, &fitting, &plan, palette) : fit_refuse(&fitting, &plan);
    if (fits && !scene->exact)
        try_twins(scene, &fitting, palette, &unused);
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

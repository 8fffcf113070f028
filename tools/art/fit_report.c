// Says what fitting gave up, or why it cannot be done.
#include <math.h>

#include "sim/cli.h"
#include "tools/art/fit.h"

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

bool fit_refuse(const Fitting *fitting, const Plan *plan) {
    const FitRoom *room = fitting->room;
    const char *path = fitting->drawing->path;
    if (!plan->pool_count)
        return refuse_uncut(fitting);
    const char *profile = room->tile_bytes <= PROFILE_MEDIUM_TILE_BYTES ? "a larger profile, " : "";
    for (unsigned i = 0; i < fitting->sandwich_count && plan->tile_bytes <= room->tile_bytes; i++)
        if (fitting->sandwiches[i].whole)
            return complain("%s: its layers need %zu bytes of MAP memory with '%s' whole, and %zu "
                            "are available; %sa smaller map or fewer whole layers would help",
                            path, plan->map_bytes, fitting->sandwiches[i].name, room->map_bytes,
                            profile);
    if (plan->tile_bytes <= room->tile_bytes)
        return complain("%s: its layers need %zu bytes of MAP memory to fill a screen of %ux%u, "
                        "and %zu are available; %sa smaller screen, fewer layers or larger tiles "
                        "would help",
                        path, plan->map_bytes, room->screen_width, room->screen_height,
                        room->map_bytes, profile);
    const Pool *largest = plan->pools;
    for (const Pool *pool = plan->pools; pool < plan->pools + plan->pool_count; pool++)
        if (pool->pixels * pool->bpp > largest->pixels * largest->bpp)
            largest = pool;
    g_autofree char *name = pool_name(fitting, largest);
    unsigned size = 8U << largest->size;
    return complain("%s: its tiles need %zu bytes of TILE memory, and %zu are available; the most "
                    "is for %s, with %zu tiles of %ux%u at %u bits a pixel; %sless art, more "
                    "repeated tiles or fewer colours in each (15, 3 or 1) would help",
                    path, plan->tile_bytes, room->tile_bytes, name, largest->pixels / size / size,
                    size, size, largest->bpp, profile);
}

static void note_blending(Fitting *fitting, unsigned number) {
    const Sandwich *front = &fitting->sandwiches[number];
    for (unsigned i = 0; i < number && (front->translucent || front->adds); i++) {
        const Sandwich *behind = &fitting->sandwiches[i];
        bool together = fit_scroll_together(fitting->slices[front->first].drawn,
                                            fitting->slices[behind->first].drawn);
        if (behind->first != front->first && (behind->translucent || behind->adds) &&
            !(together && fit_may_take_in(fitting, front)))
            g_string_append_printf(fitting->notes,
                                   "where see-through parts of layers '%s' and '%s' cross, the one "
                                   "behind is solid, as the GPU blends only two pixels\n",
                                   behind->name, front->name);
    }
}

void fit_note_losses(Fitting *fitting, const Pool *pool, const ColourGroup *colours) {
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
        if (!fitting->cuts[i][0].plain &&
            drawing_flag(&fitting->slices[fitting->sandwiches[i].first].drawn->properties, "keep",
                         false))
            g_string_append_printf(
                fitting->notes,
                "the cells of layer '%s' cannot be replaced: that needs a layer of its own, "
                "cells that are multiples of 8 pixels, and no tile larger\n",
                layer);
        if (!cut->plain && fitting->cuts[i][0].plain)
            g_string_append_printf(fitting->notes,
                                   "layer '%s' was cut into tiles larger than its own to fit MAP "
                                   "memory, so its cells cannot be replaced\n",
                                   layer);
    }
}

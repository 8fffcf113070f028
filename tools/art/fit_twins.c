// A tile reaches only 255 of the palette's colours. Two layers, each clear wherever the other
// shows, reach twice as many.
#include <string.h>

#include "tools/art/fit.h"

enum { REACH = 255 };

static GHashTable *colours_of(const Fitting *fitting, unsigned sandwiches, unsigned enough) {
    g_autoptr(GPtrArray) tiles = pool_tiles(fitting, &(Pool){.sandwiches = sandwiches});
    return tiles_colours(tiles, enough);
}

static bool has_more_colours(const Fitting *fitting, unsigned sandwiches, unsigned limit) {
    g_autoptr(GHashTable) colours = colours_of(fitting, sandwiches, limit + 1);
    return g_hash_table_size(colours) > limit;
}

// Twins cannot have cells replaced or be turned as one, which matters more to a game that asks.
static bool must_stay_one(const Fitting *fitting, const Sandwich *sandwich) {
    bool keeps = sandwich->whole ||
                 drawing_flag(&fitting->slices[sandwich->first].drawn->properties, "keep", false);
    for (unsigned i = 0; i < fitting->drawing->tile_count; i++)
        keeps |= drawing_flag(&fitting->drawing->tiles[i].properties, "keep", false);
    return keeps;
}

bool fit_make_twins(Fitting *fitting) {
    unsigned count = fitting->sandwich_count;
    bool parts[GPU_LAYER_COUNT] = {false};
    for (unsigned i = 0; i < fitting->sandwich_count; i++) {
        parts[i] = has_more_colours(fitting, 1U << i, REACH) &&
                   !must_stay_one(fitting, &fitting->sandwiches[i]);
        count += parts[i];
    }
    if (count == fitting->sandwich_count || count > MIN(fitting->room->layers, GPU_LAYER_COUNT) ||
        fitting->indexed || has_more_colours(fitting, UINT_MAX, 2 * REACH))
        return false;

    Sandwich parted[GPU_LAYER_COUNT] = {0}, *next = parted;
    for (unsigned i = 0; i < fitting->sandwich_count; i++) {
        Sandwich *first = next++;
        *first = fitting->sandwiches[i];
        if (!parts[i])
            continue;
        first->opaque = false;
        first->colours = colours_of(fitting, 1U << i, REACH);
        Sandwich *second = next++;
        *second = *first;
        second->second_twin = true;
        second->name = g_strdup(first->name);
        g_hash_table_ref(second->colours);
        g_string_append_printf(
            fitting->notes,
            "layer '%s' takes two layers to keep its colours, so its cells cannot be replaced\n",
            first->name);
    }
    memcpy(fitting->sandwiches, parted, sizeof parted);
    fitting->sandwich_count = count;
    return true;
}

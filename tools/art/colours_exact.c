// Places a group in the palette with nothing lost. Windows start at multiples of their size, so
// that layers and sprites can share them.
#include <limits.h>
#include <stdlib.h>

#include "tools/art/colours_stages.h"

enum { NO_FIT = INT_MAX };

// The new entries that the given texels need from this first colour.
static unsigned kept_cost(const Palette *palette, const Tally *tally, unsigned first,
                          unsigned texel_count) {
    unsigned cost = 0;
    for (unsigned texel = 0; texel < texel_count; texel++) {
        if (!tally->given[texel])
            continue;
        if (entry_is_free(palette, first + texel))
            cost++;
        else if (entry_colour(palette, first + texel) != tally->group->kept_colours[texel])
            return NO_FIT;
    }
    return cost;
}

bool place_kept(Palette *palette, const Tally *tally) {
    ColourGroup *group = tally->group;
    unsigned texel_count = MAX_WINDOW, bpp = 1;
    while (texel_count > 1 && !tally->given[texel_count - 1])
        texel_count--;
    while (1U << bpp < texel_count)
        bpp *= 2;
    if (!tally->can_keep || bpp > group->max_bpp)
        return false;

    unsigned least = NO_FIT, step = group->aligned ? 1U << bpp : 1;
    for (unsigned first = 0; first + texel_count <= GPU_COLOUR_COUNT; first += step) {
        unsigned cost = kept_cost(palette, tally, first, texel_count);
        if (cost < least) {
            least = cost;
            group->first_colour = first;
        }
    }
    if (least > palette_allowance(palette))
        return false;

    group->bpp = bpp;
    for (unsigned texel = 0; texel < texel_count; texel++)
        if (tally->given[texel])
            entry_take(palette, group->first_colour + texel, group->kept_colours[texel]);
    for (unsigned b = 0; b < group->block_count; b++)
        group->blocks[b].sub_palette = 0;
    return true;
}

typedef struct {
    unsigned room;
    bool empty;
    bool holds[GPU_COLOUR_COUNT];  // by the colour's number
} Window;

typedef struct {
    const Tally *tally;
    const BlockTally *blocks;  // those with the most colours first
    unsigned bpp, first_window, window_count;
    // A wary packing opens an empty window before it mixes blocks that have little in common. It
    // takes more entries, but finds the sub-palettes that art was drawn with.
    bool wary;
} Packing;

static void survey(Window *window, const Palette *palette, const Packing *packing, unsigned w) {
    *window = (Window){.empty = true};
    for (unsigned texel = first_texel(packing->tally->group); texel < 1U << packing->bpp; texel++) {
        unsigned entry = (w << packing->bpp) + texel;
        window->room += entry_is_free(palette, entry);
        uint32_t colour = entry_colour(palette, entry);
        unsigned number = tally_number(packing->tally, colour);
        if (number < packing->tally->colour_count) {
            window->holds[number] = true;
            window->empty = false;
        }
    }
}

static unsigned choose_window(const Packing *packing, const Window *windows,
                              const BlockTally *block) {
    unsigned best = NO_FIT, least = NO_FIT;
    for (unsigned w = 0; w < packing->window_count && least > 0; w++) {
        unsigned missing = 0;
        for (unsigned s = 0; s < block->shade_count && missing <= windows[w].room; s++)
            missing += !windows[w].holds[block->shades[s].number];
        unsigned cost = packing->wary && windows[w].empty ? missing : 2 * missing;
        if (missing <= windows[w].room && cost < least) {
            least = cost;
            best = w;
        }
    }
    return best;
}

// Returns the entries taken, or NO_FIT. Sub-palettes are counted from the packing's first window.
static unsigned pack(Palette *palette, const Packing *packing) {
    const ColourGroup *group = packing->tally->group;
    Window windows[GPU_COLOUR_COUNT / 2];
    for (unsigned w = 0; w < packing->window_count; w++)
        survey(&windows[w], palette, packing, packing->first_window + w);

    unsigned allowance = palette_allowance(palette), cost = 0;
    for (unsigned b = 0; b < group->block_count; b++) {
        const BlockTally *block = &packing->blocks[b];
        unsigned w = choose_window(packing, windows, block);
        if (w == NO_FIT)
            return NO_FIT;
        block->block->sub_palette = w;
        unsigned entry = ((packing->first_window + w) << packing->bpp) + first_texel(group);
        for (unsigned s = 0; s < block->shade_count; s++) {
            const Shade *shade = &block->shades[s];
            if (windows[w].holds[shade->number])
                continue;
            if (++cost > allowance)
                return NO_FIT;
            while (!entry_is_free(palette, entry))
                entry++;
            entry_take(palette, entry, shade->colour);
            windows[w].holds[shade->number] = true;
            windows[w].empty = false;
            windows[w].room--;
        }
    }
    return cost;
}

static bool is_untouched(const Palette *palette, const Packing *packing) {
    unsigned first = packing->first_window << packing->bpp;
    for (unsigned i = 0; i < packing->window_count << packing->bpp; i++)
        if (!entry_is_free(palette, first + i))
            return false;
    return true;
}

// Packs into the run of windows where that takes the fewest new entries.
static bool pack_cheapest(Palette *palette, Packing packing) {
    unsigned last = (GPU_COLOUR_COUNT >> packing.bpp) - packing.window_count;
    unsigned best = 0, least = NO_FIT;
    bool tried_untouched = false;  // all such runs are alike
    for (packing.first_window = 0; packing.first_window <= last; packing.first_window++) {
        bool untouched = is_untouched(palette, &packing);
        if (least == 0 || (untouched && tried_untouched))
            continue;
        tried_untouched |= untouched;
        Palette trial = *palette;
        unsigned cost = pack(&trial, &packing);
        if (cost < least) {
            least = cost;
            best = packing.first_window;
        }
    }
    if (least == NO_FIT)
        return false;
    packing.first_window = best;
    pack(palette, &packing);
    packing.tally->group->bpp = packing.bpp;
    tally_rebase(packing.tally, best);
    return true;
}

static int most_colours_first(const void *left, const void *right) {
    const BlockTally *a = left, *b = right;
    if (a->shade_count != b->shade_count)
        return a->shade_count > b->shade_count ? -1 : 1;
    return (a->block > b->block) - (a->block < b->block);
}

bool place_exactly(Palette *palette, const Tally *tally, unsigned bpp) {
    const ColourGroup *group = tally->group;
    unsigned capacity = (1U << bpp) - first_texel(group);
    for (unsigned b = 0; b < group->block_count; b++)
        if (tally->blocks[b].shade_count > capacity)
            return false;

    size_t bytes = group->block_count * sizeof *tally->blocks;
    g_autofree BlockTally *blocks = g_memdup2(tally->blocks, bytes);
    if (blocks)
        qsort(blocks, group->block_count, sizeof *blocks, most_colours_first);

    // Smaller cells hold fewer sub-palettes, so try their limits first.
    const unsigned limits[] = {1, GPU_CELL16_SUB_PALETTE_OF(~0U) + 1, MAX_WINDOW};
    Packing packing = {.tally = tally, .blocks = blocks, .bpp = bpp};
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        unsigned window_count = MIN(limits[i], window_limit(group, bpp));
        if (window_count == packing.window_count || tally->colour_count > window_count * capacity)
            continue;
        packing.window_count = window_count;
        Packing wary = packing;
        wary.wary = true;
        if (pack_cheapest(palette, packing) || (window_count > 1 && pack_cheapest(palette, wary)))
            return true;
    }
    return false;
}

// Decides which groups keep all their colours, and how many entries the others get.
#include <math.h>
#include <stdlib.h>

#include "sim/cli.h"
#include "tools/art/colours_stages.h"

typedef enum { FEWEST_BITS, FEWEST_ENTRIES } Aim;

unsigned palette_free_entries(const Palette *palette) {
    unsigned count = 0;
    for (unsigned entry = 0; entry < GPU_COLOUR_COUNT; entry++)
        count += entry_is_free(palette, entry);
    return count;
}

static bool indices_cost_bits(const Palette *palette, const Tally *tally) {
    Palette trial = *palette;
    if (tally->colour_count >= GPU_COLOUR_COUNT || !place_kept(&trial, tally))
        return false;
    unsigned kept_bpp = tally->group->bpp;
    for (unsigned bpp = 1; bpp < kept_bpp; bpp *= 2) {
        trial = *palette;
        if (place_exactly(&trial, tally, bpp))
            return true;
    }
    return false;
}

static bool place_losslessly(Palette *palette, const Tally *tally, Aim aim) {
    ColourGroup *group = tally->group;
    group->kept =
        !(palette->frugal && indices_cost_bits(palette, tally)) && place_kept(palette, tally);
    palette->kept |= group->kept;
    if (group->kept || tally->colour_count >= GPU_COLOUR_COUNT)
        return group->kept;

    unsigned best = 0, most_left = 0;
    for (unsigned bpp = 1; bpp <= group->max_bpp; bpp *= 2) {
        Palette trial = *palette;
        if (!place_exactly(&trial, tally, bpp))
            continue;
        if (aim == FEWEST_BITS) {
            *palette = trial;
            return true;
        }
        if (!best || palette_free_entries(&trial) > most_left) {
            best = bpp;
            most_left = palette_free_entries(&trial);
        }
    }
    return best && place_exactly(palette, tally, best);
}

static bool place_all_losslessly(Palette *palette, const Tally *tallies, unsigned count, Aim aim) {
    Palette trial = *palette;
    for (unsigned t = 0; t < count; t++)
        if (!place_losslessly(&trial, &tallies[t], aim))
            return false;
    *palette = trial;
    return true;
}

// Leaves `part` in `whole` of the entries that may be taken, besides those that were held back.
static void allow(Palette *palette, unsigned held_back, unsigned part, unsigned whole) {
    palette->held_back = held_back;
    unsigned allowance = palette_allowance(palette);
    palette->held_back += allowance - allowance * part / whole;
}

static bool have_same_limits(const ColourGroup *a, const ColourGroup *b) {
    return a->max_bpp == b->max_bpp && window_limit(a, a->max_bpp) == window_limit(b, b->max_bpp);
}

// A group loses nothing if an even share is enough for that. The others divide what is left.
static bool place_by_shares(Palette *palette, Tally *tallies, unsigned count) {
    unsigned held_back = palette->held_back;
    g_autoptr(GPtrArray) unplaced = g_ptr_array_sized_new(count);
    for (unsigned t = 0; t < count; t++) {
        allow(palette, held_back, 1, count - t + unplaced->len);
        if (!place_losslessly(palette, &tallies[t], FEWEST_BITS))
            g_ptr_array_add(unplaced, &tallies[t]);
    }

    Tally **lossy = (Tally **)unplaced->pdata;
    unsigned left = unplaced->len;
    for (unsigned first = 0, end = 0; first < left; first = end) {
        for (unsigned t = end = first + 1; t < left; t++) {
            if (have_same_limits(lossy[first]->group, lossy[t]->group)) {
                Tally *alike = lossy[t];
                lossy[t] = lossy[end];
                lossy[end++] = alike;
            }
        }
        allow(palette, held_back, end - first, left - first);
        if (!place_reduced(palette, &lossy[first], end - first))
            return complain("the palette is full: %u colours need entries, and none of the %d is "
                            "left for them; pack fewer files together, or reserve fewer entries",
                            lossy[first]->colour_count, GPU_COLOUR_COUNT);
    }
    palette->held_back = held_back;
    return true;
}

static int fewest_colours_first(const void *left, const void *right) {
    const Tally *a = left, *b = right;
    if (a->colour_count != b->colour_count)
        return a->colour_count < b->colour_count ? -1 : 1;
    return (a->group > b->group) - (a->group < b->group);
}

bool colours_fit(Palette *palette, ColourGroup *groups, unsigned group_count) {
    if (group_count == 0)
        return true;
    Tally *tallies = g_new(Tally, group_count);
    for (unsigned g = 0; g < group_count; g++)
        tally_count(&tallies[g], &groups[g]);
    qsort(tallies, group_count, sizeof *tallies, fewest_colours_first);

    Palette trial = *palette;
    bool placed = place_all_losslessly(&trial, tallies, group_count, FEWEST_BITS) ||
                  place_all_losslessly(&trial, tallies, group_count, FEWEST_ENTRIES) ||
                  place_by_shares(&trial, tallies, group_count);
    if (placed)
        *palette = trial;
    for (unsigned g = 0; g < group_count; g++) {
        if (placed) {
            tally_paint(&tallies[g], palette);
            palette->reduced |= isfinite(tallies[g].group->psnr);
        }
        tally_free(&tallies[g]);
    }
    g_free(tallies);
    return placed;
}

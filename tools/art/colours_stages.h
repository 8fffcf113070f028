// The stages of colours_fit. A window is the 2^bpp entries that one sub-palette number reaches.
#ifndef ART_COLOURS_STAGES_H
#define ART_COLOURS_STAGES_H

#include <glib.h>

#include "tools/art/colours.h"

enum { MAX_WINDOW = 256, CHANNELS = 4 };

static inline bool is_clear(uint32_t colour) {
    return colour >> 24 == 0;
}

static inline int channel_of(uint32_t colour, unsigned channel) {
    return colour >> 8 * channel & 255;
}

static inline bool entry_is_free(const Palette *palette, unsigned entry) {
    return entry > 0 && !palette->taken[entry];
}

// 0 if the entry holds nothing that a texel may use.
static inline uint32_t entry_colour(const Palette *palette, unsigned entry) {
    bool usable = entry > 0 && entry < GPU_COLOUR_COUNT && palette->taken[entry];
    return usable && !is_clear(palette->colours[entry]) ? palette->colours[entry] : 0;
}

static inline void entry_take(Palette *palette, unsigned entry, uint32_t colour) {
    palette->colours[entry] = colour;
    palette->taken[entry] = true;
}

// The entries that may still be taken.
static inline unsigned palette_allowance(const Palette *palette) {
    unsigned free_entries = palette_free_entries(palette);
    return free_entries - MIN(free_entries, palette->held_back);
}

static inline unsigned first_texel(const ColourGroup *group) {
    return group->opaque ? 0 : 1;
}

static inline unsigned window_limit(const ColourGroup *group, unsigned bpp) {
    return CLAMP(group->max_sub_palettes, 1, (unsigned)GPU_COLOUR_COUNT >> bpp);
}

// colours_tally.c: a group's colours, counted once for all the stages.

typedef struct {
    uint32_t colour;
    unsigned number;  // among the group's colours
    double weight;    // its pixels, times the block's uses
} Shade;

typedef struct {
    ColourBlock *block;
    const Shade *shades;  // clear is not one
    unsigned shade_count;
} BlockTally;

typedef struct {
    ColourGroup *group;
    BlockTally *blocks;
    GArray *shades;
    GHashTable *numbers;  // from a colour to its number, and 1
    unsigned colour_count;
    bool can_keep;           // the given texels show the given pixels
    bool given[MAX_WINDOW];  // which of those texels are colours
} Tally;

void tally_count(Tally *tally, ColourGroup *group);
void tally_free(Tally *tally);

// UINT_MAX if the group lacks the colour.
unsigned tally_number(const Tally *tally, uint32_t colour);

// Takes sub-palettes counted from a window, and counts them from the lowest that is used.
void tally_rebase(const Tally *tally, unsigned first_window);

// Gives each pixel the nearest texel of its block's window, and measures what is lost.
void tally_paint(const Tally *tally, const Palette *palette);

// colours_nearest.c

// Laid out so that the search is vectorised.
typedef struct {
    int16_t channels[CHANNELS][MAX_WINDOW];
    int32_t texels[MAX_WINDOW];
    unsigned count;
} Choices;

typedef struct {
    unsigned texel, error;  // the error is the sum of the channels' squared differences
} Nearest;

// A colour of 0 is left out.
void choices_set(Choices *choices, const uint32_t *colours, unsigned count);
void choices_gather(Choices *choices, const Palette *palette, unsigned first_colour,
                    const ColourGroup *group);
Nearest choices_nearest(const Choices *choices, uint32_t colour);

// colours_exact.c: these lose nothing, or fail and leave the palette as it was.

bool place_kept(Palette *palette, const Tally *tally);
bool place_exactly(Palette *palette, const Tally *tally, unsigned bpp);

// colours_reduce.c: groups that have the same limits share their windows.

bool place_reduced(Palette *palette, Tally *const *tallies, unsigned tally_count);

// colours_quantise.c: up to `wanted` colours that stand for the shades. Returns how many.

unsigned quantise(const Shade *shades, size_t shade_count, uint32_t *colours, unsigned wanted);

#endif

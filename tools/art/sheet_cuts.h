// Pieces cut from a sheet's picture, with equal ones kept once, on their way to being texels.
#ifndef ART_SHEET_CUTS_H
#define ART_SHEET_CUTS_H

#include "tools/art/sheet_frames.h"

typedef struct {
    const Bitmap *bitmap;
    GHashTable *numbers;  // from a cut's pixels and indices
    GArray *blocks;       // of ColourBlock
    ColourGroup group;    // once they are fitted
} Cuts;

Cuts cuts_new(const Bitmap *bitmap);
void cuts_free(Cuts *cuts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cuts, cuts_free)

// Cuts a box of the whole frame, which is clear beyond its part of the picture. Gives its number.
unsigned cuts_add(Cuts *cuts, const SheetFrame *frame, SheetBox box);

// Gives every cut its texels, and notes any loss of colour. On failure, prints why.
bool cuts_fit(Cuts *cuts, Pack *pack, const PackInput *input, unsigned max_sub_palettes);

// The room for that many texels at the fitted bits a pixel, up to a whole word.
size_t cuts_bytes(const Cuts *cuts, size_t count);

// Adds texels, given a byte each, in that room.
void cuts_append(const Cuts *cuts, GByteArray *out, const uint8_t *texels, size_t count);

// Has the generated C check that the SDK's structs are the ones that it fills in.
void write_sheet_format_check(Pack *pack);

#endif

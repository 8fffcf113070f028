// Fonts, from a grid of glyphs to the SDK's `struct font`.
#ifndef ART_FONT_H
#define ART_FONT_H

#include "tools/art/pack.h"

// On failure, prints why.
bool font_pack(Pack *pack, PackInput *input);

#endif

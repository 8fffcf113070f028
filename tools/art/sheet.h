// Sprite sheets, from a file to the SDK's `struct sheet`.
#ifndef ART_SHEET_H
#define ART_SHEET_H

#include "tools/art/pack.h"

// On failure, prints why.
bool sheet_pack(Pack *pack, PackInput *input);

#endif

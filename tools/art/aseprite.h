// The JSON that Aseprite exports beside a sheet's picture, in its hash and array forms.
#ifndef ART_ASEPRITE_H
#define ART_ASEPRITE_H

#include "tools/art/sheet_frames.h"

// Reads the frames and the picture. Each of these prints why if it fails.
bool aseprite_read(Sheet *sheet, Pack *pack, const char *path);

// Reads an object of x, y, w and h. False, and silent, unless each fits 16 bits and no side is
// negative.
bool aseprite_read_box(json_t *object, SheetBox *box);

// Writes a `struct animation` for each tag, and a `struct sheet_slice` for each slice.
bool aseprite_pack_tags(const Sheet *sheet, Pack *pack, PackInput *input);
bool aseprite_pack_slices(const Sheet *sheet, Pack *pack, PackInput *input);

#endif

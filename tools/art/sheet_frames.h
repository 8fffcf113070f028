// A sheet as the artist drew it: a picture, and where its frames are.
#ifndef ART_SHEET_FRAMES_H
#define ART_SHEET_FRAMES_H

#include <jansson.h>

#include "tools/art/bitmap.h"
#include "tools/art/pack.h"

enum { SHEET_MAX_SIDE = 1023, SHEET_MAX_FRAMES = 16384, SHEET_MAX_PIXELS = 1 << 24 };

typedef struct {
    int x, y, width, height;
} SheetBox;

typedef struct {
    SheetBox from;  // in the picture
    int left, top;  // of that, in the whole frame
    unsigned milliseconds;
} SheetFrame;

typedef struct {
    Bitmap bitmap;
    int width, height;  // of a whole frame
    SheetFrame *frames;
    unsigned frame_count;
    json_t *aseprite;  // the whole file, if it is Aseprite's
} Sheet;

// From a grid, a .chr file or Aseprite's JSON. On failure, prints why; free the sheet either way.
bool sheet_read(Sheet *sheet, Pack *pack, const PackInput *input);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_free)

// Sets `frame_count` and makes room for the frames, unless they are past the limits.
bool sheet_allocate(Sheet *sheet, const char *path, size_t count);

// The same frame without its clear border. One that is wholly clear has no width or height.
SheetFrame sheet_trimmed(const Sheet *sheet, SheetFrame frame);

#endif

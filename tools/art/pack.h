// What the inputs of one `kakel pack` share: the memories, the palette and the C being written.
#ifndef ART_PACK_H
#define ART_PACK_H

#include <stdint.h>

#include "sim/profile.h"
#include "tools/art/c_text.h"
#include "tools/art/colours.h"

// In the order in which they are packed: those that cannot adapt to the room left go first.
typedef enum {
    INPUT_FONT,
    INPUT_SHEET,
    INPUT_TILES,
    INPUT_TEXTURE,
    INPUT_BITMAP,
    INPUT_PLANE,
    INPUT_SCENE,
    INPUT_KIND_COUNT
} InputKind;

typedef enum { FORMAT_PNG, FORMAT_CHR, FORMAT_ASEPRITE, FORMAT_TILED } InputFormat;

// An operand, such as "coin.png:16x16".
typedef struct {
    char *path;
    const char *name;  // of its C object, "art_coin"; its other names start with this
    InputKind kind;
    InputFormat format;
    unsigned width, height;  // of a frame, glyph or tile; 0 if not given
    unsigned max_bpp;        // 8 if not given
    Memory memory;           // ":in=map": for a texture (else TILE) or streamed frames (else RAM)
    bool streamed;           // ":stream": frames stay in RAM until they are shown
    bool loaded;             // ":load": a scene is unpacked from RAM, even if it is the only one
    bool repeated;           // ":repeat"
    bool keyed;              // ":key": the top left pixel's colour is clear
    unsigned stream_frames;  // ":stream=N": different frames shown at once; 0 if not given
    const char *characters;  // ":chars=0123": a font's glyphs in order; NULL if not given
    size_t used[MEMORY_COUNT];
} PackInput;

typedef struct {
    unsigned profile, screen_width, screen_height, layers;
    bool raw;            // for another CPU: `source` is dropped, and `header` has only constants
    const char *prefix;  // "art"
    Palette palette;     // linked from colour 0, once every input has added to it
    CNames *names;
    GString *header, *source;  // both follow #include "kakel.h"
    size_t reserved[MEMORY_COUNT], used[MEMORY_COUNT];
    GByteArray *images[MEMORY_COUNT];
    GPtrArray *files;
    GString *notes;
} Pack;

void pack_init(Pack *pack, const char *prefix);
void pack_free(Pack *pack);

// The bytes of RAM, MAP, TILE or SPRITE that are still free.
size_t pack_room(const Pack *pack, Memory memory);

// The highest entry of the palette that the art has filled, or 0.
unsigned pack_last_colour(const Pack *pack);

// Counts bytes, rounded up to a word, as used by `input`, or by several inputs if that is NULL. If
// they do not fit it prints the memory, the bytes needed and free, and `advice` (which may be
// NULL), such as "add :stream".
bool pack_take(Pack *pack, PackInput *input, Memory memory, size_t bytes, const char *advice);

// Takes the room, and defines a word-aligned static array of uint8_t there, named after the input
// and `part`. With no `data` it is zeroed at every start. Returns its name, or NULL as pack_take
// fails. In raw output it is the constant of that name, in upper case: its offset in the memory.
const char *pack_place(Pack *pack, PackInput *input, const char *part, Memory memory,
                       const void *data, size_t bytes, const char *advice);

// Defines the input's name and the formatted text, made into one upper-case identifier, as `value`.
// With no input, the name starts with the prefix.
G_GNUC_PRINTF(4, 5)
const char *pack_constant(Pack *pack, const PackInput *input, int64_t value, const char *format,
                          ...);

// Declares `const TYPE NAME` in the header, and starts its definition, up to "= ".
void pack_begin_object(Pack *pack, const char *type, const char *name);

// A line for the report, after the input's path. The text may be an artist's.
G_GNUC_PRINTF(3, 4) void pack_note(Pack *pack, const PackInput *input, const char *format, ...);

// Another file that was read, for make.
void pack_depend(Pack *pack, const char *path);

#endif

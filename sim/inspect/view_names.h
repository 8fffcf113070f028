// Names for addresses and values, from defs/gpu.def, so that a new field appears by itself.
#ifndef SIM_INSPECT_VIEW_NAMES_H
#define SIM_INSPECT_VIEW_NAMES_H

#include <glib.h>
#include <stdint.h>

typedef struct {
    enum { DEFINES_SECTION, DEFINES_REGISTER, DEFINES_FIELD, DEFINES_VALUE } kind;
    const char *name, *about;
    uint32_t value;     // A register's offset
    const char *owner;  // Of a field
    unsigned high, low;
} Definition;

// Registers that lie together on the bus, in `count` copies.
typedef struct {
    const char *section, *prefix;  // In defs/gpu.def
    const char *noun;              // For one of several copies
    uint32_t address, bytes, count;
} RegisterBlock;

enum { BLOCK_DIRECT, BLOCK_PICTURE, BLOCK_LAYER, BLOCK_BLITTER, BLOCK_SPRITE, BLOCK_MATRIX };
extern const RegisterBlock REGISTER_BLOCKS[];

// The block's register after `last`, or its first if that is NULL. NULL at the end.
const Definition *view_next_register(const RegisterBlock *block, const Definition *last);

// Appends the name of what is at a bus address, such as "layer 1 U" or "colour 17".
void view_name_address(GString *text, uint32_t address);
// Appends what a word at that address means, each part after a space; or nothing.
void view_name_value(GString *text, uint32_t address, uint32_t word);
// Appends " NAME=value" for each field of a register or format, such as "GPU_CELL16".
void view_name_fields(GString *text, const char *owner, uint32_t word);
// The name of a constant without its prefix, such as "WAIT" for "GPU_OPCODE_" and 0; or NULL.
const char *view_name_constant(const char *prefix, uint32_t value);

#endif

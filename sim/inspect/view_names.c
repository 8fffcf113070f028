#include "sim/inspect/view_names.h"

#include <stdbool.h>
#include <string.h>

#include "defs/kakel_defs.h"

#define SECTION(title, text) {DEFINES_SECTION, title, .about = (text)},
#define ADDRESS(id, address, text)
#define CONSTANT(id, number, text) {DEFINES_VALUE, #id, text, .value = (number)},
#define REGISTER(id, offset, access, text) {DEFINES_REGISTER, #id, text, .value = (offset)},
#define FORMAT(id, text)
#define FIELD(word, id, high, low, text) {DEFINES_FIELD, #id, text, .owner = #word, high, low},

static const Definition DEFINITIONS[] = {
#include "defs/gpu.def"
};
static const Definition *const END = DEFINITIONS + G_N_ELEMENTS(DEFINITIONS);

const RegisterBlock REGISTER_BLOCKS[] = {
    {"Direct registers", "GPU_", NULL, 0, GPU_DIRECT_END, 1},
    {"Picture registers", "GPU_", NULL, 0, GPU_LAYERS, 1},
    {"Layer registers", "GPU_LAYER_", "layer", GPU_LAYERS, GPU_LAYER_BYTES, GPU_LAYER_COUNT},
    {"Blitter registers", "GPU_", NULL, GPU_BLITTER, GPU_BLITTER_BYTES, 1},
    {"Sprite table", "GPU_SPRITE_", "sprite", GPU_SPRITE_TABLE, GPU_SPRITE_BYTES, GPU_SPRITE_COUNT},
    {"Sprite matrices", "GPU_MATRIX_", "matrix", GPU_MATRICES, GPU_MATRIX_BYTES, GPU_MATRIX_COUNT},
};

// What the registers that have no fields of their own hold. The first match counts.
static const struct {
    const char *pattern, *format;
    int fraction_bits;
} CONTENTS[] = {
    {"GPU_FADE", "GPU_COLOUR", 0},
    {"GPU_WINDOW_?_?", "GPU_RANGE", 0},
    {"GPU_BLIT_TARGET", "GPU_SURFACE", 0},
    {"GPU_BLIT_SOURCE", "GPU_SURFACE", 0},
    {"GPU_BLIT_WRAP", "GPU_POINT", 0},
    {"GPU_BLIT_CLIP_*", "GPU_POINT", 0},
    {"GPU_BLIT_POSITION", "GPU_POINT", 0},
    {"GPU_PERSPECTIVE_*W*", NULL, 24},
    {"*_U", NULL, 16},
    {"*_V", NULL, 16},
    {"*_DU*", NULL, 16},
    {"*_DV*", NULL, 16},
};

const Definition *view_next_register(const RegisterBlock *block, const Definition *last) {
    if (!last)
        for (last = DEFINITIONS; last + 1 < END && strcmp(last->name, block->section) != 0;)
            last++;
    for (const Definition *next = last + 1; next < END && next->kind != DEFINES_SECTION; next++)
        if (next->kind == DEFINES_REGISTER)
            return next;
    return NULL;
}

static const Definition *find_register(uint32_t address, const RegisterBlock **found) {
    for (size_t k = 0; k < G_N_ELEMENTS(REGISTER_BLOCKS); k++) {
        const RegisterBlock *block = *found = &REGISTER_BLOCKS[k];
        uint32_t offset = address - block->address;
        if (offset >= block->bytes * block->count)
            continue;
        for (const Definition *it = NULL; (it = view_next_register(block, it));)
            if (it->value == offset % block->bytes)
                return it;
    }
    return NULL;
}

static bool is_colour(uint32_t address) {
    return address - GPU_PALETTE < 4 * GPU_COLOUR_COUNT;
}

void view_name_address(GString *text, uint32_t address) {
    static const char *const MEMORIES[] = {"unused", "MAP", "TILE", "SPRITE"};
    const RegisterBlock *block;
    const Definition *it = find_register(address, &block);
    if (it && block->noun)
        g_string_append_printf(text, "%s %u ", block->noun,
                               (address - block->address) / block->bytes);
    if (it)
        g_string_append(text, it->name + strlen(block->prefix));
    else if (is_colour(address))
        g_string_append_printf(text, "colour %u", (address - GPU_PALETTE) / 4);
    else
        g_string_append_printf(text, "%s 0x%05x", MEMORIES[address / GPU_MEMORY_SPAN % 4],
                               address % GPU_MEMORY_SPAN);
}

const char *view_name_constant(const char *prefix, uint32_t value) {
    for (const Definition *it = DEFINITIONS; it < END; it++)
        if (it->kind == DEFINES_VALUE && it->value == value && g_str_has_prefix(it->name, prefix))
            return it->name + strlen(prefix);
    return NULL;
}

// A field's description names its constants as "a `GPU_BPP_` value".
static const char *name_of_value(const Definition *field, uint32_t value) {
    const char *end = strstr(field->about, "_` value"), *start = strstr(field->about, "`GPU_");
    if (!end || !start || strstr(end, "for each"))
        return NULL;
    g_autofree char *prefix = g_strndup(start + 1, end - start);
    return view_name_constant(prefix, value);
}

static void name_field(GString *text, const Definition *field, uint32_t word) {
    unsigned bits = field->high - field->low + 1;
    uint32_t value = word >> field->low & UINT32_MAX >> (32 - bits), sign = 1U << (bits - 1);
    bool like_last = strcmp(field->name, "EDGE_V") == 0;  // Only EDGE_U names their constants
    const char *name = name_of_value(field - like_last, value);
    g_string_append_printf(text, " %s=", field->name);
    if (name)
        g_string_append(text, name);
    else if (strstr(field->about, ", signed"))
        g_string_append_printf(text, "%d", (int)((value ^ sign) - sign));
    else if (strcmp(field->name, "WORD") == 0)
        g_string_append_printf(text, "0x%x", value);
    else
        g_string_append_printf(text, "%u", value);
}

void view_name_fields(GString *text, const char *owner, uint32_t word) {
    for (const Definition *it = DEFINITIONS; it < END; it++)
        if (it->kind == DEFINES_FIELD && strcmp(it->owner, owner) == 0)
            name_field(text, it, word);
}

static void name_blends(GString *text, uint32_t modes) {
    for (unsigned depth = 0; depth < 8; depth++, modes >>= 2)
        if (modes & 3)
            g_string_append_printf(text, " DEPTH_%u=%s", depth,
                                   view_name_constant("GPU_BLEND_", modes & 3));
}

void view_name_value(GString *text, uint32_t address, uint32_t word) {
    const RegisterBlock *block;
    const Definition *it = find_register(address, &block);
    size_t length = text->len;
    if (it && block == &REGISTER_BLOCKS[BLOCK_MATRIX])
        g_string_append_printf(text, " DX=%g DY=%g", (int16_t)GPU_MATRIX_U_DX_OF(word) / 1024.0,
                               (int16_t)GPU_MATRIX_U_DY_OF(word) / 1024.0);
    else if (address == GPU_BLEND)
        name_blends(text, word);
    else if (it || is_colour(address))
        view_name_fields(text, it ? it->name : "GPU_COLOUR", word);
    for (size_t k = 0; it && text->len == length && k < G_N_ELEMENTS(CONTENTS); k++) {
        if (!g_pattern_match_simple(CONTENTS[k].pattern, it->name))
            continue;
        if (CONTENTS[k].format)
            view_name_fields(text, CONTENTS[k].format, word);
        else
            g_string_append_printf(text, " %.7g",
                                   (double)(int32_t)word / (1 << CONTENTS[k].fraction_bits));
    }
}

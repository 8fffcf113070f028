// Every register at the chosen row, with its fields decoded.
#include "sim/inspect/view_parts.h"

enum { NAME_COLUMNS = 19, FIELDS_X = MARGIN + 29 * CANVAS_GLYPH };
enum { WORDS = (GPU_BLITTER + GPU_BLITTER_BYTES) / 4 };

static uint32_t read_register(const struct gpu *gpu, uint32_t address) {
    if (address < GPU_DIRECT_END)
        return gpu_events_read(gpu, address);
    if (address >= GPU_BLITTER)
        return gpu->state.blitter.registers[(address - GPU_BLITTER) / 4];
    const uint32_t *word = gpu_registers_at((struct gpu *)gpu, address);
    return word ? *word : 0;
}

static void find_changes(const Look *look, bool changes[WORDS]) {
    for (int row = 0; row < look->height; row++) {
        const struct gpu *gpu = probe_gpu_at(look->probe, row);
        for (uint32_t address = GPU_DIRECT_END; address < 4 * WORDS; address += 4)
            changes[address / 4] |=
                read_register(gpu, address) != read_register(look->gpu, address);
    }
}

// Draws " NAME=value" pairs, on as many lines as they need. Returns the y below them.
static int draw_fields(Look *look, int y, const char *fields) {
    int x = FIELDS_X;
    g_auto(GStrv) parts = g_strsplit(fields, " ", -1);
    for (char **part = parts; *part; part++) {
        if (!**part)
            continue;
        if (x + (int)strlen(*part) * CANVAS_GLYPH > VIEW_WIDTH - MARGIN) {
            x = FIELDS_X;
            y += CANVAS_LINE;
            look_reach(look, y + CANVAS_LINE);
        }
        const char *equals = strchr(*part, '='), *value = equals ? equals + 1 : *part;
        x = canvas_text(&look->canvas, x, y, INK_DIM, "%.*s", (int)(value - *part), *part);
        x = canvas_text(&look->canvas, x, y, strcmp(value, "0") ? INK_GREEN : INK_DIM, "%s ",
                        value);
    }
    return y + CANVAS_LINE;
}

static int show_block(Look *look, int y, const RegisterBlock *block, uint32_t first,
                      const bool changes[WORDS]) {
    for (const Definition *it = NULL; (it = view_next_register(block, it));) {
        uint32_t address = first + it->value, word = read_register(look->gpu, address);
        const char *name = it->name + strlen(block->prefix);
        char mark = changes[address / 4] ? '*' : ' ';
        g_autoptr(GString) fields = g_string_new("");
        view_name_value(fields, address, word);
        look_print(look, "%-*s%c%08x%s\n", NAME_COLUMNS - 1, name, mark, word, fields->str);

        look_reach(look, y + CANVAS_LINE + MARGIN);
        int x = canvas_text(&look->canvas, MARGIN, y, INK_BLUE, "%-*s", NAME_COLUMNS - 1, name);
        canvas_text(&look->canvas, x, y, mark == '*' ? INK_YELLOW : INK_TEXT, "%c%08x", mark, word);
        int below = draw_fields(look, y, fields->str);
        if (look_points_at(look, (Box){0, y, VIEW_WIDTH, below - y})) {
            g_string_append_printf(look->about, "%s at 0x%03x: %s\n", it->name, address, it->about);
            if (address >= GPU_DIRECT_END)
                look_writer(look, "Its value", address);
        }
        y = below;
    }
    return y + MARGIN / 2;
}

void view_registers(Look *look) {
    bool changes[WORDS] = {0};
    find_changes(look, changes);
    const RegisterBlock *direct = &REGISTER_BLOCKS[BLOCK_DIRECT];
    const RegisterBlock *picture = &REGISTER_BLOCKS[BLOCK_PICTURE];
    const RegisterBlock *blitter = &REGISTER_BLOCKS[BLOCK_BLITTER];
    int y =
        look_heading(look, 0, picture->section, "at row %u; * changes within the frame", look->row);
    y = show_block(look, y, picture, 0, changes);
    for (unsigned number = 0; number < GPU_FEATURES_LAYERS_OF(look->gpu->config.features);
         number++) {
        g_autofree char *title = g_strdup_printf("Layer %u", number);
        bool on = GPU_LAYER_CONTROL_ENABLE_OF(look->gpu->state.layers[number].control);
        y = show_block(look, look_heading(look, y, title, "%s", on ? "on" : "off"),
                       &REGISTER_BLOCKS[BLOCK_LAYER], GPU_LAYERS + number * GPU_LAYER_BYTES,
                       changes);
    }
    y = show_block(look, look_heading(look, y, direct->section, "%s", ""), direct, 0, changes);
    if (gpu_has(look->gpu, GPU_FEATURES_BLITTER_MASK))
        show_block(look, look_heading(look, y, blitter->section, "%s", ""), blitter, GPU_BLITTER,
                   changes);
}

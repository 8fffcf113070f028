// An Explanation as lines of text.
#include <stdarg.h>
#include <stdlib.h>

#include "sim/cli.h"
#include "sim/inspect/explain.h"
#include "sim/inspect/explain_row.h"
#include "sim/inspect/view_names.h"

// Such as "DU_DX", with no word of whose it is.
static void append_short_name(GString *text, uint32_t address) {
    g_autoptr(GString) name = g_string_new("");
    view_name_address(name, address);
    g_string_replace(name, "PERSPECTIVE_", "", 1);
    const char *space = strrchr(name->str, ' ');
    g_string_append(text, space ? space + 1 : name->str);
}

// Ends the line, and adds one for the first word's writer and one for each other writer.
static void cite_all(const Probe *probe, GString *text, const Source *sources, size_t most) {
    g_autoptr(GPtrArray) writers = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < most && sources[i].address; i++) {
        GString *writer = g_string_new("");
        probe_describe_writer(probe, sources[i].writer, writer);
        g_ptr_array_add(writers, g_string_free(writer, FALSE));
    }
    g_string_append_printf(text, "\n    %s\n", (char *)writers->pdata[0]);
    for (unsigned i = 1, first; i < writers->len; i++) {
        g_ptr_array_find_with_equal_func(writers, writers->pdata[i], g_str_equal, &first);
        if (first < i)
            continue;
        for (unsigned k = i; k < writers->len; k++) {
            if (g_str_equal(writers->pdata[k], writers->pdata[i])) {
                g_string_append(text, k == i ? "    but " : ", ");
                append_short_name(text, sources[k].address);
            }
        }
        g_string_append_printf(text, " %s\n", (char *)writers->pdata[i]);
    }
}

__attribute__((format(printf, 4, 5))) static void
cite(const Probe *probe, GString *text, const Source *source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    cite_all(probe, text, source, 1);
}

// Ends the line with each word's name and value.
static void list(const Probe *probe, GString *text, const Source *sources, size_t most) {
    for (size_t i = 0; i < most && sources[i].address; i++) {
        g_string_append(text, i ? ", " : ": ");
        append_short_name(text, sources[i].address);
        view_name_value(text, sources[i].address, sources[i].value);
    }
    cite_all(probe, text, sources, most);
}

static void write_cell(const Probe *probe, const Part *part, GString *text) {
    uint32_t cell = part->cell.value, offset = part->cell.address - GPU_MAP_MEMORY;
    bool wide = part->cells == GPU_CELLS_32;
    if (part->cells == GPU_CELLS_8)
        cite(probe, text, &part->cell, "  cell at MAP+0x%05x: tile %u", offset, cell);
    else
        cite(probe, text, &part->cell,
             "  cell at MAP+0x%05x: tile %u, sub-palette %u, orientation %u%s", offset,
             wide ? GPU_CELL32_TILE_OF(cell) : GPU_CELL16_TILE_OF(cell),
             wide ? GPU_CELL32_SUB_PALETTE_OF(cell) : GPU_CELL16_SUB_PALETTE_OF(cell),
             wide ? GPU_CELL32_ORIENTATION_OF(cell) : GPU_CELL16_ORIENTATION_OF(cell),
             GPU_CELL32_PRIORITY_OF(cell) ? ", priority" : "");
}

static void write_warp(const Probe *probe, const Explanation *why, GString *text) {
    cite(probe, text, &why->warp, "  warp 0x%08x: layer %d %s", why->warp.value,
         GPU_WARP_TABLE_LAYER, why->warp_cell.address ? "is its table" : "has no cell here");
    if (why->warp_cell.address)
        cite(probe, text, &why->warp_cell, "  warp cell at MAP+0x%05x: 0x%x, which adds (%d, %d)",
             why->warp_cell.address - GPU_MAP_MEMORY, why->warp_cell.value, why->warp_u,
             why->warp_v);
}

static void write_layer(const Probe *probe, const Explanation *why, const Part *part,
                        GString *text) {
    g_string_append_printf(text, "  control 0x%08x: first colour %u", part->settings[0].value,
                           GPU_LAYER_CONTROL_PALETTE_OF(part->settings[0].value));
    cite_all(probe, text, part->settings, SETTINGS);
    g_string_append_printf(text, "  scroll (%.7g, %.7g): this is texel (%d, %d)",
                           (int32_t)part->places[0].value / 65536.0,
                           (int32_t)part->places[1].value / 65536.0, part->u, part->v);
    cite_all(probe, text, part->places, PLACES);
    if (part->steps[0].address)
        list(probe, g_string_append(text, "  steps"), part->steps, STEPS);
    if (part->number == GPU_PERSPECTIVE_LAYER && why->perspective[0].address)
        list(probe, g_string_append(text, "  perspective"), why->perspective, PERSPECTIVE_WORDS);
    if (part->number == GPU_WARPED_LAYER && why->warp.address)
        write_warp(probe, why, text);
}

static void write_sprite(const Probe *probe, const Part *part, GString *text) {
    uint32_t style = part->settings[0].value, position = part->places[0].value;
    g_string_append_printf(text, "  style 0x%08x: first colour %u", style,
                           GPU_SPRITE_STYLE_PALETTE_OF(style));
    cite_all(probe, text, part->settings, SETTINGS);
    cite(probe, text, part->places, "  position (%d, %d)", sprite_x(position), sprite_y(position));
    if (part->steps[0].address) {
        g_string_append_printf(text, "  matrix %u", GPU_SPRITE_STYLE_MATRIX_OF(style));
        list(probe, text, part->steps, STEPS);
    }
}

static void write_sources(const Probe *probe, const Explanation *why, const Part *part,
                          GString *text) {
    if (part->kind == PART_LAYER)
        write_layer(probe, why, part, text);
    else if (part->kind == PART_SPRITE)
        write_sprite(probe, part, text);
    if (part->cell.address)
        write_cell(probe, part, text);
    if (part->texel.address)
        cite(probe, text, &part->texel, "  texel at %s+0x%05x: %u",
             part->kind == PART_LAYER ? "TILE" : "SPRITE", part->texel.address % GPU_MEMORY_SPAN,
             part->texel.value);
    if (part->colour.address)
        cite(probe, text, &part->colour, "  palette entry %u: 0x%08x",
             (part->colour.address - GPU_PALETTE) / 4, part->colour.value);
}

static void write_part(const Probe *probe, const Explanation *why, const Part *part,
                       GString *text) {
    static const char *const FATES[] = {
        [FATE_FRONT] = "in front",
        [FATE_BLENDED] = "behind, and blended with",
        [FATE_COVERED] = "covered",
        [FATE_DROPPED] = "dropped: the row is over its budget",
        [FATE_WINDOWED] = "hidden by a window",
        [FATE_CLEAR] = "clear here: its texel is 0",
        [FATE_OUTSIDE] = "has no texel here",
    };
    if (part->kind == PART_BACKDROP)
        g_string_append(text, "the backdrop");
    else
        g_string_append_printf(text, "%s %u", part->kind == PART_LAYER ? "layer" : "sprite",
                               part->number);
    if (part->pixel < GPU_PIXEL_CLEAR)
        g_string_append_printf(text, ", depth %d", part->pixel >> GPU_PIXEL_DEPTH_SHIFT);
    g_string_append_printf(text, ": %s\n", FATES[part->fate]);
    if (part->fate == FATE_WINDOWED)
        cite(probe, text, &why->windows, "  window mask 0x%08x", why->windows.value);
    else if (part->fate == FATE_FRONT || part->fate == FATE_BLENDED)
        write_sources(probe, why, part, text);
}

static void write_switched_off(unsigned sources, GString *text) {
    const char *lead = "switched off: ";
    for (unsigned source = 0; source <= GPU_LAYER_COUNT; source++) {
        if (!(sources >> source & 1))
            continue;
        if (source == GPU_SOURCE_SPRITES)
            g_string_append_printf(text, "%sthe sprites", lead);
        else
            g_string_append_printf(text, "%slayer %u", lead, source - GPU_SOURCE_LAYER_0);
        lead = ", ";
    }
    if (sources)
        g_string_append_c(text, '\n');
}

static void write_picture(const Probe *probe, const Explanation *why, GString *text) {
    static const char *const MODES[] = {"none", "alpha", "add", "subtract"};
    for (unsigned i = 0; i < why->part_count; i++)
        write_part(probe, why, &why->parts[i], text);
    write_switched_off(why->switched_off, text);
    if (why->blend_mode != GPU_BLEND_NONE)
        cite(probe, text, &why->blend, "blend: %s, which gives #%06x", MODES[why->blend_mode],
             why->blended);
    if (GPU_COLOUR_ALPHA_OF(why->fade.value))
        cite(probe, text, &why->fade, "fade: 0x%08x, which gives #%06x", why->fade.value,
             why->faded);
    if (why->shown != why->faded)
        g_string_append_printf(text, "the DAC's bits and dither turn #%06x into #%06x\n",
                               why->faded, why->shown);
}

void probe_explain(Probe *probe, unsigned x, unsigned y, GString *text) {
    Explanation *why = allocate(sizeof *why);
    explain_pixel(probe, x, y, why);
    const Frame *frame = probe_frame(probe);
    g_string_append_printf(text, "(%u, %u) is #%06x in frame %u", x, y, why->shown, frame->number);
    if (frame->low_res)
        g_string_append_printf(text, ": pixel %u of row %u at 320x240", why->x, why->row);
    g_string_append_c(text, '\n');
    if (GPU_DISPLAY_PICTURE_OF(why->display.value))
        write_picture(probe, why, text);
    else
        cite(probe, text, &why->display, "the test pattern: GPU_DISPLAY has PICTURE 0");
    free(why);
}

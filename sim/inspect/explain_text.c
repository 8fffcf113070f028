// An Explanation as lines of text.
#include <stdarg.h>
#include <stdlib.h>

#include "model/gpu_stages.h"
#include "sim/cli.h"
#include "sim/inspect/explain.h"

__attribute__((format(printf, 4, 5))) static void
cite(const Probe *probe, GString *text, const Source *source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    g_string_append(text, "\n    ");
    probe_describe_writer(probe, source->writer, text);
    g_string_append_c(text, '\n');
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

static void write_sources(const Probe *probe, const Part *part, GString *text) {
    uint32_t setting = part->setting.value, place = part->place.value;
    if (part->kind == PART_LAYER) {
        cite(probe, text, &part->setting, "  control 0x%08x: first colour %u", setting,
             GPU_LAYER_CONTROL_PALETTE_OF(setting));
        cite(probe, text, &part->place, "  scroll %g: this is texel (%d, %d)",
             (int32_t)place / 65536.0, part->u, part->v);
    } else if (part->kind == PART_SPRITE) {
        cite(probe, text, &part->setting, "  style 0x%08x: first colour %u", setting,
             GPU_SPRITE_STYLE_PALETTE_OF(setting));
        cite(probe, text, &part->place, "  position (%d, %d)",
             (int16_t)(GPU_SPRITE_POSITION_X_OF(place) << 4) / 16,
             (int16_t)(GPU_SPRITE_POSITION_Y_OF(place) << 4) / 16);
    }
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
        write_sources(probe, part, text);
}

static void write_picture(const Probe *probe, const Explanation *why, GString *text) {
    static const char *const MODES[] = {"none", "alpha", "add", "subtract"};
    for (unsigned i = 0; i < why->part_count; i++)
        write_part(probe, why, &why->parts[i], text);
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

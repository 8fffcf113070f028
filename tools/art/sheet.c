// A sheet is stored in one of two ways. *Trimmed*, equal frames are stored once without their
// clear borders, and a table says where. *Whole* needs no table, which suits tiny or full frames.
#include "tools/art/sheet.h"

#include <string.h>

#include "sim/cli.h"
#include "tools/art/aseprite.h"
#include "tools/art/sheet_cuts.h"

// The sizes of the SDK's structs.
enum { SHEET_BYTES = 36, FRAME_BYTES = 12, SLOT_BYTES = 8 };
enum { MAX_SUB_PALETTES = 8 };

typedef struct {
    const Sheet *sheet;
    const Cuts *cuts;
    const SheetBox *boxes;  // what is kept of each frame
    const unsigned *cut_of_frame;
    GByteArray *texels;
    GString *table;      // empty for whole frames
    size_t frame_bytes;  // of the largest
} Layout;

static void lay_out_trimmed(Layout *layout) {
    const ColourGroup *group = &layout->cuts->group;
    g_autofree size_t *starts = allocate(group->block_count * sizeof *starts);
    for (unsigned i = 0; i < group->block_count; i++) {
        starts[i] = layout->texels->len;
        cuts_append(layout->cuts, layout->texels, group->blocks[i].texels,
                    group->blocks[i].pixel_count);
        layout->frame_bytes = MAX(layout->frame_bytes, layout->texels->len - starts[i]);
    }
    for (unsigned i = 0; i < layout->sheet->frame_count; i++) {
        const SheetBox *box = &layout->boxes[i];
        unsigned cut = layout->cut_of_frame[i];
        g_string_append_printf(layout->table, "        {%zu, %d, %d, %d, %d, %u},\n",
                               box->width ? starts[cut] / 4 : 0, box->width, box->height, box->x,
                               box->y, group->blocks[cut].sub_palette << group->bpp);
    }
}

static size_t whole_frame_bytes(const Layout *layout) {
    return cuts_bytes(layout->cuts, (size_t)layout->sheet->width * layout->sheet->height);
}

static void lay_out_whole(Layout *layout) {
    const Sheet *sheet = layout->sheet;
    size_t count = (size_t)sheet->width * sheet->height;
    g_byte_array_set_size(layout->texels, 0);
    g_string_truncate(layout->table, 0);
    for (unsigned i = 0; i < sheet->frame_count; i++) {
        const SheetBox *box = &layout->boxes[i];
        const uint8_t *line = layout->cuts->group.blocks[layout->cut_of_frame[i]].texels;
        g_autofree uint8_t *whole = allocate(count);
        for (int y = 0; y < box->height; y++, line += box->width)
            memcpy(&whole[(box->y + y) * sheet->width + box->x], line, box->width);
        cuts_append(layout->cuts, layout->texels, whole, count);
    }
    layout->frame_bytes = whole_frame_bytes(layout);
}

static Memory home_of(const PackInput *input) {
    return input->streamed ? input->memory : MEMORY_SPRITE;
}

static bool whole_is_better(const Layout *trimmed, const Pack *pack, const PackInput *input) {
    const Sheet *sheet = trimmed->sheet;
    size_t bytes = whole_frame_bytes(trimmed) * sheet->frame_count;
    return trimmed->cuts->group.sub_palette_count == 1 &&
           bytes <= pack_room(pack, home_of(input)) &&
           bytes <= trimmed->texels->len + (size_t)sheet->frame_count * FRAME_BYTES;
}

// Each frame on the screen needs a second slot, for the one that is to replace it.
static bool write_slots(GString *fields, const Layout *layout, Pack *pack, PackInput *input) {
    size_t count = 2 * (size_t)MAX(input->stream_frames, 1);
    const char *texels = pack_place(pack, input, "slot_texels", MEMORY_SPRITE, NULL,
                                    count * layout->frame_bytes, "give :stream a smaller number");
    if (!texels || !pack_take(pack, input, MEMORY_RAM, count * SLOT_BYTES, NULL))
        return false;
    const char *slots = c_name(pack->names, "%s_slots", input->name);
    g_string_append_printf(pack->source, "static struct sheet_slot %s[%zu];\n", slots, count);
    g_string_append_printf(fields,
                           "    .slot_count = %zu, .slots = %s,\n"
                           "    .slot_texels = (uint32_t *)%s, .stream = sheet_stream,\n",
                           count, slots, texels);
    return true;
}

static bool write_sheet(const Layout *layout, Pack *pack, PackInput *input) {
    const Sheet *sheet = layout->sheet;
    const ColourGroup *group = &layout->cuts->group;
    unsigned colour_count = group->sub_palette_count << group->bpp;
    pack_constant(pack, input, sheet->width, "width");
    pack_constant(pack, input, sheet->height, "height");
    pack_constant(pack, input, sheet->frame_count, "frames");
    pack_constant(pack, input, group->bpp, "bpp");
    pack_constant(pack, input, group->first_colour, "palette");
    pack_constant(pack, input, colour_count, "colours");
    if (!layout->table->len)
        pack_constant(pack, input, (int64_t)layout->frame_bytes, "frame_bytes");

    write_sheet_format_check(pack);
    const char *texels =
        pack_place(pack, input, "texels", home_of(input), layout->texels->data, layout->texels->len,
                   input->streamed  ? "keep the frames elsewhere, with :in=tile or :in=map"
                   : group->bpp > 4 ? "add :stream, or :4bpp for fewer colours"
                                    : "add :stream");
    size_t table_bytes = layout->table->len ? (size_t)sheet->frame_count * FRAME_BYTES : 0;
    g_autoptr(GString) fields = g_string_new(NULL);
    if (!texels ||
        !pack_take(pack, input, MEMORY_RAM, SHEET_BYTES + table_bytes, "use fewer frames") ||
        (input->streamed && !write_slots(fields, layout, pack, input)))
        return false;
    if (table_bytes)
        g_string_append_printf(fields, "    .frames = (const struct sheet_frame[]){\n%s    },\n",
                               layout->table->str);
    pack_begin_object(pack, "struct sheet", input->name);
    g_string_append_printf(pack->source,
                           "{\n    .texels = (const uint32_t *)%s,\n"
                           "    .frame_count = %u, .width = %d, .height = %d, .frame_words = %zu,\n"
                           "    .palette = %u, .colour_count = %u, .bpp = %u,\n%s};\n",
                           texels, sheet->frame_count, sheet->width, sheet->height,
                           layout->frame_bytes / 4, group->first_colour, colour_count, group->bpp,
                           fields->str);
    return true;
}

// A trimmed frame's centre must be whole texels from the full one's, or it shifts when it is
// scaled.
static void match_parity(int *start, int *length, int whole) {
    if (*length && (whole - *length) % 2) {
        *start -= *start + *length == whole;
        ++*length;
    }
}

bool sheet_pack(Pack *pack, PackInput *input) {
    g_auto(Sheet) sheet = {0};
    if (!sheet_read(&sheet, pack, input))
        return false;
    for (unsigned i = 0; i < sheet.frame_count; i++)
        sheet.frames[i] = sheet_trimmed(&sheet, sheet.frames[i]);
    // A grid's last row is seldom full.
    while (!sheet.aseprite && !sheet.frames[sheet.frame_count - 1].from.width)
        sheet.frame_count--;

    g_auto(Cuts) cuts = cuts_new(&sheet.bitmap);
    g_autofree SheetBox *boxes = allocate(sheet.frame_count * sizeof *boxes);
    g_autofree unsigned *cut_of_frame = allocate(sheet.frame_count * sizeof *cut_of_frame);
    for (unsigned i = 0; i < sheet.frame_count; i++) {
        const SheetFrame *frame = &sheet.frames[i];
        SheetBox box = {frame->left, frame->top, frame->from.width, frame->from.height};
        match_parity(&box.x, &box.width, sheet.width);
        match_parity(&box.y, &box.height, sheet.height);
        cut_of_frame[i] = cuts_add(&cuts, frame, box);
        boxes[i] = box;
    }
    if (!cuts_fit(&cuts, pack, input, pack->raw ? 1 : MAX_SUB_PALETTES))
        return false;

    g_autoptr(GByteArray) texels = g_byte_array_new();
    g_autoptr(GString) table = g_string_new(NULL);
    Layout layout = {&sheet, &cuts, boxes, cut_of_frame, texels, table, 0};
    lay_out_trimmed(&layout);
    // Raw output has no tables.
    if (pack->raw || whole_is_better(&layout, pack, input))
        lay_out_whole(&layout);
    return write_sheet(&layout, pack, input) &&
           (!sheet.aseprite ||
            (aseprite_pack_tags(&sheet, pack, input) && aseprite_pack_slices(&sheet, pack, input)));
}

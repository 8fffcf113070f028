// A glyph is padded to whole tiles and cut into them, so a font of any size can fill a text panel.
#include "tools/art/font.h"

#include "sim/cli.h"
#include "tools/art/sheet_cuts.h"

enum { LAST_CHARACTER = 127, DIGITS = 10, MAX_TILES = 256, MAX_GLYPH_SIDE = 128, FONT_BYTES = 20 };

typedef struct {
    const SheetFrame *glyphs[LAST_CHARACTER + 1];  // NULL where it has none
    int first, last;
    int tile_size, columns, rows;  // of a glyph
} Font;

static bool list_glyphs(Font *font, const Sheet *sheet, const PackInput *input) {
    if (!input->characters) {
        unsigned count = sheet->frame_count;
        unsigned start = count == DIGITS ? '0' : count > LAST_CHARACTER ? 0 : ' ';
        // A grid of 128 cells may still start at the space, with '!' beside it.
        if (!start && count == LAST_CHARACTER + 1 &&
            sheet_trimmed(sheet, sheet->frames[' ']).from.width)
            start = ' ';
        for (unsigned i = 0; i < count && start + i <= LAST_CHARACTER; i++)
            font->glyphs[start + i] = &sheet->frames[i];
        return true;
    }
    for (unsigned i = 0; input->characters[i]; i++) {
        unsigned char character = input->characters[i];
        if (character < ' ' || character > LAST_CHARACTER)
            return complain("%s: a font's characters must be printable ASCII", input->path);
        if (i >= sheet->frame_count)
            return complain("%s has %u glyphs, which is fewer than :chars names", input->path,
                            sheet->frame_count);
        font->glyphs[character] = &sheet->frames[i];
    }
    return true;
}

static bool is_drawn(const Font *font, const Sheet *sheet, int character) {
    return font->glyphs[character] && sheet_trimmed(sheet, *font->glyphs[character]).from.width;
}

static bool choose_glyphs(Font *font, const Sheet *sheet, const PackInput *input) {
    if (sheet->width > MAX_GLYPH_SIDE || sheet->height > MAX_GLYPH_SIDE)
        return complain("%s has glyphs of %dx%d, past the limit of %d; give their size, as in :8x8",
                        input->path, sheet->width, sheet->height, MAX_GLYPH_SIDE);
    if (!list_glyphs(font, sheet, input))
        return false;
    for (int letter = 'a'; letter <= 'z'; letter++)
        if (!is_drawn(font, sheet, letter))
            font->glyphs[letter] = font->glyphs[letter - 'a' + 'A'];
    for (int character = ' '; character <= LAST_CHARACTER; character++)
        if (is_drawn(font, sheet, character)) {
            font->first = font->first ? font->first : character;
            font->last = character;
        }
    if (!font->first)
        return complain("%s has no glyph for any printable character; name them with :chars",
                        input->path);

    font->tile_size = 8;
    font->columns = (sheet->width + 7) / 8;
    font->rows = (sheet->height + 7) / 8;
    for (; font->tile_size < 32 && font->columns % 2 == 0 && font->rows % 2 == 0;
         font->tile_size *= 2) {
        font->columns /= 2;
        font->rows /= 2;
    }
    return true;
}

static void cut_tiles(const Font *font, Cuts *cuts, GByteArray *tiles) {
    static const SheetFrame CLEAR;
    int size = font->tile_size;
    cuts_add(cuts, &CLEAR, (SheetBox){0, 0, size, size});
    for (int character = font->first; character <= font->last; character++)
        for (int cell = 0; cell < font->rows * font->columns; cell++) {
            SheetBox box = {cell % font->columns * size, cell / font->columns * size, size, size};
            uint8_t tile =
                cuts_add(cuts, font->glyphs[character] ? font->glyphs[character] : &CLEAR, box);
            g_byte_array_append(tiles, &tile, 1);
        }
}

static bool write_font(const Font *font, const Cuts *cuts, const GByteArray *tiles, Pack *pack,
                       PackInput *input) {
    const ColourGroup *group = &cuts->group;
    int count = font->last - font->first + 1;
    pack_constant(pack, input, font->tile_size, "tile_size");
    pack_constant(pack, input, font->columns, "columns");
    pack_constant(pack, input, font->rows, "rows");
    pack_constant(pack, input, font->first, "first");
    pack_constant(pack, input, count, "count");
    pack_constant(pack, input, group->bpp, "bpp");
    pack_constant(pack, input, group->first_colour, "palette");

    g_autoptr(GByteArray) bytes = g_byte_array_new();
    for (unsigned i = 0; i < group->block_count; i++)
        cuts_append(cuts, bytes, group->blocks[i].texels, group->blocks[i].pixel_count);
    // Raw output has no table, so there the glyphs' tiles follow the clear one in order.
    if (pack->raw) {
        g_byte_array_set_size(bytes, cuts_bytes(cuts, group->blocks[0].pixel_count));
        for (unsigned i = 0; i < tiles->len; i++)
            cuts_append(cuts, bytes, group->blocks[tiles->data[i]].texels,
                        group->blocks[0].pixel_count);
    }
    write_sheet_format_check(pack);
    const char *texels = pack_place(pack, input, "texels", MEMORY_TILE, bytes->data, bytes->len,
                                    "use fewer glyphs or colours");
    if (!texels || !pack_take(pack, input, MEMORY_RAM, FONT_BYTES + tiles->len, "use fewer glyphs"))
        return false;
    pack_begin_object(pack, "struct font", input->name);
    g_string_append_printf(pack->source,
                           "{\n    .texels = %s, .palette = %u, .bpp = %u, .tile_size = %d,\n"
                           "    .first = %d, .count = %d, .columns = %d, .rows = %d,\n"
                           "    .put = font_put, .tiles = (const uint8_t[])",
                           texels, group->first_colour, group->bpp, font->tile_size, font->first,
                           count, font->columns, font->rows);
    c_append_numbers(pack->source, tiles->data, tiles->len, 1);
    g_string_append(pack->source, ",\n};\n");
    return true;
}

bool font_pack(Pack *pack, PackInput *input) {
    g_auto(Sheet) sheet = {0};
    Font font = {0};
    if (!sheet_read(&sheet, pack, input) || !choose_glyphs(&font, &sheet, input))
        return false;
    g_auto(Cuts) cuts = cuts_new(&sheet.bitmap);
    g_autoptr(GByteArray) tiles = g_byte_array_new();
    cut_tiles(&font, &cuts, tiles);
    if (cuts.blocks->len > MAX_TILES)
        return complain("%s needs %u tiles of %dx%d, and a text panel has %d; use fewer glyphs, or "
                        "glyphs of 8x8, 16x16 or 32x32",
                        input->path, cuts.blocks->len, font.tile_size, font.tile_size, MAX_TILES);
    return cuts_fit(&cuts, pack, input, 1) && write_font(&font, &cuts, tiles, pack, input);
}

#include "tools/art/sheet_cuts.h"

#include <math.h>
#include <string.h>

#include "tools/art/gpu_format.h"

enum { SHEET_FORMAT = 1, FOUR_BIT_COLOURS = 15 };

Cuts cuts_new(const Bitmap *bitmap) {
    return (Cuts){
        .bitmap = bitmap,
        .numbers =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .blocks = g_array_new(FALSE, FALSE, sizeof(ColourBlock)),
    };
}

void cuts_free(Cuts *cuts) {
    for (unsigned i = 0; i < cuts->blocks->len; i++)
        g_free(g_array_index(cuts->blocks, ColourBlock, i).texels);
    g_array_unref(cuts->blocks);
    g_hash_table_unref(cuts->numbers);
}

unsigned cuts_add(Cuts *cuts, const SheetFrame *frame, SheetBox box) {
    size_t count = (size_t)box.width * box.height, bytes = count * (sizeof(uint32_t) + 1);
    uint32_t *pixels = g_malloc0(bytes + 1);
    uint8_t *indices = (uint8_t *)(pixels + count);
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++) {
            int across = box.x + x - frame->left, down = box.y + y - frame->top;
            if (across < 0 || down < 0 || across >= frame->from.width || down >= frame->from.height)
                continue;
            size_t at =
                (size_t)(frame->from.y + down) * cuts->bitmap->width + frame->from.x + across;
            pixels[y * box.width + x] = cuts->bitmap->pixels[at];
            if (cuts->bitmap->indices && cuts->bitmap->pixels[at])
                indices[y * box.width + x] = cuts->bitmap->indices[at];
        }

    g_autoptr(GBytes) key = g_bytes_new_take(pixels, bytes);
    void *found = NULL;
    if (g_hash_table_lookup_extended(cuts->numbers, key, NULL, &found)) {
        g_array_index(cuts->blocks, ColourBlock, GPOINTER_TO_UINT(found)).uses++;
        return GPOINTER_TO_UINT(found);
    }
    ColourBlock block = {pixels, count, .uses = 1, .texels = g_memdup2(indices, count + 1)};
    g_hash_table_insert(cuts->numbers, g_bytes_ref(key), GUINT_TO_POINTER(cuts->blocks->len));
    g_array_append_val(cuts->blocks, block);
    return cuts->blocks->len - 1;
}

static bool has_many_colours(const ColourGroup *group) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < group->block_count; i++)
        for (unsigned at = 0; at < group->blocks[i].pixel_count; at++) {
            uint32_t pixel = group->blocks[i].pixels[at];
            if (pixel && g_hash_table_add(seen, GUINT_TO_POINTER(pixel)) &&
                g_hash_table_size(seen) > FOUR_BIT_COLOURS)
                return true;
        }
    return false;
}

// Texel 0 is clear, so a picture that draws with index 0 cannot keep its indices.
static bool draws_with_index_0(const ColourGroup *group) {
    for (unsigned i = 0; i < group->block_count; i++)
        for (unsigned at = 0; at < group->blocks[i].pixel_count; at++)
            if (group->blocks[i].pixels[at] && !group->blocks[i].texels[at])
                return true;
    return false;
}

bool cuts_fit(Cuts *cuts, Pack *pack, const PackInput *input, unsigned max_sub_palettes) {
    ColourGroup *group = &cuts->group;
    *group = (ColourGroup){
        .blocks = (ColourBlock *)cuts->blocks->data,
        .block_count = cuts->blocks->len,
        .aligned = input->kind != INPUT_FONT,
        .max_bpp = input->max_bpp,
    };
    // One short run of colours is the easiest to swap.
    group->max_sub_palettes = has_many_colours(group) ? max_sub_palettes : 1;
    uint32_t colours[G_N_ELEMENTS(cuts->bitmap->colours)];
    memcpy(colours, cuts->bitmap->colours, sizeof colours);
    colours[0] = 0;
    if (cuts->bitmap->indices && !draws_with_index_0(group)) {
        group->kept_colours = colours;
        group->kept_count = cuts->bitmap->colour_count;
    }
    bool fitted = colours_fit(&pack->palette, group, 1);
    group->kept_colours = NULL;
    if (fitted && isfinite(group->psnr))
        pack_note(pack, input, "colours reduced to fit, to %.1f dB", group->psnr);
    else if (fitted && cuts->bitmap->indices && !group->kept)
        pack_note(pack, input, "its colours have new indices");
    return fitted;
}

size_t cuts_bytes(const Cuts *cuts, size_t count) {
    return (count * cuts->group.bpp + 31) / 32 * 4;
}

void cuts_append(const Cuts *cuts, GByteArray *out, const uint8_t *texels, size_t count) {
    size_t start = out->len, bytes = cuts_bytes(cuts, count);
    if (!bytes)
        return;
    g_byte_array_set_size(out, start + bytes);
    memset(out->data + start, 0, bytes);
    texels_pack(out->data + start, texels, count, cuts->group.bpp);
}

void write_sheet_format_check(Pack *pack) {
    g_string_append_printf(pack->source,
                           "\n_Static_assert(SHEET_FORMAT == %d, \"pack the art again\");\n",
                           SHEET_FORMAT);
}

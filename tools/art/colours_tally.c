// From pixels to each block's list of colours, and from the finished palette back to texels.
#include <math.h>

#include "tools/art/colours_stages.h"

unsigned tally_number(const Tally *tally, uint32_t colour) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(tally->numbers, GUINT_TO_POINTER(colour))) - 1;
}

// `latest` has, for each colour, the place of its latest shade.
static void count_block(Tally *tally, const ColourBlock *block, GArray *latest) {
    GArray *shades = tally->shades;
    unsigned start = shades->len, place = 0;
    uint32_t previous = 0;
    for (unsigned i = 0; i < block->pixel_count; i++) {
        uint32_t colour = block->pixels[i];
        if (is_clear(colour)) {
            tally->group->opaque = false;
            continue;
        }
        if (colour != previous) {
            previous = colour;
            unsigned number = tally_number(tally, colour);
            if (number >= tally->colour_count) {
                number = tally->colour_count++;
                g_hash_table_insert(tally->numbers, GUINT_TO_POINTER(colour),
                                    GUINT_TO_POINTER(number + 1));
                g_array_append_val(latest, shades->len);
            }
            place = g_array_index(latest, unsigned, number);
            if (place < start || place == shades->len) {
                place = g_array_index(latest, unsigned, number) = shades->len;
                g_array_append_vals(shades, &(Shade){colour, number, 0}, 1);
            }
        }
        g_array_index(shades, Shade, place).weight += MAX(block->uses, 1);
    }
}

static bool count_given_texels(Tally *tally) {
    const ColourGroup *group = tally->group;
    for (unsigned b = 0; b < group->block_count; b++) {
        const ColourBlock *block = &group->blocks[b];
        for (unsigned i = 0; i < block->pixel_count; i++) {
            unsigned texel = block->texels[i];
            if (texel < first_texel(group)) {
                if (!is_clear(block->pixels[i]))
                    return false;
                continue;
            }
            if (texel >= group->kept_count || is_clear(block->pixels[i]) ||
                group->kept_colours[texel] != block->pixels[i])
                return false;
            tally->given[texel] = true;
        }
    }
    return true;
}

void tally_count(Tally *tally, ColourGroup *group) {
    *tally = (Tally){.group = group,
                     .blocks = g_new0(BlockTally, group->block_count),
                     .shades = g_array_sized_new(FALSE, FALSE, sizeof(Shade), MAX_WINDOW),
                     .numbers = g_hash_table_new(NULL, NULL)};
    g_autoptr(GArray) latest = g_array_new(FALSE, FALSE, sizeof(unsigned));
    for (unsigned b = 0; b < group->block_count; b++) {
        unsigned start = tally->shades->len;
        count_block(tally, &group->blocks[b], latest);
        tally->blocks[b] = (BlockTally){&group->blocks[b], NULL, tally->shades->len - start};
    }
    const Shade *next = &g_array_index(tally->shades, Shade, 0);  // it no longer moves
    for (unsigned b = 0; b < group->block_count; b++) {
        tally->blocks[b].shades = next;
        next += tally->blocks[b].shade_count;
    }
    tally->can_keep = group->kept_colours && count_given_texels(tally);
}

void tally_free(Tally *tally) {
    g_free(tally->blocks);
    g_array_unref(tally->shades);
    g_hash_table_unref(tally->numbers);
}

void tally_rebase(const Tally *tally, unsigned first_window) {
    ColourGroup *group = tally->group;
    unsigned lowest = MAX_WINDOW;
    for (unsigned b = 0; b < group->block_count; b++)
        if (tally->blocks[b].shade_count)
            lowest = MIN(lowest, group->blocks[b].sub_palette);
    for (unsigned b = 0; b < group->block_count; b++) {
        ColourBlock *block = &group->blocks[b];
        block->sub_palette = tally->blocks[b].shade_count ? block->sub_palette - lowest : 0;
    }
    group->first_colour = tally->colour_count ? (first_window + lowest) << group->bpp : 0;
}

void tally_paint(const Tally *tally, const Palette *palette) {
    ColourGroup *group = tally->group;
    group->psnr = INFINITY;
    group->sub_palette_count = 1;
    if (group->kept)
        return;
    for (unsigned b = 0; b < group->block_count; b++)
        group->sub_palette_count = MAX(group->sub_palette_count, group->blocks[b].sub_palette + 1);
    Choices *windows = g_new(Choices, group->sub_palette_count);
    for (unsigned w = 0; w < group->sub_palette_count; w++)
        choices_gather(&windows[w], palette, group->first_colour + (w << group->bpp), group);

    uint8_t *texels = g_malloc0(tally->colour_count + 1);  // by the colour's number
    double error = 0, weight = 0;
    for (unsigned b = 0; b < group->block_count; b++) {
        ColourBlock *block = &group->blocks[b];
        for (unsigned s = 0; s < tally->blocks[b].shade_count; s++) {
            const Shade *shade = &tally->blocks[b].shades[s];
            Nearest nearest = choices_nearest(&windows[block->sub_palette], shade->colour);
            texels[shade->number] = nearest.texel;
            error += shade->weight * nearest.error;
            weight += shade->weight;
        }
        for (unsigned i = 0; i < block->pixel_count; i++) {
            uint32_t colour = block->pixels[i];
            if (i > 0 && colour == block->pixels[i - 1])
                block->texels[i] = block->texels[i - 1];
            else
                block->texels[i] = is_clear(colour) ? 0 : texels[tally_number(tally, colour)];
        }
    }
    g_free(texels);
    g_free(windows);
    if (error > 0)
        group->psnr = 10 * log10(255.0 * 255 * 3 * weight / error);
}

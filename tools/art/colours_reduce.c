// Places groups whose colours cannot all fit. Blocks are clustered by their mean colour, and each
// cluster is quantised into a window. Then, in rounds, each block moves to the window that suits it
// best and each new entry to the mean of the pixels that use it. Earlier entries are used as they
// are.
#include <math.h>
#include <string.h>

#include "tools/art/colours_stages.h"

enum { MAX_ROUNDS = 24 };
static const double SETTLED = 0.995;  // a round that leaves more of the error is the last

// The pixels that use an entry.
typedef struct {
    double sums[CHANNELS], weight;
    double worst_error;
    uint32_t worst;  // the colour that it serves least well
} Users;

typedef struct {
    Palette *palette;
    ColourGroup limits;
    GArray *blocks;  // of BlockTally; sub-palettes are counted from `first_window`
    unsigned first_window, window_count;
    bool ours[GPU_COLOUR_COUNT];  // the entries that it may fill
    Users users[GPU_COLOUR_COUNT];
    Choices *windows;
    double *errors;  // each block's
} Reduction;

static unsigned window_start(const Reduction *reduction, unsigned w) {
    return (reduction->first_window + w) << reduction->limits.bpp;
}

static unsigned window_entries(const Reduction *reduction, unsigned w, const bool *wanted,
                               unsigned *entries) {
    unsigned count = 0, start = window_start(reduction, w);
    for (unsigned i = first_texel(&reduction->limits); i < 1U << reduction->limits.bpp; i++)
        if (wanted[start + i])
            entries[count++] = start + i;
    return count;
}

// Chooses the run of windows with the most to offer, and claims its roomiest windows first.
static bool claim_entries(Reduction *reduction) {
    bool free_entries[GPU_COLOUR_COUNT], filled[GPU_COLOUR_COUNT];
    for (unsigned entry = 0; entry < GPU_COLOUR_COUNT; entry++) {
        free_entries[entry] = entry_is_free(reduction->palette, entry);
        filled[entry] = entry_colour(reduction->palette, entry);
    }
    unsigned all_windows = GPU_COLOUR_COUNT >> reduction->limits.bpp;
    unsigned rooms[MAX_WINDOW] = {0}, colours[MAX_WINDOW] = {0}, entries[MAX_WINDOW];
    for (unsigned w = 0; w < all_windows; w++) {
        rooms[w] = window_entries(reduction, w, free_entries, entries);
        colours[w] = window_entries(reduction, w, filled, entries);
    }

    unsigned allowance = palette_allowance(reduction->palette), most = 0;
    for (unsigned first = 0; first + reduction->window_count <= all_windows; first++) {
        unsigned room = 0, colour_count = 0;
        for (unsigned w = first; w < first + reduction->window_count; w++) {
            room += rooms[w];
            colour_count += colours[w];
        }
        unsigned offer = MIN(room, allowance) * GPU_COLOUR_COUNT + colour_count;
        if (offer > most) {
            most = offer;
            reduction->first_window = first;
        }
    }

    for (unsigned room = MAX_WINDOW; room > 0; room--) {
        for (unsigned w = 0; w < reduction->window_count; w++) {
            if (rooms[reduction->first_window + w] != room)
                continue;
            unsigned count = window_entries(reduction, w, free_entries, entries);
            for (unsigned i = 0; i < count && allowance > 0; i++, allowance--)
                reduction->ours[entries[i]] = true;
        }
    }
    return most > 0;
}

static void add_user(Users *users, const Shade *shade) {
    for (unsigned channel = 0; channel < CHANNELS; channel++)
        users->sums[channel] += shade->weight * channel_of(shade->colour, channel);
    users->weight += shade->weight;
}

static uint32_t mean_colour(const Users *users) {
    uint32_t colour = 0;
    for (unsigned channel = 0; channel < CHANNELS; channel++)
        colour |= (uint32_t)lround(users->sums[channel] / users->weight) << 8 * channel;
    return colour;
}

// Gives each block one of the windows in which there are entries to fill.
static void cluster_blocks(Reduction *reduction) {
    unsigned open[MAX_WINDOW] = {0}, open_count = 0, entries[MAX_WINDOW];
    for (unsigned w = 0; w < reduction->window_count; w++)
        if (window_entries(reduction, w, reduction->ours, entries))
            open[open_count++] = w;

    GArray *blocks = reduction->blocks;
    Shade *means = g_new0(Shade, blocks->len + 1);
    for (unsigned b = 0; b < blocks->len; b++) {
        const BlockTally *block = &g_array_index(blocks, BlockTally, b);
        Users users = {0};
        for (unsigned s = 0; s < block->shade_count; s++)
            add_user(&users, &block->shades[s]);
        means[b] = (Shade){.colour = mean_colour(&users), .weight = users.weight};
    }

    uint32_t colours[MAX_WINDOW];
    Choices centres;
    choices_set(&centres, colours, quantise(means, blocks->len, colours, open_count));
    for (unsigned b = 0; b < blocks->len; b++) {
        unsigned centre = centres.count ? choices_nearest(&centres, means[b].colour).texel : 0;
        g_array_index(blocks, BlockTally, b).block->sub_palette = open[centre];
    }
    g_free(means);
}

static void quantise_window(Reduction *reduction, unsigned w) {
    g_autoptr(GArray) shades = g_array_new(FALSE, FALSE, sizeof(Shade));
    for (unsigned b = 0; b < reduction->blocks->len; b++) {
        const BlockTally *block = &g_array_index(reduction->blocks, BlockTally, b);
        if (block->block->sub_palette == w)
            g_array_append_vals(shades, block->shades, block->shade_count);
    }
    unsigned entries[MAX_WINDOW];
    uint32_t colours[MAX_WINDOW];
    unsigned room = window_entries(reduction, w, reduction->ours, entries);
    unsigned count = quantise((const Shade *)shades->data, shades->len, colours, room);
    for (unsigned i = 0; i < count && i < room; i++)
        entry_take(reduction->palette, entries[i], colours[i]);
}

// Gives up once the error reaches `bound`, which for most windows is within a few shades.
static double block_error(const BlockTally *block, const Choices *window, double bound) {
    double error = window->count ? 0 : INFINITY;
    for (unsigned s = 0; s < block->shade_count && error < bound; s++)
        error += block->shades[s].weight * choices_nearest(window, block->shades[s].colour).error;
    return error;
}

static void move_block(const Reduction *reduction, const BlockTally *block) {
    unsigned present = block->block->sub_palette;
    double least = block_error(block, &reduction->windows[present], INFINITY);
    for (unsigned w = 0; w < reduction->window_count; w++) {
        double error = w == present ? least : block_error(block, &reduction->windows[w], least);
        if (error < least) {
            least = error;
            block->block->sub_palette = w;
        }
    }
}

// Moves the blocks, finds each entry's users, and returns the whole error.
static double move_blocks(Reduction *reduction) {
    for (unsigned w = 0; w < reduction->window_count; w++)
        choices_gather(&reduction->windows[w], reduction->palette, window_start(reduction, w),
                       &reduction->limits);
    memset(reduction->users, 0, sizeof reduction->users);
    double total = 0;
    for (unsigned b = 0; b < reduction->blocks->len; b++) {
        const BlockTally *block = &g_array_index(reduction->blocks, BlockTally, b);
        if (reduction->window_count > 1)
            move_block(reduction, block);
        unsigned w = block->block->sub_palette;
        reduction->errors[b] = 0;
        for (unsigned s = 0; s < block->shade_count; s++) {
            const Shade *shade = &block->shades[s];
            Nearest nearest = choices_nearest(&reduction->windows[w], shade->colour);
            Users *users = &reduction->users[window_start(reduction, w) + nearest.texel];
            add_user(users, shade);
            double error = shade->weight * nearest.error;
            reduction->errors[b] += error;
            if (error > users->worst_error) {
                users->worst_error = error;
                users->worst = shade->colour;
            }
        }
        total += reduction->errors[b];
    }
    return total;
}

// Takes, from the users of some entries, the colour that is worst served; 0 if none is left.
static uint32_t take_worst(Users *users, unsigned count) {
    Users *worst = users;
    for (unsigned i = 1; i < count; i++)
        if (users[i].worst_error > worst->worst_error)
            worst = &users[i];
    uint32_t colour = worst->worst;
    worst->worst = 0;
    worst->worst_error = 0;
    return colour;
}

// A window that no block chose starts again, with the colours of a block that is badly served.
static void adopt_worst_block(Reduction *reduction, unsigned w) {
    unsigned worst = 0;
    double most = 0;
    for (unsigned b = 0; b < reduction->blocks->len; b++) {
        if (reduction->errors[b] > most) {
            most = reduction->errors[b];
            worst = b;
        }
    }
    if (most > 0) {
        reduction->errors[worst] = 0;
        g_array_index(reduction->blocks, BlockTally, worst).block->sub_palette = w;
        quantise_window(reduction, w);
    }
}

static void move_entries(Reduction *reduction, unsigned w) {
    unsigned entries[MAX_WINDOW], count = window_entries(reduction, w, reduction->ours, entries);
    Users *users = &reduction->users[window_start(reduction, w)];
    bool chosen = false;
    for (unsigned texel = 0; texel < 1U << reduction->limits.bpp; texel++)
        chosen |= users[texel].weight > 0;
    if (!chosen && count > 0)
        adopt_worst_block(reduction, w);
    for (unsigned i = 0; chosen && i < count; i++) {
        const Users *own = &reduction->users[entries[i]];
        uint32_t colour =
            own->weight > 0 ? mean_colour(own) : take_worst(users, 1U << reduction->limits.bpp);
        if (colour)
            entry_take(reduction->palette, entries[i], colour);
    }
}

static void refine(Reduction *reduction) {
    double error = move_blocks(reduction), earlier = INFINITY;
    for (unsigned round = 0; round < MAX_ROUNDS && error < earlier * SETTLED; round++) {
        for (unsigned w = 0; w < reduction->window_count; w++)
            move_entries(reduction, w);
        earlier = error;
        error = move_blocks(reduction);
    }
    for (unsigned entry = 0; entry < GPU_COLOUR_COUNT; entry++) {
        if (reduction->ours[entry] && reduction->users[entry].weight == 0) {
            reduction->palette->taken[entry] = false;
            reduction->palette->colours[entry] = 0;
        }
    }
}

bool place_reduced(Palette *palette, Tally *const *tallies, unsigned tally_count) {
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(BlockTally));
    Reduction reduction = {.palette = palette, .limits = *tallies[0]->group, .blocks = blocks};
    reduction.limits.bpp = reduction.limits.max_bpp;
    reduction.window_count = window_limit(&reduction.limits, reduction.limits.bpp);
    for (unsigned t = 0; t < tally_count; t++) {
        reduction.limits.opaque &= tallies[t]->group->opaque;
        for (unsigned b = 0; b < tallies[t]->group->block_count; b++)
            if (tallies[t]->blocks[b].shade_count)
                g_array_append_val(blocks, tallies[t]->blocks[b]);
    }
    if (!claim_entries(&reduction))
        return false;

    reduction.windows = g_new0(Choices, reduction.window_count);
    reduction.errors = g_new0(double, blocks->len + 1);
    cluster_blocks(&reduction);
    for (unsigned w = 0; w < reduction.window_count; w++)
        quantise_window(&reduction, w);
    refine(&reduction);
    g_free(reduction.windows);
    g_free(reduction.errors);

    for (unsigned t = 0; t < tally_count; t++) {
        tallies[t]->group->bpp = reduction.limits.bpp;
        tally_rebase(tallies[t], reduction.first_window);
    }
    return true;
}

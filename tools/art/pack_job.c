#include "tools/art/pack_job.h"

#include <string.h>

#include "sim/cli.h"
#include "tools/art/font.h"
#include "tools/art/pack_steps.h"
#include "tools/art/scene.h"
#include "tools/art/sheet.h"

static bool (*const PACKERS[])(Pack *, PackInput *) = {
    [INPUT_FONT] = font_pack,       [INPUT_SHEET] = sheet_pack,    [INPUT_TILES] = pack_picture,
    [INPUT_TEXTURE] = pack_picture, [INPUT_BITMAP] = pack_picture, [INPUT_PLANE] = pack_plane,
};

// Scenes take turns in the room that the rest leave, so all are fitted before any is placed.
typedef struct {
    PackInput **inputs;
    Drawing *drawings;
    FittedScene *fitted;
    unsigned count;
} Scenes;

static size_t palette_bytes(const Pack *pack) {
    size_t bytes = 0;
    for (unsigned i = 0; i < GPU_COLOUR_COUNT; i++)
        bytes += pack->palette.taken[i] ? 4 : 0;
    return bytes - pack->reserved[MEMORY_PALETTE];
}

static void start_section(Pack *pack, const PackInput *input) {
    g_autofree char *file = g_path_get_basename(input->path);
    g_string_append_printf(pack->header, "\n// The %s ", pack_kind_name(input->kind));
    c_append_string(pack->header, file);
    g_string_append_c(pack->header, '\n');
}

// Takes the last `count` free entries, and notes which. Those are in a row, as a layer needs them.
static void hold_back(Palette *palette, unsigned count, bool *held) {
    for (unsigned i = GPU_COLOUR_COUNT; count && i-- > 0;) {
        if (!palette->taken[i]) {
            palette->taken[i] = held[i] = true;
            count--;
        }
    }
}

static bool pack_input(Pack *pack, PackInput *input, Scenes *scenes, unsigned entries_for_later) {
    bool ok = false, held[GPU_COLOUR_COUNT] = {0};
    hold_back(&pack->palette, entries_for_later, held);
    if (input->kind == INPUT_SCENE) {
        unsigned i = scenes->count++;
        scenes->inputs[i] = input;
        ok = pack_fit(pack, input, &scenes->drawings[i], &scenes->fitted[i]);
    } else {
        start_section(pack, input);
        ok = PACKERS[input->kind](pack, input);
    }
    for (unsigned i = 0; i < GPU_COLOUR_COUNT; i++)
        pack->palette.taken[i] &= !held[i];
    input->used[MEMORY_PALETTE] = palette_bytes(pack) - pack->used[MEMORY_PALETTE];
    pack->used[MEMORY_PALETTE] = palette_bytes(pack);
    return ok;
}

// Until an input's turn comes, its `shares` of the palette are held back for it.
static bool pack_inputs(PackJob *job, const unsigned *shares) {
    Pack *pack = &job->pack;
    g_autofree PackInput **inputs = g_new0(PackInput *, job->count);
    g_autofree Drawing *drawings = g_new0(Drawing, job->count);
    g_autofree FittedScene *fitted = g_new0(FittedScene, job->count);
    Scenes scenes = {inputs, drawings, fitted, 0};
    unsigned later = 0;
    for (unsigned i = 0; i < job->count; i++)
        later += shares[i];

    bool ok = true;
    for (InputKind kind = 0; kind < INPUT_KIND_COUNT; kind++) {
        for (unsigned i = 0; ok && i < job->count; i++) {
            if (job->inputs[i].kind != kind)
                continue;
            later -= shares[i];
            ok = pack_input(pack, &job->inputs[i], &scenes, later);
        }
    }
    if (ok && scenes.count) {
        g_string_append(pack->header, "\n// The scenes\n");
        ok = scenes_pack(pack, inputs, fitted, scenes.count);
    }
    for (unsigned i = 0; i < scenes.count; i++) {
        fitted_scene_free(&fitted[i]);
        drawing_free(&drawings[i]);
    }
    return ok;
}

static bool run_once(PackJob *job, const Pack *settings, const char *const *operands,
                     unsigned count, const unsigned *shares) {
    *job = (PackJob){*settings, g_new0(PackInput, count), count};
    Pack *pack = &job->pack;
    pack_init(pack, settings->prefix);
    pack->palette.taken[0] = true;
    for (size_t i = 0; i < pack->reserved[MEMORY_PALETTE] / 4; i++)
        pack->palette.taken[GPU_COLOUR_COUNT - 1 - i] = true;
    pack->used[MEMORY_PALETTE] = palette_bytes(pack);

    for (unsigned i = 0; i < count; i++)
        if (!pack_read_operand(pack, &job->inputs[i], operands[i]))
            return false;
    return pack_inputs(job, shares);
}

// Deals out the palette an entry at a time, to each input that has less than it needs.
static void deal(const Pack *settings, const unsigned *needs, unsigned *shares, unsigned count) {
    size_t left = GPU_COLOUR_COUNT - 1 - settings->reserved[MEMORY_PALETTE] / 4;
    for (unsigned round = 0; round < GPU_COLOUR_COUNT; round++) {
        for (unsigned i = 0; i < count && left; i++) {
            if (shares[i] < needs[i]) {
                shares[i]++;
                left--;
            }
        }
    }
}

// What an input needs is what it spans when it is packed alone, gaps between sub-palettes included.
static bool find_needs(const Pack *settings, const char *const *operands, unsigned count,
                       unsigned *needs) {
    bool ok = true;
    for (unsigned i = 0; ok && i < count; i++) {
        PackJob alone;
        ok = run_once(&alone, settings, &operands[i], 1, (unsigned[]){0});
        needs[i] = pack_last_colour(&alone.pack);
        pack_job_free(&alone);
    }
    return ok;
}

static bool run_fairly(PackJob *job, const Pack *settings, const char *const *operands,
                       unsigned count) {
    // First come, first served, apart from one entry each. That finds the most colours in common.
    unsigned *needs = g_new(unsigned, count), *shares = g_new0(unsigned, count);
    for (unsigned i = 0; i < count; i++)
        needs[i] = 1;
    deal(settings, needs, shares, count);
    bool ok = run_once(job, settings, operands, count, shares);

    // If colours were lost, start again with fair shares: a photograph must not starve a sprite.
    if (ok && count > 1 && job->pack.palette.reduced) {
        ok = find_needs(settings, operands, count, needs);
        if (ok) {
            memset(shares, 0, count * sizeof *shares);
            deal(settings, needs, shares, count);
            pack_job_free(job);
            ok = run_once(job, settings, operands, count, shares);
        }
    }
    g_free(needs);
    g_free(shares);
    return ok;
}

// Indexed pictures keep their indices, unless the bits that those cost make other art lose colours
// or leave it no room.
bool pack_job_run(PackJob *job, const Pack *settings, const char *const *operands, unsigned count) {
    mute_complaints(true);
    bool ok = run_fairly(job, settings, operands, count);
    if (!ok || (job->pack.palette.reduced && job->pack.palette.kept)) {
        Pack frugal = *settings;
        frugal.palette.frugal = true;
        PackJob other;
        mute_complaints(ok);
        bool other_ok = run_fairly(&other, &frugal, operands, count);
        bool better = !ok || (other_ok && !other.pack.palette.reduced);
        pack_job_free(better ? job : &other);
        if (better) {
            *job = other;
            ok = other_ok;
        }
    }
    mute_complaints(false);
    return ok;
}

void pack_job_free(PackJob *job) {
    for (unsigned i = 0; i < job->count; i++)
        g_free(job->inputs[i].path);
    g_free(job->inputs);
    pack_free(&job->pack);
}

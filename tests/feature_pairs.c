// `make feature-pairs`: a table of how often random scenes show each pair of features in one pixel.
// A pixel shows a feature if its colour changes when the row is drawn again without it. The
// linker's --wrap sends the model's calls of four of its own stages here.
#include <stdio.h>
#include <string.h>

#include "model/gpu_stages.h"
#include "sim/cli.h"
#include "sim/scene.h"

#define WRAPPED(name, ...)                                                                         \
    void real_##name(__VA_ARGS__) __asm__("__real_gpu_" #name);                                    \
    void watch_##name(__VA_ARGS__) __asm__("__wrap_gpu_" #name)
WRAPPED(reset, struct gpu *gpu);
WRAPPED(registers_write, struct gpu *gpu, const struct gpu_access *access, uint64_t lands);
WRAPPED(copper_turn, struct gpu *gpu);
WRAPPED(mixer, struct gpu *gpu);

enum { ROWS_PER_SAMPLE = 4, OFF_SCREEN = 1024 };

// clang-format off
typedef enum {
    TILES, BITMAP, AFFINE, PERSPECTIVE, WARP, PLAIN, TRANSFORMED, SOLID, BLEND, FADE, WINDOW,
    COPPER, BLITTER, LOW_RES, FEATURE_COUNT
} Feature;
static const char *const NAMES[FEATURE_COUNT] = {
    "Tiles", "Bitmap", "Affine", "Perspective", "Warp", "Sprite", "Transformed", "Solid", "Blend",
    "Fade", "Window", "Copper", "Blitter", "320x240"};
// clang-format on

static unsigned rows_showing[FEATURE_COUNT][FEATURE_COUNT];

// The same memories, had there been no blit since the last reset.
static struct gpu unblitted;
static bool is_unblitted_stale;

typedef struct {
    struct gpu_layer layers[GPU_LAYER_COUNT];
    uint32_t palette[GPU_COLOUR_COUNT];
} CopperTargets;
static CopperTargets before_turn, after_turn;

void watch_reset(struct gpu *gpu) {
    real_reset(gpu);
    is_unblitted_stale = true;  // art may be loaded next
    before_turn = after_turn;
}

void watch_registers_write(struct gpu *gpu, const struct gpu_access *access, uint64_t lands) {
    if (!is_unblitted_stale)
        gpu_memories_write(&unblitted, access->address, access->write_mask, access->write_data);
    real_registers_write(gpu, access, lands);
}

static void note_targets(const struct gpu *gpu, CopperTargets *targets) {
    memcpy(targets->layers, gpu->state.layers, sizeof targets->layers);
    memcpy(targets->palette, gpu->memories.palette, sizeof targets->palette);
}

void watch_copper_turn(struct gpu *gpu) {
    note_targets(gpu, &before_turn);
    real_copper_turn(gpu);
    note_targets(gpu, &after_turn);
}

static void undo(void *now, const void *before, const void *after, size_t bytes) {
    for (size_t at = 0; at < bytes; at += 4)
        if (memcmp((char *)now + at, (const char *)after + at, 4) == 0)
            memcpy((char *)now + at, (const char *)before + at, 4);
}

static void take_from_layer(uint32_t *control, Feature feature) {
    bool is_bitmap = GPU_LAYER_CONTROL_TILES_OF(*control) == GPU_TILES_NONE;
    if (feature == AFFINE)
        *control &= ~GPU_LAYER_CONTROL_AFFINE_MASK;
    if (feature == (is_bitmap ? BITMAP : TILES))
        *control &= ~GPU_LAYER_CONTROL_ENABLE_MASK;
}

// Off screen it costs the same, so no dropped sprite comes back.
static void take_from_sprite(struct gpu_sprite_table *table, unsigned n, Feature feature) {
    static const Feature BY_KIND[] = {PLAIN, TRANSFORMED, SOLID, SOLID};
    if (feature == BY_KIND[GPU_SPRITE_STYLE_KIND_OF(table->style[n])])
        table->position[n] =
            (table->position[n] & ~GPU_SPRITE_POSITION_X_MASK) | GPU_SPRITE_POSITION_X(OFF_SCREEN);
}

static void take_away(struct gpu *gpu, Feature feature) {
    struct gpu_state *state = &gpu->state;
    for (unsigned n = 0; n < GPU_LAYER_COUNT; n++)
        take_from_layer(&state->layers[n].control, feature);
    for (unsigned n = 0; n < GPU_SPRITE_COUNT; n++)
        take_from_sprite(&gpu->memories.sprite_table, n, feature);
    if (feature == WARP && GPU_WARP_ENABLE_OF(state->warp)) {
        state->warp = 0;
        state->layers[GPU_WARP_TABLE_LAYER].control = 0;
    } else if (feature == PERSPECTIVE) {
        state->perspective.control = 0;
    } else if (feature == BLEND) {
        state->blend = 0;
    } else if (feature == FADE) {
        state->fade = 0;
    } else if (feature == WINDOW) {
        state->windows.mask = 0;
    } else if (feature == COPPER) {
        undo(state->layers, before_turn.layers, after_turn.layers, sizeof state->layers);
        undo(gpu->memories.palette, before_turn.palette, after_turn.palette,
             sizeof gpu->memories.palette);
    } else if (feature == BLITTER) {
        gpu->memories.map = unblitted.memories.map;
        gpu->memories.tile = unblitted.memories.tile;
        gpu->memories.sprite = unblitted.memories.sprite;
    }
}

static const uint32_t *draw_without(const struct gpu *gpu, Feature feature) {
    static struct gpu copy;
    copy = *gpu;
    take_away(&copy, feature);
    gpu_sprites_draw(&copy, (unsigned)copy.state.timing.row);
    real_mixer(&copy);
    return copy.state.colours;
}

static void sample_row(const struct gpu *gpu) {
    unsigned width = gpu_width(&gpu->state.timing);
    const uint32_t *shown = gpu->state.colours;
    // Sprites were drawn a row earlier, and may have changed since.
    if (memcmp(draw_without(gpu, FEATURE_COUNT), shown, width * sizeof *shown) != 0)
        return;
    unsigned features[GPU_WIDTH] = {0};
    for (Feature feature = 0; feature < LOW_RES; feature++) {
        const uint32_t *without = draw_without(gpu, feature);
        for (unsigned x = 0; x < width; x++)
            features[x] |= (unsigned)(without[x] != shown[x]) << feature;
    }
    for (Feature one = 0; one < FEATURE_COUNT; one++) {
        unsigned partners = 0;
        for (unsigned x = 0; x < width; x++) {
            unsigned here = features[x] | (unsigned)gpu->state.timing.low_res << LOW_RES;
            partners |= here >> one & 1 ? here : 0;
        }
        for (Feature other = 0; other < FEATURE_COUNT; other++)
            rows_showing[one][other] += partners >> other & 1;
    }
}

void watch_mixer(struct gpu *gpu) {
    real_mixer(gpu);
    if (is_unblitted_stale)
        unblitted = *gpu;
    is_unblitted_stale = false;
    if (gpu->config.features == GPU_FEATURES_FULL && GPU_DISPLAY_PICTURE_OF(gpu->state.display) &&
        gpu->state.timing.row % ROWS_PER_SAMPLE == 0)
        sample_row(gpu);
}

static bool is_sprite(Feature feature) {
    return feature >= PLAIN && feature <= SOLID;
}

// False if a pair that could show has not. Sprites flatten to one plane, so no pixel shows two.
static bool print_table(void) {
    bool is_full = true;
    printf("| |");
    for (Feature other = 0; other < FEATURE_COUNT - 1; other++)
        printf(" %s |", NAMES[other]);
    printf("\n|---|");
    for (Feature other = 0; other < FEATURE_COUNT - 1; other++)
        printf("--:|");
    for (Feature one = 1; one < FEATURE_COUNT; one++) {
        printf("\n| %s |", NAMES[one]);
        for (Feature other = 0; other < one; other++) {
            if (is_sprite(one) && is_sprite(other)) {
                printf(" - |");
            } else {
                printf(" %u |", rows_showing[one][other]);
                is_full &= rows_showing[one][other] > 0;
            }
        }
    }
    printf("\n");
    return is_full;
}

int main(int argc, char **argv) {
    uint64_t seed = 1, count = 200;
    const Option options[] = {
        {"seed", "S", "As for kakel fuzz (default 1)", .number = &seed},
        {"count", "N", "How many scenes (default 200)", .number = &count, .minimum = 1},
        {0},
    };
    const Command command = {
        .name = "feature_pairs",
        .summary = "Counts the sampled rows in which one pixel shows two features.",
        .options = options,
    };
    parse_command(&command, argc, argv);

    static Scene scene;
    for (uint64_t played = 0; played < count; seed += SCENE_SEED_STEP) {
        scene_open(&scene, ENGINE_MODEL, seed);
        for (unsigned i = 0; i < SCENES_PER_GPU && played < count; i++, played++)
            scene_play(&scene);
        scene_close(&scene);
    }
    return print_table() || complain("a pair of features never showed") ? STATUS_OK : STATUS_FAILED;
}

// A random scene's perspective and warp. A plane is worked out backwards, from what its three sums
// are to be at one pixel of a coming row.
#include "sim/scene_parts.h"

enum { U, V, W, SUM_COUNT, DIVISOR_SHIFT = 8, QUOTIENT_LIMIT = 1 << 15 };

typedef struct {
    uint32_t here, dx, dy;
} Sum;

static const uint32_t PLANE_REGISTERS[] = {
    GPU_PERSPECTIVE_W,     GPU_PERSPECTIVE_U,     GPU_PERSPECTIVE_V,
    GPU_PERSPECTIVE_DW_DX, GPU_PERSPECTIVE_DU_DX, GPU_PERSPECTIVE_DV_DX,
    GPU_PERSPECTIVE_DW_DY, GPU_PERSPECTIVE_DU_DY, GPU_PERSPECTIVE_DV_DY,
};

static Sum any_sum(Scene *scene, unsigned bits, unsigned step_bits) {
    Sum sum = {.here = any_magnitude(scene, bits)};
    sum.dx = any_magnitude(scene, step_bits);
    sum.dy = any_magnitude(scene, step_bits);
    return sum;
}

// A floor or a ceiling whose horizon, level or rolled, goes through the pixel.
static void make_camera(Scene *scene, Sum *sums) {
    int32_t scale = 1 << between(scene, 10, 22);
    sums[W].here = between(scene, -scale, scale);
    sums[W].dx = one_in(scene, 3) ? 0 : between(scene, -scale, scale) / 16;
    sums[W].dy = between(scene, -scale / 4, scale);
    for (unsigned i = U; i <= V; i++) {
        sums[i].here = between(scene, -64 * scale, 64 * scale);
        sums[i].dx = between(scene, -scale / 4, scale / 4);
        sums[i].dy = between(scene, -scale / 4, scale / 4);
    }
}

// Divisors of -1, 0, 1, 2... side by side, under numerators small enough to be seen.
static void make_horizon(Scene *scene, Sum *sums) {
    sums[U] = any_sum(scene, 17, 8);
    sums[V] = any_sum(scene, 17, 8);
    sums[W] = any_sum(scene, 10, 7);
}

// A fixed divisor, with numerators that pass through an exact multiple of it: at a limit of the
// quotient, or anywhere between.
static void make_multiples(Scene *scene, Sum *sums) {
    uint32_t divisor = 1 + below(scene, (2U << below(scene, 31 - DIVISOR_SHIFT)) - 1);
    sums[W] = (Sum){.here = divisor << DIVISOR_SHIFT | below(scene, 1 << DIVISOR_SHIFT)};
    int32_t most = INT32_MAX / divisor < QUOTIENT_LIMIT ? INT32_MAX / divisor : QUOTIENT_LIMIT;
    for (unsigned i = U; i <= V; i++) {
        int32_t quotient = one_in(scene, 2)   ? between(scene, -most, most)
                           : one_in(scene, 2) ? most
                                              : -most;
        sums[i] = any_sum(scene, 1, 2);
        sums[i].here += quotient * divisor;
        if (one_in(scene, 2))
            sums[i].dx = divisor * between(scene, -2, 2);
    }
}

static void make_anything(Scene *scene, Sum *sums) {
    for (unsigned i = 0; i < SUM_COUNT; i++) {
        sums[i] = any_sum(scene, 31, 31);
        if (one_in(scene, 2))
            sums[i].here = wild_word(scene);
    }
}

void scene_new_perspective(Scene *scene) {
    static void (*const MAKERS[])(Scene *, Sum *) = {make_camera,    make_camera,    make_horizon,
                                                     make_multiples, make_multiples, make_anything};
    Sum sums[SUM_COUNT];
    PICK(scene, MAKERS)(scene, sums);
    uint32_t x = below(scene, screen_width(scene));
    uint32_t y = scene->row + below(scene, 3);
    for (unsigned i = 0; i < SUM_COUNT; i++) {
        scene_write(scene, GPU_PERSPECTIVE_U + 4 * i,
                    sums[i].here - x * sums[i].dx - y * sums[i].dy);
        scene_write(scene, GPU_PERSPECTIVE_DU_DX + 4 * i, sums[i].dx);
        scene_write(scene, GPU_PERSPECTIVE_DU_DY + 4 * i, sums[i].dy);
    }
    scene_write(scene, GPU_PERSPECTIVE, any_word(scene) | GPU_PERSPECTIVE_ENABLE_MASK);

    // With an edge of the layer on screen, a quotient's top bits matter too.
    int32_t divisor = (int32_t)sums[W].here >> DIVISOR_SHIFT;
    if (divisor > 0)
        scene_aim_layer(scene, PERSPECTIVE_LAYER, (int32_t)sums[U].here / divisor,
                        (int32_t)sums[V].here / divisor);
}

void scene_poke_perspective(Scene *scene) {
    if (one_in(scene, 8))
        scene_write(scene, GPU_PERSPECTIVE, any_word(scene));
    else
        scene_flip_bit(scene, PICK(scene, PLANE_REGISTERS));
}

// Enables perspective, and then writes one more of its registers. False once there are none left.
bool scene_restore_perspective(Scene *scene, unsigned step) {
    if (!USES(scene, PERSPECTIVE) || step > COUNT_OF(PLANE_REGISTERS))
        return false;
    if (step == 0)
        scene_write(scene, GPU_PERSPECTIVE, GPU_PERSPECTIVE_ENABLE_MASK);
    else
        scene_write(scene, PLANE_REGISTERS[step - 1], below(scene, step == 1 ? 1 << 24 : 1 << 16));
    return true;
}

static uint32_t any_displacement(Scene *scene) {
    return one_in(scene, 8) ? edge_word(scene) : (uint32_t)any_magnitude(scene, 7);
}

// A table of a few cells, most of them near 0, so that layer 3's edges stay on screen and every bit
// of a cell matters. Noise would only ever be seen through a repeating layer.
static void write_small_table(Scene *scene) {
    enum { SIDE = 4 };
    uint32_t registers = GPU_LAYERS + WARP_TABLE_LAYER * GPU_LAYER_BYTES;
    uint32_t table = scene->layers[WARP_TABLE_LAYER][GPU_LAYER_MAP / 4] & GPU_LAYER_MAP_WORD_MASK;
    scene_write(scene, registers + GPU_LAYER_SIZE,
                GPU_LAYER_SIZE_LAST_U(SIDE - 1) | GPU_LAYER_SIZE_LAST_V(SIDE - 1));
    scene_write(scene, registers + GPU_LAYER_STRIDE, SIDE);
    for (unsigned i = 0; i < SIDE * SIDE; i++) {
        uint32_t cell = GPU_WARP32_U(any_displacement(scene));
        cell |= GPU_WARP32_V(any_displacement(scene));
        scene_write(scene, GPU_MAP_MEMORY + (table + 4 * i) % GPU_MEMORY_SPAN, cell);
    }
    scene_aim_layer(scene, WARP_TABLE_LAYER, 0, 0);
}

void scene_new_warp(Scene *scene) {
    scene_write(scene, GPU_WARP, any_word(scene) | GPU_WARP_ENABLE_MASK);
    scene_new_layer(scene, WARP_TABLE_LAYER);
    if (one_in(scene, 3))
        write_small_table(scene);
}

void scene_poke_warp(Scene *scene) {
    uint32_t word = any_word(scene);
    scene_write(scene, GPU_WARP, WITH_FIELD(word, GPU_WARP_ENABLE, !one_in(scene, 4)));
}

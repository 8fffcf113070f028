#include "firmware/sdk/warp.h"

#include <stdlib.h>

#include "firmware/sdk/commit.h"
#include "firmware/sdk/display.h"
#include "firmware/sdk/interrupt.h"
#include "firmware/sdk/layer.h"
#include "firmware/sdk/pack.h"

// MIRROR needs a power of two, so a mirrored layer is larger than its table, and only the part that
// has cells is ever on screen.
enum { MAX_CELLS = 1024, MAX_CELL_SIZE = 8, FAR_AWAY = 8192, BOTH_FLIPS = GPU_FLIP_X | GPU_FLIP_Y };

static struct {
    int cell_size, width, height;  // of the table, in pixels
    bool mirrored, places;
} shown;

static int cell_size_of(const struct gpu_warp *warp) {
    return warp->cell_size ? warp->cell_size : 1;
}

static int cell_bits_of(const struct gpu_warp *warp) {
    return warp->cell_bits ? warp->cell_bits : 16;
}

static bool is_valid(const struct gpu_warp *warp) {
    return ((warp->columns - 1U) | (warp->rows - 1U)) < MAX_CELLS &&
           warp->cell_size <= MAX_CELL_SIZE && pack_log2(cell_bits_of(warp), 8, 32) >= 0 &&
           (warp->negate_u | warp->negate_v) <= BOTH_FLIPS &&
           pack_fits(warp->cells, warp->columns * warp->rows * cell_bits_of(warp) / 8,
                     GPU_MAP_MEMORY);
}

// Where the table's first cell is, one way, for its centre to be at `centre`.
static int corner_of(int centre, int table, int screen) {
    return shown.mirrored ? clamp(centre, screen - table, table)
                          : clamp(centre, -FAR_AWAY, FAR_AWAY) - table / 2;
}

void gpu_warp_move(int x, int y) {
    if (!shown.cell_size)
        return;
    // Each pixel is taken at its middle, so that a rounded step puts none in the wrong cell.
    fixed step = FIXED_ONE / shown.cell_size;
    gpu_layer_matrix(GPU_WARP_TABLE_LAYER,
                     &(struct gpu_matrix){
                         .u = step / 2 - step * corner_of(x, shown.width, gpu_width()),
                         .v = step / 2 - step * corner_of(y, shown.height, gpu_height()),
                         .du_dx = step,
                         .dv_dy = step,
                     });
}

// Places need layer 3's steps to be 0, which would leave it one flat colour afterwards.
static void use_places(bool places) {
    if (places) {
        commit_layer_control(GPU_WARPED_LAYER, GPU_LAYER_CONTROL_AFFINE_MASK);
        gpu_layer_matrix(GPU_WARPED_LAYER, &(struct gpu_matrix){0});
    } else if (shown.places) {
        commit_layer_restore_steps(GPU_WARPED_LAYER);
    }
    shown.places = places;
}

bool gpu_warp_set(const struct gpu_warp *warp) {
    int size = cell_size_of(warp), width = warp->columns * size, height = warp->rows * size;
    if (!is_valid(warp) ||
        (warp->mirrored && (2 * width < gpu_width() || 2 * height < gpu_height())))
        return false;
    int edge = warp->mirrored ? GPU_EDGE_MIRROR : GPU_EDGE_CLEAR;
    const struct gpu_layer table = {
        .texels = (const void *)(SYS_GPU + GPU_TILE_MEMORY),  // never read
        .map = warp->cells,
        .width = warp->mirrored ? MAX_CELLS : warp->columns,
        .height = warp->mirrored ? MAX_CELLS : warp->rows,
        .stride = warp->columns,
        .bpp = 8,
        .cell_bits = cell_bits_of(warp),
        .edge_u = edge,
        .edge_v = edge,
        .affine = true,
    };

    bool enabled = critical_begin();
    shown.cell_size = size;
    shown.width = width;
    shown.height = height;
    shown.mirrored = warp->mirrored;
    gpu_layer_set(GPU_WARP_TABLE_LAYER, &table);
    commit_layer_control(GPU_WARP_TABLE_LAYER, GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE));
    gpu_warp_move(gpu_width() / 2, gpu_height() / 2);
    use_places(warp->places);
    commit_register(GPU_WARP, ~0U,
                    GPU_WARP_ENABLE(1) | GPU_WARP_NEGATE_U(warp->negate_u) |
                        GPU_WARP_NEGATE_V(warp->negate_v));
    critical_end(enabled);
    return true;
}

void gpu_warp_off(void) {
    bool enabled = critical_begin();
    shown.cell_size = 0;
    use_places(false);
    gpu_layer_show(GPU_WARP_TABLE_LAYER, false);
    commit_register(GPU_WARP, ~0U, 0);
    critical_end(enabled);
}

struct cell {
    int u, v;
};

// The cells whose middles are (x, y) and (y, x) half pixels right of and below the centre, where
// x >= y. The second costs next to nothing.
struct twins {
    struct cell wide, tall;
};
typedef struct twins generator(const void *shape, int x, int y);

static int negate(int value, unsigned flips) {
    return flips == GPU_FLIP_X || flips == GPU_FLIP_Y ? -value : value;
}

static void store(const struct gpu_warp *warp, int column, int row, struct cell cell,
                  unsigned flips) {
    int index = row * warp->columns + column;
    int u = negate(cell.u, flips & warp->negate_u), v = negate(cell.v, flips & warp->negate_v);
    if (warp->cell_bits == 32)
        ((uint32_t *)warp->cells)[index] = GPU_WARP32_U(u) | GPU_WARP32_V(v);
    else
        ((uint16_t *)warp->cells)[index] = GPU_WARP16_U(u) | GPU_WARP16_V(v);
}

// A whole table is mirrored here as the GPU would do it, so both kinds give the same picture.
static void fill(const struct gpu_warp *warp, generator *generate, const void *shape) {
    int size = cell_size_of(warp);
    for (int row = 0; row < warp->rows; row++) {
        // In a mirrored table, those left of the diagonal were stored with their twins.
        int first = warp->mirrored && row < warp->columns ? row : 0;
        for (int column = first; column < warp->columns; column++) {
            int x = (2 * column + 1 - (warp->mirrored ? 0 : warp->columns)) * size;
            int y = (2 * row + 1 - (warp->mirrored ? 0 : warp->rows)) * size;
            unsigned flips = (x < 0 ? GPU_FLIP_X : 0) | (y < 0 ? GPU_FLIP_Y : 0);
            bool is_tall = abs(x) < abs(y);
            struct twins twins = generate(shape, abs(is_tall ? y : x), abs(is_tall ? x : y));
            store(warp, column, row, is_tall ? twins.tall : twins.wide, flips);
            if (warp->mirrored && column > row && column < warp->rows)
                store(warp, row, column, twins.tall, 0);
        }
    }
}

static int texel_around(const struct gpu_tunnel *tunnel, int angle) {
    return (angle * tunnel->around + ANGLE_TURN / 2) / ANGLE_TURN;
}

static struct twins tunnel_cells(const void *shape, int x, int y) {
    enum { FINER = 1 << 14 };
    const struct gpu_tunnel *tunnel = shape;
    struct polar polar = polar_of(x * FINER, y * FINER);
    uint32_t length = polar.length ? polar.length : FINER;
    int v = (2 * FINER * tunnel->depth + length / 2) / length;
    return (struct twins){{texel_around(tunnel, polar.angle), v},
                          {texel_around(tunnel, ANGLE_QUARTER - polar.angle), v}};
}

bool gpu_warp_tunnel(struct gpu_warp *warp, struct gpu_tunnel tunnel) {
    if (!is_valid(warp) || warp->cell_bits == 8 || tunnel.around < 1 || tunnel.around > 4096 ||
        tunnel.depth < 1 || tunnel.depth > 16384)
        return false;
    warp->negate_u = BOTH_FLIPS;
    warp->negate_v = 0;
    warp->places = true;
    fill(warp, tunnel_cells, &tunnel);
    return true;
}

struct pull {
    int rim;         // the radius in half pixels, squared
    fixed strength;  // the part of the way to the centre that pixels near it are pulled
};

// The pull falls with the square of the distance, to nothing at the rim.
static struct twins lens_cells(const void *shape, int x, int y) {
    const struct pull *pull = shape;
    int inside = pull->rim - x * x - y * y;
    if (inside <= 0)
        return (struct twins){0};
    fixed part = fixed_mul(pull->strength, inside * 4096 / pull->rim * 16);
    int u = -fixed_to_int((part * x + FIXED_ONE) / 2);
    int v = -fixed_to_int((part * y + FIXED_ONE) / 2);
    return (struct twins){{u, v}, {v, u}};
}

bool gpu_warp_lens(struct gpu_warp *warp, struct gpu_lens lens) {
    if (!is_valid(warp) || warp->cell_bits == 8 || lens.radius < 1 || lens.radius > 320 ||
        lens.zoom < FIXED_ONE / 2)
        return false;
    warp->negate_u = GPU_FLIP_X;
    warp->negate_v = GPU_FLIP_Y;
    warp->places = false;
    struct pull pull = {4 * lens.radius * lens.radius, FIXED_ONE - UINT32_MAX / lens.zoom};
    fill(warp, lens_cells, &pull);
    return true;
}

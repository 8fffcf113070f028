#include "firmware/sdk/layer.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/copper.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/interrupt.h"
#include "firmware/sdk/pack.h"

struct registers {
    uint32_t control, size, stride, map, texels;
    struct gpu_matrix matrix;
};

enum { MAX_SIZE = GPU_LAYER_SIZE_LAST_U_MASK + 1 };

// `committed` is written again in every vertical blank, which undoes a raster handler's changes.
static struct registers staged[GPU_LAYER_COUNT], committed[GPU_LAYER_COUNT];
static uint32_t control_now[GPU_LAYER_COUNT];  // the register is write-only

static bool exists(int layer) {
    return (unsigned)layer < GPU_LAYER_COUNT;
}

static inline __attribute__((always_inline)) void write(int layer, uint32_t offset,
                                                        uint32_t value) {
    gpu_write(gpu_layer_register(layer, offset), value);
}

static void write_control(int layer, uint32_t control) {
    control_now[layer] = control;
    write(layer, GPU_LAYER_CONTROL, control);
}

static void write_all(int layer, const struct registers *registers) {
    const struct gpu_matrix *matrix = &registers->matrix;
    write_control(layer, registers->control);
    write(layer, GPU_LAYER_SIZE, registers->size);
    write(layer, GPU_LAYER_STRIDE, registers->stride);
    write(layer, GPU_LAYER_MAP, registers->map);
    write(layer, GPU_LAYER_TEXELS, registers->texels);
    gpu_layer_row_now(layer, matrix->u, matrix->v, matrix->du_dx, matrix->dv_dx);
    write(layer, GPU_LAYER_DU_DY, matrix->du_dy);
    write(layer, GPU_LAYER_DV_DY, matrix->dv_dy);
}

static void in_vertical_blank(bool commit) {
    for (int layer = 0; layer < GPU_LAYER_COUNT; layer++) {
        if (commit)
            committed[layer] = staged[layer];
        write_all(layer, &committed[layer]);
    }
}

// REPEAT and MIRROR mask a coordinate with `last`.
static bool edge_suits(unsigned edge, unsigned last) {
    return edge < GPU_EDGE_REPEAT || (edge <= GPU_EDGE_MIRROR && !(last & (last + 1)));
}

// Leaves the registers 0, which is a hidden layer, if the set-up is not valid.
static bool pack(struct registers *registers, const struct gpu_layer *setup) {
    *registers = (struct registers){0};
    int bpp = pack_log2(setup->bpp, 1, 8);
    int tiles = setup->tile_size ? pack_log2(setup->tile_size, 8, 32) : GPU_TILES_8;
    int cells = setup->cell_bits ? pack_log2(setup->cell_bits, 8, 32) : GPU_CELLS_8;
    unsigned last_u = setup->width - 1U, last_v = setup->height - 1U;
    if ((bpp | tiles | cells) < 0 || (last_u | last_v) >= MAX_SIZE ||
        setup->stride > GPU_LAYER_STRIDE_LENGTH_MASK || setup->palette >= GPU_COLOUR_COUNT ||
        !edge_suits(setup->edge_u, last_u) || !edge_suits(setup->edge_v, last_v) ||
        (setup->depth | setup->priority_depth) > FURTHEST ||
        !pack_is_in(setup->texels, GPU_TILE_MEMORY) ||
        (setup->map && !pack_is_in(setup->map, GPU_MAP_MEMORY)))
        return false;

    registers->control =
        GPU_LAYER_CONTROL_ENABLE(1) | GPU_LAYER_CONTROL_AFFINE(setup->affine) |
        GPU_LAYER_CONTROL_BPP(bpp) | GPU_LAYER_CONTROL_TILES(setup->map ? tiles : GPU_TILES_NONE) |
        GPU_LAYER_CONTROL_CELLS(cells) | GPU_LAYER_CONTROL_EDGE_U(setup->edge_u) |
        GPU_LAYER_CONTROL_EDGE_V(setup->edge_v) | GPU_LAYER_CONTROL_OPAQUE(setup->opaque) |
        GPU_LAYER_CONTROL_DEPTH(setup->depth) |
        GPU_LAYER_CONTROL_PRIORITY_DEPTH(setup->priority_depth) |
        GPU_LAYER_CONTROL_PALETTE(setup->palette);
    registers->size = GPU_LAYER_SIZE_LAST_U(last_u) | GPU_LAYER_SIZE_LAST_V(last_v);
    registers->stride = setup->stride;
    if (!setup->stride)
        registers->stride = (setup->map ? last_u / (8U << tiles) : last_u) + 1;
    registers->map = (uintptr_t)setup->map & GPU_LAYER_MAP_WORD_MASK;
    registers->texels = (uintptr_t)setup->texels & GPU_LAYER_TEXELS_WORD_MASK;
    registers->matrix.du_dx = registers->matrix.dv_dy = FIXED_ONE;
    return true;
}

// A scroll that wrapped would bring a far-off layer back onto the screen.
static fixed scroll_of(int texels, uint32_t edge) {
    if (edge < GPU_EDGE_REPEAT)
        texels = clamp(texels, INT16_MIN, INT16_MAX - GPU_WIDTH);
    return fixed_from_int(texels);
}

bool gpu_layer_set(int layer, const struct gpu_layer *setup) {
    if (!exists(layer))
        return false;
    struct registers registers;
    bool valid = pack(&registers, setup);
    bool enabled = critical_begin();
    staged[layer] = registers;
    commit_hooks[COMMIT_LAYERS] = in_vertical_blank;
    critical_end(enabled);
    return valid;
}

void gpu_layer_show(int layer, bool shown) {
    if (!exists(layer))
        return;
    bool enabled = critical_begin();
    bool was_set = staged[layer].stride != 0;
    staged[layer].control &= ~GPU_LAYER_CONTROL_ENABLE_MASK;
    staged[layer].control |= GPU_LAYER_CONTROL_ENABLE(shown && was_set);
    critical_end(enabled);
}

bool gpu_layer_texels(int layer, const void *texels) {
    if (!exists(layer) || !pack_is_in(texels, GPU_TILE_MEMORY))
        return false;
    bool enabled = critical_begin();
    staged[layer].texels = (uintptr_t)texels & GPU_LAYER_TEXELS_WORD_MASK;
    critical_end(enabled);
    return true;
}

void gpu_layer_scroll(int layer, int u, int v) {
    if (!exists(layer))
        return;
    bool enabled = critical_begin();
    staged[layer].matrix.u = scroll_of(u, GPU_LAYER_CONTROL_EDGE_U_OF(staged[layer].control));
    staged[layer].matrix.v = scroll_of(v, GPU_LAYER_CONTROL_EDGE_V_OF(staged[layer].control));
    critical_end(enabled);
}

void gpu_layer_matrix(int layer, const struct gpu_matrix *matrix) {
    if (!exists(layer))
        return;
    bool enabled = critical_begin();
    staged[layer].matrix = *matrix;
    critical_end(enabled);
}

struct gpu_matrix gpu_matrix_turned(fixed u, fixed v, int x, int y, int angle, fixed step) {
    fixed cos = fixed_mul(fixed_cos(angle), step), sin = fixed_mul(fixed_sin(angle), step);
    // Unsigned, because these sums wrap as the GPU's do.
    uint32_t left = x, top = y;
    return (struct gpu_matrix){
        .u = u - left * cos - top * sin,
        .v = v + left * sin - top * cos,
        .du_dx = cos,
        .dv_dx = -sin,
        .du_dy = sin,
        .dv_dy = cos,
    };
}

void commit_layer_v(int layer, int v) {
    staged[layer].matrix.v = committed[layer].matrix.v = fixed_from_int(v);
}

void commit_layer_control(int layer, uint32_t bits) {
    staged[layer].control |= bits;
}

void commit_layer_restore_steps(int layer) {
    struct gpu_matrix *matrix = &staged[layer].matrix;
    if (!(matrix->du_dx | matrix->dv_dx | matrix->du_dy | matrix->dv_dy))
        matrix->du_dx = matrix->dv_dy = FIXED_ONE;
}

bool gpu_layer_set_now(int layer, const struct gpu_layer *setup) {
    if (!exists(layer))
        return false;
    struct registers registers;
    bool valid = pack(&registers, setup);
    write_all(layer, &registers);
    commit_hooks[COMMIT_LAYERS] = in_vertical_blank;
    return valid;
}

void gpu_layer_scroll_now(int layer, int u, int v) {
    if (!exists(layer))
        return;
    write(layer, GPU_LAYER_U, scroll_of(u, GPU_LAYER_CONTROL_EDGE_U_OF(control_now[layer])));
    write(layer, GPU_LAYER_V, scroll_of(v, GPU_LAYER_CONTROL_EDGE_V_OF(control_now[layer])));
}

void gpu_layer_sway_now(int layer, int right) {
    if (exists(layer))
        write(layer, GPU_LAYER_U, (uint32_t)committed[layer].matrix.u - fixed_from_int(right));
}

void gpu_layer_row_now(int layer, fixed u, fixed v, fixed du_dx, fixed dv_dx) {
    if (!exists(layer))
        return;
    write(layer, GPU_LAYER_U, u);
    write(layer, GPU_LAYER_V, v);
    write(layer, GPU_LAYER_DU_DX, du_dx);
    write(layer, GPU_LAYER_DV_DX, dv_dx);
    write(layer, GPU_LAYER_DU_DY, 0);
    write(layer, GPU_LAYER_DV_DY, 0);
}

void gpu_layer_palette_now(int layer, int palette) {
    if (exists(layer) && (unsigned)palette < GPU_COLOUR_COUNT)
        write_control(layer, (control_now[layer] & ~GPU_LAYER_CONTROL_PALETTE_MASK) |
                                 GPU_LAYER_CONTROL_PALETTE(palette));
}

void gpu_copper_layer(int layer, const struct gpu_layer *setup, int u, int v) {
    static const uint8_t offsets[] = {GPU_LAYER_CONTROL, GPU_LAYER_SIZE,   GPU_LAYER_STRIDE,
                                      GPU_LAYER_MAP,     GPU_LAYER_TEXELS, GPU_LAYER_U,
                                      GPU_LAYER_V,       GPU_LAYER_DU_DX,  GPU_LAYER_DV_DX,
                                      GPU_LAYER_DU_DY,   GPU_LAYER_DV_DY};
    union {
        struct registers registers;
        uint32_t words[sizeof offsets];
    } packed;
    if (!exists(layer) || !pack(&packed.registers, setup)) {
        commit_copper_refuse();
        return;
    }
    packed.registers.matrix.u = scroll_of(u, setup->edge_u);
    packed.registers.matrix.v = scroll_of(v, setup->edge_v);
    for (unsigned i = 0; i < sizeof offsets; i++)
        gpu_copper_write(gpu_layer_register(layer, offsets[i]), packed.words[i]);
    commit_hooks[COMMIT_LAYERS] = in_vertical_blank;
}

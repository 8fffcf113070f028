// The registers that the queue and the copper write. One that is not built stays 0.
#include "model/gpu_stages.h"

// clang-format off
static uint32_t *layer_register(struct gpu_layer *layer, uint32_t offset) {
    switch (offset) {
    case GPU_LAYER_CONTROL: return &layer->control;
    case GPU_LAYER_SIZE:    return &layer->size;
    case GPU_LAYER_STRIDE:  return &layer->stride;
    case GPU_LAYER_MAP:     return &layer->map;
    case GPU_LAYER_TEXELS:  return &layer->texels;
    case GPU_LAYER_U:       return &layer->u;
    case GPU_LAYER_V:       return &layer->v;
    case GPU_LAYER_DU_DX:   return &layer->du_dx;
    case GPU_LAYER_DV_DX:   return &layer->dv_dx;
    case GPU_LAYER_DU_DY:   return &layer->du_dy;
    case GPU_LAYER_DV_DY:   return &layer->dv_dy;
    default:                return NULL;
    }
}

static uint32_t *picture_register(struct gpu_state *state, uint32_t address) {
    switch (address) {
    case GPU_DISPLAY:           return &state->display;
    case GPU_PERSPECTIVE:       return &state->perspective.control;
    case GPU_WARP:              return &state->warp;
    case GPU_BLEND:             return &state->blend;
    case GPU_FADE:              return &state->fade;
    case GPU_WINDOW_MASK:       return &state->windows.mask;
    case GPU_COLLIDE:           return &state->collisions.collide;
    case GPU_COPPER:            return &state->copper.control;
    case GPU_WINDOW_0_X:        return &state->windows.x[0];
    case GPU_WINDOW_0_Y:        return &state->windows.y[0];
    case GPU_WINDOW_1_X:        return &state->windows.x[1];
    case GPU_WINDOW_1_Y:        return &state->windows.y[1];
    case GPU_PERSPECTIVE_U:     return &state->perspective.u.origin;
    case GPU_PERSPECTIVE_V:     return &state->perspective.v.origin;
    case GPU_PERSPECTIVE_W:     return &state->perspective.w.origin;
    case GPU_PERSPECTIVE_DU_DX: return &state->perspective.u.d_dx;
    case GPU_PERSPECTIVE_DV_DX: return &state->perspective.v.d_dx;
    case GPU_PERSPECTIVE_DW_DX: return &state->perspective.w.d_dx;
    case GPU_PERSPECTIVE_DU_DY: return &state->perspective.u.d_dy;
    case GPU_PERSPECTIVE_DV_DY: return &state->perspective.v.d_dy;
    case GPU_PERSPECTIVE_DW_DY: return &state->perspective.w.d_dy;
    default:                    return NULL;
    }
}

static bool is_built(const struct gpu *gpu, uint32_t address) {
    switch (address) {
    case GPU_PERSPECTIVE: return gpu_has(gpu, GPU_FEATURES_PERSPECTIVE_MASK);
    case GPU_WARP:        return gpu_has(gpu, GPU_FEATURES_WARP_MASK);
    case GPU_BLEND:
    case GPU_FADE:        return gpu_has(gpu, GPU_FEATURES_BLENDING_MASK);
    case GPU_WINDOW_MASK: return gpu_has(gpu, GPU_FEATURES_WINDOWS_MASK);
    case GPU_COPPER:      return gpu_has(gpu, GPU_FEATURES_COPPER_MASK);
    default:              return true;
    }
}
// clang-format on

uint32_t *gpu_registers_at(struct gpu *gpu, uint32_t address) {
    struct gpu_state *state = &gpu->state;
    if (address < GPU_LAYERS)
        return is_built(gpu, address) ? picture_register(state, address) : NULL;
    uint32_t layer = (address - GPU_LAYERS) / GPU_LAYER_BYTES;
    if (layer < GPU_FEATURES_LAYERS_OF(gpu->config.features))
        return layer_register(&state->layers[layer], address % GPU_LAYER_BYTES);
    uint32_t matrix = (address - GPU_MATRICES) / GPU_MATRIX_BYTES;
    if (matrix >= GPU_MATRIX_COUNT)
        return NULL;
    return address % GPU_MATRIX_BYTES == GPU_MATRIX_U ? &state->matrices[matrix].u
                                                      : &state->matrices[matrix].v;
}

void gpu_registers_write(struct gpu *gpu, const struct gpu_access *access, uint64_t lands) {
    uint32_t *word = gpu_registers_at(gpu, access->address);
    if (word) {
        *word = access->write_data;
    } else {
        gpu_journal_note(gpu, access->address, lands);
        gpu_memories_write(gpu, access->address, access->write_mask, access->write_data);
    }
}

// A random scene's layers. A random scroll would put nearly every edge far off screen, so the
// scroll is worked out backwards, from a point of the layer that is to show on a coming row.
#include "sim/scene_parts.h"

// Makes it likely that what perspective or warp does to this layer is seen.
static uint32_t suit_features(Scene *scene, unsigned layer, uint32_t control) {
    if (layer == WARP_TABLE_LAYER && USES(scene, WARP)) {
        if (one_in(scene, 2))
            control = WITH_FIELD(control, GPU_LAYER_CONTROL_TILES, GPU_TILES_NONE);
        if (one_in(scene, 2))
            control |= GPU_LAYER_CONTROL_EDGE_U(GPU_EDGE_MIRROR) |
                       GPU_LAYER_CONTROL_EDGE_V(GPU_EDGE_MIRROR);
    } else if ((layer == PERSPECTIVE_LAYER && USES(scene, PERSPECTIVE)) ||
               (layer == WARPED_LAYER && USES(scene, WARP))) {
        control = WITH_FIELD(control, GPU_LAYER_CONTROL_DEPTH, below(scene, 3));
        if (!one_in(scene, 3))  // REPEAT or MIRROR
            control |= GPU_LAYER_CONTROL_EDGE_U(GPU_EDGE_REPEAT) |
                       GPU_LAYER_CONTROL_EDGE_V(GPU_EDGE_REPEAT);
    }
    return control;
}

static uint32_t any_control(Scene *scene, unsigned layer) {
    uint32_t control = any_word(scene);
    control = WITH_FIELD(control, GPU_LAYER_CONTROL_ENABLE, !one_in(scene, 6));
    control = WITH_FIELD(control, GPU_LAYER_CONTROL_OPAQUE, one_in(scene, 6));
    if (one_in(scene, 3))  // a tie with other layers
        control = WITH_FIELD(control, GPU_LAYER_CONTROL_DEPTH, 3);
    else if (GPU_LAYER_CONTROL_OPAQUE_OF(control) && !one_in(scene, 4))  // so that it hides little
        control = WITH_FIELD(control, GPU_LAYER_CONTROL_DEPTH, 7);
    return suit_features(scene, layer, control);
}

// A width or height, less 1.
static uint32_t any_last(Scene *scene) {
    switch (below(scene, 6)) {
    case 0:
        return below(scene, 40);
    case 1:
        return below(scene, GPU_WIDTH);
    case 2:
        return wild_word(scene);
    default:
        return (1U << below(scene, 14)) - 1;
    }
}

static uint32_t any_step(Scene *scene) {
    static const int32_t EXACT[] = {0,         TEXEL, -TEXEL, TEXEL / 2, -TEXEL / 4,
                                    2 * TEXEL, 1,     -1,     TEXEL - 1};
    switch (below(scene, 8)) {
    case 0:
        return wild_word(scene);
    case 1:
        return between(scene, -32 * TEXEL, 32 * TEXEL);
    case 2:
    case 3:
        return PICK(scene, EXACT);
    default:
        return between(scene, -2 * TEXEL, 2 * TEXEL);
    }
}

// A coordinate worth having on screen: at an edge, at a repeat of one, inside, or at the wrap.
static uint32_t any_coordinate(Scene *scene, uint32_t last) {
    uint32_t texel = below(scene, last + 1);
    if (one_in(scene, 2))
        texel = (last + 1) * between(scene, -1, 2);
    else if (one_in(scene, 4))
        texel = one_in(scene, 2) ? edge_word(scene) >> 16 : any_word(scene);
    uint32_t fraction = one_in(scene, 2) ? below(scene, TEXEL) : (uint32_t)between(scene, -1, 0);
    return texel * TEXEL + fraction;
}

static void write_register(Scene *scene, unsigned layer, uint32_t offset, uint32_t data) {
    scene_write(scene, GPU_LAYERS + layer * GPU_LAYER_BYTES + offset, data);
}

// Allows for whole texels that perspective or warp will add.
void scene_aim_layer(Scene *scene, unsigned layer, uint32_t added_u, uint32_t added_v) {
    const uint32_t *registers = scene->layers[layer];
    bool affine = GPU_LAYER_CONTROL_AFFINE_OF(registers[GPU_LAYER_CONTROL / 4]);
    uint32_t size = registers[GPU_LAYER_SIZE / 4];
    uint32_t x = below(scene, screen_width(scene));
    uint32_t y = scene->row + below(scene, 4);
    uint32_t u = any_coordinate(scene, GPU_LAYER_SIZE_LAST_U_OF(size));
    uint32_t v = any_coordinate(scene, GPU_LAYER_SIZE_LAST_V_OF(size));
    u -= affine ? x * registers[GPU_LAYER_DU_DX / 4] + y * registers[GPU_LAYER_DU_DY / 4]
                : x * TEXEL;
    v -= affine ? x * registers[GPU_LAYER_DV_DX / 4] + y * registers[GPU_LAYER_DV_DY / 4]
                : y * TEXEL;
    write_register(scene, layer, GPU_LAYER_U, u - added_u * TEXEL);
    write_register(scene, layer, GPU_LAYER_V, v - added_v * TEXEL);
}

static uint32_t any_value(Scene *scene, unsigned layer, uint32_t offset) {
    uint32_t word = any_word(scene);  // the bits that do nothing are random too
    switch (offset) {
    case GPU_LAYER_CONTROL:
        return any_control(scene, layer);
    case GPU_LAYER_SIZE:
        word = WITH_FIELD(word, GPU_LAYER_SIZE_LAST_U, any_last(scene));
        return WITH_FIELD(word, GPU_LAYER_SIZE_LAST_V, any_last(scene));
    case GPU_LAYER_STRIDE:
        return WITH_FIELD(word, GPU_LAYER_STRIDE_LENGTH, any_last(scene) + 1);
    case GPU_LAYER_MAP:
        return WITH_FIELD(word, GPU_LAYER_MAP_WORD, scene_memory_offset(scene, MEMORY_MAP) / 4);
    case GPU_LAYER_TEXELS:
        return WITH_FIELD(word, GPU_LAYER_TEXELS_WORD, scene_memory_offset(scene, MEMORY_TILE) / 4);
    default:
        return any_step(scene);
    }
}

// All but U and V, which follow from these. STRIDE is last, as it shows only once v has moved.
static const uint32_t SHAPE_REGISTERS[] = {
    GPU_LAYER_CONTROL, GPU_LAYER_SIZE,  GPU_LAYER_MAP,   GPU_LAYER_TEXELS, GPU_LAYER_DU_DX,
    GPU_LAYER_DV_DX,   GPU_LAYER_DU_DY, GPU_LAYER_DV_DY, GPU_LAYER_STRIDE,
};

void scene_new_layer(Scene *scene, unsigned layer) {
    for (unsigned i = 0; i < COUNT_OF(SHAPE_REGISTERS); i++)
        write_register(scene, layer, SHAPE_REGISTERS[i],
                       any_value(scene, layer, SHAPE_REGISTERS[i]));
    scene_aim_layer(scene, layer, 0, 0);
}

// Writes one more register of every layer. False once there are none left.
bool scene_restore_layers(Scene *scene, unsigned step) {
    if (step >= COUNT_OF(SHAPE_REGISTERS))
        return false;
    uint32_t offset = SHAPE_REGISTERS[step];
    for (unsigned layer = 0; layer < GPU_LAYER_COUNT; layer++)
        write_register(scene, layer, offset, any_value(scene, layer, offset));
    return true;
}

void scene_change_layer(Scene *scene) {
    unsigned layer = below(scene, GPU_LAYER_COUNT);
    if (one_in(scene, 3))
        scene_aim_layer(scene, layer, 0, 0);
    else
        scene_new_layer(scene, layer);
}

// A single write.
void scene_poke_layer(Scene *scene) {
    unsigned layer = below(scene, GPU_LAYER_COUNT);
    if (one_in(scene, 2)) {
        uint32_t offset = PICK(scene, SHAPE_REGISTERS);
        write_register(scene, layer, offset, any_value(scene, layer, offset));
    } else {
        uint32_t offset = one_in(scene, 2) ? GPU_LAYER_U : GPU_LAYER_V;
        write_register(scene, layer, offset, scene->layers[layer][offset / 4] + any_step(scene));
    }
}

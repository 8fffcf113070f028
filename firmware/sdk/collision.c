#include "firmware/sdk/collision.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/hardware.h"

static bool is_class(int number) {
    return number >= 1 && number <= GPU_CLASS_COUNT;
}

void gpu_layer_collides(int layer, bool collides) {
    if ((unsigned)layer < GPU_LAYER_COUNT)
        commit_register(GPU_COLLIDE, 1U << layer, collides << layer);
}

bool gpu_class_hit_class(int first, int second) {
    int low = first < second ? first : second, high = first < second ? second : first;
    return is_class(low) && is_class(high) && low != high &&
           gpu_read(GPU_CLASS_HITS) >> ((high - 1) * (high - 2) / 2 + low - 1) & 1;
}

bool gpu_class_hit_layer(int collision_class, int layer) {
    return is_class(collision_class) && (unsigned)layer < GPU_LAYER_COUNT &&
           gpu_read(GPU_LAYER_HITS) >> (GPU_CLASS_COUNT * layer + collision_class - 1) & 1;
}

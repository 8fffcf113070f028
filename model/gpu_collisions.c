// Collisions, from a plane that holds a set of classes for each pixel.
//
// Sprites are tested against each other as they are drawn. That is a row before they show, but
// always in the same frame, so nothing can tell.
#include <string.h>

#include "model/gpu_stages.h"

// The bit of GPU_CLASS_HITS for classes a < b.
static uint32_t pair_bit(unsigned a, unsigned b) {
    return 1U << ((b - 1) * (b - 2) / 2 + a - 1);
}

void gpu_collisions_clear_plane(struct gpu_collisions *collisions) {
    if (collisions->plane_used)
        memset(collisions->plane, 0, sizeof collisions->plane);
    collisions->plane_used = false;
}

void gpu_collisions_sprite(struct gpu_collisions *restrict collisions, unsigned class_number,
                           size_t x, int16_t length, const uint8_t *restrict texels) {
    uint8_t *plane = &collisions->plane[x];
    uint8_t own = (uint8_t)(1U << (class_number - 1)), met = 0;
    int16_t left = length;
    for (size_t k = 0; k < gpu_whole_blocks((size_t)length); k++, left--) {
        uint8_t here = (uint8_t) - ((left > 0) & (texels[k] != 0));
        met |= plane[k] & here;
        plane[k] |= own & here;
    }
    collisions->plane_used = true;

    met &= (uint8_t)~own;
    for (unsigned other = 1; met; other++, met >>= 1) {
        if (met & 1)
            collisions->gathered.classes |= other < class_number ? pair_bit(other, class_number)
                                                                 : pair_bit(class_number, other);
    }
}

void gpu_collisions_layer(struct gpu_collisions *collisions, unsigned number, size_t width,
                          const gpu_pixel *pixels) {
    if (!collisions->plane_used || !(GPU_COLLIDE_LAYERS_OF(collisions->collide) >> number & 1))
        return;
    uint8_t met = 0;
    for (size_t x = 0; x < gpu_whole_blocks(width); x++)
        met |= collisions->plane[x] & (uint8_t) - (pixels[x] < GPU_PIXEL_CLEAR);
    collisions->gathered.layers |= (uint32_t)met << GPU_CLASS_COUNT * number;
}

uint32_t gpu_collisions_latch(struct gpu_collisions *collisions) {
    collisions->last_frame = collisions->gathered;
    collisions->gathered = (struct gpu_hits){0};
    return GPU_EVENTS_COLLISION(collisions->last_frame.classes || collisions->last_frame.layers);
}

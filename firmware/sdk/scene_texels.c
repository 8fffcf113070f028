// What changes a scene's part of TILE: unpacking it, and animating tiles.
#include "firmware/sdk/scene_format.h"

void scene_unpack(const struct scene_parts *parts) {
    const uint8_t *in = parts->compressed;
    if (*in++ != SCENE_FORMAT)
        __builtin_trap();
    volatile uint8_t *out = (volatile uint8_t *)parts->texels, *end = out + parts->texel_bytes;
    while (out < end) {
        unsigned token = *in++, count = token + 1;
        const volatile uint8_t *from = in;
        if (token < SCENE_COPY) {
            in += count;
        } else {
            count = token - SCENE_COPY + SCENE_SHORTEST_COPY;
            from = out - (in[0] | in[1] << 8);
            in += 2;
        }
        while (count--)
            *out++ = *from++;
    }
}

static const uint8_t *texels_at(const struct scene_animation *animation, uint32_t frame) {
    uint32_t time = frame * 84 / 5;  // a frame is 16.8 ms
    const struct scene_frame *shown = animation->frames;
    time %= shown[animation->frame_count - 1].end;
    while (time >= shown->end)
        shown++;
    return shown->texels;
}

void scene_animate(const struct scene_parts *parts, uint32_t frame) {
    for (unsigned i = 0; i < parts->animation_count; i++) {
        const struct scene_animation *animation = &parts->animations[i];
        const uint8_t *texels = texels_at(animation, frame);
        if (frame && texels == texels_at(animation, frame - 1))
            continue;
        for (unsigned word = 0; word < animation->words; word++)
            ((volatile uint32_t *)animation->texels)[word] = ((const uint32_t *)texels)[word];
    }
}

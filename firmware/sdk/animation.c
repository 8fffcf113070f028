#include "firmware/sdk/animation.h"

#include "defs/kakel_defs.h"

enum { FIFTH_MILLISECOND_CLOCKS = 10000 };

// In two parts, so that it lasts 49 days before it wraps.
static uint32_t milliseconds_of(uint32_t ticks) {
    enum { FIFTHS = GPU_FRAME_CLOCKS / FIFTH_MILLISECOND_CLOCKS };
    return ticks * (FIFTHS / 5) + ticks * (FIFTHS % 5) / 5;
}

int animation_frame(const struct animation *animation, uint32_t ticks) {
    if (!animation->cycle)
        return animation->first;
    uint32_t time = milliseconds_of(ticks);
    if (animation->end && time >= animation->end)
        time = animation->end - 1;
    time %= animation->cycle;
    const struct animation_step *step = animation->steps;
    if (!step)
        return animation->first + time * animation->count / animation->cycle;
    for (; time >= step->milliseconds; step++)
        time -= step->milliseconds;
    return step->frame;
}

int animation_play(struct animator *animator, const struct animation *animation) {
    if (animator->animation != animation)
        *animator = (struct animator){animation, 0};
    return animation_frame(animation, animator->ticks++);
}

bool animation_ended(const struct animator *animator) {
    const struct animation *animation = animator->animation;
    return animation && animation->end && milliseconds_of(animator->ticks) >= animation->end;
}

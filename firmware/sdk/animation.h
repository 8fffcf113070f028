// Which frame of a sheet to draw when. A tick is one frame of the screen, 16.8 ms.
#ifndef SDK_ANIMATION_H
#define SDK_ANIMATION_H

#include <stdbool.h>
#include <stdint.h>

struct animation_step {
    uint16_t frame, milliseconds;
};

// `kakel pack` writes one for each of Aseprite's tags.
struct animation {
    const struct animation_step *steps;  // NULL for `count` frames from `first`, equally long
    uint32_t cycle;                      // milliseconds, of all the steps
    uint32_t end;                        // when it stops on the frame that it has reached; 0 never
    uint16_t first, count;
};

// Initialisers, for a run of frames in a grid: struct animation spin = ANIMATION_LOOP(0, 4, 100);
#define ANIMATION_LOOP(first, count, milliseconds)                                                 \
    { 0, (count) * (milliseconds), 0, first, count }
#define ANIMATION_ONCE(first, count, milliseconds)                                                 \
    { 0, (count) * (milliseconds), (count) * (milliseconds), first, count }

// The frame that many ticks from the start. With gpu_frame_count(), coins spin with no state.
int animation_frame(const struct animation *animation, uint32_t ticks);

// One thing's place in its animation. Zero it to start, or to start again.
struct animator {
    const struct animation *animation;
    uint32_t ticks;
};

// Gives the frame to draw and moves on a tick. Another animation than the last starts afresh.
int animation_play(struct animator *animator, const struct animation *animation);

// Whether an animation that ends has shown its last frame for all of its time.
bool animation_ended(const struct animator *animator);

#endif

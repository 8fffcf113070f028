// All that a user does to the system in one frame. It is a plain value, given at the frame's start.
#ifndef SIM_FRAME_INPUT_H
#define SIM_FRAME_INPUT_H

#include "sim/ps2.h"

typedef struct {
    uint16_t buttons;  // the `buttons` pins
    Ps2Bytes keyboard;
} FrameInput;

#endif

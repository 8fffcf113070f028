// What sdk_frames.c does, by the buttons that it starts with, and what it draws. In step n every
// colour is `n << 16 | its index`, and each of these stands n % STRIP pixels into a strip of its
// own, as a line from the top of the screen to the bottom: layers 0 to 3, then sprites 0 and 255.
#ifndef TESTS_FIRMWARE_SDK_FRAMES_H
#define TESTS_FIRMWARE_SDK_FRAMES_H

enum {
    LOOP_QUICK,            // waits for each frame
    LOOP_SLOW,             // takes 2.4 frames over a step, then waits
    LOOP_NEVER_WAITS,      // takes steps as fast as it can
    LOOP_STOPS_WAITING,    // does not wait after its third step, and takes no more
    LOOP_EXITS,            // likewise, and returns from main
    LOOP_HOLDS_INTERRUPT,  // takes each vertical blank's interrupt later than the last
};

enum { STRIP = 64, LINES = 6, FIRST_LINE_COLOUR = 500 };

#endif

// What flawed_game.c and its test agree on.
#ifndef TESTS_FIRMWARE_FLAWED_GAME_H
#define TESTS_FIRMWARE_FLAWED_GAME_H

enum flaw {
    FLAW_NONE,
    FLAW_SLOW_FRAME,
    FLAW_NO_WAIT,
    FLAW_LATE_ROW,
    FLAW_DROPPED_SPRITE,
    FLAW_NOISE,
    FLAW_NO_RESTART,
    FLAW_NO_WIN,
};

enum { FLAWED_FRAME = 7, FLAWED_ROW = 200 };

#endif

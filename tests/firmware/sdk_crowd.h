// The crowd that sdk_crowd.c shows: ranks of blocks, of which the first is cut by the screen's top.
#ifndef TESTS_FIRMWARE_SDK_CROWD_H
#define TESTS_FIRMWARE_SDK_CROWD_H

#include "defs/kakel_defs.h"

enum { MEMBERS = 600, RANK = 30, BLOCK = 8, LAST_SLIDE = 3 };
enum { LIST_SPRITES = 156, CROWD_SPRITES = GPU_SPRITE_COUNT - LIST_SPRITES };
enum { LOW_RES_BUTTON = SYS_BUTTON_A, OVERFULL_BUTTON = SYS_BUTTON_B };

#define COLOUR_OF(member) (0xffU << (member) % 3 * 8)

static inline int member_x(int member) {
    return member % RANK * 10 + member / RANK;
}

static inline int member_y(int member) {
    return member / RANK * 12 + member % 4 - 7;
}

#endif

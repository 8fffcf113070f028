// More sprites than the GPU has. The crowd takes the sprites that GPU_SPRITE_LIMIT leaves over, and
// the raster interrupt gives each to another member as soon as the beam has passed the last.
//
// It is drawn like the list of sprite_list.h, and beside it. Between equal depths the list is in
// front, and members are in no fixed order. The program can have no raster handler of its own.
#ifndef SDK_CROWD_H
#define SDK_CROWD_H

#include "firmware/sdk/sprite_list.h"

// The most members that can get a sprite on one row: their words fill the GPU's queue.
enum { CROWD_ROW_LOADS = 8 };

// Makes room for `count` members, at 40 bytes of RAM each. Say it once, outside any function.
#define CROWD_LIMIT(count)                                                                         \
    _Static_assert((count) >= 1 && (count) <= 4096, "the crowd's limit is 1 to 4,096");            \
    struct crowd_member crowd_members[2 * (count)];                                                \
    const unsigned crowd_limit = (count)

// As sprite_draw. A streamed sheet's slots are freed by sprites_show, so call that too.
bool crowd_draw(const struct sheet *sheet, int frame, int x, int y, uint32_t flags);

// Ends the crowd, which shows from the next commit until another replaces it. Call it once between
// calls of gpu_wait_frame. It gives the number of members for which no sprite is free in time;
// those lose their top rows, or all of them.
int crowd_show(void);

struct crowd_member {
    struct gpu_sprite_words words;
    unsigned row : 9;  // from which it has its sprite
    unsigned sprite : 8;
    unsigned next : 15;  // a member's number, from 1; 0 ends a chain
};
extern struct crowd_member crowd_members[];
extern const unsigned crowd_limit;

#endif

// crowd_show plans which sprite each member gets, and on which row, so that the interrupt only has
// to copy words. One half of crowd_members is on the screen while the other is drawn.
#include "firmware/sdk/crowd.h"

#include <stddef.h>

#include "firmware/sdk/commit.h"
#include "firmware/sdk/sheet_frame.h"
#include "firmware/sdk/sprite_table.h"

// A chain of members in the order of their loads.
struct plan {
    struct crowd_member *members;
    uint16_t first;
    uint16_t blank_loads;  // how many of them vertical blank loads
};

// Chains of sprites. A crowd never has sprite 0, so that ends one.
struct free_sprites {
    uint8_t now, from_row[GPU_HEIGHT], next[GPU_SPRITE_COUNT];
};

static struct plan shown, staged;
static volatile bool staged_is_ready;
static unsigned drawn;
static unsigned due;  // the member that is to be loaded next

static void load_due(void) {
    const struct crowd_member *member = &shown.members[due - 1];
    sprite_table_write(member->sprite, &member->words);
    due = member->next;
}

// What the handler of a row writes to a sprite shows from the row after.
static int on_raster(int row) {
    for (; due; load_due()) {
        int first_row = shown.members[due - 1].row;
        if (first_row > row + 1)
            return first_row - 1;
    }
    return GPU_RASTER_DONE;
}

// The last frame left its lowest members in the table, so this is needed even with no commit.
static void in_vertical_blank(bool commit) {
    if (commit && staged_is_ready) {
        shown = staged;
        staged_is_ready = false;
    }
    due = shown.first;
    for (unsigned count = 0; count < shown.blank_loads; count++)
        load_due();
    for (unsigned sprite = gpu_sprite_limit + shown.blank_loads; sprite < GPU_SPRITE_COUNT;
         sprite++)
        sprite_table_hide(sprite);
}

// Gives up a crowd that is not yet committed, so that the halves stay as they are from here on.
static void begin(void) {
    staged_is_ready = false;
    __asm__ volatile("" : : : "memory");
    staged.members = crowd_members + (shown.members == crowd_members ? crowd_limit : 0);
}

bool crowd_draw(const struct sheet *sheet, int frame, int x, int y, uint32_t flags) {
    if (!drawn)
        begin();
    struct gpu_sprite_words *words = drawn < crowd_limit ? &staged.members[drawn].words : NULL;
    enum placing placing = place_frame(words, sheet, frame, x, y, flags);
    drawn += placing == FRAME_PLACED;
    return placing != FRAME_LEFT_OUT;
}

static int top_of(const struct crowd_member *member) {
    const int sign = (GPU_SPRITE_POSITION_Y_OF(~0U) + 1) / 2;
    return ((int)GPU_SPRITE_POSITION_Y_OF(member->words.position) ^ sign) - sign;
}

// Chains the members from the top of the screen down, and gives the first.
static unsigned sort_by_top(struct crowd_member *members, int height) {
    uint16_t last_at[GPU_HEIGHT] = {0};
    for (unsigned number = 1; number <= drawn; number++) {
        uint16_t *last = &last_at[clamp(top_of(&members[number - 1]), 0, height - 1)];
        members[number - 1].next = *last;
        *last = number;
    }
    unsigned first = 0;
    for (int row = height - 1; row >= 0; row--) {
        for (unsigned number = last_at[row], before; number; number = before) {
            before = members[number - 1].next;
            members[number - 1].next = first;
            first = number;
        }
    }
    return first;
}

static void free_chain(struct free_sprites *free, unsigned sprite) {
    for (unsigned next; sprite; sprite = next) {
        next = free->next[sprite];
        free->next[sprite] = free->now;
        free->now = sprite;
    }
}

// Loads each member as early as a sprite is free, which spreads out a rank that starts on one row.
// Gives the number that are late.
static int plan_loads(struct plan *plan, int height) {
    struct free_sprites free = {0};
    for (int sprite = gpu_sprite_count() - 1; sprite >= (int)gpu_sprite_limit; sprite--) {
        free.next[sprite] = free.now;
        free.now = sprite;
    }
    int in_time = 0;
    // The chain hangs from a member that is never loaded, so that any other can be cut out of it.
    struct crowd_member head = {.next = sort_by_top(plan->members, height)}, *last = &head;
    plan->blank_loads = 0;
    for (int row = 0; row < height && last->next; row++) {
        free_chain(&free, free.from_row[row]);
        for (int room = row ? CROWD_ROW_LOADS : GPU_SPRITE_COUNT; room && free.now && last->next;) {
            struct crowd_member *member = &plan->members[last->next - 1];
            int top = top_of(member), end = top + GPU_SPRITE_SIZE_HEIGHT_OF(member->words.size);
            if (end <= row) {
                last->next = member->next;
                continue;
            }
            unsigned sprite = free.now;
            free.now = free.next[sprite];
            if (end < height) {
                free.next[sprite] = free.from_row[end];
                free.from_row[end] = sprite;
            }
            member->sprite = sprite;
            member->row = row;
            last = member;
            room--;
            plan->blank_loads += !row;
            in_time += !row || row <= top;
        }
    }
    last->next = 0;
    plan->first = head.next;
    return drawn - in_time;
}

int crowd_show(void) {
    if (!drawn)
        begin();
    int late = plan_loads(&staged, gpu_height());
    drawn = 0;
    commit_hooks[COMMIT_CROWD] = in_vertical_blank;
    gpu_on_raster(on_raster, 0);
    staged_is_ready = true;
    return late;
}

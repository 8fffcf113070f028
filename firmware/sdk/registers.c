// The copy of the picture registers that follow GPU_DISPLAY.
#include <string.h>

#include "firmware/sdk/commit.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/interrupt.h"

enum { FIRST = GPU_DISPLAY + 4, COUNT = (GPU_PERSPECTIVE_DW_DY - FIRST) / 4 + 1 };

// `committed` is written again in every vertical blank, which undoes the copper's changes and a
// raster handler's.
static uint32_t staged[COUNT], committed[COUNT];

static void in_vertical_blank(bool commit) {
    for (int i = 0; i < COUNT; i++) {
        if (commit)
            committed[i] = staged[i];
        gpu_write(FIRST + 4 * i, committed[i]);
    }
}

void commit_register(uint32_t offset, uint32_t mask, uint32_t value) {
    uint32_t *word = &staged[(offset - FIRST) / 4];
    bool enabled = critical_begin();
    *word = (*word & ~mask) | (value & mask);
    commit_hooks[COMMIT_REGISTERS] = in_vertical_blank;
    critical_end(enabled);
}

void commit_registers(uint32_t offset, const void *values, unsigned bytes) {
    memcpy(&staged[(offset - FIRST) / 4], values, bytes);
    commit_hooks[COMMIT_REGISTERS] = in_vertical_blank;
}

uint32_t commit_register_staged(uint32_t offset) {
    return staged[(offset - FIRST) / 4];
}

uint32_t commit_register_shown(uint32_t offset) {
    return committed[(offset - FIRST) / 4];
}

// A planted bug for docs/debugging.md: the player loses its head in the fog.
#include "firmware/sdk/kakel.h"

enum { FOG = 1, PLAYER = 2, FOG_BANKS = 5 };

static const uint32_t colours[] IN_PALETTE = {0x102040, [FOG] = 0x8090a0, [PLAYER] = 0xffc020};

int main(void) {
    // The bug: the banks overlap, and together are more than a row can draw.
    for (int bank = 0; bank < FOG_BANKS; bank++)
        gpu_sprite_set_solid(bank, &(struct gpu_solid){{55 * bank, 200, 418, 20}, FOG, .depth = 1});
    gpu_sprite_set_solid(FOG_BANKS, &(struct gpu_solid){{300, 200, 40, 60}, .colour = PLAYER});
    for (;;)
        gpu_wait_frame();
}

// Ordered dither down to the DAC's bits. No channel's sum leaves its byte, so the three of a pixel
// are worked out in one word.
#include "model/gpu_stages.h"

enum { CHANNELS = 3, PERIOD = 4, FULL_DAC = 0x888 };

static const uint8_t thresholds[PERIOD][PERIOD] = {
    {0, 8, 2, 10},
    {12, 4, 14, 6},
    {3, 11, 1, 9},
    {15, 7, 13, 5},
};

void gpu_dither(uint32_t line[GPU_WIDTH], unsigned y, unsigned dac_bits, bool no_dither) {
    if (dac_bits == FULL_DAC)
        return;  // Nothing would change
    unsigned n[CHANNELS];
    uint32_t dropped[CHANNELS] = {0}, offsets[PERIOD] = {0}, kept = 0;
    for (unsigned channel = 0; channel < CHANNELS; channel++) {
        unsigned shift = 8 * channel;
        n[channel] = dac_bits >> 4 * channel & 0xf;
        uint32_t low_bits = 0xffU >> n[channel];
        kept |= (0xff ^ low_bits) << shift;
        if (no_dither)
            continue;
        dropped[channel] = low_bits << shift;
        for (unsigned x = 0; x < PERIOD; x++)
            offsets[x] |= 16U * thresholds[y % PERIOD][x] >> n[channel] << shift;
    }

    for (size_t x = 0; x < GPU_WIDTH; x += PERIOD) {
        for (size_t k = 0; k < PERIOD; k++) {
            uint32_t c = line[x + k];
            uint32_t shrink =
                (c >> n[0] & dropped[0]) | (c >> n[1] & dropped[1]) | (c >> n[2] & dropped[2]);
            line[x + k] = (c - shrink + offsets[k]) & kept;
        }
    }
}

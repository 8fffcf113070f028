// Finds the nearest colour in a window. Reduction spends most of its time here.
#include "tools/art/colours_stages.h"

enum { LANES = 8, TEXEL_BITS = 8 };

static void add_choice(Choices *choices, uint32_t colour, unsigned texel) {
    for (unsigned channel = 0; channel < CHANNELS; channel++)
        choices->channels[channel][choices->count] = channel_of(colour, channel);
    choices->texels[choices->count++] = texel;
}

void choices_set(Choices *choices, const uint32_t *colours, unsigned count) {
    choices->count = 0;
    for (unsigned texel = 0; texel < count; texel++)
        if (colours[texel])
            add_choice(choices, colours[texel], texel);
    while (choices->count % LANES)
        add_choice(choices, colours[choices->texels[0]], choices->texels[0]);
}

void choices_gather(Choices *choices, const Palette *palette, unsigned first_colour,
                    const ColourGroup *group) {
    uint32_t colours[MAX_WINDOW] = {0};
    for (unsigned texel = first_texel(group); texel < 1U << group->bpp; texel++)
        colours[texel] = entry_colour(palette, first_colour + texel);
    choices_set(choices, colours, 1U << group->bpp);
}

static inline int32_t squared_difference(int16_t a, int16_t b) {
    int16_t difference = a - b;
    return (uint16_t)(difference * difference);
}

Nearest choices_nearest(const Choices *choices, uint32_t colour) {
    int16_t blue = channel_of(colour, 0), green = channel_of(colour, 1);
    int16_t red = channel_of(colour, 2), alpha = channel_of(colour, 3);
    int32_t least = INT32_MAX;  // an error, above its texel
    size_t count = choices->count / LANES * LANES;
    for (size_t i = 0; i < count; i++) {
        int32_t error = squared_difference(choices->channels[0][i], blue) +
                        squared_difference(choices->channels[1][i], green) +
                        squared_difference(choices->channels[2][i], red) +
                        squared_difference(choices->channels[3][i], alpha);
        int32_t key = error << TEXEL_BITS | choices->texels[i];
        least = MIN(least, key);
    }
    return (Nearest){.texel = least % MAX_WINDOW, .error = least >> TEXEL_BITS};
}

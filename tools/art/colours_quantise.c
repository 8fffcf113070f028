// The first guess at a window's colours, from libimagequant.
#include <libimagequant.h>

#include "tools/art/colours_stages.h"

// With more, libimagequant uses threads, and its result may depend on the number of cores.
enum { MAX_SAMPLES = 2000, TOTAL_COUNT = 1 << 22, SPEED = 7 };

// Draws samples at even steps of weight. Those of one shade become one entry.
static int sample(const Shade *shades, size_t shade_count, liq_histogram_entry *entries) {
    double total = 0;
    for (size_t s = 0; s < shade_count; s++)
        total += shades[s].weight;
    int count = 0;
    double passed = 0, gathered = 0;
    for (size_t s = 0; s < shade_count && count < MAX_SAMPLES; s++) {
        passed += shades[s].weight;
        gathered += shades[s].weight;
        if (shade_count > MAX_SAMPLES && passed * MAX_SAMPLES < total * (count + 0.5))
            continue;
        uint32_t colour = shades[s].colour;
        entries[count++] = (liq_histogram_entry){
            {.r = colour >> 16, .g = colour >> 8, .b = colour, .a = colour >> 24},
            1 + (unsigned)(gathered / total * TOTAL_COUNT)};
        gathered = 0;
    }
    return count;
}

unsigned quantise(const Shade *shades, size_t shade_count, uint32_t *colours, unsigned wanted) {
    liq_histogram_entry entries[MAX_SAMPLES];
    int entry_count = sample(shades, shade_count, entries);
    if (entry_count == 0 || wanted == 0)
        return 0;

    liq_attr *options = liq_attr_create();
    liq_histogram *histogram = liq_histogram_create(options);
    liq_set_speed(options, SPEED);
    liq_set_max_colors(options, MAX(wanted, 2));
    liq_result *result = NULL;
    if (liq_histogram_add_colors(histogram, options, entries, entry_count, 0) != LIQ_OK ||
        liq_histogram_quantize(histogram, options, &result) != LIQ_OK)
        g_error("libimagequant has run out of memory");

    const liq_palette *found = liq_get_palette(result);
    unsigned count = MIN(found->count, wanted);
    for (unsigned i = 0; i < count; i++) {
        liq_color colour = found->entries[i];
        colours[i] = (uint32_t)MAX(colour.a, 1) << 24 | colour.r << 16 | colour.g << 8 | colour.b;
    }
    liq_result_destroy(result);
    liq_histogram_destroy(histogram);
    liq_attr_destroy(options);
    return count;
}

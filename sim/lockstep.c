#include "sim/lockstep.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/cli.h"

// Rows and x are of the VGA picture, in either mode.
static int describe_place(uint64_t clock, char *text, size_t size) {
    uint64_t frame = clock / GPU_FRAME_CLOCKS;
    int line = (int)(clock % GPU_FRAME_CLOCKS / GPU_LINE_CLOCKS);
    int row = line - GPU_BLANK_LINES;
    int across = (int)(clock % GPU_LINE_CLOCKS) - GPU_PIXEL_CLOCK;
    if (row < 0)
        return snprintf(text, size, "frame %" PRIu64 ", line %d of vertical blank: ", frame, line);
    if (across < 0 || across >= 2 * GPU_WIDTH)
        return snprintf(text, size, "frame %" PRIu64 ", row %d, horizontal blank: ", frame, row);
    return snprintf(text, size, "frame %" PRIu64 ", row %d, x %d: ", frame, row, across / 2);
}

void failure_note(Failure *failure, uint64_t clock, bool is_mismatch, const char *format, ...) {
    if (failure->text[0] && failure->clock <= clock)
        return;
    failure->clock = clock;
    failure->is_mismatch = is_mismatch;
    int used = describe_place(clock, failure->text, sizeof failure->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->text + used, sizeof failure->text - used, format, arguments);
    va_end(arguments);
}

bool lockstep_compare_line(const Side *rtl, const Side *model, uint64_t clock, Failure *failure) {
    int y = (int)(clock % GPU_FRAME_CLOCKS / GPU_LINE_CLOCKS) - GPU_BLANK_LINES;
    if (y < 0)
        return true;
    uint64_t rtl_clock = rtl->screen.line_clocks[y];
    uint64_t model_clock = model->screen.line_clocks[y];
    if (rtl_clock != model_clock) {
        failure_note(failure, clock + GPU_PIXEL_CLOCK, true,
                     "the line was last drawn at different clocks: RTL %" PRIu64 ", model %" PRIu64,
                     rtl_clock, model_clock);
        return false;
    }

    const uint32_t *rtl_pixels = rtl->screen.picture.pixels[y];
    const uint32_t *model_pixels = model->screen.picture.pixels[y];
    if (memcmp(rtl_pixels, model_pixels, GPU_WIDTH * sizeof *rtl_pixels) == 0)
        return true;
    unsigned x = 0;
    while (rtl_pixels[x] == model_pixels[x])
        x++;
    failure_note(failure, rtl_clock + 2 * x, true, "pixels differ: RTL #%06x, model #%06x",
                 rtl_pixels[x], model_pixels[x]);
    return false;
}

bool lockstep_compare_events(const Event *rtl, const Event *model, Failure *failure) {
    static const char *const SUBJECTS[EVENT_KINDS] = {[EVENT_ACCESS] = "bus accesses",
                                                      [EVENT_IRQ] = "GPU interrupt edges",
                                                      [EVENT_TIMER_IRQ] = "timer interrupt edges",
                                                      [EVENT_UART] = "UART bytes",
                                                      [EVENT_HALT] = "halts",
                                                      [EVENT_RESTART] = "restarts"};
    if (rtl == model || (rtl && model && event_equal(rtl, model)))
        return true;
    char rtl_text[EVENT_TEXT_BYTES] = "none";
    char model_text[EVENT_TEXT_BYTES] = "none";
    if (rtl)
        event_describe(rtl, rtl_text);
    if (model)
        event_describe(model, model_text);
    uint64_t clock = earlier(rtl ? rtl->clock : UINT64_MAX, model ? model->clock : UINT64_MAX);
    failure_note(failure, clock, true, "%s differ: RTL %s; model %s",
                 SUBJECTS[(rtl ? rtl : model)->kind], rtl_text, model_text);
    return false;
}

static bool save_as(const Picture *picture, unsigned dac_bits, const char *stem, const char *name) {
    size_t size = strlen(stem) + strlen(name) + sizeof "-.png";
    char *path = allocate(size);
    snprintf(path, size, "%s-%s.png", stem, name);
    bool saved = picture_save(picture, dac_bits, path);
    free(path);
    return saved;
}

void lockstep_save(const Side *rtl, const Side *model, unsigned dac_bits, const char *stem) {
    Picture *mask = allocate(sizeof *mask);
    unsigned differing = 0;
    for (int y = 0; y < GPU_HEIGHT; y++) {
        for (int x = 0; x < GPU_WIDTH; x++) {
            if (rtl->screen.picture.pixels[y][x] != model->screen.picture.pixels[y][x]) {
                mask->pixels[y][x] = PIN_COLOUR;
                differing++;
            }
        }
    }
    if (save_as(&rtl->screen.picture, dac_bits, stem, "rtl") &&
        save_as(&model->screen.picture, dac_bits, stem, "model") &&
        save_as(mask, 0x888, stem, "mask"))
        complain("saved %s-rtl.png, %s-model.png and %s-mask.png; pixels that differ: %u", stem,
                 stem, stem, differing);
    free(mask);
}

// Blits of rectangles: fills and copies.
#include "firmware/sdk/blit_state.h"

// Under this many pixels, setting up three blits takes longer than going pixel by pixel.
enum { LEAST_FOR_WORDS = 128 };

// A fill or a copy, cut to the clip.
struct job {
    uint32_t mode, colour;
    struct blit_extent to[2];
    uint32_t from[2], step[2];  // of a copy: the texel for the top left pixel, in 16.16
    bool backwards;             // from the last pixel to the first
};

// log2 of the pixels in a word.
static int word_shift(const struct blit_surface *surface) {
    return 5 - surface->bpp;
}

static bool has_whole_words(const struct blit_surface *surface) {
    return surface->stride % (1 << word_shift(surface)) == 0;
}

// Draws a job's columns from `left` to just before `right`.
static void draw_strip(const struct job *job, int left, int right, bool in_words) {
    int shift = in_words ? word_shift(&blit_state.target) : 0;
    int width = (right - left) >> shift, height = job->to[BLIT_Y].length;
    if (!width)
        return;
    int skip_x = job->backwards ? width - 1 : 0, skip_y = job->backwards ? height - 1 : 0;
    blit_prepare(job->mode | GPU_BLIT_MODE_WORDS(in_words) | GPU_BLIT_MODE_LEFT(job->backwards) |
                 GPU_BLIT_MODE_UP(job->backwards));
    blit_set(GPU_BLIT_COLOUR, job->colour);
    if (GPU_BLIT_MODE_OPERATION_OF(job->mode) == GPU_OPERATION_COPY) {
        uint32_t du = job->step[BLIT_X], dv = job->step[BLIT_Y];
        uint32_t u = job->from[BLIT_X] + (left - job->to[BLIT_X].start) * du;
        blit_set(GPU_BLIT_U, (u >> shift) + skip_x * du);
        blit_set(GPU_BLIT_V, job->from[BLIT_Y] + skip_y * dv);
        blit_set(GPU_BLIT_DU, job->backwards ? -du : du);
        blit_set(GPU_BLIT_DV, job->backwards ? -dv : dv);
    }
    blit_start((left >> shift) + skip_x, job->to[BLIT_Y].start + skip_y, width, height);
}

// Draws whole words in the middle and pixels at each side, if it may and that is quicker.
static void draw(const struct job *job, bool may_use_words, bool right_first) {
    int left = job->to[BLIT_X].start, right = left + job->to[BLIT_X].length;
    int in_word = (1 << word_shift(&blit_state.target)) - 1;
    const int edges[] = {left, (left + in_word) & ~in_word, right & ~in_word, right};
    if (!may_use_words || !has_whole_words(&blit_state.target) ||
        (edges[2] - edges[1]) * job->to[BLIT_Y].length < LEAST_FOR_WORDS) {
        draw_strip(job, left, right, false);
        return;
    }
    for (int i = 0; i < 3; i++) {
        int strip = right_first ? 2 - i : i;
        draw_strip(job, edges[strip], edges[strip + 1], strip == 1);
    }
}

// False if nothing is left.
static bool cut_to_clip(struct job *job) {
    for (int axis = BLIT_X; axis <= BLIT_Y; axis++)
        job->from[axis] += job->step[axis] * blit_cut(&job->to[axis], &blit_state.clip[axis]);
    return job->to[BLIT_X].length && job->to[BLIT_Y].length;
}

void gpu_blit_fill(struct gpu_rect rect, int colour) {
    uint32_t ones = (1U << (1 << blit_state.target.bpp)) - 1;
    struct job job = {
        .mode = GPU_BLIT_MODE_OPERATION(GPU_OPERATION_FILL),
        .colour = (colour & ones) * (UINT32_MAX / ones),
        .to = {{rect.x, rect.width}, {rect.y, rect.height}},
    };
    if (cut_to_clip(&job))
        draw(&job, true, false);
}

// Where a pixel is, in bits from the start of the GPU's bus.
static uint32_t bit_of(const struct blit_surface *surface, int x, int y) {
    return (surface->address - SYS_GPU) * 8 + ((y * surface->stride + x) << surface->bpp);
}

static uint32_t first_bit(const struct blit_surface *surface, const struct blit_extent *rect) {
    return bit_of(surface, rect[BLIT_X].start, rect[BLIT_Y].start);
}

static uint32_t end_bit(const struct blit_surface *surface, const struct blit_extent *rect) {
    return bit_of(surface, rect[BLIT_X].start + rect[BLIT_X].length,
                  rect[BLIT_Y].start + rect[BLIT_Y].length - 1);
}

// Whether a copy would write a bit that it reads. It is exact if lines are as far apart on both
// sides, and otherwise counts the gaps between lines too.
static bool overlaps(const struct blit_extent *from, const struct blit_extent *to) {
    const struct blit_surface *source = &blit_state.source, *target = &blit_state.target;
    if (first_bit(source, from) >= end_bit(target, to) ||
        first_bit(target, to) >= end_bit(source, from))
        return false;
    int line = source->stride << source->bpp;
    if (line != target->stride << target->bpp)
        return true;
    int ahead = ((int)(first_bit(target, to) - first_bit(source, from)) % line + line) % line;
    return ahead < from[BLIT_X].length << source->bpp || line - ahead < to[BLIT_X].length
                                                                            << target->bpp;
}

bool gpu_blit_copy(const struct gpu_copy *copy) {
    const struct blit_surface *source = &blit_state.source, *target = &blit_state.target;
    const struct blit_extent from[] = {{copy->from.x, copy->from.width},
                                       {copy->from.y, copy->from.height}};
    struct job job = {
        .mode = GPU_BLIT_MODE_OPERATION(GPU_OPERATION_COPY) | GPU_BLIT_MODE_MASKED(copy->masked),
        .colour = copy->colour,
        .to = {{copy->to.x, copy->to.width}, {copy->to.y, copy->to.height}},
    };
    if ((unsigned)copy->orientation > (GPU_FLIP_X | GPU_FLIP_Y))
        return false;
    for (int axis = BLIT_X; axis <= BLIT_Y; axis++) {
        int start = from[axis].start, length = from[axis].length, *drawn = &job.to[axis].length;
        if (start < 0 || length < 1 || length > source->size[axis] - start || *drawn < 0)
            return false;
        *drawn = *drawn ? *drawn : length;
        // Each pixel takes the texel under its middle.
        uint32_t step = length * FIXED_ONE / *drawn;
        bool flipped = copy->orientation & (axis == BLIT_X ? GPU_FLIP_X : GPU_FLIP_Y);
        job.from[axis] =
            flipped ? (start + length) * FIXED_ONE - 1 - step / 2 : start * FIXED_ONE + step / 2;
        job.step[axis] = flipped ? -step : step;
    }
    if (!cut_to_clip(&job))
        return true;

    bool is_plain = job.step[BLIT_X] == FIXED_ONE && job.step[BLIT_Y] == FIXED_ONE &&
                    source->bpp == target->bpp;
    int from_x = fixed_to_int(job.from[BLIT_X]), from_y = fixed_to_int(job.from[BLIT_Y]);
    int shift_x = job.to[BLIT_X].start - from_x;
    bool may_use_words = is_plain && !copy->masked && !copy->colour && has_whole_words(source) &&
                         shift_x % (1 << word_shift(source)) == 0;
    if (overlaps(from, job.to)) {
        if (!is_plain || source->stride != target->stride)
            return false;
        job.backwards = first_bit(target, job.to) > bit_of(source, from_x, from_y);
        // Strips can be put in a safe order only if x means the same on both sides.
        may_use_words &= source->address == target->address;
    }
    draw(&job, may_use_words, shift_x > 0);
    return true;
}

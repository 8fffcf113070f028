// Random blits against plain loops over a copy in RAM. The buttons give their number, in tens.
#include <limits.h>
#include <string.h>

#include "kakel.h"
#include "sim/random.h"
#include "tests/firmware/sdk_check.h"

enum { WORDS = 384, MEMORIES = 3, SEED = 1 };

static uint32_t in_map[WORDS] ZEROED_IN_MAP, in_tile[WORDS] ZEROED_IN_TILE;
static uint32_t in_sprite[WORDS] ZEROED_IN_SPRITE;
static uint32_t *const memories[MEMORIES] = {in_map, in_tile, in_sprite};
static uint32_t expected[MEMORIES][WORDS], before[WORDS];

static Random dice = {SEED};
static struct place {
    struct gpu_surface surface;
    int memory, word;
} target, source;
static struct gpu_rect clip;
static int overlapping_copies, refused_copies;

static int between(int low, int high) {
    return random_between(&dice, low, high);
}

static bool one_in(int count) {
    return between(1, count) == 1;
}

static void put_at(struct place *place, int word) {
    place->word = word;
    place->surface.pixels = memories[place->memory] + word;
}

static struct place random_place(void) {
    int bpp = 1 << between(0, 3), stride = one_in(3) ? between(20, 64) : 32 * between(1, 2);
    struct place place = {.memory = between(0, MEMORIES - 1),
                          .surface = {.stride = stride, .bpp = bpp}};
    place.surface.width = one_in(2) ? stride : between(1, stride);
    place.surface.height = one_in(2) ? 16 : between(1, 20);
    put_at(&place, between(0, 40));
    return place;
}

static int bit_of(const struct place *place, int x, int y) {
    return place->word * 32 + (y * place->surface.stride + x) * place->surface.bpp;
}

static int texel(int x, int y) {
    int bit = bit_of(&source, x, y);
    return before[bit / 32] >> bit % 32 & ((1 << source.surface.bpp) - 1);
}

static void plot(int x, int y, int value) {
    if (x < 0 || y < 0 || x >= target.surface.width || y >= target.surface.height || x < clip.x ||
        y < clip.y || x - clip.x >= clip.width || y - clip.y >= clip.height)
        return;
    uint32_t bit = bit_of(&target, x, y), ones = (1 << target.surface.bpp) - 1;
    uint32_t *word = &expected[target.memory][bit / 32];
    *word = (*word & ~(ones << bit % 32)) | (value & ones) << bit % 32;
}

static struct gpu_rect random_rect(void) {
    return (struct gpu_rect){between(-10, 20), between(-5, 8), between(-2, 70), between(-1, 24)};
}

static void fill(void) {
    struct gpu_rect rect = random_rect();
    int colour = between(-300, 300);
    gpu_blit_fill(rect, colour);
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++)
            plot(rect.x + x, rect.y + y, colour);
}

// The texel under the middle of pixel i, with the step rounded down as the hardware needs it.
static int scaled(int i, int from, int to, bool flipped) {
    int step = from * FIXED_ONE / to, place = fixed_to_int(i * step + step / 2);
    return flipped ? from - 1 - place : place;
}

static void copy(void) {
    struct gpu_copy copy = {.from = {.x = between(0, source.surface.width / 4),
                                     .y = between(0, source.surface.height / 4)}};
    copy.from.width = between(1 + source.surface.width / 2, source.surface.width) - copy.from.x;
    copy.from.height = between(1 + source.surface.height / 2, source.surface.height) - copy.from.y;
    copy.to.x = copy.from.x + between(-3, 3) * (one_in(3) ? 1 : 32 / target.surface.bpp);
    copy.to.y = copy.from.y + between(-2, 2);
    copy.masked = one_in(5);
    copy.colour = one_in(5) ? between(0, 255) : 0;
    bool is_plain = !one_in(4);
    if (!is_plain) {
        copy.to.width = between(0, 70);
        copy.to.height = between(0, 24);
        copy.orientation = between(0, 3);
    }
    bool is_alike =
        target.surface.bpp == source.surface.bpp && target.surface.stride == source.surface.stride;
    if (!gpu_blit_copy(&copy)) {
        CHECK(target.memory == source.memory && !(is_plain && is_alike));
        refused_copies++;
        return;
    }
    overlapping_copies += target.memory == source.memory && is_plain && is_alike;
    int width = copy.to.width ? copy.to.width : copy.from.width;
    int height = copy.to.height ? copy.to.height : copy.from.height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            int value = texel(
                copy.from.x + scaled(x, copy.from.width, width, copy.orientation & GPU_FLIP_X),
                copy.from.y + scaled(y, copy.from.height, height, copy.orientation & GPU_FLIP_Y));
            if (value || !copy.masked)
                plot(copy.to.x + x, copy.to.y + y, value | copy.colour);
        }
}

// An odd length of under 256 puts no pixel near enough to a tie for the slope's rounding to count.
static void line(void) {
    int x = between(-30, 70), y = between(-20, 30), colour = between(0, 255);
    int steps = one_in(20) ? 0 : 2 * between(0, 60) + 1, rise = between(0, steps);
    int sign_x = one_in(2) ? 1 : -1, sign_y = one_in(2) ? 1 : -1;
    bool steep = one_in(2);
    CHECK(gpu_blit_line(x, y, x + sign_x * (steep ? rise : steps),
                        y + sign_y * (steep ? steps : rise), colour));
    for (int i = 0; i <= steps; i++) {
        int side = steps ? (2 * i * rise + steps) / (2 * steps) : 0;
        plot(x + sign_x * (steep ? side : i), y + sign_y * (steep ? i : side), colour);
    }
}

static void run(void) {
    source.memory = (target.memory + between(1, 2)) % MEMORIES;
    source.surface.width = 16;
    source.surface.height = 8;
    put_at(&source, source.word);
    CHECK(gpu_blit_source(&source.surface));
    memcpy(before, expected[source.memory], sizeof before);
    for (int count = 0; count < 10; count++) {
        struct gpu_run run = {between(-20, 40),
                              between(-20, 20),
                              between(-2, 80),
                              random_word(&dice),
                              random_word(&dice),
                              between(-FIXED(3), FIXED(3)),
                              between(-FIXED(3), FIXED(3)),
                              one_in(4) ? between(0, 255) : 0,
                              one_in(3)};
        bool down = one_in(2);
        (down ? gpu_blit_column : gpu_blit_span)(&run);
        for (int i = 0; i < run.length; i++) {
            int value = texel(((uint32_t)run.u + i * run.du) >> 16 & 15,
                              ((uint32_t)run.v + i * run.dv) >> 16 & 7);
            if (value || !run.masked)
                plot(run.x + (down ? 0 : i), run.y + (down ? i : 0), value | run.colour);
        }
    }
}

static void compare(int memory) {
    gpu_blit_wait();
    for (int i = 0; i < WORDS; i++)
        CHECK(memories[memory][i] == expected[memory][i]);
}

static void scramble(int memory) {
    uint32_t word = random_word(&dice);
    for (int i = 0; i < WORDS; i++, word = word * 1664525 + 1013904223)
        memories[memory][i] = expected[memory][i] = word ^ word >> 16;
}

static void check_random_blit(void) {
    static void (*const kinds[])(void) = {fill, copy, copy, copy, line, run};
    target = random_place();
    source = one_in(4) ? random_place() : target;
    source.memory = one_in(3) ? between(0, MEMORIES - 1) : source.memory;
    put_at(&source, one_in(2) ? source.word : between(0, 40));
    CHECK(gpu_blit_target(&target.surface) && gpu_blit_source(&source.surface));
    clip = (struct gpu_rect){0, 0, INT_MAX, INT_MAX};
    if (one_in(3))
        gpu_blit_clip(clip = random_rect());
    scramble(target.memory);
    memcpy(before, expected[source.memory], sizeof before);
    void (*kind)(void) = kinds[between(0, 5)];
    for (int count = kind == line ? 8 : 1; count; count--)
        kind();
    compare(target.memory);
}

// Nothing here may draw, apart from the ends of the longest lines.
static void check_extremes(void) {
    target =
        (struct place){{in_tile, .width = 32, .height = 16, .stride = 32, .bpp = 8}, .memory = 1};
    clip = (struct gpu_rect){0, 0, 1, 1};
    const struct gpu_surface bad[] = {
        {before, 8, 8, .bpp = 8},
        {in_tile, 0, 8, .bpp = 8},
        {in_tile, 2049, 1, .bpp = 1},
        {in_tile, 8, 8, .bpp = 3},
        {in_tile, 8, 8, 7, .bpp = 8},
        {in_map, 2048, 33, .bpp = 8},
        {(char *)in_tile + 1, 8, 8, .bpp = 8},
    };
    for (unsigned i = 0; i < sizeof bad / sizeof *bad; i++) {
        CHECK(!gpu_blit_target(&bad[i]));
        gpu_blit_fill((struct gpu_rect){0, 0, 8, 8}, 1);
        CHECK(gpu_blit_target(&target.surface) && !gpu_blit_source(&bad[i]));
        CHECK(!gpu_blit_copy(&(struct gpu_copy){.from = {0, 0, 1, 1}}));
        gpu_blit_span(&(struct gpu_run){.length = 8});
    }
    CHECK(gpu_blit_source(&target.surface));
    static const int wild[] = {INT_MIN, -65536, 65536, INT_MAX};
    for (int i = 0; i < 4; i++) {
        gpu_blit_fill((struct gpu_rect){wild[i], 0, i == 1 ? 65536 : INT_MAX, 8}, 1);
        gpu_blit_column(&(struct gpu_run){.x = wild[i], .length = 8, .colour = 255});
        CHECK(!gpu_blit_line(0, 0, 0, wild[i], 1));
        CHECK(!gpu_blit_copy(&(struct gpu_copy){.from = {wild[i], 0, 1, 1}}));
        CHECK(!gpu_blit_copy(&(struct gpu_copy){.from = {0, 0, 1, wild[i]}}));
        CHECK(gpu_blit_copy(&(struct gpu_copy){{0, 0, 8, 8}, .to = {.y = wild[i]}}));
    }
    CHECK(gpu_blit_line(0, 4096, 31, 4100, 1) && gpu_blit_line(-4096, 0, -4090, 15, 1));
    gpu_blit_clip(clip);
    for (int i = 1; i <= 10; i++) {
        CHECK(gpu_blit_line(-16384, between(-16384, 16384), 0, 0, i));
        plot(0, 0, i);
        compare(target.memory);
    }
}

int main(void) {
    int count = 10 * buttons_read(1).held;
    for (int memory = 0; memory < MEMORIES; memory++)
        scramble(memory);
    for (int i = 0; i < count; i++)
        check_random_blit();
    check_extremes();
    for (int memory = 0; memory < MEMORIES; memory++)
        compare(memory);
    CHECK(overlapping_copies > count / 10 && refused_copies < count / 5);
    return 0;
}

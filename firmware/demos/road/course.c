// road.png is half of a straight road, a pixel wider on each line. For each row of the screen the
// copper picks a line of it (hills), slides that sideways (bends) and picks its colours (stripes
// and haze). No interrupt is involved.
#include "course.h"

#include "road/art.h"

enum { SECTION = 64, CAMERA_BEHIND = 8, CAMERA_HEIGHT = 120 };
enum { ROWS = 240, FIRST_ROW = 64, ROAD_ROWS = ROWS - FIRST_ROW };
enum { HAZES = 29, ROAD_COLOURS = 4, HAZE_COLOUR = 0xe8907c };

// Each eases into the next.
static const struct section {
    int8_t bend, slope;
} sections[LAP / SECTION] = {
    {0, 0},  {0, -2}, {5, 3},  {6, 0},  {0, -5}, {-6, 4}, {-7, 0}, {0, 6},
    {0, -6}, {4, 0},  {-5, 3}, {7, -3}, {2, 5},  {0, -5}, {-6, 0}, {-2, 0},
};

struct slice slices[SIGHT];
static uint32_t backdrop[ROWS] ZEROED_IN_MAP, list[2 * (3 * ROAD_ROWS + 16)] ZEROED_IN_MAP;

static fixed between(int from, int to, int segment) {
    return from * FIXED_ONE + (to - from) * (segment % SECTION) * (FIXED_ONE / SECTION);
}

static const struct section *section_of(int segment) {
    return &sections[segment % LAP / SECTION];
}

fixed course_bend(int segment) {
    return between(section_of(segment)->bend, section_of(segment + SECTION)->bend, segment) / 16;
}

static fixed course_slope(int segment) {
    return between(section_of(segment)->slope, section_of(segment + SECTION)->slope, segment) * 3 /
           2;
}

void course_start(void) {
    // Grass, kerb, tarmac and paint, for the light stripes and the dark.
    static const uint32_t stripes[2][ROAD_COLOURS] = {{0x3f8f4f, 0xfff0e0, 0x5a5068, 0xfff0d0},
                                                      {0x2f7a4c, 0xe03048, 0x524860, 0x524860}};
    for (int i = 0; i < HAZES * 2 * ROAD_COLOURS; i++) {
        uint32_t colour = stripes[i / ROAD_COLOURS % 2][i % ROAD_COLOURS];
        int haze = i / (2 * ROAD_COLOURS);
        gpu_colour_set_now(ART_FREE_COLOUR + i, gpu_colour_mix(colour, HAZE_COLOUR, haze * 7));
    }
    gpu_layer_set(ROAD_LAYER, &art_road);
    gpu_layer_show(ROAD_LAYER, false);  // until the copper reaches it

    // Sky down to the horizon, and then a sea with ripples.
    static const uint32_t shades[] = {0x181450, 0x50287c, 0xb8488c, 0xff8868, 0xffd888,
                                      0x8858a0, 0x384890, 0x203070, 0x182858};
    for (int row = 0; row < ROWS; row++) {
        int ripple = row > HORIZON && row * row / 64 % 3 ? 12 : 0;
        int place = clamp(row + ripple, 0, ROWS - 1) * 256 / 30;
        backdrop[row] = gpu_colour_mix(shades[place / 256], shades[place / 256 + 1], place % 256);
    }
}

// Follows the road away from the camera, adding up its bends and slopes.
static void project(fixed along, fixed across) {
    fixed x = -across, heading = 0, drop = CAMERA_HEIGHT * FIXED_ONE;
    fixed distance = CAMERA_BEHIND * FIXED_ONE, step = FIXED_ONE - along % FIXED_ONE;
    int depth = NEAREST_DEPTH;
    fixed last_y = INT32_MAX;
    bool was_rising = true;
    for (int i = 0; i < SIGHT; i++) {
        fixed scale = (CAMERA_BEHIND << 26) / (distance >> 6);
        fixed y = fixed_mul(drop, scale);
        bool is_rising = y <= last_y;
        depth = clamp(depth + (was_rising && !is_rising), NEAREST_DEPTH, FURTHEST_DEPTH);
        slices[i] = (struct slice){160 + fixed_round(fixed_mul(x, scale)), HORIZON + fixed_round(y),
                                   fixed_round(HALF_WIDTH * scale), depth};
        last_y = y;
        was_rising = is_rising;

        int segment = fixed_to_int(along) + i;
        heading += fixed_mul(course_bend(segment), step);
        x += fixed_mul(heading, step);
        drop -= fixed_mul(course_slope(segment), step);
        distance += step;
        step = FIXED_ONE;
    }
}

// A row's depth hides the sprites that are beyond its crest.
static uint32_t control_of(const struct slice *slice, int segment) {
    int haze = clamp(HAZES * 14 / (slice->half_width + 6) - 2, 0, HAZES - 1);
    int palette = ART_FREE_COLOUR + (2 * haze + segment / 2 % 2) * ROAD_COLOURS;
    return GPU_LAYER_CONTROL_ENABLE(1) | GPU_LAYER_CONTROL_OPAQUE(1) |
           GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) | GPU_LAYER_CONTROL_BPP(GPU_BPP_2) |
           GPU_LAYER_CONTROL_EDGE_U(GPU_EDGE_MIRROR) | GPU_LAYER_CONTROL_DEPTH(slice->depth) |
           GPU_LAYER_CONTROL_PALETTE(palette);
}

static uint32_t *table_for(uint32_t offset) {
    return gpu_copper_table(gpu_layer_register(ROAD_LAYER, offset), ROAD_ROWS);
}

void course_show(fixed along, fixed across) {
    project(along, across);
    gpu_copper_begin(list, sizeof list);
    gpu_copper_stream(GPU_PALETTE, backdrop, ROWS);
    gpu_copper_wait(FIRST_ROW);
    uint32_t *u = table_for(GPU_LAYER_U), *v = table_for(GPU_LAYER_V);
    uint32_t *control = table_for(GPU_LAYER_CONTROL);
    if (!control)
        return;

    // From the bottom up, so a segment gets only the rows that nearer ones have left.
    int row = ROWS - 1;
    for (int i = 1; i < SIGHT; i++) {
        const struct slice *near = &slices[i - 1], *far = &slices[i];
        for (; row >= far->y && row >= FIRST_ROW; row--) {
            fixed part = fixed_from_int(near->y - row) / (near->y - far->y);
            int half_width = fixed_lerp(near->half_width, far->half_width, part);
            // Any further, and the mirrored layer's next road would come into view.
            int reach = 2 * art_road.width - half_width;
            int x = clamp(fixed_lerp(near->x, far->x, part), 320 - reach, reach);
            u[row - FIRST_ROW] = fixed_from_int(-x);
            v[row - FIRST_ROW] = fixed_from_int(half_width - 1 - row);
            control[row - FIRST_ROW] = control_of(near, fixed_to_int(along) + i - 1);
        }
    }
    for (; row >= FIRST_ROW; row--)
        u[row - FIRST_ROW] = v[row - FIRST_ROW] = control[row - FIRST_ROW] = 0;
    gpu_copper_end();
}

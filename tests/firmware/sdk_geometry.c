// Cameras, warps and transformed sprites, as the UART asks for them.
#include "tests/firmware/sdk_geometry.h"

#include <stdlib.h>

#include "kakel.h"
#include "tests/firmware/sdk_check.h"

static uint8_t ruler[RULER_LENGTH] ZEROED_IN_TILE;
static uint8_t texels[2][LARGEST_IMAGE * LARGEST_IMAGE] ZEROED_IN_SPRITE;
static uint32_t cells[80 * 60] ZEROED_IN_MAP;

static int a[ARGUMENTS];
static uint32_t started;

static void start_timing(void) {
    started = timer_now();
}

static void report(bool result) {
    int clocks = timer_now() - started;
    printf("%d %d ", result, clocks);
}

static int read_number(void) {
    char word[16];
    CHECK(scanf("%15s", word) == 1);
    return strtol(word, NULL, 10);
}

static void set_ruler(int layer, int length, bool is_v) {
    gpu_layer_set(layer, &(struct gpu_layer){ruler, .width = is_v ? 1 : length,
                                             .height = is_v ? length : 1, .bpp = 8, .opaque = true,
                                             .palette = RULER_BASE, .edge_u = GPU_EDGE_REPEAT,
                                             .edge_v = GPU_EDGE_REPEAT});
}

static bool set_camera(int command) {
    static uint32_t list[2 * 32] ZEROED_IN_MAP;
    const struct gpu_level_camera level = {{a[0], a[1], a[2]}, a[3], a[4], a[5], a[6], a[7]};
    if (command == DO_MATRIX)
        return gpu_camera_matrix((const fixed(*)[4])a);
    if (command == DO_CAMERA)
        return gpu_camera_set(&(struct gpu_camera){level.at, a[3], a[4], a[5], a[6]});
    if (command == DO_LEVEL)
        return gpu_level_camera_set(&level);
    CHECK(gpu_level_camera_set(&(struct gpu_level_camera){.at.z = FIXED(9), .focal_length = 99}));
    gpu_copper_begin(list, sizeof list);
    gpu_copper_level_camera(&level);
    return gpu_copper_end();
}

static void show_camera(int command, bool is_v) {
    set_ruler(0, RULER_LENGTH, is_v);
    start_timing();
    bool taken = set_camera(command);
    if (is_v)
        return;
    report(taken);
    const int *point = &a[POINT_ARGUMENT];
    struct gpu_projection seen = {0};
    start_timing();
    report((command >= DO_LEVEL ? gpu_level_camera_project : gpu_camera_project)(
        (struct gpu_point){point[0], point[1], point[2]}, &seen));
    printf("%d %d %d", seen.x, seen.y, (int)seen.scale);
}

static void show_sprite(bool is_v) {
    const struct gpu_image image = {texels[is_v], a[0], a[1], .bpp = 8};
    for (int i = 0; i < a[0] * a[1]; i++)
        texels[is_v][i] = 1 + (is_v ? i / a[0] : i % a[0]);
    bool moved = a[9];
    const struct gpu_sprite sprite = {&image, moved ? INT32_MIN : a[2], moved ? INT32_MAX : a[3],
                                      RULER_BASE, .orientation = a[4]};
    start_timing();
    bool taken = gpu_sprite_set_transformed(
        0, &sprite, &(struct gpu_transform){a[8] & 63, a[5], a[6], a[7], a[8]});
    if (!is_v)
        report(taken);
    if (moved)
        gpu_sprite_move(0, a[2], a[3]);
}

// A table of places must leave no trace on a later lens, whether or not it is turned off first.
static void show_places_briefly(struct gpu_warp warp, bool turn_off) {
    warp.places = true;
    gpu_warp_set(&warp);
    if (turn_off)
        gpu_warp_off();
}

static void show_warp(int command, bool is_v) {
    static struct gpu_warp warp;
    static bool taken;
    set_ruler(GPU_WARPED_LAYER, 256, is_v);
    if (!is_v) {
        warp = (struct gpu_warp){cells, a[0], a[1], a[2], a[3], .mirrored = a[4]};
        start_timing();
        taken = command == DO_TUNNEL ? gpu_warp_tunnel(&warp, (struct gpu_tunnel){a[7], a[8]})
                                     : gpu_warp_lens(&warp, (struct gpu_lens){a[7], a[8]});
    }
    if (taken && command == DO_LENS)
        show_places_briefly(warp, is_v);
    taken = taken && gpu_warp_set(&warp);
    if (!is_v)
        report(taken);
    gpu_warp_move(a[5], a[6]);
}

int main(void) {
    for (int i = 0; i < RULER_LENGTH; i++)
        ruler[i] = ruler_mark(i);
    for (int i = 0; i < GPU_COLOUR_COUNT; i++)
        gpu_colour_set(i, i);
    for (;;) {
        int command = read_number();
        gpu_mode_set(read_number());
        for (int i = 0; i < ARGUMENTS; i++)
            a[i] = read_number();
        gpu_camera_off();
        gpu_copper_off();
        gpu_warp_off();
        gpu_sprite_hide(0);
        gpu_layer_show(GPU_WARPED_LAYER, false);
        for (int is_v = 0; is_v <= 1; is_v++) {
            if (command == DO_CAMERA || command == DO_MATRIX || command >= DO_LEVEL)
                show_camera(command, is_v);
            else if (command == DO_TRANSFORM)
                show_sprite(is_v);
            else
                show_warp(command, is_v);
            gpu_wait_frame();
            if (!is_v)
                putchar('\n');
        }
    }
}

// Loading a scene, and its camera.
#include <stddef.h>

#include "firmware/sdk/commit.h"
#include "firmware/sdk/display.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/palette.h"
#include "firmware/sdk/scene_state.h"

// Far beyond any map, and near enough that no sum of places overflows.
enum { FAR = 1 << 28 };

struct scene_state scene_state;
static int camera_x, camera_y;
static uint32_t frame;
static bool on_screen, is_paused;

static int gpu_layer_of(int plane) {
    return gpu_layer_count() - 1 - plane;
}

static void show(bool shown) {
    for (int i = 0; i < scene_state.scene->parts.plane_count; i++)
        gpu_layer_show(gpu_layer_of(i), shown);
}

static void after_wait(void) {
    const struct scene_parts *parts = &scene_state.scene->parts;
    if (on_screen && !is_paused && parts->animate)
        parts->animate(parts, ++frame);
    scene_stream();
    on_screen = true;
}

// Returns the plane's texel at the screen's edge, and gives the first cell that MAP must hold.
static int aim_axis(const struct scene_axis *axis, int camera, int tile_shift, int *first) {
    int texel = clamp(fixed_mul(camera, axis->parallax), -FAR, FAR) - axis->origin;
    *first = axis->streams ? (texel >> tile_shift) - axis->margin : 0;
    return texel;
}

static void aim(int x, int y) {
    camera_x = x;
    camera_y = y;
    for (int i = 0; i < scene_state.scene->parts.plane_count; i++) {
        const struct scene_plane *plane = &scene_state.scene->parts.planes[i];
        struct scene_corner *wanted = &scene_state.wanted[i];
        gpu_layer_scroll(gpu_layer_of(i),
                         aim_axis(&plane->x, x, plane->tile_shift, &wanted->column),
                         aim_axis(&plane->y, y, plane->tile_shift, &wanted->row));
    }
}

void scene_unload(void) {
    if (scene_state.scene)
        show(false);
    scene_state.scene = NULL;
    commit_after_wait = NULL;
}

void scene_load(const struct scene *scene) {
    static const struct scene_edit no_edits = {.cell = UINT32_MAX};
    const struct scene_parts *parts = &scene->parts;
    scene_unload();
    if (scene_state.edits)  // there was a scene, whose memory is about to be written over
        gpu_wait_frame();
    scene_state.scene = scene;
    scene_state.edits = &no_edits;
    scene_state.edit_count = frame = 0;
    on_screen = is_paused = false;

    if (parts->unpack)
        parts->unpack(parts);
    if (parts->animate)
        parts->animate(parts, 0);
    aim(0, 0);
    for (int i = 0; i < parts->plane_count; i++) {
        scene_state.held[i] = scene_state.wanted[i];
        if (parts->planes[i].grid)
            scene_state.held[i].row = 2 * FAR;
    }
    scene_stream();

    for (int i = 0; i < parts->plane_count; i++) {
        gpu_layer_set(gpu_layer_of(i), &parts->planes[i].setup);
        if (parts->blend)
            parts->blend(parts->planes[i].setup.depth, parts->planes[i].blend);
    }
    aim(0, 0);
    if (parts->low_res)
        gpu_mode_set(GPU_MODE_320X240);
    if (parts->background)
        gpu_colour_set_now(0, parts->background);
    commit_after_wait = after_wait;
}

void scene_scroll(int x, int y) {
    if (!scene_state.scene)
        return;
    aim(x, y);
    bool (*beats_beam)(int screen_height) = scene_state.scene->parts.beats_beam;
    if (!on_screen || commit_is_automatic()) {
        scene_stream();
    } else if (beats_beam && !beats_beam(gpu_height())) {
        show(false);
        gpu_wait_frame();
        show(true);
    }
}

static int centred(int place, int screen, int scene) {
    return scene < screen ? (scene - screen) / 2 : clamp(place - screen / 2, 0, scene - screen);
}

void scene_follow(int x, int y) {
    const struct scene *scene = scene_state.scene;
    if (scene)
        scene_scroll(scene->x + centred(x - scene->x, gpu_width(), scene->width),
                     scene->y + centred(y - scene->y, gpu_height(), scene->height));
}

int scene_x(void) {
    return camera_x;
}

int scene_y(void) {
    return camera_y;
}

void scene_pause(bool paused) {
    is_paused = paused;
}

int scene_gpu_layer(int layer) {
    int plane = scene_layer_numbered(layer)->plane;
    return plane ? gpu_layer_of(plane - 1) : -1;
}

int scene_depth(int layer) {
    int plane = scene_layer_numbered(layer)->plane;
    return plane ? scene_state.scene->parts.planes[plane - 1].setup.depth : -1;
}

// With the roll undone, a pixel lies `right` of the vanishing point and `down` from it. It sees the
// plane at height / down times the ray (focal length ahead, `right` to the right).
#include "firmware/sdk/level_camera.h"

#include <stdlib.h>

#include "firmware/sdk/commit.h"
#include "firmware/sdk/copper.h"
#include "firmware/sdk/interrupt.h"

enum { U, V, W, WORDS = 4 };  // as they lie from GPU_PERSPECTIVE_U
enum { HIGHEST = 256 * FIXED_ONE, LONGEST_FOCUS = 1024, FURTHEST_PIXEL = 2048 };

static struct gpu_level_camera last;
static fixed yaw_cos, yaw_sin, roll_cos, roll_sin;

// The GPU's quotients are whole texels, so they have to include the camera's fraction of one.
static void pack_ray(uint32_t *words, fixed ahead, fixed right, fixed down) {
    fixed u = fixed_mul(ahead, yaw_sin) + fixed_mul(right, yaw_cos);
    fixed v = fixed_mul(right, yaw_sin) - fixed_mul(ahead, yaw_cos);
    words[U] = ((int64_t)last.at.z * u + (int64_t)(uint16_t)last.at.x * down + (1 << 19)) >> 20;
    words[V] = ((int64_t)last.at.z * v + (int64_t)(uint16_t)last.at.y * down + (1 << 19)) >> 20;
    words[W] = down * 16;
    words[WORDS - 1] = 0;
}

// The ray through the middle of the top left pixel, and its steps across and down.
static bool pack(uint32_t registers[3][WORDS], const struct gpu_level_camera *camera) {
    if (camera->at.z - 1U >= HIGHEST - 1 || camera->focal_length - 1U >= LONGEST_FOCUS ||
        (unsigned)camera->x > GPU_WIDTH || (unsigned)camera->y > GPU_HEIGHT)
        return false;
    last = *camera;
    yaw_cos = fixed_cos(last.yaw);
    yaw_sin = fixed_sin(last.yaw);
    roll_cos = fixed_cos(last.roll);
    roll_sin = fixed_sin(last.roll);
    int x = 1 - 2 * last.x, y = 1 - 2 * last.y;  // half pixels
    pack_ray(registers[0], fixed_from_int(last.focal_length), (x * roll_cos - y * roll_sin) >> 1,
             (x * roll_sin + y * roll_cos) >> 1);
    pack_ray(registers[1], 0, roll_cos, roll_sin);
    pack_ray(registers[2], 0, -roll_sin, roll_cos);
    return true;
}

bool gpu_level_camera_set(const struct gpu_level_camera *camera) {
    uint32_t registers[3][WORDS];
    if (!pack(registers, camera))
        return false;
    bool enabled = critical_begin();
    commit_registers(GPU_PERSPECTIVE_U, registers, GPU_PERSPECTIVE_DW_DY + 4 - GPU_PERSPECTIVE_U);
    commit_register(GPU_PERSPECTIVE, ~0U, GPU_PERSPECTIVE_ENABLE(1));
    commit_layer_control(0, GPU_LAYER_CONTROL_AFFINE_MASK);
    gpu_layer_matrix(0, &(struct gpu_matrix){.u = last.at.x, .v = last.at.y});
    critical_end(enabled);
    return true;
}

void gpu_copper_level_camera(const struct gpu_level_camera *camera) {
    uint32_t registers[3][WORDS];
    if (!pack(registers, camera)) {
        commit_copper_refuse();
        return;
    }
    for (int ray = 0; ray < 3; ray++)
        for (int i = U; i <= W; i++)
            gpu_copper_write(GPU_PERSPECTIVE_U + 4 * (ray * WORDS + i), registers[ray][i]);
    gpu_copper_write(gpu_layer_register(0, GPU_LAYER_U), last.at.x);
    gpu_copper_write(gpu_layer_register(0, GPU_LAYER_V), last.at.y);
}

bool gpu_level_camera_project(struct gpu_point point, struct gpu_projection *projection) {
    fixed u = (uint32_t)point.x - last.at.x, v = (uint32_t)point.y - last.at.y;
    fixed ahead = fixed_mul(u, yaw_sin) - fixed_mul(v, yaw_cos);
    if (ahead < FIXED_ONE)
        return false;
    // The divisor keeps 10 bits of fraction, so that near things move smoothly.
    uint32_t dividend = last.focal_length << 21, divisor = ahead >> 6;
    fixed scale = dividend / divisor * 32 + dividend % divisor * 32 / divisor;
    int64_t right = (int64_t)(fixed_mul(u, yaw_cos) + fixed_mul(v, yaw_sin)) * scale >> 16;
    int64_t down = (int64_t)(last.at.z - point.z) * scale >> 16;
    if (llabs(right) > FIXED(FURTHEST_PIXEL) || llabs(down) > FIXED(FURTHEST_PIXEL))
        return false;
    *projection = (struct gpu_projection){
        last.x + fixed_round(fixed_mul(right, roll_cos) + fixed_mul(down, roll_sin)),
        last.y + fixed_round(fixed_mul(down, roll_cos) - fixed_mul(right, roll_sin)), scale};
    return true;
}

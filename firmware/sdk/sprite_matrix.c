#include "firmware/sdk/sprite_matrix.h"

#include <stdlib.h>

#include "firmware/sdk/commit.h"
#include "firmware/sdk/hardware.h"

enum { STEP_BITS = 10, MAX_SHEAR = 8 * FIXED_ONE, MAX_BOX = GPU_SPRITE_SIZE_WIDTH_MASK };

static struct { uint32_t u, v; } staged[GPU_MATRIX_COUNT];
static uint32_t dirty[GPU_MATRIX_COUNT / 32];

static void write_staged(unsigned index) {
    gpu_write(GPU_MATRICES + index * GPU_MATRIX_BYTES + GPU_MATRIX_U, staged[index].u);
    gpu_write(GPU_MATRICES + index * GPU_MATRIX_BYTES + GPU_MATRIX_V, staged[index].v);
}

static void in_vertical_blank(bool commit) {
    if (commit)
        dirty_flush(dirty, GPU_MATRIX_COUNT, write_staged);
}

void sprite_matrix_stage(unsigned index, const struct sprite_matrix *matrix) {
    staged[index].u = matrix->u;
    staged[index].v = matrix->v;
    dirty_mark(dirty, index);
    commit_hooks[COMMIT_MATRICES] = in_vertical_blank;
}

// The nearest step to pixels / scale.
static int32_t step_of(fixed pixels, fixed scale) {
    int32_t halves = pixels * (2 << STEP_BITS) / scale;
    return (halves + (halves < 0 ? -1 : 1)) / 2;
}

// The side of the box for a shape that is reach * 2^STEP_BITS / area pixels across: the least that
// has the middle of every pixel inside the shape. It is odd if the image's side is, so that texels
// at a scale of 1 lie on pixels.
static uint32_t side_of(uint32_t reach, uint32_t area, uint32_t texels) {
    if (reach >= area)
        return MAX_BOX + 1;
    uint32_t side = 0;
    for (int bit = 0; bit < STEP_BITS; bit++) {
        reach *= 2;
        side *= 2;
        if (reach >= area) {
            reach -= area;
            side++;
        }
    }
    return side + (side ^ texels) % 2;
}

bool sprite_matrix_pack(struct sprite_matrix *matrix, const struct gpu_transform *transform,
                        const struct gpu_image *image) {
    fixed shear = transform->shear;
    if ((unsigned)transform->matrix >= GPU_MATRIX_COUNT || !transform->scale_x ||
        !transform->scale_y || shear < -MAX_SHEAR || shear > MAX_SHEAR)
        return false;

    // The GPU maps the screen to the image, so undo the turn, then the shear, then the scale.
    fixed cos = fixed_cos(transform->angle), sin = fixed_sin(transform->angle);
    int32_t du_dx = step_of(cos + fixed_mul(shear, sin), transform->scale_x);
    int32_t du_dy = step_of(sin - fixed_mul(shear, cos), transform->scale_x);
    int32_t dv_dx = step_of(-sin, transform->scale_y), dv_dy = step_of(cos, transform->scale_y);
    if ((abs(du_dx) | abs(du_dy) | abs(dv_dx) | abs(dv_dy)) > INT16_MAX)
        return false;

    // The box comes from the rounded steps, since they decide where the corners fall.
    uint32_t area = abs(du_dx * dv_dy - du_dy * dv_dx), across = image->width, down = image->height;
    uint32_t width = side_of(abs(dv_dy) * across + abs(du_dy) * down, area, across);
    uint32_t height = side_of(abs(dv_dx) * across + abs(du_dx) * down, area, down);
    matrix->u = GPU_MATRIX_U_DX(du_dx) | GPU_MATRIX_U_DY(du_dy);
    matrix->v = GPU_MATRIX_V_DX(dv_dx) | GPU_MATRIX_V_DY(dv_dy);
    matrix->size = GPU_SPRITE_SIZE_WIDTH(width) | GPU_SPRITE_SIZE_HEIGHT(height) |
                   GPU_SPRITE_SIZE_IMAGE_HEIGHT(down);
    return (width | height) <= MAX_BOX;
}

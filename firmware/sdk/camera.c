// A camera and a matrix both become a view, which takes the world to the screen. The GPU needs the
// way back for the plane z = 0, which is the adjugate of three of the view's columns.
#include "firmware/sdk/camera.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/display.h"
#include "firmware/sdk/interrupt.h"
#include "firmware/sdk/layer.h"
#include "firmware/sdk/wide.h"

enum { X, Y, W, ROWS };
enum { U, V };  // with W, the rows of an inverse
enum { FINE_ONE = 1 << FINE_BITS, FURTHEST_ORIGIN = 1 << 17, FURTHEST_SIDE = 64 };

// Each of X, Y and W is x * point.x + y * point.y + z * point.z + offset, in any one unit. X / W
// and Y / W run from -1 at the screen's top left to 1 at its bottom right.
static struct {
    struct row {
        int32_t x, y, z;
        int64_t offset;
    } rows[ROWS];
    int32_t zoom;  // the most that X changes for a step of 1
} view;

// Each of u, v and w is a row times (X / W, Y / W, 1). The texel is (u, v) * 2^shift / w, counted
// from some origin, and is in front if w is above 0.
struct inverse {
    int64_t rows[ROWS][3];
    int shift;
};

static int64_t apply(const struct row *row, const struct gpu_point *point) {
    return (int64_t)row->x * point->x + (int64_t)row->y * point->y + (int64_t)row->z * point->z +
           row->offset;
}

static void cross(int64_t *product, const int32_t *a, const int32_t *b) {
    product[0] = (int64_t)a[1] * b[2] - (int64_t)a[2] * b[1];
    product[1] = (int64_t)a[2] * b[0] - (int64_t)a[0] * b[2];
    product[2] = (int64_t)a[0] * b[1] - (int64_t)a[1] * b[0];
}

// The most that a row of an inverse comes to on screen.
static int64_t reach(const int64_t *row) {
    return wide_abs(row[0]) + wide_abs(row[1]) + wide_abs(row[2]);
}

// Scales a vector to 30 bits, and gives the power of two that it was divided by.
static int narrow(int32_t *narrowed, const int64_t *vector) {
    int shift = wide_bits(reach(vector)) - 30;
    for (int i = 0; i < 3; i++)
        narrowed[i] = wide_shift(vector[i], -shift);
    return shift;
}

static void invert(struct inverse *inverse, const int32_t *origin) {
    int32_t along_u[ROWS], along_v[ROWS], at[ROWS], normal[ROWS];
    int64_t wide_at[ROWS];
    for (int i = 0; i < ROWS; i++) {
        const struct row *row = &view.rows[i];
        along_u[i] = row->x;
        along_v[i] = row->y;
        wide_at[i] =
            ((int64_t)row->x * origin[U] + (int64_t)row->y * origin[V]) * FIXED_ONE + row->offset;
    }
    inverse->shift = narrow(at, wide_at) - 16;
    cross(inverse->rows[U], along_v, at);
    cross(inverse->rows[V], at, along_u);
    cross(inverse->rows[W], along_u, along_v);

    // The determinant's sign says which side of the plane the camera is on.
    narrow(normal, inverse->rows[W]);
    int64_t side = 0;
    for (int i = 0; i < ROWS; i++)
        side += (int64_t)normal[i] * at[i];
    for (int i = 0; side <= 0 && i < ROWS; i++)
        for (int j = 0; j < 3; j++)
            inverse->rows[i][j] = side ? -inverse->rows[i][j] : 0;
}

// Finds the texel in the screen's nearest corner. Counting from there keeps the GPU's quotients
// small, which leaves the most bits for its divisor.
static void find_origin(int32_t *origin, const struct inverse *inverse) {
    const int64_t *w = inverse->rows[W];
    int64_t corner[ROWS];
    for (int i = 0; i < ROWS; i++) {
        const int64_t *row = inverse->rows[i];
        corner[i] = (w[X] < 0 ? -row[X] : row[X]) + (w[Y] < 0 ? -row[Y] : row[Y]) + row[W];
    }
    for (int i = U; i <= V && corner[W] > 0; i++)
        origin[i] = clamp(wide_ratio(corner[i], corner[W], inverse->shift), -FURTHEST_ORIGIN,
                          FURTHEST_ORIGIN);
}

static int32_t divide_nearest(int32_t value, int32_t divisor) {
    return (value + (value < 0 ? -divisor : divisor) / 2) / divisor;
}

// Turns row i, times 2^shift, into its sum at the top left pixel and its two steps. The steps'
// rounding errors are least in the middle of the screen.
static void pack_row(uint32_t registers[3][4], int i, const int64_t *row, int shift) {
    int width = gpu_width(), height = gpu_height();
    int32_t across = divide_nearest(wide_shift(row[X], shift), width / 2);
    int32_t down = divide_nearest(wide_shift(row[Y], shift), height / 2);
    registers[0][i] = wide_shift(row[W], shift) -
                      (((int64_t)across * (width - 1) + (int64_t)down * (height - 1)) >> 1);
    registers[1][i] = across;
    registers[2][i] = down;
}

static void show_view(void) {
    struct inverse inverse;
    int32_t origin[2] = {0};
    invert(&inverse, origin);
    find_origin(origin, &inverse);
    invert(&inverse, origin);

    // The GPU drops the divisor's low 8 bits. Scale all the rows until one nearly fills 31.
    int shifts[ROWS] = {inverse.shift - 8, inverse.shift - 8, 0}, bits = INT16_MIN;
    for (int i = 0; i < ROWS; i++) {
        int64_t most = reach(inverse.rows[i]);
        bits = clamp(wide_bits(most + (most >> 12)) + shifts[i], bits, INT16_MAX);
    }
    uint32_t registers[3][4] = {0};  // as they lie from GPU_PERSPECTIVE_U
    for (int i = 0; i < ROWS; i++)
        pack_row(registers, i, inverse.rows[i], shifts[i] + 31 - bits);
    registers[0][W] += 128;  // so that dropping those bits rounds to the nearest

    struct gpu_matrix place = {.u = fixed_from_int(origin[U]), .v = fixed_from_int(origin[V])};
    bool enabled = critical_begin();
    commit_registers(GPU_PERSPECTIVE_U, registers, GPU_PERSPECTIVE_DW_DY + 4 - GPU_PERSPECTIVE_U);
    commit_register(GPU_PERSPECTIVE, ~0U, GPU_PERSPECTIVE_ENABLE(1));
    commit_layer_control(0, GPU_LAYER_CONTROL_AFFINE_MASK);
    gpu_layer_matrix(0, &place);
    critical_end(enabled);
}

static int32_t fine_mul(int32_t a, int32_t b) {
    return (int32_t)(((int64_t)a * b + FINE_ONE / 2) >> FINE_BITS);
}

// Turns two of the camera's axes, the first towards the second.
static void turn(int32_t *first, int32_t *second, int angle) {
    int32_t cos = fine_cos(angle), sin = fine_sin(angle);
    for (int i = 0; i < 3; i++) {
        int32_t a = first[i], b = second[i];
        first[i] = fine_mul(a, cos) + fine_mul(b, sin);
        second[i] = fine_mul(b, cos) - fine_mul(a, sin);
    }
}

bool gpu_camera_set(const struct gpu_camera *camera) {
    int field = camera->field_of_view ? camera->field_of_view : ANGLE_QUARTER;
    if (field < GPU_NARROWEST_VIEW || field > GPU_WIDEST_VIEW)
        return false;

    // Right, down and ahead.
    int32_t axes[ROWS][3] = {{FINE_ONE, 0, 0}, {0, 0, -FINE_ONE}, {0, -FINE_ONE, 0}};
    turn(axes[W], axes[X], camera->yaw);
    turn(axes[Y], axes[W], camera->pitch);
    turn(axes[X], axes[Y], camera->roll);

    // Half the field need not be a whole angle, but its tangent is sin / (1 + cos) of the field.
    // Past a quarter turn, (1 - cos) / sin is the same and keeps more bits.
    int32_t cos = fine_cos(field), sin = fine_sin(field);
    view.zoom = cos < 0 ? sin / 2 : (FINE_ONE + cos) / 2;
    const int32_t lengths[ROWS] = {view.zoom, view.zoom * 4 / 3,
                                   cos < 0 ? (FINE_ONE - cos) / 2 : sin / 2};
    for (int i = 0; i < ROWS; i++) {
        struct row *row = &view.rows[i];
        *row = (struct row){.x = fine_mul(axes[i][0], lengths[i]),
                            .y = fine_mul(axes[i][1], lengths[i]),
                            .z = fine_mul(axes[i][2], lengths[i])};
        row->offset = -apply(row, &camera->at);
    }
    show_view();
    return true;
}

bool gpu_camera_matrix(const fixed matrix[4][4]) {
    const fixed *rows[ROWS] = {matrix[0], matrix[1], matrix[3]};
    for (int i = 0; i < ROWS * 3; i++)
        if (wide_abs(rows[i / 3][i % 3]) > FINE_ONE)
            return false;
    for (int i = 0; i < ROWS; i++) {
        int sign = i == Y ? -1 : 1;
        view.rows[i] = (struct row){sign * rows[i][0], sign * rows[i][1], sign * rows[i][2],
                                    (int64_t)rows[i][3] * (sign * FIXED_ONE)};
    }
    view.zoom = polar_of(polar_of(rows[X][0], rows[X][1]).length, rows[X][2]).length;
    show_view();
    return true;
}

// One divide serves all three results, which keeps this quick.
bool gpu_camera_project(struct gpu_point point, struct gpu_projection *projection) {
    int64_t w = apply(&view.rows[W], &point);
    if (w < FIXED_ONE)
        return false;
    int shift = 16 - wide_bits(w);
    int32_t over_w = UINT32_MAX / (uint32_t)(w >> -shift);  // 2^(32 - shift) / w

    const int halves[] = {gpu_width() / 2, gpu_height() / 2};
    int pixels[2];
    for (int i = X; i <= Y; i++) {
        int64_t value = apply(&view.rows[i], &point);
        if (wide_abs(value) / FURTHEST_SIDE >= w)
            return false;
        int64_t offset = (int64_t)(int32_t)wide_shift(value, shift + 8) * (over_w * halves[i]);
        pixels[i] = halves[i] + (((int)(offset >> 39) + 1) >> 1);
    }
    int64_t scale = (int64_t)view.zoom * (over_w * halves[X]) >> -shift;
    *projection =
        (struct gpu_projection){pixels[X], pixels[Y], scale > INT32_MAX ? INT32_MAX : scale};
    return true;
}

void gpu_camera_off(void) {
    bool enabled = critical_begin();
    commit_register(GPU_PERSPECTIVE, ~0U, 0);
    gpu_layer_show(0, false);
    critical_end(enabled);
}

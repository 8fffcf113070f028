// The SDK's camera against double precision, by the texel that each pixel shows.
#include <string.h>

#include "tests/support/geometry.h"

enum { SEED = 1, WIDEST_SPAN = 8, ANY_MODE = -1 };

typedef struct {
    double x, y, z;
} Vector;

// Pixel (x, y), counted from the middle in half widths of the screen, looks along
// ahead + x right + y down from eye + x eye_right + y eye_down.
typedef struct {
    Vector eye, eye_right, eye_down, ahead, right, down;
} Rays;

static struct {
    long pixels, wrong, points;
    double worst;  // how far the exact place has been outside the texel shown
    int set_clocks, project_clocks;
} seen;

static Vector add(Vector a, Vector b, double times) {
    return (Vector){a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}

static Vector scaled(Vector a, double times) {
    return add((Vector){0}, a, times);
}

static double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vector cross(Vector a, Vector b) {
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static Vector point_of(const int *arguments) {
    return scaled((Vector){arguments[0], arguments[1], arguments[2]}, 1.0 / UNIT);
}

static Rays rays_of_camera(const int *camera) {
    double yaw = radians_of(camera[3]), pitch = radians_of(camera[4]), roll = radians_of(camera[5]);
    double reach = tan(radians_of(camera[6] ? camera[6] : TURN / 4) / 2);
    Vector ahead = {sin(yaw) * cos(pitch), -cos(yaw) * cos(pitch), sin(pitch)};
    Vector right = {cos(yaw), sin(yaw), 0};
    Vector down = {sin(yaw) * sin(pitch), -cos(yaw) * sin(pitch), -cos(pitch)};
    return (Rays){.eye = point_of(camera),
                  .ahead = ahead,
                  .right = scaled(add(scaled(right, cos(roll)), down, sin(roll)), reach),
                  .down = scaled(add(scaled(down, cos(roll)), right, -sin(roll)), reach)};
}

// Solves the matrix as it was rounded. One with no perspective looks from far behind its W.
static Rays rays_of_matrix(const int *matrix, Vector direction) {
    Vector x = point_of(matrix), y = scaled(point_of(matrix + 4), -0.75), w = point_of(matrix + 12);
    double last = (double)matrix[15] / UNIT;
    bool flat = dot(w, w) == 0;
    if (flat)
        w = direction;
    double volume = dot(x, cross(y, w));
    Vector right = scaled(cross(y, w), 1 / volume), down = scaled(cross(w, x), 1 / volume);
    Vector ahead = scaled(cross(x, y), 1 / volume);
    Vector eye = add(scaled(right, -1.0 * matrix[3] / UNIT), down, 0.75 * matrix[7] / UNIT);
    if (flat)
        return (Rays){add(eye, ahead, -1e7), scaled(right, last), scaled(down, last),
                      .ahead = ahead};
    return (Rays){.eye = add(eye, ahead, -last), .ahead = ahead, .right = right, .down = down};
}

// Where a ray meets the plane. z is how far along the ray that is.
static Vector hit(const Rays *rays, double x, double y) {
    Vector from = add(add(rays->eye, rays->eye_right, x), rays->eye_down, y);
    Vector along = add(add(rays->ahead, rays->right, x), rays->down, y);
    double distance = -from.z / along.z;
    return (Vector){from.x + along.x * distance, from.y + along.y * distance, distance};
}

static void check_mark(int mark, double exact, int x, int y) {
    int texel = (int)floor(exact);
    if (mark == (int)ruler_mark(texel))
        return;
    bool is_before = mark == (int)ruler_mark(texel - 1);
    if (!is_before && mark != (int)ruler_mark(texel + 1))
        fail_msg("(%d, %d) shows mark %d for texel %f", x, y, mark, exact);
    seen.worst = fmax(seen.worst, is_before ? exact - texel : texel + 1 - exact);
    seen.wrong++;
}

// A pixel's span is the most that u or v changes to its neighbour on the right or below.
static void check_picture(const Geometry *shown, const Rays *rays) {
    static Vector lines[2][GPU_WIDTH + 1];
    double step = 2.0 / shown->width;
    for (int y = -1; y < shown->height; y++) {
        Vector *line = lines[y & 1], *below = lines[~y & 1];
        for (int x = 0; x <= shown->width; x++)
            below[x] = hit(rays, (x + 0.5) * step - 1, (y + 1.5) * step - 0.75);
        for (int x = 0; y >= 0 && x < shown->width; x++) {
            Vector at = line[x], across = add(line[x + 1], at, -1), down = add(below[x], at, -1);
            const int16_t *marks = shown->marks[y][x];
            if (at.z < 0 && marks[0] >= 0)
                fail_msg("(%d, %d) is above the horizon", x, y);
            if (!(at.z > 0 && fabs(across.x) <= WIDEST_SPAN && fabs(across.y) <= WIDEST_SPAN &&
                  fabs(down.x) <= WIDEST_SPAN && fabs(down.y) <= WIDEST_SPAN))
                continue;
            check_mark(marks[0], at.x, x, y);
            check_mark(marks[1], at.y, x, y);
            seen.pixels++;
        }
    }
}

// Chooses a point by where it is to show, and checks that it does, with the whole picture.
static void check_view(Random *random, int command, int mode, int *arguments, const Rays *rays) {
    double x = random_real(random, -1.5, 1.5), y = random_real(random, -1, 1);
    bool flat = dot(rays->right, rays->right) == 0;
    bool low_res = mode == ANY_MODE ? (int)random_below(random, 2) : mode;
    double distance = flat ? hit(rays, x, y).z : random_size(random, 16, 2000);
    if (!flat && random_below(random, 8) == 0)
        distance = -distance;
    Vector point = add(add(add(rays->eye, rays->eye_right, x), rays->eye_down, y),
                       add(add(rays->ahead, rays->right, x), rays->down, y), distance);
    bool fits = fmax(fabs(point.x), fmax(fabs(point.y), fabs(point.z))) < INT16_MAX;
    for (int i = 0; fits && i < 3; i++)
        arguments[POINT_ARGUMENT + i] =
            (int)lround((double[]){point.x, point.y, point.z}[i] * UNIT);

    const Geometry *shown = geometry_do(command, low_res, arguments);
    assert_true(shown->taken);
    check_picture(shown, rays);
    seen.set_clocks = fmax(seen.set_clocks, shown->clocks);
    seen.project_clocks = fmax(seen.project_clocks, shown->results[1]);
    if (!fits)
        return;
    assert_int_equal(shown->results[0], distance > 0);
    if (distance < 0)
        return;
    Vector side = add(rays->eye_right, rays->right, distance);
    double half = shown->width / 2.0, scale = half / sqrt(dot(side, side));
    assert_float_equal(shown->results[2], half * (x + 1), 0.6);
    assert_float_equal(shown->results[3], half * (y + 0.75), 0.6);
    assert_float_equal((double)shown->results[4] / UNIT, scale, scale / 200 + 2.0 / UNIT);
    seen.points++;
}

// Half of them are near level, where the horizon shows and precision is hardest.
static void random_camera(Random *random, int *camera, double furthest, double narrowest) {
    for (int i = 0; i < 2; i++)
        camera[i] = random_real(random, -furthest, furthest) * UNIT;
    camera[2] = random_size(random, 0.25, 4000) * (random_below(random, 8) ? UNIT : -UNIT);
    camera[3] = (int)random_word(random);
    camera[5] = random_below(random, 4) ? (int)random_word(random) : 0;
    camera[6] =
        (random_below(random, 2) ? random_size : random_real)(random, narrowest, 170) * TURN / 360;
    camera[4] = random_below(random, 2) ? random_between(random, -camera[6], camera[6]) / 3
                                        : random_between(random, -TURN / 4, TURN / 16);
}

static void check_cameras(int count, bool lockstep) {
    Random random = {SEED + lockstep};
    memset(&seen, 0, sizeof seen);
    geometry_open((GuestConfig){.lockstep = lockstep});
    for (int i = 0; i < count; i++) {
        int camera[ARGUMENTS] = {0};
        random_camera(&random, camera, 32767, 1);
        Rays rays = rays_of_camera(camera);
        check_view(&random, DO_CAMERA, ANY_MODE, camera, &rays);
    }
    assert_true(seen.worst < 0.01);
    assert_true(seen.pixels > 50000L * count && seen.points > count / 2);
}

static void print_seen(void) {
    print_message("seed %d: %ld pixels; %.3f%% of coordinates are the next texel, by at most %.3f\n"
                  "%d clocks to set, %d to project\n",
                  SEED, seen.pixels, 50.0 * seen.wrong / seen.pixels, seen.worst, seen.set_clocks,
                  seen.project_clocks);
}

TEST(random_cameras_are_within_a_texel_and_project_to_the_pixel) {
    check_cameras(300, false);
    print_seen();
}

TEST(so_are_some_in_lockstep) {
    check_cameras(3, true);
}

static void set_row(int *row, Vector axis, Vector eye, double times) {
    axis = scaled(axis, times * UNIT / dot(axis, axis));
    const double entries[] = {axis.x, axis.y, axis.z, -dot(axis, eye)};
    for (int i = 0; i < 4; i++)
        row[i] = (int)lround(entries[i]);
}

TEST(so_are_random_matrices_with_and_without_perspective) {
    Random random = {SEED};
    memset(&seen, 0, sizeof seen);
    geometry_open((GuestConfig){0});
    for (int i = 0; i < 60; i++) {
        int camera[ARGUMENTS], matrix[ARGUMENTS] = {0};
        random_camera(&random, camera, 1000, 30);
        Rays rays = rays_of_camera(camera);
        double times = random_size(&random, 0.25, 1);
        set_row(matrix, rays.right, rays.eye, times);
        set_row(matrix + 4, rays.down, rays.eye, -times / 0.75);
        matrix[15] = random_size(&random, 10, 300) * UNIT;
        if (i % 4)
            set_row(matrix + 12, rays.ahead, rays.eye, times);
        rays = rays_of_matrix(matrix, cross(rays.down, rays.right));
        check_view(&random, DO_MATRIX, ANY_MODE, matrix, &rays);
    }
    assert_true(seen.pixels > 2000000 && seen.points > 30);
    print_seen();
}

TEST(so_are_level_cameras_set_directly_or_by_the_copper) {
    Random random = {SEED};
    memset(&seen, 0, sizeof seen);
    geometry_open((GuestConfig){0});
    for (int i = 0; i < 60; i++) {
        int camera[ARGUMENTS] = {0}, low_res = i % 3 > 0, half = GPU_WIDTH / 2 >> low_res;
        random_camera(&random, camera, 32767, 1);
        camera[2] = random_size(&random, 1, 256) * UNIT;
        camera[4] = camera[6] = 0;
        Rays rays = rays_of_camera(camera);
        camera[4] = camera[5];
        camera[5] = random_between(&random, 64, 1024);
        camera[6] = random_between(&random, 0, 2 * half);
        camera[7] = random_between(&random, 0, half * 3 / 2);
        rays.right = scaled(rays.right, (double)half / camera[5]);
        rays.down = scaled(rays.down, (double)half / camera[5]);
        rays.ahead = add(add(rays.ahead, rays.right, 1 - (double)camera[6] / half), rays.down,
                         0.75 - (double)camera[7] / half);
        check_view(&random, i % 2 ? DO_SPLIT : DO_LEVEL, low_res, camera, &rays);
    }
    print_seen();
    assert_true(seen.worst < 0.1 && seen.pixels > 2000000 && seen.points > 30);
}

TEST(a_level_camera_with_a_field_out_of_range_is_refused) {
    geometry_open((GuestConfig){0});
    const int bad[][2] = {{2, 0},    {2, 256 * UNIT}, {2, INT32_MIN}, {5, 0},
                          {5, 1025}, {6, -1},         {7, 481}};
    for (size_t i = 0; i < 2 * COUNT_OF(bad); i++) {
        int camera[ARGUMENTS] = {[2] = UNIT, [5] = 100};
        camera[bad[i / 2][0]] = bad[i / 2][1];
        assert_false(geometry_do(i % 2 ? DO_SPLIT : DO_LEVEL, true, camera)->taken);
    }
}

TEST(a_field_of_view_or_an_entry_out_of_range_is_refused) {
    geometry_open((GuestConfig){0});
    const int fields[] = {-1, TURN / 360 - 1, TURN / 2, INT32_MIN};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        assert_false(geometry_do(DO_CAMERA, true, (int[ARGUMENTS]){[6] = fields[i]})->taken);
    assert_false(geometry_do(DO_MATRIX, true, (int[ARGUMENTS]){[14] = INT32_MIN})->taken);
}

TEST(a_matrix_of_zeros_shows_and_sees_nothing) {
    geometry_open((GuestConfig){0});
    const Geometry *shown = geometry_do(DO_MATRIX, true, (int[ARGUMENTS]){0});
    assert_true(shown->taken && !shown->results[0]);
    for (int i = 0; i < shown->width * shown->height; i++)
        assert_true(shown->marks[i / shown->width][i % shown->width][0] < 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_cameras_are_within_a_texel_and_project_to_the_pixel),
        cmocka_unit_test(so_are_some_in_lockstep),
        cmocka_unit_test(so_are_random_matrices_with_and_without_perspective),
        cmocka_unit_test(so_are_level_cameras_set_directly_or_by_the_copper),
        cmocka_unit_test(a_level_camera_with_a_field_out_of_range_is_refused),
        cmocka_unit_test(a_field_of_view_or_an_entry_out_of_range_is_refused),
        cmocka_unit_test(a_matrix_of_zeros_shows_and_sees_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}

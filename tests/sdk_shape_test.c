// The SDK's transformed sprites, tunnel and lens against double precision.
#include "tests/support/geometry.h"

enum { SEED = 1 };
enum { WIDTH, HEIGHT, X, Y, ORIENTATION, SCALE_X, SCALE_Y, SHEAR, ANGLE, MOVED };

static uint32_t box;  // sprite 0's last GPU_SPRITE_SIZE
static int slowest;

static void on_access(const BusAccess *access) {
    if (access->address == SYS_GPU + GPU_SPRITE_TABLE + GPU_SPRITE_SIZE)
        box = access->data;
}

// Every pixel that is in the image by more than the steps' rounding must show, so a box that cut a
// corner would fail. Gives how many those are.
static int check_sprite(const int *a, bool low_res) {
    const Geometry *shown = geometry_do(DO_TRANSFORM, low_res, a);
    assert_true(shown->taken);
    slowest = fmax(slowest, shown->clocks);
    double cosine = cos(radians_of(a[ANGLE])), sine = sin(radians_of(a[ANGLE]));
    int sure = 0;
    for (int y = 0; y < shown->height; y++)
        for (int x = 0; x < shown->width; x++) {
            double i =
                (x - a[X] + (a[WIDTH] % 2 ? 0 : 0.5)) * (a[ORIENTATION] & GPU_FLIP_X ? -1 : 1);
            double j =
                (y - a[Y] + (a[HEIGHT] % 2 ? 0 : 0.5)) * (a[ORIENTATION] & GPU_FLIP_Y ? -1 : 1);
            double down = j * cosine - i * sine,
                   across = i * cosine + j * sine - down * a[SHEAR] / UNIT;
            double u = across * UNIT / a[SCALE_X] + a[WIDTH] / 2.0;
            double v = down * UNIT / a[SCALE_Y] + a[HEIGHT] / 2.0;
            double slack = (fabs(i) + fabs(j)) * 0.75 / 1024 + 1e-9;
            const int16_t *marks = shown->marks[y][x];
            bool inside = u > slack && v > slack && u < a[WIDTH] - slack && v < a[HEIGHT] - slack;
            sure += inside;
            if (marks[0] < 0 ? inside
                             : fabs(marks[0] - 0.5 - u) > 0.5 + slack ||
                                   fabs(marks[1] - 0.5 - v) > 0.5 + slack)
                fail_msg("(%d, %d) shows (%d, %d) for (%f, %f)", x, y, marks[0] - 1, marks[1] - 1,
                         u, v);
        }
    return sure;
}

static void check_sprites(int count, bool lockstep) {
    Random random = {SEED + lockstep};
    geometry_open((GuestConfig){.lockstep = lockstep});
    int pixels = 0;
    for (int i = 0; i < count; i++) {
        int a[ARGUMENTS] = {0};
        a[WIDTH] = random_between(&random, 1, LARGEST_IMAGE);
        a[HEIGHT] = random_between(&random, 1, LARGEST_IMAGE);
        a[X] = random_between(&random, -20, 340);
        a[Y] = random_between(&random, -20, 260);
        a[ORIENTATION] = random_below(&random, 4);
        for (int scale = SCALE_X; scale <= SCALE_Y; scale++)
            a[scale] = random_size(&random, 0.25, 4) * (random_below(&random, 4) ? UNIT : -UNIT);
        a[SHEAR] = i % 2 ? 0 : random_between(&random, -2 * UNIT, 2 * UNIT);
        a[ANGLE] = (int)random_word(&random);
        a[MOVED] = random_below(&random, 2);
        pixels += check_sprite(a, i % 4);
    }
    assert_true(pixels > 100 * count);
}

TEST(random_transforms_show_the_right_texels_and_lose_no_corner) {
    check_sprites(150, false);
    print_message("seed %d: %d clocks to set\n", SEED, slowest);
    check_sprites(2, true);
}

TEST(the_box_is_no_larger_than_it_must_be) {
    geometry_open((GuestConfig){.on_access = on_access});
    assert_int_equal(check_sprite((int[ARGUMENTS]){15, 16, 50, 50, 0, UNIT, UNIT}, true), 15 * 16);
    assert_int_equal(GPU_SPRITE_SIZE_WIDTH_OF(box), 15);
    assert_int_equal(GPU_SPRITE_SIZE_HEIGHT_OF(box), 16);
    check_sprite((int[ARGUMENTS]){16, 16, 50, 50, 0, UNIT, UNIT, 0, TURN / 8}, true);
    assert_int_equal(GPU_SPRITE_SIZE_WIDTH_OF(box), 22);
    check_sprite((int[ARGUMENTS]){63, 63, 320, 240, 0, 16 * UNIT, 2049}, false);
    assert_int_equal(GPU_SPRITE_SIZE_WIDTH_OF(box), 1009);
}

TEST(a_transform_out_of_range_hides_the_sprite) {
    static const int bad[][2] = {{SCALE_X, 0},
                                 {SCALE_Y, UNIT / 32},
                                 {SCALE_X, 64 * UNIT},
                                 {SCALE_Y, INT32_MIN},
                                 {SHEAR, 8 * UNIT + 1},
                                 {SHEAR, INT32_MIN},
                                 {ORIENTATION, GPU_TRANSPOSE}};
    geometry_open((GuestConfig){.on_access = on_access});
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        int a[ARGUMENTS] = {16, 16, 50, 50, 0, UNIT, UNIT};
        a[bad[i][0]] = bad[i][1];
        assert_false(geometry_do(DO_TRANSFORM, true, a)->taken);
        assert_int_equal(box, 0);
    }
}

enum { COLUMNS, ROWS, CELL, BITS, MIRRORED, CENTRE_X, CENTRE_Y, FIRST, SECOND };

// The middle of the cell that a pixel is in, from the centre.
static double cell_middle(int pixel, int centre, int size) {
    return (floor((double)(pixel - centre) / size) + 0.5) * size;
}

static void check_texel(int mark, double exact, int repeat) {
    assert_true(mark >= 0);
    if (fabs(remainder(mark - exact, repeat)) > 0.57)
        fail_msg("texel %d shows for %f", mark, exact);
}

// The centre is where the warp must end up, which is not always where it was sent.
static void check_warp(int command, const int *a, int centre_x, int centre_y) {
    const Geometry *shown = geometry_do(command, true, a);
    assert_true(shown->taken);
    slowest = fmax(slowest, (double)shown->clocks / (a[COLUMNS] * a[ROWS]));
    for (int y = 0; y < shown->height; y++)
        for (int x = 0; x < shown->width; x++) {
            double i = cell_middle(x, centre_x, a[CELL]), j = cell_middle(y, centre_y, a[CELL]);
            const int16_t *marks = shown->marks[y][x];
            if (command == DO_TUNNEL) {
                check_texel(marks[0], atan2(j, i) / (2 * M_PI) * a[FIRST], 256);
                check_texel(marks[1], a[SECOND] / hypot(i, j), 256);
                continue;
            }
            double pull = fmax(0, 1 - (i * i + j * j) / (a[FIRST] * a[FIRST])) *
                          (1 - (double)UNIT / a[SECOND]);
            check_texel(marks[0], x - pull * i, 256);
            check_texel(marks[1], y - pull * j, 256);
        }
}

TEST(tunnels_and_lenses_follow_their_formulas_whole_or_mirrored) {
    slowest = 0;
    geometry_open((GuestConfig){0});
    // The plane would cover the warps, if it did not go when it is turned off.
    assert_true(geometry_do(DO_CAMERA, true, (int[ARGUMENTS]){[2] = UNIT})->marks[200][0][0] >= 0);
    check_warp(DO_TUNNEL, (int[ARGUMENTS]){40, 30, 4, 16, true, 160, 120, 512, 4096}, 160, 120);
    check_warp(DO_TUNNEL, (int[ARGUMENTS]){80, 60, 4, 32, false, 160, 120, 1024, 16384}, 160, 120);
    check_warp(DO_TUNNEL, (int[ARGUMENTS]){90, 70, 2, 16, true, INT32_MAX, 107, 4096, 1}, 180, 107);
    check_warp(DO_TUNNEL, (int[ARGUMENTS]){60, 70, 3, 16, true, 150, 200, 512, 4096}, 150, 200);
    check_warp(DO_LENS, (int[ARGUMENTS]){30, 20, 7, 16, true, 170, 110, 130, 2 * UNIT}, 170, 110);
    check_warp(DO_LENS, (int[ARGUMENTS]){64, 64, 1, 16, false, 10, 200, 32, 3 * UNIT}, 10, 200);
    check_warp(DO_LENS, (int[ARGUMENTS]){25, 20, 8, 32, true, 0, 0, 320, UNIT / 2}, 120, 80);
    check_warp(DO_LENS, (int[ARGUMENTS]){8, 8, 8, 16, false, INT32_MIN, 0, 32, INT32_MAX}, -999, 0);
    print_message("%d clocks a cell\n", slowest);
}

TEST(a_warp_out_of_range_is_refused) {
    static const int bad[][2] = {{COLUMNS, 0}, {COLUMNS, 39}, {ROWS, 29},
                                 {ROWS, 1000}, {CELL, 9},     {BITS, 8},
                                 {FIRST, 0},   {FIRST, 5000}, {SECOND, 0}};
    geometry_open((GuestConfig){0});
    for (size_t i = 0; i < 2 * COUNT_OF(bad); i++) {
        int a[ARGUMENTS] = {40, 30, 4, 16, true, 160, 120, 128, i % 2 ? UNIT : 4096};
        a[bad[i / 2][0]] = bad[i / 2][1];
        assert_false(geometry_do(i % 2 ? DO_LENS : DO_TUNNEL, true, a)->taken);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_transforms_show_the_right_texels_and_lose_no_corner),
        cmocka_unit_test(the_box_is_no_larger_than_it_must_be),
        cmocka_unit_test(a_transform_out_of_range_hides_the_sprite),
        cmocka_unit_test(tunnels_and_lenses_follow_their_formulas_whole_or_mirrored),
        cmocka_unit_test(a_warp_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}

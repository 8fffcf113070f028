// Perspective, seen on graph paper and checked against double precision.
#include <math.h>

#include "tests/support/rig.h"

// In the order of the registers: u's numerator, v's and the divisor.
typedef struct {
    int32_t origin[3], across[3], down[3];
} Homography;

#define STILL GPU_LAYER_CONTROL_AFFINE_MASK  // with steps of 0

static void open_paper(bool low_res, RigLayer layer) {
    rig_open(GPU_DISPLAY_LOW_RES(low_res));
    rig_set_paper(0, layer);
    rig_write(GPU_PERSPECTIVE, GPU_PERSPECTIVE_ENABLE_MASK);
}

static void set_homography(Homography homography) {
    for (unsigned i = 0; i < 3; i++) {
        rig_write(GPU_PERSPECTIVE_U + 4 * i, homography.origin[i]);
        rig_write(GPU_PERSPECTIVE_DU_DX + 4 * i, homography.across[i]);
        rig_write(GPU_PERSPECTIVE_DU_DY + 4 * i, homography.down[i]);
    }
}

// The layer is scrolled back by the quotient, so only that one lands on the paper's texel (5, 5).
TEST(quotients_are_the_manuals_and_the_limits_are_clear) {
    static const struct {
        int32_t numerator, divisor, quotient;
        bool is_clear;
    } CASES[] = {
        {0x00640000, 0x02000000, 50, false},
        {-1, 0x01000000, -1, false},
        {0x00640000, 0x0000c800, 32768, true},
        {0x0063ffff, 0x0000c800, 32767, false},
        {-0x00640000, 0x0000c800, -32768, false},
        {-0x00640001, 0x0000c800, -32769, true},
        {-6, 0x300, -2, false},
        {-7, 0x3ff, -3, false},
        {32767, 0x100, 32767, false},  // the least divisor
        {65536, 0x100, 0, true},
        {0, 0x100, 0, false},
        {0, 0xff, 0, true},
        {0, 0, 0, true},
        {0, -1, 0, true},
        {-0x10000, -0x01000000, 1, true},
        {0, INT32_MIN, 0, true},
        {INT32_MAX, INT32_MAX, 256, false},
        {INT32_MIN, INT32_MAX, -257, false},
        {INT32_MIN, 0x01000000, -32768, false},
    };
    for (unsigned axis = 0; axis < 2; axis++) {
        open_paper(axis, (RigLayer){.control = STILL});
        for (unsigned n = 0; n < COUNT_OF(CASES); n++) {
            rig_await_row(n);
            Homography homography = {.origin[2] = CASES[n].divisor};
            homography.origin[axis] = CASES[n].numerator;
            set_homography(homography);
            rig_write(GPU_LAYERS + GPU_LAYER_U, TEXELS(axis ? 5 : 5 - CASES[n].quotient));
            rig_write(GPU_LAYERS + GPU_LAYER_V, TEXELS(axis ? 5 - CASES[n].quotient : 5));
            rig_write(GPU_LAYERS + GPU_LAYER_CONTROL,
                      STILL | BITMAP_8 | GPU_LAYER_CONTROL_ENABLE_MASK |
                          GPU_LAYER_CONTROL_PALETTE(256) | GPU_LAYER_CONTROL_OPAQUE_MASK |
                          (CASES[n].is_clear ? ENDLESS : 0));
        }
        for (unsigned n = 0; n < COUNT_OF(CASES); n++)
            rig_expect_entry(0, n, CASES[n].is_clear ? 0 : rig_paper_entry(5, 5));
        rig_run_past_sync();
    }
}

static int32_t of_any_size(Random *random) {
    return (int32_t)random_word(random) >> random_below(random, 32);
}

// Doubles hold these quotients closely enough to round them down exactly.
static unsigned entry_at(const Homography *homography, uint32_t x, uint32_t y) {
    double sums[3];
    for (unsigned i = 0; i < 3; i++)
        sums[i] =
            (int32_t)(homography->origin[i] + x * homography->across[i] + y * homography->down[i]);
    double divisor = floor(sums[2] / 256);
    if (divisor <= 0)
        return 0;
    double u = floor(sums[0] / divisor);
    double v = floor(sums[1] / divisor);
    return fmin(u, v) < -32768 || fmax(u, v) > 32767 ? 0 : rig_paper_entry((int)u, (int)v);
}

TEST(any_registers_divide_exactly_and_can_change_on_every_row) {
    static Homography rows[480];
    Random random = rig_random(1);
    open_paper(false, (RigLayer){.control = STILL | ENDLESS});
    for (unsigned y = 0; y < 480; y++) {
        for (unsigned i = 0; i < 3; i++) {
            rows[y].origin[i] = of_any_size(&random);
            rows[y].across[i] = of_any_size(&random);
            rows[y].down[i] = of_any_size(&random);
        }
        rig_await_row(y);
        set_homography(rows[y]);
    }
    unsigned shown = 0;
    for (unsigned y = 0; y < 480; y++) {
        for (unsigned x = 0; x < 640; x++) {
            rig_expect_entry(x, y, entry_at(&rows[y], x, y));
            shown += rig_entry(x, y) != 0;
        }
    }
    assert_in_range(shown, 640 * 480 / 4, 640 * 480 * 3 / 4);
    rig_run_past_sync();
}

typedef struct {
    bool low_res;
    double height, yaw, pitch, roll;  // texels and radians; a positive pitch looks down
    double focal_length;              // in screen widths
} Camera;

static void turn(double *a, double *b, double angle) {
    double turned = *a * cos(angle) - *b * sin(angle);
    *b = *a * sin(angle) + *b * cos(angle);
    *a = turned;
}

// The ray through a pixel's centre. Its u and v are multiplied by the camera's height, so that it
// meets the ground at (u / down, v / down).
typedef struct {
    double u, v, down;
} Ray;

static Ray ray_through(const Camera *camera, double x, double y) {
    double width = 640 >> camera->low_res;
    Ray ray = {x + 0.5 - width / 2, camera->focal_length * width, y + 0.5 - width * 3 / 8};
    turn(&ray.u, &ray.down, camera->roll);
    turn(&ray.v, &ray.down, camera->pitch);
    turn(&ray.u, &ray.v, camera->yaw);
    return (Ray){ray.u * camera->height, ray.v * camera->height, ray.down};
}

static void to_registers(int32_t registers[3], Ray to, Ray from, double scale) {
    registers[0] = (int32_t)lround((to.u - from.u) * scale);
    registers[1] = (int32_t)lround((to.v - from.v) * scale);
    registers[2] = (int32_t)lround((to.down - from.down) * scale * 256);
}

// Scaled as the manual advises, until the largest sum on screen nearly fills 32 bits.
static Homography homography_of(const Camera *camera) {
    double largest = 0;
    for (unsigned corner = 0; corner < 4; corner++) {
        Ray ray = ray_through(camera, corner % 2 * 640 >> camera->low_res,
                              corner / 2 * 480 >> camera->low_res);
        largest = fmax(largest, fmax(fmax(fabs(ray.u), fabs(ray.v)), 256 * fabs(ray.down)));
    }
    double scale = 2e9 / largest;
    Ray first = ray_through(camera, 0, 0);
    Homography homography;
    to_registers(homography.origin, first, (Ray){0}, scale);
    to_registers(homography.across, ray_through(camera, 1, 0), first, scale);
    to_registers(homography.down, ray_through(camera, 0, 1), first, scale);
    return homography;
}

static double texels_between(Ray a, Ray b) {
    return b.down <= 0 ? INFINITY : hypot(a.u / a.down - b.u / b.down, a.v / a.down - b.v / b.down);
}

// How far `exact` lies outside the nearest of the paper's texels numbered `shown`.
static double error_of(unsigned shown, double exact) {
    return fmax(0, fabs(remainder(exact - (shown + 0.5), 16)) - 0.5);
}

// Gives the worst error, in texels, where a pixel spans 8 or fewer.
static double check_view(const Camera *camera) {
    enum { U = 1003, V = -77 };  // the camera's place
    open_paper(camera->low_res, (RigLayer){STILL | ENDLESS, .u = TEXELS(U), .v = TEXELS(V)});
    set_homography(homography_of(camera));
    double worst = 0;
    unsigned measured = 0;
    for (unsigned y = 0; y < 480U >> camera->low_res; y++) {
        for (unsigned x = 0; x < 640U >> camera->low_res; x++) {
            Ray ray = ray_through(camera, x, y);
            if (ray.down <= 0) {  // the sky
                rig_expect_entry(x, y, 0);
            } else if (texels_between(ray, ray_through(camera, x + 1, y)) <= 8 &&
                       texels_between(ray, ray_through(camera, x, y + 1)) <= 8) {
                unsigned entry = rig_entry(x, y);
                assert_in_range(entry, 256, 511);
                worst = fmax(worst, error_of(entry % 16, U + ray.u / ray.down));
                worst = fmax(worst, error_of(entry / 16 % 16, V + ray.v / ray.down));
                measured++;
            }
        }
    }
    assert_true(measured > 10000);
    return worst;
}

TEST(a_pitched_and_rolled_plane_is_where_rays_meet_it_and_the_sky_is_clear) {
    static const Camera CAMERAS[] = {
        {false, 32, 0, 0, 0, 0.8},        {false, 100, 0.7, 0.3, 0.5, 0.8},
        {false, 3, 4, 0.1, 3.0, 2.5},     {false, 900, 2, 1.2, -1, 0.5},
        {true, 20, -2.5, -0.1, 1.6, 0.4}, {true, 250, 5.5, 0.45, -0.25, 1},
    };
    double worst = 0;
    for (unsigned n = 0; n < COUNT_OF(CAMERAS); n++)
        worst = fmax(worst, check_view(&CAMERAS[n]));
    print_message("the worst error is %.4f texels\n", worst);
    assert_true(worst < 0.1);
}

TEST(the_horizon_is_the_first_pixel_with_a_divisor_of_1) {
    open_paper(false, (RigLayer){.control = STILL});
    set_homography((Homography){.origin[2] = -0x201, .across[2] = 0x100, .down[2] = 0x101});
    for (unsigned y = 0; y < 5; y++)
        for (unsigned x = 0; x < 8; x++)
            rig_expect_entry(x, y, x + y >= (y ? 3 : 4) ? rig_paper_entry(0, 0) : 0);
}

TEST(a_singular_matrix_draws_nothing_one_texel_or_stripes) {
    open_paper(true, (RigLayer){.control = STILL | ENDLESS});
    rig_await_row(80);
    set_homography((Homography){{3 * 50, 7 * 50, 256 * 50}, {3, 7, 256}, {6, 14, 512}});
    rig_await_row(160);
    set_homography((Homography){{0, 0, 0x400}, {1, 1, 0}, {1, 1, 0}});
    for (int y = 0; y < 240; y++)
        for (int x = 0; x < 320; x++)
            rig_expect_entry(x, y,
                             y < 80    ? 0
                             : y < 160 ? rig_paper_entry(3, 7)
                                       : rig_paper_entry((x + y) / 4, (x + y) / 4));
    rig_run_past_sync();
}

TEST(the_quotient_adds_to_layer_0_alone_and_only_when_enabled) {
    rig_open(0);
    rig_load_art(GPU_TILE_MEMORY + 64, 8, PICTURE("12345678", "12345678", "12345678", "12345678"));
    rig_load_byte(GPU_MAP_MEMORY, 1);
    uint32_t tiles = GPU_LAYER_CONTROL_BPP(GPU_BPP_8);
    for (int n = 0; n < 4; n++)
        rig_set_layer(n, (RigLayer){tiles, 4, 8, 1, .u = TEXELS(-4 * n)});
    set_homography((Homography){.origin = {0, 0, 0x100}, .across = {1, 0, 0}});
    rig_await_row(1);
    rig_write(GPU_PERSPECTIVE, GPU_PERSPECTIVE_ENABLE_MASK);
    rig_await_row(2);
    rig_write(GPU_PERSPECTIVE_W, 0);
    rig_await_row(3);
    rig_write(GPU_PERSPECTIVE, 0);
    rig_expect(
        0, 0,
        PICTURE("1234123412341234", "13..123412341234", "....123412341234", "1234123412341234"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quotients_are_the_manuals_and_the_limits_are_clear),
        cmocka_unit_test(any_registers_divide_exactly_and_can_change_on_every_row),
        cmocka_unit_test(a_pitched_and_rolled_plane_is_where_rays_meet_it_and_the_sky_is_clear),
        cmocka_unit_test(the_horizon_is_the_first_pixel_with_a_divisor_of_1),
        cmocka_unit_test(a_singular_matrix_draws_nothing_one_texel_or_stripes),
        cmocka_unit_test(the_quotient_adds_to_layer_0_alone_and_only_when_enabled),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

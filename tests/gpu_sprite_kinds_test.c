// Transformed and solid sprites. tests/gpu_sprite_test.c has their crowds.
#include <math.h>

#include "tests/support/rig.h"

static void open_sprites(bool low_res) {
    rig_open(GPU_DISPLAY_SPRITES_MASK | GPU_DISPLAY_LOW_RES(low_res));
}

// What is done to an image to put it on screen, in this order.
typedef struct {
    double scale_x, scale_y, shear, angle;
} Pose;

typedef struct {
    double x, y;
} Vector;

static Vector to_screen(Pose pose, Vector texel) {
    double y = texel.y * pose.scale_y;
    double x = texel.x * pose.scale_x + y * pose.shear;
    return (Vector){x * cos(pose.angle) - y * sin(pose.angle),
                    x * sin(pose.angle) + y * cos(pose.angle)};
}

static Vector to_image(Pose pose, Vector pixel) {
    Vector upright = to_screen((Pose){1, 1, 0, -pose.angle}, pixel);
    return (Vector){(upright.x - upright.y * pose.shear) / pose.scale_x, upright.y / pose.scale_y};
}

// A sprite whose image is numbered from 1, with no clear texel.
typedef struct {
    RigSprite sprite;
    Pose pose;
} Posed;

static unsigned texel_at(const RigSprite *sprite, double u, double v) {
    if (u < 0 || u >= sprite->stride || v < 0 || v >= sprite->image_height)
        return 0;
    return 1 + ((unsigned)v * sprite->stride + (unsigned)u) % 255;
}

static void open_numbered_image(bool low_res) {
    open_sprites(low_res);
    for (unsigned n = 0; n < 4096; n++)
        rig_load_byte(GPU_SPRITE_MEMORY + n, 1 + n % 255);
}

static void set_posed(unsigned number, unsigned matrix, Posed *posed) {
    Vector across = to_image(posed->pose, (Vector){1, 0});
    Vector down = to_image(posed->pose, (Vector){0, 1});
    rig_set_matrix(matrix, (RigMatrix){across.x, down.x, across.y, down.y});
    posed->sprite.style = SPRITE_8 | TRANSFORMED(matrix);
    rig_set_sprite(number, posed->sprite);
}

// Checks the box and a margin round it, where a corner that had been cut off would be missed. A
// step is rounded to 1/1,024, so a pixel that close to a texel's edge can show either side of it.
static void expect_posed(const Posed *posed, bool low_res) {
    const RigSprite *sprite = &posed->sprite;
    int right = (int)fmin(sprite->x + (int)sprite->width + 2, 640 >> low_res);
    int bottom = (int)fmin(sprite->y + (int)sprite->height + 2, 480 >> low_res);
    for (int y = (int)fmax(sprite->y - 2, 0); y < bottom; y++) {
        for (int x = (int)fmax(sprite->x - 2, 0); x < right; x++) {
            Vector pixel = {x + 0.5 - sprite->x - sprite->width / 2.0,
                            y + 0.5 - sprite->y - sprite->height / 2.0};
            Vector texel = to_image(posed->pose, pixel);
            double u = texel.x + sprite->stride / 2.0;
            double v = texel.y + sprite->image_height / 2.0;
            double slack = (fabs(pixel.x) + fabs(pixel.y)) / 2048 + 1e-9;
            bool is_right = false;
            for (unsigned side = 0; side < 4; side++)
                is_right |= rig_entry(x, y) == texel_at(sprite, side & 1 ? u + slack : u - slack,
                                                        side & 2 ? v + slack : v - slack);
            if (!is_right)
                fail_msg("(%d, %d) shows %u at texel (%f, %f)", x, y, rig_entry(x, y), u, v);
        }
    }
}

TEST(a_box_of_23_holds_a_16x16_image_at_64_angles) {
    Posed posed[64];
    open_numbered_image(true);
    for (int n = 0; n < 64; n++) {
        posed[n] = (Posed){{3 + n % 8 * 29, 3 + n / 8 * 29, 23, 23, 16, .image_height = 16},
                           {1, 1, 0, n * M_PI / 32}};
        set_posed(4 * n + n % 4, n, &posed[n]);
    }
    for (unsigned n = 0; n < 64; n++)
        expect_posed(&posed[n], true);
}

// The least box that holds all four corners.
static void fit_box(Posed *posed) {
    RigSprite *sprite = &posed->sprite;
    Vector a = to_screen(posed->pose, (Vector){sprite->stride, sprite->image_height});
    Vector b = to_screen(posed->pose, (Vector){sprite->stride, -(double)sprite->image_height});
    sprite->width = (unsigned)ceil(fmax(fabs(a.x), fabs(b.x)));
    sprite->height = (unsigned)ceil(fmax(fabs(a.y), fabs(b.y)));
}

static Posed random_posed(Random *random, int most_texels, double most_scale) {
    Posed posed = {0};
    posed.sprite.stride = random_between(random, 1, most_texels);
    posed.sprite.image_height = random_between(random, 1, most_texels);
    posed.pose.scale_x =
        rig_random_real(random, 0.1, most_scale) * (random_below(random, 2) ? 1 : -1);
    posed.pose.scale_y = rig_random_real(random, 0.1, most_scale);
    posed.pose.shear = rig_random_real(random, -1, 1);
    posed.pose.angle = rig_random_real(random, -M_PI, M_PI);
    fit_box(&posed);
    return posed;
}

TEST(scaled_sheared_and_rotated_images_match_double_precision_with_every_corner) {
    Random random = rig_random(1);
    for (unsigned scene = 0; scene < 3; scene++) {
        Posed posed[64];
        open_numbered_image(false);
        for (int n = 0; n < 64; n++) {
            do
                posed[n] = random_posed(&random, 32, 4);
            while (posed[n].sprite.width > 72 || posed[n].sprite.height > 54);
            posed[n].sprite.x = n % 8 * 80 + random_between(&random, 2, 5);
            posed[n].sprite.y = n / 8 * 60 + 3;
            set_posed(n, 63 - n, &posed[n]);
        }
        for (unsigned n = 0; n < 64; n++)
            expect_posed(&posed[n], false);
    }
}

TEST(a_large_one_is_clipped_at_all_four_edges) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        Posed posed = {{.stride = 61, .image_height = 47}, {13, 11, 0.2, 0.6 + 2.3 * low_res}};
        fit_box(&posed);
        assert_in_range(posed.sprite.width, 641, 1023);
        posed.sprite.x = -101;
        posed.sprite.y = -222;
        open_numbered_image(low_res);
        set_posed(0, 0, &posed);
        expect_posed(&posed, low_res);
    }
}

TEST(flips_turn_the_box_and_transpose_is_ignored) {
    open_sprites(false);
    rig_load_art(GPU_SPRITE_MEMORY, 3, PICTURE("123", "4.6"));
    rig_set_matrix(1, (RigMatrix){0, 1, -1, 0});  // a quarter turn clockwise
    for (int n = 0; n < 8; n++)
        rig_set_sprite(n,
                       (RigSprite){3 * n, 0, 2, 3, 3, 0,
                                   SPRITE_8 | TRANSFORMED(1) | GPU_SPRITE_STYLE_ORIENTATION(n), 2});
    rig_expect(
        0, 0,
        PICTURE("41.14.63.36.41.14.63.36", ".2.2...2.2...2.2...2.2.", "63.36.41.14.63.36.41.14"));
}

TEST(every_depth_of_texel_can_be_scaled) {
    static const uint32_t IMAGES[] = {0x0d, 0x93, 0x3a05, 0x07010902};  // of 2x2
    open_sprites(false);
    rig_load_words(GPU_SPRITE_MEMORY, IMAGES, COUNT_OF(IMAGES));
    rig_set_matrix(0, (RigMatrix){0.5, 0, 0, 1});
    for (int bpp = 0; bpp < 4; bpp++)
        rig_set_sprite(bpp, (RigSprite){5 * bpp, 0, 4, 2, 2, 4 * bpp,
                                        GPU_SPRITE_STYLE_BPP(bpp) | TRANSFORMED(0) |
                                            GPU_SPRITE_STYLE_PALETTE(16),
                                        2});
    rig_expect(0, 0, PICTURE("hh...jj...ll...iipp", "hhhh.hhii.qqjj.hhnn"));
}

TEST(a_singular_matrix_draws_one_texel_or_stripes_and_an_empty_image_nothing) {
    open_sprites(false);
    rig_load_art(GPU_SPRITE_MEMORY, 3, PICTURE("123", "456", "789"));
    rig_set_matrix(1, (RigMatrix){1, 1, 1, 1});
    rig_set_matrix(2, (RigMatrix){0, 0, 1, 0});
    for (int n = 0; n < 3; n++)  // matrix 0 is as reset left it
        rig_set_sprite(n, (RigSprite){4 * n, 0, 3, 3, 3, 0, SPRITE_8 | TRANSFORMED(n), 3});
    rig_set_sprite(3, (RigSprite){12, 0, 3, 3, 0, 0, SPRITE_8 | TRANSFORMED(0), 3});
    rig_set_sprite(4, (RigSprite){12, 0, 3, 3, 3, 0, SPRITE_8 | TRANSFORMED(0), 0});
    rig_expect(0, 0, PICTURE("555..15.258....", "555.159.258....", "555.59..258...."));
    rig_run_past_sync();
}

TEST(the_largest_steps_across_the_largest_box_do_not_wrap) {
    const double most = 32 - 1.0 / 1024;
    open_sprites(false);
    rig_load_art(GPU_SPRITE_MEMORY, 3, PICTURE("123", "456", "789"));
    rig_set_matrix(0, (RigMatrix){-32, -32, most, -32});
    rig_set_sprite(0, (RigSprite){-500, -508, 1023, 1023, 3, 0, SPRITE_8 | TRANSFORMED(0), 3});
    rig_set_sprite(1, (RigSprite){100, -40, 1023, 1023, 3, 0, SPRITE_8 | TRANSFORMED(0), 3});
    for (unsigned y = 0; y < 480; y++)
        for (unsigned x = 0; x < 640; x++)
            rig_expect_entry(x, y, (x == 11 && y == 3) || (x == 611 && y == 471) ? 5 : 0);
    rig_run_past_sync();
}

TEST(a_solid_of_any_size_fills_its_box_whatever_else_its_entry_says) {
    static const RigSprite BOXES[] = {
        {5, 5, 1, .height = 1},          {8, 5, 2, .height = 3},
        {-3, -2, 4, .height = 3},        {319, 239, 400, .height = 2},
        {101, -1000, 1, .height = 1023}, {-1000, 30, 1023, .height = 7},
        {33, 50, 77, .height = 91},      {-200, 100, 1023, .height = 1023},
    };
    Random random = rig_random(2);
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        open_sprites(low_res);
        rig_load_noise(GPU_SPRITE_MEMORY, 4096, &random);
        for (unsigned n = 0; n < COUNT_OF(BOXES); n++) {
            RigSprite sprite = BOXES[n];
            sprite.stride = sprite.image_height = random_below(&random, 4);
            sprite.style = SOLID(511 - 70 * n) | GPU_SPRITE_STYLE_KIND(n % 2) |  // 3 acts as 2
                           GPU_SPRITE_STYLE_BPP(n) | GPU_SPRITE_STYLE_ORIENTATION(n);
            rig_set_sprite(n, sprite);
        }
        for (int y = 0; y < 480 >> low_res; y++) {
            for (int x = 0; x < 640 >> low_res; x++) {
                unsigned entry = 0;
                for (unsigned n = COUNT_OF(BOXES); n-- > 0;)
                    if ((unsigned)(x - BOXES[n].x) < BOXES[n].width &&
                        (unsigned)(y - BOXES[n].y) < BOXES[n].height)
                        entry = 511 - 70 * n;
                rig_expect_entry(x, y, entry);
            }
        }
    }
}

TEST(a_solid_of_entry_0_covers_nothing) {
    open_sprites(false);
    rig_set_swatches(0, 1, 2);
    rig_set_sprite(0, (RigSprite){0, 0, 5, 1, .style = SOLID(0)});
    rig_set_sprite(1, (RigSprite){3, 0, 3, 1, .style = SOLID(7) | GPU_SPRITE_STYLE_DEPTH(5)});
    rig_set_sprite(2, (RigSprite){4, 0, 3, 1, .style = SOLID(0)});
    rig_expect(0, 0, PICTURE("12.777."));
}

TEST(every_kind_costs_the_same) {
    for (unsigned kind = GPU_KIND_TRANSFORMED; kind <= GPU_KIND_SOLID; kind++) {
        for (unsigned width = 56; width <= 57; width++) {  // 27 is left of 1,048
            uint32_t style = GPU_SPRITE_STYLE_KIND(kind) | GPU_SPRITE_STYLE_PALETTE(1);
            open_sprites(false);
            rig_load_word(GPU_SPRITE_MEMORY, 1);
            rig_set_sprite(0, (RigSprite){700, 0, 1023, 1, 1, 0, style, 1});
            rig_set_sprite(1, (RigSprite){700, 0, 1022, 1, 1, 0, style, 1});
            rig_set_sprite(255, (RigSprite){0, 0, width, 1, 1, 0, style, 1});
            rig_expect_entry(55, 0, width == 56);
            assert_int_equal(GPU_EVENTS_SPRITE_OVERFLOW_OF(rig_read(GPU_EVENTS)), width == 57);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_of_23_holds_a_16x16_image_at_64_angles),
        cmocka_unit_test(
            scaled_sheared_and_rotated_images_match_double_precision_with_every_corner),
        cmocka_unit_test(a_large_one_is_clipped_at_all_four_edges),
        cmocka_unit_test(flips_turn_the_box_and_transpose_is_ignored),
        cmocka_unit_test(every_depth_of_texel_can_be_scaled),
        cmocka_unit_test(a_singular_matrix_draws_one_texel_or_stripes_and_an_empty_image_nothing),
        cmocka_unit_test(the_largest_steps_across_the_largest_box_do_not_wrap),
        cmocka_unit_test(a_solid_of_any_size_fills_its_box_whatever_else_its_entry_says),
        cmocka_unit_test(a_solid_of_entry_0_covers_nothing),
        cmocka_unit_test(every_kind_costs_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

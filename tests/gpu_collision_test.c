// Collisions: what counts, which bit tells of it, and when.
#include "tests/support/rig.h"

#define CLASS(number) GPU_SPRITE_STYLE_CLASS(number)

// The manual's table, for classes a < b.
static const uint8_t PAIR_BITS[7][7] = {
    [1] = {[2] = 0, 1, 3, 6, 10}, [2] = {[3] = 2, 4, 7, 11}, [3] = {[4] = 5, 8, 12},
    [4] = {[5] = 9, 13},          [5] = {[6] = 14},
};

typedef struct {
    uint32_t classes, layers;
} Hits;

static void open_collisions(bool low_res) {
    rig_open(GPU_DISPLAY_SPRITES_MASK | GPU_DISPLAY_LOW_RES(low_res));
    rig_write(GPU_COLLIDE, 0xf);
}

static void set_dot(unsigned number, int x, int y, unsigned class) {
    rig_set_sprite(number, (RigSprite){x, y, 1, 1, .style = SOLID(1) | CLASS(class)});
}

// Ends the frame, and clears its event.
static void expect_hits(Hits hits) {
    rig_run_past_sync();
    assert_int_equal(rig_read(GPU_CLASS_HITS), hits.classes);
    assert_int_equal(rig_read(GPU_LAYER_HITS), hits.layers);
    assert_int_equal(GPU_EVENTS_COLLISION_OF(rig_read(GPU_EVENTS)), hits.classes || hits.layers);
    rig_write(GPU_EVENTS, GPU_EVENTS_COLLISION_MASK);
}

// In frame f, a pair meets if its bit's number plus 1 has bit f set. No two pairs are alike in all.
TEST(each_pair_has_the_manuals_bit) {
    open_collisions(false);
    for (int layer = 0; layer < 4; layer++)
        rig_set_paper(layer, (RigLayer){.u = TEXELS(-16 * layer)});
    for (unsigned frame = 0; frame < 5; frame++) {
        Hits hits = {0};
        for (int a = 1; a <= 6; a++) {
            for (int b = a + 1; b <= 6; b++) {
                int bit = PAIR_BITS[a][b];
                int meets = (bit + 1) >> frame & 1;
                set_dot(2 * bit, 3 * bit, 20, frame % 2 ? a : b);
                set_dot(2 * bit + 1, 3 * bit + 1 - meets, 20, frame % 2 ? b : a);
                hits.classes |= meets << bit;
            }
        }
        for (int bit = 0; bit < 24; bit++) {
            int meets = (bit + 1) >> frame & 1;
            set_dot(100 + bit, bit / 6 * 16 + bit % 6, 16 - meets, 1 + bit % 6);
            hits.layers |= meets << bit;
        }
        expect_hits(hits);
    }
}

TEST(covered_hidden_and_unseen_pixels_count) {
    open_collisions(true);
    rig_set_paper(0, (RigLayer){.control = GPU_LAYER_CONTROL_DEPTH(1)});
    rig_set_paper(1, (RigLayer){.control = GPU_LAYER_CONTROL_DEPTH(7)});
    rig_set_sprite(0, (RigSprite){0, 0, 99, 9, .style = SOLID(9)});  // covers classes 1 to 3
    set_dot(1, 50, 5, 1);
    set_dot(2, 50, 5, 2);
    set_dot(3, 5, 5, 3);
    rig_write(GPU_WINDOW_0_X, RANGE(0, 99));  // hides classes 4 and 5
    rig_write(GPU_WINDOW_0_Y, RANGE(10, 20));
    rig_write(GPU_WINDOW_MASK, GPU_WINDOW_MASK_FIRST(0x1f));
    set_dot(4, 5, 12, 4);
    set_dot(5, 5, 12, 5);
    set_dot(6, 70, 30, 1);
    rig_set_sprite(7, (RigSprite){60, 25, 11, 6, .style = SOLID(0) | CLASS(6)});
    rig_expect(5, 5, PICTURE("9"));
    rig_expect(5, 12, PICTURE("."));
    expect_hits((Hits){1 << 0 | 1 << 9 | 1 << 10, 0x1c | 0x1c << 6});
}

TEST(what_the_manual_leaves_out_does_not_count) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        const int OFF_SCREEN[][2] = {{-1, 0}, {0, -1}, {640 >> low_res, 0}, {0, 480 >> low_res}};
        open_collisions(low_res);
        for (unsigned n = 0; n < 8; n++)
            set_dot(n, OFF_SCREEN[n / 2][0], OFF_SCREEN[n / 2][1], 1 + n % 2);
        static const unsigned NO_PAIRS[] = {3, 3, 0, 7};
        for (unsigned n = 0; n < 4; n++)
            set_dot(10 + n, 50, 50, NO_PAIRS[n]);
        set_dot(20, 50, 60, 4);
        for (unsigned n = 21; n < 24; n++)  // the last is dropped
            rig_set_sprite(n,
                           (RigSprite){0, 60, 1023, 1, .style = SOLID(1) | CLASS(n == 23 ? 5 : 0)});

        set_dot(30, 5, 5, 6);
        rig_set_layer(0, (RigLayer){BITMAP_8, 16, .height = 16});  // of clear texels
        rig_set_paper(1, (RigLayer){0});
        rig_set_paper(2, (RigLayer){0});
        rig_write(GPU_COLLIDE, 0xd);
        rig_write(GPU_WARP, GPU_WARP_ENABLE_MASK);
        expect_hits((Hits){0, 0});
    }
}

TEST(the_four_corners_count) {
    for (unsigned low_res = 0; low_res < 2; low_res++) {
        open_collisions(low_res);
        rig_set_paper(3, (RigLayer){.control = EDGES(GPU_EDGE_CLAMP, GPU_EDGE_CLAMP)});
        for (int n = 0; n < 8; n++)
            set_dot(n, n % 2 * ((640 >> low_res) - 1), n / 2 % 2 * ((480 >> low_res) - 1),
                    n < 4 ? 1 + n : 6);
        expect_hits((Hits){0xf << 10, 0x2f << 18});
    }
}

TEST(a_row_is_judged_by_its_own_registers) {
    open_collisions(false);
    rig_set_paper(0, (RigLayer){0});
    for (int n = 0; n < 6; n++)
        set_dot(n, 0, n, 1 + n);
    for (unsigned y = 1; y < 6; y++) {
        rig_await_row(y);
        rig_write(GPU_COLLIDE, y != 2);
        rig_write(GPU_LAYERS + GPU_LAYER_U, TEXELS(y == 4 ? 16 : 0));
        rig_write(GPU_DISPLAY, GPU_DISPLAY_SPRITES_MASK);  // the test pattern makes no difference
    }
    expect_hits((Hits){0, 0x2b});
}

TEST(hits_are_copied_at_clock_0_hold_for_a_frame_and_interrupt) {
    for (unsigned is_after = 0; is_after < 2; is_after++) {
        open_collisions(false);
        rig_write(GPU_IRQ_ENABLE, GPU_EVENTS_COLLISION_MASK);
        set_dot(0, 9, 9, 1);
        set_dot(1, 9, 9, 2);
        assert_int_equal(rig_read_at(839999 + is_after, GPU_CLASS_HITS).data, is_after);
        set_dot(1, 9, 9, 3);
        assert_true(engine_irq(rig_engine()).high);
        assert_int_equal(engine_irq(rig_engine()).since, 840000);
        rig_write(GPU_EVENTS, GPU_EVENTS_COLLISION_MASK);
        rig_write(GPU_CLASS_HITS, 1);  // does nothing
        assert_int_equal(rig_read_at(1679999 + is_after, GPU_CLASS_HITS).data, is_after ? 2 : 1);
        set_dot(1, 9, 9, 0);
        assert_int_equal(engine_irq(rig_engine()).since, 1680000);
        rig_write(GPU_EVENTS, GPU_EVENTS_COLLISION_MASK);
        assert_int_equal(rig_read_at(2519999 + is_after, GPU_CLASS_HITS).data, is_after ? 0 : 2);
        rig_run_until(2520010);
        assert_int_equal(engine_irq(rig_engine()).edges, 4);
    }
}

// Random scenes in a patch at the top left. Each sprite and layer has a sparse 1-bit image.
enum { SPRITES = 24, PATCH = 64, IMAGE_SIDE = 16 };

typedef struct {
    RigSprite sprites[SPRITES];
    bool images[SPRITES][IMAGE_SIDE][IMAGE_SIDE], layers[4][PATCH][PATCH];
    unsigned collide;
} Scene;

// Sets one bit in `rarity`.
static void load_bits(uint32_t address, bool *bits, size_t count, unsigned rarity, Random *random) {
    for (size_t first = 0; first < count; first += 32) {
        uint32_t word = 0;
        for (unsigned i = 0; i < 32; i++) {
            bits[first + i] = random_below(random, rarity) == 0;
            word |= (uint32_t)bits[first + i] << i;
        }
        rig_load_word(address + first / 8, word);
    }
}

static void set_random_scene(Scene *scene, Random *random) {
    load_bits(GPU_SPRITE_MEMORY, (bool *)scene->images, sizeof scene->images, 4, random);
    load_bits(GPU_TILE_MEMORY, (bool *)scene->layers, sizeof scene->layers, 100, random);
    rig_set_matrix(0, (RigMatrix){0, 0.5, 0.5, 0});  // transposed and doubled
    for (unsigned n = 0; n < SPRITES; n++) {
        unsigned kind = random_below(random, 3);
        RigSprite *sprite = &scene->sprites[n];
        *sprite = (RigSprite){.stride = IMAGE_SIDE, .image = 32 * n, .image_height = IMAGE_SIDE};
        sprite->x = random_between(random, -8, PATCH - 16);
        sprite->y = random_between(random, -8, PATCH - 16);
        sprite->width = kind == GPU_KIND_TRANSFORMED ? 12 : random_between(random, 1, 16);
        sprite->height = kind == GPU_KIND_TRANSFORMED ? 12 : random_between(random, 1, 16);
        sprite->style =
            GPU_SPRITE_STYLE_KIND(kind) |
            (random_word(random) & (GPU_SPRITE_STYLE_CLASS_MASK | GPU_SPRITE_STYLE_DEPTH_MASK |
                                    GPU_SPRITE_STYLE_PALETTE(2)));
        rig_set_sprite(n, *sprite);
    }
    for (unsigned n = 0; n < 4; n++) {
        uint32_t control =
            GPU_LAYER_CONTROL_TILES(GPU_TILES_NONE) | GPU_LAYER_CONTROL_DEPTH(random_word(random));
        rig_set_layer(n, (RigLayer){control, PATCH, PATCH, PATCH, .texels = n * PATCH * PATCH / 8});
    }
    scene->collide = random_below(random, 16);
    rig_write(GPU_COLLIDE, scene->collide);
    rig_write(GPU_WINDOW_0_X, RANGE(0, PATCH / 2));
    rig_write(GPU_WINDOW_0_Y, RANGE(0, PATCH));
    rig_write(GPU_WINDOW_MASK, random_word(random));
}

// Sprite n's class if it can hit at (x, y), or 0.
static unsigned class_at(const Scene *scene, unsigned n, int x, int y) {
    const RigSprite *sprite = &scene->sprites[n];
    unsigned i = x - sprite->x;
    unsigned j = y - sprite->y;
    unsigned kind = GPU_SPRITE_STYLE_KIND_OF(sprite->style);
    if (i >= sprite->width || j >= sprite->height ||
        (kind == GPU_KIND_PLAIN && !scene->images[n][j][i]) ||
        (kind == GPU_KIND_TRANSFORMED && !scene->images[n][5 + i / 2][5 + j / 2]))
        return 0;
    return GPU_SPRITE_STYLE_CLASS_OF(sprite->style) % 7;
}

static void add_hits_at(Hits *hits, const Scene *scene, int x, int y) {
    for (unsigned n = 0; n < SPRITES; n++) {
        unsigned class = class_at(scene, n, x, y);
        for (unsigned other = 0; class && other < SPRITES; other++)
            if (class_at(scene, other, x, y) > class)
                hits->classes |= 1 << PAIR_BITS[class][class_at(scene, other, x, y)];
        for (unsigned layer = 0; class && layer < 4; layer++)
            if (scene->collide >> layer & 1 && scene->layers[layer][y][x])
                hits->layers |= 1 << (6 * layer + class - 1);
    }
}

TEST(random_scenes_match_brute_force) {
    static Scene scene;
    Random random = rig_random(1);
    Hits ever = {0}, always = {UINT32_MAX, UINT32_MAX};
    for (unsigned n = 0; n < 24; n++) {
        if (n % 12 == 0)
            open_collisions(n);
        set_random_scene(&scene, &random);
        Hits hits = {0};
        for (int y = 0; y < PATCH; y++)
            for (int x = 0; x < PATCH; x++)
                add_hits_at(&hits, &scene, x, y);
        expect_hits(hits);
        ever = (Hits){ever.classes | hits.classes, ever.layers | hits.layers};
        always = (Hits){always.classes & hits.classes, always.layers & hits.layers};
    }
    // Every bit was seen both ways.
    assert_int_equal(ever.classes & ~always.classes, GPU_CLASS_HITS_PAIRS_MASK);
    assert_int_equal(ever.layers & ~always.layers, GPU_LAYER_HITS_PAIRS_MASK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pair_has_the_manuals_bit),
        cmocka_unit_test(covered_hidden_and_unseen_pixels_count),
        cmocka_unit_test(what_the_manual_leaves_out_does_not_count),
        cmocka_unit_test(the_four_corners_count),
        cmocka_unit_test(a_row_is_judged_by_its_own_registers),
        cmocka_unit_test(hits_are_copied_at_clock_0_hold_for_a_frame_and_interrupt),
        cmocka_unit_test(random_scenes_match_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}

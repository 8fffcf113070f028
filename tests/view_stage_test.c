// The viewer's streaming, on random scenes, against a picture worked out from the whole map.
#include <math.h>
#include <stdlib.h>

#include "sim/cli.h"
#include "tests/support/rig.h"
#include "tools/view/stage.h"

enum { TILES = 20, TEXEL_BYTES = TILES * 32 * 32, SCENES = 12, STEPS = 8 };

static Palette palette;
static uint8_t texels[PROFILE_LARGE_TILE_BYTES];
static Random dice = {5};

static int between(int low, int high) {
    return random_between(&dice, low, high);
}

static int make_art(__attribute__((unused)) void **state) {
    for (unsigned i = 0; i < GPU_COLOUR_COUNT; i++)
        palette.colours[i] = 0xff000000 | i * 0x7fed;
    // Tile 0 is clear at any size, and about half of the other texels are.
    for (size_t i = (size_t)32 * 32; i < sizeof texels; i++)
        texels[i] = between(0, 1) ? between(0, 255) : 0;
    return 0;
}

// Around the size of a ring, or well to either side of it.
static unsigned random_cells(unsigned tile_size) {
    const unsigned ring = 1024 / tile_size, sizes[] = {1, 4, 7, ring / 2, ring - 1, ring, 300};
    return sizes[between(0, COUNT_OF(sizes) - 1)];
}

// Each takes at most a quarter of MAP.
static FittedLayer random_layer(bool opaque) {
    FittedLayer layer = {.bpp = 8, .opaque = opaque, .parallax_x = 1, .parallax_y = 1};
    layer.tile_size = 8 << between(0, 2);
    layer.cell_bits = 8 << between(0, layer.tile_size == 8 ? 1 : 2);
    layer.columns = random_cells(layer.tile_size);
    layer.rows = random_cells(layer.tile_size);
    layer.repeat_x = !between(0, 2);
    layer.repeat_y = !between(0, 2);
    layer.width = layer.columns * layer.tile_size - (opaque ? 3 : 0);
    layer.height = layer.rows * layer.tile_size - (opaque ? 5 : 0);
    layer.x = between(-50, 50);
    layer.y = between(-50, 50);
    if (!between(0, 2))
        layer.parallax_x = 0.5, layer.parallax_y = 2;
    layer.cells = allocate(sizeof *layer.cells * layer.columns * layer.rows);
    for (unsigned i = 0; i < layer.columns * layer.rows; i++) {
        layer.cells[i] = between(0, TILES - 1);
        if (layer.cell_bits > 8)
            layer.cells[i] |= GPU_CELL32_ORIENTATION(between(0, 1) ? GPU_FLIP_X : 0) |
                              GPU_CELL32_SUB_PALETTE(between(0, 1));
    }
    return layer;
}

static bool wrap(int64_t *texel, bool repeats, int64_t period, int64_t length) {
    if (repeats)
        *texel = (*texel % period + period) % period;
    return repeats || (*texel >= 0 && *texel < length);
}

// The palette entry, or -1 where the layer is clear.
static int entry_at(const FittedLayer *layer, Scroll scroll, int x, int y) {
    int64_t n = layer->tile_size;
    int64_t u = llround((double)scroll.x * layer->parallax_x) + x - layer->x;
    int64_t v = llround((double)scroll.y * layer->parallax_y) + y - layer->y;
    if (!wrap(&u, layer->repeat_x, layer->columns * n, layer->width) ||
        !wrap(&v, layer->repeat_y, layer->rows * n, layer->height))
        return -1;
    uint32_t cell = layer->cells[v / n * layer->columns + u / n];
    int64_t i = GPU_CELL32_ORIENTATION_OF(cell) ? n - 1 - u % n : u % n;
    int texel = texels[(GPU_CELL32_TILE_OF(cell) * n + v % n) * n + i];
    return texel || layer->opaque ? (int)GPU_CELL32_SUB_PALETTE_OF(cell) * 256 + texel : -1;
}

static void expect_picture(Engine *engine, const FittedScene *scene, Scroll scroll) {
    const Picture *picture = engine_picture(engine);
    for (int y = 0; y < GPU_HEIGHT; y++) {
        for (int x = 0; x < GPU_WIDTH; x++) {
            int entry = -1;
            for (unsigned i = scene->layer_count; entry < 0 && i-- > 0;)
                entry = entry_at(&scene->layers[i], scroll, x, y);
            uint32_t colour = palette.colours[entry < 0 ? 0 : entry] & 0xffffff;
            if (picture->pixels[y][x] != colour)
                fail_msg("at scroll %lld,%lld, pixel %d,%d is %06x, not %06x", (long long)scroll.x,
                         (long long)scroll.y, x, y, picture->pixels[y][x], colour);
        }
    }
}

static Engine *open_engine(EngineKind kind) {
    return engine_open(&(EngineConfig){.kind = kind, .profile = PROFILE_LARGE, .seed = 1});
}

// A short step, a jump, or a place at which the GPU's coordinates would wrap.
static int64_t next_place(int64_t place) {
    switch (between(0, 5)) {
    case 0:
    case 1:
        return between(-700, 2500);
    case 2:
        return (int64_t)65536 * between(-99999, 99999);
    default:
        return place % 4096 + between(-40, 40);
    }
}

TEST(any_map_is_whole_wherever_it_is_scrolled_to) {
    for (int i = 0; i < SCENES; i++) {
        FittedScene scene = {.texels = texels, .texel_bytes = TEXEL_BYTES};
        for (; scene.layer_count <= i % 4U; scene.layer_count++)
            scene.layers[scene.layer_count] = random_layer(!scene.layer_count && i % 3 == 0);
        Engine *engine = open_engine(ENGINE_MODEL);
        Stage *stage = stage_open(engine, &scene, &palette);
        Scroll scroll = {0, 0};
        for (int step = 0; step < STEPS; step++) {
            assert_true(stage_show(stage, scroll, 0));
            expect_picture(engine, &scene, scroll);
            scroll = (Scroll){next_place(scroll.x), next_place(scroll.y)};
        }
        stage_close(stage);
        engine_close(engine);
        for (unsigned j = 0; j < scene.layer_count; j++)
            free(scene.layers[j].cells);
    }
}

TEST(the_first_picture_is_whole_however_long_it_takes_to_send_and_the_next_takes_one_frame) {
    FittedScene scene = {.layers = {random_layer(true)}, .layer_count = 1, .texels = texels};
    for (scene.texel_bytes = sizeof texels; scene.texel_bytes > TEXEL_BYTES;
         scene.texel_bytes /= 3) {
        Engine *engine = open_engine(ENGINE_BOTH);
        Stage *stage = stage_open(engine, &scene, &palette);
        assert_true(stage_show(stage, (Scroll){-50, -50}, 0));
        expect_picture(engine, &scene, (Scroll){-50, -50});
        uint64_t first = engine_clock(engine);
        assert_true(stage_show(stage, (Scroll){-42, -42}, 0));
        expect_picture(engine, &scene, (Scroll){-42, -42});
        assert_int_equal(engine_clock(engine) - first, GPU_FRAME_CLOCKS);
        stage_close(stage);
        engine_close(engine);
    }
    free(scene.layers[0].cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_map_is_whole_wherever_it_is_scrolled_to),
        cmocka_unit_test(
            the_first_picture_is_whole_however_long_it_takes_to_send_and_the_next_takes_one_frame),
    };
    return cmocka_run_group_tests(tests, make_art, NULL);
}

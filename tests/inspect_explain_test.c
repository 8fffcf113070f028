// An explanation works its colour out from its parts, and that must be the colour that was drawn.
#include "sim/inspect/explain.h"
#include "sim/scene.h"
#include "tests/support/views.h"

enum { GPUS = 24 };

static Explanation why;
static struct {
    unsigned points, fronts[PART_BACKDROP + 1], fates[FATE_OUTSIDE + 1];
    unsigned writers[WRITER_BLITTER + 1];
} met;

static void tally(void) {
    met.points++;
    met.fronts[why.parts[0].kind]++;
    for (const Part *part = why.parts; part < why.parts + why.part_count; part++) {
        met.fates[part->fate]++;
        met.writers[part->texel.writer.kind]++;
        met.writers[part->settings[0].writer.kind]++;
    }
}

// The cited texel, found by its address, must be what makes the cited palette entry.
static void check_sources(const Part *part) {
    if (part->fate == FATE_CLEAR && part->kind == PART_SPRITE)
        assert_int_equal(part->texel.value, 0);
    if (!part->colour.address || !part->texel.address)
        return;
    uint32_t entry = (part->colour.address - GPU_PALETTE) / 4, cell = part->cell.value;
    if (part->kind == PART_SPRITE) {
        assert_int_equal(entry,
                         GPU_SPRITE_STYLE_PALETTE_OF(part->settings[0].value) | part->texel.value);
        return;
    }
    uint32_t sub_palette = part->cells == GPU_CELLS_32 ? GPU_CELL32_SUB_PALETTE_OF(cell)
                                                       : GPU_CELL16_SUB_PALETTE_OF(cell);
    uint32_t first = GPU_LAYER_CONTROL_PALETTE_OF(part->settings[0].value) +
                     (sub_palette << (1 << GPU_LAYER_CONTROL_BPP_OF(part->settings[0].value)));
    assert_int_equal(entry, (first + part->texel.value) % GPU_COLOUR_COUNT);
}

static void check_frame(Probe *probe, const Picture *drawn, Random *random) {
    assert_true(probe_update(probe));
    // Both lines of a 320x240 row would take the probe back a row, which is slow.
    for (unsigned y = random_word(random) % 2; y < GPU_HEIGHT; y += 2) {
        unsigned x = random_word(random) % GPU_WIDTH;
        explain_pixel(probe, x, y, &why);
        if (why.shown != drawn->pixels[y][x])
            fail_msg("(%u, %u) is %06x, but is explained as %06x", x, y, drawn->pixels[y][x],
                     why.shown);
        for (unsigned i = 0; i < why.part_count; i++)
            check_sources(&why.parts[i]);
        tally();
    }
}

TEST(the_explained_colour_is_the_drawn_one_in_random_scenes) {
    static Scene scene;
    for (uint64_t seed = 1; seed <= GPUS; seed++) {
        scene_open(&scene, ENGINE_MODEL, seed);
        Probe *probe = probe_open(scene.engine, NULL);
        Random random = {seed};
        for (int played = 0; played < SCENES_PER_GPU; played++) {
            assert_true(scene_play(&scene));
            if (played % 2) {
                assert_true(engine_run_frame(scene.engine));
                check_frame(probe, engine_picture(scene.engine), &random);
            }
        }
        probe_close(probe);
        scene_close(&scene);
    }
    print_message("%u points\n", met.points);
    for (size_t i = 0; i < COUNT_OF(met.fronts); i++)
        assert_true(met.fronts[i] > 100);
    for (size_t i = 0; i < COUNT_OF(met.fates); i++)
        assert_true(met.fates[i] > 10);
    assert_true(met.writers[WRITER_BUS] && met.writers[WRITER_COPPER] &&
                met.writers[WRITER_BLITTER]);
}

static char *explain_demo(const char *name, EngineKind kind, unsigned x, unsigned y) {
    g_autofree char *path = g_strdup_printf("%s/demos/large/%s.elf", getenv("BUILD"), name);
    Program *program = program_open(path);
    assert_non_null(program);
    Engine *engine = engine_open(&(EngineConfig){.kind = kind, .program = program, .seed = 5});
    Probe *probe = probe_open(engine, program);
    assert_false(probe_update(probe));
    for (unsigned frame = 0; frame < 10; frame++) {
        engine_set_buttons(engine, frame > 3 ? SYS_BUTTON_LEFT : 0);
        assert_true(frame == 1 ? engine_reset(engine) : engine_run_frame(engine));
        probe_follow(probe);
    }
    assert_true(probe_update(probe));
    Random random = {1};
    check_frame(probe, engine_picture(engine), &random);
    GString *text = g_string_new(NULL);
    probe_explain(probe, x, y, text);
    probe_close(probe);
    engine_close(engine);
    program_close(program);
    return g_string_free(text, FALSE);
}

TEST(the_rtl_is_explained_as_the_model_is_through_buttons_and_a_reset) {
    g_autofree char *rtl = explain_demo("mode7", ENGINE_RTL, 100, 400);
    g_autofree char *model = explain_demo("mode7", ENGINE_MODEL, 100, 400);
    assert_string_equal(rtl, model);
    assert_non_null(strstr(rtl, "in frame 7, row 200"));
}

TEST(a_blitted_texel_names_the_function_that_started_the_blit) {
    g_autofree char *text = explain_demo("polygons", ENGINE_MODEL, 320, 240);
    assert_non_null(strstr(text, "written by the blitter for triangle_draw (triangle.c:"));
}

TEST(a_warped_pixel_has_its_table_cell) {
    open_scene();
    rig_set_paper(3, (RigLayer){.control = ENDLESS, .v = TEXELS(3) / 2});
    rig_set_layer(2, (RigLayer){GPU_LAYER_CONTROL_CELLS(GPU_CELLS_16), .width = 64, .height = 64,
                                .stride = 8, .map = 0x100, .u = TEXELS(8)});
    rig_write(GPU_WARP, GPU_WARP_ENABLE_MASK);
    rig_await_row(5);
    rig_write(GPU_MAP_MEMORY + 0x100 + 2 * (2 * 8 + 2), 0xfe03U << 16);
    study_frame();
    expect_explained(20, 17, "  scroll (0, 1.5): this is texel (7, 0)\n");
    expect_explained(20, 17,
                     "  warp cell at MAP+0x00126: 0xfe03, which adds (3, -2)\n"
                     "    written by the bus in frame 0, row 5\n");
    expect_explained(100, 17, "  warp 0x00000001: layer 2 has no cell here\n");
    expect_explained(100, 17, "switched off: layer 0, layer 1\n");
}

TEST(a_transformed_sprite_has_its_matrix) {
    open_scene();
    rig_fill(GPU_SPRITE_MEMORY, 256, 0x01010101);
    rig_set_sprite(0, (RigSprite){0, 40, 32, 32, 16, 0, SPRITE_8 | TRANSFORMED(5), 16});
    rig_set_matrix(5, (RigMatrix){0.5, 0, 0, 0.5});
    rig_await_row(30);
    rig_write(GPU_MATRICES + 5 * GPU_MATRIX_BYTES + GPU_MATRIX_V, GPU_MATRIX_V_DY(256));
    study_frame();
    expect_explained(16, 50,
                     "  matrix 5: U DX=0.5 DY=0, V DX=0 DY=0.25\n"
                     "    written by the bus in frame 0, row 0\n"
                     "    but V written by the bus in frame 0, row 30\n");
}

TEST(a_layer_in_perspective_has_its_steps_and_its_quotients_terms) {
    open_scene();
    rig_set_paper(
        0, (RigLayer){.control = ENDLESS | GPU_LAYER_CONTROL_AFFINE_MASK, .du_dy = TEXELS(2)});
    rig_write(GPU_PERSPECTIVE, 1);
    rig_write(GPU_PERSPECTIVE_U, TEXELS(-160));
    rig_await_row(7);
    rig_write(GPU_PERSPECTIVE_W, 1 << 24);
    rig_write(GPU_PERSPECTIVE_DW_DY, 1 << 16);
    study_frame();
    expect_explained(9, 9, "  steps: DU_DX 0, DV_DX 0, DU_DY 2, DV_DY 0\n");
    expect_explained(
        9, 9,
        "  perspective: U -160, V 0, W 1, DU_DX 0, DV_DX 0, DW_DX 0, DU_DY 0, DV_DY 0, "
        "DW_DY 0.00390625\n"
        "    written by the bus in frame 0, row 0\n"
        "    but V, DU_DX, DV_DX, DW_DX, DU_DY, DV_DY never written\n"
        "    but W, DW_DY written by the bus in frame 0, row 7\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_explained_colour_is_the_drawn_one_in_random_scenes),
        cmocka_unit_test(the_rtl_is_explained_as_the_model_is_through_buttons_and_a_reset),
        cmocka_unit_test(a_blitted_texel_names_the_function_that_started_the_blit),
        SCENE_TEST(a_warped_pixel_has_its_table_cell),
        SCENE_TEST(a_transformed_sprite_has_its_matrix),
        SCENE_TEST(a_layer_in_perspective_has_its_steps_and_its_quotients_terms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

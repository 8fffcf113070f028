// An explanation works its colour out from its parts, and that must be the colour that was drawn.
#include "sim/inspect/explain.h"
#include "sim/scene.h"
#include "tests/support/rig.h"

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
        met.writers[part->setting.writer.kind]++;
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
                         GPU_SPRITE_STYLE_PALETTE_OF(part->setting.value) | part->texel.value);
        return;
    }
    uint32_t sub_palette = part->cells == GPU_CELLS_32 ? GPU_CELL32_SUB_PALETTE_OF(cell)
                                                       : GPU_CELL16_SUB_PALETTE_OF(cell);
    uint32_t first = GPU_LAYER_CONTROL_PALETTE_OF(part->setting.value) +
                     (sub_palette << (1 << GPU_LAYER_CONTROL_BPP_OF(part->setting.value)));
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
    assert_non_null(strstr(text, "written by the blitter for "));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_explained_colour_is_the_drawn_one_in_random_scenes),
        cmocka_unit_test(the_rtl_is_explained_as_the_model_is_through_buttons_and_a_reset),
        cmocka_unit_test(a_blitted_texel_names_the_function_that_started_the_blit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

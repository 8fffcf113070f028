// Memory images, loaded as a bitstream would load them, run and draw the program's picture.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/guest.h"

// By then mode7's picture is whole, and does not depend on how it was compiled.
enum { FRAMES = 2, PATH_BYTES = 4096 };

static void load_image(Engine *engine, const char *folder, unsigned profile, Memory memory) {
    static const char *const names[] = {"ram", "map", "tile", "sprite", "palette"};
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s/%s.mem", getenv("BUILD"), folder, names[memory]);
    FILE *file = fopen(path, "r");
    assert_non_null(file);

    char line[16];
    for (uint32_t offset = 0; offset < memory_bytes(memory, profile); offset += 4) {
        assert_non_null(fgets(line, sizeof line, file));
        uint32_t word = strtoul(line, NULL, 16);
        engine_load(engine, memory_address(memory) + offset, &word, 1);
    }
    assert_int_equal(fgetc(file), EOF);
    fclose(file);
}

static void expect_mode7(const char *folder, unsigned profile, EngineKind kind) {
    char program[PATH_BYTES];
    snprintf(program, sizeof program, "demos/%s/mode7.elf", profile_name(profile));
    guest_open(program, (GuestConfig){0});
    guest_run_frames(FRAMES);

    Engine *engine = engine_open(
        &(EngineConfig){.kind = kind, .has_cpu = true, .profile = profile, .dac_bits = 0x888});
    for (Memory memory = MEMORY_RAM; memory <= MEMORY_PALETTE; memory++)
        load_image(engine, folder, profile, memory);
    for (int frame = 0; frame < FRAMES; frame++)
        assert_true(engine_run_frame(engine));
    assert_null(engine_halt(engine));
    if (memcmp(engine_picture(engine), engine_picture(guest_engine()), sizeof(Picture)) != 0)
        fail_msg("%s does not draw what %s draws", folder, program);
    engine_close(engine);
}

TEST(fresh_images_draw_what_their_program_draws) {
    expect_mode7("images/small/mode7", PROFILE_SMALL, ENGINE_MODEL);
    expect_mode7("images/medium/mode7", PROFILE_MEDIUM, ENGINE_MODEL);
    expect_mode7("images/large/mode7", PROFILE_LARGE, ENGINE_MODEL);
}

TEST(committed_images_draw_the_demo_on_the_rtl_or_else_need_make_images) {
    expect_mode7("tests/images/medium", PROFILE_MEDIUM, ENGINE_RTL);
    expect_mode7("tests/images/large", PROFILE_LARGE, ENGINE_RTL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fresh_images_draw_what_their_program_draws),
        cmocka_unit_test(committed_images_draw_the_demo_on_the_rtl_or_else_need_make_images),
    };
    return cmocka_run_group_tests(tests, NULL, guest_close);
}

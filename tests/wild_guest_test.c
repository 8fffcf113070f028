// A program may write anything anywhere, at any time, and both engines only carry on in step.
// `make sanitize` runs this to show that the model also stays inside its own memory.
#include <string.h>

#include "sim/profile.h"
#include "tests/support/machine.h"

enum { X_NOISE = 1, X_NEXT, X_END, X_ADDRESS, X_MASK, X_VALUE };
enum { TARGETS = 1024, TARGET_BYTES = 12, FRAMES = 2, SEEDS = 4 };
#define HANDLER (SYS_RAM + 0x100)
#define TABLE (SYS_RAM + 0x200)

static uint32_t wild_address(Random *random) {
    static const struct {
        uint32_t start, span;
    } REGIONS[] = {
        {0, GPU_LAYERS},
        {GPU_DISPLAY, GPU_PERSPECTIVE_DW_DY + 4 - GPU_DISPLAY},
        {GPU_LAYERS, GPU_BLITTER - GPU_LAYERS},
        {GPU_LAYERS, GPU_BLITTER - GPU_LAYERS},
        {GPU_BLITTER, GPU_BLIT_START + 4},
        {GPU_SPRITE_TABLE, 16 * GPU_SPRITE_BYTES},
        {GPU_PALETTE, 3 * GPU_PALETTE},
        {0, 2 * SYS_GPU_SPAN},  // half of which faults
    };
    unsigned region = random_below(random, COUNT_OF(REGIONS));
    return SYS_GPU + REGIONS[region].start + 4 * random_below(random, REGIONS[region].span / 4);
}

static void emit_xorshift(void) {
    static const int SHIFTS[] = {13, 17, 5};
    for (unsigned i = 0; i < COUNT_OF(SHIFTS); i++) {
        emit(op_imm(i % 2 ? ALU_SRL : ALU_SLL, X_VALUE, X_NOISE, SHIFTS[i]));
        emit(op(0, ALU_XOR, X_NOISE, X_NOISE, X_VALUE));
    }
}

// It goes round a table for ever, and stores at each address a given value with some bits of noise.
static void emit_scribbler(Random *random) {
    machine_begin();
    emit_constant(X_NOISE, random_word(random) | 1);
    emit_constant(X_END, TABLE + TARGETS * TARGET_BYTES);
    emit_csr_value(CSR_MTVEC, HANDLER);
    uint32_t again = here();
    emit_constant(X_NEXT, TABLE);
    uint32_t loop = here();
    emit(branch(BRANCH_EQ, X_NEXT, X_END, again - here()));
    emit_xorshift();
    emit(load(SIZE_WORD, X_ADDRESS, X_NEXT, 0));
    emit(load(SIZE_WORD, X_MASK, X_NEXT, 4));
    emit(load(SIZE_WORD, X_VALUE, X_NEXT, 8));
    emit(addi(X_NEXT, X_NEXT, TARGET_BYTES));
    emit(op(0, ALU_AND, X_MASK, X_MASK, X_NOISE));
    emit(op(0, ALU_XOR, X_VALUE, X_VALUE, X_MASK));
    emit(store(SIZE_WORD, X_VALUE, X_ADDRESS, 0));
    emit(branch(BRANCH_LT, X_NOISE, 0, loop - here()));
    emit(store(SIZE_BYTE, X_NOISE, X_ADDRESS, 1));
    emit(load(SIZE_WORD, X_VALUE, X_ADDRESS, 0));
    emit(jal(0, loop - here()));

    while (here() < HANDLER)
        emit(0);
    emit_csr_value(CSR_MEPC, loop);
    emit(INSTRUCTION_MRET);
    while (here() < TABLE)
        emit(0);
    for (unsigned i = 0; i < TARGETS; i++) {
        emit(wild_address(random));
        emit(random_below(random, 2) ? ~0U : random_operand(random));
        emit(random_operand(random));
    }
}

static bool is_plain(const Picture *picture) {
    const uint32_t *pixels = &picture->pixels[0][0];
    return memcmp(pixels, pixels + 1, sizeof picture->pixels - sizeof *pixels) == 0;
}

TEST(wild_writes_to_the_gpu_leave_the_engines_in_step) {
    unsigned drawn = 0;
    for (unsigned seed = 0; seed < SEEDS * PROFILE_COUNT; seed++) {
        print_message("# seed %u\n", seed);
        machine_open(seed % PROFILE_COUNT);
        emit_scribbler(&(Random){seed + 1});
        machine_start();
        machine_run_until(FRAMES * GPU_FRAME_CLOCKS);
        assert_null(engine_halt(machine.engine));
        drawn += !is_plain(engine_picture(machine.engine));
    }
    assert_true(drawn > SEEDS * PROFILE_COUNT / 2);  // a wild fade can hide everything
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MACHINE_TEST(wild_writes_to_the_gpu_leave_the_engines_in_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/support/guest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GLYPH = 8, CHARACTERS = 128, MOST_FRAMES = 600 };

static struct {
    Engine *engine;
    GuestConfig config;
    char output[1 << 16];
    size_t output_length;
} guest;

static void on_event(void *context, const Event *event) {
    (void)context;
    if (event->kind == EVENT_UART && guest.output_length < sizeof guest.output - 1)
        guest.output[guest.output_length++] = (char)event->value;
    if (event->kind == EVENT_ACCESS && guest.config.on_access)
        guest.config.on_access(&event->access);
}

void guest_open(const char *path, GuestConfig config) {
    guest_close(NULL);
    char full_path[4096];
    assert_non_null(getenv("BUILD"));
    snprintf(full_path, sizeof full_path, "%s/%s", getenv("BUILD"), path);
    Program *program = program_open(full_path);
    assert_non_null(program);
    guest.config = config;
    guest.engine =
        engine_open(&(EngineConfig){.kind = config.lockstep ? ENGINE_BOTH : ENGINE_MODEL,
                                    .program = program,
                                    .dac_bits = config.dac_bits ? config.dac_bits : 0x888,
                                    .seed = config.seed,
                                    .on_event = on_event});
    program_close(program);
    engine_set_buttons(guest.engine, config.buttons);
}

int guest_close(void **state) {
    (void)state;
    if (guest.engine)
        engine_close(guest.engine);
    memset(&guest, 0, sizeof guest);
    return 0;
}

Engine *guest_engine(void) {
    return guest.engine;
}

static void check(bool is_running) {
    if (!is_running)
        fail_msg("%s", engine_failure(guest.engine));
    const Event *end = engine_halt(guest.engine);
    if (end && (end->halt.trapped || end->halt.exit_status != 0))
        fail_msg("the program failed at 0x%x, having said: %s", end->halt.pc, guest.output);
}

void guest_run_frames(int count) {
    for (int frame = 0; frame < count; frame++)
        check(engine_run_frame(guest.engine));
}

void guest_run_to_exit(void) {
    for (int frame = 0; frame < MOST_FRAMES && !engine_halt(guest.engine); frame++)
        guest_run_frames(1);
    assert_non_null(engine_halt(guest.engine));
}

void guest_type(const char *text) {
    uint64_t limit = engine_clock(guest.engine) + (uint64_t)MOST_FRAMES * GPU_FRAME_CLOCKS;
    while (*text) {
        assert_true(engine_clock(guest.engine) < limit);
        if (engine_can_send_uart(guest.engine))
            engine_send_uart(guest.engine, *text++);
        check(engine_run_until(guest.engine, engine_clock(guest.engine) + SYS_UART_BYTE_CLOCKS));
    }
}

const char *guest_output(void) {
    return guest.output;
}

uint32_t guest_pixel(int x, int y) {
    return engine_picture(guest.engine)->pixels[y][x];
}

// Reads the drawing itself, so that the assembler macros around it are tested too.
static void read_font(uint64_t *shapes) {
    FILE *file = fopen("firmware/sdk/font.S", "r");
    assert_non_null(file);
    char line[256];
    for (long first = 0; fgets(line, sizeof line, file);) {
        if (strncmp(line, "from ", 5) == 0)
            first = strtol(line + 5, NULL, 10);
        if (strncmp(line, "line ", 5) != 0)
            continue;
        for (int i = 0; i < 8 * GLYPH; i++) {
            uint64_t *shape = &shapes[(first + i / GLYPH) % CHARACTERS];
            *shape = *shape << 1 | (line[5 + i + i / GLYPH] == 'X');
        }
    }
    fclose(file);
}

const char *guest_text(int y, int scale) {
    static uint64_t shapes[CHARACTERS];
    static char text[GPU_WIDTH / GLYPH + 1];
    if (!shapes['A'])
        read_font(shapes);
    int length = 0;
    for (int column = 0; column < GPU_WIDTH / GLYPH / scale; column++) {
        uint64_t shape = 0;
        for (int i = 0; i < GLYPH * GLYPH; i++) {
            int line = y + i / GLYPH * scale;
            shape = shape << 1 | (guest_pixel((column * GLYPH + i % GLYPH) * scale, line) !=
                                  guest_pixel(GPU_WIDTH - 1, line));
        }
        int character = ' ';
        while (character < CHARACTERS && shapes[character] != shape)
            character++;
        text[column] = (char)(character < CHARACTERS ? character : '\1');
        if (character != ' ')
            length = column + 1;
    }
    text[length] = '\0';
    return text;
}

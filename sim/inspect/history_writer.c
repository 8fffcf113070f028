#include "sim/inspect/history_writer.h"

#include <stdlib.h>
#include <string.h>

#include "sim/cli.h"

Writer writer_now(const struct system *system, WriterKind kind) {
    const struct gpu_timing *timing = &system->gpu.state.timing;
    return (Writer){.pc = kind == WRITER_CPU ? system->cpu.pc : 0,
                    .ra = kind == WRITER_CPU ? system->cpu.registers[1] : 0,
                    .frame = (uint32_t)(system_clock(system) / GPU_FRAME_CLOCKS),
                    .row = (int16_t)(timing->vblank ? 0 : timing->status_row),
                    .kind = (uint8_t)kind};
}

// The compiler adds the likes of ".constprop.0" to its own copies of a function.
static void append_function(const char *symbol, GString *text) {
    char *name = printable(symbol);
    g_string_append_len(text, name, (gssize)MIN(strcspn(name, "."), 200));
    free(name);
}

// Once a function has made a call of its own, ra points into it and says nothing of its caller.
static void append_place(Writer writer, const Program *program, GString *text) {
    const char *function = program ? program_function_at(program, writer.pc) : NULL;
    if (!function) {
        g_string_append_printf(text, "the code at 0x%08x", writer.pc);
        return;
    }
    append_function(function, text);
    const char *caller = program_function_at(program, writer.ra - 4);
    if (caller && strcmp(caller, function) != 0) {
        g_string_append(text, " (called from ");
        append_function(caller, text);
        g_string_append_c(text, ')');
    }
}

void writer_name(Writer writer, const Program *program, GString *text) {
    static const char *const NAMES[] = {
        [WRITER_NONE] = "nobody", [WRITER_LOADER] = "the loader", [WRITER_CPU] = "",
        [WRITER_BUS] = "the bus", [WRITER_COPPER] = "the copper", [WRITER_BLITTER] = "the blitter",
    };
    g_string_append(text, NAMES[writer.kind]);
    if (writer.kind == WRITER_BLITTER && writer.pc)
        g_string_append(text, " for ");
    if (writer.kind == WRITER_CPU || writer.pc)
        append_place(writer, program, text);
}

void writer_describe(Writer writer, const Program *program, GString *text) {
    if (writer.kind == WRITER_NONE) {
        g_string_append(text, "never written");
    } else if (writer.kind == WRITER_LOADER) {
        g_string_append(text, program ? "loaded with the program" : "loaded");
    } else {
        g_string_append(text, "written by ");
        writer_name(writer, program, text);
        g_string_append_printf(text, " in frame %u, row %d", writer.frame, writer.row);
    }
}

#include "sim/inspect/history_writer.h"

Writer writer_now(const struct system *system, WriterKind kind) {
    const struct gpu_timing *timing = &system->gpu.state.timing;
    Writer writer = {.pc = kind == WRITER_CPU ? system->cpu.pc : 0,
                     .frame = (uint32_t)(system_clock(system) / GPU_FRAME_CLOCKS),
                     .row = (int16_t)(timing->vblank ? 0 : timing->status_row),
                     .kind = (uint8_t)kind};
    const Calls *calls = system->cpu.debugger;
    if (kind == WRITER_CPU && calls && calls->stored.pc) {
        writer.pc = calls->stored.pc;
        writer.caller = calls->stored.caller;
        writer.set_frame = calls->stored.frame;
        writer.kind = calls->was_copied ? WRITER_SDK : WRITER_CPU;
    }
    return writer;
}

Writer writer_for(const struct system *system, WriterKind kind, Writer author) {
    Writer writer = writer_now(system, kind);
    writer.pc = author.pc;
    writer.caller = author.caller;
    return writer;
}

void writer_name(Writer writer, const Places *places, GString *text) {
    static const char *const NAMES[] = {
        [WRITER_NONE] = "nobody",       [WRITER_UNKNOWN] = "something earlier",
        [WRITER_LOADER] = "the loader", [WRITER_CPU] = "",
        [WRITER_SDK] = "the SDK",       [WRITER_BUS] = "the bus",
        [WRITER_COPPER] = "the copper", [WRITER_BLITTER] = "the blitter",
    };
    g_string_append(text, NAMES[writer.kind]);
    if (writer.kind != WRITER_CPU && !writer.pc)
        return;
    if (writer.kind != WRITER_CPU)
        g_string_append(text, " for ");
    if (places)
        places_name(places, writer.pc, writer.caller, text);
    else
        g_string_append_printf(text, "the code at 0x%08x", writer.pc);
}

void writer_describe(Writer writer, const Places *places, GString *text) {
    if (writer.kind == WRITER_NONE) {
        g_string_append(text, "never written");
    } else if (writer.kind == WRITER_UNKNOWN) {
        g_string_append(text, "not written lately; still looking further back");
    } else if (writer.kind == WRITER_LOADER) {
        g_string_append(text, places ? "loaded with the program" : "loaded");
    } else if (writer.kind == WRITER_SDK) {
        g_string_append(text, "set by ");
        places_name(places, writer.pc, writer.caller, text);
        g_string_append_printf(text, " in frame %u", writer.set_frame);
        if (writer.row)
            g_string_append_printf(text, ", for row %d", writer.row);
    } else {
        g_string_append(text, "written by ");
        writer_name(writer, places, text);
        g_string_append_printf(text, " in frame %u, row %d", writer.frame, writer.row);
    }
}

// Who wrote a word, and how to say so.
#ifndef SIM_INSPECT_HISTORY_WRITER_H
#define SIM_INSPECT_HISTORY_WRITER_H

#include "model/system.h"
#include "sim/inspect/history_calls.h"
#include "sim/inspect/probe.h"

// Of a write that `kind` makes in the present clock. With WRITER_CPU, the CPU is at that write, and
// it may turn out to be WRITER_SDK's.
Writer writer_now(const struct system *system, WriterKind kind);
// Of a write that the copper or the blitter makes now, because of one by `author`.
Writer writer_for(const struct system *system, WriterKind kind, Writer author);

// As probe_name_writer and probe_describe_writer. `places` is NULL if there is no program.
void writer_name(Writer writer, const Places *places, GString *text);
void writer_describe(Writer writer, const Places *places, GString *text);

#endif

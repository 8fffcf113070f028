// Who wrote a word, and how to say so.
#ifndef SIM_INSPECT_HISTORY_WRITER_H
#define SIM_INSPECT_HISTORY_WRITER_H

#include "model/system.h"
#include "sim/inspect/probe.h"

// Of a write that `kind` makes in the present clock. With WRITER_CPU, the CPU is at that write.
Writer writer_now(const struct system *system, WriterKind kind);

// As probe_name_writer and probe_describe_writer.
void writer_name(Writer writer, const Program *program, GString *text);
void writer_describe(Writer writer, const Program *program, GString *text);

#endif

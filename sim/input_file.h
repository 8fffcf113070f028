// A file of input: which buttons are held, and which keys go down and up, in which frames.
// docs/simulator.md has the format.
#ifndef SIM_INPUT_FILE_H
#define SIM_INPUT_FILE_H

#include <glib.h>

#include "sim/frame_input.h"

enum { INPUT_FILE_MAX_BYTES = 64 << 20 };

typedef struct {
    uint32_t frame;
    FrameInput input;
} InputLine;

// Zeroed, it holds no input.
typedef struct {
    InputLine *lines;  // in order of their frames
    size_t count;
} InputFile;

// On failure, these print why and leave `file` zeroed. `name` is only for that message.
bool input_file_parse(InputFile *file, const char *name, const char *text, size_t length);
bool input_file_read(InputFile *file, const char *path);
void input_file_free(InputFile *file);

FrameInput input_file_at(const InputFile *file, uint64_t frame);
// The frame after its last line's.
uint64_t input_file_end(const InputFile *file);

// A file's first lines, and each further one.
void input_file_print_heading(GString *text);
void input_file_print_line(GString *text, const InputLine *line);

#endif

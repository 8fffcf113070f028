// A set of files that are replaced together, or not at all.
#ifndef ART_OUTPUT_H
#define ART_OUTPUT_H

#include <glib.h>
#include <stdbool.h>

typedef GPtrArray Outputs;
Outputs *outputs_new(void);  // free it with g_ptr_array_unref

// Adds the file `stem` + `suffix`, and returns its contents for the caller to fill.
GString *outputs_add(Outputs *outputs, const char *stem, const char *suffix);

// Writes every file under another name, and renames them only once all are whole. Makes their
// folder. On failure, prints why.
bool outputs_write(const Outputs *outputs);

// A path as one word of a makefile.
void output_make_path(GString *out, const char *path);

#endif

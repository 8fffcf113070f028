// A program: a checked ELF file, ready to be loaded into an engine.
#ifndef SIM_PROGRAM_H
#define SIM_PROGRAM_H

#include <stddef.h>
#include <stdint.h>

#include "sim/profile.h"

typedef struct Program Program;

// Prints one line and returns NULL if the file is not a program that Kakel can run.
Program *program_open(const char *path);
void program_close(Program *program);

unsigned program_profile(const Program *program);
// Copies what the program puts in `memory` over `words`, which are as large as that memory.
void program_fill(const Program *program, Memory memory, uint32_t *words);
// The name of the function that holds `address`, or NULL. It is untrusted text.
const char *program_function_at(const Program *program, uint32_t address);
// For libdw. It is good until the program is closed.
struct Elf *program_elf(const Program *program);

#endif

// A program, cut into the blocks that a load sends.
#ifndef LOAD_PARCEL_H
#define LOAD_PARCEL_H

#include <stdint.h>

#include "sim/program.h"

enum { BLOCK_WORDS = 128 };

typedef struct {
    uint32_t address;
    uint32_t count;  // of words
    uint32_t words[BLOCK_WORDS];
} Block;

typedef struct {
    unsigned profile;
    uint32_t first_word;  // of RAM. It is in no block
    uint32_t block_count;
    Block blocks[];
} Parcel;

// Release it with free.
Parcel *parcel_of(const Program *program);
// The bytes in its first `block_count` blocks.
uint32_t parcel_bytes(const Parcel *parcel, uint32_t block_count);

#endif

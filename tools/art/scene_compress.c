// The compression of texels that scene_format.h describes.
#include <string.h>

#include "sim/cli.h"
#include "tools/art/scene_writer.h"

enum {
    LONGEST_COPY = UINT8_MAX - SCENE_COPY + SCENE_SHORTEST_COPY,
    HASH_BITS = 16,
    MOST_TRIES = 64,
};

static uint32_t hash_at(const uint8_t *bytes) {
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word * 0x9e3779b1U >> (32 - HASH_BITS);
}

static void append_plain(GByteArray *out, const uint8_t *from, const uint8_t *to) {
    for (size_t count = 0; from < to; from += count) {
        count = MIN(to - from, SCENE_COPY);
        g_byte_array_append(out, &(uint8_t){count - 1}, 1);
        g_byte_array_append(out, from, count);
    }
}

// For each place, the last before it whose four bytes hash alike, plus 1.
static size_t *chain_of(const uint8_t *bytes, size_t count) {
    size_t *chain = allocate(count * sizeof *chain);
    g_autofree size_t *last = allocate((1 << HASH_BITS) * sizeof *last);
    for (size_t at = 0; at + SCENE_SHORTEST_COPY <= count; at++) {
        chain[at] = last[hash_at(bytes + at)];
        last[hash_at(bytes + at)] = at + 1;
    }
    return chain;
}

GBytes *scene_compress(const uint8_t *bytes, size_t count) {
    GByteArray *out = g_byte_array_append(g_byte_array_new(), &(uint8_t){SCENE_FORMAT}, 1);
    g_autofree size_t *chain = chain_of(bytes, count);
    size_t written = 0;
    for (size_t at = 0; at < count; at = MAX(at + 1, written)) {
        size_t longest = 0, distance = 0, from = chain[at];
        for (int tries = 0; from-- && at - from <= UINT16_MAX && tries < MOST_TRIES; tries++) {
            size_t length = 0;
            while (length < MIN(count - at, LONGEST_COPY) &&
                   bytes[from + length] == bytes[at + length])
                length++;
            if (length > longest) {
                longest = length;
                distance = at - from;
            }
            from = chain[from];
        }
        if (longest >= SCENE_SHORTEST_COPY) {
            append_plain(out, bytes + written, bytes + at);
            uint8_t copy[] = {SCENE_COPY + longest - SCENE_SHORTEST_COPY, distance, distance >> 8};
            g_byte_array_append(out, copy, sizeof copy);
            written = at + longest;
        }
    }
    if (written < count)
        append_plain(out, bytes + written, bytes + count);
    return g_byte_array_free_to_bytes(out);
}

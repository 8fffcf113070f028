#include "sim/replay_hashes.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <zlib.h>

enum { BAND_ROWS = 60 };

// CRC-32 of little-endian words.
static uint32_t hash_words(uint32_t hash, const uint32_t *words, size_t count) {
    uint32_t ordered[GPU_WIDTH];
    for (size_t i = 0; i < count; i++)
        ordered[i] = GUINT32_TO_LE(words[i]);
    return crc32(hash, (const Bytef *)ordered, 4 * count);
}

static void tally(Tally *tally, uint64_t clock, uint32_t value) {
    if (!tally->count++)
        tally->first_clock = clock;
    tally->hash = hash_words(tally->hash, (uint32_t[]){(uint32_t)clock, value}, 2);
}

void hashes_hear(void *context, const Event *event) {
    Hashes *hashes = context;
    if (event->kind == EVENT_IRQ)
        tally(&hashes->interrupts, event->clock, event->value);
    else if (event->kind == EVENT_ACCESS)
        tally(event->access.write_mask ? &hashes->writes : &hashes->reads, event->clock,
              event->access.data);
}

static void print_tally(uint64_t frame, const char *name, const Tally *tally) {
    if (tally->count)
        printf("frame %" PRIu64 " %s: %" PRIu64 " from clock %" PRIu64 ", %08" PRIx32 "\n", frame,
               name, tally->count, tally->first_clock, tally->hash);
}

void hashes_print_frame(Hashes *hashes, const Picture *picture) {
    if (!hashes->frame)
        puts("Kakel hashes, format 1");
    for (int top = 0; top < GPU_HEIGHT; top += BAND_ROWS) {
        uint32_t hash = 0;
        for (int y = top; y < top + BAND_ROWS; y++)
            hash = hash_words(hash, picture->pixels[y], GPU_WIDTH);
        printf("frame %" PRIu64 " rows %d-%d: %08" PRIx32 "\n", hashes->frame, top,
               top + BAND_ROWS - 1, hash);
    }
    print_tally(hashes->frame, "interrupt edges", &hashes->interrupts);
    print_tally(hashes->frame, "reads", &hashes->reads);
    print_tally(hashes->frame, "writes", &hashes->writes);
    *hashes = (Hashes){.frame = hashes->frame + 1};
}

// The loader's protocol (docs/loading.md), as both ends use it: its constants, and frames of words
// turned into bytes and back. There is no I/O here.
#ifndef BOOT_PROTOCOL_H
#define BOOT_PROTOCOL_H

#include <stdbool.h>
#include <stdint.h>

#include "defs/kakel_defs.h"

enum { LOAD_VERSION = 1 };

typedef enum { LOAD_OPEN = 1, LOAD_WRITE, LOAD_POLL, LOAD_START, LOAD_CANCEL } LoadCommand;

// The words of a request, up to its data, and of a reply.
enum { REQUEST_TAG, REQUEST_COMMAND, REQUEST_ARGUMENT, REQUEST_CHECK, REQUEST_DATA };
enum { REPLY_TAG, REPLY_STATUS, REPLY_CHECK, REPLY_END };

// Every word of those is two halves: a tag is a step and a round, a command word is the command and
// the count of data words, and a status is the step wanted next and the board's identity.
static inline uint32_t halves(uint32_t low, uint32_t high) {
    return low | high << 16;
}

static inline uint32_t low_half(uint32_t word) {
    return word & 0xffff;
}

static inline uint32_t high_half(uint32_t word) {
    return word >> 16;
}

enum { FRAME_MARK = 0xc0, FRAME_ESCAPE = 0xc1, FRAME_FLIP = 0x20 };

// CRC-32 as in zlib, four bits at a time: a table for eight would take half of the ROM.
#define CRC_BIT(crc) ((crc) >> 1 ^ ((crc)&1) * 0xedb88320U)
#define CRC_NIBBLE(n) CRC_BIT(CRC_BIT(CRC_BIT(CRC_BIT(n))))
#define CRC_NIBBLES(n) CRC_NIBBLE(n), CRC_NIBBLE((n) + 1), CRC_NIBBLE((n) + 2), CRC_NIBBLE((n) + 3)
#define CRC_FIRST 0xffffffffU
#define CRC_RESIDUE 0xdebb20e3U  // what any bytes followed by their own CRC leave

static inline uint32_t crc_add(uint32_t crc, uint32_t byte) {
    static const uint32_t NIBBLES[16] = {CRC_NIBBLES(0), CRC_NIBBLES(4), CRC_NIBBLES(8),
                                         CRC_NIBBLES(12)};
    crc ^= byte;
    crc = crc >> 4 ^ NIBBLES[crc & 15];
    return crc >> 4 ^ NIBBLES[crc & 15];
}

// A frame on its way in or out.
typedef struct {
    uint32_t crc;
    uint32_t word;
    uint32_t bytes;  // of `word`: those read, or those still to write
    bool escaped;
} Frame;

static inline Frame frame_begin(void) {
    return (Frame){.crc = CRC_FIRST};
}

// Takes a byte after the mark. True if it completes `word`.
static inline bool frame_read(Frame *frame, uint32_t byte) {
    if (byte == FRAME_ESCAPE) {
        frame->escaped = true;
        return false;
    }
    if (frame->escaped)
        byte ^= FRAME_FLIP;
    frame->escaped = false;
    frame->crc = crc_add(frame->crc, byte);
    frame->word = frame->word >> 8 | byte << 24;
    frame->bytes = (frame->bytes + 1) % 4;
    return frame->bytes == 0;
}

// Whether the word just read is the right check.
static inline bool frame_is_sound(const Frame *frame) {
    return frame->crc == CRC_RESIDUE;
}

static inline uint32_t frame_check(const Frame *frame) {
    return ~frame->crc;
}

// Leaves a check out of the next one, which then covers the header as well as the data. Otherwise
// one block's header would pass with the data of another, if all between them were lost.
static inline void frame_go_on_after(Frame *frame, uint32_t check) {
    frame->crc = ~check;
}

static inline void frame_put(Frame *frame, uint32_t word) {
    frame->word = word;
    frame->bytes = 4;
}

// The next byte for the line. Call it while `bytes` is not 0.
static inline uint8_t frame_write(Frame *frame) {
    uint32_t byte = frame->word & 0xff;
    bool special = byte == FRAME_MARK || byte == FRAME_ESCAPE || byte == SYS_KNOCK_BYTE;
    frame->escaped = special && !frame->escaped;
    if (frame->escaped)
        return FRAME_ESCAPE;
    frame->crc = crc_add(frame->crc, byte);
    frame->word >>= 8;
    frame->bytes--;
    return special ? byte ^ FRAME_FLIP : byte;
}

#endif

// The board's end of a load, with no I/O: bytes go in, and actions and the bytes of replies come
// out. It is all inline, since the ROM has no stack.
#ifndef BOOT_RECEIVER_H
#define BOOT_RECEIVER_H

#include "firmware/boot/protocol.h"

typedef enum {
    RECEIVER_WAIT,
    RECEIVER_STORE,   // `in.word` belongs at the address in `argument`
    RECEIVER_START,   // the program is whole but for its first word, which is `argument`
    RECEIVER_CANCEL,  // the host has nothing to load
} ReceiverAction;

enum { RECEIVER_DEAF = -1 };

typedef struct {
    uint32_t next_step;  // 0 until a load is opened, so a reset ends one

    Frame in;
    int32_t in_word;  // the REQUEST_ word being read, or RECEIVER_DEAF until the next mark
    uint32_t tag, command, words_left, argument;

    Frame out;
    uint32_t out_word;  // the REPLY_ word to write next
    uint32_t reply_tag;
    bool owes_reply;
} Receiver;

static inline Receiver receiver_reset(void) {
    return (Receiver){.in_word = RECEIVER_DEAF, .out_word = REPLY_END};
}

// A reply tells of all the requests before it, so one that has not begun is simply replaced.
static inline void receiver_end_request(Receiver *receiver) {
    receiver->in_word = RECEIVER_DEAF;
    receiver->reply_tag = receiver->tag;
    receiver->owes_reply = true;
}

static inline ReceiverAction receiver_obey(Receiver *receiver) {
    uint32_t command = receiver->command;
    bool in_turn = receiver->next_step && low_half(receiver->tag) == receiver->next_step;
    if (command == LOAD_WRITE && in_turn) {
        frame_go_on_after(&receiver->in, receiver->in.word);
        receiver->argument -= 4;
        return RECEIVER_WAIT;
    }
    receiver_end_request(receiver);
    if (command == LOAD_OPEN)
        receiver->next_step = 1;
    if (command == LOAD_START && in_turn) {
        receiver->next_step++;
        return RECEIVER_START;
    }
    return command == LOAD_CANCEL ? RECEIVER_CANCEL : RECEIVER_WAIT;
}

// Data is stored before its check arrives. The header was sound, so damage stays inside the block,
// which will come again.
static inline ReceiverAction receiver_take_data(Receiver *receiver) {
    if (receiver->words_left) {
        receiver->words_left--;
        receiver->argument += 4;
        return RECEIVER_STORE;
    }
    if (frame_is_sound(&receiver->in))
        receiver->next_step++;
    receiver_end_request(receiver);
    return RECEIVER_WAIT;
}

static inline ReceiverAction receiver_hear(Receiver *receiver, uint32_t byte) {
    if (byte == FRAME_MARK) {
        receiver->in = frame_begin();
        receiver->in_word = REQUEST_TAG;
        return RECEIVER_WAIT;
    }
    if (receiver->in_word == RECEIVER_DEAF || !frame_read(&receiver->in, byte))
        return RECEIVER_WAIT;
    if (receiver->in_word == REQUEST_DATA)
        return receiver_take_data(receiver);

    int32_t word = receiver->in_word++;
    if (word == REQUEST_TAG) {
        receiver->tag = receiver->in.word;
    } else if (word == REQUEST_COMMAND) {
        receiver->command = low_half(receiver->in.word);
        receiver->words_left = high_half(receiver->in.word);
    } else if (word == REQUEST_ARGUMENT) {
        receiver->argument = receiver->in.word;
    } else if (frame_is_sound(&receiver->in)) {
        return receiver_obey(receiver);
    } else {
        receiver->in_word = RECEIVER_DEAF;
    }
    return RECEIVER_WAIT;
}

static inline bool receiver_has_more_to_say(const Receiver *receiver) {
    return receiver->out.bytes || receiver->out_word != REPLY_END || receiver->owes_reply;
}

// The next byte of a reply, if it has more to say.
static inline uint8_t receiver_speak(Receiver *receiver, uint32_t profile) {
    Frame *out = &receiver->out;
    if (out->bytes)
        return frame_write(out);
    if (receiver->out_word == REPLY_END) {
        *out = frame_begin();
        frame_put(out, receiver->reply_tag);
        receiver->out_word = REPLY_STATUS;
        receiver->owes_reply = false;
        return FRAME_MARK;
    }
    uint32_t status = halves(receiver->next_step, LOAD_VERSION << 8 | profile);
    frame_put(out, receiver->out_word++ == REPLY_STATUS ? status : frame_check(out));
    return frame_write(out);
}

#endif

#include "tools/load/sender.h"

#include <string.h>

enum {
    FULL_WINDOW = 16,  // 43 ms of the line, since a USB-UART may hold a reply back for 16
    WARY_WINDOW = 2,
    POLL_TICKS = 2,
    START_TICKS = 5,
    KNOCK_BYTES = 2 * SYS_KNOCK_COUNT,  // so that any one of them can be lost
    SETTLE_BYTES = 2,                   // for the reset to pass
};

Sender sender_begin(const Parcel *parcel, unsigned patience, uint16_t round) {
    return (Sender){.parcel = parcel,
                    .patience = patience,
                    .round = round,
                    .window = FULL_WINDOW,
                    .in_word = REPLY_END};
}

static uint32_t start_step(const Sender *sender) {
    return sender->parcel->block_count + 1;
}

uint32_t sender_blocks_accepted(const Sender *sender) {
    if (sender->accepted > start_step(sender))
        return sender->parcel->block_count;
    return sender->accepted ? sender->accepted - 1 : 0;
}

// Appends the words and then their check.
static uint8_t *write_words(uint8_t *end, Frame *frame, const uint32_t *words, uint32_t count) {
    uint32_t check = 0;
    for (uint32_t i = 0; i <= count; i++) {
        check = frame_check(frame);
        for (frame_put(frame, i < count ? words[i] : check); frame->bytes;)
            *end++ = frame_write(frame);
    }
    frame_go_on_after(frame, check);
    return end;
}

static uint8_t *write_request(uint8_t *end, const Sender *sender, LoadCommand command,
                              uint32_t step) {
    const Block *block = command == LOAD_WRITE ? &sender->parcel->blocks[step - 1] : NULL;
    uint32_t header[REQUEST_CHECK] = {
        [REQUEST_TAG] = halves(step, sender->round),
        [REQUEST_COMMAND] = halves(command, block ? block->count : 0),
        [REQUEST_ARGUMENT] = command == LOAD_START ? sender->parcel->first_word
                             : block               ? block->address
                                                   : 0,
    };
    Frame frame = frame_begin();
    *end++ = FRAME_MARK;
    end = write_words(end, &frame, header, REQUEST_CHECK);
    return block ? write_words(end, &frame, block->words, block->count) : end;
}

static uint8_t *write_knock(uint8_t *end) {
    memset(end, SYS_KNOCK_BYTE, KNOCK_BYTES);
    memset(end + KNOCK_BYTES, 0xff, SETTLE_BYTES);
    return end + KNOCK_BYTES + SETTLE_BYTES;
}

// Nothing follows OPEN until it is accepted. START waits for all before it, so that no request is
// still on its way when the program begins to listen.
static bool may_send_next_step(const Sender *sender) {
    if (sender->accepted == 0 || sender->sent >= start_step(sender))
        return sender->sent == sender->accepted;
    return sender->sent - sender->accepted < sender->window;
}

static uint8_t *write_next_step(uint8_t *end, Sender *sender) {
    uint32_t step = sender->sent++;
    if (step == 0)
        return write_request(write_knock(end), sender, LOAD_OPEN, step);
    if (step < start_step(sender))
        return write_request(end, sender, LOAD_WRITE, step);
    sender->may_have_started = true;
    return write_request(end, sender, LOAD_START, step);
}

size_t sender_speak(Sender *sender, uint8_t request[SENDER_MAX_REQUEST]) {
    uint8_t *end = request;
    if (sender->owes_cancel)
        end = write_request(end, sender, LOAD_CANCEL, 0);
    else if (sender->state != SENDER_BUSY)
        return 0;
    else if (may_send_next_step(sender))
        end = write_next_step(end, sender);
    else if (sender->owes_poll)
        end = write_request(end, sender, LOAD_POLL, sender->sent - 1);
    sender->owes_poll = sender->owes_cancel = false;
    return end - request;
}

static void turn_back(Sender *sender, uint32_t step) {
    if (step > 0) {
        sender->resends++;
        sender->window = WARY_WINDOW;
    } else if (sender->accepted > 0 && ++sender->restarts > SENDER_MAX_RESTARTS) {
        sender->state = SENDER_KEEPS_RESTARTING;
    }
    sender->accepted = sender->sent = step;
    sender->round++;
}

static void meet_board(Sender *sender, uint32_t identity) {
    sender->answered = true;
    sender->board_version = identity >> 8;
    sender->board_profile = identity & 0xff;
    if (sender->board_version != LOAD_VERSION) {
        sender->state = SENDER_OTHER_VERSION;
    } else if (sender->board_profile < sender->parcel->profile) {
        sender->state = SENDER_BOARD_TOO_SMALL;
        sender->owes_cancel = true;
    }
}

static void take_reply(Sender *sender, uint32_t tag, uint32_t status) {
    uint32_t step = low_half(tag);
    uint32_t wanted = low_half(status);
    if (high_half(tag) != sender->round || step >= sender->sent)
        return;
    meet_board(sender, high_half(status));
    if (sender->state != SENDER_BUSY || wanted > sender->sent)
        return;

    if (wanted > sender->accepted) {
        sender->idle_ticks = 0;
        sender->window += sender->window < FULL_WINDOW;
    }
    if (wanted <= step)
        turn_back(sender, wanted);
    else if (wanted > sender->accepted)
        sender->accepted = wanted;
    if (step == start_step(sender) && wanted > step)
        sender->state = SENDER_STARTED;
}

void sender_hear(Sender *sender, uint8_t byte) {
    if (sender->state != SENDER_BUSY)
        return;
    if (byte == FRAME_MARK) {
        sender->in = frame_begin();
        sender->in_word = REPLY_TAG;
    } else if (sender->in_word != REPLY_END && frame_read(&sender->in, byte)) {
        sender->reply[sender->in_word++] = sender->in.word;
        if (sender->in_word == REPLY_END && frame_is_sound(&sender->in))
            take_reply(sender, sender->reply[REPLY_TAG], sender->reply[REPLY_STATUS]);
    }
}

// Silence never resends a block, since the board may only be slow: it asks the board instead.
void sender_tick(Sender *sender) {
    if (sender->state != SENDER_BUSY)
        return;
    if (++sender->idle_ticks > sender->patience) {
        sender->state = sender->answered ? SENDER_STALLED : SENDER_NO_ANSWER;
    } else if (sender->sent > start_step(sender)) {
        // The program may be running, and must not be sent requests. Only a knock is safe.
        if (sender->idle_ticks >= START_TICKS)
            turn_back(sender, 0);
    } else if (sender->accepted == 0) {
        sender->sent = 0;
    } else {
        sender->owes_poll = sender->idle_ticks >= POLL_TICKS;
    }
}

// The host's end of a load, with no I/O and no clock: the board's bytes and ticks go in, and
// requests come out.
#ifndef LOAD_SENDER_H
#define LOAD_SENDER_H

#include <stddef.h>

#include "firmware/boot/protocol.h"
#include "tools/load/parcel.h"

enum {
    SENDER_TICK_MS = 250,
    SENDER_MAX_RESTARTS = 5,
    SENDER_MAX_REQUEST = 1 + 2 * 4 * (REQUEST_DATA + BLOCK_WORDS + 1),  // with every byte escaped
};

typedef enum {
    SENDER_BUSY,
    SENDER_STARTED,
    SENDER_NO_ANSWER,
    SENDER_STALLED,
    SENDER_KEEPS_RESTARTING,
    SENDER_OTHER_VERSION,
    SENDER_BOARD_TOO_SMALL,
} SenderState;

// Step 0 opens the load, step n writes block n - 1, and the step after the last block starts it.
typedef struct {
    const Parcel *parcel;
    unsigned patience;  // ticks with no progress before it gives up
    SenderState state;

    uint32_t accepted;  // steps that the board has taken
    uint32_t sent;      // steps sent, as far as this round knows
    uint32_t window;    // how far `sent` may run ahead
    uint16_t round;     // changes at every turning back, so that older replies are ignored
    unsigned idle_ticks;
    bool owes_poll, owes_cancel;

    Frame in;
    unsigned in_word;
    uint32_t reply[REPLY_END];

    bool answered;  // the two below are known
    unsigned board_version, board_profile;
    bool may_have_started;  // a START has gone out
    unsigned resends, restarts;
} Sender;

// `round` should differ from load to load, since replies to an earlier one may be on their way.
Sender sender_begin(const Parcel *parcel, unsigned patience, uint16_t round);
// Writes the request that is due and returns its length, or 0 if none is. The last may come after
// the state has left SENDER_BUSY.
size_t sender_speak(Sender *sender, uint8_t request[SENDER_MAX_REQUEST]);
// Once the state is SENDER_STARTED, further bytes are the program's.
void sender_hear(Sender *sender, uint8_t byte);
// Call it every SENDER_TICK_MS.
void sender_tick(Sender *sender);
uint32_t sender_blocks_accepted(const Sender *sender);

#endif

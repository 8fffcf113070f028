// Both ends of a load, on a line that the input controls: it loses and invents bytes, forges frames
// with sound checks, resets the board and lets time pass.
#include <string.h>

#include "firmware/boot/receiver.h"
#include "tests/fuzzers/fuzzer.h"
#include "tools/load/sender.h"

enum { BLOCKS = 20, WORDS = 2, PATIENCE = 8, MOST_TURNS = 1000 };

typedef struct {
    Sender sender;
    Receiver receiver;
    unsigned knocks;
    bool started;
    uint32_t ram[1 + BLOCKS * WORDS];
} Line;

static void board_hears(Line *line, uint8_t byte) {
    line->knocks = byte == SYS_KNOCK_BYTE ? line->knocks + 1 : 0;
    if (line->knocks == SYS_KNOCK_COUNT) {
        line->receiver = receiver_reset();
        line->started = false;
    }
    if (line->started)
        return;
    ReceiverAction action = receiver_hear(&line->receiver, byte);
    uint32_t index = (line->receiver.argument - SYS_RAM) / 4;
    if (action == RECEIVER_STORE && index < G_N_ELEMENTS(line->ram))
        line->ram[index] = line->receiver.in.word;
    line->started = action == RECEIVER_START;
}

static void host_hears(Line *line, uint8_t byte) {
    sender_hear(&line->sender, byte);
    assert(line->sender.sent <= BLOCKS + 2 && sender_blocks_accepted(&line->sender) <= BLOCKS);
}

// Only the first `kept` bytes arrive.
static void host_speaks(Line *line, size_t kept) {
    uint8_t request[SENDER_MAX_REQUEST];
    size_t length = sender_speak(&line->sender, request);
    for (size_t i = 0; i < MIN(length, kept); i++)
        board_hears(line, request[i]);
}

static void board_speaks(Line *line, size_t count) {
    for (; count && receiver_has_more_to_say(&line->receiver); count--)
        host_hears(line, receiver_speak(&line->receiver, PROFILE_MEDIUM));
}

// No search would find a sound check by chance.
static void forge(Line *line, void (*hear)(Line *, uint8_t), Script *script, unsigned words) {
    Frame frame = frame_begin();
    hear(line, FRAME_MARK);
    for (unsigned i = 0; i <= words; i++)
        for (frame_put(&frame, i < words ? script_take(script, 4) : frame_check(&frame));
             frame.bytes;)
            hear(line, frame_write(&frame));
}

static void obey(Line *line, Script *script) {
    enum { DOWN, UP, NOISE_DOWN, NOISE_UP, FORGE_DOWN, FORGE_UP, TICK, RESET, ACTIONS };
    switch (script_take(script, 1) % ACTIONS) {
    case DOWN:
        host_speaks(line, script_take(script, 1));
        break;
    case UP:
        board_speaks(line, script_take(script, 1));
        break;
    case NOISE_DOWN:
        board_hears(line, script_take(script, 1));
        break;
    case NOISE_UP:
        host_hears(line, script_take(script, 1));
        break;
    case FORGE_DOWN:
        forge(line, board_hears, script, REQUEST_CHECK);
        break;
    case FORGE_UP:
        forge(line, host_hears, script, REPLY_CHECK);
        break;
    case TICK:
        sender_tick(&line->sender);
        break;
    default:
        line->receiver = receiver_reset();
    }
}

static void finish_on_a_clean_line(Line *line) {
    for (unsigned turn = 0; line->sender.state == SENDER_BUSY; turn++) {
        assert(turn < MOST_TURNS);
        host_speaks(line, SIZE_MAX);
        board_speaks(line, SIZE_MAX);
        sender_tick(&line->sender);
    }
}

static Parcel *new_parcel(void) {
    Parcel *parcel = g_malloc(sizeof *parcel + BLOCKS * sizeof(Block));
    *parcel = (Parcel){PROFILE_MEDIUM, .block_count = BLOCKS};
    for (unsigned i = 0; i < BLOCKS; i++)
        parcel->blocks[i] = (Block){SYS_RAM + 4 + 4 * WORDS * i, WORDS, {i, 0xc0c1fefe}};
    return parcel;
}

// Whatever has happened, the load ends, and the next one succeeds.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree Parcel *parcel = new_parcel();
    Line line = {.sender = sender_begin(parcel, PATIENCE, 0), .receiver = receiver_reset()};
    for (Script script = {data, data + size}; script.next < script.end;)
        obey(&line, &script);
    finish_on_a_clean_line(&line);

    memset(line.ram, 0xff, sizeof line.ram);
    line.sender = sender_begin(parcel, PATIENCE, line.sender.round + 1);
    finish_on_a_clean_line(&line);
    assert(line.sender.state == SENDER_STARTED && line.started);
    for (unsigned i = 0; i < BLOCKS; i++)
        assert(memcmp(&line.ram[1 + WORDS * i], parcel->blocks[i].words, 4 * WORDS) == 0);
    return 0;
}

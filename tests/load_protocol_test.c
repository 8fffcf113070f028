// The loader's two ends, joined by a line that exists only in memory. Time is counted in bytes of
// that line, so latency and slow boards are exact.
#include <stdlib.h>
#include <string.h>

#include "firmware/boot/receiver.h"
#include "tests/support/rig.h"
#include "tools/load/sender.h"

enum {
    MS = SYS_CLOCK_HZ / SYS_UART_BYTE_CLOCKS / 1000,
    USB_LATENCY = 16 * MS,
    PATIENCE = 5000 / SENDER_TICK_MS,
    ROUND = 0x1234,
    QUEUE_BYTES = 1 << 16,
    LARGE_BLOCKS = 1024,  // 512 KiB
};

typedef enum { INTACT, FLIP, DROP, RESET } Fault;

// One direction.
typedef struct {
    Fault fault;
    uint32_t from, count;  // the bytes that it strikes
    uint32_t one_in;       // if not 0, others are flipped or dropped at random

    uint32_t seen, head, tail;
    uint8_t bytes[QUEUE_BYTES];
    uint32_t due[QUEUE_BYTES];
} Line;

static struct {
    Line down, up;
    Random random;
    Parcel *parcel;
    Sender sender;
    Receiver receiver;
    uint32_t now, knock_run, longest_knock_run;
    bool started;
    uint32_t ram[1 + LARGE_BLOCKS * BLOCK_WORDS];
} world;

static void prepare(uint32_t block_count, uint32_t block_words, uint64_t seed) {
    free(world.parcel);
    memset(&world, 0, sizeof world);
    world.random = (Random){seed};
    world.parcel = calloc(1, sizeof(Parcel) + block_count * sizeof(Block));
    *world.parcel = (Parcel){PROFILE_LARGE, random_word(&world.random), block_count};
    for (uint32_t i = 0; i < block_count; i++) {
        Block *block = &world.parcel->blocks[i];
        *block = (Block){.address = SYS_RAM + 4 + 4 * i * block_words, .count = block_words};
        for (uint32_t n = 0; n < block_words; n++)
            block->words[n] = random_word(&world.random);
    }
    world.sender = sender_begin(world.parcel, PATIENCE, ROUND);
    world.receiver = receiver_reset();
}

static void put(Line *line, uint8_t byte, uint32_t delay) {
    Fault fault = line->seen++ - line->from < line->count ? line->fault : INTACT;
    if (line->one_in && random_below(&world.random, line->one_in) == 0)
        fault = random_below(&world.random, 2) ? FLIP : DROP;
    if (fault == RESET)
        world.receiver = receiver_reset();
    if (fault == DROP)
        return;
    assert_true(line->tail - line->head < QUEUE_BYTES);
    line->bytes[line->tail % QUEUE_BYTES] = byte ^ (fault == FLIP)
                                                       << random_below(&world.random, 8);
    line->due[line->tail++ % QUEUE_BYTES] = world.now + delay;
}

static bool take(Line *line, uint8_t *byte) {
    if (line->head == line->tail || line->due[line->head % QUEUE_BYTES] > world.now)
        return false;
    *byte = line->bytes[line->head++ % QUEUE_BYTES];
    return true;
}

static void expect_whole_program(void) {
    for (uint32_t i = 0; i < world.parcel->block_count; i++) {
        const Block *block = &world.parcel->blocks[i];
        assert_memory_equal(&world.ram[(block->address - SYS_RAM) / 4], block->words,
                            4 * block->count);
    }
    assert_int_equal(world.receiver.argument, world.parcel->first_word);
}

static void board_hears(uint8_t byte) {
    world.knock_run = byte == SYS_KNOCK_BYTE ? world.knock_run + 1 : 0;
    if (world.receiver.next_step && world.knock_run > world.longest_knock_run)
        world.longest_knock_run = world.knock_run;
    if (world.knock_run == SYS_KNOCK_COUNT) {
        world.receiver = receiver_reset();
        world.started = false;
        world.knock_run = 0;
    }
    ReceiverAction action = world.started ? RECEIVER_WAIT : receiver_hear(&world.receiver, byte);
    if (action == RECEIVER_STORE) {
        uint32_t index = (world.receiver.argument - SYS_RAM) / 4;
        assert_in_range(index, 1, world.parcel->block_count * world.parcel->blocks[0].count);
        world.ram[index] = world.receiver.in.word;
    } else if (action == RECEIVER_START) {
        expect_whole_program();
        world.started = true;
    }
}

// The board takes `slowness` times as long over a byte as the real line does.
static SenderState run_load(uint32_t latency, uint32_t slowness) {
    for (uint8_t byte = 0; world.sender.state == SENDER_BUSY; world.now++) {
        uint8_t request[SENDER_MAX_REQUEST];
        for (size_t i = 0, length = sender_speak(&world.sender, request); i < length; i++)
            put(&world.down, request[i], 0);
        if (world.now % slowness == 0) {
            if (take(&world.down, &byte))
                board_hears(byte);
            if (receiver_has_more_to_say(&world.receiver))
                put(&world.up, receiver_speak(&world.receiver, PROFILE_LARGE), latency);
        }
        if (take(&world.up, &byte))
            sender_hear(&world.sender, byte);
        if ((world.now + 1) % (SENDER_TICK_MS * MS) == 0)
            sender_tick(&world.sender);
    }
    if (world.sender.state == SENDER_STARTED)
        assert_true(world.started);
    return world.sender.state;
}

static void hear_all(const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        sender_hear(&world.sender, bytes[i]);
}

// The checks in these were worked out with zlib.
static const uint8_t OPEN[] = {0xc0, 0x00, 0x00, 0x34, 0x12, 0x01, 0x00, 0x00, 0x00,
                               0x00, 0x00, 0x00, 0x00, 0x44, 0x8e, 0x51, 0x54};
static const uint8_t OPENED[] = {0xc0, 0x00, 0x00, 0x34, 0x12, 0x01, 0x00,
                                 0x02, 0x01, 0x41, 0x6b, 0x64, 0x1d};
static const uint8_t WRITE_ONE[] = {0xc0, 0x01, 0x00, 0x34, 0x12, 0x02, 0x00, 0x01, 0x00, 0x04,
                                    0x00, 0x00, 0x80, 0x1a, 0x02, 0xfd, 0xe8, 0xc1, 0xde, 0xc1,
                                    0xe0, 0xc1, 0xe1, 0x41, 0xee, 0x29, 0x8b, 0x36};
static const uint8_t OPENED_BY_VERSION_2[] = {0xc0, 0x00, 0x00, 0x34, 0x12, 0x01, 0x00,
                                              0x02, 0x02, 0xfb, 0x3a, 0x6d, 0x84};

TEST(frames_are_as_the_manual_says) {
    prepare(1, 1, 1);
    world.parcel->blocks[0].words[0] = 0x41c1c0fe;
    uint8_t request[SENDER_MAX_REQUEST];
    size_t length = sender_speak(&world.sender, request);
    assert_memory_equal(request + length - sizeof OPEN, OPEN, sizeof OPEN);
    for (size_t i = 0; i < length; i++)
        board_hears(request[i]);
    for (size_t i = 0; i < sizeof OPENED; i++)
        assert_int_equal(receiver_speak(&world.receiver, PROFILE_LARGE), OPENED[i]);
    assert_false(receiver_has_more_to_say(&world.receiver));
    hear_all(OPENED, sizeof OPENED);
    assert_int_equal(sender_speak(&world.sender, request), sizeof WRITE_ONE);
    assert_memory_equal(request, WRITE_ONE, sizeof WRITE_ONE);
}

TEST(another_version_is_refused) {
    prepare(1, 1, 1);
    uint8_t request[SENDER_MAX_REQUEST];
    sender_speak(&world.sender, request);
    hear_all(OPENED_BY_VERSION_2, sizeof OPENED_BY_VERSION_2);
    assert_int_equal(world.sender.state, SENDER_OTHER_VERSION);
    assert_int_equal(world.sender.board_version, 2);
    assert_int_equal(sender_speak(&world.sender, request), 0);
}

TEST(an_echo_or_a_reply_to_another_load_is_no_answer) {
    prepare(1, 1, 1);
    world.sender.round++;
    uint8_t request[SENDER_MAX_REQUEST];
    hear_all(request, sender_speak(&world.sender, request));
    hear_all(OPENED, sizeof OPENED);
    assert_false(world.sender.answered);
}

TEST(latency_does_not_leave_the_line_idle) {
    prepare(LARGE_BLOCKS, BLOCK_WORDS, 2);
    assert_int_equal(run_load(USB_LATENCY, 1), SENDER_STARTED);
    print_message("512 KiB: %u ms of the line\n", world.now / MS);
    assert_in_range(world.now, world.down.seen, world.down.seen + 4 * USB_LATENCY);
    assert_in_range(world.down.seen, 512 * 1024, 512 * 1024 * 106 / 100);
}

TEST(a_slow_board_is_sent_nothing_twice) {
    prepare(24, BLOCK_WORDS, 3);
    assert_int_equal(run_load(0, 300), SENDER_STARTED);
    assert_int_equal(world.sender.resends + world.sender.restarts, 0);
    assert_in_range(world.down.seen, 24 * 512, 25 * 512 * 115 / 100);
}

TEST(data_never_holds_a_knock_byte) {
    prepare(4, BLOCK_WORDS, 4);
    for (unsigned i = 0; i < 4; i++)
        memset(world.parcel->blocks[i].words, SYS_KNOCK_BYTE, 4 * BLOCK_WORDS);
    assert_int_equal(run_load(0, 1), SENDER_STARTED);
    assert_int_equal(world.longest_knock_run, 0);
}

TEST(any_one_byte_may_be_flipped_or_lost_or_meet_a_reset) {
    prepare(3, 4, 5);
    run_load(0, 1);
    const uint32_t lengths[] = {world.down.seen, world.up.seen};
    for (int up = 0; up < 2; up++) {
        for (uint32_t at = 0; at < lengths[up]; at++) {
            for (Fault fault = FLIP; fault <= RESET; fault++) {
                prepare(3, 4, 5);
                Line *line = up ? &world.up : &world.down;
                line->fault = fault;
                line->from = at;
                line->count = 1;
                assert_int_equal(run_load(0, 1), SENDER_STARTED);
            }
        }
    }
}

// One of these joins a header to the next block's data.
TEST(a_gap_of_any_length_is_mended) {
    for (uint32_t count = 1; count < 80; count++) {
        prepare(4, 4, 6);
        world.down.fault = DROP;
        world.down.from = 2 * SYS_KNOCK_COUNT + 2 + 2 * sizeof OPEN;
        world.down.count = count;
        assert_int_equal(run_load(0, 1), SENDER_STARTED);
    }
}

TEST(a_noisy_line_gets_through_and_a_hopeless_one_ends) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        prepare(40, BLOCK_WORDS, seed);
        world.down.one_in = world.up.one_in = 1000;
        assert_int_equal(run_load(USB_LATENCY, 1), SENDER_STARTED);
        assert_true(world.sender.resends > 0);
    }
    prepare(40, BLOCK_WORDS, 7);
    world.down.one_in = 30;
    assert_int_equal(run_load(USB_LATENCY, 1), SENDER_STALLED);
    assert_false(world.started);
}

TEST(a_board_that_keeps_resetting_is_given_up) {
    prepare(40, BLOCK_WORDS, 8);
    uint8_t request[SENDER_MAX_REQUEST];
    for (unsigned turn = 0; turn < 1000 && world.sender.state == SENDER_BUSY; turn++) {
        for (size_t i = 0, length = sender_speak(&world.sender, request); i < length; i++)
            board_hears(request[i]);
        while (receiver_has_more_to_say(&world.receiver))
            sender_hear(&world.sender, receiver_speak(&world.receiver, PROFILE_LARGE));
        if (world.receiver.next_step == 10)
            world.receiver = receiver_reset();
    }
    assert_int_equal(world.sender.state, SENDER_KEEPS_RESTARTING);
    assert_false(world.started);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_as_the_manual_says),
        cmocka_unit_test(another_version_is_refused),
        cmocka_unit_test(an_echo_or_a_reply_to_another_load_is_no_answer),
        cmocka_unit_test(latency_does_not_leave_the_line_idle),
        cmocka_unit_test(a_slow_board_is_sent_nothing_twice),
        cmocka_unit_test(data_never_holds_a_knock_byte),
        cmocka_unit_test(any_one_byte_may_be_flipped_or_lost_or_meet_a_reset),
        cmocka_unit_test(a_gap_of_any_length_is_mended),
        cmocka_unit_test(a_noisy_line_gets_through_and_a_hopeless_one_ends),
        cmocka_unit_test(a_board_that_keeps_resetting_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

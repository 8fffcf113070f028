#include "firmware/sdk/copper.h"

#include "firmware/sdk/commit.h"
#include "firmware/sdk/interrupt.h"
#include "firmware/sdk/pack.h"

enum { NEVER = GPU_INSTRUCTION_OPERAND_OF(GPU_INSTRUCTION_OPERAND_MASK) };

// Instructions grow up from the start of the list's half of the memory, and values down from its
// end.
static struct {
    bool is_good;
    uint32_t *start, *next, *values;
    int row, writes;  // the present row, and its writes besides streams
    int stream_count;
    struct stream {
        uint32_t instruction;
        int end_row;
    } streams[GPU_COPPER_STREAMS];
} list;

static bool require(bool condition) {
    list.is_good &= condition;
    return list.is_good;
}

void commit_copper_refuse(void) {
    list.is_good = false;
}

static uint32_t instruction(int opcode, uint32_t operand, uintptr_t address) {
    return GPU_INSTRUCTION_OPCODE(opcode) | GPU_INSTRUCTION_OPERAND(operand) |
           GPU_INSTRUCTION_WORD(address / 4);
}

static void emit(uint32_t word) {
    if (require(list.next != list.values))
        *list.next++ = word;
}

static uint32_t *allocate(int words) {
    if (!require(words >= 0 && words <= list.values - list.next))
        return NULL;
    return list.values -= words;
}

// Whether the present row has room for another write, and the copper can reach this target.
static bool can_write(uint32_t target) {
    return require(list.writes + list.stream_count < GPU_COPPER_ROW_WRITES && target % 4 == 0 &&
                   target >= GPU_DIRECT_END && target - GPU_BLITTER >= GPU_BLITTER_BYTES &&
                   target < GPU_MATRICES + GPU_MATRIX_COUNT * GPU_MATRIX_BYTES);
}

// What GPU_COPPER holds to run the list at this address.
static uint32_t register_for(const uint32_t *start) {
    return GPU_COPPER_ENABLE(1) | GPU_COPPER_WORD((uintptr_t)start / 4);
}

// Whether that register holds a list that starts among these words.
static bool runs_in(uint32_t value, const uint32_t *start, size_t words) {
    return GPU_COPPER_ENABLE_OF(value) && value - register_for(start) < 4 * words;
}

void gpu_copper_begin(uint32_t *memory, size_t bytes) {
    size_t half = bytes / 8;
    list.is_good = pack_fits(memory, bytes, GPU_MAP_MEMORY);
    list.row = list.writes = list.stream_count = 0;
    if (!list.is_good)
        return;

    bool enabled = critical_begin();
    uint32_t staged = commit_register_staged(GPU_COPPER);
    bool is_pending =
        staged != commit_register_shown(GPU_COPPER) && runs_in(staged, memory, 2 * half);
    if (is_pending && enabled && commit_is_automatic())
        commit_wait_blank();
    uint32_t shown = commit_register_shown(GPU_COPPER);
    if (is_pending)
        commit_register(GPU_COPPER, ~0U, shown);
    critical_end(enabled);

    list.start = list.next = runs_in(shown, memory, half) ? memory + half : memory;
    list.values = list.start + half;
}

// Runs the streams until the first of them ends, or until `limit`, and gives that row.
static int loop_streams(int limit) {
    uintptr_t loop = (uintptr_t)list.next;
    for (int i = 0; i < list.stream_count; i++) {
        emit(list.streams[i].instruction);
        if (list.streams[i].end_row < limit)
            limit = list.streams[i].end_row;
    }
    emit(instruction(GPU_OPCODE_REPEAT, limit - 1, loop));

    int kept = 0;
    for (int i = 0; i < list.stream_count; i++)
        if (list.streams[i].end_row > limit)
            list.streams[kept++] = list.streams[i];
    list.stream_count = kept;
    return limit;
}

static void advance(int row) {
    while (list.row < row) {
        int reached = list.stream_count ? loop_streams(row) : row;
        list.row = list.stream_count ? reached : row;
        list.writes = 0;
        emit(instruction(GPU_OPCODE_WAIT, list.row, 0));
    }
}

void gpu_copper_wait(int row) {
    if (require(row >= list.row && row <= GPU_HEIGHT))
        advance(row);
}

void gpu_copper_write(uint32_t target, uint32_t value) {
    uint32_t *word = can_write(target) ? allocate(1) : NULL;
    if (!word)
        return;
    *word = value;
    emit(instruction(GPU_OPCODE_WRITE, target / 4, (uintptr_t)word));
    list.writes++;
}

void gpu_copper_colour(int index, uint32_t colour) {
    if (require((unsigned)index < GPU_COLOUR_COUNT))
        gpu_copper_write(GPU_PALETTE + 4 * index, colour);
}

void gpu_copper_stream(uint32_t target, const uint32_t *table, int rows) {
    if (!require((unsigned)rows <= GPU_HEIGHT && pack_fits(table, 4 * rows, GPU_MAP_MEMORY)) ||
        !rows || !can_write(target) || !require(list.stream_count < GPU_COPPER_STREAMS))
        return;
    list.streams[list.stream_count++] = (struct stream){
        instruction(GPU_OPCODE_STREAM, target / 4, (uintptr_t)table - 4 * list.row),
        list.row + rows,
    };
}

uint32_t *gpu_copper_table(uint32_t target, int rows) {
    uint32_t *table = allocate(rows);
    if (rows)
        gpu_copper_stream(target, table, rows);
    return list.is_good ? table : NULL;
}

bool gpu_copper_end(void) {
    advance(NEVER);
    bool is_good = list.is_good;
    if (is_good)
        commit_register(GPU_COPPER, ~0U, register_for(list.start));
    list.is_good = false;  // A stray call must not add to a list that is running.
    return is_good;
}

void gpu_copper_off(void) {
    commit_register(GPU_COPPER, ~0U, 0);
}

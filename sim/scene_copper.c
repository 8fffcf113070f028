// A random scene's copper lists. The copper is pointed at a list only once a frame, and a scene is
// shorter than that. So each list ends with a REPEAT for every row, and the next list takes over by
// making that instruction go to its own start.
#include "sim/scene_parts.h"

enum {
    EVERY_ROW = GPU_INSTRUCTION_OPERAND_MASK >> GPU_INSTRUCTION_OPERAND_SHIFT,
    TARGET_BYTES = 4 * (EVERY_ROW + 1),
    MAX_INSTRUCTIONS = 3 * GPU_COPPER_TURN,
    MAX_TABLE_ROWS = 12,
    USUAL_BYTES = 8 * MAX_INSTRUCTIONS,  // few lists and their data need more
};

// Offsets in MAP. They may run past its end, where they wrap.
typedef struct {
    uint32_t next;  // instruction
    uint32_t data;  // the next free word for what instructions write
    int row;        // at which the list is expected to have got this far
} List;

static uint32_t instruction(uint32_t opcode, uint32_t operand, uint32_t offset) {
    return GPU_INSTRUCTION_OPCODE(opcode) | GPU_INSTRUCTION_OPERAND(operand) |
           GPU_INSTRUCTION_WORD(offset / 4);
}

static uint32_t any_instruction(Scene *scene, uint32_t opcode, uint32_t operand) {
    uint32_t word = any_word(scene);
    return instruction(opcode, operand, 0) | (word & (GPU_INSTRUCTION_WORD(~0U) | 3));
}

static void write_map(Scene *scene, uint32_t offset, uint32_t word) {
    scene_write(scene, GPU_MAP_MEMORY + offset % GPU_MEMORY_SPAN, word);
}

static void append(Scene *scene, uint32_t *offset, uint32_t word) {
    write_map(scene, *offset, word);
    *offset += 4;
}

// One that does not end a turn. It writes a colour from anywhere in MAP, tries a register that the
// copper cannot reach, or waits for row 0.
uint32_t scene_busy_instruction(Scene *scene) {
    if (one_in(scene, 16))
        return any_instruction(scene, one_in(scene, 2) ? GPU_OPCODE_WAIT : GPU_OPCODE_REPEAT, 0);
    uint32_t target = GPU_PALETTE + 4 * below(scene, one_in(scene, 16) ? 1 : GPU_COLOUR_COUNT);
    if (one_in(scene, 16))
        target = one_in(scene, 2) ? below(scene, GPU_DIRECT_END)
                                  : GPU_BLITTER + below(scene, GPU_BLITTER_BYTES);
    return any_instruction(scene, one_in(scene, 2) ? GPU_OPCODE_WRITE : GPU_OPCODE_STREAM,
                           target / 4);
}

// Something that the bus might have written.
static BusAccess plan_write(Scene *scene) {
    BusAccess write = {.address = TARGET_BYTES};
    scene->planned = &write;
    if (one_in(scene, 16))
        scene_point_copper(scene);
    while (write.address >= TARGET_BYTES)
        scene_write_visible(scene);
    scene->planned = NULL;
    if (one_in(scene, 16))  // anywhere, or one bit away
        write.address =
            one_in(scene, 2) ? below(scene, TARGET_BYTES) : write.address ^ 4U << below(scene, 12);
    return write;
}

static void add_write(Scene *scene, List *list) {
    BusAccess write = plan_write(scene);
    if (one_in(scene, 3)) {
        append(scene, &list->next,
               instruction(GPU_OPCODE_STREAM, write.address / 4, list->data - 4 * list->row));
        int32_t step = any_magnitude(scene, 20);
        for (int row = between(scene, 1, MAX_TABLE_ROWS); row > 0; row--, write.data += step)
            append(scene, &list->data, write.data);
    } else {
        append(scene, &list->next, instruction(GPU_OPCODE_WRITE, write.address / 4, list->data));
        append(scene, &list->data, write.data);
    }
}

// Most often a few instructions, or within two of a full turn.
static void add_writes(Scene *scene, List *list, int room) {
    int count = one_in(scene, 3)   ? between(scene, GPU_COPPER_TURN - 3, GPU_COPPER_TURN + 1)
                : one_in(scene, 6) ? between(scene, 0, room)
                                   : between(scene, 0, 6);
    for (int i = 0; i < count && i < room; i++) {
        if (one_in(scene, count < 8 ? 1 : 8))
            add_write(scene, list);
        else
            append(scene, &list->next, scene_busy_instruction(scene));
    }
}

// A row that is a little past or a little ahead, or now and then one bit away from it.
static uint32_t any_row(Scene *scene, List *list) {
    int row = list->row + between(scene, -1, 3);
    if (row > list->row)
        list->row = row;
    row = row < 0 ? 0 : row;
    return one_in(scene, 48) ? row ^ 1 << below(scene, 12) : row;
}

// Away from the latest list, which may still be running.
static uint32_t any_start(Scene *scene) {
    uint32_t bytes = scene_memory_bytes(scene, MEMORY_MAP);
    for (;;) {
        uint32_t start = scene_memory_offset(scene, MEMORY_MAP);
        if ((start - scene->copper_start + USUAL_BYTES) % bytes >= 2 * USUAL_BYTES)
            return start;
    }
}

// Ends a list, and sends the copper to its start.
static void hand_over(Scene *scene, uint32_t start, uint32_t end, uint32_t loop) {
    write_map(scene, end, instruction(GPU_OPCODE_REPEAT, EVERY_ROW, loop));
    write_map(scene, scene->copper_end, instruction(GPU_OPCODE_REPEAT, EVERY_ROW, start));
    scene->copper_start = start;
    scene->copper_end = end;
}

void scene_new_list(Scene *scene) {
    uint32_t start = any_start(scene);
    uint32_t limit = start + 4 * MAX_INSTRUCTIONS;
    List list = {.next = start, .data = limit + 16, .row = scene->row ? scene->row + 4 : 0};
    uint32_t loop = start;
    for (int parts = between(scene, 1, 4); parts > 0 && list.next < limit; parts--) {
        if (!one_in(scene, 4))
            append(scene, &list.next,
                   any_instruction(scene, GPU_OPCODE_WAIT, any_row(scene, &list)));
        loop = list.next;
        add_writes(scene, &list, (int)(limit - list.next) / 4);
        if (one_in(scene, 3))
            append(scene, &list.next, instruction(GPU_OPCODE_REPEAT, any_row(scene, &list), loop));
    }
    hand_over(scene, start, list.next, one_in(scene, 3) ? list.next : loop);
}

// With a list that does nothing, ready for a later scene's.
void scene_park_copper(Scene *scene) {
    uint32_t start = any_start(scene);
    hand_over(scene, start, start, start);
}

// Sets up the next frame: most often with the latest list, else with none or with noise.
void scene_point_copper(Scene *scene) {
    uint32_t word = any_word(scene);
    if (!one_in(scene, 16))
        word = WITH_FIELD(word, GPU_COPPER_WORD, scene->copper_start / 4);
    scene_write(scene, GPU_COPPER, WITH_FIELD(word, GPU_COPPER_ENABLE, !one_in(scene, 16)));
}

// For a frame that has just begun. Some are left to run what they find in GPU_COPPER, which the
// copper may have written itself.
void scene_prepare_copper(Scene *scene) {
    if (one_in(scene, scene->registers[GPU_COPPER / 4] ? 4 : 16))
        return;
    if (USES(scene, COPPER))
        scene_new_list(scene);
    else
        scene_park_copper(scene);
    scene_point_copper(scene);
}

void scene_change_copper(Scene *scene) {
    if (one_in(scene, 3))
        scene_new_list(scene);
    else
        scene_race_span_end(scene);
    scene_read(scene, one_in(scene, 2) ? GPU_RASTER : GPU_IRQ_ENABLE);  // which it must not reach
}

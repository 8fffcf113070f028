// The copper's list, disassembled from its start to the first instruction that it cannot get past.
#include "sim/inspect/view_parts.h"

enum { MOST_DRAWN = 1024 };  // Instructions. The text has them all

typedef struct {
    uint32_t offset, opcode, operand;
    uint32_t data_offset, data;  // For the chosen row
} Instruction;

static Instruction decode(const Look *look, uint32_t offset) {
    const struct gpu_ram *map = &look->gpu->memories.map;
    uint32_t word = gpu_ram_word(map, offset), opcode = GPU_INSTRUCTION_OPCODE_OF(word);
    uint32_t data =
        4 * (GPU_INSTRUCTION_WORD_OF(word) + (opcode == GPU_OPCODE_STREAM ? look->row : 0));
    return (Instruction){offset & map->address_mask, opcode, GPU_INSTRUCTION_OPERAND_OF(word),
                         data & map->address_mask, gpu_ram_word(map, data)};
}

static bool writes(Instruction it) {
    return it.opcode == GPU_OPCODE_WRITE || it.opcode == GPU_OPCODE_STREAM;
}

static void name_operands(const Look *look, Instruction it, GString *operand, GString *rest) {
    if (writes(it)) {
        view_name_address(operand, 4 * it.operand);
        g_string_append_printf(rest, "= %08x from 0x%05x", it.data, it.data_offset);
        return;
    }
    g_string_append_printf(operand, "%s row %u", it.opcode == GPU_OPCODE_WAIT ? "for" : "until",
                           it.operand);
    if (it.opcode == GPU_OPCODE_REPEAT)
        g_string_append_printf(rest, "from 0x%05x", it.data_offset);
    else if (it.operand > (unsigned)look->height)
        g_string_append(rest, "the end of the list");
}

static void draw(Look *look, int y, Instruction it, bool is_next, const char *operand,
                 const char *rest) {
    static const uint32_t INKS[] = {INK_ORANGE, INK_PINK, INK_GREEN, INK_CYAN};
    Canvas *canvas = &look->canvas;
    look_reach(look, y + CANVAS_LINE + MARGIN);
    if (is_next)
        canvas_fill(canvas, (Box){0, y - 2, VIEW_WIDTH, CANVAS_LINE}, INK_RULE);
    int x = canvas_text(canvas, MARGIN, y, INK_DIM, "%c 0x%05x  ", is_next ? '>' : ' ', it.offset);
    x = canvas_text(canvas, x, y, INKS[it.opcode], "%-8s",
                    view_name_constant("GPU_OPCODE_", it.opcode));
    x = canvas_text(canvas, x, y, INK_TEXT, "%-21s", operand);
    x = canvas_text(canvas, x, y, INK_DIM, "%s", rest);
    if (!writes(it) || 4 * it.operand - GPU_PALETTE >= 4 * GPU_COLOUR_COUNT)
        return;
    // A colour; or a table of them, as a gradient from the first row to the last.
    const struct gpu_ram *map = &look->gpu->memories.map;
    int width = VIEW_WIDTH - 2 * MARGIN - x;
    for (int k = 0; k < width; k++) {
        int rows_on =
            it.opcode == GPU_OPCODE_STREAM ? k * look->height / width - (int)look->row : 0;
        canvas_fill(canvas, (Box){x + MARGIN + k, y - 1, 1, CANVAS_LINE - 2},
                    gpu_ram_word(map, it.data_offset + 4 * rows_on));
    }
}

static void describe(Look *look, Instruction it) {
    if (writes(it)) {
        view_name_address(look->about, 4 * it.operand);
        g_string_append_c(look->about, ':');
        view_name_value(look->about, 4 * it.operand, it.data);
        g_string_append_c(look->about, '\n');
        look_writer(look, "The data", GPU_MAP_MEMORY + it.data_offset);
    }
    look_writer(look, "The instruction", GPU_MAP_MEMORY + it.offset);
}

void view_copper(Look *look) {
    const struct gpu_copper *copper = &look->gpu->state.copper;
    if (!copper->running) {
        look_heading(look, 0, "Copper", "off for the whole frame");
        return;
    }
    uint32_t start = 4 * GPU_COPPER_WORD_OF(probe_gpu_at(look->probe, 0)->state.copper.control);
    uint32_t mask = look->gpu->memories.map.address_mask;
    int y = look_heading(look, 0, "Copper", "at row %u; the next turn starts at >", look->row);
    unsigned waited_for = 0;
    for (uint32_t k = 0; k <= mask / 4; k++, y += CANVAS_LINE) {
        if (k == MOST_DRAWN && !look->text) {
            look_heading(look, y, "And so on", "the text of this view has the rest");
            break;
        }
        Instruction it = decode(look, start + 4 * k);
        bool is_next = it.offset == (copper->next & mask);
        g_autoptr(GString) operand = g_string_new("");
        g_autoptr(GString) rest = g_string_new("");
        name_operands(look, it, operand, rest);
        look_print(look, "%c 0x%05x  %-8s%-*s%s\n", is_next ? '>' : ' ', it.offset,
                   view_name_constant("GPU_OPCODE_", it.opcode), rest->len ? 21 : 0, operand->str,
                   rest->str);
        draw(look, y, it, is_next, operand->str, rest->str);
        if (!writes(it))
            waited_for = MAX(waited_for, it.operand);
        if (look_points_at(look, (Box){0, y - 2, VIEW_WIDTH, CANVAS_LINE})) {
            describe(look, it);
            look->row_at = waited_for < (unsigned)look->height ? (int)waited_for : -1;
        }
        if (waited_for > (unsigned)look->height)
            break;
    }
}

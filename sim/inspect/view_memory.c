// TILE or SPRITE as texels, whatever uses them, up to the last word ever written. Memory is cut
// into blocks of one width, which follow each other like words on a page. The text says who wrote
// each stretch.
#include "sim/inspect/view_parts.h"

enum { LABEL = 48, GAP = 2, BLOCK_HEIGHT = 64, MOST_ZOOMED_TEXELS = 1 << 18 };
enum { BUTTON = 18, INK_UNWRITTEN = 0x3a1c26 };

typedef struct {
    const struct gpu_ram *ram;
    uint32_t address;  // On the bus
    TexelFormat format;
    int texels, block_height, zoom, gap, left, top, across;
} Sheet;

// How each layer or sprite that is on reads this memory.
static GArray *find_readers(const Look *look, const Sheet *sheet) {
    GArray *readers = g_array_new(FALSE, FALSE, sizeof(TexelFormat));
    const struct gpu *gpu = look->gpu;
    uint32_t mask = sheet->ram->address_mask;
    for (unsigned k = 0; sheet->address == GPU_TILE_MEMORY && k < GPU_LAYER_COUNT; k++) {
        struct gpu_sampler it = gpu_sampler_set_up(gpu, k);
        TexelFormat format = {1 << GPU_LAYER_CONTROL_BPP_OF(it.layer->control),
                              it.tiles == GPU_TILES_NONE ? it.stride : cell_side(&it), it.palette,
                              (int)(4 * GPU_LAYER_TEXELS_WORD_OF(it.layer->texels) & mask)};
        if (gpu_mixer_draws(&gpu->state, k))
            g_array_append_val(readers, format);
    }
    const struct gpu_sprite_table *table = &gpu->memories.sprite_table;
    bool are_on = sheet->address == GPU_SPRITE_MEMORY && GPU_DISPLAY_SPRITES_OF(gpu->state.display);
    for (unsigned k = 0; are_on && k < GPU_FEATURES_SPRITES_OF(gpu->config.features); k++) {
        TexelFormat format = {1 << GPU_SPRITE_STYLE_BPP_OF(table->style[k]),
                              (int)GPU_SPRITE_IMAGE_STRIDE_OF(table->image[k]),
                              (int)GPU_SPRITE_STYLE_PALETTE_OF(table->style[k]),
                              (int)(4 * GPU_SPRITE_IMAGE_WORD_OF(table->image[k]) & mask)};
        if (table->size[k] && GPU_SPRITE_STYLE_KIND_OF(table->style[k]) != GPU_KIND_SOLID)
            g_array_append_val(readers, format);
    }
    return readers;
}

// The reader that starts nearest before a byte or, if none does, the first after it.
static TexelFormat format_for(const Look *look, const Sheet *sheet, int byte, TexelFormat if_none) {
    g_autoptr(GArray) readers = find_readers(look, sheet);
    int least = INT_MAX;
    for (unsigned k = 0; k < readers->len; k++) {
        TexelFormat format = g_array_index(readers, TexelFormat, k);
        int distance = format.start <= byte ? byte - format.start : GPU_MEMORY_SPAN + format.start;
        if (distance < least)
            least = distance, if_none = format;
    }
    return if_none;
}

// Draws a button, and moves `at` past it. True if it is pointed at.
static bool button(Look *look, Box *at, const char *label) {
    Box box = {at->x, at->y, (int)(strlen(label) + 1) * CANVAS_GLYPH, BUTTON};
    canvas_fill(&look->canvas, box, INK_RULE);
    canvas_text(&look->canvas, box.x + CANVAS_GLYPH / 2, box.y + 5, INK_YELLOW, "%s", label);
    at->x += box.width + GAP;
    return look_points_at(look, box);
}

static void caption(Look *look, Box *at, const char *text) {
    at->x = canvas_text(&look->canvas, at->x + CANVAS_GLYPH, at->y + 5, INK_DIM, "%s ", text);
}

// Returns the format as a click at the point would leave it.
static TexelFormat show_buttons(Look *look, TexelFormat format, int y) {
    static const char *const BITS[] = {"1", "2", "4", "8"}, *const STEPS[] = {"-8", "-1", "+1",
                                                                              "+8"};
    TexelFormat next = format;
    Box at = {.y = y};
    caption(look, &at, "bpp");
    for (int bpp = GPU_BPP_1; bpp <= GPU_BPP_8; bpp++)
        if (button(look, &at, BITS[bpp]))
            next.bits = 1 << bpp;
    caption(look, &at, "width");
    if (button(look, &at, "/2"))
        next.width /= 2;
    for (size_t k = 0; k < G_N_ELEMENTS(STEPS); k++)
        if (button(look, &at, STEPS[k]))
            next.width += (int)g_ascii_strtoll(STEPS[k], NULL, 10);
    if (button(look, &at, "x2"))
        next.width *= 2;
    next.width = CLAMP(next.width, 1, GPU_WIDTH);
    caption(look, &at, "colours");
    int colours = 1 << format.bits, first = format.first_colour;
    if (button(look, &at, "-"))
        next.first_colour = (MAX(first, 0) - colours) & GPU_PIXEL_ENTRY_MASK;
    if (button(look, &at, "+"))
        next.first_colour = first == GREYS ? 0 : (first + colours) & GPU_PIXEL_ENTRY_MASK;
    if (button(look, &at, "greys"))
        next.first_colour = GREYS;
    caption(look, &at, "start");
    if (button(look, &at, "-"))
        next.start = (next.start - 4) & (GPU_MEMORY_SPAN - 1);
    if (button(look, &at, "+"))
        next.start += 4;
    return next;
}

static int bytes_in_use(const Look *look, const Sheet *sheet) {
    uint32_t end = sheet->ram->address_mask + 1;
    while (end > 4 && probe_writer(look->probe, sheet->address + end - 4).kind == WRITER_NONE)
        end -= 4;
    return (int)end;
}

// In TILE, a block of a tile's width is a tile. One that fills the view has no room for labels.
static void fit(const Look *look, Sheet *sheet, int top) {
    int width = sheet->format.width, room = VIEW_WIDTH - LABEL - MARGIN;
    bool are_tiles =
        sheet->address == GPU_TILE_MEMORY && (width == 8 || width == 16 || width == 32);
    sheet->texels = bytes_in_use(look, sheet) * 8 / sheet->format.bits;
    sheet->block_height = are_tiles ? width : BLOCK_HEIGHT;
    sheet->zoom = sheet->texels <= MOST_ZOOMED_TEXELS && 2 * width <= room ? 2 : 1;
    sheet->gap = MIN(GAP, width * sheet->zoom / 8);
    sheet->left = width <= room ? LABEL : 0;
    sheet->top = top;
    sheet->across = MAX(1, room / (width * sheet->zoom + sheet->gap));
    if (are_tiles)
        sheet->across = 1 << (g_bit_storage(sheet->across) - 1);
}

static Box block_at(const Sheet *sheet, int block) {
    int width = sheet->format.width * sheet->zoom, height = sheet->block_height * sheet->zoom;
    return (Box){sheet->left + block % sheet->across * (width + sheet->gap),
                 sheet->top + block / sheet->across * (height + (sheet->across > 1) * GAP), width,
                 height};
}

static uint32_t byte_of(const Sheet *sheet, int texel) {
    return (uint32_t)(texel / (8 / sheet->format.bits));
}

static uint32_t colour_of(const Look *look, const Sheet *sheet, int texel, int x, int y) {
    if (probe_writer(look->probe, sheet->address + byte_of(sheet, texel)).kind == WRITER_NONE)
        return INK_UNWRITTEN;
    TexelFormat format = sheet->format;
    unsigned value = gpu_texel(sheet->ram, texel, format.bits);
    if (format.first_colour == GREYS)
        return value * 255 / ((1U << format.bits) - 1) * 0x010101;
    return value ? look->gpu->memories.palette[(format.first_colour + value) & GPU_PIXEL_ENTRY_MASK]
                 : canvas_chequer(x, y);
}

static void draw_block(Look *look, const Sheet *sheet, int first, Box box) {
    int width = sheet->format.width, zoom = sheet->zoom;
    if (box.x == LABEL)
        canvas_text(&look->canvas, 4, box.y, INK_DIM, "%05x", byte_of(sheet, MAX(first, 0)));
    for (int k = MAX(-first, 0); k < MIN(width * sheet->block_height, sheet->texels - first); k++) {
        Box dot = {box.x + k % width * zoom, box.y + k / width * zoom, zoom, zoom};
        canvas_fill(&look->canvas, dot, colour_of(look, sheet, first + k, dot.x, dot.y));
    }
}

static void describe(Look *look, const Sheet *sheet, const char *name, int first, Box box) {
    int texel = first + (look->y - box.y) / sheet->zoom * sheet->format.width +
                (look->x - box.x) / sheet->zoom;
    if (texel < 0 || texel >= sheet->texels)
        return;
    look->format_at = format_for(look, sheet, (int)byte_of(sheet, texel), sheet->format);
    g_string_append_printf(look->about, "Texel at %s 0x%05x: %u\n", name, byte_of(sheet, texel),
                           gpu_texel(sheet->ram, texel, sheet->format.bits));
    look_writer(look, "Its word", sheet->address + byte_of(sheet, texel));
    g_string_append(look->about, "Click to read memory as the nearest layer or sprite does.\n");
}

static void write_stretches(Look *look, const Sheet *sheet) {
    for (uint32_t first = 0, end; first <= sheet->ram->address_mask; first = end) {
        Writer writer = probe_writer(look->probe, sheet->address + first);
        for (end = first + 4; end <= sheet->ram->address_mask; end += 4) {
            Writer next = probe_writer(look->probe, sheet->address + end);
            if (next.kind != writer.kind || next.pc != writer.pc)
                break;
        }
        look_print(look, "0x%05x to 0x%05x: ", first, end - 1);
        probe_describe_writer(look->probe, writer, look->text);
        look_print(look, "\n");
    }
}

void view_memory(Look *look) {
    bool is_tile = look->view == VIEW_TILE_MEMORY;
    const char *name = is_tile ? "TILE" : "SPRITE";
    Sheet sheet = {.address = is_tile ? GPU_TILE_MEMORY : GPU_SPRITE_MEMORY,
                   .format = look->formats[look->view - VIEW_TILE_MEMORY]};
    sheet.ram = gpu_ram_at(&look->gpu->memories, sheet.address);
    TexelFormat *format = &sheet.format;
    if (!format->bits)
        *format = format_for(look, &sheet, 0, (TexelFormat){4, is_tile ? 8 : 16, GREYS, 0});
    format->width = CLAMP(format->width, 1, GPU_WIDTH);

    g_autofree char *colours = g_strdup_printf("colours from %d", format->first_colour);
    int y = look_heading(look, 0, name, "%d bpp, %d wide, %s%s", format->bits, format->width,
                         format->first_colour == GREYS ? "in greys" : colours,
                         look->drawing ? "; dark red was never written" : "");
    look->format_at = show_buttons(look, *format, y);
    fit(look, &sheet, y + BUTTON + MARGIN);
    int block_texels = format->width * sheet.block_height;
    int lead = (block_texels - format->start * (8 / format->bits) % block_texels) % block_texels;
    int blocks = (lead + sheet.texels + block_texels - 1) / block_texels;
    Box last = block_at(&sheet, blocks - 1);
    look_reach(look, last.y + last.height + 3 * MARGIN);
    if (byte_of(&sheet, sheet.texels) <= sheet.ram->address_mask)
        canvas_text(&look->canvas, LABEL, last.y + last.height + MARGIN, INK_DIM,
                    "Nothing was written from 0x%05x on.", byte_of(&sheet, sheet.texels));
    for (int block = 0; block < blocks; block++) {
        Box box = block_at(&sheet, block);
        if (look->drawing)
            draw_block(look, &sheet, block * block_texels - lead, box);
        if (look_points_at(look, box))
            describe(look, &sheet, name, block * block_texels - lead, box);
    }
    if (look->text)
        write_stretches(look, &sheet);
}

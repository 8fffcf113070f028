#include "tools/art/sheet_frames.h"

#include "sim/cli.h"
#include "tools/art/aseprite.h"
#include "tools/art/chr.h"

enum { MAX_GAP = 4 };

typedef struct {
    int margin, spacing;
} Gaps;

bool sheet_allocate(Sheet *sheet, const char *path, size_t count) {
    if (sheet->width > SHEET_MAX_SIDE || sheet->height > SHEET_MAX_SIDE)
        return complain("%s has frames of %dx%d, and the largest sprite is %dx%d", path,
                        sheet->width, sheet->height, SHEET_MAX_SIDE, SHEET_MAX_SIDE);
    if (count > SHEET_MAX_FRAMES || count * sheet->width * sheet->height > SHEET_MAX_PIXELS)
        return complain("%s has %zu frames of %dx%d; the limit is %d frames and %d pixels", path,
                        count, sheet->width, sheet->height, SHEET_MAX_FRAMES, SHEET_MAX_PIXELS);
    sheet->frame_count = count;
    sheet->frames = g_new0(SheetFrame, count);
    return true;
}

SheetFrame sheet_trimmed(const Sheet *sheet, SheetFrame frame) {
    SheetBox from = frame.from;
    int left = from.width, top = from.height, right = 0, bottom = 0;
    for (int y = 0; y < from.height; y++)
        for (int x = 0; x < from.width; x++)
            if (sheet->bitmap.pixels[(size_t)(from.y + y) * sheet->bitmap.width + from.x + x]) {
                left = MIN(left, x);
                top = MIN(top, y);
                right = MAX(right, x + 1);
                bottom = y + 1;
            }
    if (!right)
        return (SheetFrame){.milliseconds = frame.milliseconds};
    frame.from = (SheetBox){from.x + left, from.y + top, right - left, bottom - top};
    frame.left += left;
    frame.top += top;
    return frame;
}

static void clear_colour(Bitmap *bitmap, uint32_t colour) {
    for (size_t i = 0; i < (size_t)bitmap->width * bitmap->height; i++)
        if (bitmap->pixels[i] == colour)
            bitmap->pixels[i] = 0;
    for (unsigned i = 0; i < bitmap->colour_count; i++)
        if (bitmap->colours[i] == colour)
            bitmap->colours[i] = 0;
}

// A font with nothing clear in it was drawn on paper. Boyer and Moore's vote finds that colour.
static uint32_t paper_of(const Bitmap *bitmap) {
    uint32_t leader = 0;
    size_t lead = 0;
    for (size_t i = 0; i < (size_t)bitmap->width * bitmap->height; i++) {
        if (!bitmap->pixels[i])
            return 0;
        if (!lead)
            leader = bitmap->pixels[i];
        lead = bitmap->pixels[i] == leader ? lead + 1 : lead - 1;
    }
    return leader;
}

static int cells_along(int length, int side, Gaps gaps) {
    return MAX(length - 2 * gaps.margin + gaps.spacing, 0) / (side + gaps.spacing);
}

static bool is_filled(int length, int side, Gaps gaps) {
    return (length - 2 * gaps.margin + gaps.spacing) % (side + gaps.spacing) == 0;
}

static bool is_in_cell(int at, int length, int side, Gaps gaps) {
    int pitch = side + gaps.spacing;
    at -= gaps.margin;
    return at >= 0 && at % pitch < side && at / pitch < cells_along(length, side, gaps);
}

static bool loses_nothing(const Sheet *sheet, Gaps gaps) {
    int width = (int)sheet->bitmap.width, height = (int)sheet->bitmap.height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (sheet->bitmap.pixels[(size_t)y * width + x] &&
                !(is_in_cell(x, width, sheet->width, gaps) &&
                  is_in_cell(y, height, sheet->height, gaps)))
                return false;
    return true;
}

// The least gaps with which the grid fills the picture and cuts nothing off, or else none.
static bool find_gaps(const Sheet *sheet, Gaps *gaps) {
    for (gaps->margin = 0; gaps->margin <= MAX_GAP; gaps->margin++)
        for (gaps->spacing = 0; gaps->spacing <= MAX_GAP; gaps->spacing++)
            if (is_filled((int)sheet->bitmap.width, sheet->width, *gaps) &&
                is_filled((int)sheet->bitmap.height, sheet->height, *gaps) &&
                loses_nothing(sheet, *gaps))
                return true;
    *gaps = (Gaps){0};
    return loses_nothing(sheet, *gaps);
}

static bool cut_grid(Sheet *sheet, Pack *pack, const PackInput *input) {
    int width = (int)sheet->bitmap.width, height = (int)sheet->bitmap.height;
    bool chr = input->format == FORMAT_CHR;
    sheet->width = input->width ? (int)input->width : chr ? CHR_TILE_SIZE : width;
    sheet->height = input->height ? (int)input->height : chr ? CHR_TILE_SIZE : height;
    Gaps gaps;
    if (!find_gaps(sheet, &gaps))
        return complain("%s is %dx%d, which is not a whole number of %dx%d frames", input->path,
                        width, height, sheet->width, sheet->height);
    if (gaps.margin || gaps.spacing)
        pack_note(pack, input, "cut with a margin of %d and a spacing of %d", gaps.margin,
                  gaps.spacing);

    int columns = cells_along(width, sheet->width, gaps);
    int rows = cells_along(height, sheet->height, gaps);
    if (!sheet_allocate(sheet, input->path, (size_t)columns * rows))
        return false;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            sheet->frames[row * columns + column].from = (SheetBox){
                gaps.margin + column * (sheet->width + gaps.spacing),
                gaps.margin + row * (sheet->height + gaps.spacing), sheet->width, sheet->height};
    return true;
}

static bool read_picture(Sheet *sheet, Pack *pack, const PackInput *input) {
    if (input->format == FORMAT_ASEPRITE)
        return aseprite_read(sheet, pack, input->path);
    if (input->format != FORMAT_CHR)
        return bitmap_read_png(&sheet->bitmap, input->path);
    // The NES makes a tall sprite of two tiles that follow each other in the file.
    if (input->width == CHR_TILE_SIZE && input->height == 2 * CHR_TILE_SIZE)
        return chr_read_columns(&sheet->bitmap, input->path, 1);
    return chr_read(&sheet->bitmap, input->path);
}

bool sheet_read(Sheet *sheet, Pack *pack, const PackInput *input) {
    *sheet = (Sheet){0};
    if (!read_picture(sheet, pack, input))
        return false;
    if (input->keyed)
        clear_colour(&sheet->bitmap, sheet->bitmap.pixels[0]);
    else if (input->kind == INPUT_FONT)
        clear_colour(&sheet->bitmap, paper_of(&sheet->bitmap));
    if (!sheet->aseprite && !cut_grid(sheet, pack, input))
        return false;
    for (unsigned i = 0; i < sheet->frame_count; i++)
        if (sheet_trimmed(sheet, sheet->frames[i]).from.width)
            return true;
    return complain("%s has nothing drawn in any frame", input->path);
}

void sheet_free(Sheet *sheet) {
    bitmap_free(&sheet->bitmap);
    g_free(sheet->frames);
    json_decref(sheet->aseprite);
}

// A layer's whole map or bitmap, with the part that is on screen outlined.
#include <stdlib.h>

#include "sim/inspect/view_parts.h"

enum { MOST_HEIGHT = 720, MOST_ZOOM = 8, LONG_ASPECT = 4, BAND_GAP = 16 };

// Where the map is on the canvas. A long one is cut into bands, like the lines of a page.
typedef struct {
    Canvas *canvas;
    int texels_wide, texels_high;
    int zoom, shrink;   // Pixels to a texel, and texels to a pixel: one of them is 1
    int width, height;  // Of the whole map, in pixels
    int bands, band_width, left, top;
    int pen_u, pen_v;  // The outline's latest texel
} Sheet;

bool view_layer_is_table(const struct gpu *gpu, unsigned number) {
    return number == GPU_WARP_TABLE_LAYER && GPU_WARP_ENABLE_OF(gpu->state.warp);
}

bool view_layer_find(Look *look, unsigned number) {
    for (int row = -1; row < look->height; row++) {
        unsigned tried = row < 0 ? look->row : (unsigned)row;
        const struct gpu *gpu = probe_gpu_at(look->probe, tried);
        if (GPU_LAYER_CONTROL_ENABLE_OF(gpu->state.layers[number].control)) {
            *look->gpu = *gpu;
            look->shown_row = tried;
            return true;
        }
    }
    return false;
}

static int divide_up(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
}

static Sheet fit(Canvas *canvas, uint32_t size, int top) {
    Sheet sheet = {canvas,
                   (int)GPU_LAYER_SIZE_LAST_U_OF(size) + 1,
                   (int)GPU_LAYER_SIZE_LAST_V_OF(size) + 1,
                   MOST_ZOOM,
                   1,
                   .top = top};
    for (;;) {
        sheet.width = divide_up(sheet.texels_wide * sheet.zoom, sheet.shrink);
        sheet.height = divide_up(sheet.texels_high * sheet.zoom, sheet.shrink);
        sheet.bands = divide_up(sheet.width, VIEW_WIDTH);
        if (sheet.bands * (sheet.height + BAND_GAP) <= MOST_HEIGHT + BAND_GAP &&
            (sheet.bands == 1 || (sheet.zoom == 1 && sheet.width >= LONG_ASPECT * sheet.height)))
            break;
        if (sheet.zoom > 1)
            sheet.zoom /= 2;
        else
            sheet.shrink++;
    }
    sheet.band_width = divide_up(sheet.width, sheet.bands);
    sheet.left = (VIEW_WIDTH - sheet.band_width) / 2;
    return sheet;
}

// On the canvas, the square that starts at pixel (x, y) of the whole map.
static Box box_at(const Sheet *sheet, int x, int y, int side) {
    return (Box){sheet->left + x % sheet->band_width,
                 sheet->top + x / sheet->band_width * (sheet->height + BAND_GAP) + y, side, side};
}

// Joins the texel's middle to the last one's, if they touch.
static void plot_texel(void *context, int u, int v, uint32_t colour) {
    Sheet *sheet = context;
    int back_u = sheet->pen_u - u, back_v = sheet->pen_v - v;
    int steps = abs(back_u) <= 1 && abs(back_v) <= 1 ? sheet->zoom : 1;
    int x = (2 * u + 1) * sheet->zoom / (2 * sheet->shrink);
    int y = (2 * v + 1) * sheet->zoom / (2 * sheet->shrink);
    int side = colour == INK_PAPER ? 4 : 2;  // The halo is wider than the line
    for (int k = 0; k < steps; k++) {
        Box box = box_at(sheet, x + k * back_u, y + k * back_v, side);
        canvas_fill(sheet->canvas, (Box){box.x - side / 2, box.y - side / 2, side, side}, colour);
    }
    sheet->pen_u = u;
    sheet->pen_v = v;
}

// Aims a layer so that the screen's first row starts at (u, v), with `step` texels to a pixel.
static void aim(struct gpu *gpu, unsigned number, int u, int v, int step) {
    struct gpu_layer *layer = &gpu->state.layers[number];
    layer->control |= GPU_LAYER_CONTROL_AFFINE_MASK;
    layer->control &= ~(GPU_LAYER_CONTROL_EDGE_U_MASK | GPU_LAYER_CONTROL_EDGE_V_MASK);
    layer->u = (uint32_t)u << 16;
    layer->v = (uint32_t)v << 16;
    layer->du_dx = (uint32_t)step << 16;
    layer->dv_dx = 0;
    gpu->state.perspective.control = gpu->state.warp = 0;
    gpu->state.timing.row = 0;
    gpu->state.timing.low_res = false;
}

// A warp table has no colours, so red stands for what it adds to u, and green for v.
static void sample_table(struct gpu *gpu, unsigned number, struct gpu_points *offsets) {
    struct gpu_sampler table = gpu_sampler_set_up(gpu, number);
    *offsets = (struct gpu_points){0};
    gpu_warp(&table, 0, GPU_WIDTH, offsets);
}

static void draw_map(Look *look, const Sheet *sheet, bool is_table) {
    struct gpu *gpu = look->gpu;
    int columns = divide_up(sheet->texels_wide, sheet->shrink);
    for (int v = 0; v < sheet->texels_high; v += sheet->shrink) {
        for (int first = 0; first < columns; first += GPU_WIDTH) {
            gpu_pixel pixels[GPU_ROW_ROOM];
            struct gpu_points offsets;
            aim(gpu, look->layer, first * sheet->shrink, v, sheet->shrink);
            gpu_sampler(gpu, look->layer, pixels);
            if (is_table)
                sample_table(gpu, look->layer, &offsets);
            for (int k = 0; k < MIN(GPU_WIDTH, columns - first); k++) {
                Box box = box_at(sheet, (first + k) * sheet->zoom, v * sheet->zoom / sheet->shrink,
                                 sheet->zoom);
                uint32_t colour = gpu->memories.palette[pixels[k] & GPU_PIXEL_ENTRY_MASK];
                if (is_table)
                    colour = GPU_COLOUR_RED(offsets.u[k] + 128) |
                             GPU_COLOUR_GREEN(offsets.v[k] + 128) | GPU_COLOUR_BLUE(128);
                else if (pixels[k] >= GPU_PIXEL_CLEAR)
                    colour = canvas_chequer(box.x, box.y);
                canvas_fill(&look->canvas, box, colour);
            }
        }
    }
}

static void write_cells(Look *look, const Sheet *sheet, const struct gpu_sampler *sampler) {
    int side = cell_side(sampler);
    for (int v = 0; v < sheet->texels_high; v += side) {
        look_print(look, "%4d:", v / side);
        for (int u = 0; u < sheet->texels_wide; u += side)
            look_print(look, " %0*x", 2 << sampler->cells, cell_value(sampler, u, v));
        look_print(look, "\n");
    }
}

static void describe(Look *look, int u, int v, bool is_table) {
    struct gpu *gpu = look->gpu;
    aim(gpu, look->layer, u, v, 0);
    struct gpu_sampler sampler = gpu_sampler_set_up(gpu, look->layer);
    struct gpu_points points;
    if (is_table) {
        sample_table(gpu, look->layer, &points);
        g_string_append_printf(look->about, "Texel %d,%d adds %d,%d\n", u, v, points.u[0],
                               points.v[0]);
        look_writer(look, "Its cell", cell_address(&sampler, u, v));
        return;
    }
    struct gpu_samples samples;
    gpu_pixel pixels[GPU_ROW_ROOM];
    gpu_sampler_points(gpu, look->layer, &points);
    gpu_cells(&sampler, 1, &points, &samples, pixels);
    gpu_sampler(gpu, look->layer, pixels);
    unsigned bpp = GPU_LAYER_CONTROL_BPP_OF(sampler.layer->control);
    uint32_t byte = texel_byte(0, samples.address[0], bpp) & gpu->memories.tile.address_mask;
    g_string_append_printf(look->about, "Texel %d,%d at TILE 0x%05x: ", u, v, byte);
    if (pixels[0] >= GPU_PIXEL_CLEAR)
        g_string_append(look->about, "clear\n");
    else
        g_string_append_printf(look->about, "colour %d\n", pixels[0] & GPU_PIXEL_ENTRY_MASK);
    if (sampler.tiles == GPU_TILES_NONE) {
        look_writer(look, "Its word", GPU_TILE_MEMORY + byte);
        return;
    }
    int column = u / cell_side(&sampler), line = v / cell_side(&sampler);
    uint32_t cell = cell_value(&sampler, u, v);
    uint32_t offset = cell_address(&sampler, u, v) - GPU_MAP_MEMORY;
    g_string_append_printf(look->about, "Cell %d,%d at MAP 0x%05x:", column, line, offset);
    view_name_fields(look->about, sampler.cells == GPU_CELLS_32 ? "GPU_CELL32" : "GPU_CELL16",
                     cell);
    g_string_append_c(look->about, '\n');
    look_writer(look, "The cell", GPU_MAP_MEMORY + offset);
}

static int write_heading(Look *look, const char *title, const struct gpu_sampler *sampler,
                         bool is_table) {
    const struct gpu_layer *layer = sampler->layer;
    GString *kind = g_string_new(is_table ? "warp table" : "bitmap");
    if (!is_table && sampler->tiles != GPU_TILES_NONE)
        g_string_printf(kind, "%dx%d tiles", cell_side(sampler), cell_side(sampler));
    if (!is_table)
        g_string_append_printf(kind, ", %d bpp, depth %u",
                               1 << GPU_LAYER_CONTROL_BPP_OF(layer->control),
                               GPU_LAYER_CONTROL_DEPTH_OF(layer->control));
    int y = look_heading(look, 0, title, "%ux%u texels, %s, at row %u",
                         GPU_LAYER_SIZE_LAST_U_OF(layer->size) + 1,
                         GPU_LAYER_SIZE_LAST_V_OF(layer->size) + 1, kind->str, sampler->y);
    g_string_free(kind, true);
    return y;
}

static void draw_legend(Look *look, const Sheet *sheet, int y) {
    Canvas *canvas = &look->canvas;
    int x = canvas_text(canvas, MARGIN, y, INK_YELLOW, "-- on screen  ");
    x = canvas_text(canvas, x, y, INK_CYAN, "-- row %u  ", look->row);
    canvas_text(canvas, x, y, INK_DIM, "scale %d:%d", sheet->zoom, sheet->shrink);
    for (int band = 1; band < sheet->bands; band++) {
        Box box = box_at(sheet, band * sheet->band_width, 0, 0);
        canvas_text(canvas, MAX(box.x, MARGIN), box.y - CANVAS_LINE + 1, INK_DIM, "from u = %d",
                    band * sheet->band_width * sheet->shrink);
    }
}

void view_layer(Look *look) {
    char title[16];
    g_snprintf(title, sizeof title, "Layer %u", look->layer);
    if (!view_layer_find(look, look->layer)) {
        look_heading(look, 0, title, "off for the whole frame");
        return;
    }
    bool is_table = view_layer_is_table(look->gpu, look->layer);
    struct gpu_sampler sampler = gpu_sampler_set_up(look->gpu, look->layer);
    int y = write_heading(look, title, &sampler, is_table);
    Sheet sheet = fit(&look->canvas, sampler.layer->size, y + BAND_GAP);
    if (look->text && sampler.tiles != GPU_TILES_NONE)
        write_cells(look, &sheet, &sampler);
    if (look->drawing) {
        look_reach(look, sheet.top + sheet.bands * (sheet.height + BAND_GAP));
        draw_map(look, &sheet, is_table);
        view_outline(look, plot_texel, &sheet);
        draw_legend(look, &sheet, y);
    }
    for (int x = 0; x < sheet.width; x += sheet.band_width) {
        Box band = box_at(&sheet, x, 0, sheet.height);
        band.width = MIN(sheet.band_width, sheet.width - x);
        if (look_points_at(look, band))
            describe(look, (x + look->x - band.x) * sheet.shrink / sheet.zoom,
                     (look->y - band.y) * sheet.shrink / sheet.zoom, is_table);
    }
}

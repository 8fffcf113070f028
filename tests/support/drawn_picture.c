#include "tests/support/drawn_picture.h"

#include <glib.h>

#include "defs/kakel_defs.h"

typedef struct {
    const Drawing *drawing;
    double *channels;
} Canvas;

static void dab(const Canvas *canvas, const DrawnLayer *layer, int x, int y, uint32_t colour) {
    if ((unsigned)x >= canvas->drawing->width || (unsigned)y >= canvas->drawing->height)
        return;
    double alpha = (colour >> 24) / 255.0 * layer->opacity,
           *pixel = canvas->channels + 3 * (y * canvas->drawing->width + x);
    for (int i = 0; i < 3; i++) {
        double value = (colour >> 8 * i & 255) * (layer->tint >> 8 * i & 255) / 255.0;
        pixel[i] = MIN(value * alpha + pixel[i] * (layer->adds ? 1 : 1 - alpha), 255);
    }
}

static void paint_cell(const Canvas *canvas, const DrawnLayer *layer, int column, int row,
                       unsigned time) {
    uint32_t cell = layer->cells[row * layer->columns + column];
    if (!cell)
        return;
    const DrawnTile *tiles = canvas->drawing->tiles, *tile = &tiles[(cell >> 3) - 1], *shown = tile;
    for (unsigned i = 0, end = 0; tile->frame_count && end <= time;
         i = (i + 1) % tile->frame_count) {
        shown = &tiles[tile->frames[i].tile];
        end += tile->frames[i].milliseconds;
    }
    bool turned = cell & GPU_TRANSPOSE;
    int width = turned ? tile->height : tile->width, height = turned ? tile->width : tile->height;
    int left = layer->x + column * canvas->drawing->cell_width + tile->offset_x;
    int top = layer->y + (row + 1) * canvas->drawing->cell_height + tile->offset_y - height;
    for (unsigned i = 0; i < tile->width * tile->height; i++) {
        int u = i % tile->width, v = i / tile->width, x = turned ? v : u, y = turned ? u : v;
        dab(canvas, layer, left + (cell & GPU_FLIP_X ? width - 1 - x : x),
            top + (cell & GPU_FLIP_Y ? height - 1 - y : y),
            shown->bitmap->pixels[(shown->y + v) * shown->bitmap->width + shown->x + u]);
    }
}

static void paint_image(const Canvas *canvas, const DrawnLayer *layer) {
    int width = layer->image->width, height = layer->image->height;
    for (unsigned i = 0; i < canvas->drawing->width * canvas->drawing->height; i++) {
        int x = i % canvas->drawing->width, y = i / canvas->drawing->width, u = x - layer->x,
            v = y - layer->y;
        u = layer->repeat_x ? (u + 64 * width) % width : u;
        v = layer->repeat_y ? (v + 64 * height) % height : v;
        if (u >= 0 && u < width && v >= 0 && v < height)
            dab(canvas, layer, x, y, layer->image->pixels[v * width + u]);
    }
}

double *drawn_picture(const Drawing *drawing, unsigned time) {
    Canvas canvas = {drawing, g_new0(double, (size_t)3 * drawing->width * drawing->height)};
    for (unsigned i = 0; i < drawing->layer_count; i++) {
        const DrawnLayer *layer = &drawing->layers[i];
        if (layer->visible && layer->image)
            paint_image(&canvas, layer);
        for (unsigned j = 0; layer->visible && !layer->image && j < layer->columns * layer->rows;
             j++) {
            unsigned column = j % layer->columns, row = j / layer->columns;
            paint_cell(&canvas, layer,
                       drawing->draws_leftwards ? layer->columns - 1 - column : column,
                       drawing->draws_upwards ? layer->rows - 1 - row : row, time);
        }
    }
    return canvas.channels;
}

// There is one page, and nothing redraws it. An object is a masked copy, and before it is drawn
// the blitter saves what it will cover. All of that is done before the beam reaches the field.
#include "canvas.h"

#include "qix/art.h"

enum { SIZE = 16, MARGIN = SIZE / 2, BPP = ART_PIECES_BPP };
enum { WIDTH = COLUMNS * CELL + SIZE, HEIGHT = ROWS * CELL + SIZE };
enum { SAVED_HEIGHT = CANVAS_OBJECTS * SIZE };
enum { CLEAR, FROST, EDGE, TRAIL };  // the first colours of pieces.png

static uint8_t pixels[WIDTH * HEIGHT * BPP / 8] ZEROED_IN_TILE;
static uint8_t saved_pixels[CANVAS_OBJECTS][SIZE * SIZE * BPP / 8] ZEROED_IN_SPRITE;
static const struct gpu_surface canvas = {pixels, WIDTH, HEIGHT, .bpp = BPP};
static const struct gpu_surface saved = {saved_pixels, SIZE, SAVED_HEIGHT, .bpp = BPP};
static struct gpu_rect covered[CANVAS_OBJECTS];
static int laid;

void canvas_show(int layer, int x, int y, int depth) {
    gpu_layer_set(layer, &(struct gpu_layer){pixels, .width = WIDTH, .height = HEIGHT, .bpp = BPP,
                                             .palette = ART_PIECES_PALETTE, .depth = depth});
    gpu_layer_scroll(layer, MARGIN - x, MARGIN - y);
    gpu_blend_set(depth, GPU_BLEND_ALPHA);  // the frost is not quite opaque
    gpu_blit_target(&canvas);
}

static struct gpu_rect slot(int index) {
    return (struct gpu_rect){0, index * SIZE, SIZE, SIZE};
}

void canvas_lift(void) {
    gpu_blit_source(&saved);
    for (int i = 0; i < laid; i++)
        gpu_blit_copy(&(struct gpu_copy){.from = slot(i), .to = covered[i]});
}

// All are saved before any is drawn, so objects that overlap can be lifted in any order.
void canvas_lay(const struct object *objects, int count) {
    laid = count;
    gpu_blit_target(&saved);
    gpu_blit_source(&canvas);
    for (int i = 0; i < count; i++) {
        struct point centre = objects[i].centre;
        covered[i] = (struct gpu_rect){clamp(centre.x + 1, 0, WIDTH - SIZE),
                                       clamp(centre.y + 1, 0, HEIGHT - SIZE), SIZE, SIZE};
        gpu_blit_copy(&(struct gpu_copy){.from = covered[i], .to = slot(i)});
    }
    gpu_blit_target(&canvas);
    gpu_blit_source(&art_pieces);
    for (int i = 0; i < count; i++)
        gpu_blit_copy(&(struct gpu_copy){
            .from = {objects[i].frame * SIZE, 0, SIZE, SIZE}, .to = covered[i], .masked = true});
}

// Fills between two nodes, both included.
static void fill(int left, int top, int columns, int rows, int colour) {
    gpu_blit_fill((struct gpu_rect){MARGIN + left * CELL, MARGIN + top * CELL, columns * CELL + 1,
                                    rows * CELL + 1},
                  colour);
}

void canvas_paint_trail(struct point from, struct point to) {
    gpu_blit_line(MARGIN + from.x * CELL, MARGIN + from.y * CELL, MARGIN + to.x * CELL,
                  MARGIN + to.y * CELL, TRAIL);
}

void canvas_paint_row(int row) {
    for (int left = 0, x = 1; row < ROWS && x <= COLUMNS; x++) {
        bool open = field_is_open(left, row);
        if (x == COLUMNS || field_is_open(x, row) != open) {
            fill(left, row, x - left, 1, open ? FROST : CLEAR);
            left = x;
        }
    }
    for (int left = 0, x = 0; x <= COLUMNS; x++) {
        if (field_path((struct point){x, row}, 3) == PATH_EDGE)
            fill(x, row - 1, 0, 1, EDGE);
        if (field_path((struct point){x, row}, 0) != PATH_EDGE) {
            if (left < x)
                fill(left, row, x - left, 0, EDGE);
            left = x + 1;
        }
    }
}

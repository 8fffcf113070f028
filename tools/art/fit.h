// The stages of fit_drawing. Drawn layers are gathered into sandwiches, one for each layer of the
// GPU. Each is cut at every tile size, a plan picks among the cuts, and the chosen are stored.
#ifndef ART_FIT_H
#define ART_FIT_H

#include <glib.h>

#include "tools/art/fitted.h"

enum {
    FIT_SIZES = 3,  // size s is 8 << s pixels a side
    FIT_MAX_STEPS = 64,
    FIT_MAX_TILES = 65536,
    FIT_MAX_CELLS = 1 << 26,
    FIT_MIN_LOWERED_BPP = 4,
    FIT_ORIENTATION_MASK = GPU_FLIP_X | GPU_FLIP_Y | GPU_TRANSPOSE,
};

typedef struct {
    int64_t left, top, right, bottom;
} Box;

// A visible drawn layer.
typedef struct {
    const DrawnLayer *drawn;
    Box reach;              // of all its tiles, each from its own cell's top left
    GHashTable *districts;  // if they reach far, to find them without a wide search
    bool empty;
} Slice;

// A run of slices that becomes one layer.
typedef struct {
    unsigned first, last;
    char *name;
    bool opaque, adds;
    // Twins have the same slices. The first shows only these colours, and the second the others.
    GHashTable *colours;
    bool second_twin;
    bool whole;        // one of its layers has that property
    bool translucent;  // known once it has been cut
} Sandwich;

// A drawn tile, or a copy of an image, at its place from the top left of a block.
typedef struct {
    uint32_t slice, cell;
    int32_t x, y;
} Piece;

typedef struct {
    unsigned frame, milliseconds;
} Step;

typedef struct {
    unsigned size, frame_count, step_count;
    uint32_t *pixels;  // each distinct frame once
    Step *steps;
    unsigned hash, number, colour_count;
    unsigned sandwiches;  // a bit for each that shows it
    unsigned uses;
    // Twins have the same slices. The first shows only these colours, and the second the others.
    GHashTable *colours;
    bool second_twin;
    bool translucent;
} CutTile;

// Distinct tiles of one size. Tile 0 is clear. A cut cell is number << 3 with an orientation.
typedef struct {
    GPtrArray *tiles;
    GHashTable *known;
} CutTiles;

// A sandwich at one size: a grid of blocks, each of span_x by span_y cut cells.
typedef struct {
    bool whole;  // false if it was given up as too large
    int64_t x, y;
    unsigned columns, rows, span_x, span_y;
    bool repeat_x, repeat_y;
    uint32_t *grid;         // where each block starts in `blocks`
    GArray *blocks;         // of cut cells
    uint32_t *tile_blocks;  // if it is plain, the same for each drawn tile, or FITTED_ABSENT
    bool plain, turned, out_of_step, took_in;
} Cut;

typedef struct {
    const Drawing *drawing;
    const FitRoom *room;
    Slice *slices;
    Sandwich sandwiches[GPU_LAYER_COUNT];
    unsigned slice_count, sandwich_count;
    const Bitmap *indexed;  // if set, a painted pixel's low byte is an index into its colours
    unsigned index_count;
    CutTiles tiles[FIT_SIZES];
    Cut cuts[GPU_LAYER_COUNT][FIT_SIZES];
    GString *notes;
} Fitting;

// Sandwiches that share their tiles and colours.
typedef struct {
    unsigned sandwiches, size, sub_palettes, bpp;
    size_t pixels;  // of all its tiles and frames
    bool lowered;
} Pool;

typedef struct {
    Pool pools[GPU_LAYER_COUNT];
    unsigned pool_count;
    size_t tile_bytes, map_bytes;
} Plan;

// fit_gather.c
void fit_gather(Fitting *fitting);
Box fit_cell_box(const Drawing *drawing, uint32_t cell);
bool fit_scroll_together(const DrawnLayer *a, const DrawnLayer *b);

// fit_twins.c. Parts each sandwich that has more colours than a tile can reach. Returns false, and
// changes nothing, unless there is such a one, and the layers and palette might then hold them all.
bool fit_make_twins(Fitting *fitting);

// fit_paint.c
typedef struct {
    const Piece *pieces;  // from the back
    unsigned piece_count;
    unsigned width, height;
} Stack;

typedef struct {
    uint64_t starts[FIT_MAX_STEPS + 1];  // in milliseconds; the last is the period
    unsigned step_count;
    bool out_of_step;
} Timeline;

Timeline fit_timeline(const Fitting *fitting, const Stack *stack);
// Returns whether it had to take in pixels of the sandwiches behind.
bool fit_paint(const Fitting *fitting, unsigned number, const Stack *stack, uint64_t time,
               uint32_t *pixels);

// fit_tiles.c
void cut_tiles_init(CutTiles *tiles, unsigned size);
void cut_tiles_free(CutTiles *tiles);
// Returns the cut cell that shows `wanted`, which it copies if no orientation of a tile does.
uint32_t cut_tiles_add(CutTiles *tiles, CutTile *wanted);

// fit_grid.c. Returns false if there would be too many cells.
bool fit_grid(Cut *cut, const Fitting *fitting, const Sandwich *sandwich, unsigned size);
void fit_list_districts(Slice *slice, const Drawing *drawing);
void fit_find_pieces(const Fitting *fitting, unsigned number, Box block, GArray *pieces);

// fit_cut.c
void fit_cut(Fitting *fitting, unsigned sandwich, unsigned size);
bool fit_may_take_in(const Fitting *fitting, const Sandwich *sandwich);
void cut_free(Cut *cut);

// fit_plan.c. Returns whether the plan fits; if not, it is the nearest, or has no pools.
bool fit_plan(Plan *plan, const Fitting *fitting, const Palette *palette);

// fit_report.c. The first prints why, and returns false.
bool fit_refuse(const Fitting *fitting, const Plan *plan);
void fit_note_losses(Fitting *fitting, const Pool *pool, const ColourGroup *colours);

// fit_store.c
GHashTable *tiles_colours(const GPtrArray *tiles, unsigned enough);
GPtrArray *pool_tiles(const Fitting *fitting, const Pool *pool);
ColourGroup pool_colours(const Fitting *fitting, const Pool *pool);
void pool_colours_free(ColourGroup *group);
void fit_store(FittedScene *scene, const Fitting *fitting, const Pool *pool,
               const ColourGroup *colours);

#endif

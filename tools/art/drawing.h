// A map or picture as the artist drew it, whatever its file's format and with no thought of the
// GPU. Places are in pixels from the top left of Tiled's rendering.
#ifndef ART_DRAWING_H
#define ART_DRAWING_H

#include "tools/art/bitmap.h"

typedef enum {
    PROPERTY_TEXT,
    PROPERTY_INT,
    PROPERTY_FLOAT,
    PROPERTY_BOOL,
    PROPERTY_COLOUR
} PropertyKind;

// The members of a class or list stand alone, named as in "door.key" and "waves.0".
typedef struct {
    char *name;  // UTF-8 and never NULL, as all text here
    PropertyKind kind;
    char *text;
    double number;  // a colour is 0xAARRGGBB, and a reference to an object is its id
} Property;

typedef struct {
    Property *items;
    unsigned count;
} Properties;

typedef struct {
    unsigned tile, milliseconds;
} DrawnFrame;

typedef struct {
    const Bitmap *bitmap;          // with any colour key already clear
    unsigned x, y, width, height;  // in the bitmap
    int offset_x, offset_y;        // of its bottom left from its cell's
    DrawnFrame *frames;            // if it is animated
    unsigned frame_count;
    const char *tileset;  // these two name it in messages
    unsigned id;
    char *class_name;
    Properties properties;
} DrawnTile;

// A cell is 0 if empty, else (tile + 1) << 3 with GPU_FLIP_X, GPU_FLIP_Y and GPU_TRANSPOSE.
// All of a drawing's tile layers have the same columns and rows.
typedef struct {
    char *name, *class_name;
    bool adds;            // its colours are added to those behind it
    const Bitmap *image;  // an image layer; else NULL, and it has cells
    bool repeat_x, repeat_y;
    unsigned columns, rows;
    uint32_t *cells;
    // These include those of the groups that it is in.
    bool visible;
    int x, y;
    double opacity, parallax_x, parallax_y;
    uint32_t tint;  // 0xffffffff if there is none
    Properties properties;
} DrawnLayer;

typedef enum {
    DRAWN_RECTANGLE,
    DRAWN_ELLIPSE,
    DRAWN_CAPSULE,
    DRAWN_POINT,
    DRAWN_POLYGON,
    DRAWN_POLYLINE,
    DRAWN_TEXT,
    DRAWN_TILE
} DrawnShape;

// With all that it takes from its template and its tile.
typedef struct {
    char *name, *class_name, *layer, *text;
    unsigned id;
    DrawnShape shape;
    bool visible;
    double x, y, width, height;  // x and y are its top left, even for a tile object
    double rotation;             // degrees clockwise about x and y
    uint32_t cell;               // a tile object's
    double *points;              // pairs, from x and y
    unsigned point_count;
    Properties properties;
} DrawnObject;

typedef struct {
    char *path, *class_name;
    unsigned width, height;  // of Tiled's rendering
    unsigned cell_width, cell_height;
    bool draws_leftwards, draws_upwards;  // the order in which oversized tiles overlap
    uint32_t background;                  // 0 if there is none
    DrawnTile *tiles;                     // every tileset's, used or not
    DrawnLayer *layers;                   // from the back
    DrawnObject *objects;
    unsigned tile_count, layer_count, object_count;
    Properties properties;
    char **files;  // every file that was read, for make
    unsigned file_count;
    void *storage;  // owns all of the above
} Drawing;

// A .tmx, .tmj or .json map, or a .png, which becomes one image layer. On failure, prints why.
bool drawing_read(Drawing *drawing, const char *path);
void drawing_free(Drawing *drawing);

// The bool property of that name, such as "keep".
bool drawing_flag(const Properties *properties, const char *name, bool otherwise);

#endif

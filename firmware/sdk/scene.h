// Scenes: the maps and pictures that `kakel pack` made. One is loaded at a time, and the rest of
// these act on it. Places are in pixels from the top left of the map, as Tiled shows it. `layer`
// is an ART_LAYER_ constant; a name that several maps use is the same constant in all of them.
// None of these is for an interrupt handler. docs/sdk/scenes.md is the guide.
#ifndef SDK_SCENE_H
#define SDK_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#include "firmware/sdk/fixed.h"
#include "firmware/sdk/scene_format.h"

// What tiles with the same class and properties have in common.
struct scene_tile {
    uint32_t flags;     // an ART_FLAG_ for each of its bool properties that is true
    uint16_t class_id;  // an ART_CLASS_ constant, or 0
    const struct scene_property *properties;
};

struct scene_point {
    int16_t x, y;
};

struct scene_object {
    const char *name;
    const struct scene_property *properties;
    const struct scene_point *points;  // of a polygon or polyline, from (x, y)
    int32_t x, y;                      // its top left
    uint32_t cell;                     // a tile object's, as scene_cell gives it; else 0
    uint16_t width, height;
    uint16_t id;        // Tiled's, which a property of type "object" holds
    uint16_t class_id;  // an ART_CLASS_ constant, or 0
    uint16_t angle;     // clockwise about (x, y); ANGLE_TURN is a whole turn
    uint16_t point_count;
    uint16_t layer;  // an ART_LAYER_ constant
    bool visible;
};

struct scene {
    // The map's cells. x and y are 0 unless a layer's offset reaches left of them or above them.
    int32_t x, y, width, height;
    uint16_t cell_width, cell_height;
    const struct scene_property *properties;
    const struct scene_object *objects;
    unsigned object_count;
    struct scene_parts parts;  // the SDK's own
};

// Replaces the scene with this one as it was drawn, with the camera at (0, 0), from the next
// commit. It takes the highest-numbered layers, at depths 7, 5, 3 and 1 from the back. It sets the
// backdrop if the map has a background colour, and 320x240 if it was packed for that. Blocks for up
// to a few frames, in which the old scene is hidden.
void scene_load(const struct scene *scene);

// Hides the scene and stops streaming it, from the next commit, which frees its layers.
void scene_unload(void);

// Puts (x, y) at the screen's top left from the next commit, and moves each layer by its parallax.
// It may be any distance from the last place, and off the map. gpu_wait_frame then writes the cells
// that come into view, ahead of the beam. If they are too many for that, as they can be with
// 8-pixel tiles at 640x480, this call hides the scene and blocks while it writes them.
void scene_scroll(int x, int y);

// Scrolls (x, y) as near to the middle of the screen as the map's edges allow.
void scene_follow(int x, int y);

// The place last scrolled to. Subtract it from a place in the scene to get one on the screen.
int scene_x(void);
int scene_y(void);

// Animated tiles advance a frame's time at each gpu_wait_frame, unless they are paused.
void scene_pause(bool paused);

// The GPU layer that shows a layer, for layer.h, and its depth. Both are -1 if none does. A sprite
// at that depth is just in front of it, and one at depth + 1 just behind.
int scene_gpu_layer(int layer);
int scene_depth(int layer);

// A cell is 0 if it is empty, and else a tile, with any flips ORed in. A tile is its tileset's
// ART_TILESET_ constant plus its ID in Tiled; ART_TILE_ names the first of each class.
enum {
    SCENE_TILE_MASK = 0xffff,
    SCENE_FLIP_X = GPU_FLIP_X << SCENE_FLIP_SHIFT,
    SCENE_FLIP_Y = GPU_FLIP_Y << SCENE_FLIP_SHIFT,
    SCENE_TRANSPOSE = GPU_TRANSPOSE << SCENE_FLIP_SHIFT,
};

// The cell under a pixel, and its tile's class and properties. These read only RAM, so they never
// stall, and see hidden layers too. Off the map, or in a layer whose cells were not kept, the cell
// is empty, and an empty cell's tile has no flags, class or properties.
uint32_t scene_cell_at(int layer, int x, int y);
const struct scene_tile *scene_tile_at(int layer, int x, int y);

// The flags of all the tiles that a box touches, ORed.
uint32_t scene_flags_in(int layer, int x, int y, int width, int height);

// Changes the cell under a pixel until the next scene_load. It shows from the next row. The cell
// must be 0, or one that is somewhere in the layer, or a tile with the property "keep". False, with
// no change, if it is not, if the place is off the map, if the edit limit is reached, or if the
// layer was flattened with another or has tiles that overlap.
bool scene_set_cell_at(int layer, int x, int y, uint32_t cell);

// How many cells can differ from the map at once, at 8 bytes of RAM each. It is 64 on the small
// profile, 256 on the medium and 512 on the large. To change it, write this outside any function.
#define SCENE_EDIT_LIMIT(count)                                                                    \
    struct scene_edit scene_edits[(count) + 1];                                                    \
    const unsigned scene_edit_limit = (count)

// The next object of a class after `previous`, or the first if that is NULL; NULL after the last.
const struct scene_object *scene_next_object(int class_id, const struct scene_object *previous);
// The object with this name or id, or NULL.
const struct scene_object *scene_object_named(const char *name);
const struct scene_object *scene_object_with_id(int id);

// The properties of a tile layer or image layer.
const struct scene_property *scene_layer_properties(int layer);

// The value of the property that an ART_PROPERTY_ constant names, or `otherwise` if there is none,
// or if it is text and a number is wanted or the reverse. Bools are 0 or 1, and colours 0xAARRGGBB.
// scene_number rounds a float down.
int32_t scene_number(const struct scene_property *properties, int name, int32_t otherwise);
fixed scene_fixed(const struct scene_property *properties, int name, fixed otherwise);
const char *scene_text(const struct scene_property *properties, int name, const char *otherwise);

#endif

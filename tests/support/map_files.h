// Writes small Tiled maps in a folder of their own, and reads them.
#ifndef TESTS_SUPPORT_MAP_FILES_H
#define TESTS_SUPPORT_MAP_FILES_H

#include <glib.h>

#include "tests/support/rig.h"
#include "tools/art/drawing.h"

// A cmocka test that starts in an empty folder but for tiles.png, of 32x16 pixels.
#define MAP_TEST(name) cmocka_unit_test_setup_teardown(name, enter_map_folder, leave_map_folder)
int enter_map_folder(void **state);
int leave_map_folder(void **state);

// Pieces of a map of 2x2 cells of 8x8 pixels, and of a tileset of eight tiles.
#define XML_GRID "width='2' height='2' tilewidth='8' tileheight='8'"
#define XML_TILESET(inside)                                                                        \
    "<tileset firstgid='1' name='set' tilewidth='8' tileheight='8'>"                               \
    "<image source='tiles.png'/>" inside "</tileset>"
#define XML_MAP(inside) "<map " XML_GRID ">" XML_TILESET("") inside "</map>"
#define XML_LAYER(csv) "<layer name='ground'><data encoding='csv'>" csv "</data></layer>"
#define XML_CHUNK(x, y, csv) "<chunk x='" #x "' y='" #y "' width='2' height='1'>" csv "</chunk>"
#define XML_INFINITE(chunks, after)                                                                \
    "<map infinite='1' " XML_GRID ">" XML_TILESET("") XML_LAYER(chunks) after "</map>"
#define JSON_GRID "'width':2, 'height':2, 'tilewidth':8, 'tileheight':8"
#define JSON_TILESET                                                                               \
    "'firstgid':1, 'name':'set', 'tilewidth':8, 'tileheight':8, 'image':'tiles.png'"
#define JSON_MAP(layers) "{" JSON_GRID ", 'tilesets':[{" JSON_TILESET "}], 'layers':[" layers "]}"

// Makes any folders too. Each ' becomes ".
void write_map_file(const char *path, const char *text);
// Opaque, with its x as green and its y as blue.
void write_gradient(const char *path, unsigned width, unsigned height);

// The drawing lasts until the next is read.
const Drawing *read_map_file(const char *path);
// These write map.tmx or, if the text opens with a brace, map.tmj.
const Drawing *read_map(const char *text);
// It must fail, with one line that holds `words`.
void expect_map_refused(const char *text, const char *words);

#endif

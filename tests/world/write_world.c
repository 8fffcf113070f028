// Saves one of world.h's worlds: write_world NAME FOLDER
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/world/world.h"

static bool save_png(const char *path, const uint32_t *pixels, int width, int height) {
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_BGRA};
    return png_image_write_to_file(&image, path, 0, pixels, 0, NULL);
}

static bool save_pictures(int cell) {
    static uint32_t tiles[TILE_COUNT * 32 * 32], sky[SKY_WIDTH * SKY_HEIGHT];
    for (int i = 0; i < TILE_COUNT * cell * cell; i++)
        tiles[i] = tile_pixel(1 + i / cell / cell, i % cell, i / cell % cell);
    for (int i = 0; i < SKY_WIDTH * SKY_HEIGHT; i++)
        sky[i] = sky_pixel(i % SKY_WIDTH, i / SKY_WIDTH);
    return save_png("tiles.png", tiles, cell, TILE_COUNT * cell) &&
           save_png("sky.png", sky, SKY_WIDTH, SKY_HEIGHT);
}

static void write_tileset(FILE *file, int cell) {
    fprintf(file,
            "<tileset firstgid='1' name='land' tilewidth='%d' tileheight='%d' tilecount='%d' "
            "columns='1'>"
            "<image source='tiles.png' width='%d' height='%d'/>\n",
            cell, cell, TILE_COUNT, cell, TILE_COUNT * cell);
    for (int id = 0; id < LAST_SOLID; id++)
        fprintf(file,
                "<tile id='%d'><properties><property name='solid' type='bool' "
                "value='true'/></properties></tile>\n",
                id);
    fprintf(file,
            "<tile id='%d'><animation><frame tileid='%d' duration='%d'/><frame tileid='%d' "
            "duration='%d'/></animation></tile>\n",
            WATER - 1, WATER - 1, WATER_MILLISECONDS, WAVE - 1, WAVE_MILLISECONDS);
    fprintf(file,
            "<tile id='%d' type='coin'><properties><property name='worth' type='int' "
            "value='-5'/></properties></tile>\n"
            "<tile id='%d' type='door'><properties><property name='keep' type='bool' "
            "value='true'/></properties></tile></tileset>\n",
            COIN - 1, DOOR - 1);
}

static void write_layer(FILE *file, const World *world, int level, int layer) {
    double parallax = LAYERS[layer].quarters / 4.0;
    fprintf(file,
            "<layer name='%s' width='%d' height='%d' offsetx='%d' offsety='%d' parallaxx='%g' "
            "parallaxy='%g'><data encoding='csv'>",
            LAYERS[layer].name, world->columns, world->rows, LAYERS[layer].x, LAYERS[layer].y,
            parallax, parallax);
    for (int i = 0; i < world->columns * world->rows; i++) {
        uint32_t cell = world_cell(level, layer, i % world->columns, i / world->columns);
        fprintf(file, i ? ",%u" : "%u",
                (cell & 0xffff) | (cell & FLIP_X) << 15 | (cell & FLIP_Y) << 13 |
                    (cell & TRANSPOSE) << 11);
    }
    fputs("</data></layer>\n", file);
}

static bool save_level(const char *path, const World *world, int level) {
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' tileheight='%d' "
            "backgroundcolor='#%06x'>\n",
            world->columns, world->rows, world->cell, world->cell, BACKGROUND + level);
    write_tileset(file, world->cell);
    fprintf(file,
            "<imagelayer name='sky' repeatx='1' repeaty='1' parallaxx='%g' parallaxy='%g'><image "
            "source='sky.png'/></imagelayer>\n",
            SKY_QUARTERS / 4.0, SKY_QUARTERS / 4.0);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        write_layer(file, world, level, layer);
    fprintf(
        file,
        "<objectgroup name='things'><object id='1' name='*/ \"start' x='%d' y='20' width='8' "
        "height='9'/>\n"
        "<object id='2' type='bat' x='1' y='2'><properties><property name='speed' type='float' "
        "value='1.5'/>"
        "<property name='cry' value='eek'/></properties><polyline points='0,0 -30,4'/></object>\n"
        "<object id='3' type='bat' x='3' y='4' rotation='-90'/></objectgroup></map>\n",
        10 + level);
    return fclose(file) == 0;
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 3 && i < sizeof WORLDS / sizeof *WORLDS; i++)
        if (strcmp(argv[1], WORLDS[i].name) == 0)
            return chdir(argv[2]) != 0 || !save_pictures(WORLDS[i].cell) ||
                   !save_level("two.tmx", &WORLDS[i], 1) || !save_level("one.tmx", &WORLDS[i], 0);
    return EXIT_FAILURE;
}

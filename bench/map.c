// Three layers of 16x16 tiles in 64 colours: ground everywhere, and two of scenery with holes.
#include "bench/map.h"

#include <glib.h>
#include <png.h>

#include "sim/cli.h"
#include "sim/random.h"

enum { TILE = 16, COLUMNS = 16, SHEET = TILE * COLUMNS, TILES = COLUMNS * COLUMNS };
enum { COLOURS = 64, TILE_COLOURS = 8, LAYERS = 3, PATCH = 4 };
static const uint32_t TILED_FLIP_X = 1U << 31;

// The top half is ground. In the bottom half, one pixel in four is clear.
static bool write_tileset(const char *path, Random *random) {
    uint8_t colours[COLOURS + 1][4] = {{0}};
    for (int i = 1; i <= COLOURS; i++)
        for (int channel = 0; channel < 4; channel++)
            colours[i][channel] = channel == 3 ? 255 : random_below(random, 256);
    static uint8_t pixels[SHEET][SHEET];
    for (int y = 0; y < SHEET; y++) {
        for (int x = 0; x < SHEET; x++) {
            unsigned first = 1 + x / TILE * TILE_COLOURS % COLOURS;
            bool clear = y >= SHEET / 2 && random_below(random, 4) == 0;
            pixels[y][x] = clear ? 0 : first + random_below(random, TILE_COLOURS);
        }
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = SHEET,
                       .height = SHEET,
                       .format = PNG_FORMAT_RGBA_COLORMAP,
                       .colormap_entries = COLOURS + 1};
    return png_image_write_to_file(&image, path, 0, pixels, 0, colours) ||
           complain("%s: %s", path, image.message);
}

// As in a drawn map, patches of cells recur: each is a square of the tileset, perhaps mirrored.
static void append_layer(GString *text, unsigned layer, unsigned side, Random *random) {
    unsigned patches = (side + PATCH - 1) / PATCH;
    uint32_t *corners = g_new0(uint32_t, (size_t)patches * patches);
    for (unsigned i = 0; i < patches * patches; i++) {
        if (layer && random_below(random, 4))
            continue;
        corners[i] = 1 + (layer ? TILES / 2 : 0) + random_below(random, COLUMNS / PATCH) * PATCH;
        corners[i] += random_below(random, COLUMNS / PATCH / 2) * PATCH * COLUMNS;
        corners[i] |= random_below(random, 2) ? TILED_FLIP_X : 0;
    }
    g_string_append_printf(text,
                           "<layer name='layer %u' width='%u' height='%u'><data encoding='csv'>",
                           layer, side, side);
    for (unsigned y = 0; y < side; y++) {
        for (unsigned x = 0; x < side; x++) {
            uint32_t corner = corners[y / PATCH * patches + x / PATCH];
            unsigned across = corner & TILED_FLIP_X ? PATCH - 1 - x % PATCH : x % PATCH;
            g_string_append_printf(text, "%s%s%u", x || y ? "," : "", x ? "" : "\n",
                                   corner ? corner + y % PATCH * COLUMNS + across : 0);
        }
    }
    g_string_append(text, "\n</data></layer>\n");
    g_free(corners);
}

char *write_map(const char *folder, unsigned side) {
    Random random = {1};
    g_autofree char *tileset = g_build_filename(folder, "tiles.png", NULL);
    g_mkdir_with_parents(folder, 0777);
    if (!write_tileset(tileset, &random))
        return NULL;

    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "<map version='1.8' orientation='orthogonal' width='%u' height='%u' "
                    "tilewidth='%d' tileheight='%d'>\n"
                    "<tileset firstgid='1' name='tiles' tilewidth='%d' tileheight='%d' "
                    "tilecount='%d' columns='%d'>"
                    "<image source='tiles.png' width='%d' height='%d'/></tileset>\n",
                    side, side, TILE, TILE, TILE, TILE, TILES, COLUMNS, SHEET, SHEET);
    for (unsigned layer = 0; layer < LAYERS; layer++)
        append_layer(text, layer, side, &random);
    g_string_append(text, "</map>\n");

    g_autofree char *path = g_strdup_printf("%s/map%u.tmx", folder, side);
    g_autoptr(GError) error = NULL;
    if (g_file_set_contents(path, text->str, (gssize)text->len, &error))
        return g_steal_pointer(&path);
    complain("%s", error->message);
    return NULL;
}

// Two see-through layers lie over the room: night and dusk. The copper bends both windows into
// circles, of which the wider swaps night for dusk and the narrower hides both. Under the room it
// turns those two layers into the panel and the chart.
#include "view.h"

#include "rooms/art.h"

enum { TEXT_LAYER, NIGHT_LAYER, DUSK_LAYER, ROOM_LAYER };
enum { VEIL_DEPTH = 2, ROOM_DEPTH = 5 };
enum { NIGHT_COLOUR = ART_FREE_COLOUR, DUSK_COLOUR, TEXT_COLOUR, CHART_PALETTE };
enum { CHART_SEEN = 1, CHART_DOOR, CHART_HERE, CHART_X = 264, CHART_Y = PANEL_TOP + 2 };
enum { WALL_FACE = WALL + 1, SHADED_FLOOR, BANK, TILES_ACROSS = 2 * (BANK + 1) };
enum { RAMP = 5 };  // metatiles.png starts with so many shades of wall, and then of floor

static uint16_t maps[2][2 * ROOM_ROWS][2 * ROOM_COLUMNS] ZEROED_IN_MAP;
static uint32_t list[2 * (2 * PANEL_TOP + 64)] ZEROED_IN_MAP;
static uint8_t text[3 * 7] ZEROED_IN_MAP;
static uint8_t chart[2 * MAZE_ROWS][2 * MAZE_COLUMNS] ZEROED_IN_TILE;
static const struct text_panel counts = {text, .columns = 7, .rows = 3};

static void set_veil(int layer, int entry, uint32_t colour) {
    static const uint32_t texel IN_TILE = 1;
    gpu_colour_set(entry, colour);
    gpu_layer_set(layer, &(struct gpu_layer){&texel, .width = 1, .height = 1, .bpp = 1,
                                             .palette = entry - 1, .depth = VEIL_DEPTH,
                                             .edge_u = GPU_EDGE_CLAMP, .edge_v = GPU_EDGE_CLAMP});
}

void view_start(void) {
    gpu_mode_set(GPU_MODE_320X240);
    set_veil(NIGHT_LAYER, NIGHT_COLOUR, 0xb8060418);
    set_veil(DUSK_LAYER, DUSK_COLOUR, 0x68200818);
    gpu_blend_set(VEIL_DEPTH, GPU_BLEND_ALPHA);
    gpu_windows_hide((struct gpu_regions){
        .outside = GPU_HIDE_LAYER(DUSK_LAYER),
        .first = GPU_HIDE_LAYER(NIGHT_LAYER),
        .both = GPU_HIDE_LAYER(DUSK_LAYER) | GPU_HIDE_LAYER(NIGHT_LAYER),
    });
    for (int window = 0; window < 2; window++)
        gpu_window_set(window, (struct gpu_rect){.height = PANEL_TOP});
    gpu_colours_set(CHART_PALETTE + 1, (uint32_t[]){0xe0b070, 0x986838, 0x60ffe0}, 3);
    gpu_colour_set(TEXT_COLOUR, 0xf8e0b0);
    text_show(TEXT_LAYER, &counts, 196, PANEL_TOP + 12, TEXT_COLOUR);
}

// Each part of the maze has its own stone.
static void set_colours(struct place room) {
    static const struct {
        uint32_t wall[2], floor[2];
    } stones[] = {
        {{0x281420, 0xf0b078}, {0x382428, 0xb08860}}, {{0x101c28, 0x98d0b0}, {0x202c28, 0x889468}},
        {{0x181430, 0xb0b0e8}, {0x2c2838, 0x988c98}}, {{0x280c1c, 0xe87868}, {0x2c2030, 0x987880}},
        {{0x101c38, 0x98d8f8}, {0x202840, 0x7890a8}},
    };
    int stone = (room.x / 2 + 2 * (room.y / 2) + 4) % 5;
    for (int i = 0; i < RAMP; i++) {
        const uint32_t *wall = stones[stone].wall, *floor = stones[stone].floor;
        gpu_colour_set(ART_METATILES_PALETTE + i, gpu_colour_mix(wall[0], wall[1], 64 * i));
        gpu_colour_set(ART_METATILES_PALETTE + RAMP + i,
                       gpu_colour_mix(floor[0], floor[1], 64 * i));
    }
}

// Faces of walls, shadows and banks look down the screen, however their quarter was mirrored.
static int picture_of(const struct room *room, int x, int y) {
    int kind = room->cells[y][x].kind;
    if (kind == WALL && y + 1 < ROOM_ROWS && room->cells[y + 1][x].kind != WALL)
        return WALL_FACE;
    if (kind == WATER && room->cells[y - 1][x].kind != WATER)
        return BANK;
    return kind == FLOOR && y > 0 && room->cells[y - 1][x].kind == WALL ? SHADED_FLOOR : kind;
}

static void mark_chart(struct place room) {
    static uint8_t *last;
    if (last)
        *last = CHART_SEEN;
    struct place dot = {2 * room.x, 2 * room.y};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct place door = place_beside(dot, direction);
        if (maze_has_door(room, direction))
            chart[door.y][door.x] = CHART_DOOR;
    }
    last = &chart[dot.y][dot.x];
    *last = CHART_HERE;
}

void view_room(const struct room *room) {
    static int page;
    page = !page;
    for (int y = 0; y < ROOM_ROWS; y++)
        for (int x = 0; x < ROOM_COLUMNS; x++) {
            struct metatile cell = room->cells[y][x];
            int first = 2 * picture_of(room, x, y);
            int flips = (cell.flip_x ? GPU_FLIP_X : 0) | (cell.flip_y ? GPU_FLIP_Y : 0);
            for (int down = 0; down < 2; down++)
                for (int across = 0; across < 2; across++)
                    maps[page][2 * y + (down ^ cell.flip_y)][2 * x + (across ^ cell.flip_x)] =
                        GPU_CELL16_TILE(first + down * TILES_ACROSS + across) |
                        GPU_CELL16_ORIENTATION(flips);
        }
    struct gpu_layer layer = art_metatiles;
    layer.map = maps[page];
    layer.width = ROOM_COLUMNS * METATILE;
    layer.height = ROOM_ROWS * METATILE;
    layer.cell_bits = 16;
    layer.depth = ROOM_DEPTH;
    gpu_layer_set(ROOM_LAYER, &layer);
    set_colours(room->place);
    mark_chart(room->place);
}

static void stream_circle(uint32_t window, struct place centre, int radius) {
    uint32_t *spans = gpu_copper_table(window, PANEL_TOP);
    for (int row = 0, half = 0; spans && row < PANEL_TOP; row++) {
        int square = radius * radius - (row - centre.y) * (row - centre.y);
        while (half * (half + 1) < square)
            half++;
        while (half && half * (half - 1) >= square)
            half--;
        spans[row] = gpu_range(centre.x - half, centre.x + half);
    }
}

void view_torch(struct place centre, int radius) {
    static const struct gpu_layer chart_layer = {chart, .width = 2 * MAZE_COLUMNS,
                                                 .height = 2 * MAZE_ROWS, .bpp = 8,
                                                 .palette = CHART_PALETTE};
    gpu_copper_begin(list, sizeof list);
    stream_circle(GPU_WINDOW_0_X, centre, radius + 18);
    stream_circle(GPU_WINDOW_1_X, centre, radius);
    gpu_copper_wait(PANEL_TOP);
    gpu_copper_write(GPU_WINDOW_MASK, 0);
    gpu_copper_layer(NIGHT_LAYER, &chart_layer, -CHART_X, -CHART_Y);
    gpu_copper_layer(DUSK_LAYER, &art_panel, 0, -PANEL_TOP);
    gpu_copper_end();
}

void view_counts(int rooms, int gems) {
    text_printf(&counts, 0, 0, "%3d/%d", rooms, MAZE_COLUMNS * MAZE_ROWS);
    text_printf(&counts, 0, 2, "%3d", gems);
}

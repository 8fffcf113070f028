// Tiled's layers and tilesets read the same from XML and JSON, and lie where Tiled draws them.
// The sizes of renderings are those that tmxrasterizer 1.8 gives.
#include "tests/support/map_files.h"

#define CELL(tile) (((tile) + 1) << 3)
#define PACKED_XML(compression, base64)                                                            \
    XML_MAP("<layer><data encoding='base64' compression='" compression "'>\n " base64              \
            "\n</data></layer>")
#define PACKED_JSON(compression, base64)                                                           \
    JSON_MAP("{'type':'tilelayer', 'encoding':'base64', 'compression':'" compression               \
             "', 'data':'" base64 "'}")
#define PACKED(compression, base64)                                                                \
    PACKED_XML(compression, base64), PACKED_JSON(compression, base64)
#define GIDS "1,0,2684354562,1342177288"

static void expect_gids(const Drawing *drawing) {
    const uint32_t cells[] = {CELL(0), 0, CELL(1) | GPU_FLIP_X | GPU_TRANSPOSE,
                              CELL(7) | GPU_FLIP_Y};
    assert_int_equal(drawing->layer_count, 1);
    assert_int_equal(drawing->layers[0].columns * drawing->layers[0].rows, 4);
    assert_memory_equal(drawing->layers[0].cells, cells, sizeof cells);
}

static void expect_tile(const DrawnTile *tile, unsigned x, unsigned y, unsigned width,
                        unsigned height) {
    assert_memory_equal(((unsigned[]){tile->x, tile->y, tile->width, tile->height}),
                        ((unsigned[]){x, y, width, height}), 4 * sizeof(unsigned));
}

TEST(every_encoding_gives_the_same_cells) {
    static const char *const maps[] = {
        XML_MAP(XML_LAYER("\r\n1,0,\r\n2684354562, 1342177288\r\n")),
        XML_MAP("<layer><data>\n<tile gid='1'/> <tile/><tile gid='2684354562'/>"
                "<tile gid='1342177288'/>\n</data></layer>"),
        JSON_MAP("{'type':'tilelayer', 'data':[" GIDS "]}"),
        PACKED("", "AQAAAAAAAAACAACgCAAAUA=="),
        PACKED("zlib", "eJxjZIAAJgaGBRwMDAEAA8AA/A=="),
        PACKED("gzip", "H4sIAAAAAAACA2NkgAAmBoYFHAwMAQA0Ow7eEAAAAA=="),
        PACKED("zstd", "KLUv/SAQgQAAAQAAAAAAAAACAACgCAAAUA=="),
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        expect_gids(read_map(maps[i]));
}

TEST(files_read_as_people_save_them) {
    write_gradient("my art/é & ü.PNG", 32, 16);
    write_map_file("my sets/A.TSJ", "\xef\xbb\xbf{'tilewidth':8,\r\n'tileheight':8,"
                                    "'image':'..\\\\my art\\\\é & ü.PNG'}");
    write_map_file("my sets/é & ü.TSX", "\xef\xbb\xbf<tileset tilewidth='8' tileheight='8'>\r\n"
                                        "<image source='..\\my art\\é &amp; ü.PNG'/></tileset>");
    static const char *const encodings[] = {"UTF-8", "UTF-16", "ISO-8859-1", "windows-1252"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        g_autofree char *text = g_strdup_printf(
            "<?xml version='1.0' encoding='%s'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'><map " XML_GRID
            "><tileset firstgid='1' source='my sets\\é &amp; ü.TSX'/>"
            "<tileset firstgid='9' source='my sets/A.TSJ'/>" XML_LAYER(GIDS) "</map>",
            encodings[i]);
        size_t size = 0;
        g_autofree char *bytes = g_convert(text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        assert_true(g_file_set_contents("MAP.TMX", bytes, size, NULL));
        const Drawing *drawing = read_map_file("MAP.TMX");
        expect_gids(drawing);
        assert_int_equal(drawing->tile_count, 16);
        assert_int_equal(drawing->file_count, 4);
    }
}

TEST(a_grid_has_margins_spacing_an_offset_and_a_colour_key) {
    static const char *const maps[] = {
        "<map " XML_GRID "><tileset firstgid='1' tilewidth='9' tileheight='6' margin='1' "
        "spacing='2' columns='99'><tileoffset x='-3' y='4'/>"
        "<image source='tiles.png' trans='000100' width='999'/></tileset></map>",
        "{" JSON_GRID ", 'layers':[], 'tilesets':[{'firstgid':1, 'tilewidth':9, 'tileheight':6,"
        "'margin':1, 'spacing':2, 'tileoffset':{'x':-3, 'y':4}, 'image':'tiles.png',"
        "'transparentcolor':'#000100'}]}"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        const Drawing *drawing = read_map(maps[i]);
        assert_int_equal(drawing->tile_count, 6);
        const DrawnTile *tile = &drawing->tiles[5];
        expect_tile(tile, 23, 9, 9, 6);
        assert_true(tile->offset_x == -3 && tile->offset_y == 4);
        assert_memory_equal(tile->bitmap->pixels, ((uint32_t[]){0xff000000, 0, 0xff000200}), 12);
    }
}

TEST(a_collection_has_gaps_parts_of_pictures_and_animations) {
    const Drawing *drawing =
        read_map("<map " XML_GRID " renderorder='left-up'>" XML_TILESET("")  //
                 "<tileset firstgid='20'><tile id='70'><image source='tiles.png'/><animation>"
                 "<frame tileid='3' duration='50'/><frame tileid='70' duration='60'/></animation>"
                 "</tile><tile id='3' x='4' y='2' width='5'><image source='tiles.png'/></tile>"
                 "</tileset>" XML_LAYER("90,23,8,0") "</map>");
    assert_true(drawing->draws_leftwards && drawing->draws_upwards);
    assert_memory_equal(drawing->layers[0].cells, ((uint32_t[]){CELL(8), CELL(9), CELL(7), 0}), 16);
    expect_tile(&drawing->tiles[8], 0, 0, 32, 16);
    expect_tile(&drawing->tiles[9], 4, 2, 5, 14);
    assert_int_equal(drawing->tiles[8].frame_count, 2);
    assert_memory_equal(drawing->tiles[8].frames, ((DrawnFrame[]){{9, 50}, {8, 60}}), 16);
}

#define SCALED(fill)                                                                               \
    "<map " XML_GRID "><tileset firstgid='1' tilewidth='4' tileheight='2' tilerendersize='grid' "  \
    "fillmode='" fill "'><image source='tiles.png'/></tileset></map>"

TEST(tiles_can_be_scaled_to_the_grid) {
    const DrawnTile *tile = &read_map(SCALED("stretch"))->tiles[1];
    expect_tile(tile, 0, 0, 8, 8);
    assert_int_equal(tile->bitmap->pixels[3 * 8 + 1], 0xff000400);
    assert_int_equal(tile->bitmap->pixels[4 * 8 + 2], 0xff000501);
    tile = &read_map(SCALED("preserve-aspect-fit"))->tiles[1];
    assert_int_equal(tile->bitmap->pixels[1 * 8], 0);
    assert_int_equal(tile->bitmap->pixels[2 * 8], 0xff000400);
    assert_int_equal(tile->bitmap->pixels[6 * 8], 0);
}

TEST(groups_hand_down_their_looks_and_offsets_grow_the_rendering) {
    const Drawing *drawing = read_map(XML_MAP(
        "<group offsetx='-5' opacity='0.5' parallaxx='0.5' tintcolor='#ff8000'>"
        "<layer offsetx='2' offsety='1.25' opacity='0.5' parallaxx='3' tintcolor='#80808080' "
        "mode='add'/></group>"
        "<group visible='0'><imagelayer x='7' repeaty='1'><image source='tiles.png'/></imagelayer>"
        "</group><objectgroup offsety='-4'/>"));
    assert_int_equal(drawing->width, 3 + 16 + 7);
    assert_int_equal(drawing->height, 4 + 16 + 2);
    const DrawnLayer *tiles = &drawing->layers[0], *picture = &drawing->layers[1];
    assert_true(tiles->visible && tiles->adds && tiles->x == 0 && tiles->y == 5);
    assert_true(tiles->opacity == 0.25 && tiles->parallax_x == 1.5 && tiles->parallax_y == 1);
    assert_int_equal(tiles->tint, 0x80804000);
    assert_true(!picture->visible && picture->x == 10 && picture->y == 4);
    assert_true(picture->repeat_y && !picture->repeat_x);
}

TEST(an_infinite_map_starts_at_its_first_block_with_a_tile) {
    const Drawing *drawing = read_map(
        XML_INFINITE(XML_CHUNK(-2, 17, "0,1") XML_CHUNK(15, 16, "2,0") XML_CHUNK(9000, 9000, "0,0"),
                     "<imagelayer><image source='tiles.png'/></imagelayer>"
                     "<objectgroup><object x='1' y='2'/></objectgroup>"));
    assert_true(drawing->width == 32 * 8 && drawing->height == 16 * 8);
    assert_int_equal(drawing->layers[0].cells[32 + 15], CELL(0));
    assert_int_equal(drawing->layers[0].cells[31], CELL(1));
    assert_true(drawing->layers[1].x == 128 && drawing->layers[1].y == -128);
    assert_true(drawing->objects[0].x == 129 && drawing->objects[0].y == -126);
    assert_int_equal(read_map(XML_INFINITE("\n", ""))->width, 8);
}

TEST(what_is_not_used_need_not_be_there) {
    expect_gids(read_map(
        XML_MAP("<tileset firstgid='9' source=':/automap-tiles.tsx'/>"
                "<tileset firstgid='20'><image source='gone.png'/></tileset>"
                "<imagelayer visible='0'><image source='sketch.jpg'/></imagelayer><imagelayer/>"
                "<future><layer/></future>" XML_LAYER(GIDS))));
}

TEST(a_map_of_four_million_cells_is_read) {
    g_autoptr(GString) text =
        g_string_new("<map width='2000' height='2000' tilewidth='8' tileheight='8'>" XML_TILESET(
            "") "<layer><data encoding='csv'>");
    for (unsigned i = 1; i < 2000 * 2000; i++)
        g_string_append(text, "1, ");
    g_string_append(text, "8</data></layer></map>");
    assert_int_equal(read_map(text->str)->layers[0].cells[2000 * 2000 - 1], CELL(7));
}

TEST(a_picture_is_one_image_layer) {
    const Drawing *drawing = read_map_file("tiles.png");
    assert_true(drawing->width == 32 && drawing->height == 16 && drawing->layer_count == 1);
    assert_int_equal(drawing->layers[0].image->pixels[33], 0xff000101);
    assert_string_equal(drawing->files[0], "tiles.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAP_TEST(every_encoding_gives_the_same_cells),
        MAP_TEST(files_read_as_people_save_them),
        MAP_TEST(a_grid_has_margins_spacing_an_offset_and_a_colour_key),
        MAP_TEST(a_collection_has_gaps_parts_of_pictures_and_animations),
        MAP_TEST(tiles_can_be_scaled_to_the_grid),
        MAP_TEST(groups_hand_down_their_looks_and_offsets_grow_the_rendering),
        MAP_TEST(an_infinite_map_starts_at_its_first_block_with_a_tile),
        MAP_TEST(what_is_not_used_need_not_be_there),
        MAP_TEST(a_map_of_four_million_cells_is_read),
        MAP_TEST(a_picture_is_one_image_layer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

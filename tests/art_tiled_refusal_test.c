// A map that is unsupported, damaged or past a limit gets one line that says where and why.
#include <unistd.h>

#include "tests/support/map_files.h"

#define PACKED(compression, base64)                                                                \
    XML_MAP("<layer name='a'><data encoding='base64' compression='" compression "'>" base64        \
            "</data></layer>")

static char *nest(const char *outer, const char *open, const char *close, unsigned depth) {
    g_autoptr(GString) inner = g_string_new("");
    for (unsigned i = 0; i < 2 * depth; i++)
        g_string_append(inner, i < depth ? open : close);
    GString *text = g_string_new(outer);
    g_string_replace(text, "@", inner->str, 1);
    return g_string_free(text, false);
}

static void expect_nest_refused(const char *outer, const char *open, const char *close,
                                unsigned depth, const char *words) {
    g_autofree char *text = nest(outer, open, close, depth);
    expect_map_refused(text, words);
}

TEST(what_is_not_supported_is_refused_by_name) {
    expect_map_refused("<map orientation='isometric'/>", "map.tmx: isometric maps are not");
    expect_map_refused("<map orientation='staggered'/>", "staggered isometric maps are not");
    expect_map_refused("{'type':'map', 'orientation':'hexagonal'}", "hexagonal maps are not");
    expect_map_refused(XML_MAP("<layer name='a' mode='screen'/>"), "'a': the blend mode 'screen'");
    expect_map_refused(PACKED("lzma", "AAAA"), "the compression 'lzma' is not supported");
    expect_map_refused(XML_MAP("<imagelayer><image><data>AAAA</data></image></imagelayer>"),
                       "embedded pictures are not supported");
    write_map_file("sky.jpg", "JFIF");
    expect_map_refused(XML_MAP("<imagelayer name='sky'><image source='sky.jpg'/></imagelayer>"),
                       "layer 'sky': only PNG pictures are supported, not sky.jpg");
    expect_map_refused(XML_TILESET(""), "this is not a Tiled map");
    expect_map_refused("{'frames':[]}", "this is not a Tiled map");
}

TEST(errors_name_the_file_layer_and_tile) {
    expect_map_refused(XML_MAP(XML_LAYER("1,1,9,1")),
                       "map.tmx: layer 'ground': column 0, row 1: tile 8 of tileset 'set'");
    expect_map_refused(XML_MAP("<tileset firstgid='9' source='gone.tsx'/>" XML_LAYER("9,0,0,0")),
                       "cannot find the tileset gone.tsx");
    expect_map_refused(
        XML_MAP("<tileset firstgid='9'><image source='gone.png'/></tileset>" XML_LAYER("9,0,0,0")),
        "cannot find the picture gone.png");
    expect_map_refused("<map " XML_GRID
                       ">" XML_TILESET("<tile id='0'><animation><frame tileid='8'/></animation>"
                                       "</tile>") XML_LAYER("1,0,0,0") "</map>",
                       "tile 0 is animated with tile 8, which is missing");
    expect_map_refused(XML_MAP("<objectgroup name='o'><object id='3' x='1,5'/></objectgroup>"),
                       "layer 'o', object 3: x must be a number, not \"1,5\"");
    expect_map_refused(XML_MAP("<objectgroup><object template='gone.tx'/></objectgroup>"),
                       "cannot find the template gone.tx");
    write_map_file("a.tsx", "<tileset name='a'><tile id='2' x='32'><image source='tiles.png'/>"
                            "</tile></tileset>");
    expect_map_refused(XML_MAP("<tileset firstgid='9' source='a.tsx'/>"),
                       "a.tsx: tileset 'a', tile 2: x must be a whole number from 0 to 31");
}

TEST(damage_is_refused) {
    expect_map_refused("", "map.tmx is empty");
    expect_map_refused("<map>\n<layer>", "map.tmx:2: ");
    expect_map_refused("<?xml version='1.0' encoding='unheard'?><map/>", "unheard");
    expect_map_refused("{\n'width':", "map.tmj:2: ");
    expect_map_refused("<map/>", "tilewidth is missing");
    expect_map_refused(XML_MAP(XML_LAYER("1,1,1")), "its data has 3 cells, not 2x2");
    expect_map_refused(XML_MAP(XML_LAYER("1,1,1,1,1")), "its data has 5 cells");
    expect_map_refused(XML_MAP(XML_LAYER("1,-1,1,1")), "cell 1 is '-1'");
    expect_map_refused(JSON_MAP("{'type':'tilelayer', 'data':[1,1.5,1,1]}"), "cell 1 is not");
    expect_map_refused(PACKED("", "AQAAAA=="), "its data has 1 cells");
    expect_map_refused(PACKED("gzip", "AQAAAA=="), "its gzip data is damaged");
}

TEST(data_is_not_decompressed_past_its_layer) {
    expect_map_refused(PACKED("zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"),
                       "holds more than its 4 cells");
    expect_map_refused(PACKED("zstd", "KLUv/WCgDk0AABAAAAEAm/cBFg=="),
                       "holds more than its 4 cells");
}

TEST(no_entity_or_dtd_is_loaded) {
    write_map_file("layer.xml", XML_LAYER("1,1,1,1"));
    expect_map_refused("<!DOCTYPE map [<!ENTITY e SYSTEM 'layer.xml'>]>" XML_MAP("&e;"),
                       "XML entities are not supported");
    expect_map_refused("<!DOCTYPE map [<!ENTITY % e SYSTEM 'layer.xml'> %e;]>" XML_MAP(""),
                       "XML entities are not supported");
    write_map_file("map.dtd", "<!ENTITY e 'text'>");
    expect_map_refused("<!DOCTYPE map SYSTEM 'map.dtd'>" XML_MAP("&e;"), "'e' not defined");
}

TEST(files_cannot_name_each_other_in_a_circle) {
    write_map_file("a.tx", "<template><object template='a.tx'/></template>");
    expect_map_refused(XML_MAP("<objectgroup><object template='a.tx'/></objectgroup>"),
                       "the template a.tx cannot have a template itself");
    write_map_file("a.tsx", "<tileset source='a.tsx'/>");
    expect_map_refused(XML_MAP("<tileset firstgid='9' source='a.tsx'/>"), "cannot name another");
    expect_map_refused(XML_MAP("<tileset firstgid='9' source='map.tmx'/>"),
                       "map.tmx is not a Tiled tileset");
}

TEST(nesting_is_limited) {
    g_autofree char *deepest = nest(XML_MAP("@"), "<group>", "</group>", 32);
    read_map(deepest);
    expect_nest_refused(XML_MAP("@"), "<group>", "</group>", 33, "nested past the limit of 32");
    expect_nest_refused(XML_MAP("@"), "<a>", "</a>", 100000, "nested past the limit of 256");
    expect_nest_refused(JSON_MAP("@"), "[", "]", 100000, "depth");
    expect_nest_refused(XML_MAP("@"), "<properties><property name='a' type='class'>",
                        "</property></properties>", 34, "properties are nested past the limit");
}

TEST(sizes_are_limited) {
    expect_map_refused("<map tilewidth='8' tileheight='8' width='32769'/>", "from 1 to 32768");
    expect_map_refused(
        "<map tilewidth='8' tileheight='8' width='9000' height='9000'><layer/></map>",
        "limit of 67108864 cells");
    expect_map_refused(XML_INFINITE(XML_CHUNK(0, 0, "1,1") XML_CHUNK(1000000, 0, "1,1"), ""),
                       "span 1000016x16 cells from column 0, row 0: that is past the limit");
    expect_nest_refused(XML_MAP("@"), "<layer/>", "", 4097, "limit of 4096 layers");
    write_map_file("huge.tsx", " ");
    assert_int_equal(truncate("huge.tsx", 129 << 20), 0);
    expect_map_refused(XML_MAP("<tileset firstgid='9' source='huge.tsx'/>"), "limit of 128 MiB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAP_TEST(what_is_not_supported_is_refused_by_name),
        MAP_TEST(errors_name_the_file_layer_and_tile),
        MAP_TEST(damage_is_refused),
        MAP_TEST(data_is_not_decompressed_past_its_layer),
        MAP_TEST(no_entity_or_dtd_is_loaded),
        MAP_TEST(files_cannot_name_each_other_in_a_circle),
        MAP_TEST(nesting_is_limited),
        MAP_TEST(sizes_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Objects, templates and properties, from old and new versions of Tiled, as XML and as JSON.
#include <math.h>

#include "tests/support/map_files.h"

static void expect_properties(Properties properties, const char *expected) {
    g_autoptr(GString) text = g_string_new("");
    for (unsigned i = 0; i < properties.count; i++) {
        const Property *property = &properties.items[i];
        g_string_append_printf(text, "%s=%c:", property->name, "tifbc"[property->kind]);
        if (property->kind == PROPERTY_TEXT)
            g_string_append_printf(text, "%s ", property->text);
        else
            g_string_append_printf(text, "%.10g ", property->number);
    }
    assert_string_equal(g_strchomp(text->str), expected);
}

static void expect_box(const DrawnObject *object, const char *expected) {
    g_autofree char *box = g_strdup_printf("%ld,%ld %gx%g", lround(object->x), lround(object->y),
                                           object->width, object->height);
    assert_string_equal(box, expected);
}

TEST(classes_and_lists_are_flattened) {
    static const char *const maps[] = {
        XML_MAP("<properties><property name='say'>a\n<![CDATA[<b>]]>&amp;</property>\n"
                "<property name='amp' value='&amp;#38;&lt;'/>"
                "<property name='glow' type='color' value='#00000102'/>"
                "<property name='door' type='class'>\n<properties>"
                "<property name='open' type='bool' value='true'/></properties>\n</property>"
                "<property name='unset' type='class'/><property name='waves' type='list'>\n"
                "<item type='object' value='7'/><item type='list'><item type='float' value='2'/>"
                "</item>\n</property></properties>"),
        "{'type':'map', " JSON_GRID ", 'properties':[{'name':'say', 'value':'a\\n<b>&'},"
        "{'name':'amp', 'type':'file', 'value':'&#38;<'},"
        "{'name':'glow', 'type':'color', 'value':'#00000102'},"
        "{'name':'door', 'type':'class', 'value':{'open':true}},"
        "{'name':'unset', 'type':'class', 'value':{}},"
        "{'name':'waves', 'type':'list', 'value':[{'type':'object', 'value':7},"
        "{'type':'list', 'value':[{'type':'float', 'value':2}]}]}]}"};
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        expect_properties(read_map(maps[i])->properties,
                          "say=t:a\n<b>& amp=t:&#38;< glow=c:258 door.open=b:1 waves.0=i:7 "
                          "waves.1.0=f:2");
}

TEST(old_json_keeps_tiles_and_properties_by_key) {
    const Drawing *drawing = read_map(
        "{" JSON_GRID ", 'layers':[], 'properties':{'speed':2, 'name':'x'},"
        "'propertytypes':{'speed':'float'}, 'tilesets':[{" JSON_TILESET ","
        "'tiles':{'2':{'type':'lava', 'animation':[{'tileid':5, 'duration':9}]}},"
        "'tileproperties':{'2':{'hot':true}}, 'tilepropertytypes':{'2':{'hot':'bool'}}}]}");
    expect_properties(drawing->properties, "speed=f:2 name=t:x");
    expect_properties(drawing->tiles[2].properties, "hot=b:1");
    assert_string_equal(drawing->tiles[2].class_name, "lava");
    assert_int_equal(drawing->tiles[2].frames[0].tile, 5);
}

TEST(objects_have_shapes) {
    static const char *const maps[] = {
        XML_MAP("<objectgroup name='things' offsetx='10'>"
                "<object id='4' name='a' class='new' x='1' y='2' width='3' height='4.5'/>"
                "<object type='old' visible='0'><ellipse/></object>"
                "<object><polyline points='0,0 -1.5,2'/></object>"
                "<object><text wrap='1'>Hé</text></object></objectgroup>"),
        JSON_MAP("{'type':'objectgroup', 'name':'things', 'offsetx':10, 'objects':["
                 "{'id':4, 'name':'a', 'class':'new', 'x':1, 'y':2, 'width':3, 'height':4.5},"
                 "{'type':'old', 'visible':false, 'ellipse':true},"
                 "{'ellipse':false, 'polyline':[{'x':0, 'y':0}, {'x':-1.5, 'y':2}]},"
                 "{'text':{'text':'Hé'}}]}")};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        const DrawnObject *objects = read_map(maps[i])->objects;
        expect_box(&objects[0], "11,2 3x4.5");
        assert_true(objects[0].id == 4 && objects[0].visible && !objects[1].visible);
        assert_string_equal(objects[0].layer, "things");
        assert_string_equal(objects[0].class_name, "new");
        assert_string_equal(objects[1].class_name, "old");
        assert_int_equal(objects[1].shape, DRAWN_ELLIPSE);
        assert_true(objects[2].shape == DRAWN_POLYLINE && objects[2].point_count == 2);
        assert_true(objects[2].points[2] == -1.5 && objects[2].points[3] == 2);
        assert_string_equal(objects[3].text, "Hé");
    }
}

TEST(a_tile_object_is_placed_by_its_top_left) {
    const DrawnObject *objects =
        read_map(XML_MAP("<tileset firstgid='9' tilewidth='8' tileheight='8' "
                         "objectalignment='center'><image source='tiles.png'/></tileset>"
                         "<objectgroup><object gid='1' x='20' y='30'/>"
                         "<object gid='1' x='20' y='30' rotation='90'/>"
                         "<object gid='9' x='20' y='30' width='10' height='4'/></objectgroup>"))
            ->objects;
    expect_box(&objects[0], "20,22 8x8");
    expect_box(&objects[1], "28,30 8x8");
    expect_box(&objects[2], "15,28 10x4");
}

TEST(an_object_overrides_its_template_which_overrides_its_tile) {
    write_map_file("foes.tsx",
                   "<tileset tilewidth='16' tileheight='16'><image source='tiles.png'/>"
                   "<tile id='1' type='bat'><properties><property name='a' value='tile'/>"
                   "<property name='b' value='tile'/></properties></tile></tileset>");
    write_map_file("kinds/bat.tj",
                   "{'type':'template', 'tileset':{'firstgid':1, 'source':'../foes.tsx'},"
                   "'object':{'name':'Bat', 'gid':2, 'width':5, 'height':6, 'properties':["
                   "{'name':'b', 'value':'template'}, {'name':'c', 'value':'template'}]}}");
    const Drawing *drawing =
        read_map(XML_MAP("<objectgroup><object template='kinds/bat.tj' y='10' width='7'>"
                         "<properties><property name='c' value='own'/></properties></object>"
                         "<object template='kinds/bat.tj' name='Bo' gid='2'/>"
                         "<object template='kinds/bat.tj'/></objectgroup>"));
    const DrawnObject *objects = drawing->objects;
    assert_int_equal(drawing->tile_count, 8 + 2);
    assert_int_equal(objects[0].cell, 10 << 3);
    assert_string_equal(objects[0].name, "Bat");
    assert_string_equal(objects[0].class_name, "bat");
    expect_box(&objects[0], "0,4 7x6");
    expect_properties(objects[0].properties, "a=t:tile b=t:template c=t:own");
    assert_int_equal(objects[1].cell, 2 << 3);
    assert_string_equal(objects[1].name, "Bo");
    expect_properties(objects[2].properties, "a=t:tile b=t:template c=t:template");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAP_TEST(classes_and_lists_are_flattened),
        MAP_TEST(old_json_keeps_tiles_and_properties_by_key),
        MAP_TEST(objects_have_shapes),
        MAP_TEST(a_tile_object_is_placed_by_its_top_left),
        MAP_TEST(an_object_overrides_its_template_which_overrides_its_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Aseprite's tags and slices, as the SDK's animation.h and sheet.h have them.
#include <inttypes.h>

#include "sim/cli.h"
#include "tools/art/aseprite.h"

// The sizes of the SDK's structs.
enum { ANIMATION_BYTES = 16, STEP_BYTES = 4, SLICE_BYTES = 12, KEY_BYTES = 10 };
enum { MAX_ITEMS = 4096 };

typedef struct {
    const char *name;
    int from, to;
    bool reverse, ping_pong;
    uint64_t repeat;  // 0 for ever
} Tag;

static const char *text_of(json_t *object, const char *key, const char *otherwise) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : otherwise;
}

static json_t *list_of(const Sheet *sheet, const char *key) {
    return json_object_get(json_object_get(sheet->aseprite, "meta"), key);
}

static bool read_tag(const Sheet *sheet, const char *path, json_t *object, Tag *tag) {
    tag->name = text_of(object, "name", "tag");
    json_int_t from = -1, to = -1;
    if (json_unpack(object, "{s:I, s:I}", "from", &from, "to", &to) || from < 0 || from > to ||
        to >= sheet->frame_count)
        return complain("%s: tag '%s' is not within the %u frames; export without Ignore Empty",
                        path, tag->name, sheet->frame_count);
    tag->from = (int)from;
    tag->to = (int)to;

    static const char *const DIRECTIONS[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                             NULL};
    const char *direction = text_of(object, "direction", "forward");
    if (!g_strv_contains(DIRECTIONS, direction))
        return complain("%s: tag '%s' has an unknown direction, '%s'", path, tag->name, direction);
    tag->reverse = g_str_has_suffix(direction, "reverse");
    tag->ping_pong = g_str_has_prefix(direction, "pingpong") && from < to;

    // Aseprite writes this number as a string.
    g_autofree char *number = g_strdup_printf(
        "%" JSON_INTEGER_FORMAT, json_integer_value(json_object_get(object, "repeat")));
    guint64 repeat = 0;
    if (!g_ascii_string_to_unsigned(text_of(object, "repeat", number), 10, 0, UINT16_MAX, &repeat,
                                    NULL))
        return complain("%s: tag '%s' has a repeat that is not 0 to %d", path, tag->name,
                        UINT16_MAX);
    tag->repeat = repeat;
    return true;
}

// A ping-pong shows the frame at each end once, and each way counts as one of its repeats.
static bool write_tag(const Sheet *sheet, Pack *pack, PackInput *input, const Tag *tag) {
    int span = tag->to - tag->from, count = tag->ping_pong ? 2 * span : span + 1;
    uint64_t played = tag->ping_pong && tag->repeat ? tag->repeat * span + 1 : tag->repeat * count;
    const char *name = c_name(pack->names, "%s_%s", input->name, tag->name);
    pack_constant(pack, input, tag->from, "%s_first", tag->name);
    pack_constant(pack, input, tag->to, "%s_last", tag->name);
    if (pack->raw)
        return true;
    if (!pack_take(pack, input, MEMORY_RAM, ANIMATION_BYTES + (size_t)count * STEP_BYTES,
                   "use fewer tags"))
        return false;

    pack_begin_object(pack, "struct animation", name);
    g_string_append(pack->source, "{\n    .steps = (const struct animation_step[]){");
    uint64_t cycle = 0, end = 0;
    for (int step = 0; step < count; step++) {
        int along = step <= span ? step : count - step;
        int frame = tag->reverse ? tag->to - along : tag->from + along;
        unsigned milliseconds = sheet->frames[frame].milliseconds;
        g_string_append_printf(pack->source, "{%d, %u}, ", frame, milliseconds);
        cycle += milliseconds;
        end += milliseconds * (played / count + ((unsigned)step < played % count));
    }
    g_string_append_printf(pack->source,
                           "},\n    .cycle = %" PRIu64 ", .end = %" PRIu64 "U, .count = %d,\n};\n",
                           cycle, MIN(end, UINT32_MAX), count);
    return true;
}

bool aseprite_pack_tags(const Sheet *sheet, Pack *pack, PackInput *input) {
    json_t *tags = list_of(sheet, "frameTags");
    if (!json_array_size(tags))
        return write_tag(sheet, pack, input, &(Tag){"all", .to = (int)sheet->frame_count - 1});
    if (json_array_size(tags) > MAX_ITEMS)
        return complain("%s has more than %d tags", input->path, MAX_ITEMS);
    for (size_t i = 0; i < json_array_size(tags); i++) {
        Tag tag = {0};
        if (!read_tag(sheet, input->path, json_array_get(tags, i), &tag) ||
            !write_tag(sheet, pack, input, &tag))
            return false;
    }
    return true;
}

static bool write_slice(Pack *pack, PackInput *input, json_t *slice) {
    const char *name = text_of(slice, "name", "slice");
    json_t *keys = json_object_get(slice, "keys");
    size_t count = json_array_size(keys);
    if (!count)
        return true;
    if (!pack_take(pack, input, MEMORY_RAM, SLICE_BYTES + count * KEY_BYTES, "use fewer slices"))
        return false;
    pack_begin_object(pack, "struct sheet_slice", c_name(pack->names, "%s_%s", input->name, name));
    g_string_append_printf(pack->source, "{&%s, (const struct sheet_key[]){", input->name);
    json_int_t last = 0;
    for (size_t i = 0; i < count; i++) {
        json_t *key = json_array_get(keys, i);
        json_int_t frame = json_integer_value(json_object_get(key, "frame"));
        SheetBox box;
        if (frame < last || frame > UINT16_MAX ||
            !aseprite_read_box(json_object_get(key, "bounds"), &box))
            return complain("%s: key %zu of slice '%s' is out of order or has no proper bounds",
                            input->path, i, name);
        last = frame;
        g_string_append_printf(pack->source, "{%d, %d, %d, %d, %d}, ", (int)frame, box.x, box.y,
                               box.width, box.height);
    }
    g_string_append_printf(pack->source, "}, %zu};\n", count);
    return true;
}

bool aseprite_pack_slices(const Sheet *sheet, Pack *pack, PackInput *input) {
    json_t *slices = list_of(sheet, "slices");
    for (size_t i = 0; i < json_array_size(slices); i++)
        if (!write_slice(pack, input, json_array_get(slices, i)))
            return false;
    return true;
}

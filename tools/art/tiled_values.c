// Reads single values, whether they are JSON's own or an XML attribute's text.
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tools/art/tiled.h"

// NULL if it is absent, null or empty text.
static json_t *value_of(json_t *node, const char *key) {
    json_t *value = json_object_get(node, key);
    return json_is_null(value) || (json_is_string(value) && !json_string_length(value)) ? NULL
                                                                                        : value;
}

static void refuse(TiledReader *reader, json_t *node, const char *key, const char *wanted) {
    json_t *value = value_of(node, key);
    if (!value) {
        tiled_fail(reader, "%s is missing", key);
    } else if (!reader->failed) {
        char *text = json_dumps(value, JSON_ENCODE_ANY);
        tiled_fail(reader, "%s must be %s, not %.60s", key, wanted, text);
        free(text);
    }
}

bool tiled_has(json_t *node, const char *key) {
    return value_of(node, key);
}

char *tiled_text(TiledReader *reader, json_t *node, const char *key) {
    json_t *value = value_of(node, key);
    if (json_is_string(value))
        return (char *)json_string_value(value);
    if (value)
        refuse(reader, node, key, "text");
    return "";
}

bool tiled_text_is(TiledReader *reader, json_t *node, const char *key, const char *text) {
    return g_str_equal(tiled_text(reader, node, key), text);
}

// Tiled 1.9 alone calls it "class" for tiles and objects.
char *tiled_class(TiledReader *reader, json_t *node) {
    return tiled_text(reader, node, tiled_has(node, "class") ? "class" : "type");
}

// NAN if it is not a number.
static double number_of(json_t *value) {
    if (json_is_number(value))
        return json_number_value(value);
    if (!json_is_string(value))
        return NAN;
    char *end = NULL;
    double number = g_ascii_strtod(json_string_value(value), &end);
    return *end ? NAN : number;
}

double tiled_number(TiledReader *reader, json_t *node, const char *key, double otherwise) {
    json_t *value = value_of(node, key);
    double number = value ? number_of(value) : otherwise;
    if (isfinite(number))
        return number;
    refuse(reader, node, key, "a number");
    return otherwise;
}

double tiled_place(TiledReader *reader, json_t *node, const char *key) {
    double place = tiled_number(reader, node, key, 0);
    if (fabs(place) <= TILED_MAX_PLACE)
        return place;
    tiled_fail(reader, "%s is %g, past the limit of %d", key, place, TILED_MAX_PLACE);
    return 0;
}

int64_t tiled_whole(TiledReader *reader, json_t *node, const char *key, int64_t least,
                    int64_t most) {
    json_t *value = value_of(node, key);
    double number = value ? number_of(value) : 0;
    if (number >= least && number <= most && number == floor(number))
        return (int64_t)number;
    g_autofree char *wanted =
        g_strdup_printf("a whole number from %" PRId64 " to %" PRId64, least, most);
    refuse(reader, node, key, wanted);
    return MAX(least, 0);
}

bool tiled_flag(TiledReader *reader, json_t *node, const char *key, bool otherwise) {
    json_t *value = value_of(node, key);
    if (!value)
        return otherwise;
    const char *text = json_string_value(value);
    if (json_is_true(value) || g_strcmp0(text, "true") == 0 || number_of(value) == 1)
        return true;
    if (!json_is_false(value) && g_strcmp0(text, "false") != 0 && number_of(value) != 0)
        refuse(reader, node, key, "true or false");
    return false;
}

uint32_t tiled_colour(TiledReader *reader, json_t *node, const char *key, uint32_t otherwise) {
    const char *text = tiled_text(reader, node, key);
    if (!*text)
        return otherwise;
    text += *text == '#';
    size_t digits = strlen(text);
    uint64_t colour = 0;
    if ((digits == 6 || digits == 8) &&
        g_ascii_string_to_unsigned(text, 16, 0, UINT32_MAX, &colour, NULL))
        return digits == 6 ? 0xff000000 | colour : colour;
    refuse(reader, node, key, "a colour, as #RRGGBB or #AARRGGBB");
    return otherwise;
}

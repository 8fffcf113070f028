// What an operand of `kakel pack` asks for.
#include <errno.h>
#include <jansson.h>
#include <string.h>
#include <sys/stat.h>

#include "sim/cli.h"
#include "tools/art/art_file.h"
#include "tools/art/pack_steps.h"

#define BIT(number) (1U << (number))

enum {
    LARGEST_SIDE = 1023,
    MOST_STREAMED_FRAMES = 127,
    PNG = BIT(FORMAT_PNG),
    CHR = BIT(FORMAT_CHR),
    ASEPRITE = BIT(FORMAT_ASEPRITE),
    TILED = BIT(FORMAT_TILED),
    CUT_KINDS = BIT(INPUT_FONT) | BIT(INPUT_SHEET) | BIT(INPUT_TILES) | BIT(INPUT_TEXTURE),
};

static const struct {
    const char *word;
    unsigned formats;
} KINDS[INPUT_KIND_COUNT] = {
    [INPUT_FONT] = {"font", PNG | CHR},     [INPUT_SHEET] = {"sheet", PNG | CHR | ASEPRITE},
    [INPUT_TILES] = {"tiles", PNG | CHR},   [INPUT_TEXTURE] = {"texture", PNG},
    [INPUT_BITMAP] = {"bitmap", PNG},       [INPUT_PLANE] = {"plane", PNG | TILED},
    [INPUT_SCENE] = {"scene", PNG | TILED},
};

static const char *const FORMAT_NAMES[] = {
    [FORMAT_PNG] = "a PNG",
    [FORMAT_CHR] = "a .chr file",
    [FORMAT_ASEPRITE] = "Aseprite's JSON",
    [FORMAT_TILED] = "a Tiled map",
};

const char *pack_kind_name(InputKind kind) {
    return KINDS[kind].word;
}

// Both editors write .json. Only Aseprite's has "frames".
static bool tell_json_apart(PackInput *input) {
    json_t *root = art_file_read_json(input->path);
    if (!root)
        return false;
    bool sheet = json_object_get(root, "frames"), map = json_object_get(root, "layers");
    json_decref(root);
    input->format = sheet ? FORMAT_ASEPRITE : FORMAT_TILED;
    return sheet || map ||
           complain("%s is neither a Tiled map, which has \"layers\", nor an Aseprite sheet, which "
                    "has \"frames\"",
                    input->path);
}

static bool find_format(PackInput *input) {
    struct stat status;
    if (stat(input->path, &status) != 0)
        return complain("cannot read %s: %s", input->path, strerror(errno));
    if (art_file_is(input->path, ".json"))
        return tell_json_apart(input);
    if (art_file_is(input->path, ".png"))
        input->format = FORMAT_PNG;
    else if (art_file_is(input->path, ".chr"))
        input->format = FORMAT_CHR;
    else if (art_file_is(input->path, ".tmx") || art_file_is(input->path, ".tmj"))
        input->format = FORMAT_TILED;
    else if (art_file_is(input->path, ".ase") || art_file_is(input->path, ".aseprite"))
        return complain("%s is Aseprite's own file; export a sprite sheet with JSON data, and give "
                        "the .json",
                        input->path);
    else
        return complain("%s is not a .png, .tmx, .tmj, .json or .chr file", input->path);
    return true;
}

static bool read_size(PackInput *input, const char *word) {
    g_auto(GStrv) sides = g_strsplit(word, "x", 2);
    guint64 width = 0, height = 0;
    if (!g_ascii_string_to_unsigned(sides[0], 10, 1, LARGEST_SIDE, &width, NULL) ||
        !g_ascii_string_to_unsigned(sides[1], 10, 1, LARGEST_SIDE, &height, NULL))
        return complain("%s: each side of :%s must be from 1 to %d", input->path, word,
                        LARGEST_SIDE);
    input->width = width;
    input->height = height;
    return true;
}

// Takes a word that chooses the kind, if this is one.
static bool read_kind(PackInput *input, const char *word) {
    for (InputKind kind = 0; kind < INPUT_KIND_COUNT; kind++) {
        if (strcmp(word, KINDS[kind].word) != 0)
            continue;
        if (input->kind != INPUT_KIND_COUNT)
            return complain("%s cannot be both :%s and :%s; give the file twice", input->path,
                            KINDS[input->kind].word, word);
        if (!(KINDS[kind].formats & BIT(input->format)))
            return complain("%s: :%s is not for %s", input->path, word,
                            FORMAT_NAMES[input->format]);
        input->kind = kind;
    }
    return true;
}

static InputKind default_kind(const PackInput *input) {
    bool whole = input->format == FORMAT_TILED || (input->format == FORMAT_PNG && !input->width);
    return whole ? INPUT_SCENE : INPUT_SHEET;
}

static bool is_size(const char *word) {
    return g_regex_match_simple("^[0-9]+x[0-9]+$", word, 0, 0);
}

static bool read_stream(PackInput *input, const char *word) {
    const char *equals = strchr(word, '=');
    guint64 frames = 0;
    if (equals &&
        !g_ascii_string_to_unsigned(equals + 1, 10, 1, MOST_STREAMED_FRAMES, &frames, NULL))
        return complain("%s: :stream= takes a number from 1 to %d, not '%s'", input->path,
                        MOST_STREAMED_FRAMES, equals + 1);
    input->streamed = true;
    input->stream_frames = frames;
    return true;
}

static bool read_setting(PackInput *input, const char *word) {
    unsigned kinds = 0;
    if (strcmp(word, KINDS[input->kind].word) == 0 || g_str_has_prefix(word, "name="))
        return true;
    if (is_size(word)) {
        kinds = input->format == FORMAT_ASEPRITE ? 0 : CUT_KINDS;
    } else if (g_regex_match_simple("^[1248]bpp$", word, 0, 0)) {
        input->max_bpp = g_ascii_digit_value(word[0]);
        kinds = CUT_KINDS | BIT(INPUT_BITMAP);
    } else if (strcmp(word, "stream") == 0 || g_str_has_prefix(word, "stream=")) {
        if (!read_stream(input, word))
            return false;
        kinds = BIT(INPUT_SHEET);
    } else if (strcmp(word, "key") == 0) {
        input->keyed = true;
        kinds = BIT(INPUT_SHEET) | BIT(INPUT_FONT);
    } else if (strcmp(word, "load") == 0) {
        input->loaded = true;
        kinds = BIT(INPUT_SCENE);
    } else if (strcmp(word, "repeat") == 0) {
        input->repeated = true;
        kinds = BIT(INPUT_PLANE) | BIT(INPUT_BITMAP);
    } else if (strcmp(word, "in=map") == 0 || strcmp(word, "in=tile") == 0) {
        input->memory = strcmp(word, "in=map") == 0 ? MEMORY_MAP : MEMORY_TILE;
        kinds = BIT(INPUT_TEXTURE) | BIT(INPUT_SHEET);
    } else if (strcmp(word, "in=sprite") == 0) {
        input->memory = MEMORY_SPRITE;
        kinds = BIT(INPUT_TEXTURE);
    } else {
        return complain("%s: unknown word ':%s'; see kakel pack --help", input->path, word);
    }
    return (kinds & BIT(input->kind)) ||
           complain("%s: :%s is not for %s packed as :%s", input->path, word,
                    FORMAT_NAMES[input->format], KINDS[input->kind].word);
}

static const char *choose_name(Pack *pack, const char *path, char **words) {
    g_autofree char *stem = g_path_get_basename(path);
    *strrchr(stem, '.') = '\0';
    const char *name = stem;
    for (char **word = words; *word; word++)
        if (g_str_has_prefix(*word, "name="))
            name = *word + strlen("name=");
    return c_name(pack->names, "%s_%s", pack->prefix, name);
}

// A path may have colons too, so the words start at the first that follows an extension.
static const char *find_words(const char *operand) {
    for (const char *colon = operand; (colon = strchr(colon, ':')); colon++) {
        g_autofree char *path = g_strndup(operand, colon - operand);
        if (g_regex_match_simple("\\.[a-z]+$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0) &&
            !g_file_test(operand, G_FILE_TEST_EXISTS))
            return colon;
    }
    return NULL;
}

static bool words_agree(const Pack *pack, const PackInput *input) {
    if (input->characters && input->kind != INPUT_FONT)
        return complain("%s: :chars= is only for a :font", input->path);
    if (input->kind == INPUT_SHEET && input->memory != MEMORY_RAM && !input->streamed)
        return complain("%s: a sheet is in SPRITE, unless it has :stream too", input->path);
    if (pack->raw && (input->streamed || input->loaded))
        return complain("%s: :stream and :load need the SDK, so are not for --raw", input->path);
    return true;
}

bool pack_read_operand(Pack *pack, PackInput *input, const char *operand) {
    const char *colon = find_words(operand);
    *input = (PackInput){
        .path = colon ? g_strndup(operand, colon - operand) : g_strdup(operand),
        .kind = INPUT_KIND_COUNT,
        .max_bpp = 8,
    };
    if (!find_format(input))
        return false;

    // A font's characters may be any, so they are the rest of the operand.
    const char *characters = colon ? strstr(colon, ":chars=") : NULL;
    g_autofree char *rest =
        g_strndup(colon ? colon : "", characters ? (size_t)(characters - colon) : strlen(operand));
    g_auto(GStrv) words = g_strsplit(*rest ? rest + 1 : "", ":", -1);
    input->characters = characters ? characters + strlen(":chars=") : NULL;
    for (char **word = words; *word; word++)
        if (!(is_size(*word) ? read_size(input, *word) : read_kind(input, *word)))
            return false;
    if (input->kind == INPUT_KIND_COUNT)
        input->kind = default_kind(input);
    input->memory = input->kind == INPUT_SHEET ? MEMORY_RAM : MEMORY_TILE;
    for (char **word = words; *word; word++)
        if (!read_setting(input, *word))
            return false;

    if (!words_agree(pack, input))
        return false;
    if (pack->raw && input->kind == INPUT_SCENE)
        input->kind = INPUT_PLANE;
    input->name = choose_name(pack, input->path, words);
    pack_depend(pack, input->path);
    return true;
}

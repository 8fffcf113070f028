#include "sim/input_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "sim/cli.h"

#define HEADING "Kakel input, format "
#define FORMAT "1"
#define BLANKS " \t"

#define BUTTON(name, bit)                                                                          \
    {name, bit}, {                                                                                 \
        name "2", (bit) << SYS_BUTTONS_PLAYER_2_SHIFT                                              \
    }
static const struct {
    const char *name;
    uint16_t bit;
} BUTTONS[] = {
    BUTTON("up", SYS_BUTTON_UP),       BUTTON("down", SYS_BUTTON_DOWN),
    BUTTON("left", SYS_BUTTON_LEFT),   BUTTON("right", SYS_BUTTON_RIGHT),
    BUTTON("a", SYS_BUTTON_A),         BUTTON("b", SYS_BUTTON_B),
    BUTTON("start", SYS_BUTTON_START), BUTTON("select", SYS_BUTTON_SELECT),
};

static const char *const KEY_NAMES[UINT8_MAX + 1] = {
#define KEY(name, number, plain, shifted) [number] = #name,
#include "defs/keys.def"
};

typedef struct {
    const char *name;
    size_t line_number;
    bool has_heading;
    GArray *lines;
} Parser;

#define refuse(parser, format, ...)                                                                \
    complain("%s:%zu: " format, (parser)->name, (parser)->line_number, __VA_ARGS__)

static bool parse_heading(Parser *parser, const char *text) {
    if (g_ascii_strncasecmp(text, HEADING, strlen(HEADING)) != 0)
        return refuse(parser, "an input file starts with '" HEADING FORMAT "', not '%.40s'", text);
    const char *format = text + strlen(HEADING);
    parser->has_heading = true;
    return strcmp(format, FORMAT) == 0 ||
           refuse(parser, "this kakel reads format " FORMAT ", not format '%.40s'", format);
}

static bool parse_frame(const Parser *parser, const char *word, uint32_t *frame) {
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(word, 10, 0, UINT32_MAX, &number, NULL))
        return refuse(parser, "a line starts with a frame from 0 to %u, not '%.40s'", UINT32_MAX,
                      word);
    *frame = (uint32_t)number;
    if (!parser->lines->len)
        return true;
    uint32_t last = g_array_index(parser->lines, InputLine, parser->lines->len - 1).frame;
    return *frame > last ||
           refuse(parser, "frame %u is not after the line before's, %u", *frame, last);
}

static bool parse_key(const Parser *parser, const char *word, Ps2Bytes *keyboard) {
    for (size_t key = 0; key < G_N_ELEMENTS(KEY_NAMES); key++)
        if (KEY_NAMES[key] && g_ascii_strcasecmp(word + 1, KEY_NAMES[key]) == 0)
            return ps2_add_key(keyboard, (uint8_t)key, *word == '+') ||
                   refuse(parser, "a frame has no time left for '%s'; move it to the next", word);
    return refuse(parser, "there is no key '%.40s'; keys are such as +Z, -RETURN and +F1", word);
}

static bool parse_button(const Parser *parser, const char *word, uint16_t *buttons) {
    for (size_t i = 0; i < G_N_ELEMENTS(BUTTONS); i++) {
        if (g_ascii_strcasecmp(word, BUTTONS[i].name) == 0) {
            *buttons |= BUTTONS[i].bit;
            return true;
        }
    }
    return refuse(parser,
                  "there is no button '%.40s'; they are up, down, left, right, a, b, start and "
                  "select, with 2 after player 2's",
                  word);
}

static bool parse_line(Parser *parser, char *text) {
    text[strcspn(text, "#")] = '\0';
    if (!*g_strstrip(text))
        return true;
    if (!parser->has_heading)
        return parse_heading(parser, text);

    InputLine line = {0};
    char *rest = NULL;
    if (!parse_frame(parser, strtok_r(text, BLANKS, &rest), &line.frame))
        return false;
    for (const char *word; (word = strtok_r(NULL, BLANKS, &rest));)
        if (!(*word == '+' || *word == '-' ? parse_key(parser, word, &line.input.keyboard)
                                           : parse_button(parser, word, &line.input.buttons)))
            return false;
    g_array_append_val(parser->lines, line);
    return true;
}

bool input_file_parse(InputFile *file, const char *name, const char *text, size_t length) {
    *file = (InputFile){0};
    if (length > INPUT_FILE_MAX_BYTES)
        return complain("%s is over the limit of %d MiB", name, INPUT_FILE_MAX_BYTES >> 20);
    if (length && memchr(text, '\0', length))
        return complain("%s is not plain text; if it is UTF-16, save it as UTF-8", name);

    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(InputLine));
    Parser parser = {.name = name, .lines = lines};
    g_autofree char *copy = g_strndup(length ? text : "", length);
    for (char *line = copy + (g_str_has_prefix(copy, "\ufeff") ? 3 : 0); *line;) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        parser.line_number++;
        if (!parse_line(&parser, line))
            return false;
        line = next;
    }
    if (!parser.has_heading)
        return complain("%s is empty; an input file starts with '" HEADING FORMAT "'", name);
    file->lines = g_array_steal(lines, &file->count);
    return true;
}

// It may be a pipe, or endless, so its length is found by reading.
bool input_file_read(InputFile *file, const char *path) {
    *file = (InputFile){0};
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return complain("cannot read %s: %s", path, strerror(errno));
    g_autofree char *text = g_malloc(INPUT_FILE_MAX_BYTES + 1);
    size_t length = fread(text, 1, INPUT_FILE_MAX_BYTES + 1, stream);
    bool read = !ferror(stream) || complain("cannot read %s: %s", path, strerror(errno));
    fclose(stream);
    return read && input_file_parse(file, path, text, length);
}

void input_file_free(InputFile *file) {
    g_free(file->lines);
    *file = (InputFile){0};
}

FrameInput input_file_at(const InputFile *file, uint64_t frame) {
    size_t begun = 0;
    for (size_t end = file->count; begun < end;) {
        size_t middle = begun + (end - begun) / 2;
        if (file->lines[middle].frame <= frame)
            begun = middle + 1;
        else
            end = middle;
    }
    if (!begun)
        return (FrameInput){0};
    const InputLine *line = &file->lines[begun - 1];
    return line->frame == frame ? line->input : (FrameInput){.buttons = line->input.buttons};
}

uint64_t input_file_end(const InputFile *file) {
    return file->count ? file->lines[file->count - 1].frame + UINT64_C(1) : 0;
}

void input_file_print_heading(GString *text) {
    g_string_append(text, HEADING FORMAT "\n# A frame, the buttons held from then on, and the "
                                         "keys that go down (+) or up (-) in it.\n");
}

static void print_keys(GString *text, const Ps2Bytes *keyboard) {
    unsigned extended = 0;
    char sign = '+';
    for (const uint8_t *at = keyboard->bytes; at < keyboard->bytes + keyboard->count; at++) {
        if (*at == SCAN_EXTENDED) {
            extended = KEY_EXTENDED;
        } else if (*at == SCAN_RELEASE) {
            sign = '-';
        } else {
            bool is_pause = *at == SCAN_PAUSE;
            g_string_append_printf(text, " %c%s", sign,
                                   KEY_NAMES[is_pause ? KEY_PAUSE : *at | extended]);
            at += is_pause ? PS2_PAUSE_BYTES - 1 : 0;
            extended = 0;
            sign = '+';
        }
    }
}

void input_file_print_line(GString *text, const InputLine *line) {
    g_string_append_printf(text, "%u", line->frame);
    for (size_t i = 0; i < G_N_ELEMENTS(BUTTONS); i++)
        if (line->input.buttons & BUTTONS[i].bit)
            g_string_append_printf(text, " %s", BUTTONS[i].name);
    print_keys(text, &line->input.keyboard);
    g_string_append_c(text, '\n');
}

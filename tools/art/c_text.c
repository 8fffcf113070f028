#include "tools/art/c_text.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// Those of C11, C23 and GNU C, and the lower-case macros of headers that a program may include.
static const char RESERVED[] =
    "alignas alignof asm assert auto bool break case char complex const constexpr continue default "
    "do double else enum errno extern false float for goto if inline int long noreturn nullptr "
    "register restrict return short signed sizeof static static_assert stderr stdin stdout struct "
    "switch thread_local true typedef typeof typeof_unqual union unsigned void volatile while";

enum { NUMBER_BYTES_A_LINE = 16 };

// Each name maps to the last number that was put after it, so that many alike cost no search.
CNames *c_names_new(void) {
    CNames *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) words = g_strsplit(RESERVED, " ", -1);
    for (char **word = words; *word; word++)
        g_hash_table_insert(names, g_strdup(*word), GUINT_TO_POINTER(1));
    return names;
}

// A letter with no Latin form is spelled by its code. Were it dropped, such names would be told
// apart only by their order, and adding a layer would change what a constant means.
static char *in_ascii(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    GString *ascii = g_string_new(NULL);
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        g_autofree char *letter = g_utf8_substring(at, 0, 1);
        g_autofree char *latin = g_str_to_ascii(letter, "C");
        if (*latin == '?' && g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_printf(ascii, " u%04x ", g_utf8_get_char(at));
        else
            g_string_append(ascii, latin);
    }
    return g_string_free(ascii, FALSE);
}

static char *identifier(const char *text) {
    g_autofree char *ascii = in_ascii(text);
    GString *name = g_string_new(NULL);
    bool gap = false;
    for (const char *at = ascii; *at; at++) {
        if (!g_ascii_isalnum(*at)) {
            gap = name->len > 0;
            continue;
        }
        if (gap)
            g_string_append_c(name, '_');
        g_string_append_c(name, *at);
        gap = false;
    }
    if (!g_ascii_isalpha(name->str[0]))
        g_string_prepend_c(name, 'n');
    return g_string_free(name, FALSE);
}

G_GNUC_PRINTF(3, 0)
static const char *claim(CNames *names, char *(*set_case)(const char *, gssize), const char *format,
                         va_list arguments) {
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *plain = identifier(text);
    g_autofree char *stem = set_case(plain, -1);
    char *name = g_strdup(stem);
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(names, stem));
    while (g_hash_table_contains(names, name)) {
        g_free(name);
        name = g_strdup_printf("%s_%u", stem, ++number);
    }
    if (number)
        g_hash_table_insert(names, g_strdup(stem), GUINT_TO_POINTER(number));
    g_hash_table_insert(names, name, GUINT_TO_POINTER(1));
    return name;
}

const char *c_name(CNames *names, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *name = claim(names, g_ascii_strdown, format, arguments);
    va_end(arguments);
    return name;
}

const char *c_constant_name(CNames *names, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *name = claim(names, g_ascii_strup, format, arguments);
    va_end(arguments);
    return name;
}

void c_append_string(GString *out, const char *text) {
    g_string_append_c(out, '"');
    for (const char *at = text ? text : ""; *at; at++) {
        // '?' could start a trigraph, and '*' start or end a comment.
        if (!g_ascii_isprint(*at) || strchr("\"\\?*", *at))
            g_string_append_printf(out, "\\%03o", (unsigned char)*at);
        else
            g_string_append_c(out, *at);
    }
    g_string_append_c(out, '"');
}

void c_append_numbers(GString *out, const void *numbers, size_t count, size_t size) {
    g_string_append(out, count ? "{" : "{0");
    for (size_t i = 0; i < count; i++) {
        uint32_t number = size == 1   ? ((const uint8_t *)numbers)[i]
                          : size == 2 ? ((const uint16_t *)numbers)[i]
                                      : ((const uint32_t *)numbers)[i];
        char digits[16];
        g_snprintf(digits, sizeof digits, "0x%0*x,", (int)size * 2, number);
        g_string_append(out, i * size % NUMBER_BYTES_A_LINE ? " " : "\n    ");
        g_string_append(out, digits);
    }
    g_string_append(out, count ? "\n}" : "}");
}

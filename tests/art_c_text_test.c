// An artist's text in generated C.
#include <string.h>

#include "tests/support/rig.h"
#include "tools/art/c_text.h"

static void names_are_identifiers_and_never_clash(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"Höga  berg!", "hoga_berg"},
        {"Ho\xcc\x88ga berg", "hoga_berg_2"},  // as macOS spells it
        {"hoga berg 3", "hoga_berg_3"},
        {"HOGA-BERG", "hoga_berg_4"},
        {"hoga berg 2", "hoga_berg_2_2"},
        {"敵 2", "u6575_2"},
        {"宝?", "u5b9d"},
        {"int", "int_2"},
        {"Bool", "bool_2"},
        {"__LINE__", "line"},
        {"3d", "n3d"},
        {"", "n"},
        {"*/\n\xff", "n_2"},
    };
    g_autoptr(GHashTable) names = c_names_new();
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(c_name(names, "%s", CASES[i][0]), CASES[i][1]);
    assert_string_equal(c_constant_name(names, "art %s", "Straße"), "ART_STRASSE");
}

static void a_string_keeps_every_byte_and_cannot_break_out(void **state) {
    (void)state;
    for (int byte = 1; byte < 256; byte++) {
        const char text[] = {(char)byte, '7', 0};  // a digit must not join an escape
        g_autoptr(GString) out = g_string_new(NULL);
        c_append_string(out, text);
        g_autofree char *inside = g_strndup(out->str + 1, out->len - 2);
        g_autofree char *meaning = g_strcompress(inside);
        assert_string_equal(meaning, text);
        assert_true(g_str_is_ascii(inside));
        assert_null(strpbrk(inside, "\"?*\r\n"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_identifiers_and_never_clash),
        cmocka_unit_test(a_string_keeps_every_byte_and_cannot_break_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What a program's output can do to a terminal: nothing but write text.
#include "sim/terminal.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "sim/cli.h"
#include "tests/support/rig.h"

static void expect_shown(int writer, int reader, const char *sent, const char *wanted) {
    fflush(stdout);
    int saved = dup(STDOUT_FILENO);
    dup2(writer, STDOUT_FILENO);
    for (const char *at = sent; *at; at++)
        terminal_show(*at);
    terminal_show('$');
    fflush(stdout);
    dup2(saved, STDOUT_FILENO);
    close(saved);

    char shown[256] = "";
    for (char *end = shown; read(reader, end, 1) == 1 && *end != '$';)
        end++;
    shown[strcspn(shown, "$")] = '\0';
    assert_string_equal(shown, wanted);
}

TEST(a_terminal_gets_only_text) {
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(grantpt(screen) | unlockpt(screen), 0);
    int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY);
    struct termios plain;
    assert_int_equal(tcgetattr(terminal, &plain), 0);
    plain.c_oflag = 0;
    assert_int_equal(tcsetattr(terminal, TCSANOW, &plain), 0);

    expect_shown(terminal, screen, "a\tb\b\r\nå€😀", "a\tb\b\r\nå€😀");
    expect_shown(terminal, screen, "\x1b]0;title\a\x7f", "\\x1b]0;title\\x07\\x7f");
    expect_shown(terminal, screen, "\xc2\x9b \x9b \xc0\x9b", "\\x9b \\x9b \\xc0\\x9b");
    expect_shown(terminal, screen, "\xe2\x82\n\xf0\x1b", "\\xe2\\x82\n\\xf0\\x1b");
    expect_shown(terminal, screen, "\xfd\x80\x80\x80\x80\x80\x80\x80\x80\x80",
                 "\\xfd\\x80\\x80\\x80\\x80\\x80\\x80\\x80\\x80\\x80");
    close(terminal);
    close(screen);
}

TEST(a_pipe_gets_every_byte) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    expect_shown(ends[1], ends[0], "\x1b[2J\x9b\xe2", "\x1b[2J\x9b\xe2");
    close(ends[0]);
    close(ends[1]);
}

TEST(a_name_in_a_message_keeps_no_control_character_or_bad_byte) {
    char *safe = printable("å\n\xc2\x9b\x9bÛ\xe2\x82");
    assert_string_equal(safe, "å\\x0a\\x9b\\x9bÛ\\xe2\\x82");
    free(safe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_gets_only_text),
        cmocka_unit_test(a_pipe_gets_every_byte),
        cmocka_unit_test(a_name_in_a_message_keeps_no_control_character_or_bad_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

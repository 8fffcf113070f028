// Finding a board's port in a copy of Linux's list of terminals, and opening a pseudo-terminal.
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "tests/support/rig.h"
#include "tools/load/port.h"

static char folder[PATH_MAX], home[PATH_MAX], found[PATH_MAX];
static int real_stderr;

// Each test works in a new folder, where complaints go to a file.
static int enter_folder(__attribute__((unused)) void **state) {
    snprintf(folder, sizeof folder, "%s/tests/load_port_XXXXXX", getenv("BUILD"));
    if (!getcwd(home, sizeof home) || !mkdtemp(folder) || chdir(folder) != 0)
        return -1;
    real_stderr = dup(STDERR_FILENO);
    int complaints = open("complaints", O_WRONLY | O_CREAT, 0600);
    dup2(complaints, STDERR_FILENO);
    close(complaints);
    return mkdir("tty", 0700);
}

static int remove_entry(const char *path, __attribute__((unused)) const struct stat *entry,
                        __attribute__((unused)) int kind,
                        __attribute__((unused)) struct FTW *walk) {
    return remove(path);
}

static int leave_folder(__attribute__((unused)) void **state) {
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    return chdir(home) || nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void expect_complaint(const char *words) {
    char text[1024] = "";
    int complaints = open("complaints", O_RDONLY);
    assert_true(read(complaints, text, sizeof text - 1) > 0);
    close(complaints);
    if (!strstr(text, words))
        fail_msg("'%s' is not in: %s", words, text);
}

static void write_attribute(const char *owner, const char *name, const char *value) {
    char path[128];
    snprintf(path, sizeof path, "%s/%s", owner, name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "%s\n", value);
    fclose(file);
}

// A terminal links to its port, which lies in an interface, which lies in a device.
static void plug_in(int number, const char *vendor, const char *product, const char *interface) {
    char path[64];
    char target[64];
    snprintf(path, sizeof path, "usb%d", number);
    mkdir(path, 0700);
    write_attribute(path, "idVendor", vendor);
    write_attribute(path, "idProduct", product);
    snprintf(path, sizeof path, "usb%d/interface", number);
    mkdir(path, 0700);
    write_attribute(path, "bInterfaceNumber", interface);
    snprintf(path, sizeof path, "usb%d/interface/port", number);
    mkdir(path, 0700);
    snprintf(path, sizeof path, "tty/ttyUSB%d", number);
    mkdir(path, 0700);
    snprintf(path, sizeof path, "tty/ttyUSB%d/device", number);
    snprintf(target, sizeof target, "../../usb%d/interface/port", number);
    assert_int_equal(symlink(target, path), 0);
}

TEST(other_makers_ports_are_no_boards) {
    assert_false(port_find("tty", found));
    plug_in(0, "1a86", "6001", "00");
    assert_false(port_find("tty", found));
    expect_complaint("found no board's serial port");
}

TEST(a_digilent_board_is_its_second_port) {
    plug_in(0, "0403", "6010", "00");
    plug_in(1, "0403", "6010", "01");
    assert_true(port_find("tty", found));
    assert_string_equal(found, "/dev/ttyUSB1");
}

TEST(several_boards_are_listed) {
    plug_in(0, "0403", "6001", "00");
    plug_in(3, "0403", "6015", "00");
    assert_false(port_find("tty", found));
    expect_complaint("/dev/ttyUSB0, /dev/ttyUSB3. Choose one with --port");
}

TEST(a_port_is_opened_raw_at_2_mbaud_and_only_once) {
    int far_end = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(grantpt(far_end) | unlockpt(far_end), 0);
    int port = port_open(ptsname(far_end));
    struct termios settings;
    assert_int_equal(tcgetattr(port, &settings), 0);
    assert_int_equal(cfgetospeed(&settings), B2000000);
    assert_int_equal(settings.c_lflag | settings.c_oflag | (settings.c_iflag & ~IGNBRK), 0);

    assert_int_equal(port_open(ptsname(far_end)), -1);
    expect_complaint("is in use");
    close(port);
    close(far_end);
}

// The superuser may open anything, so it acts as another user.
TEST(no_permission_is_explained) {
    int far_end = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(grantpt(far_end) | unlockpt(far_end), 0);
    assert_int_equal(chmod(ptsname(far_end), S_IWGRP), 0);
    uid_t user = geteuid();
    assert_int_equal(seteuid(user ? user : 1), 0);
    int port = port_open(ptsname(far_end));
    assert_int_equal(seteuid(user), 0);
    assert_int_equal(port, -1);
    expect_complaint("no permission to use /dev/");
    close(far_end);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(other_makers_ports_are_no_boards),
        IN_FOLDER(a_digilent_board_is_its_second_port),
        IN_FOLDER(several_boards_are_listed),
        IN_FOLDER(a_port_is_opened_raw_at_2_mbaud_and_only_once),
        IN_FOLDER(no_permission_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

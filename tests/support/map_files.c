#include "tests/support/map_files.h"

#include <ftw.h>
#include <png.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/support/complaints.h"

static char *home, *folder;
static Drawing drawing;

int enter_map_folder(G_GNUC_UNUSED void **state) {
    home = g_get_current_dir();
    folder = g_dir_make_tmp("kakel-XXXXXX", NULL);
    if (!folder || chdir(folder) != 0)
        return -1;
    write_gradient("tiles.png", 32, 16);
    return 0;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *walk) {
    return remove(path);
}

int leave_map_folder(G_GNUC_UNUSED void **state) {
    drawing_free(&drawing);
    int status = chdir(home) | nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    g_free(home);
    g_free(folder);
    return status;
}

static void make_folder_for(const char *path) {
    g_autofree char *parent = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(parent, 0700), 0);
}

void write_map_file(const char *path, const char *text) {
    make_folder_for(path);
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    assert_true(g_file_set_contents(path, quoted, -1, NULL));
}

void write_gradient(const char *path, unsigned width, unsigned height) {
    make_folder_for(path);
    g_autofree uint8_t *rgb = g_malloc0_n(width * height, 3);
    for (unsigned i = 0; i < width * height; i++) {
        rgb[3 * i + 1] = i % width;
        rgb[3 * i + 2] = i / width;
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGB};
    assert_true(png_image_write_to_file(&image, path, false, rgb, 0, NULL));
}

const Drawing *read_map_file(const char *path) {
    drawing_free(&drawing);
    assert_true(drawing_read(&drawing, path));
    return &drawing;
}

static const char *write_map(const char *text) {
    const char *path = *text == '{' ? "map.tmj" : "map.tmx";
    write_map_file(path, text);
    return path;
}

const Drawing *read_map(const char *text) {
    return read_map_file(write_map(text));
}

void expect_map_refused(const char *text, const char *words) {
    const char *path = write_map(text);
    drawing_free(&drawing);
    complaints_begin();
    bool taken = drawing_read(&drawing, path);
    complaints_expect(words);
    assert_false(taken);
}

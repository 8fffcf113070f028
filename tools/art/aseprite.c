#include "tools/art/aseprite.h"

#include <string.h>

#include "sim/cli.h"
#include "tools/art/art_file.h"

enum { DEFAULT_MILLISECONDS = 100 };

static bool read_short(json_t *object, const char *key, int least, int *value) {
    json_t *number = json_object_get(object, key);
    json_int_t whole = json_integer_value(number);
    *value = (int)CLAMP(whole, least, INT16_MAX);
    return json_is_integer(number) && *value == whole;
}

static bool read_size(json_t *object, SheetBox *box) {
    return read_short(object, "w", 0, &box->width) && read_short(object, "h", 0, &box->height);
}

bool aseprite_read_box(json_t *object, SheetBox *box) {
    return read_short(object, "x", INT16_MIN, &box->x) &&
           read_short(object, "y", INT16_MIN, &box->y) && read_size(object, box);
}

static bool is_inside(SheetBox box, int width, int height) {
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
}

static bool read_frame(Sheet *sheet, const char *path, unsigned index, json_t *object) {
    SheetFrame *frame = &sheet->frames[index];
    SheetBox *from = &frame->from;
    if (!aseprite_read_box(json_object_get(object, "frame"), from))
        return complain("%s: frame %u has no proper \"frame\" rectangle", path, index);
    if (json_is_true(json_object_get(object, "rotated")))
        return complain("%s: frame %u is rotated, which is not supported", path, index);
    if (!is_inside(*from, (int)sheet->bitmap.width, (int)sheet->bitmap.height))
        return complain("%s: frame %u is outside the %ux%u picture; export the two together", path,
                        index, sheet->bitmap.width, sheet->bitmap.height);

    SheetBox kept = {0, 0, from->width, from->height};
    json_t *given = json_object_get(object, "spriteSourceSize");
    if ((given && !aseprite_read_box(given, &kept)) || kept.width > from->width ||
        kept.height > from->height || !is_inside(kept, sheet->width, sheet->height))
        return complain("%s: frame %u's \"spriteSourceSize\" does not match its size", path, index);
    // What "frame" has besides is inner padding.
    *from = (SheetBox){from->x + (from->width - kept.width) / 2,
                       from->y + (from->height - kept.height) / 2, kept.width, kept.height};
    frame->left = kept.x;
    frame->top = kept.y;

    json_t *duration = json_object_get(object, "duration");
    double milliseconds = duration ? json_number_value(duration) : DEFAULT_MILLISECONDS;
    if (milliseconds < 1 || milliseconds > UINT16_MAX)
        return complain("%s: frame %u's duration is not 1 to %d ms", path, index, UINT16_MAX);
    frame->milliseconds = (unsigned)milliseconds;
    return true;
}

// Aseprite may name no picture, or name it by where it was on the artist's machine.
static char *find_picture(const char *path, const char *name) {
    g_autofree char *named = name && *name ? art_file_beside(path, name) : NULL;
    if (named && g_file_test(named, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&named);
    if (named) {
        g_autofree char *base = g_path_get_basename(named);
        g_autofree char *beside = art_file_beside(path, base);
        return g_file_test(beside, G_FILE_TEST_EXISTS) ? g_steal_pointer(&beside)
                                                       : g_steal_pointer(&named);
    }
    const char *dot = strrchr(path, '.');
    g_autofree char *stem = g_strndup(path, dot ? (size_t)(dot - path) : strlen(path));
    g_autofree char *upper = g_strconcat(stem, ".PNG", NULL);
    return g_file_test(upper, G_FILE_TEST_EXISTS) ? g_steal_pointer(&upper)
                                                  : g_strconcat(stem, ".png", NULL);
}

// Jansson keeps an object's keys in the file's order.
static GPtrArray *list_frames(json_t *frames) {
    GPtrArray *list = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(frames); i++)
        g_ptr_array_add(list, json_array_get(frames, i));
    for (void *at = json_object_iter(frames); at; at = json_object_iter_next(frames, at))
        g_ptr_array_add(list, json_object_iter_value(at));
    return list;
}

bool aseprite_read(Sheet *sheet, Pack *pack, const char *path) {
    sheet->aseprite = art_file_read_json(path);
    if (!sheet->aseprite)
        return false;
    g_autoptr(GPtrArray) frames = list_frames(json_object_get(sheet->aseprite, "frames"));
    if (!frames->len)
        return complain("%s has no frames", path);
    for (unsigned i = 0; i < frames->len; i++) {
        SheetBox size = {0};
        if (!read_size(json_object_get(frames->pdata[i], "sourceSize"), &size) &&
            !read_size(json_object_get(frames->pdata[i], "frame"), &size))
            return complain("%s: frame %u has no proper size", path, i);
        sheet->width = MAX(sheet->width, size.width);
        sheet->height = MAX(sheet->height, size.height);
    }

    json_t *meta = json_object_get(sheet->aseprite, "meta");
    g_autofree char *picture =
        find_picture(path, json_string_value(json_object_get(meta, "image")));
    if (!g_file_test(picture, G_FILE_TEST_EXISTS))
        return complain("%s: its picture, %s, is missing", path, picture);
    if (!g_file_test(picture, G_FILE_TEST_IS_REGULAR))  // a FIFO would block
        return complain("%s: its picture, %s, is not a regular file", path, picture);
    if (!sheet_allocate(sheet, path, frames->len) || !bitmap_read_png(&sheet->bitmap, picture))
        return false;
    pack_depend(pack, picture);
    for (unsigned i = 0; i < frames->len; i++)
        if (!read_frame(sheet, path, i, frames->pdata[i]))
            return false;
    return true;
}

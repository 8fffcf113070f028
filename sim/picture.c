#include "sim/picture.h"

#include <errno.h>
#include <limits.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/cli.h"

void picture_expand(Picture *shown, const Picture *pins, unsigned dac_bits) {
    if (dac_bits == 0x888) {
        *shown = *pins;
        return;
    }
    uint32_t levels[3][256];  // blue, green and red, each in its place in the word
    for (unsigned channel = 0; channel < 3; channel++) {
        unsigned bits = dac_bits >> 4 * channel & 15;
        unsigned top = (1U << bits) - 1;
        for (unsigned value = 0; value < 256; value++)
            levels[channel][value] = ((value >> (8 - bits)) * 255 + top / 2) / top << 8 * channel;
    }
    for (int y = 0; y < GPU_HEIGHT; y++) {
        for (int x = 0; x < GPU_WIDTH; x++) {
            uint32_t pixel = pins->pixels[y][x];
            shown->pixels[y][x] =
                levels[0][pixel & 255] | levels[1][pixel >> 8 & 255] | levels[2][pixel >> 16 & 255];
        }
    }
}

// A file is written under a name of its own, and takes the target's place once it is whole.
typedef struct {
    char target[PATH_MAX];
    char name[PATH_MAX + 8];
    FILE *file;
} Draft;

static bool cannot_write(const char *path, const char *reason) {
    complain("cannot write %s: %s", path, reason);
    return false;
}

static bool draft_open(Draft *draft, const char *path) {
    mode_t mask = umask(0);
    umask(mask);
    struct stat earlier = {.st_mode = 0666 & ~mask};

    if (!*path)
        return cannot_write("''", "the name is empty");
    if (stat(path, &earlier) == 0) {
        if (!S_ISREG(earlier.st_mode))
            return cannot_write(path, "it is not a regular file");
        if (access(path, W_OK) != 0 || !realpath(path, draft->target))  // keeps a symbolic link
            return cannot_write(path, strerror(errno));
    } else if (errno == ENOENT) {
        snprintf(draft->target, sizeof draft->target, "%s", path);
    } else {
        return cannot_write(path, strerror(errno));
    }

    snprintf(draft->name, sizeof draft->name, "%s.XXXXXX", draft->target);
    int descriptor = mkstemp(draft->name);
    if (descriptor < 0)
        return cannot_write(path, strerror(errno));
    fchmod(descriptor, earlier.st_mode & 0777);
    draft->file = fdopen(descriptor, "wb");
    return draft->file || cannot_write(path, strerror(errno));
}

bool picture_can_save(const char *path) {
    Draft draft;
    if (!draft_open(&draft, path))
        return false;
    fclose(draft.file);
    unlink(draft.name);
    return true;
}

static bool write_png(FILE *file, const Picture *pins, unsigned dac_bits) {
    Picture *shown = allocate(sizeof *shown);
    uint8_t *bytes = allocate((size_t)GPU_WIDTH * GPU_HEIGHT * 3);
    picture_expand(shown, pins, dac_bits);
    uint8_t *next = bytes;
    for (int y = 0; y < GPU_HEIGHT; y++)
        for (int x = 0; x < GPU_WIDTH; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(shown->pixels[y][x] >> shift);

    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = GPU_WIDTH,
                       .height = GPU_HEIGHT,
                       .format = PNG_FORMAT_RGB};
    bool written = png_image_write_to_stdio(&image, file, 0, bytes, 0, NULL);
    free(bytes);
    free(shown);
    return written;
}

bool picture_save(const Picture *pins, unsigned dac_bits, const char *path) {
    Draft draft;
    if (!draft_open(&draft, path))
        return false;
    bool written = write_png(draft.file, pins, dac_bits);
    if (fclose(draft.file) == 0 && written && rename(draft.name, draft.target) == 0)
        return true;
    cannot_write(path, strerror(errno));
    unlink(draft.name);
    return false;
}

#include "tests/support/geometry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 20 };

void geometry_open(GuestConfig config) {
    guest_open("tests/firmware/sdk_geometry.elf", config);
}

static void type_number(int number) {
    char text[16];
    snprintf(text, sizeof text, "%d ", number);
    guest_type(text);
}

static void read_marks(Geometry *geometry, int axis) {
    int scale = GPU_WIDTH / geometry->width;
    const Picture *picture = engine_picture(guest_engine());
    for (int y = 0; y < geometry->height; y++)
        for (int x = 0; x < geometry->width; x++)
            geometry->marks[y][x][axis] = picture->pixels[y * scale][x * scale] - RULER_BASE;
}

const Geometry *geometry_do(int command, bool low_res, const int arguments[ARGUMENTS]) {
    static Geometry geometry;
    char *reply = strchr(guest_output(), '\0');
    type_number(command);
    type_number(low_res);
    for (int i = 0; i < ARGUMENTS; i++)
        type_number(arguments[i]);
    for (int frame = 0; !strchr(reply, '\n'); frame++) {
        assert_in_range(frame, 0, MOST_FRAMES);
        guest_run_frames(1);
    }

    geometry.width = GPU_WIDTH >> low_res;
    geometry.height = GPU_HEIGHT >> low_res;
    geometry.taken = strtol(reply, &reply, 10);
    geometry.clocks = strtol(reply, &reply, 10);
    for (size_t i = 0; i < COUNT_OF(geometry.results); i++)
        geometry.results[i] = strtol(reply, &reply, 10);
    read_marks(&geometry, 0);
    guest_run_frames(1);
    read_marks(&geometry, 1);
    return &geometry;
}

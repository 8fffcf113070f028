// One turning solid drawn three ways by the blitter: with lines, flat spans and textured spans.
// Each frame is drawn on a hidden page, and then the pages are flipped. It tumbles by itself until
// a key is pressed; then the arrows spin it, and A lets it go again.
#include <stdio.h>

#include "solid.h"
#include "stage.h"
#include "triangle.h"

enum { WIRE = 14, BACK_WIRE_LEVEL = 3, SPIN = 420, GRIP = 12 };

static uint8_t pages[2][PAGE_WIDTH * PAGE_HEIGHT] ZEROED_IN_TILE;
static struct pose pose;

// Where a face's corners are in face.png. Its top left corner has a plain texel of each colour.
static const struct corner textured[3] = {{.u = FIXED(32), .v = FIXED(2)},
                                          {.u = FIXED(63), .v = FIXED(62)},
                                          {.u = FIXED(1), .v = FIXED(62)}};
#define PLAIN_TEXEL                                                                                \
    { .u = FIXED(5.5), .v = FIXED(0.5) }
static const struct corner flat[3] = {PLAIN_TEXEL, PLAIN_TEXEL, PLAIN_TEXEL};

// An edge is in two faces, once each way. It is bright if either is at the front.
static void draw_edges(int x, bool front) {
    int colour = (front ? LEVELS - 1 : BACK_WIRE_LEVEL) * TEXELS + WIRE;
    for (int face = 0; face < FACES; face++)
        for (int i = 0; i < 3 && pose.is_front[face] == front; i++) {
            int from = faces[face][i], to = faces[face][(i + 1) % 3];
            if (front || from < to)
                gpu_blit_line(x + fixed_to_int(pose.points[from].x),
                              PAGE_HEIGHT / 2 + fixed_to_int(pose.points[from].y),
                              x + fixed_to_int(pose.points[to].x),
                              PAGE_HEIGHT / 2 + fixed_to_int(pose.points[to].y), colour);
        }
}

// The solid is convex, so its front faces never overlap, and need no sorting.
static void draw_faces(int x, const struct corner texels[3]) {
    for (int face = 0; face < FACES; face++) {
        if (!pose.is_front[face])
            continue;
        struct corner corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = texels[i];
            corners[i].x = fixed_from_int(x) + pose.points[faces[face][i]].x;
            corners[i].y = fixed_from_int(PAGE_HEIGHT / 2) + pose.points[faces[face][i]].y;
        }
        int level = 1 + fixed_round((LEVELS - 2) * pose.light[face]);
        triangle_draw(corners, level * TEXELS);
    }
}

int main(void) {
    stage_open(pages[0]);
    gpu_blit_source(&art_face);
    puts("play");

    uint16_t yaw = 0, pitch = 0;
    int yaw_speed = 0, pitch_speed = 0;
    bool tumbles = true;
    for (int hidden = 1;; hidden = !hidden) {
        gpu_blit_target(
            &(struct gpu_surface){pages[hidden], PAGE_WIDTH, PAGE_HEIGHT, .bpp = PAGE_BPP});
        gpu_blit_fill((struct gpu_rect){0, 0, PAGE_WIDTH, PAGE_HEIGHT}, 0);

        uint8_t held = buttons_read(1).held;
        tumbles = held ? held & SYS_BUTTON_A : tumbles;
        int right = buttons_x(held);
        int down = buttons_y(held);
        yaw_speed = approach(yaw_speed, tumbles ? 170 : right * SPIN, GRIP);
        pitch_speed = approach(pitch_speed, tumbles ? 107 : down * SPIN, GRIP);
        yaw += yaw_speed;
        pitch += pitch_speed;
        solid_pose(yaw, pitch, &pose);

        draw_edges(PAGE_WIDTH / 2 - SPACING, false);
        draw_edges(PAGE_WIDTH / 2 - SPACING, true);
        draw_faces(PAGE_WIDTH / 2, flat);
        draw_faces(PAGE_WIDTH / 2 + SPACING, textured);
        gpu_blit_show(PAGE_LAYER);
        gpu_blit_show(MIRROR_LAYER);
        gpu_wait_frame();
    }
}

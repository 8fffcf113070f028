// A flight down a tunnel and through a wormhole: a warp table, palette cycling and a copper
// gradient, all in walls.c. This file has the ship and the rings that it flies through.
//
// The arrows steer. The rings that were hit in a row show along the top.
#include <stdio.h>

#include "tunnel/art.h"
#include "walls.h"

enum { RINGS = 3, RING_FRAMES = 70, STAGE_FRAMES = 6 * RING_FRAMES, FLASH_FRAMES = 24 };
enum { REACH_X = 90, REACH_Y = 64, RING_RADIUS = 36, NEAR = 24, MOST_SHOWN = 18 };
GPU_SPRITE_LIMIT(1 + RINGS + MOST_SHOWN);

struct point {
    int x, y;
};

// From the middle of the screen. The rings are nearest first, and as they will be at the ship.
static struct point ship, speed, rings[RINGS];
static int streak;

static uint8_t pilot(void) {
    int x = rings[0].x - ship.x - speed.x, y = rings[0].y - ship.y - speed.y;
    return (x > 6 ? SYS_BUTTON_RIGHT : 0) | (x < -6 ? SYS_BUTTON_LEFT : 0) |
           (y > 6 ? SYS_BUTTON_DOWN : 0) | (y < -6 ? SYS_BUTTON_UP : 0);
}

static void fly(uint8_t held) {
    int right = buttons_x(held);
    int down = buttons_y(held);
    speed = (struct point){approach(speed.x, 12 * right, 1), approach(speed.y, 12 * down, 1)};
    ship.x = clamp(ship.x + speed.x / 4, -REACH_X, REACH_X);
    ship.y = clamp(ship.y + speed.y / 4, -REACH_Y, REACH_Y);
}

static void add_ring(void) {
    for (int i = 1; i < RINGS; i++)
        rings[i - 1] = rings[i];
    rings[RINGS - 1].x = random_range(-REACH_X, REACH_X);
    rings[RINGS - 1].y = random_range(-REACH_Y, REACH_Y);
}

static void pass_ring(void) {
    int x = rings[0].x - ship.x, y = rings[0].y - ship.y;
    streak = x * x + y * y < RING_RADIUS * RING_RADIUS ? streak + 1 : 0;
    add_ring();
}

static void draw(int index, const struct sheet *sheet, int x, int y, fixed scale, int angle) {
    struct sheet_image frame = sheet_image(sheet, 0);
    gpu_sprite_set_transformed(
        index, &(struct gpu_sprite){&frame.image, x, y, .palette = frame.palette},
        &(struct gpu_transform){.matrix = index, scale, scale, .angle = angle});
}

static void draw_sprites(int time, struct point end) {
    draw(0, &art_ship, 160 + ship.x, 120 + ship.y, FIXED_ONE, speed.x * ANGLE_DEGREES(2));
    for (int i = 0; i < RINGS; i++) {
        fixed scale = NEAR * FIXED_ONE / (NEAR + (i + 1) * RING_FRAMES - time % RING_FRAMES);
        draw(1 + i, &art_ring, fixed_lerp(end.x, 160 + rings[i].x, scale),
             fixed_lerp(end.y, 120 + rings[i].y, scale), scale * 3 / 2, time * 300);
    }
    for (int i = 0; i < MOST_SHOWN; i++)
        draw(1 + RINGS + i, &art_ring, 16 + 17 * i, i < streak ? 14 : -99, FIXED(0.25), 0);
}

int main(void) {
    gpu_mode_set(GPU_MODE_320X240);
    walls_start();
    for (int i = 0; i < RINGS; i++)
        add_ring();
    puts("play");

    bool has_player = false;
    for (int time = 0;; time = (time + 1) % (256 * STAGE_FRAMES)) {
        // A white flash hides the change of stage.
        int age = time % STAGE_FRAMES;
        if (age == 0)
            walls_set(time / STAGE_FRAMES % 2 ? WORMHOLE : TUNNEL);
        int from_change = age < STAGE_FRAMES / 2 ? age : STAGE_FRAMES - 1 - age;
        gpu_fade_set(0xffffff, 255 - 255 * from_change / FLASH_FRAMES);

        uint8_t held = buttons_read(1).held;
        has_player |= held;
        fly(has_player ? held : pilot());
        if (time && time % RING_FRAMES == 0)
            pass_ring();

        struct point end = {160 + fixed_to_int(SWAY_X * fixed_sin(time * 256)),
                            120 + fixed_to_int(SWAY_Y * fixed_sin(time * 192))};
        walls_show(time, end.x, end.y);
        draw_sprites(time, end);
        gpu_wait_frame();
    }
}

// A coast road with bends and hills, drawn as the arcade racers of 1982 did it: one flat picture,
// with another scroll and palette on each row. The copper does all of that; see course.c. This file
// has the cars and the roadside.
//
// Left and right steer, up or A accelerates, and down or B brakes.
#include <stdio.h>
#include <stdlib.h>

#include "course.h"
#include "road/art.h"

enum { TEXT_LAYER = 0, ISLANDS_LAYER = 2, PEAKS_LAYER = 3 };
enum { SPRITES = 32, RIVALS = 5, LANE = 92, VERGE = 130, POST_SPACING = 8 };
enum { RIVAL_PALETTE = 496, TEXT_COLOUR = 495 };
enum { TOP_SPEED = FIXED(0.75), RIVAL_SPEED = FIXED(0.45) };
GPU_SPRITE_LIMIT(SPRITES);

static fixed along, across, speed = RIVAL_SPEED, compass, traffic;
static int lean, laps, sprites;

// The rivals keep their lanes and their spacing.
static fixed rival_ahead(int rival) {
    return (uint32_t)(traffic + fixed_from_int(60 + rival * LAP / RIVALS) - along) %
           fixed_from_int(LAP);
}

static int rival_lane(int rival) {
    return ((rival + 1) % 3 - 1) * LANE;
}

static uint8_t pilot(void) {
    int target = 0;
    for (int rival = 0; rival < RIVALS; rival++)
        if (rival_ahead(rival) < FIXED(40) && rival_lane(rival) == 0)
            target = course_bend(fixed_to_int(along) + 20) > 0 ? LANE : -LANE;
    int error = target - fixed_to_int(across);
    return SYS_BUTTON_A | (error > 14 ? SYS_BUTTON_RIGHT : error < -14 ? SYS_BUTTON_LEFT : 0);
}

static void drive(uint8_t held) {
    if (held & (SYS_BUTTON_B | SYS_BUTTON_DOWN))
        speed = approach(speed, 0, TOP_SPEED / 60);
    else
        speed =
            approach(speed, held & (SYS_BUTTON_A | SYS_BUTTON_UP) ? TOP_SPEED : 0, TOP_SPEED / 240);
    if (abs(across) > FIXED(VERGE) && speed > TOP_SPEED / 3)
        speed -= TOP_SPEED / 80;
    for (int rival = 0; rival < RIVALS; rival++)
        if (rival_ahead(rival) < FIXED(2.5) && speed > RIVAL_SPEED &&
            abs(rival_lane(rival) - fixed_to_int(across)) < ART_CAR_WIDTH - 8)
            speed = RIVAL_SPEED / 2;

    int steering = buttons_x(held);
    lean = approach(lean, 8 * steering, 1);
    fixed turn = fixed_mul(course_bend(fixed_to_int(along)), speed);
    across = clamp(across + lean * speed * 3 / 4 - 9 * turn, -FIXED(170), FIXED(170));
    compass = (compass + 4 * turn) & (FIXED(1024) - 1);
    traffic = (traffic + RIVAL_SPEED) % fixed_from_int(LAP);
    along += speed;
    if (along >= fixed_from_int(LAP)) {
        along -= fixed_from_int(LAP);
        laps++;
    }
}

// Stands a frame on the road, `offset` right of its middle and `size` times as large as its art.
static void stand(struct sheet_image frame, struct slice at, int offset, fixed size) {
    fixed scale = size * at.half_width / HALF_WIDTH;
    struct gpu_sprite sprite = {.image = &frame.image,
                                .x = at.x + offset * at.half_width / HALF_WIDTH,
                                .y = at.y - fixed_to_int(scale * frame.image.height / 2),
                                .palette = frame.palette,
                                .orientation = offset > 0 ? GPU_FLIP_X : 0,
                                .depth = at.depth};
    gpu_sprite_set_transformed(
        sprites, &sprite,
        &(struct gpu_transform){.matrix = sprites, .scale_x = scale, .scale_y = scale});
    sprites++;
}

// A rival is between two slices, and would jump if it were put on either.
static void draw_rival(int rival, int slice, fixed part) {
    struct slice at = slices[slice], next = slices[slice + 1];
    if (slice == 0)
        part = fixed_div(rival_ahead(rival), FIXED_ONE - along % FIXED_ONE);
    at.x = fixed_lerp(at.x, next.x, part);
    at.y = fixed_lerp(at.y, next.y, part);
    at.half_width = fixed_lerp(at.half_width, next.half_width, part);
    struct sheet_image frame = sheet_image(&art_car, 0);
    frame.palette = RIVAL_PALETTE;
    stand(frame, at, rival_lane(rival), FIXED(1.1));
}

// Arrows line the outside of each bend, and palms the rest.
static void draw_roadside(int segment, struct slice at) {
    fixed bend = course_bend(segment);
    int side = segment / POST_SPACING % 2 ? 1 : -1;
    if (abs(bend) > FIXED(0.2) && side * bend < 0)
        stand(sheet_image(&art_sign, 0), at, side * 200, FIXED(2.5));
    else
        stand(sheet_image(&art_palm, 0), at, side * (240 + segment * 5 % 96), FIXED(3.5));
}

// Nearest first, since the lowest sprite is in front.
static void draw_sprites(void) {
    bool is_shaken = abs(across) > FIXED(VERGE) && along & FIXED_ONE;
    struct sheet_image car = sheet_image(&art_car, abs(lean) > 4);
    sprites = 0;
    stand(car, (struct slice){160, 234 - is_shaken, HALF_WIDTH, NEAREST_DEPTH}, lean, FIXED_ONE);

    fixed places[RIVALS];
    for (int rival = 0; rival < RIVALS; rival++)
        places[rival] = rival_ahead(rival) + along % FIXED_ONE;
    for (int i = 0; i < SIGHT - 1; i++) {
        int segment = (fixed_to_int(along) + i) % LAP;
        if (i && segment % POST_SPACING == 0)
            draw_roadside(segment, slices[i]);
        for (int rival = 0; rival < RIVALS; rival++)
            if (fixed_to_int(places[rival]) == i)
                draw_rival(rival, i, places[rival] % FIXED_ONE);
    }
    int sun_x = (820 - fixed_to_int(compass) / 2) % 512 - 96;
    stand(sheet_image(&art_sun, 0), (struct slice){sun_x, HORIZON - 12, HALF_WIDTH, 7}, 0,
          FIXED_ONE);
    while (sprites < SPRITES)
        gpu_sprite_hide(sprites++);
}

static void set_skyline(int layer, struct gpu_layer picture, int depth) {
    picture.edge_u = GPU_EDGE_MIRROR;
    picture.depth = depth;
    gpu_layer_set(layer, &picture);
}

int main(void) {
    static uint8_t cells[38] ZEROED_IN_MAP;
    static const struct text_panel status = {cells, .columns = sizeof cells, .rows = 1};
    static const struct colour_swap blue[] = {
        {0x801830, 0x183880}, {0xd02838, 0x2870d0}, {0xff6850, 0x58c0ff}};
    gpu_mode_set(GPU_MODE_320X240);
    course_start();
    set_skyline(ISLANDS_LAYER, art_islands, 5);
    set_skyline(PEAKS_LAYER, art_peaks, 6);
    sheet_recolour(&art_car, RIVAL_PALETTE, blue, 3);
    gpu_colour_set_now(TEXT_COLOUR, 0xffe8b0);
    text_show(TEXT_LAYER, &status, 8, 8, TEXT_COLOUR);
    puts("play");

    for (bool has_player = false;;) {
        uint8_t held = buttons_read(1).held;
        has_player |= held;
        drive(has_player ? held : pilot());
        course_show(along, across);
        draw_sprites();
        gpu_layer_scroll(ISLANDS_LAYER, fixed_to_int(compass), ART_ISLANDS_HEIGHT - HORIZON - 5);
        gpu_layer_scroll(PEAKS_LAYER, fixed_to_int(compass) / 2, ART_PEAKS_HEIGHT - HORIZON);
        gpu_wait_frame();
        text_number(&status, text_put(&status, 0, 0, "LAP "), 0, laps + 1, 2, '0');
        text_put(&status, text_number(&status, 30, 0, speed * 290 / TOP_SPEED, 3, ' '), 0, " KM/H");
    }
}

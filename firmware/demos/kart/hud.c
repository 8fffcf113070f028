// The figures over the race. All four layers are busy, so they are sprites.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "firmware/demos/kart/view.h"

static int lap_of(const struct kart *kart) {
    return clamp(kart->waypoint / WAYPOINTS + 1, 1, LAPS);
}

static int countdown(void) {
    return 3 - game.frames / COUNT_FRAMES;
}

#if WHOLE_GAME
enum { MARGIN = 6, MAP_STEP = 32, RIGHT_EDGE = SCREEN_WIDTH - MARGIN, MIDDLE = SCREEN_WIDTH / 2 };
enum align { FROM, ABOUT, UP_TO };

__attribute__((format(printf, 4, 5))) static void say(enum align align, int x, int y,
                                                      const char *format, ...) {
    char text[SCREEN_WIDTH / ART_LETTERS_WIDTH + 1];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    sprite_draw_text(&art_letters, ' ', text, x - (int)align * length * ART_LETTERS_WIDTH / 2, y,
                     0);
}

static void draw_figures(const struct kart *kart, int top, int bottom) {
    static const char *const endings[KARTS] = {"ST", "ND", "RD", "TH", "TH", "TH"};
    int tenths = kart->time * 21 / 125;  // 59.52 frames a second
    say(FROM, MARGIN, top + MARGIN, "LAP %d/%d", lap_of(kart), LAPS);
    say(ABOUT, MIDDLE, top + MARGIN, "%05d", clamp(kart->score, 0, 99999));
    say(UP_TO, RIGHT_EDGE, top + MARGIN, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    sprite_draw(&art_numerals, kart->place - 1, MARGIN, bottom - 32, 0);
    say(FROM, MARGIN + 22, bottom - 17, "%s", endings[kart->place - 1]);
}

static void draw_minimap(int x, int y) {
    for (int i = 0; i < KARTS; i++)
        sprite_draw(&art_marker, 0, x + fixed_to_int(karts[i].x) / MAP_STEP - ART_MARKER_WIDTH / 2,
                    y + fixed_to_int(karts[i].y) / MAP_STEP - ART_MARKER_HEIGHT / 2,
                    SPRITE_PALETTE(PAINT_COLOURS + 16 * i));
    sprite_draw(&art_minimap, 0, x, y, 0);
}

static void shout(int y, const char *text) {
    for (int x = MIDDLE - (strlen(text) - 1) * ART_LETTERS_WIDTH; *text; x += 2 * ART_LETTERS_WIDTH)
        sprite_draw_turned(&art_letters, *text++ - ' ', x, y, 0, FIXED(2), 0);
}

static void draw_message(int y) {
    const struct kart *best = leading_player(game.players);
    if (game.state == COUNTDOWN)
        sprite_draw_turned(&art_numerals, countdown() - 1, MIDDLE, y, 0, FIXED(2), 0);
    else if (game.state == RACING && game.frames < COUNT_FRAMES)
        shout(y, "GO!");
    else if (game.state == RACING && best->waypoint / 6 == (LAPS - 1) * WAYPOINTS / 6 + 1)
        shout(y, "LAST LAP!");
    else if (game.state == WON)
        shout(y, best == karts ? "RED WINS!" : "BLUE WINS!");
    else if (game.state == LOST)
        shout(y, "BEATEN!");

    if (game.state == COUNTDOWN)
        say(ABOUT, MIDDLE, SCREEN_HEIGHT - 13, "UP:GO  X:DRIFT");
    else if (game.state != RACING && game.frames % 64 < 44)
        say(ABOUT, MIDDLE, SCREEN_HEIGHT - 13, "PRESS START");
}

void hud_draw(void) {
    bool split = game.players == 2;
    int rows = split ? SPLIT_ROW : SCREEN_HEIGHT;
    sprites_reserve(FIRST_HUD_SPRITE);
    draw_message(split ? SPLIT_ROW : 48);
    if (game.state != TITLE) {
        for (int view = 0; view < game.players; view++)
            draw_figures(&karts[view], view * rows, (view + 1) * rows);
        draw_minimap(RIGHT_EDGE - ART_MINIMAP_WIDTH, rows - ART_MINIMAP_HEIGHT - 4);
    }
    if (split)
        sprite_draw_solid((struct gpu_rect){0, SPLIT_ROW - 1, SCREEN_WIDTH, 2},
                          art_letters.palette + 1, 0);
    sprites_show();
}
#else
static void draw_numeral(int sprite, int number, int x, int y, fixed scale) {
    struct sheet_image cut = sheet_image(&art_numerals, number - 1);
    gpu_sprite_set_transformed(sprite,
                               &(struct gpu_sprite){&cut.image, x, y, .palette = cut.palette},
                               &(struct gpu_transform){sprite, scale, scale, .angle = 0});
}

// The lap and the place. The countdown and the result take the middle of the screen.
void hud_draw(void) {
    bool racing = game.state == DEMO || game.state == RACING;
    int number = game.state == TITLE ? 0 : game.state == COUNTDOWN ? countdown() : karts->place;
    draw_numeral(FIRST_HUD_SPRITE, racing ? lap_of(karts) : 0, 304, 16, FIXED_ONE);
    draw_numeral(FIRST_HUD_SPRITE + 1, number, racing ? 24 : SCREEN_WIDTH / 2, racing ? 216 : 56,
                 FIXED(2));
}
#endif

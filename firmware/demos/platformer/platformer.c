// Lotta, an axolotl, runs and swims through two levels made in Tiled. It shows four layers of
// parallax, metatiles, animated tiles, a metasprite, palette swaps, sprites behind scenery, a
// status bar split, and see-through water with a wave on each row.
//
// Left and right run. A or up jumps, and swims. It plays by itself until a key is pressed.
#include "game.h"

GPU_SPRITE_LIMIT(IS_CUT ? 8 : 32);
SCENE_EDIT_LIMIT(IS_CUT ? 32 : 64);  // each pearl or heart that is taken is an edit

// In frames.
enum { TITLE_TIME = 150, LOAD_TIME = 4, BANNER_TIME = 120, DEAF_TIME = 45, ENDING_TIME = 360 };

enum state { TITLE, PLAY, WON, LOST };

static const struct level {
    const struct scene *scene;
    struct sky sky;
} levels[] = {
    {&art_lagoon, {0x45307c, 0xe8708c, 0xffd890}},
#if !IS_CUT
    {&art_grotto, {0x06061a, 0x14204c, 0x2080a0}},
#endif
};

enum { LEVELS = sizeof levels / sizeof *levels };

static enum state state;
static const struct level *level;
static unsigned tick;  // frames since the state or the level changed

static void enter(enum state next) {
    static const char names[][6] = {"title", "play", "won", "lost"};
    puts(names[next]);
    state = next;
    tick = 0;
}

// It always takes the same number of frames, so that recorded buttons stay in step.
static void start_level(const struct level *next) {
    uint32_t start = gpu_frame_count();
    level = next;
    tick = 0;
    sprites_show();
    scene_load(level->scene);
    screen_start(&level->sky);
    hero_place(level->scene);
    foes_place(level->scene);
    while (gpu_frame_count() - start < LOAD_TIME)
        gpu_wait_frame();
}

static void start_game(enum state first) {
    hero.pearls = hero.score = 0;
    start_level(levels);
    enter(first);
}

static void play(unsigned held, unsigned pressed) {
    hero_move(held, pressed);
    hero_touch_tiles();
    foes_update(tick);
    if (!hero.hearts) {
        enter(LOST);
    } else if (hero.at_goal) {
        hero.score += 500 * hero.hearts;
        if (LEVELS > 1 && level < &levels[LEVELS - 1])
            start_level(level + 1);
        else
            enter(WON);
    }
}

static void draw(void) {
    // She is left of the middle, to see what comes. The margins keep the wave within the map.
    scene_scroll(clamp(fixed_to_int(hero.x) - 136, 2, level->scene->width - 322), 0);
    if (state == TITLE)
        sprite_draw(&art_logo, 0, (320 - ART_LOGO_WIDTH) / 2, 28, IN_FRONT);
#if !IS_CUT
    if (state > PLAY || (level != levels && tick < BANNER_TIME))
        sprite_draw(&art_banners, state - PLAY, (320 - ART_BANNERS_WIDTH) / 2, 48, IN_FRONT);
#endif
    hero_draw(tick);
    foes_draw(tick);
    sprites_show();
}

int main(void) {
    static const char messages[][12] = {"PRESS START", "", " WELL DONE", " TRY AGAIN"};
    bool piloted = true;
    unsigned held = 0;
    foes_recolour();
    start_game(TITLE);
    for (;; tick++) {
        struct buttons buttons = buttons_read(1);
        unsigned last_held = held;
        held = piloted ? pilot_buttons(held) : buttons.held;
        if (buttons.pressed && (piloted || (state != PLAY && tick > DEAF_TIME))) {
            piloted = false;
            start_game(PLAY);
        } else if (state == PLAY) {
            play(held, held & ~last_held);
        } else if (state == TITLE && tick == TITLE_TIME) {
            enter(PLAY);
        } else if (tick == ENDING_TIME) {
            piloted = true;
            start_game(TITLE);
        } else {
            hero_move(0, state == WON ? JUMP_BUTTONS : 0);  // she hops for joy
        }
        draw();
        gpu_wait_frame();
        screen_update(tick, messages[piloted && state == PLAY ? TITLE : state]);
    }
}

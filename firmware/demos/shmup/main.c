// Starwheel, a vertical shooter. It shows
//   - hundreds of bullets at once, from sprites that the raster interrupt reuses (view.c),
//   - hits that the GPU finds, to the pixel, among six classes of sprite and a layer (hits.c),
//   - a boss that is a turning layer, and explosions that add their light to it (view.c).
// The arrows fly, A fires and B drops a bomb. A pilot plays until a key is pressed.
#include "game.h"

enum { TITLE_FRAMES = 130, DEAF_FRAMES = 60, ENDING_FRAMES = 420 };

struct game game;

static void enter(enum state state) {
    static const char *const names[] = {"title", "play", "won", "lost"};
    puts(names[state]);
    game.state = state;
    game.frames = 0;
}

static void start(enum state state, bool piloted) {
    game = (struct game){.piloted = piloted};
    bullets.count = foes.count = shots.count = blasts.count = prizes.count = 0;
    random_seed(1);
    ship_start();
    enter(state);
}

// The pilot shows the boss and the whole level by turns.
static void start_demonstration(void) {
    static bool boss_only;
    start(PLAY, true);
    boss_only = !boss_only;
    if (boss_only) {
        game.progress = BOSS_FRAME - 1;
        game.guns = 3;
    }
}

static void play(struct buttons buttons) {
    hits_resolve();
    ship_update(buttons.held, buttons.pressed);
    foes_update();
    if (!game.lives)
        enter(LOST);
    else if (game.boss.age && game.boss.health <= 0)
        enter(WON);
}

// The boss burns and sinks away.
static void celebrate(void) {
    bullets.count = 0;
    game.boss_angle += 700;
    int reach = (BOSS_RADIUS - game.frames / 2) * UNIT;
    if (reach > 0 && game.frames % 2)
        explode(game.boss.x + random_range(-reach, reach) * 3 / 4,
                game.boss.y + random_range(-reach, reach) * 3 / 4);
}

static void update(struct buttons buttons) {
    bool over = game.state == WON || game.state == LOST;
    if (buttons.pressed && (game.piloted || (over && game.frames > DEAF_FRAMES))) {
        start(PLAY, false);
    } else if (game.state == TITLE && game.frames == TITLE_FRAMES) {
        start_demonstration();
    } else if (over && game.frames == ENDING_FRAMES) {
        start(TITLE, true);
    } else if (game.state == PLAY) {
        if (game.piloted)
            buttons.held = buttons.pressed = pilot_buttons();
        play(buttons);
    } else if (game.state == WON) {
        celebrate();
    }
    swarm_move(&bullets, 3);
    swarm_move(&foes, 24);
    swarm_move(&shots, 0);
    swarm_move(&prizes, 8);
    swarm_move(&blasts, 20);
    FOR_EACH(blast, blasts) {
        if (blast->age == BLAST_FRAMES)
            swarm_remove(&blasts, blast);
    }
    game.bomb_glare = approach(game.bomb_glare, 0, 1);
    game.frames++;
}

int main(void) {
    view_open();
    start(TITLE, true);
    for (;;) {
        update(buttons_read(1));
        view_draw();
        gpu_wait_frame();
        view_print();
    }
}

// Kakel Kart: three laps of an island, against bots or a friend. The ground is one layer in
// perspective, which banks with the camera; haze and two skylines are layers that turn with it; and
// karts and trees are scaled sprites. For two players, the copper changes all of them halfway down.
//
// Up or A accelerates, left and right steer, and down brakes. Hold B through a bend to drift, and
// let go for a boost. Any button of player 2's joins in.
#include <stdio.h>

#include "firmware/demos/kart/view.h"

enum { DEMO_SPLIT_FRAME = 900, RESULT_FRAMES = 90, IDLE_FRAMES = 600 };
enum { HOPELESS_GAP = WAYPOINTS * WAYPOINT_SPACING / 2 };

struct game game;

static void enter(enum state state) {
    static const char names[][6] = {"title", "play", "play", "go", "won", "lost"};
    puts(names[state]);
    game.state = state;
    game.frames = 0;
    if (state == TITLE || state == COUNTDOWN)
        race_start();
    if (state == TITLE)
        game.players = 1;
}

// A race is over once all the players are home, or all the bots. Falling far behind ends it too.
static void judge(void) {
    bool players_home = true, bots_home = true, won = false, hopeless = false;
    int best = leading_player(game.players)->progress;
    for (int i = 0; i < KARTS; i++) {
        bool home = has_finished(&karts[i]);
        *(i < game.players ? &players_home : &bots_home) &= home;
        won |= i < game.players && home && karts[i].place == 1;
        hopeless |= karts[i].progress - best > HOPELESS_GAP;
    }
    if (!players_home && !bots_home && !hopeless)
        return;
    enter(won ? WON : LOST);
    for (int i = 0; i < KARTS; i++)
        karts[i].done = true;
}

static void follow_rules(bool pressed, bool second_pressed) {
    bool watching = game.state <= DEMO, over = game.state >= WON;
    if ((pressed || second_pressed) && (watching || (over && game.frames > RESULT_FRAMES))) {
        game.players = watching ? 1 : game.players;
        enter(COUNTDOWN);
    }
    if (second_pressed && game.state < WON)
        game.players = 2;
    if (WHOLE_GAME && game.state == DEMO && game.frames % DEMO_SPLIT_FRAME == 0)
        game.players = 3 - game.players;

    if (game.state == TITLE && game.frames == TITLE_FRAMES)
        enter(DEMO);
    else if (game.state == COUNTDOWN && game.frames == 3 * COUNT_FRAMES)
        enter(RACING);
    else if (game.state == DEMO || game.state == RACING)
        judge();
    else if (game.state >= WON && game.frames == IDLE_FRAMES)
        enter(TITLE);
}

int main(void) {
    views_open();
    things_open();
    enter(TITLE);
    for (;; game.frames++) {
        struct buttons pads[2] = {buttons_read(1)};
        if (WHOLE_GAME)
            pads[1] = buttons_read(2);
        follow_rules(pads[0].pressed, pads[1].pressed);

        for (int i = 0; i < KARTS && game.state != COUNTDOWN; i++) {
            struct kart *kart = &karts[i];
            bool driven = i < game.players && game.state == RACING && !kart->done;
            race_drive(kart, driven ? pads[i].held : bot_buttons(kart, game.players));
        }
        views_draw();
        hud_draw();
        gpu_wait_frame();
    }
}

// Pong, with no art at all. It shows
//   - a playfield that is rewritten on every row, in the Atari 2600's way (playfield.c),
//   - solid rectangles, and bounces that the GPU finds (court.c).
// Up and down move the left bat. The computer has the right one until player 2 presses a key, and
// both until anyone does. The first to five wins.
#include "court.h"

enum { WINNING_SCORE = 5, TITLE_FRAMES = 120, DEAF_FRAMES = 45, ENDING_FRAMES = 360 };
// How near the ball must be, in pixels, for the computer to go for it.
static const int sight[SIDES] = {[LEFT] = 200, [RIGHT] = 78};

static enum state { TITLE, PLAY, WON, LOST } state;
static int frames;  // in that state
static int scores[SIDES];
static bool human[SIDES];

static void write_scores(void) {
    playfield_fill(0, 0, COLUMNS, COURT_TOP / BAND_HEIGHT - 1, false);
    for (int side = 0; side < SIDES; side++)
        playfield_write((char[]){'0' + scores[side], 0}, 15 + 11 * side, 2, 1, 1);
}

static void enter(enum state next) {
    static const char *const names[] = {"title", "play", "won", "lost"};
    puts(names[next]);
    state = next;
    frames = 0;
    court_clear();
    playfield_fill(0, 0, COLUMNS, BANDS, false);
    if (state == TITLE) {
        human[LEFT] = human[RIGHT] = false;
        playfield_write("PONG", COLUMNS / 2, 6, 2, 3);
        playfield_write("1P OR 2P", COLUMNS / 2, 50, 1, 1);
        return;
    }
    playfield_fill(0, COURT_TOP / BAND_HEIGHT - 1, COLUMNS, 1, true);
    playfield_fill(0, COURT_BOTTOM / BAND_HEIGHT, COLUMNS, 1, true);
    if (state == PLAY) {
        scores[LEFT] = scores[RIGHT] = 0;
        random_seed(1);
        court_serve(LEFT, 0);
    } else if (human[LEFT] && !human[RIGHT]) {
        playfield_write(state == WON ? "YOU WIN" : "YOU LOSE", COLUMNS / 2, 11, 1, 2);
    } else {
        playfield_write(state == WON ? "P1 WINS" : "P2 WINS", COLUMNS / 2, 11, 1, 2);
    }
    write_scores();
}

static void play(uint8_t held[SIDES]) {
    for (int side = 0; side < SIDES; side++)
        if (!human[side])
            held[side] = court_pilot(side, sight[side]);
    int scorer = court_update(held);
    if (scorer == NOBODY)
        return;
    if (++scores[scorer] == WINNING_SCORE) {
        enter(scorer == LEFT ? WON : LOST);
        return;
    }
    write_scores();
    court_serve(!scorer, scores[LEFT] + scores[RIGHT]);
}

static void update(void) {
    bool over = state == WON || state == LOST, restart = false;
    uint8_t held[SIDES];
    for (int side = 0; side < SIDES; side++) {
        struct buttons buttons = buttons_read(side + 1);
        held[side] = buttons.held;
        // A new player gets a new match.
        if (buttons.pressed && (!human[side] || (over && frames > DEAF_FRAMES)))
            restart = human[side] = true;
    }
    if (restart || (state == TITLE && frames == TITLE_FRAMES))
        enter(PLAY);
    else if (over && frames == ENDING_FRAMES)
        enter(TITLE);
    else if (state == PLAY)
        play(held);
    frames++;
}

int main(void) {
    gpu_mode_set(GPU_MODE_320X240);
    playfield_open();
    court_open();
    enter(TITLE);
    for (;;) {
        update();
        gpu_wait_frame();
        playfield_show();
    }
}

// Claim three quarters of a frosted window by drawing lines across it, with the arrows. The wisp
// must not touch your line, nor an ember you. It shows a bitmap on part of the screen, the
// blitter's fills and lines, and masked objects that restore what was under them (canvas.c).
#include "actors.h"
#include "qix/art.h"

enum { FIELD_X = 16, FIELD_Y = 52, FRAME_WIDTH = 4, GOAL_PERCENT = 75, LIVES = 3 };
enum { BURST_FRAMES = 40, RESULT_FRAMES = 180, ROWS_A_FRAME = 2 };
enum { CANVAS_LAYER, LAKE_LAYER, PAPER_LAYER, TEXT_LAYER };

static uint8_t cells[4][26] ZEROED_IN_MAP;
static const struct text_panel panel = {cells[0], .columns = 26, .rows = 4};
static bool piloted = true, touched;
static uint8_t held;
static int lives, score, rows_painted, burst;

static uint8_t steer(void) {
    return piloted ? pilot_buttons() : held;
}

// Waits for vertical blank, and does all of the drawing at once, to be ahead of the beam.
static void next_frame(void) {
    gpu_wait_frame();
    canvas_lift();
    for (int i = 0; i < ROWS_A_FRAME && rows_painted <= ROWS; i++)
        canvas_paint_row(rows_painted++);
    actors_draw(burst);
    held = buttons_read(1).held;
    touched |= held;
}

static void show_status(const char *message) {
    text_put(&panel, 0, 0, "CLAIMED   SCORE    LIVES");
    text_put(&panel, text_number(&panel, 0, 1, field_percent(), 3, ' '), 1, "/75%");
    text_number(&panel, 10, 1, score, 5, '0');
    text_number(&panel, 23, 1, lives, 1, ' ');
    text_put(&panel, 0, 3, message);
}

static void repaint(void) {
    for (rows_painted = 0; rows_painted <= ROWS;)
        next_frame();
}

static void claim(void) {
    int before = field_percent();
    field_claim(wisp_cell());
    while (field_claim_more())
        next_frame();
    int gained = field_percent() - before;
    score += gained * (10 + gained);  // boldness pays
    embers_return();
    repaint();
}

static void lose_life(void) {
    for (burst = BURST_FRAMES; burst; burst--)
        next_frame();
    lives--;
    actors_revive();
    repaint();
}

// False if the player took over from the pilot.
static bool play(void) {
    while (lives && field_percent() < GOAL_PERCENT) {
        if (piloted && touched)
            return piloted = false;
        next_frame();
        show_status(piloted ? "PRESS AN ARROW TO PLAY  " : "DRAW WITH THE ARROWS    ");
        enum outcome outcome = actors_step(steer);
        if (outcome == ENCLOSED)
            claim();
        else if (outcome == CAUGHT)
            lose_life();
    }
    return true;
}

static void show_result(void) {
    puts(lives ? "won" : "lost");
    show_status(lives ? "THE VIEW IS YOURS!      " : "THE FROST WINS          ");
    gpu_layer_show(CANVAS_LAYER, !lives);
    for (int frame = 0; frame < RESULT_FRAMES; frame++)
        next_frame();
    gpu_layer_show(CANVAS_LAYER, true);
}

static void set_up_screen(void) {
    gpu_mode_set(GPU_MODE_320X240);
    struct gpu_layer lake = art_lake, paper = art_paper;
    lake.depth = 2;
    paper.depth = 3;
    gpu_layer_set(PAPER_LAYER, &paper);
    gpu_layer_set(LAKE_LAYER, &lake);
    gpu_layer_scroll(LAKE_LAYER, FRAME_WIDTH - FIELD_X, FRAME_WIDTH - FIELD_Y);
    canvas_show(CANVAS_LAYER, FIELD_X, FIELD_Y, 1);
    gpu_colour_set_now(ART_FREE_COLOUR, 0xffdc88);
    text_show(TEXT_LAYER, &panel, 114, 8, ART_FREE_COLOUR);
    sprite_draw(&art_logo, 0, 14, 7, 0);
    sprites_show();
}

int main(void) {
    set_up_screen();
    for (;;) {
        puts("play");
        lives = LIVES;
        score = 0;
        field_reset();
        actors_reset();
        repaint();
        if (play())
            show_result();
    }
}

// Falling blocks: clear 40 lines to win. It shows 1-bit tiles that are layered and coloured by
// sub-palette (view.c), the timer's interrupt, and the keyboard beside the buttons.
//
// Left and right slide, up and B turn, down hurries, A drops, Select or C holds, and Start or P
// pauses. On the title, 1 to 9 choose the level. After a best score, type your initials.
#include "game.h"
#include "view.h"

enum state { TITLE, PLAY, WON, LOST };
enum { TITLE_FRAMES = 120, IDLE_FRAMES = 900, RESULT_FRAMES = 45 };

static enum state state;
static int state_frames, first_level = 1, letters_left;
static bool piloted = true, paused;
static struct record best = {5000, "KAK"};
static struct keyboard keyboard;
static volatile uint32_t clock_ticks;

static void on_tick(void) {
    clock_ticks++;
}

static void enter(enum state next) {
    static const char *const NAMES[] = {"title", "play", "won", "lost"};
    puts(NAMES[state = next]);
    state_frames = letters_left = 0;
    paused = false;
    if (next == TITLE)
        game = (struct game){.level = first_level};
}

static void start(bool by_pilot) {
    piloted = by_pilot;
    random_seed(gpu_frame_count());
    game_start(first_level);
    enter(PLAY);
}

static void title(struct buttons buttons) {
    char key = keyboard.typed[0];
    if (key >= '1' && key <= '9') {
        game.level = first_level = key - '0';
        piloted = false;
        state_frames = 0;
    }
    if (buttons.pressed || state_frames > (piloted ? TITLE_FRAMES : IDLE_FRAMES))
        start(!buttons.pressed);
}

static void play(struct buttons buttons, int ticks) {
    if (piloted)
        buttons.held = buttons.pressed = pilot_buttons();
    else if (buttons.pressed & SYS_BUTTON_START || keyboard_pressed(&keyboard, KEY_P))
        paused = !paused;
    if (keyboard_pressed(&keyboard, KEY_C))
        buttons.pressed |= SYS_BUTTON_SELECT;
    if (!paused)
        game_step(buttons, ticks);
    if (game.lines < GOAL_LINES && !game.topped_out)
        return;
    enter(game.topped_out ? LOST : WON);
    if (!piloted && game.score > best.score) {
        best = (struct record){game.score, "___"};
        letters_left = NAME_LETTERS;
    }
}

// Z and X are buttons as well as letters, so a key that types a letter does nothing else.
static void result(struct buttons buttons) {
    for (const char *key = keyboard.typed; *key; key++) {
        if (*key == '\b' && letters_left < NAME_LETTERS && best.score == game.score)
            best.name[NAME_LETTERS - ++letters_left] = '_';
        else if (*key > ' ' && letters_left)
            best.name[NAME_LETTERS - letters_left--] = *key;
        else
            continue;
        state_frames = 0;
    }
    if (state_frames > (buttons.pressed ? RESULT_FRAMES : piloted ? TITLE_FRAMES : IDLE_FRAMES))
        enter(TITLE);
}

static const char *message(void) {
    if (state == TITLE)
        return " CLEAR 40\n  LINES!\n\n\nUP    TURN\nZ     DROP\nC     HOLD\n1-9  LEVEL\n\n\n"
               "PUSH START\n\n";
    if (state == PLAY)
        return paused ? "  PAUSED\n\n" : "";
    if (letters_left)
        return state == WON ? " YOU WIN!\n\nTYPE  YOUR\n INITIALS\n\n"
                            : "GAME  OVER\n\nTYPE  YOUR\n INITIALS\n\n";
    return state == WON ? " YOU WIN!\n\n" : "GAME  OVER\n\n";
}

int main(void) {
    view_open();
    enter(TITLE);
    // Ticks and frames are both multiples of 20,000 clocks long. Starting half of that into a frame
    // keeps every tick clear of the reading below, so recorded input always plays the same game.
    gpu_wait_frame();
    timer_delay(10000);
    timer_on_tick(on_tick, SYS_CLOCK_HZ / TICKS_A_SECOND);

    for (uint32_t seen = 0;; state_frames++) {
        gpu_wait_frame();
        int ticks = clock_ticks - seen;
        seen += ticks;
        struct buttons buttons = buttons_read(1);
        keyboard_read(&keyboard);
        view_draw(&best, message());  // first, to be ahead of the beam

        if (state == TITLE)
            title(buttons);
        else if (piloted && buttons.pressed)
            start(false);
        else if (state == PLAY)
            play(buttons, ticks);
        else
            result(buttons);
    }
}

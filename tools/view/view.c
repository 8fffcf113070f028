// kakel view: a map or picture through the GPU, with no program.
#include <glib.h>
#include <inttypes.h>
#include <stdio.h>

#include "model/system_keyboard.h"
#include "sim/commands.h"
#include "sim/player.h"
#include "tools/view/stage.h"

enum { SLOW_PIXELS = 1, STEP_PIXELS = 8, FAST_PIXELS = 64 };  // a frame
static const int64_t MAX_SCROLL = 1000000000000;

typedef struct {
    Player player;
    unsigned profile;
    bool parallax;
    Scroll start, scroll;
    Drawing drawing;
    Stage *stage;
    uint64_t frame;
    struct system_keyboard keyboard;  // so that the keys are the buttons that a program would see
} View;

static bool parse_coordinate(char *text, int64_t *value) {
    gint64 parsed = 0;
    bool valid =
        g_ascii_string_to_signed(g_strstrip(text), 10, -MAX_SCROLL, MAX_SCROLL, &parsed, NULL);
    *value = parsed;
    return valid;
}

static bool parse_scroll(const char *text, Scroll *scroll) {
    g_auto(GStrv) parts = g_strsplit(text, ",", 0);
    return (g_strv_length(parts) == 2 && parse_coordinate(parts[0], &scroll->x) &&
            parse_coordinate(parts[1], &scroll->y)) ||
           complain("--scroll takes two whole numbers of pixels, such as 320,-16, each within "
                    "10^12 of 0, not '%s'",
                    text);
}

static bool parse_options(View *view, int argc, char **argv) {
    const char *scroll = "0,0";
    const char *profiles[PROFILE_COUNT + 1] = {0};
    for (unsigned i = 0; i < PROFILE_COUNT; i++)
        profiles[i] = profile_name(i);
    view->profile = PROFILE_LARGE;
    const Option options[] = {
        {"scroll", "X,Y", "The map's pixel at the top left (default 0,0)", .text = &scroll},
        {"parallax", NULL, "Scroll each layer by its parallax factor", .flag = &view->parallax},
        {"profile", NULL, "The memories to fit, and the DAC (default large)",
         .choice = &view->profile, .choices = profiles},
        {0},
    };
    const Command command = {
        "kakel view",
        "Shows a Tiled map (.tmx, .tmj) or a PNG through the GPU, at 640x480.\n"
        "The arrows scroll: fast with Z or Space, by the pixel with X. Enter goes back.\n"
        "P pauses, N steps a frame, F1 inspects, F12 saves a screenshot and Esc quits.",
        "FILE", options};
    player_parse(&view->player, &command, argc, argv);
    if (view->player.headless && !view->player.frames)  // nothing else would end it
        view->player.frames = 1;
    return parse_scroll(scroll, &view->start);
}

static bool run_frame(void *context) {
    View *view = context;
    char caption[48];
    snprintf(caption, sizeof caption, "at %" PRId64 ",%" PRId64, view->scroll.x, view->scroll.y);
    player_set_caption(&view->player, caption);
    return stage_show(view->stage, view->scroll,
                      view->frame++ * GPU_FRAME_CLOCKS / (SYS_CLOCK_HZ / 1000));
}

// The middle of the screen does not leave the drawing, or go further from it.
static int64_t moved(int64_t from, int by, unsigned length, int screen) {
    return CLAMP(from + by, MIN(from, -screen / 2), MAX(from, (int64_t)length - screen / 2));
}

static void take_input(void *context, const FrameInput *input) {
    View *view = context;
    for (unsigned i = 0; i < input->keyboard.count; i++)
        system_keyboard_hear(&view->keyboard, input->keyboard.bytes[i]);
    unsigned held = input->buttons | view->keyboard.buttons;
    int speed = held & SYS_BUTTON_A ? FAST_PIXELS : held & SYS_BUTTON_B ? SLOW_PIXELS : STEP_PIXELS;
    int across = !!(held & SYS_BUTTON_RIGHT) - !!(held & SYS_BUTTON_LEFT);
    int down = !!(held & SYS_BUTTON_DOWN) - !!(held & SYS_BUTTON_UP);
    view->scroll.x = moved(view->scroll.x, across * speed, view->drawing.width, GPU_WIDTH);
    view->scroll.y = moved(view->scroll.y, down * speed, view->drawing.height, GPU_HEIGHT);
    if (held & SYS_BUTTON_START)
        view->scroll = view->start;
}

static int show(View *view, const FittedScene *scene, const Palette *palette) {
    Player *player = &view->player;
    g_auto(GStrv) notes = g_strsplit(scene->notes, "\n", 0);
    for (char **note = notes; *note && **note; note++)
        complain("%s: %s", player->path, *note);
    if (!player_open(player, (EngineConfig){.profile = view->profile}))
        return STATUS_BAD_INPUT;

    view->stage = stage_open(player->engine, scene, palette);
    view->scroll = view->start;
    player_play(player, &(Performer){run_frame, take_input, view});
    stage_close(view->stage);
    bool passed = player_check(player), saved = player_save(player);
    return !passed ? STATUS_FAILED : saved ? STATUS_OK : STATUS_BAD_INPUT;
}

static int fit_and_show(View *view) {
    Drawing *drawing = &view->drawing;
    for (unsigned i = 0; i < drawing->layer_count && !view->parallax; i++)
        drawing->layers[i].parallax_x = drawing->layers[i].parallax_y = 1;
    const FitRoom room = {.tile_bytes = memory_bytes(MEMORY_TILE, view->profile),
                          .map_bytes = memory_bytes(MEMORY_MAP, view->profile),
                          .screen_width = GPU_WIDTH,
                          .screen_height = GPU_HEIGHT,
                          .layers = GPU_LAYER_COUNT};
    Palette palette = {.colours = {drawing->background}};
    FittedScene scene;
    if (!fit_drawing(&scene, drawing, &palette, &room))
        return STATUS_BAD_INPUT;
    int status = show(view, &scene, &palette);
    fitted_scene_free(&scene);
    return status;
}

int view_command(int argc, char **argv) {
    View view = {0};
    if (!parse_options(&view, argc, argv) || !drawing_read(&view.drawing, view.player.path))
        return STATUS_BAD_INPUT;
    int status = fit_and_show(&view);
    drawing_free(&view.drawing);
    player_close(&view.player);
    return status;
}

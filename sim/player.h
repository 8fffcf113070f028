// What the commands that show frames share: their options, the window, Ctrl-C, the frame loop and
// what is saved. A command calls these in the order given.
#ifndef SIM_PLAYER_H
#define SIM_PLAYER_H

#include "sim/cli.h"
#include "sim/engine.h"
#include "sim/inspect/panel_report.h"
#include "sim/recorder.h"
#include "sim/watch.h"
#include "sim/wave.h"
#include "sim/window.h"
#include "sim/worker.h"

// Starts zeroed.
typedef struct {
    bool has_no_input;  // set by a command that takes no buttons or keys, before player_parse

    const char *path;
    unsigned engine_kind, dac_bits;
    bool headless, unpaced;
    uint64_t frames;  // 0 for no limit
    uint64_t seed;
    bool has_seed;  // from --seed
    const char *screenshot, *fallback, *input_path;

    InputFile input;
    Recorder recorder;
    Wave wave;
    Report report;
    Watch *watch;           // optional; set by the command
    Program *next_program;  // what the watch has found; it ends player_play and player_hold
    EngineConfig config;
    Engine *engine;
    Probe *probe;
    Window *window;  // NULL when headless
    Worker *worker;  // runs the frames while the window shows them
    bool fell_back;
    char title[256];
} Player;

typedef struct {
    // False ends the loop, with that frame not shown. It may run on another thread, which
    // Ctrl-C does not interrupt, so it leaves standard output to be flushed.
    bool (*run_frame)(void *context);
    void (*take_input)(void *context, const FrameInput *input);  // for the next frame; optional
    void *context;
} Performer;

// Parses the shared options beside the command's own, and its operand as `path`. Like
// parse_command, it ends the program after --help or a mistake.
void player_parse(Player *player, const Command *command, int argc, char **argv);

// Opens the window and the engine. The options give the config's kind, DAC and seed. On failure,
// prints why.
bool player_open(Player *player, EngineConfig config);
// Puts a few words after the file's name in the window's title.
void player_set_caption(Player *player, const char *caption);

// Runs frames until --frames are done, the user quits or the performer ends.
void player_play(Player *player, const Performer *performer);
// By Ctrl-C, or in the window.
bool player_has_quit(const Player *player);
// False, with a report, if the engine has failed.
bool player_check(const Player *player);
// Saves the last frame, the inspector's views and the recordings where the options ask. On failure,
// prints why.
bool player_save(Player *player);
// False, with a complaint, if standard output has failed and Ctrl-C is not why.
bool player_flush_output(void);
// Keeps the last frame on show, with `ending` in the title, until the user quits.
// With no window, it only waits for Ctrl-C or the next program.
void player_hold(Player *player, const char *ending);
// Starts the next program on a new engine, and hands it to the caller. NULL if there is none.
Program *player_reload(Player *player);

// Call it last, even if player_open failed: after Ctrl-C it ends the program by that signal.
void player_close(Player *player);

#endif

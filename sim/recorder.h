// What a run leaves besides its last frame: its input, as --save-input asks, and an animated GIF.
#ifndef SIM_RECORDER_H
#define SIM_RECORDER_H

#include "sim/input_file.h"
#include "sim/movie.h"

// Starts zeroed but for the options.
typedef struct {
    const char *input_path, *movie_path;  // NULL for none
    uint64_t first_frame, step;           // of the movie
    bool halved;

    uint64_t frames;  // whose input has been noted
    bool is_behind;   // the last of them has not been drawn to its end
    uint16_t buttons;
    GString *input;
    Movie *movie;
} Recorder;

// Checks the paths. On failure, prints why.
bool recorder_open(Recorder *recorder, unsigned dac_bits);
// Before and after each frame.
void recorder_note_input(Recorder *recorder, const FrameInput *input);
void recorder_note_picture(Recorder *recorder, const Picture *pins);
// `last` is what the program left, if it ended the run. On failure, prints why.
bool recorder_save(const Recorder *recorder, const Picture *last);
void recorder_close(Recorder *recorder);

#endif

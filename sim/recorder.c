#include "sim/recorder.h"

#include <inttypes.h>

#include "sim/draft.h"

bool recorder_open(Recorder *recorder, unsigned dac_bits) {
    if (recorder->input_path) {
        if (!draft_is_possible(recorder->input_path))
            return false;
        recorder->input = g_string_new("");
        input_file_print_heading(recorder->input);
    }
    return !recorder->movie_path ||
           (recorder->movie = movie_open(recorder->movie_path, dac_bits, recorder->halved));
}

void recorder_note_input(Recorder *recorder, const FrameInput *input) {
    if (recorder->input && (input->buttons != recorder->buttons || input->keyboard.count))
        input_file_print_line(recorder->input, &(InputLine){(uint32_t)recorder->frames, *input});
    recorder->buttons = input->buttons;
    recorder->frames++;
    recorder->is_behind = true;
}

void recorder_note_picture(Recorder *recorder, const Picture *pins) {
    uint64_t frame = recorder->frames - 1;
    if (recorder->movie && frame >= recorder->first_frame &&
        (frame - recorder->first_frame) % recorder->step == 0)
        movie_add(recorder->movie, pins, frame);
    recorder->is_behind = false;
}

static bool save_input(const Recorder *recorder) {
    Draft draft;
    return draft_open(&draft, recorder->input_path) &&
           draft_close(&draft, fprintf(draft.file, "%s# It ends with --frames %" PRIu64 "\n",
                                       recorder->input->str, recorder->frames) > 0);
}

static bool save_movie(const Recorder *recorder, const Picture *last) {
    if (!recorder->is_behind && recorder->frames > recorder->first_frame)
        return movie_save(recorder->movie, recorder->frames);
    movie_add(recorder->movie, last, recorder->frames);
    return movie_save(recorder->movie, recorder->frames + recorder->step);
}

bool recorder_save(const Recorder *recorder, const Picture *last) {
    bool saved = !recorder->input || save_input(recorder);
    return (!recorder->movie || save_movie(recorder, last)) && saved;
}

void recorder_close(Recorder *recorder) {
    if (recorder->input)
        g_string_free(recorder->input, TRUE);
    if (recorder->movie)
        movie_close(recorder->movie);
}

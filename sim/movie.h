// An animated GIF that plays at the board's speed, and loops. Each picture in it holds only the
// pixels that changed, in at most 255 colours of its own.
#ifndef SIM_MOVIE_H
#define SIM_MOVIE_H

#include "sim/picture.h"

// Browsers slow down a GIF whose pictures are any closer.
enum { MOVIE_LEAST_STEP = 2 };

typedef struct Movie Movie;

// `halved` makes it 320x240. On failure, prints why and returns NULL.
Movie *movie_open(const char *path, unsigned dac_bits, bool halved);
// The picture shows from this frame until the next that is added.
void movie_add(Movie *movie, const Picture *pins, uint64_t frame);
// It must have a picture. On failure, prints why and leaves an earlier file whole.
bool movie_save(Movie *movie, uint64_t end_frame);
// Writes nothing unless it has been saved.
void movie_close(Movie *movie);

#endif

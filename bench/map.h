// The Tiled map that the pack/ and view/ benchmarks read.
#ifndef BENCH_MAP_H
#define BENCH_MAP_H

// Writes a map of `side` by `side` cells and its tileset into the folder, which need not exist.
// Returns the map's path, for g_free; or prints why not, and returns NULL.
char *write_map(const char *folder, unsigned side);

#endif

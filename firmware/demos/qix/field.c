#include "field.h"

#include <string.h>

enum { CELLS_A_FRAME = 300 };

// A cell is open if it holds the number of the last claim. Claiming floods the side that is kept
// with the next number, which leaves the other side behind.
static uint16_t cells[ROWS][COLUMNS], claims;
static uint16_t trail[ROWS + 1][COLUMNS + 1], trail_length;  // each node's place on it, from 1
static struct { uint8_t x, y; } flood[ROWS * COLUMNS];
static int flooded, spread;  // how many of those have been reached, and have spread in turn

void field_reset(void) {
    memset(cells, claims = 0, sizeof cells);
    flooded = spread = ROWS * COLUMNS;
    trail_clear();
}

static bool holds(unsigned x, unsigned y, int claim) {
    return x < COLUMNS && y < ROWS && cells[y][x] == claim;
}

bool field_is_open(int x, int y) {
    return holds(x, y, claims);
}

int field_percent(void) {
    return 100 * (ROWS * COLUMNS - flooded) / (ROWS * COLUMNS);
}

enum path field_path(struct point node, int way) {
    struct point next = ahead(node, way);
    int x = node.x < next.x ? node.x : next.x, y = node.y < next.y ? node.y : next.y;
    return field_is_open(x, y) + (way & 1 ? field_is_open(x - 1, y) : field_is_open(x, y - 1));
}

bool field_on_edge(struct point node) {
    return (field_path(node, 0) + field_path(node, 2)) % 4 != 0;
}

void trail_add(struct point node) {
    trail[node.y][node.x] = ++trail_length;
}

bool trail_has(struct point node) {
    return (unsigned)node.x <= COLUMNS && (unsigned)node.y <= ROWS && trail[node.y][node.x];
}

void trail_clear(void) {
    memset(trail, trail_length = 0, sizeof trail);
}

static bool trail_joins(int a, int b) {
    return a && b && (a == b + 1 || b == a + 1);
}

static void reach(int x, int y) {
    if (!holds(x, y, claims))
        return;
    cells[y][x]++;
    flood[flooded].x = x;
    flood[flooded++].y = y;
}

void field_claim(struct point kept) {
    flooded = spread = 0;
    reach(kept.x, kept.y);
}

bool field_claim_more(void) {
    if (spread == flooded)
        return false;
    for (int i = 0; i < CELLS_A_FRAME && spread < flooded; i++, spread++) {
        int x = flood[spread].x, y = flood[spread].y;
        const uint16_t *top = &trail[y][x], *bottom = &trail[y + 1][x];
        if (!trail_joins(top[0], top[1]))
            reach(x, y - 1);
        if (!trail_joins(bottom[0], bottom[1]))
            reach(x, y + 1);
        if (!trail_joins(top[0], bottom[0]))
            reach(x - 1, y);
        if (!trail_joins(top[1], bottom[1]))
            reach(x + 1, y);
    }
    if (spread == flooded) {
        claims++;
        trail_clear();
    }
    return true;
}

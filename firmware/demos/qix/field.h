// The field is a grid of cells, each open or claimed. The pen moves between their corners, the
// *nodes*: along the edge of the open area, or across it, leaving a trail.
#ifndef QIX_FIELD_H
#define QIX_FIELD_H

#include "kakel.h"

enum { COLUMNS = 72, ROWS = 44, CELL = 4, WAYS = 4 };

struct point {
    int x, y;
};

// Ways count clockwise from the right, and wrap.
static inline struct point ahead(struct point from, int way) {
    static const struct point STEPS[WAYS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (struct point){from.x + STEPS[way & 3].x, from.y + STEPS[way & 3].y};
}

static inline int distance(struct point a, struct point b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

void field_reset(void);
bool field_is_open(int x, int y);
int field_percent(void);

// What lies one step from a node: the value is how many of the two cells beside it are open.
enum path { PATH_NONE, PATH_EDGE, PATH_ACROSS };
enum path field_path(struct point node, int way);
bool field_on_edge(struct point node);

void trail_add(struct point node);
bool trail_has(struct point node);
void trail_clear(void);

// Claims every cell that the trail has cut off from this one. It takes a few frames: call
// field_claim_more until it gives false.
void field_claim(struct point kept);
bool field_claim_more(void);

#endif

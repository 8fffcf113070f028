// The pilot walks the edge, away from the embers, and looks for a cut that it can finish before
// the wisp is likely to get there: straight in, one turn, and on to the edge.
#include "actors.h"

struct cut {
    int way, depth, turn;
};

static int way_at(struct cut cut, int step) {
    return (cut.way + (step < cut.depth ? 0 : cut.turn)) % WAYS;
}

static bool is_good(struct cut cut, int shortest) {
    struct point node = pen.node, wisp = wisp_cell();
    int steps = 0, nearest = COLUMNS + ROWS;
    do {
        node = ahead(node, way_at(cut, steps++));
        if (distance(node, wisp) < nearest)
            nearest = distance(node, wisp);
    } while (!field_on_edge(node));
    for (int i = 0; i < EMBERS; i++)
        if (distance(node, embers[i].node) < 4 + steps / 2 && shortest > 1)
            return false;
    return steps >= shortest && nearest > 8 + steps * 2 / 5;
}

uint8_t pilot_buttons(void) {
    static struct cut cut;
    static int step, tries;
    if (pen_is_drawing)
        return WAY_BUTTONS[way_at(cut, ++step)];

    struct point ember = embers[0].node;
    if (distance(embers[1].node, pen.node) < distance(ember, pen.node))
        ember = embers[1].node;
    bool chased = distance(ember, pen.node) < 6;
    int best = pen.way, best_merit = -1;
    for (int way = 0; way < WAYS; way++) {
        enum path path = field_path(pen.node, way);
        for (int i = 0; path == PATH_ACROSS && i < 4; i++, tries++) {
            cut = (struct cut){way, 6 + tries * 7 % 23, i % 2 ? 1 : 3};
            if (is_good(cut, chased ? 1 : 24))
                return WAY_BUTTONS[way_at(cut, step = 0)];
        }
        int merit = chased ? distance(ahead(pen.node, way), ember) : way != (pen.way + 2) % WAYS;
        if (path == PATH_EDGE && merit > best_merit) {
            best = way;
            best_merit = merit;
        }
    }
    return WAY_BUTTONS[best];
}

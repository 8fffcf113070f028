#include "actors.h"

enum { BEADS = 8, BEAD_FRAMES = 6, WAKE = BEADS * BEAD_FRAMES, EMBER_FRAMES = 4 };
enum { FRAME_HEAD, FRAME_EMBER = 5, FRAME_PEN = 7, FRAME_BURST };  // of pieces.png

const uint8_t WAY_BUTTONS[WAYS] = {SYS_BUTTON_RIGHT, SYS_BUTTON_DOWN, SYS_BUTTON_LEFT,
                                   SYS_BUTTON_UP};
struct walker pen, embers[EMBERS];
bool pen_is_drawing;

static struct point pen_left_from, pen_was, wake[WAKE];  // the wake is a ring of the head's places
static fixed wisp_x, wisp_y;
static int wisp_angle, wisp_turn;
static unsigned time;

static struct point bead(int index) {
    return wake[(time + WAKE - index * BEAD_FRAMES) % WAKE];
}

struct point wisp_cell(void) {
    return (struct point){bead(0).x / CELL, bead(0).y / CELL};
}

// One step along the edge, with no turning back.
static void follow_edge(struct walker *ember) {
    int way = ember->way;
    if (field_path(ember->node, way) != PATH_EDGE)
        way += field_path(ember->node, way + 1) == PATH_EDGE ? 1 : 3;
    *ember = (struct walker){ahead(ember->node, way), way % WAYS};
}

// Goes round the edge from the pen, each ember its own way, and stays at the furthest node.
static void place_ember(int index) {
    struct walker scout = {pen.node, index ? WAYS - 1 : 0};
    while (field_path(scout.node, scout.way) != PATH_EDGE)
        scout.way += index ? -1 : 1;
    embers[index] = scout;
    for (int steps = 0; steps < 2 * (COLUMNS + ROWS); steps++) {
        follow_edge(&scout);
        if (distance(scout.node, pen.node) > distance(embers[index].node, pen.node))
            embers[index] = scout;
    }
}

void embers_return(void) {
    for (int i = 0; i < EMBERS; i++)
        if (field_path(embers[i].node, embers[i].way + 2) != PATH_EDGE)
            place_ember(i);
}

void actors_revive(void) {
    pen_was = pen.node = pen_is_drawing ? pen_left_from : pen.node;
    pen_is_drawing = false;
    trail_clear();
    for (int i = 0; i < EMBERS; i++)
        place_ember(i);
}

void actors_reset(void) {
    pen = (struct walker){.node = {COLUMNS / 2, ROWS}};
    pen_is_drawing = false;
    actors_revive();
    wisp_x = fixed_from_int(COLUMNS * CELL / 2);
    wisp_y = fixed_from_int(ROWS * CELL / 3);
    for (int i = 0; i < WAKE; i++)
        wake[i] = (struct point){fixed_to_int(wisp_x), fixed_to_int(wisp_y)};
}

static bool is_open_at(fixed x, fixed y) {
    return x >= 0 && y >= 0 && field_is_open(fixed_to_int(x) / CELL, fixed_to_int(y) / CELL);
}

// It wanders in curves, and bounces when its nose meets the edge.
static void move_wisp(void) {
    if (time % 32 == 0)
        wisp_turn = random_range(-600, 600);
    wisp_angle = (wisp_angle + wisp_turn) % ANGLE_TURN;
    fixed dx = fixed_cos(wisp_angle), dy = fixed_sin(wisp_angle);
    if (!is_open_at(wisp_x + 5 * dx, wisp_y)) {
        wisp_angle = ANGLE_TURN / 2 - wisp_angle;
    } else if (!is_open_at(wisp_x, wisp_y + 5 * dy) || !is_open_at(wisp_x + dx, wisp_y + dy)) {
        wisp_angle = -wisp_angle;
    } else {
        wisp_x += dx;
        wisp_y += dy;
    }
    wake[time % WAKE] = (struct point){fixed_to_int(wisp_x), fixed_to_int(wisp_y)};
}

static bool is_caught(void) {
    for (int i = 0; i < BEADS; i++)
        for (int corner = 0; corner < 4; corner++)
            if (trail_has(
                    (struct point){bead(i).x / CELL + corner % 2, bead(i).y / CELL + corner / 2}))
                return true;
    for (int i = 0; i < EMBERS; i++)
        if (!pen_is_drawing && distance(embers[i].node, pen.node) <= 1)
            return true;
    return false;
}

static enum outcome move_pen(int way) {
    if (field_path(pen.node, way) == PATH_ACROSS && !pen_is_drawing) {
        pen_is_drawing = true;
        trail_add(pen_left_from = pen.node);
    }
    pen = (struct walker){ahead(pen.node, way), way};
    if (!pen_is_drawing)
        return NOTHING;
    if (trail_has(pen.node))
        return CAUGHT;
    trail_add(pen.node);
    pen_is_drawing = !field_on_edge(pen.node);
    return pen_is_drawing ? NOTHING : ENCLOSED;
}

enum outcome actors_step(uint8_t (*steer)(void)) {
    time++;
    move_wisp();
    for (int i = 0; i < EMBERS && time % EMBER_FRAMES == 0; i++)
        follow_edge(&embers[i]);
    if (is_caught())
        return CAUGHT;
    pen_was = pen.node;
    uint8_t held = time % PEN_FRAMES == 0 ? steer() : 0;
    for (int way = 0; way < WAYS; way++)
        if (held & WAY_BUTTONS[way] && field_path(pen.node, way) != PATH_NONE &&
            !(pen_is_drawing && way == (pen.way + 2) % WAYS))
            return move_pen(way);
    return NOTHING;
}

// The pixel that is `lag` short of a walker's node.
static struct point place_of(struct walker walker, int lag) {
    struct point step = ahead((struct point){0, 0}, walker.way);
    return (struct point){walker.node.x * CELL - step.x * lag, walker.node.y * CELL - step.y * lag};
}

void actors_draw(int burst) {
    if (pen_is_drawing)
        canvas_paint_trail(pen_was, pen.node);
    struct object objects[CANVAS_OBJECTS], *next = objects;
    for (int i = BEADS - 1; i >= 0; i--)
        *next++ = (struct object){bead(i), FRAME_HEAD + (i + 1) / 2};
    for (int i = 0; i < EMBERS; i++)
        *next++ = (struct object){place_of(embers[i], CELL - 1 - time % EMBER_FRAMES),
                                  FRAME_EMBER + time / 4 % 2};
    *next++ = (struct object){place_of(pen, distance(pen.node, pen_was) * CELL / PEN_FRAMES),
                              burst ? FRAME_BURST + burst / 6 % 2 : FRAME_PEN};
    canvas_lay(objects, next - objects);
}

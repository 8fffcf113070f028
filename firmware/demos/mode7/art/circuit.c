// The circuit: its layer, its chart and its waypoints. Only the half with u >= 0 is drawn, and the
// layer's MIRROR edge makes the other. All bends have one radius and every piece is symmetric, so
// the eight orientations of a few dozen tiles cover it.
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#include "firmware/demos/mode7/art/draw.h"

enum { WIDTH = 1024, HEIGHT = 704, START_V = 640, RADIUS = 128, HALF_WIDTH = 48 };
enum { STEP = 32, BEND_STEPS = 6 };  // from one waypoint to the next; waypoints in a bend
enum { LEFT = -1, RIGHT = -2 };

// A quarter turn, or a straight of so many steps (an even number, to keep the stripes in step).
static const int pieces[] = {24, LEFT, 10, LEFT, 2, LEFT, RIGHT, 2, RIGHT, LEFT, 4};

typedef struct {
    int u, v;    // where a piece starts
    int du, dv;  // its direction there
} Pose;

static struct waypoint waypoints[WAYPOINTS];
static int waypoint_count;

// `across` is from the centre line, and `along` from either end of the piece.
static int track_texel(double across, double along) {
    int side = (int)fabs(across), phase = (int)fabs(fmod(along + STEP, 2 * STEP) - STEP);
    bool light = phase < STEP / 2;
    if (side >= HALF_WIDTH)
        return 0;
    if (side >= 47)
        return RAIL_LIGHT;
    if (side >= 44)
        return side < 46 && phase % 16 / 2 % 7 == 0 ? STUD : RAIL_DARK;
    if (side >= 38)
        return (phase + 8) / 16 % 2 ? KERB_RED : KERB_WHITE;
    if (side >= 33)
        return (int[]){GLOW_OUTER, GLOW_INNER, GLOW_CORE, GLOW_INNER, RAIL_DARK}[side - 33];
    if (side / 2 == 7 && phase < 8)
        return ROAD_PAINT;
    return light ? ROAD_LIGHT : ROAD_DARK;
}

// Plots the texel whose centre is so far ahead of the pose and to its right.
static void plot_from(Canvas *track, Pose pose, double ahead, double right, int texel) {
    if (texel)
        plot(track, (int)floor(pose.u + ahead * pose.du - right * pose.dv),
             (int)floor(pose.v + ahead * pose.dv + right * pose.du), texel);
}

// The way back through the mirrored half passes the same points in reverse.
static void add_waypoint(Pose pose, double ahead, double right) {
    int u = lround(pose.u + ahead * pose.du - right * pose.dv);
    int v = lround(pose.v + ahead * pose.dv + right * pose.du);
    if (waypoint_count > WAYPOINTS / 2)
        fail("the circuit is longer than WAYPOINTS says");
    waypoints[(WAYPOINTS - waypoint_count) % WAYPOINTS] = (struct waypoint){-u, v};
    waypoints[waypoint_count++] = (struct waypoint){u, v};
}

static Pose draw_straight(Canvas *track, Pose pose, int steps) {
    int length = steps * STEP;
    for (int i = 0; i < length; i++)
        for (int j = -HALF_WIDTH; j < HALF_WIDTH; j++)
            plot_from(track, pose, i + 0.5, j + 0.5, track_texel(j + 0.5, i + 0.5));
    for (int i = 0; i < steps; i++)
        add_waypoint(pose, i * STEP, 0);
    return (Pose){pose.u + length * pose.du, pose.v + length * pose.dv, pose.du, pose.dv};
}

// `side` is 1 for a bend to the right and -1 for one to the left.
static Pose draw_bend(Canvas *track, Pose pose, int side) {
    for (int i = 0; i < RADIUS + HALF_WIDTH; i++)
        for (int j = 0; j < RADIUS + HALF_WIDTH; j++) {
            double x = i + 0.5, y = j + 0.5;
            double along = atan2(fmin(x, y), fmax(x, y)) / (PI / 2) * BEND_STEPS * STEP;
            plot_from(track, pose, x, side * (RADIUS - y),
                      track_texel(sqrt(x * x + y * y) - RADIUS, along));
        }
    for (int i = 0; i < BEND_STEPS; i++) {
        double angle = PI / 2 * i / BEND_STEPS;
        add_waypoint(pose, RADIUS * sin(angle), side * RADIUS * (1 - cos(angle)));
    }
    int du = -side * pose.dv, dv = side * pose.du;
    return (Pose){pose.u + RADIUS * (pose.du + du), pose.v + RADIUS * (pose.dv + dv), du, dv};
}

static void draw_start_line(Canvas *track) {
    for (int u = 0; u < 12; u++)
        for (int v = 0; v < 64; v++)
            plot(track, u, START_V - 32 + v, ((u + 4) / 8 + v / 8) % 2 ? KERB_WHITE : RAIL_DARK);
}

static void print_chart(void) {
    Canvas chart = canvas_new(2 * WIDTH / CHART_SCALE, HEIGHT / CHART_SCALE, 1);
    for (int i = 0; i < WAYPOINTS; i++)
        plot(&chart, (waypoints[i].u + WIDTH + CHART_SCALE / 2) / CHART_SCALE,
             (waypoints[i].v + CHART_SCALE / 2) / CHART_SCALE, 1);
    print_images("chart", &chart, 1);

    Canvas dot = canvas_new(3, 3, 4);
    for (int i = 0; i < 9; i++)
        plot(&dot, i % 3, i / 3, LIVERY + 2 + (i == 4));
    print_images("dot", &dot, 1);
}

void print_circuit(void) {
    Canvas track = canvas_new(WIDTH, HEIGHT, 4);
    Pose pose = {0, START_V, 1, 0};
    for (int i = 0; i < COUNT(pieces); i++)
        pose = pieces[i] > 0 ? draw_straight(&track, pose, pieces[i])
                             : draw_bend(&track, pose, pieces[i] == RIGHT ? 1 : -1);
    add_waypoint(pose, 0, 0);
    if (pose.u != 0 || waypoint_count != WAYPOINTS / 2 + 1)
        fail("the circuit does not meet its mirror image after half of WAYPOINTS");
    draw_start_line(&track);
    print_tile_layer("track", track, 16,
                     ".affine = true, .edge_u = GPU_EDGE_MIRROR, .depth = DEPTH_NEAR");
    print_chart();

    puts("const struct waypoint art_waypoints[] = {");
    for (int i = 0; i <= WAYPOINTS / 2; i++)
        printf("{%d, %d},\n", waypoints[i].u, waypoints[i].v);
    puts("};");
}

// A triangle's texture is an affine map, so every span has the same steps. Only its ends and its
// first texel change from row to row.
#include "triangle.h"

#include <stdlib.h>

// The first pixel whose middle is at or after a place.
static int pixel_from(fixed place) {
    return fixed_to_int(place + FIXED(0.5) - 1);
}

static fixed middle_of(int pixel) {
    return fixed_from_int(pixel) + FIXED(0.5);
}

// An edge as it crosses the middle of a row, and what it adds for the next.
struct edge {
    fixed x, step;
};

static struct edge edge_at(const struct corner *from, const struct corner *to, int row) {
    fixed step = fixed_div(to->x - from->x, to->y - from->y);
    return (struct edge){from->x + fixed_mul(middle_of(row) - from->y, step), step};
}

static fixed cross(fixed ax, fixed ay, fixed bx, fixed by) {
    return fixed_mul(ax, by) - fixed_mul(ay, bx);
}

static void order(const struct corner **upper, const struct corner **lower) {
    const struct corner *first = *upper;
    if (first->y > (*lower)->y) {
        *upper = *lower;
        *lower = first;
    }
}

void triangle_draw(const struct corner corners[3], int colour) {
    const struct corner *top = corners, *middle = corners + 1, *bottom = corners + 2;
    order(&top, &middle);
    order(&middle, &bottom);
    order(&top, &middle);

    struct corner a = {middle->x - top->x, middle->y - top->y, middle->u - top->u,
                       middle->v - top->v};
    struct corner b = {bottom->x - top->x, bottom->y - top->y, bottom->u - top->u,
                       bottom->v - top->v};
    fixed area = cross(a.x, a.y, b.x, b.y);
    if (abs(area) < FIXED_ONE)
        return;
    struct gpu_run span = {.y = pixel_from(top->y),
                           .du = fixed_div(cross(a.u, a.y, b.u, b.y), area),
                           .dv = fixed_div(cross(a.v, a.y, b.v, b.y), area),
                           .colour = colour};
    fixed du_dy = fixed_div(cross(a.x, a.u, b.x, b.u), area);
    fixed dv_dy = fixed_div(cross(a.x, a.v, b.x, b.v), area);

    // The texel of one pixel near the top corner, from which all the others are whole steps.
    int origin = pixel_from(top->x);
    fixed right = middle_of(origin) - top->x, down = middle_of(span.y) - top->y;
    fixed u = top->u + fixed_mul(right, span.du) + fixed_mul(down, du_dy);
    fixed v = top->v + fixed_mul(right, span.dv) + fixed_mul(down, dv_dy);

    struct edge tall = edge_at(top, bottom, span.y);
    for (int half = 0; half < 2; half++) {
        const struct corner *from = half ? middle : top, *to = half ? bottom : middle;
        struct edge other = edge_at(from, to, span.y);
        for (int end = pixel_from(to->y); span.y < end; span.y++) {
            span.x = pixel_from(area > 0 ? tall.x : other.x);
            span.length = pixel_from(area > 0 ? other.x : tall.x) - span.x;
            span.u = u + (span.x - origin) * span.du;
            span.v = v + (span.x - origin) * span.dv;
            gpu_blit_span(&span);
            tall.x += (uint32_t)tall.step;
            other.x += (uint32_t)other.step;
            u += du_dy;
            v += dv_dy;
        }
    }
}

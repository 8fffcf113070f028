// The screen's outline on a layer. It is traced from the points that each row really sampled, so it
// follows perspective, warp, and registers that change between rows.
#include <stdlib.h>

#include "sim/inspect/view_parts.h"

// Towards a horizon the outline would circle a repeating map for ever, so it stops where
// neighbouring pixels are this many texels apart.
enum { COARSEST = 8 };
enum { WARP_GRID = 8 };  // A warp can fold the screen over itself, so a grid of dots shows it too

typedef struct {
    uint32_t u, v;  // Their low 16 bits count
} Point;

typedef struct {
    const struct gpu_layer *layer;
    GArray *outline, *chosen;  // Of Point, ahead of the layer's edges
} Tracing;

static Point point_at(const struct gpu_points *points, int x) {
    return (Point){(uint32_t)points->u[x], (uint32_t)points->v[x]};
}

static int distance(Point from, Point to) {
    return MAX(abs((int16_t)(to.u - from.u)), abs((int16_t)(to.v - from.v)));
}

static void join(GArray *line, Point from, Point to) {
    int steps = MIN(distance(from, to), GPU_WIDTH);
    for (int k = 0; k <= steps; k++) {
        Point point = {from.u + (int16_t)(to.u - from.u) * k / MAX(steps, 1),
                       from.v + (int16_t)(to.v - from.v) * k / MAX(steps, 1)};
        g_array_append_val(line, point);
    }
}

// The part of one row that shows the layer. It is empty if last < first.
typedef struct {
    struct gpu_points points;
    int first, last;
} Span;

static bool is_near(const struct gpu_points *points, int x, int width) {
    int beside = x + 1 < width ? x + 1 : x - 1;
    return !points->outside[x] &&
           distance(point_at(points, x), point_at(points, beside)) < COARSEST;
}

static void find_span(const Look *look, const struct gpu_layer *shown, int row, Span *span) {
    span->first = 0;
    span->last = -1;
    if (row == look->height)
        return;
    const struct gpu *gpu = probe_gpu_at(look->probe, row);
    const struct gpu_layer *layer = &gpu->state.layers[look->layer];
    bool is_bitmap = GPU_LAYER_CONTROL_TILES_OF(layer->control) == GPU_TILES_NONE;
    if (!GPU_LAYER_CONTROL_ENABLE_OF(layer->control) || layer->size != shown->size ||
        (is_bitmap ? layer->texels != shown->texels : layer->map != shown->map))
        return;
    gpu_sampler_points(gpu, look->layer, &span->points);
    span->last = look->width - 1;
    while (span->first <= span->last && !is_near(&span->points, span->first, look->width))
        span->first++;
    while (span->first <= span->last && !is_near(&span->points, span->last, look->width))
        span->last--;
}

static void trace_span(GArray *line, const Span *span) {
    for (int x = span->first; x < span->last; x++) {
        Point from = point_at(&span->points, x), to = point_at(&span->points, x + 1);
        if (distance(from, to) <= 2 * COARSEST)
            join(line, from, to);
    }
}

static void plot_line(const Tracing *tracing, const GArray *line, uint32_t colour, PlotTexel *plot,
                      void *context) {
    for (unsigned first = 0; first < line->len; first += GPU_WIDTH) {
        struct gpu_points points = {0};
        unsigned count = MIN(line->len - first, GPU_WIDTH);
        for (unsigned k = 0; k < count; k++) {
            points.u[k] = (int16_t)g_array_index(line, Point, first + k).u;
            points.v[k] = (int16_t)g_array_index(line, Point, first + k).v;
        }
        gpu_edge(tracing->layer, count, &points);
        for (unsigned k = 0; k < count; k++)
            if (!points.outside[k])
                plot(context, points.u[k], points.v[k], colour);
    }
}

static void trace_row(const Tracing *tracing, const Span *above, const Span *span) {
    if (above->last < above->first) {
        trace_span(tracing->outline, span);
    } else if (span->last < span->first) {
        trace_span(tracing->outline, above);
    } else {
        join(tracing->outline, point_at(&above->points, above->first),
             point_at(&span->points, span->first));
        join(tracing->outline, point_at(&above->points, above->last),
             point_at(&span->points, span->last));
    }
}

void view_outline(Look *look, PlotTexel *plot, void *context) {
    view_layer_find(look, look->layer);
    const struct gpu_state *state = &look->gpu->state;
    bool warped =
        look->layer == GPU_WARPED_LAYER && view_layer_is_table(look->gpu, GPU_WARP_TABLE_LAYER);
    Tracing tracing = {&state->layers[look->layer], g_array_new(false, false, sizeof(Point)),
                       g_array_new(false, false, sizeof(Point))};
    Span above = {.last = -1}, span = above;
    for (int row = 0; row <= look->height; row++, above = span) {
        find_span(look, tracing.layer, row, &span);
        trace_row(&tracing, &above, &span);
        if (row == (int)look->row)
            trace_span(tracing.chosen, &span);
        for (int x = span.first; warped && row % WARP_GRID == 0 && x <= span.last; x += WARP_GRID)
            join(tracing.outline, point_at(&span.points, x), point_at(&span.points, x));
    }
    plot_line(&tracing, tracing.outline, INK_PAPER, plot, context);
    plot_line(&tracing, tracing.chosen, INK_PAPER, plot, context);
    plot_line(&tracing, tracing.outline, INK_YELLOW, plot, context);
    plot_line(&tracing, tracing.chosen, INK_CYAN, plot, context);
    g_array_free(tracing.outline, true);
    g_array_free(tracing.chosen, true);
}

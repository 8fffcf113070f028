// The screen's outline on a layer. It is traced from the points that each row really sampled, so it
// follows perspective, warp, and registers that change between rows.
#include <stdlib.h>

#include "sim/inspect/view_parts.h"

enum { LONGEST_STEP = 16 };  // Neighbouring pixels that are more texels apart are not joined
enum { WARP_GRID = 8 };  // A warp can fold the screen over itself, so a grid of dots shows it too

typedef struct {
    uint32_t u, v;  // Their low 16 bits count
} Point;

typedef struct {
    const struct gpu_layer *layer;
    GArray *outline, *chosen;  // Of Point, ahead of the layer's edges
    // Towards a horizon the outline would circle a repeating map for ever, so under perspective it
    // keeps to one copy: the points that agree with `home` in the bits of `copy`.
    Point home, copy;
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

static bool is_home(const Tracing *tracing, Point point) {
    return !(uint16_t)(((point.u ^ tracing->home.u) & tracing->copy.u) |
                       ((point.v ^ tracing->home.v) & tracing->copy.v));
}

static void find_span(const Look *look, const Tracing *tracing, int row, Span *span) {
    const struct gpu_layer *shown = tracing->layer;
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
    struct gpu_points folded = span->points;
    gpu_edge(layer, look->width, &folded);
    for (int x = 0; x < look->width; x++) {
        if (folded.outside[x] || !is_home(tracing, point_at(&span->points, x)))
            continue;
        span->first = span->last < 0 ? x : span->first;
        span->last = x;
    }
}

static uint32_t copy_bits(unsigned edge, uint32_t last) {
    return edge == GPU_EDGE_REPEAT || edge == GPU_EDGE_MIRROR ? ~last : 0;
}

// Home is the middle of the row that is nearest to the eye, which is the shortest on the map.
static void find_home(const Look *look, Tracing *tracing) {
    int least = INT_MAX;
    for (int row = 0; row < look->height; row++) {
        Span span = {0};
        find_span(look, tracing, row, &span);
        if (span.last - span.first < look->width / 2)
            continue;
        int length =
            distance(point_at(&span.points, span.first), point_at(&span.points, span.last));
        if (length < least) {
            least = length;
            tracing->home = point_at(&span.points, (span.first + span.last) / 2);
        }
    }
    uint32_t control = tracing->layer->control, size = tracing->layer->size;
    tracing->copy =
        (Point){copy_bits(GPU_LAYER_CONTROL_EDGE_U_OF(control), GPU_LAYER_SIZE_LAST_U_OF(size)),
                copy_bits(GPU_LAYER_CONTROL_EDGE_V_OF(control), GPU_LAYER_SIZE_LAST_V_OF(size))};
}

static void trace_span(GArray *line, const Span *span) {
    for (int x = span->first; x < span->last; x++) {
        Point from = point_at(&span->points, x), to = point_at(&span->points, x + 1);
        if (distance(from, to) <= LONGEST_STEP)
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
    Tracing tracing = {.layer = &state->layers[look->layer],
                       .outline = g_array_new(false, false, sizeof(Point)),
                       .chosen = g_array_new(false, false, sizeof(Point))};
    if (look->layer == GPU_PERSPECTIVE_LAYER &&
        GPU_PERSPECTIVE_ENABLE_OF(state->perspective.control))
        find_home(look, &tracing);
    Span above = {.last = -1}, span = above;
    for (int row = 0; row <= look->height; row++, above = span) {
        find_span(look, &tracing, row, &span);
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

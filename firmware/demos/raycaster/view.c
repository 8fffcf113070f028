// Casts a ray for each of the 320 columns, and has the blitter draw the wall that it meets while
// the CPU casts the next. Things are then scaled copies, clipped to where no wall is nearer.
#include "screen.h"

enum { BPP = 4, MIDDLE = VIEW_HEIGHT / 2, THING_SIDE = 40 };

// The frames of things.png.
enum { FLOATING = 0, STRUCK = 2, VANISHING = 3, SPARKLING = 5, BOTTLE = 7, BURNING = 8 };

// What the blitter can draw in a frame after clearing the page, with time to spare. Only a crowd
// at arm's length comes to more, and then those at the back of it are cut short.
enum { PIXEL_BUDGET = 87000 };
// It could draw about this many pixels in the time that the CPU takes over a column.
enum { LEAST_COLUMN_COST = 150 };

#define NEAREST_THING FIXED(0.4)

struct figure {
    struct gpu_rect box, visible;
    fixed distance;
    int frame;
};

static uint8_t pages[2][VIEW_WIDTH * VIEW_HEIGHT * BPP / 8] ZEROED_IN_TILE;
static fixed wall_distances[VIEW_WIDTH];

void view_open(void) {
    gpu_layer_set(VIEW_LAYER,
                  &(struct gpu_layer){pages, .width = VIEW_WIDTH, .height = VIEW_HEIGHT, .bpp = BPP,
                                      .palette = ART_WALLS_PALETTE, .depth = VIEW_DEPTH});
    gpu_layer_scroll(VIEW_LAYER, 0, -BAR_HEIGHT);
}

// Texel 0 is clear, so the floor and the sky show wherever nothing is drawn.
static void clear_hidden_page(void) {
    static int hidden;
    hidden = !hidden;
    gpu_blit_target(&(struct gpu_surface){pages[hidden], VIEW_WIDTH, VIEW_HEIGHT, .bpp = BPP});
    gpu_blit_fill((struct gpu_rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, 0);
}

// Gives the cost in pixels. The textures lie side by side in one source, so u chooses among them.
// Each wall has a moonlit one and a shaded one, and the gate a shut one and an open one.
static int draw_walls(void) {
    const struct vector eye = game.at, step = {-game.facing.y / FOCUS, game.facing.x / FOCUS};
    struct vector ray = {game.facing.x - step.x * (VIEW_WIDTH - 1) / 2,
                         game.facing.y - step.y * (VIEW_WIDTH - 1) / 2};
    struct gpu_run column = {0};
    int cost = 0;
    gpu_blit_source(&art_walls);
    for (int x = 0; x < VIEW_WIDTH; x++, ray.x += step.x, ray.y += step.y) {
        struct hit hit = maze_cast(eye, ray);
        fixed along = hit.crossed_x ? eye.y + fixed_mul(hit.distance, ray.y)
                                    : eye.x + fixed_mul(hit.distance, ray.x);
        int texture = 2 * (hit.wall - STONE) + (hit.wall == GATE ? gate_is_open() : !hit.crossed_x);
        int half = (FOCUS / 2 * FIXED_ONE + hit.distance / 2) / hit.distance;
        half = half < MIDDLE ? half : MIDDLE;

        column.x = x;
        column.y = MIDDLE - half;
        column.length = 2 * half;
        column.u = (texture * FIXED_ONE + (along & (FIXED_ONE - 1))) * TEXTURE_SIDE;
        column.dv = fixed_mul(hit.distance, TEXTURE_SIDE * FIXED_ONE / FOCUS);
        column.v = TEXTURE_SIDE / 2 * FIXED_ONE - half * column.dv + column.dv / 2;
        gpu_blit_column(&column);
        wall_distances[x] = hit.distance;
        cost += 2 * half > LEAST_COLUMN_COST ? 2 * half : LEAST_COLUMN_COST;
    }
    return cost;
}

static int frame_of(const struct thing *thing) {
    int beat = game.frames / 10 % 2;
    if (thing->kind == GHOST && !thing->lives)
        return VANISHING + (thing->dazed < DAZED_FRAMES / 2);
    if (thing->kind == GHOST)
        return thing->dazed ? STRUCK : FLOATING + beat;
    return thing->kind == POTION ? BOTTLE : (thing->kind == GEM ? SPARKLING : BURNING) + beat;
}

// False if it is behind the player or beside the view.
static bool place(const struct thing *thing, struct figure *figure) {
    struct vector seen = from_player(thing->at);
    if (seen.y < NEAREST_THING || abs(seen.x) > seen.y + FIXED(0.25))
        return false;
    bool floats = thing->kind == GHOST || thing->kind == GEM;
    fixed side = thing->kind == GHOST || thing->kind == BRAZIER ? FIXED(0.56) : FIXED(0.36);
    fixed foot = floats ? FIXED(0.32) + fixed_sin(game.frames % 64 * 1024) / 40 : FIXED(0.5);
    int size = side * FOCUS / seen.y;
    *figure = (struct figure){{VIEW_WIDTH / 2 + seen.x * FOCUS / seen.y - size / 2,
                               MIDDLE + foot * FOCUS / seen.y - size, size, size},
                              .distance = seen.y,
                              .frame = frame_of(thing)};
    return true;
}

// Narrows a figure to the columns in which it is in front of the walls. They are all in one run,
// since a wall is wider than any thing.
static struct gpu_rect visible_part(const struct figure *figure) {
    int left = clamp(figure->box.x, 0, VIEW_WIDTH);
    int end = clamp(figure->box.x + figure->box.width, 0, VIEW_WIDTH);
    while (left < end && wall_distances[left] < figure->distance)
        left++;
    int right = left;
    while (right < end && wall_distances[right] >= figure->distance)
        right++;
    int top = clamp(figure->box.y, 0, VIEW_HEIGHT);
    int bottom = clamp(figure->box.y + figure->box.height, 0, VIEW_HEIGHT);
    return (struct gpu_rect){left, top, right - left, bottom - top};
}

static void draw_things(int spare_pixels) {
    struct figure figures[MAX_THINGS], figure;  // nearest first
    int count = 0;
    for (struct thing *thing = game.things; thing < game.things + game.thing_count; thing++) {
        if (!thing->kind || !place(thing, &figure))
            continue;
        figure.visible = visible_part(&figure);
        if (!figure.visible.width)
            continue;
        int i = count++;
        for (; i > 0 && figures[i - 1].distance > figure.distance; i--)
            figures[i] = figures[i - 1];
        figures[i] = figure;
    }

    int shown = 0;
    for (; shown < count && spare_pixels > 0; shown++) {
        struct gpu_rect *visible = &figures[shown].visible;
        visible->height = clamp(visible->height, 0, spare_pixels / visible->width);
        spare_pixels -= visible->width * visible->height;
    }
    gpu_blit_source(&art_things);
    while (shown--) {
        gpu_blit_clip(figures[shown].visible);
        gpu_blit_copy(&(struct gpu_copy){
            .from = {figures[shown].frame * THING_SIDE, 0, THING_SIDE, THING_SIDE},
            .to = figures[shown].box,
            .masked = true});
    }
}

void view_draw(void) {
    clear_hidden_page();
    draw_things(PIXEL_BUDGET - draw_walls());
}

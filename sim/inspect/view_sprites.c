// The sprites: their boxes over the dimmed frame, and under that each one alone.
#include "sim/inspect/view_parts.h"

enum { THUMB = 48, CARD_WIDTH = 52, CARD_HEIGHT = 66, CARDS_ACROSS = 12 };

static Box box_of(const struct gpu_sprite_table *table, unsigned sprite) {
    uint32_t position = table->position[sprite], size = table->size[sprite];
    return (Box){(int)(GPU_SPRITE_POSITION_X_OF(position) ^ 0x800) - 0x800,
                 (int)(GPU_SPRITE_POSITION_Y_OF(position) ^ 0x800) - 0x800,
                 (int)GPU_SPRITE_SIZE_WIDTH_OF(size), (int)GPU_SPRITE_SIZE_HEIGHT_OF(size)};
}

typedef struct {
    unsigned number;
    Box box;
    Box seen;          // The part that is on screen, in the canvas's pixels; may be empty
    unsigned dropped;  // On this many rows
} Sprite;

static Sprite study(const Look *look, unsigned number, int top) {
    Sprite sprite = {number, .box = box_of(&look->gpu->memories.sprite_table, number)};
    Box box = sprite.box;
    int left = MAX(box.x, 0), right = MIN(box.x + box.width, look->width);
    int first = MAX(box.y, 0), end = MIN(box.y + box.height, look->height);
    int zoom = GPU_WIDTH / look->width;
    if (left < right && first < end)
        sprite.seen =
            (Box){left * zoom, top + first * zoom, (right - left) * zoom, (end - first) * zoom};
    for (int row = first; row < end; row++)
        sprite.dropped += (unsigned)probe_frame(look->probe)->loads[row].first_dropped <= number;
    return sprite;
}

static uint32_t ink_of(const Sprite *sprite) {
    return sprite->dropped ? INK_RED : sprite->seen.width ? INK_GREEN : INK_DIM;
}

// The model draws it, moved so that each line starts on screen.
static void draw_alone(Look *look, const Sprite *sprite, Box thumb) {
    struct gpu_memories *memories = &look->gpu->memories;
    uint32_t *position = &memories->sprite_table.position[sprite->number];
    struct gpu_sprite_alone alone;
    int side = MAX(sprite->box.width, sprite->box.height);
    int drawn = side > THUMB ? THUMB : THUMB / side * side;
    int width = MAX(1, sprite->box.width * drawn / side);
    int height = MAX(1, sprite->box.height * drawn / side);
    for (int y = 0; y < height; y++) {
        for (int x = 0, left = 0; x < width; x++) {
            int i = x * sprite->box.width / width;
            if (x == 0 || i >= left + look->width) {
                left = i;
                *position = GPU_SPRITE_POSITION_X(-left);
                gpu_sprites_alone(look->gpu, sprite->number, y * sprite->box.height / height,
                                  &alone);
            }
            gpu_pixel pixel = alone.pixels[i - left];
            canvas_plot(&look->canvas, thumb.x + (THUMB - width) / 2 + x,
                        thumb.y + (THUMB - height) / 2 + y,
                        pixel >= GPU_PIXEL_CLEAR ? canvas_chequer(x, y)
                                                 : memories->palette[pixel & GPU_PIXEL_ENTRY_MASK]);
        }
    }
}

static void draw_bounds(Canvas *canvas, const Sprite *sprite) {
    Box seen = sprite->seen;
    if (!seen.width)
        return;
    canvas_outline(canvas, seen, ink_of(sprite));
    g_autofree char *number = g_strdup_printf("%u", sprite->number);
    Box label = {seen.x, seen.y, (int)strlen(number) * CANVAS_GLYPH + 1, CANVAS_GLYPH + 1};
    if (label.width + 2 < seen.width && 2 * label.height < seen.height) {
        canvas_fill(canvas, label, ink_of(sprite));
        canvas_text(canvas, label.x, label.y + 1, INK_PAPER, "%s", number);
    }
}

static void tell_of(const Look *look, const Sprite *sprite, char separator, GString *text) {
    const struct gpu_sprite_table *table = &look->gpu->memories.sprite_table;
    uint32_t style = table->style[sprite->number];
    Box box = sprite->box;
    g_string_append_printf(text, "Sprite %u: %dx%d at %d,%d%s", sprite->number, box.width,
                           box.height, box.x, box.y, sprite->seen.width ? "" : ", off screen");
    if (sprite->dropped)
        g_string_append_printf(text, ", dropped on %u rows", sprite->dropped);
    g_string_append_c(text, ';');
    view_name_fields(text, "GPU_SPRITE_IMAGE", table->image[sprite->number]);
    if (separator)
        g_string_append_c(text, separator);
    view_name_fields(text, "GPU_SPRITE_STYLE", style);
    if (GPU_SPRITE_STYLE_KIND_OF(style) == GPU_KIND_TRANSFORMED) {
        struct gpu_matrix matrix = look->gpu->state.matrices[GPU_SPRITE_STYLE_MATRIX_OF(style)];
        g_string_append(text, "; u by");
        view_name_value(text, GPU_MATRICES + GPU_MATRIX_U, matrix.u);
        g_string_append(text, ", v by");
        view_name_value(text, GPU_MATRICES + GPU_MATRIX_V, matrix.v);
    }
    g_string_append_c(text, '\n');
}

static void draw_all(Look *look, const Sprite *sprites, int count, const Box *thumbs) {
    Canvas *canvas = &look->canvas;
    view_picture_draw(look, HEADING, 0);
    for (int k = HEADING * VIEW_WIDTH; k < (HEADING + GPU_HEIGHT) * VIEW_WIDTH; k++)
        canvas->pixels[k] = canvas_mix(canvas->pixels[k], INK_PAPER);
    for (int k = count - 1; k >= 0; k--) {
        look_reach(look, thumbs[k].y + CARD_HEIGHT);
        draw_bounds(canvas, &sprites[k]);
        canvas_fill(canvas, thumbs[k], INK_PANEL);
        draw_alone(look, &sprites[k], thumbs[k]);
        canvas_text(canvas, thumbs[k].x, thumbs[k].y + THUMB + 3, ink_of(&sprites[k]), "%u",
                    sprites[k].number);
    }
}

void view_sprites(Look *look) {
    Sprite sprites[GPU_SPRITE_COUNT];
    Box thumbs[GPU_SPRITE_COUNT];
    int count = 0, seen = 0, dropped = 0;
    for (unsigned number = 0; number < GPU_FEATURES_SPRITES_OF(look->gpu->config.features);
         number++) {
        Sprite sprite = study(look, number, HEADING);
        if (!sprite.box.width || !sprite.box.height)
            continue;
        seen += sprite.seen.width > 0;
        dropped += sprite.dropped > 0;
        thumbs[count] =
            (Box){MARGIN + 2 + count % CARDS_ACROSS * CARD_WIDTH,
                  HEADING + GPU_HEIGHT + MARGIN + count / CARDS_ACROSS * CARD_HEIGHT, THUMB, THUMB};
        sprites[count++] = sprite;
    }
    look_heading(look, 0, "Sprites", "at row %u: %d in use, %d on screen, %d dropped%s", look->row,
                 count, seen, dropped,
                 GPU_DISPLAY_SPRITES_OF(look->gpu->state.display) ? "" : "; switched off");
    if (look->drawing)
        draw_all(look, sprites, count, thumbs);
    const Sprite *chosen = NULL;  // The smallest under the point
    for (int k = 0; k < count; k++) {
        Box box = sprites[k].seen;
        if (look->text)
            tell_of(look, &sprites[k], 0, look->text);
        if ((look_points_at(look, box) || look_points_at(look, thumbs[k])) &&
            (!chosen || box.width * box.height < chosen->seen.width * chosen->seen.height))
            chosen = &sprites[k];
    }
    if (chosen) {
        tell_of(look, chosen, '\n', look->about);
        look_writer(look, "Its position", GPU_SPRITE_TABLE + chosen->number * GPU_SPRITE_BYTES);
    }
}

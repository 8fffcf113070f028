// The sprites: their boxes over the dimmed frame, and under that each one alone. A sprite that is
// moved down the screen within the frame is there once for each use.
#include "sim/inspect/view_parts.h"

enum { THUMB = 48, CARD_WIDTH = 52, CARD_HEIGHT = 66, CARDS_ACROSS = 12, MOST_CARDS = 1200 };

// One use of a sprite, as it was on its first row.
typedef struct {
    unsigned number;
    int use, uses;  // Which it is, from 1, of how many; both are 0 if it is on no row
    uint32_t size, image, style;
    struct gpu_matrix matrix;
    Writer placer, styler;
    Box box;
    int first_row, end_row;  // Of those that it is on
    Box seen;                // The part that is on screen, in the canvas's pixels; may be empty
    unsigned dropped;        // On this many rows
} Sprite;

static Box box_of(const struct gpu_sprite_table *table, unsigned number) {
    uint32_t position = table->position[number], size = table->size[number];
    return (Box){sprite_x(position), sprite_y(position), (int)GPU_SPRITE_SIZE_WIDTH_OF(size),
                 (int)GPU_SPRITE_SIZE_HEIGHT_OF(size)};
}

// `gpu` is the probe's.
static void add_sprite(const Look *look, const struct gpu *gpu, unsigned number, GArray *sprites) {
    const struct gpu_sprite_table *table = &gpu->memories.sprite_table;
    uint32_t entry = GPU_SPRITE_TABLE + number * GPU_SPRITE_BYTES;
    Sprite sprite = {
        number,
        .size = table->size[number],
        .image = table->image[number],
        .style = table->style[number],
        .matrix = gpu->state.matrices[GPU_SPRITE_STYLE_MATRIX_OF(table->style[number])],
        .placer = probe_writer(look->probe, entry + GPU_SPRITE_POSITION),
        .styler = probe_writer(look->probe, entry + GPU_SPRITE_STYLE),
        .box = box_of(table, number),
    };
    g_array_append_val(sprites, sprite);
}

static void add_row(const Look *look, Sprite *sprite, int row) {
    int left = MAX(sprite->box.x, 0), right = MIN(sprite->box.x + sprite->box.width, look->width);
    int zoom = GPU_WIDTH / look->width;
    sprite->end_row = row + 1;
    sprite->dropped +=
        (unsigned)probe_frame(look->probe)->loads[row].first_dropped <= sprite->number;
    if (left < right)
        sprite->seen = (Box){left * zoom, HEADING + sprite->first_row * zoom, (right - left) * zoom,
                             (sprite->end_row - sprite->first_row) * zoom};
}

static int by_number_and_use(const void *one, const void *other) {
    const Sprite *a = one, *b = other;
    return a->number != b->number ? (int)a->number - (int)b->number : a->use - b->use;
}

// A use lasts while the sprite stays on the rows with the same top. One that is on no row is taken
// as it stands at the chosen row.
static GArray *find_sprites(const Look *look) {
    GArray *sprites = g_array_new(FALSE, FALSE, sizeof(Sprite));
    unsigned count = GPU_FEATURES_SPRITES_OF(look->gpu->config.features);
    int latest[GPU_SPRITE_COUNT] = {0}, uses[GPU_SPRITE_COUNT] = {0};
    for (int row = 0; row < look->height; row++) {
        const struct gpu *gpu = probe_gpu_for_sprites(look->probe, row);
        for (unsigned number = 0; number < count; number++) {
            Box box = box_of(&gpu->memories.sprite_table, number);
            if (!box_holds(box, box.x, row))
                continue;
            Sprite *sprite = uses[number] ? &g_array_index(sprites, Sprite, latest[number]) : NULL;
            if (!sprite || sprite->end_row != row || sprite->box.y != box.y) {
                latest[number] = (int)sprites->len;
                add_sprite(look, gpu, number, sprites);
                sprite = &g_array_index(sprites, Sprite, latest[number]);
                sprite->use = ++uses[number];
                sprite->first_row = row;
            }
            add_row(look, sprite, row);
        }
    }
    const struct gpu *gpu = probe_gpu_for_sprites(look->probe, look->row);
    for (unsigned number = 0; number < count; number++) {
        Box box = box_of(&gpu->memories.sprite_table, number);
        if (!uses[number] && box.width && box.height)
            add_sprite(look, gpu, number, sprites);
    }
    g_array_sort(sprites, by_number_and_use);
    for (unsigned k = 0; k < sprites->len; k++)
        g_array_index(sprites, Sprite, k).uses = uses[g_array_index(sprites, Sprite, k).number];
    return sprites;
}

static uint32_t ink_of(const Sprite *sprite) {
    return sprite->dropped ? INK_RED : sprite->seen.width ? INK_GREEN : INK_DIM;
}

// The model draws it, moved so that each line starts on screen.
static void draw_alone(Look *look, const Sprite *sprite, Box thumb) {
    struct gpu_memories *memories = &look->gpu->memories;
    struct gpu_sprite_table *table = &memories->sprite_table;
    table->size[sprite->number] = sprite->size;
    table->image[sprite->number] = sprite->image;
    table->style[sprite->number] = sprite->style;
    look->gpu->state.matrices[GPU_SPRITE_STYLE_MATRIX_OF(sprite->style)] = sprite->matrix;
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
                table->position[sprite->number] = GPU_SPRITE_POSITION_X(-left);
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

static void tell_of(const Sprite *sprite, char separator, GString *text) {
    Box box = sprite->box;
    g_string_append_printf(text, "Sprite %u", sprite->number);
    if (sprite->uses > 1)
        g_string_append_printf(text, ", use %d of %d, rows %d to %d", sprite->use, sprite->uses,
                               sprite->first_row, sprite->end_row - 1);
    g_string_append_printf(text, ": %dx%d at %d,%d%s", box.width, box.height, box.x, box.y,
                           sprite->seen.width ? "" : ", off screen");
    if (sprite->dropped)
        g_string_append_printf(text, ", dropped on %u rows", sprite->dropped);
    g_string_append_c(text, ';');
    view_name_fields(text, "GPU_SPRITE_IMAGE", sprite->image);
    if (separator)
        g_string_append_c(text, separator);
    view_name_fields(text, "GPU_SPRITE_STYLE", sprite->style);
    if (GPU_SPRITE_STYLE_KIND_OF(sprite->style) == GPU_KIND_TRANSFORMED) {
        g_string_append(text, "; u by");
        view_name_value(text, GPU_MATRICES + GPU_MATRIX_U, sprite->matrix.u);
        g_string_append(text, ", v by");
        view_name_value(text, GPU_MATRICES + GPU_MATRIX_V, sprite->matrix.v);
    }
    g_string_append_c(text, '\n');
}

static Box thumb_of(int card) {
    if (card >= MOST_CARDS)
        return (Box){0};
    return (Box){MARGIN + 2 + card % CARDS_ACROSS * CARD_WIDTH,
                 HEADING + GPU_HEIGHT + MARGIN + card / CARDS_ACROSS * CARD_HEIGHT, THUMB, THUMB};
}

static void draw_all(Look *look, const Sprite *sprites, int count) {
    Canvas *canvas = &look->canvas;
    view_picture_draw(look, HEADING, 0);
    for (int k = HEADING * VIEW_WIDTH; k < (HEADING + GPU_HEIGHT) * VIEW_WIDTH; k++)
        canvas->pixels[k] = canvas_mix(canvas->pixels[k], INK_PAPER);
    for (int k = count - 1; k >= 0; k--) {
        const Sprite *sprite = &sprites[k];
        Box thumb = thumb_of(k);
        draw_bounds(canvas, sprite);
        if (!thumb.width)
            continue;
        look_reach(look, thumb.y + CARD_HEIGHT);
        canvas_fill(canvas, thumb, INK_PANEL);
        draw_alone(look, sprite, thumb);
        int y = thumb.y + THUMB + 3;
        int x = canvas_text(canvas, thumb.x, y, ink_of(sprite), "%u", sprite->number);
        if (sprite->uses > 1)
            canvas_text(canvas, x, y, INK_CYAN, ".%d", sprite->use);
    }
}

void view_sprites(Look *look) {
    g_autoptr(GArray) found = find_sprites(look);
    const Sprite *sprites = (const Sprite *)found->data;
    int count = (int)found->len, numbers = 0, seen = 0, dropped = 0;
    for (int k = 0; k < count; k++) {
        numbers += sprites[k].use <= 1;
        seen += sprites[k].seen.width > 0;
        dropped += sprites[k].dropped > 0;
    }
    g_autofree char *reuses =
        g_strdup_printf(" and %d more use%s", count - numbers, count - numbers == 1 ? "" : "s");
    look_heading(look, 0, "Sprites", "%d in use%s, %d on screen, %d dropped%s", numbers,
                 count > numbers ? reuses : "", seen, dropped,
                 GPU_DISPLAY_SPRITES_OF(look->gpu->state.display) ? "" : "; switched off");
    if (look->drawing)
        draw_all(look, sprites, count);
    const Sprite *chosen = NULL;  // The smallest under the point
    for (int k = 0; k < count; k++) {
        Box box = sprites[k].seen;
        if (look->text)
            tell_of(&sprites[k], 0, look->text);
        if ((look_points_at(look, box) || look_points_at(look, thumb_of(k))) &&
            (!chosen || box.width * box.height < chosen->seen.width * chosen->seen.height))
            chosen = &sprites[k];
    }
    if (chosen) {
        tell_of(chosen, '\n', look->about);
        look_cite(look, "Its position", chosen->placer);
        if (chosen->styler.pc != chosen->placer.pc)
            look_cite(look, "Its style", chosen->styler);
    }
}

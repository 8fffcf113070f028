// What the mouse and the keys do to the panel.
#include "sim/inspect/panel_layout.h"

enum { WHEEL_PIXELS = 4 * CANVAS_LINE, WHEEL_LINES = 3, LONG_STEP_ROWS = 16 };

int panel_describe(const Panel *panel, SDL_Point point, GString *text) {
    if (!panel->subject.probe)
        return -1;
    if (box_holds(PICTURE_BOX, point.x, point.y))
        return view_describe(VIEW_PICTURE, &panel->subject, point.x, point.y, text);
    Box box = view_box(panel);
    if (!box_holds(box, point.x, point.y))
        return -1;
    return view_describe(panel->view, &panel->subject, point.x - box.x,
                         point.y - box.y + panel->scrolls[panel->view], text);
}

static void stop_at_row(Panel *panel, int row) {
    panel->subject.row = CLAMP(row, 0, GPU_HEIGHT - 1);
    panel->wants_pause = true;
    canvas_free(&panel->drawn);
}

static void show_view(Panel *panel, View view) {
    panel->view = view;
    canvas_free(&panel->drawn);
}

static void step_view(Panel *panel, int step) {
    int count = VIEW_COUNT - FIRST_TAB;
    show_view(panel, FIRST_TAB + ((int)panel->view - FIRST_TAB + count + step) % count);
}

static void flip_switch(Panel *panel, unsigned bit) {
    panel->subject.hidden ^= 1U << bit;
    canvas_free(&panel->picture);
}

static void click(Panel *panel, SDL_Point point) {
    for (View view = (View)FIRST_TAB; view < VIEW_COUNT; view++)
        if (box_holds(tab_box(view), point.x, point.y))
            show_view(panel, view);
    for (unsigned bit = 0; bit < SWITCH_COUNT; bit++)
        if (box_holds(switch_box(bit), point.x, point.y))
            flip_switch(panel, bit);
    Box box = view_box(panel);
    if (panel->subject.probe && box_holds(box, point.x, point.y)) {
        view_press(panel->view, &panel->subject, point.x - box.x,
                   point.y - box.y + panel->scrolls[panel->view]);
        canvas_free(&panel->drawn);
    }
}

// A click, or a move with the button down. A drag keeps to the part in which it began.
static void press(Panel *panel, SDL_Point point) {
    g_autoptr(GString) unused = g_string_new("");
    SDL_Point grip = panel->grip;
    int row = -1;
    if (box_holds(view_box(panel), grip.x, grip.y) && box_holds(view_box(panel), point.x, point.y))
        row = panel_describe(panel, point, unused);
    if (box_holds(SLIDER_BOX, grip.x, grip.y))
        row = MAX(point.x - SLIDER_BOX.x, 0) * panel_rows(panel) / GPU_HEIGHT;
    if (box_holds(PICTURE_BOX, grip.x, grip.y) && box_holds(PICTURE_BOX, point.x, point.y)) {
        panel->pixel = point;
        panel->has_pixel = true;
        panel->notes_scroll = 0;
        g_clear_pointer(&panel->explanation, g_free);
        row = point.y * panel_rows(panel) / GPU_HEIGHT;
    }
    if (row >= 0)
        stop_at_row(panel, row);
}

static bool hear_key(Panel *panel, SDL_Keysym key) {
    bool shifted = key.mod & KMOD_SHIFT;
    int rows = shifted ? LONG_STEP_ROWS : 1, page = view_box(panel).height - WHEEL_PIXELS;
    if (key.scancode == SDL_SCANCODE_TAB)
        step_view(panel, shifted ? -1 : 1);
    else if (key.scancode == SDL_SCANCODE_LEFTBRACKET)
        stop_at_row(panel, panel_row(panel) - rows);
    else if (key.scancode == SDL_SCANCODE_RIGHTBRACKET)
        stop_at_row(panel, panel_row(panel) + rows);
    else if (key.scancode == SDL_SCANCODE_PAGEUP)
        panel->scrolls[panel->view] -= page;
    else if (key.scancode == SDL_SCANCODE_PAGEDOWN)
        panel->scrolls[panel->view] += page;
    else if (key.scancode == SDL_SCANCODE_0)
        flip_switch(panel, 1);
    else if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_4)
        flip_switch(panel, (key.scancode - SDL_SCANCODE_1 + 2) % SWITCH_COUNT);
    else
        return false;
    return true;
}

static void turn_wheel(Panel *panel, int notches) {
    if (panel->has_pointer && panel->pointer.x < GPU_WIDTH)
        panel->notes_scroll -= notches * WHEEL_LINES;
    else
        panel->scrolls[panel->view] -= notches * WHEEL_PIXELS;
}

static bool hear(Panel *panel, const SDL_Event *event, int scale) {
    switch (event->type) {
    case SDL_KEYDOWN:
        return hear_key(panel, event->key.keysym);
    case SDL_USEREVENT:  // from the timer
        return true;
    case SDL_MOUSEWHEEL:
        turn_wheel(panel, event->wheel.y);
        return true;
    case SDL_MOUSEMOTION:
        panel->pointer = (SDL_Point){event->motion.x / scale, event->motion.y / scale};
        panel->has_pointer = true;
        if (event->motion.state & SDL_BUTTON_LMASK)
            press(panel, panel->pointer);
        return true;
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button != SDL_BUTTON_LEFT)
            return false;
        panel->pointer = (SDL_Point){event->button.x / scale, event->button.y / scale};
        panel->grip = panel->pointer;
        click(panel, panel->pointer);
        press(panel, panel->pointer);
        return true;
    default:
        return false;
    }
}

bool panel_hear(Panel *panel, const SDL_Event *event, int scale) {
    if (!hear(panel, event, scale))
        return false;
    g_clear_pointer(&panel->description, g_free);
    return true;
}

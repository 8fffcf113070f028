#include "sim/window.h"

#include <SDL.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "sim/cli.h"
#include "sim/controls.h"
#include "sim/inspect/panel.h"

static const double FRAME_SECONDS = (double)GPU_FRAME_CLOCKS / SYS_CLOCK_HZ;
static const double RATE_SECONDS = 0.5;  // over which the title's frame rate is measured
enum { PAUSED_POLL_MS = 10 };
// Studying a frame costs more than drawing it, so the views follow a running program at this step.
enum { STUDY_STEP_FRAMES = 6 };

struct Window {
    SDL_Window *window;
    const char *name;
    const char *ending;  // NULL while the program runs
    unsigned dac_bits;
    const Picture *pins;
    Picture shown;
    SDL_Surface *surface;  // of `shown`
    Controls controls;

    Probe *probe;
    Panel panel;
    bool inspecting;
    uint64_t unstudied;      // frames shown since the one that the panel has
    bool is_stale;           // the picture or the panel may have changed since it was drawn
    SDL_Point size_to_keep;  // for when it closes, if the window had to grow for it

    bool paced, paused, stepping, quit;
    bool yields_letters;
    uint64_t frames;  // shown so far
    double due;       // when the next one may be
    double rate_since;
    uint64_t rate_frames;  // `frames` at that time
};

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void restart_rate(Window *window) {
    window->rate_since = seconds_now();
    window->rate_frames = window->frames;
}

static bool open_display(const char **why) {
    *why = "there is no display";
    bool chosen = getenv("SDL_VIDEODRIVER");
#ifdef __linux__
    // SDL's search would print errors of its own, or take over the console.
    if (!chosen && !getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY"))
        return false;
#endif
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        *why = SDL_GetError();
        return false;
    }
    // If the display does not answer, SDL falls back on a driver that shows nothing.
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!chosen && (!strcmp(driver, "offscreen") || !strcmp(driver, "dummy")))
        return false;
    // X11 takes pixels as they are. Going through OpenGL is far slower where that is software.
    if (!strcmp(driver, "x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

Window *window_open(const char *name, unsigned dac_bits, bool paced, const char **why) {
    if (!open_display(why))
        return NULL;
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    int scale = desktop.w > 2 * GPU_WIDTH && desktop.h > 2 * GPU_HEIGHT + 40 ? 2 : 1;
    SDL_Window *opened =
        SDL_CreateWindow("Kakel", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * GPU_WIDTH,
                         scale * GPU_HEIGHT, SDL_WINDOW_RESIZABLE);
    if (!opened) {
        *why = SDL_GetError();
        return NULL;
    }
    SDL_SetWindowMinimumSize(opened, GPU_WIDTH, GPU_HEIGHT);
    SDL_StopTextInput();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if it fails, there is still the keyboard

    Window *window = allocate(sizeof *window);
    window->window = opened;
    window->name = name;
    window->dac_bits = dac_bits;
    window->paced = paced;
    window->panel.view = VIEW_PALETTE;
    window->surface = SDL_CreateRGBSurfaceWithFormatFrom(
        window->shown.pixels, GPU_WIDTH, GPU_HEIGHT, 32, 4 * GPU_WIDTH, SDL_PIXELFORMAT_RGB888);
    restart_rate(window);
    return window;
}

void window_close(Window *window) {
    panel_forget(&window->panel);
    SDL_FreeSurface(window->surface);
    SDL_DestroyWindow(window->window);
    SDL_Quit();
    free(window);
}

static int panel_scale(const Window *window) {
    SDL_Point size;
    SDL_GetWindowSize(window->window, &size.x, &size.y);
    return SDL_max(1, SDL_min(size.x / PANEL_LEAST_WIDTH, size.y / PANEL_LEAST_HEIGHT));
}

static void study_frame(Window *window) {
    Subject *subject = &window->panel.subject;
    bool needs_each = window->paused || subject->hidden || !subject->probe;
    if (window->unstudied < (needs_each ? 1 : STUDY_STEP_FRAMES))
        return;
    window->unstudied = 0;
    subject->probe = probe_update(window->probe) ? window->probe : NULL;
    panel_forget(&window->panel);
}

static void draw_panel(Window *window, SDL_Surface *target) {
    study_frame(window);
    int scale = panel_scale(window);
    // A window manager may refuse the least size.
    Canvas canvas = canvas_new(SDL_max(target->w / scale, PANEL_LEAST_WIDTH),
                               SDL_max(target->h / scale, PANEL_LEAST_HEIGHT));
    panel_draw(&window->panel, &window->shown, &canvas);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        canvas.pixels, canvas.width, canvas.height, 32, 4 * canvas.width, SDL_PIXELFORMAT_RGB888);
    SDL_BlitScaled(surface, NULL, target,
                   &(SDL_Rect){0, 0, scale * canvas.width, scale * canvas.height});
    SDL_FreeSurface(surface);
    canvas_free(&canvas);
}

// Centres the picture at the largest whole scale that fits.
static void draw_picture(Window *window, SDL_Surface *target) {
    int scale = SDL_max(1, SDL_min(target->w / GPU_WIDTH, target->h / GPU_HEIGHT));
    SDL_Rect place = {(target->w - scale * GPU_WIDTH) / 2, (target->h - scale * GPU_HEIGHT) / 2,
                      scale * GPU_WIDTH, scale * GPU_HEIGHT};
    SDL_BlitScaled(window->surface, NULL, target, &place);
}

static void draw(Window *window, bool with_border) {
    window->is_stale = false;
    SDL_Surface *target = SDL_GetWindowSurface(window->window);
    if (!target)
        return;
    if (with_border)
        SDL_FillRect(target, NULL, 0);
    if (window->inspecting)
        draw_panel(window, target);
    else
        draw_picture(window, target);
    SDL_UpdateWindowSurface(window->window);
}

// A window that has grown may reach past the desktop's edge.
static void keep_on_desktop(SDL_Window *window) {
    SDL_Rect desktop, place;
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &desktop) != 0)
        return;
    SDL_GetWindowPosition(window, &place.x, &place.y);
    SDL_GetWindowSize(window, &place.w, &place.h);
    SDL_SetWindowPosition(window,
                          SDL_max(desktop.x, SDL_min(place.x, desktop.x + desktop.w - place.w)),
                          SDL_max(desktop.y, SDL_min(place.y, desktop.y + desktop.h - place.h)));
}

static void toggle_inspector(Window *window) {
    window->inspecting = !window->inspecting;
    SDL_Point size, *kept = &window->size_to_keep;
    SDL_GetWindowSize(window->window, &size.x, &size.y);
    if (window->inspecting) {
        bool grows = size.x < PANEL_LEAST_WIDTH || size.y < PANEL_LEAST_HEIGHT;
        *kept = grows ? size : (SDL_Point){0};
        SDL_SetWindowMinimumSize(window->window, PANEL_LEAST_WIDTH, PANEL_LEAST_HEIGHT);
        if (grows)
            keep_on_desktop(window->window);
    } else {
        SDL_SetWindowMinimumSize(window->window, GPU_WIDTH, GPU_HEIGHT);
        if (kept->x)
            SDL_SetWindowSize(window->window, kept->x, kept->y);
    }
    draw(window, true);
}

static bool inspector_hears(Window *window, const SDL_Event *event) {
    if (!window->inspecting || !panel_hear(&window->panel, event, panel_scale(window)))
        return false;
    window->paused |= window->panel.wants_pause;
    window->panel.wants_pause = false;
    window->is_stale = true;
    return true;
}

static void update_title(Window *window) {
    char title[300];
    double seconds = seconds_now() - window->rate_since;
    if (window->ending)
        snprintf(title, sizeof title, "Kakel: %.200s - %s", window->name, window->ending);
    else if (window->paused)
        snprintf(title, sizeof title, "Kakel: %.200s - paused at frame %" PRIu64, window->name,
                 window->frames - 1);
    else if (seconds >= RATE_SECONDS)
        snprintf(title, sizeof title, "Kakel: %.200s - %.1f frames/s", window->name,
                 (double)(window->frames - window->rate_frames) / seconds);
    else
        return;
    restart_rate(window);
    if (strcmp(title, SDL_GetWindowTitle(window->window)) != 0)
        SDL_SetWindowTitle(window->window, title);
}

// Claims the first free name, so that no file is ever replaced.
static void take_screenshot(const Window *window) {
    char path[32];
    FILE *claim = NULL;
    unsigned number = 0;
    do {
        snprintf(path, sizeof path, "kakel-%03u.png", ++number);
        claim = fopen(path, "wx");
    } while (!claim && errno == EEXIST);
    if (!claim) {
        complain("cannot write %s: %s", path, strerror(errno));
        return;
    }
    fclose(claim);
    if (picture_save(window->pins, window->dac_bits, path))
        complain("saved %s", path);
    else
        remove(path);
}

static bool is_command(const Window *window, SDL_Keysym key) {
    if (key.scancode == SDL_SCANCODE_P || key.scancode == SDL_SCANCODE_N)
        return !window->yields_letters || window->paused || key.mod & KMOD_CTRL;
    return key.scancode == SDL_SCANCODE_F1 || key.scancode == SDL_SCANCODE_F12 ||
           key.scancode == SDL_SCANCODE_ESCAPE;
}

static void hear_command(Window *window, const SDL_KeyboardEvent *event) {
    SDL_Scancode key = event->keysym.scancode;
    window->is_stale |= window->inspecting;
    if (key == SDL_SCANCODE_N) {
        window->stepping = window->paused;
        window->paused = true;
    }
    if (event->repeat)
        return;
    if (key == SDL_SCANCODE_P)
        window->paused = !window->paused;
    if (key == SDL_SCANCODE_F1)
        toggle_inspector(window);
    if (key == SDL_SCANCODE_F12)
        take_screenshot(window);
    if (key == SDL_SCANCODE_ESCAPE)
        window->quit = true;
}

static void hear(Window *window, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && is_command(window, event->key.keysym))
        hear_command(window, &event->key);
    else if (!inspector_hears(window, event))
        controls_hear(&window->controls, event);
    if (event->type == SDL_QUIT)
        window->quit = true;
    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                           event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED))
        draw(window, true);
}

// The program makes up for one late frame at most, so it is never seen to hurry.
static void wait_until_due(Window *window) {
    double now = seconds_now();
    if (now < window->due)
        nanosleep(&(struct timespec){.tv_nsec = (long)((window->due - now) * 1e9)}, NULL);
    window->due = SDL_max(window->due + FRAME_SECONDS, now);
}

bool window_show(Window *window, const Picture *pins, Interruption interruption) {
    window->pins = pins;
    picture_expand(&window->shown, pins, window->dac_bits);
    window->unstudied++;
    if (window->paced)
        wait_until_due(window);
    window->is_stale = true;
    if (window->inspecting || window->paused)  // the inspector needs the engine to stand still
        draw(window, false);
    window->frames++;

    // What comes after a step's key is left for the next frame.
    window->stepping = false;
    while (!window->quit && !window->stepping) {
        if (interruption.is_due(interruption.context))
            return false;
        update_title(window);
        if (window->is_stale && window->paused && !SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL))
            draw(window, false);
        SDL_Event event;
        // SDL_WaitEvent wakes itself over a second X connection. That message can arrive after the
        // window has closed, and Xlib then ends the program with status 1.
        if (SDL_PollEvent(&event))
            hear(window, &event);
        else if (window->paused)
            SDL_Delay(PAUSED_POLL_MS);
        else
            break;
    }
    return !window->quit;
}

void window_present(Window *window) {
    if (window->is_stale && !window->inspecting)
        draw(window, false);
}

void window_hold(Window *window, const Picture *pins, const char *ending,
                 Interruption interruption) {
    window->ending = ending;
    do
        window->paused = true;
    while (window_show(window, pins, interruption));
    window->ending = NULL;
}

void window_preset_inspector(Window *window, Subject subject) {
    window->panel.subject = subject;
}

void window_start(Window *window, Probe *probe) {
    window->probe = probe;
    window->panel.subject.probe = NULL;
    window->paused = window->yields_letters = false;
    window->frames = 0;
    restart_rate(window);
}

bool window_has_quit(const Window *window) {
    return window->quit;
}

void window_yield_letters(Window *window, bool yield) {
    window->yields_letters = yield;
}

FrameInput window_input(Window *window) {
    return controls_next_frame(&window->controls);
}

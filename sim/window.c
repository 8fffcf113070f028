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

static const double FRAME_SECONDS = (double)GPU_FRAME_CLOCKS / SYS_CLOCK_HZ;
static const double RATE_SECONDS = 0.5;  // over which the title's frame rate is measured
enum { PAUSED_POLL_MS = 100 };

struct Window {
    SDL_Window *window;
    const char *name;
    const char *ending;  // NULL while the program runs
    unsigned dac_bits;
    const Picture *pins;
    Picture shown;
    SDL_Surface *surface;  // of `shown`
    Controls controls;

    bool paused, stepping, quit;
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

Window *window_open(const char *name, unsigned dac_bits, const char **why) {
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
    window->surface = SDL_CreateRGBSurfaceWithFormatFrom(
        window->shown.pixels, GPU_WIDTH, GPU_HEIGHT, 32, 4 * GPU_WIDTH, SDL_PIXELFORMAT_RGB888);
    restart_rate(window);
    return window;
}

void window_close(Window *window) {
    SDL_FreeSurface(window->surface);
    SDL_DestroyWindow(window->window);
    SDL_Quit();
    free(window);
}

// Centres the picture at the largest whole scale that fits.
static void draw(Window *window, bool with_border) {
    SDL_Surface *target = SDL_GetWindowSurface(window->window);
    if (!target)
        return;
    int scale = SDL_max(1, SDL_min(target->w / GPU_WIDTH, target->h / GPU_HEIGHT));
    SDL_Rect place = {(target->w - scale * GPU_WIDTH) / 2, (target->h - scale * GPU_HEIGHT) / 2,
                      scale * GPU_WIDTH, scale * GPU_HEIGHT};
    if (with_border)
        SDL_FillRect(target, NULL, 0);
    SDL_BlitScaled(window->surface, NULL, target, &place);
    SDL_UpdateWindowSurface(window->window);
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
    return key.scancode == SDL_SCANCODE_F12 || key.scancode == SDL_SCANCODE_ESCAPE;
}

static void hear_command(Window *window, const SDL_KeyboardEvent *event) {
    SDL_Scancode key = event->keysym.scancode;
    if (key == SDL_SCANCODE_N) {
        window->stepping = window->paused;
        window->paused = true;
    }
    if (event->repeat)
        return;
    if (key == SDL_SCANCODE_P)
        window->paused = !window->paused;
    if (key == SDL_SCANCODE_F12)
        take_screenshot(window);
    if (key == SDL_SCANCODE_ESCAPE)
        window->quit = true;
}

static void hear(Window *window, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && is_command(window, event->key.keysym))
        hear_command(window, &event->key);
    else
        controls_hear(&window->controls, event);
    if (event->type == SDL_QUIT)
        window->quit = true;
    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                           event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED))
        draw(window, true);
}

// A late frame earns no credit, so the program never hurries to catch up.
static void wait_until_due(Window *window) {
    double now = seconds_now();
    if (now < window->due)
        nanosleep(&(struct timespec){.tv_nsec = (long)((window->due - now) * 1e9)}, NULL);
    window->due = SDL_max(window->due, now) + FRAME_SECONDS;
}

bool window_show(Window *window, const Picture *pins, Interruption interruption) {
    window->pins = pins;
    picture_expand(&window->shown, pins, window->dac_bits);
    wait_until_due(window);
    draw(window, false);
    window->frames++;

    // What comes after a step's key is left for the next frame.
    window->stepping = false;
    while (!window->quit && !window->stepping) {
        if (interruption.is_due(interruption.context))
            return false;
        update_title(window);
        SDL_Event event;
        if (SDL_WaitEventTimeout(&event, window->paused ? PAUSED_POLL_MS : 0))
            hear(window, &event);
        else if (!window->paused)
            break;
    }
    return !window->quit;
}

void window_hold(Window *window, const Picture *pins, const char *ending,
                 Interruption interruption) {
    window->ending = ending;
    do
        window->paused = true;
    while (window_show(window, pins, interruption));
    window->ending = NULL;
}

void window_start_again(Window *window) {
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

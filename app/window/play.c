#include "play.h"

#include "controls.h"
#include "display.h"
#include "hud.h"
#include "pacer.h"
#include "render/renderer.h"
#include "render/screenshot.h"
#include "trace.h"

#include <SDL.h>
#include <stdio.h>

typedef struct player {
    const options *given;
    session game;
    display display;
    renderer *renderer;
    overlay overlay;
} player;

static bool tick(player *p) {
    if (!session_tick(&p->game)) return false;
    renderer_note_tick(p->renderer, p->game.game);
    if (!p->given->trace) return true;
    trace_print_tick(&p->game);
    return fflush(stdout) == 0;
}

static bool draw(player *p, int width, int height, float fraction, bool pad) {
    view_request view = {.game = p->game.game,
                         .seat = p->game.seat,
                         .fraction = fraction,
                         .where = {0, 0, width, height}};
    if (!renderer_begin(p->renderer, width, height) || !renderer_draw_view(p->renderer, &view)) {
        return false;
    }
    renderer_finish(p->renderer);
    hud_lay_out(&p->overlay, &p->game, renderer_view(p->renderer)->paused, width, height, pad);
    overlay_flush(&p->overlay);
    return true;
}

static bool play_to_screenshot(player *p) {
    const options *given = p->given;
    for (uint32_t i = 0; i < p->game.ticks; i++) {
        if (!tick(p)) return false;
    }
    return draw(p, given->width, given->height, 1, false) &&
           screenshot_save(given->screenshot, given->width, given->height);
}

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* Returns false once the player has asked to quit. */
static bool take_events(controls *input) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT) return false;
        controls_handle(input, &event);
    }
    return true;
}

static bool out_of_ticks(const player *p) {
    return p->given->ticks_given && amble_world_tick(p->game.world) >= p->given->ticks;
}

static bool catch_up(player *p, pacer *pace, double seconds) {
    amble_tuning tuning;
    amble_world_get_tuning(p->game.world, &tuning, sizeof tuning);
    for (uint32_t due = pacer_advance(pace, seconds, tuning.tick_rate); due > 0; due--) {
        if (!out_of_ticks(p) && !tick(p)) return false;
    }
    return true;
}

static bool show_frame(player *p, float fraction, bool pad) {
    viewport frame = {0};
    SDL_GL_GetDrawableSize(p->display.window, &frame.width, &frame.height);
    bool minimised = SDL_GetWindowFlags(p->display.window) & SDL_WINDOW_MINIMIZED;
    if (minimised || frame.width < 1 || frame.height < 1) return true;
    if (!draw(p, frame.width, frame.height, fraction, pad)) return false;
    display_present(&p->display, frame.width, frame.height);
    return true;
}

/* Drivers often promise vsync and then do not wait. Where they do, this has nothing left to do. */
static void rest_until_refresh(SDL_Window *window, double frame_start) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    double period = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
    double spare = frame_start + 0.9 * period - seconds_now();
    if (spare > 0) SDL_Delay((Uint32)SDL_ceil(spare * 1000));
}

static bool play_in_window(player *p) {
    controls input = {.world = p->game.world, .seat = p->game.seat};
    pacer pace = {0};
    double before = seconds_now();
    while (!out_of_ticks(p) && take_events(&input)) {
        double now = seconds_now();
        if (!catch_up(p, &pace, now - before)) return false;
        if (!show_frame(p, (float)pace.fraction, input.using_pad)) return false;
        rest_until_refresh(p->display.window, now);
        before = now;
    }
    return true;
}

static bool open_display(player *p) {
    if (p->given->screenshot) return display_open_hidden(&p->display);
    char title[256];
    snprintf(title, sizeof title, "amble - %s", amble_level_id(p->game.level));
    return display_open_window(&p->display, title, p->given->width, p->given->height);
}

int play_command(const options *given) {
    player p = {.given = given};
    if (!session_open(&p.game, given)) return STATUS_FAILED;
    bool played = false;
    if (open_display(&p)) {
        p.renderer = renderer_create(given->screenshot || !display_is_software());
        played = p.renderer && overlay_open(&p.overlay) &&
                 (given->screenshot ? play_to_screenshot(&p) : play_in_window(&p));
        overlay_close(&p.overlay);
        renderer_destroy(p.renderer);
        display_close(&p.display);
    }
    if (played && !given->trace) session_print_summary(&p.game);
    session_close(&p.game);
    return played ? STATUS_OK : STATUS_FAILED;
}

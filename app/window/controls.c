#include "controls.h"

#include <amble/amble.h>

#include <SDL.h>

#define DEAD_ZONE 0.2f

static void flip_switch(const controls *c, uint32_t index) {
    if (amble_world_frozen(c->world)) return;
    amble_id id = amble_next(c->world, AMBLE_KIND_SWITCH, 0);
    for (; id && index > 0; index--) id = amble_next(c->world, AMBLE_KIND_SWITCH, id);
    if (id) amble_switch_set(c->world, id, !amble_signal(c->world, id));
}

static void pass_key(const controls *c, amble_key key, bool down) {
    if (!down) {
        amble_key_up(c->world, c->seat, key);
        return;
    }
    amble_key_down(c->world, c->seat, key);
    if (key == AMBLE_KEY_PAD_EAST) flip_switch(c, 0);
    if (key >= AMBLE_KEY_1 && key < AMBLE_KEY_1 + CONTROLS_SWITCH_KEYS) {
        flip_switch(c, key - AMBLE_KEY_1);
    }
}

static void handle_key(controls *c, const SDL_KeyboardEvent *event) {
    amble_key key = (amble_key)event->keysym.scancode;
    /* SDL's media keys have the numbers of amble's pad buttons. */
    if (event->repeat || key >= AMBLE_KEY_PAD_SOUTH || !amble_key_name(key)) return;
    c->using_pad = false;
    pass_key(c, key, event->type == SDL_KEYDOWN);
}

static void drop_pad(controls *c) {
    amble_seat_release(c->world, c->seat, AMBLE_DEVICE_PAD);
    c->has_pad = c->using_pad = false;
}

/* Whether `pad` is the one that plays. A deliberate touch takes over; a resting pad's jitter does
 * not. */
static bool pad_plays(controls *c, SDL_JoystickID pad, bool deliberate) {
    if (deliberate) {
        if (c->has_pad && c->pad != pad) drop_pad(c);
        c->has_pad = c->using_pad = true;
        c->pad = pad;
    }
    return c->has_pad && c->pad == pad;
}

static void handle_button(controls *c, const SDL_ControllerButtonEvent *event) {
    bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    /* As far as the d-pad, amble numbers the buttons as SDL does. */
    if (event->button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return;
    if (pad_plays(c, event->which, down)) pass_key(c, AMBLE_KEY_PAD_SOUTH + event->button, down);
}

static void handle_stick(controls *c, SDL_JoystickID which) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(which);
    if (!pad) return;
    float x = (float)SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) / SDL_MAX_SINT16;
    float y = (float)-SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY) / SDL_MAX_SINT16;
    amble_stick_dead_zone(&x, &y, DEAD_ZONE);
    if (pad_plays(c, which, x != 0 || y != 0)) amble_seat_set_stick(c->world, c->seat, x, y);
}

static void handle_axis(controls *c, const SDL_ControllerAxisEvent *event) {
    if (event->axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        handle_stick(c, event->which);
    } else if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        bool left = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        bool down = event->value > SDL_MAX_SINT16 / 2;
        if (!pad_plays(c, event->which, down)) return;
        pass_key(c, left ? AMBLE_KEY_PAD_LEFT_TRIGGER : AMBLE_KEY_PAD_RIGHT_TRIGGER, down);
    }
}

static void handle_focus(controls *c, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) c->blurred = false;
    if (event->event != SDL_WINDOWEVENT_FOCUS_LOST) return;
    c->blurred = true;
    amble_seat_release(c->world, c->seat, AMBLE_DEVICE_ALL);
}

void controls_handle(controls *c, const SDL_Event *event) {
    switch (event->type) {
    case SDL_WINDOWEVENT:
        handle_focus(c, &event->window);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* SDL forgets held keys at a blur, so it takes a late repeat for a new press. */
        if (!c->blurred) handle_key(c, &event->key);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (!c->blurred) handle_button(c, &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (!c->blurred) handle_axis(c, &event->caxis);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pad_plays(c, event->cdevice.which, false)) drop_pad(c);
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        break;
    default:
        break;
    }
}

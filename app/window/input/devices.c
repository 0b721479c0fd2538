#include "devices.h"

#include "controls.h"

#include <SDL.h>

#define DEAD_ZONE 0.2f

/* Two marks, so that a lever that trembles at one does not press again and again. */
enum { LEVER_PULLED = SDL_MAX_SINT16 / 2, LEVER_LET_GO = SDL_MAX_SINT16 / 3 };

static void press(const devices *d, player *p, amble_key key) {
    p->pressed[key] = true;
    if (d->intercept && d->intercept(d->user, p, key)) return;
    amble_key_down(p->world, p->seat, key);
}

static void let_go(const devices *d, player *p, amble_key key) {
    p->pressed[key] = false;
    if (!d->withheld) amble_key_up(p->world, p->seat, key);
}

static void let_go_of_all(player *p, uint32_t which) {
    for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
        if (which == AMBLE_DEVICE_ALL || is_pad_key(key)) p->pressed[key] = false;
    }
    p->stick_x = p->stick_y = 0;
    amble_seat_release(p->world, p->seat, which);
}

/* A key that nobody has bound is the first player's, for a vehicle or the tools. */
static player *owner_of_key(const devices *d, amble_key key) {
    if (d->keyboard_owner) return d->keyboard_owner;
    for (uint32_t i = 0; i < d->players->count; i++) {
        if (control_on_key(&d->players->all[i], key)) return &d->players->all[i];
    }
    return &d->players->all[0];
}

static void handle_key(const devices *d, const SDL_KeyboardEvent *event) {
    amble_key key = (amble_key)event->keysym.scancode;
    /* SDL's media keys have the numbers of amble's pad buttons. */
    if (event->repeat || is_pad_key(key) || !amble_key_name(key) || !d->players->count) return;
    if (event->type == SDL_KEYDOWN) {
        player *p = owner_of_key(d, key);
        p->using_pad = false;
        press(d, p, key);
        return;
    }
    /* Its owner may have changed since it went down. */
    for (uint32_t i = 0; i < d->players->count; i++) let_go(d, &d->players->all[i], key);
}

static pad_style style_of(SDL_JoystickID pad) {
    switch (SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(pad))) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return PAD_NINTENDO;
    default:
        return PAD_XBOX;
    }
}

static void drop_pad(devices *d, player *p) {
    let_go_of_all(p, AMBLE_DEVICE_PAD);
    p->has_pad = p->using_pad = false;
    SDL_zeroa(d->pulled[p->index]);
}

/* A new pad goes to the last player who has none, since the first has the better half of the
 * keyboard. Somebody who plays alone changes to it. */
static player *hand_out(devices *d, SDL_JoystickID pad) {
    if (d->players->count == 1 && d->players->all[0].has_pad) drop_pad(d, &d->players->all[0]);
    for (uint32_t i = d->players->count; i-- > 0;) {
        player *p = &d->players->all[i];
        if (p->has_pad) continue;
        p->has_pad = true;
        p->pad = pad;
        p->style = style_of(pad);
        return p;
    }
    return NULL;
}

/* Whose pad it is, or null. A deliberate touch claims a seat; a resting pad's jitter does not. */
static player *owner_of_pad(devices *d, SDL_JoystickID pad, bool deliberate) {
    player *owner = NULL;
    for (uint32_t i = 0; i < d->players->count; i++) {
        if (d->players->all[i].has_pad && d->players->all[i].pad == pad)
            owner = &d->players->all[i];
    }
    if (!owner && deliberate) owner = hand_out(d, pad);
    if (owner && deliberate) owner->using_pad = true;
    return owner;
}

static void handle_button(devices *d, const SDL_ControllerButtonEvent *event) {
    bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    /* As far as the d-pad, amble numbers the buttons as SDL does. */
    if (event->button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return;
    player *p = owner_of_pad(d, event->which, down);
    amble_key key = AMBLE_KEY_PAD_SOUTH + event->button;
    if (p && down) press(d, p, key);
    if (p && !down) let_go(d, p, key);
}

static void handle_stick(devices *d, SDL_JoystickID which) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(which);
    if (!pad) return;
    float x = (float)SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) / SDL_MAX_SINT16;
    float y = (float)-SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY) / SDL_MAX_SINT16;
    amble_stick_dead_zone(&x, &y, DEAD_ZONE);
    player *p = owner_of_pad(d, which, x != 0 || y != 0);
    if (!p) return;
    p->stick_x = x;
    p->stick_y = y;
    if (!d->withheld) amble_seat_set_stick(p->world, p->seat, x, y);
}

static void move_lever(devices *d, player *p, int lever, int pull, amble_key key) {
    amble_key *held = &d->pulled[p->index][lever];
    if (!*held && key && pull > LEVER_PULLED) {
        *held = key;
        press(d, p, key);
    } else if (*held && pull <= LEVER_LET_GO) {
        let_go(d, p, *held);
        *held = AMBLE_KEY_NONE;
    }
}

/* None while a menu has the focus, since the button may mean something else there. */
static amble_key camera_button(const devices *d, const player *p, const char *action) {
    amble_key key = AMBLE_KEY_NONE;
    if (d->withheld || amble_id_kind(player_seat(p).focus) == AMBLE_KIND_HANDLER) return key;
    control_keys(p, control_named(action), true, &key, 1);
    return key;
}

static void handle_axis(devices *d, const SDL_ControllerAxisEvent *event) {
    if (event->axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        handle_stick(d, event->which);
        return;
    }
    player *p = owner_of_pad(d, event->which, SDL_abs(event->value) > LEVER_PULLED);
    if (!p) return;
    if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        move_lever(d, p, 0, event->value, AMBLE_KEY_PAD_LEFT_TRIGGER);
    } else if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        move_lever(d, p, 1, event->value, AMBLE_KEY_PAD_RIGHT_TRIGGER);
    } else if (event->axis == SDL_CONTROLLER_AXIS_RIGHTX) {
        move_lever(d, p, 2, -event->value, camera_button(d, p, "camera_left"));
        move_lever(d, p, 3, event->value, camera_button(d, p, "camera_right"));
    }
}

static void handle_unplugging(devices *d, SDL_JoystickID pad) {
    player *p = owner_of_pad(d, pad, false);
    if (p) drop_pad(d, p);
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
}

static void handle_focus(devices *d, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) d->blurred = false;
    if (event->event != SDL_WINDOWEVENT_FOCUS_LOST) return;
    d->blurred = true;
    SDL_zeroa(d->pulled);
    for (uint32_t i = 0; i < d->players->count; i++) {
        let_go_of_all(&d->players->all[i], AMBLE_DEVICE_ALL);
    }
}

void devices_handle(devices *d, const SDL_Event *event) {
    switch (event->type) {
    case SDL_WINDOWEVENT:
        handle_focus(d, &event->window);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* SDL forgets held keys at a blur, so it takes a late repeat for a new press. */
        if (!d->blurred) handle_key(d, &event->key);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (!d->blurred) handle_button(d, &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (!d->blurred) handle_axis(d, &event->caxis);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        handle_unplugging(d, event->cdevice.which);
        break;
    default:
        break;
    }
}

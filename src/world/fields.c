#include "world/fields.h"

/* Each list names its record's fields in order. It is expanded twice: into the table, and into a
 * sum of sizes, so that a field which is added to a record but not to its list does not compile. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and member names */
#define THING_FIELDS(F, T) F(T, WHOLE, thing.name) F(T, WHOLE, thing.tag)

#define CAMERA_FIELDS(F, T)                                                                        \
    F(T, REAL, camera.pose.pivot) F(T, REAL, camera.pose.lead) F(T, REAL, camera.pose.yaw)         \
    F(T, REAL, camera.previous.pivot) F(T, REAL, camera.previous.lead)                             \
    F(T, REAL, camera.previous.yaw) F(T, REAL, camera.axes) F(T, REAL, camera.speed)

#define FRAMING_FIELDS(F, T, M)                                                                    \
    F(T, REAL, M.framing.pitch) F(T, REAL, M.framing.height) F(T, REAL, M.framing.distance)        \
    F(T, REAL, M.framing.field_of_view) F(T, REAL, M.framing.view_height) F(T, REAL, M.framing.stretch)

#define LENS_FIELDS(F, T, M)                                                                       \
    FRAMING_FIELDS(F, T, M) F(T, WHOLE, M.orthographic) F(T, WHOLE, M.oblique)                     \
    F(T, WHOLE, M.avoid) F(T, WHOLE, M.bounded) F(T, REAL, M.bounds)

#define SHOT_FIELDS(F, T, M) FRAMING_FIELDS(F, T, M) F(T, REAL, M.anchor) F(T, REAL, M.boom)

#define CONTROL_FIELDS(F, T)                                                                       \
    F(T, WHOLE, control.flags) F(T, WHOLE, control.pressed) F(T, REAL, control.heading)            \
    F(T, REAL, control.dash_aim) F(T, REAL, control.dash_course) F(T, BYTE, control.facing_right)  \
    F(T, BYTE, control.true_facing_right) F(T, BYTE, control.back_view) F(T, BYTE, control.driven) \
    F(T, BYTE, control.hit_wall) F(T, BYTE, control.stick_was_pushed) F(T, BYTE, control.diagonal) \
    F(T, REAL, control.since_steered) F(T, REAL, control.rebound) F(T, REAL, control.speed_scale)  \
    F(T, REAL, control.idle_time) F(T, REAL, control.move_time) F(T, REAL, control.footstep_timer) \
    F(T, REAL, control.voice) F(T, REAL, control.jump_grace) F(T, REAL, control.jump_buffer)       \
    F(T, BYTE, control.ability.kind) F(T, BYTE, control.ability.button)                            \
    F(T, BYTE, control.ability.needs_landing) F(T, BYTE, control.ability.slashing)                 \
    F(T, WHOLE, control.ability.modes) F(T, REAL, control.ability.button_time)                     \
    F(T, REAL, control.ability.flight_left) F(T, REAL, control.ability.slash_left)

#define GLOBALS_FIELDS(F, T)                                                                       \
    F(T, WHOLE, tick) F(T, WHOLE, frozen) F(T, WHOLE, solids_changed) CAMERA_FIELDS(F, T)          \
    LENS_FIELDS(F, T, lens) F(T, WHOLE, tables)

#define ACTOR_FIELDS(F, T)                                                                         \
    THING_FIELDS(F, T) F(T, REAL, position) F(T, REAL, previous_position) F(T, REAL, velocity)     \
    F(T, REAL, build.radius) F(T, REAL, build.height) F(T, REAL, build.step_height)                \
    F(T, REAL, build.slope) F(T, WHOLE, build.mask) F(T, REAL, slope_limit) F(T, WHOLE, layers)    \
    F(T, WHOLE, footing.kind) F(T, WHOLE, footing.solid) F(T, REAL, footing.normal)                \
    CONTROL_FIELDS(F, T) F(T, WHOLE, sprite.state) F(T, WHOLE, sprite.forced_state)                \
    F(T, WHOLE, sprite.animation) F(T, REAL, sprite.phase) F(T, REAL, sprite.card)                 \
    F(T, BYTE, sprite.direction) F(T, BYTE, sprite.restarts) F(T, BYTE, sprite.ended)              \
    F(T, BYTE, sprite.reconsiders) F(T, WHOLE, animations) F(T, WHOLE, keymap) F(T, WHOLE, seat)   \
    F(T, WHOLE, first_driver) F(T, WHOLE, role) F(T, REAL, host_intent) F(T, BYTE, immovable)      \
    F(T, BYTE, is_prop) F(T, BYTE, follows) F(T, BYTE, aboard) F(T, BYTE, placed)                  \
    F(T, BYTE, unsettled) F(T, BYTE, has_home) F(T, BYTE, respawning) F(T, REAL, take_off)         \
    F(T, WHOLE, deck) F(T, REAL, place_on_deck) F(T, REAL, drift) F(T, REAL, last_stood)           \
    F(T, REAL, home) F(T, WHOLE, home_deck) F(T, REAL, respawn_wait)

#define SEAT_FIELDS(F, T)                                                                          \
    THING_FIELDS(F, T) F(T, WHOLE, number) F(T, WHOLE, actor) F(T, WHOLE, focus) F(T, WHOLE, menu) \
    F(T, WHOLE, holder) F(T, WHOLE, next_driver) F(T, WHOLE, keymap) F(T, WHOLE, first_rebinding)  \
    F(T, WHOLE, rig) F(T, BYTE, typing) F(T, BYTE, speed_locked) F(T, BYTE, keeps_axes)            \
    F(T, BYTE, own_analog) F(T, WHOLE, keys.first_held) F(T, WHOLE, keys.held_count)               \
    F(T, WHOLE, keys.actions) F(T, REAL, keys.stick_x) F(T, REAL, keys.stick_y)                    \
    CAMERA_FIELDS(F, T)

#define SOLID_FIELDS(F, T)                                                                         \
    THING_FIELDS(F, T) F(T, WHOLE, shape) F(T, WHOLE, layers) F(T, BYTE, motion)                   \
    F(T, BYTE, enabled) F(T, BYTE, diggable) F(T, BYTE, burrowable) F(T, WHOLE, shocking)          \
    F(T, WHOLE, owner) F(T, REAL, friction) F(T, REAL, pose.position) F(T, REAL, pose.yaw)         \
    F(T, REAL, pose.turn) F(T, REAL, previous.position) F(T, REAL, previous.yaw)                   \
    F(T, REAL, previous.turn)

#define SWITCH_FIELDS(F, T)                                                                        \
    THING_FIELDS(F, T) F(T, WHOLE, logic) F(T, WHOLE, first_wire) F(T, WHOLE, placed)              \
    F(T, REAL, position) F(T, BYTE, latch) F(T, BYTE, on) F(T, BYTE, was_on)                       \
    F(T, BYTE, will_be_on)

#define PLATFORM_FIELDS(F, T)                                                                      \
    THING_FIELDS(F, T) F(T, WHOLE, deck) F(T, WHOLE, trigger) F(T, WHOLE, path) F(T, WHOLE, kind)  \
    F(T, WHOLE, first_wire) F(T, WHOLE, active) F(T, WHOLE, journey.mode)                          \
    F(T, REAL, journey.speed) F(T, REAL, journey.rest) F(T, REAL, journey.dwell)                   \
    F(T, WHOLE, journey.from) F(T, WHOLE, journey.node) F(T, REAL, journey.progress)               \
    F(T, REAL, journey.wait) F(T, REAL, journey.delay) F(T, WHOLE, journey.returning)              \
    F(T, WHOLE, journey.travelling) F(T, WHOLE, journey.on) F(T, REAL, charge.time)                \
    F(T, REAL, charge.left) F(T, REAL, charge.shock_left) F(T, WHOLE, journey.glides)

#define TRIGGER_FIELDS(F, T)                                                                       \
    THING_FIELDS(F, T) F(T, REAL, volume.center) F(T, REAL, volume.half) F(T, REAL, volume.turn)   \
    F(T, REAL, yaw) F(T, WHOLE, mask) F(T, WHOLE, hazard) F(T, WHOLE, level) F(T, WHOLE, spawn)    \
    F(T, WHOLE, platform) F(T, WHOLE, zone) F(T, BYTE, enabled) F(T, BYTE, players_only)           \
    F(T, BYTE, plate) F(T, BYTE, on)

#define SPAWN_FIELDS(F, T) THING_FIELDS(F, T) F(T, REAL, position) F(T, REAL, heading)

#define HANDLER_FIELDS(F, T) THING_FIELDS(F, T) F(T, WHOLE, keymap)

#define CUTSCENE_FIELDS(F, T)                                                                      \
    THING_FIELDS(F, T) F(T, WHOLE, steps) F(T, WHOLE, first_wire) F(T, WHOLE, repeats)             \
    F(T, WHOLE, holds_players) F(T, WHOLE, step) F(T, REAL, wait) F(T, BYTE, running)              \
    F(T, BYTE, step_begun) F(T, BYTE, was_active) F(T, BYTE, on)

#define HELD_KEY_FIELDS(F, T)                                                                      \
    F(T, WHOLE, next) F(T, WHOLE, key) F(T, WHOLE, tick) F(T, WHOLE, modifiers)                    \
    F(T, WHOLE, action) F(T, WHOLE, owes_release)

#define NOTICE_FIELDS(F, T)                                                                        \
    F(T, WHOLE, kind) F(T, WHOLE, action) F(T, WHOLE, tag) F(T, WHOLE, handler) F(T, WHOLE, seat)

#define WIRE_FIELDS(F, T) F(T, WHOLE, next) F(T, WHOLE, source)

#define REBINDING_FIELDS(F, T)                                                                     \
    F(T, WHOLE, next) F(T, WHOLE, keymap) F(T, WHOLE, binding.key) F(T, WHOLE, binding.action)     \
    F(T, WHOLE, binding.flags)

#define USABLE_FIELDS(F, T)                                                                        \
    F(T, WHOLE, thing) F(T, WHOLE, enabled) F(T, WHOLE, effect) F(T, WHOLE, text)                  \
    F(T, WHOLE, prompt)

#define ZONE_FIELDS(F, T)                                                                          \
    LENS_FIELDS(F, T, lens) F(T, REAL, yaw) F(T, REAL, ease) F(T, WHOLE, sets_yaw)

#define TRAIL_FIELDS(F, T)                                                                         \
    F(T, WHOLE, first) F(T, WHOLE, count) F(T, REAL, places) F(T, REAL, speeds) F(T, WHOLE, decks) \
    F(T, BYTE, manners) F(T, WHOLE, manner) F(T, REAL, stalled) F(T, WHOLE, pending)

#define ROLE_FIELDS(F, T)                                                                          \
    F(T, WHOLE, actor) F(T, REAL, start) F(T, WHOLE, leader) F(T, WHOLE, follower)                 \
    F(T, WHOLE, trail) F(T, WHOLE, errand.kind) F(T, REAL, errand.goal) F(T, WHOLE, errand.toward) F(T, REAL, errand.pace)    \
    F(T, REAL, errand.nearest) F(T, REAL, errand.stalled) F(T, REAL, wander) F(T, REAL, rest)      \
    F(T, WHOLE, luck) F(T, WHOLE, solid) F(T, WHOLE, pushable) F(T, WHOLE, reading.text)           \
    F(T, WHOLE, reading.page) F(T, WHOLE, reading.announced) F(T, WHOLE, reading.speaker)          \
    F(T, WHOLE, vehicle) F(T, WHOLE, origin) F(T, WHOLE, origin_index)

#define CHUNK_FIELDS(F, T) F(T, BYTE, bytes)

#define RIG_FIELDS(F, T)                                                                           \
    F(T, WHOLE, seat) LENS_FIELDS(F, T, own) LENS_FIELDS(F, T, lens) SHOT_FIELDS(F, T, shot)       \
    SHOT_FIELDS(F, T, previous) F(T, WHOLE, zone) F(T, REAL, ease) F(T, REAL, own_yaw)             \
    F(T, REAL, wanted_yaw) F(T, BYTE, yaw_is_set) F(T, BYTE, swinging) F(T, BYTE, cuts)            \
    F(T, BYTE, aim) F(T, WHOLE, thing) F(T, REAL, point) F(T, REAL, kept_yaw)                      \
    F(T, REAL, kept_axes) F(T, WHOLE, kept_directions) F(T, REAL, kept_stick)

#define MEETING_FIELDS(F, T)                                                                       \
    F(T, WHOLE, actor) F(T, WHOLE, other) F(T, WHOLE, other_slot) F(T, WHOLE, tag)

#define SIZE_OF(T, member) sizeof(((T *)0)->member)
#define PLUS_SIZE(T, type, member) +SIZE_OF(T, member)
#define FIELD(T, type, member) {#member, offsetof(T, member), SIZE_OF(T, member), AMB_##type},

#define FIELD_TABLE(T, FIELDS, Unlisted)                                                           \
    static const amb_field T##_fields[] = {FIELDS(FIELD, T)};                                      \
    _Static_assert(sizeof(Unlisted) FIELDS(PLUS_SIZE, T) == sizeof(T),                             \
                   #T " has padding, or a field that is not listed")

#define SCHEMA(name, T) {name, sizeof(T), sizeof T##_fields / sizeof(amb_field), T##_fields}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

FIELD_TABLE(amb_globals, GLOBALS_FIELDS, amble_tuning);
FIELD_TABLE(amb_actor, ACTOR_FIELDS, amb_slot);
FIELD_TABLE(amb_seat, SEAT_FIELDS, amb_slot);
FIELD_TABLE(amb_solid, SOLID_FIELDS, amb_slot);
FIELD_TABLE(amb_switch, SWITCH_FIELDS, amb_slot);
FIELD_TABLE(amb_platform, PLATFORM_FIELDS, amb_slot);
FIELD_TABLE(amb_trigger, TRIGGER_FIELDS, amb_slot);
FIELD_TABLE(amb_spawn, SPAWN_FIELDS, amb_slot);
FIELD_TABLE(amb_key_handler, HANDLER_FIELDS, amb_slot);
FIELD_TABLE(amb_cutscene, CUTSCENE_FIELDS, amb_slot);
FIELD_TABLE(amb_held_key, HELD_KEY_FIELDS, amb_slot);
FIELD_TABLE(amb_notice, NOTICE_FIELDS, amb_slot);
FIELD_TABLE(amb_wire, WIRE_FIELDS, amb_slot);
FIELD_TABLE(amb_rebinding, REBINDING_FIELDS, amb_slot);
FIELD_TABLE(amb_usable, USABLE_FIELDS, amb_slot);
FIELD_TABLE(amb_zone, ZONE_FIELDS, amb_slot);
FIELD_TABLE(amb_trail, TRAIL_FIELDS, amb_slot);
FIELD_TABLE(amb_chunk, CHUNK_FIELDS, amb_slot);
FIELD_TABLE(amb_role, ROLE_FIELDS, amb_slot);
FIELD_TABLE(amb_rig, RIG_FIELDS, amb_slot);
FIELD_TABLE(amb_meeting, MEETING_FIELDS, amb_slot);

const amb_schema amb_globals_schema = SCHEMA("world", amb_globals);

const amb_schema amb_table_schemas[AMB_TABLE_COUNT] = {
    [AMB_ACTORS] = SCHEMA("actors", amb_actor),
    [AMB_SEATS] = SCHEMA("seats", amb_seat),
    [AMB_SOLIDS] = SCHEMA("solids", amb_solid),
    [AMB_SWITCHES] = SCHEMA("switches", amb_switch),
    [AMB_PLATFORMS] = SCHEMA("platforms", amb_platform),
    [AMB_TRIGGERS] = SCHEMA("triggers", amb_trigger),
    [AMB_SPAWNS] = SCHEMA("spawns", amb_spawn),
    [AMB_HANDLERS] = SCHEMA("handlers", amb_key_handler),
    [AMB_CUTSCENES] = SCHEMA("cutscenes", amb_cutscene),
    [AMB_HELD_KEYS] = SCHEMA("held_keys", amb_held_key),
    [AMB_NOTICES] = SCHEMA("notices", amb_notice),
    [AMB_WIRES] = SCHEMA("wires", amb_wire),
    [AMB_REBINDINGS] = SCHEMA("rebindings", amb_rebinding),
    [AMB_USABLES] = SCHEMA("usables", amb_usable),
    [AMB_ZONES] = SCHEMA("zones", amb_zone),
    [AMB_TRAILS] = SCHEMA("trails", amb_trail),
    [AMB_CHUNKS] = SCHEMA("data", amb_chunk),
    [AMB_ROLES] = SCHEMA("roles", amb_role),
    [AMB_RIGS] = SCHEMA("rigs", amb_rig),
    [AMB_VISITS] = SCHEMA("visits", amb_meeting),
    [AMB_TOUCHES] = SCHEMA("touches", amb_meeting),
};

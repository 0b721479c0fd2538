#include "world/fields.h"

/* Each list names its record's fields in order. It is expanded twice: into the table, and into a
 * sum of sizes, so that a field which is added to a record but not to its list does not compile. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and member names */
#define THING_FIELDS(WHOLE, REAL, T) WHOLE(T, thing.name) WHOLE(T, thing.tag)

#define CAMERA_FIELDS(WHOLE, REAL, T)                                                              \
    REAL(T, camera.pose.pivot) REAL(T, camera.pose.lead) REAL(T, camera.pose.yaw)                  \
    REAL(T, camera.previous.pivot) REAL(T, camera.previous.lead) REAL(T, camera.previous.yaw)      \
    REAL(T, camera.axes) REAL(T, camera.pitch) REAL(T, camera.height) REAL(T, camera.distance)     \
    REAL(T, camera.field_of_view) REAL(T, camera.speed) WHOLE(T, camera.speed_locked)

#define GLOBALS_FIELDS(WHOLE, REAL, T)                                                             \
    WHOLE(T, tick) WHOLE(T, frozen) WHOLE(T, solids_changed) CAMERA_FIELDS(WHOLE, REAL, T)         \
    WHOLE(T, tables)

#define ACTOR_FIELDS(WHOLE, REAL, T)                                                               \
    THING_FIELDS(WHOLE, REAL, T)                                                                   \
    REAL(T, position) REAL(T, previous_position) REAL(T, velocity)                                 \
    REAL(T, build.radius) REAL(T, build.height) REAL(T, build.step_height) REAL(T, build.slope)    \
    WHOLE(T, build.mask) REAL(T, slope_limit) WHOLE(T, layers)                                     \
    WHOLE(T, footing.kind) WHOLE(T, footing.solid) REAL(T, footing.normal)                         \
    WHOLE(T, control.flags) WHOLE(T, control.pressed) REAL(T, control.heading)                     \
    REAL(T, control.dash_aim) REAL(T, control.dash_course) WHOLE(T, control.facing_right)          \
    WHOLE(T, control.true_facing_right) WHOLE(T, control.back_view) WHOLE(T, control.driven)       \
    WHOLE(T, control.hit_wall) REAL(T, control.idle_time) REAL(T, control.move_time)               \
    REAL(T, control.footstep_timer) REAL(T, control.voice) REAL(T, control.jump_grace)             \
    REAL(T, control.jump_buffer)                                                                   \
    WHOLE(T, sprite.state) WHOLE(T, sprite.forced_state) WHOLE(T, sprite.animation)                \
    WHOLE(T, sprite.direction) REAL(T, sprite.phase)                                               \
    WHOLE(T, animations) WHOLE(T, keymap) WHOLE(T, seat) WHOLE(T, first_driver)                    \
    REAL(T, host_intent) WHOLE(T, immovable) WHOLE(T, unsettled) REAL(T, take_off)                 \
    WHOLE(T, deck) REAL(T, place_on_deck) REAL(T, drift)                                           \
    REAL(T, last_stood) REAL(T, home) WHOLE(T, home_deck) WHOLE(T, has_home)                       \
    WHOLE(T, respawning) REAL(T, respawn_wait)

#define SEAT_FIELDS(WHOLE, REAL, T)                                                                \
    THING_FIELDS(WHOLE, REAL, T)                                                                   \
    WHOLE(T, number) WHOLE(T, actor) WHOLE(T, focus) WHOLE(T, next_driver) WHOLE(T, keymap)        \
    WHOLE(T, keys.first_held) WHOLE(T, keys.held_count) WHOLE(T, keys.actions)                     \
    REAL(T, keys.stick_x) REAL(T, keys.stick_y) CAMERA_FIELDS(WHOLE, REAL, T)

#define SOLID_FIELDS(WHOLE, REAL, T)                                                               \
    THING_FIELDS(WHOLE, REAL, T)                                                                   \
    WHOLE(T, shape) WHOLE(T, layers) WHOLE(T, enabled) WHOLE(T, platform) REAL(T, friction)        \
    REAL(T, pose.position) REAL(T, pose.yaw) REAL(T, pose.turn)                                    \
    REAL(T, previous.position) REAL(T, previous.yaw) REAL(T, previous.turn)

#define SWITCH_FIELDS(WHOLE, REAL, T) THING_FIELDS(WHOLE, REAL, T) WHOLE(T, on)

#define PLATFORM_FIELDS(WHOLE, REAL, T)                                                            \
    THING_FIELDS(WHOLE, REAL, T)                                                                   \
    WHOLE(T, deck) WHOLE(T, path) WHOLE(T, first_wire) WHOLE(T, active)                            \
    WHOLE(T, journey.mode) REAL(T, journey.speed) REAL(T, journey.rest) REAL(T, journey.dwell)     \
    WHOLE(T, journey.from) WHOLE(T, journey.node) REAL(T, journey.progress) REAL(T, journey.wait)  \
    REAL(T, journey.delay) WHOLE(T, journey.returning) WHOLE(T, journey.travelling)                \
    WHOLE(T, journey.on)

#define HELD_KEY_FIELDS(WHOLE, REAL, T)                                                            \
    WHOLE(T, next) WHOLE(T, key) WHOLE(T, tick) WHOLE(T, action) WHOLE(T, owes_release)

#define WIRE_FIELDS(WHOLE, REAL, T) WHOLE(T, next) WHOLE(T, source)

#define NOTICE_FIELDS(WHOLE, REAL, T)                                                              \
    WHOLE(T, kind) WHOLE(T, action) WHOLE(T, tag) WHOLE(T, handler) WHOLE(T, seat)

#define SIZE_OF(T, member) sizeof(((T *)0)->member)
#define PLUS_SIZE(T, member) +SIZE_OF(T, member)
#define WHOLE_FIELD(T, member) {#member, offsetof(T, member), SIZE_OF(T, member) / 4, false},
#define REAL_FIELD(T, member) {#member, offsetof(T, member), SIZE_OF(T, member) / 4, true},

#define FIELD_TABLE(T, FIELDS, Unlisted)                                                           \
    static const amb_field T##_fields[] = {FIELDS(WHOLE_FIELD, REAL_FIELD, T)};                    \
    _Static_assert(sizeof(Unlisted) FIELDS(PLUS_SIZE, PLUS_SIZE, T) == sizeof(T),                  \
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
FIELD_TABLE(amb_held_key, HELD_KEY_FIELDS, amb_slot);
FIELD_TABLE(amb_wire, WIRE_FIELDS, amb_slot);
FIELD_TABLE(amb_notice, NOTICE_FIELDS, amb_slot);

const amb_schema amb_globals_schema = SCHEMA("world", amb_globals);

const amb_schema amb_table_schemas[AMB_TABLE_COUNT] = {
    [AMB_ACTORS] = SCHEMA("actors", amb_actor),
    [AMB_SEATS] = SCHEMA("seats", amb_seat),
    [AMB_SOLIDS] = SCHEMA("solids", amb_solid),
    [AMB_SWITCHES] = SCHEMA("switches", amb_switch),
    [AMB_PLATFORMS] = SCHEMA("platforms", amb_platform),
    [AMB_HELD_KEYS] = SCHEMA("held_keys", amb_held_key),
    [AMB_WIRES] = SCHEMA("wires", amb_wire),
    [AMB_NOTICES] = SCHEMA("notices", amb_notice),
};

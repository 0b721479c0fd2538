/* Every number in the rules. Tuning is part of a world's state and can change between ticks.
 *
 * Lengths are world units, speeds are units a second and durations are frames of 1/60 s. An "ease"
 * is the part of the remaining way that is covered in a frame. Defaults are in brackets. */
#ifndef AMBLE_TUNING_H
#define AMBLE_TUNING_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

typedef struct amble_tuning {
    uint32_t size;
    float tick_rate; /* ticks a second, 20 to 240 [60] */

    /* Control */
    uint32_t analog;            /* AMBLE_ANALOG_ [full] */
    float analog_low_threshold; /* under this strength, `low` walks slowly [0.4] */
    float analog_low_scale;     /* and this much slower [0.6] */
    float facing_threshold;     /* a fainter push does not turn the picture [0.1] */
    float idle_time_limit;      /* [1000] */
    float move_time_limit;      /* [10] */

    /* Locomotion */
    float speed;              /* [6.5] */
    float submarine_speed;    /* [5 / 1.8] */
    float fly_speed_scale;    /* [1 / 2] */
    float dig_speed_scale;    /* [1 / 1.5] */
    float shield_speed_scale; /* [1 / 1.5] */
    float wall_probe;         /* how far ahead a wall is felt [0.05] */
    float wall_stop_angle;    /* within this of head-on, a wall stops and does not slide [30] */
    float coast_ease;         /* toward rest, with no direction held [0.025] */
    float friction;           /* braking on the ground, in units/s^2 [40] */
    float air_friction;       /* [0] */
    float footstep_interval;  /* [7.5] */
    float sonar_length;       /* [90] */
    float sonar_volume;       /* [0.75] */

    /* Jump, flight and dash */
    float jump_speed;  /* [10] */
    float jump_grace;  /* a jump still works this long after walking off the ground [3] */
    float jump_buffer; /* and when pressed this long before landing [5] */
    float fly_height;  /* above the take-off [1] */
    float fly_ease;    /* [0.05] */
    float dash_speed;  /* [12.5] */
    float dash_ease;   /* how fast a dash turns [0.025] */

    /* Bodies. The first four are what amble_actor_defaults gives a new actor. */
    float radius;                      /* [0.5] */
    float height;                      /* [2] */
    float step_height;                 /* [0.35] */
    float slope_limit;                 /* [50] */
    float step_depth;                  /* a tread this deep is always enough [0.25] */
    float gravity;                     /* in units/s^2 [40] */
    float max_fall_speed;              /* [20] */
    amble_bool actors_collide;         /* [true] */
    float push_ease;                   /* how fast overlapping actors part [0.5] */
    amble_bool keep_platform_velocity; /* from leaving a platform until landing [false] */
    float floor_margin;                /* an actor this far under the lowest solid respawns [20] */
    float respawn_delay;               /* [0] */

    /* Sprites */
    float walk_threshold;       /* an actor that coasts faster than this is walking [0.1] */
    float direction_hysteresis; /* degrees past a boundary before the direction changes [5] */

    /* Cameras */
    float camera_speed;       /* the ease of the pivot toward the actor [0.1] */
    float camera_down_speed;  /* what that becomes while walking toward the camera [0.25] */
    float camera_speed_ease;  /* and how fast [0.01] */
    float camera_lead;        /* how far the camera backs off meanwhile [1.25] */
    float camera_lead_ease;   /* [0.025] */
    float camera_return_ease; /* [0.01] */
    float camera_turn_speed;  /* degrees a second, for the camera actions [120] */
    float camera_boom_ease;   /* how fast a camera that gave way to a wall goes back out [0.05] */

    /* Abilities and using */
    float tap_time;   /* an ability button that is released within this is a tap [20] */
    float fly_time;   /* [240] */
    float slash_time; /* [15] */
    float reach;      /* of using and slashing, beyond the actor's radius [1] */
    float push_speed; /* of a prop that is walked into [2.5] */

    /* Parties and scripted actors */
    float follow_gap;   /* between members, along the leader's way [1.4] */
    float follow_range; /* a follower that is further than this is brought back [14] */
    float patience;     /* a walk that gains no ground for this long is blocked [30] */
    float wander_speed; /* as a part of `speed` [0.3] */
    float wander_rest;  /* the mean time between strolls [150] */

    /* Electric platforms, and paper sprites */
    float shock_warning; /* [100] */
    float shock_time;    /* [60] */
    float card_speed;    /* degrees a frame [20] */

    /* Forgiveness. All are off by default. */
    float diagonal_grace; /* keys of a diagonal that lift within this leave it facing so [0] */
    float snapback_grace; /* a stick that springs past its centre is ignored this long [0] */
    amble_bool hold_across_cuts; /* a held direction keeps its way when the camera cuts [false] */
    amble_bool tap_moves;        /* a direction tapped within a tick moves for that tick [false] */
    amble_bool face_lock;        /* AMBLE_ACTION_FACE_LOCK works [false] */
} amble_tuning;

AMBLE_API void amble_tuning_defaults(amble_tuning *out, uint32_t size);

/* Changes the members that a preset is about. "modern" turns on all forgiveness but `tap_moves`,
 * slides along walls that are not nearly head-on, and brakes in the air. "classic" undoes that. */
AMBLE_API amble_status amble_tuning_preset(amble_tuning *tuning, const char *name);

AMBLE_API amble_status amble_world_get_tuning(const amble_world *world, amble_tuning *out,
                                              uint32_t size);
AMBLE_API amble_status amble_world_set_tuning(amble_world *world, const amble_tuning *tuning);

enum { AMBLE_TUNING_NUMBER = 0, AMBLE_TUNING_BOOL = 1, AMBLE_TUNING_CHOICE = 2 };

/* Describes one member of amble_tuning, for file readers and editors. */
typedef struct amble_tuning_field {
    const char *name;           /* as in the struct and in a level */
    const char *const *choices; /* a choice's names in order of value, then null; else null */
    uint32_t type;              /* AMBLE_TUNING_; a number is a float, the others are uint32_t */
    uint32_t offset;            /* in amble_tuning */
    float min, max;             /* both allowed */
} amble_tuning_field;

/* The field at `index`, counting from 0, or null past the last. */
AMBLE_API const amble_tuning_field *amble_tuning_field_at(uint32_t index);

AMBLE_END_DECLS

#endif

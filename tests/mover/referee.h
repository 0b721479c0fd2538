/* Watches the actors of any world through the public API, and counts the rules that they break.
 * It knows nothing of layers, so every solid must block every actor that it watches. */
#ifndef AMBLE_TESTS_REFEREE_H
#define AMBLE_TESTS_REFEREE_H

#include "foothold.h"

typedef enum foul_kind {
    FOUL_NOT_FINITE,
    FOUL_SUNK,      /* deeper than 0.01 in something */
    FOUL_FLOATING,  /* grounded, and further than 0.01 from everything */
    FOUL_CLINGING,  /* grounded, with no foothold */
    FOUL_TUNNELLED, /* through a surface */
    FOUL_LIFTED,    /* higher than ground, steps, a jump or a platform could take it */
    FOUL_HANGING,   /* in the air for a second without falling */
    FOUL_STUCK,     /* cannot start back along the ground that it has just walked */
    FOUL_KINDS
} foul_kind;

const char *foul_name(foul_kind kind);

typedef struct foul {
    uint32_t tick;
    size_t actor; /* counting those watched from 0 */
    amble_vec3 place;
} foul;

enum { FOULS_KEPT = 8 };

/* A foul that goes on from tick to tick is one spell. */
typedef struct tally {
    uint64_t ticks, spells;
    foul first[FOULS_KEPT];
} tally;

/* An actor, and what is remembered of it. */
typedef struct watch {
    amble_id id;
    legs legs;
    amble_actor_info last;
    bool seen;
    uint32_t events;     /* a bit for each kind that it had in this tick */
    uint32_t fouls;      /* and for each FOUL_ of the last one */
    double summit;       /* the highest that its flight may take it */
    double hover_height; /* where it has stayed for `hover_seconds` */
    double hover_seconds;
    point trail[2]; /* places that it has walked through, the latest first */
    size_t trail_count;
} watch;

typedef struct referee {
    amble_world *world;
    amble_tuning tuning;
    survey survey;
    watch *watches;
    size_t count;
    tally tallies[FOUL_KINDS];
} referee;

/* The world's solids, platforms and tuning must be complete. */
referee referee_of(amble_world *world);
void referee_free(referee *r);

void referee_watch(referee *r, amble_id actor);

/* Steps the world, and judges every actor that is watched. */
void referee_step(referee *r);

/* Judges that an actor has come to be as `now` says. Returns a bit for each FOUL_. */
uint32_t referee_judge(const referee *r, watch *w, const amble_actor_info *now);

/* The direction in which it must be free to walk, or zero if none is known. */
point referee_way_back(const watch *w);

/* Prints the first fouls of each kind, and returns how many spells there were in all. */
uint64_t referee_report(const referee *r);

#endif

/* Hides the jump that a rollback makes: each thing is drawn where it was, and then eased to where
 * it is. A rider's offset is reckoned from its deck, so the two are never drawn apart. */
#ifndef AMNET_SMOOTH_H
#define AMNET_SMOOTH_H

#include "base/bytes.h"

#include <amble/view.h>

/* Starts as zeros. */
typedef struct amnet_smoother {
    amnet_buffer ghosts, spare; /* in order of their ids; none when all is drawn where it is */
} amnet_smoother;

/* Around a rollback. `seat`, whose camera is eased too, may be 0. */
void amnet_note_places(amnet_smoother *smoother, const amble_world *world, amble_id seat);
void amnet_keep_places(amnet_smoother *smoother, const amble_world *world);

void amnet_fade_offsets(amnet_smoother *smoother, double seconds);
void amnet_drop_offsets(amnet_smoother *smoother);

/* `things` are as amble_view_get wrote them. `view` may be null. */
void amnet_offset_view(amnet_smoother *smoother, const amble_world *world, amble_id seat,
                       amble_view *view, void *things, uint32_t thing_size, uint32_t count);

void amnet_free_smoother(amnet_smoother *smoother);

#endif

/* Laying a role's runs out as the core wants them: of one length, and with one timing. */
#ifndef AMIO_TIMELINE_H
#define AMIO_TIMELINE_H

#include "import/sheets/cast.h"

/* Whether its runs have the same number of pictures, each for as long, and play the same way. */
bool amio_runs_are_alike(const amio_art *art, const amio_role *role);

/* Appends its frames to `table`, a list of amble_frame that starts with the art's own, and makes
 * its `animation` show them. Where runs are not alike, a picture is repeated while another run's
 * changes, so that each keeps its own pace. */
void amio_lay_out_role(amio_art *art, amio_role *role, amio_list *table);

/* The role's way to play that run, and how long a round of it takes in frames of 1/60 s. */
uint32_t amio_play_of(const amio_role *role, const amio_run *run);
float amio_round_of(const amio_art *art, const amio_role *role, const amio_run *run);

#endif

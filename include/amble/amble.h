/* amble: the overworld layer of a 2.5D game. This header declares all of it; start with world.h.
 * The functions of bindings.h, level.h, look.h, game.h and script.h are in libamble-io, and the
 * rest in libamble. */
#ifndef AMBLE_AMBLE_H
#define AMBLE_AMBLE_H

#include <amble/actor.h>
#include <amble/base.h>
#include <amble/bindings.h>
#include <amble/collide.h>
#include <amble/command.h>
#include <amble/control.h>
#include <amble/debug.h>
#include <amble/defs.h>
#include <amble/event.h>
#include <amble/game.h>
#include <amble/input.h>
#include <amble/keys.h>
#include <amble/level.h>
#include <amble/look.h>
#include <amble/query.h>
#include <amble/scene.h>
#include <amble/script.h>
#include <amble/snapshot.h>
#include <amble/sprite.h>
#include <amble/stage.h>
#include <amble/trigger.h>
#include <amble/tuning.h>
#include <amble/use.h>
#include <amble/view.h>
#include <amble/world.h>

#endif

add_library(amble
  base/error.c
  base/memory.c
  base/pool.c
  base/sized.c
  base/version.c
  math/turn.c
  input/dead_zone.c
  input/key_names.c
  input/keymap.c
  input/router.c
  control/buttons.c
  control/flags.c
  control/locomotion.c
  control/steer.c
  stage/path.c
  collide/advance.c
  collide/box.c
  collide/bvh.c
  collide/ground.c
  collide/mover.c
  collide/nearby.c
  collide/planes.c
  collide/scene.c
  collide/shape.c
  collide/sieve.c
  collide/step.c
  collide/stride.c
  collide/support.c
  collide/surface.c
  collide/triangle.c
  collide/unstick.c
  collide/vicinity.c
  sprite/sprite.c
  actor/actor.c
  actor/crowd.c
  actor/motion.c
  actor/respawn.c
  actor/ride.c
  actor/tick.c
  query/box.c
  query/capsule.c
  query/nearest.c
  query/ray.c
  query/walk.c
  view/camera.c
  view/matrices.c
  view/things.c
  world/caches.c
  world/define.c
  world/defs.c
  world/events.c
  world/fields.c
  world/hash.c
  world/ids.c
  world/queries.c
  world/snapshot.c
  world/step.c
  world/storage.c
  world/view.c
  world/world.c
  world/commands/actors.c
  world/commands/apply.c
  world/commands/cameras.c
  world/commands/seats.c
  world/commands/setters.c
  world/commands/solids.c
  world/commands/stage.c
  world/commands/things.c
  world/commands/tuning.c
  world/space/bounds.c
  world/space/casts.c
  world/space/overlaps.c
  world/space/search.c
)
add_library(amble::amble ALIAS amble)
amble_target_options(amble)
set_target_properties(amble PROPERTIES
  DEFINE_SYMBOL AMBLE_BUILDING_SHARED
  UNITY_BUILD ${AMBLE_UNITY}
  UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(amble
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
if(UNIX)
  target_link_libraries(amble PUBLIC m) # for sqrtf, where the compiler does not inline it
endif()

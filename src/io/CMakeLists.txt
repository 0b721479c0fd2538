find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson>=2.11)

add_library(amble-io
  bindings.c
  builder.c
  chord.c
  fail.c
  game.c
  game_load.c
  json_node.c
  json_parse.c
  json_values.c
  kinds.c
  level.c
  level_load.c
  list.c
  look.c
  path.c
  prism.c
  reach.c
  review.c
  script.c
  script_parse.c
  script_verbs.c
  spelling.c
  text.c
  words.c
  format/actors.c
  format/animations.c
  format/common.c
  format/cutscenes.c
  format/keymaps.c
  format/level_json.c
  format/looks.c
  format/outlines.c
  format/platforms.c
  format/scenery.c
  format/settings.c
  format/signals.c
  format/solids.c
  format/triggers.c
  ../import/floors.c
  ../import/heightfield.c
  ../import/model.c
  ../import/model_level.c
  ../import/spawn.c)
add_library(amble::io ALIAS amble-io)
amble_target_options(amble-io)
target_include_directories(amble-io PRIVATE ..)
target_compile_definitions(amble-io PRIVATE _XOPEN_SOURCE=700) # for realpath
target_link_libraries(amble-io
  PUBLIC amble::amble
  PRIVATE PkgConfig::jansson $<$<BOOL:${UNIX}>:m>)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(amble-io PRIVATE AMBLE_BUILDING_SHARED)
endif()

if(AMBLE_MODELS)
  pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp>=5)
  target_sources(amble-io PRIVATE
    ../import/assimp_files.c
    ../import/gltf_check.c
    ../import/model_assimp.c
    ../import/obj_text.c)
  target_link_libraries(amble-io PRIVATE PkgConfig::assimp)
else()
  target_sources(amble-io PRIVATE ../import/model_left_out.c)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
pkg_check_modules(png REQUIRED IMPORTED_TARGET GLOBAL libpng)

# Of the program, it needs only report.h and builtin.h, so tests can link it with their own.
add_library(amble-render STATIC
  album.c
  atlas.c
  batch.c
  bursts.c
  cutouts.c
  detail.c
  effects.c
  figures.c
  footprints.c
  framing.c
  ground.c
  image.c
  lines.c
  materials.c
  models.c
  motes.c
  noise.c
  peephole.c
  pieces.c
  relief.c
  renderer.c
  scene.c
  screenshot.c
  shader.c
  shapes.c
  sheets.c
  shore.c
  skin_pictures.c
  skins.c
  sky.c
  sprites.c
  stand_in.c
  sun.c
  survey.c
  swatches.c
  target.c
  tiles.c
  tilesets.c
  travels.c
  vertices.c)
amble_target_options(amble-render)
target_include_directories(amble-render PUBLIC ..)
target_link_libraries(amble-render PUBLIC
  amble::io amble::amble PkgConfig::epoxy PkgConfig::png $<$<BOOL:${UNIX}>:m>)
target_link_libraries(amble-program PRIVATE amble-render)

foreach(shader blob common depth ground line prelude shape skin sky sprite tile water)
  amble_embed(amble-render ${shader}_glsl shaders/${shader}.glsl)
endforeach()

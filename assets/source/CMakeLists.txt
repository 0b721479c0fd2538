# The programs that make assets/island/art/ and sounds/, and examples/tiled/art/. Only
# scripts/make-assets builds them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(PAINTING REQUIRED IMPORTED_TARGET jansson libpng imagequant)
pkg_check_modules(RECORDING REQUIRED IMPORTED_TARGET sndfile)

add_library(assets-base STATIC base/fail.c base/request.c)
target_include_directories(assets-base PUBLIC .)
target_link_libraries(assets-base PUBLIC m)
amble_target_options(assets-base)

add_library(assets-paints STATIC
  sheets.c base/image.c
  canvas/afloat.c canvas/canvas.c canvas/joint.c canvas/marks.c canvas/patch.c canvas/shapes.c
  figures/body.c figures/fox.c figures/owl.c figures/pose.c figures/submarine.c
  figures/townsfolk.c figures/turtle.c
  materials/brush.c materials/buildings.c materials/nature.c materials/panels.c materials/pattern.c
  scenery/beacon.c scenery/furniture.c scenery/plants.c scenery/props.c scenery/shore.c
  scenery/trees.c scenery/village.c)
target_link_libraries(assets-paints PUBLIC assets-base PkgConfig::PAINTING)
amble_target_options(assets-paints)

add_executable(paint paint.c)
target_link_libraries(paint PRIVATE assets-paints)
amble_target_options(paint)

add_executable(paint-tiles paint_tiles.c tiles/blocks.c tiles/ground.c)
target_link_libraries(paint-tiles PRIVATE assets-paints)
amble_target_options(paint-tiles)

add_executable(record record.c sounds/effects.c sounds/loops.c sounds/music.c sounds/synth.c)
target_link_libraries(record PRIVATE assets-base PkgConfig::RECORDING)
amble_target_options(record)

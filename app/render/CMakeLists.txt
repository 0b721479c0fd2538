find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
pkg_check_modules(png REQUIRED IMPORTED_TARGET GLOBAL libpng)

target_sources(amble-program PRIVATE
  actors.c
  batch.c
  ground.c
  image.c
  noise.c
  renderer.c
  scene.c
  screenshot.c
  shader.c
  shapes.c
  sheet.c
  sun.c
  target.c)
target_include_directories(amble-program PRIVATE ${PROJECT_SOURCE_DIR}/assets)
target_link_libraries(amble-program PRIVATE PkgConfig::epoxy PkgConfig::png)

foreach(shader billboard blob caster common ground prelude sky)
  amble_embed(amble-program ${shader}_glsl shaders/${shader}.glsl)
endforeach()

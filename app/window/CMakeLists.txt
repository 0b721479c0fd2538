find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
pkg_check_modules(png REQUIRED IMPORTED_TARGET GLOBAL libpng)

# What needs no OpenGL is a library, so that tests can call it.
add_library(amble-controls STATIC controls.c pacer.c)
amble_target_options(amble-controls)
target_include_directories(amble-controls INTERFACE .)
target_link_libraries(amble-controls PUBLIC amble::amble PkgConfig::sdl2 $<$<BOOL:${UNIX}>:m>)

target_sources(amble-program PRIVATE
  actors.c
  batch.c
  display.c
  ground.c
  hud.c
  noise.c
  overlay.c
  play.c
  renderer.c
  scene.c
  screenshot.c
  shader.c
  shapes.c
  sheet.c
  sun.c
  target.c)
target_include_directories(amble-program PRIVATE ${PROJECT_SOURCE_DIR}/assets)
target_link_libraries(amble-program PRIVATE amble-controls PkgConfig::epoxy PkgConfig::png)

foreach(shader billboard blob caster common ground overlay sky)
  amble_embed(amble-program ${shader}_glsl shaders/${shader}.glsl)
endforeach()
add_subdirectory(${PROJECT_SOURCE_DIR}/assets assets)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)

# What needs no OpenGL is a library, so that tests can call it.
add_library(amble-controls STATIC controls.c pacer.c)
amble_target_options(amble-controls)
target_include_directories(amble-controls INTERFACE .)
target_link_libraries(amble-controls PUBLIC amble::amble PkgConfig::sdl2 $<$<BOOL:${UNIX}>:m>)

target_sources(amble-program PRIVATE
  display.c
  hud.c
  overlay.c
  play.c)
target_link_libraries(amble-program PRIVATE amble-controls)

amble_embed(amble-program overlay_glsl shaders/overlay.glsl)
add_subdirectory(${PROJECT_SOURCE_DIR}/assets assets)

add_executable(paint-hero hero/canvas.c hero/fox.c hero/main.c hero/motions.c)
amble_target_options(paint-hero)
# Unoptimised, it would add a minute to every debug build.
target_compile_options(paint-hero PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O2>)
target_link_libraries(paint-hero PRIVATE PkgConfig::png $<$<BOOL:${UNIX}>:m>)

foreach(state stand walk jump fall)
  set(strip ${CMAKE_CURRENT_BINARY_DIR}/hero_${state}.png)
  add_custom_command(OUTPUT ${strip}
    COMMAND paint-hero ${state} ${strip}
    DEPENDS paint-hero
    COMMENT "Painting the hero's ${state} strip"
    VERBATIM)
  amble_embed(amble-program hero_${state}_png ${strip})
endforeach()

amble_embed(amble-program font_text font.txt)

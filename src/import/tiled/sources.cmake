include(${CMAKE_CURRENT_LIST_DIR}/read/sources.cmake)
amble_io_sources(map_level.c
  level/art.c level/footprints.c level/ground.c level/lay.c level/masonry.c level/misfits.c
  level/objects.c level/outlines.c level/platforms.c level/properties.c level/ramps.c level/scale.c
  level/settings.c level/site.c level/start.c level/survey.c level/terrain.c level/things.c
  level/traits.c level/values.c level/walls.c)

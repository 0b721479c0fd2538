include(${CMAKE_CURRENT_LIST_DIR}/read/sources.cmake)
amble_io_sources(map_level.c)

pkg_check_modules(map_libraries REQUIRED IMPORTED_TARGET expat zlib libzstd)
target_link_libraries(amble-io PRIVATE PkgConfig::map_libraries)
amble_io_sources(
  cells.c
  documents.c
  encodings.c
  images.c
  layers.c
  map.c
  memory.c
  node.c
  numbering.c
  objects.c
  pool.c
  properties.c
  tiles.c
  tilesets.c
  xml.c)
include(${CMAKE_CURRENT_LIST_DIR}/../paint/sources.cmake)

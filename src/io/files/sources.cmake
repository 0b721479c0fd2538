pkg_check_modules(pictures REQUIRED IMPORTED_TARGET libpng libjpeg zlib)
target_link_libraries(amble-io PRIVATE PkgConfig::pictures)

amble_io_sources(
  bytes.c
  disk.c
  find.c
  letters.c
  level_files.c
  path.c
  picture.c
  picture_jpeg.c
  picture_png.c
  picture_text.c
  text.c)

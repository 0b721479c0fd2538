pkg_check_modules(map_libraries REQUIRED IMPORTED_TARGET expat zlib libzstd)
target_link_libraries(amble-io PRIVATE PkgConfig::map_libraries)

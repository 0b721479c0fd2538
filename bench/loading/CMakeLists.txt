pkg_check_modules(parsers REQUIRED IMPORTED_TARGET expat jansson libpng zlib)

add_executable(amble-bench-loading bare.c main.c maps.c ../must.c)
amble_target_options(amble-bench-loading)
target_include_directories(amble-bench-loading PRIVATE ..)
target_compile_definitions(amble-bench-loading PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(amble-bench-loading PRIVATE amble::io PkgConfig::parsers m)
set_target_properties(amble-bench-loading PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

if(AMBLE_TESTS)
  add_test(NAME bench_loading_smoke COMMAND amble-bench-loading --runs 1 --side 16)
endif()

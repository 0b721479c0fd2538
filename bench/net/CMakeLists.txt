if(NOT TARGET amble_net_kit)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/netlab/kit kit)
endif()
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

add_executable(amble-bench-net
  full_client.c
  level.c
  main.c
  rollback.c
  routine.c
  served.c
  throng.c
  ../crowd.c
  ../must.c)
amble_target_options(amble-bench-net)
target_include_directories(amble-bench-net PRIVATE ..)
target_compile_definitions(amble-bench-net PRIVATE BENCH_PROGRAM="$<TARGET_FILE:amble-program>")
target_link_libraries(amble-bench-net PRIVATE amble::io amble_net_kit PkgConfig::jansson m)
set_target_properties(amble-bench-net PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
add_dependencies(amble-bench-net amble-program)

if(AMBLE_TESTS)
  add_test(NAME bench_net_smoke COMMAND amble-bench-net --players 8 --seconds 1)
endif()

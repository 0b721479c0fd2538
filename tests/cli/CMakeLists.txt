pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

foreach(test calls check game recordings run saves)
  amble_add_test(cli_${test} SOURCES test_${test}.c program.c
    LIBRARIES amble_test_files PkgConfig::jansson)
  target_compile_definitions(cli_${test} PRIVATE
    AMBLE_PROGRAM="$<TARGET_FILE:amble-program>"
    AMBLE_WINDOW=$<BOOL:${AMBLE_WINDOW}>)
  add_dependencies(cli_${test} amble-program)
endforeach()
target_sources(cli_saves PRIVATE two_levels.c)
target_sources(cli_recordings PRIVATE two_levels.c)
target_link_libraries(cli_recordings PRIVATE amble-common)

set(fixtures ${PROJECT_SOURCE_DIR}/tests/fixtures)
add_test(NAME cli_nook
  COMMAND amble-program run ${fixtures}/nook.json --input ${fixtures}/nook.keys)

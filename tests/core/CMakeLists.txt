find_package(Threads REQUIRED)

add_library(core_test_helpers STATIC busy.c busy_level.c busy_village.c
  hands.c ledger.c samples.c setters.c setting.c)
amble_target_options(core_test_helpers)
target_link_libraries(core_test_helpers PUBLIC amble_test_support Threads::Threads)

foreach(topic
    routing seat control locomotion jump dash rest platform sprite camera view
    party prop world defs solids body cast overlap bad_commands bad_queries old_structs memory
    busy determinism game)
  amble_add_test(core_${topic} SOURCES ${topic}_test.c LIBRARIES core_test_helpers)
endforeach()

amble_add_test(core_debug SOURCES debug_test.c)
amble_add_test(core_random_queries SOURCES random_queries_test.c reference.c)

add_executable(query_speed query_speed.c)
amble_target_options(query_speed)
target_link_libraries(query_speed PRIVATE amble_test_support)

add_executable(busy_scenario busy_main.c)
amble_target_options(busy_scenario)
target_link_libraries(busy_scenario PRIVATE core_test_helpers)
add_test(NAME core_compilers
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compare_compilers.sh
    ${CMAKE_COMMAND} ${CMAKE_CURRENT_BINARY_DIR}/compilers $<TARGET_FILE:busy_scenario>)
set_tests_properties(core_compilers PROPERTIES LABELS compiles)

# The NEON code, on an emulated AArch64. Without the tools the test is listed as disabled.
find_program(AMBLE_AARCH64_COMPILER aarch64-linux-gnu-gcc)
find_program(AMBLE_AARCH64_EMULATOR qemu-aarch64)
add_test(NAME core_neon
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compare_compilers.sh
    ${CMAKE_COMMAND} ${CMAKE_CURRENT_BINARY_DIR}/neon $<TARGET_FILE:busy_scenario>
    ${AMBLE_AARCH64_COMPILER} ${AMBLE_AARCH64_EMULATOR})
set_tests_properties(core_neon PROPERTIES LABELS compiles)
if(NOT AMBLE_AARCH64_COMPILER OR NOT AMBLE_AARCH64_EMULATOR)
  set_tests_properties(core_neon PROPERTIES DISABLED ON)
endif()

add_library(amble_test_course STATIC
  course.c facet.c foothold.c grid.c junk.c oddities.c referee.c seeds.c survey.c whims.c)
amble_target_options(amble_test_course)
target_link_libraries(amble_test_course PUBLIC amble_test_support)

foreach(name air ground push referee ride step wall wander)
  amble_add_test(mover_${name} SOURCES ${name}_test.c LIBRARIES amble_test_course)
endforeach()

amble_add_test(mover_cache SOURCES cache_test.c terrain.c LIBRARIES amble_test_course)

if(AMBLE_IO)
  add_executable(mover_soak soak.c)
  amble_target_options(mover_soak)
  target_link_libraries(mover_soak PRIVATE amble::io amble_test_course)
  set(fixtures ${PROJECT_SOURCE_DIR}/tests/fixtures)
  amble_add_test(mover_tour SOURCES tour_test.c LIBRARIES amble::io)
  target_compile_definitions(mover_tour PRIVATE FIXTURES="${fixtures}")
  add_test(NAME mover_soak_wanderers COMMAND mover_soak ${fixtures}/playground.json 100000)
  add_test(NAME mover_soak_script
    COMMAND mover_soak ${fixtures}/playground.json 3000 ${fixtures}/tour.keys)
endif()

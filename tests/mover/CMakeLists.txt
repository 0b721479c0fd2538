add_library(amble_test_course STATIC
  course.c facet.c foothold.c grid.c junk.c oddities.c referee.c seeds.c survey.c whims.c)
amble_target_options(amble_test_course)
target_link_libraries(amble_test_course PUBLIC amble_test_support)

foreach(name air ground push referee ride wall wander)
  amble_add_test(mover_${name} SOURCES ${name}_test.c LIBRARIES amble_test_course)
endforeach()

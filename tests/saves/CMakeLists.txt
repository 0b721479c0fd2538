add_library(saves_test_helpers STATIC saving.c)
amble_target_options(saves_test_helpers)
target_include_directories(saves_test_helpers PUBLIC . ../core)
target_link_libraries(saves_test_helpers PUBLIC core_test_helpers)

foreach(topic resume)
  amble_add_test(saves_${topic} SOURCES ${topic}_test.c LIBRARIES saves_test_helpers)
endforeach()

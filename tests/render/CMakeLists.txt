add_library(picture OBJECT fixtures.c picture.c ${PROJECT_SOURCE_DIR}/app/window/display.c)
amble_target_options(picture)
target_compile_definitions(picture PUBLIC KIT_FOLDER="${PROJECT_SOURCE_DIR}/assets/island")
target_link_libraries(picture PUBLIC amble-render amble_test_support PkgConfig::sdl2)

foreach(name album sprites ground frame skins tiles)
  amble_add_test(draw_${name}_test SOURCES ${name}_test.c LIBRARIES picture)
  if(CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*address")
    target_link_libraries(draw_${name}_test PRIVATE keep_drivers_loaded)
  endif()
  set_tests_properties(draw_${name}_test PROPERTIES ENVIRONMENT
    LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/window/leaks.supp:print_suppressions=0)
endforeach()

amble_add_test(draw_detail_test SOURCES detail_test.c LIBRARIES amble-render)

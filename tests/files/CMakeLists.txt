amble_add_io_tests(files finding forms limits locale pictures)
target_link_libraries(files_finding PRIVATE amble_test_bundle)

pkg_check_modules(pictures REQUIRED IMPORTED_TARGET libpng libjpeg zlib)
target_link_libraries(files_pictures PRIVATE PkgConfig::pictures)
target_link_libraries(files_forms PRIVATE amble_test_bundle PkgConfig::pictures)
target_compile_definitions(files_forms PRIVATE $<$<BOOL:${AMBLE_MODELS}>:AMBLE_MODELS>)

# Few systems have a locale with a decimal comma installed, so one is made where glibc can.
find_program(LOCALEDEF localedef)
if(LOCALEDEF)
  execute_process(
    COMMAND ${LOCALEDEF} --force --charmap=${CMAKE_CURRENT_SOURCE_DIR}/comma.charmap
      --inputfile=${CMAKE_CURRENT_SOURCE_DIR}/comma.locale ${CMAKE_CURRENT_BINARY_DIR}/comma
    OUTPUT_QUIET ERROR_QUIET)
endif()
set_tests_properties(files_locale PROPERTIES ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})

# This one calls the library's own functions, which a shared library hides.
if(NOT BUILD_SHARED_LIBS)
  amble_add_io_tests(files numbers)
  foreach(test numbers pictures)
    target_include_directories(files_${test} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  endforeach()
  target_compile_definitions(files_pictures PRIVATE SEES_INTERNALS)
endif()

# amble_embed(target symbol file) compiles a file into a target as
#
#   const unsigned char symbol[];  /* followed by a zero byte, so that text is a C string */
#   const size_t symbol_size;      /* without that byte */
#
# It can be called from any directory. A relative `file` is relative to the caller's.
function(amble_embed target symbol file)
  cmake_path(ABSOLUTE_PATH file)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c")
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DSYMBOL=${symbol}" "-DINPUT=${file}" "-DOUTPUT=${source}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding ${symbol}"
    VERBATIM)
  # A custom command only serves targets of its own directory, which `target` may not be.
  add_library(${target}-${symbol} OBJECT "${source}")
  target_link_libraries(${target} PRIVATE ${target}-${symbol})
endfunction()

# At build time, this same file is the script that writes the source.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${INPUT}" hex HEX)
  string(REPEAT "." 32 one_line)
  string(REGEX REPLACE "${one_line}" "\\0\n" hex "${hex}")
  string(REGEX REPLACE "[0-9a-f][0-9a-f]" "0x\\0," bytes "${hex}")
  file(WRITE "${OUTPUT}"
    "#include <stddef.h>\n"
    "const unsigned char ${SYMBOL}[] = {\n${bytes}0};\n"
    "const size_t ${SYMBOL}_size = sizeof ${SYMBOL} - 1;\n")
endif()

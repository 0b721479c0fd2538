# amble_embed(target symbol file) compiles a file into a target as
#
#   const unsigned char symbol[];  /* followed by a zero byte, so that text is a C string */
#   const size_t symbol_size;      /* without that byte */
#
# amble_embed_folder(target symbol folder) does the same for every file under a folder:
#
#   const char *const symbol_paths[];  /* relative to the folder, and then null */
#   const unsigned char *const symbol_bytes[];
#   const size_t symbol_sizes[];
#
# They can be called from any directory. A relative path is relative to the caller's.
function(amble_embed target symbol file)
  cmake_path(ABSOLUTE_PATH file)
  amble_embed_source(${target} ${symbol} "${file}" "${file}")
endfunction()

function(amble_embed_folder target symbol folder)
  cmake_path(ABSOLUTE_PATH folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
  # The list is a dependency too, so that a removed file is noticed.
  set(list "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.list")
  file(CONFIGURE OUTPUT "${list}" CONTENT "@files@" @ONLY)
  amble_embed_source(${target} ${symbol} "${folder}" "${list}" ${files})
endfunction()

function(amble_embed_source target symbol input)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c")
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DSYMBOL=${symbol}" "-DINPUT=${input}" "-DOUTPUT=${source}"
            "-DFORMAT=${CMAKE_EXECUTABLE_FORMAT}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding ${symbol}"
    VERBATIM)
  # A custom command only serves targets of its own directory, which `target` may not be.
  add_library(${target}-${symbol} OBJECT "${source}")
  target_link_libraries(${target} PRIVATE ${target}-${symbol})
endfunction()

# At build time, this same file is the script that writes the source.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()

function(write_bytes symbol file)
  # A compiler takes seconds over each megabyte of numbers, which the assembler can just copy in.
  if(FORMAT STREQUAL "ELF" AND NOT file MATCHES "[\"\\]")
    file(APPEND "${OUTPUT}"
      "__asm__(\".pushsection .rodata\\n.global ${symbol}\\n${symbol}:\\n\"\n"
      "        \".incbin \\\"${file}\\\"\\n.byte 0\\n.popsection\");\n"
      "extern const unsigned char ${symbol}[];\n")
    return()
  endif()
  file(READ "${file}" hex HEX)
  string(REPEAT "." 32 one_line)
  string(REGEX REPLACE "${one_line}" "\\0\n" hex "${hex}")
  string(REGEX REPLACE "[0-9a-f][0-9a-f]" "0x\\0," bytes "${hex}")
  file(APPEND "${OUTPUT}" "const unsigned char ${symbol}[] = {\n${bytes}0};\n")
endfunction()

file(WRITE "${OUTPUT}" "#include <stddef.h>\n")
if(NOT IS_DIRECTORY "${INPUT}")
  write_bytes(${SYMBOL} "${INPUT}")
  file(SIZE "${INPUT}" size)
  file(APPEND "${OUTPUT}" "const size_t ${SYMBOL}_size = ${size};\n")
  return()
endif()

file(GLOB_RECURSE files RELATIVE "${INPUT}" "${INPUT}/*")
set(number 0)
foreach(file IN LISTS files)
  math(EXPR number "${number} + 1")
  write_bytes(${SYMBOL}_${number} "${INPUT}/${file}")
  file(SIZE "${INPUT}/${file}" size)
  string(APPEND paths "\"${file}\", ")
  string(APPEND symbols "${SYMBOL}_${number}, ")
  string(APPEND sizes "${size}, ")
endforeach()
file(APPEND "${OUTPUT}"
  "const char *const ${SYMBOL}_paths[] = {${paths}NULL};\n"
  "const unsigned char *const ${SYMBOL}_bytes[] = {${symbols}NULL};\n"
  "const size_t ${SYMBOL}_sizes[] = {${sizes}0};\n")

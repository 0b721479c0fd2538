# The language, warnings and floating-point rules of every target here. All are private, so none
# reaches a host's build.
function(amble_target_options target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 17
    C_STANDARD_REQUIRED ON
    C_EXTENSIONS OFF
    C_VISIBILITY_PRESET hidden)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /fp:precise $<$<BOOL:${AMBLE_WERROR}>:/WX>)
    return()
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow -Wpedantic $<$<BOOL:${AMBLE_WERROR}>:-Werror>
    # A fused multiply-add rounds once instead of twice, so machines with it would drift apart.
    -fno-fast-math -ffp-contract=off -fno-math-errno)
endfunction()

add_subdirectory(kit)

add_library(amble_netlab STATIC host.c lab.c player.c screen.c)
amble_target_options(amble_netlab)
target_link_libraries(amble_netlab PUBLIC amble_net_kit amble_test_support)

foreach(name deaths impostors rogues weather)
  amble_add_test(netlab_${name} SOURCES ${name}.c LIBRARIES amble_netlab)
endforeach()

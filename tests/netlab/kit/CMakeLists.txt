# What the lab, the fuzzers and the benchmark of the network share. It needs no cmocka.
add_library(amble_net_kit STATIC ferry.c forge.c process.c puppet.c relay.c udp.c)
amble_target_options(amble_net_kit)
target_include_directories(amble_net_kit PUBLIC . PRIVATE ../../support)
target_compile_definitions(amble_net_kit PUBLIC _DEFAULT_SOURCE)
target_link_libraries(amble_net_kit PUBLIC amble-net-parts)

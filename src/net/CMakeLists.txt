find_package(PkgConfig REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet>=1.3.17)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

set(sources
  base/bytes.c
  base/calls.c
  base/news.c
  base/text.c
  client/client.c
  client/confirm.c
  client/ledger.c
  client/outbox.c
  client/pace.c
  client/predict.c
  client/receive.c
  client/session.c
  client/smooth.c
  link/port.c
  link/screen.c
  link/send.c
  link/timers.c
  link/window.c
  protocol/frame.c
  protocol/input.c
  protocol/message.c
  protocol/proof.c
  server/admit.c
  server/choices.c
  server/guests.c
  server/inputs.c
  server/places.c
  server/players.c
  server/receive.c
  server/relay.c
  server/seats.c
  server/server.c
  server/states.c)
set(libraries PkgConfig::enet PkgConfig::sodium $<$<BOOL:${UNIX}>:m>
  "$<$<BOOL:${WIN32}>:ws2_32;winmm>")

add_library(amble-net ${sources})
add_library(amble::net ALIAS amble-net)
amble_target_options(amble-net)
target_include_directories(amble-net PRIVATE . ..)
target_link_libraries(amble-net PUBLIC amble::amble PRIVATE ${libraries})

# The same with its inside showing, for the tests and benchmarks that speak the protocol.
add_library(amble-net-parts INTERFACE)
target_include_directories(amble-net-parts INTERFACE .)
target_link_libraries(amble-net-parts INTERFACE ${libraries})
if(BUILD_SHARED_LIBS)
  target_compile_definitions(amble-net PRIVATE AMBLE_BUILDING_SHARED)
  add_library(amble-net-static STATIC EXCLUDE_FROM_ALL ${sources})
  amble_target_options(amble-net-static)
  target_include_directories(amble-net-static PRIVATE . ..)
  target_link_libraries(amble-net-static PUBLIC amble::amble PRIVATE ${libraries})
  target_link_libraries(amble-net-parts INTERFACE amble-net-static)
else()
  target_link_libraries(amble-net-parts INTERFACE amble-net)
endif()

# What needs no session is a library, so that tests can call it.
add_library(amble-online STATIC connection.c news_text.c relay.c requests.c secrets.c)
amble_target_options(amble-online)
target_link_libraries(amble-online PUBLIC amble-common amble::net)

target_sources(amble-program PRIVATE run_online.c typed_chat.c visit.c)
target_link_libraries(amble-program PRIVATE amble-online)

# The log is a library, so that tests can call it.
add_library(amble-log STATIC log.c news_log.c)
amble_target_options(amble-log)
target_compile_definitions(amble-log PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(amble-log PUBLIC amble-common)

target_sources(amble-program PRIVATE figures.c holders.c serve.c)
target_link_libraries(amble-program PRIVATE amble-log)

amble_io_sources(level_files.c path.c text.c)

amble_io_sources(sheet_level.c)

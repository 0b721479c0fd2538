amble_io_sources(art.c carry.c footing.c keep_files.c players.c)

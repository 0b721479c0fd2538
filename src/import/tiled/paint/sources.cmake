amble_io_sources(geometry.c paint.c sprite_tree.c)

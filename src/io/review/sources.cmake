amble_io_sources(review.c)

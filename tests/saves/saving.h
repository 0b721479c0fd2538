/* Saves in memory, and games to make them of. */
#ifndef AMBLE_TESTS_SAVING_H
#define AMBLE_TESTS_SAVING_H

#include "fair.h"
#include "forgery.h"
#include "ledger.h"

/* Free `bytes`. They are exactly `size` long, so a sanitizer sees any read beyond. */
typedef struct save {
    uint8_t *bytes;
    size_t size;
} save;

save save_of(const amble_game *game);
save save_copy(const void *bytes, size_t size);

/* Of the fair, once it has been played. */
save fair_save(void);

/* Closes the forgery. */
save forged_save(forgery *forged);

/* Fails the test, with the message, unless it loads. `config` may be null. */
void load_save(amble_game *game, save saved, const amble_load_config *config);

/* The load must fail, with `words` in its message, and change nothing. `config` may be null. */
amble_error assert_refused(amble_game *game, save saved, const amble_load_config *config,
                           amble_status status, const char *words);

void assert_same_game(const amble_game *a, const amble_game *b);

typedef struct load_notes {
    uint32_t kinds[8], count;
} load_notes;

/* The defaults, with notes going to `notes`. */
amble_load_config noting_config(load_notes *notes);

#endif

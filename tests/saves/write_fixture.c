/* write_save_fixture FILE: saves the fair in today's format. */
#include "fair.h"

#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    static uint8_t bytes[1 << 16];
    amble_game *game = fair_build(NULL);
    fair_play(game);
    size_t size = amble_save_write(game, bytes, sizeof bytes);
    amble_game_destroy(game);
    FILE *file = count == 2 && size <= sizeof bytes ? fopen(arguments[1], "wb") : NULL;
    if (!file) return EXIT_FAILURE;
    bool written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written ? EXIT_SUCCESS : EXIT_FAILURE;
}

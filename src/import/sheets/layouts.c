/* The grids that character generators write, which have a row for each of four directions. */
#include "import/sheets/formats.h"

enum { LPC_SIDE = 64, LPC_COLUMNS = 13, LPC_ROWS = 21, LPC_WALK_COLUMNS = 9, SIDES = 4 };

enum { RIGHT = AMBLE_DIRECTION_RIGHT, DOWN = AMBLE_DIRECTION_DOWN };
enum { LEFT = AMBLE_DIRECTION_LEFT, UP = AMBLE_DIRECTION_UP };

typedef struct block {
    const char *name;
    uint32_t first_row;
    const char *columns; /* a digit for each picture */
} block;

typedef struct layout {
    const char *words;
    uint32_t directions[SIDES];
    block blocks[6]; /* up to one without a name */
} layout;

#define RPG_MAKER "rows that face down, left, right and up, as in RPG Maker"
#define LPC "rows that face up, left, down and right, as in an LPC sheet"

static const layout three_steps = {
    RPG_MAKER, {DOWN, LEFT, RIGHT, UP}, {{"stand", 0, "1"}, {"walk", 0, "0121"}}};
static const layout four_steps = {
    RPG_MAKER, {DOWN, LEFT, RIGHT, UP}, {{"stand", 0, "0"}, {"walk", 0, "0123"}}};
static const layout lpc_walk = {
    LPC, {UP, LEFT, DOWN, RIGHT}, {{"stand", 0, "0"}, {"walk", 0, "12345678"}}};
static const layout lpc_whole = {LPC,
                                 {UP, LEFT, DOWN, RIGHT},
                                 {{"stand", 8, "0"},
                                  {"walk", 8, "12345678"},
                                  {"slash", 12, "012345"},
                                  {"spellcast", 0, "0123456"},
                                  {"thrust", 4, "01234567"}}};

/* RPG Maker marks a file of one character with "$", after any "!". */
static bool is_one_character(const char *title) {
    return title[title[0] == '!'] == '$';
}

bool amio_known_cell(const char *title, const amble_image *picture, amio_cut *cut) {
    uint32_t width = picture->width, height = picture->height;
    if (is_one_character(title) && width % 3 == 0 && height % SIDES == 0) {
        cut->cell[0] = width / 3;
        cut->cell[1] = height / SIDES;
    } else if (width == LPC_COLUMNS * LPC_SIDE && height >= LPC_ROWS * LPC_SIDE &&
               height % LPC_SIDE == 0) {
        cut->cell[0] = cut->cell[1] = LPC_SIDE;
    }
    return cut->cell[0] != 0;
}

static const layout *layout_of(const amio_art *art, const amio_art_file *file) {
    uint32_t columns = file->columns, rows = file->frame_count / columns;
    bool is_lpc = amio_frame_at(art, file->first_frame)->cell_width == LPC_SIDE;
    if (is_lpc && columns == LPC_COLUMNS && rows >= LPC_ROWS) return &lpc_whole;
    if (is_lpc && columns == LPC_WALK_COLUMNS && rows == SIDES) return &lpc_walk;
    /* The larger holds eight characters, and the first is taken. */
    if ((columns == 3 && rows == SIDES) || (columns == 12 && rows == 8)) return &three_steps;
    return columns == 4 && rows == SIDES ? &four_steps : NULL;
}

const char *amio_add_known_runs(amio_art *art, const amio_art_file *file) {
    const layout *known = layout_of(art, file);
    if (!known) return NULL;
    for (const block *clip = known->blocks; clip->name; clip++, art->clips++) {
        for (uint32_t side = 0; side < SIDES; side++) {
            uint32_t first = file->first_frame + (clip->first_row + side) * file->columns;
            amio_art_start_run(art, clip->name, known->directions[side]);
            for (const char *digit = clip->columns; *digit; digit++) {
                amio_art_add_step(art, first + (uint32_t)(*digit - '0'));
            }
        }
    }
    return known->words;
}

#include "layout.h"

#define MAIN_ROW 54.0f
#define KEY_ROW 35.0f
#define KEY_COLUMN 150.0f

int menu_row_count(menu_page page) {
    return page == PAGE_MAIN ? MAIN_ROWS : ROW_BUTTONS + 1;
}

int menu_column_count(menu_page page, int row) {
    return page == PAGE_MAIN ? 1 : row == ROW_BUTTONS ? BUTTON_COUNT : KEY_COLUMNS;
}

box menu_card(box screen, menu_page page) {
    point middle = box_middle(screen);
    middle.y += 10;
    return page == PAGE_MAIN ? box_around(middle, 540, 488) : box_around(middle, 760, 654);
}

box menu_cell(box screen, menu_page page, cell which) {
    box card = menu_card(screen, page);
    float row = (float)which.row, column = (float)which.column;
    if (page == PAGE_MAIN) {
        return (box){card.x + 30, card.y + 50 + row * MAIN_ROW, card.width - 60, MAIN_ROW - 4};
    }
    float top = card.y + 60 + row * KEY_ROW;
    if (which.row == ROW_BUTTONS) {
        return (box){box_middle(card).x - 190 + column * 200, top + 10, 180, 42};
    }
    float left = card.x + card.width - 30 - (KEY_COLUMNS - column) * KEY_COLUMN;
    return (box){left + 6, top, KEY_COLUMN - 6, KEY_ROW - 4};
}

box menu_setting(box row) {
    return box_around((point){row.x + row.width - 140, box_middle(row).y}, 230, 32);
}

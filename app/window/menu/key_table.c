#include "key_table.h"

#include "input/key_labels.h"

#include <stdio.h>
#include <string.h>

void key_table_read(key_table *t, const player *p) {
    memset(t, 0, sizeof *t);
    for (int row = 0; row < CONTROL_COUNT; row++) {
        control_keys(p, &controls[row], false, t->keys[row], PAD_COLUMN);
        control_keys(p, &controls[row], true, &t->keys[row][PAD_COLUMN], 1);
    }
}

static void note(key_table *t, const player *p, amble_key key, const char *verb, const char *what) {
    snprintf(t->note, sizeof t->note, KEY_CAP("%s") " %s%s", key_label_of(p, key).text, verb, what);
}

/* Says so if it is. */
static bool is_only_key(key_table *t, const player *p, amble_key key) {
    const control *owner = control_on_key(p, key);
    amble_key keys[2];
    if (!owner || control_keys(p, owner, is_pad_key(key), keys, 2) > 1) return false;
    note(t, p, key, "is the only one for: ", owner->title);
    return true;
}

static bool is_spoken_for(key_table *t, const players *group, const player *p, amble_key key) {
    if (key == AMBLE_KEY_F1 || key == AMBLE_KEY_F11) {
        note(t, p, key, "is kept for ", key == AMBLE_KEY_F1 ? "the tools" : "full screen");
        return true;
    }
    for (uint32_t i = 0; i < group->count && !is_pad_key(key); i++) {
        if (i == p->index || !control_on_key(&group->all[i], key)) continue;
        note(t, p, key, "belongs to another player", "");
        return true;
    }
    return false;
}

bool key_table_change(key_table *t, const players *group, const player *p, cell where,
                      amble_key key) {
    amble_key old = t->keys[where.row][where.column];
    const control *wanted = &controls[where.row], *rival = key ? control_on_key(p, key) : NULL;
    t->note[0] = '\0';
    if (key == old) return true;
    if (!control_exists(p, wanted)) {
        snprintf(t->note, sizeof t->note, "This server has no key for: %s", wanted->title);
        return false;
    }
    if (key ? is_spoken_for(t, group, p, key) : is_only_key(t, p, old)) return false;
    if (!old && rival != wanted && is_only_key(t, p, key)) return false;

    if (old) control_bind(p, rival, old);
    if (key) control_bind(p, wanted, key);
    for (int i = 0; key && i < CONTROL_COUNT * KEY_COLUMNS; i++) {
        amble_key *held = &t->keys[i / KEY_COLUMNS][i % KEY_COLUMNS];
        if (*held == key) *held = old;
    }
    t->keys[where.row][where.column] = key;
    if (rival && rival != wanted) {
        note(t, p, old ? old : key, old ? "is now for: " : "was taken from: ", rival->title);
    }
    return true;
}

/* What the player has chosen in the menu, and the file that keeps it. */
#ifndef APP_WINDOW_SETTINGS_SETTINGS_H
#define APP_WINDOW_SETTINGS_SETTINGS_H

#include "input/players.h"
#include "keeping/safe_file.h"

enum { FULL_VOLUME = 100, ANALOG_AS_THE_LEVEL_HAS_IT = -1 };

typedef struct preferences {
    int volume, music; /* 0 to FULL_VOLUME */
    int analog;        /* AMBLE_ANALOG_ */
    bool full_screen;
} preferences;

typedef struct settings {
    preferences chosen;
    bool changed;            /* since they were read or saved */
    bool stranded;           /* the file is unusable, so it is left alone and nothing is saved */
    char path[PATH_ROOM];    /* empty if there is no file to keep them in */
    struct json_t *document; /* as read, so that what this version does not know is kept */
} settings;

/* The defaults, with no file. Close them when done. */
void settings_start(settings *s);
void settings_close(settings *s);

/* The file in the user's config folder; empty if there is no such folder. */
void settings_user_path(char path[PATH_ROOM]);

/* Reads the file, if there is one, and gives the players their keys. Any fault in it gets a warning
 * and the defaults. */
void settings_load(settings *s, const char *path, const players *group);

/* Gives the players their keys anew, for when there are more or fewer of them. */
void settings_give_keys(const settings *s, const players *group);

/* Takes note of a player's keys as they are now. */
void settings_keep_keys(settings *s, const player *p, uint32_t player_count);

/* Gives the players' seats the chosen `analog`, if there is one. */
void settings_give_analog(const settings *s, const players *group);

/* The chosen one, or else the world's. */
uint32_t settings_analog(const settings *s, const amble_world *world);

/* Writes them if they have changed. A failure gets a warning. */
void settings_save(settings *s);

#endif

/* Writes a file so that a crash or a full disk leaves either all of the old one or all of the new.
 */
#ifndef APP_WINDOW_SETTINGS_SAFE_FILE_H
#define APP_WINDOW_SETTINGS_SAFE_FILE_H

#include <stdbool.h>

enum { PATH_ROOM = 4096 };

/* Writes `text` and a line's end. It makes the folders on the way, and follows a symbolic link. On
 * failure it sets errno. */
bool safe_file_write(const char *path, const char *text);

#endif

/* Assimp silently drops an OBJ line that is indented or short of numbers. After a dropped vertex,
 * every face is made of the wrong ones, so the text is put in order before Assimp sees it. */
#ifndef AMIO_OBJ_TEXT_H
#define AMIO_OBJ_TEXT_H

#include "io/files/text.h"

/* Removes indentation and comments, and joins continued lines, in place. Refuses a bad vertex or
 * face by its line. */
amble_status amio_prepare_obj(amio_text *text, const char *path, amble_error *error);

#endif

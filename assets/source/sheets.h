/* Paints a sheet as the kit lays it out, so that sizes and frame counts are written only there. */
#ifndef ASSETS_SHEETS_H
#define ASSETS_SHEETS_H

#include "canvas/moment.h"

#include <jansson.h>

/* `layout` is the sheet's entry in the kit. */
image sheet_paint(const char *name, json_t *layout, subject *draw);

#endif

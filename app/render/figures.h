/* Makes sprites of a scene's actors, of its other things that have a sheet, and of its scenery. */
#ifndef APP_RENDER_FIGURES_H
#define APP_RENDER_FIGURES_H

#include "pieces.h"
#include "sprites.h"
#include "stand_in.h"
#include "sun.h"

typedef struct figures {
    const scene *scene;
    const pieces *pieces;
    const sun *sun;
    sheets *sheets;
    stand_in *stand_in;
    sprites *out;
} figures;

void figures_gather(const figures *f);

#endif

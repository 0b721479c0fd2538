/* Those who move about. */
#ifndef ASSETS_FIGURES_H
#define ASSETS_FIGURES_H

#include "canvas/moment.h"

subject draw_fox, draw_owl, draw_turtle;
subject draw_rabbit, draw_frog, draw_elder, draw_cat;
subject draw_submarine;

#endif

#include "io/painting_layout.h"

#include <math.h>

static amio_point turned(const amio_affine *affine, amio_point vector) {
    return (amio_point){vector.x * affine->across.x + vector.y * affine->down.x,
                        vector.x * affine->across.y + vector.y * affine->down.y};
}

amio_point amio_affine_apply(const amio_affine *affine, amio_point point) {
    amio_point offset = turned(affine, point);
    return (amio_point){affine->origin.x + offset.x, affine->origin.y + offset.y};
}

amio_affine amio_affine_after(const amio_affine *outer, const amio_affine *inner) {
    return (amio_affine){amio_affine_apply(outer, inner->origin), turned(outer, inner->across),
                         turned(outer, inner->down)};
}

amio_extent amio_extent_of(const amio_affine *affine, amio_point size) {
    amio_point middle = amio_affine_apply(affine, (amio_point){size.x / 2, size.y / 2});
    double across = (fabs(affine->across.x) * size.x + fabs(affine->down.x) * size.y) / 2;
    double down = (fabs(affine->across.y) * size.x + fabs(affine->down.y) * size.y) / 2;
    return (amio_extent){(float)(middle.x - across), (float)(middle.y - down),
                         (float)(middle.x + across), (float)(middle.y + down)};
}

amio_affine amio_fit_picture(amio_fit fit, amio_point box, uint32_t flips) {
    amio_point scale = {box.x / fit.size.x, box.y / fit.size.y};
    if (fit.keeps_aspect) scale.x = scale.y = scale.x < scale.y ? scale.x : scale.y;
    double x_sign = flips & AMIO_FLIP_X ? -1 : 1, y_sign = flips & AMIO_FLIP_Y ? -1 : 1;
    amio_affine about_middle = {
        {box.x / 2, box.y / 2}, {x_sign * scale.x, 0}, {0, y_sign * scale.y}};
    if (flips & AMIO_FLIP_DIAGONAL) {
        /* The box lies down, and keeps its bottom left corner. */
        about_middle = (amio_affine){
            {box.y / 2, box.y - box.x / 2}, {0, y_sign * scale.x}, {x_sign * scale.y, 0}};
    }
    about_middle.origin.x += fit.offset.x * scale.x;
    about_middle.origin.y += fit.offset.y * scale.y;
    amio_point corner = {-fit.size.x / 2, -fit.size.y / 2};
    return (amio_affine){amio_affine_apply(&about_middle, corner), about_middle.across,
                         about_middle.down};
}

amio_point amio_slot_corner(const amio_lattice *lattice, amio_slot slot) {
    /* Cells of an odd width would be at half pixels on every other line, and Tiled rounds those. */
    double shift = lattice->staggered && slot.line % 2 ? floor(lattice->step.x / 2) : 0;
    return (amio_point){lattice->origin.x + slot.place * lattice->step.x + shift,
                        lattice->origin.y + slot.line * lattice->step.y};
}

int amio_compare_slots(amio_slot a, amio_slot b) {
    if (a.line != b.line) return a.line < b.line ? -1 : 1;
    return (a.place > b.place) - (a.place < b.place);
}

/* The tables of a save: those of a world, and one each, of a single record, for its globals and its
 * tuning. */
#ifndef AMB_SAVE_SECTIONS_H
#define AMB_SAVE_SECTIONS_H

#include "save/columns.h"

enum { AMB_GLOBALS_SECTION = AMB_TABLE_COUNT, AMB_TUNING_SECTION, AMB_SECTION_COUNT };

const char *amb_section_name(uint32_t section);

/* Its saved fields in order; false past the last. */
bool amb_section_field(uint32_t section, uint32_t index, amb_field *out);
uint32_t amb_section_field_count(uint32_t section);

/* Empty if `globals` is null. */
amb_rows amb_section_rows(uint32_t section, const amb_globals *globals, const void *const *tables);

#endif

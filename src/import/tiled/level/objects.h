/* Finding a map's objects and their properties, and handing those to the draft. */
#ifndef AMIO_MAP_OBJECTS_H
#define AMIO_MAP_OBJECTS_H

#include "import/tiled/level/site.h"

/* The object's own, or else its tile's; null if there is none, or it was left blank. */
const amio_map_property *amio_entry_property(const amio_site *site, const amio_entry *entry,
                                             const char *name);

/* The object that a property refers to; null if it is no reference, or a broken one. */
amio_entry *amio_referred_entry(const amio_site *site, const amio_map_property *property);

/* The class of the thing that has this name. */
amio_thing_class amio_class_of_name(const amio_site *site, const char *name);

/* A thing gets them as keys of a level; a marker only keeps them for the host. */
void amio_offer_properties(amio_site *site, const amio_entry *entry, json_t *thing);

void amio_offer_map_properties(amio_site *site);

/* Gives a platform its deck and its path. */
void amio_place_platform(amio_site *site, amio_entry *entry, json_t *thing);

/* The polyline or polygon that a platform follows; null if it has none. */
amio_entry *amio_path_of(const amio_site *site, amio_entry *entry);

#endif

/* Makes a stranger's text safe to show and to log. */
#ifndef AMNET_TEXT_H
#define AMNET_TEXT_H

#include "base/bytes.h"

/* Writes valid UTF-8 of at most `limit` bytes, and a zero. Tabs and line breaks become spaces.
 * Other controls, marks that turn the direction of writing and bad bytes become U+FFFD. */
void amnet_clean_text(amnet_span text, char *out, size_t limit);

/* Null is empty. */
amnet_span amnet_text(const char *text);

#endif

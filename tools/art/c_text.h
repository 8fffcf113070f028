// Generated C. An artist's text goes into it only through these, so it stays text.
#ifndef ART_C_TEXT_H
#define ART_C_TEXT_H

#include <glib.h>
#include <stddef.h>

// A scope of identifiers: a file's, or a struct's.
typedef GHashTable CNames;
CNames *c_names_new(void);  // free it with g_hash_table_unref

// An identifier, in lower or upper case, that is not a keyword and not yet in the scope, which owns
// it. Accents are dropped, other signs become '_', and a second "wall" becomes "wall_2".
G_GNUC_PRINTF(2, 3) const char *c_name(CNames *names, const char *format, ...);
G_GNUC_PRINTF(2, 3) const char *c_constant_name(CNames *names, const char *format, ...);

// A string literal in ASCII, with its quotes; NULL gives "". It is safe in a comment too.
void c_append_string(GString *out, const char *text);

// "{...}" of `count` unsigned numbers in hexadecimal, each `size` bytes long: 1, 2 or 4.
void c_append_numbers(GString *out, const void *numbers, size_t count, size_t size);

#endif

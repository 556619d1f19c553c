#pragma once

/* What the games played on one heap share. The state is the number of chips, and a move the number
 * that it takes. */

#include "core/nb-term.h"

#define NB_MAX_HEAP ((guint64) G_MAXINT64)
/* For games that have no formula and no period. */
#define NB_MAX_SMALL_HEAP 10000

gboolean nb_heap_read_size (NbScanner *scanner, NbTerm *heap, GError **error);

/* These fit the members of NbGame and NbParameter. The first allows any number that is there. */
gboolean nb_heap_take (const NbTerm *heap, guint64 count, NbOption *option, GError **error);
char *nb_heap_describe_move (const NbTerm *heap, guint offset, guint64 count);
guint64 nb_heap_get_size (const NbTerm *heap);
gboolean nb_heap_resize (NbTerm *heap, guint64 size, GError **error);
guint64 nb_heap_get_most (const NbTerm *heap);
void nb_heap_randomise (NbTerm *heap, guint size, GRand *rand);

/* For a game that is written as its first name and a size, such as "Grundy(7)". */
void nb_named_heap_format (const NbTerm *heap, GString *text);
char *nb_named_heap_format_rules (const NbRules *rules);

gboolean nb_small_heap_read_size (NbScanner *scanner, guint64 *size, GError **error);
gboolean nb_small_heap_check_size (guint64 size, GError **error);
gboolean nb_small_heap_resize (NbTerm *heap, guint64 size, GError **error);
guint64 nb_small_heap_get_most (const NbTerm *heap);

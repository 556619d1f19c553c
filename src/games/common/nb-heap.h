#pragma once

/* What the games played on a heap share. The state is the number of chips. */

#include "core/nb-game.h"

#define NB_MAX_HEAP ((guint64) G_MAXINT64)

gboolean nb_heap_read_size (NbScanner *scanner, char letter, guint64 *size, GError **error);

/* Visits every smaller state, from 0 up. */
gboolean nb_heap_visit_smaller (const NbTerm *heap, NbOptionVisitor visit, gpointer data);
gboolean nb_heap_check_smaller (const NbTerm *heap, guint64 option, GError **error);
char *nb_heap_describe_move (const NbTerm *heap, guint64 option);
guint64 nb_heap_get_size (const NbTerm *heap);
gboolean nb_heap_resize (NbTerm *heap, guint64 size, GError **error);
guint64 nb_heap_get_last_state (const NbTerm *heap);

#pragma once

/* The moves of invented games, for the members of NbGame. */

#include "core/nb-term.h"

/* A move past a limit is visited as one that changes nothing. So no search can end with a verdict
 * that leaves it out. */
gboolean nb_invented_visit_moves (const NbTerm *term, NbOptionVisitor visit, gpointer data);
gboolean nb_invented_play (const NbTerm *term, guint64 code, NbOption *option, GError **error);
char *nb_invented_describe_move (const NbTerm *term, guint offset, guint64 code);

/* Whether each move takes chips out of one stretch of a row, or cuts it. Then these two code the
 * moves as nb-chain.h does. */
gboolean nb_invented_is_chain (const NbRules *rules);
gboolean nb_invented_visit_chain (const NbTerm *term, NbOptionVisitor visit, gpointer data);
gboolean
nb_invented_play_chain (const NbTerm *term, guint64 code, NbOption *option, GError **error);

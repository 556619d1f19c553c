#pragma once

#include "solver/nb-analysis.h"

/* Changes to a position that are no moves. Each returns the new position, or NULL with the reason.
 */

typedef enum
{
  NB_EDIT_GROW,
  NB_EDIT_SHRINK,
  NB_EDIT_REMOVE,
  NB_EDIT_DUPLICATE,
  NB_EDIT_MOVE_EARLIER,
  NB_EDIT_MOVE_LATER,
  NB_EDIT_TO_HEAP, /* The Nim heap or the Jim row with the term's nimber. */
  NB_EDIT_TO_ROW,
  NB_N_EDITS,
} NbEdit;

NbPosition *nb_edit_apply (const NbAnalysis *analysis, guint term, NbEdit edit, GError **error);
NbPosition *nb_edit_set_state (const NbPosition *position, guint term, guint64 state);
NbPosition *
nb_edit_toggle_take (const NbPosition *position, guint term, guint take, GError **error);

/* These two take what a person typed: a size, or the notation that replaces the term. */
NbPosition *
nb_edit_resize (const NbPosition *position, guint term, const char *text, GError **error);
NbPosition *
nb_edit_retype (const NbPosition *position, guint term, const char *text, GError **error);

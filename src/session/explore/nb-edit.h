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
  NB_N_EDITS,
} NbEdit;

NbPosition *nb_edit_apply (const NbPosition *position, guint term, NbEdit edit, GError **error);

/* The games that have a term for every nimber. */
typedef enum
{
  NB_STAND_IN_HEAP,
  NB_STAND_IN_JIM_ROW,
} NbStandIn;

NbPosition *nb_edit_replace_by_nimber (const NbAnalysis *analysis,
                                       guint term,
                                       NbStandIn stand_in,
                                       GError **error);

/* Flips a bit of the term's NB_PARAMETER_CHOICES. */
NbPosition *
nb_edit_toggle_choice (const NbPosition *position, guint term, guint bit, GError **error);

/* These two take what a person typed: a size, or the notation that replaces the term. */
NbPosition *
nb_edit_resize (const NbPosition *position, guint term, const char *text, GError **error);
NbPosition *
nb_edit_retype (const NbPosition *position, guint term, const char *text, GError **error);

/* Keeps the size of a term whose game has parse_rules(). */
NbPosition *
nb_edit_set_rules (const NbPosition *position, guint term, const NbRules *rules, GError **error);

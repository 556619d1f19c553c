#pragma once

/* A formula about a position, such as "lost = (a = b)". docs/set-format.md lists the names. */

#include "study/nb-sweep.h"

/* The NbQuantity of positions that have the same games as @like, and its kind of play. The array
 * ends with an empty one, also after more are appended. */
GArray *nb_position_list_quantities (const NbPosition *like);

typedef struct
{
  NbFormula *formula;
  NbQuantity quantities[NB_MOST_FORMULA_NAMES];
} NbCondition;

/* Fails as nb_formula_parse () does. */
NbCondition *nb_condition_parse (const char *text, const NbQuantity *quantities, GError **error);
void nb_condition_free (NbCondition *self);

gboolean nb_condition_uses (const NbCondition *self, const char *name);

typedef enum
{
  NB_TRUTH_FALSE,
  NB_TRUTH_TRUE,
  NB_TRUTH_UNKNOWN,
} NbTruth;

/* It is unknown if it needs a value that cannot be found. It is also unknown, and then sets @error,
 * if it divides by zero or overflows. */
NbTruth nb_condition_test (const NbCondition *self, NbProbe *probe, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbCondition, nb_condition_free)

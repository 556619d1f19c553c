#pragma once

/* A formula about a position, such as "lost = (a = b)". docs/set-format.md lists the names. */

#include "core/nb-formula.h"
#include "study/nb-sweep.h"

/* A name, and how to find its value. A list of them ends with an empty one. */
typedef struct
{
  NbFormulaName spelling;
  /* Returns NB_UNKNOWN if it cannot be found. @argument is 0 unless the name takes a number. */
  guint64 (*get) (NbProbe *probe, gint64 argument, gconstpointer data);
  gconstpointer data;
} NbQuantity;

static inline guint64
nb_quantity_get_nimber (NbProbe *probe, gint64 argument, gconstpointer data)
{
  return nb_probe_get_value (probe).nimber;
}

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

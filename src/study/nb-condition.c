#include "study/nb-condition.h"

#include "games/pyranim/nb-pyranim.h"
#include "study/pyranim/nb-states.h"

static guint64
get_number (NbProbe *probe, gint64 argument, gconstpointer index)
{
  const NbTerm *term = &probe->position->terms[GPOINTER_TO_UINT (index)];
  const NbParameter *counter = nb_term_get_counter (term);

  return counter != NULL ? counter->get (term) : NB_UNKNOWN;
}

static guint64
get_second (NbProbe *probe, gint64 argument, gconstpointer data)
{
  const NbParameter *axis = nb_term_find_axis (probe->position->terms, 1);

  return axis != NULL ? axis->get (probe->position->terms) : 0;
}

static guint64
get_length (NbProbe *probe, gint64 argument, gconstpointer data)
{
  return nb_probe_get_length (probe);
}

static guint64
count_terms (NbProbe *probe, gint64 argument, gconstpointer data)
{
  return probe->position->n_terms;
}

static guint64
get_size (NbProbe *probe, gint64 term, gconstpointer data)
{
  return term >= 1 && term <= probe->position->n_terms
             ? nb_term_get_size (&probe->position->terms[term - 1])
             : 0;
}

static guint64
count_parts (NbProbe *probe, gint64 argument, gconstpointer data)
{
  g_autoptr (GArray) parts = nb_term_list_parts (probe->position->terms);

  return parts->len;
}

static guint64
are_alike (NbProbe *probe, gint64 argument, gconstpointer data)
{
  for (guint i = 1; i < probe->position->n_terms; i++)
    if (!nb_term_equal (&probe->position->terms[0], &probe->position->terms[i]))
      return FALSE;
  return TRUE;
}

static guint64
count_ones (NbProbe *probe, gint64 number, gconstpointer data)
{
  return number >= 0 ? (guint64) __builtin_popcountll (number) : NB_UNKNOWN;
}

static guint64
add_places (NbProbe *probe, gint64 number, gconstpointer data)
{
  guint64 total = 0;

  for (guint64 rest = number; rest != 0; rest &= rest - 1)
    total += __builtin_ctzll (rest) + 1;
  return number >= 0 ? total : NB_UNKNOWN;
}

static guint64
get_measure (NbProbe *probe, gint64 argument, gconstpointer measure)
{
  return ((const NbMeasure *) measure)->get (probe->position->terms);
}

/* Of two with one name, the first stays. */
static void
add (GArray *quantities, NbQuantity quantity)
{
  for (guint i = 0; i < quantities->len; i++)
    if (g_str_equal (g_array_index (quantities, NbQuantity, i).spelling.name,
                     quantity.spelling.name))
      return;
  g_array_append_val (quantities, quantity);
}

GArray *
nb_position_list_quantities (const NbPosition *like)
{
  static const char *const letters[] = { "a", "b", "c", "d", "e", "f", "g", "h" };
  static const NbQuantity common[] = {
    { { "lost", .is_flag = TRUE }, nb_quantity_is_lost },
    { { "second" }, get_second },
    { { "length" }, get_length },
    { { "terms" }, count_terms },
    { { "size", .takes_number = TRUE }, get_size },
    { { "parts" }, count_parts },
    { { "alike", .is_flag = TRUE }, are_alike },
    { { "ones", .takes_number = TRUE }, count_ones },
    { { "places", .takes_number = TRUE }, add_places },
  };
  GArray *quantities = g_array_new (TRUE, FALSE, sizeof (NbQuantity));

  for (guint i = 0; i < MIN (like->n_terms, G_N_ELEMENTS (letters)); i++)
    add (quantities, (NbQuantity){ { letters[i] }, get_number, GUINT_TO_POINTER (i) });
  if (!like->misere)
    add (quantities, (NbQuantity){ { "nimber" }, nb_quantity_get_nimber });
  g_array_append_vals (quantities, common, G_N_ELEMENTS (common));
  for (const NbMeasure *measure = nb_term_theory (like->terms)->measures;
       measure != NULL && measure->name != NULL; measure++)
    add (quantities, (NbQuantity){ { measure->name, measure->meaning }, get_measure, measure });
  if (like->terms[0].rules == &nb_pyranim_rules)
    for (const NbQuantity *measure = nb_state_measures; measure->get != NULL; measure++)
      add (quantities, *measure);
  return quantities;
}

NbCondition *
nb_condition_parse (const char *text, const NbQuantity *quantities, GError **error)
{
  g_autoptr (NbCondition) self = g_new0 (NbCondition, 1);
  NbFormulaName names[NB_MOST_FORMULA_NAMES + 1] = { 0 };

  for (guint i = 0; quantities[i].get != NULL; i++)
    {
      g_assert (i < NB_MOST_FORMULA_NAMES);
      self->quantities[i] = quantities[i];
      names[i] = quantities[i].spelling;
    }
  self->formula = nb_formula_parse (text, names, error);
  return self->formula != NULL ? g_steal_pointer (&self) : NULL;
}

void
nb_condition_free (NbCondition *self)
{
  g_free (self->formula);
  g_free (self);
}

gboolean
nb_condition_uses (const NbCondition *self, const char *name)
{
  for (guint i = 0; i < NB_MOST_FORMULA_NAMES; i++)
    if (nb_formula_uses (self->formula, i) && g_str_equal (self->quantities[i].spelling.name, name))
      return TRUE;
  return FALSE;
}

typedef struct
{
  const NbQuantity *quantities;
  NbProbe *probe;
  gboolean lacks_value;
} Test;

/* A number too large for a formula is as good as unknown. */
static gint64
look_up (guint name, gint64 argument, gpointer data)
{
  Test *test = data;
  const NbQuantity *quantity = &test->quantities[name];
  guint64 value = quantity->get (test->probe, argument, quantity->data);

  if (value <= G_MAXINT64)
    return (gint64) value;
  test->lacks_value = TRUE;
  return 0;
}

NbTruth
nb_condition_test (const NbCondition *self, NbProbe *probe, GError **error)
{
  Test test = { self->quantities, probe };
  gboolean holds;

  if (nb_formula_test (self->formula, look_up, &test, &holds, error) && !test.lacks_value)
    return holds ? NB_TRUTH_TRUE : NB_TRUTH_FALSE;
  /* The 0 that stood in for a missing value may have caused the error. */
  if (test.lacks_value)
    g_clear_error (error);
  return NB_TRUTH_UNKNOWN;
}

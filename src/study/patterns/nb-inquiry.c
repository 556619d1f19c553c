#include "study/patterns/nb-inquiry.h"

#include <math.h>

#define ROWS_PER_REPORT 256

static guint64
get_letter (NbProbe *row, gint64 argument, gconstpointer index)
{
  return ((const NbRow *) row)->numbers[GPOINTER_TO_UINT (index)];
}

GArray *
nb_template_list_quantities (const NbTemplate *template)
{
  GArray *quantities = g_array_new (TRUE, FALSE, sizeof (NbQuantity));

  for (guint i = 0; i < template->n_letters; i++)
    g_array_append_vals (
        quantities, &(NbQuantity){ { template->letters[i] }, get_letter, GUINT_TO_POINTER (i) }, 1);
  g_array_append_vals (quantities,
                       &(NbQuantity){ { "lost", .is_flag = TRUE }, nb_quantity_is_lost }, 1);
  if (!template->sample->misere)
    g_array_append_vals (quantities, &(NbQuantity){ { "nimber" }, nb_quantity_get_nimber }, 1);
  return quantities;
}

static gboolean
read_formula (const NbInquiry *self, const char *text, NbCondition **formula, GError **error)
{
  g_autoptr (GArray) quantities = nb_template_list_quantities (self->template);

  if (self->template->sample->misere && strstr (text, "nimber") != NULL)
    return nb_fail (error, NB_ERROR_PARSE, _ ("Misère play has no nimbers. Use “lost” instead."));
  return *text == '\0'
         || (*formula = nb_condition_parse (text, (NbQuantity *) quantities->data, error)) != NULL;
}

NbInquiry *
nb_inquiry_new (NbQuestion *question, NbField *blamed, GError **error)
{
  g_autoptr (NbInquiry) self = g_atomic_rc_box_new0 (NbInquiry);

  self->question = nb_question_ref (question);
  self->template = nb_template_parse (question->template, question->first, error);
  self->side = question->size - question->first + 1;
  if (self->template == NULL)
    *blamed = NB_FIELD_TEMPLATE;
  else if (question->first > question->size
           && !nb_fail (error, NB_ERROR_LIMIT, _ ("The first value is larger than the last.")))
    *blamed = NB_FIELD_RANGE;
  else if (!read_formula (self, question->where, &self->where, error))
    *blamed = NB_FIELD_WHERE;
  else if (!read_formula (self, question->claim, &self->claim, error))
    *blamed = NB_FIELD_CLAIM;
  else
    return g_steal_pointer (&self);
  return NULL;
}

NbInquiry *
nb_inquiry_ref (NbInquiry *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbInquiry *self = data;

  nb_question_unref (self->question);
  g_clear_pointer (&self->template, nb_template_free);
  g_clear_pointer (&self->where, nb_condition_free);
  g_clear_pointer (&self->claim, nb_condition_free);
}

void
nb_inquiry_unref (NbInquiry *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static double
count_rows (const NbInquiry *self)
{
  return pow ((double) self->side, self->template->n_letters);
}

gboolean
nb_inquiry_check_size (const NbInquiry *self, GError **error)
{
  return (self->side > 0 && count_rows (self) <= NB_MOST_TABLE_ROWS)
         || nb_fail (error, NB_ERROR_LIMIT,
                     _ ("That range has more than 4,000,000 positions. Choose a smaller one."));
}

static NbTruth
test (const NbInquiry *self, const NbCondition *formula, NbRow *row)
{
  g_autoptr (GError) error = NULL;
  NbTruth truth =
      formula != NULL ? nb_condition_test (formula, &row->probe, &error) : NB_TRUTH_TRUE;
  g_autofree char *numbers =
      error != NULL ? nb_template_name_numbers (self->template, row->numbers) : NULL;

  if (error != NULL && row->probe.valuer->error == NULL)
    /* Translators: a formula, a sentence that says what is wrong, and numbers such as "a = 0". */
    nb_fail (&row->probe.valuer->error, NB_ERROR_FORMULA, _ ("“%s”: %s That happens at %s."),
             nb_formula_get_text (formula->formula), error->message, numbers);
  return truth;
}

gboolean
nb_inquiry_put (const NbInquiry *self, NbValuer *valuer, NbRow *row)
{
  row->probe = nb_probe_of (nb_template_fill (self->template, row->numbers), valuer);
  if (row->probe.position == NULL)
    return FALSE;
  row->is_picked = test (self, self->where, row);
  row->holds = row->is_picked != NB_TRUTH_FALSE ? test (self, self->claim, row) : NB_TRUTH_TRUE;
  return TRUE;
}

void
nb_row_clear (NbRow *self)
{
  g_clear_pointer (&self->probe.position, nb_position_unref);
}

gboolean
nb_inquiry_visit (const NbInquiry *self, NbValuer *valuer, NbRowVisitor visit, gpointer data)
{
  guint64 count = (guint64) count_rows (self);

  for (guint64 index = 0; index < count; index++)
    {
      g_auto (NbRow) row = { 0 };

      for (guint64 i = self->template->n_letters, rest = index; i-- > 0; rest /= self->side)
        row.numbers[i] = self->question->first + rest % self->side;
      if ((nb_inquiry_put (self, valuer, &row) && valuer->error == NULL && !visit (&row, data))
          || valuer->error != NULL
          || (index % ROWS_PER_REPORT == 0
              && !nb_effort_continue (valuer->effort, (double) index / (double) count,
                                      &valuer->error)))
        return FALSE;
    }
  return TRUE;
}

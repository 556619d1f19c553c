#include "study/patterns/nb-counterexamples.h"
#include "core/nb-words.h"

typedef struct
{
  guint n_picked, n_failed, n_unknown;
  guint64 smallest[NB_MOST_LETTERS];
} Tally;

static double
add_up (const guint64 *numbers)
{
  return (double) numbers[0] + (double) numbers[1] + (double) numbers[2];
}

static gboolean
count_row (NbRow *row, gpointer data)
{
  Tally *tally = data;

  if (row->is_picked == NB_TRUTH_UNKNOWN || row->holds == NB_TRUTH_UNKNOWN)
    tally->n_unknown++;
  else
    tally->n_picked += row->is_picked == NB_TRUTH_TRUE;
  if (row->is_picked == NB_TRUTH_TRUE && row->holds == NB_TRUTH_FALSE
      && (tally->n_failed++ == 0 || add_up (row->numbers) < add_up (tally->smallest)))
    memcpy (tally->smallest, row->numbers, sizeof tally->smallest);
  return TRUE;
}

/* Takes over @text. */
static NbClaimResult *
new_result (NbClaimStatus status, char *text)
{
  return g_memdup2 (&(NbClaimResult){ status, .text = text, .boards = nb_cells_new () },
                    sizeof (NbClaimResult));
}

static NbClaimResult *
report_failure (const NbInquiry *self, const Tally *tally)
{
  char *numbers = nb_template_name_numbers (self->template, tally->smallest);
  NbClaimResult *result = new_result (
      NB_CLAIM_FAILS,
      g_strdup_printf (NB_NGETTEXT ("There is %s counterexample. It is at %s.",
                                    "There are %s counterexamples. The smallest is at %s.",
                                    tally->n_failed),
                       nb_group_digits (tally->n_failed).text, numbers));

  g_array_append_vals (
      result->boards,
      &(NbCell){ numbers, .position = nb_template_fill (self->template, tally->smallest) }, 1);
  return result;
}

static NbClaimResult *
report (const NbInquiry *self, const Tally *tally)
{
  if (tally->n_failed > 0)
    return report_failure (self, tally);
  if (tally->n_unknown > 0)
    return new_result (
        NB_CLAIM_STOPPED,
        g_strdup_printf (
            NB_NGETTEXT ("No counterexample was found, but %s position is not solved.",
                         "No counterexample was found, but %s positions are not solved.",
                         tally->n_unknown),
            nb_group_digits (tally->n_unknown).text));
  if (self->claim == NULL || tally->n_picked == 0)
    return new_result (NB_CLAIM_OPEN,
                       g_strdup_printf (NB_NGETTEXT ("%s position matches.", "%s positions match.",
                                                     tally->n_picked),
                                        nb_group_digits (tally->n_picked).text));
  return new_result (
      NB_CLAIM_HOLDS,
      g_strdup_printf (NB_NGETTEXT ("It fits the %s position tried; not proved.",
                                    "It fits all %s positions tried; not proved.", tally->n_picked),
                       nb_group_digits (tally->n_picked).text));
}

NbClaimResult *
nb_inquiry_try (const NbInquiry *self, NbSolver *solver, NbEffort *effort, guint64 *smallest)
{
  g_auto (NbValuer) valuer = { solver, effort, .goes_on = TRUE };
  Tally tally = { 0 };

  if (!nb_inquiry_check_size (self, &valuer.error)
      || !nb_inquiry_visit (self, &valuer, count_row, &tally))
    return valuer.error->domain == NB_ERROR
               ? new_result (NB_CLAIM_STOPPED, g_strdup (valuer.error->message))
               : NULL;
  if (smallest != NULL)
    memcpy (smallest, tally.smallest, sizeof tally.smallest);
  return report (self, &tally);
}

NbClaimResult *
nb_question_try (NbQuestion *question, NbSolver *solver, NbEffort *effort)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NbInquiry) inquiry = nb_inquiry_new (question, &(NbField){ 0 }, &error);

  return inquiry != NULL ? nb_inquiry_try (inquiry, solver, effort, NULL)
                         : new_result (NB_CLAIM_STOPPED, g_strdup (error->message));
}

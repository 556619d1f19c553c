#include "cli/nb-cli.h"
#include "games/nb-notation.h"
#include "solver/nb-budget.h"
#include "study/patterns/nb-inquiry.h"

#include <errno.h>
#include <stdio.h>

#define USUAL_LAST 20

typedef struct
{
  const NbInquiry *inquiry;
  gboolean has_unknown;
} Table;

/* A row that the formulas cannot decide is kept, so that it is not taken for one that fits. */
static gboolean
print_row (NbRow *row, gpointer data)
{
  Table *self = data;
  NbValue value;

  if (row->is_picked == NB_TRUTH_FALSE
      || (self->inquiry->claim != NULL && row->holds == NB_TRUTH_TRUE))
    return TRUE;
  value = nb_probe_get_value (&row->probe);
  self->has_unknown |= value.outcome == NB_OUTCOME_UNKNOWN
                       || (value.nimber == NB_UNKNOWN && !row->probe.position->misere);
  for (guint i = 0; i < self->inquiry->template->n_letters; i++)
    printf ("%" PRIu64 ",", row->numbers[i]);
  printf ("%s,", value.outcome != NB_OUTCOME_UNKNOWN ? nb_outcome_to_string (value.outcome) : "");
  if (value.nimber != NB_UNKNOWN)
    printf ("%" PRIu64, value.nimber);
  return putchar ('\n') != EOF;
}

static NbExit
print_table (const NbInquiry *inquiry)
{
  g_autoptr (NbSolver) solver = nb_solver_new (nb_budget_get_default ());
  NbEffort effort = { 0 };
  g_auto (NbValuer) valuer = { solver, &effort, .goes_on = TRUE };
  Table table = { inquiry };

  for (guint i = 0; i < inquiry->template->n_letters; i++)
    printf ("%s,", inquiry->template->letters[i]);
  puts ("outcome,nimber");
  nb_inquiry_visit (inquiry, &valuer, print_row, &table);
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      nb_cli_complain (_ ("The output could not be written: %s"), g_strerror (errno));
      return NB_EXIT_FAILED;
    }
  if (valuer.error != NULL || (table.has_unknown && valuer.unsolved != NULL))
    nb_cli_complain ("%s", valuer.error != NULL ? valuer.error->message : valuer.unsolved);
  return valuer.error != NULL ? NB_EXIT_BAD_INPUT
                              : (table.has_unknown ? NB_EXIT_UNSOLVED : NB_EXIT_OK);
}

static NbExit
ask (NbQuestion fields)
{
  static const char *const prefixes[] = {
    "", "", [NB_FIELD_WHERE] = "--where: ", [NB_FIELD_CLAIM] = "--claim: "
  };
  g_autoptr (NbQuestion) question = nb_question_copy (fields);
  g_autoptr (GError) error = NULL;
  NbField blamed = NB_FIELD_RANGE;
  g_autoptr (NbInquiry) inquiry = nb_inquiry_new (question, &blamed, &error);

  if (inquiry != NULL && nb_inquiry_check_size (inquiry, &error))
    return print_table (inquiry);
  nb_cli_complain ("%s%s", prefixes[blamed], error->message);
  return NB_EXIT_BAD_INPUT;
}

NbExit
nb_cli_table (GStrv arguments)
{
  g_auto (GStrv) operands = g_strdupv (arguments);
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  g_autofree char *where = NULL;
  g_autofree char *claim = NULL;
  guint64 first = 0, last = USUAL_LAST;
  /* The formulas are read as file names, so that GLib does not convert their bytes. */
  const GOptionEntry options[] = { { "from", 0, 0, G_OPTION_ARG_STRING, &from,
                                     N_ ("The first value of each letter, 0 by default"), "N" },
                                   { "to", 0, 0, G_OPTION_ARG_STRING, &to,
                                     N_ ("The last value of each letter, 20 by default"), "N" },
                                   { "where", 0, 0, G_OPTION_ARG_FILENAME, &where,
                                     N_ ("Keep only the rows where this is true"), N_ ("FORMULA") },
                                   { "claim", 0, 0, G_OPTION_ARG_FILENAME, &claim,
                                     N_ ("Keep only the rows where this is false"),
                                     N_ ("FORMULA") },
                                   G_OPTION_ENTRY_NULL };

  if (!nb_cli_parse_options (
          &operands, _ ("TEMPLATE"),
          _ ("Prints as CSV who wins each position of a template, such as “Wythoff({a},{b})”."),
          options))
    return NB_EXIT_BAD_INPUT;
  if (g_strv_length (operands) != 2)
    nb_cli_complain (_ ("Give one template, in quotes."));
  else if ((from != NULL && !nb_parse_count (from, &first))
           || (to != NULL && !nb_parse_count (to, &last)))
    nb_cli_complain (_ ("The first and the last value must be whole numbers."));
  else
    return ask ((NbQuestion){ NULL, where, claim, last, operands[1], first });
  return NB_EXIT_BAD_INPUT;
}

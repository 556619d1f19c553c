#include "cli/nb-cli.h"
#include "games/nb-notation.h"
#include "solver/nb-budget.h"
#include "storage/nb-json.h"
#include "study/nb-nimber-sequence.h"
#include "study/pyranim/nb-census.h"

#define USUAL_LAST_SIZE 1000

NbExit
nb_cli_census (GStrv arguments)
{
  g_auto (GStrv) operands = g_strdupv (arguments);
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (NbCensus) census = NULL;
  const NbCensusRow *row;
  guint64 tiers;

  if (!nb_cli_parse_options (
          &operands, _ ("TIERS"),
          _ ("Counts the Pyranim states of that many tiers, and their isomorphism classes."),
          (GOptionEntry[]){ G_OPTION_ENTRY_NULL }))
    return NB_EXIT_BAD_INPUT;
  if (g_strv_length (operands) != 2 || !nb_parse_count (operands[1], &tiers) || tiers < 1
      || tiers > NB_MAX_CENSUS_TIERS)
    {
      nb_cli_complain (_ ("Give one number of tiers, from 1 to 60."));
      return NB_EXIT_BAD_INPUT;
    }

  census = nb_census_count (tiers, &(NbEffort){ 0 });
  row = &census->rows[tiers];
  nb_json_add_number (json_builder_begin_object (json), "tiers", tiers);
  nb_json_take_text (json, "states", nb_count_to_string (row->states));
  nb_json_take_text (json, "classes", nb_count_to_string (row->classes));
  nb_json_take_text (json, "peak", nb_count_to_string (row->peak));
  nb_json_add_number (json, "peak_at", row->peak_at);
  nb_json_begin_list (json, "classes_by_chips");
  for (guint k = 0; k <= row->most_chips; k++)
    nb_json_take_text (json, NULL, nb_count_to_string (row->by_chips[k]));
  return nb_cli_print_json (json_builder_end_object (json_builder_end_array (json)))
             ? NB_EXIT_OK
             : NB_EXIT_FAILED;
}

static void
add_pattern (JsonBuilder *json, NbProgression pattern)
{
  if (pattern.length == 0)
    {
      nb_json_add_text (json, "pattern", NULL);
      return;
    }
  json_builder_begin_object (json_builder_set_member_name (json, "pattern"));
  nb_json_add_number (json, "period", pattern.length);
  nb_json_add_number (json, "from", pattern.start);
  nb_json_add_number (json, "saltus", pattern.saltus);
  json_builder_end_object (json);
}

static NbExit
print_sequence (const NbSequence *sequence)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  nb_json_take_text (json_builder_begin_object (json), "rule",
                     nb_sequence_write_rules (sequence->kind.rules));
  nb_json_begin_list (json, "nimbers");
  for (guint size = 0; size < sequence->count; size++)
    nb_json_add_number (json, NULL, sequence->nimbers[size]);
  json_builder_end_array (json);
  if (sequence->period.length > 0)
    {
      nb_json_add_number (json, "period", sequence->period.length);
      nb_json_add_number (json, "preperiod", sequence->period.start);
    }
  else
    {
      nb_json_add_text (json, "period", NULL);
      nb_json_add_text (json, "preperiod", NULL);
    }
  add_pattern (json, sequence->pattern);
  return nb_cli_print_json (json_builder_end_object (json)) ? NB_EXIT_OK : NB_EXIT_FAILED;
}

NbExit
nb_cli_sequence (GStrv arguments)
{
  g_auto (GStrv) operands = g_strdupv (arguments);
  g_autoptr (NbSolver) solver = nb_solver_new (nb_budget_get_default ());
  g_autofree NbSequence *sequence = NULL;
  g_autofree char *last_text = NULL;
  g_autoptr (GError) error = NULL;
  NbEffort effort = nb_cli_begin_progress ();
  const NbRules *rules = NULL;
  guint64 last = 0;
  const GOptionEntry options[] = { { "to", 0, 0, G_OPTION_ARG_STRING, &last_text,
                                     N_ ("The last size, 1000 by default"), N_ ("SIZE") },
                                   G_OPTION_ENTRY_NULL };

  if (!nb_cli_parse_options (
          &operands, _ ("RULE"),
          _ ("Lists the nimbers of a heap game. A rule looks like 0.77, 2,5,7, Grundy or square(k)."),
          options))
    return NB_EXIT_BAD_INPUT;
  if (last_text != NULL && !nb_parse_count (last_text, &last))
    nb_fail (&error, NB_ERROR_PARSE, _ ("The last size must be a whole number."));
  else if (g_strv_length (operands) != 2)
    nb_fail (&error, NB_ERROR_PARSE, _ ("Give one rule, in quotes if it has spaces."));
  else
    rules = nb_sequence_parse_rules (operands[1], &error);
  if (rules != NULL)
    sequence = nb_sequence_compute (solver, rules,
                                    last_text != NULL
                                        ? MIN (last, G_MAXINT)
                                        : MIN (USUAL_LAST_SIZE, nb_sequence_get_limit (rules)),
                                    &effort, &error);
  nb_cli_end_progress ();
  if (sequence != NULL)
    return print_sequence (sequence);
  nb_cli_complain ("%s", error->message);
  return error->code == NB_ERROR_UNSOLVED ? NB_EXIT_UNSOLVED : NB_EXIT_BAD_INPUT;
}

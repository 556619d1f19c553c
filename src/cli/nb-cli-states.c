#include "cli/nb-cli.h"
#include "games/nb-notation.h"
#include "solver/nb-budget.h"
#include "storage/nb-json.h"
#include "study/pyranim/nb-state-search.h"
#include "study/pyranim/nb-states.h"

#define USUAL_LIMIT 100
#define LARGEST_LIMIT 1000000

static NbExit
print_search (const NbSearch *search)
{
  const NbTally *tally = &search->tallies[search->last_size];
  g_autoptr (JsonBuilder) json = json_builder_new ();

  nb_json_add_number (json_builder_begin_object (json), "matches", tally->matches);
  if (search->has_claim)
    nb_json_add_number (json, "counterexamples", tally->counterexamples);
  else
    nb_json_add_text (json, "counterexamples", NULL);
  nb_json_begin_list (json, "states");
  for (guint i = 0; i < search->kept->len; i++)
    {
      g_autoptr (NbPosition) state =
          nb_position_new_pyranim (g_array_index (search->kept, guint64, i));

      nb_json_take_text (json, NULL, nb_position_to_string (state));
    }
  return nb_cli_print_json (json_builder_end_object (json_builder_end_array (json)))
             ? NB_EXIT_OK
             : NB_EXIT_FAILED;
}

static NbExit
ask (const NbQuestion *question, guint limit)
{
  g_autoptr (NbSolver) solver = nb_solver_new (nb_budget_get_default ());
  NbEffort effort = nb_cli_begin_progress ();
  g_autoptr (NbSearch) search =
      nb_search_run (question, (NbSearchPlan){ question->size, limit }, solver, &effort);

  nb_cli_end_progress ();
  if (search->error == NULL)
    return print_search (search);
  if (search->error->code == NB_ERROR_UNSOLVED)
    {
      nb_cli_complain ("%s", search->error->message);
      return NB_EXIT_UNSOLVED;
    }
  nb_cli_complain ("%s: %s", search->blames_claim ? "--claim" : "--where", search->error->message);
  return NB_EXIT_BAD_INPUT;
}

NbExit
nb_cli_states (GStrv arguments)
{
  g_auto (GStrv) operands = g_strdupv (arguments);
  g_autofree char *where = NULL;
  g_autofree char *claim = NULL;
  g_autofree char *limit_text = NULL;
  g_autoptr (NbQuestion) question = NULL;
  guint64 tiers, limit = USUAL_LIMIT;
  /* The formulas are read as file names, so that GLib does not convert their bytes. */
  const GOptionEntry options[] = { { "where", 0, 0, G_OPTION_ARG_FILENAME, &where,
                                     N_ ("Look only at the states where this is true"),
                                     N_ ("FORMULA") },
                                   { "claim", 0, 0, G_OPTION_ARG_FILENAME, &claim,
                                     N_ ("List the states where this is false"), N_ ("FORMULA") },
                                   { "limit", 0, 0, G_OPTION_ARG_STRING, &limit_text,
                                     N_ ("How many states to list, 100 by default"), "N" },
                                   G_OPTION_ENTRY_NULL };

  if (!nb_cli_parse_options (
          &operands, _ ("TIERS"),
          _ ("Tests a formula, such as “nimber <= 1”, on every Pyranim state of that many tiers."),
          options))
    return NB_EXIT_BAD_INPUT;
  if (g_strv_length (operands) != 2 || !nb_parse_count (operands[1], &tiers) || tiers < 1
      || tiers > NB_MOST_SEARCHED_TIERS)
    {
      nb_cli_complain (_ ("Give one number of tiers, from 1 to 20. Put each formula in quotes."));
      return NB_EXIT_BAD_INPUT;
    }
  if (limit_text != NULL && (!nb_parse_count (limit_text, &limit) || limit > LARGEST_LIMIT))
    {
      nb_cli_complain (_ ("The limit must be a number from 0 to 1000000."));
      return NB_EXIT_BAD_INPUT;
    }
  question = nb_question_new (NULL, where, claim, tiers);
  return ask (question, limit);
}

#include "cli/nb-cli.h"
#include "games/pyranim/nb-pyranim.h"
#include "session/game/nb-saved-game.h"
#include "solver/nb-judge.h"
#include "solver/reason/nb-explain.h"
#include "storage/nb-position-list.h"
#include "storage/nb-whole-file.h"

#include "session/nb-opened-file.h"
#include <gio/gunixinputstream.h>
#include <stdio.h>
#include <unistd.h>

/* The rules of the positions so far may take this share of the budget, or the least if that is
 * more. */
#define RULES_SHARE 16
#define LEAST_FOR_RULES NB_MIB

typedef struct
{
  NbSolver *solver;
  guint64 budget;
  gboolean tells_why;
  gboolean tells_genus;
  gboolean output_failed;
  gboolean any_bad;
  gboolean any_unsolved;
} Run;

static void
add_nimber (JsonBuilder *json, guint64 nimber)
{
  if (nimber == NB_UNKNOWN)
    json_builder_add_null_value (json);
  else
    json_builder_add_int_value (json, (gint64) nimber);
}

static void
add_term (JsonBuilder *json, const NbAnalysis *analysis, guint index)
{
  const NbTerm *term = &analysis->position->terms[index];

  json_builder_begin_object (json);
  nb_json_take_text (json, "position", nb_term_to_string (term));
  add_nimber (json_builder_set_member_name (json, "nimber"), analysis->terms[index].nimber);
  if (nb_term_game (term) == &nb_game_pyranim)
    {
      nb_json_begin_list (json, "stacks");
      for (guint i = 0; i < analysis->terms[index].n_parts; i++)
        add_nimber (json, nb_analysis_get_part_nimber (analysis, index, i));
      json_builder_end_array (json);
    }
  json_builder_end_object (json);
}

/* One at a time, since together they can be far larger than the analysis. */
static void
print_moves (const NbAnalysis *analysis)
{
  putchar ('[');
  for (guint i = 0; i < analysis->different_wins->len && !ferror (stdout); i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (analysis->position, nb_analysis_get_different_win (analysis, i), NULL);
      g_autoptr (JsonNode) node = json_node_alloc ();
      g_autofree char *position = nb_position_to_string (after);
      g_autofree char *text = json_to_string (json_node_init_string (node, position), FALSE);

      printf ("%s%s", i > 0 ? "," : "", text);
    }
  putchar (']');
}

static void
add_reason (JsonBuilder *json, const NbReason *reason)
{
  if (reason == NULL)
    nb_json_add_text (json, "why", NULL);
  else
    {
      nb_json_begin_list (json, "why");
      for (guint i = 0; i < reason->sentences->len; i++)
        json_builder_add_string_value (json, nb_reason_get_sentence (reason, i)->text);
      json_builder_end_array (json);
    }
  nb_json_take_text (
      json, "advised",
      reason != NULL && nb_reason_has_move (reason) ? nb_position_to_string (reason->lost) : NULL);
}

static void
add_genus (JsonBuilder *json, const NbGenus *genus)
{
  if (genus->length == 0)
    {
      nb_json_add_text (json, "genus", NULL);
      return;
    }
  nb_json_begin_list (json, "genus");
  add_nimber (json, genus->nimber);
  for (guint i = 0; i < genus->length; i++)
    add_nimber (json, genus->values[i]);
  json_builder_end_array (json);
}

static gboolean
print_analysis (const Run *run,
                const NbAnalysis *analysis,
                const NbGenus *genus,
                const char *unsolved)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  gboolean decided = analysis->outcome != NB_OUTCOME_UNKNOWN;

  json_builder_begin_object (json);
  nb_json_take_text (json, "position", nb_position_to_string (analysis->position));
  nb_json_add_text (json, "outcome", decided ? nb_outcome_to_string (analysis->outcome) : NULL);
  add_nimber (json_builder_set_member_name (json, "nimber"), analysis->nimber);

  nb_json_begin_list (json, "components");
  for (guint i = 0; i < analysis->position->n_terms; i++)
    add_term (json, analysis, i);
  json_builder_end_array (json);

  if (!decided || analysis->may_lack_wins)
    nb_json_add_text (json, "winning_moves", NULL);
  if (run->tells_why)
    add_reason (json, analysis->reason);
  if (run->tells_genus)
    add_genus (json, genus);
  if (unsolved != NULL)
    nb_json_add_text (json, "unsolved", unsolved);
  nb_cli_begin_json (json_builder_end_object (json));
  if (decided)
    {
      printf (",\"%s\":", analysis->may_lack_wins ? "some_winning_moves" : "winning_moves");
      print_moves (analysis);
    }
  return nb_cli_end_json ();
}

static void
solve_position (Run *run, NbPosition *position)
{
  NbEffort effort = nb_cli_begin_progress ();
  g_autoptr (NbAnalysis) judged = nb_judge (run->solver, position, &effort);
  g_autoptr (NbAnalysis) analysis =
      run->tells_why ? nb_explain (run->solver, judged, NB_REASON_ENDING, &effort)
                     : nb_analysis_ref (judged);
  g_autoptr (GError) error = NULL;
  const char *unsolved = analysis->unsolved;
  NbGenus genus = { 0 };

  if (run->tells_genus && !nb_solver_find_genus (run->solver, position, &genus, &effort, &error)
      && unsolved == NULL)
    unsolved = error->message;
  nb_cli_end_progress ();

  run->any_unsolved |= unsolved != NULL;
  run->output_failed |= !print_analysis (run, analysis, &genus, unsolved);
}

/* @line is 0 for a fault of the whole source. */
static void
report (Run *run, const char *source, guint64 line, const GError *error)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  nb_json_take_text (json, "error", g_utf8_make_valid (error->message, -1));
  json_builder_end_object (json);
  run->any_bad = TRUE;
  run->output_failed |= !nb_cli_print_json (json);

  if (line > 0)
    nb_cli_complain (_ ("%s, line %" PRIu64 ": %s"), source, line, error->message);
  else
    nb_cli_complain ("%s: %s", source, error->message);
}

/* A list can have a new graph or rule on every line. The solver's results are kept by their rules.
 */
static void
make_room_for_rules (Run *run)
{
  if (nb_rules_get_memory () <= MAX (run->budget / RULES_SHARE, LEAST_FOR_RULES))
    return;
  nb_solver_free (run->solver);
  nb_rules_forget_all ();
  run->solver = nb_solver_new (run->budget);
}

static void
solve_list (Run *run, NbPositionList *list, NbOmissions *omissions, const char *source)
{
  while (!run->output_failed)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NbPosition) position = NULL;

      make_room_for_rules (run);
      position = nb_position_list_next (list, &error);
      nb_cli_name_omissions (source, omissions);
      if (position != NULL)
        solve_position (run, position);
      else if (error != NULL)
        report (run, source, nb_position_list_get_line_number (list), error);
      else
        return;
    }
}

static void
solve_file (Run *run, const char *argument)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = nb_path_from_argument (argument);
  g_autofree char *name = g_filename_display_name (argument);
  g_autoptr (NbOpenedFile) opened = nb_opened_file_new (path, NULL, &error);

  if (opened != NULL && opened->set != NULL)
    nb_fail (&error, NB_ERROR_PARSE,
             _ ("It is a challenge set. “nimbers-cli worksheet --answers” solves those."));
  if (opened == NULL || error != NULL)
    report (run, name, 0, error);
  else if (opened->list != NULL)
    solve_list (run, opened->list, opened->omissions, name);
  else
    {
      nb_cli_name_omissions (name, opened->omissions);
      solve_position (run, opened->game->current->position);
    }
}

static void
solve_argument (Run *run, const char *argument, guint number)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NbPosition) position = nb_position_parse_argument (argument, &error);
  g_autofree char *source = g_strdup_printf (_ ("argument %u"), number);

  if (position != NULL)
    solve_position (run, position);
  else if (error != NULL)
    report (run, source, 0, error);
  else
    solve_file (run, argument);
}

static gboolean
read_budget (const char *text, guint64 *budget)
{
  guint64 mebibytes;

  if (!g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT32, &mebibytes, NULL))
    {
      nb_cli_complain (_ ("--memory takes a whole number of MiB, from 1 to 4294967295."));
      return FALSE;
    }
  *budget = mebibytes * NB_MIB;
  return TRUE;
}

NbExit
nb_cli_solve (GStrv arguments)
{
  g_auto (GStrv) operands = g_strdupv (arguments);
  g_autofree char *memory = NULL;
  Run run = { .budget = nb_budget_get_default () };
  const GOptionEntry options[] = {
    { "why", 0, 0, G_OPTION_ARG_NONE, &run.tells_why, N_ ("Say why each position is won or lost") },
    { "genus", 0, 0, G_OPTION_ARG_NONE, &run.tells_genus, N_ ("Give the genus of each position") },
    { "memory", 0, 0, G_OPTION_ARG_STRING, &memory, N_ ("The most memory that solving may use"),
      N_ ("MIB") },
    G_OPTION_ENTRY_NULL,
  };

  if (!nb_cli_parse_options (
          &operands, _ ("[POSITION | FILE]…"),
          _ ("Prints a line of JSON for each position. With no argument, reads a list of positions from standard input."),
          options)
      || (memory != NULL && !read_budget (memory, &run.budget)))
    return NB_EXIT_BAD_INPUT;

  run.solver = nb_solver_new (run.budget);
  for (guint i = 1; operands[i] != NULL && !run.output_failed; i++)
    solve_argument (&run, operands[i], i);
  if (operands[1] == NULL)
    {
      g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
      g_autoptr (NbOmissions) omissions = nb_omissions_new ();
      g_autoptr (NbPositionList) list = nb_position_list_new_for_stream (input, omissions);

      solve_list (&run, list, omissions, _ ("standard input"));
    }
  nb_solver_free (run.solver);

  if (run.output_failed)
    return NB_EXIT_FAILED;
  if (run.any_bad)
    return NB_EXIT_BAD_INPUT;
  return run.any_unsolved ? NB_EXIT_UNSOLVED : NB_EXIT_OK;
}

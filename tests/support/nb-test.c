#include "support/nb-test.h"
#include "games/common/graph/nb-graph-draft.h"
#include "games/common/graph/nb-graph-game.h"
#include "games/nim/nb-nim.h"
#include "session/game/nb-saved-game.h"
#include "solver/reason/nb-explain.h"
#include "support/nb-oracle.h"

#include <stdio.h>

#define DEADLINE_SECONDS 90

static void
give_up (gpointer failure)
{
  g_error ("%s", (const char *) failure);
}

NbDeadline
nb_deadline_start (const char *failure)
{
  return g_timeout_add_once (DEADLINE_SECONDS * 1000, give_up, (gpointer) failure);
}

NbPosition *
nb_test_parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  NbPosition *position = nb_position_parse (text, &error);

  if (position == NULL)
    g_error ("%s: %s", text, error->message);
  return position;
}

NbAnalysis *
nb_test_judge (const char *text)
{
  static NbSolver *solver;
  g_autoptr (NbPosition) position = nb_test_parse (text);

  if (solver == NULL)
    solver = nb_solver_new (4096 * NB_MIB);
  return nb_judge (solver, position, &(NbEffort){ 0 });
}

void
nb_assert_position (const NbPosition *position, const char *text)
{
  g_autofree char *written = nb_position_to_string (position);

  g_assert_cmpstr (written, ==, text);
}

static int
compare_texts (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

char *
nb_test_join_sorted (GStrv texts)
{
  qsort (texts, g_strv_length (texts), sizeof *texts, compare_texts);
  return g_strjoinv ("; ", texts);
}

char *
nb_test_list_wins (const NbAnalysis *analysis)
{
  g_auto (GStrv) texts = g_new0 (char *, analysis->wins->len + 1);

  for (guint i = 0; i < analysis->wins->len; i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (analysis->position, nb_analysis_get_win (analysis, i), NULL);

      g_assert_nonnull (after);
      texts[i] = nb_position_to_string (after);
    }
  return nb_test_join_sorted (texts);
}

void
nb_assert_matches_oracle (const char *text)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge (text);
  g_auto (GStrv) wins = nb_oracle_list_wins (text);
  g_autofree char *expected = nb_test_join_sorted (wins);
  g_autofree char *found = nb_test_list_wins (analysis);

  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpint (analysis->outcome, ==,
                   nb_oracle_next_player_wins (text) ? NB_OUTCOME_N : NB_OUTCOME_P);
  for (guint i = 0; i < analysis->position->n_terms; i++)
    {
      g_autofree char *term = nb_term_to_string (&analysis->position->terms[i]);

      g_assert_cmpuint (analysis->terms[i].nimber, ==, nb_oracle_nimber (term));
    }
}

NbMove
nb_test_find_move (const NbPosition *position, guint term, const char *result)
{
  g_autoptr (NbPosition) left = nb_test_parse (result);
  g_autoptr (NbPosition) after =
      nb_position_splice (position, term, 1, left->terms, left->n_terms, NULL);
  NbMove move;

  g_assert_true (nb_position_find_move (position, after, &move));
  return move;
}

GPtrArray *
nb_test_read_table (const char *name)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "reference", name, NULL),
                                      &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (guint i = 1; lines[i] != NULL && lines[i][0] != '\0'; i++)
    g_ptr_array_add (rows, g_strsplit (lines[i], "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

void
nb_assert_reference_nimbers (int most_tiers)
{
  static const struct
  {
    const char *name;
    guint position, nimber;
  } tables[] = { { "samples.tsv", 1, 2 }, { "stacks.tsv", 2, 3 } };
  g_autoptr (NbSolver) solver = nb_solver_new (4096 * NB_MIB);

  nb_solver_use_theorems (solver, FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (GPtrArray) rows = nb_test_read_table (tables[i].name);

      for (guint k = 0; k < rows->len; k++)
        {
          GStrv row = rows->pdata[k];
          g_autoptr (NbPosition) state = nb_test_parse (row[tables[i].position]);
          g_autoptr (NbAnalysis) analysis =
              atoi (row[0]) <= most_tiers ? nb_judge (solver, state, &(NbEffort){ 0 }) : NULL;

          if (analysis != NULL)
            g_assert_cmpuint (analysis->nimber, ==, atoi (row[tables[i].nimber]));
        }
    }
}

static void
copy_text (GBytes *bytes, char **text)
{
  if (text != NULL)
    *text = g_bytes_get_size (bytes) > 0
                ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                : g_strdup ("");
}

int
nb_test_run_cli (const char *const *arguments, GBytes *input, char **output, char **errors)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GBytes) out = NULL;
  g_autoptr (GBytes) err = NULL;
  g_auto (GStrv) command = NULL;

  g_strv_builder_add (builder, g_test_get_filename (G_TEST_BUILT, "nimbers-cli", NULL));
  g_strv_builder_addv (builder, (const char **) arguments);
  command = g_strv_builder_end (builder);
  process = g_subprocess_newv ((const char *const *) command,
                               G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                   | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                               NULL);
  g_assert_true (
      g_subprocess_communicate (process, input != NULL ? input : nothing, NULL, &out, &err, NULL));
  g_assert_true (g_subprocess_get_if_exited (process));
  copy_text (out, output);
  copy_text (err, errors);
  return g_subprocess_get_exit_status (process);
}

void
nb_test_remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      nb_test_remove_tree (child);
    }
  remove (path);
}

static void
drop_folder (gpointer variable)
{
  char **folder = variable;

  nb_test_remove_tree (*folder);
  g_clear_pointer (folder, g_free);
}

const char *
nb_test_get_folder (void)
{
  static char *folder;

  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("nimbers-test-XXXXXX", NULL);
      g_test_queue_destroy (drop_folder, &folder);
    }
  return folder;
}

char *
nb_test_make_file (const char *name, const char *text)
{
  char *path = g_build_filename (nb_test_get_folder (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (text == NULL || g_file_set_contents (path, text, -1, NULL));
  return path;
}

char *
nb_test_read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

char *
nb_test_make_long_game (guint n_moves)
{
  g_autoptr (NbPosition) heap =
      nb_position_new ((NbTerm[]){ nb_nim_heap (n_moves) }, 1, FALSE, NULL);
  g_autoptr (NbMoveTree) tree = nb_move_tree_new (heap);
  char *path = nb_test_make_file ("long.nimbers", NULL);

  while (n_moves-- > 0)
    nb_move_tree_play (tree, (NbMove){ 0, 1 }, NULL);
  g_assert_true (nb_saved_game_write (tree, path, NULL));
  return path;
}

char *
nb_test_repeat (const char *term, guint count)
{
  GString *text = g_string_new (term);

  for (guint i = 1; i < count; i++)
    g_string_append_printf (text, "+%s", term);
  return g_string_free (text, FALSE);
}

#define SIXTY_THREE(three)                                                                         \
  three three three three three three three three three three three three three three three three  \
      three three three three three

const char *const *
nb_test_get_limit_terms (const NbGame *game)
{
  static const struct
  {
    const char *game;
    const char *terms[4];
  } limits[] = {
    { "nim", { "N9223372036854775807" } },
    { "jim", { "J" SIXTY_THREE ("101") } },
    { "take-away", { "S9223372036854775807(1-1000)" } },
    { "pyranim", { "P30" } },
    { "pins", { "O10000(0.77)", "O10000(4.77777777)" } },
    { "grundy", { "Grundy(10000)" } },
    { "lasker", { "Lasker(10000)" } },
    { "wythoff",
      { "Wythoff(1000,1000)", "Wythoff(1000000000,999999999)", "Wythoff(1000000000,3)" } },
    { "chomp", { "Chomp(30x30)", "Chomp(2x58)" } },
    { "stairs",
      { "Stairs(1,0,0,0,0,0,0,254)", "Stairs(32,32,32,32,32,32,32,31)",
        "Stairs(1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1)" } },
    { "turtles", { "Turtles(" SIXTY_THREE ("HTH") ")" } },
    { "mock-turtles", { "MockTurtles(" SIXTY_THREE ("HTH") ")" } },
    { "ruler", { "Ruler(" SIXTY_THREE ("HTH") ")" } },
    { "invented",
      { "Game(10000,9999: any (a,b) -> (a-k*b,b) if b > 0)",
        "Game(255,9,9,9,9,9,9,255: any (a) -> (a-1))",
        "GameBoard(10000,10000: any (a) -> (a-1))" } },
    { "coin-rule",
      { "Coins(" SIXTY_THREE ("HTH") "H: n; k,n; j,k,n)",
        "Rugs(HTHTHTHH/THHTHTHH/HTHTHTHH/HHHTHTTH/HTHTHTHH/HTTHHTHH/HTHTHTHH/HTHTHHTH)" } },
    { "fibonacci", { "Fibonacci(10000)" } },
    { "own-rule", { "S10000(square(k))" } },
    { "cram", { "Cram(8x8)", "Cram(1x64)", "Cram(21x3)" } },
    { "hackenbush", { "Hackenbush(ladder(21))", "Hackenbush(stalk(64))", "Hackenbush(house)" } },
    { "node-kayles", { "NodeKayles(complete(64))", "NodeKayles(petersen(32,2))" } },
    { "arc-kayles", { "ArcKayles(cycle(64))", "ArcKayles(complete(11))" } },
    { "grim", { "Grim(grid(8x8))", "Grim(star(63))" } },
    { "arrows", { "Arrows(nimble(63): 9 9 30 41 42 43 60 61 62 63)" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    if (g_str_equal (limits[i].game, game->id))
      return limits[i].terms;
  g_error ("Add the limits of “%s” to tests/support/nb-test.c.", game->id);
}

GArray *
nb_test_list_places (const NbLayout *layout)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (NbPlace));

  for (NbPlace place = 0; place < layout->n_places; place++)
    g_array_append_val (places, place);
  for (guint column = 0; column < layout->lens.columns; column++)
    for (guint row = 0; row < layout->lens.rows; row++)
      g_array_append_vals (places, &(NbPlace){ nb_square (column, row) }, 1);
  return places;
}

NbReason *
nb_test_find_reason (const char *text)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbAnalysis) judged = nb_test_judge (text);
  g_autoptr (NbAnalysis) explained =
      nb_explain (solver, judged, NB_REASON_ENDING, &(NbEffort){ 0 });

  return nb_reason_ref (explained->reason);
}

char *
nb_test_write_plainly (const NbPosition *position)
{
  g_autoptr (NbPosition) plain =
      nb_position_new (position->terms, position->n_terms, position->misere, NULL);

  for (NbTerm *term = plain->terms; term < plain->terms + plain->n_terms; term++)
    if (nb_term_game (term)->format == nb_graph_format)
      {
        g_autofree NbGraphDraft *draft = nb_graph_draft_copy (term);

        draft->graph.is_placed = FALSE;
        g_assert_true (nb_graph_draft_finish (draft, term, NULL));
      }
  return nb_position_to_string (plain);
}

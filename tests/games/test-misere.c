#include "games/pyranim/nb-pyranim.h"
#include "games/pyranim/tables/nb-frame-table.h"
#include "games/pyranim/tables/nb-sum-table.h"
#include "solver/nb-misere.h"
#include "support/nb-test.h"

#define MOST_ROWS 32

/* The general search is the yardstick. It has a budget of its own. */
typedef struct
{
  NbBudget search_budget;
  NbMisere *search;
  NbBudget budget;
  NbSolver *solver;
  NbTerm terms[MOST_ROWS];
  NbFrameTable *frame;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->search_budget.limit = fixture->budget.limit = 512 * NB_MIB;
  fixture->search = nb_misere_new (&fixture->search_budget);
  fixture->solver = nb_solver_new (512 * NB_MIB);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  nb_misere_free (fixture->search);
  nb_solver_free (fixture->solver);
  g_assert_cmpuint (fixture->budget.used, ==, 0);
}

static void
assert_search_agrees (Fixture *fixture, const NbPosition *sum, gboolean next_player_wins)
{
  gboolean expected;

  g_assert_true (nb_misere_search (fixture->search, sum, &(guint64){ G_MAXUINT64 }, &expected,
                                   &(NbEffort){ 0 }, NULL));
  if (next_player_wins != expected)
    g_error ("The search disagrees on %s", nb_position_to_string (sum));
}

static void
check_solver (Fixture *fixture, const NbPosition *sum)
{
  gboolean wins;

  g_assert_true (nb_solver_search_misere (fixture->solver, sum, &(guint64){ G_MAXUINT64 }, &wins,
                                          &(NbEffort){ 0 }, NULL));
  assert_search_agrees (fixture, sum, wins);
}

/* Checks the first @n_rows terms, and them with all further rows of up to @pins in all. */
static void
check_rows (Fixture *fixture, guint n_rows, guint longest, guint pins)
{
  g_autoptr (NbPosition) sum = nb_position_new (fixture->terms, n_rows, TRUE, NULL);

  check_solver (fixture, sum);
  for (guint length = 1; length <= MIN (longest, pins); length++)
    {
      fixture->terms[n_rows] = (NbTerm){ fixture->terms[0].rules, length };
      check_rows (fixture, n_rows + 1, length, pins - length);
    }
}

static void
check_rows_beside (Fixture *fixture, const char *text, guint pins)
{
  g_autoptr (NbPosition) start = nb_test_parse (text);

  memcpy (fixture->terms, start->terms, start->n_terms * sizeof (NbTerm));
  check_rows (fixture, start->n_terms, pins, pins);
}

static void
test_kayles (Fixture *fixture, gconstpointer data)
{
  check_rows_beside (fixture, "Kayles 0", 28);
  check_rows_beside (fixture, "Kayles 25", 19);
  check_rows_beside (fixture, "Kayles 20", 22);
  check_rows_beside (fixture, "Kayles 17", 22);
  check_rows_beside (fixture, "Kayles 25 12 9", 1);
  check_rows_beside (fixture, "Kayles 12 12 12", 2);
}

static void
test_other_codes (Fixture *fixture, gconstpointer data)
{
  check_rows_beside (fixture, "O0(0.137)", 14);
  nb_assert_matches_oracle ("misere O5(0.77) + O5(0.07)");
}

/* No exception has a row this long, so the moves that win are those of normal play. */
static void
test_long_kayles (void)
{
  g_autoptr (NbAnalysis) misere = nb_test_judge ("misere Kayles 10000 777 25");
  g_autoptr (NbAnalysis) normal = nb_test_judge ("Kayles 10000 777 25");

  g_assert_cmpint (misere->outcome, ==, normal->outcome);
  g_assert_cmpuint (misere->wins->len, ==, normal->wins->len);
}

static gboolean
check_state (guint64 word, gpointer data)
{
  Fixture *fixture = data;
  NbTerm term = nb_pyranim_term (word);
  g_autoptr (NbPosition) sum = nb_position_new (&term, 1, TRUE, NULL);
  gboolean wins;

  g_assert_true (nb_frame_table_lookup (fixture->frame, word, &wins));
  assert_search_agrees (fixture, sum, wins);
  return TRUE;
}

/* From 12 tiers on, a grid is more than one strip wide. */
static void
test_frames (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint tiers = 1; tiers <= 13; tiers++)
    {
      fixture->frame = nb_frame_table_new (tiers, &fixture->budget);
      g_assert_true (nb_frame_table_build (fixture->frame, &(NbEffort){ 0 }, NULL));
      if (tiers <= 10)
        nb_dyck_visit_states (tiers, check_state, fixture);
      for (guint i = 0; i < 2000; i++)
        check_state (nb_dyck_random (MAX (tiers - i % 2, 1), rand), fixture);
      g_assert_false (nb_frame_table_lookup (fixture->frame, nb_dyck_pyramid (tiers + 1), NULL));
      nb_frame_table_free (fixture->frame);
    }
}

static NbPosition *
draw_in_frames (const NbPosition *sum, GRand *rand)
{
  NbTerm terms[MOST_ROWS];

  for (guint i = 0; i < sum->n_terms; i++)
    terms[i] = nb_pyranim_term (nb_dyck_random (nb_dyck_tiers (sum->terms[i].state), rand));
  return nb_position_new (terms, sum->n_terms, TRUE, NULL);
}

static void
test_sums (Fixture *fixture, gconstpointer data)
{
  static const char *const texts[] = { "P1 + P1", "P3 + P5 + P4", "P2 + P2 + P3 + P1 + P2",
                                       "P8 + P2", "P4 + P5 + P5" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  NbSumTable *table = nb_sum_table_new (&fixture->budget);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (NbPosition) start = nb_test_parse (texts[i]);
      gboolean wins;

      while (!nb_sum_table_lookup (table, start, &wins))
        g_assert_true (nb_sum_table_solve (table, start, &(NbEffort){ 0 }, NULL));
      for (guint round = 0; round < 3000; round++)
        {
          g_autoptr (NbPosition) sum = draw_in_frames (start, rand);

          g_assert_true (nb_sum_table_lookup (table, sum, &wins));
          assert_search_agrees (fixture, sum, wins);
          check_solver (fixture, sum);
        }
    }
  nb_sum_table_free (table);
}

static void
cancel (double fraction, gpointer data)
{
  static guint n_reports;

  if (++n_reports % 3 == 0)
    g_cancellable_cancel (data);
}

static void
test_cancelling (Fixture *fixture, gconstpointer text)
{
  const NbMethod *method = &nb_pyranim_method;
  g_autoptr (NbPosition) start = nb_test_parse (text);
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  gpointer cache = nb_cache_new (method, &nb_pyranim_rules, &fixture->budget);
  guint n_cancelled = 0;
  gboolean wins;

  while (!method->lookup_misere (cache, start, &wins))
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;

      if (method->solve_misere (cache, start,
                                &(NbEffort){ cancellable, cancel, .data = cancellable }, &error))
        continue;
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      n_cancelled++;
    }
  g_assert_cmpuint (n_cancelled, >, 3);

  for (guint round = 0; round < 1000; round++)
    {
      g_autoptr (NbPosition) sum = draw_in_frames (start, rand);

      g_assert_true (method->lookup_misere (cache, sum, &wins));
      assert_search_agrees (fixture, sum, wins);
    }
  nb_cache_free (cache);
}

static void
test_budget (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  NbFrameTable *table = nb_frame_table_new (14, &fixture->budget);

  fixture->budget.limit = (guint64) nb_frame_table_estimate (14).bytes;
  g_assert_true (nb_frame_table_build (table, &(NbEffort){ 0 }, NULL));
  nb_frame_table_free (table);

  fixture->budget.limit /= 2;
  table = nb_frame_table_new (14, &fixture->budget);
  g_assert_false (nb_frame_table_build (table, &(NbEffort){ 0 }, &error));
  g_assert_error (error, NB_ERROR, NB_ERROR_UNSOLVED);
  nb_frame_table_free (table);
}

static void
note_table (double fraction, gpointer data)
{
  *(gboolean *) data |= fraction >= 0;
}

/* Only a table can tell how far it has got. */
static gboolean
builds_a_table (Fixture *fixture, const char *text)
{
  g_autoptr (NbPosition) sum = nb_test_parse (text);
  gboolean built = FALSE, wins;

  g_assert_true (nb_solver_search_misere (fixture->solver, sum, &(guint64){ G_MAXUINT64 }, &wins,
                                          &(NbEffort){ NULL, note_table, .data = &built }, NULL));
  return built;
}

static void
test_choice (Fixture *fixture, gconstpointer data)
{
  g_assert_false (builds_a_table (fixture, "misere UUUDUDUDUDUDUDUDUDUDUDUDUDUDUDUDUDDD"));
  g_assert_true (builds_a_table (fixture, "misere P14"));
  g_assert_false (builds_a_table (fixture, "misere P13"));
  g_assert_false (builds_a_table (fixture, "misere P8 + P6"));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *fixture, gconstpointer data);
    const char *data;
  } tests[] = {
    { "/misere/kayles-matches-the-search", test_kayles },
    { "/misere/other-codes-are-searched", test_other_codes },
    { "/misere/frames-match-the-search", test_frames },
    { "/misere/sums-match-the-search", test_sums },
    { "/misere/cancelled-frame-goes-on", test_cancelling, "P10" },
    { "/misere/cancelled-sum-goes-on", test_cancelling, "P8 + P4 + P3" },
    { "/misere/table-keeps-to-the-budget", test_budget },
    { "/misere/table-is-built-only-when-needed", test_choice },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, tests[i].data, set_up, tests[i].run, tear_down);
  g_test_add_func ("/misere/long-kayles-plays-as-normal", test_long_kayles);
  return g_test_run ();
}

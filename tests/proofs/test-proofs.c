/* Holds the solver to what the proved functions gave. Cases.v describes the cases. */

#include "games/jim/nb-jim.h"
#include "games/nb-notation.h"
#include "games/nim/nb-nim.h"
#include "games/pyranim/nb-dyck.h"
#include "games/pyranim/nb-pairing.h"
#include "games/pyranim/nb-pyranim.h"
#include "solver/nb-budget.h"
#include "solver/nb-judge.h"
#include "study/nb-recursion.h"
#include "support/nb-test.h"

#define MOST_NUMBERS 16

typedef struct
{
  guint64 numbers[MOST_NUMBERS];
  guint count;
} Case;
typedef enum
{
  NIM,
  JIM,
  TAKE,
  TEXTBOOK,
  PAIRING,
  REPLY,
  N_KINDS
} Kind;

static GArray *cases[N_KINDS];
static NbSolver *solver;

static void
read_cases (const char *path)
{
  g_autofree char *text = nb_test_read_file (path);
  Case next = { 0 };

  for (Kind kind = NIM; kind < N_KINDS; kind++)
    cases[kind] = g_array_new (FALSE, FALSE, sizeof (Case));
  for (char *at = text; *at != '\0';)
    if (g_ascii_isdigit (*at))
      next.numbers[next.count++ % MOST_NUMBERS] = g_ascii_strtoull (at, &at, 10);
    else if (*at++ == ']' && next.count > 0)
      {
        g_array_append_val (cases[next.numbers[0] % N_KINDS], next);
        next.count = 0;
      }
}

static NbAnalysis *
judge (const NbTerm *terms, guint n_terms, gboolean misere)
{
  g_autoptr (NbPosition) position = nb_position_new (terms, n_terms, misere, NULL);

  return nb_judge (solver, position, &(NbEffort){ 0 });
}

static void
check_heaps (const Case *proved, gboolean as_rows)
{
  const guint64 *heaps = proved->numbers + 3;
  guint n_heaps = (proved->count - 3) / 2;
  NbTerm terms[MOST_NUMBERS];
  g_autoptr (NbAnalysis) normal = NULL;
  g_autoptr (NbAnalysis) misere = NULL;
  g_autoptr (NbPosition) after = NULL;

  for (guint i = 0; i < n_heaps; i++)
    terms[i] = (as_rows ? nb_jim_row : nb_nim_heap) (heaps[i]);
  normal = judge (terms, n_heaps, FALSE);
  misere = judge (terms, n_heaps, TRUE);
  g_assert_cmpint (misere->outcome, ==, proved->numbers[1] ? NB_OUTCOME_P : NB_OUTCOME_N);
  g_assert_cmpuint (normal->nimber, ==, proved->numbers[2]);
  g_assert_cmpint (normal->outcome, ==, proved->numbers[2] == 0 ? NB_OUTCOME_P : NB_OUTCOME_N);
  g_assert_cmpint (normal->wins->len > 0, ==, proved->numbers[2] != 0);
  after = normal->wins->len > 0
              ? nb_position_play (normal->position, nb_analysis_get_win (normal, 0), NULL)
              : NULL;
  for (guint i = 0; after != NULL && i < n_heaps; i++)
    g_assert_cmpuint (after->terms[i].state, ==, heaps[n_heaps + i]);
}

static void
test_nim_and_jim (void)
{
  g_assert_cmpuint (cases[NIM]->len, ==, 2480);
  for (guint i = 0; i < cases[NIM]->len; i++)
    {
      check_heaps (&g_array_index (cases[NIM], Case, i), FALSE);
      check_heaps (&g_array_index (cases[NIM], Case, i), TRUE);
    }
}

static void
test_legal_flips (void)
{
  g_assert_cmpuint (cases[JIM]->len, ==, 340);
  for (guint i = 0; i < cases[JIM]->len; i++)
    {
      const guint64 *proved = g_array_index (cases[JIM], Case, i).numbers;
      NbTerm row = nb_jim_row (proved[2]);

      g_assert_true (nb_term_resize (&row, proved[1], NULL));
      g_assert_cmpint (nb_game_jim.play (&row, proved[2] ^ proved[3], &(NbOption){ 0 }, NULL), ==,
                       proved[4]);
    }
}

static void
test_take_1_to_4 (void)
{
  NbTerm heap = nb_term_from_string ("S0(1-4)");

  g_assert_cmpuint (cases[TAKE]->len, ==, 400);
  for (guint i = 0; i < cases[TAKE]->len; i++)
    {
      const guint64 *proved = g_array_index (cases[TAKE], Case, i).numbers;
      g_autoptr (NbAnalysis) analysis = judge (&(NbTerm){ heap.rules, proved[1] }, 1, TRUE);

      g_assert_cmpint (analysis->outcome, ==, proved[2] ? NB_OUTCOME_P : NB_OUTCOME_N);
      g_assert_cmpuint (analysis->wins->len, ==, !proved[2] && proved[1] > 0);
      if (analysis->wins->len > 0)
        g_assert_cmpuint (proved[1] - nb_analysis_get_win (analysis, 0).code, ==, proved[3]);
    }
}

static void
test_textbook_program (void)
{
  g_assert_cmpuint (cases[TEXTBOOK]->len, ==, 17);
  for (guint i = 0; i < cases[TEXTBOOK]->len; i++)
    {
      const guint64 *proved = g_array_index (cases[TEXTBOOK], Case, i).numbers;
      g_autoptr (GArray) calls = nb_recursion_trace (proved[1]);

      g_assert_cmpint (g_array_index (calls, NbCall, 0).result, ==, proved[2]);
    }
}

/* The mask has a bit for each place, along the tiers from the base up. */
static NbTerm
build_state (guint tiers, guint64 mask)
{
  guint64 word = nb_dyck_reframe (nb_dyck_pyramid (0), tiers);

  for (guint tier = 0; tier < tiers; tier++)
    for (guint chip = 0; chip < tiers - tier; chip++, mask >>= 1)
      if (mask & 1)
        word = nb_dyck_add_chip (word, tier, chip);
  return (NbTerm){ &nb_pyranim_rules, word };
}

/* The proof pairs chips from the frame's left end, and the solver from each stack's. So the solver
 * finds more states paired. */
static void
test_paired_states (void)
{
  g_assert_cmpuint (cases[PAIRING]->len, ==, 1430);
  for (guint i = 0; i < cases[PAIRING]->len; i++)
    {
      const guint64 *proved = g_array_index (cases[PAIRING], Case, i).numbers;
      NbTerm state = build_state (proved[1], proved[2]);
      NbPairing pairing = nb_pairing_find (state.state);
      g_autoptr (NbAnalysis) analysis = judge (&state, 1, FALSE);

      g_assert_cmpuint (pairing.n_summits, ==, proved[4]);
      if (!proved[3])
        continue;
      g_assert_cmpuint (pairing.n_broken, ==, 0);
      g_assert_cmpint (analysis->outcome, ==, proved[4] % 2 == 0 ? NB_OUTCOME_P : NB_OUTCOME_N);
    }
}

static void
test_pairing_strategy (void)
{
  g_assert_cmpuint (cases[REPLY]->len, ==, 664);
  for (guint i = 0; i < cases[REPLY]->len; i++)
    {
      const guint64 *proved = g_array_index (cases[REPLY], Case, i).numbers;
      NbTerm state = build_state (proved[1], proved[2]);
      g_autoptr (NbPosition) position = nb_position_new (&state, 1, FALSE, NULL);
      NbMove move;

      g_assert_true (nb_pairing_advise (position, &move));
      g_assert_cmpuint (move.code, ==, nb_pyranim_move (proved[3] - 1, proved[4]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  read_cases (argv[1]);
  solver = nb_solver_new (NB_MIB);
  g_test_add_func ("/proofs/nim-and-jim", test_nim_and_jim);
  g_test_add_func ("/proofs/legal-flips", test_legal_flips);
  g_test_add_func ("/proofs/take-1-to-4", test_take_1_to_4);
  g_test_add_func ("/proofs/textbook-program", test_textbook_program);
  g_test_add_func ("/proofs/paired-states", test_paired_states);
  g_test_add_func ("/proofs/pairing-strategy", test_pairing_strategy);
  return g_test_run ();
}

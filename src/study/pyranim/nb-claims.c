#include "study/pyranim/nb-claims.h"

#include <math.h>

#include "games/pyranim/nb-pyranim.h"
#include "solver/nb-analysis.h"
#include "study/pyranim/nb-census.h"
#include "study/pyranim/nb-isomorphism.h"
#include "study/pyranim/nb-states.h"

#define MOST_BOARDS 2

struct _NbClaimCheck
{
  NbSolver *solver;
  NbEffort *effort;
  guint last_size;
  NbClaimResult *result;
  NbCensus *census;
  GError *error;
};

static gboolean
find_nimber (NbClaimCheck *check, guint64 word, guint64 *nimber)
{
  return !g_cancellable_set_error_if_cancelled (check->effort->cancellable, &check->error)
         && nb_solver_find_nimber (check->solver, &(NbTerm){ &nb_pyranim_rules, word }, nimber,
                                   check->effort, &check->error);
}

static void
show (NbClaimCheck *check, guint64 word)
{
  guint64 nimber = NB_UNKNOWN;

  nb_cells_add_state (
      check->result->boards, word,
      nb_nimber_to_string (
          check->error == NULL && find_nimber (check, word, &nimber) ? nimber : NB_UNKNOWN));
}

/* Takes over @reason. */
static gboolean
refute (NbClaimCheck *check, char *reason)
{
  check->result->status = NB_CLAIM_FAILS;
  check->result->text = reason;
  return FALSE;
}

typedef struct
{
  NbClaimCheck *check;

  guint64 (*map) (guint64 word);
  guint n_seen;
} Mapping;

static gboolean
try_image (guint64 word, gpointer data)
{
  Mapping *mapping = data;
  guint64 model = nb_dyck_reframe (nb_dyck_get_class (word), nb_dyck_tiers (word));

  if (nb_dyck_get_class (mapping->map (word)) == nb_dyck_get_class (mapping->map (model)))
    return ++mapping->n_seen % 4096 != 0
           || nb_effort_continue (mapping->check->effort, -1, &mapping->check->error);
  show (mapping->check, model);
  show (mapping->check, word);
  show (mapping->check, mapping->map (model));
  show (mapping->check, mapping->map (word));
  return refute (
      mapping->check,
      g_strdup_printf (
          _ ("False from size %u: the first two states are isomorphic, and their images are not."),
          nb_dyck_tiers (word)));
}

static gboolean
try_shift (NbClaimCheck *check, guint tiers)
{
  return nb_dyck_visit_states (tiers, try_image, &(Mapping){ check, nb_dyck_shift });
}

static gboolean
try_raise (NbClaimCheck *check, guint tiers)
{
  return nb_dyck_visit_states (tiers, try_image, &(Mapping){ check, nb_dyck_raise });
}

static const NbCensusRow *
get_row (NbClaimCheck *check, guint tiers)
{
  if (check->census == NULL)
    check->census = nb_census_count (check->last_size, check->effort);
  return check->census != NULL ? &check->census->rows[tiers] : NULL;
}

static gboolean
try_one_peak (NbClaimCheck *check, guint tiers)
{
  const NbCensusRow *row = get_row (check, tiers);

  for (guint k = 0; row != NULL && k < row->most_chips; k++)
    if (k < row->peak_at ? row->by_chips[k] > row->by_chips[k + 1]
                         : row->by_chips[k] < row->by_chips[k + 1])
      return refute (
          check, g_strdup_printf (_ ("False at n = %u: M(n,k) also changes direction at k = %u."),
                                  tiers, k));
  return row != NULL;
}

static gboolean
try_bell (NbClaimCheck *check, guint tiers)
{
  const NbCensusRow *row = get_row (check, tiers);

  if (row == NULL || tiers < check->last_size)
    return row != NULL;
  check->result->status = NB_CLAIM_OPEN;
  check->result->text = g_strdup_printf (
      _ ("At n = %u, M(n) is %.2f times the estimate, and the variance %.2f times n²/2. Both ratios would have to approach 1. No finite check can settle a limit."),
      tiers, (double) row->peak / nb_census_bell (check->census, tiers, row->mean),
      row->variance / (tiers * tiers / 2.0));
  return TRUE;
}

static gboolean
try_first_peaks (NbClaimCheck *check, guint tiers)
{
  static const guint tabulated[] = { 1, 2, 3, 4, 6, 9 };
  const NbCensusRow *row = get_row (check, tiers);
  GArray *classes;

  if (row == NULL || row->peak == tabulated[tiers - 1])
    return row != NULL;
  classes = nb_isomorphism_list_classes (check->solver, tiers, -1, check->effort);
  if (classes == NULL)
    return FALSE;
  g_array_unref (check->result->boards);
  check->result->boards = classes;
  return refute (
      check, g_strdup_printf (
                 _ ("False at n = %u: the count gives %u, and not %u. These are all the classes."),
                 tiers, (guint) row->peak, tabulated[tiers - 1]));
}

#define FORMULA(usual_size) usual_size, NB_MOST_SEARCHED_TIERS, NULL

const NbClaim nb_claims[] = {
  { "pairing",
    N_ ("A state with no broken pair is ∗0 if its number of summits is even, and ∗1 if it is odd."),
    FORMULA (11), "paired", "nimber = summits mod 2", .is_proved = TRUE },
  { "three-tiers", N_ ("Up to three tiers high, the summits and tier 2 give the nimber."),
    FORMULA (11), "height <= 3", "nimber = summits mod 2 + 2 * (tier(2) mod 2)",
    .is_proved = TRUE },
  { "odd-pyramid", N_ ("An odd pyramid is ∗1, and is won by taking the top chip."), FORMULA (13),
    "odd(tiers) and rows >= tiers - 1", "nimber = rows mod 2", .is_proved = TRUE },
  { "even-pyramid", N_ ("An even pyramid of n tiers is ∗n."), FORMULA (14),
    "even(tiers) and rows = tiers", "nimber = tiers" },
  { "edge", N_ ("An even pyramid is won by taking all of one edge but its base chip."),
    FORMULA (12), "even(tiers) and rows = 1 and height = tiers - 1 and stacks = 2", "nimber = 0",
    .is_proved = TRUE },
  { "rows-on-odd", N_ ("On an odd base, 2k full rows with nothing on top are ∗0."), FORMULA (13),
    "odd(tiers) and even(rows) and height = rows", "nimber = 0", .is_proved = TRUE },
  { "rows-on-even", N_ ("On an even base, 2k full rows with nothing on top are ∗2k."), FORMULA (14),
    "even(tiers) and even(rows) and height = rows", "nimber = rows" },
  { "layer-on-odd",
    N_ ("On an odd base, 2k full rows with m chips directly on top are ∗0 if m is even, and ∗1 if m is odd."),
    FORMULA (13), "odd(tiers) and rows >= height - 1 and odd(height)",
    "nimber = tier(height) mod 2", .is_proved = TRUE },
  { "layer-on-even",
    N_ ("On an even base, 2k full rows with m chips directly on top are ∗2k if m is even, and ∗(2k + 1) if m is odd."),
    FORMULA (14), "even(tiers) and rows >= height - 1 and odd(height)",
    "nimber = height - 1 + tier(height) mod 2" },
  { "shift", N_ ("L sends isomorphic states to isomorphic states."), 9, 15, try_shift },
  { "raise", N_ ("T sends isomorphic states to isomorphic states."), 9, 15, try_raise },
  { "one-peak", N_ ("M(n,k) rises and then falls in k."), 30, NB_MAX_CENSUS_TIERS, try_one_peak },
  { "bell", N_ ("M(n,k) tends to a bell of variance n²/2, so M(n) is about K(n)/(√π·n)."), 30,
    NB_MAX_CENSUS_TIERS, try_bell },
  { "first-peaks", N_ ("M(1…6) = 1, 2, 3, 4, 6, 9, as first tabulated."), 6, 6, try_first_peaks },
  { NULL },
};

NbQuestion *
nb_claim_get_question (const NbClaim *self, guint size)
{
  return nb_question_new (_ (self->statement), self->where, self->formula, size);
}

static NbClaimResult *
search_states (const NbQuestion *question, gboolean is_proved, NbSolver *solver, NbEffort *effort)
{
  g_autoptr (NbSearch) search = nb_search_run (
      question, (NbSearchPlan){ 1, MOST_BOARDS, .stops_at_failure = TRUE }, solver, effort);
  g_autoptr (NbClaimResult) result = g_new0 (NbClaimResult, 1);

  *result = (NbClaimResult){ nb_search_get_status (search), search->last_size,
                             nb_search_summarise (search),
                             nb_search_list_states (search, MOST_BOARDS, solver, effort) };
  if (result->status == NB_CLAIM_HOLDS && is_proved)
    {
      result->status = NB_CLAIM_PROVED;
      g_free (result->text);
      result->text = g_strdup_printf (
          _ ("Proved for every size. The solver also checked it up to size %u."), result->size);
    }
  return g_cancellable_is_cancelled (effort->cancellable) ? NULL : g_steal_pointer (&result);
}

static NbClaimResult *
try_sizes (const NbClaim *self, NbSolver *solver, guint size, NbEffort *effort)
{
  g_autoptr (NbClaimResult) result = g_new0 (NbClaimResult, 1);
  NbClaimCheck check = { solver, effort, size, result };
  guint next = 1;

  nb_solver_use_theorems (solver, FALSE);
  result->boards = nb_cells_new ();
  for (; next <= size && self->try_size (&check, next); next++)
    result->size = next;
  if (result->status == NB_CLAIM_FAILS)
    result->size = next;
  else if (check.error != NULL)
    {
      result->status = NB_CLAIM_STOPPED;
      result->text = g_strdup_printf (_ ("It holds up to size %u, where the check had to stop. %s"),
                                      result->size, check.error->message);
    }
  else if (result->text == NULL)
    result->text =
        g_strdup_printf (_ ("It holds up to size %u. That is checked, not proved."), result->size);
  g_clear_error (&check.error);
  g_clear_pointer (&check.census, nb_census_unref);
  return g_cancellable_is_cancelled (effort->cancellable) ? NULL : g_steal_pointer (&result);
}

NbClaimResult *
nb_question_check (const NbQuestion *question,
                   const NbClaim *claim,
                   NbSolver *solver,
                   NbEffort *effort)
{
  return claim != NULL && claim->try_size != NULL
             ? try_sizes (claim, solver, question->size, effort)
             : search_states (question, claim != NULL && claim->is_proved, solver, effort);
}

void
nb_claim_result_free (NbClaimResult *self)
{
  g_free (self->text);
  g_array_unref (self->boards);
  g_free (self);
}

#include "theory/nb-claims.h"

#include <math.h>

#include "games/pyranim/nb-pyranim.h"
#include "solver/nb-analysis.h"
#include "theory/nb-census.h"
#include "theory/nb-isomorphism.h"
#include "theory/nb-pyramids.h"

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

static gboolean
expect (NbClaimCheck *check, guint64 word, guint64 expected)
{
  guint64 nimber;

  if (!find_nimber (check, word, &nimber))
    return FALSE;
  if (nimber == expected)
    return TRUE;
  show (check, word);
  return refute (check, g_strdup_printf (_ ("False from base %u: this state is ∗%" PRIu64
                                            ", and not ∗%" PRIu64 "."),
                                         nb_dyck_tiers (word), nimber, expected));
}

static gboolean
try_odd_pyramid (NbClaimCheck *check, guint tiers)
{
  return expect (check, nb_dyck_pyramid (tiers), 1)
         && expect (check, nb_dyck_full_rows (tiers, tiers - 1), 0);
}

static gboolean
try_even_pyramid (NbClaimCheck *check, guint tiers)
{
  return expect (check, nb_dyck_pyramid (tiers), tiers);
}

static gboolean
try_edge (NbClaimCheck *check, guint tiers)
{
  return expect (check, nb_dyck_remove_chip (nb_dyck_pyramid (tiers), 1, 0), 0);
}

static gboolean
try_full_rows (NbClaimCheck *check, guint base)
{
  for (guint rows = 2; rows <= base; rows += 2)
    if (!expect (check, nb_dyck_full_rows (base, rows), nb_conjectured_nimber (base, rows)))
      return FALSE;
  return TRUE;
}

static gboolean
try_layer (NbClaimCheck *check, guint base)
{
  for (guint rows = 2; rows < base; rows += 2)
    {
      guint64 below = nb_dyck_full_rows (base, rows), nimber;

      if (!find_nimber (check, below, &nimber))
        return FALSE;
      for (guint chips = 1; chips < 1u << (base - rows); chips++)
        {
          guint64 word = below;

          /* Each chip turns a dip of the outline, DU, into a peak. */
          for (guint chip = 0; chip < base - rows; chip++)
            word ^= (guint64) (chips >> chip & 1) * 3 << (2 * chip + rows + 1);
          if (!expect (check, word, nimber ^ __builtin_parity (chips)))
            return FALSE;
        }
    }
  return TRUE;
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
          _ ("False from base %u: the first two states are isomorphic, and their images are not."),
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

static gboolean
try_theorems_on (guint64 word, gpointer check)
{
  guint64 stacks[NB_MAX_TIERS], nimber;

  return nb_dyck_split (word, stacks) != 1 || nb_dyck_tiers (stacks[0]) < nb_dyck_tiers (word)
         || nb_game_pyranim.theory.prove_nimber (&(NbTerm){ &nb_pyranim_rules, word }, &nimber)
                == NULL
         || expect (check, word, nimber);
}

static gboolean
try_theorems (NbClaimCheck *check, guint tiers)
{
  return nb_dyck_visit_states (tiers, try_theorems_on, check);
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
      return refute (check,
                     g_strdup_printf (_ ("False at n = %u: it turns at k = %u too."), tiers, k));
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

const NbClaim nb_claims[] = {
  { "theorems",
    N_ ("A paired stack is ∗0 or ∗1 by its summits, and a stack of up to three tiers is ∗(a + 2b)."),
    1, 1, 11, 15, try_theorems, .is_proved = TRUE },
  { "odd-pyramid", N_ ("An odd pyramid is ∗1, and is won by taking the top chip."), 1, 2, 15, 21,
    try_odd_pyramid, .is_proved = TRUE },
  { "even-pyramid", N_ ("An even pyramid of n tiers is ∗n."), 2, 2, 14, 20, try_even_pyramid },
  { "edge", N_ ("An even pyramid is won by taking all of one edge but its base chip."), 2, 2, 16,
    22, try_edge, .is_proved = TRUE },
  { "rows-on-odd", N_ ("2k full rows on an odd base are ∗0."), 1, 2, 15, 21, try_full_rows,
    .is_proved = TRUE },
  { "rows-on-even", N_ ("2k full rows on an even base are ∗2k."), 2, 2, 14, 20, try_full_rows },
  { "layer-on-odd", N_ ("On an odd base, chips on the layer above 2k full rows add their parity."),
    1, 2, 15, 21, try_layer, .is_proved = TRUE },
  { "layer-on-even",
    N_ ("On an even base, chips on the layer above 2k full rows add their parity."), 2, 2, 14, 20,
    try_layer },
  { "shift", N_ ("L sends isomorphic states to isomorphic states."), 1, 1, 9, 15, try_shift },
  { "raise", N_ ("T sends isomorphic states to isomorphic states."), 1, 1, 9, 15, try_raise },
  { "one-peak", N_ ("M(n,k) rises and then falls in k."), 1, 1, 30, NB_MAX_CENSUS_TIERS,
    try_one_peak },
  { "bell", N_ ("M(n,k) tends to a bell of variance n²/2, so M(n) is about K(n)/(√π·n)."), 1, 1, 30,
    NB_MAX_CENSUS_TIERS, try_bell },
  { "first-peaks", N_ ("M(1…6) = 1, 2, 3, 4, 6, 9, as first tabulated."), 1, 1, 6, 6,
    try_first_peaks },
  { NULL },
};

NbClaimResult *
nb_claim_check (const NbClaim *self, NbSolver *solver, guint size, NbEffort *effort)
{
  g_autoptr (NbClaimResult) result = g_new0 (NbClaimResult, 1);
  NbClaimCheck check = { solver, effort, size, result };
  guint next = self->first_size;

  nb_solver_use_theorems (solver, FALSE);
  result->boards = nb_cells_new ();
  for (; next <= size && self->try_size (&check, next); next += self->step)
    result->size = next;
  if (result->status == NB_CLAIM_FAILS)
    result->size = next;
  else if (check.error != NULL)
    {
      result->status = NB_CLAIM_STOPPED;
      result->text = g_strdup_printf (_ ("Holds up to base %u, where the check had to stop. %s"),
                                      result->size, check.error->message);
    }
  else if (self->is_proved)
    {
      result->status = NB_CLAIM_PROVED;
      result->text = g_strdup_printf (
          _ ("Proved for every size, and checked up to base %u without the proof."), result->size);
    }
  else if (result->text == NULL)
    result->text =
        g_strdup_printf (_ ("Holds up to base %u. That is checked, not proved."), result->size);
  g_clear_error (&check.error);
  g_clear_pointer (&check.census, nb_census_unref);
  return g_cancellable_is_cancelled (effort->cancellable) ? NULL : g_steal_pointer (&result);
}

void
nb_claim_result_free (NbClaimResult *self)
{
  g_free (self->text);
  g_array_unref (self->boards);
  g_free (self);
}

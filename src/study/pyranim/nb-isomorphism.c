#include "study/pyranim/nb-isomorphism.h"

#include "core/nb-words.h"
#include "games/pyranim/nb-pyranim.h"
#include "solver/nb-analysis.h"
#include "study/pyranim/nb-states.h"

guint64
nb_dyck_get_class (guint64 word)
{
  guint64 stacks[NB_MAX_TIERS];
  guint n_stacks = nb_dyck_split (word, stacks);
  guint64 packed = 1;
  guint length = 1;

  qsort (stacks, n_stacks, sizeof *stacks, nb_compare_states);
  while (n_stacks-- > 0)
    {
      packed |= stacks[n_stacks] >> 1 << length;
      length += nb_dyck_length (stacks[n_stacks]) - 2;
    }
  return packed;
}

static void
add_move (GArray *cells, const char *side, guint64 word, guint64 option)
{
  g_autoptr (NbPosition) before = nb_position_new_pyranim (word);
  g_autoptr (NbPosition) after = nb_position_new_pyranim (option);
  g_autofree char *words = NULL;
  NbMove move = { 0 };

  nb_position_find_move (before, after, &move);
  words = nb_words_for_action (before, move);
  nb_cells_add_state (cells, option, g_strdup_printf (C_ ("move", "%s: %s"), side, words));
}

/* Takes the paired options out of both arrays. */
static void
pair_off (guint64 first, guint64 second, GArray *left, GArray *right, GArray *cells)
{
  for (guint i = left->len; i-- > 0;)
    for (guint k = 0; k < right->len; k++)
      if (nb_dyck_get_class (g_array_index (left, guint64, i))
          == nb_dyck_get_class (g_array_index (right, guint64, k)))
        {
          add_move (cells, "A", first, g_array_index (left, guint64, i));
          add_move (cells, "B", second, g_array_index (right, guint64, k));
          g_array_remove_index (left, i);
          g_array_remove_index (right, k);
          break;
        }
}

char *
nb_isomorphism_explain (guint64 first, guint64 second, GArray *cells)
{
  g_autoptr (GArray) left = nb_dyck_list_options (first);
  g_autoptr (GArray) right = nb_dyck_list_options (second);
  guint n_left = left->len, n_right = right->len;

  pair_off (first, second, left, right, cells);
  if (left->len == 0 && right->len == 0)
    return g_strdup (
        n_left > 0 ? _ (
            "Isomorphic: their moves pair off like this, and each pair leads to isomorphic states.")
                   : _ ("Isomorphic: neither has a move."));
  g_array_set_size (cells, 0);
  for (guint i = 0; i < left->len + right->len; i++)
    add_move (cells, i < left->len ? "A" : "B", i < left->len ? first : second,
              i < left->len ? g_array_index (left, guint64, i)
                            : g_array_index (right, guint64, i - left->len));
  if (n_left != n_right)
    return g_strdup_printf (
        _ ("Not isomorphic: their numbers of moves differ, %u against %u. These moves find no partner."),
        n_left, n_right);
  return g_strdup (_ (
      "Not isomorphic: they have equally many moves, but these find no partner that leads to an isomorphic state."));
}

typedef struct
{
  int chips;
  GArray *classes;
  NbEffort *effort;
  guint n_seen;
} Gathering;

static gboolean
gather (guint64 word, gpointer data)
{
  Gathering *gathering = data;

  if (gathering->chips < 0 || (int) nb_dyck_count_chips (word) == gathering->chips)
    g_array_append_vals (gathering->classes, &(guint64){ nb_dyck_get_class (word) }, 1);
  return ++gathering->n_seen % 4096 != 0 || nb_effort_continue (gathering->effort, -1, NULL);
}

GArray *
nb_isomorphism_list_classes (NbSolver *solver, guint tiers, int chips, NbEffort *effort)
{
  g_autoptr (GArray) classes = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (GArray) cells = nb_cells_new ();

  if (!nb_dyck_visit_states (tiers, gather, &(Gathering){ chips, classes, effort }))
    return NULL;
  g_array_sort (classes, nb_compare_states);
  for (guint first = 0, end = 0; first < classes->len; first = end)
    {
      NbTerm state = { &nb_pyranim_rules,
                       nb_dyck_reframe (g_array_index (classes, guint64, first), tiers) };
      g_autofree char *nimber_text = NULL;
      guint64 nimber;

      while (end < classes->len
             && g_array_index (classes, guint64, end) == g_array_index (classes, guint64, first))
        end++;
      nimber_text = nb_nimber_to_string (
          nb_solver_find_nimber (solver, &state, &nimber, effort, NULL) ? nimber : NB_UNKNOWN);
      /* Translators: a nimber, and the size of a class. */
      nb_cells_add_state (
          cells, state.state,
          g_strdup_printf (NB_NGETTEXT ("%s · %u state", "%s · %u states", end - first),
                           nimber_text, end - first));
    }
  return g_cancellable_is_cancelled (effort->cancellable) ? NULL : g_steal_pointer (&cells);
}

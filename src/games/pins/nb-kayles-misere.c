/* Sibert and Conway: a sum of Kayles rows has the same winner in misère play as in normal play,
 * unless its rows fit one of a few patterns. */

#include "core/nb-reason.h"
#include "core/nb-words.h"
#include "games/pins/nb-pins.h"

#define LONGEST_EXCEPTION 25
#define N_GROUPS 3
#define N_LENGTHS 3

typedef enum
{
  EVEN,
  ODD,
  ONE
} Amount;

/* So many rows, each of which has one of these lengths. */
typedef struct
{
  Amount amount;
  guint lengths[N_LENGTHS];
} Group;

/* A sum fits a pattern if it consists of exactly these groups. */
static const Group exceptions[][N_GROUPS] = {
  /* P in normal play. */
  { { EVEN, { 5 } }, { EVEN, { 4, 1 } } },
  { { EVEN, { 17, 12, 9 } }, { EVEN, { 20, 4, 1 } } },
  { { ONE, { 25 } }, { EVEN, { 17, 12, 9 } }, { ODD, { 20, 4, 1 } } },
  /* N in normal play. */
  { { ODD, { 5 } }, { ODD, { 4, 1 } } },
  { { EVEN, { 5 } }, { ODD, { 4, 1 } } },
  { { ODD, { 9 } }, { EVEN, { 4, 1 } } },
  { { ONE, { 12 } }, { EVEN, { 4, 1 } } },
  { { EVEN, { 17, 12, 9 } }, { ODD, { 20, 4, 1 } } },
  { { ONE, { 25 } }, { ODD, { 9 } }, { ODD, { 4, 1 } } },
};

/* @counts has the number of rows of each length. Empty rows are not among the @n_rows. */
static gboolean
fits (const Group pattern[N_GROUPS], const guint counts[LONGEST_EXCEPTION + 1], guint n_rows)
{
  for (const Group *group = pattern; group < pattern + N_GROUPS; group++)
    {
      guint count = 0;

      for (guint i = 0; i < N_LENGTHS && group->lengths[i] > 0; i++)
        count += counts[group->lengths[i]];
      if (group->amount == ONE ? count != 1 : count % 2 != (group->amount == ODD))
        return FALSE;
      n_rows -= count;
    }
  return n_rows == 0;
}

static const Group *
find_exception (const NbPosition *sum)
{
  guint counts[LONGEST_EXCEPTION + 1] = { 0 };

  for (guint i = 0; i < sum->n_terms; i++)
    {
      if (sum->terms[i].state > LONGEST_EXCEPTION)
        return NULL;
      counts[sum->terms[i].state]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (exceptions); i++)
    if (fits (exceptions[i], counts, sum->n_terms - counts[0]))
      return exceptions[i];
  return NULL;
}

gboolean
nb_kayles_is_exception (const NbPosition *sum)
{
  return find_exception (sum) != NULL;
}

static gboolean
is_usual (const NbPosition *sum, gconstpointer data)
{
  return find_exception (sum) == NULL;
}

static gboolean
is_usual_and_twinned (const NbPosition *sum, gconstpointer data)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < sum->n_terms; i++)
    g_array_append_vals (rows, &sum->terms[i].state, sum->terms[i].state > 0);
  g_array_sort (rows, nb_compare_states);
  for (guint i = 0; i + 1 < rows->len; i += 2)
    if (g_array_index (rows, guint64, i) != g_array_index (rows, guint64, i + 1))
      return FALSE;
  return rows->len % 2 == 0 && is_usual (sum, NULL);
}

static char *
describe_group (const Group *group)
{
  g_autoptr (GArray) lengths = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree char *choices = NULL;

  for (guint i = N_LENGTHS; i-- > 0;)
    g_array_append_vals (lengths, &(guint64){ group->lengths[i] }, group->lengths[i] > 0);
  choices = nb_words_for_choices (lengths);
  if (group->amount == ONE)
    /* Translators: an item of a list. %s is a number of pins. */
    return g_strdup_printf (_ ("one row of %s"), choices);
  /* Translators: an item of a list. %s is a number of pins, or several, such as "1 or 4". */
  return g_strdup_printf (group->amount == ODD ? _ ("an odd number of rows of %s")
                                               : _ ("an even number of rows of %s"),
                          choices);
}

static void
show_rows (NbReason *reason, const NbPosition *sum)
{
  for (guint i = 0; i < sum->n_terms; i++)
    if (sum->terms[i].state > 0)
      nb_reason_cue (reason, (NbCue){ NB_CUE_GROUP, { i }, .number = NB_UNKNOWN });
}

static void
tell_exception (NbReason *reason)
{
  const Group *pattern = find_exception (reason->lost);
  g_autoptr (GString) groups = g_string_new (NULL);

  for (const Group *group = pattern; group < pattern + N_GROUPS && group->lengths[0] > 0; group++)
    {
      g_autofree char *words = describe_group (group);

      g_string_append_printf (groups, "%s%s", group > pattern ? ", " : "", words);
    }
  if (nb_reason_has_move (reason))
    nb_reason_advise (reason,
                      _ ("“%s” leaves one of the exceptions, which the player to move loses."),
                      reason->move_words);
  else
    reason->gist = reason->sentences->len;
  nb_reason_say (reason, reason->lost,
                 /* Translators: %s lists items such as "one row of 12". */
                 _ ("The player to move loses this exception: %s, and no other row."), groups->str);
  show_rows (reason, reason->lost);
}

static void
tell_twins (NbReason *reason)
{
  if (nb_reason_has_move (reason))
    nb_reason_advise (reason, _ ("“%s” leaves every row with a twin, and that is no exception."),
                      reason->move_words);
  else
    reason->gist = reason->sentences->len;
  nb_reason_say (
      reason, reason->lost,
      _ ("Every row has a twin and this is no exception, so the player to move loses. Copy each move in the twin, unless that would leave an exception. In the end, leave an odd number of single pins."));
  show_rows (reason, reason->lost);
}

gboolean
nb_kayles_explain (NbReason *reason, guint term, const GArray *wins)
{
  const NbPosition *sum = reason->position;

  for (guint i = 0; i < sum->n_terms; i++)
    if (nb_term_game (&sum->terms[i]) != nb_term_game (&sum->terms[term])
        || nb_pins_get_code (sum->terms[i].rules) != NB_KAYLES)
      return FALSE;
  if (!sum->misere)
    return FALSE;
  nb_reason_say (
      reason, reason->position,
      _ ("Kayles has the same winner whether the last move wins or loses, but for a few exceptions that Sibert and Conway found. Those have only rows of 1, 4, 5, 9, 12, 17, 20 or 25."));
  show_rows (reason, sum);
  nb_reason_say (reason, reason->position,
                 nb_kayles_is_exception (sum)
                     ? _ ("This position is one of them, so the winner changes.")
                     : _ ("This position is not one of them."));
  show_rows (reason, sum);
  if (nb_reason_find_move (reason, wins, is_usual_and_twinned, NULL))
    {
      tell_twins (reason);
      return TRUE;
    }
  reason->is_as_in_normal_play = nb_reason_find_move (reason, wins, is_usual, NULL);
  if (reason->is_as_in_normal_play || (reason->lost == NULL && wins->len == 0))
    return FALSE;
  if (reason->lost == NULL)
    nb_reason_set_move (reason, g_array_index (wins, NbMove, 0));
  tell_exception (reason);
  return TRUE;
}

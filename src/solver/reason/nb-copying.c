/* The reasons that look only at a position's parts: no choice is left, or they pair off. */

#include "solver/reason/nb-explain-private.h"

#define MOST_CUES 24
#define MOST_COPIES_TRIED 64

typedef struct
{
  NbTerm term;
  NbSubject subject;
} Part;

static GArray *
list_live_parts (const NbPosition *position)
{
  GArray *live = g_array_new (FALSE, FALSE, sizeof (Part));

  for (guint term = 0; term < position->n_terms; term++)
    {
      g_autoptr (GArray) parts = nb_term_list_parts (&position->terms[term]);

      for (guint i = 0; i < parts->len; i++)
        if (nb_term_can_move (&g_array_index (parts, NbTerm, i)))
          g_array_append_vals (live, &(Part){ g_array_index (parts, NbTerm, i), { term, i } }, 1);
    }
  return live;
}

static gboolean
is_short (const NbTerm *part, gpointer data)
{
  return nb_term_longest_game_up_to_two (part) <= 1;
}

static gboolean
has_no_choice (const NbPosition *position, gconstpointer data)
{
  for (guint i = 0; i < position->n_terms; i++)
    if (!nb_term_visit_parts (&position->terms[i], is_short, NULL))
      return FALSE;
  return TRUE;
}

static gboolean
is_at_its_end (const NbPosition *position, gconstpointer data)
{
  g_autoptr (GArray) parts = has_no_choice (position, NULL) ? list_live_parts (position) : NULL;

  return parts != NULL && parts->len <= 1;
}

static void
count_last_moves (NbReason *reason, const GArray *parts)
{
  nb_reason_say (
      reason, reason->lost,
      reason->lost->misere
          ? NB_NGETTEXT (
              "Exactly %u move is left, whatever is played. That is odd, so the player to move makes the last one and loses.",
              "Exactly %u moves are left, whatever is played. That is odd, so the player to move makes the last one and loses.",
              parts->len)
          : NB_NGETTEXT (
              "Exactly %u move is left, whatever is played. That is even, so the player to move runs out first and loses.",
              "Exactly %u moves are left, whatever is played. That is even, so the player to move runs out first and loses.",
              parts->len),
      parts->len);
  for (guint i = 0; i < parts->len && parts->len <= MOST_CUES; i++)
    nb_reason_cue (reason, (NbCue){ NB_CUE_TURN, g_array_index (parts, Part, i).subject,
                                    .number = i + 1, .stressed = i + 1 == parts->len });
}

gboolean
nb_explain_ending (const NbCase *self)
{
  NbReason *reason = self->reason;
  g_autoptr (GArray) parts = NULL;

  if (!nb_position_can_move (reason->position))
    {
      nb_reason_say (
          reason, reason->position,
          reason->position->misere
              ? _ ("No move is left. The last move loses, so the player to move has won.")
              : _ ("No move is left, so the player to move has lost."));
      return TRUE;
    }
  if (!nb_reason_find_move (reason, self->analysis->wins, is_at_its_end, NULL)
      && !nb_reason_find_move (reason, self->analysis->wins, has_no_choice, NULL))
    return FALSE;
  parts = list_live_parts (reason->lost);
  if (parts->len == 0)
    nb_reason_advise (reason, _ ("“%s” is the last move of the game."), reason->move_words);
  else if (nb_reason_has_move (reason))
    nb_reason_advise (
        reason,
        reason->lost->misere
            ? (parts->len == 1
                   ? _ ("“%s” leaves only the last move, and whoever makes it loses.")
                   : _ (
                       "“%s” leaves only parts that last one move each, and an odd number of them."))
            : _ ("“%s” leaves only parts that last one move each, and an even number of them."),
        reason->move_words);
  if (parts->len == 1)
    {
      nb_reason_say (reason, reason->lost,
                     _ ("The player to move has to make the last move, and loses."));
      nb_reason_cue (reason, (NbCue){ NB_CUE_GROUP, g_array_index (parts, Part, 0).subject,
                                      .number = NB_UNKNOWN, .stressed = TRUE });
    }
  else if (parts->len > 1)
    count_last_moves (reason, parts);
  return TRUE;
}

/* Rows of Jim that differ only in their leading empty disks are twins too. */
static int
compare_parts (gconstpointer a, gconstpointer b)
{
  const NbTerm *first = a, *second = b;
  guintptr kinds[2];

  for (guint i = 0; i < 2; i++)
    {
      const NbTerm *part = i == 0 ? first : second;

      kinds[i] =
          nb_term_is_nim_heap (part) ? (guintptr) nb_term_game (part) : (guintptr) part->rules;
    }
  return kinds[0] != kinds[1] ? (kinds[0] < kinds[1] ? -1 : 1)
                              : nb_compare_states (&first->state, &second->state);
}

/* In twos, or NULL if some part has no twin. */
static GArray *
list_twins (const NbPosition *position)
{
  g_autoptr (GArray) parts = list_live_parts (position);

  if (parts->len % 2 == 1)
    return NULL;
  g_array_sort (parts, compare_parts);
  for (guint i = 0; i < parts->len; i += 2)
    if (compare_parts (&g_array_index (parts, Part, i), &g_array_index (parts, Part, i + 1)) != 0)
      return NULL;
  return g_steal_pointer (&parts);
}

static gboolean
pairs_off (const NbPosition *position, gconstpointer data)
{
  g_autoptr (GArray) twins = list_twins (position);

  return twins != NULL;
}

/* The copy changes the parts just as the move did. */
static gboolean
is_copy (const GArray *twins, const GArray *tried, const NbPosition *answered)
{
  g_autoptr (GArray) ends = list_live_parts (answered);

  g_array_append_vals (ends, twins->data, twins->len);
  if (ends->len != 2 * tried->len)
    return FALSE;
  g_array_sort (ends, compare_parts);
  for (guint i = 0; i < ends->len; i++)
    if (compare_parts (&g_array_index (ends, Part, i), &g_array_index (tried, Part, i / 2)) != 0)
      return FALSE;
  return TRUE;
}

gboolean
nb_find_copy (const NbPosition *twins, const NbPosition *tried, const GArray *wins, NbMove *copy)
{
  g_autoptr (GArray) before = list_live_parts (twins);
  g_autoptr (GArray) between = list_live_parts (tried);

  g_array_sort (between, compare_parts);
  for (guint i = 0; i < MIN (wins->len, MOST_COPIES_TRIED); i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (tried, g_array_index (wins, NbMove, i), NULL);

      if (is_copy (before, between, after))
        {
          *copy = g_array_index (wins, NbMove, i);
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
nb_explain_copying (const NbCase *self)
{
  NbReason *reason = self->reason;
  g_autoptr (GArray) twins = NULL;
  g_autoptr (GArray) before = NULL;

  if (reason->position->misere
      || !nb_reason_find_move (reason, self->analysis->wins, pairs_off, NULL))
    return FALSE;
  twins = list_twins (reason->lost);
  before = list_live_parts (reason->position);
  if (nb_reason_has_move (reason) && twins->len == 2)
    nb_reason_advise (
        reason,
        before->len == 1 ? _ ("“%s” leaves two halves that are alike, so every move can be copied.")
                         : _ ("“%s” leaves two parts that are alike, so every move can be copied."),
        reason->move_words);
  else if (nb_reason_has_move (reason))
    nb_reason_advise (reason,
                      _ ("“%s” leaves every part with a twin, so every move can be copied."),
                      reason->move_words);
  nb_reason_say (
      reason, reason->lost,
      _ ("Each part has a twin, so the player to move loses: every move is answered with the same move in the twin."));
  for (guint i = 0; i < twins->len && twins->len <= MOST_CUES; i += 2)
    nb_reason_cue (reason, (NbCue){ NB_CUE_PAIR, g_array_index (twins, Part, i).subject,
                                    g_array_index (twins, Part, i + 1).subject });
  return TRUE;
}

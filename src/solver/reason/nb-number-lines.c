/* Reasons that run along the sizes of one heap. */

#include "solver/reason/nb-explain-private.h"

#include "core/nb-words.h"
#include "solver/nb-misere.h"
#include "solver/nb-period.h"

/* In the units of nb_solver_estimate (). */
#define SLIGHT_WORK 2e6
#define SLIGHT_SEARCH 20000
#define FIRST_COUNT 64
#define LAST_COUNT 4096
/* How far a number line reaches to each side of a size that it is about. */
#define REACH 20
#define MOST_REMAINDERS 6
#define MOST_SIZES_LISTED 8

guint64
nb_recall_nimber (NbSolver *solver, const NbTerm *term)
{
  guint64 nimber = NB_UNKNOWN;

  if (nb_solver_estimate (solver, term) <= SLIGHT_WORK)
    nb_solver_find_nimber (solver, term, &nimber, &(NbEffort){ 0 }, NULL);
  return nimber;
}

/* A game whose one set of rules never divides a heap has more to its state, as Fibonacci Nim. */
gboolean
nb_term_is_sized (const NbTerm *term)
{
  const NbGame *game = nb_term_game (term);

  return game->format_rules != NULL
         && (game->parse_rules != NULL || game->check != NULL || game->divides);
}

static gboolean
is_on_table (const NbPosition *position, const NbTerm *term)
{
  for (guint i = 0; i < position->n_terms; i++)
    if (nb_term_equal (&position->terms[i], term))
      return term->state > 0;
  return FALSE;
}

void
nb_show_nimbers (const NbCase *self, guint term)
{
  const NbPosition *position = self->reason->position;
  NbTerm heap = nb_term_with_state (&position->terms[term], 1);
  NbSentence *sentence = nb_reason_get_sentence (self->reason, self->reason->sentences->len - 1);
  guint64 size = position->terms[term].state;
  GArray *stops;

  if (!nb_term_is_sized (&heap))
    return;
  stops = g_array_new (FALSE, FALSE, sizeof (NbStop));
  /* Larger heaps of a rule of one's own may not be valid. */
  for (; heap.state <= MIN (MAX (size, nb_term_game (&heap)->divides ? REACH : 0), REACH);
       heap.state++)
    g_array_append_vals (stops,
                         &(NbStop){ heap.state, nb_recall_nimber (self->solver, &heap),
                                    is_on_table (sentence->position, &heap) },
                         1);
  if (size > REACH)
    g_array_append_vals (stops,
                         &(NbStop){ size, nb_recall_nimber (self->solver, &position->terms[term]),
                                    is_on_table (sentence->position, &position->terms[term]) },
                         1);
  sentence->line = (NbNumberLine){ stops, TRUE, NB_UNKNOWN };
}

typedef struct
{
  NbSolver *solver;
  NbTerm heap;
  gboolean misere;
  GArray *safe; /* Of guint64: the safe sizes below the end of the first period, if there is one. */
  NbPeriod period;
} Sizes;

/* A lone tame heap is lost in misère play where its nimber is 1. */
static NbOutcome
judge_size (const Sizes *self, guint64 size)
{
  NbTerm heap = nb_term_with_state (&self->heap, size);
  g_autoptr (NbPosition) alone = nb_position_new (&heap, 1, self->misere, NULL);
  guint64 nimber;
  gboolean wins;

  if (self->misere && !nb_misere_is_tame (alone))
    return !nb_solver_search_misere (self->solver, alone, &(guint64){ SLIGHT_SEARCH }, &wins,
                                     &(NbEffort){ 0 }, NULL)
               ? NB_OUTCOME_UNKNOWN
               : (wins ? NB_OUTCOME_N : NB_OUTCOME_P);
  nimber = nb_recall_nimber (self->solver, &heap);
  if (nimber == NB_UNKNOWN)
    return NB_OUTCOME_UNKNOWN;
  return nimber == (self->misere ? 1 : 0) ? NB_OUTCOME_P : NB_OUTCOME_N;
}

/* The safe sizes may repeat sooner, and from earlier on, than the nimbers do. */
static NbPeriod
shorten (NbPeriod period, const guint32 *nimbers, guint32 safe)
{
  for (guint length = 1; length <= period.length; length++)
    {
      guint start = period.start + period.length;

      while (period.length % length == 0 && start > 0
             && (nimbers[start - 1] == safe) == (nimbers[start - 1 + length] == safe))
        start--;
      if (start <= period.start)
        return (NbPeriod){ length, start };
    }
  return period;
}

static void
find_period (Sizes *self)
{
  const NbTheory *theory = nb_term_theory (&self->heap);
  g_autofree guint32 *nimbers = g_new (guint32, 3 * LAST_COUNT);
  guint known = 0;

  if (theory->count_values_to_prove == NULL
      || (self->misere && theory->likeness < NB_LIKE_NIM_IN_MISERE_PLAY))
    return;
  for (guint count = FIRST_COUNT; count <= LAST_COUNT && self->period.length == 0; count *= 2)
    {
      for (; known < count; known++)
        {
          guint64 nimber = nb_recall_nimber (self->solver, &(NbTerm){ self->heap.rules, known });

          if (nimber == NB_UNKNOWN)
            return;
          nimbers[known] = nimber;
        }
      self->period = nb_period_find (self->heap.rules, nimbers, count);
    }
  if (self->period.length == 0)
    return;
  for (; known < self->period.start + 2 * self->period.length; known++)
    nimbers[known] = nimbers[known - self->period.length];
  self->period = shorten (self->period, nimbers, self->misere);
  for (guint64 size = 0; size < self->period.start + self->period.length; size++)
    if (nimbers[size] == (guint32) self->misere)
      g_array_append_val (self->safe, size);
}

static NbNumberLine
draw_line (const Sizes *self, guint64 size, guint64 goal)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (NbStop));
  guint64 lowest = MIN (size, goal);

  for (guint64 at = lowest - MIN (lowest, REACH); at <= size; at++)
    {
      NbOutcome outcome;

      if (at > lowest + REACH && at + REACH < size)
        at = size - REACH;
      outcome = judge_size (self, at);
      if (outcome != NB_OUTCOME_UNKNOWN)
        g_array_append_vals (stops, &(NbStop){ at, outcome == NB_OUTCOME_P, at == size }, 1);
    }
  return (NbNumberLine){ stops, FALSE, goal };
}

static char *
describe_period (const Sizes *self)
{
  g_autofree char *list = NULL;
  g_autoptr (GArray) first = g_array_copy (self->safe);

  if (self->period.start == 0 && self->safe->len == 1
      && g_array_index (self->safe, guint64, 0) == 0)
    return g_strdup_printf (_ ("The sizes that are safe to leave are the multiples of %u."),
                            self->period.length);
  if (self->period.start == 0 && self->safe->len <= MOST_REMAINDERS)
    {
      list = nb_words_for_choices (self->safe);
      /* Translators: %s is a number, or a list such as "0, 2 or 3". */
      return g_strdup_printf (
          _ ("A size is safe to leave if its remainder is %s when it is divided by %u."), list,
          self->period.length);
    }
  g_array_set_size (first, MIN (first->len, MOST_SIZES_LISTED));
  list = nb_numbers_join (first, ", ");
  /* Translators: %s lists numbers, such as "0, 2, 7". */
  return g_strdup_printf (
      _ ("The sizes that are safe to leave begin with %s. From %u on, they repeat in steps of %u."),
      list, self->period.start, self->period.length);
}

static char *
describe_search (const Sizes *self)
{
  g_autofree char *list = NULL;

  for (guint64 size = 0;
       size <= MIN (self->heap.state, LAST_COUNT) && self->safe->len < MOST_SIZES_LISTED; size++)
    {
      NbOutcome outcome = judge_size (self, size);

      if (outcome == NB_OUTCOME_UNKNOWN)
        break;
      g_array_append_vals (self->safe, &size, outcome == NB_OUTCOME_P);
    }
  list = nb_numbers_join (self->safe, ", ");
  if (self->safe->len == 0)
    return NULL;
  return g_strdup_printf (
      self->misere
          /* Translators: %s lists numbers, such as "0, 2, 7". */
          ? _ (
              "Work up from the smallest heap. A size is safe to leave if it has a move, but none to a safe size. The first are %s, and Nimbers has proved no pattern in them.")
          /* Translators: %s lists numbers, such as "0, 2, 7". */
          : _ (
              "Work up from the smallest heap. A size is safe to leave if it has no move to a safe size. The first are %s, and Nimbers has proved no pattern in them."),
      list);
}

/* Whether the moves are to take anything from 1 to one less than the period. */
static gboolean
adds_up (const Sizes *self)
{
  NbTerm heap = nb_term_with_state (&self->heap, 2 * (guint64) self->period.length);
  g_autoptr (NbPosition) alone = nb_position_new (&heap, 1, FALSE, NULL);
  g_autoptr (GArray) moves = nb_position_list_moves (alone);
  NbOption option;

  for (guint i = 0; i < moves->len; i++)
    if (!nb_position_get_option (alone, g_array_index (moves, NbMove, i), &option, NULL)
        || heap.state - option.states[0] >= self->period.length)
      return FALSE;
  return moves->len + 1 == self->period.length;
}

gboolean
nb_explain_safe_sizes (const NbCase *self)
{
  NbReason *reason = self->reason;
  g_autoptr (GArray) safe = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree char *pattern = NULL;
  Sizes sizes = { self->solver, .misere = reason->position->misere, .safe = safe };
  guint term = 0;
  guint64 goal;

  if (nb_position_count_live_terms (reason->position, &term) != 1
      || !nb_term_is_sized (&reason->position->terms[term])
      || nb_term_game (&reason->position->terms[term])->divides)
    return FALSE;
  sizes.heap = reason->position->terms[term];
  find_period (&sizes);
  pattern = sizes.period.length > 0 ? describe_period (&sizes) : describe_search (&sizes);
  if (pattern == NULL)
    return FALSE;
  if (reason->lost == NULL)
    nb_reason_set_move (reason, nb_analysis_get_win (self->analysis, 0));
  goal = reason->lost->terms[term].state;
  nb_reason_say (reason, reason->position, "%s", pattern)->line =
      draw_line (&sizes, sizes.heap.state, NB_UNKNOWN);
  if (nb_reason_has_move (reason))
    nb_reason_advise (reason,
                      _ ("“%s” leaves %" PRIu64 ", a safe size: the player to move from it loses."),
                      reason->move_words, goal)
        ->line = draw_line (&sizes, sizes.heap.state, goal);
  else
    nb_reason_advise (reason,
                      _ ("%" PRIu64 " is a safe size to leave, so the player to move loses."), goal)
        ->line = draw_line (&sizes, goal, NB_UNKNOWN);
  (sizes.period.length > 0 && adds_up (&sizes)
       ? nb_reason_say (
           reason, reason->lost,
           _ ("Answer each move so that the two add up to %u. That leaves a safe size again."),
           sizes.period.length)
       : nb_reason_say (
           reason, reason->lost,
           _ ("No move joins two safe sizes. Answer each move by going to a safe size again.")))
      ->line = draw_line (&sizes, goal, NB_UNKNOWN);
  return TRUE;
}

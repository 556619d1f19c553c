/* What each sentence claims. */

#include "games/common/graph/nb-graph-game.h"
#include "solver/nb-claims.h"
#include "support/nb-oracle.h"

typedef struct
{
  const NbReason *reason;
  const NbSentence *sentence;
  const guint64 *numbers; /* From the words that tell the claim on. */
  guint count;
} Claim;

static gboolean
is_listed (const guint64 *numbers, guint count, guint64 number)
{
  for (guint i = 0; i < count; i++)
    if (numbers[i] == number)
      return TRUE;
  return FALSE;
}

static guint64
get_last (const Claim *self)
{
  return self->numbers[self->count - 1];
}

static gboolean
counts_the_moves (const Claim *self)
{
  g_autofree char *text = nb_position_to_string (self->reason->lost);
  g_autoptr (GArray) parts = nb_claims_list_parts (self->reason->lost);

  return nb_oracle_longest_game (text) == self->numbers[0] && parts->len == self->numbers[0]
         && self->numbers[0] % 2 == (strstr (self->sentence->text, "is odd") != NULL);
}

static gboolean
names_the_heaps (const Claim *self)
{
  guint64 sum = 0;

  for (guint i = 0; i < self->count && self->count == self->sentence->cues->len; i++)
    {
      if (g_array_index (self->sentence->cues, NbCue, i).number != self->numbers[i])
        return FALSE;
      sum ^= self->numbers[i];
    }
  return self->count == self->sentence->cues->len
         && sum == nb_claims_add_nimbers (self->sentence->position);
}

static gboolean
counts_the_heaps (const Claim *self)
{
  return self->numbers[0] == self->sentence->cues->len;
}

static gboolean
names_the_odd_groups (const Claim *self)
{
  guint64 sum = 0;

  for (guint i = 0; i < self->count; i++)
    sum += __builtin_popcountll (self->numbers[i]) == 1 ? self->numbers[i] : G_MAXUINT;
  return sum == nb_claims_add_nimbers (self->reason->position);
}

static gboolean
names_the_largest_odd_group (const Claim *self)
{
  return __builtin_popcountll (self->numbers[0]) == 1
         && nb_claims_add_nimbers (self->reason->position) / self->numbers[0] == 1;
}

static NbSubject
find_stressed (const Claim *self)
{
  for (guint i = 0; i < self->sentence->cues->len; i++)
    if (g_array_index (self->sentence->cues, NbCue, i).kind == NB_CUE_GROUP
        && g_array_index (self->sentence->cues, NbCue, i).stressed)
      return g_array_index (self->sentence->cues, NbCue, i).subject;
  nb_claims_fail (self->reason, "Marking the part that it speaks of");
}

static guint
count_parts_like (const NbPosition *position, const NbTerm *part)
{
  g_autoptr (GArray) parts = nb_claims_list_parts (position);
  guint count = 0;

  for (guint i = 0; i < parts->len; i++)
    count += nb_term_equal (&g_array_index (parts, NbTerm, i), part);
  return count;
}

/* Of the coins or steps that a move changes, it is made in the last that counts. */
static gboolean
is_moved_in (const NbReason *reason, NbSubject subject)
{
  const NbTerm *term = &reason->position->terms[subject.term];
  g_autoptr (GArray) parts = nb_term_list_parts (term);
  const NbTerm *part = &g_array_index (parts, NbTerm, subject.part);

  if (!subject.is_stretch)
    return count_parts_like (reason->lost, part) < count_parts_like (reason->position, part);
  if (g_str_equal (nb_term_game (term)->id, "arrows"))
    return (subject.first - nb_graph_get_counter_place (nb_term_get_graph (term), 0, 0))
               / NB_MOST_COUNTERS
           == nb_term_get_graph (term)
                  ->edges[nb_graph_find_edge (nb_term_get_graph (term), reason->move.code)]
                  .ends[0];
  if (g_str_equal (nb_term_game (term)->id, "stairs"))
    return nb_claims_value_subject (reason->lost, subject)
           != nb_claims_value_subject (reason->position, subject);
  return (term->state ^ reason->lost->terms[subject.term].state) >> subject.first == 1;
}

static gboolean
changes (const Claim *self, guint64 from, guint64 to)
{
  return find_stressed (self).term == self->reason->move.term
         && is_moved_in (self->reason, find_stressed (self))
         && nb_claims_value_subject (self->reason->position, find_stressed (self)) == from
         && (from ^ to) == nb_claims_add_nimbers (self->reason->position);
}

static gboolean
changes_a_heap (const Claim *self)
{
  return changes (self, self->numbers[0], self->numbers[1]);
}

static gboolean
picks_a_heap (const Claim *self)
{
  return names_the_largest_odd_group (self) && (self->numbers[1] & self->numbers[0]) != 0
         && changes (self, self->numbers[1], self->numbers[2]);
}

/* Those of the last picture of the lost position. Their sizes are checked as cues. */
static guint
count_heaps_left (const NbReason *reason, guint64 least, guint64 most)
{
  guint count = 0, index = reason->sentences->len - 1;
  const GArray *cues;

  while (nb_reason_get_sentence (reason, index)->position != reason->lost)
    index--;
  cues = nb_reason_get_sentence (reason, index)->cues;
  for (const NbCue *cue = (NbCue *) cues->data; cue < (NbCue *) cues->data + cues->len; cue++)
    count += nb_claims_is_heap (reason, *cue) && cue->number >= least && cue->number <= most;
  return count;
}

static gboolean
leaves_two_heaps (const Claim *self)
{
  return count_heaps_left (self->reason, 1, G_MAXUINT) == 2
         && count_heaps_left (self->reason, self->numbers[0], self->numbers[0]) == 2;
}

static gboolean
leaves_odd_ones (const Claim *self)
{
  return count_heaps_left (self->reason, 1, 1) % 2 == 1
         && count_heaps_left (self->reason, 2, G_MAXUINT) == 0;
}

static gboolean
leaves_no_chips (const Claim *self)
{
  return count_heaps_left (self->reason, 1, G_MAXUINT) == 0;
}

static gboolean
names_the_options (const Claim *self)
{
  g_autofree char *text =
      nb_term_to_string (&self->reason->position->terms[find_stressed (self).term]);
  g_auto (GStrv) options = nb_oracle_list_options (text);
  guint64 found = 0, named = 0;

  for (GStrv option = options; *option != NULL; option++)
    found |= (guint64) 1 << nb_oracle_nimber (*option);
  for (guint i = 0; i + 1 < self->count; i++)
    named |= (guint64) 1 << self->numbers[i];
  return found == named && get_last (self) == nb_oracle_nimber (text);
}

static gboolean
names_an_option (const Claim *self)
{
  const NbPosition *before = self->sentence->before;

  return (nb_claims_add_nimbers (before)
          ^ nb_claims_get_nimber (&before->terms[self->sentence->last.term]) ^ self->numbers[0])
         == nb_claims_add_nimbers (self->sentence->position);
}

static gboolean
names_multiples (const Claim *self)
{
  for (guint64 size = 0; size < 100; size++)
    if (nb_claims_is_safe (self->reason, size) != (size % self->numbers[0] == 0))
      return FALSE;
  return TRUE;
}

static gboolean
names_remainders (const Claim *self)
{
  for (guint64 size = 0; size < 100; size++)
    if (nb_claims_is_safe (self->reason, size)
        != is_listed (self->numbers, self->count - 1, size % get_last (self)))
      return FALSE;
  return TRUE;
}

static gboolean
names_the_first_sizes (const Claim *self)
{
  for (guint64 size = 0; size <= get_last (self); size++)
    if (nb_claims_is_safe (self->reason, size) != is_listed (self->numbers, self->count, size))
      return FALSE;
  return TRUE;
}

static gboolean
names_a_late_period (const Claim *self)
{
  for (guint64 size = self->numbers[self->count - 2]; size < 100; size++)
    if (nb_claims_is_safe (self->reason, size)
        != nb_claims_is_safe (self->reason, size + get_last (self)))
      return FALSE;
  return names_the_first_sizes (&(Claim){ self->reason, NULL, self->numbers, self->count - 2 });
}

static gboolean
names_the_safe_size (const Claim *self)
{
  g_autoptr (GArray) numbers = nb_claims_read_numbers (self->sentence->text);

  return g_array_index (numbers, guint64, 0)
         == self->reason->lost
                ->terms[nb_claims_get_live_term (self->reason) - self->reason->position->terms]
                .state;
}

static gboolean
is_safe_square (const Claim *self, const guint64 *square)
{
  g_autofree char *text =
      g_strdup_printf ("%sWythoff(%" PRIu64 ",%" PRIu64 ")",
                       self->reason->position->misere ? "misere " : "", square[0], square[1]);

  return !nb_oracle_next_player_wins (text);
}

static gboolean
names_safe_squares (const Claim *self)
{
  for (guint i = 0; i < self->count; i += 2)
    if (!is_safe_square (self, self->numbers + i))
      return FALSE;
  return TRUE;
}

static gboolean
uses_the_golden_ratio (const Claim *self)
{
  const guint64 *square = self->numbers + 3;

  return square[0] == self->numbers[0] * 1618 / 1000 && square[1] == square[0] + self->numbers[0]
         && is_safe_square (self, square);
}

static gboolean
counts_the_chips (const Claim *self)
{
  return self->numbers[0] + self->reason->position->misere
         == nb_term_get_size (nb_claims_get_live_term (self->reason));
}

static gboolean
splits_the_chips (const Claim *self)
{
  guint64 rest = self->numbers[0];

  for (guint i = self->count; i-- > 1; rest -= self->numbers[i])
    if (self->numbers[i] != nb_claims_get_smallest_fibonacci_part (rest))
      return FALSE;
  return counts_the_chips (self)
         && (self->count > 1 ? rest == 0 : nb_claims_get_smallest_fibonacci_part (rest) == rest);
}

static gboolean
takes_the_smallest_part (const Claim *self)
{
  return splits_the_chips (self) && self->reason->move.code == get_last (self);
}

static gboolean
is_above_the_limit (const Claim *self)
{
  const NbReason *reason = self->reason;
  g_autofree char *text = nb_term_to_string (
      &reason->lost->terms[nb_claims_get_live_term (reason) - reason->position->terms]);
  g_autoptr (GArray) state = nb_claims_read_numbers (text);

  return self->numbers[0] > self->numbers[1]
         && self->numbers[1] == g_array_index (state, guint64, 1)
         && self->numbers[0]
                == nb_claims_get_smallest_fibonacci_part (g_array_index (state, guint64, 0)
                                                          - reason->lost->misere);
}

static gboolean
counts_the_summits (const Claim *self)
{
  g_autoptr (GArray) parts = nb_claims_list_parts (self->reason->lost);
  guint64 summits = 0;

  for (const NbTerm *part = (NbTerm *) parts->data; part < (NbTerm *) parts->data + parts->len;
       part++)
    summits += nb_term_find_measure (part, "summits")->get (part);
  return summits == (self->count > 0 ? self->numbers[0] : 0) && summits % 2 == 0;
}

static gboolean
names_the_exceptional_rows (const Claim *self)
{
  const NbPosition *sum = self->reason->position;
  gboolean is_listed_only = TRUE;

  for (const NbTerm *row = sum->terms; row < sum->terms + sum->n_terms; row++)
    is_listed_only &= row->state == 0 || is_listed (self->numbers, self->count, row->state);
  return is_listed_only || nb_claims_is_lost (sum) == (nb_claims_add_nimbers (sum) == 0);
}

static gboolean
is_usual (const Claim *self)
{
  return nb_claims_is_lost (self->reason->position)
         == (nb_claims_add_nimbers (self->reason->position) == 0);
}

static gboolean
is_an_exception (const Claim *self)
{
  return !is_usual (self);
}

static gboolean
is_no_exception (const Claim *self)
{
  return nb_claims_add_nimbers (self->reason->lost) == 0;
}

static gboolean
fits_the_exception (const Claim *self)
{
  const NbPosition *sum = self->reason->lost;
  g_auto (GStrv) groups = g_strsplit (strchr (self->sentence->text, ':'), ", an", -1);
  guint n_rows = nb_position_count_live_terms (sum, NULL);

  for (GStrv group = groups; *group != NULL; group++)
    {
      g_autoptr (GArray) lengths = nb_claims_read_numbers (*group);
      guint count = 0;

      for (guint i = 0; i < sum->n_terms; i++)
        count += is_listed ((guint64 *) lengths->data, lengths->len, sum->terms[i].state);
      if (strstr (*group, "one row") != NULL ? count != 1
                                             : count % 2 != (strstr (*group, "odd") != NULL))
        return FALSE;
      n_rows -= count;
    }
  return n_rows == 0 && nb_claims_add_nimbers (sum) != 0;
}

/* As Nim heaps, the stalks cancel the one that they fold into. */
static gboolean
folds_the_stalks (const Claim *self)
{
  g_autoptr (GString) heaps = g_string_new ("N0");

  for (guint i = 0; i < self->count; i++)
    g_string_append_printf (heaps, " + N%" PRIu64, self->numbers[i]);
  return !nb_oracle_next_player_wins (heaps->str);
}

static gboolean
values_a_point (const Claim *self)
{
  NbTerm counter = *nb_claims_get_live_term (self->reason);
  g_autofree char *text = NULL;
  g_auto (GStrv) options = NULL;
  guint64 reached = 0, named = 0;

  counter.state = nb_counters_pack ((NbCounters){ 1 });
  g_assert_true (nb_term_find_axis (&counter, 0)->set (&counter, self->numbers[0], NULL));
  text = nb_term_to_string (&counter);
  options = nb_oracle_list_options (text);
  for (GStrv option = options; *option != NULL; option++)
    reached |= nb_bit (nb_oracle_nimber (*option));
  for (guint i = 1; i + 1 < self->count; i++)
    named |= nb_bit (self->numbers[i]);
  return named == reached && get_last (self) == nb_oracle_nimber (text);
}

/* A sentence makes each claim whose words it has. Those without a check state a rule, which is
 * played out as a strategy or checked through the cues. */
static struct
{
  const char *words;
  gboolean (*holds) (const Claim *self);
  gboolean is_met;
} claims[] = {
  { "Exactly ", counts_the_moves },
  { "Nim with heaps of", names_the_heaps },
  { "The groups of", names_the_odd_groups },
  { "are those of", names_the_largest_odd_group },
  { "Pick a heap", picks_a_heap },
  { "turns a heap of", changes_a_heap },
  { "like turning a Nim heap of", changes_a_heap },
  { "two equal heaps of", leaves_two_heaps },
  { "each play like a Nim heap of", leaves_two_heaps },
  { "an odd number of Nim heaps of 1", leaves_odd_ones },
  { "with no chips left", leaves_no_chips },
  { "can be made to play like", names_the_options },
  { "all that is left there plays like", names_an_option },
  { "that are left play like", names_the_heaps },
  { "What is left plays like a Nim heap", names_the_heaps },
  { "is one of them", is_an_exception },
  { "is not one of them", is_usual },
  { "the multiples of", names_multiples },
  { "its remainder is", names_remainders },
  { "The first are", names_the_first_sizes },
  { "safe to leave begin with", names_a_late_period },
  { "a safe size: ", names_the_safe_size },
  { "is a safe size to leave", names_the_safe_size },
  { "safe to move to are", names_safe_squares },
  { "whose numbers differ by", uses_the_golden_ratio },
  { "the last of the other", counts_the_chips },
  { "so on), the largest first", splits_the_chips },
  { "takes the smallest Fibonacci part", takes_the_smallest_part },
  { "The smallest Fibonacci part,", is_above_the_limit },
  { "Every pair is whole", counts_the_summits },
  { "Those have only rows of", names_the_exceptional_rows },
  { "is no exception", is_no_exception },
  { "loses this exception", fits_the_exception },
  { "Stalks of", folds_the_stalks },
  { "From point", values_a_point },
  { "that point is worth 0", NULL },
  { "Every group has a twin", NULL },
  { "the two add up to", NULL },
  { "no heap above 1", NULL },
  { "only steps 1, 3, 5", NULL },
  { "From the left they are", NULL },
  { "its solid disks are worth", NULL },
  { "3 and 4 change places", NULL },
};

void
nb_claims_check_words (const NbReason *reason, const NbSentence *sentence)
{
  g_autoptr (GArray) all = nb_claims_read_numbers (sentence->text);
  gboolean is_accounted_for = all->len == 0;

  if (g_str_has_prefix (sentence->text, "So this is Nim with ") && all->len == 1)
    {
      NB_ASSERT_CLAIM (reason,
                       counts_the_heaps (&(Claim){ reason, sentence, (guint64 *) all->data, 1 }));
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (claims); i++)
    {
      const char *words = strstr (sentence->text, claims[i].words);
      g_autoptr (GArray) numbers = words != NULL ? nb_claims_read_numbers (words) : NULL;

      if (words == NULL)
        continue;
      claims[i].is_met = is_accounted_for = TRUE;
      if (claims[i].holds != NULL
          && !claims[i].holds (
              &(Claim){ reason, sentence, (guint64 *) numbers->data, numbers->len }))
        nb_claims_fail (reason, claims[i].words);
    }
  NB_ASSERT_CLAIM (reason, is_accounted_for);
}

void
nb_claims_assert_all_checked (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (claims); i++)
    if (!claims[i].is_met)
      g_test_fail_printf ("No reason said “%s”", claims[i].words);
}

#include "solver/nb-claims.h"

#include "games/common/graph/nb-graph-game.h"
#include "support/nb-oracle.h"

void
nb_claims_fail (const NbReason *reason, const char *what)
{
  g_error ("%s fails for %s: %s", what, nb_position_to_string (reason->position),
           nb_reason_to_string (reason));
}

guint
nb_claims_get_nimber (const NbTerm *term)
{
  g_autofree char *text = nb_term_to_string (term);

  return nb_oracle_nimber (text);
}

guint
nb_claims_add_nimbers (const NbPosition *position)
{
  guint sum = 0;

  for (guint i = 0; i < position->n_terms; i++)
    sum ^= nb_claims_get_nimber (&position->terms[i]);
  return sum;
}

gboolean
nb_claims_is_lost (const NbPosition *position)
{
  g_autofree char *text = position->misere ? nb_position_to_string (position) : NULL;

  return text != NULL ? !nb_oracle_next_player_wins (text) : nb_claims_add_nimbers (position) == 0;
}

GArray *
nb_claims_read_numbers (const char *text)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (char *at = (char *) text; *at != '\0';)
    if (g_str_has_prefix (at, "“"))
      at = strstr (at, "”");
    else if (g_ascii_isdigit (*at))
      nb_append_state (g_ascii_strtoull (at, &at, 10), numbers);
    else
      at++;
  return numbers;
}

GArray *
nb_claims_list_parts (const NbPosition *position)
{
  GArray *live = g_array_new (FALSE, FALSE, sizeof (NbTerm));

  for (guint term = 0; term < position->n_terms; term++)
    {
      g_autoptr (GArray) parts = nb_term_list_parts (&position->terms[term]);

      for (const NbTerm *part = (NbTerm *) parts->data; part < (NbTerm *) parts->data + parts->len;
           part++)
        g_array_append_vals (live, part, nb_term_can_move (part));
    }
  return live;
}

guint64
nb_claims_get_smallest_fibonacci_part (guint64 chips)
{
  static const guint64 numbers[] = { 89, 55, 34, 21, 13, 8, 5, 3, 2, 1 };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (chips == numbers[i])
      break;
    else if (chips > numbers[i])
      chips -= numbers[i];
  return chips;
}

/* A stretch is one coin, counter or step, which is valued with all the others cleared. */
guint
nb_claims_value_subject (const NbPosition *position, NbSubject subject)
{
  const NbTerm *term = &position->terms[subject.term];
  g_autoptr (GArray) parts = nb_term_list_parts (term);
  g_autofree char *text = nb_term_to_string (term);
  g_autoptr (GArray) steps = nb_claims_read_numbers (text);

  if (!subject.is_stretch)
    return nb_claims_get_nimber (&g_array_index (parts, NbTerm, subject.part));
  if (g_str_has_prefix (text, "Arrows"))
    {
      guint point = (subject.first - nb_graph_get_counter_place (nb_term_get_graph (term), 0, 0))
                    / NB_MOST_COUNTERS;

      return nb_claims_get_nimber (
          &(NbTerm){ term->rules, nb_counters_pack ((NbCounters){ 1, { point } }) });
    }
  if (g_str_has_prefix (text, "Stairs"))
    return subject.first % 2 == 0 ? g_array_index (steps, guint64, subject.first) : G_MAXUINT;
  return nb_claims_get_nimber (
      &(NbTerm){ term->rules, term->state & (guint64) 1 << subject.first });
}

gboolean
nb_claims_is_heap (const NbReason *reason, NbCue cue)
{
  return cue.kind == NB_CUE_NIM_HEAP || cue.kind == NB_CUE_GROUPS
         || (cue.kind == NB_CUE_GROUP && reason->kind == NB_REASON_NIM && cue.number != NB_UNKNOWN
             && !reason->is_as_in_normal_play);
}

static void
check_cues (const NbReason *reason, const NbSentence *sentence)
{
  for (guint i = 0; i < sentence->cues->len; i++)
    {
      NbCue cue = g_array_index (sentence->cues, NbCue, i);

      NB_ASSERT_CLAIM (reason, cue.subject.term < sentence->position->n_terms);
      if (nb_claims_is_heap (reason, cue))
        NB_ASSERT_CLAIM (reason,
                         cue.number == nb_claims_value_subject (sentence->position, cue.subject));
      if (cue.kind == NB_CUE_PAIR)
        NB_ASSERT_CLAIM (reason, nb_claims_value_subject (sentence->position, cue.subject)
                                     == nb_claims_value_subject (sentence->position, cue.other));
      if (cue.kind == NB_CUE_GROUPS && cue.stressed != 0)
        NB_ASSERT_CLAIM (reason, cue.stressed == nb_claims_add_nimbers (sentence->position));
    }
}

const NbTerm *
nb_claims_get_live_term (const NbReason *reason)
{
  guint term = 0;

  nb_position_count_live_terms (reason->position, &term);
  return &reason->position->terms[term];
}

gboolean
nb_claims_is_safe (const NbReason *reason, guint64 size)
{
  NbTerm heap = nb_term_with_state (nb_claims_get_live_term (reason), size);
  g_autoptr (NbPosition) alone = nb_position_new (&heap, 1, reason->position->misere, NULL);

  return nb_claims_is_lost (alone);
}

static gboolean
has_nimbers_of (const NbNumberLine *line, const NbTerm *term)
{
  for (guint i = 0; i < line->stops->len; i++)
    {
      NbStop stop = g_array_index (line->stops, NbStop, i);

      /* The oracle is slow on longer rows. */
      if (stop.size <= 10
          && stop.value != nb_claims_get_nimber (&(NbTerm){ term->rules, stop.size }))
        return FALSE;
    }
  return TRUE;
}

static void
check_line (const NbReason *reason, const NbNumberLine *line)
{
  gboolean fits = !line->shows_nimbers;

  for (guint i = 0; i < line->stops->len && !line->shows_nimbers; i++)
    NB_ASSERT_CLAIM (reason, g_array_index (line->stops, NbStop, i).value
                                 == (guint64) nb_claims_is_safe (
                                     reason, g_array_index (line->stops, NbStop, i).size));
  for (const NbTerm *term = reason->position->terms;
       !fits && term < reason->position->terms + reason->position->n_terms; term++)
    fits = nb_term_game (term)->format_rules != NULL && has_nimbers_of (line, term);
  NB_ASSERT_CLAIM (reason, fits);
}

void
nb_claims_check (const NbReason *reason)
{
  for (guint i = 0; i < reason->sentences->len; i++)
    {
      const NbSentence *sentence = nb_reason_get_sentence (reason, i);

      check_cues (reason, sentence);
      if (sentence->line.stops != NULL)
        check_line (reason, &sentence->line);
      nb_claims_check_words (reason, sentence);
    }
}

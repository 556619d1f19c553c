#include "core/nb-reason.h"

#include "core/nb-words.h"

/* Trying a move costs as much as the position has terms. */
#define MOST_TERMS_TRIED 20000

static void
clear_sentence (gpointer data)
{
  NbSentence *sentence = data;

  g_free (sentence->text);
  nb_position_unref (sentence->position);
  g_clear_pointer (&sentence->before, nb_position_unref);
  g_array_unref (sentence->cues);
  g_clear_pointer (&sentence->line.stops, g_array_unref);
}

NbReason *
nb_reason_new (NbPosition *position, NbOutcome outcome)
{
  NbReason *self = g_atomic_rc_box_new0 (NbReason);

  self->position = nb_position_ref (position);
  self->move.term = NB_ALL_TERMS;
  self->lost = outcome == NB_OUTCOME_P ? nb_position_ref (position) : NULL;
  self->sentences = g_array_new (FALSE, FALSE, sizeof (NbSentence));
  g_array_set_clear_func (self->sentences, clear_sentence);
  return self;
}

NbReason *
nb_reason_ref (NbReason *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbReason *self = data;

  nb_position_unref (self->position);
  g_clear_pointer (&self->lost, nb_position_unref);
  g_free (self->move_words);
  g_array_unref (self->sentences);
}

void
nb_reason_unref (NbReason *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

char *
nb_reason_to_string (const NbReason *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->sentences->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", nb_reason_get_sentence (self, i)->text);
  return g_string_free (text, FALSE);
}

void
nb_reason_set_move (NbReason *self, NbMove move)
{
  g_clear_pointer (&self->lost, nb_position_unref);
  g_free (self->move_words);
  self->move = move;
  self->move_words = nb_words_for_move (self->position, move);
  self->lost = nb_position_play (self->position, move, NULL);
}

gboolean
nb_reason_find_move (NbReason *self, const GArray *wins, NbPositionTest test, gconstpointer data)
{
  if (self->lost != NULL)
    return test (self->lost, data);
  for (guint i = 0; i < MIN (wins->len, MOST_TERMS_TRIED / self->position->n_terms + 1); i++)
    {
      g_autoptr (NbPosition) after =
          nb_position_play (self->position, g_array_index (wins, NbMove, i), NULL);

      if (test (after, data))
        {
          nb_reason_set_move (self, g_array_index (wins, NbMove, i));
          return TRUE;
        }
    }
  return FALSE;
}

G_GNUC_PRINTF (3, 0)
static NbSentence *
add_sentence (NbReason *self, NbPosition *position, const char *format, va_list arguments)
{
  NbSentence sentence = { g_strdup_vprintf (format, arguments), nb_position_ref (position),
                          .move.term = NB_ALL_TERMS,
                          .cues = g_array_new (FALSE, FALSE, sizeof (NbCue)) };

  if (nb_reason_has_move (self) && position == self->lost)
    {
      sentence.before = nb_position_ref (self->position);
      sentence.last = self->move;
    }
  g_array_append_val (self->sentences, sentence);
  return nb_reason_get_sentence (self, self->sentences->len - 1);
}

NbSentence *
nb_reason_say (NbReason *self, NbPosition *position, const char *format, ...)
{
  NbSentence *sentence;
  va_list arguments;

  va_start (arguments, format);
  sentence = add_sentence (self, position, format, arguments);
  va_end (arguments);
  return sentence;
}

NbSentence *
nb_reason_advise (NbReason *self, const char *format, ...)
{
  NbSentence *sentence;
  va_list arguments;

  self->gist = self->sentences->len;
  va_start (arguments, format);
  sentence = add_sentence (self, self->position, format, arguments);
  va_end (arguments);
  sentence->move = self->move;
  return sentence;
}

void
nb_reason_cue (NbReason *self, NbCue cue)
{
  g_array_append_val (nb_reason_get_sentence (self, self->sentences->len - 1)->cues, cue);
}

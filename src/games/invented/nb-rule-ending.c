#include "games/invented/nb-rule-ending.h"

#include "games/invented/nb-rule-moves.h"

#define MOST_MOVES_SEEN 200000
/* For a rule that tries much and finds few moves. The solver notices what this misses. */
#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)
/* At each end of a long line. */
#define STEPS_SHOWN 4

enum
{
  ON_THE_LINE = 1,
  ENDS,
};

typedef struct
{
  guint64 state;
  guint first_option; /* Where its options start on the stack. */
} Frame;

typedef struct
{
  NbTerm term;
  GArray *line;    /* Of Frame. */
  GArray *options; /* Of guint64: those of the line that are still to be followed. */
  GHashTable *seen;
  guint n_moves;
  NbNumbers too_large;
} Walk;

static gboolean
add_option (const NbRuleMove *move, gpointer data)
{
  Walk *self = data;
  guint count = nb_term_get_move_rule (&self->term)->n_numbers;

  for (guint list = 0; list < move->n_lists; list++)
    for (guint i = 0; move->passes_limit && i < count; i++)
      if (move->lists[list].at[i] > nb_get_number_limit (count))
        {
          self->too_large = move->lists[list];
          return FALSE;
        }
  for (guint list = 0; list < move->n_lists && self->n_moves < MOST_MOVES_SEEN; list++)
    nb_append_state (nb_numbers_pack (&move->lists[list], count), self->options);
  self->n_moves++;
  return TRUE;
}

static char *
write_line (const Walk *self, NbNumbers last)
{
  guint count = nb_term_get_move_rule (&self->term)->n_numbers;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i <= self->line->len; i++)
    {
      NbNumbers numbers = i < self->line->len ? nb_term_get_numbers (&(NbTerm){
                              self->term.rules, g_array_index (self->line, Frame, i).state })
                                              : last;
      g_autofree char *step = nb_numbers_to_string (&numbers, count, ",");

      if (i < STEPS_SHOWN || i + STEPS_SHOWN > self->line->len)
        g_string_append_printf (text, "%s(%s)", i > 0 ? " → " : "", step);
      else if (i == STEPS_SHOWN)
        g_string_append (text, " → …");
    }
  return g_string_free (text, FALSE);
}

static gboolean
refuse_return (const Walk *self, GError **error)
{
  NbNumbers numbers = nb_term_get_numbers (&self->term);
  g_autofree char *line = write_line (self, numbers);
  g_autofree char *again =
      nb_numbers_to_string (&numbers, nb_term_get_move_rule (&self->term)->n_numbers, ",");

  return nb_fail (error, NB_ERROR_PARSE,
                  _ ("This game could go on for ever, since (%s) can come back: %s."), again, line);
}

static gboolean
check_new_options (Walk *self, guint first, GError **error)
{
  for (guint i = first; i < self->options->len; i++)
    {
      self->term.state = g_array_index (self->options, guint64, i);
      if (GPOINTER_TO_INT (g_hash_table_lookup (self->seen, &self->term.state)) == ON_THE_LINE)
        return refuse_return (self, error);
    }
  return TRUE;
}

static gboolean
enter (Walk *self, GError **error)
{
  guint count = nb_term_get_move_rule (&self->term)->n_numbers;
  Frame frame = { self->term.state, self->options->len };
  g_autofree char *line = NULL;
  NbRuleVisit visit;

  g_hash_table_insert (self->seen, g_memdup2 (&self->term.state, sizeof (guint64)),
                       GINT_TO_POINTER (ON_THE_LINE));
  g_array_append_val (self->line, frame);
  visit = nb_rule_visit_moves (&self->term, NULL, add_option, self);
  if (visit == NB_RULE_VISIT_TOO_LONG)
    return nb_fail (
        error, NB_ERROR_LIMIT,
        _ ("This rule has more than two million choices to try in one position. Use smaller numbers, or fewer letters."));
  if (visit == NB_RULE_VISIT_DONE)
    return check_new_options (self, frame.first_option, error);
  line = write_line (self, self->too_large);
  return nb_fail (error, NB_ERROR_LIMIT,
                  _ ("Under this rule a number can pass its limit of %u: %s."),
                  nb_get_number_limit (count), line);
}

static guint
hash_state (gconstpointer state)
{
  return (guint) (*(const guint64 *) state * 0x9E3779B97F4A7C15 >> 32);
}

/* The last options come first. They take the most, and so soon reach the small positions. */
gboolean
nb_rule_check_ending (const NbTerm *term, GError **error)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (Frame));
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (hash_state, g_int64_equal, g_free, NULL);
  Walk self = { *term, line, options, seen };
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  if (!enter (&self, error))
    return FALSE;
  while (!nb_term_get_move_rule (term)->never_grows && line->len > 0
         && self.n_moves < MOST_MOVES_SEEN && g_get_monotonic_time () < deadline)
    {
      Frame top = g_array_index (line, Frame, line->len - 1);

      if (options->len == top.first_option)
        {
          g_hash_table_insert (seen, g_memdup2 (&top.state, sizeof top.state),
                               GINT_TO_POINTER (ENDS));
          g_array_set_size (line, line->len - 1);
          continue;
        }
      self.term.state = g_array_index (options, guint64, options->len - 1);
      g_array_set_size (options, options->len - 1);
      if (!g_hash_table_contains (seen, &self.term.state) && !enter (&self, error))
        return FALSE;
    }
  return TRUE;
}

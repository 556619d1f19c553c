#include "study/nb-nimber-sequence.h"

#include "core/nb-words.h"
#include "games/nb-notation.h"
#include "study/nb-sweep.h"

#define MOST_PINS 1000000
#define MOST_CHIPS 100000
#define MOST_TYPED 10000
#define MOST_COINS 64
#define WIDEST_FOLD 100
#define PLAIN_FOLD 20
#define MOST_FOLDED_VALUES 1200

static gboolean
is_of_coins (const NbRules *rules)
{
  return g_str_equal (rules->game->id, "coin-rule")
         || g_strcmp0 (rules->game->group, NB_GROUP_COINS) == 0;
}

/* Some term with these rules. */
static char *
write_example (const NbRules *rules)
{
  return g_strcmp0 (rules->game->group, NB_GROUP_COINS) == 0
             ? g_strdup (rules->game->examples[0])
             : nb_term_to_string (&(NbTerm){ rules });
}

/* Those of the one term that the three texts make, if it is a heap by rule or a row of coins. */
static const NbRules *
read_between (const char *before, const char *text, const char *after, GError **error)
{
  g_autofree char *whole = g_strconcat (before, text, after, NULL);
  g_autoptr (NbPosition) position = nb_position_parse (whole, error);
  g_autofree char *written = position != NULL ? nb_position_to_string (position) : NULL;

  if (position == NULL)
    return NULL;
  if (position->n_terms == 1
      && g_regex_match_simple (
          is_of_coins (position->terms->rules) ? "^\\w+\\([HT]+[:)]" : "^Game\\(\\d+:", written, 0,
          0))
    return position->terms->rules;
  nb_fail (error, NB_ERROR_PARSE,
           _ ("A sequence needs a game of one number, or one row of coins."));
  return NULL;
}

const NbRules *
nb_sequence_parse_rules (const char *text, GError **error)
{
  static const char *const frames[][2] = { { "", "" }, { "", "(H)" }, { "Coins(TTTTTTTH: ", ")" } };
  g_autoptr (GError) cause = NULL;
  const NbRules *rules = nb_rules_parse (text, &cause);

  for (guint i = 0; rules == NULL && i < G_N_ELEMENTS (frames); i++)
    rules = read_between (frames[i][0], text, frames[i][1], NULL);
  if (rules == NULL && strchr (text, ':') != NULL)
    return read_between ("", text, "", error);
  if (rules == NULL && (strstr (text, "->") != NULL || strstr (text, "→") != NULL))
    return read_between ("Game(9: ", text, ")", error);
  if (rules == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return rules;
}

char *
nb_sequence_write_rules (const NbRules *rules)
{
  g_autofree char *term = NULL;
  const char *colon;

  if (rules->game->format_rules != NULL)
    return rules->game->format_rules (rules);
  term = write_example (rules);
  colon = strstr (term, ": ");
  return colon != NULL ? g_strndup (colon + 2, strlen (colon) - strlen (": )"))
                       : g_strndup (term, strcspn (term, "("));
}

guint
nb_sequence_get_limit (const NbRules *rules)
{
  if (is_of_coins (rules))
    return MOST_COINS - (g_strcmp0 (rules->game->group, NB_GROUP_COINS) == 0);
  if (rules->game->check != NULL)
    return MOST_TYPED;
  return rules->game->divides && rules->game->parse_rules != NULL ? MOST_PINS : MOST_CHIPS;
}

char *
nb_progression_describe (NbProgression self, guint64 first, gboolean of_nimbers)
{
  if (self.saltus > 0)
    return g_strdup_printf (
        _ ("From size %" PRIu64 " on, adding %u to the size adds %u to the nimber."),
        first + self.start, self.length, self.saltus);
  return g_strdup_printf (
      of_nimbers ? _ ("From size %" PRIu64 " on, the nimbers repeat with a period of %u.")
                 : _ ("From size %" PRIu64 " on, the P-positions repeat with a period of %u."),
      first + self.start, self.length);
}

/* A row of @length coins with its only head at @place, which is 0 for none. */
static NbPosition *
make_lone_head (const NbRules *rules, guint place, guint length, GError **error)
{
  g_autofree char *example = write_example (rules);
  g_autofree char *faces = g_strnfill (length, 'T');
  int opening = (int) strcspn (example, "(") + 1;
  g_autofree char *text = NULL;

  if (place > 0)
    faces[place - 1] = 'H';
  text = g_strdup_printf ("%.*s%s%s", opening, example, faces,
                          example + opening + strspn (example + opening, "HT"));
  return nb_position_parse (text, error);
}

static NbRange *
list_lone_heads (const NbRules *rules, guint last, GError **error)
{
  g_autoptr (GPtrArray) rows = nb_position_array_new ();

  for (guint place = 0; place <= last; place++)
    {
      NbPosition *row = make_lone_head (rules, place, MAX (last, 1), error);

      if (row == NULL)
        return NULL;
      g_ptr_array_add (rows, row);
    }
  return nb_range_new_list (g_steal_pointer (&rows));
}

/* A sequence goes on past the largest heap that can be played, so it sets the state itself. */
static gboolean
set_state (NbTerm *term, guint64 size, GError **error)
{
  term->state = size;
  return TRUE;
}

static gboolean
keep_nimber (NbProbe *heap, guint64 size, gpointer self)
{
  ((NbSequence *) self)->nimbers[size] = nb_probe_get_value (heap).nimber;
  return TRUE;
}

static NbRange *
list_positions (const NbRules *rules, guint last, GError **error)
{
  static const NbParameter state = { .set = set_state };
  g_autoptr (NbPosition) heap = nb_position_new (&(NbTerm){ rules, last }, 1, FALSE, NULL);

  if (last > nb_sequence_get_limit (rules))
    {
      nb_fail (error, NB_ERROR_LIMIT, _ ("For this game the last size may be at most %s."),
               nb_group_digits (nb_sequence_get_limit (rules)).text);
      return NULL;
    }
  return is_of_coins (rules) ? list_lone_heads (rules, last, error)
                             : nb_range_new (heap, &(NbAxis){ 0, &state, 0, last + 1 }, 1);
}

NbSequence *
nb_sequence_compute (
    NbSolver *solver, const NbRules *rules, guint last, NbEffort *effort, GError **error)
{
  g_autoptr (NbRange) sizes = list_positions (rules, last, error);
  g_autoptr (NbPosition) largest = sizes != NULL ? nb_range_get_position (sizes, last) : NULL;
  g_autofree NbSequence *self = NULL;
  NbValuer valuer = { solver, effort };
  NbProbe probe = nb_probe_of (largest, &valuer);

  if (sizes == NULL)
    return NULL;
  self = g_malloc (sizeof (NbSequence) + (last + 1) * sizeof (guint32));
  *self = (NbSequence){ { rules }, .count = last + 1 };
  /* Starting with the largest size does all the solver's work in one call. */
  nb_probe_get_value (&probe);
  if (!nb_sweep_visit (sizes, &valuer, keep_nimber, self))
    {
      g_propagate_error (error, valuer.error);
      return NULL;
    }
  self->period = nb_period_find (rules, self->nimbers, self->count);
  self->pattern = nb_progression_find (self->nimbers, self->count);
  return g_steal_pointer (&self);
}

/* The position of that size, or NULL if it is too large to play. */
static NbPosition *
make_position (const NbSequence *self, guint size)
{
  NbTerm term = self->kind;

  if (is_of_coins (term.rules))
    return make_lone_head (term.rules, size, MAX (self->count, 2) - 1, NULL);
  return nb_term_resize (&term, size, NULL) ? nb_position_new (&term, 1, FALSE, NULL) : NULL;
}

NbDataTable *
nb_sequence_tabulate (const NbSequence *self)
{
  NbDataTable *table = nb_data_table_new (2);

  nb_data_table_add (table, "%s", _ ("Size"));
  nb_data_table_add (table, "%s", _ ("Nimber"));
  for (guint size = 0; size < self->count; size++)
    {
      nb_data_table_add (table, "%u", size);
      nb_data_table_add (table, "%u", self->nimbers[size]);
    }
  return table;
}

NbDataTable *
nb_sequence_fold (const NbSequence *self)
{
  NbPeriod period = self->period;
  guint width = period.length > 0 && period.length <= WIDEST_FOLD ? period.length : PLAIN_FOLD;
  guint wanted = period.length > 0 ? period.start + 3 * period.length : MOST_FOLDED_VALUES / 3;
  guint shown = MIN (MIN (wanted, MOST_FOLDED_VALUES), WIDEST_FOLD * width);
  NbDataTable *table = nb_data_table_new (width + 1);
  guint32 largest = 1;

  for (guint size = 0; size < MIN (shown + width, self->count); size++)
    largest = MAX (largest, self->nimbers[size]);
  nb_data_table_add (table, "%s", _ ("Size"));
  for (guint column = 0; column < width; column++)
    nb_data_table_add (table, "+%u", column);
  for (guint first = 0; first < MIN (shown, self->count); first += width)
    {
      nb_data_table_add (table, "%u", first);
      for (guint size = first; size < first + width; size++)
        {
          NbCell *cell = size < self->count ? nb_data_table_add (table, "%u", self->nimbers[size])
                                            : nb_data_table_add (table, "%s", "");

          if (size >= self->count)
            continue;
          cell->shade = (double) self->nimbers[size] / largest;
          cell->position = make_position (self, size);
          cell->marked = size < period.start
                         && self->nimbers[size]
                                != self->nimbers[size
                                                 + (period.start - size + period.length - 1)
                                                       / period.length * period.length];
        }
    }
  return table;
}

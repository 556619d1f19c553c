#include "core/nb-term.h"

gboolean
nb_append_state (guint64 state, gpointer states)
{
  g_array_append_val (states, state);
  return TRUE;
}

int
nb_compare_states (const void *a, const void *b)
{
  return (*(const guint64 *) a > *(const guint64 *) b)
         - (*(const guint64 *) a < *(const guint64 *) b);
}

static gboolean
append_term (const NbTerm *term, gpointer terms)
{
  g_array_append_vals (terms, term, 1);
  return TRUE;
}

GArray *
nb_term_list_parts (const NbTerm *self)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (NbTerm));

  nb_term_visit_parts (self, append_term, parts);
  return parts;
}

NbProof
nb_term_prove (const NbTerm *self)
{
  NbProof proof = { .nimber = NB_UNKNOWN };

  if (nb_term_theory (self)->prove != NULL)
    nb_term_theory (self)->prove (self, 1, FALSE, &proof);
  return proof;
}

void
nb_game_take_keyword (const NbGame *game, NbScanner *scanner)
{
  guint longest = 0;

  for (const NbName *name = game->names; name->word != NULL; name++)
    if (name->parse == NULL)
      longest = MAX (longest, nb_scanner_measure_word (scanner, name->word));
  scanner->at += longest;
  while (nb_scanner_take_any (scanner, " :=_"))
    continue;
}

char *
nb_option_to_string (const NbOption *option, const NbTerm *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < option->n_terms; i++)
    nb_term_game (self)->format (&(NbTerm){ self->rules, option->states[i] },
                                 g_string_append (text, i > 0 ? " + " : ""));
  return g_string_free (text, FALSE);
}

char *
nb_term_to_string (const NbTerm *self)
{
  NbOption itself = nb_option_of (0, self->state);

  return nb_option_to_string (&itself, self);
}

gboolean
nb_term_is_alike (const NbTerm *a, const NbTerm *b)
{
  g_autofree char *one = NULL;
  g_autofree char *other = NULL;

  if (nb_term_equal (a, b) || !nb_term_game (a)->forgets || nb_term_game (a) != nb_term_game (b))
    return nb_term_equal (a, b);
  one = nb_term_to_string (a);
  other = nb_term_to_string (b);
  return g_str_equal (one, other);
}

guint
nb_term_hash (const NbTerm *self)
{
  g_autofree char *text = nb_term_game (self)->forgets ? nb_term_to_string (self) : NULL;

  return text != NULL ? g_str_hash (text) : g_int64_hash (&self->state);
}

static gboolean
keep_looking (const NbOption *option, gpointer data)
{
  NbOption *wanted = data;

  if (option->move != wanted->move)
    return TRUE;
  *wanted = *option;
  return FALSE;
}

gboolean
nb_term_search_move (const NbTerm *self, guint64 move, NbOption *option)
{
  NbOption wanted = { move };

  if (nb_term_visit_moves (self, keep_looking, &wanted))
    return FALSE;
  *option = wanted;
  return TRUE;
}

gboolean
nb_term_play (const NbTerm *self, guint64 move, NbOption *option, GError **error)
{
  if (nb_term_game (self)->play != NULL)
    return nb_term_game (self)->play (self, move, option, error);
  return nb_term_search_move (self, move, option)
         || nb_fail (error, NB_ERROR_ILLEGAL_MOVE, _ ("The rules do not allow that move."));
}

typedef struct
{
  const NbRules *rules;
  const NbTerm *left;
  guint n_left;
  NbOptionVisitor visit;
  gpointer data;
} Filter;

gboolean
nb_option_has_same_result (const NbOption *self, const NbOption *other)
{
  return self->n_terms == other->n_terms
         && memcmp (self->states, other->states, self->n_terms * sizeof (guint64)) == 0;
}

static gboolean
visit_if_alike (const NbOption *option, gpointer data)
{
  const Filter *filter = data;
  gboolean is_alike = option->n_terms == filter->n_left;

  for (guint i = 0; is_alike && i < option->n_terms; i++)
    is_alike = nb_term_is_alike (&(NbTerm){ filter->rules, option->states[i] }, &filter->left[i]);
  return !is_alike || filter->visit (option, filter->data);
}

gboolean
nb_term_visit_moves_to (
    const NbTerm *self, const NbTerm *left, guint n_left, NbOptionVisitor visit, gpointer data)
{
  const NbGame *game = nb_term_game (self);
  Filter filter = { self->rules, left, n_left, visit, data };
  NbOption option = { 0 };

  if (game->find_move == NULL)
    return game->visit_moves (self, visit_if_alike, &filter);
  return !nb_term_play (self, game->find_move (self, left->state), &option, NULL)
         || visit_if_alike (&option, &filter);
}

static gboolean
stop (const NbOption *option, gpointer data)
{
  return FALSE;
}

gboolean
nb_term_can_move (const NbTerm *self)
{
  return !nb_term_visit_moves (self, stop, NULL);
}

guint64
nb_term_longest_game (const NbTerm *self)
{
  const NbTheory *theory = nb_term_theory (self);

  return theory->longest_game != NULL ? theory->longest_game (self) : NB_UNKNOWN;
}

static gboolean
ends_the_game (const NbOption *option, gpointer term)
{
  for (guint i = 0; i < option->n_terms; i++)
    if (nb_term_can_move (&(NbTerm){ ((const NbTerm *) term)->rules, option->states[i] }))
      return FALSE;
  return TRUE;
}

guint
nb_term_longest_game_up_to_two (const NbTerm *self)
{
  if (!nb_term_can_move (self))
    return 0;
  return nb_term_visit_moves (self, ends_the_game, (gpointer) self) ? 1 : 2;
}

static const NbParameter *
find_parameter (const NbTerm *self, NbParameterUse use, guint index)
{
  for (const NbParameter *parameter = nb_term_game (self)->parameters;
       parameter != NULL && parameter->get != NULL; parameter++)
    if (parameter->uses & use && index-- == 0)
      return parameter;
  return NULL;
}

const NbParameter *
nb_term_find_parameter (const NbTerm *self, NbParameterUse use)
{
  return find_parameter (self, use, 0);
}

const NbParameter *
nb_term_find_axis (const NbTerm *self, guint index)
{
  return find_parameter (self, NB_PARAMETER_AXIS, index);
}

guint64
nb_term_get_size (const NbTerm *self)
{
  const NbParameter *size = nb_term_find_parameter (self, NB_PARAMETER_SIZE);

  return size != NULL ? size->get (self) : 0;
}

gboolean
nb_term_resize (NbTerm *self, guint64 size, GError **error)
{
  const NbParameter *parameter = nb_term_find_parameter (self, NB_PARAMETER_SIZE);

  return parameter != NULL ? parameter->set (self, size, error)
                           : nb_fail (error, NB_ERROR_LIMIT, _ ("This game has no size to set."));
}

const NbParameter *
nb_term_get_counter (const NbTerm *self)
{
  const NbParameter *axis = nb_term_find_parameter (self, NB_PARAMETER_AXIS);

  return axis != NULL ? axis : nb_term_find_parameter (self, NB_PARAMETER_SIZE);
}

void
nb_term_randomise (NbTerm *self, guint size, GRand *rand)
{
  if (nb_term_game (self)->randomise != NULL)
    nb_term_game (self)->randomise (self, size, rand);
}

const NbMeasure *
nb_term_find_measure (const NbTerm *self, const char *name)
{
  for (const NbMeasure *measure = nb_term_theory (self)->measures;
       measure != NULL && measure->name != NULL; measure++)
    if (g_str_equal (measure->name, name))
      return measure;
  return NULL;
}

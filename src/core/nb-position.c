#include "core/nb-position.h"

#define LARGEST_HEAP_LISTED 256

gboolean
nb_term_counts (const NbTerm *previous, const NbTerm *term)
{
  return !nb_term_game (term)->divides || term->rules != previous->rules;
}

static NbPosition *
allocate (guint n_terms, gboolean misere)
{
  NbPosition *self =
      g_atomic_rc_box_alloc (sizeof (NbPosition) + n_terms * (sizeof (NbTerm) + sizeof (NbOrigin)));

  self->misere = misere;
  self->n_terms = n_terms;
  self->start = self;
  self->origins = (NbOrigin *) &self->terms[n_terms];
  return self;
}

/* Takes over @self, which has only its terms, and returns it unless it is outside the limits. */
static NbPosition *
make_start (NbPosition *self, GError **error)
{
  guint counted = 0;

  for (guint i = 0; i < self->n_terms; i++)
    {
      self->origins[i] = (NbOrigin){ i, 0 };
      counted += i == 0 || nb_term_counts (&self->terms[i - 1], &self->terms[i]);
    }
  if (counted > 0 && counted <= NB_MAX_TERMS)
    return self;
  nb_fail (error, NB_ERROR_LIMIT, "%s",
           counted == 0 ? _ ("A position has at least one term.")
                        : _ ("A position has at most 256 terms."));
  nb_position_unref (self);
  return NULL;
}

NbPosition *
nb_position_new (const NbTerm *terms, guint n_terms, gboolean misere, GError **error)
{
  NbPosition *self = allocate (n_terms, misere);

  for (guint i = 0; i < n_terms; i++)
    self->terms[i] = terms[i];
  return make_start (self, error);
}

NbPosition *
nb_position_splice (const NbPosition *self,
                    guint at,
                    guint n_removed,
                    const NbTerm *added,
                    guint n_added,
                    GError **error)
{
  NbPosition *result;

  g_return_val_if_fail (at + n_removed <= self->n_terms, NULL);

  result = allocate (self->n_terms - n_removed + n_added, self->misere);
  for (guint i = 0; i < result->n_terms; i++)
    if (i < at)
      result->terms[i] = self->terms[i];
    else
      result->terms[i] = i < at + n_added ? added[i - at] : self->terms[i - n_added + n_removed];
  return make_start (result, error);
}

NbPosition *
nb_position_replace (const NbPosition *self, guint at, NbTerm term, GError **error)
{
  return nb_position_splice (self, at, 1, &term, 1, error);
}

NbPosition *
nb_position_ref (NbPosition *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbPosition *self = data;

  if (self->start != self)
    nb_position_unref (self->start);
}

void
nb_position_unref (NbPosition *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
nb_position_set (NbPosition **slot, NbPosition *position)
{
  NbPosition *old = *slot;

  *slot = nb_position_ref (position);
  if (old != NULL)
    nb_position_unref (old);
}

GPtrArray *
nb_position_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nb_position_unref);
}

gboolean
nb_position_equal (const NbPosition *a, const NbPosition *b)
{
  if (a->misere != b->misere || a->n_terms != b->n_terms)
    return FALSE;
  for (guint i = 0; i < a->n_terms; i++)
    if (!nb_term_is_alike (&a->terms[i], &b->terms[i]))
      return FALSE;
  return TRUE;
}

guint
nb_position_hash (const NbPosition *self)
{
  guint hash = 0;

  for (guint i = 0; i < self->n_terms; i++)
    hash = hash * 8191 + nb_term_hash (&self->terms[i]);
  return hash;
}

char *
nb_position_to_string (const NbPosition *self)
{
  GString *text = g_string_new (self->misere ? "misere " : NULL);

  for (guint i = 0; i < self->n_terms; i++)
    nb_term_game (&self->terms[i])
        ->format (&self->terms[i], g_string_append (text, i > 0 ? " + " : ""));
  return g_string_free (text, FALSE);
}

NbRemains
nb_position_get_remains (const NbPosition *self, guint site)
{
  /* Every site keeps at least one term, so a site's first term has an index of @site or more. */
  guint first = site, end;

  while (self->origins[first].site < site)
    first++;
  for (end = first; end < self->n_terms && self->origins[end].site == site;)
    end++;
  return (NbRemains){ &self->start->terms[site], first, end - first, &self->terms[first],
                      &self->origins[first] };
}

guint
nb_remains_find_term (const NbRemains *self, guint place)
{
  guint index = self->n_terms - 1;

  while (index > 0 && self->origins[index].offset > place)
    index--;
  return index;
}

gboolean
nb_position_can_move (const NbPosition *self)
{
  for (guint i = 0; i < self->n_terms; i++)
    if (nb_term_can_move (&self->terms[i]))
      return TRUE;
  return FALSE;
}

gboolean
nb_position_get_option (const NbPosition *self, NbMove move, NbOption *option, GError **error)
{
  g_return_val_if_fail (move.term < self->n_terms, FALSE);

  return nb_term_play (&self->terms[move.term], move.code, option, error);
}

NbPosition *
nb_position_play (const NbPosition *self, NbMove move, GError **error)
{
  NbPosition *after;
  NbOption option;

  if (!nb_position_get_option (self, move, &option, error))
    return NULL;

  after = allocate (self->n_terms - 1 + option.n_terms, self->misere);
  after->start = nb_position_ref (self->start);
  for (guint from = 0, to = 0; from < self->n_terms; from++)
    for (guint i = 0; i < (from == move.term ? option.n_terms : 1); i++, to++)
      {
        after->terms[to] = self->terms[from];
        after->origins[to] = self->origins[from];
        if (from != move.term)
          continue;
        after->terms[to].state = option.states[i];
        after->origins[to].offset += option.offsets[i];
        after->origins[to].imprint |= option.imprint;
      }
  return after;
}

typedef struct
{
  guint term;
  NbMoveVisitor visit;
  gpointer data;
} Visit;

static gboolean
visit_option (const NbOption *option, gpointer data)
{
  Visit *visit = data;

  return visit->visit ((NbMove){ visit->term, option->move }, visit->data);
}

gboolean
nb_position_visit_moves (const NbPosition *self, guint term, NbMoveVisitor visit, gpointer data)
{
  for (guint i = 0; i < self->n_terms; i++)
    if ((term == i || term == NB_ALL_TERMS)
        && !nb_term_visit_moves (&self->terms[i], visit_option, &(Visit){ i, visit, data }))
      return FALSE;
  return TRUE;
}

static gboolean
append_move (NbMove move, gpointer moves)
{
  g_array_append_val (moves, move);
  return ((GArray *) moves)->len < 2 * NB_ENOUGH_MOVES;
}

GArray *
nb_position_list_moves (const NbPosition *self)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NbMove));

  for (guint i = 0; i < self->n_terms && moves->len < NB_ENOUGH_MOVES; i++)
    {
      const NbTerm *term = &self->terms[i];
      guint64 heap = nb_term_is_nim_heap (term) ? term->state : 0;
      const guint64 samples[] = { 0, 1, 2, heap / 2, heap - 2, heap - 1 };
      NbMove move;

      if (heap <= LARGEST_HEAP_LISTED)
        nb_position_visit_moves (self, i, append_move, moves);
      else
        for (guint k = 0; k < G_N_ELEMENTS (samples); k++)
          if (nb_position_find_move_to_nimber (self, i, samples[k], &move))
            append_move (move, moves);
    }
  return moves;
}

/* Whether @after is @self with @n_left terms in place of the term @at. */
static gboolean
differs_only_at (const NbPosition *self, const NbPosition *after, guint at, guint n_left)
{
  for (guint i = at + 1; i < self->n_terms; i++)
    if (!nb_term_is_alike (&self->terms[i], &after->terms[i + n_left - 1]))
      return FALSE;
  return TRUE;
}

GArray *
nb_position_list_moves_to (const NbPosition *self, const NbPosition *after)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NbMove));
  guint n_left = after->n_terms + 1 - self->n_terms, at = 0;

  if (self->misere != after->misere || n_left < 1 || n_left > 2)
    return moves;
  /* No game can return to a state, so a move changes the first term that it leaves. */
  while (at < self->n_terms && nb_term_is_alike (&self->terms[at], &after->terms[at]))
    at++;
  if (at < self->n_terms && differs_only_at (self, after, at, n_left))
    nb_term_visit_moves_to (&self->terms[at], &after->terms[at], n_left, visit_option,
                            &(Visit){ at, append_move, moves });
  return moves;
}

gboolean
nb_position_find_move (const NbPosition *self, const NbPosition *after, NbMove *move)
{
  g_autoptr (GArray) moves = nb_position_list_moves_to (self, after);

  if (moves->len > 0)
    *move = g_array_index (moves, NbMove, 0);
  return moves->len > 0;
}

gboolean
nb_position_find_move_to_nimber (const NbPosition *self, guint term, guint64 nimber, NbMove *move)
{
  const NbTerm *heap = &self->terms[term];

  if (nimber >= heap->state)
    return FALSE;
  *move = (NbMove){ term, nb_term_game (heap)->find_move (heap, nimber) };
  return TRUE;
}

guint64
nb_position_longest_game (const NbPosition *self)
{
  guint64 total = 0;

  for (guint i = 0; i < self->n_terms; i++)
    if (!g_uint64_checked_add (&total, total, nb_term_longest_game (&self->terms[i])))
      return NB_UNKNOWN;
  return total;
}

GPtrArray *
nb_position_list_games (const NbPosition *self)
{
  GPtrArray *games = g_ptr_array_new ();

  for (guint i = 0; i < self->n_terms; i++)
    if (!g_ptr_array_find (games, nb_term_game (&self->terms[i]), NULL))
      g_ptr_array_add (games, (gpointer) nb_term_game (&self->terms[i]));
  return games;
}

NbProof
nb_position_prove (const NbPosition *self)
{
  g_autoptr (GPtrArray) games = nb_position_list_games (self);
  NbProof proof = { .nimber = NB_UNKNOWN };

  for (guint i = 0; i < games->len && proof.outcome == NB_OUTCOME_UNKNOWN; i++)
    {
      const NbGame *game = games->pdata[i];

      if (game->theory.prove != NULL)
        game->theory.prove (self->terms, self->n_terms, self->misere, &proof);
    }
  return proof;
}

guint
nb_position_count_live_terms (const NbPosition *self, guint *first)
{
  guint count = 0;

  for (guint i = 0; i < self->n_terms; i++)
    if (nb_term_can_move (&self->terms[i]) && count++ == 0 && first != NULL)
      *first = i;
  return count;
}

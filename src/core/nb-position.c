#include "core/nb-position.h"

#define LARGEST_HEAP_LISTED 256

gboolean
nb_term_counts (const NbTerm *previous, const NbTerm *term)
{
  return !term->game->divides || term->game != previous->game || term->variant != previous->variant;
}

static NbPosition *
allocate (guint n_terms, gboolean misere)
{
  NbPosition *self = g_atomic_rc_box_alloc (sizeof (NbPosition) + n_terms * sizeof (NbTerm));

  self->misere = misere;
  self->n_terms = n_terms;
  return self;
}

/* Takes over @self, and returns it unless it is outside the limits. */
static NbPosition *
check (NbPosition *self, GError **error)
{
  guint counted = MIN (self->n_terms, 1);

  for (guint i = 1; i < self->n_terms; i++)
    counted += nb_term_counts (&self->terms[i - 1], &self->terms[i]);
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
  return check (self, error);
}

NbPosition *
nb_position_replace (const NbPosition *self, guint term, NbTerm component)
{
  NbTerm terms[2];

  return nb_position_splice (self, term, 1, terms, nb_term_divide (&component, terms), NULL);
}

NbPosition *
nb_position_ref (NbPosition *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
nb_position_unref (NbPosition *self)
{
  g_atomic_rc_box_release (self);
}

gboolean
nb_position_equal (const NbPosition *a, const NbPosition *b)
{
  if (a->misere != b->misere || a->n_terms != b->n_terms)
    return FALSE;
  for (guint i = 0; i < a->n_terms; i++)
    if (!nb_term_equal (&a->terms[i], &b->terms[i]))
      return FALSE;
  return TRUE;
}

gboolean
nb_position_can_move (const NbPosition *self)
{
  for (guint i = 0; i < self->n_terms; i++)
    if (nb_term_can_move (&self->terms[i]))
      return TRUE;
  return FALSE;
}

NbPosition *
nb_position_play (const NbPosition *self, NbMove move, GError **error)
{
  NbTerm after;

  g_return_val_if_fail (move.term < self->n_terms, NULL);

  after = nb_term_with_state (&self->terms[move.term], move.option);
  if (!after.game->check_move (&self->terms[move.term], move.option, error))
    return NULL;
  return nb_position_replace (self, move.term, after);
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
  return check (result, error);
}

guint
nb_position_hash (const NbPosition *self)
{
  guint hash = 0;

  for (guint i = 0; i < self->n_terms; i++)
    hash = hash * 8191 + g_int64_hash (&self->terms[i].state);
  return hash;
}

void
nb_position_set (NbPosition **slot, NbPosition *position)
{
  NbPosition *old = *slot;

  *slot = nb_position_ref (position);
  if (old != NULL)
    nb_position_unref (old);
}

typedef struct
{
  guint term;
  NbMoveVisitor visit;
  gpointer data;
} Visit;

static gboolean
visit_option (guint64 option, gpointer data)
{
  Visit *visit = data;

  return visit->visit ((NbMove){ visit->term, option }, visit->data);
}

gboolean
nb_position_visit_moves (const NbPosition *self, guint term, NbMoveVisitor visit, gpointer data)
{
  for (guint i = 0; i < self->n_terms; i++)
    if ((term == i || term == NB_ALL_TERMS)
        && !self->terms[i].game->visit_moves (&self->terms[i], visit_option,
                                              &(Visit){ i, visit, data }))
      return FALSE;
  return TRUE;
}

gboolean
nb_position_find_move (const NbPosition *self, const NbPosition *after, NbMove *move)
{
  for (guint i = 0; i < MIN (self->n_terms, after->n_terms); i++)
    if (!nb_term_equal (&self->terms[i], &after->terms[i]))
      {
        g_autoptr (NbPosition) played = NULL;

        *move = (NbMove){ i, after->terms[i].state };
        if (after->n_terms > self->n_terms && self->terms[i].game->divides)
          move->option = nb_state_pair (move->option, after->terms[i + 1].state);
        played = nb_position_play (self, *move, NULL);
        return played != NULL && nb_position_equal (played, after);
      }
  return FALSE;
}

static gboolean
append_move (NbMove move, gpointer moves)
{
  g_array_append_val (moves, move);
  return TRUE;
}

GArray *
nb_position_list_moves (const NbPosition *self)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NbMove));

  for (guint term = 0; term < self->n_terms; term++)
    {
      guint64 size = self->terms[term].state;
      const guint64 samples[] = { 0, 1, 2, size / 2, size - 2, size - 1 };

      if (!self->terms[term].game->is_nim_heap || size <= LARGEST_HEAP_LISTED)
        nb_position_visit_moves (self, term, append_move, moves);
      else
        for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
          append_move ((NbMove){ term, samples[i] }, moves);
    }
  return moves;
}

guint64
nb_position_longest_game (const NbPosition *self)
{
  guint64 total = 0;

  for (guint i = 0; i < self->n_terms; i++)
    if (!g_uint64_checked_add (&total, total, self->terms[i].game->longest_game (&self->terms[i])))
      return G_MAXUINT64;
  return total;
}

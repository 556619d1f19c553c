#pragma once

#include "core/nb-term.h"

#define NB_MAX_TERMS 256

/* Where a term stands. Each term of the starting position has a site, and all that play leaves of
 * it stays there. */
typedef struct
{
  guint32 site;
  guint32 offset;  /* In places, from the start of the site. */
  guint64 imprint; /* The bits of all NbOption.imprint since the start. */
} NbOrigin;

/* A sum of terms. Immutable once built, so any thread may hold a reference. */
struct _NbPosition
{
  gboolean misere;
  guint n_terms;
  NbPosition *start; /* Where the moves that led here began. Itself, if there were none. */
  NbOrigin *origins; /* One for each term. */
  NbTerm terms[];
};

/* What is left of one starting term. It borrows from its position. */
typedef struct
{
  const NbTerm *start;
  guint first; /* The index of terms[0] in the position. */
  guint n_terms;
  const NbTerm *terms;
  const NbOrigin *origins;
} NbRemains;

/* Whether @term, which follows @previous, counts towards NB_MAX_TERMS. In a game whose moves can
 * divide a term, neighbours with the same rules count as one. */
gboolean nb_term_counts (const NbTerm *previous, const NbTerm *term);

/* These three make a starting position. They return NULL with NB_ERROR_LIMIT for no terms or too
 * many. The second replaces @n_removed terms from @at on by @added. */
NbPosition *nb_position_new (const NbTerm *terms, guint n_terms, gboolean misere, GError **error);
NbPosition *nb_position_splice (const NbPosition *self,
                                guint at,
                                guint n_removed,
                                const NbTerm *added,
                                guint n_added,
                                GError **error);
NbPosition *nb_position_replace (const NbPosition *self, guint at, NbTerm term, GError **error);

NbPosition *nb_position_ref (NbPosition *self);
void nb_position_unref (NbPosition *self);

/* Makes *@slot, which may be NULL, a reference to @position. */
void nb_position_set (NbPosition **slot, NbPosition *position);

/* An empty array that owns the positions that are added to it. */
GPtrArray *nb_position_array_new (void);

/* These go by the terms and the kind of play, and not by where the terms stand. */
gboolean nb_position_equal (const NbPosition *a, const NbPosition *b);
guint nb_position_hash (const NbPosition *self);

char *nb_position_to_string (const NbPosition *self);

NbRemains nb_position_get_remains (const NbPosition *self, guint site);

/* The index in @self of the term that a place belongs to. */
guint nb_remains_find_term (const NbRemains *self, guint place);

static inline gboolean
nb_move_equal (NbMove a, NbMove b)
{
  return a.term == b.term && a.code == b.code;
}

gboolean nb_position_can_move (const NbPosition *self);

/* Return FALSE to stop the visit. */
typedef gboolean (*NbMoveVisitor) (NbMove move, gpointer data);

/* Visits the legal moves in @term, or with NB_ALL_TERMS in all. Returns FALSE if it was stopped. */
#define NB_ALL_TERMS G_MAXUINT
gboolean
nb_position_visit_moves (const NbPosition *self, guint term, NbMoveVisitor visit, gpointer data);

/* The legal moves as an array of NbMove, which is incomplete for a huge position. Of a term that is
 * a Nim heap of more than 256, only the moves to a few sample heaps are listed. No further term is
 * added once there are NB_ENOUGH_MOVES, and the list ends at twice that. */
#define NB_ENOUGH_MOVES 50000
GArray *nb_position_list_moves (const NbPosition *self);

/* The moves that lead to @after, as an array of NbMove. */
GArray *nb_position_list_moves_to (const NbPosition *self, const NbPosition *after);

/* Finds the first of those, if there is one. */
gboolean nb_position_find_move (const NbPosition *self, const NbPosition *after, NbMove *move);

/* The same for one that leaves @term with @nimber. It must be a Nim heap. */
gboolean
nb_position_find_move_to_nimber (const NbPosition *self, guint term, guint64 nimber, NbMove *move);

/* Fails with the reason why @move is illegal. */
gboolean
nb_position_get_option (const NbPosition *self, NbMove move, NbOption *option, GError **error);

/* Returns the position after @move, or NULL with the same reason. */
NbPosition *nb_position_play (const NbPosition *self, NbMove move, GError **error);

/* NB_UNKNOWN if a game does not say, or if it is too many to count in 64 bits. */
guint64 nb_position_longest_game (const NbPosition *self);

/* Each game that it has a term of, once, as an array of NbGame pointers. */
GPtrArray *nb_position_list_games (const NbPosition *self);

/* The first of those games' theorems that tells the outcome. */
NbProof nb_position_prove (const NbPosition *self);

/* How many of its terms can move. Sets *@first, which may be NULL, to the first of them. */
guint nb_position_count_live_terms (const NbPosition *self, guint *first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbPosition, nb_position_unref)

#pragma once

#include "core/nb-reason.h"
#include "solver/nb-genus.h"

/* A move, and the nimber of what it leaves of its term. */
typedef struct
{
  guint64 code;
  guint64 nimber;
} NbValuedMove;

/* Nimbers here are those of normal play, also in a misère position. */
typedef struct
{
  guint64 nimber;
  guint first_part; /* This term's stretch of the parts' nimbers. */
  guint n_parts;
  GArray *moves;               /* Of NbValuedMove. NULL while unknown, and for a Nim heap. */
  gboolean has_unvalued_moves; /* Some are left out, or have the nimber NB_UNKNOWN. */
  guint first_win;             /* Its stretch of the winning moves. */
  guint n_wins;
  guint64 searched_length; /* Of its longest game, or NB_UNKNOWN. See nb_judge_length (). */
} NbTermAnalysis;

/* What is known about one position. Immutable once the solver has handed it over. */
typedef struct
{
  NbPosition *position;
  NbOutcome outcome;
  guint64 nimber;       /* Always NB_UNKNOWN in misère play. */
  GArray *part_nimbers; /* Of guint64. */
  GArray *wins; /* Of NbMove, in the order of the terms. Empty while the outcome is unknown. */
  /* The index of each that leaves another position than those before it, as guint. Moves that leave
   * one position, as at the ends of a row, are counted and listed as one. */
  GArray *different_wins;
  gboolean may_lack_wins; /* There may be other wins than those. */
  char *unsolved;         /* Why the solver gave up, or NULL. */
  guint64 needed;         /* With that, a budget worth trying, or 0. */
  /* NULL until nb_explain () has found them. Both have the same move. The plain one gives away no
   * secret of a game. */
  NbReason *reason, *plain_reason;
  NbGenus genus; /* See nb_judge_genus (). */
  NbTermAnalysis terms[];
} NbAnalysis;

/* How much a reason may give away. */
typedef enum
{
  NB_REASONS_NONE,
  NB_REASONS_PLAIN,
  NB_REASONS_THEORY,
} NbReasons;

/* Borrowed, and NULL if there is none. */
static inline NbReason *
nb_analysis_get_reason (const NbAnalysis *self, NbReasons reasons)
{
  return reasons == NB_REASONS_THEORY ? self->reason
                                      : (reasons == NB_REASONS_PLAIN ? self->plain_reason : NULL);
}

/* An analysis in which nothing is known yet. */
NbAnalysis *nb_analysis_new (NbPosition *position);
NbAnalysis *nb_analysis_copy (const NbAnalysis *self);
NbAnalysis *nb_analysis_ref (NbAnalysis *self);
void nb_analysis_unref (NbAnalysis *self);

static inline NbMove
nb_analysis_get_win (const NbAnalysis *self, guint index)
{
  return g_array_index (self->wins, NbMove, index);
}

static inline NbMove
nb_analysis_get_different_win (const NbAnalysis *self, guint index)
{
  return nb_analysis_get_win (self, g_array_index (self->different_wins, guint, index));
}

static inline guint64
nb_analysis_get_part_nimber (const NbAnalysis *self, guint term, guint part)
{
  return g_array_index (self->part_nimbers, guint64, self->terms[term].first_part + part);
}

/* Takes over @wins, which are in the order of the terms. */
void nb_analysis_conclude (NbAnalysis *self, NbOutcome outcome, GArray *wins);

/* Those whose nimber is unknown. */
guint nb_analysis_count_unknown_terms (const NbAnalysis *self);

/* Whether it has the outcome and every winning move. */
gboolean nb_analysis_is_whole (const NbAnalysis *self, gboolean needs_nimbers);

/* The nimber of @count terms from @first on. */
guint64 nb_analysis_get_nimber_of (const NbAnalysis *self, guint first, guint count);

/* Appends to an array of NbMove those that leave @term, whose nimber is known, with @nimber. */
void nb_analysis_list_moves_to (const NbAnalysis *self, guint term, guint64 nimber, GArray *moves);

/* For the move at @index among those of a @term that does not divide: what it leaves, and a way to
 * set its nimber. Copies of the analysis do not change. */
NbTerm nb_analysis_get_left (const NbAnalysis *self, guint term, guint index);
void nb_analysis_value_move (NbAnalysis *self, guint term, guint index, guint64 nimber);

/* What a legal @move leaves: the nimber of its term, that of the whole position, the outcome. */
guint64 nb_analysis_get_option_nimber (const NbAnalysis *self, NbMove move);
guint64 nb_analysis_get_nimber_after (const NbAnalysis *self, NbMove move);
NbOutcome nb_analysis_get_outcome_after (const NbAnalysis *self, NbMove move);

/* How many moves the longest game has, by the games' formulas and by what was searched. NB_UNKNOWN
 * if neither says, or if it is too many to count in 64 bits. */
guint64 nb_analysis_get_length (const NbAnalysis *self);

/* Whether some term's length is not known. */
gboolean nb_analysis_lacks_length (const NbAnalysis *self);

/* A sentence on how long the game can still last, or NULL if it is over or that is not known. */
char *nb_analysis_describe_length (const NbAnalysis *self);

/* Which theorem the verdict rests on, in a translated sentence, or NULL. */
const char *nb_analysis_cite_theorem (const NbAnalysis *self);

/* "P", "N" or "?". These are symbols, and are not translated. */
const char *nb_outcome_to_string (NbOutcome outcome);

/* The same in plain words, translated. */
const char *nb_outcome_describe (NbOutcome outcome);

/* "∗5", or "∗?" for NB_UNKNOWN. */
char *nb_nimber_to_string (guint64 nimber);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbAnalysis, nb_analysis_unref)

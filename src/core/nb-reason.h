#pragma once

/* Why a position is won or lost: a move, a few sentences, and what the table shows with each. The
 * sentences are translated, and make sense without their pictures. */

#include "core/nb-position.h"

/* From the simplest. */
typedef enum
{
  NB_REASON_ENDING, /* No choice is left. */
  NB_REASON_COPY,
  NB_REASON_STRATEGY, /* A game's own. */
  NB_REASON_SAFE_SIZES,
  NB_REASON_NIM,
  NB_REASON_REPLIES,
} NbReasonKind;

typedef enum
{
  NB_CUE_GROUP,    /* The subject, with its number unless that is NB_UNKNOWN. */
  NB_CUE_TURN,     /* The same, where the number counts moves. */
  NB_CUE_PAIR,     /* The subject and the other are twins. */
  NB_CUE_LINE,     /* From the subject to the other. */
  NB_CUE_HEAP,     /* The subject becomes a heap of that number. */
  NB_CUE_NIM_HEAP, /* The same in Nim's colour. */
  NB_CUE_GROUPS,   /* The same, parted into powers of two. */
  NB_CUE_STRATEGY, /* NbArt.paint_strategy () for the subject's term. */
  NB_CUE_SCENE,    /* NbDrawing.paint_scene () for the subject's term, with that number. */
} NbCueKind;

typedef struct
{
  NbCueKind kind;
  NbSubject subject, other;
  guint64 number;
  guint64 stressed; /* The groups that stand out, as a sum. For other kinds it is a truth. */
} NbCue;

/* A size of heap on a number line. */
typedef struct
{
  guint64 size;
  guint64 value; /* Its nimber, or whether it is safe. */
  gboolean is_on_table;
} NbStop;

typedef struct
{
  GArray *stops; /* Of NbStop, in order, perhaps with gaps. NULL if there is no line. */
  gboolean shows_nimbers;
  guint64 goal; /* The size to jump to from the one on the table, or NB_UNKNOWN. */
} NbNumberLine;

typedef struct
{
  char *text;
  NbPosition *position;
  NbPosition *before; /* With a move to trace, the position that @last was made in. */
  NbMove last;
  NbMove move;  /* To light. In NB_ALL_TERMS for none. */
  GArray *cues; /* Of NbCue. */
  NbNumberLine line;
} NbSentence;

/* Immutable once the solver has handed it over. */
struct _NbReason
{
  NbReasonKind kind;
  NbPosition *position;
  NbMove move;      /* In NB_ALL_TERMS for none. */
  char *move_words; /* Or NULL. */
  /* The P-position that it rests on: what the move leaves, or else the position. NULL while no move
   * has been chosen in an N-position. */
  NbPosition *lost;
  gboolean is_as_in_normal_play; /* In misère play, a strategy has said that nimbers decide. */
  GArray *sentences;
  guint gist; /* The sentence that says most by itself. It names the move, if there is one. */
};

NbReason *nb_reason_new (NbPosition *position, NbOutcome outcome);
NbReason *nb_reason_ref (NbReason *self);
void nb_reason_unref (NbReason *self);

static inline gboolean
nb_reason_has_move (const NbReason *self)
{
  return self->move.term != NB_ALL_TERMS;
}

static inline NbSentence *
nb_reason_get_sentence (const NbReason *self, guint index)
{
  return &g_array_index (self->sentences, NbSentence, index);
}

static inline const char *
nb_reason_get_gist (const NbReason *self)
{
  return nb_reason_get_sentence (self, self->gist)->text;
}

/* All of its sentences as one paragraph. */
char *nb_reason_to_string (const NbReason *self);

/* The rest builds one. A sentence that is returned is valid until the next is added. */

void nb_reason_set_move (NbReason *self, NbMove move);

/* Sets the first of @wins, an array of NbMove, whose result passes @test. A position that is lost
 * must pass it itself. Returns FALSE if nothing does. */
typedef gboolean (*NbPositionTest) (const NbPosition *position, gconstpointer data);
gboolean
nb_reason_find_move (NbReason *self, const GArray *wins, NbPositionTest test, gconstpointer data);

NbSentence *nb_reason_say (NbReason *self, NbPosition *position, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Says the gist, in the position itself and with the move lit. */
NbSentence *nb_reason_advise (NbReason *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds to the last sentence. */
void nb_reason_cue (NbReason *self, NbCue cue);

static inline NbSubject
nb_stretch (guint term, guint64 first, guint64 last)
{
  return (NbSubject){ term, .is_stretch = TRUE, first, last };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbReason, nb_reason_unref)

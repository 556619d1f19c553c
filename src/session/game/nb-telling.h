#pragma once

/* A reason as it is told: sentence by sentence, and then against a doubter, who takes the losing
 * side and has each try answered. It emits "changed". */

#include "solver/nb-analysis.h"
#include "solver/nb-worker.h"

typedef enum
{
  NB_TELLING_SENTENCES,
  NB_TELLING_AWAITS_TRY,
  NB_TELLING_SEEKS_ANSWER,
  NB_TELLING_SHOWS_ANSWER,  /* For a moment, before it is played. */
  NB_TELLING_HAS_NO_ANSWER, /* The solver has given up. */
  NB_TELLING_OVER,
} NbTellingPhase;

typedef struct
{
  NbTellingPhase phase;
  guint index; /* Of the sentence that was read last. */
  char *words; /* To the doubter, or NULL during the sentences. */

  /* What the table shows. All of it is borrowed. */
  NbPosition *position;
  const NbPosition *before; /* The position that @last was made in, or NULL. */
  NbMove last;
  NbReason *reason;
  const NbSentence *sentence; /* Of that, or NULL. */
} NbTellingState;

#define NB_TYPE_TELLING (nb_telling_get_type ())
G_DECLARE_FINAL_TYPE (NbTelling, nb_telling, NB, TELLING, GObject)

/* Answers give away no more than @reasons allows. */
NbTelling *nb_telling_new (NbWorker *worker, NbReason *reason, NbReasons reasons);
const NbTellingState *nb_telling_get_state (NbTelling *self);

/* From any phase. */
void nb_telling_go_to (NbTelling *self, guint index);

/* Whether the loser has a move to try. */
gboolean nb_reason_can_convince (const NbReason *self);
void nb_telling_convince (NbTelling *self);

/* It does nothing unless a try is awaited. */
void nb_telling_try (NbTelling *self, NbMove move);

/* Plays the answer that is showing now, rather than in a moment. */
void nb_telling_hurry (NbTelling *self);

/* The last try, with its answer. */
gboolean nb_telling_can_take_back (NbTelling *self);
void nb_telling_take_back (NbTelling *self);

#pragma once

#include "core/nb-position.h"

/* In place of a nimber. Real ones are below 2^63. */
#define NB_UNKNOWN G_MAXUINT64

typedef enum
{
  NB_OUTCOME_UNKNOWN,
  NB_OUTCOME_P, /* The previous player wins. */
  NB_OUTCOME_N, /* The next player wins. */
} NbOutcome;

typedef struct
{
  guint64 option;
  guint64 nimber;
} NbValuedOption;

/* Nimbers here are those of normal play, also in a misère position. */
typedef struct
{
  guint64 nimber;
  guint n_parts;
  guint64 part_nimbers[NB_MAX_PARTS];
  GArray *options; /* Of NbValuedOption. NULL while unknown, and for Nim heaps. */
  guint first_win; /* This term's stretch of the winning moves. */
  guint n_wins;
} NbTermAnalysis;

/* What is known about one position. Immutable once the solver has handed it over. */
typedef struct
{
  NbPosition *position;
  NbOutcome outcome;
  guint64 nimber; /* Always NB_UNKNOWN in misère play. */
  GArray *wins;   /* Of NbMove, in the order of the terms. Empty while the outcome is unknown. */
  char *unsolved; /* Why the solver gave up, or NULL. */
  guint64 needed; /* With that, a budget worth trying, or 0. */
  NbTermAnalysis terms[];
} NbAnalysis;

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

/* What a legal @move leaves: the nimber of its term, that of the whole position, the outcome. */
guint64 nb_analysis_get_option_nimber (const NbAnalysis *self, NbMove move);
guint64 nb_analysis_get_nimber_after (const NbAnalysis *self, NbMove move);
NbOutcome nb_analysis_get_outcome_after (const NbAnalysis *self, NbMove move);

/* "P", "N" or "?". These are symbols, and are not translated. */
const char *nb_outcome_to_string (NbOutcome outcome);

/* The same in plain words, translated. */
const char *nb_outcome_describe (NbOutcome outcome);

/* "∗5", or "∗?" for NB_UNKNOWN. */
char *nb_nimber_to_string (guint64 nimber);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbAnalysis, nb_analysis_unref)

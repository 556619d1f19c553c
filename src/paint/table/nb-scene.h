#pragma once

/* A board without a toolkit: a card for each term, and what may be shown on them. */

#include "draw/nb-layout.h"
#include "session/game/nb-board-mode.h"
#include "solver/nb-analysis.h"

typedef struct _NbScene NbScene;

typedef struct
{
  NbScene *scene;
  guint term;
  NbLayout *layout; /* Of the draft while there is one, and else of the term. */
  NbRect bounds;    /* In the scene. Every other place is relative to the card. */
  NbRect tokens;
  NbLayout
      *trace;   /* The term just before or after a move, whose differences are marked, or NULL. */
  int n_fallen; /* Outlines after its end, or if negative before its start, where a move cut it off.
                 */
  guint lit_step; /* Of its path, from 1, or 0 for none. */
} NbCard;

struct _NbScene
{
  NbTheme theme;
  NbReveal reveal;
  NbMode mode;
  NbPosition *start;
  NbAnalysis *analysis; /* It brings the position with it, so the two cannot disagree. */
  GPtrArray *cards;
  double unit;
};

NbScene *nb_scene_new (NbTheme theme, NbReveal reveal);
void nb_scene_free (NbScene *self);

/* Shows the position of @analysis. Its terms keep the space that they had in @start, which may be
 * NULL. Cards last as long as their term exists, and drafts as long as the position does. */
void nb_scene_set_analysis (NbScene *self, NbAnalysis *analysis, NbPosition *start);

/* Drops every draft. */
void nb_scene_set_mode (NbScene *self, NbMode mode);

static inline NbCard *
nb_scene_get_card (const NbScene *self, guint term)
{
  return self->cards->pdata[term];
}

/* The space that the cards need at the smallest legible size. */
double nb_scene_get_least_width (const NbScene *self);
double nb_scene_get_least_height (const NbScene *self, double width);

/* Places the cards, with the largest tokens that fit. */
void nb_scene_arrange (NbScene *self, double width, double height);

void nb_scene_paint (const NbScene *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbScene, nb_scene_free)

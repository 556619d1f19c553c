#pragma once

#include "app/stage/nb-stage.h"

/* A stage on which one match is played. It takes the moves, undo and redo, and keeps the board up
 * to date. */
#define NB_TYPE_MATCH_STAGE (nb_match_stage_get_type ())
G_DECLARE_DERIVABLE_TYPE (NbMatchStage, nb_match_stage, NB, MATCH_STAGE, NbStage)

struct _NbMatchStageClass
{
  NbStageClass parent_class;

  /* Shows all that stands around the board. */
  void (*update) (NbMatchStage *self, NbMatch *match);
};

/* With NULL, it only lets go of the last one. */
void nb_match_stage_set_match (gpointer self, NbMatch *match);

/* NULL until one is set. */
NbMatch *nb_match_stage_get_match (gpointer self);

/* Shows the match again, if there is one. That happens by itself whenever the match changes. */
void nb_match_stage_update (gpointer self);

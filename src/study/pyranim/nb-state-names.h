#pragma once

/* What a formula about a Pyranim state can name. */

#include "core/nb-formula.h"
#include "solver/nb-solver.h"

extern const NbFormulaName nb_state_names[];

/* Its index there. */
#define NB_STATE_NAME_NIMBER 0

/* A state under a formula's eye. Its nimber is found only if that is asked for. */
typedef struct
{
  guint64 word;
  guint64 nimber; /* NB_UNKNOWN until then. */
  NbSolver *solver;
  NbEffort *effort;
  GError **error; /* Set if the solver fails. Not NULL. */
} NbProbe;

guint64 nb_probe_get_nimber (NbProbe *self);

/* An NbFormulaLookup for nb_state_names. */
gint64 nb_probe_look_up (guint name, gint64 argument, gpointer self);

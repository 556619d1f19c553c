#pragma once

/* Values the positions of a range with the solver. A sweep either keeps every value, or shows each
 * position to a visitor and keeps nothing. */

#include "core/nb-formula.h"
#include "solver/nb-analysis.h"
#include "solver/nb-worker.h"
#include "study/nb-range.h"

typedef struct
{
  NbOutcome outcome;
  guint64 nimber; /* Always NB_UNKNOWN in misère play. */
} NbValue;

#define NB_UNKNOWN_VALUE ((NbValue){ NB_OUTCOME_UNKNOWN, NB_UNKNOWN })

/* How positions are valued, and how far that has got. It may serve several sweeps in turn. */
typedef struct
{
  NbSolver *solver;
  NbEffort *effort;
  /* From nb_judge_get_deadline (). What is out of reach by then stays unknown. With 0 the solver
   * takes as long as it needs, and a position that it cannot value ends the sweep. */
  gint64 deadline;
  gboolean outcome_suffices; /* Then a nimber that is slow to find may stay unknown. */
  /* Without a deadline: a position that it cannot value stays unknown, and the sweep goes on. */
  gboolean goes_on;
  gboolean only_recalls; /* It changes nothing in the solver, which several threads may share. */
  char *unsolved;        /* Why the first position that it went on from was not valued. */
  gboolean is_weary;     /* One has failed after long work, so it tries only what is quick. */
  guint64 n_planned;     /* The positions of all its sweeps, or 0 for those of one. */
  guint64 n_seen;
  GError *error; /* Why it stopped: cancelling, or the solver's limit. The caller frees it. */
} NbValuer;

void nb_valuer_clear (NbValuer *self);

/* One position, whose value is found only if it is asked for. */
typedef struct
{
  NbPosition *position;
  NbValuer *valuer; /* NULL if nothing more can be found out. */
  NbValue value;
  guint64 length; /* Of the longest game, or NB_UNKNOWN. */
} NbProbe;

/* These two borrow their arguments. */
static inline NbProbe
nb_probe_of (NbPosition *position, NbValuer *valuer)
{
  return (NbProbe){ position, valuer, NB_UNKNOWN_VALUE, NB_UNKNOWN };
}

NbProbe nb_probe_of_analysis (const NbAnalysis *analysis);

NbValue nb_probe_get_value (NbProbe *self);
guint64 nb_probe_get_length (NbProbe *self);

/* Its length is 0 if it cannot be found. The valuer must go on. */
NbGenus nb_probe_get_genus (NbProbe *self);

/* A name in a formula, and how to find its value. A list of them ends with an empty one. */
typedef struct
{
  NbFormulaName spelling;
  /* Returns NB_UNKNOWN if it cannot be found. @argument is 0 unless the name takes a number. */
  guint64 (*get) (NbProbe *probe, gint64 argument, gconstpointer data);
  gconstpointer data;
} NbQuantity;

static inline guint64
nb_quantity_get_nimber (NbProbe *probe, gint64 argument, gconstpointer data)
{
  return nb_probe_get_value (probe).nimber;
}

static inline guint64
nb_quantity_is_lost (NbProbe *probe, gint64 argument, gconstpointer data)
{
  NbOutcome outcome = nb_probe_get_value (probe).outcome;

  return outcome != NB_OUTCOME_UNKNOWN ? outcome == NB_OUTCOME_P : NB_UNKNOWN;
}

/* It must not keep the probe's position. Return FALSE to stop. */
typedef gboolean (*NbProbeVisitor) (NbProbe *probe, guint64 index, gpointer data);

/* Returns FALSE if the visitor stopped it, or if the valuer has an error. */
gboolean
nb_sweep_visit (const NbRange *range, NbValuer *valuer, NbProbeVisitor visit, gpointer data);

/* A range, with a value for each index. It does not change once it is handed over. */
typedef struct
{
  NbRange *range;
  NbValue values[];
} NbSweep;

/* One in which nothing is known. */
NbSweep *nb_sweep_new (NbRange *range);
NbSweep *nb_sweep_ref (NbSweep *self);
void nb_sweep_unref (NbSweep *self);

/* Returns NULL with the valuer's error set. */
NbSweep *nb_sweep_run (NbRange *range, NbValuer *valuer);

/* Called on the main thread. It borrows @sweep. */
typedef void (*NbSweepDone) (gpointer owner, NbSweep *sweep);

/* Finds the outcomes as one job, from the first on, as far as that is quick. Takes over @range. */
NbJob *nb_sweep_start (NbWorker *worker, NbRange *range, NbSweepDone done, gpointer owner);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbValuer, nb_valuer_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbSweep, nb_sweep_unref)

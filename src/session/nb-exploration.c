#include "session/nb-exploration.h"

#include "rules/nb-notation.h"

#define SAMPLE_POSITION "N3 + N5 + J0110 + P4"

struct _NbExploration
{
  GObject parent_instance;
  NbMoveTree *tree;
  NbAnalyst *analyst;
};

G_DEFINE_FINAL_TYPE (NbExploration, nb_exploration, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce_change (NbExploration *self)
{
  const NbAnalysis *analysis = nb_analyst_get_analysis (self->analyst);

  if (analysis == NULL || analysis->position != self->tree->current->position)
    nb_analyst_set_position (self->analyst, self->tree->current->position);
  g_signal_emit (self, changed_signal, 0);
}

NbExploration *
nb_exploration_new (NbWorker *worker)
{
  NbExploration *self = g_object_new (NB_TYPE_EXPLORATION, NULL);
  g_autoptr (NbPosition) sample = nb_position_parse (SAMPLE_POSITION, NULL);

  self->analyst = nb_analyst_new (worker);
  self->tree = nb_move_tree_new (sample);
  announce_change (self);
  return self;
}

NbAnalyst *
nb_exploration_get_analyst (NbExploration *self)
{
  return self->analyst;
}

NbStep *
nb_exploration_get_current (NbExploration *self)
{
  return self->tree->current;
}

gboolean
nb_exploration_play (NbExploration *self, NbMove move, GError **error)
{
  if (!nb_move_tree_play (self->tree, move, error))
    return FALSE;
  announce_change (self);
  return TRUE;
}

void
nb_exploration_set_up (NbExploration *self, NbPosition *position)
{
  nb_move_tree_set_up (self->tree, position);
  announce_change (self);
}

void
nb_exploration_go_to (NbExploration *self, NbStep *step)
{
  if (step == NULL)
    return;
  nb_move_tree_go_to (self->tree, step);
  announce_change (self);
}

static void
nb_exploration_finalize (GObject *object)
{
  NbExploration *self = NB_EXPLORATION (object);

  nb_analyst_stop (self->analyst);
  g_object_unref (self->analyst);
  nb_move_tree_free (self->tree);
  G_OBJECT_CLASS (nb_exploration_parent_class)->finalize (object);
}

static void
nb_exploration_class_init (NbExplorationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_exploration_finalize;
  changed_signal = g_signal_new ("changed", NB_TYPE_EXPLORATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nb_exploration_init (NbExploration *self)
{
}

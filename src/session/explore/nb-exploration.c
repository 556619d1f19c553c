#include "session/explore/nb-exploration.h"

#include "core/nb-signals.h"
#include "games/nb-notation.h"
#include "session/game/nb-saved-game.h"
#include "study/nb-sweep.h"

#define SAMPLE_POSITION "N3 + N5 + J0110 + P4"
#define STORED_NAME "explore" NB_GAME_EXTENSION

struct _NbExploration
{
  GObject parent_instance;
  NbWorker *worker;
  NbAutosave *autosave;
  NbLiveAnalysis *live;
  guint selected;

  NbMoveTree *tree;
  char *path;
  NbMoveTree *displaced;
  char *displaced_path;

  NbJob *sweeping;
  /* The steps that the sweep is about. Any change of the tree dismisses the sweep. */
  GPtrArray *swept;
};

G_DEFINE_FINAL_TYPE (NbExploration, nb_exploration, G_TYPE_OBJECT)

static void
on_swept (gpointer owner, NbSweep *sweep)
{
  NbExploration *self = owner;

  for (guint i = 0; i < self->swept->len; i++)
    ((NbStep *) self->swept->pdata[i])->outcome = sweep->values[i].outcome;
  g_signal_emit_by_name (self, "annotated");
}

static void
sweep_other_steps (NbExploration *self)
{
  GPtrArray *positions = nb_position_array_new ();

  g_ptr_array_set_size (self->swept, 0);
  for (NbStep *step = self->tree->root; step != NULL; step = nb_step_walk (step, self->tree->root))
    if (step->outcome == NB_OUTCOME_UNKNOWN && step != self->tree->current)
      {
        g_ptr_array_add (self->swept, step);
        g_ptr_array_add (positions, nb_position_ref (step->position));
      }
  self->sweeping = nb_sweep_start (self->worker, nb_range_new_list (positions), on_swept, self);
}

static void
on_analysed (NbExploration *self)
{
  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  if (nb_live_analysis_get_state (self->live) != NB_LIVE_ANALYSIS_DONE)
    return;
  self->tree->current->outcome = nb_live_analysis_get (self->live)->outcome;
  sweep_other_steps (self);
  g_signal_emit_by_name (self, "annotated");
}

static void
keep (NbExploration *self)
{
  nb_autosave_save (self->autosave, &nb_game_file_format, STORED_NAME,
                    nb_move_tree_copy (self->tree));
}

static void
announce_change (NbExploration *self)
{
  const NbAnalysis *analysis = nb_live_analysis_get (self->live);
  const NbStep *step = self->tree->current;

  self->selected = MIN (self->selected, step->position->n_terms - 1);
  keep (self);
  if (analysis->position != step->position)
    nb_live_analysis_set_position (self->live, step->position);
  else
    on_analysed (self);
  g_signal_emit_by_name (self, "changed");
}

NbExploration *
nb_exploration_new (NbWorker *worker, NbAutosave *autosave)
{
  NbExploration *self = g_object_new (NB_TYPE_EXPLORATION, NULL);
  g_autoptr (NbPosition) sample = nb_position_parse (SAMPLE_POSITION, NULL);

  self->worker = worker;
  self->autosave = autosave;
  self->tree = nb_autosave_load (autosave, &nb_game_file_format, STORED_NAME);
  if (self->tree == NULL)
    self->tree = nb_move_tree_new (sample);
  self->selected = self->tree->current->position->n_terms - 1;
  self->live = nb_live_analysis_new (worker);
  nb_signal_listen (self->live, "changed", on_analysed, self);
  nb_live_analysis_set_position (self->live, self->tree->current->position);
  return self;
}

NbLiveAnalysis *
nb_exploration_get_live_analysis (NbExploration *self)
{
  return self->live;
}

const NbMoveTree *
nb_exploration_get_tree (NbExploration *self)
{
  return self->tree;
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
  self->selected = move.term;
  announce_change (self);
  return TRUE;
}

/* The one term that @after has more than @before, or else @otherwise. Of equal neighbours it is the
 * last. */
static guint
find_new_term (const NbPosition *before, const NbPosition *after, guint otherwise)
{
  guint added = 0;

  if (after->n_terms != before->n_terms + 1)
    return otherwise;
  while (added < before->n_terms && nb_term_equal (&before->terms[added], &after->terms[added]))
    added++;
  return added;
}

void
nb_exploration_set_up (NbExploration *self, NbPosition *position)
{
  self->selected = find_new_term (self->tree->current->position, position, self->selected);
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

void
nb_exploration_reach (NbExploration *self, NbPosition *position)
{
  NbStep *earlier = self->tree->current;
  NbMove move;

  while (earlier->ply > 0 && !nb_position_equal (earlier->position, position))
    earlier = earlier->parent;
  if (nb_position_equal (earlier->position, position))
    nb_exploration_go_to (self, earlier);
  else if (nb_position_find_move (self->tree->current->position, position, &move))
    nb_exploration_play (self, move, NULL);
  else
    nb_exploration_set_up (self, position);
}

void
nb_exploration_set_note (NbExploration *self, const char *note)
{
  nb_step_set_note (self->tree->current, note);
  keep (self);
  g_signal_emit_by_name (self, "annotated");
}

/* Takes over @tree. */
static void
displace (NbExploration *self, NbMoveTree *tree)
{
  g_clear_pointer (&self->displaced, nb_move_tree_free);
  g_free (self->displaced_path);
  self->displaced = tree;
  self->displaced_path = g_strdup (self->path);
}

void
nb_exploration_delete_branch (NbExploration *self)
{
  displace (self, nb_move_tree_copy (self->tree));
  nb_move_tree_delete_current (self->tree);
  announce_change (self);
  g_signal_emit_by_name (self, "displaced", _ ("The branch was deleted."));
}

/* Returns whether the tree that it replaced held any work, which is then kept in a file. */
static gboolean
swap_tree (NbExploration *self, NbMoveTree *tree, const char *path)
{
  gboolean holds_work = self->tree->root->first_child != NULL || self->tree->root->note != NULL;
  g_autofree char *name = nb_data_folder_name_game (NB_EARLIER_GAMES, g_get_real_time ());

  if (holds_work)
    nb_autosave_move_out (self->autosave, &nb_game_file_format, name,
                          nb_move_tree_copy (self->tree), STORED_NAME);
  displace (self, self->tree);
  self->tree = tree;
  nb_exploration_set_path (self, path);
  announce_change (self);
  return holds_work;
}

void
nb_exploration_replace (NbExploration *self, NbMoveTree *tree, const char *path)
{
  if (swap_tree (self, tree, path))
    g_signal_emit_by_name (self, "displaced",
                           _ ("Your previous game is kept under Earlier Games."));
}

void
nb_exploration_bring_back (NbExploration *self)
{
  g_autofree char *path = g_steal_pointer (&self->displaced_path);

  if (self->displaced != NULL)
    swap_tree (self, g_steal_pointer (&self->displaced), path);
}

const char *
nb_exploration_get_path (NbExploration *self)
{
  return self->path;
}

void
nb_exploration_set_path (NbExploration *self, const char *path)
{
  char *copy = g_strdup (path);

  g_free (self->path);
  self->path = copy;
}

guint
nb_exploration_get_selected (NbExploration *self)
{
  return self->selected;
}

void
nb_exploration_select (NbExploration *self, guint term)
{
  if (term == self->selected || term >= self->tree->current->position->n_terms)
    return;
  self->selected = term;
  g_signal_emit_by_name (self, "selected");
}

NbWorker *
nb_exploration_get_worker (NbExploration *self)
{
  return self->worker;
}

static void
nb_exploration_finalize (GObject *object)
{
  NbExploration *self = NB_EXPLORATION (object);

  nb_live_analysis_stop (self->live);
  g_object_unref (self->live);
  g_clear_pointer (&self->sweeping, nb_job_dismiss);
  g_ptr_array_unref (self->swept);
  g_clear_pointer (&self->displaced, nb_move_tree_free);
  g_free (self->displaced_path);
  nb_move_tree_free (self->tree);
  g_free (self->path);
  G_OBJECT_CLASS (nb_exploration_parent_class)->finalize (object);
}

static void
nb_exploration_class_init (NbExplorationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_exploration_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "annotated", G_TYPE_NONE);
  nb_signal_new (klass, "selected", G_TYPE_NONE);
  nb_signal_new (klass, "displaced", G_TYPE_STRING);
}

static void
nb_exploration_init (NbExploration *self)
{
  self->swept = g_ptr_array_new ();
}

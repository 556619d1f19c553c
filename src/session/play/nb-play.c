#include "session/play/nb-play.h"

#include "core/nb-signals.h"
#include "session/play/nb-presets.h"

#define STORED_NAME "play.json"

struct _NbPlay
{
  GObject parent_instance;
  NbWorker *worker;
  NbAutosave *autosave;
  NbPlayFile *file; /* Its tree, seat and level are in the match instead. */
  NbMatch *match;

  NbMatch *previous;
  const char *previous_game;
  gboolean previous_counted;
};

G_DEFINE_FINAL_TYPE (NbPlay, nb_play, G_TYPE_OBJECT)

static void
keep (NbPlay *self)
{
  NbPlayFile *copy = g_memdup2 (self->file, sizeof *copy);

  copy->records = g_array_copy (self->file->records);
  if (self->match != NULL)
    {
      const NbMatchState *state = nb_match_get_state (self->match);

      copy->tree = nb_move_tree_copy (state->tree);
      copy->seat = state->seat;
      copy->level = state->level;
    }
  nb_autosave_save (self->autosave, &nb_play_file_format, STORED_NAME, copy);
}

static NbRecord *
find_record (NbPlay *self, const char *game, NbLevel level)
{
  GArray *records = self->file->records;

  for (guint i = 0; i < records->len; i++)
    if (g_str_equal (g_array_index (records, NbRecord, i).game, game)
        && g_array_index (records, NbRecord, i).level == level)
      return &g_array_index (records, NbRecord, i);
  return NULL;
}

static void
count_result (NbPlay *self, NbLevel level, gboolean won)
{
  NbRecord *record = find_record (self, self->file->game, level);

  if (record == NULL)
    g_array_append_vals (self->file->records, &(NbRecord){ self->file->game, level, won, !won }, 1);
  else if (won)
    record->wins++;
  else
    record->losses++;
  self->file->counted = TRUE;
}

static void
on_moved (NbPlay *self)
{
  const NbMatchState *state = nb_match_get_state (self->match);

  if (nb_match_is_over (self->match) && !self->file->counted && state->seat != NB_SEAT_BOTH
      && state->tree->current->ply > 0)
    count_result (self, state->level,
                  nb_match_is_person (self->match, nb_match_get_winner (self->match)));
  keep (self);
}

static void
set_match (NbPlay *self, NbMoveTree *tree, NbSeat seat, NbLevel level)
{
  if (self->match != NULL)
    nb_match_set_running (self->match, FALSE);
  g_clear_object (&self->previous);
  self->previous = self->match;
  self->previous_game = self->file->game;
  self->previous_counted = self->file->counted;
  self->match = nb_match_new (self->worker, tree, seat, level);
  nb_signal_listen (self->match, "moved", on_moved, self);
}

NbPlay *
nb_play_new (NbWorker *worker, NbAutosave *autosave)
{
  NbPlay *self = g_object_new (NB_TYPE_PLAY, NULL);

  self->worker = worker;
  self->autosave = autosave;
  self->file = nb_autosave_load (autosave, &nb_play_file_format, STORED_NAME);
  if (self->file == NULL)
    self->file = g_memdup2 (&(NbPlayFile){ g_array_new (FALSE, FALSE, sizeof (NbRecord)) },
                            sizeof (NbPlayFile));
  if (self->file->tree != NULL)
    set_match (self, g_steal_pointer (&self->file->tree), self->file->seat, self->file->level);
  return self;
}

NbMatch *
nb_play_get_match (NbPlay *self)
{
  return self->match;
}

const char *
nb_play_get_game (NbPlay *self)
{
  return self->file->game;
}

void
nb_play_start (NbPlay *self, const char *game, NbPosition *position, NbSeat seat, NbLevel level)
{
  set_match (self, nb_move_tree_new (position), seat, level);
  self->file->game = nb_presets_find_id (game);
  self->file->counted = FALSE;
  keep (self);
}

void
nb_play_rematch (NbPlay *self, gboolean swap_sides)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  NbSeat seat = state->seat;

  if (swap_sides && seat <= NB_SEAT_SECOND)
    seat = seat == NB_SEAT_FIRST ? NB_SEAT_SECOND : NB_SEAT_FIRST;
  nb_play_start (self, self->file->game, state->tree->root->position, seat, state->level);
}

void
nb_play_branch (NbPlay *self, const NbStep *step, NbMove move)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  NbMoveTree *tree = nb_move_tree_copy (state->tree);

  while (tree->current->ply > step->ply)
    nb_move_tree_delete_current (tree);
  nb_move_tree_play (tree, move, NULL);
  /* Whoever found the move plays on with it. */
  set_match (self, tree,
             state->seat == NB_SEAT_BOTH ? NB_SEAT_BOTH
                                         : (step->ply % 2 == 0 ? NB_SEAT_FIRST : NB_SEAT_SECOND),
             state->level);
  self->file->counted = TRUE;
  keep (self);
}

void
nb_play_bring_back (NbPlay *self)
{
  if (self->previous == NULL)
    return;
  nb_match_set_running (self->match, FALSE);
  g_object_unref (self->match);
  self->match = g_steal_pointer (&self->previous);
  self->file->game = self->previous_game;
  self->file->counted = self->previous_counted;
  keep (self);
}

NbRecord
nb_play_get_record (NbPlay *self, const char *game, NbLevel level)
{
  const NbRecord *record = find_record (self, game, level);

  return record != NULL ? *record : (NbRecord){ game, level };
}

guint
nb_play_get_streak (NbPlay *self)
{
  return self->file->streak;
}

guint
nb_play_get_best_streak (NbPlay *self)
{
  return self->file->best_streak;
}

void
nb_play_score_puzzle (NbPlay *self, gboolean solved)
{
  self->file->streak = solved ? self->file->streak + 1 : 0;
  self->file->best_streak = MAX (self->file->best_streak, self->file->streak);
  keep (self);
}

NbWorker *
nb_play_get_worker (NbPlay *self)
{
  return self->worker;
}

static void
nb_play_finalize (GObject *object)
{
  NbPlay *self = NB_PLAY (object);

  if (self->match != NULL)
    nb_match_set_running (self->match, FALSE);
  g_clear_object (&self->match);
  g_clear_object (&self->previous);
  nb_play_file_format.free (self->file);
  G_OBJECT_CLASS (nb_play_parent_class)->finalize (object);
}

static void
nb_play_class_init (NbPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_play_finalize;
}

static void
nb_play_init (NbPlay *self)
{
}

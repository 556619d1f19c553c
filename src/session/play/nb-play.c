#include "session/play/nb-play.h"

#include "core/nb-signals.h"

#define STORED_NAME "play.json"
#define MATCH_NAME "match.nimbers"

struct _NbPlay
{
  GObject parent_instance;
  NbWorker *worker;
  NbAutosave *autosave;
  NbPlayFile *file;
  const char *game;
  gboolean counted;
  NbMatch *match;

  NbMatch *previous;
  const char *previous_game;
  gboolean previous_counted;
};

G_DEFINE_FINAL_TYPE (NbPlay, nb_play, G_TYPE_OBJECT)

static void
keep_records (NbPlay *self)
{
  nb_autosave_save (self->autosave, &nb_play_file_format, STORED_NAME,
                    nb_play_file_copy (self->file));
}

static NbMatchFile *
copy_match (NbPlay *self)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  NbMatchFile file = { nb_move_tree_copy (state->tree), self->game, state->seat, state->level,
                       self->counted };

  return g_memdup2 (&file, sizeof file);
}

static void
keep (NbPlay *self)
{
  nb_autosave_save (self->autosave, &nb_match_file_format, MATCH_NAME, copy_match (self));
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
  NbRecord *record = find_record (self, self->game, level);

  if (record == NULL)
    g_array_append_vals (self->file->records, &(NbRecord){ self->game, level, won, !won }, 1);
  else if (won)
    record->wins++;
  else
    record->losses++;
  self->counted = TRUE;
  keep_records (self);
}

static void
on_moved (NbPlay *self)
{
  const NbMatchState *state = nb_match_get_state (self->match);

  if (nb_match_is_over (self->match) && !self->counted && state->seat != NB_SEAT_BOTH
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
  self->previous_game = self->game;
  self->previous_counted = self->counted;
  self->match = nb_match_new (self->worker, tree, seat, level);
  nb_signal_listen (self->match, "moved", on_moved, self);
}

/* Takes over @file, which may be NULL. */
static gboolean
resume (NbPlay *self, NbMatchFile *file)
{
  if (file == NULL)
    return FALSE;
  set_match (self, g_steal_pointer (&file->tree), file->seat, file->level);
  self->game = file->game;
  self->counted = file->counted;
  nb_match_file_format.free (file);
  return TRUE;
}

/* One that cannot be read stays where it is, for a release that can. */
static void
migrate_match (NbPlay *self)
{
  g_autoptr (GError) error = NULL;

  if (!resume (self, nb_match_file_format.read (self->file->match, &error)))
    return;
  g_clear_pointer (&self->file->match, json_object_unref);
  nb_autosave_move_out (self->autosave, &nb_match_file_format, MATCH_NAME, copy_match (self),
                        STORED_NAME);
  keep_records (self);
}

NbPlay *
nb_play_new (NbWorker *worker, NbAutosave *autosave)
{
  NbPlay *self = g_object_new (NB_TYPE_PLAY, NULL);

  self->worker = worker;
  self->autosave = autosave;
  self->file = nb_autosave_load (autosave, &nb_play_file_format, STORED_NAME);
  if (self->file == NULL)
    self->file = nb_play_file_new ();
  if (!resume (self, nb_autosave_load (autosave, &nb_match_file_format, MATCH_NAME))
      && self->file->match != NULL)
    migrate_match (self);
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
  return self->game;
}

void
nb_play_start (NbPlay *self, const char *game, NbPosition *position, NbSeat seat, NbLevel level)
{
  set_match (self, nb_move_tree_new (position), seat, level);
  self->game = g_intern_string (game);
  self->counted = FALSE;
  keep (self);
}

void
nb_play_rematch (NbPlay *self, gboolean swap_sides)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  NbSeat seat = state->seat;

  if (swap_sides && seat <= NB_SEAT_SECOND)
    seat = seat == NB_SEAT_FIRST ? NB_SEAT_SECOND : NB_SEAT_FIRST;
  nb_play_start (self, self->game, state->tree->root->position, seat, state->level);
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
  self->counted = TRUE;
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
  self->game = self->previous_game;
  self->counted = self->previous_counted;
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
  keep_records (self);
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

#include "session/play/nb-play.h"

#include "core/nb-signals.h"
#include "session/play/nb-presets.h"
#include "storage/nb-data-folder.h"

#define HISTORY_FOLDER "history/"

struct _NbPlay
{
  GObject parent_instance;
  NbWorker *worker;
  NbAutosave *autosave;
  NbPlayFile *file;
  NbMatch *match;
  NbMatch *previous;
  guint n_losses;
};

G_DEFINE_FINAL_TYPE (NbPlay, nb_play, G_TYPE_OBJECT)

static void
keep_records (NbPlay *self)
{
  nb_autosave_save (self->autosave, &nb_play_file_format, NB_PLAY_FILE,
                    nb_play_file_copy (self->file));
}

static void
keep (NbPlay *self, const char *name)
{
  nb_autosave_save (self->autosave, &nb_match_file_format, name, nb_match_file_new (self->match));
}

static NbRecord *
find_record (NbPlay *self, const char *game, NbLevel level)
{
  for (guint i = 0; i < self->file->records->len; i++)
    {
      NbRecord *record = self->file->records->pdata[i];

      if (g_str_equal (record->game, game) && record->level == level)
        return record;
    }
  return NULL;
}

static void
record_result (NbPlay *self, gboolean won)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  const NbOccasion *occasion = &state->occasion;
  NbRecord *record;

  if (find_record (self, occasion->game, state->level) == NULL)
    g_ptr_array_add (self->file->records,
                     g_memdup2 (&(NbRecord){ occasion->game, state->level }, sizeof (NbRecord)));
  record = find_record (self, occasion->game, state->level);
  if (!occasion->counted)
    {
      (*(won ? &record->wins : &record->losses))++;
      self->n_losses = won ? 0 : self->n_losses + 1;
    }
  if (won && occasion->is_for_medal)
    record->medal = MAX (record->medal, occasion->helped ? NB_MEDAL_HELPED : NB_MEDAL_ALONE);
  keep_records (self);
}

/* A match can end more than once, by undo. Only its first result counts, and its last is kept. */
static void
finish (NbPlay *self)
{
  NbOccasion *occasion = nb_match_get_occasion (self->match);
  guint winner = nb_match_get_chair (self->match, nb_match_get_winner (self->match));
  g_autofree char *name = nb_data_folder_name_game (HISTORY_FOLDER, occasion->began);

  if (nb_match_get_state (self->match)->seat != NB_SEAT_BOTH)
    record_result (self, winner == 0);
  occasion->score[winner] += !occasion->counted;
  occasion->counted = TRUE;
  keep (self, name);
}

static void
on_moved (NbPlay *self)
{
  if (nb_match_is_over (self->match) && nb_match_get_state (self->match)->tree->current->ply > 0)
    finish (self);
  keep (self, NB_MATCH_FILE);
}

/* Takes over @match. */
static void
set_match (NbPlay *self, NbMatch *match)
{
  if (self->match != NULL)
    nb_match_set_running (self->match, FALSE);
  g_clear_object (&self->previous);
  self->previous = self->match;
  self->match = match;
  if (nb_match_get_occasion (match)->began == 0)
    nb_match_get_occasion (match)->began = g_get_real_time ();
  nb_signal_listen (match, "moved", on_moved, self);
}

/* Takes over @file. */
static void
resume (NbPlay *self, NbMatchFile *file)
{
  set_match (self, nb_match_file_open (file, self->worker));
  nb_match_file_format.free (file);
}

NbPlay *
nb_play_new (NbWorker *worker, NbAutosave *autosave)
{
  NbPlay *self = g_object_new (NB_TYPE_PLAY, NULL);
  NbMatchFile *match;

  self->worker = worker;
  self->autosave = autosave;
  self->file = nb_play_file_open (autosave, &match);
  if (match != NULL)
    resume (self, match);
  return self;
}

NbMatch *
nb_play_get_match (NbPlay *self)
{
  return self->match;
}

char *
nb_play_get_history_folder (NbPlay *self)
{
  return nb_autosave_get_path (self->autosave, HISTORY_FOLDER);
}

/* A new series between friends keeps their names. */
static void
begin (NbPlay *self, NbPosition *position, NbSeat seat, NbLevel level, NbOccasion occasion)
{
  NbMatch *match = nb_match_new (self->worker, nb_move_tree_new (position), seat, level);
  const NbOccasion *last = self->match != NULL ? nb_match_get_occasion (self->match) : &occasion;

  memmove (occasion.names, last->names, sizeof occasion.names);
  if (last->game != occasion.game)
    self->n_losses = 0;
  *nb_match_get_occasion (match) = occasion;
  set_match (self, match);
  keep (self, NB_MATCH_FILE);
}

void
nb_play_start (NbPlay *self, const char *game, NbPosition *position, NbSeat seat, NbLevel level)
{
  begin (self, position, seat, level, (NbOccasion){ g_intern_string (game) });
}

static void
begin_for_medal (NbPlay *self, NbLevel level, NbOccasion occasion)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());
  g_autoptr (NbPosition) position =
      nb_preset_draw_position (nb_preset_find (occasion.game), (NbSize) level, rand);

  occasion.is_for_medal = TRUE;
  begin (self, position, NB_SEAT_WINNING, level, occasion);
}

void
nb_play_start_for_medal (NbPlay *self, const char *game, NbLevel level)
{
  begin_for_medal (self, level, (NbOccasion){ g_intern_string (game) });
}

void
nb_play_rematch (NbPlay *self, gboolean swap_sides)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  const NbOccasion *last = &state->occasion;
  NbOccasion next = { last->game, .swapped = !last->swapped,
                      .score = { last->score[0], last->score[1] } };
  NbSeat seat = state->seat;

  if (swap_sides && seat <= NB_SEAT_SECOND)
    seat = seat == NB_SEAT_FIRST ? NB_SEAT_SECOND : NB_SEAT_FIRST;
  if (last->is_for_medal && nb_preset_find (last->game) != NULL)
    begin_for_medal (self, state->level, next);
  else
    begin (self, state->tree->root->position, seat, state->level, next);
}

void
nb_play_branch (NbPlay *self, NbMatch *match, const NbStep *step, NbMove move)
{
  NbMatchFile *file = nb_match_file_new (match);

  while (file->tree->current->ply > step->ply)
    nb_move_tree_delete_current (file->tree);
  nb_move_tree_play (file->tree, move, NULL);
  /* The person takes the side of the move that they have just found. */
  if (!nb_match_is_person (match, step->ply % 2))
    {
      file->seat = step->ply % 2 == 0 ? NB_SEAT_FIRST : NB_SEAT_SECOND;
      file->occasion.is_for_medal = FALSE;
    }
  file->occasion.counted = file->occasion.helped = TRUE;
  file->occasion.began = 0;
  resume (self, file);
  on_moved (self);
}

void
nb_play_bring_back (NbPlay *self)
{
  if (self->previous == NULL)
    return;
  nb_match_set_running (self->match, FALSE);
  g_object_unref (self->match);
  self->match = g_steal_pointer (&self->previous);
  keep (self, NB_MATCH_FILE);
}

guint
nb_play_count_losses (NbPlay *self)
{
  return self->n_losses;
}

gboolean
nb_play_is_done (NbPlay *self, const char *id)
{
  return g_ptr_array_find (self->file->done, g_intern_string (id), NULL);
}

void
nb_play_mark_done (NbPlay *self, const char *id)
{
  if (nb_play_is_done (self, id))
    return;
  g_ptr_array_add (self->file->done, (gpointer) g_intern_string (id));
  keep_records (self);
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

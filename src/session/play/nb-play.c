#include "session/play/nb-play.h"

#include "core/nb-signals.h"
#include "session/play/nb-contest.h"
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
  NbJob *drawing;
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
find_record (NbPlay *self, const char *game, NbOpponent opponent)
{
  for (guint i = 0; i < self->file->records->len; i++)
    {
      NbRecord *record = self->file->records->pdata[i];

      if (g_str_equal (record->game, game) && record->opponent == opponent)
        return record;
    }
  return NULL;
}

static char *
name_feat (const char *stage)
{
  return g_strconcat ("stage/", stage, NULL);
}

static void
record_result (NbPlay *self, gboolean won)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  const NbOccasion *occasion = &state->occasion;
  NbRecord *record;

  if (find_record (self, occasion->game, state->opponent) == NULL)
    g_ptr_array_add (self->file->records,
                     g_memdup2 (&(NbRecord){ occasion->game, state->opponent }, sizeof (NbRecord)));
  record = find_record (self, occasion->game, state->opponent);
  if (!occasion->counted)
    {
      (*(won ? &record->wins : &record->losses))++;
      self->n_losses = won ? 0 : self->n_losses + 1;
    }
  if (won && occasion->is_for_medal)
    record->medal = MAX (record->medal, occasion->helped ? NB_MEDAL_HELPED : NB_MEDAL_ALONE);
  if (won && occasion->stage != NULL)
    {
      g_autofree char *id = name_feat (occasion->stage);

      nb_play_add_feat (self, (NbFeat){ id, nb_occasion_count_stars (occasion) });
    }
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

/* One in which nobody has moved yet is not worth keeping. */
static gboolean
is_unfinished (NbMatch *match)
{
  return match != NULL && !nb_match_is_over (match) && nb_match_can_undo (match);
}

/* Takes over @match. */
static void
set_match (NbPlay *self, NbMatch *match)
{
  g_clear_pointer (&self->drawing, nb_job_dismiss);
  if (self->match != NULL)
    nb_match_set_running (self->match, FALSE);
  g_clear_object (&self->match);
  self->match = match;
  if (nb_match_get_occasion (match)->began == 0)
    nb_match_get_occasion (match)->began = g_get_real_time ();
  nb_signal_listen (match, "moved", on_moved, self);
}

/* Puts the latest match with the unfinished ones, and takes out the one for @occasion. */
static NbMatchFile *
swap_unfinished (NbPlay *self, const NbOccasion *occasion, gboolean is_friendly)
{
  NbMatchFile *taken;

  if (is_unfinished (self->match))
    nb_play_file_shelve (self->file, self->match);
  taken = nb_play_file_find_match (self->file, occasion, is_friendly, TRUE);
  if (taken != NULL || is_unfinished (self->match))
    keep_records (self);
  return taken;
}

static void
announce (NbPlay *self)
{
  keep (self, NB_MATCH_FILE);
  g_signal_emit_by_name (self, "begun");
}

NbPlay *
nb_play_new (NbWorker *worker, NbAutosave *autosave)
{
  NbPlay *self = g_object_new (NB_TYPE_PLAY, NULL);
  g_autoptr (NbMatchFile) match = NULL;

  self->worker = worker;
  self->autosave = autosave;
  self->file = nb_play_file_open (autosave, &match);
  if (match != NULL)
    set_match (self, nb_match_file_open (match, worker));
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
begin (NbPlay *self, NbPosition *position, NbSeat seat, NbOpponent opponent, NbOccasion occasion)
{
  NbMatch *match = nb_match_new (self->worker, nb_move_tree_new (position), seat, opponent);
  const NbOccasion *last = self->match != NULL ? nb_match_get_occasion (self->match) : &occasion;
  NbMatchFile *given_up = swap_unfinished (self, &occasion, seat == NB_SEAT_BOTH);

  if (given_up != NULL)
    {
      g_autofree char *name = nb_data_folder_name_game (HISTORY_FOLDER, given_up->occasion.began);

      nb_autosave_save (self->autosave, &nb_match_file_format, name, given_up);
    }
  memmove (occasion.names, last->names, sizeof occasion.names);
  if (last->game != occasion.game)
    self->n_losses = 0;
  *nb_match_get_occasion (match) = occasion;
  set_match (self, match);
  announce (self);
}

void
nb_play_start (
    NbPlay *self, const char *game, NbPosition *position, NbSeat seat, NbOpponent opponent)
{
  begin (self, position, seat, opponent, (NbOccasion){ g_intern_string (game) });
}

typedef struct
{
  char *pattern;
  NbOpponent opponent;
  NbOccasion occasion;
  NbPosition *start;
} Draw;

static gpointer
draw (NbSolver *solver, gpointer input, NbEffort *effort)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());
  Draw *result = g_memdup2 (input, sizeof (Draw));

  result->start = nb_contest_draw (solver, result->pattern, result->opponent, rand, effort);
  result->pattern = NULL;
  return result;
}

static void
on_drawn (gpointer owner, gpointer result, gboolean finished)
{
  const Draw *drawn = result;

  if (finished)
    begin (owner, drawn->start, NB_SEAT_WINNING, drawn->opponent, drawn->occasion);
}

static void
free_draw (gpointer data)
{
  Draw *self = data;

  g_free (self->pattern);
  g_clear_pointer (&self->start, nb_position_unref);
  g_free (self);
}

/* The occasion is for a medal of a preset, or for a stage. */
static void
begin_contest (NbPlay *self, NbOpponent opponent, NbOccasion occasion)
{
  static const NbJobKind kind = { draw, on_drawn, free_draw, free_draw };
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());
  Draw input = { occasion.stage != NULL
                     ? g_strdup (nb_journey_find_stage (occasion.stage)->contest)
                     : nb_preset_get_contest (nb_preset_find (occasion.game),
                                              (NbSize) nb_opponent_get_metal (opponent), rand),
                 opponent, occasion };

  g_clear_pointer (&self->drawing, nb_job_dismiss);
  self->drawing = nb_worker_submit (self->worker, &kind, g_memdup2 (&input, sizeof input), self);
}

void
nb_play_start_for_medal (NbPlay *self, const char *game, NbOpponent opponent)
{
  begin_contest (self, opponent, (NbOccasion){ g_intern_string (game), .is_for_medal = TRUE });
}

void
nb_play_start_stage (NbPlay *self, const NbJourneyStage *stage)
{
  begin_contest (self, stage->opponent,
                 (NbOccasion){ g_intern_string (NB_JOURNEY_ID), g_intern_string (stage->id) });
}

void
nb_play_rematch (NbPlay *self, gboolean swap_sides)
{
  const NbMatchState *state = nb_match_get_state (self->match);
  const NbOccasion *last = &state->occasion;
  NbOccasion next = { last->game, last->stage, last->is_for_medal, .swapped = !last->swapped,
                      .score = { last->score[0], last->score[1] } };
  NbSeat seat = state->seat;

  if (swap_sides && seat <= NB_SEAT_SECOND)
    seat = seat == NB_SEAT_FIRST ? NB_SEAT_SECOND : NB_SEAT_FIRST;
  if (nb_journey_find_stage (last->stage) != NULL
      || (last->is_for_medal && nb_preset_find (last->game) != NULL))
    begin_contest (self, state->opponent, next);
  else
    begin (self, state->tree->root->position, seat, state->opponent, next);
}

NbMatchFile *
nb_play_find_unfinished (NbPlay *self, const NbOccasion *occasion, gboolean is_friendly)
{
  g_autoptr (NbMatchFile) latest =
      is_unfinished (self->match) && nb_match_get_occasion (self->match)->game == occasion->game
          ? nb_match_file_new (self->match)
          : NULL;

  return latest != NULL && nb_match_file_is_for (latest, occasion, is_friendly)
             ? g_steal_pointer (&latest)
             : nb_play_file_find_match (self->file, occasion, is_friendly, FALSE);
}

gboolean
nb_play_continue (NbPlay *self, const NbOccasion *occasion, gboolean is_friendly)
{
  g_autoptr (NbMatchFile) found = nb_play_find_unfinished (self, occasion, is_friendly);

  if (found == NULL)
    return FALSE;
  nb_match_file_free (swap_unfinished (self, occasion, is_friendly));
  set_match (self, nb_match_file_open (found, self->worker));
  announce (self);
  return TRUE;
}

guint
nb_play_count_losses (NbPlay *self)
{
  return self->n_losses;
}

const NbFeat *
nb_play_find_feat (NbPlay *self, const char *id)
{
  for (guint i = 0; i < self->file->done->len; i++)
    if (g_str_equal (((NbFeat *) self->file->done->pdata[i])->id, id))
      return self->file->done->pdata[i];
  return NULL;
}

void
nb_play_add_feat (NbPlay *self, NbFeat feat)
{
  NbFeat *earlier = (NbFeat *) nb_play_find_feat (self, feat.id);

  if (earlier != NULL && earlier->stars >= feat.stars)
    return;
  feat.id = g_intern_string (feat.id);
  feat.trail = g_intern_string (feat.trail);
  if (earlier != NULL)
    earlier->stars = feat.stars;
  else
    g_ptr_array_add (self->file->done, g_memdup2 (&feat, sizeof feat));
  keep_records (self);
}

gboolean
nb_play_is_done (NbPlay *self, const char *id)
{
  return nb_play_find_feat (self, id) != NULL;
}

void
nb_play_mark_done (NbPlay *self, const char *id)
{
  nb_play_add_feat (self, (NbFeat){ id });
}

guint
nb_play_get_stars (NbPlay *self, const NbJourneyStage *stage)
{
  g_autofree char *id = name_feat (stage->id);
  const NbFeat *feat = nb_play_find_feat (self, id);

  return feat != NULL ? feat->stars : 0;
}

NbRecord
nb_play_sum_records (NbPlay *self, NbOpponent opponent)
{
  NbRecord sum = { NULL, opponent };

  for (guint i = 0; i < self->file->records->len; i++)
    {
      const NbRecord *record = self->file->records->pdata[i];

      sum.wins += record->opponent == opponent ? record->wins : 0;
      sum.losses += record->opponent == opponent ? record->losses : 0;
    }
  return sum;
}

NbMedal
nb_play_get_medal (NbPlay *self, const char *game, NbMetal metal)
{
  NbMedal best = NB_MEDAL_NONE;

  for (NbOpponent opponent = 0; opponent < NB_N_OPPONENTS; opponent++)
    if (nb_opponent_get_metal (opponent) == metal)
      best = MAX (best, nb_play_get_record (self, game, opponent).medal);
  return best;
}

NbRecord
nb_play_get_record (NbPlay *self, const char *game, NbOpponent opponent)
{
  const NbRecord *record = find_record (self, game, opponent);

  return record != NULL ? *record : (NbRecord){ game, opponent };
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
  g_clear_pointer (&self->drawing, nb_job_dismiss);
  nb_play_file_format.free (self->file);
  G_OBJECT_CLASS (nb_play_parent_class)->finalize (object);
}

static void
nb_play_class_init (NbPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_play_finalize;
  nb_signal_new (klass, "begun", G_TYPE_NONE);
}

static void
nb_play_init (NbPlay *self)
{
}

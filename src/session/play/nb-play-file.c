#include "session/play/nb-play-file.h"

#include "session/game/nb-saved-game.h"
#include "session/play/nb-journey.h"
#include "storage/nb-merge.h"

static const char *const seats[] = { "first", "second", "winning", "both", NULL };

static NbPlayFile *
file_new (void)
{
  return g_memdup2 (
      &(NbPlayFile){ g_ptr_array_new_with_free_func (g_free),
                     g_ptr_array_new_with_free_func (g_free),
                     g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref) },
      sizeof (NbPlayFile));
}

static gpointer
copy_record (gpointer record)
{
  return g_memdup2 (record, sizeof (NbRecord));
}

static gpointer
copy_feat (gpointer feat)
{
  return g_memdup2 (feat, sizeof (NbFeat));
}

/* JSON-GLib does not count references atomically, and copies go to another thread. */
static gpointer
copy_object (gpointer object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);

  return nb_json_parse (text, NULL);
}

NbPlayFile *
nb_play_file_copy (const NbPlayFile *self)
{
  NbPlayFile *copy = file_new ();

  for (guint i = 0; i < self->records->len; i++)
    g_ptr_array_add (copy->records, copy_record (self->records->pdata[i]));
  for (guint i = 0; i < self->done->len; i++)
    g_ptr_array_add (copy->done, copy_feat (self->done->pdata[i]));
  for (guint i = 0; i < self->unfinished->len; i++)
    g_ptr_array_add (copy->unfinished, copy_object (self->unfinished->pdata[i]));
  copy->streak = self->streak;
  copy->best_streak = self->best_streak;
  return copy;
}

static void
free_file (gpointer data)
{
  NbPlayFile *self = data;

  g_ptr_array_unref (self->records);
  g_ptr_array_unref (self->done);
  g_ptr_array_unref (self->unfinished);
  g_free (self);
}

NbMatchFile *
nb_match_file_new (NbMatch *match)
{
  const NbMatchState *state = nb_match_get_state (match);
  NbMatchFile file = { nb_move_tree_copy (state->tree), state->seat, state->opponent,
                       state->occasion };

  return g_memdup2 (&file, sizeof file);
}

NbMatch *
nb_match_file_open (const NbMatchFile *self, NbWorker *worker)
{
  NbMatch *match =
      nb_match_new (worker, nb_move_tree_copy (self->tree), self->seat, self->opponent);

  *nb_match_get_occasion (match) = self->occasion;
  return match;
}

static void
free_match (gpointer data)
{
  NbMatchFile *self = data;

  g_clear_pointer (&self->tree, nb_move_tree_free);
  g_free (self);
}

static gboolean
is_one_line (const NbMoveTree *tree)
{
  const NbStep *step = tree->root;

  while (step->first_child != NULL && step->first_child == step->last_child
         && step->first_child->ply > 0)
    step = step->first_child;
  return step == tree->current && step->first_child == NULL;
}

static const char *
read_game (JsonObject *object, GError **error)
{
  return g_intern_string (nb_json_get_text (object, "game", error));
}

/* The first release wrote only the first two fields. */
static void
read_occasion (JsonObject *match, NbOccasion *self, GError **error)
{
  JsonArray *players;

  self->game = read_game (match, error);
  self->counted = nb_json_get_flag (match, "counted", error);
  if (!json_object_has_member (match, "players"))
    return;
  self->is_for_medal = nb_json_get_flag (match, "for_medal", error);
  self->helped = nb_json_get_flag (match, "helped", error);
  self->swapped = nb_json_get_flag (match, "swapped", error);
  self->began = (gint64) nb_json_get_number (match, "began", G_MAXINT64, error);
  self->slipped =
      json_object_has_member (match, "slipped") && nb_json_get_flag (match, "slipped", error);
  if (json_object_has_member (match, "stage"))
    self->stage = g_intern_string (nb_json_get_text (match, "stage", error));
  players = nb_json_get_list (match, "players", error);
  for (guint chair = 0; players != NULL && chair < MIN (2, json_array_get_length (players));
       chair++)
    {
      JsonObject *player = json_array_get_object_element (players, chair);

      g_utf8_strncpy (self->names[chair], nb_json_get_text (player, "name", error),
                      NB_LONGEST_PLAYER_NAME);
      self->score[chair] = nb_json_get_number (player, "score", G_MAXINT, error);
    }
}

static gpointer
read_match (JsonObject *match, GError **error)
{
  NbMatchFile *self = g_new0 (NbMatchFile, 1);

  read_occasion (match, &self->occasion, error);
  self->seat = nb_json_get_choice (match, "seat", seats, error);
  self->opponent = nb_json_get_choice (match, "level", nb_opponent_ids, error);
  self->tree = *error == NULL ? nb_game_file_format.read (match, error) : NULL;
  if (self->tree != NULL && !is_one_line (self->tree))
    nb_json_reject ("steps", error);
  if (*error != NULL)
    g_clear_pointer (&self, free_match);
  return self;
}

static NbFeat
read_feat (JsonObject *entry, GError **error)
{
  NbFeat feat = { g_intern_string (nb_json_get_text (entry, "id", error)) };

  if (json_object_has_member (entry, "stars"))
    feat.stars = nb_json_get_number (entry, "stars", NB_MOST_STARS, error);
  if (json_object_has_member (entry, "trail"))
    feat.trail = g_intern_string (nb_json_get_text (entry, "trail", error));
  feat.is_late = json_object_has_member (entry, "late") && nb_json_get_flag (entry, "late", error);
  return feat;
}

static gpointer
read_file (JsonObject *object, GError **error)
{
  NbPlayFile *self = file_new ();
  JsonArray *records = nb_json_get_list (object, "records", error);
  JsonArray *done =
      json_object_has_member (object, "done") ? nb_json_get_list (object, "done", error) : NULL;
  JsonArray *unfinished = json_object_has_member (object, "unfinished")
                              ? nb_json_get_list (object, "unfinished", error)
                              : NULL;
  /* The first release kept its one match here. */
  JsonObject *match =
      json_object_has_member (object, "match") ? nb_json_get_object (object, "match", error) : NULL;

  for (guint i = 0; records != NULL && i < json_array_get_length (records); i++)
    {
      JsonObject *entry = json_array_get_object_element (records, i);
      NbRecord record = { read_game (entry, error),
                          nb_json_get_choice (entry, "level", nb_opponent_ids, error),
                          nb_json_get_number (entry, "wins", G_MAXINT, error),
                          nb_json_get_number (entry, "losses", G_MAXINT, error) };

      /* The first release had no medals, and each of its wins earns one. */
      if (json_object_has_member (entry, "medal"))
        record.medal = nb_json_get_number (entry, "medal", NB_MEDAL_ALONE, error);
      else if (record.wins > 0)
        record.medal = NB_MEDAL_ALONE;
      g_ptr_array_add (self->records, copy_record (&record));
    }
  for (guint i = 0; done != NULL && i < json_array_get_length (done); i++)
    {
      NbFeat feat = read_feat (json_array_get_object_element (done, i), error);

      g_ptr_array_add (self->done, copy_feat (&feat));
    }
  for (guint i = 0; unfinished != NULL && i < json_array_get_length (unfinished); i++)
    g_ptr_array_add (self->unfinished,
                     json_object_ref (json_array_get_object_element (unfinished, i)));
  self->streak = nb_json_get_number (object, "streak", G_MAXINT, error);
  self->best_streak = nb_json_get_number (object, "best_streak", G_MAXINT, error);
  if (match != NULL)
    g_ptr_array_add (self->unfinished, json_object_ref (match));
  if (*error != NULL)
    g_clear_pointer (&self, free_file);
  return self;
}

static void
write_file (gconstpointer value, JsonBuilder *json)
{
  const NbPlayFile *self = value;

  nb_json_begin_list (json, "records");
  for (guint i = 0; i < self->records->len; i++)
    {
      const NbRecord *record = self->records->pdata[i];

      json_builder_begin_object (json);
      nb_json_add_text (json, "game", record->game);
      nb_json_add_text (json, "level", nb_opponent_ids[record->opponent]);
      nb_json_add_number (json, "wins", record->wins);
      nb_json_add_number (json, "losses", record->losses);
      nb_json_add_number (json, "medal", record->medal);
      json_builder_end_object (json);
    }
  nb_json_begin_list (json_builder_end_array (json), "done");
  for (guint i = 0; i < self->done->len; i++)
    {
      const NbFeat *feat = self->done->pdata[i];

      nb_json_add_text (json_builder_begin_object (json), "id", feat->id);
      if (feat->stars > 0)
        nb_json_add_number (json, "stars", feat->stars);
      if (feat->trail != NULL)
        nb_json_add_text (json, "trail", feat->trail);
      if (feat->is_late)
        nb_json_add_flag (json, "late", TRUE);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  nb_json_add_number (json, "streak", self->streak);
  nb_json_add_number (json, "best_streak", self->best_streak);
  nb_json_begin_list (json, "unfinished");
  for (guint i = 0; i < self->unfinished->len; i++)
    json_builder_add_value (json,
                            json_node_init_object (json_node_alloc (), self->unfinished->pdata[i]));
  json_builder_end_array (json);
}

static void
write_match (gconstpointer value, JsonBuilder *json)
{
  const NbMatchFile *self = value;

  nb_json_add_text (json, "game", self->occasion.game);
  nb_json_add_text (json, "seat", seats[self->seat]);
  nb_json_add_text (json, "level", nb_opponent_ids[self->opponent]);
  nb_json_add_flag (json, "counted", self->occasion.counted);
  nb_json_add_flag (json, "for_medal", self->occasion.is_for_medal);
  nb_json_add_flag (json, "helped", self->occasion.helped);
  nb_json_add_flag (json, "slipped", self->occasion.slipped);
  if (self->occasion.stage != NULL)
    nb_json_add_text (json, "stage", self->occasion.stage);
  nb_json_add_flag (json, "swapped", self->occasion.swapped);
  nb_json_add_number (json, "began", self->occasion.began);
  nb_json_begin_list (json, "players");
  for (guint chair = 0; chair < 2; chair++)
    {
      nb_json_add_text (json_builder_begin_object (json), "name", self->occasion.names[chair]);
      nb_json_add_number (json, "score", self->occasion.score[chair]);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  nb_game_file_format.write (self->tree, json);
}

static char *
identify_record (gconstpointer value)
{
  const NbRecord *record = value;

  return g_strconcat (nb_opponent_ids[record->opponent], " ", record->game, NULL);
}

static guint
merge_count (gint64 into, gint64 base, gint64 changed)
{
  return CLAMP (into + changed - base, 0, G_MAXINT);
}

static void
merge_record (gpointer *into, gconstpointer base, gconstpointer changed)
{
  NbRecord *self = *into;
  NbRecord was = base != NULL ? *(const NbRecord *) base : (NbRecord){ 0 };
  const NbRecord *is = changed;

  self->wins = merge_count (self->wins, was.wins, is->wins);
  self->losses = merge_count (self->losses, was.losses, is->losses);
  self->medal = MAX (self->medal, is->medal);
}

static char *
identify_feat (gconstpointer feat)
{
  return g_strdup (((const NbFeat *) feat)->id);
}

static void
merge_feat (gpointer *into, gconstpointer base, gconstpointer changed)
{
  NbFeat *self = *into;

  self->stars = MAX (self->stars, ((const NbFeat *) changed)->stars);
}

static char *
identify_match (gconstpointer object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), (JsonObject *) object);

  return json_to_string (node, FALSE);
}

static void
merge_file (gpointer into, gconstpointer base, gconstpointer changed)
{
  static const NbListRules records = { identify_record, copy_record, merge_record };
  static const NbListRules feats = { identify_feat, copy_feat, merge_feat };
  static const NbListRules matches = { identify_match, copy_object };
  NbPlayFile *self = into;
  const NbPlayFile *was = base, *is = changed;

  nb_merge_lists (&records, self->records, was != NULL ? was->records : NULL, is->records);
  nb_merge_lists (&feats, self->done, was != NULL ? was->done : NULL, is->done);
  nb_merge_lists (&matches, self->unfinished, was != NULL ? was->unfinished : NULL, is->unfinished);
  if (was == NULL || was->streak != is->streak)
    self->streak = is->streak;
  self->best_streak = MAX (self->best_streak, is->best_streak);
}

const NbFileFormat nb_play_file_format = { "nimbers-play", 2,         read_file,
                                           write_file,     free_file, merge_file };
const NbFileFormat nb_match_file_format = { "nimbers-game", 1, read_match, write_match,
                                            free_match };

void
nb_play_file_shelve (NbPlayFile *self, NbMatch *match)
{
  g_autoptr (NbMatchFile) file = nb_match_file_new (match);
  g_autofree char *text = nb_file_format_print (&nb_match_file_format, file);

  g_ptr_array_add (self->unfinished, nb_json_parse (text, NULL));
}

gboolean
nb_match_file_is_for (const NbMatchFile *self, const NbOccasion *occasion, gboolean is_friendly)
{
  return self->occasion.game == occasion->game && self->occasion.stage == occasion->stage
         && self->occasion.is_for_medal == occasion->is_for_medal
         && (self->seat == NB_SEAT_BOTH) == is_friendly;
}

static NbMatchFile *
read_unfinished (const NbPlayFile *self, guint index)
{
  g_autoptr (GError) error = NULL;

  return read_match (self->unfinished->pdata[index], &error);
}

NbMatchFile *
nb_play_file_find_match (NbPlayFile *self,
                         const NbOccasion *occasion,
                         gboolean is_friendly,
                         gboolean takes)
{
  for (guint i = self->unfinished->len; i-- > 0;)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NbMatchFile) file =
          read_game (self->unfinished->pdata[i], &error) == occasion->game
              ? read_unfinished (self, i)
              : NULL;

      if (file == NULL || !nb_match_file_is_for (file, occasion, is_friendly))
        continue;
      if (takes)
        g_ptr_array_remove_index (self->unfinished, i);
      return g_steal_pointer (&file);
    }
  return NULL;
}

/* Without a latest match, the last of the unfinished ones becomes that. */
NbPlayFile *
nb_play_file_open (NbAutosave *autosave, NbMatchFile **match)
{
  NbPlayFile *self = nb_autosave_load (autosave, &nb_play_file_format, NB_PLAY_FILE);
  NbMatchFile *last;

  *match = nb_autosave_load (autosave, &nb_match_file_format, NB_MATCH_FILE);
  if (self == NULL)
    return file_new ();
  last = *match == NULL && self->unfinished->len > 0
             ? read_unfinished (self, self->unfinished->len - 1)
             : NULL;
  if (last == NULL)
    return self;
  g_ptr_array_remove_index (self->unfinished, self->unfinished->len - 1);
  nb_autosave_move_out (autosave, &nb_match_file_format, NB_MATCH_FILE, last, NB_PLAY_FILE);
  nb_autosave_save (autosave, &nb_play_file_format, NB_PLAY_FILE, nb_play_file_copy (self));
  *match = nb_autosave_load (autosave, &nb_match_file_format, NB_MATCH_FILE);
  return self;
}

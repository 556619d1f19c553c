#include "session/play/nb-play-file.h"

#include "session/game/nb-saved-game.h"
#include "session/play/nb-presets.h"

static const char *const levels[] = { "easy", "clever", "perfect", NULL };
static const char *const seats[] = { "first", "second", "winning", "both", NULL };

static void
free_file (gpointer data)
{
  NbPlayFile *self = data;

  g_array_unref (self->records);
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
  const char *id = nb_presets_find_id (nb_json_get_text (object, "game", error));

  if (id == NULL)
    nb_json_reject ("game", error);
  return id;
}

static void
read_match (NbPlayFile *self, JsonObject *match, GError **error)
{
  self->game = read_game (match, error);
  self->seat = nb_json_get_choice (match, "seat", seats, error);
  self->level = nb_json_get_choice (match, "level", levels, error);
  self->counted = nb_json_get_flag (match, "counted", error);
  self->tree = *error == NULL ? nb_game_file_format.read (match, error) : NULL;
  if (self->tree != NULL && !is_one_line (self->tree))
    nb_json_reject ("steps", error);
}

static gpointer
read_file (JsonObject *object, GError **error)
{
  NbPlayFile *self = g_new0 (NbPlayFile, 1);
  JsonArray *records = nb_json_get_list (object, "records", error);
  JsonObject *match =
      json_object_has_member (object, "match") ? nb_json_get_object (object, "match", error) : NULL;

  self->records = g_array_new (FALSE, FALSE, sizeof (NbRecord));
  for (guint i = 0; records != NULL && i < json_array_get_length (records); i++)
    {
      JsonObject *entry = json_array_get_object_element (records, i);
      NbRecord record = { read_game (entry, error),
                          nb_json_get_choice (entry, "level", levels, error),
                          nb_json_get_number (entry, "wins", G_MAXINT, error),
                          nb_json_get_number (entry, "losses", G_MAXINT, error) };

      g_array_append_val (self->records, record);
    }
  self->streak = nb_json_get_number (object, "streak", G_MAXINT, error);
  self->best_streak = nb_json_get_number (object, "best_streak", G_MAXINT, error);
  if (match != NULL)
    read_match (self, match, error);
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
      const NbRecord *record = &g_array_index (self->records, NbRecord, i);

      json_builder_begin_object (json);
      nb_json_add_text (json, "game", record->game);
      nb_json_add_text (json, "level", levels[record->level]);
      nb_json_add_number (json, "wins", record->wins);
      nb_json_add_number (json, "losses", record->losses);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  nb_json_add_number (json, "streak", self->streak);
  nb_json_add_number (json, "best_streak", self->best_streak);
  if (self->tree == NULL)
    return;

  json_builder_begin_object (json_builder_set_member_name (json, "match"));
  nb_json_add_text (json, "game", self->game);
  nb_json_add_text (json, "seat", seats[self->seat]);
  nb_json_add_text (json, "level", levels[self->level]);
  nb_json_add_flag (json, "counted", self->counted);
  nb_game_file_format.write (self->tree, json);
  json_builder_end_object (json);
}

const NbFileFormat nb_play_file_format = { "nimbers-play", 1, read_file, write_file, free_file };

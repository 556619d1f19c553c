#include "session/play/nb-play-file.h"

#include "session/game/nb-saved-game.h"

static const char *const levels[] = { "easy", "clever", "perfect", NULL };
static const char *const seats[] = { "first", "second", "winning", "both", NULL };

NbPlayFile *
nb_play_file_new (void)
{
  return g_memdup2 (&(NbPlayFile){ g_array_new (FALSE, FALSE, sizeof (NbRecord)) },
                    sizeof (NbPlayFile));
}

NbPlayFile *
nb_play_file_copy (const NbPlayFile *self)
{
  NbPlayFile *copy = g_memdup2 (self, sizeof *self);

  copy->records = g_array_copy (self->records);
  if (copy->match != NULL)
    json_object_ref (copy->match);
  return copy;
}

static void
free_file (gpointer data)
{
  NbPlayFile *self = data;

  g_array_unref (self->records);
  g_clear_pointer (&self->match, json_object_unref);
  g_free (self);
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

static gpointer
read_match (JsonObject *match, GError **error)
{
  NbMatchFile *self = g_new0 (NbMatchFile, 1);

  self->game = read_game (match, error);
  self->seat = nb_json_get_choice (match, "seat", seats, error);
  self->level = nb_json_get_choice (match, "level", levels, error);
  self->counted = nb_json_get_flag (match, "counted", error);
  self->tree = *error == NULL ? nb_game_file_format.read (match, error) : NULL;
  if (self->tree != NULL && !is_one_line (self->tree))
    nb_json_reject ("steps", error);
  if (*error != NULL)
    g_clear_pointer (&self, free_match);
  return self;
}

static gpointer
read_file (JsonObject *object, GError **error)
{
  NbPlayFile *self = nb_play_file_new ();
  JsonArray *records = nb_json_get_list (object, "records", error);
  JsonObject *match =
      json_object_has_member (object, "match") ? nb_json_get_object (object, "match", error) : NULL;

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
    self->match = json_object_ref (match);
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
  if (self->match != NULL)
    json_builder_add_value (json_builder_set_member_name (json, "match"),
                            json_node_init_object (json_node_alloc (), self->match));
}

static void
write_match (gconstpointer value, JsonBuilder *json)
{
  const NbMatchFile *self = value;

  nb_json_add_text (json, "game", self->game);
  nb_json_add_text (json, "seat", seats[self->seat]);
  nb_json_add_text (json, "level", levels[self->level]);
  nb_json_add_flag (json, "counted", self->counted);
  nb_game_file_format.write (self->tree, json);
}

static gint64
merge_number (const char *name, gint64 base, gint64 mine, gint64 theirs)
{
  if (g_str_equal (name, "wins") || g_str_equal (name, "losses"))
    return CLAMP (theirs + mine - base, 0, G_MAXINT);
  return g_str_equal (name, "best_streak") ? MAX (mine, theirs) : mine;
}

const NbFileFormat nb_play_file_format = { "nimbers-play", 1,         read_file,
                                           write_file,     free_file, merge_number };
const NbFileFormat nb_match_file_format = { "nimbers-game", 1, read_match, write_match,
                                            free_match };

#include "session/nb-shelf.h"

#include "session/game/nb-saved-game.h"
#include "storage/nb-data-folder.h"

static void
free_game (gpointer data)
{
  NbShelvedGame *self = data;

  if (self->match != NULL)
    nb_match_file_format.free (self->match);
  else
    g_clear_pointer (&self->tree, nb_move_tree_free);
  g_clear_pointer (&self->time, g_date_time_unref);
  g_free (self->path);
  g_free (self);
}

static NbShelvedGame *
read_game (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  NbShelvedGame *self = g_new0 (NbShelvedGame, 1);

  self->path = g_file_get_path (file);
  self->time = info != NULL ? g_file_info_get_modification_date_time (info) : NULL;
  self->match = nb_file_format_load (&nb_match_file_format, self->path, NULL);
  self->tree = self->match != NULL ? self->match->tree
                                   : nb_file_format_load (&nb_game_file_format, self->path, NULL);
  if (self->tree == NULL || self->time == NULL)
    g_clear_pointer (&self, free_game);
  return self;
}

GPtrArray *
nb_shelf_read (const char *folder, const char *last_name, guint count)
{
  g_auto (GStrv) names = nb_folder_list (folder, NB_GAME_EXTENSION);
  GPtrArray *games = g_ptr_array_new_with_free_func (free_game);

  for (guint i = g_strv_length (names); i-- > 0 && games->len < count;)
    {
      NbShelvedGame *game = last_name == NULL || strcmp (names[i], last_name) < 0
                                ? read_game (folder, names[i])
                                : NULL;

      if (game != NULL)
        g_ptr_array_add (games, game);
    }
  return games;
}

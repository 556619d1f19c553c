#include "session/nb-my-games.h"

#include "core/nb-signals.h"
#include "games/nb-notation.h"
#include "session/play/nb-presets.h"
#include "storage/nb-merge.h"

#define STORED_NAME "games.json"

struct _NbMyGames
{
  GObject parent_instance;
  NbAutosave *autosave;
  GPtrArray *all;
  NbMyGame removed;
};

G_DEFINE_FINAL_TYPE (NbMyGames, nb_my_games, G_TYPE_OBJECT)

static gpointer
copy_game (gpointer game)
{
  return g_memdup2 (game, sizeof (NbMyGame));
}

static gpointer
read_file (JsonObject *object, GError **error)
{
  JsonArray *list = nb_json_get_list (object, "games", error);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      JsonObject *item = json_array_get_object_element (list, i);
      NbMyGame game = { g_intern_string (nb_json_get_text (item, "id", error)),
                        g_intern_string (nb_json_get_text (item, "name", error)),
                        g_intern_string (nb_json_get_text (item, "start", error)) };

      g_ptr_array_add (games, copy_game (&game));
    }
  return *error == NULL ? g_steal_pointer (&games) : NULL;
}

static void
write_file (gconstpointer value, JsonBuilder *json)
{
  const GPtrArray *games = value;

  nb_json_begin_list (json, "games");
  for (guint i = 0; i < games->len; i++)
    {
      const NbMyGame *game = games->pdata[i];

      nb_json_add_text (json_builder_begin_object (json), "id", game->id);
      nb_json_add_text (json, "name", game->name);
      nb_json_add_text (json, "start", game->start);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static char *
identify_game (gconstpointer game)
{
  return g_strdup (((const NbMyGame *) game)->id);
}

static void
merge_game (gpointer *into, gconstpointer base, gconstpointer changed)
{
  if (base == NULL || memcmp (base, changed, sizeof (NbMyGame)) != 0)
    *(NbMyGame *) *into = *(const NbMyGame *) changed;
}

static void
merge_file (gpointer into, gconstpointer base, gconstpointer changed)
{
  static const NbListRules rules = { identify_game, copy_game, merge_game };

  nb_merge_lists (&rules, into, base, changed);
}

const NbFileFormat nb_my_games_file_format = {
  "nimbers-my-games", 1, read_file, write_file, (GDestroyNotify) g_ptr_array_unref, merge_file
};

static void
offer_in_play (NbMyGames *self)
{
  nb_presets_withdraw_own ();
  for (guint i = 0; i < self->all->len; i++)
    {
      const NbMyGame *game = self->all->pdata[i];
      g_autoptr (NbPosition) start = nb_position_parse (game->start, NULL);

      if (start != NULL)
        nb_presets_add_own (game->id, game->name, start);
    }
}

static void
keep (NbMyGames *self)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->all->len; i++)
    g_ptr_array_add (copy, copy_game (self->all->pdata[i]));
  nb_autosave_save (self->autosave, &nb_my_games_file_format, STORED_NAME, copy);
  offer_in_play (self);
  g_signal_emit_by_name (self, "changed");
}

NbMyGames *
nb_my_games_new (NbAutosave *autosave)
{
  NbMyGames *self = g_object_new (NB_TYPE_MY_GAMES, NULL);

  self->autosave = g_object_ref (autosave);
  self->all = nb_autosave_load (autosave, &nb_my_games_file_format, STORED_NAME);
  if (self->all == NULL)
    self->all = g_ptr_array_new_with_free_func (g_free);
  offer_in_play (self);
  return self;
}

const NbMyGame *
nb_my_games_find (NbMyGames *self, const char *id)
{
  for (guint i = 0; id != NULL && i < self->all->len; i++)
    if (g_str_equal (((NbMyGame *) self->all->pdata[i])->id, id))
      return self->all->pdata[i];
  return NULL;
}

const char *
nb_my_games_keep (NbMyGames *self, const char *id, const char *name, const NbPosition *start)
{
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *new_id = g_strconcat ("own-game-", uuid, NULL);
  g_autofree char *text = nb_position_to_string (start);
  NbMyGame *earlier = (NbMyGame *) nb_my_games_find (self, id);
  NbMyGame game = { g_intern_string (earlier != NULL ? id : new_id), g_intern_string (name),
                    g_intern_string (text) };

  if (earlier != NULL)
    *earlier = game;
  else
    g_ptr_array_add (self->all, copy_game (&game));
  keep (self);
  return game.id;
}

void
nb_my_games_remove (NbMyGames *self, const char *id)
{
  const NbMyGame *game = nb_my_games_find (self, id);

  if (game == NULL)
    return;
  self->removed = *game;
  g_ptr_array_remove (self->all, (gpointer) game);
  keep (self);
}

void
nb_my_games_restore (NbMyGames *self)
{
  if (self->removed.id == NULL || nb_my_games_find (self, self->removed.id) != NULL)
    return;
  g_ptr_array_add (self->all, copy_game (&self->removed));
  keep (self);
}

static void
nb_my_games_finalize (GObject *object)
{
  nb_presets_withdraw_own ();
  g_ptr_array_unref (NB_MY_GAMES (object)->all);
  g_object_unref (NB_MY_GAMES (object)->autosave);
  G_OBJECT_CLASS (nb_my_games_parent_class)->finalize (object);
}

static void
nb_my_games_class_init (NbMyGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_my_games_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
nb_my_games_init (NbMyGames *self)
{
}

#pragma once

/* The games that a person has invented and kept. Each is a preset of Play too. It emits "changed".
 */

#include "storage/nb-autosave.h"

/* In characters. */
#define NB_LONGEST_GAME_NAME 40

/* Its strings are interned. The start is kept as text, so that one which a later release wrote is
 * not lost. */
typedef struct
{
  const char *id; /* That of its preset. It stays when the game is edited. */
  const char *name;
  const char *start;
} NbMyGame;

#define NB_TYPE_MY_GAMES (nb_my_games_get_type ())
G_DECLARE_FINAL_TYPE (NbMyGames, nb_my_games, NB, MY_GAMES, GObject)

extern const NbFileFormat nb_my_games_file_format; /* Of a GPtrArray of NbMyGame. */

NbMyGames *nb_my_games_new (NbAutosave *autosave);

/* NULL if there is none. It lasts until the next change. */
const NbMyGame *nb_my_games_find (NbMyGames *self, const char *id);

/* Changes the game with that @id, or with NULL adds one. Returns its id. */
const char *
nb_my_games_keep (NbMyGames *self, const char *id, const char *name, const NbPosition *start);
void nb_my_games_remove (NbMyGames *self, const char *id);

/* Brings back the one that was last removed. */
void nb_my_games_restore (NbMyGames *self);

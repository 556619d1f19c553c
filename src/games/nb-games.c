#include "games/nb-games.h"

/* Made from the list in meson.build. */
#include "games/nb-game-list.h"

#define DECLARE(game) extern const NbGame game;
#define POINT_TO(game) &(game),

NB_EACH_GAME (DECLARE)

const NbGame *const nb_games[] = { NB_EACH_GAME (POINT_TO) NULL };

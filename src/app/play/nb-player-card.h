#pragma once

/* One player of a match: a face, a name that a friend can type, whose turn it is, and the haul. */

#include "session/play/nb-match.h"

#include <gtk/gtk.h>

#define NB_TYPE_PLAYER_CARD (nb_player_card_get_type ())
G_DECLARE_FINAL_TYPE (NbPlayerCard, nb_player_card, NB, PLAYER_CARD, GtkBox)

void nb_player_card_show (NbPlayerCard *self, NbMatch *match, guint chair);
void nb_player_card_set_narrow (NbPlayerCard *self, gboolean narrow);

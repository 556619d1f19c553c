#pragma once

#include "app/stage/nb-view.h"
#include "session/nb-workspace.h"
#include "session/play/nb-play.h"

/* The Play view: matches and puzzles. The actions "play.…" and "view.back" switch between its
 * pages. */
#define NB_TYPE_PLAY_VIEW (nb_play_view_get_type ())
G_DECLARE_FINAL_TYPE (NbPlayView, nb_play_view, NB, PLAY_VIEW, NbView)

GtkWidget *nb_play_view_new (NbWorkspace *workspace, GSettings *settings);

/* Turns to the card of that game. */
void nb_play_view_show_game (NbPlayView *self, const char *id);

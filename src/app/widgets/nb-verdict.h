#pragma once

#include "solver/nb-live-analysis.h"

#include <gtk/gtk.h>

/* Says who wins a live analysis's position, or how far the solver has got. */
#define NB_TYPE_VERDICT (nb_verdict_get_type ())
G_DECLARE_FINAL_TYPE (NbVerdict, nb_verdict, NB, VERDICT, GtkBox)

void nb_verdict_set_live_analysis (NbVerdict *self, NbLiveAnalysis *live);

/* While @hidden, it does not say who wins until the game is over. */
void nb_verdict_set_hidden (NbVerdict *self, gboolean hidden);

/* While compact it is two lines high. */
void nb_verdict_set_compact (NbVerdict *self, gboolean compact);

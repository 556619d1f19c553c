#pragma once

#include "session/nb-analyst.h"

#include <gtk/gtk.h>

/* Says who wins an analyst's position, or how far the solver has got. */
#define NB_TYPE_VERDICT (nb_verdict_get_type ())
G_DECLARE_FINAL_TYPE (NbVerdict, nb_verdict, NB, VERDICT, GtkBox)

void nb_verdict_set_analyst (NbVerdict *self, NbAnalyst *analyst);

/* While hidden it tells only what the board shows anyway. */
void nb_verdict_set_hidden (NbVerdict *self, gboolean hidden);

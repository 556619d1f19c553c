#pragma once

/* A short scripted game from data/demos.xml, which teaches a rule. It emits "changed". */

#include "session/game/nb-move-tree.h"
#include "session/play/nb-play.h"
#include "storage/nb-element.h"

#define NB_TYPE_DEMO (nb_demo_get_type ())
G_DECLARE_FINAL_TYPE (NbDemo, nb_demo, NB, DEMO, GObject)

/* The one for the latest match, or NULL. */
const NbElement *nb_demo_find (NbPlay *play);
gboolean nb_demo_was_seen (const NbElement *script, NbPlay *play);
void nb_demo_mark_seen (const NbElement *script, NbPlay *play);

NbDemo *nb_demo_new (const NbElement *script);
const NbStep *nb_demo_get_step (NbDemo *self);
const char *nb_demo_get_sentence (NbDemo *self);
gboolean nb_demo_awaits_person (NbDemo *self);

/* The next move of the script, by either side. Returns FALSE at the end. */
gboolean nb_demo_get_move (NbDemo *self, NbMove *move);

/* Returns FALSE, and does nothing, unless @move leads where the script does. */
gboolean nb_demo_play (NbDemo *self, NbMove move);

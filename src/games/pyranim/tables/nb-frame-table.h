#pragma once

#include "solver/nb-method.h"

/* Who wins each Pyranim state of one frame in misère play. */
typedef struct _NbFrameTable NbFrameTable;

NbCost nb_frame_table_estimate (guint tiers);

/* An empty table. It takes its memory only when it is built. */
NbFrameTable *nb_frame_table_new (guint tiers, NbBudget *budget);
void nb_frame_table_free (NbFrameTable *self);

guint nb_frame_table_get_tiers (const NbFrameTable *self);

/* Goes on from where it was last cancelled. After any other failure, free the table. */
gboolean nb_frame_table_build (NbFrameTable *self, NbEffort *effort, GError **error);

/* @word may have a smaller frame. Knows nothing until the whole table is built. */
gboolean nb_frame_table_lookup (const NbFrameTable *self, guint64 word, gboolean *next_player_wins);

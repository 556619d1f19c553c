#pragma once

/* What a person is doing on a table: the move in the making, and the words beside it. The board's
 * widgets act through it, and the board listens to it, so they need not know the board.
 *
 * A draft is a move that is being picked piece by piece, and is not confirmed yet.
 *
 * "move", "preview", "draft" and "edit" are as for NbBoard.
 * "select" (const NbSite *): a site was clicked, reached with Tab, or chosen.
 * "light" (const NbMove *): a button for that move is pointed at, or with NULL no longer.
 * "bubble": the words changed. */

#include "paint/table/nb-bubble.h"
#include "paint/table/nb-table.h"

#include <gtk/gtk.h>

#define NB_TYPE_HAND (nb_hand_get_type ())
G_DECLARE_FINAL_TYPE (NbHand, nb_hand, NB, HAND, GObject)

struct _NbHand
{
  GObject parent_instance;
  NbTable *table;

  guint draft_site; /* Or NB_NO_SITE. */
  GArray *picks;    /* The places of the draft, as NbPlace. */

  NbTool tool; /* For drawing. */

  NbBubble bubble;
  guint bubble_site;
  NbRect bubble_anchor;
  guint refusal_timeout; /* 0 unless the bubble is a refusal. */
};

NbHand *nb_hand_new (NbTable *table);

/* For a new position or mode: drops the draft and the words. */
void nb_hand_restart (NbHand *self);

void nb_hand_select (NbHand *self, const NbSite *site);
void nb_hand_light (NbHand *self, const NbMove *move);
void nb_hand_edit (NbHand *self, NbPosition *edited);

/* Makes the move if it is legal, and else says why not beside @anchor. */
void nb_hand_try_move (NbHand *self, const NbSite *site, NbMove move, NbRect anchor);

/* Adds @place to the draft, or takes it out. A draft on another site is given up. */
void nb_hand_toggle_pick (NbHand *self, const NbSite *site, NbPlace place);
void nb_hand_confirm_draft (NbHand *self);

/* Returns whether there was one. */
gboolean nb_hand_cancel_draft (NbHand *self);

/* Takes over @bubble, which is about @move, or with NULL about an edit. It stays until the site
 * withdraws it. */
void nb_hand_preview (
    NbHand *self, const NbSite *site, NbBubble bubble, const NbMove *move, NbRect anchor);
void nb_hand_withdraw_preview (NbHand *self, const NbSite *site);

/* Shows a complaint beside @anchor for a few seconds. */
void nb_hand_refuse (NbHand *self, const NbSite *site, const char *reason, NbRect anchor);

/* Draws the words within @sight, in the table's coordinates. */
void nb_hand_snapshot_bubble (NbHand *self, GtkSnapshot *snapshot, NbRect sight);

#pragma once

/* Between the board and its cards. */

#include "app/board/nb-board.h"
#include "paint/table/nb-card-text.h"

#define NB_TYPE_CARD_WIDGET (nb_card_widget_get_type ())
G_DECLARE_FINAL_TYPE (NbCardWidget, nb_card_widget, NB, CARD_WIDGET, GtkWidget)

GtkWidget *nb_card_widget_new (NbBoard *board, NbCard *card);

/* Catches up with the card. The second is for a new position or mode, and animates the way from
 * @before unless that is NULL. */
void nb_card_widget_refresh (NbCardWidget *self);
void nb_card_widget_restart (NbCardWidget *self, const NbPosition *before);
void nb_card_widget_drop_picture (NbCardWidget *self);
void nb_card_widget_announce (NbCardWidget *self, const char *news);
gboolean nb_card_widget_has_draft (NbCardWidget *self);
gboolean nb_card_widget_cancel_draft (NbCardWidget *self);

void nb_card_widget_light (NbCardWidget *self, GArray *moves);

/* Call this after each arrangement: a card can keep its size while its pieces move. */
void nb_card_widget_follow_card (NbCardWidget *self);

/* The buttons and fields on a card. Its actions are those of the card widget. */
#define NB_TYPE_CARD_CONTROLS (nb_card_controls_get_type ())
G_DECLARE_FINAL_TYPE (NbCardControls, nb_card_controls, NB, CARD_CONTROLS, GtkBox)

void nb_card_controls_refresh (NbCardControls *self, const NbCard *card, gboolean has_draft);

/* The tools on a card in edit mode. */
#define NB_TYPE_CARD_EDITOR (nb_card_editor_get_type ())
G_DECLARE_FINAL_TYPE (NbCardEditor, nb_card_editor, NB, CARD_EDITOR, GtkBox)

GtkWidget *nb_card_editor_new (NbBoard *board, const NbCard *card);
void nb_card_editor_refresh (NbCardEditor *self);

/* Makes the move if it is legal, and else says why not beside @anchor, a place on @card. */
gboolean nb_board_try_move (NbBoard *self, const NbCard *card, NbMove move, NbRect anchor);

/* Takes over @bubble, which is about @move, or with NULL about an edit. It stays until the card
 * withdraws it. */
void nb_board_preview (
    NbBoard *self, const NbCard *card, NbPreview bubble, const NbMove *move, NbRect anchor);
void nb_board_withdraw_preview (NbBoard *self, const NbCard *card);

/* Shows a complaint beside @anchor for a few seconds. */
void nb_board_refuse (NbBoard *self, const NbCard *card, const char *reason, NbRect anchor);

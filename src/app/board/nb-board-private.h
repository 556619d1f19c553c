#pragma once

/* The widgets that NbBoard is made of, and the calls that they make back to it. A draft is a move
 * that is being picked piece by piece, and is not confirmed yet. */

#include "app/board/nb-board.h"
#include "paint/table/nb-site-text.h"

/* One site: it takes the focus and the input, and draws the site. */
#define NB_TYPE_SITE_WIDGET (nb_site_widget_get_type ())
G_DECLARE_FINAL_TYPE (NbSiteWidget, nb_site_widget, NB, SITE_WIDGET, GtkWidget)

NbSiteWidget *nb_site_widget_new (NbBoard *board, NbSite *site);

/* Call one after the site changes: refresh_marks () if only its marks did, and refresh () if its
 * pieces did too. restart () is for a new position or mode. It also drops the draft, and animates
 * the change from @before unless that is NULL. */
void nb_site_widget_refresh_marks (NbSiteWidget *self);
void nb_site_widget_refresh (NbSiteWidget *self);
void nb_site_widget_restart (NbSiteWidget *self, const NbPosition *before);

/* Call it after each arrangement and each scroll, with the part of the table that is in sight. */
void nb_site_widget_set_sight (NbSiteWidget *self, NbRect sight);

void nb_site_widget_drop_layers (NbSiteWidget *self);
void nb_site_widget_announce (NbSiteWidget *self, const char *news);
void nb_site_widget_light (NbSiteWidget *self, GArray *moves);
gboolean nb_site_widget_has_draft (NbSiteWidget *self);
gboolean nb_site_widget_cancel_draft (NbSiteWidget *self);
void nb_site_widget_confirm_draft (NbSiteWidget *self);

/* Arranges a table, and holds a widget for each of its sites. Its parent is a GtkViewport. */
#define NB_TYPE_TABLE_VIEW (nb_table_view_get_type ())
G_DECLARE_FINAL_TYPE (NbTableView, nb_table_view, NB, TABLE_VIEW, GtkWidget)

NbTableView *nb_table_view_new (NbBoard *board, NbTable *table);
NbSiteWidget *nb_table_view_get_site (NbTableView *self, guint index);
NbRect nb_table_view_get_sight (NbTableView *self);

/* Widgets must go before their sites do, and come after them. */
void nb_table_view_drop_sites (NbTableView *self, guint n_kept);
void nb_table_view_add_sites (NbTableView *self);

/* The buttons below the table. They act on one site, which they let people choose. */
#define NB_TYPE_BOARD_BAR (nb_board_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbBoardBar, nb_board_bar, NB, BOARD_BAR, GtkBox)

/* Whether any site needs the bar. This stays the same throughout a game, so the bar never appears
 * in mid-play and pushes the pieces aside. */
gboolean nb_board_bar_is_needed (const NbTable *table);
NbBoardBar *nb_board_bar_new (NbBoard *board);
void nb_board_bar_refresh (NbBoardBar *self);
void nb_board_bar_choose (NbBoardBar *self, guint site);

/* NB_NO_SITE unless there is a choice to be made. */
guint nb_board_bar_get_chosen (NbBoardBar *self);

/* Two of its pages: buttons that take a number of chips, and the tools of edit mode. */
#define NB_TYPE_TAKE_BAR (nb_take_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbTakeBar, nb_take_bar, NB, TAKE_BAR, GtkBox)
#define NB_TYPE_TERM_EDITOR (nb_term_editor_get_type ())
G_DECLARE_FINAL_TYPE (NbTermEditor, nb_term_editor, NB, TERM_EDITOR, GtkBox)

void nb_take_bar_show (NbTakeBar *self, NbBoard *board, const NbSite *site);
void nb_term_editor_show (NbTermEditor *self, NbBoard *board, const NbSite *site);

struct _NbBoard
{
  GtkWidget parent_instance;
  NbTable *table;
  NbTableView *view;
  GtkLabel *too_large;
  NbBoardBar *bar; /* NULL until a game needs it. */
  guint selected;  /* A term. */
  gboolean is_compact;

  NbBubble bubble;
  guint bubble_site;
  NbRect bubble_anchor;
  guint refusal_timeout;
  AdwAnimation *celebration;
};

void nb_board_select (NbBoard *self, const NbSite *site);
void nb_board_edit (NbBoard *self, NbPosition *edited);

/* Makes the move if it is legal, and else says why not beside @anchor. */
gboolean nb_board_try_move (NbBoard *self, const NbSite *site, NbMove move, NbRect anchor);

/* Takes over @bubble, which is about @move, or with NULL about an edit. It stays until the site
 * withdraws it. */
void nb_board_preview (
    NbBoard *self, const NbSite *site, NbBubble bubble, const NbMove *move, NbRect anchor);
void nb_board_withdraw_preview (NbBoard *self, const NbSite *site);

/* Shows a complaint beside @anchor for a few seconds. */
void nb_board_refuse (NbBoard *self, const NbSite *site, const char *reason, NbRect anchor);

/* @data is the board. */
void nb_board_clear_bubble (gpointer data);
void nb_board_snapshot_bubble (NbBoard *self, GtkSnapshot *snapshot);

#pragma once

/* The widgets that NbBoard is made of. They act through its hand. */

#include "app/board/nb-hand.h"
#include "paint/table/nb-site-text.h"

#include <adwaita.h>

/* One site: it takes the focus and the input, and draws the site. */
#define NB_TYPE_SITE_WIDGET (nb_site_widget_get_type ())
G_DECLARE_FINAL_TYPE (NbSiteWidget, nb_site_widget, NB, SITE_WIDGET, GtkWidget)

NbSiteWidget *nb_site_widget_new (NbHand *hand, NbSite *site);

/* Call one after the site changes: refresh_marks () if only its marks did, and refresh () if its
 * pieces did too. restart () is for a new position or mode. It also animates the change from
 * @before unless that is NULL. */
void nb_site_widget_refresh_marks (NbSiteWidget *self);
void nb_site_widget_refresh (NbSiteWidget *self);
void nb_site_widget_restart (NbSiteWidget *self, const NbPosition *before);

/* Call it after each arrangement and each scroll, with the part of the table that is in sight. */
void nb_site_widget_set_sight (NbSiteWidget *self, NbRect sight);

void nb_site_widget_announce (NbSiteWidget *self, const char *news);
void nb_site_widget_light (NbSiteWidget *self, GArray *moves);

/* Arranges a table, and holds a widget for each of its sites. Its parent is a GtkViewport. */
#define NB_TYPE_TABLE_VIEW (nb_table_view_get_type ())
G_DECLARE_FINAL_TYPE (NbTableView, nb_table_view, NB, TABLE_VIEW, GtkWidget)

NbTableView *nb_table_view_new (NbHand *hand);
NbSiteWidget *nb_table_view_get_site (NbTableView *self, guint index);
NbRect nb_table_view_get_sight (NbTableView *self);

/* Call it when the table's sentence or its look has changed. */
void nb_table_view_refresh_cues (NbTableView *self, gboolean animate);

/* Widgets must go before their sites do, and come after them. */
void nb_table_view_drop_sites (NbTableView *self, guint n_kept);
void nb_table_view_add_sites (NbTableView *self);

/* The buttons below the table. They act on one site, which they let people choose. */
#define NB_TYPE_BOARD_BAR (nb_board_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbBoardBar, nb_board_bar, NB, BOARD_BAR, GtkBox)

/* Whether any site needs the bar. This stays the same throughout a game, so the bar never appears
 * in mid-play and pushes the pieces aside. */
gboolean nb_board_bar_is_needed (const NbTable *table);
NbBoardBar *nb_board_bar_new (NbHand *hand);
void nb_board_bar_refresh (NbBoardBar *self);
void nb_board_bar_choose (NbBoardBar *self, guint site);

/* NB_NO_SITE unless there is a choice to be made. */
guint nb_board_bar_get_chosen (NbBoardBar *self);

/* The tools for drawing, above that bar. */
#define NB_TYPE_PEN_BAR (nb_pen_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbPenBar, nb_pen_bar, NB, PEN_BAR, GtkBox)

NbPenBar *nb_pen_bar_new (NbHand *hand);

/* The site that has a pen, which is @preferred if it can be, or else NB_NO_SITE. */
guint nb_pen_bar_find_site (const NbTable *table, guint preferred);
void nb_pen_bar_show (NbPenBar *self, guint site);

/* Two of the bar's pages: buttons that take a number of chips, and the tools of edit mode. */
#define NB_TYPE_TAKE_BAR (nb_take_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbTakeBar, nb_take_bar, NB, TAKE_BAR, GtkBox)
#define NB_TYPE_TERM_EDITOR (nb_term_editor_get_type ())
G_DECLARE_FINAL_TYPE (NbTermEditor, nb_term_editor, NB, TERM_EDITOR, GtkBox)

void nb_take_bar_show (NbTakeBar *self, NbHand *hand, const NbSite *site);
void nb_term_editor_show (NbTermEditor *self, NbHand *hand, const NbSite *site);

/* Edits what stands in the brackets of a term, and shows its first nimbers meanwhile. It emits
 * "choose" (const NbRules *). */
#define NB_TYPE_RULE_EDITOR (nb_rule_editor_get_type ())
G_DECLARE_FINAL_TYPE (NbRuleEditor, nb_rule_editor, NB, RULE_EDITOR, GtkBox)

void nb_rule_editor_show (NbRuleEditor *self, const NbRules *rules);

/* A shower over an area of that size, as @progress goes from 0 to 1. At both ends there is none. */
void
nb_snapshot_append_confetti (GtkSnapshot *snapshot, float width, float height, double progress);

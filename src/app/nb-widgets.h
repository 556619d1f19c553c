#pragma once

/* Small helpers that every view needs. */

#include "core/nb-position.h"
#include "draw/nb-canvas.h"

#include <adwaita.h>

#define NB_RESOURCE(name) "/org/nimbers/Nimbers/" name

/* The colours, font and direction that the desktop asks of @widget. */
NbTheme nb_widget_get_theme (GtkWidget *widget);

/* Calls @callback with @widget whenever that theme may have changed, for as long as it lives. */
void nb_widget_watch_theme (GtkWidget *widget, void (*callback) (GtkWidget *widget));

/* Calls @callback with @widget after it has come on screen or left it. */
void nb_widget_watch_mapped (gpointer widget, GCallback callback);

/* Gives @widget the focus if it is on screen and nothing usable has it. */
void nb_widget_catch_focus (gpointer widget);

void nb_widget_set_accessible_name (gpointer widget, const char *name);
void nb_widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted);

/* For the dispose function of a widget that holds its children directly. */
void nb_widget_unparent_children (gpointer widget);

/* Plain text that wraps and starts at the margin. @css_class may be NULL. */
GtkWidget *nb_text_new (const char *text, const char *css_class);

/* A picture of @position, for decoration: it has no accessible name. */
GtkWidget *nb_thumbnail_new (NbPosition *position, int width, int height);

/* Shows plain text in @label, or with NULL hides it. */
void nb_label_show (GtkLabel *label, const char *text);

/* Shows plain text at the foot of @widget's window. The toast is borrowed. */
AdwToast *nb_widget_toast (gpointer widget, const char *message);

/* A picture of that size which is cheap to show again and again. */
GskRenderNode *nb_render_picture (NbRect size, int scale, NbPainter painter, gconstpointer subject);

/* A context for drawing within @area. Destroy it afterwards. */
cairo_t *nb_snapshot_append_area (GtkSnapshot *snapshot, NbRect area);

void nb_widget_set_accessible_description (gpointer widget, const char *description);

gboolean nb_key_is_enter (guint key);

/* Whether @key is an arrow. For any other key both numbers are 0. */
gboolean nb_key_get_direction (guint key, int *dx, int *dy);

void nb_list_box_clear (GtkListBox *list);

/* Keeps the choice in an enum key, whose values count the items from 0. */
void nb_drop_down_bind (GtkDropDown *drop_down, GSettings *settings, const char *key);

/* Lets a drop-down of strings be narrower than its item. */
void nb_drop_down_ellipsize (GtkDropDown *drop_down);

/* @fraction is -1 when the end is not in sight. */
void nb_progress_bar_show (GtkProgressBar *bar, double fraction);

/* Shows @error in @label and marks @entry, or with NULL clears both. */
void nb_entry_show_error (gpointer entry, GtkLabel *label, const GError *error);

/* A heading over a few lines. */
GtkWidget *nb_definition_new (const char *name, const char *meaning);

/* A picture of the game beside its name and rule. */
GtkWidget *nb_game_summary_new (const NbGame *game);

/* Builds the menu only when it is first opened. @menu must outlive the button. */
void nb_menu_button_defer (GtkMenuButton *button, GMenuModel *menu);

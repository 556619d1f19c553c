#pragma once

/* Drop-downs, menus, lists and progress bars. */

#include <gtk/gtk.h>

/* Keeps the choice in an enum key, whose values are in the order of the items. */
void nb_drop_down_bind (GtkDropDown *drop_down, GSettings *settings, const char *key);

/* Makes the labels of a list of strings. They are ellipsised, but stay at least @least_characters
 * wide. Pass -1 for no minimum. */
GtkListItemFactory *nb_string_factory_new (int least_characters);

/* Lets a drop-down of strings be narrower than its item. */
void nb_drop_down_ellipsize (GtkDropDown *drop_down);

/* Its list scrolls only past this height. GTK has no property for that. */
void nb_drop_down_set_list_height (GtkDropDown *drop_down, int height);

/* Builds the menu only when it is first opened. @menu must outlive the button. */
void nb_menu_button_defer (GtkMenuButton *button, GMenuModel *menu);

/* Sets a label that is cut short, where a row of buttons would otherwise be too wide. */
void nb_button_set_short_label (gpointer button, const char *label);

void nb_list_box_clear (GtkListBox *list);

/* @fraction is -1 when the end is not in sight. */
void nb_progress_bar_show (GtkProgressBar *bar, double fraction);

/* From now on, all of them. Otherwise scrolling a page changes each number that passes under the
 * pointer. */
void nb_spin_buttons_ignore_wheel (void);

#pragma once

/* Drop-downs, menus, lists and progress bars. */

#include <gtk/gtk.h>

/* Keeps the choice in an enum key, whose values are in the order of the items. */
void nb_drop_down_bind (GtkDropDown *drop_down, GSettings *settings, const char *key);

/* Lets a drop-down of strings be narrower than its item. */
void nb_drop_down_ellipsize (GtkDropDown *drop_down);

/* Builds the menu only when it is first opened. @menu must outlive the button. */
void nb_menu_button_defer (GtkMenuButton *button, GMenuModel *menu);

void nb_list_box_clear (GtkListBox *list);

/* @fraction is -1 when the end is not in sight. */
void nb_progress_bar_show (GtkProgressBar *bar, double fraction);

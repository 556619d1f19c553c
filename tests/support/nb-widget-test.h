#pragma once

/* Runs the real application inside a test, with warnings fatal. */

#include "app/board/nb-board.h"
#include "app/nb-application.h"
#include "app/nb-window.h"
#include "support/nb-test.h"

typedef struct
{
  NbApplication *application;
  GtkWidget *window;
} NbFixture;

void nb_widget_test_init (int *argc, char ***argv);

/* The test gets a new application and window, and neither may leak. */
void nb_widget_test_add (const char *path, void (*test) (NbFixture *fixture, gconstpointer data));

/* Closes the window and starts the application again, on what it has saved. */
void nb_fixture_restart (NbFixture *fixture);
void nb_fixture_start (NbFixture *fixture);
void nb_fixture_stop (NbFixture *fixture);

NbWorkspace *nb_fixture_get_workspace (NbFixture *fixture);

/* Waits until the window has been laid out and drawn. */
void nb_fixture_settle (NbFixture *fixture);
void nb_fixture_shrink (NbFixture *fixture, int width, int height);

/* These look only at what is on screen. The text may be a label's whole text or a tooltip. */
gpointer nb_fixture_find (NbFixture *fixture, GType type);
GtkWidget *nb_fixture_find_text (NbFixture *fixture, const char *text);
void nb_fixture_wait_for_text (NbFixture *fixture, const char *text);
void nb_fixture_press (NbFixture *fixture, const char *text);

/* Types into the field that has the focus, and with @enters presses Enter. */
void nb_fixture_type (NbFixture *fixture, const char *text, gboolean enters);

/* Presses that button of the question that is open, after typing @text unless it is NULL. */
void nb_fixture_answer (NbFixture *fixture, const char *text, const char *button);

/* Types into Explore's position field, and presses Enter. */
void nb_fixture_enter (NbFixture *fixture, const char *text);

/* Input to the board that is on screen. */
const NbTable *nb_fixture_get_table (NbFixture *fixture);
void nb_fixture_click_place (NbFixture *fixture, guint site, NbPlace place);
void nb_fixture_point_at_place (NbFixture *fixture, guint site, NbPlace place);
void nb_fixture_press_key (NbFixture *fixture, guint site, guint key);
void nb_fixture_assert_board (NbFixture *fixture, const char *position);

/* The one that was opened last. */
GtkWidget *nb_test_get_last_window (void);

gpointer nb_widget_get_controller (GtkWidget *widget, GType type);

/* The same for any window or widget, without the application. Points are in the widget. */
void nb_window_settle (GtkWidget *window);
gpointer nb_widget_find (GtkWidget *widget, GType type);
GtkWidget *nb_widget_find_text (GtkWidget *widget, const char *text);
void nb_widget_click (GtkWidget *widget, NbPoint point);
void nb_widget_drag (GtkWidget *widget, NbPoint from, NbPoint to);
void nb_widget_press_key (GtkWidget *widget, guint key, GdkModifierType modifiers);

/* The widget of a site on the board within @widget, and the middle of a place in that. */
GtkWidget *nb_widget_find_site (GtkWidget *widget, guint site);
NbPoint nb_site_widget_locate (GtkWidget *site, NbPlace place);

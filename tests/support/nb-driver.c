#include "support/nb-driver.h"

#include "paint/table/nb-arrange.h"
#include "paint/table/nb-table.h"
#include <atspi/atspi.h>

/* Only newer versions of libatspi define cleanup functions for their own types. */
#define DOUBLE_CLICK "click --repeat 2 --delay 60 1"
#define OWNED __attribute__ ((cleanup (unref_object)))

static GSubprocess *app;
static NbReveal board_reveal = NB_REVEAL_NIMBERS | NB_REVEAL_WINS | NB_REVEAL_GROUPS;

static void
unref_object (gpointer variable)
{
  g_clear_object ((GObject **) variable);
}

/* libatspi keeps its caches until the process ends. The app's own leaks are still reported. */
int __lsan_is_turned_off (void);

int
__lsan_is_turned_off (void)
{
  return 1;
}

static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  /* libatspi warns when it meets a program that is starting or ending. */
  return g_strcmp0 (domain, "dbind") != 0;
}

/* GLib's own handler would report the warning as a failed test. */
static void
ignore (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

void
nb_driver_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  g_log_set_handler ("dbind", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, ignore, NULL);
  atspi_init ();
}

static char *
run_xdotool (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  char *output = NULL;
  int status;

  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return output;
}

void
nb_driver_send (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  va_list values;

  va_start (values, format);
  arguments = g_strdup_vprintf (format, values);
  va_end (values);
  g_free (run_xdotool (arguments));
}

static NbRect
get_extents (AtspiAccessible *node)
{
  OWNED AtspiComponent *component = atspi_accessible_get_component_iface (node);
  g_autofree AtspiRect *rect =
      component != NULL ? atspi_component_get_extents (component, ATSPI_COORD_TYPE_WINDOW, NULL)
                        : NULL;
  gboolean is_panel = atspi_accessible_get_role (node, NULL) == ATSPI_ROLE_PANEL;

  /* GTK 4.22 leaves the size of a stack's page unset. */
  if (rect == NULL || (rect->x == 0 && rect->y == 0 && is_panel))
    return (NbRect){ 0 };
  return (NbRect){ rect->x, rect->y, rect->width, rect->height };
}

/* What is hidden stays in the tree, mostly with no size. A view that has been left keeps its size,
 * so the search runs from the last view to the first. */
static gboolean
find (AtspiAccessible *node, guint depth, const char *name, NbRect *extents)
{
  g_autofree char *own_name = NULL;
  int n_children;

  atspi_accessible_clear_cache (node);
  own_name = atspi_accessible_get_name (node, NULL);
  if (depth >= 2 && g_strcmp0 (own_name, name) == 0 && (*extents = get_extents (node)).width > 0)
    return TRUE;

  n_children = atspi_accessible_get_child_count (node, NULL);
  for (int i = n_children - 1; i >= 0; i--)
    {
      OWNED AtspiAccessible *child = atspi_accessible_get_child_at_index (node, i, NULL);

      if (child != NULL && find (child, depth + 1, name, extents))
        return TRUE;
    }
  return FALSE;
}

static gboolean
look_for (const char *name, NbRect *extents)
{
  OWNED AtspiAccessible *desktop = atspi_get_desktop (0);

  while (g_main_context_iteration (NULL, FALSE))
    continue;
  return find (desktop, 0, name, extents);
}

gboolean
nb_driver_sees (const char *name)
{
  return look_for (name, &(NbRect){ 0 });
}

static char *
describe_named (AtspiAccessible *node, const char *name)
{
  g_autofree char *own_name = NULL;
  char *found = NULL;

  atspi_accessible_clear_cache (node);
  own_name = atspi_accessible_get_name (node, NULL);
  if (g_strcmp0 (own_name, name) == 0)
    return atspi_accessible_get_description (node, NULL);

  for (int i = atspi_accessible_get_child_count (node, NULL); found == NULL && i-- > 0;)
    {
      OWNED AtspiAccessible *child = atspi_accessible_get_child_at_index (node, i, NULL);

      found = child != NULL ? describe_named (child, name) : NULL;
    }

  return found;
}

gboolean
nb_driver_description_has (const char *name, const char *words)
{
  OWNED AtspiAccessible *desktop = atspi_get_desktop (0);
  g_autofree char *description = describe_named (desktop, name);

  g_assert_nonnull (description);
  return strstr (description, words) != NULL;
}

static gboolean
is_control (AtspiAccessible *node)
{
  static const AtspiRole roles[] = { ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_TOGGLE_BUTTON,
                                     ATSPI_ROLE_CHECK_BOX,   ATSPI_ROLE_COMBO_BOX,
                                     ATSPI_ROLE_SPIN_BUTTON, ATSPI_ROLE_SLIDER,
                                     ATSPI_ROLE_TEXT,        ATSPI_ROLE_ENTRY,
                                     ATSPI_ROLE_PAGE_TAB,    ATSPI_ROLE_PROGRESS_BAR };
  AtspiRole role = atspi_accessible_get_role (node, NULL);

  OWNED AtspiStateSet *states = atspi_accessible_get_state_set (node);
  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    if (role == roles[i])
      return TRUE;
  /* Sites and figures. */
  return (role == ATSPI_ROLE_IMAGE || role == ATSPI_ROLE_PANEL || role == ATSPI_ROLE_LIST_ITEM)
         && atspi_state_set_contains (states, ATSPI_STATE_FOCUSABLE);
}

/* GTK calls a widget without a name by its type. The insides of a named control need no names. */
static guint
check_names (AtspiAccessible *node, const char *around)
{
  g_autofree char *name = NULL;
  gboolean named;
  guint count = 0;

  atspi_accessible_clear_cache (node);
  name = atspi_accessible_get_name (node, NULL);
  named = name != NULL && !g_regex_match_simple ("^$|^(Gtk|Adw|Nb)[A-Z]", name, 0, 0);
  if (is_control (node) && get_extents (node).width > 0)
    {
      g_autofree char *role = atspi_accessible_get_role_name (node, NULL);

      if (!named)
        g_test_fail_printf ("A %s in “%s” has no name: “%s”", role, around, name);
      if (atspi_accessible_get_role (node, NULL) != ATSPI_ROLE_PANEL)
        return 1;
    }
  for (int i = atspi_accessible_get_child_count (node, NULL); i-- > 0;)
    {
      OWNED AtspiAccessible *child = atspi_accessible_get_child_at_index (node, i, NULL);
      count += child != NULL ? check_names (child, named ? name : around) : 0;
    }
  return count;
}

guint
nb_driver_check_names (void)
{
  OWNED AtspiAccessible *desktop = atspi_get_desktop (0);
  return check_names (desktop, "");
}

static NbRect
wait_for (const char *name)
{
  gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;
  NbRect extents;

  while (!look_for (name, &extents))
    {
      if (g_get_monotonic_time () > deadline)
        {
          g_subprocess_force_exit (app);
          g_error ("“%s” never appeared", name);
        }
      g_usleep (50 * G_TIME_SPAN_MILLISECOND);
    }
  return extents;
}

void
nb_driver_wait_for (const char *name)
{
  wait_for (name);
}

static GSubprocess *
start_search (void)
{
  return g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "xdotool", "search", "--sync",
                           "--onlyvisible", "--name", "Nimbers", "windowactivate", "--sync", NULL);
}

void
nb_driver_start (const char *argument)
{
  g_autoptr (GSubprocess) search = start_search ();

  g_test_log_set_fatal_handler (is_fatal, NULL);
  app = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                          g_test_get_filename (G_TEST_BUILT, "nimbers", NULL), argument, NULL);
  g_assert_nonnull (app);
  /* A search fails if any window goes away while it runs. */
  while (!g_subprocess_wait_check (search, NULL, NULL))
    {
      g_object_unref (search);
      search = start_search ();
    }
  wait_for ("Main Menu");
}

void
nb_driver_quit (void)
{
  nb_driver_send ("key ctrl+q");
  g_assert_true (g_subprocess_wait_check (app, NULL, NULL));
  g_clear_object (&app);
}

void
nb_driver_terminate (void)
{
  g_subprocess_send_signal (app, SIGTERM);
  g_assert_true (g_subprocess_wait_check (app, NULL, NULL));
  g_clear_object (&app);
}

void
nb_driver_kill (void)
{
  g_subprocess_force_exit (app);
  g_assert_true (g_subprocess_wait (app, NULL, NULL));
  g_clear_object (&app);
}

static void
act_on_middle (NbRect place, const char *action)
{
  NbRect inner = wait_for ("Nimbers");
  g_autofree char *geometry = run_xdotool ("getactivewindow getwindowgeometry --shell");
  /* The X window is larger than the accessible one by its border. */
  double border = (atoi (strstr (geometry, "WIDTH=") + strlen ("WIDTH=")) - inner.width) / 2;

  place.x -= inner.x;
  place.y -= inner.y;
  nb_driver_send ("getactivewindow mousemove --window %%1 %.0f %.0f %s",
                  border + place.x + place.width / 2, border + place.y + place.height / 2, action);
}

void
nb_driver_click (const char *name)
{
  NbRect place = wait_for (name);

  /* GTK 4.22 leaves padding out of a widget's place, so aim low. */
  place.y += place.height * 0.4;
  act_on_middle (place, "click 1");
}

void
nb_driver_double_click (const char *name)
{
  act_on_middle (wait_for (name), DOUBLE_CLICK);
}

void
nb_driver_set_reveal (NbReveal reveal)
{
  board_reveal = reveal;
}

static NbRect
locate_place (const char *start, guint term, NbPlace place)
{
  NbRect board = wait_for ("Board");
  g_autoptr (NbAnalysis) analysis = nb_test_judge (start);
  g_autoptr (NbTable) table = nb_table_new (nb_theme_get_default (), board_reveal);

  nb_table_set_analysis (table, analysis);
  nb_table_arrange (table, board.width, board.height, 0);
  return nb_rect_shift (nb_site_locate (nb_table_get_site (table, term), place), board.x, board.y);
}

void
nb_driver_click_place (const char *start, guint term, NbPlace place)
{
  act_on_middle (locate_place (start, term, place), "click 1");
}

void
nb_driver_double_click_place (const char *start, guint term, NbPlace place)
{
  act_on_middle (locate_place (start, term, place), DOUBLE_CLICK);
}

void
nb_driver_drag_places (const char *start, guint term, NbPlace from, NbPlace to)
{
  act_on_middle (locate_place (start, term, from), "mousedown 1");
  act_on_middle (locate_place (start, term, to), "sleep 0.1 mouseup 1");
}

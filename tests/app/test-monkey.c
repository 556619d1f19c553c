/* Clicks, keys and actions at random through all four views. NIMBERS_MONKEY="STEPS SEED" sets the
 * run. */

#include "app/explore/nb-explore-view.h"
#include "app/nb-window.h"
#include "app/play/nb-play-pages.h"
#include "app/stage/nb-teller.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-verdict.h"
#include "games/nb-notation.h"
#include "support/nb-oracle.h"
#include "support/nb-widget-test.h"

#define USUAL_RUN "1500 1"

typedef struct
{
  NbFixture *fixture;
  GRand *rand;
  guint n_checked;
} Monkey;

/* Every file dialog is cancelled unseen. GTK's own leaks memory, and would let the monkey write
 * anywhere. */
void cancel_file_dialog (gpointer owner,
                         NbFileRequest request,
                         gpointer chosen) __asm__("__wrap_nb_choose_file");

void
cancel_file_dialog (gpointer owner, NbFileRequest request, gpointer chosen)
{
}

static guint
roll (Monkey *self, guint count)
{
  return g_rand_int_range (self->rand, 0, (int) count);
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  /* Menus have a test of their own. */
  for (GtkWidget *child = gtk_widget_get_first_child (widget);
       child != NULL && !GTK_IS_MENU_BUTTON (widget) && !GTK_IS_DROP_DOWN (widget);
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

/* One of that type that is on screen, or NULL. */
static gpointer
pick (Monkey *self, GType type)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (self->fixture->window, type, found);
  return found->len > 0 ? found->pdata[roll (self, found->len)] : NULL;
}

static void
press_button (Monkey *self)
{
  GtkActionable *button = pick (self, GTK_TYPE_BUTTON);

  if (button != NULL
      && !g_strv_contains (
          NB_ARGUMENTS ("window.help", "window.present", "learn.worksheet", "play.history"),
          gtk_actionable_get_action_name (button) != NULL ? gtk_actionable_get_action_name (button)
                                                          : ""))
    g_signal_emit_by_name (button, "clicked");
}

static void
use_board (Monkey *self)
{
  static const guint keys[] = { GDK_KEY_Left,  GDK_KEY_Right,  GDK_KEY_Up,
                                GDK_KEY_Down,  GDK_KEY_Return, GDK_KEY_Return,
                                GDK_KEY_space, GDK_KEY_Escape, GDK_KEY_Delete };
  NbBoard *board = pick (self, NB_TYPE_BOARD);
  const NbSite *site;
  GtkWidget *widget;
  NbPoint place;

  if (board == NULL || nb_board_get_table (board)->sites->len == 0)
    return;
  site = nb_table_get_site (nb_board_get_table (board),
                            roll (self, nb_board_get_table (board)->sites->len));
  if (!nb_site_is_board (site) && site->layout.n_places == 0)
    return;
  widget = nb_widget_find_site (GTK_WIDGET (board), site->index);
  place = nb_site_widget_locate (widget, nb_site_is_board (site)
                                             ? nb_square (roll (self, site->layout.lens.columns),
                                                          roll (self, site->layout.lens.rows))
                                             : roll (self, site->layout.n_places));
  gtk_widget_grab_focus (widget);
  if (roll (self, 3) == 0)
    nb_widget_press_key (widget, keys[roll (self, G_N_ELEMENTS (keys))],
                         roll (self, 4) == 0 ? GDK_SHIFT_MASK : 0);
  else if (roll (self, 4) == 0)
    g_signal_emit_by_name (nb_widget_get_controller (widget, GTK_TYPE_EVENT_CONTROLLER_MOTION),
                           "motion", place.x, place.y);
  else
    nb_widget_click (widget, place);
}

static void
use_figure (Monkey *self)
{
  GtkWidget *view = pick (self, NB_TYPE_FIGURE_VIEW);

  if (view != NULL)
    g_signal_emit_by_name (nb_widget_get_controller (view, GTK_TYPE_GESTURE_CLICK), "released", 1,
                           g_rand_double (self->rand) * MIN (gtk_widget_get_width (view), 400),
                           g_rand_double (self->rand) * gtk_widget_get_height (view));
}

static void
type_text (Monkey *self)
{
  static const char *const texts[] = { "0",
                                       "1",
                                       "2",
                                       "4",
                                       "17",
                                       "",
                                       "<b>&",
                                       "0110",
                                       "P5",
                                       "P30",
                                       "UUDDUUUDDD",
                                       "misere P4 + O5(0.77)",
                                       "0.137",
                                       "2,5,7",
                                       "N9223372036854775807 + S100(2,5,7)",
                                       "Kayles 200",
                                       "J1011 + J11",
                                       "3 5 8",
                                       "Wythoff(60,90)",
                                       "Stairs(30,20,10)" };
  GtkEditable *entry = pick (self, GTK_TYPE_ENTRY);

  if (entry == NULL)
    return;
  gtk_editable_set_text (entry, texts[roll (self, G_N_ELEMENTS (texts))]);
  g_signal_emit_by_name (entry, "activate");
}

static void
change_option (Monkey *self)
{
  GtkDropDown *list = pick (self, GTK_TYPE_DROP_DOWN);
  GtkSpinButton *spin = roll (self, 2) == 0 ? pick (self, GTK_TYPE_SPIN_BUTTON) : NULL;
  GtkSwitch *toggle = roll (self, 3) == 0 ? pick (self, GTK_TYPE_SWITCH) : NULL;

  if (spin != NULL)
    gtk_spin_button_spin (spin,
                          roll (self, 2) == 0 ? GTK_SPIN_STEP_FORWARD : GTK_SPIN_STEP_BACKWARD, 0);
  else if (toggle != NULL)
    gtk_switch_set_active (toggle, !gtk_switch_get_active (toggle));
  else if (list != NULL && g_list_model_get_n_items (gtk_drop_down_get_model (list)) > 0)
    gtk_drop_down_set_selected (
        list, roll (self, g_list_model_get_n_items (gtk_drop_down_get_model (list))));
}

static void
use_window (Monkey *self)
{
  static const char *const actions[] = { "history.undo", "history.undo",   "history.redo",
                                         "game.new",     "game.copy",      "game.paste",
                                         "game.collect", "game.bring-back" };
  g_autofree char *position = nb_oracle_random_position (self->rand, 3);

  if (roll (self, 12) == 0)
    nb_window_open_text (NB_WINDOW (self->fixture->window), position);
  else if (roll (self, 30) == 0)
    gtk_window_set_default_size (GTK_WINDOW (self->fixture->window),
                                 roll (self, 3) == 0 ? 370 : 900, 660);
  else
    gtk_widget_activate_action (self->fixture->window, actions[roll (self, G_N_ELEMENTS (actions))],
                                NULL);
}

/* The position that the session holds for the view around @board, or NULL if the view holds its
 * own. */
static const NbPosition *
get_true_position (Monkey *self, GtkWidget *board)
{
  if (gtk_widget_get_ancestor (board, NB_TYPE_TELLER) != NULL)
    return NULL;
  if (gtk_widget_get_ancestor (board, NB_TYPE_EXPLORE_VIEW) != NULL)
    return nb_exploration_get_current (
               nb_workspace_get_exploration (nb_fixture_get_workspace (self->fixture)))
        ->position;
  return gtk_widget_get_ancestor (board, NB_TYPE_MATCH_PAGE) != NULL
             ? nb_match_get_state (nb_play_get_match (nb_workspace_get_play (
                                       nb_fixture_get_workspace (self->fixture))))
                   ->tree->current->position
             : NULL;
}

static void
check_verdict (Monkey *self)
{
  NbBoard *board = pick (self, NB_TYPE_BOARD);
  const NbAnalysis *shown = board != NULL ? nb_board_get_table (board)->analysis : NULL;
  GtkWidget *verdict = pick (self, NB_TYPE_VERDICT);
  g_autofree char *text = NULL;
  g_autoptr (NbAnalysis) again = NULL;

  if (shown == NULL)
    return;
  text = nb_position_to_string (shown->position);
  if (get_true_position (self, GTK_WIDGET (board)) != NULL)
    nb_assert_position (get_true_position (self, GTK_WIDGET (board)), text);
  if (verdict != NULL)
    g_assert_true (g_strv_contains (NB_ARGUMENTS ("?", nb_outcome_to_string (shown->outcome)),
                                    gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (
                                        gtk_widget_get_first_child (verdict))))));
  if (shown->outcome == NB_OUTCOME_UNKNOWN || shown->may_lack_wins)
    return;
  again = nb_test_judge (text);
  g_assert_cmpint (shown->outcome, ==, again->outcome);
  g_assert_cmpuint (shown->nimber, ==, again->nimber);
  g_assert_cmpuint (shown->wins->len, ==, again->wins->len);
  self->n_checked++;
}

static void
test_survives (NbFixture *fixture, gconstpointer data)
{
  static void (*const moods[]) (Monkey * self) = { use_board,     use_board,    use_board,
                                                   use_board,     press_button, press_button,
                                                   press_button,  use_figure,   type_text,
                                                   change_option, use_window };
  static const char *const views[] = { "explore", "play", "learn", "lab" };
  g_auto (GStrv) run = g_strsplit (
      g_getenv ("NIMBERS_MONKEY") != NULL ? g_getenv ("NIMBERS_MONKEY") : USUAL_RUN, " ", 2);
  guint n_steps = atoi (run[0]), seed = run[1] != NULL ? atoi (run[1]) : 1;
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Monkey monkey = { fixture, rand };

  g_random_set_seed (seed);
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 900, 660);
  for (guint step = 0; step < n_steps; step++)
    {
      if (step % 40 == 0)
        nb_window_show_view (NB_WINDOW (fixture->window), views[step / 40 % G_N_ELEMENTS (views)]);
      moods[roll (&monkey, G_N_ELEMENTS (moods))](&monkey);
      check_verdict (&monkey);
      if (roll (&monkey, 4) == 0)
        nb_fixture_settle (fixture);
      else
        g_main_context_iteration (NULL, FALSE);
      check_verdict (&monkey);
    }
  g_test_message ("%u verdicts were checked", monkey.n_checked);
  g_assert_cmpuint (monkey.n_checked, >, 0);
}

static void
send_keys (const char *keys)
{
  g_autofree char *command = g_strconcat ("xdotool key ", keys, NULL);

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
}

static void
wait_a_little (NbFixture *fixture)
{
  for (guint i = 0; i < 4; i++)
    nb_fixture_settle (fixture);
}

static gboolean
is_in_the_clear (Monkey *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->fixture->window));

  return gtk_window_is_active (GTK_WINDOW (self->fixture->window))
         && (focus == NULL || !gtk_widget_get_mapped (focus)
             || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) == NULL);
}

static void
open_something (Monkey *self)
{
  static const char *const dialogs[] = { "window.help", "app.preferences", "app.about" };
  GtkWidget *menu = pick (self, roll (self, 4) > 0 ? GTK_TYPE_MENU_BUTTON : GTK_TYPE_DROP_DOWN);

  if (menu == NULL || roll (self, 6) == 0)
    gtk_widget_activate_action (self->fixture->window, dialogs[roll (self, G_N_ELEMENTS (dialogs))],
                                NULL);
  else
    gtk_widget_activate (menu);
  while (is_in_the_clear (self))
    nb_fixture_settle (self->fixture);
}

/* With real keys: into a menu or a dialog, about in it, out again, and then a shortcut. */
static void
test_shortcuts_outlast_menus (NbFixture *fixture, gconstpointer data)
{
  static const char *const keys[] = { "Down",  "Down", "Up",  "Tab",
                                      "Right", "Left", "End", "Up Up Up Up Up Right" };
  static const char *const views[] = { "explore", "play", "learn", "lab" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Monkey monkey = { fixture, rand };

  NB_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (fixture->window)));
  for (guint round = 1; round <= 24; round++)
    {
      g_autofree char *shortcut = g_strdup_printf ("alt+%u", round % 4 + 1);

      open_something (&monkey);
      for (guint i = roll (&monkey, 5); i > 0; i--)
        send_keys (keys[roll (&monkey, G_N_ELEMENTS (keys))]);
      for (wait_a_little (fixture); !is_in_the_clear (&monkey); wait_a_little (fixture))
        send_keys ("Escape");
      send_keys (shortcut);
      NB_WAIT_UNTIL (g_str_equal (
          adw_view_stack_get_visible_child_name (nb_fixture_find (fixture, ADW_TYPE_VIEW_STACK)),
          views[round % 4]));
      wait_a_little (fixture);
    }
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/monkey/survives", test_survives);
  nb_widget_test_add ("/monkey/shortcuts-outlast-menus", test_shortcuts_outlast_menus);
  return g_test_run ();
}

#include "app/learn/nb-learn-pages.h"
#include "app/learn/thinking/nb-thinking-widgets.h"
#include "app/learn/thinking/nb-thinking.h"
#include "session/learn/thinking/nb-try-text.h"
#include "session/learn/thinking/nb-work-summary.h"
#include "support/nb-widget-test.h"

#define GRID "N0 + N0\nN5 + N5\n"

static const NbTry slipped = { 0, "game", "game", TRUE, "N3 + N5", "1 N4\n?\n1 N3", "first" };
static const NbTry lost = { 0,           "game",    "game",
                            TRUE,        "N3 + N5", "1 N4\n?\n1 N3\n0 N0\n1 N0",
                            "first lost" };
static const NbTry said_p = { 0, NULL, "winner", TRUE, "N3 + N5", NULL, "P" };
static const NbTry said_n = { 0, NULL, "winner", FALSE, "N3 + N5", NULL, "N" };
static const NbTry grid = {
  0, NULL, "grid", TRUE, NULL, GRID "PNNNNNNPNnNNNNpN...................."
};
static const NbTry rule = { 0,
                            NULL,
                            "rule",
                            TRUE,
                            "N2 + N0",
                            GRID "PNnNnNNPNnNnnNPNnNNnNPNnnNnNPNNnNnNP",
                            "N\nlost = (even((size(1) + size(2))))\ntotal even" };

/* A page in a window of its own, about the step "Nim 4". */
typedef struct
{
  GtkWidget *window;
  gpointer page;
  GPtrArray *lessons, *pupils;
  NbExercise exercise;
} Room;

/* As the app's window does. */
static void
present (NbView *page)
{
  nb_view_set_audience (page, nb_view_is_for (page, NB_AUDIENCE_ROOM) ? NB_AUDIENCE_ALONE
                                                                      : NB_AUDIENCE_ROOM);
}

static Room
open_room (GType type, guint n_pupils)
{
  Room room = { adw_window_new (), g_object_new (type, NULL), nb_chapters_load (),
                g_ptr_array_new_with_free_func (nb_pupil_free) };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new ("present", NULL);

  g_signal_connect_swapped (action, "activate", G_CALLBACK (present), room.page);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (room.page, "window", G_ACTION_GROUP (actions));
  room.exercise = nb_chapter_get_exercise (room.lessons->pdata[0], 5);
  for (guint i = 0; i < n_pupils; i++)
    {
      g_autofree char *name = g_strdup_printf ("<Zoe> & %u", i);

      g_ptr_array_add (room.pupils, nb_pupil_new (name));
    }
  adw_window_set_content (ADW_WINDOW (room.window), room.page);
  gtk_window_set_default_size (GTK_WINDOW (room.window), 1000, 700);
  gtk_window_present (GTK_WINDOW (room.window));
  return room;
}

static void
close_room (Room *room)
{
  gtk_window_destroy (GTK_WINDOW (room->window));
  g_ptr_array_unref (room->lessons);
  g_ptr_array_unref (room->pupils);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Room, close_room)

static void
add_try (const Room *room, guint pupil, NbTry try)
{
  g_autofree char *id = nb_exercise_get_id (room->exercise);

  try.time = g_get_real_time ();
  nb_tries_add (&nb_pupil_get_work (room->pupils->pdata[pupil], id)->tries, try);
}

static void
add_why (const Room *room, guint pupil, const char *text)
{
  add_try (room, pupil, (NbTry){ .slot = "why", .kind = "why", .answer = text });
}

static GtkWidget *
find (const Room *room, const char *text)
{
  nb_window_settle (room->window);
  return nb_widget_find_text (room->window, text);
}

static void
press (GtkWidget *part)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (part, GTK_TYPE_BUTTON), "clicked");
}

static void
select_row (const Room *room, const char *text)
{
  gtk_widget_activate (gtk_widget_get_ancestor (find (room, text), GTK_TYPE_LIST_BOX_ROW));
}

static const NbTable *
assert_table (const Room *room, const char *position)
{
  const NbTable *table;

  nb_window_settle (room->window);
  table = nb_board_get_table (nb_widget_find (room->window, NB_TYPE_BOARD));
  nb_assert_position (table->analysis->position, position);
  return table;
}

/* In any label or tooltip that is on screen. */
static gboolean
mentions (GtkWidget *widget, const char *text)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);
  gboolean found =
      (tooltip != NULL && strstr (tooltip, text) != NULL)
      || (GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found |= mentions (child, text);
  return found && gtk_widget_get_mapped (widget);
}

static void
test_a_game_is_replayed_with_its_slip (NbFixture *fixture, gconstpointer data)
{
  g_auto (Room) room = open_room (NB_TYPE_REPLAY_PAGE, 1);
  const NbTable *table;

  nb_replay_page_open (room.page, room.exercise, room.pupils->pdata[0], "<Zoe>");
  g_assert_nonnull (find (&room, "Nothing to Replay"));
  add_try (&room, 0, said_p);
  add_try (&room, 0, slipped);
  add_try (&room, 0, (NbTry){ .kind = "game", .position = "nonsense" });
  add_why (&room, 0, "<b>Copy</b> & win");
  nb_replay_page_update (room.page, room.pupils->pdata[0], "<Zoe>");
  g_assert_nonnull (find (&room, "<Zoe>"));
  g_assert_nonnull (find (&room, "<b>Copy</b> & win"));
  g_assert_true (mentions (room.window, "1 try cannot be shown"));

  select_row (&room, "“B: take 1” gave the win away");
  g_assert_false (assert_table (&room, "N3 + N5")->is_comparing);
  nb_widget_press_key (room.page, GDK_KEY_Right, 0);
  table = assert_table (&room, "N3 + N5");
  g_assert_true (table->is_comparing);
  g_assert_true (nb_move_equal (table->compared[1], nb_test_find_move (table->shown, 1, "N4")));
  press (find (&room, "Step Forward"));
  g_assert_false (assert_table (&room, "N3 + N4")->is_comparing);

  add_try (&room, 0, said_n);
  add_try (&room, 0, lost);
  nb_replay_page_update (room.page, room.pupils->pdata[0], "<Zoe>");
  g_ptr_array_set_size (room.pupils, 0);
  assert_table (&room, "N3 + N4");
  nb_widget_press_key (room.page, GDK_KEY_End, 0);
  assert_table (&room, "N0 + N0");
  press (find (&room, "Next Mistake"));
  g_assert_true (assert_table (&room, "N3 + N5")->is_comparing);
}

static void
test_a_rule_shows_its_grid_and_counterexample (NbFixture *fixture, gconstpointer data)
{
  g_auto (Room) room = open_room (NB_TYPE_REPLAY_PAGE, 1);

  add_try (&room, 0, grid);
  add_try (&room, 0, rule);
  nb_replay_page_open (room.page, room.exercise, room.pupils->pdata[0], "Zoe");
  g_assert_nonnull (find (&room, "16 of 36 cells filled in"));
  g_assert_null (nb_widget_find (room.window, NB_TYPE_BOARD));
  nb_widget_press_key (room.page, GDK_KEY_Right, 0);
  assert_table (&room, "N3 + N1");
  select_row (&room, "It is P exactly when the total is even.");
  g_assert_nonnull (find (&room, "The rule is wrong about the crossed cells."));
  nb_widget_press_key (room.page, GDK_KEY_Right, 0);
  assert_table (&room, "N2 + N0");
}

static void
fill_class (const Room *room)
{
  for (guint i = 0; i < room->pupils->len; i++)
    {
      g_autofree char *why =
          g_strdup_printf ("I make the <heaps> equal, and then I copy. Try %u.", i);

      add_try (room, i, i % 3 == 0 ? said_p : said_n);
      if (i % 2 == 0)
        add_try (room, i, i % 4 == 0 ? slipped : lost);
      if (i < 2)
        add_try (room, i, i == 0 ? grid : rule);
      add_why (room, i, why);
    }
  nb_answers_page_open (room->page, room->exercise, room->pupils);
  nb_window_settle (room->window);
}

static const char *
get_first_title (const Room *room)
{
  GtkFlowBox *cards = nb_widget_find (room->window, GTK_TYPE_FLOW_BOX);

  return nb_answer_card_get_answer (NB_ANSWER_CARD (gtk_flow_box_get_child_at_index (cards, 0)))
      ->title;
}

static void
test_an_answer_is_projected_without_names (NbFixture *fixture, gconstpointer data)
{
  g_auto (Room) room = open_room (NB_TYPE_ANSWERS_PAGE, 300);

  fill_class (&room);
  g_assert_cmpstr (get_first_title (&room), ==, "“B: take 1” gave the win away");
  g_assert_true (mentions (room.window, "<Zoe> & 0, <Zoe> & 2"));
  press (find (&room, "Show More (288 Left)"));
  g_assert_nonnull (find (&room, "I make the <heaps> equal, and then I copy. Try 23."));

  press (find (&room, "Project"));
  g_assert_true (assert_table (&room, "N3 + N5")->is_comparing);
  g_assert_nonnull (find (&room, "150 pupils"));
  g_assert_true (nb_view_is_for (room.page, NB_AUDIENCE_ROOM));
  nb_widget_press_key (room.page, GDK_KEY_Right, 0);
  for (guint i = 0; i < room.pupils->len; i++)
    add_try (&room, i, said_p);
  nb_answers_page_update (room.page, room.pupils);
  g_ptr_array_set_size (room.pupils, 0);
  assert_table (&room, "N3 + N4");
  for (guint i = 0; i < 5; i++)
    {
      g_assert_false (mentions (room.window, "Zoe"));
      press (find (&room, "Next Answer"));
    }

  press (find (&room, "Back to All Answers"));
  g_assert_nonnull (find (&room, "300 pupils"));
  g_assert_true (mentions (room.window, "Zoe"));
  g_assert_cmpstr (get_first_title (&room), ==, "The previous player wins");
  nb_view_set_audience (room.page, NB_AUDIENCE_ROOM);
  g_assert_false (mentions (room.window, "Zoe"));
}

static void
test_the_pages_fit_a_phone (NbFixture *fixture, gconstpointer data)
{
  g_auto (Room) answers = open_room (NB_TYPE_ANSWERS_PAGE, 4);
  g_auto (Room) replay = open_room (NB_TYPE_REPLAY_PAGE, 0);
  g_autofree char *word = g_strnfill (NB_LONGEST_WHY, 'W');
  int width;

  fill_class (&answers);
  add_why (&answers, 2, word);
  nb_answers_page_update (answers.page, answers.pupils);
  nb_replay_page_open (replay.page, answers.exercise, answers.pupils->pdata[2], word);
  for (guint i = 0; i < 3; i++)
    {
      if (i == 2)
        press (find (&answers, "Project"));
      gtk_widget_measure (i == 0 ? replay.page : answers.page, GTK_ORIENTATION_HORIZONTAL, -1,
                          &width, NULL, NULL, NULL);
      g_assert_cmpint (width, <=, 360);
    }
}

static GtkTextBuffer *
open_why (NbFixture *fixture)
{
  g_autofree char *path = nb_test_make_file (
      "week.xml",
      "<chapter id='x'><title>X</title><step id='a' kind='nimber' position='3' why='yes'/><step id='b' kind='nimber' position='4'/></chapter>");

  nb_window_open_file (NB_WINDOW (fixture->window), path);
  nb_fixture_wait_for_text (fixture, "Why?");
  return gtk_text_view_get_buffer (nb_fixture_find (fixture, GTK_TYPE_TEXT_VIEW));
}

static void
assert_text (GtkTextBuffer *buffer, const char *wanted)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  g_assert_cmpstr (text, ==, wanted);
}

static void
test_why_is_kept_as_it_is_typed (NbFixture *fixture, gconstpointer data)
{
  GtkTextBuffer *buffer = open_why (fixture);
  g_autofree char *flood = nb_test_repeat ("é", NB_LONGEST_WHY);
  GtkTextIter start, end;

  gtk_text_buffer_insert_at_cursor (buffer, "<i>3</i> &\n", -1);
  gtk_text_buffer_insert_at_cursor (buffer, flood, -1);
  nb_fixture_wait_for_text (fixture, "600 of 600 characters");
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_iter_forward_chars (&start, 12);
  gtk_text_buffer_delete (buffer, &start, &end);
  nb_fixture_press (fixture, "Next Step");
  g_assert_null (nb_fixture_find_text (fixture, "Why?"));
  nb_fixture_restart (fixture);
  assert_text (open_why (fixture), "<i>3</i> &\né");
}

static void
test_another_pupil_starts_afresh (NbFixture *fixture, gconstpointer data)
{
  NbClassroom *classroom = nb_workspace_get_classroom (nb_fixture_get_workspace (fixture));
  NbLogbook *logbook = nb_classroom_get_logbook (classroom);
  GtkTextBuffer *buffer = open_why (fixture);
  NbPupil *first = nb_logbook_get_pupil (logbook);
  g_autoptr (NbPupil) namesake = nb_pupil_new (first->name);

  gtk_text_buffer_insert_interactive_at_cursor (buffer, "Mine", -1, TRUE);
  g_assert_nonnull (first->last_step);
  nb_logbook_set_pupil (logbook, namesake);
  g_signal_emit_by_name (classroom, "changed");
  g_assert_false (gtk_text_buffer_get_can_undo (buffer));
  assert_text (buffer, "");
  g_assert_null (namesake->last_step);
  nb_logbook_set_pupil (logbook, first);
  g_signal_emit_by_name (classroom, "changed");
  assert_text (buffer, "Mine");
}

static void
test_a_draft_asks_why_and_keeps_nothing (NbFixture *fixture, gconstpointer data)
{
  NbClassroom *classroom = nb_workspace_get_classroom (nb_fixture_get_workspace (fixture));
  const NbPupil *pupil = nb_logbook_get_pupil (nb_classroom_get_logbook (classroom));

  nb_window_show_view (NB_WINDOW (fixture->window), "learn");
  nb_fixture_press (fixture, "New Set");
  nb_fixture_settle (fixture);
  adw_action_row_activate (ADW_ACTION_ROW (gtk_widget_get_ancestor (
      nb_fixture_find_text (fixture, "Also ask “Why?”"), ADW_TYPE_ACTION_ROW)));
  nb_fixture_press (fixture, "Try It");
  nb_fixture_press (fixture, "The previous player wins");
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (nb_fixture_find (fixture, GTK_TYPE_TEXT_VIEW)), "Mine", -1);
  nb_fixture_wait_for_text (fixture, "4 of 600 characters");
  g_assert_cmpuint (g_hash_table_size (pupil->work), ==, 0);
  g_assert_null (pupil->last_step);
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/thinking/a-game-is-replayed-with-its-slip",
                      test_a_game_is_replayed_with_its_slip);
  nb_widget_test_add ("/thinking/a-rule-shows-its-grid-and-counterexample",
                      test_a_rule_shows_its_grid_and_counterexample);
  nb_widget_test_add ("/thinking/an-answer-is-projected-without-names",
                      test_an_answer_is_projected_without_names);
  nb_widget_test_add ("/thinking/the-pages-fit-a-phone", test_the_pages_fit_a_phone);
  nb_widget_test_add ("/thinking/why-is-kept-as-it-is-typed", test_why_is_kept_as_it_is_typed);
  nb_widget_test_add ("/thinking/another-pupil-starts-afresh", test_another_pupil_starts_afresh);
  nb_widget_test_add ("/thinking/a-draft-asks-why-and-keeps-nothing",
                      test_a_draft_asks_why_and_keeps_nothing);
  return g_test_run ();
}

#include "app/explore/nb-explore-panels.h"
#include "support/nb-widget-test.h"

static void
enter (NbFixture *fixture, const char *text)
{
  nb_fixture_enter (fixture, text);
  nb_fixture_settle (fixture);
}

static void
test_starts_analysed (NbFixture *fixture, gconstpointer data)
{
  nb_fixture_assert_board (fixture, "N3 + N5 + J0110 + P4");
  nb_fixture_wait_for_text (fixture, "Total ∗4 · 4 winning moves");
}

static void
test_bad_text_loses_nothing (NbFixture *fixture, gconstpointer data)
{
  enter (fixture, "3 <b>");
  nb_fixture_wait_for_text (
      fixture,
      "At character 3: “<” does not belong here. A position looks like N5 + J0110 + S21(1-4) + P4.");
  g_assert_cmpstr (gtk_editable_get_text (nb_fixture_find (fixture, GTK_TYPE_ENTRY)), ==, "3 <b>");
  nb_fixture_assert_board (fixture, "N3 + N5 + J0110 + P4");
}

static void
test_keyboard_plays (NbFixture *fixture, gconstpointer data)
{
  static const guint keys[] = { GDK_KEY_Down, GDK_KEY_Down, GDK_KEY_Return,
                                GDK_KEY_Down, GDK_KEY_Down, GDK_KEY_Return };

  enter (fixture, "N5");
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    nb_fixture_press_key (fixture, 0, keys[i]);
  nb_fixture_assert_board (fixture, "N0");
  nb_fixture_wait_for_text (fixture, "The second player has won.");
  nb_fixture_press (fixture, "Undo");
  nb_fixture_assert_board (fixture, "N3");
  nb_fixture_press (fixture, "Redo");
  nb_fixture_press (fixture, "Start Over");
  nb_fixture_assert_board (fixture, "N5");
}

static void
test_jim_waits_for_a_legal_draft (NbFixture *fixture, gconstpointer data)
{
  enter (fixture, "J0110");
  nb_fixture_click_place (fixture, 0, 0);
  g_assert_false (nb_board_has_draft (nb_fixture_find (fixture, NB_TYPE_BOARD)));

  nb_fixture_click_place (fixture, 0, 2);
  nb_fixture_click_place (fixture, 0, 3);
  nb_fixture_assert_board (fixture, "J0110");
  nb_fixture_press_key (fixture, 0, GDK_KEY_Return);
  nb_fixture_assert_board (fixture, "J0101");

  nb_fixture_click_place (fixture, 0, 1);
  nb_fixture_press (fixture, "Undo");
  g_assert_false (nb_board_has_draft (nb_fixture_find (fixture, NB_TYPE_BOARD)));
  nb_fixture_assert_board (fixture, "J0101");
}

static void
test_pile_takes_a_typed_number (NbFixture *fixture, gconstpointer data)
{
  static const char *const attempts[] = {
    "", "x", "0", "2147483650", "18446744073709551617", " 2147483640"
  };
  GtkEditable *entry;

  enter (fixture, "N2147483649");
  entry = nb_widget_find (nb_fixture_find (fixture, NB_TYPE_BOARD), GTK_TYPE_ENTRY);
  for (guint i = 0; i < G_N_ELEMENTS (attempts); i++)
    {
      nb_fixture_assert_board (fixture, "N2147483649");
      gtk_editable_set_text (entry, attempts[i]);
      g_signal_emit_by_name (entry, "activate");
    }
  nb_fixture_assert_board (fixture, "N9");
}

static void
test_board_is_playable_while_solving (NbFixture *fixture, gconstpointer data)
{
  enter (fixture, "P16 + N2");
  nb_fixture_click_place (fixture, 1, 1);
  nb_fixture_assert_board (fixture, "P16 + N1");
  g_assert_nonnull (nb_fixture_find_text (fixture, "Solving…"));
  enter (fixture, "N1 + N2 + N3");
  nb_fixture_wait_for_text (fixture, "The previous player wins");
}

static void
test_misere_switch (NbFixture *fixture, gconstpointer data)
{
  enter (fixture, "1 1 1");
  gtk_switch_set_active (nb_fixture_find (fixture, GTK_TYPE_SWITCH), TRUE);
  nb_fixture_assert_board (fixture, "misere N1 + N1 + N1");
  nb_fixture_wait_for_text (fixture, "The previous player wins");
  nb_fixture_press (fixture, "Undo");
  g_assert_false (gtk_switch_get_active (nb_fixture_find (fixture, GTK_TYPE_SWITCH)));
  nb_fixture_wait_for_text (fixture, "The next player wins");
}

static void
test_offers_a_larger_budget (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *size = NULL;
  g_autofree char *offer = NULL;

  g_settings_set_uint (nb_application_get_settings (fixture->application), "memory-budget", 16);
  enter (fixture, "P16");
  nb_fixture_wait_for_text (fixture, "By a theorem · nimber unknown");
  NB_WAIT_UNTIL (nb_fixture_get_table (fixture)->analysis->needed > 0);
  size = nb_format_memory (nb_fixture_get_table (fixture)->analysis->needed * 33 / 32);
  offer = g_strconcat ("Solve with ", size, NULL);
  nb_fixture_press (fixture, offer);
  nb_fixture_wait_for_text (fixture, "Total ∗16 · 2 winning moves");
  g_settings_reset (nb_application_get_settings (fixture->application), "memory-budget");
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/explore/starts-analysed", test_starts_analysed);
  nb_widget_test_add ("/explore/bad-text-loses-nothing", test_bad_text_loses_nothing);
  nb_widget_test_add ("/explore/keyboard-plays", test_keyboard_plays);
  nb_widget_test_add ("/explore/jim-waits-for-a-legal-draft", test_jim_waits_for_a_legal_draft);
  nb_widget_test_add ("/explore/pile-takes-a-typed-number", test_pile_takes_a_typed_number);
  nb_widget_test_add ("/explore/board-is-playable-while-solving",
                      test_board_is_playable_while_solving);
  nb_widget_test_add ("/explore/misere-switch", test_misere_switch);
  nb_widget_test_add ("/explore/offers-a-larger-budget", test_offers_a_larger_budget);
  return g_test_run ();
}

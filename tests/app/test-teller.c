#include "app/stage/nb-teller.h"
#include "support/nb-widget-test.h"

static void
explore (NbFixture *fixture, const char *position)
{
  nb_fixture_enter (fixture, position);
  nb_fixture_wait_for_text (fixture, "Show Why");
}

static gboolean
is_told (NbFixture *fixture)
{
  nb_fixture_settle (fixture);
  return nb_widget_find (fixture->window, NB_TYPE_TELLER) != NULL;
}

static void
test_each_sentence_has_its_table (NbFixture *fixture, gconstpointer data)
{
  static const char *const positions[] = {
    "3 5 8",         "Fibonacci 20",       "Wythoff(5,9)",
    "Stairs(1,2,3)", "N3 + Kayles 7 + P3", "misere Kayles 7",
  };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      g_autoptr (NbReason) reason = nb_test_find_reason (positions[i]);

      explore (fixture, positions[i]);
      nb_fixture_press (fixture, "Show Why");
      for (guint n = 0; n < reason->sentences->len; n++)
        {
          const NbSentence *sentence = nb_reason_get_sentence (reason, n);
          g_autofree char *shown = nb_position_to_string (sentence->position);

          nb_fixture_wait_for_text (fixture, sentence->text);
          nb_fixture_assert_board (fixture, shown);
          g_assert_cmpstr (nb_fixture_get_table (fixture)->sentence->text, ==, sentence->text);
          if (n + 1 < reason->sentences->len)
            nb_fixture_press (fixture, "Next Step");
        }
      gtk_widget_activate_action (nb_fixture_find (fixture, NB_TYPE_TELLER), "view.back", NULL);
      g_assert_false (is_told (fixture));
    }
}

static void
test_tries_leave_the_game_alone (NbFixture *fixture, gconstpointer data)
{
  explore (fixture, "7 7 6");
  nb_fixture_press (fixture, "Convince Me");
  nb_fixture_wait_for_text (fixture, "Your try");
  nb_fixture_click_place (fixture, 0, 4);
  nb_fixture_wait_for_text (fixture, "The answer");
  nb_fixture_wait_for_text (fixture, "Your try");
  nb_fixture_assert_board (fixture, "N4 + N4 + N0");
  nb_fixture_press (fixture, "Done");
  g_assert_false (is_told (fixture));
  nb_fixture_assert_board (fixture, "N7 + N7 + N6");
}

static void
test_another_position_ends_the_telling (NbFixture *fixture, gconstpointer data)
{
  g_autofree char *path = nb_test_make_long_game (3);

  explore (fixture, "3 5 8");
  nb_fixture_press (fixture, "Show Why");
  g_assert_true (is_told (fixture));
  nb_window_open_file (NB_WINDOW (fixture->window), path);
  NB_WAIT_UNTIL (nb_widget_find (fixture->window, NB_TYPE_TELLER) == NULL);
}

static void
test_misere_shows_the_genus (NbFixture *fixture, gconstpointer data)
{
  explore (fixture, "misere Kayles 5");
  nb_fixture_wait_for_text (fixture, "Genus 4¹⁴⁶, wild");
  explore (fixture, "Kayles 5");
  nb_fixture_settle (fixture);
  g_assert_null (nb_fixture_find_text (fixture, "Genus 4¹⁴⁶, wild"));
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/teller/each-sentence-has-its-table", test_each_sentence_has_its_table);
  nb_widget_test_add ("/teller/tries-leave-the-game-alone", test_tries_leave_the_game_alone);
  nb_widget_test_add ("/teller/another-position-ends-the-telling",
                      test_another_position_ends_the_telling);
  nb_widget_test_add ("/teller/misere-shows-the-genus", test_misere_shows_the_genus);
  return g_test_run ();
}

#include "support/nb-oracle.h"
#include "support/nb-test.h"

typedef struct
{
  const NbPosition *position;
  GStrvBuilder *options;
} Listing;

static gboolean
list_option (guint64 option, gpointer data)
{
  Listing *listing = data;
  g_autoptr (NbPosition) after = nb_position_play (listing->position, (NbMove){ 0, option }, NULL);
  g_autofree char *text = nb_position_to_string (after);

  g_strv_builder_add (listing->options, text);
  return TRUE;
}

static void
assert_follows_the_rules (const char *term)
{
  g_autoptr (NbPosition) position = nb_test_parse (term);
  const NbTerm *component = &position->terms[0];
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) expected = nb_oracle_list_options (term);
  g_auto (GStrv) found = NULL;
  g_autofree char *expected_text = nb_test_join_sorted (expected);
  g_autofree char *found_text = NULL;
  guint accepted = 0;

  component->game->visit_moves (component, list_option, &(Listing){ position, builder });
  found = g_strv_builder_end (builder);
  found_text = nb_test_join_sorted (found);
  g_assert_cmpstr (found_text, ==, expected_text);
  g_assert_cmpuint (component->game->longest_game (component), ==, nb_oracle_longest_game (term));

  for (guint64 state = 0; state < 4096; state++)
    accepted += component->game->check_move (component, state, NULL);
  g_assert_cmpuint (accepted, ==, g_strv_length (expected));
}

static void
test_heaps (void)
{
  static const char *const formats[][2] = {
    { "N", "" }, { "S", "(1-4)" }, { "S", "(2,3)" }, { "S", "(2,5,7)" }, { "S", "(3-5,9,10)" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    for (guint chips = 0; chips < 20; chips++)
      {
        g_autofree char *term = g_strdup_printf ("%s%u%s", formats[i][0], chips, formats[i][1]);

        assert_follows_the_rules (term);
      }
}

static void
test_jim (void)
{
  for (guint length = 1; length <= 5; length++)
    for (guint disks = 0; disks < 1u << length; disks++)
      {
        char term[8] = "J";

        for (guint i = 0; i < length; i++)
          term[1 + i] = disks >> i & 1 ? '1' : '0';
        assert_follows_the_rules (term);
      }
}

static void
test_pyranim (void)
{
  for (guint tiers = 1; tiers <= 5; tiers++)
    {
      g_auto (GStrv) states = nb_oracle_list_states (tiers);

      for (guint i = 0; states[i] != NULL; i++)
        assert_follows_the_rules (states[i]);
    }
}

static void
test_illegal_move_has_a_reason (void)
{
  g_autoptr (NbPosition) position = nb_test_parse ("S4(2,3)");
  g_autoptr (GError) error = NULL;

  g_assert_null (nb_position_play (position, (NbMove){ 0, 0 }, &error));
  g_assert_error (error, NB_ERROR, NB_ERROR_ILLEGAL_MOVE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moves/heaps-match-the-oracle", test_heaps);
  g_test_add_func ("/moves/jim-matches-the-oracle", test_jim);
  g_test_add_func ("/moves/pyranim-matches-the-oracle", test_pyranim);
  g_test_add_func ("/moves/illegal-move-has-a-reason", test_illegal_move_has_a_reason);
  return g_test_run ();
}

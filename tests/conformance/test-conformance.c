#include "conformance/nb-conformance.h"
#include "games/nb-games.h"
#include "support/nb-oracle.h"
#include "support/nb-widget-test.h"

#define LARGEST_RANDOM_SIZE 9

GStrv
nb_conformance_list_terms (const NbGame *game, guint n_random)
{
  const char *const *samples = nb_oracle_get_samples (game->id);
  g_autoptr (GStrvBuilder) terms = g_strv_builder_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  if (samples == NULL)
    g_error ("Add the rules of “%s” to tests/support/nb-oracle.c.", game->id);
  g_strv_builder_addv (terms, (const char **) samples);
  g_strv_builder_add (terms, game->example);
  for (guint i = 0; i < n_random; i++)
    {
      NbTerm term = nb_term_from_string (game->example);
      g_autofree char *text = NULL;

      nb_term_randomise (&term, 2 + i % (LARGEST_RANDOM_SIZE - 1), rand);
      g_assert_true (nb_term_can_move (&term));
      text = nb_term_to_string (&term);
      g_strv_builder_add (terms, text);
    }
  return g_strv_builder_end (terms);
}

void
nb_conformance_add (const NbGame *game, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/conformance/%s/%s", game->id, name);

  g_test_add_data_func (path, game, test);
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    {
      nb_conformance_add_rules_tests (*game);
      nb_conformance_add_input_tests (*game);
    }
  return g_test_run ();
}

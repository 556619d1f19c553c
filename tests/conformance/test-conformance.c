#include "conformance/nb-conformance.h"
#include "games/nb-games.h"
#include "session/learn/nb-chapter.h"
#include "session/play/nb-presets.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"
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
  g_strv_builder_add (terms, game->examples[0]);
  for (guint i = 0; i < n_random; i++)
    {
      NbTerm term = nb_term_from_string (game->examples[0]);
      g_autofree char *text = NULL;

      nb_term_randomise (&term, 2 + i % (LARGEST_RANDOM_SIZE - 1), rand);
      g_assert_true (nb_term_can_move (&term));
      text = nb_term_to_string (&term);
      g_strv_builder_add (terms, text);
    }
  return g_strv_builder_end (terms);
}

static void
add_once (GPtrArray *positions, NbPosition *position)
{
  if (!g_ptr_array_find_with_equal_func (positions, position, (GEqualFunc) nb_position_equal, NULL))
    g_ptr_array_add (positions, nb_position_ref (position));
}

static void
add_lesson_positions (GPtrArray *positions, NbExercise exercise)
{
  guint dials[NB_N_DIALS];

  nb_exercise_get_dials (exercise, dials);
  for (guint i = 0; i < nb_exercise_count_cases (exercise); i++)
    {
      g_autoptr (NbPosition) position = nb_exercise_get_position (exercise, i, dials);

      add_once (positions, position);
    }
}

GPtrArray *
nb_conformance_list_positions (void)
{
  GPtrArray *positions = nb_position_array_new ();
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    g_ptr_array_add (positions, nb_test_parse ((*game)->examples[0]));
  for (guint i = 0; nb_preset_get (i / NB_N_SIZES) != NULL; i++)
    {
      g_autoptr (NbPosition) usual =
          nb_preset_get_position (nb_preset_get (i / NB_N_SIZES), i % NB_N_SIZES, rand);

      add_once (positions, usual);
    }
  for (guint i = 0; i < chapters->len; i++)
    for (guint step = 0; step < nb_chapter_get_length (chapters->pdata[i]); step++)
      add_lesson_positions (positions, nb_chapter_get_exercise (chapters->pdata[i], step));
  return positions;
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
      nb_conformance_add_marks_tests (*game);
    }
  nb_conformance_add_sight_tests ();
  nb_conformance_add_table_tests ();
  return g_test_run ();
}

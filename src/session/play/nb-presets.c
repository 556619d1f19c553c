#include "session/play/nb-presets.h"

#include "games/nb-games.h"
#include "games/nb-notation.h"
#include "storage/nb-element.h"

#define EXPLORED_ID "explore"

NbPosition *
nb_position_new_random (guint n_terms, guint size, gboolean misere, GRand *rand)
{
  g_autofree NbTerm *terms = g_new0 (NbTerm, n_terms);
  int n_games = 0;

  while (nb_games[n_games] != NULL)
    n_games++;
  for (guint i = 0; i < n_terms; i++)
    {
      terms[i] = nb_term_from_string (nb_games[g_rand_int_range (rand, 0, n_games)]->example);
      nb_term_randomise (&terms[i], size, rand);
    }
  return nb_position_new (terms, n_terms, misere, NULL);
}

static void
add (GArray *presets, NbPreset preset, const NbPosition *position, NbEnding ending)
{
  preset.position = nb_position_new (
      position->terms, position->n_terms,
      ending == NB_ENDING_USUAL ? position->misere : ending == NB_ENDING_MISERE, NULL);
  g_array_append_val (presets, preset);
}

static void
clear_preset (gpointer preset)
{
  nb_position_unref (((NbPreset *) preset)->position);
}

GArray *
nb_presets_list (NbSize size, NbEnding ending, const NbPosition *explored, GRand *rand)
{
  static const char *const size_names[] = { "small", "standard", "large" };
  const NbElement *root = nb_builtin_xml_load ("presets.xml");
  GArray *presets = g_array_new (FALSE, FALSE, sizeof (NbPreset));

  g_array_set_clear_func (presets, clear_preset);
  for (guint i = 0; i < root->children->len; i++)
    {
      const NbElement *game = nb_element_get_child (root, i);
      const NbElement *sized = nb_element_find (game, size_names[MIN (size, NB_SIZE_LARGE)]);
      g_autoptr (NbPosition) position =
          sized != NULL ? nb_element_get_position (sized, "position")
                        : nb_position_new_random (2 + size, 5 + 2 * size, FALSE, rand);
      const NbElement *titled = sized != NULL && sized->children->len > 0 ? sized : game;

      add (presets,
           (NbPreset){ nb_element_get (game, "id"), nb_element_get_text (titled, "title"),
                       nb_element_get_text (game, "text") },
           position, ending);
    }

  add (presets,
       (NbPreset){ EXPLORED_ID, _ ("From Explore"),
                   _ ("The position that is now on the board in Explore.") },
       explored, ending);
  return presets;
}

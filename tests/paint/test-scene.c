#include "paint/table/nb-card-text.h"
#include "paint/table/nb-scene.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbScene *
new_scene (const char *text, NbReveal reveal, double width, double height)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge (text);
  NbScene *scene = nb_scene_new (nb_theme_get_default (), reveal);

  nb_scene_set_analysis (scene, analysis);
  nb_scene_arrange (scene, width, MAX (height, nb_scene_get_least_height (scene, width)));
  return scene;
}

static void
test_cards_fit_and_places_are_hit (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < 200; i++)
    {
      g_autofree char *text = nb_oracle_random_position (rand, 8);
      int width = g_rand_int_range (rand, 336, 1800);
      g_autoptr (NbScene) scene =
          new_scene (text, NB_REVEAL_NOTHING, width, g_rand_int_range (rand, 200, 900));
      NbRect last = { 0 };

      for (guint term = 0; term < scene->cards->len; term++)
        {
          const NbCard *card = nb_scene_get_card (scene, term);

          g_assert_cmpfloat (card->bounds.x + card->bounds.width, <=, width);
          g_assert_true (card->bounds.x >= last.x + last.width
                         || card->bounds.y >= last.y + last.height);
          g_assert_cmpfloat (card->places.y + card->places.height, <=,
                             nb_card_get_badge_line (card).y + 1);
          last = card->bounds;

          for (guint k = 0; k < card->layout.n_places; k++)
            {
              NbRect place = nb_card_locate (card, k);
              gboolean absent = card->pieces[k] == NB_NO_PIECE;

              g_assert_cmpint (
                  nb_card_find_place (card, place.x + place.width / 2, place.y + place.height / 2),
                  ==, absent ? NB_NO_PLACE : (int) k);
            }
        }
    }
}

static void
test_nothing_jumps_after_a_move (void)
{
  g_autoptr (NbScene) scene = new_scene ("N3 + N20 + P4", NB_REVEAL_NOTHING, 800, 600);
  g_autoptr (NbAnalysis) start = nb_analysis_ref (scene->analysis);
  g_autoptr (NbPosition) played = nb_position_play (start->position, (NbMove){ 1, 19 }, NULL);
  g_autoptr (NbAnalysis) later = nb_analysis_new (played);
  NbRect before = nb_card_locate (nb_scene_get_card (scene, 1), 0);
  NbRect after;

  nb_scene_set_analysis (scene, later);
  nb_scene_arrange (scene, 800, 600);
  after = nb_card_locate (nb_scene_get_card (scene, 1), 0);
  g_assert_true (before.x == after.x && before.y == after.y && before.width == after.width);
}

static void
test_hidden_answers_stay_hidden (void)
{
  g_autoptr (NbScene) scene = new_scene ("J101", NB_REVEAL_NOTHING, 600, 600);
  const NbCard *card = nb_scene_get_card (scene, 0);
  g_autofree char *name = nb_card_get_accessible_name (card);
  g_auto (NbPreview) preview = nb_card_preview (card, (NbMove){ 0, 5 });

  g_assert_cmpstr (name, ==, "Jim: solid, empty, solid");
  g_assert_null (preview.consequence);
  g_assert_null (nb_card_describe_wins (card, FALSE));
}

/* How many pixels around a place are dark once colour is taken away. */
static guint
count_dark_pixels (cairo_surface_t *surface, const NbCard *card, guint place)
{
  NbRect box = nb_card_locate (card, place);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  guint dark = 0;

  for (int y = 0; y < (int) box.height; y++)
    for (int x = 0; x < (int) box.width; x++)
      {
        guint32 pixel =
            pixels[((int) (card->bounds.y + box.y) + y) * 800 + (int) (card->bounds.x + box.x) + x];

        dark +=
            0.3 * (pixel >> 16 & 0xFF) + 0.59 * (pixel >> 8 & 0xFF) + 0.11 * (pixel & 0xFF) < 120;
      }
  return dark;
}

static void
test_win_stands_out_in_greyscale (void)
{
  g_autoptr (NbScene) scene = new_scene ("N3 + N4 + N5", NB_REVEAL_WINS, 800, 600);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 800, 600);
  cairo_t *cr = cairo_create (surface);

  nb_scene_paint (scene, cr);
  cairo_surface_flush (surface);
  g_assert_cmpuint (count_dark_pixels (surface, nb_scene_get_card (scene, 0), 1), >, 500);
  g_assert_cmpuint (count_dark_pixels (surface, nb_scene_get_card (scene, 1), 1), ==, 0);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/scene/cards-fit-and-places-are-hit", test_cards_fit_and_places_are_hit);
  g_test_add_func ("/scene/nothing-jumps-after-a-move", test_nothing_jumps_after_a_move);
  g_test_add_func ("/scene/hidden-answers-stay-hidden", test_hidden_answers_stay_hidden);
  g_test_add_func ("/scene/win-stands-out-in-greyscale", test_win_stands_out_in_greyscale);
  return g_test_run ();
}

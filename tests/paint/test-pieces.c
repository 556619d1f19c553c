#include "paint/table/nb-arrange.h"
#include "paint/table/nb-flight.h"
#include "paint/table/nb-piece-paint.h"
#include "paint/table/nb-table.h"
#include "support/nb-test.h"

#define SIDE 700

static NbTable *
new_table (const char *text, gboolean is_for_play)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);
  NbTheme theme = nb_theme_get_default ();
  NbTable *table = nb_table_new (theme, NB_REVEAL_NOTHING);

  theme.is_for_play = is_for_play;
  nb_table_set_position (table, position);
  nb_table_set_theme (table, theme);
  nb_table_arrange (table, SIDE, SIDE, 70);
  return table;
}

/* Clicks a place of the first site, and returns what that changes. */
static GArray *
click (NbTable *table, NbPlace place)
{
  NbSite *site = nb_table_get_site (table, 0);
  NbMove move = nb_site_read_gesture (site, &place, 1);
  g_autoptr (NbPosition) after = nb_position_play (table->shown, move, NULL);
  GArray *changes = nb_site_list_move_changes (site, move);

  nb_table_set_position (table, after);
  site->trace = g_array_ref (changes);
  return changes;
}

static guint32 *
photograph (const NbTable *table, NbMotion motion)
{
  guint32 *pixels = g_new0 (guint32, (gsize) SIDE * SIDE);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, 4 * SIDE);
  cairo_t *cr = cairo_create (surface);

  nb_site_paint_pieces (nb_table_get_site (table, 0), cr, motion);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pixels;
}

static void
assert_caption (const char *position, gboolean is_for_play, const char *expected)
{
  g_autoptr (NbTable) table = new_table (position, is_for_play);
  const NbSite *site = nb_table_get_site (table, 0);
  g_autofree char *caption = nb_site_get_art (site)->describe (&site->remains);

  g_assert_cmpstr (caption, ==, expected);
}

static void
test_only_marienbad_has_matches (void)
{
  assert_caption ("misere N3 + N5", TRUE, "3 matches");
  assert_caption ("misere N3 + N5", FALSE, "3 chips");
  assert_caption ("N3 + N5", TRUE, "3 chips");
  assert_caption ("misere N3 + J101", TRUE, "3 chips");
  assert_caption ("misere N3 + N500", TRUE, "3 chips");
}

/* The window draws only that part again, so anything outside it would be cut off. */
static void
test_a_move_stays_within_its_reach (void)
{
  static const struct
  {
    const char *position;
    NbPlace place;
  } moves[] = { { "N5", 1 },
                { "misere N5", 1 },
                { "P5", 0 },
                { "P5", 4 },
                { "Kayles 7", 3 },
                { "Chomp(4,4,4)", 6 },
                { "Chomp(4,1,1)", 1 },
                { "Chomp(4)", 1 },
                { "Stairs(2,1,3)", 0 },
                { "Stairs(2,1,3)", 10 },
                { "Turtles(THH)", 1 },
                { "Wythoff(5,4)", 4 } };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (NbTable) table = new_table (moves[i].position, TRUE);
      g_autoptr (GArray) changes = click (table, moves[i].place);
      g_autofree guint32 *rest = photograph (table, (NbMotion){ 0 });

      for (guint frame = 0; frame < 10; frame++)
        {
          NbMotion motion = { .moving = changes, .progress = frame / 10.0 };
          g_autofree guint32 *moving = photograph (table, motion);
          NbRect reach = nb_site_get_moving_reach (nb_table_get_site (table, 0), motion);

          for (guint y = 0; y < SIDE; y++)
            for (guint x = 0; x < SIDE; x++)
              if (moving[y * SIDE + x] != rest[y * SIDE + x]
                  && !nb_rect_contains (reach, x + 0.5, y + 0.5))
                g_error ("%s leaves its reach in frame %u", moves[i].position, frame);
        }
    }
}

static void
test_unsupported_chips_fall (void)
{
  g_autoptr (NbTable) table = new_table ("P4", FALSE);
  g_autoptr (GArray) changes = click (table, 0);
  g_autoptr (GArray) flyers =
      nb_flight_list (nb_table_get_site (table, 0), changes, 0.6, (NbPoint){ 0 });

  g_assert_cmpuint (flyers->len, ==, 4);
  for (guint i = 1; i < flyers->len; i++)
    g_assert_cmpfloat (g_array_index (flyers, NbFlyer, i).pose.dy, >, 0.2);
}

static guint32
look_at (const NbTable *table, NbPlace place, double across, double down)
{
  g_autofree guint32 *pixels = photograph (table, (NbMotion){ 0 });
  NbRect box = nb_site_locate (nb_table_get_site (table, 0), place);

  return pixels[(int) (box.y + down * box.height) * SIDE + (int) (box.x + across * box.width)];
}

static void
test_pins_stay_down (void)
{
  g_autoptr (NbTable) table = new_table ("Kayles 7", FALSE);

  g_array_unref (click (table, 1));
  g_array_unref (click (table, 5));
  g_assert_cmphex (look_at (table, 1, 0.4, 0.89), !=, 0);
  g_assert_cmphex (look_at (table, 1, 0.5, 0.5), ==, 0);
}

static void
test_the_poison_is_served_only_to_a_loser (void)
{
  g_autoptr (NbTable) normal = new_table ("Chomp(3,1,1)", FALSE);
  g_autoptr (NbTable) misere = new_table ("misere Chomp(3,1,1)", FALSE);
  guint32 poison = look_at (normal, 0, 0.2, 0.5);

  g_array_unref (click (normal, 1));
  g_assert_cmphex (look_at (normal, 0, 0.2, 0.5), ==, poison);
  g_array_unref (click (normal, 3));
  g_assert_cmphex (look_at (normal, 0, 0.2, 0.5), !=, poison);
  g_array_unref (click (misere, 1));
  g_array_unref (click (misere, 3));
  g_assert_cmphex (look_at (misere, 0, 0.2, 0.5), ==, poison);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pieces/only-marienbad-has-matches", test_only_marienbad_has_matches);
  g_test_add_func ("/pieces/a-move-stays-within-its-reach", test_a_move_stays_within_its_reach);
  g_test_add_func ("/pieces/unsupported-chips-fall", test_unsupported_chips_fall);
  g_test_add_func ("/pieces/pins-stay-down", test_pins_stay_down);
  g_test_add_func ("/pieces/the-poison-is-served-only-to-a-loser",
                   test_the_poison_is_served_only_to_a_loser);
  return g_test_run ();
}

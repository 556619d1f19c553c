#include "core/nb-words.h"
#include "paint/table/nb-arrange.h"
#include "paint/table/nb-site-text.h"
#include "paint/table/nb-table-paint.h"
#include "paint/table/nb-table.h"
#include "session/learn/nb-sheet.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static NbTable *
new_table (const char *text, NbReveal reveal, double width, double height)
{
  g_autoptr (NbAnalysis) analysis = nb_test_judge (text);
  NbTable *table = nb_table_new (nb_theme_get_default (), reveal);

  nb_table_set_analysis (table, analysis);
  nb_table_arrange (table, width, MAX (height, nb_table_get_least_height (table, width)), 0);
  return table;
}

static NbRect
unite_pieces (const NbTable *table, guint index)
{
  const NbSite *site = nb_table_get_site (table, index);
  NbRect all = { 0 };

  for (guint place = 0; place < site->layout.n_places; place++)
    if (nb_site_is_clickable (site, place))
      all = nb_rect_unite (all, nb_site_locate (site, place));
  return all;
}

static void
test_sites_fit_and_pieces_are_hit (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < 200; i++)
    {
      g_autofree char *text = nb_oracle_random_position (rand, 8);
      int width = g_rand_int_range (rand, 336, 1800);
      g_autoptr (NbTable) table =
          new_table (text, NB_REVEAL_NOTHING, width, g_rand_int_range (rand, 200, 900));

      for (guint index = 0; index < table->sites->len; index++)
        {
          const NbSite *site = nb_table_get_site (table, index);
          g_autoptr (GArray) places = nb_test_list_places (&site->layout);

          g_assert_cmpfloat (site->bounds.x, >=, 0);
          g_assert_cmpfloat (site->bounds.x + site->bounds.width, <=, width);
          for (guint other = 0; other < index; other++)
            g_assert_false (nb_rect_meets (site->bounds, nb_table_get_site (table, other)->bounds));
          for (guint n = 0; n < places->len; n++)
            {
              NbPlace place = g_array_index (places, NbPlace, n);
              NbPoint middle = nb_rect_get_middle (nb_site_locate (site, place));

              g_assert_true (nb_rect_contains (site->bounds, middle.x, middle.y));
              if (nb_site_is_clickable (site, place))
                g_assert_cmpuint (nb_site_find_place (site, middle), ==, place);
            }
        }
    }
}

static void
test_a_heap_is_one_stack (void)
{
  g_autoptr (NbTable) table = new_table ("4 9 13 40 100", NB_REVEAL_NOTHING, 800, 600);

  for (guint i = 0; i < table->sites->len; i++)
    {
      g_assert_cmpfloat_with_epsilon (unite_pieces (table, i).width,
                                      nb_site_locate (nb_table_get_site (table, i), 0).width, 0.01);
      if (i > 0)
        g_assert_cmpfloat (unite_pieces (table, i).height, >, unite_pieces (table, i - 1).height);
    }
}

static void
test_a_row_is_one_line (void)
{
  g_autoptr (NbTable) one = new_table ("Kayles 20", NB_REVEAL_NOTHING, 680, 600);
  g_autoptr (NbTable) two = new_table ("Kayles 10 + Kayles 10", NB_REVEAL_NOTHING, 680, 600);

  g_assert_cmpfloat_with_epsilon (unite_pieces (one, 0).height,
                                  nb_site_locate (nb_table_get_site (one, 0), 0).height, 0.01);
  g_assert_false (
      nb_rect_meets (nb_rect_grow (unite_pieces (two, 0), two->unit / 2), unite_pieces (two, 1)));
}

static void
test_jim_rows_line_up_at_the_right (void)
{
  g_autoptr (NbTable) table = new_table ("J11 + J1 + J10110", NB_REVEAL_NIMBERS, 800, 600);
  NbRect upper = unite_pieces (table, 0), lower = unite_pieces (table, 2);

  g_assert_cmpfloat_with_epsilon (upper.x + upper.width, lower.x + lower.width, 0.01);
  g_assert_cmpfloat (upper.y + upper.height, <=, lower.y);
}

static void
test_a_mixed_sum_fills_the_table (void)
{
  g_autoptr (NbTable) table =
      new_table ("N3 + N5 + J0110 + P4", NB_REVEAL_NIMBERS | NB_REVEAL_WINS, 920, 620);
  NbRect all = { 0 };

  for (guint i = 0; i < table->sites->len; i++)
    {
      const NbSite *site = nb_table_get_site (table, i);
      NbRect pieces = unite_pieces (table, i);

      g_assert_cmpfloat (site->words.y, >=, pieces.y + pieces.height);
      g_assert_cmpfloat_with_epsilon (nb_rect_get_middle (site->words).x,
                                      nb_rect_get_middle (pieces).x, 2);
      all = nb_rect_unite (all, nb_rect_unite (pieces, site->words));
    }
  g_assert_cmpfloat (all.width, >, 0.8 * 920);
  g_assert_cmpfloat (all.height, >, 0.8 * 620);
}

static cairo_surface_t *
paint (const NbTable *table)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 800, 600);
  cairo_t *cr = cairo_create (surface);

  nb_set_colour (cr, table->theme.palette->table, 1);
  cairo_paint (cr);
  nb_table_paint (table, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

/* At that share of the width of @box, half way down. */
static NbColour
get_pixel (cairo_surface_t *surface, NbRect box, double across)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);

  return pixels[(int) (box.y + box.height / 2) * 800 + (int) (box.x + across * box.width)]
         & 0xFFFFFF;
}

/* Neighbours differ in colour all over the board, so no drawn square stands for two. */
static void
test_a_large_board_is_drawn_square_for_square (void)
{
  g_autoptr (NbTable) table = new_table ("Wythoff(60,90)", NB_REVEAL_NOTHING, 800, 600);
  const NbSite *site = nb_table_get_site (table, 0);
  cairo_surface_t *surface = paint (table);

  for (guint row = 10; row < 30; row++)
    for (guint column = 10; column < 58; column++)
      g_assert_cmpint (
          get_pixel (surface, nb_site_locate (site, nb_square (column, row)), 0.5)
              > get_pixel (surface, nb_site_locate (site, nb_square (column + 1, row)), 0.5),
          ==, (column + row) % 2);
  cairo_surface_destroy (surface);
}

static void
test_safe_squares_win_the_whole_position (void)
{
  static const char *const sums[] = { "",      "misere ",    "Kayles 3 + ",
                                      "N1 + ", "N2 + N2 + ", "misere N2 + " };

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      const char *start = sums[i];
      g_autofree char *text = g_strconcat (start, "Wythoff(5,4)", NULL);
      g_autoptr (NbTable) table = new_table (text, NB_REVEAL_STRATEGY, 800, 600);
      const NbSite *site = nb_table_get_site (table, table->sites->len - 1);
      cairo_surface_t *surface = paint (table);
      guint n_marked = 0;

      for (guint square = 1; square < 6 * 5 - 1; square++)
        {
          NbPlace place = nb_square (square % 6, square / 6);
          g_autofree char *there =
              g_strdup_printf ("%sWythoff(%u,%u)", start, square % 6, square / 6);
          g_autoptr (NbAnalysis) analysis = nb_test_judge (there);
          gboolean is_marked = get_pixel (surface, nb_site_locate (site, place), 0.22)
                               == table->theme.palette->accent;

          if (is_marked || nb_site_is_clickable (site, place))
            g_assert_cmpint (is_marked, ==, analysis->outcome == NB_OUTCOME_P);
          n_marked += is_marked;
        }
      g_assert_cmpuint (n_marked, >, 0);
      cairo_surface_destroy (surface);
    }
}

static void
test_hidden_answers_stay_hidden (void)
{
  g_autoptr (NbTable) table = new_table ("J101", NB_REVEAL_NOTHING, 600, 600);
  const NbSite *site = nb_table_get_site (table, 0);
  g_autofree char *name = nb_site_get_accessible_name (site);
  g_auto (NbBubble) preview = nb_site_preview (site, (NbMove){ 0, 5 });

  g_assert_cmpstr (name, ==, "Row A, Jim: solid, empty, solid");
  g_assert_null (preview.consequence);
  g_assert_null (nb_site_describe_wins (site));
}

static void
test_numbers_follow_flipped_disks (void)
{
  g_autoptr (NbTable) table = new_table ("J011 + J100", NB_REVEAL_NIMBERS, 600, 600);

  table->draft = (NbMove){ 1, 5 };
  g_assert_cmpuint (nb_site_get_nimber (nb_table_get_site (table, 0)), ==, 3);
  g_assert_cmpuint (nb_site_get_nimber (nb_table_get_site (table, 1)), ==, 1);
}

/* How many pixels beside the pieces are dark once colour is taken away. */
static guint
count_dark_pixels (cairo_surface_t *surface, const NbTable *table, guint site)
{
  NbRect box = unite_pieces (table, site);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  guint dark = 0;

  for (int y = 0; y < (int) box.height; y++)
    for (int x = 3; x < (int) (0.4 * table->unit); x++)
      {
        guint32 pixel = pixels[((int) box.y + y) * 800 + (int) (box.x + box.width) + x];

        dark +=
            0.3 * (pixel >> 16 & 0xFF) + 0.59 * (pixel >> 8 & 0xFF) + 0.11 * (pixel & 0xFF) < 120;
      }
  return dark;
}

static void
test_win_stands_out_in_greyscale (void)
{
  g_autoptr (NbTable) table = new_table ("N3 + N4 + N5", NB_REVEAL_WINS, 800, 600);
  cairo_surface_t *surface = paint (table);

  g_assert_cmpuint (count_dark_pixels (surface, table, 0), >, 200);
  g_assert_cmpuint (count_dark_pixels (surface, table, 1), ==, 0);
  cairo_surface_destroy (surface);
}

static void
test_every_rule_is_told (void)
{
  g_autoptr (GPtrArray) positions = nb_position_array_new ();
  NbPosition *position = nb_test_parse ("O5(0.73) + O5(0.7)");
  g_autofree char *rules = nb_words_for_rules (position);
  g_autoptr (NbChapter) set = NULL;
  g_autoptr (GArray) exercises = NULL;
  g_autoptr (NbSheet) sheet = NULL;

  g_ptr_array_add (positions, position);
  set = nb_chapter_new_list ("Rules", positions);
  exercises = nb_sheet_list_exercises (set);
  sheet = nb_sheet_new (NULL, exercises, (NbSheetStyle){ 0 }, &(NbEffort){ 0 });
  for (guint i = 0; i < position->n_terms; i++)
    {
      g_autofree char *rule = nb_words_for_rule (position->terms[i].rules);
      g_autofree char *name = nb_words_for_game (position->terms[i].rules);
      g_autofree char *line = g_strdup_printf ("\n%s: %s", name, rule);

      g_assert_nonnull (strstr (rules, rule));
      g_assert_nonnull (strstr (sheet->rules->str, line));
    }
  g_assert_nonnull (strchr (rules, '\n'));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/sites-fit-and-pieces-are-hit", test_sites_fit_and_pieces_are_hit);
  g_test_add_func ("/table/a-heap-is-one-stack", test_a_heap_is_one_stack);
  g_test_add_func ("/table/a-row-is-one-line", test_a_row_is_one_line);
  g_test_add_func ("/table/jim-rows-line-up-at-the-right", test_jim_rows_line_up_at_the_right);
  g_test_add_func ("/table/a-mixed-sum-fills-the-table", test_a_mixed_sum_fills_the_table);
  g_test_add_func ("/table/a-large-board-is-drawn-square-for-square",
                   test_a_large_board_is_drawn_square_for_square);
  g_test_add_func ("/table/safe-squares-win-the-whole-position",
                   test_safe_squares_win_the_whole_position);
  g_test_add_func ("/table/hidden-answers-stay-hidden", test_hidden_answers_stay_hidden);
  g_test_add_func ("/table/win-stands-out-in-greyscale", test_win_stands_out_in_greyscale);
  g_test_add_func ("/table/every-rule-is-told", test_every_rule_is_told);
  g_test_add_func ("/table/numbers-follow-flipped-disks", test_numbers_follow_flipped_disks);
  return g_test_run ();
}

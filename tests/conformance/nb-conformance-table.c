#include "app/board/nb-site-widget-private.h"
#include "conformance/nb-conformance.h"
#include "support/nb-test.h"
#include "support/nb-widget-test.h"

/* Whole games are played at random on a real board. Pieces are compared by where they are drawn. */

#define MOST_CHIPS_DRAWN 40
#define CHIPS_ABOVE_BREAK 8

typedef struct
{
  guint site;
  NbPlace place;
  NbPiece kind;
  NbRect box;
} Seen;

static GArray *
look (NbBoard *board)
{
  const NbTable *table = nb_board_get_table (board);
  GArray *seen = g_array_new (FALSE, FALSE, sizeof (Seen));

  /* As the next frame would, without waiting for it. */
  gtk_widget_measure (GTK_WIDGET (board), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (board), 800, 600, -1, NULL);
  for (guint i = 0; i < table->sites->len; i++)
    {
      const NbSite *site = nb_table_get_site (table, i);
      g_autoptr (GArray) places = nb_test_list_places (&site->layout);

      for (const NbPlace *place = (NbPlace *) places->data;
           place < (NbPlace *) places->data + places->len; place++)
        g_array_append_vals (seen,
                             &(Seen){ i, *place,
                                      nb_piece_get_kind (nb_site_get_piece (site, *place)),
                                      nb_site_locate (site, *place) },
                             1);
    }
  return seen;
}

static void
show (NbBoard *board, NbPosition *position)
{
  g_autoptr (NbAnalysis) analysis = nb_analysis_new (position);

  nb_board_set_analysis (board, analysis);
}

static gboolean
has_place (const GArray *changes, NbPlace place)
{
  for (guint i = 0; i < changes->len; i++)
    if (g_array_index (changes, NbChange, i).place == place)
      return TRUE;
  return FALSE;
}

/* Hints, answers and the computer's intent all light a move, and a preview marks the same list. */
static NbPosition *
check_move (NbBoard *board, NbPosition *position, NbMove move)
{
  guint site = position->origins[move.term].site;
  NbPosition *next = nb_position_play (position, move, NULL);
  g_autoptr (GArray) before = look (board);
  g_autoptr (GArray) after = NULL;
  g_autoptr (GArray) marked = NULL;
  gboolean is_broken =
      nb_term_get_size (&position->terms[move.term]) > MOST_CHIPS_DRAWN
      && nb_term_game (&position->terms[move.term])->art->shape == &nb_stacked_chip;

  nb_board_light_move (board, &move);
  marked =
      nb_site_widget_list_marked (NB_SITE_WIDGET (nb_widget_find_site (GTK_WIDGET (board), site)));
  show (board, next);
  after = look (board);
  g_assert_cmpuint (marked->len, >, 0);
  g_assert_cmpuint (before->len, ==, after->len);
  /* Chips come out of the break of a tall stack to replace those that go. */
  if (is_broken && move.code <= CHIPS_ABOVE_BREAK)
    g_assert_cmpuint (marked->len, ==, move.code);
  for (guint i = 0; i < before->len; i++)
    {
      Seen was = g_array_index (before, Seen, i), is = g_array_index (after, Seen, i);

      g_assert_true (nb_rect_equal (was.box, is.box));
      if (!is_broken)
        g_assert_cmpint (was.kind != is.kind, ==,
                         was.site == site && has_place (marked, was.place));
    }
  return next;
}

static void
test_only_the_marked_pieces_move (void)
{
  g_autoptr (GPtrArray) positions = nb_conformance_list_positions ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  NbBoard *board = g_object_new (NB_TYPE_BOARD, NULL);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "child", board, NULL);

  gtk_window_present (GTK_WINDOW (window));
  nb_window_settle (window);
  for (guint i = 0; i < positions->len; i++)
    {
      g_autoptr (NbPosition) position = nb_position_ref (positions->pdata[i]);

      nb_board_set_reveal (board, i % 2 * (NB_REVEAL_NIMBERS | NB_REVEAL_WINS | NB_REVEAL_GROUPS));
      show (board, position);
      while (nb_position_can_move (position))
        {
          g_autoptr (GArray) moves = nb_position_list_moves (position);
          g_autoptr (NbPosition) before = position;

          position = check_move (
              board, before,
              g_array_index (moves, NbMove, g_rand_int_range (rand, 0, (int) moves->len)));
        }
    }
  gtk_window_destroy (GTK_WINDOW (window));
}

void
nb_conformance_add_table_tests (void)
{
  g_test_add_func ("/conformance/table/only-the-marked-pieces-move",
                   test_only_the_marked_pieces_move);
}

/* Whatever is marked on a real board is acted on as a person would, and must play the marked move.
 * Small terms are marked with the solver's wins. Large ones are marked with a sample of their
 * moves, which shows the same, without solving them. */

#include "app/board/nb-site-widget-private.h"
#include "conformance/nb-conformance.h"
#include "games/nb-notation.h"
#include "support/nb-widget-test.h"

#define N_SAMPLED_MOVES 7

typedef struct
{
  GtkWidget *window;
  NbBoard *board;
  GRand *rand;
  NbMove made;
  const NbPosition *position;
  guint n_checked;
} Bench;

static void
on_move (Bench *bench, const NbMove *move)
{
  g_assert_cmpuint (bench->made.term, ==, NB_ALL_TERMS);
  bench->made = *move;
}

static gboolean
have_one_result (const NbPosition *position, NbMove move, NbMove other)
{
  g_autoptr (NbPosition) after = nb_position_play (position, move, NULL);
  g_autoptr (NbPosition) other_after = nb_position_play (position, other, NULL);

  return nb_position_equal (after, other_after);
}

static void
assert_made (Bench *bench, NbMove move)
{
  g_assert_cmpuint (bench->made.term, ==, move.term);
  /* A rule that is typed may have several codes for one result. */
  if (nb_term_game (&bench->position->terms[move.term])->check == NULL)
    g_assert_cmphex (bench->made.code, ==, move.code);
  else
    g_assert_true (have_one_result (bench->position, bench->made, move));
  bench->made.term = NB_ALL_TERMS;
  bench->n_checked++;
  nb_board_cancel_draft (bench->board);
}

static NbPoint
to_widget (const NbSite *site, NbRect box)
{
  return nb_rect_get_middle (nb_rect_shift (box, -site->bounds.x, -site->bounds.y));
}

/* Of a piece that travels. */
static NbRect
locate_arrival (const NbSite *site, const GArray *changes)
{
  g_autoptr (GArray) arriving = nb_changes_select (changes, TRUE);

  return nb_site_locate (site, g_array_index (arriving, NbChange, 0).place);
}

/* The game's own gesture, on the pieces or the square that @move is shown with. Those of a
 * suggested move hang @lift above their places. */
static void
act_on_pieces (Bench *bench, GtkWidget *widget, NbMove move, double lift)
{
  const NbSite *site = NB_SITE_WIDGET (widget)->site;
  g_autoptr (GArray) all = nb_site_list_move_changes (site, move);
  g_autoptr (GArray) changes = nb_changes_select (all, nb_site_is_board (site));
  g_autofree NbRect *boxes = nb_site_locate_changes (site, changes);
  NbGesture gesture = nb_site_get_art (site)->gesture;
  double dy = nb_site_is_board (site) ? 0 : -lift * site->table->unit;

  for (guint i = 0; i < changes->len; i++)
    boxes[i].y += dy;
  if (nb_site_get_drawing (site) != NULL && changes->len < all->len)
    nb_widget_drag (widget, to_widget (site, boxes[0]),
                    to_widget (site, locate_arrival (site, all)));
  else if (nb_site_get_drawing (site) != NULL)
    nb_widget_click (widget, to_widget (site, nb_site_locate (site, move.code)));
  else if (gesture == NB_GESTURE_SPAN && changes->len > 1)
    nb_widget_drag (widget, to_widget (site, boxes[changes->len - 1]), to_widget (site, boxes[0]));
  else
    for (guint i = 0; i < (gesture == NB_GESTURE_PICKS ? changes->len : 1); i++)
      if (!nb_site_get_art (site)->shape->is_piled || i == 0 || boxes[i].x != boxes[i - 1].x)
        nb_widget_click (widget, to_widget (site, boxes[i]));
  if (gesture == NB_GESTURE_PICKS && bench->made.term == NB_ALL_TERMS)
    nb_widget_press_key (widget, GDK_KEY_Return, 0);
}

/* On a tray, the middle of a very tall heap has no chips to click. */
static gboolean
hides_choices (const NbSite *site)
{
  for (guint place = 0; nb_site_get_art (site)->choose != NULL && place < site->layout.n_places;
       place++)
    if (nb_piece_get_kind (site->pieces[place]) == NB_CHIP_BREAK)
      return TRUE;
  return FALSE;
}

static void
check_ticks (Bench *bench, GtkWidget *widget)
{
  const NbSite *site = NB_SITE_WIDGET (widget)->site;
  g_autoptr (NbTicks) ticks = nb_ticks_new (site);
  guint n_wins;

  nb_site_get_wins (site, &n_wins);
  g_assert_cmpuint (ticks->ticks->len + ticks->n_left_out, ==, n_wins);
  g_assert_cmpuint (ticks->ticks->len, >=, MIN (n_wins, hides_choices (site) ? 0 : 2));
  for (guint i = 0; i < ticks->ticks->len; i++)
    {
      const NbTick *tick = nb_ticks_get (ticks, i);

      for (guint other = 0; other < i; other++)
        g_assert_false (nb_rect_meets (tick->box, nb_ticks_get (ticks, other)->box));
      g_assert_true (nb_rect_contains (site->bounds, nb_rect_get_middle (tick->box).x,
                                       nb_rect_get_middle (tick->box).y));
      nb_widget_click (widget, to_widget (site, tick->box));
      assert_made (bench, tick->move);
      /* The break in a tall stack can stand for only one move. The others have their count. */
      if (hides_choices (site)
          || (tick->hidden_count > 0 && nb_ticks_find_hidden_in (ticks, tick->first) != tick))
        continue;
      act_on_pieces (bench, widget, tick->move, 0);
      assert_made (bench, tick->move);
    }
}

static void
show (Bench *bench, NbAnalysis *analysis, NbReveal reveal)
{
  g_autofree char *text = nb_position_to_string (analysis->position);

  g_test_message ("%s", text);
  bench->position = analysis->position;
  nb_board_set_reveal (bench->board, reveal);
  nb_board_set_analysis (bench->board, analysis);
  gtk_widget_measure (GTK_WIDGET (bench->board), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (bench->board), 800, 600, -1, NULL);
  gtk_widget_grab_focus (nb_widget_find_site (bench->window, 0));
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  return (int) ((const NbMove *) a)->term - (int) ((const NbMove *) b)->term;
}

/* The first and the last that are listed, and some between them. */
static GArray *
sample_moves (Bench *bench, const NbPosition *position)
{
  GArray *moves = nb_position_list_moves (position);

  while (moves->len > N_SAMPLED_MOVES)
    {
      guint from = g_rand_int_range (bench->rand, 1, (int) moves->len - 1);

      g_array_remove_range (
          moves, from, MIN (MAX (1, (moves->len - N_SAMPLED_MOVES) / 4), moves->len - 1 - from));
    }
  g_array_sort (moves, compare_moves);
  return moves;
}

static void
check_sampled_marks (Bench *bench, NbPosition *position)
{
  g_autoptr (NbAnalysis) analysis = nb_analysis_new (position);
  GtkWidget *widget;

  nb_analysis_conclude (analysis, NB_OUTCOME_N, sample_moves (bench, position));
  show (bench, analysis, NB_REVEAL_WINS);
  widget = nb_widget_find_site (bench->window, 0);
  check_ticks (bench, widget);

  /* As a hint or an answer shows a move. */
  show (bench, analysis, NB_REVEAL_NOTHING);
  for (guint i = 0; i < analysis->wins->len && !hides_choices (NB_SITE_WIDGET (widget)->site); i++)
    {
      NbMove move = nb_analysis_get_win (analysis, i);

      nb_board_light_move (bench->board, &move);
      act_on_pieces (bench, widget, move, nb_term_game (position->terms)->art->shape->lift);
      assert_made (bench, move);
    }
}

/* At the start, and after a move, which may have divided the term. */
static void
check_term (Bench *bench, const char *text)
{
  g_autoptr (NbPosition) start = nb_test_parse (text);
  g_autoptr (GArray) moves = sample_moves (bench, start);
  g_autoptr (NbPosition) later =
      moves->len > 0 ? nb_position_play (start, g_array_index (moves, NbMove, moves->len / 2), NULL)
                     : NULL;

  check_sampled_marks (bench, start);
  if (later != NULL)
    check_sampled_marks (bench, later);
}

static void
check_wins (Bench *bench, const char *term)
{
  static const char *const sums[] = { "%s", "misere %s", "%s + N1", "%s + N2", "%s + N7" };

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      g_autoptr (GString) text = g_string_new (sums[i]);
      g_autoptr (NbAnalysis) analysis = NULL;

      g_string_replace (text, "%s", term, 1);
      analysis = nb_test_judge (text->str);
      show (bench, analysis, NB_REVEAL_WINS | NB_REVEAL_NIMBERS | NB_REVEAL_STRATEGY);
      for (guint site = 0; site < analysis->position->n_terms; site++)
        check_ticks (bench, nb_widget_find_site (bench->window, site));
    }
}

static void
test_marks (gconstpointer data)
{
  const NbGame *game = data;
  g_auto (GStrv) small = nb_conformance_list_terms (game, 8);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Bench bench = { gtk_window_new (), g_object_new (NB_TYPE_BOARD, NULL), rand, { NB_ALL_TERMS } };

  gtk_window_set_child (GTK_WINDOW (bench.window), GTK_WIDGET (bench.board));
  gtk_window_present (GTK_WINDOW (bench.window));
  nb_window_settle (bench.window);
  g_signal_connect_swapped (bench.board, "move", G_CALLBACK (on_move), &bench);
  for (GStrv text = small; *text != NULL; text++)
    {
      check_wins (&bench, *text);
      check_term (&bench, *text);
    }
  for (guint size = 12; size <= 64; size += 13)
    {
      NbTerm term = nb_term_from_string (game->examples[0]);
      g_autofree char *text = NULL;

      nb_term_randomise (&term, size, rand);
      text = nb_term_to_string (&term);
      check_term (&bench, text);
    }
  for (const char *const *text = nb_test_get_limit_terms (game); *text != NULL; text++)
    check_term (&bench, *text);
  g_assert_cmpuint (bench.n_checked, >, 100);
  gtk_window_destroy (GTK_WINDOW (bench.window));
}

void
nb_conformance_add_marks_tests (const NbGame *game)
{
  nb_conformance_add (game, "acting-on-a-mark-plays-its-move", test_marks);
}

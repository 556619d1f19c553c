/* Every gesture is made on a real board, by pointer and by keyboard. The moves that come out must
 * be the legal ones. The board only reports them, so the position stays as it is. */

#include "app/board/nb-site-widget-private.h"
#include "conformance/nb-conformance.h"
#include "support/nb-widget-test.h"

#define N_RANDOM_TERMS NB_SAMPLE (8)

typedef struct
{
  GtkWidget *window;
  NbBoard *board;
  GtkWidget *widget;
  const NbSite *site;
  GHashTable *made;
} Bench;

typedef struct
{
  void (*touch) (Bench *bench, NbPlace place);
  void (*sweep) (Bench *bench, NbPlace from, NbPlace to);
  void (*confirm) (Bench *bench);
} Device;

/* A rule that is typed may allow one move in several ways. */
static char *
name_move (const NbPosition *position, NbMove move)
{
  const NbTerm *term = &position->terms[move.term];
  NbOption option;

  g_assert_true (nb_position_get_option (position, move, &option, NULL));
  return g_strdup_printf ("%u:%" PRIx64, move.term,
                          nb_term_game (term)->check != NULL ? option.states[0] : move.code);
}

static void
on_move (Bench *bench, const NbMove *move)
{
  g_hash_table_add (bench->made, name_move (nb_board_get_table (bench->board)->shown, *move));
}

static gboolean
is_clickable (const Bench *bench, NbPlace place)
{
  return nb_site_is_clickable (bench->site, place);
}

static void
click (Bench *bench, NbPlace place)
{
  nb_widget_click (bench->widget, nb_site_widget_locate (bench->widget, place));
}

static void
drag (Bench *bench, NbPlace from, NbPlace to)
{
  nb_widget_drag (bench->widget, nb_site_widget_locate (bench->widget, from),
                  nb_site_widget_locate (bench->widget, to));
}

static void
click_confirm (Bench *bench)
{
  GtkWidget *label = nb_widget_find_text (bench->window, "Confirm");

  if (label != NULL)
    g_signal_emit_by_name (gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON), "clicked");
}

static const Device pointer = { click, drag, click_confirm };

static gboolean
cursor_is_at (const Bench *bench, NbPlace place)
{
  const NbSiteWidget *widget = NB_SITE_WIDGET (bench->widget);

  return widget->cursor_shown && widget->cursor == place;
}

/* Presses arrows, at random since a layout may wind, until the cursor is at that place. */
static void
walk_to (Bench *bench, NbPlace place, GdkModifierType modifiers)
{
  static const guint arrows[] = { GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up, GDK_KEY_Down };
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_int64_hash (&place));

  for (guint presses = 0; !cursor_is_at (bench, place); presses++)
    {
      g_assert_cmpuint (presses, <, 5000);
      nb_widget_press_key (bench->widget, arrows[g_rand_int_range (rand, 0, 4)], modifiers);
    }
}

static void
press_on (Bench *bench, NbPlace place)
{
  if (!is_clickable (bench, place))
    return;
  walk_to (bench, place, 0);
  nb_widget_press_key (bench->widget, GDK_KEY_space, 0);
}

static void
press_enter (Bench *bench)
{
  if (nb_board_has_draft (bench->board))
    nb_widget_press_key (bench->widget, GDK_KEY_Return, 0);
}

static void
stretch (Bench *bench, NbPlace from, NbPlace to)
{
  if (!is_clickable (bench, from) || !is_clickable (bench, to))
    return;
  /* A plain arrow ends the stretch before this one. */
  nb_widget_press_key (bench->widget, GDK_KEY_Up, 0);
  walk_to (bench, from, 0);
  walk_to (bench, to, GDK_SHIFT_MASK);
  nb_widget_press_key (bench->widget, GDK_KEY_Return, 0);
}

static const Device keyboard = { press_on, stretch, press_enter };

static void
make_every_gesture (Bench *bench, const Device *device)
{
  NbGesture gesture = nb_site_get_art (bench->site)->gesture;
  g_autoptr (GArray) places = nb_test_list_places (&bench->site->layout);
  guint n_places = places->len;
  gboolean is_stacked =
      gesture == NB_GESTURE_PICKS && nb_site_get_art (bench->site)->shape->is_piled;

  for (guint i = 0; gesture != NB_GESTURE_PICKS && i < n_places; i++)
    device->touch (bench, g_array_index (places, NbPlace, i));
  for (guint pair = 0; gesture == NB_GESTURE_SPAN && pair < n_places * n_places; pair++)
    device->sweep (bench, pair / n_places, pair % n_places);

  /* A stack needs one pick, so every pair of places is enough for two stacks. */
  for (guint pair = 0; is_stacked && pair < n_places * n_places; pair++)
    {
      device->touch (bench, pair / n_places);
      if (pair / n_places != pair % n_places)
        device->touch (bench, pair % n_places);
      device->confirm (bench);
      nb_board_cancel_draft (bench->board);
    }

  /* Every set of places, picked from the left and from the right. */
  for (guint set = 2; gesture == NB_GESTURE_PICKS && !is_stacked && set < 2u << n_places; set++)
    {
      for (guint i = 0; i < n_places; i++)
        if (set >> (i + 1) & 1)
          device->touch (bench, set & 1 ? i : n_places - 1 - i);
      device->confirm (bench);
      nb_board_cancel_draft (bench->board);
    }
}

static void
assert_offers_the_legal_moves (Bench *bench, NbPosition *position, const Device *device)
{
  g_autoptr (NbAnalysis) analysis = nb_analysis_new (position);
  g_autoptr (GArray) legal = nb_position_list_moves (position);
  g_autoptr (GHashTable) different = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  nb_board_set_analysis (bench->board, analysis);
  nb_window_settle (bench->window);
  bench->widget = nb_widget_find_site (bench->window, 0);
  bench->site = nb_table_get_site (nb_board_get_table (bench->board), 0);
  gtk_widget_grab_focus (bench->widget);
  g_hash_table_remove_all (bench->made);
  make_every_gesture (bench, device);

  for (guint i = 0; i < legal->len; i++)
    {
      char *name = name_move (position, g_array_index (legal, NbMove, i));

      g_assert_true (g_hash_table_contains (bench->made, name));
      g_hash_table_add (different, name);
    }
  g_assert_cmpuint (g_hash_table_size (bench->made), ==, g_hash_table_size (different));
}

/* Each term is tried at its start and after a move, which may have divided it. */
static void
test_input (const NbGame *game, const Device *device)
{
  g_auto (GStrv) terms = nb_conformance_list_terms (game, N_RANDOM_TERMS);
  g_autoptr (GHashTable) made = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Bench bench = { gtk_window_new (), g_object_new (NB_TYPE_BOARD, NULL), .made = made };

  gtk_window_set_default_size (GTK_WINDOW (bench.window), 800, 600);
  gtk_window_set_child (GTK_WINDOW (bench.window), GTK_WIDGET (bench.board));
  gtk_window_present (GTK_WINDOW (bench.window));
  g_signal_connect_swapped (bench.board, "move", G_CALLBACK (on_move), &bench);
  for (GStrv text = terms; *text != NULL; text++)
    {
      g_autoptr (NbPosition) start = nb_test_parse (*text);
      g_autoptr (GArray) moves = nb_position_list_moves (start);
      g_autoptr (NbPosition) later =
          moves->len > 0
              ? nb_position_play (start, g_array_index (moves, NbMove, moves->len / 3), NULL)
              : NULL;

      g_test_message ("%s", *text);
      assert_offers_the_legal_moves (&bench, start, device);
      if (later != NULL)
        assert_offers_the_legal_moves (&bench, later, device);
    }
  gtk_window_destroy (GTK_WINDOW (bench.window));
}

static void
test_pointer (gconstpointer game)
{
  test_input (game, &pointer);
}

static void
test_keyboard (gconstpointer game)
{
  test_input (game, &keyboard);
}

void
nb_conformance_add_input_tests (const NbGame *game)
{
  nb_conformance_add (game, "pointer-makes-exactly-the-legal-moves", test_pointer);
  nb_conformance_add (game, "keyboard-makes-exactly-the-legal-moves", test_keyboard);
}

#include "app/explore/nb-explore-panels.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "core/nb-words.h"

#define N_TILES 4
#define N_COLUMNS 2
#define PICTURE_HEIGHT 68

typedef struct
{
  GtkWidget *button;
  GtkWidget *picture;
  GtkInscription *caption;
} Tile;

struct _NbWinTiles
{
  GtkBox parent_instance;
  GtkGrid *grid;
  GtkWidget *pager;
  GtkLabel *page_label;
  Tile tiles[N_TILES];

  NbAnalysis *analysis;
  guint first;
};

G_DEFINE_FINAL_TYPE (NbWinTiles, nb_win_tiles, GTK_TYPE_BOX)

static guint
count_wins (NbWinTiles *self)
{
  return self->analysis != NULL ? self->analysis->different_wins->len : 0;
}

static void
show_tile (NbWinTiles *self, const Tile *tile, NbMove move)
{
  g_autofree char *text = nb_words_for_move (self->analysis->position, move);

  nb_thumbnail_set_move (tile->picture, self->analysis->position, move);
  nb_inscription_show (tile->caption, text);
  nb_widget_set_accessible_name (tile->button, text);
}

static void
show_page (NbWinTiles *self)
{
  guint n_wins = count_wins (self), end = MIN (self->first + N_TILES, n_wins);
  /* Translators: which of the winning moves are showing, as in "5–8 of 17". */
  g_autofree char *page = g_strdup_printf (_ ("%u–%u of %u"), self->first + 1, end, n_wins);

  gtk_widget_set_visible (GTK_WIDGET (self), n_wins > 0);
  if (n_wins == 0)
    return;
  for (guint i = 0; i < N_TILES; i++)
    {
      gtk_widget_set_visible (self->tiles[i].button, self->first + i < end);
      if (self->first + i < end)
        show_tile (self, &self->tiles[i],
                   nb_analysis_get_different_win (self->analysis, self->first + i));
    }
  gtk_widget_set_visible (self->pager, n_wins > N_TILES);
  gtk_label_set_text (self->page_label, page);
}

void
nb_win_tiles_set_analysis (NbWinTiles *self, NbAnalysis *analysis)
{
  G_GNUC_UNUSED g_autoptr (NbAnalysis) old = self->analysis;

  self->analysis = analysis != NULL ? nb_analysis_ref (analysis) : NULL;
  self->first = 0;
  show_page (self);
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *forward)
{
  NbWinTiles *self = NB_WIN_TILES (widget);
  guint n_pages = MAX (1, (count_wins (self) + N_TILES - 1) / N_TILES);

  self->first = (self->first / N_TILES + (g_variant_get_boolean (forward) ? 1 : n_pages - 1))
                % n_pages * N_TILES;
  show_page (self);
}

static void
emit (NbWinTiles *self, const char *signal, GtkWidget *button)
{
  for (guint i = 0; i < N_TILES && self->first + i < count_wins (self); i++)
    if (self->tiles[i].button == button)
      {
        NbMove move = nb_analysis_get_different_win (self->analysis, self->first + i);

        g_signal_emit_by_name (self, signal, &move);
        return;
      }
}

static void
on_clicked (NbWinTiles *self, GtkWidget *button)
{
  emit (self, "choose", button);
}

static void
on_entered (GtkEventController *controller)
{
  GtkWidget *button = gtk_event_controller_get_widget (controller);

  emit (NB_WIN_TILES (gtk_widget_get_ancestor (button, NB_TYPE_WIN_TILES)), "point", button);
}

static void
on_left (NbWinTiles *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self, "point", NULL);
}

static Tile
make_tile (NbWinTiles *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  Tile tile = { g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL),
                nb_thumbnail_new (NULL, 0, PICTURE_HEIGHT),
                g_object_new (GTK_TYPE_INSCRIPTION, "min-lines", 2, "xalign", 0.5, "yalign", 0.0,
                              "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL) };
  GtkEventController *controllers[] = { gtk_event_controller_motion_new (),
                                        gtk_event_controller_focus_new () };

  gtk_box_append (GTK_BOX (box), tile.picture);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (tile.caption));
  nb_widget_ignore_double_clicks (tile.button);
  nb_signal_listen (tile.button, "clicked", on_clicked, self);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    {
      g_signal_connect (controllers[i], "enter", G_CALLBACK (on_entered), NULL);
      nb_signal_listen (controllers[i], "leave", on_left, self);
      gtk_widget_add_controller (tile.button, controllers[i]);
    }
  return tile;
}

static void
nb_win_tiles_finalize (GObject *object)
{
  g_clear_pointer (&NB_WIN_TILES (object)->analysis, nb_analysis_unref);
  G_OBJECT_CLASS (nb_win_tiles_parent_class)->finalize (object);
}

static void
nb_win_tiles_class_init (NbWinTilesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_win_tiles_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("explore/win-tiles.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbWinTiles, grid);
  gtk_widget_class_bind_template_child (widget_class, NbWinTiles, pager);
  gtk_widget_class_bind_template_child (widget_class, NbWinTiles, page_label);
  gtk_widget_class_install_action (widget_class, "wins.turn-page", "b", turn_page);
  nb_signal_new (klass, "point", G_TYPE_POINTER);
  nb_signal_new (klass, "choose", G_TYPE_POINTER);
}

static void
nb_win_tiles_init (NbWinTiles *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* It holds the columns open, so that a lone tile keeps the width of one. */
  gtk_grid_attach (self->grid, adw_bin_new (), 0, N_TILES / N_COLUMNS, N_COLUMNS, 1);
  for (int i = 0; i < N_TILES; i++)
    {
      self->tiles[i] = make_tile (self);
      gtk_grid_attach (self->grid, self->tiles[i].button, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    }
}

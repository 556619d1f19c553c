#include "app/play/nb-payoff.h"

#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-sound.h"
#include "app/widgets/nb-widget.h"
#include "paint/table/nb-piece-paint.h"

#define MILLISECONDS 750
/* Of the board. */
#define PICTURE_HEIGHT 0.22
/* In pixels: from the corner of the board to that of its table. */
#define TABLE_INSET 20

struct _NbPayoff
{
  GtkBox parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *title, *detail;
  AdwAnimation *animation;
  NbPrize prize;
};

G_DEFINE_FINAL_TYPE (NbPayoff, nb_payoff, GTK_TYPE_BOX)

typedef struct
{
  NbPrize prize;
  double progress;
} Frame;

static void
paint (gconstpointer subject, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  const Frame *frame = subject;
  NbPoint middle = nb_rect_get_middle (bounds);
  double scale = CLAMP (2 * frame->progress, 0.05, 1);
  NbRect grown = nb_rect_around (middle.x, middle.y, scale * bounds.width, scale * bounds.height);

  if (frame->prize.stars.count > 0)
    nb_stars_paint (
        &(NbStars){ frame->prize.stars.count, frame->progress * frame->prize.stars.won }, cr, theme,
        bounds);
  else if (frame->prize.medals.count > 0)
    nb_medals_paint (&frame->prize.medals, cr, theme, grown);
  else
    nb_face_paint (&frame->prize.face, cr, theme, grown);
}

static void
animate (double progress, gpointer data)
{
  NbPayoff *self = data;

  nb_drawing_area_show (self->picture, paint, &(Frame){ self->prize, progress }, sizeof (Frame));
}

static void
on_shown (NbPayoff *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && self->prize.stars.count + self->prize.medals.count > 0)
    nb_sound_play (self, NB_SOUND_PRIZE);
}

static NbRect
find_last_move (const NbTable *table)
{
  NbRect reach = { 0 };

  for (guint i = 0; i < table->sites->len; i++)
    {
      const NbSite *site = nb_table_get_site (table, i);

      if (site->trace != NULL)
        reach = nb_rect_unite (
            reach, nb_site_get_reach (site, (NbChange *) site->trace->data, site->trace->len));
    }
  return nb_rect_shift (reach, TABLE_INSET, 0);
}

/* In the middle, or else at the side or in the corner where it hides least of the move. */
static void
place (NbPayoff *self, NbBoard *board)
{
  static const GtkAlign aligns[] = { GTK_ALIGN_CENTER, GTK_ALIGN_START, GTK_ALIGN_END };
  static const double shares[] = { 0.5, 0, 1 };
  GtkWidget *widget = GTK_WIDGET (self);
  NbRect move = find_last_move (nb_board_get_table (board));
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  double least = G_MAXDOUBLE;
  GtkRequisition size;

  gtk_widget_get_preferred_size (widget, NULL, &size);
  for (guint i = 0; i < 9; i++)
    {
      NbRect box = { (is_mirrored ? 1 - shares[i % 3] : shares[i % 3])
                         * (gtk_widget_get_width (gtk_widget_get_parent (widget)) - size.width),
                     shares[i / 3]
                         * (gtk_widget_get_height (gtk_widget_get_parent (widget)) - size.height),
                     size.width, size.height };
      NbRect hidden = nb_rect_intersect (nb_rect_grow (box, -TABLE_INSET), move);

      if (MAX (hidden.width, 0) * MAX (hidden.height, 0) >= least)
        continue;
      least = MAX (hidden.width, 0) * MAX (hidden.height, 0);
      g_object_set (self, "halign", aligns[i % 3], "valign", aligns[i / 3], NULL);
    }
}

void
nb_payoff_show (
    NbPayoff *self, NbBoard *board, NbPrize prize, const char *title, const char *detail)
{
  int height = CLAMP ((int) (PICTURE_HEIGHT * gtk_widget_get_height (GTK_WIDGET (board))), 48, 190);

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  self->prize = prize;
  g_object_set (self->picture, "content-height", height, "content-width",
                height * (int) MAX (1, prize.stars.count), NULL);
  nb_label_show (self->title, title);
  nb_label_show (self->detail, detail);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  place (self, board);
  adw_animation_play (self->animation);
  nb_board_celebrate (board);
}

static void
nb_payoff_dispose (GObject *object)
{
  g_clear_object (&NB_PAYOFF (object)->animation);
  G_OBJECT_CLASS (nb_payoff_parent_class)->dispose (object);
}

static void
nb_payoff_class_init (NbPayoffClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_payoff_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/payoff.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPayoff, picture);
  gtk_widget_class_bind_template_child (widget_class, NbPayoff, title);
  gtk_widget_class_bind_template_child (widget_class, NbPayoff, detail);
}

static void
nb_payoff_init (NbPayoff *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, MILLISECONDS,
                               adw_callback_animation_target_new (animate, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (on_shown), self);
}

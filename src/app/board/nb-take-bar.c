/* A button for each number that may be taken. Where there are many, the two smallest have one, and
 * the rest are typed. */

#include "app/board/nb-board-private.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-widget.h"

#define N_BUTTONS 4
#define N_BUTTONS_BESIDE_FIELD 2
#define LARGEST_BUTTON_COUNT 99

struct _NbTakeBar
{
  GtkBox parent_instance;
  GtkWidget *count_box;
  GtkEditable *count_entry;
  GtkDropDown *ways;
  GStrv listed; /* The ways, or NULL. */
  GtkWidget *buttons[N_BUTTONS];
  guint counts[N_BUTTONS];

  NbHand *hand;
  const NbSite *site;
  NbTerm shown;
};

G_DEFINE_FINAL_TYPE (NbTakeBar, nb_take_bar, GTK_TYPE_BOX)

static gboolean
count_move (const NbOption *option, gpointer n_moves)
{
  return ++*(guint *) n_moves <= N_BUTTONS;
}

/* Goes by the starting term, so that the buttons stay put. Returns whether they cover every
 * move. */
static gboolean
find_counts (NbTakeBar *self)
{
  const NbPosition *start = self->site->table->shown->start;
  NbRemains whole = nb_position_get_remains (start, self->site->index);
  guint n_moves = 0, n_found = 0, n_wanted;

  nb_term_visit_moves (whole.start, count_move, &n_moves);
  n_wanted = n_moves <= N_BUTTONS && nb_site_get_art (self->site)->counts == NB_COUNTS_FIXED
                 ? n_moves
                 : N_BUTTONS_BESIDE_FIELD;
  if (nb_site_get_art (self->site)->list_ways != NULL)
    n_wanted = 0;
  memset (self->counts, 0, sizeof self->counts);
  for (guint count = 1; count <= LARGEST_BUTTON_COUNT && n_found < n_wanted; count++)
    {
      NbMove move = { whole.first, count };

      if (nb_position_get_option (start, move, &(NbOption){ 0 }, NULL))
        self->counts[n_found++] = count;
    }
  return n_found == n_moves && nb_site_get_art (self->site)->counts == NB_COUNTS_FIXED;
}

static NbMove
read_count (NbTakeBar *self, guint64 count)
{
  return nb_site_read_count (self->site, count,
                             self->listed != NULL ? gtk_drop_down_get_selected (self->ways) : 0);
}

static void
list_ways (NbTakeBar *self, const NbSite *site)
{
  const NbArt *art = nb_site_get_art (site);
  g_auto (GStrv) old = self->listed;
  g_autoptr (GtkStringList) items = NULL;

  self->listed = art->list_ways != NULL ? art->list_ways (&site->layout.start) : NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->ways), self->listed != NULL);
  if (self->listed == NULL
      || (old != NULL
          && g_strv_equal ((const char *const *) old, (const char *const *) self->listed)))
    return;
  items = gtk_string_list_new ((const char *const *) self->listed);
  gtk_drop_down_set_model (self->ways, G_LIST_MODEL (items));
}

static NbMove
get_move (NbTakeBar *self, GtkWidget *button)
{
  guint index = 0;

  while (self->buttons[index] != button)
    index++;
  return read_count (self, self->counts[index]);
}

void
nb_take_bar_show (NbTakeBar *self, NbHand *hand, const NbSite *site)
{
  gboolean plays = site->table->mode == NB_MODE_PLAY;

  self->hand = hand;
  self->site = site;
  list_ways (self, site);
  gtk_widget_set_visible (self->count_box, !find_counts (self));
  gtk_widget_set_sensitive (self->count_box, plays && nb_term_can_move (site->remains.terms));
  for (guint i = 0; i < N_BUTTONS; i++)
    {
      /* Translators: a button that takes this many chips. */
      g_autofree char *text = g_strdup_printf (_ ("Take %u"), self->counts[i]);

      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))), text);
      nb_widget_set_accessible_name (self->buttons[i], text);
      gtk_widget_set_visible (self->buttons[i], self->counts[i] > 0);
      gtk_widget_set_sensitive (self->buttons[i],
                                plays
                                    && nb_position_get_option (site->table->shown,
                                                               get_move (self, self->buttons[i]),
                                                               &(NbOption){ 0 }, NULL));
    }
  if (!nb_term_equal (&self->shown, site->remains.terms))
    gtk_editable_set_text (self->count_entry, "");
  self->shown = site->remains.terms[0];
}

static void
on_clicked (NbTakeBar *self, GtkWidget *button)
{
  nb_hand_try_move (self->hand, self->site, get_move (self, button), self->site->places);
}

static void
on_entered (NbTakeBar *self, double x, double y, GtkEventController *motion)
{
  NbMove move = get_move (self, gtk_event_controller_get_widget (motion));

  if (gtk_widget_is_sensitive (gtk_event_controller_get_widget (motion)))
    nb_hand_light (self->hand, &move);
}

static void
on_left (NbTakeBar *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    nb_hand_light (self->hand, NULL);
}

static void
on_count_entered (NbTakeBar *self)
{
  guint64 count;

  if (nb_parse_count (gtk_editable_get_text (self->count_entry), &count))
    nb_hand_try_move (self->hand, self->site, read_count (self, count), self->site->places);
  else
    nb_hand_refuse (self->hand, self->site, _ ("Type how many, in digits only."),
                    self->site->places);
}

static void
on_count_changed (NbTakeBar *self)
{
  guint64 count = 0;
  NbMove move;

  if (gtk_widget_get_focus_child (self->count_box) == NULL)
    return;
  nb_parse_count (gtk_editable_get_text (self->count_entry), &count);
  move = read_count (self, count);
  nb_hand_light (self->hand, &move);
}

static void
nb_take_bar_finalize (GObject *object)
{
  g_strfreev (NB_TAKE_BAR (object)->listed);
  G_OBJECT_CLASS (nb_take_bar_parent_class)->finalize (object);
}

static void
nb_take_bar_class_init (NbTakeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_take_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("board/take-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbTakeBar, count_box);
  gtk_widget_class_bind_template_child (widget_class, NbTakeBar, count_entry);
  gtk_widget_class_bind_template_child (widget_class, NbTakeBar, ways);
  gtk_widget_class_bind_template_callback (widget_class, on_count_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_count_changed);
}

static void
nb_take_bar_init (NbTakeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = N_BUTTONS; i-- > 0;)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
      GtkEventController *motion = gtk_event_controller_motion_new ();

      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "child", label, NULL);
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_clicked), self);
      g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_entered), self);
      g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_left), self);
      gtk_widget_add_controller (self->buttons[i], motion);
      nb_widget_ignore_double_clicks (self->buttons[i]);
      gtk_box_prepend (GTK_BOX (self), self->buttons[i]);
    }
}

#include "app/board/nb-board-private.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "games/nb-notation.h"

#define SAMPLES_IN_A_LINE 3

struct _NbPenBar
{
  GtkBox parent_instance;
  GtkLabel *hint;
  GtkToggleButton *draw, *move, *erase, *counter;
  GtkMenuButton *samples_button;

  NbHand *hand;
  guint site;
};

G_DEFINE_FINAL_TYPE (NbPenBar, nb_pen_bar, GTK_TYPE_BOX)

static GtkToggleButton *
get_button (NbPenBar *self, NbTool tool)
{
  return (GtkToggleButton *[NB_N_TOOLS]){ self->draw, self->move, self->erase,
                                          self->counter }[tool];
}

static const NbDrawing *
get_drawing (NbPenBar *self)
{
  return nb_site_get_drawing (nb_table_get_site (self->hand->table, self->site));
}

static void
on_tool_chosen (NbPenBar *self, GtkToggleButton *button)
{
  for (NbTool tool = 0; tool < NB_N_TOOLS; tool++)
    if (gtk_toggle_button_get_active (get_button (self, tool)))
      {
        self->hand->tool = tool;
        gtk_label_set_text (self->hint, _ (get_drawing (self)->hints[tool]));
      }
}

guint
nb_pen_bar_find_site (const NbTable *table, guint preferred)
{
  if (preferred < table->sites->len && nb_site_has_pen (nb_table_get_site (table, preferred)))
    return preferred;
  for (guint i = table->sites->len; i-- > 0;)
    if (nb_site_has_pen (nb_table_get_site (table, i)))
      return i;
  return NB_NO_SITE;
}

static void
take_up_pen (NbPenBar *self)
{
  gtk_toggle_button_set_active (self->draw, TRUE);
}

void
nb_pen_bar_show (NbPenBar *self, guint site)
{
  self->site = site;
  if (get_drawing (self)->hints[self->hand->tool] == NULL
      || !gtk_widget_get_visible (GTK_WIDGET (self)))
    take_up_pen (self);
  for (NbTool tool = 0; tool < NB_N_TOOLS; tool++)
    gtk_widget_set_visible (GTK_WIDGET (get_button (self, tool)),
                            get_drawing (self)->hints[tool] != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->samples_button),
                          self->hand->table->mode == NB_MODE_EDIT);
  on_tool_chosen (self, NULL);
}

static void
use_sample (GtkWidget *widget, const char *action, GVariant *term)
{
  NbPenBar *self = NB_PEN_BAR (widget);
  g_autoptr (NbPosition) edited =
      nb_position_replace (self->hand->table->shown, self->site,
                           nb_term_from_string (g_variant_get_string (term, NULL)), NULL);

  gtk_menu_button_popdown (self->samples_button);
  take_up_pen (self);
  nb_hand_edit (self->hand, edited);
}

static GtkWidget *
make_sample_button (const NbSample *sample)
{
  g_autoptr (NbPosition) position = nb_position_parse (sample->term, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), nb_thumbnail_new (position, 80, 64));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", _ (sample->title), "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 9, NULL));
  nb_widget_set_accessible_name (button, _ (sample->title));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", sample->term);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "pen.sample");
  return button;
}

static void
fill_samples (GtkMenuButton *button, gpointer self)
{
  const NbSample *samples = get_drawing (self)->samples;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (int i = 0; samples[i].title != NULL; i++)
    gtk_grid_attach (grid, make_sample_button (&samples[i]), i % SAMPLES_IN_A_LINE,
                     i / SAMPLES_IN_A_LINE, 1, 1);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL));
}

static void
nb_pen_bar_class_init (NbPenBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("board/pen-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPenBar, hint);
  gtk_widget_class_bind_template_child (widget_class, NbPenBar, draw);
  gtk_widget_class_bind_template_child (widget_class, NbPenBar, move);
  gtk_widget_class_bind_template_child (widget_class, NbPenBar, erase);
  gtk_widget_class_bind_template_child (widget_class, NbPenBar, counter);
  gtk_widget_class_bind_template_child (widget_class, NbPenBar, samples_button);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_chosen);
  gtk_widget_class_install_action (widget_class, "pen.sample", "s", use_sample);
}

static void
nb_pen_bar_init (NbPenBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->samples_button, fill_samples, self, NULL);
}

NbPenBar *
nb_pen_bar_new (NbHand *hand)
{
  NbPenBar *self = g_object_new (NB_TYPE_PEN_BAR, NULL);

  self->hand = hand;
  return self;
}

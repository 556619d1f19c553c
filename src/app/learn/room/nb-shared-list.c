#include "app/learn/room/nb-room-tools.h"

#include "app/widgets/nb-ask.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "games/nb-notation.h"
#include "paint/figures/nb-figures.h"

#define KEY "shared-p-positions"
#define MOST_POSITIONS 200

struct _NbSharedList
{
  GtkBox parent_instance;
  GtkWidget *add_button, *clear_button;
  GtkLabel *message;
  NbFigureView *figure;

  GSettings *settings;
  NbAnalysis *offered; /* Of the position on the table. */
};

G_DEFINE_FINAL_TYPE (NbSharedList, nb_shared_list, GTK_TYPE_BOX)

static void
show_positions (NbSharedList *self)
{
  g_auto (GStrv) texts = g_settings_get_strv (self->settings, KEY);
  g_autoptr (GPtrArray) positions = nb_position_array_new ();

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || self->offered == NULL)
    return;
  for (GStrv text = texts; *text != NULL; text++)
    {
      NbPosition *position = nb_position_parse_saved (*text, NULL);

      if (position != NULL)
        g_ptr_array_add (positions, position);
    }
  nb_positions_keep_like (positions, self->offered->position);
  gtk_widget_set_sensitive (self->clear_button, positions->len > 0);
  nb_figure_view_set_figure (self->figure, nb_positions_figure_new (positions, FALSE));
  nb_label_show (self->message, positions->len == 0 ? _ (
                                    "Collect the positions here in which the player to move loses.")
                                                    : NULL);
}

/* The latest comes first, where it is in sight. */
void
nb_shared_list_add (NbSharedList *self, const NbPosition *position)
{
  g_auto (GStrv) old = g_settings_get_strv (self->settings, KEY);
  g_autofree char *text = nb_position_to_string (position);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) texts = NULL;

  g_strv_builder_add (builder, text);
  for (guint i = 0; old[i] != NULL && i + 1 < MOST_POSITIONS; i++)
    if (!g_str_equal (old[i], text))
      g_strv_builder_add (builder, old[i]);
  texts = g_strv_builder_end (builder);
  g_settings_set_strv (self->settings, KEY, (const char *const *) texts);
  show_positions (self);
}

void
nb_shared_list_follow (NbSharedList *self, NbAnalysis *analysis, gboolean may_add)
{
  g_autoptr (NbAnalysis) old = self->offered;

  self->offered = nb_analysis_ref (analysis);
  gtk_widget_set_sensitive (self->add_button, may_add);
  /* What it said was about another position. */
  if (old == NULL || !nb_position_equal (old->position, analysis->position))
    show_positions (self);
}

static void
on_add (NbSharedList *self)
{
  if (self->offered->outcome == NB_OUTCOME_P)
    nb_shared_list_add (self, self->offered->position);
  else
    nb_label_show (self->message, self->offered->outcome == NB_OUTCOME_N
                                      ? _ ("This one is not P. Who can find the winning move?")
                                      : _ ("It is not known yet who wins this one."));
}

static void
clear_list (gpointer self, GtkWidget *field)
{
  g_settings_reset (NB_SHARED_LIST (self)->settings, KEY);
  show_positions (self);
}

static void
on_clear (NbSharedList *self)
{
  nb_ask (self,
          (NbPrompt){ _ ("Clear the class’s list of P-positions?"),
                      _ ("Those of other games go too."), _ ("_Clear"), TRUE },
          clear_list);
}

void
nb_shared_list_attach (NbSharedList *self, GSettings *settings)
{
  self->settings = settings;
  nb_widget_watch_mapped (self, G_CALLBACK (show_positions));
}

static void
nb_shared_list_finalize (GObject *object)
{
  g_clear_pointer (&NB_SHARED_LIST (object)->offered, nb_analysis_unref);
  G_OBJECT_CLASS (nb_shared_list_parent_class)->finalize (object);
}

static void
nb_shared_list_class_init (NbSharedListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_shared_list_finalize;
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/shared-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbSharedList, add_button);
  gtk_widget_class_bind_template_child (widget_class, NbSharedList, clear_button);
  gtk_widget_class_bind_template_child (widget_class, NbSharedList, message);
  gtk_widget_class_bind_template_child (widget_class, NbSharedList, figure);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
nb_shared_list_init (NbSharedList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/explore/nb-explore-panels.h"

#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-words.h"
#include "games/nb-games.h"
#include "games/nb-notation.h"

struct _NbPositionBar
{
  GtkBox parent_instance;
  GtkEditable *entry;
  GtkLabel *error_label;
  GtkPopover *add_popover;
  GtkBox *add_box;

  GtkSwitch *misere_switch;
  NbExploration *exploration;
};

G_DEFINE_FINAL_TYPE (NbPositionBar, nb_position_bar, GTK_TYPE_BOX)

static void
show_error (NbPositionBar *self, const GError *error)
{
  nb_entry_show_error (self->entry, self->error_label, error);
}

static void
show_position (NbPositionBar *self)
{
  const NbPosition *position = nb_exploration_get_current (self->exploration)->position;
  g_autofree char *text = nb_position_to_string (position);

  gtk_editable_set_text (self->entry, text);
  /* A rule that is typed is long, and its numbers come first. */
  gtk_editable_set_position (
      self->entry, gtk_widget_get_focus_child (GTK_WIDGET (self->entry)) != NULL ? -1 : 0);
  gtk_switch_set_active (self->misere_switch, position->misere);
  show_error (self, NULL);
}

static gboolean
set_up_typed_position (NbPositionBar *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NbPosition) position = nb_position_parse (gtk_editable_get_text (self->entry), &error);

  show_error (self, error);
  if (position != NULL)
    nb_exploration_set_up (self->exploration, position);
  return position != NULL;
}

static void
on_activate (NbPositionBar *self)
{
  if (set_up_typed_position (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "explore.focus-board", NULL);
}

static gboolean
on_key_pressed (NbPositionBar *self, guint key)
{
  if (key != GDK_KEY_Escape)
    return FALSE;
  show_position (self);
  return TRUE;
}

static void
on_misere_switched (NbPositionBar *self)
{
  const NbPosition *position = nb_exploration_get_current (self->exploration)->position;
  g_autoptr (NbPosition) switched = nb_position_new (
      position->terms, position->n_terms, gtk_switch_get_active (self->misere_switch), NULL);

  if (switched->misere != position->misere)
    nb_exploration_set_up (self->exploration, switched);
}

static void
add_term (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPositionBar *self = NB_POSITION_BAR (widget);
  const NbPosition *position = nb_exploration_get_current (self->exploration)->position;
  NbTerm term = nb_term_from_string (g_variant_get_string (parameter, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (NbPosition) longer =
      nb_position_splice (position, position->n_terms, 0, &term, 1, &error);

  gtk_popover_popdown (self->add_popover);
  show_error (self, error);
  if (longer != NULL)
    nb_exploration_set_up (self->exploration, longer);
}

static GtkWidget *
new_add_button (const NbGame *game)
{
  GtkWidget *button = gtk_button_new ();
  /* "Invented Game" would not say what the button adds. */
  g_autofree char *name = g_strcmp0 (game->group, NB_GROUP_INVENTED) == 0
                              ? nb_words_for_game (nb_term_from_string (game->examples[0]).rules)
                              : g_strdup (_ (game->name));

  gtk_button_set_child (GTK_BUTTON (button),
                        game->group == NULL ? nb_game_summary_new (game) : gtk_label_new (name));
  gtk_button_set_has_frame (GTK_BUTTON (button), game->group != NULL);
  gtk_widget_set_tooltip_text (button, game->group != NULL ? _ (game->rule) : NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", game->examples[0]);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "bar.add");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (game->rule), -1);
  return button;
}

static void
invent (NbPositionBar *self)
{
  gtk_popover_popdown (self->add_popover);
  gtk_widget_activate_action (GTK_WIDGET (self), "window.invent", "s", "");
}

static GtkWidget *
new_invent_button (NbPositionBar *self)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Invent a Game…"));

  gtk_widget_set_margin_bottom (button, 6);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (invent), self);
  return button;
}

/* The first games have a picture and their rule. The rest are named under their headings. */
static void
list_games (NbPositionBar *self)
{
  NbWrapBox *group = NULL;

  if (gtk_widget_get_first_child (GTK_WIDGET (self->add_box)) != NULL)
    return;
  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    {
      if ((*game)->group == NULL)
        {
          gtk_box_append (self->add_box, new_add_button (*game));
          continue;
        }
      if (g_strcmp0 ((*game)->group, game[-1]->group) != 0)
        {
          group = g_object_new (NB_TYPE_WRAP_BOX, NULL);
          gtk_box_append (self->add_box, nb_text_new (_ ((*game)->group), "group-heading"));
          gtk_box_append (self->add_box, GTK_WIDGET (group));
        }
      nb_wrap_box_append (group, new_add_button (*game));
    }
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->add_box)));
  gtk_box_prepend (self->add_box, new_invent_button (self));
}

void
nb_position_bar_set_exploration (NbPositionBar *self, NbExploration *exploration)
{
  self->exploration = exploration;
  g_signal_connect_object (exploration, "changed", G_CALLBACK (show_position), self,
                           G_CONNECT_SWAPPED);
  show_position (self);
}

static gboolean
nb_position_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NB_POSITION_BAR (widget)->entry));
}

static void
nb_position_bar_class_init (NbPositionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nb_position_bar_grab_focus;
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("explore/position-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPositionBar, entry);
  gtk_widget_class_bind_template_child (widget_class, NbPositionBar, error_label);
  gtk_widget_class_bind_template_child (widget_class, NbPositionBar, add_popover);
  gtk_widget_class_bind_template_child (widget_class, NbPositionBar, add_box);

  gtk_widget_class_bind_template_child (widget_class, NbPositionBar, misere_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_misere_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, list_games);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_install_action (widget_class, "bar.add", "s", add_term);
}

static void
nb_position_bar_init (NbPositionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

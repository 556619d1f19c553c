#include "app/board/nb-board-private.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "session/explore/nb-edit.h"

#define TAKES_IN_A_LINE 5

struct _NbTermEditor
{
  GtkBox parent_instance;
  GtkEditable *size_entry;
  GtkMenuButton *takes_button;
  GtkMenuButton *more_button;
  GMenuModel *more_menu;
  GtkGrid *takes_grid;
  GtkEditable *notation_entry;
  GtkLabel *takes_error;
  NbRuleEditor *rule_editor;

  NbHand *hand;
  const NbSite *site;
};

G_DEFINE_FINAL_TYPE (NbTermEditor, nb_term_editor, GTK_TYPE_BOX)

static const char *const edit_names[NB_N_EDITS] = {
  [NB_EDIT_GROW] = "grow",
  [NB_EDIT_SHRINK] = "shrink",
  [NB_EDIT_REMOVE] = "remove",
  [NB_EDIT_DUPLICATE] = "duplicate",
  [NB_EDIT_MOVE_EARLIER] = "earlier",
  [NB_EDIT_MOVE_LATER] = "later",

};

static const NbPosition *
get_position (NbTermEditor *self)
{
  return self->site->table->analysis->position;
}

/* Takes over @edited, or else *@error. The site may be gone afterwards. */
static void
finish (NbTermEditor *self, NbPosition *edited, GError **error)
{
  gboolean in_popover = gtk_widget_get_mapped (GTK_WIDGET (self->notation_entry));

  nb_label_show (self->takes_error, edited == NULL && in_popover ? (*error)->message : NULL);
  if (edited == NULL && !in_popover)
    nb_hand_refuse (self->hand, self->site, (*error)->message, self->site->places);
  if (edited != NULL)
    nb_hand_edit (self->hand, edited);
  g_clear_pointer (&edited, nb_position_unref);
  g_clear_error (error);
}

static void
apply (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbTermEditor *self = NB_TERM_EDITOR (widget);
  GError *error = NULL;
  NbEdit edit = 0;

  while (!g_str_equal (edit_names[edit], g_variant_get_string (parameter, NULL)))
    edit++;
  finish (self, nb_edit_apply (get_position (self), self->site->index, edit, &error), &error);
}

static void
replace (GtkWidget *widget, const char *action, GVariant *stand_in)
{
  NbTermEditor *self = NB_TERM_EDITOR (widget);
  GError *error = NULL;

  finish (self,
          nb_edit_replace_by_nimber (self->site->table->analysis, self->site->index,
                                     g_variant_get_uint32 (stand_in), &error),
          &error);
}

static void
on_size_typed (NbTermEditor *self)
{
  GError *error = NULL;

  finish (self,
          nb_edit_resize (get_position (self), self->site->index,
                          gtk_editable_get_text (self->size_entry), &error),
          &error);
}

static void
on_notation_typed (NbTermEditor *self)
{
  GError *error = NULL;

  finish (self,
          nb_edit_retype (get_position (self), self->site->index,
                          gtk_editable_get_text (self->notation_entry), &error),
          &error);
}

static void
on_rule_chosen (NbTermEditor *self, const NbRules *rules)
{
  GError *error = NULL;

  finish (self, nb_edit_set_rules (get_position (self), self->site->index, rules, &error), &error);
}

static GtkToggleButton *
get_take_button (NbTermEditor *self, guint take)
{
  return GTK_TOGGLE_BUTTON (gtk_grid_get_child_at (
      self->takes_grid, (int) (take - 1) % TAKES_IN_A_LINE, (int) (take - 1) / TAKES_IN_A_LINE));
}

static void
show_takes (NbTermEditor *self)
{
  const NbTerm *term = &self->site->layout.start;
  const NbParameter *choices = nb_term_find_parameter (term, NB_PARAMETER_CHOICES);

  for (guint take = 1; take <= NB_N_CHOICES && get_take_button (self, take) != NULL; take++)
    gtk_toggle_button_set_active (get_take_button (self, take),
                                  choices != NULL && choices->get (term) >> (take - 1) & 1);
}

static void
on_take_clicked (NbTermEditor *self, GtkToggleButton *button)
{
  GError *error = NULL;
  guint take = 1;

  while (get_take_button (self, take) != button)
    take++;
  finish (self, nb_edit_toggle_choice (get_position (self), self->site->index, take - 1, &error),
          &error);
  show_takes (self);
}

/* The popup is filled when it first opens. */
static void
fill_takes (GtkMenuButton *menu_button, gpointer data)
{
  NbTermEditor *self = data;

  for (int i = 0; i < NB_N_CHOICES && get_take_button (self, NB_N_CHOICES) == NULL; i++)
    {
      g_autofree char *label = g_strdup_printf ("%d", i + 1);
      GtkWidget *button = gtk_toggle_button_new_with_label (label);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_take_clicked), self);
      gtk_grid_attach (self->takes_grid, button, i % TAKES_IN_A_LINE, i / TAKES_IN_A_LINE, 1, 1);
    }
  show_takes (self);
}

void
nb_term_editor_show (NbTermEditor *self, NbHand *hand, const NbSite *site)
{
  const NbTerm *term = &site->layout.start;
  const NbParameter *choices = nb_term_find_parameter (term, NB_PARAMETER_CHOICES);
  g_autofree char *size = g_strdup_printf ("%" PRIu64, nb_term_get_size (term));
  g_autofree char *notation = nb_term_to_string (term);

  self->hand = hand;
  self->site = site;
  /* Only a named drawing has a size. */
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->size_entry)),
                          nb_site_get_drawing (site) == NULL || nb_term_get_size (term) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->size_entry),
                          nb_term_find_parameter (term, NB_PARAMETER_SIZE) != NULL);
  gtk_editable_set_text (self->size_entry, size);
  gtk_editable_set_max_width_chars (self->size_entry, MAX (2, (int) strlen (size)));
  gtk_editable_set_text (self->notation_entry, notation);
  gtk_widget_set_visible (GTK_WIDGET (self->takes_button), self->site->table->mode == NB_MODE_EDIT);
  gtk_widget_set_visible (GTK_WIDGET (self->takes_grid), choices != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->rule_editor), nb_term_game (term)->parse_rules != NULL);
  if (nb_term_game (term)->parse_rules != NULL)
    nb_rule_editor_show (self->rule_editor, term->rules);
  gtk_widget_set_visible (GTK_WIDGET (self->more_button), self->site->table->mode == NB_MODE_EDIT);
  show_takes (self);
}

static void
nb_term_editor_class_init (NbTermEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_RULE_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("board/term-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbTermEditor, size_entry);
  gtk_widget_class_bind_template_child (widget_class, NbTermEditor, takes_button);
  gtk_widget_class_bind_template_child (widget_class, NbTermEditor, more_button);
  gtk_widget_class_bind_template_child (widget_class, NbTermEditor, more_menu);
  gtk_widget_class_bind_template_child (widget_class, NbTermEditor, takes_grid);
  gtk_widget_class_bind_template_child (widget_class, NbTermEditor, notation_entry);
  gtk_widget_class_bind_template_child (widget_class, NbTermEditor, takes_error);
  gtk_widget_class_bind_template_child (widget_class, NbTermEditor, rule_editor);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_size_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_notation_typed);
  gtk_widget_class_install_action (widget_class, "editor.replace", "u", replace);
  gtk_widget_class_install_action (widget_class, "editor.apply", "s", apply);
}

static void
nb_term_editor_init (NbTermEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->takes_button, fill_takes, self, NULL);
  nb_menu_button_defer (self->more_button, self->more_menu);
}

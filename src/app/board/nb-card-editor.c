#include "app/board/nb-board-private.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "games/nb-games.h"
#include "session/explore/nb-edit.h"

#define TAKES_IN_A_LINE 5

struct _NbCardEditor
{
  GtkBox parent_instance;
  GtkEditable *size_entry;
  GtkMenuButton *takes_button;
  GtkMenuButton *more_button;
  GMenuModel *more_menu;
  GtkGrid *takes_grid;
  GtkEditable *notation_entry;
  GtkLabel *takes_error;

  NbBoard *board;
  const NbCard *card;
};

G_DEFINE_FINAL_TYPE (NbCardEditor, nb_card_editor, GTK_TYPE_BOX)

static const char *const edit_names[NB_N_EDITS] = {
  [NB_EDIT_GROW] = "grow",
  [NB_EDIT_SHRINK] = "shrink",
  [NB_EDIT_REMOVE] = "remove",
  [NB_EDIT_DUPLICATE] = "duplicate",
  [NB_EDIT_MOVE_EARLIER] = "earlier",
  [NB_EDIT_MOVE_LATER] = "later",

};

static const NbPosition *
get_position (NbCardEditor *self)
{
  return self->card->scene->analysis->position;
}

/* Takes over @edited, or else *@error. The card may be gone afterwards. */
static void
finish (NbCardEditor *self, NbPosition *edited, GError **error)
{
  gboolean in_popover = gtk_widget_get_mapped (GTK_WIDGET (self->takes_grid));

  nb_label_show (self->takes_error, edited == NULL && in_popover ? (*error)->message : NULL);
  if (edited == NULL && !in_popover)
    nb_board_refuse (self->board, self->card, (*error)->message,
                     nb_card_get_controls_line (self->card));
  if (edited != NULL)
    g_signal_emit_by_name (self->board, "edit", edited);
  g_clear_pointer (&edited, nb_position_unref);
  g_clear_error (error);
}

static void
apply (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbCardEditor *self = NB_CARD_EDITOR (widget);
  GError *error = NULL;
  NbEdit edit = 0;

  while (!g_str_equal (edit_names[edit], g_variant_get_string (parameter, NULL)))
    edit++;
  finish (self, nb_edit_apply (get_position (self), self->card->site, edit, &error), &error);
}

static void
replace (GtkWidget *widget, const char *action, GVariant *game)
{
  NbCardEditor *self = NB_CARD_EDITOR (widget);
  GError *error = NULL;

  finish (self,
          nb_edit_replace_by_nimber (self->card->scene->analysis, self->card->site,
                                     nb_games[g_variant_get_uint32 (game)], &error),
          &error);
}

static void
on_size_typed (NbCardEditor *self)
{
  GError *error = NULL;

  finish (self,
          nb_edit_resize (get_position (self), self->card->site,
                          gtk_editable_get_text (self->size_entry), &error),
          &error);
}

static void
on_notation_typed (NbCardEditor *self)
{
  GError *error = NULL;

  finish (self,
          nb_edit_retype (get_position (self), self->card->site,
                          gtk_editable_get_text (self->notation_entry), &error),
          &error);
}

static GtkToggleButton *
get_take_button (NbCardEditor *self, guint take)
{
  return GTK_TOGGLE_BUTTON (gtk_grid_get_child_at (
      self->takes_grid, (int) (take - 1) % TAKES_IN_A_LINE, (int) (take - 1) / TAKES_IN_A_LINE));
}

static void
show_takes (NbCardEditor *self)
{
  const NbTerm *term = &self->card->layout.start;
  const NbParameter *choices = nb_term_find_parameter (term, NB_PARAMETER_CHOICES);

  for (guint take = 1; take <= NB_N_CHOICES && get_take_button (self, take) != NULL; take++)
    gtk_toggle_button_set_active (get_take_button (self, take),
                                  choices != NULL && choices->get (term) >> (take - 1) & 1);
}

static void
on_take_clicked (NbCardEditor *self, GtkToggleButton *button)
{
  GError *error = NULL;
  guint take = 1;

  while (get_take_button (self, take) != button)
    take++;
  finish (self, nb_edit_toggle_choice (get_position (self), self->card->site, take - 1, &error),
          &error);
  show_takes (self);
}

/* The popups are filled when they first open, since a board may have hundreds of cards. */
static void
fill_takes (GtkMenuButton *menu_button, gpointer data)
{
  NbCardEditor *self = data;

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
nb_card_editor_refresh (NbCardEditor *self)
{
  const NbTerm *term = &self->card->layout.start;
  const NbParameter *choices = nb_term_find_parameter (term, NB_PARAMETER_CHOICES);
  g_autofree char *size = g_strdup_printf ("%" PRIu64, nb_term_get_size (term));
  g_autofree char *notation = nb_term_to_string (term);

  gtk_editable_set_text (self->size_entry, size);
  gtk_editable_set_max_width_chars (self->size_entry, MAX (2, (int) strlen (size)));
  gtk_editable_set_text (self->notation_entry, notation);
  gtk_widget_set_visible (GTK_WIDGET (self->takes_button),
                          choices != NULL && self->card->scene->mode == NB_MODE_EDIT);
  gtk_widget_set_visible (GTK_WIDGET (self->more_button), self->card->scene->mode == NB_MODE_EDIT);
  show_takes (self);
}

static void
nb_card_editor_class_init (NbCardEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("board/card-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbCardEditor, size_entry);
  gtk_widget_class_bind_template_child (widget_class, NbCardEditor, takes_button);
  gtk_widget_class_bind_template_child (widget_class, NbCardEditor, more_button);
  gtk_widget_class_bind_template_child (widget_class, NbCardEditor, more_menu);
  gtk_widget_class_bind_template_child (widget_class, NbCardEditor, takes_grid);
  gtk_widget_class_bind_template_child (widget_class, NbCardEditor, notation_entry);
  gtk_widget_class_bind_template_child (widget_class, NbCardEditor, takes_error);
  gtk_widget_class_bind_template_callback (widget_class, on_size_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_notation_typed);
  gtk_widget_class_install_action (widget_class, "editor.replace", "u", replace);
  gtk_widget_class_install_action (widget_class, "editor.apply", "s", apply);
}

static void
offer_replacements (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; nb_games[i] != NULL; i++)
    {
      g_autofree char *action = g_strdup_printf ("editor.replace(uint32 %u)", i);

      if (nb_games[i]->theory.from_nimber != NULL)
        g_menu_append (section, _ (nb_games[i]->theory.from_nimber_label), action);
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

static void
nb_card_editor_init (NbCardEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  offer_replacements (G_MENU (self->more_menu));
  gtk_menu_button_set_create_popup_func (self->takes_button, fill_takes, self, NULL);
  nb_menu_button_defer (self->more_button, self->more_menu);
}

GtkWidget *
nb_card_editor_new (NbBoard *board, const NbCard *card)
{
  NbCardEditor *self = g_object_new (NB_TYPE_CARD_EDITOR, NULL);

  self->board = board;
  self->card = card;
  return GTK_WIDGET (self);
}

/* The text is the game. The form writes it, and is set from it whenever it is typed. */

#include "app/invent/nb-invent-dialog.h"

#include "app/invent/nb-invent-parts.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-ask.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-panes.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "games/invented/nb-rule-examples.h"
#include "games/nb-notation.h"
#include "session/nb-my-games.h"

/* In pixels. In a smaller window the dialog leaves no margin. */
#define MARGIN 40
#define ROOMY_WIDTH 1200

struct _NbInventDialog
{
  AdwWindow parent_instance;
  GtkEditable *name;
  GtkMenuButton *examples;
  NbInventionForm *form;
  GtkTextView *text;
  GtkLabel *mistake;
  NbInventionPreview *preview;
  GtkWidget *panes, *notation, *inner_bin, *pinned_bin;
  GtkWidget *name_needed, *back, *explore_button, *keep_button, *answer_button;

  GtkTextBuffer *buffer;
  NbPosition *position; /* NULL while the text is none. */
  GPtrArray *displaced; /* Typed texts that were written over, the latest last. */
  char *first_name, *first_text;
  gboolean is_writing;
  gboolean is_typed;   /* The text is a person's own, and not the form's or an example's. */
  gboolean is_in_form; /* The form has all that the text says. */
};

G_DEFINE_FINAL_TYPE (NbInventDialog, nb_invent_dialog, ADW_TYPE_WINDOW)

static char *
dup_text (NbInventDialog *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

char *
nb_invent_dialog_dup_name (NbInventDialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
}

static void
underline (NbInventDialog *self, guint place)
{
  int length = gtk_text_buffer_get_char_count (self->buffer);
  GtkTextIter first, end;

  gtk_text_buffer_get_bounds (self->buffer, &first, &end);
  gtk_text_buffer_remove_all_tags (self->buffer, &first, &end);
  if (place == 0 || length == 0)
    return;
  gtk_text_buffer_get_iter_at_offset (self->buffer, &first, MIN ((int) place, length) - 1);
  end = first;
  while (gtk_text_iter_forward_char (&end) && g_unichar_isalnum (gtk_text_iter_get_char (&first))
         && g_unichar_isalnum (gtk_text_iter_get_char (&end)))
    continue;
  gtk_text_buffer_apply_tag_by_name (self->buffer, "mistake", &first, &end);
}

static void
follow_text (NbInventDialog *self)
{
  g_autofree char *text = dup_text (self);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->position, nb_position_unref);
  if (*text != '\0')
    self->position = nb_position_parse (text, &error);
  underline (self, nb_error_get_place (error));
  nb_label_show (self->mistake, error != NULL ? error->message : NULL);
  nb_widget_set_accessible_description (self->text, error != NULL ? error->message : "");
  gtk_widget_set_sensitive (self->explore_button, self->position != NULL);
  gtk_widget_set_sensitive (self->keep_button, self->position != NULL);
  gtk_widget_set_sensitive (self->answer_button, self->position != NULL);
  if (self->position != NULL)
    nb_invention_preview_show (self->preview, self->position);
  else
    nb_invention_preview_show_problem (
        self->preview, error != NULL ? error->message : _ ("Add a move, or type a rule."));
}

static void
on_typed (NbInventDialog *self)
{
  if (self->is_writing)
    return;
  follow_text (self);
  self->is_typed = TRUE;
  self->is_in_form = self->position != NULL && nb_invention_form_show (self->form, self->position);
}

/* As one step that the field can undo. */
static void
write_text (NbInventDialog *self, const char *text)
{
  GtkTextIter first, end;

  self->is_writing = TRUE;
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_get_bounds (self->buffer, &first, &end);
  gtk_text_buffer_delete (self->buffer, &first, &end);
  gtk_text_buffer_insert (self->buffer, &first, text, -1);
  gtk_text_buffer_end_user_action (self->buffer);
  self->is_writing = FALSE;
}

static void
set_text_aside (NbInventDialog *self)
{
  if (gtk_text_buffer_get_char_count (self->buffer) == 0)
    return;
  g_ptr_array_add (self->displaced, dup_text (self));
  gtk_widget_set_visible (self->back, TRUE);
}

static void
bring_back (NbInventDialog *self)
{
  g_autofree char *text = g_ptr_array_steal_index (self->displaced, self->displaced->len - 1);

  if (self->is_typed && gtk_text_buffer_get_char_count (self->buffer) > 0)
    g_ptr_array_insert (self->displaced, 0, dup_text (self));
  write_text (self, text);
  on_typed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
  gtk_widget_set_visible (self->back, self->displaced->len > 0);
}

static void
on_form_changed (NbInventDialog *self)
{
  g_autofree char *text = nb_invention_write (nb_invention_form_get (self->form));

  if (self->is_typed && !self->is_in_form)
    set_text_aside (self);
  self->is_in_form = TRUE;
  write_text (self, text != NULL ? text : "");
  follow_text (self);
}

static gboolean
has_own_name (NbInventDialog *self)
{
  const char *name = gtk_editable_get_text (self->name);

  for (const NbRuleExample *example = nb_rule_examples; example->id != NULL; example++)
    if (g_str_equal (name, _ (example->name)))
      return FALSE;
  return *name != '\0';
}

static void
start_from_example (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbInventDialog *self = NB_INVENT_DIALOG (widget);
  const NbRuleExample *example = &nb_rule_examples[g_variant_get_uint32 (parameter)];
  g_autoptr (NbPosition) position = nb_position_parse (example->word, NULL);
  g_autofree char *text = nb_position_to_string (position);

  if (self->is_typed)
    set_text_aside (self);
  if (!has_own_name (self))
    gtk_editable_set_text (self->name, _ (example->name));
  write_text (self, text);
  on_typed (self);
  self->is_typed = FALSE;
}

static void
on_named (NbInventDialog *self)
{
  gtk_widget_set_visible (self->name_needed, FALSE);
}

static void
finish (NbInventDialog *self, const char *signal)
{
  g_signal_emit_by_name (self, signal, self->position);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
explore (NbInventDialog *self)
{
  finish (self, "explore");
}

static void
keep (NbInventDialog *self)
{
  g_autofree char *name = nb_invent_dialog_dup_name (self);

  if (*name != '\0')
    {
      finish (self, "keep");
      return;
    }
  gtk_widget_set_visible (self->name_needed, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
answer (NbInventDialog *self)
{
  finish (self, "answer");
}

void
nb_invent_dialog_ask_for_answer (NbInventDialog *self)
{
  gtk_widget_set_visible (self->explore_button, FALSE);
  gtk_widget_set_visible (self->keep_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->name), FALSE);
  gtk_widget_set_visible (self->answer_button, TRUE);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->examples));
}

static void
discard (gpointer self, GtkWidget *field)
{
  gtk_window_destroy (self);
}

static gboolean
nb_invent_dialog_close_request (GtkWindow *window)
{
  NbInventDialog *self = NB_INVENT_DIALOG (window);
  g_autofree char *name = nb_invent_dialog_dup_name (self);
  g_autofree char *text = dup_text (self);

  if (g_str_equal (name, self->first_name) && g_str_equal (text, self->first_text)
      && self->displaced->len == 0)
    return GTK_WINDOW_CLASS (nb_invent_dialog_parent_class)->close_request (window);
  nb_ask (self,
          (NbPrompt){ _ ("Discard Your Changes?"), _ ("This game has not been kept."),
                      _ ("_Discard"), TRUE },
          discard);
  return TRUE;
}

/* The text stays in sight where there is room for that. */
static void
place_notation (NbInventDialog *self)
{
  gboolean is_narrow;

  g_object_get (self->panes, "narrow", &is_narrow, NULL);
  nb_widget_set_css_class (self, "untitled", is_narrow);
  nb_bin_adopt (is_narrow ? self->inner_bin : self->pinned_bin, self->notation);
}

static void
fit (NbInventDialog *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  nb_invention_preview_fit (self->preview, height);
}

static void
nb_invent_dialog_finalize (GObject *object)
{
  NbInventDialog *self = NB_INVENT_DIALOG (object);

  g_clear_pointer (&self->position, nb_position_unref);
  g_ptr_array_unref (self->displaced);
  g_free (self->first_name);
  g_free (self->first_text);
  G_OBJECT_CLASS (nb_invent_dialog_parent_class)->finalize (object);
}

static void
nb_invent_dialog_class_init (NbInventDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_invent_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = nb_invent_dialog_close_request;
  nb_signal_new (klass, "explore", G_TYPE_POINTER);
  nb_signal_new (klass, "keep", G_TYPE_POINTER);
  nb_signal_new (klass, "answer", G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "invent.example", "u", start_from_example);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (NB_TYPE_INVENTION_FORM);
  g_type_ensure (NB_TYPE_INVENTION_PREVIEW);
  g_type_ensure (NB_TYPE_PANES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("invent/invent-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, name);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, examples);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, form);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, text);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, mistake);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, name_needed);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, back);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, explore_button);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, keep_button);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, answer_button);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, panes);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, notation);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, inner_bin);
  gtk_widget_class_bind_template_child (widget_class, NbInventDialog, pinned_bin);
  gtk_widget_class_bind_template_callback (widget_class, place_notation);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
  gtk_widget_class_bind_template_callback (widget_class, on_form_changed);
  gtk_widget_class_bind_template_callback (widget_class, bring_back);
  gtk_widget_class_bind_template_callback (widget_class, explore);
  gtk_widget_class_bind_template_callback (widget_class, keep);
  gtk_widget_class_bind_template_callback (widget_class, answer);
  gtk_widget_class_bind_template_callback (widget_class, fit);
}

static void
nb_invent_dialog_init (NbInventDialog *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  self->displaced = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), NB_LONGEST_GAME_NAME);
  self->buffer = gtk_text_view_get_buffer (self->text);
  gtk_text_buffer_create_tag (self->buffer, "mistake", "underline", PANGO_UNDERLINE_ERROR, "weight",
                              PANGO_WEIGHT_BOLD, "background", "rgba(224,27,36,0.25)", NULL);
  nb_signal_listen (self->buffer, "changed", on_typed, self);
  for (guint i = 0; nb_rule_examples[i].id != NULL; i++)
    {
      g_autofree char *action = g_strdup_printf ("invent.example(uint32 %u)", i);

      g_menu_append (menu, _ (nb_rule_examples[i].name), action);
    }
  gtk_menu_button_set_menu_model (self->examples, G_MENU_MODEL (menu));
}

NbInventDialog *
nb_invent_dialog_new (GtkWindow *parent, NbWorker *worker, const char *name, const char *text)
{
  NbInventDialog *self = g_object_new (NB_TYPE_INVENT_DIALOG, "transient-for", parent, NULL);
  int width = gtk_widget_get_width (GTK_WIDGET (parent));
  int margin = width >= ROOMY_WIDTH ? MARGIN : 0;

  gtk_window_set_default_size (GTK_WINDOW (self), width - 2 * margin,
                               gtk_widget_get_height (GTK_WIDGET (parent)) - margin);
  nb_invention_preview_set_worker (self->preview, worker);
  gtk_editable_set_text (self->name, name);
  gtk_text_buffer_begin_irreversible_action (self->buffer);
  if (text != NULL)
    gtk_text_buffer_insert_at_cursor (self->buffer, text, -1);
  else
    on_form_changed (self);
  gtk_text_buffer_end_irreversible_action (self->buffer);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->name));
  self->first_name = nb_invent_dialog_dup_name (self);
  self->first_text = dup_text (self);
  return self;
}

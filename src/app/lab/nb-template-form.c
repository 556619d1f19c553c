#include "app/lab/nb-template-form.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "study/patterns/nb-template.h"

#define MOST_SLOTS 8
#define TYPING_MILLISECONDS 500
#define MISERE "^\\s*mis[eè]re\\s*|\\s*mis[eè]re\\s*$"

struct _NbTemplateForm
{
  GtkBox parent_instance;
  GtkEditable *entry;
  NbWrapBox *slots;
  GtkCheckButton *misere;
  GtkSpinButton *first;
  GtkSpinButton *last;

  GtkToggleButton *toggles[MOST_SLOTS];
  char *numbers[MOST_SLOTS]; /* What stood in each slot before it varied, or NULL. */
  gboolean is_filling;
  guint typing_timeout;
};

G_DEFINE_FINAL_TYPE (NbTemplateForm, nb_template_form, GTK_TYPE_BOX)

static guint
count_letters (const char *text)
{
  g_autoptr (GArray) slots = nb_template_list_slots (text);
  guint32 letters = 0;

  for (guint i = 0; i < slots->len; i++)
    if (g_array_index (slots, NbSlot, i).letter != 0)
      letters |= 1U << (g_array_index (slots, NbSlot, i).letter - 'a');
  return __builtin_popcount (letters);
}

guint
nb_template_get_usual_size (const char *text)
{
  return count_letters (text) > 1 ? 20 : 119;
}

static void
show_slots (NbTemplateForm *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (GArray) slots = nb_template_list_slots (text);
  gboolean was_filling = self->is_filling;

  self->is_filling = TRUE;
  for (guint i = 0; i < MOST_SLOTS; i++)
    {
      NbSlot slot = i < slots->len ? g_array_index (slots, NbSlot, i) : (NbSlot){ 0 };
      g_autofree char *label = slot.letter != 0
                                   ? g_strnfill (1, slot.letter)
                                   : g_strndup (text + slot.start, MIN (slot.end - slot.start, 6));
      /* Translators: %s is a number of the position, or the letter that stands for it. */
      g_autofree char *name = g_strdup_printf (_ ("Vary %s"), label);

      gtk_widget_set_visible (GTK_WIDGET (self->toggles[i]), i < slots->len);
      gtk_widget_set_sensitive (GTK_WIDGET (self->toggles[i]),
                                slot.letter != 0 || count_letters (text) < NB_MOST_LETTERS);
      gtk_button_set_label (GTK_BUTTON (self->toggles[i]), label);
      gtk_toggle_button_set_active (self->toggles[i], slot.letter != 0);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->toggles[i]), name);
      nb_widget_set_accessible_name (self->toggles[i], name);
    }
  gtk_check_button_set_active (self->misere,
                               g_regex_match_simple (MISERE, text, G_REGEX_CASELESS, 0));
  self->is_filling = was_filling;
}

static void
on_edited (NbTemplateForm *self)
{
  g_clear_handle_id (&self->typing_timeout, g_source_remove);
  if (!self->is_filling)
    g_signal_emit_by_name (self, "changed");
}

static void
on_typed (NbTemplateForm *self)
{
  if (self->toggles[0] != NULL)
    show_slots (self);
  g_clear_handle_id (&self->typing_timeout, g_source_remove);
  if (!self->is_filling)
    self->typing_timeout =
        g_timeout_add_once (TYPING_MILLISECONDS, (GSourceOnceFunc) on_edited, self);
}

/* A row and a square need ranges of different lengths. */
static void
set_text (NbTemplateForm *self, const char *text)
{
  self->is_filling = TRUE;
  if (nb_template_get_usual_size (text)
      != nb_template_get_usual_size (gtk_editable_get_text (self->entry)))
    gtk_spin_button_set_value (self->last, gtk_spin_button_get_value (self->first)
                                               + nb_template_get_usual_size (text));
  gtk_editable_set_text (self->entry, text);
  self->is_filling = FALSE;
  on_edited (self);
}

static void
on_slot_toggled (NbTemplateForm *self, GtkToggleButton *toggle)
{
  g_autoptr (GString) text = g_string_new (gtk_editable_get_text (self->entry));
  g_autoptr (GArray) slots = nb_template_list_slots (text->str);
  char braced[] = "{a}";
  guint index = 0;
  NbSlot slot;

  while (index + 1 < MOST_SLOTS && self->toggles[index] != toggle)
    index++;
  if (self->is_filling || index >= slots->len)
    return;
  slot = g_array_index (slots, NbSlot, index);
  while (strstr (text->str, braced) != NULL)
    braced[1]++;
  if (slot.letter == 0)
    {
      g_free (self->numbers[index]);
      self->numbers[index] = g_strndup (text->str + slot.start, slot.end - slot.start);
    }
  g_string_erase (text, slot.start, slot.end - slot.start);
  g_string_insert (text, slot.start,
                   slot.letter == 0 ? braced
                                    : (self->numbers[index] != NULL ? self->numbers[index] : "5"));
  set_text (self, text->str);
}

static void
on_misere_toggled (NbTemplateForm *self)
{
  g_autoptr (GRegex) word = g_regex_new (MISERE, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *normal =
      g_regex_replace_literal (word, gtk_editable_get_text (self->entry), -1, 0, "", 0, NULL);
  g_autofree char *text =
      g_strconcat (gtk_check_button_get_active (self->misere) ? "misere " : "", normal, NULL);

  if (!self->is_filling)
    set_text (self, text);
}

static void
use_example (GtkWidget *widget, const char *action, GVariant *text)
{
  set_text (NB_TEMPLATE_FORM (widget), g_variant_get_string (text, NULL));
}

void
nb_template_form_fill (NbTemplateForm *self, const NbQuestion *question)
{
  self->is_filling = TRUE;
  gtk_editable_set_text (self->entry, question->template);
  gtk_spin_button_set_value (self->first, (double) question->first);
  gtk_spin_button_set_value (self->last, (double) question->size);
  self->is_filling = FALSE;
}

void
nb_template_form_widen (NbTemplateForm *self, guint most)
{
  guint first = gtk_spin_button_get_value_as_int (self->first),
        last = gtk_spin_button_get_value_as_int (self->last), length = 10;

  for (guint i = 0; first <= last && length <= 1.6 * (last - first) && length < most; i++)
    length = i % 2 ? length / 3 * 10 : length * 3;
  if (last < first + most)
    gtk_spin_button_set_value (self->last, first + MIN (length, most));
}

NbQuestion
nb_template_form_read (NbTemplateForm *self)
{
  return (NbQuestion){ .size = gtk_spin_button_get_value_as_int (self->last),
                       .template = (char *) gtk_editable_get_text (self->entry),
                       .first = gtk_spin_button_get_value_as_int (self->first) };
}

static void
nb_template_form_dispose (GObject *object)
{
  NbTemplateForm *self = NB_TEMPLATE_FORM (object);

  self->is_filling = TRUE;
  g_clear_handle_id (&self->typing_timeout, g_source_remove);
  for (guint i = 0; i < MOST_SLOTS; i++)
    g_clear_pointer (&self->numbers[i], g_free);
  G_OBJECT_CLASS (nb_template_form_parent_class)->dispose (object);
}

static void
nb_template_form_class_init (NbTemplateFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_template_form_dispose;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/template-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbTemplateForm, entry);
  gtk_widget_class_bind_template_child (widget_class, NbTemplateForm, slots);
  gtk_widget_class_bind_template_child (widget_class, NbTemplateForm, misere);
  gtk_widget_class_bind_template_child (widget_class, NbTemplateForm, first);
  gtk_widget_class_bind_template_child (widget_class, NbTemplateForm, last);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_misere_toggled);
  gtk_widget_class_install_action (widget_class, "form.example", "s", use_example);
}

static void
nb_template_form_init (NbTemplateForm *self)
{
  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < MOST_SLOTS; i++)
    {
      self->toggles[i] = GTK_TOGGLE_BUTTON (gtk_toggle_button_new ());
      g_signal_connect_swapped (self->toggles[i], "toggled", G_CALLBACK (on_slot_toggled), self);
      nb_wrap_box_append (self->slots, GTK_WIDGET (self->toggles[i]));
    }
  show_slots (self);
  self->is_filling = FALSE;
}

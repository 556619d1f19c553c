#include "app/learn/editor/nb-editor-parts.h"

#include "app/learn/editor/nb-prose-buffer.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "core/nb-signals.h"

#define LONGEST_LINE 100
#define LEAST_HEIGHT 56

struct _NbWordsField
{
  GtkBox parent_instance;
  GtkEditable *line;     /* It has this, */
  GtkTextBuffer *buffer; /* or this. */

  NbSetDraft *draft;
  NbFieldShape shape;
  NbWordsOwner owner;
  const char *child;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (NbWordsField, nb_words_field, GTK_TYPE_BOX)

static void
fill (NbWordsField *self, NbDraftChange change)
{
  const NbElement *owner;
  const char *line;

  if (change < NB_DRAFT_STEP)
    return;
  owner = nb_set_draft_find_owner (self->draft, self->owner);
  self->is_filling = TRUE;
  if (self->line != NULL)
    {
      line = nb_element_get_text (owner, self->child);
      gtk_editable_set_text (self->line, line != NULL ? line : "");
    }
  else
    nb_prose_buffer_fill (self->buffer, owner, self->child);
  self->is_filling = FALSE;
}

static void
on_typed (NbWordsField *self)
{
  g_autoptr (GPtrArray) paragraphs = NULL;

  if (self->is_filling)
    return;
  if (self->line != NULL)
    {
      paragraphs = g_ptr_array_new_with_free_func (nb_prose_free);
      g_ptr_array_add (paragraphs, nb_prose_new (gtk_editable_get_text (self->line)));
    }
  else
    paragraphs = nb_prose_buffer_read (self->buffer, self->shape == NB_FIELD_LIST);
  nb_set_draft_set_words (self->draft, self->owner, self->child, paragraphs);
}

static gboolean
remeasure (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_resize (view);
  return G_SOURCE_REMOVE;
}

/* A text view asks for the height that its text had at its last width, which at first is none. */
static void
on_text_laid_out (GtkWidget *view)
{
  gtk_widget_add_tick_callback (view, remeasure, NULL, NULL);
}

static gboolean
nb_words_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_last_child (widget));
}

static void
nb_words_field_class_init (NbWordsFieldClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = nb_words_field_grab_focus;
}

static void
nb_words_field_init (NbWordsField *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
}

GtkWidget *
nb_words_field_new (
    NbSetDraft *draft, const char *label, NbFieldShape shape, NbWordsOwner owner, const char *child)
{
  NbWordsField *self = g_object_new (NB_TYPE_WORDS_FIELD, NULL);
  GtkWidget *field;

  self->draft = draft;
  self->shape = shape;
  self->owner = owner;
  self->child = child;
  if (shape == NB_FIELD_LINE)
    {
      field = g_object_new (GTK_TYPE_ENTRY, "max-length", LONGEST_LINE, NULL);
      self->line = GTK_EDITABLE (field);
    }
  else
    {
      field = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                            FALSE, "height-request", LEAST_HEIGHT, "pixels-below-lines",
                            shape == NB_FIELD_LIST ? 6 : 0, NULL);
      gtk_widget_add_css_class (field, "field");
      nb_signal_listen (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (field)), "changed",
                        on_text_laid_out, field);
      self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (field));
    }
  nb_widget_set_accessible_name (field, label);
  gtk_box_append (GTK_BOX (self), nb_text_new (label, "rule"));
  gtk_box_append (GTK_BOX (self), field);
  nb_signal_listen (self->line != NULL ? (gpointer) self->line : self->buffer, "changed", on_typed,
                    self);
  nb_signal_listen (draft, "changed", fill, self);
  return GTK_WIDGET (self);
}

GtkWidget *
nb_words_tab_new (NbSetDraft *draft)
{
  static const struct
  {
    const char *child, *label;
    NbFieldShape shape;
  } fields[] = {
    { "title", N_ ("Title"), NB_FIELD_LINE },
    { "question", N_ ("Question"), NB_FIELD_TEXT },
    { "text", N_ ("Introduction"), NB_FIELD_TEXT },
    { "hint", N_ ("Hints, one on each line"), NB_FIELD_LIST },
    { "paper", N_ ("Other words for a worksheet"), NB_FIELD_TEXT },
    { "algebra", N_ ("The algebra, for older students"), NB_FIELD_TEXT },
  };
  GtkWidget *tab = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    gtk_box_append (GTK_BOX (tab), nb_words_field_new (draft, _ (fields[i].label), fields[i].shape,
                                                       NB_WORDS_OF_STEP, fields[i].child));
  return tab;
}

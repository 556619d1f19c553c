#include "app/learn/editor/nb-editor-parts.h"

#include "app/learn/nb-step-picker.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/learn/nb-notes.h"

struct _NbStepsTab
{
  GtkBox parent_instance;
  AdwBin *name;
  GtkListView *steps;
  GtkWidget *remove_button;
  GtkBox *notes;
  GtkSwitch *theory;

  NbSetDraft *draft;
  GtkStringList *rows; /* The title and the id of each step, which changes with its question. */
  GtkSingleSelection *selection;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (NbStepsTab, nb_steps_tab, GTK_TYPE_BOX)

/* Only rows that differ are made anew, so that the list stays where it was scrolled to. */
static void
list_steps (NbStepsTab *self, NbChapter *set)
{
  guint length = nb_chapter_get_length (set);
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));

  if (n_rows > length)
    gtk_string_list_splice (self->rows, length, n_rows - length, NULL);
  for (guint i = 0; i < length; i++)
    {
      NbExercise exercise = nb_chapter_get_exercise (set, i);
      g_autofree char *title = nb_exercise_get_title (exercise);
      g_autofree char *row = g_strjoin ("\n", title, nb_element_get (exercise.data, "id"),
                                        nb_element_get (exercise.data, "phase"), NULL);

      if (g_strcmp0 (row, gtk_string_list_get_string (self->rows, i)) != 0)
        gtk_string_list_splice (self->rows, i, i < n_rows, (const char *[]){ row, NULL });
    }
}

static void
update (NbStepsTab *self, NbDraftChange change)
{
  NbExercise exercise = nb_set_draft_get_exercise (self->draft);

  self->is_showing = TRUE;
  list_steps (self, exercise.chapter);
  gtk_single_selection_set_selected (self->selection, exercise.index);
  gtk_switch_set_active (self->theory, nb_chapter_allows_theory (exercise.chapter));
  self->is_showing = FALSE;
  gtk_widget_set_sensitive (self->remove_button, nb_chapter_get_length (exercise.chapter) > 1);
  if (change == NB_DRAFT_SET)
    gtk_widget_activate_action (GTK_WIDGET (self->steps), "list.scroll-to-item", "u",
                                exercise.index);
}

static void
on_selected (NbStepsTab *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  if (!self->is_showing && index != GTK_INVALID_LIST_POSITION)
    nb_set_draft_select (self->draft, index);
}

static void
on_add (NbStepsTab *self)
{
  g_autoptr (GError) error = NULL;

  if (nb_set_draft_add (self->draft, &error))
    g_signal_emit_by_name (self, "added");
  else
    nb_widget_toast (self, error->message);
}

static void
on_move_up (NbStepsTab *self)
{
  nb_set_draft_move (self->draft, -1);
}

static void
on_move_down (NbStepsTab *self)
{
  nb_set_draft_move (self->draft, 1);
}

static void
on_remove (NbStepsTab *self)
{
  nb_set_draft_remove (self->draft);
  g_signal_emit_by_name (self, "removed");
}

static void
on_theory_switched (NbStepsTab *self)
{
  if (!self->is_showing)
    nb_set_draft_allow_theory (self->draft, gtk_switch_get_active (self->theory));
}

static NbChapter *
get_set (gpointer self)
{
  return nb_set_draft_get_exercise (NB_STEPS_TAB (self)->draft).chapter;
}

static void
nb_steps_tab_class_init (NbStepsTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nb_signal_new (klass, "added", G_TYPE_NONE);
  nb_signal_new (klass, "removed", G_TYPE_NONE);
  g_type_ensure (NB_TYPE_BLOCK);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/steps-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbStepsTab, name);
  gtk_widget_class_bind_template_child (widget_class, NbStepsTab, steps);
  gtk_widget_class_bind_template_child (widget_class, NbStepsTab, remove_button);
  gtk_widget_class_bind_template_child (widget_class, NbStepsTab, notes);
  gtk_widget_class_bind_template_child (widget_class, NbStepsTab, theory);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_move_up);
  gtk_widget_class_bind_template_callback (widget_class, on_move_down);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_theory_switched);
}

static void
nb_steps_tab_init (NbStepsTab *self)
{
  g_autoptr (GtkListItemFactory) factory = nb_step_factory_new (self, get_set);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  g_object_set (self->steps, "model", self->selection, "factory", factory, NULL);
  g_object_unref (self->selection);
  nb_signal_listen (self->selection, "notify::selected", on_selected, self);
}

GtkWidget *
nb_steps_tab_new (NbSetDraft *draft)
{
  NbStepsTab *self = g_object_new (NB_TYPE_STEPS_TAB, NULL);

  self->draft = draft;
  adw_bin_set_child (self->name, nb_words_field_new (draft, _ ("Name of the set"), NB_FIELD_LINE,
                                                     NB_WORDS_OF_SET, "title"));
  gtk_box_append (self->notes, nb_words_field_new (draft, _ ("Description"), NB_FIELD_LINE,
                                                   NB_WORDS_OF_SET, "text"));
  for (const NbNamed *topic = nb_note_topics; topic->id != NULL; topic++)
    gtk_box_append (self->notes, nb_words_field_new (draft, _ (topic->label), NB_FIELD_LIST,
                                                     NB_WORDS_OF_NOTES, topic->id));
  nb_signal_listen (draft, "changed", update, self);
  return GTK_WIDGET (self);
}

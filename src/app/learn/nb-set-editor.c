#include "app/learn/nb-learn-pages.h"

#include "app/learn/nb-prose-buffer.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "games/nb-notation.h"
#include "session/learn/nb-task.h"

#include "session/learn/nb-set-file.h"
#include <glib/gi18n.h>

#define KEEP_AFTER_MILLISECONDS 400

struct _NbSetEditor
{
  NbStage parent_instance;

  GtkEditable *name, *position, *title;
  GtkTextView *question, *text, *hints, *reasons;
  GtkDropDown *kind;
  GtkSwitch *why;
  GtkListBox *steps;
  GtkLabel *problem;
  GtkLabel *answer;

  NbSetDraft *draft;
  NbWorker *worker;
  NbTask *trial; /* It finds the answer that pupils will be marked by. */
  NbElement *removed;
  guint removed_index;
  guint timeout;
  gboolean filling; /* The fields are being set, and not typed in. */
};

G_DEFINE_FINAL_TYPE (NbSetEditor, nb_set_editor, NB_TYPE_STAGE)

static void
keep (gpointer data)
{
  NbSetEditor *self = data;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->draft != NULL && self->draft->has_changed)
    nb_set_draft_keep (self->draft);
}

static void
keep_soon (NbSetEditor *self)
{
  if (self->timeout == 0)
    self->timeout = g_timeout_add_once (KEEP_AFTER_MILLISECONDS, keep, self);
}

static void
show_answer (NbSetEditor *self)
{
  const NbSolution *solution = nb_task_get_state (self->trial)->solution;
  g_autofree char *answer =
      solution != NULL ? g_strdup_printf (_ ("Answer: %s"), solution->answer) : NULL;

  nb_label_show (self->answer, answer != NULL ? answer : _ ("Solving…"));
}

static void
start_trial (NbSetEditor *self)
{
  g_autoptr (NbChapter) copy = nb_chapter_new_own (nb_element_copy (self->draft->set->data));

  g_clear_object (&self->trial);
  self->trial = nb_task_new (self->worker, self->draft->classroom,
                             nb_chapter_get_exercise (copy, self->draft->selected));
  nb_task_set_recording (self->trial, FALSE);
  nb_signal_listen (self->trial, "changed", show_answer, self);
  nb_task_set_running (self->trial, TRUE);
  show_answer (self);
}

static void
show_headings (NbSetEditor *self)
{
  NbExercise exercise = nb_set_draft_get_exercise (self->draft);
  g_autofree char *title = nb_exercise_get_title (exercise);
  g_autofree char *question =
      nb_element_to_markup (nb_exercise_find_question (exercise, NB_NO_CASE));
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->steps, (int) exercise.index);

  nb_stage_set_status (self, title,
                       nb_set_draft_is_special (self->draft)
                           ? _ ("Only the words of this step can be changed.")
                           : nb_chapter_get_title (exercise.chapter),
                       FALSE);
  nb_stage_set_prompt (self, question);
  gtk_label_set_text (GTK_LABEL (gtk_list_box_row_get_child (row)), title);
}

static guint
find_kind (NbSetEditor *self)
{
  const char *kind = nb_element_get (nb_set_draft_get_exercise (self->draft).data, "kind");

  for (guint i = 0; nb_set_draft_kinds[i] != NULL; i++)
    if (g_str_equal (nb_set_draft_kinds[i], kind))
      return i;
  return 0;
}

static void
show_question (NbSetEditor *self, gboolean rewrites_field)
{
  g_autoptr (NbPosition) position = nb_set_draft_get_position (self->draft);
  g_autoptr (NbAnalysis) blank = nb_analysis_new (position);
  g_autofree char *text = nb_position_to_string (position);
  gboolean is_special = nb_set_draft_is_special (self->draft);

  self->filling = TRUE;
  if (rewrites_field)
    gtk_editable_set_text (self->position, text);
  gtk_drop_down_set_selected (self->kind, find_kind (self));
  self->filling = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->kind), !is_special);
  gtk_widget_set_sensitive (GTK_WIDGET (self->position), !is_special);
  nb_stage_show (self, blank, is_special ? NB_MODE_WATCH : NB_MODE_EDIT);
  show_headings (self);
  start_trial (self);
}

static void
fill (NbSetEditor *self, GtkTextView *field, const char *child)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (field);

  g_object_set_data (G_OBJECT (buffer), "child", (gpointer) child);
  nb_prose_buffer_fill (buffer, nb_set_draft_get_exercise (self->draft).data, child);
}

static void
show_step (NbSetEditor *self)
{
  const char *title = nb_element_get_text (nb_set_draft_get_exercise (self->draft).data, "title");

  self->filling = TRUE;
  gtk_editable_set_text (self->title, title != NULL ? title : "");
  fill (self, self->question, "question");
  fill (self, self->text, "text");
  fill (self, self->hints, "hint");
  fill (self, self->reasons, "reason");
  gtk_switch_set_active (self->why,
                         nb_exercise_has (nb_set_draft_get_exercise (self->draft), "why"));
  nb_entry_show_error (self->position, self->problem, NULL);
  show_question (self, TRUE);
}

static void
list_steps (NbSetEditor *self)
{
  guint length = nb_chapter_get_length (self->draft->set);

  self->filling = TRUE;
  nb_list_box_clear (self->steps);
  for (guint i = 0; i < length; i++)
    {
      g_autofree char *title =
          nb_exercise_get_title (nb_chapter_get_exercise (self->draft->set, i));

      gtk_list_box_append (self->steps, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                                      "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    }
  gtk_list_box_select_row (
      self->steps, gtk_list_box_get_row_at_index (self->steps, (int) self->draft->selected));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.remove", length > 1);
  show_step (self);
  keep_soon (self);
}

static void
on_step_selected (NbSetEditor *self, GtkListBoxRow *row)
{
  if (self->filling || row == NULL)
    return;
  self->draft->selected = gtk_list_box_row_get_index (row);
  show_step (self);
}

static void
on_renamed (NbSetEditor *self)
{
  if (self->filling)
    return;
  nb_set_draft_rename (self->draft, gtk_editable_get_text (self->name));
  show_headings (self);
  keep_soon (self);
}

static void
on_words_typed (NbSetEditor *self, GObject *field)
{
  gboolean is_title = field == G_OBJECT (self->title);
  const char *child = is_title ? "title" : g_object_get_data (field, "child");
  g_autoptr (GPtrArray) paragraphs = NULL;

  if (self->filling)
    return;
  if (is_title)
    {
      paragraphs = g_ptr_array_new_with_free_func (nb_prose_free);
      g_ptr_array_add (paragraphs, nb_prose_new (gtk_editable_get_text (self->title)));
    }
  else
    paragraphs = nb_prose_buffer_read (
        GTK_TEXT_BUFFER (field), g_str_equal (child, "hint") || g_str_equal (child, "reason"));
  nb_set_draft_set_paragraphs (self->draft, child, paragraphs);
  show_headings (self);
  keep_soon (self);
}

static void
on_why_switched (NbSetEditor *self)
{
  if (self->filling)
    return;
  nb_set_draft_ask_why (self->draft, gtk_switch_get_active (self->why));
  keep_soon (self);
}

static void
ask (NbSetEditor *self, guint kind, const NbPosition *position, gboolean rewrites_field)
{
  g_autoptr (GError) error = NULL;

  nb_set_draft_set_question (self->draft, nb_set_draft_kinds[kind], position, &error);
  nb_entry_show_error (self->position, self->problem, error);
  show_question (self, rewrites_field);
  keep_soon (self);
}

static void
on_position_typed (NbSetEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NbPosition) position =
      self->filling ? NULL : nb_position_parse (gtk_editable_get_text (self->position), &error);

  if (position != NULL)
    ask (self, find_kind (self), position, FALSE);
  else if (error != NULL)
    nb_entry_show_error (self->position, self->problem, error);
}

static void
on_edit (NbSetEditor *self, NbPosition *position)
{
  ask (self, find_kind (self), position, TRUE);
}

static void
on_kind_chosen (NbSetEditor *self)
{
  g_autoptr (NbPosition) position = self->filling ? NULL : nb_set_draft_get_position (self->draft);

  if (position != NULL)
    ask (self, gtk_drop_down_get_selected (self->kind), position, TRUE);
}

static void
add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbSetEditor *self = NB_SET_EDITOR (widget);
  g_autoptr (GError) error = NULL;

  if (!nb_set_draft_add (self->draft, &error))
    nb_widget_toast (self, error->message);
  list_steps (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->position));
}

static void
move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_set_draft_move (NB_SET_EDITOR (widget)->draft, g_variant_get_int32 (parameter));
  list_steps (NB_SET_EDITOR (widget));
}

static void
remove_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbSetEditor *self = NB_SET_EDITOR (widget);

  g_clear_pointer (&self->removed, nb_element_free);
  self->removed_index = self->draft->selected;
  self->removed = nb_set_draft_steal (self->draft);
  list_steps (self);
  nb_stage_allow_taking_back (self, TRUE);
  nb_view_offer_undo (self, _ ("The challenge was removed."), "history.undo");
}

static void
take_back (NbStage *stage)
{
  NbSetEditor *self = NB_SET_EDITOR (stage);

  if (self->removed != NULL && nb_chapter_get_length (self->draft->set) < NB_MAX_OWN_STEPS)
    nb_set_draft_insert (self->draft, self->removed_index, g_steal_pointer (&self->removed));
  nb_stage_allow_taking_back (self, FALSE);
  nb_view_offer_undo (self, NULL, NULL);
  list_steps (self);
}

void
nb_set_editor_open (NbSetEditor *self, NbSetDraft *draft, NbWorker *worker)
{
  keep (self);
  g_clear_pointer (&self->draft, nb_set_draft_free);
  g_clear_pointer (&self->removed, nb_element_free);
  self->draft = draft;
  self->worker = worker;
  self->filling = TRUE;
  gtk_editable_set_text (self->name, nb_chapter_get_title (draft->set));
  nb_stage_allow_taking_back (self, FALSE);
  list_steps (self);
}

NbExercise
nb_set_editor_finish (NbSetEditor *self)
{
  return nb_chapter_get_exercise (nb_set_draft_keep (self->draft), self->draft->selected);
}

static void
nb_set_editor_unmap (GtkWidget *widget)
{
  NbSetEditor *self = NB_SET_EDITOR (widget);

  GTK_WIDGET_CLASS (nb_set_editor_parent_class)->unmap (widget);
  nb_view_offer_undo (self, NULL, NULL);
  keep (self);
}

static void
nb_set_editor_dispose (GObject *object)
{
  NbSetEditor *self = NB_SET_EDITOR (object);

  self->filling = TRUE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_object (&self->trial);
  g_clear_pointer (&self->draft, nb_set_draft_free);
  g_clear_pointer (&self->removed, nb_element_free);
  G_OBJECT_CLASS (nb_set_editor_parent_class)->dispose (object);
}

static void
nb_set_editor_class_init (NbSetEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_set_editor_dispose;
  widget_class->unmap = nb_set_editor_unmap;
  NB_STAGE_CLASS (klass)->take_back = take_back;
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/set-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, name);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, position);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, title);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, question);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, text);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, hints);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, reasons);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, kind);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, why);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, steps);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, NbSetEditor, answer);
  gtk_widget_class_bind_template_callback (widget_class, on_step_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_renamed);
  gtk_widget_class_bind_template_callback (widget_class, on_words_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_position_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_why_switched);
  gtk_widget_class_install_action (widget_class, "editor.add", NULL, add);
  gtk_widget_class_install_action (widget_class, "editor.move", "i", move);
  gtk_widget_class_install_action (widget_class, "editor.remove", NULL, remove_step);
}

static void
nb_set_editor_init (NbSetEditor *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_signal_listen (gtk_text_view_get_buffer (self->question), "changed", on_words_typed, self);
  nb_signal_listen (gtk_text_view_get_buffer (self->text), "changed", on_words_typed, self);
  nb_signal_listen (gtk_text_view_get_buffer (self->hints), "changed", on_words_typed, self);
  nb_signal_listen (gtk_text_view_get_buffer (self->reasons), "changed", on_words_typed, self);
  nb_signal_listen (nb_stage_get_board (self), "edit", on_edit, self);
}

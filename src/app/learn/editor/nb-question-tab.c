#include "app/learn/editor/nb-editor-parts.h"

#include "app/widgets/nb-block.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "session/learn/nb-step-check.h"

typedef enum
{
  GOAL_LOST,
  GOAL_TARGET,
  GOAL_FORMULA,
} Goal;

struct _NbQuestionTab
{
  GtkBox parent_instance;
  GtkDropDown *kind, *goal;
  GtkLabel *meaning;
  GtkEditable *formula;
  GtkWidget *goal_box, *case_buttons, *remove_button, *marks_heading;
  AdwBin *pictures, *case_words, *rules, *marks, *options;

  NbSetDraft *draft;
  gboolean is_showing, is_typing;
};

G_DEFINE_FINAL_TYPE (NbQuestionTab, nb_question_tab, GTK_TYPE_BOX)

static const NbElement *
get_kind (guint index)
{
  return nb_element_find_nth (nb_get_usual_steps (), "step", index);
}

static void
show_goal (NbQuestionTab *self, const NbElement *step)
{
  const char *text = nb_element_get (step, "goal");
  Goal goal = g_strcmp0 (text, "target") == 0 ? GOAL_TARGET : GOAL_FORMULA;

  gtk_widget_set_visible (self->goal_box, nb_step_data_uses (step, "goal"));
  if (self->is_typing)
    return;
  if (text == NULL || g_str_equal (text, "lost"))
    goal = GOAL_LOST;
  gtk_drop_down_set_selected (self->goal, goal);
  gtk_widget_set_visible (GTK_WIDGET (self->formula), goal == GOAL_FORMULA);
  gtk_editable_set_text (self->formula, text != NULL ? text : "");
}

static void
update (NbQuestionTab *self, NbDraftChange change)
{
  const NbElement *step = nb_set_draft_get_step (self->draft);
  gboolean is_one_of_several = nb_set_draft_get_picture (self->draft).kind == NB_PICTURE_CASE
                               && nb_element_find (step, "case") != NULL;
  gboolean has_table = !nb_exercise_is_bare (nb_set_draft_get_exercise (self->draft));
  guint kind = 0;

  if (change < NB_DRAFT_STEP)
    return;
  while (!g_str_equal (nb_element_get (get_kind (kind), "id"), nb_element_get (step, "kind")))
    kind++;
  self->is_showing = TRUE;
  gtk_drop_down_set_selected (self->kind, kind);
  gtk_label_set_text (self->meaning, nb_element_get_text (get_kind (kind), "text"));
  show_goal (self, step);
  self->is_showing = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->pictures), has_table);
  gtk_widget_set_visible (self->marks_heading, has_table);
  gtk_widget_set_visible (GTK_WIDGET (self->marks), has_table);
  gtk_widget_set_visible (self->case_buttons, has_table && !nb_step_data_uses (step, "grid"));
  gtk_widget_set_visible (self->remove_button,
                          is_one_of_several && nb_element_count (step, "case") > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->case_words), is_one_of_several);
}

static void
on_kind_chosen (NbQuestionTab *self)
{
  if (!self->is_showing && self->draft != NULL)
    nb_set_draft_set_kind (
        self->draft, nb_element_get (get_kind (gtk_drop_down_get_selected (self->kind)), "id"));
}

static void
on_goal_chosen (NbQuestionTab *self)
{
  static const char *const formulas[] = { NULL, "target", "length = 2" };
  Goal goal = gtk_drop_down_get_selected (self->goal);
  NbElement *step;

  if (self->is_showing || self->draft == NULL)
    return;
  step = nb_set_draft_copy_step (self->draft);
  nb_element_set (step, "goal", formulas[goal]);
  nb_step_set_target (step, goal == GOAL_TARGET);
  nb_set_draft_commit (
      self->draft, step,
      (NbStepPicture){ goal == GOAL_TARGET ? NB_PICTURE_TARGET : NB_PICTURE_CASE });
}

static void
on_formula_typed (NbQuestionTab *self)
{
  if (self->is_showing)
    return;
  self->is_typing = TRUE;
  nb_set_draft_set_attribute (self->draft, "goal", gtk_editable_get_text (self->formula));
  self->is_typing = FALSE;
}

static guint
get_case (NbQuestionTab *self)
{
  NbStepPicture picture = nb_set_draft_get_picture (self->draft);

  return picture.kind == NB_PICTURE_CASE ? picture.index : 0;
}

static void
on_add_case (NbQuestionTab *self)
{
  NbElement *step = nb_set_draft_copy_step (self->draft);

  nb_step_add_case (step, get_case (self));
  nb_set_draft_commit (self->draft, step,
                       (NbStepPicture){ NB_PICTURE_CASE, nb_element_count (step, "case") - 1 });
}

static void
on_remove_case (NbQuestionTab *self)
{
  NbElement *step = nb_set_draft_copy_step (self->draft);

  gtk_widget_grab_focus (gtk_widget_get_first_child (self->case_buttons));
  nb_step_remove_case (step, get_case (self));
  nb_set_draft_commit (self->draft, step,
                       (NbStepPicture){ NB_PICTURE_CASE, MAX (get_case (self), 1) - 1 });
}

static void
nb_question_tab_class_init (NbQuestionTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_BLOCK);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/question-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, kind);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, goal);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, meaning);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, formula);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, goal_box);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, case_buttons);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, remove_button);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, pictures);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, case_words);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, rules);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, marks_heading);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, marks);
  gtk_widget_class_bind_template_child (widget_class, NbQuestionTab, options);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_goal_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_formula_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_add_case);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_case);
}

static void
nb_question_tab_init (NbQuestionTab *self)
{
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) goals = gtk_string_list_new ((const char *[]){
      _ ("Leave a P-position"), _ ("Reach a position that I show"), _ ("Meet a formula"), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; get_kind (i) != NULL; i++)
    gtk_string_list_append (kinds, nb_element_get_text (get_kind (i), "title"));
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (kinds));
  gtk_drop_down_set_model (self->goal, G_LIST_MODEL (goals));
  nb_drop_down_ellipsize (self->kind);
  nb_drop_down_ellipsize (self->goal);
}

GtkWidget *
nb_question_tab_new (NbSetDraft *draft)
{
  NbQuestionTab *self = g_object_new (NB_TYPE_QUESTION_TAB, NULL);

  self->draft = draft;
  adw_bin_set_child (self->pictures, nb_picture_strip_new (draft, FALSE));
  adw_bin_set_child (self->case_words,
                     nb_words_field_new (draft, _ ("Question for this position"), NB_FIELD_TEXT,
                                         NB_WORDS_OF_PICTURE, NULL));
  adw_bin_set_child (self->rules, nb_rule_list_new (draft));
  adw_bin_set_child (self->marks, nb_mark_switches_new (draft, FALSE));
  adw_bin_set_child (self->options, nb_step_options_new (draft));
  nb_signal_listen (draft, "changed", update, self);
  return GTK_WIDGET (self);
}

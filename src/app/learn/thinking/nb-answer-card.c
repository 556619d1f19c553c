#include "app/learn/thinking/nb-thinking-widgets.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

/* The rest are behind an expander. */
#define MOST_NAMES_SHOWN 8

struct _NbAnswerCard
{
  GtkFlowBoxChild parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *title, *subject, *count, *names, *more_names;
  GtkExpander *more;
  GtkWidget *project_button;

  NbAnswer *answer;
};

G_DEFINE_FINAL_TYPE (NbAnswerCard, nb_answer_card, GTK_TYPE_FLOW_BOX_CHILD)

static void
show_names (GtkLabel *label, const GPtrArray *names, guint from, guint to)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = from; i < to; i++)
    g_string_append_printf (text, "%s%s", i > from ? ", " : "", (char *) names->pdata[i]);
  gtk_label_set_text (label, text->str);
}

static void
show_answer (NbAnswerCard *self, NbAnswer *answer)
{
  gboolean is_words = answer->grade == NB_GRADE_WHY;

  self->answer = nb_answer_ref (answer);
  nb_drawing_area_show_answer (self->picture, answer);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), !is_words);
  gtk_widget_add_css_class (GTK_WIDGET (self->title), is_words ? "prose" : "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self->count), nb_grade_get_css_class (answer->grade));
  gtk_label_set_text (self->title, answer->title);
  nb_label_show (self->subject, answer->subject);
  nb_widget_set_accessible_description (self->project_button, answer->title);
}

void
nb_answer_card_show (NbAnswerCard *self, const NbAnswerGroup *group, gboolean with_names)
{
  guint n_names = with_names ? group->names->len : 0, n_shown = MIN (n_names, MOST_NAMES_SHOWN);
  g_autofree char *count = nb_answer_group_count_pupils (group);
  g_autofree char *more = g_strdup_printf (
      NB_NGETTEXT ("And %u more", "And %u more", n_names - n_shown), n_names - n_shown);

  if (self->answer == NULL)
    show_answer (self, group->answer);
  gtk_label_set_text (self->count, count);
  show_names (self->names, group->names, 0, n_shown);
  show_names (self->more_names, group->names, n_shown, n_names);
  gtk_expander_set_label (self->more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), n_names > n_shown);
}

NbAnswer *
nb_answer_card_get_answer (NbAnswerCard *self)
{
  return self->answer;
}

static void
on_project (NbAnswerCard *self)
{
  g_signal_emit_by_name (self, "project");
}

static gboolean
nb_answer_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (NB_ANSWER_CARD (widget)->project_button);
}

static void
nb_answer_card_finalize (GObject *object)
{
  g_clear_pointer (&NB_ANSWER_CARD (object)->answer, nb_answer_unref);
  G_OBJECT_CLASS (nb_answer_card_parent_class)->finalize (object);
}

static void
nb_answer_card_class_init (NbAnswerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_answer_card_finalize;
  widget_class->grab_focus = nb_answer_card_grab_focus;
  nb_signal_new (klass, "project", G_TYPE_NONE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/answer-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbAnswerCard, picture);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerCard, title);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerCard, subject);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerCard, count);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerCard, names);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerCard, more_names);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerCard, more);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerCard, project_button);
  gtk_widget_class_bind_template_callback (widget_class, on_project);
}

static void
nb_answer_card_init (NbAnswerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_widget_watch_theme (GTK_WIDGET (self->picture), gtk_widget_queue_draw);
}

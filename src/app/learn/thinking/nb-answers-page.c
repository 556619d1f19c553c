#include "app/learn/thinking/nb-thinking-widgets.h"
#include "app/learn/thinking/nb-thinking.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

/* A section shows this many cards at first, and twice as many on each request. */
#define FIRST_CARDS 12
#define MOST_COLUMNS 8

/* The cards of one grade. */
typedef struct
{
  GtkWidget *box, *more_button;
  GtkFlowBox *cards;
  guint limit;
} Section;

struct _NbAnswersPage
{
  NbView parent_instance;

  GtkStack *stack;
  GtkWidget *overview, *projection, *empty;
  GtkLabel *title, *tally, *prompt, *projected_step, *projected_count;
  GtkScrolledWindow *scroller;
  GtkBox *section_box;
  NbAnswerPlayer *player;
  Section sections[NB_N_GRADES];

  NbExercise exercise;
  NbClassAnswers *answers;
  GHashTable *ranks; /* The index of each group, by its key. */
  GHashTable *cards; /* By the key of their answer. */
  char *projected;   /* The key of that answer, or NULL. */
  gboolean began_presenting;
};

G_DEFINE_FINAL_TYPE (NbAnswersPage, nb_answers_page, NB_TYPE_VIEW)

#define NO_RANK G_MAXUINT

static guint
find_rank (NbAnswersPage *self, const char *key)
{
  gpointer rank;

  return g_hash_table_lookup_extended (self->ranks, key, NULL, &rank) ? GPOINTER_TO_UINT (rank)
                                                                      : NO_RANK;
}

static const NbAnswerGroup *
get_group (NbAnswersPage *self, guint rank)
{
  return self->answers->groups->pdata[rank];
}

/* An answer that nobody gives any more stays up until the teacher leaves it. */
static void
show_projected_count (NbAnswersPage *self)
{
  guint rank = find_rank (self, self->projected);
  g_autofree char *count =
      rank != NO_RANK ? nb_answer_group_count_pupils (get_group (self, rank)) : NULL;

  nb_label_show (self->projected_count, count);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "answers.previous",
                                 rank != NO_RANK && rank > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "answers.next",
                                 rank + 1 < self->answers->groups->len);
}

static void
project (NbAnswersPage *self, NbAnswer *answer)
{
  g_autofree char *title = nb_exercise_get_title (self->exercise);
  /* Translators: %s is the title of a step. */
  g_autofree char *heading = g_strdup_printf (_ ("%s: A Pupil’s Answer"), title);

  gtk_label_set_text (self->projected_step, heading);
  g_free (self->projected);
  self->projected = g_strdup (answer->key);
  nb_answer_player_show (self->player, answer, answer->main_scene);
  show_projected_count (self);
  if (gtk_stack_get_visible_child (self->stack) == self->projection)
    return;
  gtk_stack_set_visible_child (self->stack, self->projection);
  gtk_widget_child_focus (self->projection, GTK_DIR_TAB_FORWARD);
  self->began_presenting =
      !nb_view_is_for (self, NB_AUDIENCE_ROOM)
      && gtk_widget_activate_action (GTK_WIDGET (self), "window.present", NULL);
}

static void
on_project (NbAnswersPage *self, NbAnswerCard *card)
{
  project (self, nb_answer_card_get_answer (card));
}

static void
turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbAnswersPage *self = NB_ANSWERS_PAGE (widget);
  int by = g_str_equal (action, "answers.next") ? 1 : -1;

  project (self, get_group (self, find_rank (self, self->projected) + by)->answer);
}

static void
stop_projecting (NbAnswersPage *self)
{
  g_autofree char *key = g_steal_pointer (&self->projected);
  GtkWidget *card = key != NULL ? g_hash_table_lookup (self->cards, key) : NULL;

  if (key != NULL && self->began_presenting && nb_view_is_for (self, NB_AUDIENCE_ROOM))
    gtk_widget_activate_action (GTK_WIDGET (self), "window.present", NULL);
  gtk_stack_set_visible_child (self->stack, self->overview);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "answers.previous", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "answers.next", FALSE);
  if (card != NULL)
    gtk_widget_grab_focus (card);
}

/* Escape ends a presentation first. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  NbAnswersPage *self = NB_ANSWERS_PAGE (widget);

  if (self->projected == NULL || nb_view_is_for (self, NB_AUDIENCE_ROOM))
    return FALSE;
  stop_projecting (self);
  return TRUE;
}

static int
compare_cards (GtkFlowBoxChild *one, GtkFlowBoxChild *other, gpointer self)
{
  guint a = find_rank (self, nb_answer_card_get_answer (NB_ANSWER_CARD (one))->key);
  guint b = find_rank (self, nb_answer_card_get_answer (NB_ANSWER_CARD (other))->key);

  return (a > b) - (a < b);
}

/* Takes the card out of @old, or makes one. A room sees no names. */
static void
show_card (NbAnswersPage *self, const NbAnswerGroup *group, GHashTable *old)
{
  NbAnswerCard *card = g_hash_table_lookup (old, group->answer->key);
  gboolean is_new = !g_hash_table_remove (old, group->answer->key);

  if (is_new)
    card = g_object_new (NB_TYPE_ANSWER_CARD, NULL);
  nb_answer_card_show (card, group, !nb_view_is_for (self, NB_AUDIENCE_ROOM));
  g_hash_table_insert (self->cards, nb_answer_card_get_answer (card)->key, card);
  if (!is_new)
    return;
  nb_signal_listen (card, "project", on_project, self);
  gtk_flow_box_append (self->sections[group->answer->grade].cards, GTK_WIDGET (card));
}

static void
remove_card (gpointer key, gpointer card, gpointer data)
{
  gtk_flow_box_remove (GTK_FLOW_BOX (gtk_widget_get_parent (card)), card);
}

/* Cards that stay are kept, and with them the focus. */
static void
show_cards (NbAnswersPage *self)
{
  g_autoptr (GHashTable) old = self->cards;
  guint counts[NB_N_GRADES] = { 0 };

  self->cards = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < self->answers->groups->len; i++)
    {
      NbGrade grade = get_group (self, i)->answer->grade;

      if (counts[grade]++ < self->sections[grade].limit)
        show_card (self, get_group (self, i), old);
    }
  g_hash_table_foreach (old, remove_card, NULL);
  for (NbGrade grade = 0; grade < NB_N_GRADES; grade++)
    {
      const Section *section = &self->sections[grade];
      guint n_left = counts[grade] - MIN (counts[grade], section->limit);
      g_autofree char *more = g_strdup_printf (
          NB_NGETTEXT ("Show More (%u Left)", "Show More (%u Left)", n_left), n_left);

      gtk_flow_box_invalidate_sort (section->cards);
      gtk_widget_set_visible (section->box, counts[grade] > 0);
      gtk_widget_set_visible (section->more_button, n_left > 0);
      gtk_button_set_label (GTK_BUTTON (section->more_button), more);
    }
  gtk_widget_set_visible (self->empty, self->answers->groups->len == 0);
}

static void
on_more (NbAnswersPage *self, GtkWidget *button)
{
  for (NbGrade grade = 0; grade < NB_N_GRADES; grade++)
    if (self->sections[grade].more_button == button)
      self->sections[grade].limit *= 2;
  show_cards (self);
}

void
nb_answers_page_update (NbAnswersPage *self, const GPtrArray *pupils)
{
  g_autoptr (NbClassAnswers) earlier = self->answers;
  g_autofree char *tally = NULL;

  g_hash_table_remove_all (self->ranks);
  self->answers = nb_class_answers_new (self->exercise, pupils, earlier);
  for (guint i = 0; i < self->answers->groups->len; i++)
    g_hash_table_insert (self->ranks, get_group (self, i)->answer->key, GUINT_TO_POINTER (i));
  tally = g_strdup_printf (NB_NGETTEXT ("Answers from %u of %u pupil",
                                        "Answers from %u of %u pupils", self->answers->n_pupils),
                           self->answers->n_answered, self->answers->n_pupils);
  gtk_label_set_text (self->tally, tally);
  show_cards (self);
  if (self->projected != NULL)
    show_projected_count (self);
}

void
nb_answers_page_open (NbAnswersPage *self, NbExercise exercise, const GPtrArray *pupils)
{
  g_autofree char *title = nb_exercise_get_title (exercise);
  g_autofree char *prompt = nb_exercise_get_prompt (exercise);

  nb_chapter_ref (exercise.chapter);
  g_clear_pointer (&self->exercise.chapter, nb_chapter_unref);
  self->exercise = exercise;
  stop_projecting (self);
  g_hash_table_foreach (self->cards, remove_card, NULL);
  g_hash_table_remove_all (self->cards);
  g_hash_table_remove_all (self->ranks);
  g_clear_pointer (&self->answers, nb_class_answers_free);
  for (NbGrade grade = 0; grade < NB_N_GRADES; grade++)
    self->sections[grade].limit = FIRST_CARDS;
  gtk_label_set_text (self->title, title);
  nb_label_show_markup (self->prompt, prompt);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  nb_answers_page_update (self, pupils);
}

static void
follow_audience (NbView *view)
{
  if (NB_ANSWERS_PAGE (view)->answers != NULL)
    show_cards (NB_ANSWERS_PAGE (view));
}

static NbBoard *
get_board (NbView *view)
{
  return nb_answer_player_get_board (NB_ANSWERS_PAGE (view)->player);
}

static void
nb_answers_page_finalize (GObject *object)
{
  NbAnswersPage *self = NB_ANSWERS_PAGE (object);

  g_clear_pointer (&self->exercise.chapter, nb_chapter_unref);
  g_clear_pointer (&self->answers, nb_class_answers_free);
  g_hash_table_unref (self->ranks);
  g_hash_table_unref (self->cards);
  g_free (self->projected);
  G_OBJECT_CLASS (nb_answers_page_parent_class)->finalize (object);
}

static void
nb_answers_page_class_init (NbAnswersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_answers_page_finalize;
  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  NB_VIEW_CLASS (klass)->get_board = get_board;
  g_type_ensure (NB_TYPE_ANSWER_PLAYER);
  g_type_ensure (NB_TYPE_BLOCK);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/answers-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, overview);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, projection);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, empty);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, title);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, tally);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, projected_step);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, projected_count);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, section_box);
  gtk_widget_class_bind_template_child (widget_class, NbAnswersPage, player);
  gtk_widget_class_bind_template_callback (widget_class, stop_projecting);
  gtk_widget_class_install_action (widget_class, "answers.previous", NULL, turn);
  gtk_widget_class_install_action (widget_class, "answers.next", NULL, turn);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
add_section (NbAnswersPage *self, NbGrade grade)
{
  static const char *const headings[NB_N_GRADES] = { N_ ("Mistakes"), N_ ("Right Answers"),
                                                     N_ ("Unfinished"), N_ ("In Their Own Words") };
  Section *section = &self->sections[grade];

  section->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  section->cards = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "homogeneous", grade != NB_GRADE_WHY, "max-children-per-line",
                                 MOST_COLUMNS, "row-spacing", 12, "column-spacing", 12, NULL);
  section->more_button = g_object_new (GTK_TYPE_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (section->cards), "tiles");
  gtk_flow_box_set_sort_func (section->cards, compare_cards, self, NULL);
  nb_list_pass_keys_on (section->cards);
  g_signal_connect_swapped (section->more_button, "clicked", G_CALLBACK (on_more), self);
  gtk_box_append (GTK_BOX (section->box), nb_text_new (_ (headings[grade]), "title-4"));
  gtk_box_append (GTK_BOX (section->box), GTK_WIDGET (section->cards));
  gtk_box_append (GTK_BOX (section->box), section->more_button);
  gtk_box_append (self->section_box, section->box);
}

static void
nb_answers_page_init (NbAnswersPage *self)
{
  self->ranks = g_hash_table_new (g_str_hash, g_str_equal);
  self->cards = g_hash_table_new (g_str_hash, g_str_equal);
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_answer_player_take_keys (self->player, GTK_WIDGET (self));
  for (NbGrade grade = 0; grade < NB_N_GRADES; grade++)
    add_section (self, grade);
  stop_projecting (self);
}

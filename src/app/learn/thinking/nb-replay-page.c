#include "app/learn/thinking/nb-thinking-widgets.h"
#include "app/learn/thinking/nb-thinking.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-panes.h"
#include "app/widgets/nb-widget.h"
#include "session/learn/nb-results.h"
#include "session/learn/thinking/nb-work-summary.h"

struct _NbReplayPage
{
  NbView parent_instance;

  GtkLabel *name, *step, *prompt, *result, *counts, *why, *unread;
  GtkWidget *why_box, *tries_box, *empty;
  GtkListBox *list;
  NbAnswerPlayer *player;

  NbExercise exercise;
  GVariant *tries; /* Those that are listed. Each row has the "index" of one. */
  char *slot;      /* Of the one that is playing, or NULL. */
  gboolean listing;
};

G_DEFINE_FINAL_TYPE (NbReplayPage, nb_replay_page, NB_TYPE_VIEW)

static NbTry
get_try (NbReplayPage *self, GtkListBoxRow *row)
{
  return nb_tries_get (self->tries, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "index")));
}

/* A try that was playing already stays at its scene. */
static void
on_selected (NbReplayPage *self, GtkListBoxRow *row)
{
  g_autoptr (NbAnswer) answer = NULL;
  NbTry try;

  if (self->listing || row == NULL)
    return;
  try = get_try (self, row);
  answer = nb_answer_read (try, self->exercise);
  nb_answer_player_show (
      self->player, answer,
      g_strcmp0 (self->slot, try.slot) == 0 ? nb_answer_player_get_scene (self->player) : 0);
  g_free (self->slot);
  self->slot = g_strdup (try.slot);
}

static char *
describe_time (gint64 time)
{
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);

  /* Translators: a date and a time, as for strftime (). */
  return when != NULL ? g_date_time_format (when, _ ("%-d %b, %H:%M")) : NULL;
}

static void
add_text (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label;

  if (text == NULL)
    return;
  label = nb_text_new (text, css_class);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkListBoxRow *
add_row (NbReplayPage *self, const NbAnswer *answer, guint index)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_autofree char *time = describe_time (nb_tries_get (self->tries, index).time);
  g_autofree char *grade = g_strjoin (" · ", nb_grade_describe (answer->grade), time, NULL);
  g_autofree char *name = g_strjoin ("\n", grade, answer->title, answer->subject, NULL);

  add_text (box, grade, nb_grade_get_css_class (answer->grade));
  gtk_widget_add_css_class (gtk_widget_get_first_child (box), "caption");
  add_text (box, answer->title, "heading");
  add_text (box, answer->subject, "rule");
  add_text (box, answer->story, "rule");
  nb_widget_set_accessible_name (row, name);
  g_object_set_data (G_OBJECT (row), "index", GUINT_TO_POINTER (index));
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return row;
}

static void
show_unread (NbReplayPage *self, guint count)
{
  g_autofree char *text = g_strdup_printf (
      NB_NGETTEXT ("%u try cannot be shown. It is damaged, or from a newer Nimbers.",
                   "%u tries cannot be shown. They are damaged, or from a newer Nimbers.", count),
      count);

  nb_label_show (self->unread, count > 0 ? text : NULL);
}

/* Then the words are the answer itself, and are shown large. */
static gboolean
is_open (NbReplayPage *self)
{
  return g_str_equal (nb_element_get (self->exercise.data, "kind"), "open");
}

static void
list_tries (NbReplayPage *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL;
  GtkListBoxRow *chosen = NULL;
  guint n_unread = 0;

  self->listing = TRUE;
  nb_list_box_clear (self->list);
  self->listing = FALSE;
  for (guint i = 0; i < nb_tries_count (self->tries); i++)
    {
      NbTry try = nb_tries_get (self->tries, i);
      gboolean is_why = g_str_equal (try.kind, NB_TRY_WHY);
      g_autoptr (NbAnswer) answer =
          is_why && !is_open (self) ? NULL : nb_answer_read (try, self->exercise);
      GtkListBoxRow *row = answer != NULL ? add_row (self, answer, i) : NULL;

      n_unread += row == NULL && !is_why;
      if (row != NULL && (chosen == NULL || g_strcmp0 (self->slot, try.slot) == 0))
        chosen = row;
    }
  show_unread (self, n_unread);
  gtk_widget_set_visible (self->tries_box, chosen != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->player), chosen != NULL);
  gtk_widget_set_visible (self->empty, chosen == NULL);
  gtk_list_box_select_row (self->list, chosen);
  if (had_focus && chosen != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (chosen));
}

static char *
describe_counts (const NbWork *work)
{
  g_autofree char *attempts =
      g_strdup_printf (NB_NGETTEXT ("%u attempt", "%u attempts", work->attempts), work->attempts);
  g_autofree char *hints =
      g_strdup_printf (NB_NGETTEXT ("%u hint", "%u hints", work->hints), work->hints);

  return g_strjoin (" · ", attempts, hints, work->answers > 0 ? _ ("Saw the answer") : NULL, NULL);
}

static void
show_standing (NbReplayPage *self, const NbPupil *pupil, const char *name)
{
  const NbWork *work = nb_pupil_find_work (pupil, self->exercise);
  g_autofree char *id = nb_exercise_get_id (self->exercise);
  g_autofree char *counts = work != NULL ? describe_counts (work) : NULL;
  g_autofree char *why = g_strstrip (nb_pupil_dup_why (pupil, self->exercise));

  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->result, nb_result_describe (nb_pupil_get_result (pupil, id)));
  nb_label_show (self->counts, counts);
  gtk_widget_set_visible (
      self->why_box, !is_open (self) && (*why != '\0' || nb_exercise_has (self->exercise, "why")));
  gtk_label_set_text (self->why, *why != '\0' ? why : _ ("Nothing is written yet."));
  nb_widget_set_css_class (self->why, "dim-label", *why == '\0');
}

/* Returns whether they differ from those before. */
static gboolean
take_tries (NbReplayPage *self, const NbPupil *pupil)
{
  const NbWork *work = nb_pupil_find_work (pupil, self->exercise);
  g_autoptr (GVariant) old = self->tries;

  self->tries = work != NULL && work->tries != NULL ? g_variant_ref (work->tries) : NULL;
  return old == NULL || self->tries == NULL || !g_variant_equal (old, self->tries);
}

void
nb_replay_page_update (NbReplayPage *self, const NbPupil *pupil, const char *name)
{
  show_standing (self, pupil, name);
  if (take_tries (self, pupil))
    list_tries (self);
}

void
nb_replay_page_open (NbReplayPage *self,
                     NbExercise exercise,
                     const NbPupil *pupil,
                     const char *name)
{
  g_autofree char *title = nb_exercise_get_title (exercise);
  g_autofree char *prompt = nb_exercise_get_prompt (exercise);
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self->list), GTK_TYPE_VIEWPORT);

  nb_chapter_ref (exercise.chapter);
  g_clear_pointer (&self->exercise.chapter, nb_chapter_unref);
  self->exercise = exercise;
  g_clear_pointer (&self->slot, g_free);
  g_clear_pointer (&self->tries, g_variant_unref);
  gtk_label_set_text (self->step, title);
  nb_label_show_markup (self->prompt, prompt);
  nb_replay_page_update (self, pupil, name);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), 0);
}

static NbBoard *
get_board (NbView *view)
{
  return nb_answer_player_get_board (NB_REPLAY_PAGE (view)->player);
}

static void
nb_replay_page_dispose (GObject *object)
{
  NbReplayPage *self = NB_REPLAY_PAGE (object);

  self->listing = TRUE;
  g_clear_pointer (&self->exercise.chapter, nb_chapter_unref);
  g_clear_pointer (&self->tries, g_variant_unref);
  g_clear_pointer (&self->slot, g_free);
  G_OBJECT_CLASS (nb_replay_page_parent_class)->dispose (object);
}

static void
nb_replay_page_class_init (NbReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_replay_page_dispose;
  NB_VIEW_CLASS (klass)->get_board = get_board;
  g_type_ensure (NB_TYPE_ANSWER_PLAYER);
  g_type_ensure (NB_TYPE_BLOCK);
  g_type_ensure (NB_TYPE_PANES);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/replay-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, name);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, step);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, result);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, counts);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, why);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, unread);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, why_box);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, tries_box);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, empty);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, list);
  gtk_widget_class_bind_template_child (widget_class, NbReplayPage, player);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
nb_replay_page_init (NbReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_answer_player_take_keys (self->player, GTK_WIDGET (self));
}

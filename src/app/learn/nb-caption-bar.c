#include "app/learn/nb-caption-bar.h"

#include "app/stage/nb-teller.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "session/game/nb-telling.h"

struct _NbCaptionBar
{
  GtkBox parent_instance;
  GtkLabel *caption;
  GtkWidget *convince_button, *beat_button;

  NbStage *stage;
  NbWorker *worker;
  NbTask *task;
  gboolean has_beats;
  char *hinted; /* Names the moment for which a hint was asked, or NULL. */
};

G_DEFINE_FINAL_TYPE (NbCaptionBar, nb_caption_bar, GTK_TYPE_BOX)

static void
show_words (NbCaptionBar *self, const NbElement *words)
{
  g_autofree char *markup = nb_element_to_markup (words);

  nb_label_show_markup (self->caption, markup);
}

static void
show_last_hint (NbCaptionBar *self)
{
  const NbTaskState *state = nb_task_get_state (self->task);

  show_words (self, nb_exercise_get_hint (state->exercise, state->n_hints - 1));
}

/* It changes with what the class does, and not as the solver catches up. */
static char *
name_moment (NbTask *task)
{
  const NbTaskState *state = nb_task_get_state (task);
  g_autofree char *id = nb_exercise_get_id (state->exercise);
  g_autofree char *position = nb_position_to_string (nb_task_get_shown_position (task));

  return g_strjoin ("\n", id, position, state->tone != NB_TONE_PLAIN ? state->message : NULL, NULL);
}

static gboolean
keeps_hint (NbCaptionBar *self, const NbTaskState *state)
{
  g_autofree char *moment = self->hinted != NULL ? name_moment (self->task) : NULL;

  if (state->n_hints == 0 || state->explained || g_strcmp0 (moment, self->hinted) != 0)
    g_clear_pointer (&self->hinted, g_free);
  return self->hinted != NULL;
}

void
nb_caption_bar_give_hint (NbCaptionBar *self)
{
  nb_task_give_hint (self->task);
  g_free (self->hinted);
  self->hinted = name_moment (self->task);
  show_last_hint (self);
}

/* A presentation has no panel for the messages, or for the words that go with a question. */
static void
show_caption (NbCaptionBar *self, const NbTaskState *state, gboolean presented, gboolean is_narrow)
{
  const char *told = state->beat != NULL ? state->beat->markup : NULL;

  if (keeps_hint (self, state) && presented)
    show_last_hint (self);
  /* A long builder would push the verdict on a rule out of sight. */
  else if (told != NULL || nb_task_shows_only_words (self->task)
           || (!presented && (is_narrow || !state->wants_conjecture)))
    nb_label_show_markup (self->caption, told);
  else if (state->message != NULL || !presented || state->is_scratch || state->is_picture
           || nb_exercise_get_question (state->exercise) == NULL)
    nb_label_show (self->caption, state->message);
  else
    show_words (self, nb_element_find (state->exercise.data, "text"));
  if (told != NULL)
    nb_board_announce (nb_stage_get_board (self->stage), gtk_label_get_text (self->caption));
}

/* In a presentation the lectern leads on, and this only shows an answer that it would leave open.
 */
static void
show_buttons (NbCaptionBar *self, const NbTaskState *state, gboolean presented)
{
  gboolean beats_begin = state->has_next_beat && !self->has_beats;
  gboolean is_left_open = nb_exercise_has (state->exercise, "later") && !state->explained
                          && !state->is_scratch && nb_task_may_tell (self->task);

  self->has_beats = state->has_next_beat;
  gtk_widget_set_visible (self->beat_button, presented ? is_left_open : state->has_next_beat);
  gtk_button_set_label (GTK_BUTTON (self->beat_button),
                        presented ? _ ("Show the Answer") : _ ("Tell Me More"));
  nb_widget_set_css_class (self->beat_button, "suggested-action", !presented);
  nb_widget_set_css_class (self->beat_button, "tool", presented);
  if (beats_begin && gtk_widget_get_mapped (self->beat_button))
    gtk_widget_grab_focus (self->beat_button);
  gtk_widget_set_visible (self->convince_button,
                          state->beat != NULL && state->beat->told != NULL
                              && state->beat->told == state->solution->reason
                              && !state->has_next_beat
                              && nb_reason_can_convince (state->solution->reason));
}

void
nb_caption_bar_follow (NbCaptionBar *self, NbTask *task, gboolean is_narrow)
{
  gboolean presented = nb_view_is_for (self->stage, NB_AUDIENCE_ROOM);

  self->task = task;
  show_caption (self, nb_task_get_state (task), presented, is_narrow);
  show_buttons (self, nb_task_get_state (task), presented);
}

static void
on_beat_button (NbCaptionBar *self)
{
  nb_task_explain (self->task);
}

static void
on_convince (NbCaptionBar *self)
{
  const NbTaskState *state = nb_task_get_state (self->task);

  nb_teller_convince (nb_teller_open (nb_stage_get_board (self->stage), self->worker,
                                      state->solution->reason,
                                      nb_exercise_get_reasons (state->exercise)));
}

void
nb_caption_bar_attach (NbCaptionBar *self, NbStage *stage, NbWorker *worker)
{
  self->stage = stage;
  self->worker = worker;
}

static void
nb_caption_bar_finalize (GObject *object)
{
  g_free (NB_CAPTION_BAR (object)->hinted);
  G_OBJECT_CLASS (nb_caption_bar_parent_class)->finalize (object);
}

static void
nb_caption_bar_class_init (NbCaptionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_caption_bar_finalize;
  g_type_ensure (NB_TYPE_BLOCK);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/caption-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbCaptionBar, caption);
  gtk_widget_class_bind_template_child (widget_class, NbCaptionBar, convince_button);
  gtk_widget_class_bind_template_child (widget_class, NbCaptionBar, beat_button);
  gtk_widget_class_bind_template_callback (widget_class, on_convince);
  gtk_widget_class_bind_template_callback (widget_class, on_beat_button);
}

static void
nb_caption_bar_init (NbCaptionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/learn/room/nb-room-tools.h"

#include "app/learn/nb-step-picker.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "session/learn/nb-task-kind.h"

typedef enum
{
  TURN_TO_ANSWER,
  TURN_TO_BEAT,
  TURN_TO_CASE,
  TURN_TO_STEP,
  TURN_PAST_ANSWER,
  TURN_FROM_SCRATCH,
  N_TURNS,
} Turn;

static const char *const turn_labels[N_TURNS] = { N_ ("Show the Answer"), N_ ("Tell Me More"),
                                                  N_ ("Next Position"),   N_ ("Next Step"),
                                                  N_ ("Leave It Open"),   N_ ("Back to the Step") };

/* What the class is looking at. Its pointers are only to be compared. */
typedef struct
{
  gconstpointer step;
  guint case_index;
  gconstpointer beat;
  gboolean is_scratch;
} Scene;

struct _NbLectern
{
  AdwBin parent_instance;
  NbStepPicker *steps;
  GtkToggleButton *votes_button, *list_button, *pen_button;
  GtkWidget *turn_button;
  GtkLabel *turn_label;

  NbVotes *votes;
  NbSharedList *list;
  NbPenFilm *pen;
  NbTask *task;
  Scene scene;
};

G_DEFINE_FINAL_TYPE (NbLectern, nb_lectern, ADW_TYPE_BIN)

static gboolean
has_answer (NbExercise exercise)
{
  return nb_task_kind_of (exercise) != &nb_kind_open || nb_exercise_count_cases (exercise) > 1
         || nb_element_find (exercise.data, "reason") != NULL;
}

/* Where answers are hidden, it neither shows them nor skips to the last case. */
static Turn
get_next_turn (NbLectern *self)
{
  const NbTaskState *state = nb_task_get_state (self->task);

  if (state->is_scratch)
    return TURN_FROM_SCRATCH;
  if (!nb_task_may_tell (self->task) || !has_answer (state->exercise))
    return TURN_TO_STEP;
  if (!state->explained)
    return nb_exercise_has (state->exercise, "later") ? TURN_PAST_ANSWER : TURN_TO_ANSWER;
  if (state->has_next_beat)
    return TURN_TO_BEAT;
  return state->case_index + 1 < nb_exercise_count_cases (state->exercise) ? TURN_TO_CASE
                                                                           : TURN_TO_STEP;
}

void
nb_lectern_turn (NbLectern *self, int by)
{
  const NbTaskState *state = nb_task_get_state (self->task);
  Turn turn = get_next_turn (self);
  gboolean may_tell = nb_task_may_tell (self->task);

  if (turn == TURN_FROM_SCRATCH)
    gtk_widget_activate_action (GTK_WIDGET (self), "lesson.scratch", NULL);
  else if (by > 0 && turn <= TURN_TO_BEAT)
    nb_task_explain (self->task);
  else if (by < 0 && may_tell && nb_task_can_explain_less (self->task))
    nb_task_explain_less (self->task);
  else if (by > 0 ? turn == TURN_TO_CASE : may_tell && state->case_index > 0)
    nb_task_set_case (self->task, state->case_index + by);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "learn.turn", "i", by);
}

/* A drawing is about one picture. */
static void
follow_scene (NbLectern *self, const NbTaskState *state)
{
  Scene was = self->scene;

  self->scene = (Scene){ state->exercise.data, state->case_index, state->beat, state->is_scratch };
  if (!state->is_scratch)
    nb_votes_follow (self->votes, state);
  if (was.step == state->exercise.data && was.case_index == state->case_index
      && was.beat == state->beat && was.is_scratch == state->is_scratch)
    return;
  nb_pen_film_wipe (self->pen);
  gtk_toggle_button_set_active (self->pen_button, FALSE);
  /* The picture that is being explained gets the whole screen. */
  if (state->is_picture)
    {
      gtk_toggle_button_set_active (self->votes_button, FALSE);
      gtk_toggle_button_set_active (self->list_button, FALSE);
    }
}

void
nb_lectern_follow (NbLectern *self, NbTask *task)
{
  const NbTaskState *state = nb_task_get_state (task);
  NbAnalysis *shown =
      state->match != NULL ? nb_match_get_state (state->match)->analysis : state->analysis;
  g_autoptr (NbAnalysis) blank = nb_analysis_new (nb_task_get_shown_position (task));

  self->task = task;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  follow_scene (self, state);
  nb_step_picker_show (self->steps, state->exercise, NULL);
  /* A pupil of a class could otherwise ask it who wins. */
  nb_shared_list_follow (self->list, shown != NULL ? shown : blank,
                         nb_task_may_tell (task) && !nb_task_is_recorded (task)
                             && !nb_task_shows_only_words (task));
  gtk_label_set_text (self->turn_label, _ (turn_labels[get_next_turn (self)]));
  nb_widget_set_accessible_name (self->turn_button, gtk_label_get_text (self->turn_label));
}

static void
on_pen_toggled (NbLectern *self)
{
  gboolean is_on = gtk_toggle_button_get_active (self->pen_button);

  gtk_widget_set_can_target (GTK_WIDGET (self->pen), is_on);
  if (is_on)
    gtk_widget_grab_focus (GTK_WIDGET (self->pen));
  else if (gtk_widget_has_focus (GTK_WIDGET (self->pen)))
    gtk_widget_grab_focus (self->turn_button);
}

static void
on_wipe (NbLectern *self)
{
  nb_pen_film_wipe (self->pen);
}

static void
on_chosen (NbLectern *self, guint index)
{
  g_signal_emit_by_name (self, "chosen", index);
}

static void
put_tools_away (NbLectern *self)
{
  gtk_toggle_button_set_active (self->votes_button, FALSE);
  gtk_toggle_button_set_active (self->list_button, FALSE);
  gtk_toggle_button_set_active (self->pen_button, FALSE);
  nb_pen_film_wipe (self->pen);
  nb_votes_forget (self->votes);
}

void
nb_lectern_attach (NbLectern *self, NbVotes *votes, NbSharedList *list, NbPenFilm *pen)
{
  self->votes = votes;
  self->list = list;
  self->pen = pen;
  g_object_bind_property (self->votes_button, "active", votes, "visible", G_BINDING_DEFAULT);
  g_object_bind_property (self->list_button, "active", list, "visible", G_BINDING_DEFAULT);
  g_signal_connect (self, "notify::visible", G_CALLBACK (put_tools_away), NULL);
}

static void
nb_lectern_class_init (NbLecternClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nb_signal_new (klass, "chosen", G_TYPE_UINT);
  g_type_ensure (NB_TYPE_STEP_PICKER);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/lectern.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbLectern, steps);
  gtk_widget_class_bind_template_child (widget_class, NbLectern, votes_button);
  gtk_widget_class_bind_template_child (widget_class, NbLectern, list_button);
  gtk_widget_class_bind_template_child (widget_class, NbLectern, pen_button);
  gtk_widget_class_bind_template_child (widget_class, NbLectern, turn_button);
  gtk_widget_class_bind_template_child (widget_class, NbLectern, turn_label);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_pen_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_wipe);
}

static void
nb_lectern_init (NbLectern *self)
{
  glong longest = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (Turn turn = 0; turn < N_TURNS; turn++)
    longest = MAX (longest, g_utf8_strlen (_ (turn_labels[turn]), -1));
  g_object_set (self->turn_label, "width-chars", (int) longest, "max-width-chars", (int) longest,
                NULL);
}

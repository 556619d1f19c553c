#include "app/learn/nb-task-panel.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"

#include <glib/gi18n.h>

struct _NbTaskControls
{
  AdwBin parent_instance;

  NbWrapBox *box;
  NbWrapBox *dial_box;
  GtkWidget *number_box;
  GtkEntry *number_entry;
  GtkWidget *continue_button;
  GtkSpinButton *dials[NB_N_DIALS];
  GtkButton *offers[NB_MOST_OFFERS];

  NbTask *task;
  GtkWidget *led_to;
  gboolean is_presented;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (NbTaskControls, nb_task_controls, ADW_TYPE_BIN)

static void
show_dials (NbTaskControls *self, const NbTaskState *state)
{
  gboolean any = FALSE;

  self->updating = TRUE;
  for (guint i = 0; i < NB_N_DIALS; i++)
    {
      gboolean used =
          !state->is_scratch && nb_exercise_has_dial (state->exercise, state->case_index, i);

      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->dials[i])), used);
      any |= used;
      gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->dials[i]), state->dials[i],
                                nb_element_get_number (state->exercise.data, "from", 0),
                                nb_element_get_number (state->exercise.data, "to", 0), 1, 1, 0);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->dial_box), any);
  self->updating = FALSE;
}

/* Whether the page's own button is the way on, and not one of these. */
static gboolean
is_being_explained (NbTaskControls *self, const NbTaskState *state)
{
  return state->has_next_beat
         || (self->is_presented && state->explained && !nb_task_is_case_done (self->task));
}

static void
show_input (NbTaskControls *self, const NbTaskState *state)
{
  gboolean asks_afresh = state->number_prompt != NULL && !gtk_widget_get_visible (self->number_box);

  for (guint i = 0; i < NB_MOST_OFFERS; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->offers[i]), i < state->n_offers);
      if (i >= state->n_offers)
        continue;
      nb_label_show (GTK_LABEL (gtk_button_get_child (self->offers[i])), state->offers[i].label);
      nb_widget_set_accessible_name (self->offers[i], state->offers[i].label);
      gtk_widget_set_sensitive (GTK_WIDGET (self->offers[i]), !state->offers[i].is_off);
      nb_widget_set_css_class (self->offers[i], "suggested-action",
                               state->n_offers == 1 && state->mode == NB_MODE_WATCH
                                   && !is_being_explained (self, state));
    }
  nb_widget_set_css_class (self->continue_button, "suggested-action", !state->has_next_beat);
  gtk_widget_set_visible (self->number_box, state->number_prompt != NULL);
  gtk_widget_set_visible (self->continue_button, state->passed && !self->is_presented);
  if (state->number_prompt != NULL)
    {
      gtk_entry_set_placeholder_text (self->number_entry, state->number_prompt);
      nb_widget_set_accessible_name (self->number_entry, state->number_prompt);
    }
  if (asks_afresh)
    gtk_editable_set_text (GTK_EDITABLE (self->number_entry), "");
}

/* When the board has nothing more to ask, the keyboard goes to whatever comes next. */
static void
lead_focus (NbTaskControls *self, const NbTaskState *state)
{
  GtkWidget *next = NULL;

  if (is_being_explained (self, state))
    next = NULL;
  else if (state->passed)
    next = self->continue_button;
  else if (state->mode == NB_MODE_WATCH && state->number_prompt != NULL)
    next = GTK_WIDGET (self->number_entry);
  else if (state->mode == NB_MODE_WATCH && state->n_offers > 0)
    next = GTK_WIDGET (self->offers[0]);
  if (next != NULL && next != self->led_to && gtk_widget_get_mapped (next)
      && gtk_widget_get_focus_child (GTK_WIDGET (self->dial_box)) == NULL)
    gtk_widget_grab_focus (next);
  self->led_to = next;
}

void
nb_task_controls_update (NbTaskControls *self, NbTask *task, gboolean presented)
{
  self->task = task;
  self->is_presented = presented;
  show_dials (self, nb_task_get_state (task));
  show_input (self, nb_task_get_state (task));
  lead_focus (self, nb_task_get_state (task));
}

static void
on_offer (NbTaskControls *self, GtkButton *offer)
{
  guint index = 0;

  while (self->offers[index] != offer)
    index++;
  nb_task_choose (self->task, nb_task_get_state (self->task)->offers[index].id);
}

static void
on_continue (NbTaskControls *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "learn.turn", "i", 1);
}

static void
on_number (NbTaskControls *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->number_entry)));

  nb_task_enter_number (self->task, text);
  if (nb_task_get_state (self->task)->tone == NB_TONE_WRONG)
    gtk_editable_select_region (GTK_EDITABLE (self->number_entry), 0, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (self->number_entry), "");
}

static void
on_dial_turned (NbTaskControls *self, GtkSpinButton *dial)
{
  for (guint i = 0; i < NB_N_DIALS && !self->updating; i++)
    if (self->dials[i] == dial)
      nb_task_turn_dial (self->task, i, gtk_spin_button_get_value_as_int (dial));
}

static void
nb_task_controls_class_init (NbTaskControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("learn/task-controls.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbTaskControls, box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskControls, dial_box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskControls, number_box);
  gtk_widget_class_bind_template_child (widget_class, NbTaskControls, number_entry);
  gtk_widget_class_bind_template_child (widget_class, NbTaskControls, continue_button);
  gtk_widget_class_bind_template_callback (widget_class, on_number);
  gtk_widget_class_bind_template_callback (widget_class, on_continue);
}

static void
add_dial (NbTaskControls *self, guint index)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  g_autofree char *letter = g_strdup_printf ("%c", NB_DIAL_NAMES[index]);
  g_autofree char *name = g_strdup_printf (_ ("The size %s"), letter);

  self->dials[index] = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, 1, 1));
  nb_widget_set_accessible_name (self->dials[index], name);
  g_signal_connect_swapped (self->dials[index], "value-changed", G_CALLBACK (on_dial_turned), self);
  gtk_box_append (GTK_BOX (box), gtk_label_new (letter));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->dials[index]));
  gtk_widget_set_margin_end (box, 8);
  nb_wrap_box_append (self->dial_box, box);
}

static void
nb_task_controls_init (NbTaskControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < NB_N_DIALS; i++)
    add_dial (self, i);
  for (guint i = 0; i < NB_MOST_OFFERS; i++)
    {
      self->offers[i] = g_object_new (
          GTK_TYPE_BUTTON, "hexpand", TRUE, "child",
          g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL), NULL);
      g_signal_connect_swapped (self->offers[i], "clicked", G_CALLBACK (on_offer), self);
      nb_wrap_box_append (self->box, GTK_WIDGET (self->offers[i]));
    }
}

#include "app/learn/editor/nb-editor-parts.h"

#include "app/widgets/nb-block.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "draw/nb-art.h"
#include "session/learn/nb-notes.h"

static const NbNamed moments[] = {
  { "", N_ ("As it was") },
  { "start", N_ ("The step’s position") },
  { "winning", N_ ("The winning move, marked") },
  { "won", N_ ("The winning move, played") },
  { "", N_ ("What I set up on the table") },
};

#define OWN_MOMENT (G_N_ELEMENTS (moments) - 1)

struct _NbReasonsTab
{
  GtkBox parent_instance;
  GtkLabel *advice;
  GtkWidget *add_button, *remove_button, *details;
  AdwBin *pictures, *words, *marks;
  GtkDropDown *moment;
  GtkSpinButton *bunch;

  NbSetDraft *draft;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (NbReasonsTab, nb_reasons_tab, GTK_TYPE_BOX)

/* The selected one, or NULL. */
static NbElement *
find_reason (NbReasonsTab *self, const NbElement *step)
{
  NbStepPicture picture = nb_set_draft_get_picture (self->draft);

  return picture.kind == NB_PICTURE_REASON ? nb_step_find_holder (step, picture) : NULL;
}

static guint
find_moment (const NbElement *reason)
{
  for (guint i = 1; nb_element_get (reason, "position") == NULL && i < OWN_MOMENT; i++)
    if (g_strcmp0 (moments[i].id, nb_element_get (reason, "at")) == 0)
      return i;
  return nb_element_get (reason, "position") != NULL ? OWN_MOMENT : 0;
}

static gboolean
shows_a_heap (NbReasonsTab *self)
{
  g_auto (NbBeat) seen = { 0 };

  nb_set_draft_look (self->draft, nb_set_draft_get_picture (self->draft), &seen);
  for (guint i = 0; i < seen.position->n_terms; i++)
    if (nb_term_game (&seen.position->terms[i])->art->shape->is_piled)
      return TRUE;
  return FALSE;
}

static void
update (NbReasonsTab *self, NbDraftChange change)
{
  const NbElement *reason = find_reason (self, nb_set_draft_get_step (self->draft));

  if (change < NB_DRAFT_STEP)
    return;
  gtk_label_set_text (
      self->advice,
      reason != NULL
          ? _ (
              "Play on the table, and switch marks on and off. Each move gets a sentence of its own.")
          : _ (
              "An explanation is a row of sentences, each with its picture. Add one, and then play on the table."));
  gtk_widget_set_sensitive (self->remove_button, reason != NULL);
  gtk_widget_set_visible (self->details, reason != NULL && !nb_reason_data_is_the_solvers (reason));
  if (reason == NULL)
    return;
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->bunch)),
                          shows_a_heap (self) || nb_element_get (reason, "bunch") != NULL);
  self->is_showing = TRUE;
  gtk_drop_down_set_selected (self->moment, find_moment (reason));
  gtk_spin_button_set_value (self->bunch, nb_element_get_number (reason, "bunch", 0));
  self->is_showing = FALSE;
}

/* It comes after the selected one, and starts with that one's marks. */
static void
add (NbReasonsTab *self, const char *moment)
{
  NbElement *step = nb_set_draft_copy_step (self->draft);
  const NbElement *before = find_reason (self, step);
  NbStepPicture picture = { NB_PICTURE_REASON,
                            before != NULL ? nb_set_draft_get_picture (self->draft).index + 1
                                           : nb_element_count (step, "reason") };
  NbElement *reason = nb_step_insert_reason (step, picture.index);

  nb_element_set (reason, "at", moment);
  /* A grid's first cell is mostly empty, and leaves nothing to play. */
  if (picture.index == 0 && moment == NULL)
    nb_element_set (reason, "position", nb_element_get (step, "grid"));
  if (before != NULL && moment == NULL)
    nb_element_set (reason, "show", nb_element_get (before, "show"));
  nb_set_draft_commit (self->draft, step, picture);
}

static void
on_add (NbReasonsTab *self)
{
  add (self, NULL);
  gtk_widget_grab_focus (adw_bin_get_child (self->words));
}

static void
on_add_solvers (NbReasonsTab *self)
{
  add (self, "why");
}

static void
on_remove (NbReasonsTab *self)
{
  NbElement *step = nb_set_draft_copy_step (self->draft);
  NbStepPicture picture = nb_set_draft_get_picture (self->draft);

  gtk_widget_grab_focus (self->add_button);
  nb_step_remove_child (step, "reason", picture.index);
  picture.index -= picture.index > 0;
  nb_set_draft_commit (self->draft, step, picture);
}

static void
on_moment_chosen (NbReasonsTab *self)
{
  guint moment = gtk_drop_down_get_selected (self->moment);
  g_autoptr (NbPosition) position = NULL;
  g_auto (NbBeat) seen = { 0 };
  NbStepPicture picture;
  NbElement *step;

  if (self->is_showing || self->draft == NULL)
    return;
  picture = nb_set_draft_get_picture (self->draft);
  step = nb_set_draft_copy_step (self->draft);
  nb_set_draft_look (self->draft, picture, &seen);
  position = nb_beat_get_picture (&seen);
  if (moment == OWN_MOMENT)
    nb_step_set_position (step, picture, position);
  else
    nb_step_set_pattern (step, picture, NULL);
  nb_element_set (find_reason (self, step), "at",
                  *moments[moment].id != '\0' ? moments[moment].id : NULL);
  nb_set_draft_commit (self->draft, step, picture);
}

static void
on_bunch_set (NbReasonsTab *self)
{
  int bunch = gtk_spin_button_get_value_as_int (self->bunch);
  g_autofree char *digits = bunch > 0 ? g_strdup_printf ("%d", bunch) : NULL;
  NbElement *step;

  if (self->is_showing || self->draft == NULL
      || find_reason (self, nb_set_draft_get_step (self->draft)) == NULL)
    return;
  step = nb_set_draft_copy_step (self->draft);
  nb_element_set (find_reason (self, step), "bunch", digits);
  nb_set_draft_commit (self->draft, step, nb_set_draft_get_picture (self->draft));
}

static void
nb_reasons_tab_class_init (NbReasonsTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_BLOCK);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/reasons-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbReasonsTab, advice);
  gtk_widget_class_bind_template_child (widget_class, NbReasonsTab, add_button);
  gtk_widget_class_bind_template_child (widget_class, NbReasonsTab, remove_button);
  gtk_widget_class_bind_template_child (widget_class, NbReasonsTab, details);
  gtk_widget_class_bind_template_child (widget_class, NbReasonsTab, pictures);
  gtk_widget_class_bind_template_child (widget_class, NbReasonsTab, words);
  gtk_widget_class_bind_template_child (widget_class, NbReasonsTab, marks);
  gtk_widget_class_bind_template_child (widget_class, NbReasonsTab, moment);
  gtk_widget_class_bind_template_child (widget_class, NbReasonsTab, bunch);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_add_solvers);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_moment_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_bunch_set);
}

static void
nb_reasons_tab_init (NbReasonsTab *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (moments); i++)
    gtk_string_list_append (labels, _ (moments[i].label));
  gtk_drop_down_set_model (self->moment, G_LIST_MODEL (labels));
  nb_drop_down_ellipsize (self->moment);
  gtk_spin_button_set_range (self->bunch, 0, NB_LARGEST_BUNCH);
  gtk_spin_button_set_increments (self->bunch, 1, 1);
}

GtkWidget *
nb_reasons_tab_new (NbSetDraft *draft)
{
  NbReasonsTab *self = g_object_new (NB_TYPE_REASONS_TAB, NULL);

  self->draft = draft;
  adw_bin_set_child (self->pictures, nb_picture_strip_new (draft, TRUE));
  adw_bin_set_child (self->words, nb_words_field_new (draft, _ ("Sentence"), NB_FIELD_TEXT,
                                                      NB_WORDS_OF_PICTURE, NULL));
  adw_bin_set_child (self->marks, nb_mark_switches_new (draft, TRUE));
  nb_signal_listen (draft, "changed", update, self);
  return GTK_WIDGET (self);
}

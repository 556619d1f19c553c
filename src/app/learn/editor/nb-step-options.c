#include "app/learn/editor/nb-editor-parts.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "core/nb-signals.h"
#include "session/learn/nb-notes.h"
#include "session/learn/nb-step-check.h"
#include "session/learn/nb-task-kind.h"

#define DIALS "dials"

/* It is a switch, unless it has choices or a largest number. */
typedef struct
{
  const char *attribute;
  const char *label;
  const NbNamed *choices;
  guint most, usual;
} Option;

static const NbNamed measures[] = { { "pairs", N_ ("Pairs") },
                                    { "broken", N_ ("Broken pairs") },
                                    { "summits", N_ ("Summits") },
                                    { NULL } };
static const NbNamed parts[] = { { "sum", N_ ("The Nim-Sum") },
                                 { "identity", N_ ("What a Move Does") },
                                 { "zero", N_ ("From Zero, No Way Back") },
                                 { "choice", N_ ("Always a Way to Zero") },
                                 { NULL } };

static const Option options[] = {
  { "bare", N_ ("Words only, with no table") },
  { "measure", N_ ("What to count"), measures },
  { "part", N_ ("Part of the proof"), parts },
  { "guided", N_ ("Show the right move") },
  { "trail", N_ ("Draw the game so far") },
  { "twins", N_ ("Each game follows the other") },
  { "builder", N_ ("Pupils build their own rule") },
  { "given", N_ ("Cells that are given"), .most = NB_MOST_CELLS },
  { "own", N_ ("Cells that a pupil must fill in"), .most = NB_MOST_CELLS, NB_USUAL_OWN_CELLS },
  { DIALS, N_ ("Pupils can change the sizes") },
  { "from", N_ ("Smallest size"), .most = NB_LARGEST_DIAL },
  { "to", N_ ("Largest size"), .most = NB_LARGEST_DIAL },
  { "unequal", N_ ("Keep the first two sizes apart") },
  { "why", N_ ("Also ask “Why?”") },
  { "plain", N_ ("The app gives no reasons of its own") },
  { "later", N_ ("Leave it open when presenting") },
  { "invent", N_ ("Offer Invent a Game") },
  { "older", N_ ("For older students") },
  { "phase", N_ ("Phase of the lesson"), nb_phases },
};

struct _NbStepOptions
{
  AdwBin parent_instance;
  GtkWidget *rows[G_N_ELEMENTS (options)], *controls[G_N_ELEMENTS (options)];
  NbSetDraft *draft;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (NbStepOptions, nb_step_options, ADW_TYPE_BIN)

/* A phase is the only choice that can be left open. That comes first in its list. */
static guint
count_blank_choices (const Option *option)
{
  return option->choices == nb_phases;
}

static gboolean
applies (const Option *option, const NbElement *step)
{
  static const char *const of_dials[] = { "from", "to", "unequal", NULL };
  const NbTaskKind *kind = nb_task_kind_find (nb_element_get (step, "kind"));

  if (g_strv_contains (of_dials, option->attribute))
    return nb_step_has_dials (step);
  if (g_str_equal (option->attribute, "why"))
    return !kind->is_unmarked;
  if (g_str_equal (option->attribute, "later"))
    return kind != &nb_kind_slide;
  if (g_str_equal (option->attribute, DIALS))
    return !nb_step_data_uses (step, "grid") && nb_element_get (step, "bare") == NULL;
  return nb_step_data_uses (step, option->attribute)
         && (!g_str_equal (option->attribute, "builder") || nb_element_find (step, "rule") != NULL);
}

static void
show_option (const Option *option, GtkWidget *control, const NbElement *step)
{
  const char *value = nb_element_get (step, option->attribute);
  guint chosen = 0;

  for (guint i = 0; option->choices != NULL && option->choices[i].id != NULL; i++)
    if (g_strcmp0 (option->choices[i].id, value) == 0)
      chosen = i + count_blank_choices (option);
  if (option->choices != NULL)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control), chosen);
  else if (option->most > 0)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control),
                               nb_element_get_number (step, option->attribute, option->usual));
  else
    gtk_switch_set_active (GTK_SWITCH (control), g_str_equal (option->attribute, DIALS)
                                                     ? nb_step_has_dials (step)
                                                     : value != NULL);
}

/* It also puts back what was refused. */
static void
update (NbStepOptions *self, NbDraftChange change)
{
  const NbElement *step = nb_set_draft_get_step (self->draft);

  self->is_showing = TRUE;
  for (guint i = 0; change != NB_DRAFT_WORDS && i < G_N_ELEMENTS (options); i++)
    {
      gtk_widget_set_visible (self->rows[i], applies (&options[i], step));
      if (change != NB_DRAFT_VERDICT || nb_set_draft_get_problem (self->draft) != NULL)
        show_option (&options[i], self->controls[i], step);
    }
  self->is_showing = FALSE;
}

static char *
read_option (const Option *option, GtkWidget *control)
{
  guint chosen;

  if (option->most > 0)
    return g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control)));
  if (option->choices == NULL)
    return g_strdup (gtk_switch_get_active (GTK_SWITCH (control)) ? "yes" : NULL);
  chosen = gtk_drop_down_get_selected (GTK_DROP_DOWN (control));
  return chosen >= count_blank_choices (option)
             ? g_strdup (option->choices[chosen - count_blank_choices (option)].id)
             : NULL;
}

static void
on_set (NbStepOptions *self, GParamSpec *spec, GtkWidget *control)
{
  NbStepPicture picture;
  g_autofree char *value = NULL;
  NbElement *step;
  guint index = 0;

  if (self->is_showing)
    return;
  while (self->controls[index] != control)
    index++;
  picture = nb_set_draft_get_picture (self->draft);
  step = nb_set_draft_copy_step (self->draft);
  value = read_option (&options[index], control);
  if (g_str_equal (options[index].attribute, DIALS))
    nb_step_set_dials (step, picture.kind == NB_PICTURE_CASE ? picture.index : 0, value != NULL);
  else
    nb_element_set (step, options[index].attribute, value);
  nb_set_draft_commit (self->draft, step, picture);
}

static GtkWidget *
new_choice (const Option *option)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GtkWidget *choice = g_object_new (GTK_TYPE_DROP_DOWN, "model", labels, NULL);

  if (count_blank_choices (option) > 0)
    gtk_string_list_append (labels, C_ ("phase", "None"));
  for (const NbNamed *named = option->choices; named->id != NULL; named++)
    gtk_string_list_append (labels, option->choices == nb_phases
                                        ? g_dpgettext2 (NULL, "phase", named->label)
                                        : _ (named->label));
  nb_drop_down_ellipsize (GTK_DROP_DOWN (choice));
  return choice;
}

static void
add_option (NbStepOptions *self, GtkListBox *list, guint index)
{
  const Option *option = &options[index];
  const char *signal = option->most > 0 ? "notify::value" : "notify::active";
  GtkWidget *control;

  if (option->choices != NULL)
    control = new_choice (option);
  else
    control =
        option->most > 0 ? gtk_spin_button_new_with_range (0, option->most, 1) : gtk_switch_new ();
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  nb_widget_set_accessible_name (control, _ (option->label));
  nb_signal_listen (control, option->choices != NULL ? "notify::selected" : signal, on_set, self);
  self->controls[index] = control;
  self->rows[index] = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                    _ (option->label), "activatable-widget", control, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->rows[index]), control);
  gtk_list_box_append (list, self->rows[index]);
}

static void
nb_step_options_class_init (NbStepOptionsClass *klass)
{
}

static void
nb_step_options_init (NbStepOptions *self)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    add_option (self, GTK_LIST_BOX (list), i);
  adw_bin_set_child (ADW_BIN (self), list);
}

GtkWidget *
nb_step_options_new (NbSetDraft *draft)
{
  NbStepOptions *self = g_object_new (NB_TYPE_STEP_OPTIONS, NULL);

  self->draft = draft;
  nb_signal_listen (draft, "changed", update, self);
  return GTK_WIDGET (self);
}

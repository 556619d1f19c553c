#include "app/learn/editor/nb-editor-parts.h"

#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"
#include "draw/nb-art.h"
#include "session/learn/nb-notes.h"

static const NbNamed marks[] = {
  { "nimbers", N_ ("Nimbers") }, { "groups", N_ ("Groups of 1, 2, 4, 8") },
  { "columns", N_ ("Columns") }, { "pairs", N_ ("The Game’s Strategy") },
  { "mirror", N_ ("Mirror") },   { "lengths", N_ ("Longest Games") },
};

struct _NbMarkSwitches
{
  AdwBin parent_instance;
  GtkWidget *buttons[G_N_ELEMENTS (marks)];
  NbSetDraft *draft;
  gboolean is_for_reasons;
};

G_DEFINE_FINAL_TYPE (NbMarkSwitches, nb_mark_switches, ADW_TYPE_BIN)

static NbElement *
find_holder (NbMarkSwitches *self, const NbElement *step)
{
  NbStepPicture picture = nb_set_draft_get_picture (self->draft);

  return self->is_for_reasons && picture.kind == NB_PICTURE_REASON
             ? nb_step_find_holder (step, picture)
             : (NbElement *) step;
}

static gboolean
draws_something (NbMarkSwitches *self, const char *mark, const NbPosition *position)
{
  gboolean has_values = FALSE, has_strategy = FALSE, has_only_rows = TRUE;

  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    {
      has_values |= nb_term_game (term)->art->get_place_value != NULL;
      has_strategy |= nb_term_game (term)->art->paint_strategy != NULL;
      has_only_rows &= nb_term_is_nim_heap (term) && nb_term_game (term)->spell != NULL;
    }
  if (g_str_equal (mark, "groups"))
    return has_values;
  if (g_str_equal (mark, "columns"))
    return has_only_rows;
  if (g_str_equal (mark, "pairs"))
    return has_strategy;
  if (g_str_equal (mark, "mirror"))
    return position->start->n_terms == 2;
  return !g_str_equal (mark, "lengths") || self->is_for_reasons;
}

static void
update (NbMarkSwitches *self, NbDraftChange change)
{
  const NbElement *holder = find_holder (self, nb_set_draft_get_step (self->draft));
  g_auto (NbBeat) seen = { 0 };

  if (change == NB_DRAFT_WORDS)
    return;
  nb_set_draft_look (self->draft, nb_set_draft_get_picture (self->draft), &seen);
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      gboolean is_on = nb_element_shows (holder, marks[i].id);

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[i]), is_on);
      gtk_widget_set_visible (self->buttons[i],
                              is_on || draws_something (self, marks[i].id, seen.position));
    }
}

static void
on_clicked (NbMarkSwitches *self, GtkWidget *button)
{
  NbElement *step = nb_set_draft_copy_step (self->draft);
  NbElement *holder = find_holder (self, step);

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (self->buttons[i] == button)
      nb_element_set_mark (holder, marks[i].id, !nb_element_shows (holder, marks[i].id));
  nb_set_draft_commit (self->draft, step, nb_set_draft_get_picture (self->draft));
}

static void
nb_mark_switches_class_init (NbMarkSwitchesClass *klass)
{
}

static void
nb_mark_switches_init (NbMarkSwitches *self)
{
  NbWrapBox *box = g_object_new (NB_TYPE_WRAP_BOX, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      self->buttons[i] = gtk_toggle_button_new_with_label (_ (marks[i].label));
      nb_signal_listen (self->buttons[i], "clicked", on_clicked, self);
      nb_wrap_box_append (box, self->buttons[i]);
    }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  gtk_widget_add_css_class (GTK_WIDGET (self), "marks");
  gtk_widget_add_css_class (GTK_WIDGET (self), "choices");
}

GtkWidget *
nb_mark_switches_new (NbSetDraft *draft, gboolean is_for_reasons)
{
  NbMarkSwitches *self = g_object_new (NB_TYPE_MARK_SWITCHES, NULL);

  self->draft = draft;
  self->is_for_reasons = is_for_reasons;
  nb_signal_listen (draft, "changed", update, self);
  return GTK_WIDGET (self);
}

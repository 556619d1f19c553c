#include "session/learn/nb-set-draft.h"

#include "core/nb-base.h"
#include "games/nb-notation.h"
#include "session/learn/nb-set-file.h"
#include "session/learn/nb-step-check.h"

#include <glib/gi18n.h>

#define FIRST_POSITION "N3 + N4"

const char *const nb_set_draft_kinds[] = { "who-wins", "move",  "all-wins", "nimber",
                                           "longest",  "build", NULL };

static NbElement *
get_data (NbSetDraft *self)
{
  return (NbElement *) self->set->data;
}

static NbElement *
get_step (NbSetDraft *self)
{
  return (NbElement *) nb_set_draft_get_exercise (self).data;
}

static gboolean
check_length (guint length, GError **error)
{
  return length <= NB_MAX_OWN_STEPS
         || nb_fail (error, NB_ERROR_LIMIT, _ ("A set has from 1 to 500 challenges."));
}

NbSetDraft *
nb_set_draft_new (NbClassroom *classroom, NbChapter *source, gboolean replaces, GError **error)
{
  g_autoptr (NbPosition) first = nb_position_parse (FIRST_POSITION, NULL);
  g_autofree char *title =
      source != NULL ? g_strdup_printf (_ ("%s (Copy)"), nb_chapter_get_title (source)) : NULL;
  NbSetDraft *self;

  if (source != NULL && !check_length (nb_chapter_get_length (source), error))
    return NULL;
  self = g_new (NbSetDraft, 1);
  *self = (NbSetDraft){ classroom, replaces ? nb_chapter_ref (source) : NULL,
                        nb_chapter_new_own (nb_chapter_copy_data (source)) };
  if (source == NULL)
    {
      g_ptr_array_add (get_data (self)->children, nb_step_data_new (nb_set_draft_kinds[0], first));
      nb_chapter_find_steps (self->set);
    }
  else if (!replaces)
    {
      nb_element_give_new_id (get_data (self));
      nb_element_set_lines (get_data (self), "title", title);
    }
  return self;
}

void
nb_set_draft_free (NbSetDraft *self)
{
  g_clear_pointer (&self->kept, nb_chapter_unref);
  nb_chapter_unref (self->set);
  g_free (self);
}

NbExercise
nb_set_draft_get_exercise (NbSetDraft *self)
{
  return nb_chapter_get_exercise (self->set, self->selected);
}

NbPosition *
nb_set_draft_get_position (NbSetDraft *self)
{
  guint dials[NB_N_DIALS];

  nb_exercise_get_dials (nb_set_draft_get_exercise (self), dials);
  return nb_exercise_get_position (nb_set_draft_get_exercise (self), 0, dials);
}

gboolean
nb_set_draft_is_special (NbSetDraft *self)
{
  const NbElement *step = get_step (self);
  const char *position = nb_element_get (step, "position");

  return !g_strv_contains (nb_set_draft_kinds, nb_element_get (step, "kind")) || position == NULL
         || strchr (position, '{') != NULL || nb_element_get (step, "goal") != NULL
         || nb_element_get (step, "twins") != NULL;
}

void
nb_set_draft_rename (NbSetDraft *self, const char *title)
{
  nb_element_set_lines (get_data (self), "title", title);
  if (nb_element_find (get_data (self), "title") == NULL)
    nb_element_set_lines (get_data (self), "title", _ ("New Set"));
  self->has_changed = TRUE;
}

void
nb_set_draft_set_paragraphs (NbSetDraft *self, const char *child, const GPtrArray *paragraphs)
{
  nb_element_set_paragraphs (get_step (self), child, paragraphs);
  /* The questions of the cases would hide the new one. */
  for (guint i = 0;
       g_str_equal (child, "question") && i < nb_element_count (get_step (self), "case"); i++)
    nb_prose_clear (nb_element_find_nth (get_step (self), "case", i)->prose);
  self->has_changed = TRUE;
}

void
nb_set_draft_ask_why (NbSetDraft *self, gboolean asks)
{
  nb_element_set (get_step (self), "why", asks ? "yes" : NULL);
  self->has_changed = TRUE;
}

NbElement *
nb_set_draft_steal (NbSetDraft *self)
{
  guint at = 0;
  NbElement *step;

  g_ptr_array_find (get_data (self)->children, get_step (self), &at);
  step = g_ptr_array_steal_index (get_data (self)->children, at);
  nb_chapter_find_steps (self->set);
  self->selected -= self->selected > 0 && self->selected == nb_chapter_get_length (self->set);
  self->has_changed = TRUE;
  return step;
}

void
nb_set_draft_insert (NbSetDraft *self, guint index, NbElement *step)
{
  GPtrArray *children = get_data (self)->children;
  guint at;

  self->selected = MIN (index, nb_chapter_get_length (self->set));
  g_ptr_array_insert (children, g_ptr_array_find (children, get_step (self), &at) ? (int) at : -1,
                      step);
  nb_chapter_find_steps (self->set);
  self->has_changed = TRUE;
}

/* It is another question now, so it gets a new id, and nobody has answered it yet. */
gboolean
nb_set_draft_set_question (NbSetDraft *self,
                           const char *kind,
                           const NbPosition *position,
                           GError **error)
{
  static const char *const wordings[] = { "title", "text", "question", "hint", "reason" };
  g_autoptr (NbElement) step = nb_step_data_new (kind, position);
  guint index = self->selected;

  for (guint i = 0; i < G_N_ELEMENTS (wordings); i++)
    {
      g_autoptr (GPtrArray) paragraphs = g_ptr_array_new ();
      const NbElement *child;

      while ((child = nb_element_find_nth (get_step (self), wordings[i], paragraphs->len)) != NULL)
        g_ptr_array_add (paragraphs, child->prose);
      nb_element_set_paragraphs (step, wordings[i], paragraphs);
    }
  nb_element_set (step, "why", nb_element_get (get_step (self), "why"));
  if (!nb_step_data_check (step, error))
    return FALSE;
  nb_element_free (nb_set_draft_steal (self));
  nb_set_draft_insert (self, index, g_steal_pointer (&step));
  return TRUE;
}

gboolean
nb_set_draft_add (NbSetDraft *self, GError **error)
{
  g_autoptr (NbPosition) position = nb_set_draft_get_position (self);

  if (!check_length (nb_chapter_get_length (self->set) + 1, error))
    return FALSE;
  nb_set_draft_insert (self, self->selected + 1,
                       nb_step_data_new (nb_set_draft_kinds[0], position));
  return TRUE;
}

void
nb_set_draft_move (NbSetDraft *self, int by)
{
  guint index = self->selected + by;

  if (index < nb_chapter_get_length (self->set))
    nb_set_draft_insert (self, index, nb_set_draft_steal (self));
}

NbChapter *
nb_set_draft_keep (NbSetDraft *self)
{
  g_autoptr (NbChapter) copy = nb_chapter_new_own (nb_element_copy (self->set->data));
  g_autoptr (NbChapter) old = self->kept;

  self->has_changed = FALSE;
  self->kept = nb_chapter_ref (old != NULL ? nb_classroom_replace_set (self->classroom, old, copy)
                                           : nb_classroom_add_set (self->classroom, copy));
  return self->kept;
}

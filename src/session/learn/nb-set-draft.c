#include "session/learn/nb-set-draft.h"

#include "core/nb-signals.h"
#include "games/nb-notation.h"
#include "session/learn/nb-set-file.h"
#include "session/learn/nb-step-check.h"

#define FIRST_POSITION "N3 + N4"
#define MOST_UNDOS 50

typedef struct
{
  NbChapter *set;
  guint selected;
  NbStepPicture picture;
  const char *caution;
} Version;

struct _NbSetDraft
{
  GObject parent_instance;
  NbClassroom *classroom;
  NbWorker *worker;
  NbChapter *kept; /* The set in the classroom that this takes the place of, or NULL. */
  Version now;
  GArray *history[2]; /* Of Version: to undo, and to redo. */
  gboolean is_typing; /* Words that follow each other are undone together. */
  gboolean has_changed;
  GError *problem;
  NbTask *trial;
};

G_DEFINE_FINAL_TYPE (NbSetDraft, nb_set_draft, G_TYPE_OBJECT)

NbExercise
nb_set_draft_get_exercise (NbSetDraft *self)
{
  return nb_chapter_get_exercise (self->now.set, self->now.selected);
}

NbStepPicture
nb_set_draft_get_picture (NbSetDraft *self)
{
  return self->now.picture;
}

static NbElement *
get_data (NbSetDraft *self)
{
  return (NbElement *) self->now.set->data;
}

static NbElement *
get_step (NbSetDraft *self)
{
  return (NbElement *) nb_set_draft_get_exercise (self).data;
}

static NbChapter *
copy_set (NbSetDraft *self)
{
  return nb_chapter_new_own (nb_element_copy (get_data (self)));
}

static void
announce (NbSetDraft *self, NbDraftChange change)
{
  g_signal_emit_by_name (self, "changed", change);
}

static void
on_trial_changed (NbSetDraft *self)
{
  if (nb_set_draft_get_solution (self) == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->trial, self);
  nb_task_set_running (self->trial, FALSE);
  announce (self, NB_DRAFT_VERDICT);
}

static void
start_trial (NbSetDraft *self)
{
  g_autoptr (NbChapter) copy = copy_set (self);
  NbExercise exercise = nb_chapter_get_exercise (copy, self->now.selected);

  g_clear_object (&self->trial);
  self->trial = nb_task_new (self->worker, self->classroom, exercise);
  nb_task_set_recording (self->trial, FALSE);
  nb_task_set_case (self->trial, self->now.picture.kind == NB_PICTURE_CASE
                                     ? self->now.picture.index
                                     : nb_exercise_count_cases (exercise) - 1);
  nb_signal_listen (self->trial, "changed", on_trial_changed, self);
  nb_task_set_running (self->trial, TRUE);
}

static void
show (NbSetDraft *self, NbStepPicture picture, NbDraftChange change)
{
  self->now.picture = nb_step_find_holder (get_step (self), picture) != NULL
                          ? picture
                          : nb_step_get_main_picture (get_step (self));
  self->is_typing = FALSE;
  g_clear_error (&self->problem);
  start_trial (self);
  announce (self, change);
}

void
nb_set_draft_select (NbSetDraft *self, guint index)
{
  if (index != self->now.selected)
    self->now.caution = NULL;
  self->now.selected = index;
  show (self, nb_step_get_main_picture (get_step (self)), NB_DRAFT_STEP);
}

void
nb_set_draft_select_picture (NbSetDraft *self, NbStepPicture picture)
{
  show (self, picture, NB_DRAFT_STEP);
}

const NbSolution *
nb_set_draft_get_solution (NbSetDraft *self)
{
  return nb_task_get_state (self->trial)->solution;
}

const GError *
nb_set_draft_get_problem (NbSetDraft *self)
{
  return self->problem;
}

const char *
nb_set_draft_get_caution (NbSetDraft *self)
{
  return self->now.caution;
}

/* The reasons are about the last case, which is not always the one that has been solved. */
static void
look_at_reason (NbSetDraft *self, const NbElement *reason, const guint *dials, NbBeat *seen)
{
  NbExercise exercise = nb_set_draft_get_exercise (self);
  g_autoptr (NbPosition) start =
      nb_exercise_get_position (exercise, nb_exercise_count_cases (exercise) - 1, dials);
  g_autoptr (NbSolution) blank = nb_solution_new_blank (start);
  const NbSolution *solution = nb_set_draft_get_solution (self);
  g_autoptr (GArray) beats = NULL;

  if (solution == NULL || !nb_position_equal (solution->analysis->position, start))
    solution = blank;
  beats = nb_beats_list (exercise, solution, dials, TRUE);
  for (guint i = 0; i < beats->len; i++)
    if (g_array_index (beats, NbBeat, i).source == reason)
      {
        nb_beats_look (beats, i, solution->analysis->position, seen);
        return;
      }
  seen->position = g_steal_pointer (&start);
}

void
nb_set_draft_look (NbSetDraft *self, NbStepPicture picture, NbBeat *beat)
{
  guint dials[NB_N_DIALS];

  *beat = (NbBeat){ .reveal = nb_element_get_reveal (get_step (self)) };
  nb_exercise_get_dials (nb_set_draft_get_exercise (self), dials);
  if (picture.kind == NB_PICTURE_REASON)
    look_at_reason (self, nb_step_find_holder (get_step (self), picture), dials, beat);
  else
    beat->position = nb_pattern_fill (nb_step_get_pattern (get_step (self), picture), dials, NULL);
}

/* Call it before each change. */
static void
remember (NbSetDraft *self)
{
  Version version = { copy_set (self), self->now.selected, self->now.picture, self->now.caution };

  if (self->history[0]->len == MOST_UNDOS)
    g_array_remove_index (self->history[0], 0);
  g_array_append_val (self->history[0], version);
  g_array_set_size (self->history[1], 0);
  self->has_changed = TRUE;
}

gboolean
nb_set_draft_can_undo (NbSetDraft *self, gboolean forwards)
{
  return self->history[forwards]->len > 0;
}

void
nb_set_draft_undo (NbSetDraft *self, gboolean forwards)
{
  GArray *from = self->history[forwards];

  if (from->len == 0)
    return;
  g_array_append_val (self->history[!forwards], self->now);
  self->now = g_array_index (from, Version, from->len - 1);
  nb_chapter_ref (self->now.set);
  g_array_set_size (from, from->len - 1);
  self->has_changed = TRUE;
  show (self, self->now.picture, NB_DRAFT_SET);
}

const NbElement *
nb_set_draft_find_owner (NbSetDraft *self, NbWordsOwner owner)
{
  if (owner == NB_WORDS_OF_PICTURE)
    return nb_step_find_holder (get_step (self), self->now.picture);
  if (owner == NB_WORDS_OF_NOTES)
    return nb_element_find (get_data (self), "notes");
  return owner == NB_WORDS_OF_SET ? get_data (self) : get_step (self);
}

void
nb_set_draft_set_words (NbSetDraft *self,
                        NbWordsOwner owner,
                        const char *child,
                        const GPtrArray *paragraphs)
{
  NbElement *element;

  if (!self->is_typing)
    remember (self);
  self->is_typing = self->has_changed = TRUE;
  if (nb_set_draft_find_owner (self, owner) == NULL)
    g_ptr_array_add (get_data (self)->children, nb_element_new ("notes"));
  element = (NbElement *) nb_set_draft_find_owner (self, owner);
  if (child != NULL)
    nb_element_set_paragraphs (element, child, paragraphs);
  else
    {
      nb_prose_clear (element->prose);
      nb_prose_extend (element->prose, paragraphs->pdata[0]);
    }
  if (nb_element_find (get_data (self), "title") == NULL)
    nb_element_set_lines (get_data (self), "title", _ ("New Set"));
  announce (self, NB_DRAFT_WORDS);
}

void
nb_set_draft_allow_theory (NbSetDraft *self, gboolean allowed)
{
  remember (self);
  nb_element_set (get_data (self), "theory", allowed ? "yes" : NULL);
  show (self, self->now.picture, NB_DRAFT_STEP);
}

static NbElement *
steal_step (NbSetDraft *self)
{
  guint at = 0;
  NbElement *step;

  g_ptr_array_find (get_data (self)->children, get_step (self), &at);
  step = g_ptr_array_steal_index (get_data (self)->children, at);
  nb_chapter_find_steps (self->now.set);
  return step;
}

static void
insert_step (NbSetDraft *self, guint index, NbElement *step)
{
  GPtrArray *children = get_data (self)->children;
  guint at;

  self->now.selected = index;
  self->now.caution = NULL;
  g_ptr_array_insert (children, g_ptr_array_find (children, get_step (self), &at) ? (int) at : -1,
                      step);
  nb_chapter_find_steps (self->now.set);
}

NbElement *
nb_set_draft_copy_step (NbSetDraft *self)
{
  return nb_element_copy (get_step (self));
}

/* For a step that now asks something else. */
static const char *
find_caution (const NbElement *step, const NbElement *before)
{
  if (nb_element_count (step, "rule") < nb_element_count (before, "rule"))
    return _ ("The rules went with the grid. Undo brings them back.");
  if (nb_element_find (step, "reason") != NULL || nb_element_find (step, "hint") != NULL
      || nb_element_find (step, "text") != NULL)
    return _ ("The task has changed. Check that its words and its explanation still fit.");
  return NULL;
}

gboolean
nb_set_draft_commit (NbSetDraft *self, NbElement *step, NbStepPicture picture)
{
  const char *caution = self->now.caution;

  g_clear_error (&self->problem);
  if (!nb_step_data_check (step, &self->problem))
    {
      nb_element_free (step);
      announce (self, NB_DRAFT_VERDICT);
      return FALSE;
    }
  /* Nobody has answered another question yet. */
  if (!nb_steps_ask_the_same (step, get_step (self)))
    {
      nb_element_give_new_id (step);
      caution = find_caution (step, get_step (self));
    }
  remember (self);
  nb_element_free (steal_step (self));
  insert_step (self, self->now.selected, step);
  self->now.caution = caution;
  show (self, picture, NB_DRAFT_STEP);
  return TRUE;
}

gboolean
nb_set_draft_set_pattern (NbSetDraft *self, const char *pattern)
{
  g_autoptr (NbPosition) position = NULL;
  NbElement *step;

  g_clear_error (&self->problem);
  position = nb_position_parse (pattern, &self->problem);
  /* Only some pictures can have dials. */
  if (position == NULL
      && (!g_regex_match_simple ("\\{[nmk]", pattern, 0, 0)
          || (self->now.picture.kind != NB_PICTURE_CASE
              && self->now.picture.kind != NB_PICTURE_REASON)))
    {
      announce (self, NB_DRAFT_VERDICT);
      return FALSE;
    }
  step = nb_set_draft_copy_step (self);
  if (position != NULL)
    {
      g_autofree char *tidy = nb_position_to_string (position);

      nb_step_set_pattern (step, self->now.picture, tidy);
    }
  else
    nb_step_set_pattern (step, self->now.picture, pattern);
  return nb_set_draft_commit (self, step, self->now.picture);
}

static gboolean
check_length (guint length, GError **error)
{
  return length <= NB_MAX_OWN_STEPS
         || nb_fail (error, NB_ERROR_LIMIT, _ ("A set has from 1 to 500 steps."));
}

gboolean
nb_set_draft_add (NbSetDraft *self, GError **error)
{
  g_auto (NbBeat) beat = { 0 };

  if (!check_length (nb_chapter_get_length (self->now.set) + 1, error))
    return FALSE;
  nb_set_draft_look (self, nb_step_get_main_picture (get_step (self)), &beat);
  remember (self);
  insert_step (self, self->now.selected + 1, nb_step_data_new ("who-wins", beat.position));
  show (self, (NbStepPicture){ NB_PICTURE_CASE }, NB_DRAFT_SET);
  return TRUE;
}

void
nb_set_draft_move (NbSetDraft *self, int by)
{
  guint index = self->now.selected + by;

  if (index >= nb_chapter_get_length (self->now.set))
    return;
  remember (self);
  insert_step (self, index, steal_step (self));
  show (self, self->now.picture, NB_DRAFT_SET);
}

void
nb_set_draft_remove (NbSetDraft *self)
{
  if (nb_chapter_get_length (self->now.set) == 1)
    return;
  remember (self);
  nb_element_free (steal_step (self));
  self->now.caution = NULL;
  self->now.selected = MIN (self->now.selected, nb_chapter_get_length (self->now.set) - 1);
  show (self, nb_step_get_main_picture (get_step (self)), NB_DRAFT_SET);
}

gboolean
nb_set_draft_has_changed (NbSetDraft *self)
{
  return self->has_changed;
}

NbExercise
nb_set_draft_keep (NbSetDraft *self)
{
  g_autoptr (NbChapter) copy = copy_set (self);
  g_autoptr (NbChapter) old = self->kept;

  self->has_changed = FALSE;
  self->kept = nb_chapter_ref (old != NULL ? nb_classroom_replace_set (self->classroom, old, copy)
                                           : nb_classroom_add_set (self->classroom, copy));
  return nb_chapter_get_exercise (self->kept, self->now.selected);
}

static void
clear_version (gpointer version)
{
  g_clear_pointer (&((Version *) version)->set, nb_chapter_unref);
}

gboolean
nb_set_draft_open (NbSetDraft *self, NbExercise source, gboolean replaces, GError **error)
{
  g_autoptr (NbPosition) first = nb_position_parse (FIRST_POSITION, NULL);
  g_autofree char *title =
      source.chapter != NULL
          ? g_strdup_printf (_ ("%s (Copy)"), nb_chapter_get_title (source.chapter))
          : NULL;

  if (source.chapter != NULL && !check_length (nb_chapter_get_length (source.chapter), error))
    return FALSE;
  g_clear_pointer (&self->kept, nb_chapter_unref);
  clear_version (&self->now);
  g_array_set_size (self->history[0], 0);
  g_array_set_size (self->history[1], 0);
  self->kept = replaces ? nb_chapter_ref (source.chapter) : NULL;
  self->now = (Version){ nb_chapter_new_own (nb_chapter_copy_data (source.chapter)), source.index };
  self->has_changed = FALSE;
  if (source.chapter == NULL)
    insert_step (self, 0, nb_step_data_new ("who-wins", first));
  else if (!replaces)
    {
      nb_element_give_new_id (get_data (self));
      nb_element_set_lines (get_data (self), "title", title);
    }
  show (self, nb_step_get_main_picture (get_step (self)), NB_DRAFT_SET);
  return TRUE;
}

static void
nb_set_draft_finalize (GObject *object)
{
  NbSetDraft *self = NB_SET_DRAFT (object);

  g_clear_object (&self->trial);
  g_clear_pointer (&self->kept, nb_chapter_unref);
  clear_version (&self->now);
  g_array_unref (self->history[0]);
  g_array_unref (self->history[1]);
  g_clear_error (&self->problem);
  G_OBJECT_CLASS (nb_set_draft_parent_class)->finalize (object);
}

static void
nb_set_draft_class_init (NbSetDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_set_draft_finalize;
  nb_signal_new (klass, "changed", G_TYPE_UINT);
}

static void
nb_set_draft_init (NbSetDraft *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->history); i++)
    {
      self->history[i] = g_array_new (FALSE, FALSE, sizeof (Version));
      g_array_set_clear_func (self->history[i], clear_version);
    }
}

NbSetDraft *
nb_set_draft_new (NbClassroom *classroom, NbWorker *worker)
{
  NbSetDraft *self = g_object_new (NB_TYPE_SET_DRAFT, NULL);

  self->classroom = classroom;
  self->worker = worker;
  return self;
}

#pragma once

/* A set that a teacher is writing, with one step and one of that step's pictures selected. Every
 * step in it can be asked at all times: a change that would spoil that is refused.
 *
 * It emits "changed" (NbDraftChange). */

#include "session/learn/nb-step-edit.h"
#include "session/learn/nb-task.h"

/* From the smallest. Each includes those before it. */
typedef enum
{
  NB_DRAFT_WORDS,   /* They were typed, so the field that they came from is up to date. */
  NB_DRAFT_VERDICT, /* The solution or the problem. */
  NB_DRAFT_STEP,    /* The selected step, or which of its pictures is selected. */
  NB_DRAFT_SET,
} NbDraftChange;

/* Whose words a field holds. */
typedef enum
{
  NB_WORDS_OF_SET,
  NB_WORDS_OF_NOTES,
  NB_WORDS_OF_STEP,
  NB_WORDS_OF_PICTURE, /* The selected case or reason. */
} NbWordsOwner;

#define NB_TYPE_SET_DRAFT (nb_set_draft_get_type ())
G_DECLARE_FINAL_TYPE (NbSetDraft, nb_set_draft, NB, SET_DRAFT, GObject)

NbSetDraft *nb_set_draft_new (NbClassroom *classroom, NbWorker *worker);

/* Starts afresh from @source, or with NULL from one step. With @replaces it is that set that
 * changes, and otherwise a copy. Call it before anything else. */
gboolean nb_set_draft_open (NbSetDraft *self, NbExercise source, gboolean replaces, GError **error);

/* The selected step. Its chapter changes in place, so it is not for other threads. */
NbExercise nb_set_draft_get_exercise (NbSetDraft *self);
NbStepPicture nb_set_draft_get_picture (NbSetDraft *self);
void nb_set_draft_select (NbSetDraft *self, guint index);
void nb_set_draft_select_picture (NbSetDraft *self, NbStepPicture picture);

/* What pupils will be marked by, for the selected case or else the last. NULL until it is found. */
const NbSolution *nb_set_draft_get_solution (NbSetDraft *self);

/* Why the last change was refused, or NULL. */
const GError *nb_set_draft_get_problem (NbSetDraft *self);

/* What the changes to the selected step may have spoilt, translated. Or NULL. */
const char *nb_set_draft_get_caution (NbSetDraft *self);

/* Any picture of the selected step, as pupils will see it. @beat always gets a position, and
 * must be cleared. */
void nb_set_draft_look (NbSetDraft *self, NbStepPicture picture, NbBeat *beat);

/* NULL if there is none yet. */
const NbElement *nb_set_draft_find_owner (NbSetDraft *self, NbWordsOwner owner);

/* Each NbProse becomes one child of that name. With a NULL @child, the only one becomes the owner's
 * own words. */
void nb_set_draft_set_words (NbSetDraft *self,
                             NbWordsOwner owner,
                             const char *child,
                             const GPtrArray *paragraphs);
void nb_set_draft_allow_theory (NbSetDraft *self, gboolean allowed);

/* To change the selected step, change a copy and commit that, which takes it over. */
NbElement *nb_set_draft_copy_step (NbSetDraft *self);
gboolean nb_set_draft_commit (NbSetDraft *self, NbElement *step, NbStepPicture picture);

/* These do both. A NULL @value removes the attribute. */
gboolean nb_set_draft_set_attribute (NbSetDraft *self, const char *attribute, const char *value);
gboolean nb_set_draft_set_pattern (NbSetDraft *self, const char *pattern);
gboolean nb_set_draft_set_position (NbSetDraft *self, const NbPosition *position);

/* If the position does not suit that kind, the step takes one that does. */
void nb_set_draft_set_kind (NbSetDraft *self, const char *kind);

/* Plays @move in the selected picture. Each move of an explanation gets a sentence of its own. */
void nb_set_draft_play (NbSetDraft *self, NbMove move);

/* Adds a step after the selected one, about the same position. */
gboolean nb_set_draft_add (NbSetDraft *self, GError **error);
void nb_set_draft_move (NbSetDraft *self, int by);

/* Removes the selected step, unless it is the only one. */
void nb_set_draft_remove (NbSetDraft *self);

/* Backwards, or forwards again. */
gboolean nb_set_draft_can_undo (NbSetDraft *self, gboolean forwards);
void nb_set_draft_undo (NbSetDraft *self, gboolean forwards);

gboolean nb_set_draft_has_changed (NbSetDraft *self);

/* Puts it in the classroom. Returns the selected step of the set there, borrowed. */
NbExercise nb_set_draft_keep (NbSetDraft *self);

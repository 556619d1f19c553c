#pragma once

#include "session/learn/nb-classroom.h"

/* A set that a teacher is writing. Every step in it can be asked at all times: a change that would
 * spoil that is refused. */
typedef struct
{
  NbClassroom *classroom;
  NbChapter *kept; /* The set in the classroom that this takes the place of, or NULL. */
  NbChapter *set;  /* As it is now. Its data changes, so it is not for other threads. */
  guint selected;
  gboolean has_changed;
} NbSetDraft;

/* The kinds of step that can be chosen, and then NULL. */
extern const char *const nb_set_draft_kinds[];

/* Starts from @source, or with NULL from one challenge. With @replaces it is that set that changes,
 * and otherwise a copy. */
NbSetDraft *
nb_set_draft_new (NbClassroom *classroom, NbChapter *source, gboolean replaces, GError **error);
void nb_set_draft_free (NbSetDraft *self);

NbExercise nb_set_draft_get_exercise (NbSetDraft *self);
NbPosition *nb_set_draft_get_position (NbSetDraft *self);

/* Whether the selected step is more than one question about one position. Then only its words can
 * change. */
gboolean nb_set_draft_is_special (NbSetDraft *self);

void nb_set_draft_rename (NbSetDraft *self, const char *title);

/* These change the selected step. Each NbProse becomes one child of that name. */
void nb_set_draft_set_paragraphs (NbSetDraft *self, const char *child, const GPtrArray *paragraphs);
void nb_set_draft_ask_why (NbSetDraft *self, gboolean asks);
gboolean nb_set_draft_set_question (NbSetDraft *self,
                                    const char *kind,
                                    const NbPosition *position,
                                    GError **error);

/* Adds a step after the selected one, about the same position. */
gboolean nb_set_draft_add (NbSetDraft *self, GError **error);
void nb_set_draft_move (NbSetDraft *self, int by);

/* Takes out the selected step, which is not the only one, or puts one back at @index. */
NbElement *nb_set_draft_steal (NbSetDraft *self);
void nb_set_draft_insert (NbSetDraft *self, guint index, NbElement *step);

/* Puts it in the classroom. Returns the set there, borrowed. */
NbChapter *nb_set_draft_keep (NbSetDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbSetDraft, nb_set_draft_free)

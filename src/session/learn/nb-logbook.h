#pragma once

/* Where the work of the pupil at this computer is written down. It emits "written" after each
 * entry, and then "done" if something has been finished for the first time. */

#include "session/learn/nb-chapter.h"
#include "session/learn/nb-pupil.h"

#define NB_TYPE_LOGBOOK (nb_logbook_get_type ())
G_DECLARE_FINAL_TYPE (NbLogbook, nb_logbook, NB, LOGBOOK, GObject)

/* Borrows @pupil. Set one before anything else. */
void nb_logbook_set_pupil (NbLogbook *self, NbPupil *pupil);
NbPupil *nb_logbook_get_pupil (NbLogbook *self);

/* An id is an exercise's, or the notation of a position that was
 * settled. */
gboolean nb_logbook_is_done (NbLogbook *self, const char *id);
void nb_logbook_mark_done (NbLogbook *self, const char *id);
gboolean nb_logbook_has_passed (NbLogbook *self, NbExercise exercise);
NbResult nb_logbook_get_result (NbLogbook *self, NbExercise exercise);

typedef enum
{
  NB_DEED_PROGRESS, /* A right answer that does not finish the step. */
  NB_DEED_ATTEMPT,
  NB_DEED_HINT,
  NB_DEED_ANSWER, /* It was shown. */
} NbDeed;

void nb_logbook_record (NbLogbook *self, NbExercise exercise, NbDeed deed);

/* Sets the time of @try. */
void nb_logbook_add_try (NbLogbook *self, NbExercise exercise, NbTry try);

/* The step at which the pupil will go on next time. */
void nb_logbook_set_last_step (NbLogbook *self, NbExercise exercise);

/* The notebook: the P-positions that the pupil has found, the shortest games first. */
void nb_logbook_note_p_position (NbLogbook *self, const NbPosition *position);
GPtrArray *nb_logbook_list_p_positions (NbLogbook *self);

/* Keeps those of @positions that have only games of @like, and its ending. A picture of any other
 * would pass for a P-position of the game on the table. */
void nb_positions_keep_like (GPtrArray *positions, const NbPosition *like);

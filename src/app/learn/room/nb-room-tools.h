#pragma once

/* What a teacher uses in front of a class. */

#include "session/learn/nb-task.h"

#include <adwaita.h>

/* A tally of raised hands. */
#define NB_TYPE_VOTES (nb_votes_get_type ())
G_DECLARE_FINAL_TYPE (NbVotes, nb_votes, NB, VOTES, GtkBox)

/* Shows the votes on the question that is being asked. Each cell of a grid is one. */
void nb_votes_follow (NbVotes *self, const NbTaskState *state);
void nb_votes_forget (NbVotes *self);

/* The P-positions that the class has found. The settings keep them. */
#define NB_TYPE_SHARED_LIST (nb_shared_list_get_type ())
G_DECLARE_FINAL_TYPE (NbSharedList, nb_shared_list, NB, SHARED_LIST, GtkBox)

void nb_shared_list_attach (NbSharedList *self, GSettings *settings);

/* @analysis is of the position on the table. The list shows only positions of its games. */
void nb_shared_list_follow (NbSharedList *self, NbAnalysis *analysis, gboolean may_add);
void nb_shared_list_add (NbSharedList *self, const NbPosition *position);

/* A clear sheet to draw on. It lets clicks through unless it "can-target". The arrow keys move the
 * pen too, and Space lowers and lifts it. */
#define NB_TYPE_PEN_FILM (nb_pen_film_get_type ())
G_DECLARE_FINAL_TYPE (NbPenFilm, nb_pen_film, NB, PEN_FILM, GtkWidget)

void nb_pen_film_wipe (NbPenFilm *self);

/* The bar under a presentation. It activates the actions of the lesson page, and emits "chosen"
 * (guint) for a step. Its buttons never move. */
#define NB_TYPE_LECTERN (nb_lectern_get_type ())
G_DECLARE_FINAL_TYPE (NbLectern, nb_lectern, NB, LECTERN, AdwBin)

/* It switches these on and off. */
void nb_lectern_attach (NbLectern *self, NbVotes *votes, NbSharedList *list, NbPenFilm *pen);

/* Call it whenever @task has changed. It must not outlive its next call. */
void nb_lectern_follow (NbLectern *self, NbTask *task);

/* Shows the next thing or the one before: an answer, a beat, a case or a step. */
void nb_lectern_turn (NbLectern *self, int by);

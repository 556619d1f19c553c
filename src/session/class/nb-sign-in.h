#pragma once

/* The slow part of signing in: making or opening a card, and gathering that pupil's work. */

#include "session/class/nb-card.h"
#include "solver/nb-worker.h"

typedef struct
{
  char *folder, *outbox;
  char *name;         /* Of a new pupil. Otherwise NULL, and then one of the @cards is opened. */
  GPtrArray *cards;   /* Several, if the teacher has merged pupils. */
  char *code;         /* As typed. A card that is open needs none. */
  gboolean is_set_up; /* If not, a new pupil gets the work that the folder has under that name. */

  NbCard *card; /* Open. NULL with an @error. */
  NbPupil *pupil;
  GPtrArray *earlier_files; /* Of the outbox, whose work is all in @pupil. */
  GError *error;
} NbSignIn;

/* Takes over the members of @request. @done gets it back, filled in, and may steal from it. */
NbJob *nb_sign_in_start (NbSignIn request,
                         void (*done) (gpointer owner, NbSignIn *result),
                         gpointer owner);

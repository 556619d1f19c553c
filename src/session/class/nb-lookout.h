#pragma once

/* What a pupil's computer looks for on each visit to the class folder. */

#include "session/class/nb-card.h"
#include "session/class/nb-courier.h"

typedef struct
{
  gboolean wants_roster; /* Otherwise it reads only the cards of this computer. */
  NbCard *signed_in;     /* Or NULL. */
  char *own_work;        /* The file of that pupil that this computer writes. */
  char *cards_stamp, *work_stamp, *sets_stamp;

  /* Each is NULL if its files still have their stamp. */
  GPtrArray *cards;
  NbPupil *work; /* What that pupil has done elsewhere. */
  GArray *plan;  /* Of a folder that has not been set up. */
} NbLookout;

void nb_lookout_look (const NbVisit *visit, gpointer lookout);
void nb_lookout_free (gpointer lookout);

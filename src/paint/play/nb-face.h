#pragma once

/* The players' faces. They never show who is ahead. */

#include "draw/nb-canvas.h"
#include "session/play/nb-opponent.h"

typedef enum
{
  NB_MOOD_CALM,
  NB_MOOD_THINKING,
  NB_MOOD_HAPPY,
  NB_MOOD_SAD,
} NbMood;

typedef struct
{
  gboolean is_person;
  guint which; /* A person's chair, or an NbOpponent. */
  NbMood mood;
} NbFace;

void nb_face_paint (gconstpointer face, cairo_t *cr, const NbTheme *theme, NbRect bounds);

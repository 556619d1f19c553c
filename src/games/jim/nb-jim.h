#pragma once

/* The state of a Jim row has a bit for each disk, set for a solid one, with the leftmost disk
 * highest. A move has a bit for each disk that it flips. */

#include "core/nb-term.h"

typedef struct
{
  NbRules rules;
  guint64 length;
} NbJimRules;

extern const NbGame nb_game_jim;
extern const NbArt nb_jim_art;

static inline guint
nb_jim_get_length (const NbTerm *row)
{
  return ((const NbJimRules *) row->rules)->length;
}

/* The shortest row with that nimber. */
NbTerm nb_jim_row (guint64 nimber);

#pragma once

/* The games on offer in Play, from data/presets.xml. */

#include "core/nb-position.h"

typedef enum
{
  NB_SIZE_SMALL,
  NB_SIZE_STANDARD,
  NB_SIZE_LARGE,
} NbSize;
typedef enum
{
  NB_ENDING_USUAL,
  NB_ENDING_NORMAL,
  NB_ENDING_MISERE,
} NbEnding;

/* The text is translated, and lasts for ever. */
typedef struct
{
  const char *id;
  const char *title;
  const char *rule;
  NbPosition *position;
} NbPreset;

/* An array of NbPreset that owns their positions. The last one is for @explored. */
GArray *nb_presets_list (NbSize size, NbEnding ending, const NbPosition *explored, GRand *rand);

/* A sum of any games, whose terms each have about @size chips. */
NbPosition *nb_position_new_random (guint n_terms, guint size, gboolean misere, GRand *rand);

#pragma once

#include "core/nb-game.h"

/* Which game a term belongs to, by the word that it starts with. */

typedef struct
{
  const NbGame *game; /* NULL if nothing is recognised. */
  const NbName *name; /* NULL for a keyword. */
  guint length;       /* 0 for a term that starts with no word. */
} NbWord;

NbWord nb_vocabulary_recognise (const NbScanner *scanner);

/* The next game that has the same keyword as @word, or none. */
NbWord nb_vocabulary_find_rival (const NbScanner *scanner, NbWord word);

/* Fails at what was not recognised. For a word, the message names the nearest known one. */
gboolean nb_vocabulary_refuse (const NbScanner *scanner, GError **error);

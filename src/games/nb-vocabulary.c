#include "games/nb-vocabulary.h"

#include "games/nb-games.h"

#define LONGEST_WORD 40

static guint
count_letters (const NbScanner *scanner)
{
  guint count = 0;

  while (nb_scanner_is_letter (scanner, count))
    count++;
  return count;
}

/* A word does not count as the start of a longer one. */
static void
try_word (const NbScanner *scanner, const char *word, NbWord candidate, NbWord *best)
{
  candidate.length = nb_scanner_measure_word (scanner, word);
  if (candidate.length > best->length
      && !(nb_scanner_is_letter (scanner, candidate.length - 1)
           && nb_scanner_is_letter (scanner, candidate.length)))
    *best = candidate;
}

NbWord
nb_vocabulary_recognise (const NbScanner *scanner)
{
  NbWord best = { 0 };

  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    {
      if ((*game)->recognises != NULL && (*game)->recognises (scanner))
        return (NbWord){ *game };
      for (const NbName *name = (*game)->names; name->word != NULL; name++)
        try_word (scanner, name->word, (NbWord){ *game, name->parse != NULL ? name : NULL }, &best);
    }
  return best;
}

NbWord
nb_vocabulary_find_rival (const NbScanner *scanner, NbWord word)
{
  const NbGame *const *game = nb_games;

  while (*game++ != word.game)
    continue;
  for (; *game != NULL && word.length > 0; game++)
    for (const NbName *name = (*game)->names; name->word != NULL; name++)
      if (name->parse == NULL && nb_scanner_measure_word (scanner, name->word) == word.length)
        return (NbWord){ *game, NULL, word.length };
  return (NbWord){ 0 };
}

typedef struct
{
  const NbScanner *scanner;
  guint length;
  const char *nearest;
  guint distance;
} Likeness;

/* The edit distance of a typed word from a known name, or from that name's first words. */
static void
compare (Likeness *self, const char *known)
{
  guint costs[LONGEST_WORD + 1];

  for (guint i = 0; i <= self->length; i++)
    costs[i] = i;
  for (const char *at = known; *at != '\0' && strlen (known) > 2; at++)
    {
      guint diagonal = costs[0]++;

      for (guint i = 1; i <= self->length; i++)
        {
          guint changed =
              diagonal
              + (nb_scanner_peek (self->scanner, i - 1) != (gunichar) g_ascii_tolower (*at));

          diagonal = costs[i];
          costs[i] = MIN (changed, MIN (costs[i], costs[i - 1]) + 1);
        }
      if (!g_ascii_isalpha (at[1]) && g_ascii_isalpha (*at) && costs[self->length] < self->distance)
        *self = (Likeness){ self->scanner, self->length, known, costs[self->length] };
    }
}

static const char *
find_nearest (const NbScanner *scanner, guint length)
{
  Likeness likeness = { scanner, length, NULL, G_MAXUINT };

  compare (&likeness, "misere");
  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    for (const NbName *name = (*game)->names; name->word != NULL; name++)
      if (g_ascii_isalpha (*name->word))
        compare (&likeness, name->word);
  return likeness.nearest;
}

gboolean
nb_vocabulary_refuse (const NbScanner *scanner, GError **error)
{
  guint length = MIN (count_letters (scanner), LONGEST_WORD);
  g_autofree char *word = nb_scanner_get_typed (scanner, 0, length);

  if (length < 2)
    return nb_scanner_fail_unexpected (scanner, error);
  return nb_scanner_fail (scanner, scanner->at, error, NB_ERROR_PARSE,
                          _ ("“%s” is not a word that Nimbers knows. The nearest is “%s”."), word,
                          find_nearest (scanner, length));
}

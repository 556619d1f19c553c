#pragma once

/* The phrases from which a pupil builds a rule, as in "the total | is a multiple of | 3". Each
 * stands for a piece of a formula. None is a rule by itself. */

#include "core/nb-position.h"

#define NB_MOST_BLANKS 5
#define NB_BLANK_SIGN "□"

typedef struct
{
  char *id;    /* Tries keep it, so it never changes. */
  char *words; /* Translated. The pupil fills in the numbers {1}, {2} and so on. */
  /* A subject has one number, or several with ";" between them. A test says what each such number
   * {x} must do, perhaps about an object {y}. A joint has the clauses {x} and {y}. */
  char *formula;
  guint usual; /* In each blank at first. */
} NbPhrase;

typedef enum
{
  NB_ROLE_JOINT,
  NB_ROLE_SUBJECT,
  NB_ROLE_TEST,
  NB_ROLE_OBJECT,
  NB_N_ROLES,
} NbRole;

/* Immutable. */
typedef struct
{
  GArray *phrases[NB_N_ROLES];
  gboolean is_about_nimbers; /* Its rules give the nimber, and not which positions are P. */
} NbPhrasebook;

/* For a grid of positions up to @largest. */
NbPhrasebook *nb_phrasebook_new (const NbPosition *largest, gboolean is_about_nimbers);
NbPhrasebook *nb_phrasebook_ref (NbPhrasebook *self);
void nb_phrasebook_unref (NbPhrasebook *self);

static inline const NbPhrase *
nb_phrasebook_get (const NbPhrasebook *self, NbRole role, guint index)
{
  return &g_array_index (self->phrases[role], NbPhrase, index);
}

guint nb_phrase_count_blanks (const NbPhrase *self);
gboolean nb_phrase_takes_object (const NbPhrase *test);

/* Its words before the first blank, that blank's number, the words after it, and so on. */
GStrv nb_phrase_split_words (const NbPhrase *self);

/* With a NULL @numbers, the blanks are drawn as boxes. */
char *nb_phrase_fill_words (const NbPhrase *self, const guint *numbers);
char *nb_phrase_fill_formula (const NbPhrase *self, const guint *numbers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbPhrasebook, nb_phrasebook_unref)

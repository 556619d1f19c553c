#include "session/learn/nb-guess.h"

static const NbPhrase *
get_phrase (const NbGuess *self, const NbPhrasebook *book, guint clause, NbRole role)
{
  return nb_phrasebook_get (book, role, self->clauses[clause][role].phrase);
}

void
nb_guess_choose (NbGuess *self, const NbPhrasebook *book, guint clause, NbRole role, guint phrase)
{
  NbWording *wording = &self->clauses[clause][role];

  wording->phrase = phrase;
  for (guint i = 0; i < NB_MOST_BLANKS; i++)
    wording->numbers[i] = get_phrase (self, book, clause, role)->usual;
}

NbGuess
nb_guess_start (const NbPhrasebook *book)
{
  NbGuess self = { 1 };

  for (guint clause = 0; clause < NB_MOST_CONDITIONS; clause++)
    for (NbRole role = 0; role < NB_N_ROLES; role++)
      nb_guess_choose (&self, book, clause, role, 0);
  return self;
}

gboolean
nb_guess_has (const NbGuess *self, const NbPhrasebook *book, guint clause, NbRole role)
{
  return clause < self->n_clauses && (role != NB_ROLE_JOINT || clause > 0)
         && (role != NB_ROLE_OBJECT
             || nb_phrase_takes_object (get_phrase (self, book, clause, NB_ROLE_TEST)));
}

static char *
write_formula (const NbGuess *self, const NbPhrasebook *book, guint clause, NbRole role)
{
  return nb_phrase_fill_formula (get_phrase (self, book, clause, role),
                                 self->clauses[clause][role].numbers);
}

static char *
combine (const char *pattern, const char *x, const char *y)
{
  GString *text = g_string_new (pattern);

  g_string_replace (text, "{x}", x, 0);
  g_string_replace (text, "{y}", y, 0);
  return g_string_free (text, FALSE);
}

static char *
write_clause (const NbGuess *self, const NbPhrasebook *book, guint clause)
{
  g_autofree char *subject = write_formula (self, book, clause, NB_ROLE_SUBJECT);
  g_autofree char *test = write_formula (self, book, clause, NB_ROLE_TEST);
  g_autofree char *object = write_formula (self, book, clause, NB_ROLE_OBJECT);
  g_auto (GStrv) numbers = g_strsplit (subject, ";", -1);

  for (GStrv number = numbers; *number != NULL; number++)
    {
      g_autofree char *tested = *number;

      *number = combine (test, tested, object);
    }
  return g_strjoinv (" and ", numbers);
}

char *
nb_guess_to_claim (const NbGuess *self, const NbPhrasebook *book)
{
  g_autofree char *formula = write_clause (self, book, 0);

  for (guint clause = 1; clause < self->n_clauses; clause++)
    {
      g_autofree char *so_far = formula;
      g_autofree char *next = write_clause (self, book, clause);

      formula = combine (get_phrase (self, book, clause, NB_ROLE_JOINT)->formula, so_far, next);
    }
  return g_strdup_printf (book->is_about_nimbers ? "%s" : "lost = (%s)", formula);
}

char *
nb_guess_describe (const NbGuess *self, const NbPhrasebook *book)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint clause = 0; clause < self->n_clauses; clause++)
    for (NbRole role = 0; role < NB_N_ROLES; role++)
      {
        g_autofree char *words = nb_phrase_fill_words (get_phrase (self, book, clause, role),
                                                       self->clauses[clause][role].numbers);
        gboolean pauses = role == NB_ROLE_JOINT && !book->is_about_nimbers;

        if (!nb_guess_has (self, book, clause, role))
          continue;
        g_string_append_printf (text, "%s%s", text->len == 0 ? "" : (pauses ? ", " : " "), words);
        /* A long subject ends in a comma, which only its test needs. */
        if (role == NB_ROLE_OBJECT && g_str_has_suffix (words, ","))
          g_string_truncate (text, text->len - 1);
      }
  /* Translators: %s is a clause, such as "the total is even" or "the nimber is 2". */
  return g_strdup_printf (book->is_about_nimbers ? _ ("In every position, %s.")
                                                 : _ ("It is P exactly when %s."),
                          text->str);
}

char *
nb_guess_write (const NbGuess *self, const NbPhrasebook *book)
{
  GString *text = g_string_new (NULL);

  for (guint clause = 0; clause < self->n_clauses; clause++)
    for (NbRole role = 0; role < NB_N_ROLES; role++)
      {
        const NbPhrase *phrase = get_phrase (self, book, clause, role);

        if (!nb_guess_has (self, book, clause, role))
          continue;
        g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", phrase->id);
        for (guint i = 0; i < nb_phrase_count_blanks (phrase); i++)
          g_string_append_printf (text, ":%u", self->clauses[clause][role].numbers[i]);
      }
  return g_string_free (text, FALSE);
}

static gboolean
read_wording (NbWording *wording, const GArray *phrases, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", NB_MOST_BLANKS + 1);
  guint64 number;

  for (wording->phrase = 0; wording->phrase < phrases->len; wording->phrase++)
    if (g_strcmp0 (g_array_index (phrases, NbPhrase, wording->phrase).id, parts[0]) == 0)
      break;
  if (wording->phrase == phrases->len)
    return FALSE;
  for (guint i = 1; parts[i] != NULL; i++)
    {
      if (!g_ascii_string_to_unsigned (parts[i], 10, 0, NB_LARGEST_BLANK, &number, NULL))
        return FALSE;
      wording->numbers[i - 1] = number;
    }
  return TRUE;
}

gboolean
nb_guess_read (NbGuess *self, const NbPhrasebook *book, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", NB_MOST_CONDITIONS * NB_N_ROLES);
  GStrv word = words;
  NbGuess guess = nb_guess_start (book);

  for (guint clause = 0; clause < NB_MOST_CONDITIONS && (clause == 0 || *word != NULL); clause++)
    {
      guess.n_clauses = clause + 1;
      for (NbRole role = 0; role < NB_N_ROLES; role++)
        if (nb_guess_has (&guess, book, clause, role)
            && (*word == NULL
                || !read_wording (&guess.clauses[clause][role], book->phrases[role], *word++)))
          return FALSE;
    }
  if (*word == NULL)
    *self = guess;
  return *word == NULL;
}

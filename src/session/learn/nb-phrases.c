#include "session/learn/nb-phrases.h"

#include "core/nb-words.h"

#define GROUPS_ID "groups"
#define N_GROUPS 4
#define LIST_ID "list"
#define LONGEST_LIST 20
#define MOST_COLUMNS 8

static void
add (NbPhrasebook *self, NbRole role, const char *id, const char *words, const char *formula)
{
  /* A subject's numbers start alike, and so suggest nothing. */
  NbPhrase phrase = { g_strdup (id), g_strdup (words), g_strdup (formula),
                      role == NB_ROLE_TEST ? 2 : 1 };

  g_array_append_val (self->phrases[role], phrase);
}

static void
add_subject (NbPhrasebook *self, const char *id, const char *words, const char *formula)
{
  if (!self->is_about_nimbers)
    add (self, NB_ROLE_SUBJECT, id, words, formula);
  if (strchr (formula, ';') == NULL)
    add (self, NB_ROLE_OBJECT, id, words, formula);
}

/* In @formula, "#" stands for the letter of @term, and "@" for its number. */
static char *
write_for_term (const char *formula, guint term)
{
  return g_strdelimit (g_strdelimit (g_strdup (formula), "#", (char) ('a' + term)), "@",
                       (char) ('1' + term));
}

static char *
write_for_each (const char *formula, guint n_terms, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint term = 0; term < n_terms; term++)
    {
      g_autofree char *own = write_for_term (formula, term);

      g_string_append_printf (text, "%s%s", term > 0 ? separator : "", own);
    }
  return g_string_free (text, FALSE);
}

/* @words has "{A}" for the letter of the term. */
static void
add_for_term (
    NbPhrasebook *self, guint term, const char *id, const char *words, const char *formula)
{
  g_autofree char *letter = nb_words_for_letter (term);
  g_autofree char *own_id = write_for_term (id, term);
  g_autofree char *own_formula = write_for_term (formula, term);
  g_autoptr (GString) own_words = g_string_new (words);

  g_string_replace (own_words, "{A}", letter, 0);
  add_subject (self, own_id, own_words->str, own_formula);
}

/* Its number is what the pupil is to discover, so no phrase may give it. */
static gboolean
is_row_of_disks (const NbTerm *term)
{
  return nb_term_is_nim_heap (term) && nb_term_game (term)->spell != NULL;
}

static void
add_row (NbPhrasebook *self, guint term)
{
  add_for_term (self, term, "solid-#", _ ("the number of solid disks in row {A}"), "ones(#)");
  add_for_term (self, term, "length-#", _ ("the length of row {A}"), "size(@)");
  add_for_term (
      self, term, "worth-#",
      _ ("the worth of the solid disks in row {A}, if the places from the right are worth {1}, {2}, {3}, {4} and {5},"),
      "(# mod 2*{1} + #/2 mod 2*{2} + #/4 mod 2*{3} + #/8 mod 2*{4} + #/16 mod 2*{5})");
}

static void
add_number (NbPhrasebook *self, const NbPosition *like, guint term)
{
  const NbParameter *counter = nb_term_get_counter (&like->terms[term]);
  const char *noun = counter->noun != NULL ? _ (counter->noun) : _ ("the size");
  /* Translators: %s is a number of a game, such as "the size", and {A} is the game's letter. */
  g_autofree char *words =
      like->n_terms > 1 ? g_strdup_printf (_ ("%s of {A}"), noun) : g_strdup (noun);
  /* Translators: %s is a number of a game, such as "the size of A". */
  g_autofree char *rest = g_strdup_printf (_ ("the remainder when %s is divided by {1}"), words);
  gboolean is_named = counter->noun != NULL || counter->uses & NB_PARAMETER_SIZE;

  add_for_term (self, term, "#", words, is_named ? "#" : "size(@)");
  if (like->n_terms == 2 || self->is_about_nimbers)
    add_for_term (self, term, "rest-#", rest,
                  is_named ? "(# mod max({1}, 1))" : "(size(@) mod max({1}, 1))");
}

/* That of a game alone, which may be a board. */
static void
add_second_number (NbPhrasebook *self, const NbTerm *term)
{
  const NbParameter *axis = nb_term_find_axis (term, 1);
  const NbParameter *other = axis != NULL ? axis : nb_term_find_parameter (term, NB_PARAMETER_SIZE);

  if (other != NULL && other != nb_term_get_counter (term) && other->noun != NULL)
    add_subject (self, "second", _ (other->noun), axis != NULL ? "second" : "size(1)");
  if (axis == NULL)
    return;
  add_subject (self, "total", _ ("the total"), "(a + second)");
  add_subject (self, "difference", _ ("the difference"), "abs(a - second)");
  add_subject (self, "smaller", _ ("the smaller number"), "min(a, second)");
}

static void
add_columns (NbPhrasebook *self, const NbPosition *largest)
{
  g_autoptr (GString) columns = g_string_new (NULL);
  guint64 length = 2;

  for (guint term = 0; term < largest->n_terms; term++)
    length = MAX (length, nb_term_get_size (&largest->terms[term]));
  for (guint place = 0; place < MIN (length, MOST_COLUMNS); place++)
    {
      g_autofree char *disk = g_strdup_printf ("#/%u mod 2", 1U << place);
      g_autofree char *column = write_for_each (disk, largest->n_terms, " + ");

      g_string_append_printf (columns, "%s(%s)", place > 0 ? ";" : "", column);
    }
  add_subject (self, "columns", _ ("the number of solid disks in each column"), columns->str);
}

/* Each size takes as many chips as it can of those that the larger sizes leave. */
static void
add_groups (NbPhrasebook *self, guint n_terms)
{
  g_autoptr (GString) counts = g_string_new (NULL);
  g_autoptr (GString) left = g_string_new ("#");

  for (guint size = 1; size <= N_GROUPS; size++)
    {
      g_autofree char *own = g_strdup_printf ("%s/{%u}", left->str, size);
      g_autofree char *all = write_for_each (own, n_terms, " + ");

      g_string_append_printf (counts, "%s(%s)", size > 1 ? ";" : "", all);
      g_string_append_printf (left, " mod {%u}", size);
    }
  add_subject (
      self, GROUPS_ID,
      _ ("the number of groups of each size, if every heap is parted into groups of {1}, {2}, {3} and {4},"),
      counts->str);
}

static void
add_sizes (NbPhrasebook *self, guint n_terms)
{
  g_autofree char *each = write_for_each ("size(@)", n_terms, ";");

  add_subject (self, "each", _ ("each size"), each);
  add_subject (self, "total", _ ("the total"), "(size(1) + size(2) + size(3))");
  if (n_terms == 2)
    add_subject (self, "difference", _ ("the difference"), "abs(size(1) - size(2))");
  add_subject (self, "largest", _ ("the largest size"), "max(size(1), max(size(2), size(3)))");
  if (n_terms < 3)
    return;
  add_subject (self, "smaller", _ ("the total of the two smaller sizes"),
               "(size(1) + size(2) + size(3) - max(size(1), max(size(2), size(3))))");
  add_groups (self, n_terms);
}

static void
add_subjects (NbPhrasebook *self, const NbPosition *largest)
{
  guint n_rows = 0;

  for (guint term = 0; term < largest->n_terms; term++)
    {
      n_rows += is_row_of_disks (&largest->terms[term]);
      if (is_row_of_disks (&largest->terms[term]))
        add_row (self, term);
      else
        add_number (self, largest, term);
    }
  if (largest->n_terms == 1)
    add_second_number (self, largest->terms);
  else if (n_rows == largest->n_terms)
    add_columns (self, largest);
  else if (n_rows == 0)
    add_sizes (self, largest->n_terms);
}

/* A pupil may ask for a multiple of 0, which "mod" could not test. */
static void
add_tests (NbPhrasebook *self)
{
  add (self, NB_ROLE_TEST, "even", _ ("is even"), "even({x})");
  add (self, NB_ROLE_TEST, "odd", _ ("is odd"), "odd({x})");
  add (self, NB_ROLE_TEST, "is", _ ("is {1}"), "{x} = {1}");
  add (self, NB_ROLE_TEST, "above", _ ("is more than {1}"), "{x} > {1}");
  add (self, NB_ROLE_TEST, "multiple", _ ("is a multiple of {1}"), "gcd({x}, {1}) = {1}");
  add (self, NB_ROLE_TEST, "past", _ ("is {1} more than a multiple of {2}"),
       "{x} >= {1} and gcd({x} - {1}, {2}) = {2}");
  if (self->phrases[NB_ROLE_OBJECT]->len == 1)
    {
      add (
          self, NB_ROLE_TEST, LIST_ID,
          _ ("is in a list that starts 1, 2, and goes on with {1} times the last number plus {2} times the one before"),
          "");
      return;
    }
  add (self, NB_ROLE_TEST, "equals", _ ("equals"), "{x} = {y}");
  add (self, NB_ROLE_TEST, "exceeds", _ ("is {1} more than"), "{x} = {y} + {1}");
  add (self, NB_ROLE_TEST, "times", _ ("is {1} times"), "{x} = {1}*{y}");
  add (self, NB_ROLE_TEST, "fraction", _ ("is the whole part of {1} ÷ {2} times"),
       "{x} = {1}*{y}/max({2}, 1)");
}

static void
clear_phrase (gpointer data)
{
  NbPhrase *phrase = data;

  g_free (phrase->id);
  g_free (phrase->words);
  g_free (phrase->formula);
}

NbPhrasebook *
nb_phrasebook_new (const NbPosition *largest, gboolean is_about_nimbers)
{
  NbPhrasebook *self = g_atomic_rc_box_new (NbPhrasebook);

  self->is_about_nimbers = is_about_nimbers;
  for (NbRole role = 0; role < NB_N_ROLES; role++)
    {
      self->phrases[role] = g_array_new (FALSE, FALSE, sizeof (NbPhrase));
      g_array_set_clear_func (self->phrases[role], clear_phrase);
    }
  add_subjects (self, largest);
  if (!is_about_nimbers)
    {
      add_tests (self);
      add (self, NB_ROLE_JOINT, "and", _ ("and also"), "({x}) and ({y})");
      add (self, NB_ROLE_JOINT, "or", _ ("or else"), "({x}) or ({y})");
      return self;
    }
  /* Each of these rules gives every position one nimber, so none is true by saying little. */
  add (self, NB_ROLE_SUBJECT, "nimber", _ ("the nimber"), "nimber");
  add (self, NB_ROLE_TEST, "is", _ ("is {1}"), "{x} = {1}");
  add (self, NB_ROLE_TEST, "equals", _ ("equals"), "{x} = {y}");
  add (self, NB_ROLE_JOINT, "if-odd", _ ("if the size is odd, and otherwise"),
       "odd(size(1)) and ({x}) or even(size(1)) and ({y})");
  add (self, NB_ROLE_JOINT, "if-even", _ ("if the size is even, and otherwise"),
       "even(size(1)) and ({x}) or odd(size(1)) and ({y})");
  return self;
}

NbPhrasebook *
nb_phrasebook_ref (NbPhrasebook *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  for (NbRole role = 0; role < NB_N_ROLES; role++)
    g_array_unref (((NbPhrasebook *) self)->phrases[role]);
}

void
nb_phrasebook_unref (NbPhrasebook *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
nb_phrase_count_blanks (const NbPhrase *self)
{
  guint count = 0;

  while (count < NB_MOST_BLANKS
         && strstr (self->words, (char[]){ '{', (char) ('1' + count), '}', '\0' }) != NULL)
    count++;
  return count;
}

gboolean
nb_phrase_takes_object (const NbPhrase *test)
{
  return strstr (test->formula, "{y}") != NULL;
}

GStrv
nb_phrase_split_words (const NbPhrase *self)
{
  return g_regex_split_simple ("\\{([1-" G_STRINGIFY (NB_MOST_BLANKS) "])\\}", self->words, 0, 0);
}

static char *
fill (const char *pattern, const guint *numbers)
{
  GString *text = g_string_new (pattern);

  for (guint i = 0; i < NB_MOST_BLANKS; i++)
    {
      g_autofree char *digits = numbers != NULL ? g_strdup_printf ("%u", numbers[i]) : NULL;

      g_string_replace (text, (char[]){ '{', (char) ('1' + i), '}', '\0' },
                        digits != NULL ? digits : NB_BLANK_SIGN, 0);
    }
  return g_string_free (text, FALSE);
}

char *
nb_phrase_fill_words (const NbPhrase *self, const guint *numbers)
{
  return fill (self->words, numbers);
}

/* The formula language has no recurrences, so the list is written out. */
static char *
write_list (guint64 times_last, guint64 times_before)
{
  GString *text = g_string_new ("({x} = 1");

  for (guint64 before = 1, last = 2, count = 1; count < LONGEST_LIST && last <= G_MAXINT32; count++)
    {
      guint64 next = times_last * last + times_before * before;

      g_string_append_printf (text, " or {x} = %" PRIu64, last);
      before = last;
      last = next;
    }
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

static int
compare_downwards (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) b - (int) *(const guint *) a;
}

char *
nb_phrase_fill_formula (const NbPhrase *self, const guint *numbers)
{
  guint sizes[NB_MOST_BLANKS];

  if (g_str_equal (self->id, LIST_ID))
    return write_list (numbers[0], numbers[1]);
  if (!g_str_equal (self->id, GROUPS_ID))
    return fill (self->formula, numbers);
  /* The sizes of groups may be given in any order. */
  for (guint i = 0; i < NB_MOST_BLANKS; i++)
    sizes[i] = MAX (numbers[i], 1);
  qsort (sizes, N_GROUPS, sizeof *sizes, compare_downwards);
  return fill (self->formula, sizes);
}

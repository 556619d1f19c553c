#include "study/patterns/nb-template.h"

#include "core/nb-formula.h"
#include "games/nb-notation.h"

#define USUAL_NUMBER 5

/* The length of the letter in braces at the start of @text, or 0. */
static guint
measure_letter (const char *text, char *letter)
{
  const char *at = text + 1;

  if (*text != '{')
    return 0;
  at += strspn (at, " ");
  if (!g_ascii_isalpha (*at))
    return 0;
  *letter = g_ascii_tolower (*at++);
  at += strspn (at, " ");
  return *at == '}' ? (guint) (at + 1 - text) : 0;
}

/* The digits of an octal code or of a row of disks are no number. */
GArray *
nb_template_list_slots (const char *text)
{
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (NbSlot));

  for (guint at = 0; text[at] != '\0';)
    {
      char letter = 0;
      guint length = measure_letter (text + at, &letter),
            digits = strspn (text + at, "0123456789.");

      if (length > 0)
        g_array_append_vals (slots, &(NbSlot){ at, at + length, letter }, 1);
      else if (digits > 0 && memchr (text + at, '.', digits) == NULL
               && (at == 0 || text[at - 1] != 'J'))
        g_array_append_vals (slots, &(NbSlot){ at, at + digits }, 1);
      at += MAX (length + digits, 1);
    }
  return slots;
}

static guint
find_letter (const NbTemplate *self, char letter)
{
  guint index = 0;

  while (index < self->n_letters && self->letters[index][0] != letter)
    index++;
  return index;
}

static char *
spell (const NbTemplate *self, const guint64 *numbers)
{
  GString *text = g_string_new (NULL);

  for (const char *at = self->text; *at != '\0';)
    {
      char letter = 0;
      guint length = measure_letter (at, &letter);

      if (length > 0)
        g_string_append_printf (text, "%" PRIu64,
                                numbers[find_letter (self, letter) % NB_MOST_LETTERS]);
      else
        g_string_append_c (text, *at);
      at += MAX (length, 1);
    }
  return g_string_free (text, FALSE);
}

static NbPosition *
read_position (const NbTemplate *self, const guint64 *numbers)
{
  g_autofree char *text = spell (self, numbers);

  return nb_position_parse_saved (text, NULL);
}

static NbPosition *
set_numbers (const NbPosition *base, const NbAxis *axes, guint n_axes, const guint64 *numbers)
{
  g_autoptr (NbPosition) position =
      nb_position_new (base->terms, base->n_terms, base->misere, NULL);

  for (guint i = 0; i < n_axes; i++)
    if (!axes[i].parameter->set (&position->terms[axes[i].term], numbers[i], NULL))
      return NULL;
  return g_steal_pointer (&position);
}

NbPosition *
nb_template_fill (const NbTemplate *self, const guint64 *numbers)
{
  return self->is_direct ? set_numbers (self->sample, self->axes, self->n_letters, numbers)
                         : read_position (self, numbers);
}

/* Takes over both, which may be NULL. */
static gboolean
are_equal (NbPosition *first, NbPosition *second)
{
  g_autoptr (NbPosition) one = first;
  g_autoptr (NbPosition) other = second;

  return one == NULL || other == NULL ? one == other : nb_position_equal (one, other);
}

static gboolean
find_axis (NbTemplate *self, const guint64 *usual, guint letter)
{
  guint64 numbers[] = { usual[0], usual[1], usual[2] };
  g_autoptr (NbPosition) next = NULL;

  numbers[letter]++;
  next = read_position (self, numbers);
  for (guint term = 0; next != NULL && term < self->sample->n_terms; term++)
    for (const NbParameter *parameter = nb_term_game (&self->sample->terms[term])->parameters;
         parameter != NULL && parameter->get != NULL; parameter++)
      {
        self->axes[letter] = (NbAxis){ term, parameter };
        if (are_equal (set_numbers (self->sample, &self->axes[letter], 1, &numbers[letter]),
                       nb_position_ref (next)))
          return TRUE;
      }
  return FALSE;
}

/* Reading a million positions from text would take many seconds. */
static gboolean
find_axes (NbTemplate *self, const guint64 *usual)
{
  static const guint64 tried[] = { 0, 1, 2, 12, 1000 };
  const guint count = G_N_ELEMENTS (tried),
              n_trials[] = { 1, count, count * count, count * count * count };

  for (guint letter = 0; letter < self->n_letters; letter++)
    if (!find_axis (self, usual, letter))
      return FALSE;
  for (guint i = 0; i < n_trials[self->n_letters]; i++)
    {
      const guint64 numbers[] = { tried[i % count], tried[i / count % count],
                                  tried[i / count / count] };

      if (!are_equal (read_position (self, numbers),
                      set_numbers (self->sample, self->axes, self->n_letters, numbers)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
list_letters (NbTemplate *self, GError **error)
{
  g_autoptr (GArray) slots = nb_template_list_slots (self->text);

  for (guint i = 0; i < slots->len; i++)
    {
      char letter = g_array_index (slots, NbSlot, i).letter;

      if (letter == 0 || find_letter (self, letter) < self->n_letters)
        continue;
      if (self->n_letters == NB_MOST_LETTERS)
        return nb_fail (error, NB_ERROR_LIMIT, _ ("At most three numbers can vary."));
      self->letters[self->n_letters++][0] = letter;
    }
  return TRUE;
}

NbTemplate *
nb_template_parse (const char *text, guint64 likely, GError **error)
{
  const guint64 guesses[][NB_MOST_LETTERS] = {
    { 7, 4, 2 }, { 2, 4, 7 }, { 1, 1, 1 }, { 0, 0, 0 }, { likely, likely, likely }
  };
  g_autoptr (NbTemplate) self = g_new0 (NbTemplate, 1);
  g_autoptr (GError) cause = NULL;
  g_autofree char *first = NULL;

  self->text = g_utf8_make_valid (text, -1);
  if (!list_letters (self, error))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (guesses); i++)
    {
      g_autofree char *filled = spell (self, guesses[i]);
      g_autoptr (NbPosition) unchecked = read_position (self, guesses[i]);

      self->sample = nb_position_parse (filled, i == 0 ? &cause : NULL);
      if (self->sample != NULL)
        {
          self->is_direct = find_axes (self, guesses[i]);
          return g_steal_pointer (&self);
        }
      /* A rule that never ends would be let through by numbers that are too small to move. */
      if (i == 0 && unchecked != NULL)
        break;
    }
  first = spell (self, guesses[0]);
  if (self->n_letters == 0 || strlen (first) > NB_LONGEST_FORMULA)
    g_propagate_error (error, g_steal_pointer (&cause));
  else
    /* Translators: a position, and a sentence that says what is wrong with it. */
    nb_fail (error, NB_ERROR_PARSE, _ ("With numbers for the letters, that is “%s”. %s"), first,
             cause->message);
  return NULL;
}

void
nb_template_free (NbTemplate *self)
{
  g_clear_pointer (&self->sample, nb_position_unref);
  g_free (self->text);
  g_free (self);
}

char *
nb_template_name_numbers (const NbTemplate *self, const guint64 *numbers)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_letters; i++)
    g_string_append_printf (text, "%s%s = %" PRIu64, i > 0 ? ", " : "", self->letters[i],
                            numbers[i]);
  return g_string_free (text, FALSE);
}

/* With the axis @raised one above the others. NULL if that is no position. */
static char *
write_with (const NbPosition *position, const NbAxis *axes, guint n_axes, guint raised)
{
  guint64 numbers[NB_MOST_LETTERS + 1] = { USUAL_NUMBER, USUAL_NUMBER, USUAL_NUMBER };
  g_autoptr (NbPosition) changed = NULL;

  numbers[raised]++;
  changed = set_numbers (position, axes, n_axes, numbers);
  return changed != NULL ? nb_position_to_string (changed) : NULL;
}

char *
nb_template_write (const NbPosition *position, const NbAxis *axes, guint n_axes)
{
  g_autofree char *plain = write_with (position, axes, n_axes, NB_MOST_LETTERS);
  g_autoptr (GString) text = g_string_new (plain);

  for (guint i = 0; i < n_axes; i++)
    {
      g_autofree char *raised = write_with (position, axes, n_axes, i);
      gsize at = 0;

      while (plain != NULL && raised != NULL && plain[at] != '\0' && plain[at] == raised[at])
        at++;
      if (plain == NULL || raised == NULL || plain[at] != '0' + USUAL_NUMBER
          || strcmp (plain + at + 1, raised + at + 1) != 0)
        return nb_position_to_string (position);
      text->str[at] = (char) (i + 1);
    }
  for (guint i = 0; i < n_axes; i++)
    g_string_replace (text, (char[]){ (char) (i + 1), 0 },
                      (char[]){ '{', (char) (n_axes == 1 ? 'n' : 'a' + i), '}', 0 }, 1);
  return g_string_free (g_steal_pointer (&text), FALSE);
}

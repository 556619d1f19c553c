#include "storage/nb-omissions.h"

#define MOST_OMISSIONS 100
#define MOST_DESCRIBED 3
#define LONGEST_SENTENCE 200

static void
clear_omission (gpointer omission)
{
  g_free (((NbOmission *) omission)->sentence);
}

NbOmissions *
nb_omissions_new (void)
{
  GArray *self = g_array_new (FALSE, FALSE, sizeof (NbOmission));

  g_array_set_clear_func (self, clear_omission);
  return self;
}

gboolean
nb_omissions_are_full (const NbOmissions *self)
{
  return self == NULL || self->len > MOST_OMISSIONS;
}

/* A sentence quotes the file, which can hold a word of any length. */
static char *
shorten (const char *sentence)
{
  g_autofree char *valid = g_utf8_make_valid (sentence, -1);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (valid, -1) <= LONGEST_SENTENCE)
    return g_steal_pointer (&valid);
  start = g_utf8_substring (valid, 0, LONGEST_SENTENCE);
  return g_strconcat (start, "…", NULL);
}

void
nb_omissions_add (NbOmissions *self, guint64 line, const char *format, ...)
{
  g_autofree char *whole = NULL;
  g_autofree char *sentence = NULL;
  va_list arguments;
  guint index = 0;

  if (nb_omissions_are_full (self))
    return;
  va_start (arguments, format);
  whole = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  sentence = shorten (whole);
  for (; index < self->len && g_array_index (self, NbOmission, index).line <= line; index++)
    if (g_array_index (self, NbOmission, index).line == line
        && g_str_equal (g_array_index (self, NbOmission, index).sentence, sentence))
      return;
  if (self->len == MOST_OMISSIONS)
    g_array_append_vals (
        self, &(NbOmission){ line, g_strdup (_ ("More is ignored, too much to list.")) }, 1);
  else
    g_array_insert_vals (self, index, &(NbOmission){ line, g_steal_pointer (&sentence) }, 1);
}

char *
nb_omissions_describe (const NbOmissions *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) further = g_string_new (NULL);
  guint n_further = 0;

  if (self->len == 0)
    return NULL;
  g_string_printf (text, _ ("“%s” was opened, but not all of it is used."), name);
  for (guint i = 0; i < self->len; i++)
    {
      const NbOmission *omission = &g_array_index (self, NbOmission, i);

      if (i < MOST_DESCRIBED)
        /* Translators: %s is a sentence that says what is ignored. */
        g_string_append_printf (g_string_append_c (text, '\n'), _ ("Line %" PRIu64 ": %s"),
                                omission->line, omission->sentence);
      else if (i == MOST_DESCRIBED || omission->line != omission[-1].line)
        g_string_append_printf (further, "%s%" PRIu64, n_further++ > 0 ? ", " : "", omission->line);
    }
  if (n_further > 0)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        /* Translators: %s is a list of numbers. */
        NB_NGETTEXT ("More is ignored in line %s.", "More is ignored in lines %s.", n_further),
        further->str);
  return g_strdup (text->str);
}

#include "storage/nb-prose.h"

NbProse *
nb_prose_new (const char *text)
{
  NbProse *self = g_new (NbProse, 1);

  *self = (NbProse){ g_string_new (NULL), g_byte_array_new () };
  nb_prose_append (self, text != NULL ? text : "", NB_EMPHASIS_NONE);
  nb_prose_trim (self);
  return self;
}

NbProse *
nb_prose_copy (const NbProse *self)
{
  NbProse *copy = nb_prose_new (NULL);

  nb_prose_extend (copy, self);
  return copy;
}

void
nb_prose_free (gpointer data)
{
  NbProse *self = data;

  g_string_free (self->text, TRUE);
  g_byte_array_unref (self->emphasis);
  g_free (self);
}

static void
append_character (NbProse *self, gunichar character, guint8 emphasis)
{
  g_string_append_unichar (self->text, character);
  while (self->emphasis->len < self->text->len)
    g_byte_array_append (self->emphasis, &emphasis, 1);
}

static gboolean
ends_in (const NbProse *self, const char *characters)
{
  return self->text->len > 0 && strchr (characters, self->text->str[self->text->len - 1]) != NULL;
}

static void
drop_from_end (NbProse *self, const char *characters)
{
  while (ends_in (self, characters))
    g_string_truncate (self->text, self->text->len - 1);
  g_byte_array_set_size (self->emphasis, self->text->len);
}

void
nb_prose_append (NbProse *self, const char *text, NbEmphasis emphasis)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      /* XML can hold neither these two nor control characters. */
      if (character == 0xFFFE || character == 0xFFFF)
        character = 0xFFFD;
      if (character > ' ')
        append_character (self, character, emphasis);
      else if (self->text->len > 0 && !ends_in (self, " \n"))
        append_character (self, ' ', emphasis);
    }
}

void
nb_prose_append_break (NbProse *self)
{
  drop_from_end (self, " ");
  if (self->text->len > 0)
    append_character (self, '\n', NB_EMPHASIS_NONE);
}

void
nb_prose_trim (NbProse *self)
{
  drop_from_end (self, " \n");
}

void
nb_prose_extend (NbProse *self, const NbProse *more)
{
  nb_prose_append (self, " ", NB_EMPHASIS_NONE);
  g_string_append (self->text, more->text->str);
  if (more->emphasis->len > 0)
    g_byte_array_append (self->emphasis, more->emphasis->data, more->emphasis->len);
}

void
nb_prose_clear (NbProse *self)
{
  g_string_truncate (self->text, 0);
  g_byte_array_set_size (self->emphasis, 0);
}

gsize
nb_prose_find_run_end (const NbProse *self, gsize start)
{
  gsize end = start;

  while (end < self->text->len && self->emphasis->data[end] == self->emphasis->data[start])
    end++;
  return end;
}

char *
nb_prose_to_markup (const NbProse *self, const char *line_break)
{
  static const char *const tags[][2] = {
    [NB_EMPHASIS_NONE] = { "", "" },
    [NB_EMPHASIS_BOLD] = { "<b>", "</b>" },
    [NB_EMPHASIS_ITALIC] = { "<i>", "</i>" },
    [NB_EMPHASIS_BOLD | NB_EMPHASIS_ITALIC] = { "<b><i>", "</i></b>" },
  };
  GString *markup = g_string_new (NULL);

  for (gsize start = 0, end; start < self->text->len; start = end)
    {
      const char *const *pair = tags[self->emphasis->data[start]];
      g_autofree char *escaped = NULL;

      end = nb_prose_find_run_end (self, start);
      escaped = g_markup_escape_text (self->text->str + start, (gssize) (end - start));
      g_string_append_printf (markup, "%s%s%s", pair[0], escaped, pair[1]);
    }
  g_string_replace (markup, "\n", line_break, 0);
  return g_string_free (markup, FALSE);
}

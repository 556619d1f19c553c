#include "storage/nb-element.h"

#include "games/nb-notation.h"

NbElement *
nb_element_new (const char *name)
{
  NbElement self = { g_strdup (name), g_new0 (char *, 1), nb_prose_new (NULL),
                     g_ptr_array_new_with_free_func (nb_element_free) };

  return g_memdup2 (&self, sizeof self);
}

void
nb_element_free (gpointer data)
{
  NbElement *self = data;

  g_free (self->name);
  g_strfreev (self->attributes);
  nb_prose_free (self->prose);
  g_ptr_array_unref (self->children);
  g_free (self);
}

NbElement *
nb_element_copy (const NbElement *self)
{
  NbElement *copy = nb_element_new (self->name);

  g_strfreev (copy->attributes);
  copy->attributes = g_strdupv (self->attributes);
  nb_prose_free (copy->prose);
  copy->prose = self->is_built_in ? nb_prose_new (nb_element_get_text (self, NULL))
                                  : nb_prose_copy (self->prose);
  for (guint i = 0; i < self->children->len; i++)
    g_ptr_array_add (copy->children, nb_element_copy (nb_element_get_child (self, i)));
  return copy;
}

void
nb_element_set (NbElement *self, const char *attribute, const char *value)
{
  g_autoptr (GStrvBuilder) attributes = g_strv_builder_new ();

  for (GStrv pair = self->attributes; *pair != NULL; pair += 2)
    if (!g_str_equal (pair[0], attribute))
      g_strv_builder_add_many (attributes, pair[0], pair[1], NULL);
  if (value != NULL)
    g_strv_builder_add_many (attributes, attribute, value, NULL);
  g_strfreev (self->attributes);
  self->attributes = g_strv_builder_end (attributes);
}

void
nb_element_set_paragraphs (NbElement *self, const char *child, const GPtrArray *paragraphs)
{
  NbElement *last = NULL;
  guint count = 0;

  for (guint i = 0; i < paragraphs->len; i++)
    {
      const NbProse *prose = paragraphs->pdata[i];

      if (prose->text->len == 0)
        continue;
      if (count < NB_MOST_LINES)
        {
          if (nb_element_find_nth (self, child, count) == NULL)
            g_ptr_array_add (self->children, nb_element_new (child));
          last = (NbElement *) nb_element_find_nth (self, child, count++);
          nb_prose_clear (last->prose);
        }
      nb_prose_extend (last->prose, prose);
    }
  while (nb_element_find_nth (self, child, count) != NULL)
    g_ptr_array_remove (self->children, (gpointer) nb_element_find_nth (self, child, count));
}

void
nb_element_set_lines (NbElement *self, const char *child, const char *lines)
{
  g_auto (GStrv) texts = g_strsplit (lines, "\n", -1);
  g_autoptr (GPtrArray) paragraphs = g_ptr_array_new_with_free_func (nb_prose_free);

  for (GStrv text = texts; *text != NULL; text++)
    g_ptr_array_add (paragraphs, nb_prose_new (*text));
  nb_element_set_paragraphs (self, child, paragraphs);
}

char *
nb_element_join (const NbElement *self, const char *child, const char *separator)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < nb_element_count (self, child); i++)
    {
      g_autofree char *markup = nb_element_to_markup (nb_element_find_nth (self, child, i));

      g_string_append (g_string_append (text, text->len > 0 ? separator : ""), markup);
    }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

static void
print (const NbElement *self, int indent, GString *text)
{
  g_autofree char *words = nb_prose_to_markup (self->prose, "<br/>");

  g_string_append_printf (text, "%*s<%s", indent, "", self->name);
  for (GStrv pair = self->attributes; *pair != NULL; pair += 2)
    {
      g_autofree char *value = g_markup_escape_text (pair[1], -1);

      g_string_append_printf (text, " %s=\"%s\"", pair[0], value);
    }
  g_string_append_printf (text, ">%s%s", words, self->children->len > 0 ? "\n" : "");
  for (guint i = 0; i < self->children->len; i++)
    print (nb_element_get_child (self, i), indent + 2, text);
  g_string_append_printf (text, "%*s</%s>\n", self->children->len > 0 ? indent : 0, "", self->name);
}

char *
nb_element_print (const NbElement *self)
{
  GString *text = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  print (self, 0, text);
  return g_string_free (text, FALSE);
}

const char *
nb_element_get (const NbElement *self, const char *attribute)
{
  for (GStrv pair = self->attributes; *pair != NULL; pair += 2)
    if (g_str_equal (pair[0], attribute))
      return pair[1];
  return NULL;
}

const NbElement *
nb_element_find_nth (const NbElement *self, const char *child, guint index)
{
  for (guint i = 0; i < self->children->len; i++)
    if (g_str_equal (nb_element_get_child (self, i)->name, child) && index-- == 0)
      return nb_element_get_child (self, i);
  return NULL;
}

const NbElement *
nb_element_find_by_id (const NbElement *self, const char *id)
{
  for (guint i = 0; i < self->children->len && id != NULL; i++)
    if (g_strcmp0 (nb_element_get (nb_element_get_child (self, i), "id"), id) == 0)
      return nb_element_get_child (self, i);
  return NULL;
}

const NbElement *
nb_element_find (const NbElement *self, const char *child)
{
  return nb_element_find_nth (self, child, 0);
}

guint
nb_element_count (const NbElement *self, const char *child)
{
  guint count = 0;

  for (guint i = 0; i < self->children->len; i++)
    count += g_str_equal (nb_element_get_child (self, i)->name, child);
  return count;
}

NbPosition *
nb_element_get_position (const NbElement *self, const char *attribute)
{
  const char *text = nb_element_get (self, attribute);

  return text != NULL ? nb_position_parse (text, NULL) : NULL;
}

const char *
nb_element_get_text (const NbElement *self, const char *child)
{
  const NbElement *element = child != NULL ? nb_element_find (self, child) : self;

  if (element == NULL)
    return NULL;
  /* The translation of nothing is the catalogue's header. */
  return element->is_built_in && element->prose->text->len > 0 ? _ (element->prose->text->str)
                                                               : element->prose->text->str;
}

char *
nb_element_to_markup (const NbElement *self)
{
  if (self == NULL)
    return NULL;
  return self->is_built_in ? g_markup_escape_text (nb_element_get_text (self, NULL), -1)
                           : nb_prose_to_markup (self->prose, "\n");
}

guint
nb_element_get_number (const NbElement *self, const char *attribute, guint fallback)
{
  const char *text = nb_element_get (self, attribute);

  return text != NULL ? g_ascii_strtoull (text, NULL, 10) : fallback;
}

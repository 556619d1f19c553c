#include "storage/nb-builtin-xml.h"

#include <gio/gio.h>
#include <nb-data-resources.h>

#include "games/nb-notation.h"

static NbElement *
element_new (const char *name)
{
  NbElement *self = g_new0 (NbElement, 1);
  *self = (NbElement){ g_strdup (name), NULL, g_string_new (NULL), g_ptr_array_new () };

  return self;
}

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **names,
          const char **values,
          gpointer open,
          GError **error)
{
  NbElement *element = element_new (name);
  g_autoptr (GStrvBuilder) attributes = g_strv_builder_new ();

  for (guint i = 0; names[i] != NULL; i++)
    g_strv_builder_add_many (attributes, names[i], values[i], NULL);
  element->attributes = g_strv_builder_end (attributes);
  g_ptr_array_add (((NbElement *) g_queue_peek_head (open))->children, element);
  g_queue_push_head (open, element);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer open, GError **error)
{
  g_strchomp (((NbElement *) g_queue_pop_head (open))->text->str);
}

/* Runs of white space become one space, as they do for xgettext. */
static void
on_text (
    GMarkupParseContext *context, const char *text, gsize length, gpointer open, GError **error)
{
  GString *kept = ((NbElement *) g_queue_peek_head (open))->text;

  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace (text[i]))
      g_string_append_c (kept, text[i]);
    else if (kept->len > 0 && kept->str[kept->len - 1] != ' ')
      g_string_append_c (kept, ' ');
}

static NbElement *
parse (const char *name)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autofree char *path = g_strconcat ("/org/nimbers/Nimbers/data/", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (nb_data_get_resource (), path, 0, &error);
  GQueue open = G_QUEUE_INIT;
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &open, NULL);

  g_queue_push_head (&open, element_new (name));
  if (bytes == NULL
      || !g_markup_parse_context_parse (context, g_bytes_get_data (bytes, NULL),
                                        g_bytes_get_size (bytes), &error))
    g_error ("%s: %s", name, error->message);
  return g_queue_pop_head (&open);
}

const NbElement *
nb_builtin_xml_load (const char *name)
{
  static GMutex lock;
  static GData *documents;
  NbElement *document;

  g_mutex_lock (&lock);
  document = g_datalist_get_data (&documents, name);
  if (document == NULL)
    {
      document = parse (name);
      g_datalist_set_data (&documents, name, document);
    }
  g_mutex_unlock (&lock);
  return nb_element_get_child (document, 0);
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
nb_element_find (const NbElement *self, const char *child)
{
  return nb_element_find_nth (self, child, 0);
}

guint
nb_element_count (const NbElement *self, const char *child)
{
  guint count = 0;

  while (nb_element_find_nth (self, child, count) != NULL)
    count++;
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

  return element != NULL ? _ (element->text->str) : NULL;
}

guint
nb_element_get_number (const NbElement *self, const char *attribute, guint fallback)
{
  const char *text = nb_element_get (self, attribute);

  return text != NULL ? g_ascii_strtoull (text, NULL, 10) : fallback;
}

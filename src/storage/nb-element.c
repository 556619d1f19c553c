#include "storage/nb-element.h"

#include <gio/gio.h>
#include <nb-data-resources.h>

#include "games/nb-notation.h"

#define DEEPEST_NESTING 8

NbElement *
nb_element_new (const char *name)
{
  NbElement self = { g_strdup (name), g_new0 (char *, 1), g_string_new (NULL),
                     g_ptr_array_new_with_free_func (nb_element_free) };

  return g_memdup2 (&self, sizeof self);
}

void
nb_element_free (gpointer data)
{
  NbElement *self = data;

  g_free (self->name);
  g_strfreev (self->attributes);
  g_string_free (self->text, TRUE);
  g_ptr_array_unref (self->children);
  g_free (self);
}

NbElement *
nb_element_copy (const NbElement *self)
{
  NbElement *copy = nb_element_new (self->name);

  g_strfreev (copy->attributes);
  copy->attributes = g_strdupv (self->attributes);
  g_string_assign (copy->text, self->text->str);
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
nb_element_set_lines (NbElement *self, const char *child, const char *lines)
{
  g_auto (GStrv) texts = g_strsplit (lines, "\n", NB_MOST_LINES);
  guint count = 0;

  for (GStrv text = texts; *text != NULL; text++)
    if (*g_strstrip (g_strdelimit (*text, "\n", ' ')) != '\0')
      {
        if (nb_element_find_nth (self, child, count) == NULL)
          g_ptr_array_add (self->children, nb_element_new (child));
        g_string_assign (nb_element_find_nth (self, child, count++)->text, *text);
      }
  while (nb_element_find_nth (self, child, count) != NULL)
    g_ptr_array_remove (self->children, (gpointer) nb_element_find_nth (self, child, count));
}

char *
nb_element_join (const NbElement *self, const char *child, const char *separator)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->children->len; i++)
    if (g_str_equal (nb_element_get_child (self, i)->name, child))
      g_string_append (g_string_append (text, text->len > 0 ? separator : ""),
                       nb_element_get_text (nb_element_get_child (self, i), NULL));
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

static void
append_escaped (GString *text, const char *value)
{
  g_autofree char *escaped = g_markup_escape_text (value, -1);

  g_string_append (text, escaped);
}

static void
print (const NbElement *self, int indent, GString *text)
{
  g_string_append_printf (text, "%*s<%s", indent, "", self->name);
  for (GStrv pair = self->attributes; *pair != NULL; pair += 2)
    {
      g_string_append_printf (text, " %s=\"", pair[0]);
      append_escaped (text, pair[1]);
      g_string_append_c (text, '"');
    }
  g_string_append (text, self->children->len > 0 ? ">\n" : ">");
  append_escaped (text, self->text->str);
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

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **names,
          const char **values,
          gpointer open,
          GError **error)
{
  NbElement *element = nb_element_new (name);
  g_autoptr (GStrvBuilder) attributes = g_strv_builder_new ();

  for (guint i = 0; names[i] != NULL; i++)
    g_strv_builder_add_many (attributes, names[i], values[i], NULL);
  g_strfreev (element->attributes);
  element->attributes = g_strv_builder_end (attributes);
  g_ptr_array_add (((NbElement *) g_queue_peek_head (open))->children, element);
  g_queue_push_head (open, element);
  if (g_queue_get_length (open) > DEEPEST_NESTING)
    nb_fail (error, NB_ERROR_DAMAGED, _ ("Its elements are nested too deeply."));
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

NbElement *
nb_element_parse (const char *text, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autoptr (NbElement) document = nb_element_new ("");
  g_autoptr (GQueue) open = g_queue_new ();
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, open, NULL);
  g_autoptr (GError) cause = NULL;

  g_queue_push_head (open, document);
  if (g_markup_parse_context_parse (context, text, -1, &cause)
      && g_markup_parse_context_end_parse (context, &cause) && document->children->len > 0)
    return g_ptr_array_steal_index (document->children, 0);
  /* Translators: %s says what is wrong, and where. */
  nb_fail (error, NB_ERROR_DAMAGED, _ ("The file is not valid XML. %s"),
           cause != NULL ? cause->message : "");
  return NULL;
}

static NbElement *
parse_builtin (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/nimbers/Nimbers/data/", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (nb_data_get_resource (), path, 0, &error);
  NbElement *root =
      bytes != NULL ? nb_element_parse (g_bytes_get_data (bytes, NULL), &error) : NULL;

  if (root == NULL)
    g_error ("%s: %s", name, error->message);
  return root;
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
      document = parse_builtin (name);
      g_datalist_set_data (&documents, name, document);
    }
  g_mutex_unlock (&lock);
  return document;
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
  return *element->text->str != '\0' ? _ (element->text->str) : "";
}

guint
nb_element_get_number (const NbElement *self, const char *attribute, guint fallback)
{
  const char *text = nb_element_get (self, attribute);

  return text != NULL ? g_ascii_strtoull (text, NULL, 10) : fallback;
}

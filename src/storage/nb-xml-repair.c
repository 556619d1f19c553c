/* Sets that are not quite XML have always opened, and must go on doing so: a "<" in an attribute, a
 * second chapter, a blank line before the declaration, Windows-1252 that is not declared. libxml2
 * loses words when it recovers from those. GMarkup, which is laxer, reads them whole. */

#include "storage/nb-whole-file.h"
#include "storage/nb-xml-private.h"

#include <libxml/encoding.h>

typedef struct
{
  GString *xml;
  int line; /* At the end of that. */
  guint depth;
  guint n_roots;
  NbOmissions *omissions;
} Repair;

static void
append_escaped (Repair *self, const char *text, gsize length)
{
  for (const char *at = text; at < text + length; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if ((character < ' ' && character != '\n') || character == 0xFFFE || character == 0xFFFF)
        character = ' ';
      if (character < 0x80 && strchr ("<>&\"\n", (int) character) != NULL)
        g_string_append_printf (self->xml, "&#%u;", character);
      else
        g_string_append_unichar (self->xml, character);
    }
}

/* GMarkup counts a line end as the first character of the next line. */
static int
get_line (GMarkupParseContext *context)
{
  int line, character;

  g_markup_parse_context_get_position (context, &line, &character);
  return line - (character == 1);
}

static gboolean
is_repeated (const char **names, guint index)
{
  for (guint i = 0; i < index; i++)
    if (g_str_equal (names[i], names[index]))
      return TRUE;
  return FALSE;
}

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **names,
          const char **values,
          gpointer data,
          GError **error)
{
  Repair *self = data;
  int line = get_line (context);

  if (self->depth++ == 0 && self->n_roots++ > 0)
    nb_omissions_add (self->omissions, line,
                      _ ("A file holds one set, so this <%s> after its end is ignored."), name);
  if (self->n_roots > 1)
    return;
  g_string_append_printf (self->xml, "<%s", name);
  for (guint i = 0; names[i] != NULL; i++)
    if (is_repeated (names, i))
      nb_omissions_add (self->omissions, line, _ ("The second attribute “%s” is ignored."),
                        names[i]);
    else
      {
        g_string_append_printf (self->xml, " %s=\"", names[i]);
        append_escaped (self, values[i], strlen (values[i]));
        g_string_append_c (self->xml, '"');
      }
  for (; self->line < line; self->line++)
    g_string_append_c (self->xml, '\n');
  g_string_append_c (self->xml, '>');
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Repair *self = data;

  self->depth--;
  if (self->n_roots == 1)
    g_string_append_printf (self->xml, "</%s>", name);
}

static void
on_text (
    GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  Repair *self = data;

  if (self->n_roots == 1 && self->depth > 0)
    append_escaped (self, text, length);
}

static const char *
choose_encoding (const char *bytes, gsize size, const char *declared)
{
  xmlCharEncoding seen = xmlDetectCharEncoding ((const xmlChar *) bytes, (int) size);

  if (seen == XML_CHAR_ENCODING_UTF16LE || seen == XML_CHAR_ENCODING_UTF16BE)
    return seen == XML_CHAR_ENCODING_UTF16LE ? "UTF-16LE" : "UTF-16BE";
  if (g_utf8_validate_len (bytes, size, NULL))
    return "UTF-8";
  /* A file that is not what it declares was most likely saved on Windows. */
  return declared == NULL || g_regex_match_simple ("UTF|ASCII", declared, G_REGEX_CASELESS, 0)
             ? "WINDOWS-1252"
             : declared;
}

static char *
decode (GBytes *bytes, const char *declared)
{
  gsize size, length;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = g_convert (data, (gssize) size, "UTF-8",
                                     choose_encoding (data, size, declared), NULL, &length, NULL);

  return text != NULL ? g_utf8_make_valid (text, (gssize) length)
                      : g_utf8_make_valid (data, (gssize) size);
}

GBytes *
nb_xml_repair (GBytes *bytes, const char *declared, NbOmissions *omissions)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autofree char *text = decode (bytes, declared);
  g_autoptr (GString) xml = g_string_new (NULL);
  Repair repair = { xml, 1, .omissions = omissions };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &repair, NULL);
  gsize skipped = g_str_has_prefix (text, NB_BYTE_ORDER_MARK) ? strlen (NB_BYTE_ORDER_MARK) : 0;

  if (!g_markup_parse_context_parse (context, text + skipped, -1, NULL)
      || !g_markup_parse_context_end_parse (context, NULL))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&xml));
}

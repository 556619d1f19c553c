#include "storage/nb-xml.h"

#include "storage/nb-xml-private.h"

#include <nb-data-resources.h>

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/xmlschemastypes.h>

/* libxml2 bounds each use of an entity, and this bounds all of them together. */
#define MOST_ENTITY_BYTES (1024 * 1024)

typedef struct
{
  NbOmissions *omissions;
  gsize entity_bytes;
  GError *fault; /* The first. */
  char *encoding;
} Parsing;

/* An external entity becomes an empty one, so that there is nothing to fetch. */
static void
declare_entity (void *context,
                const xmlChar *name,
                int type,
                const xmlChar *public_id,
                const xmlChar *system_id,
                xmlChar *content)
{
  const Parsing *parsing = ((xmlParserCtxt *) context)->_private;
  gboolean is_parameter =
      type == XML_INTERNAL_PARAMETER_ENTITY || type == XML_EXTERNAL_PARAMETER_ENTITY;

  if (content == NULL)
    nb_omissions_add (parsing->omissions, xmlSAX2GetLineNumber (context),
                      _ ("The entity “%s” is in another file, and is ignored."), name);
  xmlSAX2EntityDecl (context, name,
                     is_parameter ? XML_INTERNAL_PARAMETER_ENTITY : XML_INTERNAL_GENERAL_ENTITY,
                     NULL, NULL, content != NULL ? content : (xmlChar *) "");
}

static xmlEntity *
charge_for (xmlParserCtxt *context, xmlEntity *entity)
{
  Parsing *parsing = context->_private;

  parsing->entity_bytes += entity != NULL ? entity->length + 1 : 0;
  if (parsing->entity_bytes <= MOST_ENTITY_BYTES)
    return entity;
  if (parsing->fault == NULL)
    nb_fail (&parsing->fault, NB_ERROR_LIMIT,
             _ ("The entities of a file can stand for at most 1 MiB of text."));
  xmlStopParser (context);
  return NULL;
}

static xmlEntity *
get_entity (void *context, const xmlChar *name)
{
  return charge_for (context, xmlSAX2GetEntity (context, name));
}

static xmlEntity *
get_parameter_entity (void *context, const xmlChar *name)
{
  return charge_for (context, xmlSAX2GetParameterEntity (context, name));
}

static void
on_error (Parsing *parsing, const xmlError *error)
{
  g_autofree char *cause = g_utf8_make_valid (error->message != NULL ? error->message : "", -1);

  cause[strcspn (cause, "\n")] = '\0';
  if (error->code == XML_WAR_UNDECLARED_ENTITY)
    nb_omissions_add (parsing->omissions, error->line,
                      _ ("The entity “%s” is unknown, and is ignored."), error->str1);
  else if (error->level == XML_ERR_FATAL && parsing->fault == NULL)
    nb_fail (&parsing->fault, NB_ERROR_DAMAGED,
             /* Translators: %s says what is wrong, in English. */
             _ ("Line %d of the file is not valid XML: %s"), MAX (error->line, 1), cause);
}

static gpointer
start_library (gpointer data)
{
  xmlInitParser ();
  xmlSchemaInitTypes ();
  return NULL;
}

/* libxml2 refuses more than 10 MB that it is given at once. */
static int
read_some (void *stream, char *buffer, int size)
{
  return (int) g_input_stream_read (stream, buffer, size, NULL, NULL);
}

/* Recovery serves only to learn the encoding of a faulty file. Editors change an encoding and leave
 * its declaration, so bytes that are UTF-8 count as that. */
static xmlDoc *
parse (GBytes *bytes, Parsing *parsing)
{
  static GOnce started = G_ONCE_INIT;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  int options = XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_NOCDATA | XML_PARSE_BIG_LINES
                | XML_PARSE_RECOVER
                | (g_utf8_validate_len (data, size, NULL) ? XML_PARSE_IGNORE_ENC : 0);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (xmlDoc) document = NULL;
  xmlParserCtxt *context;

  g_once (&started, start_library, NULL);
  context = xmlNewParserCtxt ();
  context->_private = parsing;
  context->sax->entityDecl = declare_entity;
  context->sax->getEntity = get_entity;
  context->sax->getParameterEntity = get_parameter_entity;
  xmlSetStructuredErrorFunc (parsing, (xmlStructuredErrorFunc) on_error);
  document = xmlCtxtReadIO (context, read_some, NULL, stream, NULL, NULL, options);
  xmlSetStructuredErrorFunc (NULL, NULL);
  if (parsing->fault == NULL && (!context->wellFormed || xmlDocGetRootElement (document) == NULL))
    nb_fail (&parsing->fault, NB_ERROR_DAMAGED, _ ("The file is not valid XML."));
  xmlFreeParserCtxt (context);
  if (document != NULL && parsing->encoding == NULL)
    parsing->encoding = g_strdup ((const char *) document->encoding);
  return parsing->fault == NULL ? g_steal_pointer (&document) : NULL;
}

static gboolean
is_one_of (const xmlNode *node, const char *const *names)
{
  return node->type == XML_ELEMENT_NODE && g_strv_contains (names, (const char *) node->name);
}

/* Every word is kept, even inside a tag that means nothing here. */
static void
gather_prose (const xmlNode *parent, NbEmphasis emphasis, NbProse *prose)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    {
      NbEmphasis inner =
          (is_one_of (node, (const char *[]){ "b", "strong", NULL }) ? NB_EMPHASIS_BOLD : 0)
          | (is_one_of (node, (const char *[]){ "i", "em", NULL }) ? NB_EMPHASIS_ITALIC : 0);
      gboolean is_paragraph = is_one_of (node, (const char *[]){ "p", NULL });

      if (is_one_of (node, (const char *[]){ "br", NULL })
          || (is_paragraph && !g_str_has_suffix (prose->text->str, "\n")))
        nb_prose_append_break (prose);
      if (node->type == XML_TEXT_NODE)
        nb_prose_append (prose, (const char *) node->content, emphasis);
      else if (node->type == XML_ELEMENT_NODE)
        gather_prose (node, emphasis | inner, prose);
      if (is_paragraph)
        nb_prose_append_break (prose);
    }
}

static GStrv
list_attributes (const xmlNode *node)
{
  g_autoptr (GStrvBuilder) attributes = g_strv_builder_new ();

  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    {
      xmlChar *value = xmlNodeGetContent ((const xmlNode *) attribute);

      if (attribute->ns == NULL)
        g_strv_builder_add_many (attributes, attribute->name, value, NULL);
      xmlFree (value);
    }
  return g_strv_builder_end (attributes);
}

static NbElement *
convert (const xmlNode *node)
{
  static const char *const worded[] = { "algebra", "case", "hint",  "question", "reason",
                                        "rule",    "text", "title", NULL };
  g_autofree char *name = node->ns != NULL && node->ns->prefix != NULL
                              ? g_strdup_printf ("%s:%s", node->ns->prefix, node->name)
                              : g_strdup ((const char *) node->name);
  NbElement *element = nb_element_new (name);

  g_strfreev (element->attributes);
  element->attributes = list_attributes (node);
  element->line = MAX (xmlGetLineNo (node), 1);
  if (is_one_of (node, worded))
    gather_prose (node, NB_EMPHASIS_NONE, element->prose);
  else
    for (const xmlNode *child = node->children; child != NULL; child = child->next)
      if (child->type == XML_ELEMENT_NODE)
        g_ptr_array_add (element->children, convert (child));
      else if (child->type == XML_TEXT_NODE)
        nb_prose_append (element->prose, (const char *) child->content, NB_EMPHASIS_NONE);
  nb_prose_trim (element->prose);
  return element;
}

static GBytes *
load_builtin (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/nimbers/Nimbers/data/", name, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_resource_lookup_data (nb_data_get_resource (), path, 0, &error);

  if (bytes == NULL)
    g_error ("%s", error->message);
  return bytes;
}

NbElement *
nb_xml_read (GBytes *bytes, const char *schema, NbOmissions *omissions, GError **error)
{
  Parsing parsing = { omissions };
  g_autoptr (xmlDoc) document = parse (bytes, &parsing);
  g_autoptr (GError) fault = g_steal_pointer (&parsing.fault);
  g_autoptr (GBytes) repaired = g_error_matches (fault, NB_ERROR, NB_ERROR_DAMAGED)
                                    ? nb_xml_repair (bytes, parsing.encoding, omissions)
                                    : NULL;
  NbElement *root;

  if (repaired != NULL)
    document = parse (repaired, &parsing);
  g_clear_error (&parsing.fault);
  g_free (parsing.encoding);
  if (document == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }
  root = convert (xmlDocGetRootElement (document));
  if (omissions != NULL)
    {
      g_autoptr (GBytes) source = load_builtin (schema);

      nb_xml_validate (document, source, omissions);
    }
  return root;
}

static void
mark_built_in (gpointer element, gpointer data)
{
  ((NbElement *) element)->is_built_in = TRUE;
  g_ptr_array_foreach (((NbElement *) element)->children, mark_built_in, NULL);
}

static NbElement *
parse_builtin (const char *name)
{
  g_autoptr (GBytes) bytes = load_builtin (name);
  g_autoptr (GError) error = NULL;
  NbElement *root = nb_xml_read (bytes, NULL, NULL, &error);

  if (error != NULL)
    g_error ("%s: %s", name, error->message);
  g_assert (root != NULL);
  mark_built_in (root, NULL);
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

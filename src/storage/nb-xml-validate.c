
#include "storage/nb-prose.h"
#include "storage/nb-xml-private.h"

#include <libxml/xmlschemas.h>

#define LONGEST_QUOTATION 40
#define MOST_PASSES 100

typedef struct
{
  NbOmissions *omissions;
  GPtrArray *strays; /* Elements that do not belong where they are. */
} Validation;

static void
name_stray_text (NbOmissions *omissions, const xmlNode *parent)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    if (node->type == XML_TEXT_NODE && !xmlIsBlankNode (node) && !nb_omissions_are_full (omissions))
      {
        g_autoptr (NbProse) words = nb_prose_new ((const char *) node->content);
        g_autofree char *start = g_utf8_substring (
            words->text->str, 0, MIN (g_utf8_strlen (words->text->str, -1), LONGEST_QUOTATION));

        nb_omissions_add (omissions, xmlGetLineNo (parent),
                          _ ("The text “%s” stands loose in this <%s>, and is ignored."), start,
                          parent->name);
      }
}

/* libxml2's own messages are in English, and speak of the schema and not of the set. */
static void
on_error (Validation *self, const xmlError *error)
{
  xmlNode *node = error->node;
  guint64 line = node != NULL ? xmlGetLineNo (node) : error->line;

  switch (node != NULL ? error->code : XML_ERR_OK)
    {
    case XML_SCHEMAV_ELEMENT_CONTENT:
      nb_omissions_add (self->omissions, line,
                        _ ("The tag <%s> has no meaning here, and is ignored."), node->name);
      g_ptr_array_add (self->strays, node);
      break;
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_1:
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_2:
      nb_omissions_add (self->omissions, line,
                        _ ("The attribute “%s” has no meaning here, and is ignored."), error->str1);
      break;
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_2_3:
      name_stray_text (self->omissions, node);
      break;
    case XML_SCHEMAV_CVC_DATATYPE_VALID_1_2_1:
    case XML_SCHEMAV_CVC_ENUMERATION_VALID:
    case XML_SCHEMAV_CVC_PATTERN_VALID:
      nb_omissions_add (self->omissions, line, _ ("The value “%s” is not understood."),
                        error->str1);
      break;
    case XML_SCHEMAV_CVC_DATATYPE_VALID_1_2_2: /* A list, whose item has been named. */
      break;
    default:
      nb_omissions_add (self->omissions, line, _ ("This does not follow the format of a set."));
    }
}

static void
remove_node (gpointer node)
{
  xmlUnlinkNode (node);
  xmlFreeNode (node);
}

void
nb_xml_validate (xmlDoc *document, GBytes *source, NbOmissions *omissions)
{
  xmlSchemaParserCtxt *parser =
      xmlSchemaNewMemParserCtxt (g_bytes_get_data (source, NULL), (int) g_bytes_get_size (source));
  xmlSchema *compiled = xmlSchemaParse (parser);
  xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt (compiled);
  g_autoptr (GPtrArray) strays = g_ptr_array_new ();
  Validation validation = { omissions, strays };
  guint n_passes = 0;

  xmlSchemaSetValidStructuredErrors (validator, (xmlStructuredErrorFunc) on_error, &validation);
  /* libxml2 looks at nothing that follows a stray element in its parent, until that is gone. */
  do
    {
      g_ptr_array_set_size (strays, 0);
      xmlSchemaValidateDoc (validator, document);
      for (guint i = 0; i < strays->len; i++)
        remove_node (strays->pdata[i]);
    }
  while (strays->len > 0 && !nb_omissions_are_full (omissions) && ++n_passes < MOST_PASSES);
  xmlSchemaFreeValidCtxt (validator);
  xmlSchemaFree (compiled);
  xmlSchemaFreeParserCtxt (parser);
}

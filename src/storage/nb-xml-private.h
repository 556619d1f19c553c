#pragma once

#include "storage/nb-omissions.h"

#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

/* Writes text that is nearly XML again as XML in UTF-8, with each tag on its old line. @declared is
 * the encoding that it names, or NULL. Returns NULL if more is wrong than that can mend. */
GBytes *nb_xml_repair (GBytes *bytes, const char *declared, NbOmissions *omissions);

/* Adds to @omissions what the schema in @source does not allow, and takes it out of @document. */
void nb_xml_validate (xmlDoc *document, GBytes *source, NbOmissions *omissions);

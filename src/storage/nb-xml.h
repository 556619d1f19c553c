#pragma once

#include "storage/nb-element.h"
#include "storage/nb-omissions.h"

/* For bytes that are not trusted: nothing is fetched from another file or from the network. Fails
 * with NB_ERROR_DAMAGED. What the built-in @schema does not allow stays in the tree, and is added
 * to @omissions unless that is NULL. */
NbElement *nb_xml_read (GBytes *bytes, const char *schema, NbOmissions *omissions, GError **error);

/* The root of a file of data/, by its name there. Trees last for ever, and any thread may read
 * them. */
const NbElement *nb_builtin_xml_load (const char *name);

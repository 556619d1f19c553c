#pragma once

#include "core/nb-position.h"
#include "storage/nb-omissions.h"

#include <json-glib/json-glib.h>

/* Parses untrusted text that should be one object. Fails with NB_ERROR_DAMAGED. */
JsonObject *nb_json_parse (const char *text, GError **error);

/* The same for the bytes of a file, which must be UTF-8. With @fields, which end with NULL, any
 * member of another name is added to @omissions. */
JsonObject *nb_json_read (const char *bytes,
                          gsize size,
                          const char *const *fields,
                          NbOmissions *omissions,
                          GError **error);

/* Reading members. @error must not be NULL. Each getter sets it unless it is set already, and then
 * returns something harmless, so that a reader need check only before it acts. */
const char *nb_json_get_text (JsonObject *object, const char *name, GError **error);
guint64 nb_json_get_number (JsonObject *object, const char *name, guint64 most, GError **error);
gboolean nb_json_get_flag (JsonObject *object, const char *name, GError **error);

/* The index of the text among @choices, which end with NULL. */
guint nb_json_get_choice (JsonObject *object,
                          const char *name,
                          const char *const *choices,
                          GError **error);

/* These return NULL on failure. A list has only objects in it. */
JsonObject *nb_json_get_object (JsonObject *object, const char *name, GError **error);
JsonArray *nb_json_get_list (JsonObject *object, const char *name, GError **error);
NbPosition *nb_json_get_position (JsonObject *object, const char *name, GError **error);

/* Complains of a member in the same way. */
void nb_json_reject (const char *name, GError **error);

/* Writing members, or with a NULL @name the elements of an array. NULL text is null. */
void nb_json_add_text (JsonBuilder *json, const char *name, const char *text);
void nb_json_take_text (JsonBuilder *json, const char *name, char *text);
void nb_json_add_number (JsonBuilder *json, const char *name, guint64 number);
void nb_json_add_flag (JsonBuilder *json, const char *name, gboolean flag);
void nb_json_begin_list (JsonBuilder *json, const char *name);

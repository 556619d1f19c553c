#include "storage/nb-json.h"

#include "games/nb-notation.h"
#include "storage/nb-whole-file.h"

#define DEEPEST_NESTING 32

static gboolean
fail_at_line (guint line, GError **error)
{
  return nb_fail (error, NB_ERROR_DAMAGED, _ ("The file is damaged: line %u is not valid JSON."),
                  line);
}

/* The code unit of an escape such as "\u00e8" at @at, or -1. */
static int
read_code_unit (const char *at)
{
  int unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return -1;
  for (guint i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }
  return unit;
}

/* The length of the escape at @at, or 0 if it stands for no character that a text can hold. */
static guint
measure_escape (const char *at)
{
  int unit = read_code_unit (at);

  if (unit < 0)
    return at[1] != '\0' && strchr ("\"\\/bfnrt", at[1]) != NULL ? 2 : 0;
  if (unit >> 10 == 0xD800 >> 10)
    return read_code_unit (at + 6) >> 10 == 0xDC00 >> 10 ? 12 : 0;
  return unit == 0 || unit >> 10 == 0xDC00 >> 10 ? 0 : 6;
}

/* JSON-GLib recurses without limit, aborts on some escapes, takes more than JSON, and cannot say
 * that a file was cut short. */
static gboolean
check_outline (const char *text, GError **error)
{
  gboolean in_string = FALSE, ended = FALSE;
  guint depth = 0, line = 1;

  for (const char *at = text; *at != '\0'; at++)
    {
      guint escape = in_string && *at == '\\' ? measure_escape (at) : 0;

      line += *at == '\n';
      if (escape > 0)
        at += escape - 1;
      else if (g_ascii_isspace (*at) || (in_string && *at != '"' && *at != '\\'))
        continue;
      else if (in_string && *at == '\\' && strchr (at, '"') == NULL)
        break;
      else if (ended || (depth == 0 && *at != '{') || depth > DEEPEST_NESTING
               || !(g_ascii_isalnum (*at) || strchr ("{}[]\":,.+-", *at) != NULL))
        return fail_at_line (line, error);
      else if (*at == '"')
        in_string = !in_string;
      else if (*at == '{' || *at == '[')
        depth++;
      else if (*at == '}' || *at == ']')
        ended = --depth == 0;
    }
  return ended
         || nb_fail (error, NB_ERROR_DAMAGED, "%s",
                     depth == 0 ? _ ("The file is empty.")
                                : _ ("The file is cut short: its end is missing."));
}

typedef struct
{
  const char *const *fields;
  NbOmissions *omissions;
  guint bad_line;
} Reading;

static void
on_error (JsonParser *parser, const GError *error, Reading *reading)
{
  reading->bad_line = json_parser_get_current_line (parser);
}

static void
on_member (JsonParser *parser, JsonObject *object, const char *name, Reading *reading)
{
  if (!g_strv_contains (reading->fields, name))
    nb_omissions_add (reading->omissions, json_parser_get_current_line (parser),
                      _ ("The field “%s” is unknown, and is ignored."), name);
}

JsonObject *
nb_json_read (const char *bytes,
              gsize size,
              const char *const *fields,
              NbOmissions *omissions,
              GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  gsize skipped = g_str_has_prefix (bytes, NB_BYTE_ORDER_MARK) ? strlen (NB_BYTE_ORDER_MARK) : 0;
  Reading reading = { fields, omissions, 1 };

  if (!g_utf8_validate_len (bytes, size, NULL))
    {
      nb_fail (error, NB_ERROR_DAMAGED,
               _ ("The file is not text in UTF-8. If it was edited, save it in that encoding."));
      return NULL;
    }
  if (!check_outline (bytes + skipped, error))
    return NULL;
  g_signal_connect (parser, "error", G_CALLBACK (on_error), &reading);
  if (fields != NULL && omissions != NULL)
    g_signal_connect (parser, "object-member", G_CALLBACK (on_member), &reading);
  if (json_parser_load_from_data (parser, bytes + skipped, -1, NULL))
    return json_node_dup_object (json_parser_get_root (parser));
  fail_at_line (reading.bad_line, error);
  return NULL;
}

JsonObject *
nb_json_parse (const char *text, GError **error)
{
  return nb_json_read (text, strlen (text), NULL, NULL, error);
}

void
nb_json_reject (const char *name, GError **error)
{
  if (*error == NULL)
    nb_fail (error, NB_ERROR_DAMAGED, _ ("The file is damaged: a field “%s” is missing or wrong."),
             name);
}

static JsonNode *
get_member (JsonObject *object, const char *name, GType type, GError **error)
{
  JsonNode *member = json_object_get_member (object, name);

  if (member != NULL && json_node_get_value_type (member) == type)
    return member;
  nb_json_reject (name, error);
  return NULL;
}

const char *
nb_json_get_text (JsonObject *object, const char *name, GError **error)
{
  JsonNode *member = get_member (object, name, G_TYPE_STRING, error);

  return member != NULL ? json_node_get_string (member) : "";
}

guint64
nb_json_get_number (JsonObject *object, const char *name, guint64 most, GError **error)
{
  JsonNode *member = get_member (object, name, G_TYPE_INT64, error);
  gint64 number = member != NULL ? json_node_get_int (member) : 0;

  if (number >= 0 && (guint64) number <= most)
    return number;
  nb_json_reject (name, error);
  return 0;
}

gboolean
nb_json_get_flag (JsonObject *object, const char *name, GError **error)
{
  JsonNode *member = get_member (object, name, G_TYPE_BOOLEAN, error);

  return member != NULL && json_node_get_boolean (member);
}

JsonObject *
nb_json_get_object (JsonObject *object, const char *name, GError **error)
{
  JsonNode *member = get_member (object, name, JSON_TYPE_OBJECT, error);

  return member != NULL ? json_node_get_object (member) : NULL;
}

JsonArray *
nb_json_get_list (JsonObject *object, const char *name, GError **error)
{
  JsonNode *member = get_member (object, name, JSON_TYPE_ARRAY, error);
  JsonArray *list = member != NULL ? json_node_get_array (member) : NULL;

  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    if (!JSON_NODE_HOLDS_OBJECT (json_array_get_element (list, i)))
      {
        nb_json_reject (name, error);
        return NULL;
      }
  return list;
}

NbPosition *
nb_json_get_position (JsonObject *object, const char *name, GError **error)
{
  g_autoptr (GError) cause = NULL;
  NbPosition *position = nb_position_parse_saved (nb_json_get_text (object, name, error), &cause);

  if (position == NULL && *error == NULL)
    /* Translators: %s is a sentence that says what is wrong. */
    nb_fail (error, NB_ERROR_DAMAGED,
             _ ("The file is damaged: a position in it cannot be read. %s"), cause->message);
  return position;
}

static JsonBuilder *
name_member (JsonBuilder *json, const char *name)
{
  return name != NULL ? json_builder_set_member_name (json, name) : json;
}

void
nb_json_add_text (JsonBuilder *json, const char *name, const char *text)
{
  if (text != NULL)
    json_builder_add_string_value (name_member (json, name), text);
  else
    json_builder_add_null_value (name_member (json, name));
}

void
nb_json_take_text (JsonBuilder *json, const char *name, char *text)
{
  nb_json_add_text (json, name, text);
  g_free (text);
}

void
nb_json_add_number (JsonBuilder *json, const char *name, guint64 number)
{
  json_builder_add_int_value (name_member (json, name), (gint64) number);
}

void
nb_json_add_flag (JsonBuilder *json, const char *name, gboolean flag)
{
  json_builder_add_boolean_value (name_member (json, name), flag);
}

void
nb_json_begin_list (JsonBuilder *json, const char *name)
{
  json_builder_begin_array (name_member (json, name));
}

guint
nb_json_get_choice (JsonObject *object,
                    const char *name,
                    const char *const *choices,
                    GError **error)
{
  const char *text = nb_json_get_text (object, name, error);

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (text, choices[i]))
      return i;
  nb_json_reject (name, error);
  return 0;
}

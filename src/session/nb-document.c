#include "session/nb-document.h"

#include "session/nb-files.h"
#include "session/nb-position-list.h"
#include "session/nb-saved-game.h"
#include "session/nb-survey.h"
#include "session/nb-text-file.h"

static gboolean
read_list (const char *text, GPtrArray *positions, GError **error)
{
  g_autoptr (NbTextFile) list = nb_text_file_new_for_text (text);

  for (const char *line; (line = nb_text_file_read_line (list, NULL)) != NULL;)
    {
      g_autoptr (GError) cause = NULL;
      NbPosition *position = nb_position_list_parse_line (line, &cause);

      if (cause != NULL)
        /* Translators: %s is a sentence that says what is wrong. */
        return nb_fail (error, cause->code, _ ("Line %" PRIu64 " is not a position. %s"),
                        nb_text_file_get_line_number (list), cause->message);
      if (position != NULL)
        g_ptr_array_add (positions, position);
    }
  return positions->len > 0 || nb_fail (error, NB_ERROR_PARSE, _ ("There is no position in it."));
}

NbDocument *
nb_document_load (const char *path, GError **error)
{
  g_autofree char *text = nb_file_read_text (path, error);
  g_autoptr (NbDocument) self = g_new0 (NbDocument, 1);

  if (text == NULL)
    return NULL;
  if (nb_is_saved_game (path, text))
    {
      self->game = nb_format_parse (&nb_format_game, text, error);
      return self->game != NULL ? g_steal_pointer (&self) : NULL;
    }
  self->positions = nb_position_array_new ();
  return read_list (text, self->positions, error) ? g_steal_pointer (&self) : NULL;
}

void
nb_document_free (NbDocument *self)
{
  g_clear_pointer (&self->game, nb_move_tree_free);
  g_clear_pointer (&self->positions, g_ptr_array_unref);
  g_free (self);
}

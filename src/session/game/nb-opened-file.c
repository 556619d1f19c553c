#include "session/game/nb-opened-file.h"

#include "session/game/nb-saved-game.h"
#include "solver/nb-survey.h"
#include "storage/nb-line-reader.h"
#include "storage/nb-position-list.h"
#include "storage/nb-whole-file.h"

static gboolean
read_list (const char *text, GPtrArray *positions, GError **error)
{
  g_autoptr (NbLineReader) list = nb_line_reader_new_for_text (text);

  for (const char *line; (line = nb_line_reader_next (list, NULL)) != NULL;)
    {
      g_autoptr (GError) cause = NULL;
      NbPosition *position = nb_position_list_parse_line (line, &cause);

      if (cause != NULL)
        /* Translators: %s is a sentence that says what is wrong. */
        return nb_fail (error, cause->code, _ ("Line %" PRIu64 " is not a position. %s"),
                        nb_line_reader_get_line_number (list), cause->message);
      if (position != NULL)
        g_ptr_array_add (positions, position);
    }
  return positions->len > 0 || nb_fail (error, NB_ERROR_PARSE, _ ("There is no position in it."));
}

NbOpenedFile *
nb_opened_file_load (const char *path, GError **error)
{
  g_autofree char *text = nb_file_read_text (path, error);
  g_autoptr (NbOpenedFile) self = g_new0 (NbOpenedFile, 1);

  if (text == NULL)
    return NULL;
  if (nb_is_saved_game (path, text))
    {
      self->game = nb_file_format_parse (&nb_game_file_format, text, error);
      return self->game != NULL ? g_steal_pointer (&self) : NULL;
    }
  self->positions = nb_position_array_new ();
  return read_list (text, self->positions, error) ? g_steal_pointer (&self) : NULL;
}

void
nb_opened_file_free (NbOpenedFile *self)
{
  g_clear_pointer (&self->game, nb_move_tree_free);
  g_clear_pointer (&self->positions, g_ptr_array_unref);
  g_free (self);
}

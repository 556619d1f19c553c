#include "session/nb-opened-file.h"

#include "session/game/nb-saved-game.h"
#include "session/learn/nb-set-file.h"
#include "storage/nb-line-reader.h"
#include "storage/nb-whole-file.h"

/* The limit ensures that the list still fits in a file when it is kept as a set. */
#define MOST_LIST_BYTES (16 * 1024 * 1024)

/* NULL means a list. JSON starts with a brace and a quote, but a position may start with a brace
 * too. */
static const NbFileFormat *
recognise (const char *path, GBytes *bytes)
{
  g_autoptr (NbLineReader) lines = nb_line_reader_new_for_bytes (bytes);
  const char *line;

  do
    line = nb_line_reader_next (lines, NULL);
  while (line != NULL && line[strspn (line, " \t")] == '\0');
  if (nb_path_has_extension (path, NB_GAME_EXTENSION)
      || (line != NULL && g_regex_match_simple ("\\A\\s*\\{\\s*(\"|\\z)", line, 0, 0)))
    return &nb_game_file_format;
  return line != NULL && g_regex_match_simple ("\\A\\s*<[?!a-zA-Z]", line, 0, 0)
             ? &nb_chapter_file_format
             : NULL;
}

NbOpenedFile *
nb_opened_file_new (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = nb_file_read (path, cancellable, error);
  g_autoptr (NbOpenedFile) self = NULL;
  const NbFileFormat *format;

  if (bytes == NULL)
    return NULL;
  self = g_new (NbOpenedFile, 1);
  *self = (NbOpenedFile){ .omissions = nb_omissions_new (), .cancellable = cancellable };
  format = recognise (path, bytes);
  if (format == &nb_game_file_format)
    self->game = nb_file_format_read (format, bytes, self->omissions, error);
  else if (format != NULL)
    self->set = nb_file_format_read (format, bytes, self->omissions, error);
  else
    self->list =
        nb_position_list_new (bytes, nb_path_has_extension (path, ".csv"), self->omissions);
  return self->game != NULL || self->set != NULL || self->list != NULL ? g_steal_pointer (&self)
                                                                       : NULL;
}

static gboolean
check_list_size (guint length, guint most, gsize size, GError **error)
{
  if (size > MOST_LIST_BYTES)
    return nb_fail (error, NB_ERROR_LIMIT,
                    _ ("The positions of a list can take at most 16 MiB to write."));
  return length <= most
         || nb_fail (error, NB_ERROR_LIMIT,
                     NB_NGETTEXT ("A list can hold at most %u position.",
                                  "A list can hold at most %u positions.", most),
                     most);
}

static GPtrArray *
read_list (NbOpenedFile *self, guint most, GError **error)
{
  g_autoptr (GPtrArray) positions = nb_position_array_new ();
  g_autoptr (GError) cause = NULL;
  NbPosition *position;
  gsize size = 0;

  while ((position = nb_position_list_next (self->list, &cause)) != NULL)
    {
      g_autofree char *written = nb_position_to_string (position);

      g_ptr_array_add (positions, position);
      size += strlen (written);
      if (g_cancellable_set_error_if_cancelled (self->cancellable, error)
          || !check_list_size (positions->len, most, size, error))
        return NULL;
    }
  if (cause != NULL)
    /* Translators: %s is a sentence that says what is wrong. */
    nb_fail (error, NB_ERROR_PARSE, _ ("Line %" PRIu64 " is not a position. %s"),
             nb_position_list_get_line_number (self->list), cause->message);
  else if (positions->len == 0)
    nb_fail (error, NB_ERROR_PARSE, _ ("There is no position in it."));
  else
    return g_steal_pointer (&positions);
  return NULL;
}

NbChapter *
nb_opened_file_read_set (NbOpenedFile *self, const char *path, guint most, GError **error)
{
  g_autoptr (GPtrArray) positions = self->set == NULL ? read_list (self, most, error) : NULL;
  g_autofree char *name = nb_set_name_from_path (path);

  return positions != NULL ? nb_chapter_new_list (name, positions) : g_steal_pointer (&self->set);
}

void
nb_opened_file_free (NbOpenedFile *self)
{
  g_clear_pointer (&self->game, nb_move_tree_free);
  g_clear_pointer (&self->set, nb_chapter_unref);
  g_clear_pointer (&self->list, nb_position_list_free);
  g_array_unref (self->omissions);
  g_free (self);
}

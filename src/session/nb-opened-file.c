#include "session/nb-opened-file.h"

#include "session/game/nb-saved-game.h"
#include "session/learn/nb-set-file.h"
#include "solver/nb-survey.h"
#include "storage/nb-line-reader.h"
#include "storage/nb-position-list.h"
#include "storage/nb-whole-file.h"

/* The limit ensures that the list still fits in a file when it is kept as a set. */
#define MOST_LIST_BYTES (16 * 1024 * 1024)

/* JSON starts with a brace and a quote. A position may start with a brace too. NULL means a
 * list. */
static const NbFileFormat *
recognise (NbLineReader *lines, GError **error)
{
  const char *line;

  do
    line = nb_line_reader_next (lines, error);
  while (line != NULL && line[strspn (line, " \t")] == '\0');
  if (line == NULL)
    return NULL;
  nb_line_reader_step_back (lines);
  if (g_regex_match_simple ("\\A\\s*<(\\?xml|chapter|!--)", line, 0, 0))
    return &nb_chapter_file_format;
  return g_regex_match_simple ("\\A\\s*\\{\\s*(\"|\\z)", line, 0, 0) ? &nb_game_file_format : NULL;
}

NbOpenedFile *
nb_opened_file_new (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (NbOpenedFile) self = g_new0 (NbOpenedFile, 1);
  g_autofree char *text = NULL;
  const NbFileFormat *format;
  GError *failure = NULL;

  self->list = nb_line_reader_open (file, error);
  if (self->list == NULL)
    return NULL;
  self->is_csv = nb_path_has_extension (path, ".csv");
  nb_line_reader_set_cancellable (self->list, cancellable);
  format = nb_path_has_extension (path, NB_GAME_EXTENSION) ? &nb_game_file_format
                                                           : recognise (self->list, &failure);
  if (format != NULL)
    text = nb_line_reader_read_all (self->list, &failure);
  if (text != NULL && format == &nb_game_file_format)
    self->game = nb_file_format_parse (format, text, &failure);
  else if (text != NULL)
    self->set = nb_file_format_parse (format, text, &failure);
  if (failure == NULL)
    return g_steal_pointer (&self);
  g_propagate_error (error, failure);
  return NULL;
}

static gboolean
add_line (NbOpenedFile *self, const char *line, GPtrArray *positions, gsize *size, GError **error)
{
  g_autoptr (GError) cause = NULL;
  NbPosition *position = nb_position_list_parse_line (line, self->is_csv, &cause);
  g_autofree char *written = position != NULL ? nb_position_to_string (position) : NULL;

  if (cause != NULL)
    /* Translators: %s is a sentence that says what is wrong. */
    return nb_fail (error, cause->code, _ ("Line %" PRIu64 " is not a position. %s"),
                    nb_line_reader_get_line_number (self->list), cause->message);
  if (position == NULL)
    return TRUE;
  g_ptr_array_add (positions, position);
  *size += strlen (written);
  return *size <= MOST_LIST_BYTES
         || nb_fail (error, NB_ERROR_LIMIT,
                     _ ("The positions of a list can take at most 16 MiB to write."));
}

static GPtrArray *
read_list (NbOpenedFile *self, guint most, GError **error)
{
  g_autoptr (GPtrArray) positions = nb_position_array_new ();
  GError *failure = NULL;
  const char *line;
  gsize size = 0;

  while (failure == NULL && (line = nb_line_reader_next (self->list, &failure)) != NULL)
    if (add_line (self, line, positions, &size, &failure) && positions->len > most)
      nb_fail (&failure, NB_ERROR_LIMIT,
               NB_NGETTEXT ("A list can hold at most %u position.",
                            "A list can hold at most %u positions.", most),
               most);
  if (failure == NULL && positions->len == 0)
    nb_fail (&failure, NB_ERROR_PARSE, _ ("There is no position in it."));
  if (failure == NULL)
    return g_steal_pointer (&positions);
  g_propagate_error (error, failure);
  return NULL;
}

NbChapter *
nb_opened_file_read_set (NbOpenedFile *self, const char *path, guint most, GError **error)
{
  g_autoptr (GPtrArray) positions = self->set == NULL ? read_list (self, most, error) : NULL;
  g_autofree char *name = nb_set_name_from_path (path);

  return positions != NULL ? nb_chapter_new_set (name, positions) : g_steal_pointer (&self->set);
}

void
nb_opened_file_free (NbOpenedFile *self)
{
  g_clear_pointer (&self->game, nb_move_tree_free);
  g_clear_pointer (&self->set, nb_chapter_unref);
  g_clear_pointer (&self->list, nb_line_reader_free);
  g_free (self);
}

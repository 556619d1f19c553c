/* The files of Play and Learn. Whatever opens must open again once it has been written. */

#include "nb-fuzz.h"
#include "session/learn/nb-learn-file.h"
#include "session/learn/nb-pupil.h"
#include "session/learn/nb-set-file.h"
#include "session/nb-my-games.h"
#include "session/play/nb-play-file.h"

static void
try_converting (const NbFileFormat *from, const NbFileFormat *to, GBytes *text)
{
  g_autoptr (NbOmissions) omissions = nb_omissions_new ();
  gpointer value = nb_file_format_read (from, text, omissions, NULL);
  g_autofree char *written = value != NULL ? nb_file_format_print (to, value) : NULL;

  g_clear_pointer (&value, from->free);
  if (written == NULL)
    return;
  value = nb_file_format_parse (to, written, NULL);
  g_assert_nonnull (value);
  to->free (value);
}

static void
try_format (const NbFileFormat *format, GBytes *text)
{
  try_converting (format, format, text);
}

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t size)
{
  g_autoptr (GBytes) text =
      g_string_free_to_bytes (g_string_new_len ((const char *) bytes, (gssize) size));

  try_format (&nb_my_games_file_format, text);
  try_format (&nb_play_file_format, text);
  try_format (&nb_match_file_format, text);
  try_format (&nb_learn_file_format, text);
  try_format (&nb_pupil_file_format, text);
  try_converting (&nb_json_set_format, &nb_kept_set_format, text);
  try_format (&nb_kept_set_format, text);
  try_format (&nb_chapter_file_format, text);
  return 0;
}

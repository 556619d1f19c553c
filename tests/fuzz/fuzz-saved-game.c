#include "nb-fuzz.h"

#include "session/game/nb-saved-game.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) bytes, (gssize) size);
  g_autoptr (GError) error = NULL;
  g_autoptr (NbMoveTree) tree = nb_file_format_parse (&nb_game_file_format, text, &error);
  g_autofree char *saved = tree != NULL ? nb_file_format_print (&nb_game_file_format, tree) : NULL;
  g_autoptr (NbMoveTree) again =
      saved != NULL ? nb_file_format_parse (&nb_game_file_format, saved, NULL) : NULL;
  g_autofree char *saved_again =
      again != NULL ? nb_file_format_print (&nb_game_file_format, again) : NULL;

  if (tree == NULL)
    nb_fuzz_check_refusal (error);
  g_assert_cmpstr (saved, ==, saved_again);
  return 0;
}

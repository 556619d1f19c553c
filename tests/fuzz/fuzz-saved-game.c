#include "nb-fuzz.h"

#include "session/nb-saved-game.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) bytes, (gssize) size);
  g_autoptr (GError) error = NULL;
  g_autoptr (NbMoveTree) tree = nb_format_parse (&nb_format_game, text, &error);
  g_autofree char *saved = tree != NULL ? nb_format_print (&nb_format_game, tree) : NULL;
  g_autoptr (NbMoveTree) again =
      saved != NULL ? nb_format_parse (&nb_format_game, saved, NULL) : NULL;
  g_autofree char *saved_again = again != NULL ? nb_format_print (&nb_format_game, again) : NULL;

  if (tree == NULL)
    nb_fuzz_check_refusal (error);
  g_assert_cmpstr (saved, ==, saved_again);
  return 0;
}

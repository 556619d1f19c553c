#include "support/nb-test.h"

static char *
run (const char *language, const char *const *arguments)
{
  g_autofree char *errors = NULL;
  char *output = NULL;

  g_setenv ("LANGUAGE", language, TRUE);
  nb_test_run_cli (arguments, NULL, &output, &errors);
  return output;
}

static void
test_only_words_change (void)
{
  const char *const *solve =
      NB_ARGUMENTS ("solve", "misère 3 J01 P3 S12(2,5,7) Kayles 4", "N1234567");
  g_autofree char *english_json = run ("C", solve);
  g_autofree char *english_help = run ("C", NB_ARGUMENTS ("--help"));

  for (const char *const *language = NB_ARGUMENTS ("es", "fr"); *language != NULL; language++)
    {
      g_autofree char *json = run (*language, solve);
      g_autofree char *help = run (*language, NB_ARGUMENTS ("--help"));

      g_assert_cmpstr (json, ==, english_json);
      g_assert_cmpstr (help, !=, english_help);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/languages/only-words-change", test_only_words_change);
  return g_test_run ();
}

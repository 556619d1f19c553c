#include "support/nb-test.h"

#define ARGUMENTS(...) ((const char *[]){ __VA_ARGS__, NULL })
#define N1_LINE                                                                                    \
  "{\"position\":\"N1\",\"outcome\":\"N\",\"nimber\":1,\"components\":[{\"position\":\"N1\",\"nimber\":1}],\"winning_moves\":[\"N0\"]}\n"

static void
assert_solves (const char *argument, int status, const char *expected)
{
  g_autofree char *output = NULL;

  g_assert_cmpint (nb_test_run_cli (ARGUMENTS ("solve", argument), NULL, &output, NULL), ==,
                   status);
  if (!g_str_has_prefix (output, expected))
    g_error ("%s gave %s", argument, output);
}

static void
test_prints_the_contract (void)
{
  assert_solves (
      "3 5 8", 0,
      "{\"position\":\"N3 + N5 + N8\",\"outcome\":\"N\",\"nimber\":14,\"components\":[{\"position\":\"N3\",\"nimber\":3},{\"position\":\"N5\",\"nimber\":5},{\"position\":\"N8\",\"nimber\":8}],\"winning_moves\":[\"N3 + N5 + N6\"]}\n");
  assert_solves (
      "UUDUDD", 0,
      "{\"position\":\"UUDUDD\",\"outcome\":\"P\",\"nimber\":0,\"components\":[{\"position\":\"UUDUDD\",\"nimber\":0,\"stacks\":[1,1]}],\"winning_moves\":[]}\n");
  assert_solves (
      "9223372036854775807", 0,
      "{\"position\":\"N9223372036854775807\",\"outcome\":\"N\",\"nimber\":9223372036854775807,");
  assert_solves (
      "P30 + 2", 3,
      "{\"position\":\"P30 + N2\",\"outcome\":null,\"nimber\":null,\"components\":[{\"position\":\"P30\",\"nimber\":null,\"stacks\":[null]},{\"position\":\"N2\",\"nimber\":2}],\"winning_moves\":null,\"unsolved\":\"");
  assert_solves ("3 \"", 2, "{\"error\":\"At character 3: “\\\"”");
  assert_solves (
      "misere 2", 0,
      "{\"position\":\"misere N2\",\"outcome\":\"N\",\"nimber\":null,\"components\":[{\"position\":\"N2\",\"nimber\":2}],\"winning_moves\":[\"misere N1\"]}\n");
  assert_solves ("./P4", 2, "{\"error\":\"Error opening file");
}

static void
test_bad_line_spares_the_rest (void)
{
  static const char list[] = "# comment\n\nP30\nnonsense\n1 # another\n";
  g_autoptr (GBytes) input = g_bytes_new_static (list, strlen (list));
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;

  g_assert_cmpint (nb_test_run_cli (ARGUMENTS ("solve"), input, &output, &errors), ==, 2);
  g_assert_true (g_str_has_suffix (output, "\"}\n" N1_LINE));
  g_assert_nonnull (strstr (errors, "line 4:"));
}

static void
test_encodings_make_no_difference (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  static const char *const lists[] = { "1\n∗1\n", "\uFEFF1\r\n\r\n∗1", "1\r∗1\r" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (guint k = 0; k < G_N_ELEMENTS (lists); k++)
      {
        gsize size;
        char *bytes = g_convert (lists[k], -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_autoptr (GBytes) input = g_bytes_new_take (bytes, size);
        g_autofree char *output = NULL;

        g_assert_cmpint (nb_test_run_cli (ARGUMENTS ("solve"), input, &output, NULL), ==, 0);
        g_assert_cmpstr (output, ==, N1_LINE N1_LINE);
      }
}

static void
test_refused_memory_is_a_message (void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("AddressSanitizer cannot start under ulimit -v");
#else
  const char *command[] = { "sh", "-c", "ulimit -v 150000; exec \"$0\" solve P18 P4",
                            g_test_get_filename (G_TEST_BUILT, "nimbers-cli", NULL), NULL };
  g_autofree char *output = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &output, NULL, &status, NULL));
  g_assert_true (WIFEXITED (status) && WEXITSTATUS (status) == 3);
  g_assert_nonnull (strstr (output, "the system refused it"));
  g_assert_nonnull (strstr (output, "\"nimber\":4"));
#endif
}

static void
test_usage (void)
{
  g_assert_cmpint (nb_test_run_cli (ARGUMENTS ("--version"), NULL, NULL, NULL), ==, 0);
  g_assert_cmpint (nb_test_run_cli (ARGUMENTS ("--help"), NULL, NULL, NULL), ==, 0);
  g_assert_cmpint (nb_test_run_cli (ARGUMENTS ("dissolve"), NULL, NULL, NULL), ==, 2);
  g_assert_cmpint (nb_test_run_cli (ARGUMENTS ("solve", "--memory", "lots", "1"), NULL, NULL, NULL),
                   ==, 2);
  g_assert_cmpint (nb_test_run_cli (ARGUMENTS ("solve", "--memory", "1", "P16"), NULL, NULL, NULL),
                   ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/prints-the-contract", test_prints_the_contract);
  g_test_add_func ("/solve/bad-line-spares-the-rest", test_bad_line_spares_the_rest);
  g_test_add_func ("/solve/encodings-make-no-difference", test_encodings_make_no_difference);
  g_test_add_func ("/solve/usage", test_usage);
  g_test_add_func ("/solve/refused-memory-is-a-message", test_refused_memory_is_a_message);
  return g_test_run ();
}

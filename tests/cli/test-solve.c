#include "storage/nb-json.h"
#include "support/nb-test.h"

#include <cairo.h>
#include <gio/gio.h>

#define N1_LINE                                                                                    \
  "{\"position\":\"N1\",\"outcome\":\"N\",\"nimber\":1,\"components\":[{\"position\":\"N1\",\"nimber\":1}],\"winning_moves\":[\"N0\"]}\n"

static void
assert_solves (const char *argument, int status, const char *expected)
{
  g_autofree char *output = NULL;

  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("solve", argument), NULL, &output, NULL), ==,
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
assert_adds (const char *option, const char *position, int status, const char *pattern)
{
  g_autofree char *output = NULL;

  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("solve", "--memory", "2", option, position), NULL,
                                    &output, NULL),
                   ==, status);
  if (!g_regex_match_simple (pattern, output, 0, 0))
    g_error ("%s gave %s", position, output);
}

static void
test_why_gives_sentences_and_a_move (void)
{
  assert_adds ("--why", "7 7 6", 0,
               "\"why\":\\[\"[^]]*C: take 6[^]]*\\],\"advised\":\"N7 \\+ N7 \\+ N0\"");
  assert_adds ("--why", "misere 1 1 5", 0, "\"advised\":\"misere N1 \\+ N1 \\+ N1\"");
  assert_adds ("--why", "1 2 3", 0, "\"why\":\\[\"[^]]+\\],\"advised\":null");
  assert_adds ("--why", "misere 0", 0, "\"outcome\":\"N\".*\"why\":\\[\"[^]]+\\],\"advised\":null");
  assert_adds ("--why", "P30 + 2", 3, "\"why\":null,\"advised\":null,\"unsolved\":");
}

static void
test_genus_keeps_the_contract (void)
{
  assert_adds ("--genus", "N0", 0, "\"genus\":\\[0,1,2,0\\]");
  assert_adds ("--genus", "N2", 0, "\"genus\":\\[2,2,0\\]");
  assert_adds ("--genus", "Kayles 5", 0, "\"genus\":\\[4,1,4,6\\]");
  assert_adds ("--genus", "misere Kayles 5", 0, "\"nimber\":null.*\"genus\":\\[4,1,4,6\\]");
  assert_adds ("--genus", "2^62", 0,
               "\"genus\":\\[(4611686018427387904,){2}4611686018427387906\\]");
  assert_adds ("--genus", "Kayles 200", 3, "\"outcome\":\"N\".*\"genus\":null,\"unsolved\":\"");
  assert_adds ("--genus", "Wythoff(10^9,10^9)", 3, "\"genus\":null,\"unsolved\":\"");
}

static void
test_bad_line_spares_the_rest (void)
{
  static const char list[] = "# comment\n\nP30\nnonsense\n1 # another\n";
  g_autoptr (GBytes) input = g_bytes_new_static (list, strlen (list));
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;

  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("solve"), input, &output, &errors), ==, 2);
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

        g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("solve"), input, &output, NULL), ==, 0);
        g_assert_cmpstr (output, ==, N1_LINE N1_LINE);
      }
}

static void
test_reads_what_spreadsheets_save (void)
{
  static const char *const lists[][2] = {
    { "\"S30(2,5,7) + N1\",,\r\n,,\r\n", "S30(2,5,7) + N1" },
    { "sep=;\n\"# heaps; three\";;\n;3;5;;8;\n", "N3 + N5 + N8" },
    { "\"3\",\"500\"", "N3 + N500" },
    { "3\t5\t\t", "N3 + N5" },
    { "mis\xE8re S21(1\x96"
      "4)",
      "misere S21(1-4)" },
    { "{3, 5}", "N3 + N5" },
    { "３，５", "N3 + N5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autofree char *path = nb_test_make_file ("list.csv", lists[i][0]);
      g_autofree char *expected = g_strdup_printf ("{\"position\":\"%s\"", lists[i][1]);

      assert_solves (path, 0, expected);
    }
}

/* The positions that "solve" finds in a file, with the text of each error, and "|" after each. */
static char *
read_back (const char *name, const char *bytes, char **errors)
{
  g_autofree char *path = nb_test_make_file (name, bytes);
  g_autofree char *output = NULL;
  g_auto (GStrv) lines = NULL;
  GString *found = g_string_new (NULL);

  nb_test_run_cli (NB_ARGUMENTS ("solve", path), NULL, &output, errors);
  lines = g_strsplit (output, "\n", -1);
  for (GStrv line = lines; *line != NULL && **line != '\0'; line++)
    {
      g_autoptr (JsonObject) answer = nb_json_parse (*line, NULL);

      g_string_append_printf (
          found, "%s|",
          json_object_get_string_member (
              answer, json_object_has_member (answer, "error") ? "error" : "position"));
    }
  return g_string_free (found, FALSE);
}

/* @pattern may have "*" in it. */
static void
assert_reads (const char *name, const char *bytes, const char *pattern)
{
  g_autofree char *found = read_back (name, bytes, NULL);

  if (!g_pattern_match_simple (pattern, found))
    g_error ("%s gave %s", bytes, found);
}

static void
test_a_cell_is_one_number (void)
{
  static const char *const lists[][2] = {
    { "1,500;24", "Cell 1 *“1,500” is ambiguous*|" },
    { "sep=;\n1,500;24\n1,500", "Cell 1 *ambiguous*|“1,500” is ambiguous*|" },
    { "1,500\n3;4", "“1,500” is ambiguous*|N3 + N4|" },
    { "24\t1.000\n", "Cell 2 *ambiguous*|" },
    { "1 500;2", "Cell 1 *ambiguous*|" },
    { "3,0;5,0;8,0", "N3 + N5 + N8|" },
    { "3.0,5.00,8.0", "N3 + N5 + N8|" },
    { "\"3,0\",\"5,0\"", "N3 + N5|" },
    { "\"1,5\";\"2,5\"", "Cell 1 *“1,5” is not a whole number.|" },
    { "1.25E+02,3e0", "N125 + N3|" },
    { "1.23457E+11,3", "*may have been rounded*|" },
    { "3;#WERT!;8\n3;4 #1", "Cell 2 *error code*|N3 + N4|" },
    { "10,200 # one; or, \"two\n3,4", "N10 + N200|N3 + N4|" },
    { "misere,Wythoff(3,5),S9(1,2)", "misere Wythoff(3,5) + S9(1,2)|" },
    { "3,,N5?", "Cell 3 *At character 3*|" },
    { "\"3\n\",4\n\"5,6", "N3 + N4|A quotation mark*|" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    assert_reads ("list.csv", lists[i][0], lists[i][1]);
  assert_reads ("list.txt", "\"3\",\"500\"\n,,\n;3;;8;\n3,500\n3,00",
                "N3 + N500|N3 + N8|At character*|At character*|");
}

static void
test_headings_are_skipped_and_named (void)
{
  g_autofree char *errors = NULL;
  g_autofree char *found = read_back ("list.csv", "\nHeap 1,\"Second\nheap\"\n3,5\n", &errors);

  g_assert_cmpstr (found, ==, "N3 + N5|");
  g_assert_nonnull (strstr (errors, "list.csv, line 2: This row is skipped"));
  assert_reads ("list.csv", "Kayls 7\n3", "At character 1*|N3|");
  assert_reads ("list.csv", "Chomp(3,5),Chomp(1,2)\n3", "Cell 1*|N3|");
  assert_reads ("list.csv", "3\nLeft,Right", "N3|Cell 1*|");
  assert_reads ("list.csv", "Left,Right", "No position follows the headings.|");
}

/* A guess at the encoding is least sure on a short list. */
static void
test_short_lists_keep_their_letters (void)
{
  static const char *const lines[][2] = {
    { "misère 3 5", "misere N3 + N5" },  { "MISÈRE N3", "misere N3" },
    { "S21(1–4)", "S21(1-4)" },          { "•••", "J111" },
    { "Dawson’s Chess 9", "O9(0.137)" }, { "misère Dawson’s Kayles 7 # José", "misere O7(0.07)" },
    { "Chomp(2×3)", "Chomp(3,3)" },      { "N3\u00A0+\u00A0N5", "N3 + N5" },
  };
  static const char *const comments[] = { "", "# José\n", "# Tom’s list – week 3\r\n" };
  static const char *const encodings[] = { "UTF-8", "WINDOWS-1252" };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    for (guint k = 0; k < G_N_ELEMENTS (comments) * G_N_ELEMENTS (encodings); k++)
      {
        g_autofree char *text = g_strconcat (comments[k / 2], lines[i][0], "\n", NULL);
        g_autofree char *bytes = g_convert (text, -1, encodings[k % 2], "UTF-8", NULL, NULL, NULL);
        g_autofree char *expected = g_strconcat (lines[i][1], "|", NULL);

        assert_reads ("list.txt", bytes, expected);
      }
}

static void
test_answers_a_pipe_line_by_line (void)
{
  g_autoptr (GSubprocess) solve =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        g_test_get_filename (G_TEST_BUILT, "nimbers-cli", NULL), "solve", NULL);
  g_autoptr (GDataInputStream) answers =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (solve));
  GOutputStream *questions = g_subprocess_get_stdin_pipe (solve);
  static const char *const talk[][2] = { { "1\n", "\"N1\"" },
                                         { "\"3\n", "error" },
                                         { "mis\xE8re 2\r\n", "misere N2" } };

  for (guint i = 0; i < G_N_ELEMENTS (talk); i++)
    {
      g_autofree char *answer = NULL;

      g_output_stream_write_all (questions, talk[i][0], strlen (talk[i][0]), NULL, NULL, NULL);
      answer = g_data_input_stream_read_line (answers, NULL, NULL, NULL);
      g_assert_nonnull (strstr (answer, talk[i][1]));
    }
  g_output_stream_close (questions, NULL, NULL);
  g_assert_true (g_subprocess_wait (solve, NULL, NULL));
}

static void
test_a_bad_rule_is_not_a_file (void)
{
  assert_solves ("S30(k <= m/2)", 2, "{\"error\":\"At character 10");
  assert_solves ("S30(k <= n/2", 2, "{\"error\":\"At character");
  assert_solves ("O12(0.F)", 2, "{\"error\":\"At character");
  assert_solves ("week (copy).txt", 2, "{\"error\":\"Error opening file");
}

static void
test_names_unknown_fields_of_a_game (void)
{
  g_autofree char *errors = NULL;
  g_autofree char *found =
      read_back ("game.nimbers",
                 "\uFEFF{\"format\":\"nimbers-game\",\"version\":1,\n"
                 "\"steps\":[{\"position\":\"3\",\n\"notte\":\"Good\"\n}],\"current\":0}",
                 &errors);

  g_assert_cmpstr (found, ==, "N3|");
  g_assert_nonnull (strstr (errors, "line 3: The field “notte”"));
  assert_reads ("game.nimbers", "{\"note\":\"Jos\xE9\"}", "The file is not text in UTF-8*");
}

static void
test_tells_games_from_lists (void)
{
  g_autofree char *failed_cell = nb_test_make_file ("cells.csv", "3,#REF!,8");
  g_autofree char *cut = nb_test_make_file ("cut", "{ \"format\": \"nimb");

  assert_solves (g_test_get_filename (G_TEST_DIST, "formats", "game-1.nimbers", NULL), 0,
                 "{\"position\":\"N3 + N1 + J0110 + P4\"");
  assert_solves (failed_cell, 2, "{\"error\":\"Cell 2 cannot be read. A cell holds");
  assert_solves (cut, 2, "{\"error\":\"The file is cut short");
}

static void
test_exports (void)
{
  static const char *const kinds[][2] = { { "a.svg", "<?xml" },
                                          { "b.PDF", "%PDF" },
                                          { "c.png", "\x89PNG" } };
  g_autofree char *unknown = nb_test_make_file ("d.gif", NULL);
  g_autofree char *unsolved = nb_test_make_file ("e.svg", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *path = nb_test_make_file (kinds[i][0], NULL);
      g_autofree char *bytes = NULL;

      g_assert_cmpint (
          nb_test_run_cli (NB_ARGUMENTS ("export", "3 J01 P3", path), NULL, NULL, NULL), ==, 0);
      bytes = nb_test_read_file (path);
      g_assert_true (g_str_has_prefix (bytes, kinds[i][1]));
    }
  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("export", "3", unknown), NULL, NULL, NULL), ==,
                   2);
  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("export", "x", unsolved), NULL, NULL, NULL), ==,
                   2);
  g_assert_false (g_file_test (unknown, G_FILE_TEST_EXISTS)
                  || g_file_test (unsolved, G_FILE_TEST_EXISTS));
  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("export", "P30", unsolved), NULL, NULL, NULL), ==,
                   3);
  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("export", "3", "no-such-folder/a.svg"), NULL, NULL, NULL), ==,
      1);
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
  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("--version"), NULL, NULL, NULL), ==, 0);
  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("--help"), NULL, NULL, NULL), ==, 0);
  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("dissolve"), NULL, NULL, NULL), ==, 2);
  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("solve", "--memory", "lots", "1"), NULL, NULL, NULL), ==, 2);
  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("solve", "--memory", "1", "P16"), NULL, NULL, NULL), ==, 3);
}

static void
test_finds_the_file_that_the_shell_would (void)
{
  g_autofree char *list = nb_test_make_file ("real/list.csv", "10,200\n");
  G_GNUC_UNUSED g_autofree char *inner = nb_test_make_file ("real/inner/empty", "");
  g_autofree char *link = nb_test_make_file ("link", NULL);
  g_autofree char *through_link = g_strconcat (link, "/../list.csv", NULL);
  g_autofree char *uri = g_filename_to_uri (list, NULL, NULL);

  g_assert_cmpint (symlink ("real/inner", link), ==, 0);
  assert_solves (through_link, 0, "{\"position\":\"N10 + N200\"");
  assert_solves (uri, 0, "{\"position\":\"N10 + N200\"");
}

static void
test_the_budget_binds_the_moves (void)
{
  g_autoptr (GString) rows = g_string_new ("Kayles");
  g_autofree char *output = NULL;

  for (guint i = 0; i < 20; i++)
    g_string_append_printf (rows, " %u", 10000 - i);
  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("solve", "--memory", "2", rows->str), NULL, &output, NULL), ==,
      3);
  g_assert_nonnull (strstr (output, "the budget is 2 MiB"));
}

static void
test_a_list_of_new_rules_stays_small (void)
{
#ifdef __SANITIZE_ADDRESS__
  const char *script = "exec \"$0\" solve --memory 4 \"$1\"";
#else
  const char *script = "ulimit -d 20000; exec \"$0\" solve --memory 4 \"$1\"";
#endif
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *list = NULL, *bounded = NULL, *roomy = NULL;
  int status;

  for (guint i = 0; i < 8000; i++)
    g_string_append_printf (
        lines,
        "Game(2: (n) -> (n-%u); (n-1) if n < %u; (n-5); (n-6); (n-7); (n-8); (n-9)) + Twins(HHT)\n",
        i % 3 + 1, i);
  list = nb_test_make_file ("rules.txt", lines->str);
  g_assert_true (g_spawn_sync (
      NULL,
      (GStrv) NB_ARGUMENTS ("sh", "-c", script,
                            g_test_get_filename (G_TEST_BUILT, "nimbers-cli", NULL), list),
      NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &bounded, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("solve", list), NULL, &roomy, NULL), ==, 0);
  g_assert_true (g_str_equal (bounded, roomy));
}

static void
test_no_estimate_refuses_what_fits (void)
{
  assert_solves ("misere O199(0.33)", 0, "{\"position\":\"misere O199(0.33)\",\"outcome\":\"P\"");
}

static void
test_any_title_makes_a_worksheet (void)
{
  g_autofree char *list = nb_test_make_file ("a\xEF\xBF\xBF.txt", "3 5\n");
  g_autofree char *pdf = nb_test_make_file ("out.pdf", NULL);
  g_autofree char *bytes = NULL;
  gsize size;

  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("worksheet", list, pdf), NULL, NULL, NULL), ==,
                   0);
  g_assert_true (g_file_get_contents (pdf, &bytes, &size, NULL));
  g_assert_nonnull (memmem (bytes, size, "/FontName", strlen ("/FontName")));
}

static void
test_a_worksheet_names_omissions (void)
{
  g_autofree char *set = nb_test_make_file (
      "set.xml", "<chapter id='x'><title>X</title><step id='a' kind='move' position='3'>\n"
                 "<question>One &lt; two<br/>and <i>three</i></question><hnit/></step></chapter>");
  g_autofree char *pdf = nb_test_make_file ("out.pdf", NULL);
  g_autofree char *errors = NULL;

  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("worksheet", set, pdf), NULL, NULL, &errors), ==,
                   0);
  g_assert_nonnull (strstr (errors, "line 2: The tag <hnit>"));
}

static void
test_states_keeps_the_contract (void)
{
  g_autofree char *listed = NULL;
  g_autofree char *tested = NULL;

  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("states", "2", "--where", "chips ≥ 2", "--limit", "1"), NULL,
                       &listed, NULL),
      ==, 0);
  g_assert_cmpstr (listed, ==,
                   "{\"matches\":2,\"counterexamples\":null,\"states\":[\"UUDUDD\"]}\n");
  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("states", "2", "--claim", "nimber < 2"), NULL, &tested, NULL),
      ==, 0);
  g_assert_cmpstr (tested, ==, "{\"matches\":5,\"counterexamples\":1,\"states\":[\"P2\"]}\n");
  g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("states", "21"), NULL, NULL, NULL), ==, 2);
  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("states", "2", "--claim", "1/chips = 0"), NULL, NULL, NULL),
      ==, 2);
}

static gboolean
has_ink (cairo_surface_t *image, int left, int top, int right, int bottom)
{
  const guchar *data = cairo_image_surface_get_data (image);

  for (gssize y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      if (((const guint32 *) (data + y * cairo_image_surface_get_stride (image)))[x] >> 24 != 0)
        return TRUE;
  return FALSE;
}

static void
test_plain_export_is_cropped (void)
{
  g_autofree char *path = nb_test_make_file ("plain.png", NULL);
  cairo_surface_t *image;
  int width, height;

  g_assert_cmpint (
      nb_test_run_cli (NB_ARGUMENTS ("export", "--plain", "3 J01 P3", path), NULL, NULL, NULL), ==,
      0);
  image = cairo_image_surface_create_from_png (path);
  width = cairo_image_surface_get_width (image);
  height = cairo_image_surface_get_height (image);
  g_assert_false (has_ink (image, 0, 0, 4, 4));
  g_assert_true (has_ink (image, 0, 0, 16, height)
                 && has_ink (image, width - 16, 0, width, height));
  g_assert_true (has_ink (image, 0, 0, width, 16)
                 && has_ink (image, 0, height - 16, width, height));
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solve/reads-what-spreadsheets-save", test_reads_what_spreadsheets_save);
  g_test_add_func ("/solve/a-cell-is-one-number", test_a_cell_is_one_number);
  g_test_add_func ("/solve/headings-are-skipped-and-named", test_headings_are_skipped_and_named);
  g_test_add_func ("/solve/short-lists-keep-their-letters", test_short_lists_keep_their_letters);
  g_test_add_func ("/solve/answers-a-pipe-line-by-line", test_answers_a_pipe_line_by_line);
  g_test_add_func ("/solve/a-bad-rule-is-not-a-file", test_a_bad_rule_is_not_a_file);
  g_test_add_func ("/solve/names-unknown-fields-of-a-game", test_names_unknown_fields_of_a_game);
  g_test_add_func ("/solve/tells-games-from-lists", test_tells_games_from_lists);
  g_test_add_func ("/export/writes-each-kind", test_exports);
  g_test_add_func ("/solve/prints-the-contract", test_prints_the_contract);
  g_test_add_func ("/solve/why-gives-sentences-and-a-move", test_why_gives_sentences_and_a_move);
  g_test_add_func ("/solve/genus-keeps-the-contract", test_genus_keeps_the_contract);
  g_test_add_func ("/solve/bad-line-spares-the-rest", test_bad_line_spares_the_rest);
  g_test_add_func ("/solve/encodings-make-no-difference", test_encodings_make_no_difference);
  g_test_add_func ("/solve/usage", test_usage);
  g_test_add_func ("/solve/refused-memory-is-a-message", test_refused_memory_is_a_message);
  g_test_add_func ("/solve/finds-the-file-that-the-shell-would",
                   test_finds_the_file_that_the_shell_would);
  g_test_add_func ("/solve/the-budget-binds-the-moves", test_the_budget_binds_the_moves);
  g_test_add_func ("/solve/no-estimate-refuses-what-fits", test_no_estimate_refuses_what_fits);
  g_test_add_func ("/solve/any-title-makes-a-worksheet", test_any_title_makes_a_worksheet);
  g_test_add_func ("/solve/a-worksheet-names-omissions", test_a_worksheet_names_omissions);
  g_test_add_func ("/lab/states-keeps-the-contract", test_states_keeps_the_contract);
  g_test_add_func ("/lab/plain-export-is-cropped", test_plain_export_is_cropped);
  g_test_add_func ("/solve/a-list-of-new-rules-stays-small", test_a_list_of_new_rules_stays_small);
  return g_test_run ();
}

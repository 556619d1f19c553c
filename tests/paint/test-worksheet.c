#include "paint/print/nb-worksheet.h"
#include "session/learn/nb-set-file.h"
#include "solver/nb-budget.h"
#include "support/nb-test.h"

#define LONG_TITLE "Week 3: Winning Strategies for Two and Three Heaps of Nim"

static NbSheet *
make_sheet (NbChapter *set, NbSheetStyle style)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (GArray) exercises = nb_sheet_list_exercises (set);

  return nb_sheet_new (solver, exercises, style, &(NbEffort){ 0 });
}

static guint
count_pages (NbChapter *set, NbSheetStyle style, NbRect paper, guint pages_on_a_side)
{
  g_autoptr (NbSheet) sheet = make_sheet (set, style);
  g_autoptr (NbWorksheet) pages = nb_worksheet_new (sheet, paper, pages_on_a_side);

  while (nb_worksheet_paginate (pages) < 1)
    continue;
  return nb_worksheet_count_pages (pages);
}

static NbChapter *
make_set (const char *title, const char *question)
{
  NbElement *data = nb_chapter_copy_data (NULL);
  g_autoptr (NbPosition) position = nb_test_parse ("3 5");
  NbElement *step = nb_step_data_new ("who-wins", position);

  nb_element_set_lines (data, "title", title);
  nb_element_set_lines (step, "question", question);
  g_ptr_array_add (data->children, step);
  return nb_chapter_new_own (data);
}

/* What Poppler reads in the PDF, in the form that @option asks for. */
static char *
read_pdf (const char *path, const char *option)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_spawn_sync (NULL, (GStrv) NB_ARGUMENTS ("pdftotext", option, path, "-"), NULL,
                G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, &error);
  g_assert_no_error (error);
  return text;
}

static char *
print (NbChapter *set, NbSheetStyle style, NbRect paper, const char *option)
{
  g_autoptr (NbSheet) sheet = make_sheet (set, style);
  g_autofree char *path = nb_test_make_file ("printed.pdf", NULL);

  g_assert_true (nb_worksheet_write_pdf (sheet, paper, path, &(NbEffort){ 0 }, NULL));
  return read_pdf (path, option);
}

static double
read_attribute (const char *element, const char *name)
{
  return g_ascii_strtod (strchr (strstr (element, name), '"') + 1, NULL);
}

/* No word of @page, from pdftotext -bbox, is on another or where a printer cannot reach. */
static void
assert_words_are_clear (const char *page, NbRect paper)
{
  g_auto (GStrv) words = g_strsplit (page, "<word ", -1);
  g_autofree NbRect *boxes = g_new (NbRect, g_strv_length (words));
  NbRect printable = nb_rect_grow (paper, -0.02 * paper.width);

  for (guint i = 1; words[i] != NULL; i++)
    {
      double left = read_attribute (words[i], "xMin"), right = read_attribute (words[i], "xMax");
      double top = read_attribute (words[i], "yMin"), bottom = read_attribute (words[i], "yMax");

      g_assert_true (nb_rect_contains (printable, left, top));
      g_assert_true (nb_rect_contains (printable, right, bottom));
      /* A box is larger than its ink. */
      boxes[i] = nb_rect_around ((left + right) / 2, (top + bottom) / 2, 0.9 * (right - left),
                                 0.6 * (bottom - top));
      for (guint other = 1; other < i; other++)
        if (nb_rect_meets (boxes[i], boxes[other]))
          g_test_fail_printf ("%s is printed over %s", words[i], words[other]);
    }
}

static void
test_writes_worksheets (void)
{
  g_autofree char *list = nb_test_make_file ("a <b>.txt", "3 5\nP30 + P28\n");
  g_autofree char *pdf = nb_test_make_file ("out.pdf", NULL);
  g_autofree char *bytes = NULL;
  const struct
  {
    const char *const *arguments;
    int status;
  } runs[] = { { NB_ARGUMENTS ("worksheet", "--answers", pdf), 0 },
               { NB_ARGUMENTS ("worksheet", "--paper", "letter", list, pdf), 0 },
               { NB_ARGUMENTS ("worksheet", "--answers", list, pdf), 3 },
               { NB_ARGUMENTS ("worksheet", "--compact", "--only", "1-3,14", pdf), 0 },
               { NB_ARGUMENTS ("worksheet", "--only", "15", pdf), 2 },
               { NB_ARGUMENTS ("worksheet", "--paper", "a9", pdf), 2 },
               { NB_ARGUMENTS ("worksheet", list), 2 },
               { NB_ARGUMENTS ("worksheet", "missing.txt", pdf), 2 } };
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autofree char *output = NULL;
      g_autofree char *errors = NULL;

      g_assert_cmpint (nb_test_run_cli (runs[i].arguments, NULL, &output, &errors), ==,
                       runs[i].status);
    }
  bytes = nb_test_read_file (pdf);
  g_assert_true (g_str_has_prefix (bytes, "%PDF"));
}

static void
test_the_paper_can_be_chosen (void)
{
  static const struct
  {
    const char *name;
    double width, height; /* In millimetres. */
  } papers[] = {
    { "A4", 210, 297 }, { "a5", 148, 210 }, { "letter", 215.9, 279.4 }, { "legal", 215.9, 355.6 }
  };
  g_autofree char *pdf = nb_test_make_file ("out.pdf", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (papers); i++)
    {
      g_autofree char *output = NULL;
      g_autofree char *errors = NULL;
      g_autofree char *boxes = NULL;

      g_assert_cmpint (nb_test_run_cli (NB_ARGUMENTS ("worksheet", "--only", "1", "--paper",
                                                      papers[i].name, pdf),
                                        NULL, &output, &errors),
                       ==, 0);
      boxes = read_pdf (pdf, "-bbox");
      g_assert_cmpfloat_with_epsilon (read_attribute (boxes, "<page width") * 25.4 / 72,
                                      papers[i].width, 0.1);
      g_assert_cmpfloat_with_epsilon (read_attribute (boxes, " height=") * 25.4 / 72,
                                      papers[i].height, 0.1);
    }
}

static void
test_the_challenges_fit_on_two_sides (void)
{
  NbSheetStyle compact = { .is_compact = TRUE };

  g_assert_cmpuint (count_pages (NULL, compact, NB_PAPER_A4, 1), <=, 2);
  g_assert_cmpuint (count_pages (NULL, compact, NB_PAPER_LETTER, 1), <=, 2);
}

static void
test_a_tall_item_goes_on_to_the_next_page (void)
{
  g_autofree char *words = nb_test_repeat ("word ", 3000);
  g_autoptr (NbChapter) set = make_set ("Tall", words);

  g_assert_cmpuint (count_pages (set, (NbSheetStyle){ 0 }, NB_PAPER_A4, 1), >, 2);
}

static void
test_the_key_starts_a_new_sheet (void)
{
  g_autoptr (NbChapter) short_set = make_set ("Short", "Who wins?");
  NbSheetStyle style = { .has_key = TRUE };
  gboolean has_seen[2] = { FALSE, FALSE }; /* An even and an odd number of the pupils' pages. */

  for (guint n_words = 1; n_words < 2000; n_words += 400)
    {
      g_autofree char *words = nb_test_repeat ("word ", n_words);
      g_autoptr (NbChapter) set = make_set ("Sheets", words);
      g_autofree char *text = print (set, style, NB_PAPER_A4, "-raw");
      g_auto (GStrv) pages = g_strsplit (text, "\f", -1);
      guint n_named = 0, key = 0;

      for (; strstr (pages[key], "Answer Key") == NULL; key++)
        n_named += strstr (pages[key], "Name:") != NULL;
      g_assert_cmpuint (key, ==, n_named + n_named % 2);
      g_assert_nonnull (strstr (pages[key], "Page 1 of 1"));
      has_seen[n_named % 2] = TRUE;
    }
  g_assert_true (has_seen[0] && has_seen[1]);
  g_assert_cmpuint (count_pages (short_set, (NbSheetStyle){ 0 }, NB_PAPER_A4, 1), ==, 1);
  g_assert_cmpuint (count_pages (short_set, style, NB_PAPER_A4, 2), ==, 4 + 1);
}

static guint
count_matches (const char *pattern, const char *text)
{
  g_auto (GStrv) between = g_regex_split_simple (pattern, text, 0, 0);

  return g_strv_length (between) - 1;
}

/* Nim 5 has heaps of 0 to 5 across, and two more grids have the eight rows of three disks. The key
 * has all three again. */
static void
test_grids_have_their_headings (void)
{
  const NbRect papers[] = { NB_PAPER_A4, NB_PAPER_LETTER, NB_PAPER_A5 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (papers); i++)
    {
      g_autofree char *text = print (NULL, (NbSheetStyle){ TRUE, i % 2 }, papers[i / 2], "-layout");

      g_assert_cmpuint (count_matches ("0\\s+1\\s+2\\s+3\\s+4\\s+5", text), ==, 2);
      g_assert_cmpuint (
          count_matches ("○○○\\s+○○●\\s+○●○\\s+○●●\\s+●○○\\s+●○●\\s+●●○\\s+●●●", text), ==, 4);
    }
}

static void
test_nothing_is_overprinted (void)
{
  /* The last two are A5 on its side, and A6. */
  const NbRect papers[] = {
    NB_PAPER_A4, NB_PAPER_LETTER, NB_PAPER_A5, { 0, 0, 595, 420 }, { 0, 0, 298, 420 }
  };
  g_autofree char *endless = nb_test_repeat ("title ", 2000);
  g_autoptr (NbChapter) long_set = make_set (LONG_TITLE, "Who wins?");
  g_autoptr (NbChapter) endless_set = make_set (endless, endless);
  NbChapter *sets[] = { NULL, long_set, endless_set };

  for (guint set = 0; set < G_N_ELEMENTS (sets); set++)
    for (guint i = 0; i < 2 * G_N_ELEMENTS (papers); i++)
      {
        g_autofree char *boxes =
            print (sets[set], (NbSheetStyle){ TRUE, i % 2 }, papers[i / 2], "-bbox");
        g_auto (GStrv) pages = g_strsplit (boxes, "<page ", -1);

        g_assert_cmpuint (g_strv_length (pages), >, 3);
        for (GStrv page = pages + 1; *page != NULL; page++)
          assert_words_are_clear (*page, papers[i / 2]);
      }
}

static void
test_a_long_title_is_whole (void)
{
  const NbRect papers[] = { NB_PAPER_A4, NB_PAPER_A5 };
  g_autoptr (NbChapter) set =
      make_set (LONG_TITLE ", with Some Harder Ones for the Holidays", "Who wins?");

  for (guint i = 0; i < G_N_ELEMENTS (papers); i++)
    {
      g_autofree char *text = print (set, (NbSheetStyle){ 0 }, papers[i], "-raw");

      g_assert_nonnull (strstr (g_strdelimit (text, "\n", ' '), nb_chapter_get_title (set)));
    }
}

static GBytes *
paint_question (const char *question)
{
  g_autofree char *text =
      g_strdup_printf ("<chapter id='x'><title>X</title><step id='a' kind='move' position='3'>"
                       "<question>%s</question></step></chapter>",
                       question);
  g_autoptr (NbChapter) set = nb_file_format_parse (&nb_chapter_file_format, text, NULL);
  g_autoptr (NbSheet) sheet = make_sheet (set, (NbSheetStyle){ 0 });
  g_autoptr (NbWorksheet) pages = nb_worksheet_new (sheet, NB_PAPER_A4, 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, 600, 400);
  cairo_t *cr = cairo_create (image);
  GBytes *ink;

  nb_worksheet_paginate (pages);
  nb_worksheet_paint_page (pages, cr, 0);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  ink = g_bytes_new (cairo_image_surface_get_data (image),
                     (gsize) 400 * cairo_image_surface_get_stride (image));
  cairo_surface_destroy (image);
  return ink;
}

static void
test_emphasis_is_printed (void)
{
  g_autoptr (GBytes) plain = paint_question ("Take the first<br/>or not");
  g_autoptr (GBytes) unknown = paint_question ("Take the first<br/>or <u>not</u>");
  g_autoptr (GBytes) bold = paint_question ("Take the first<br/>or <b>not</b>");

  g_assert_true (g_bytes_equal (plain, unknown));
  g_assert_false (g_bytes_equal (plain, bold));
}

static void
test_why_is_asked_where_the_step_asks_it (void)
{
  g_autoptr (NbChapter) set = make_set ("Week", "Who wins?");
  NbRect paper = { 0, 0, 595, 842 };
  g_autofree char *without = print (set, (NbSheetStyle){ 0 }, paper, "-raw");
  g_autofree char *with = NULL;

  nb_element_set (set->steps->pdata[0], "why", "yes");
  with = print (set, (NbSheetStyle){ 0 }, paper, "-raw");
  g_assert_null (strstr (without, "Why?"));
  g_assert_nonnull (strstr (with, "Why?"));
}

static void
test_a_later_phase_is_on_another_page (void)
{
  g_autoptr (NbChapter) set = nb_file_format_parse (
      &nb_chapter_file_format,
      "<chapter id='x'><title>X</title><step id='a' kind='move' position='N1' phase='play'/>"
      "<step id='b' kind='move' position='N2' phase='collect'/>"
      "<step id='c' kind='move' position='N3' phase='test'/></chapter>",
      NULL);
  NbRect paper = { 0, 0, 595, 842 };

  g_assert_cmpuint (count_pages (set, (NbSheetStyle){ 0 }, paper, 1), ==, 2);
  g_assert_cmpuint (count_pages (set, (NbSheetStyle){ .is_compact = TRUE }, paper, 1), ==, 1);
  nb_element_set (set->steps->pdata[2], "phase", "collect");
  g_assert_cmpuint (count_pages (set, (NbSheetStyle){ 0 }, paper, 1), ==, 1);
}

static void
test_a_grid_names_its_game_and_ending (void)
{
  g_autoptr (NbChapter) set = nb_file_format_parse (
      &nb_chapter_file_format,
      "<chapter id='x'><title>X</title><step id='a' kind='conjecture' position='misere S1(1-4)' "
      "grid='misere S9(1-4)'/><step id='b' kind='slide' position='N1'><title>Look</title></step>"
      "<step id='c' kind='conjecture' position='N0 + J00' grid='N3 + J11'/><step id='d' kind='nimber' position='N2'/></chapter>",
      NULL);
  g_autofree char *text =
      print (set, (NbSheetStyle){ .has_key = TRUE }, (NbRect){ 0, 0, 595, 842 }, "-raw");

  g_assert_nonnull (strstr (text, "Take-away 1-4 · Last move loses"));
  g_assert_nonnull (strstr (text, "Heap A: Nim · Row B: Jim"));
  g_assert_nonnull (strstr (text, "The nimber of a position is"));
  /* The key has no heading with nothing under it. */
  g_assert_nonnull (strstr (text, "Look"));
  g_assert_null (strstr (strstr (text, "Answer Key"), "Look"));
}

static void
test_a_slide_of_words_has_no_picture (void)
{
  for (guint is_bare = 0; is_bare < 2; is_bare++)
    {
      g_autoptr (NbChapter) asked = make_set ("Talk", "No luck.");
      NbElement *data = nb_chapter_copy_data (asked);
      NbElement *step = (NbElement *) nb_element_find (data, "step");
      g_autoptr (NbChapter) set = NULL;
      g_autofree char *text = NULL;

      nb_element_set (step, "kind", "slide");
      nb_element_set (step, "bare", is_bare ? "yes" : NULL);
      set = nb_chapter_new_own (data);
      text = print (set, (NbSheetStyle){ .has_key = TRUE }, NB_PAPER_A4, "-raw");
      g_assert_nonnull (strstr (text, "No luck."));
      g_assert_cmpint (strstr (text, "chips") == NULL, ==, is_bare);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worksheet/writes-worksheets", test_writes_worksheets);
  g_test_add_func ("/worksheet/the-challenges-fit-on-two-sides",
                   test_the_challenges_fit_on_two_sides);
  g_test_add_func ("/worksheet/a-tall-item-goes-on-to-the-next-page",
                   test_a_tall_item_goes_on_to_the_next_page);
  g_test_add_func ("/worksheet/the-paper-can-be-chosen", test_the_paper_can_be_chosen);
  g_test_add_func ("/worksheet/the-key-starts-a-new-sheet", test_the_key_starts_a_new_sheet);
  g_test_add_func ("/worksheet/grids-have-their-headings", test_grids_have_their_headings);
  g_test_add_func ("/worksheet/nothing-is-overprinted", test_nothing_is_overprinted);
  g_test_add_func ("/worksheet/a-long-title-is-whole", test_a_long_title_is_whole);
  g_test_add_func ("/worksheet/emphasis-is-printed", test_emphasis_is_printed);
  g_test_add_func ("/worksheet/why-is-asked-where-the-step-asks-it",
                   test_why_is_asked_where_the_step_asks_it);
  g_test_add_func ("/worksheet/a-later-phase-is-on-another-page",
                   test_a_later_phase_is_on_another_page);
  g_test_add_func ("/worksheet/a-grid-names-its-game-and-ending",
                   test_a_grid_names_its_game_and_ending);
  g_test_add_func ("/worksheet/a-slide-of-words-has-no-picture",
                   test_a_slide_of_words_has_no_picture);
  return g_test_run ();
}

#include "paint/print/nb-worksheet.h"
#include "session/learn/nb-set-file.h"
#include "solver/nb-budget.h"
#include "support/nb-test.h"

static guint
count_pages (NbChapter *set, NbSheetStyle style, NbRect paper)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (GArray) exercises = nb_sheet_list_exercises (set);
  g_autoptr (NbSheet) sheet = nb_sheet_new (solver, exercises, style, &(NbEffort){ 0 });
  g_autoptr (NbWorksheet) pages = nb_worksheet_new (sheet, paper);

  while (nb_worksheet_paginate (pages) < 1)
    continue;
  return nb_worksheet_count_pages (pages);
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
test_the_challenges_fit_on_two_sides (void)
{
  g_assert_cmpuint (count_pages (NULL, (NbSheetStyle){ .is_compact = TRUE }, NB_PAPER_A4), <=, 2);
  g_assert_cmpuint (count_pages (NULL, (NbSheetStyle){ .is_compact = TRUE }, NB_PAPER_LETTER), <=,
                    2);
}

static void
test_a_tall_item_goes_on_to_the_next_page (void)
{
  g_autoptr (NbChapter) set = nb_chapter_new_own (nb_chapter_copy_data (NULL));
  g_autoptr (NbPosition) position = nb_test_parse ("3 5");
  g_autofree char *words = nb_test_repeat ("word ", 3000);
  NbElement *step = nb_step_data_new ("who-wins", position);

  nb_element_set_lines (step, "question", words);
  g_ptr_array_add (set->data->children, step);
  g_assert_cmpuint (count_pages (set, (NbSheetStyle){ 0 }, NB_PAPER_A4), >, 2);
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
  return g_test_run ();
}

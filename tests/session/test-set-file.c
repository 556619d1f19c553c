#include "session/learn/nb-set-draft.h"
#include "session/learn/nb-set-file.h"
#include "support/nb-test.h"

static void
test_every_chapter_opens_as_a_set (void)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  g_autofree char *sample =
      nb_test_read_file (g_test_get_filename (G_TEST_DIST, "formats", "chapter-1.xml", NULL));
  g_autoptr (NbChapter) released = nb_file_format_parse (&nb_chapter_file_format, sample, NULL);

  g_assert_cmpuint (nb_chapter_get_length (released), ==, 6);
  for (guint i = 0; i < chapters->len; i++)
    {
      g_autofree char *text = nb_element_print (((NbChapter *) chapters->pdata[i])->data);
      g_autoptr (GError) error = NULL;
      g_autoptr (NbChapter) copy = nb_file_format_parse (&nb_chapter_file_format, text, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (nb_chapter_get_length (copy), ==,
                        nb_chapter_get_length (chapters->pdata[i]));
    }
}

static void
test_a_faulty_set_is_refused (void)
{
  static const char *const steps[] = {
    "<step id='a' kind='move'/>",
    "<step id='a' kind='guess' position='3'/>",
    "<step kind='move' position='3'/>",
    "<step id='a' kind='move' position='3' goal='equals'/>",
    "<step id='a' kind='move' position='N{n}'/>",
    "<step id='a' kind='bouton' position='P3'/>",
    "<step id='a' kind='move' position='3'><reason position='?'>x</reason></step>",
    "<step id='a' kind='move' position='3'>",
  };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("<chapter id='x'><title>X</title>%s</chapter>", steps[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (nb_file_format_parse (&nb_chapter_file_format, text, &error));
      g_assert_error (error, NB_ERROR, NB_ERROR_DAMAGED);
    }
}

static void
test_a_new_question_replaces_those_of_the_cases (void)
{
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  g_autoptr (NbSetDraft) draft = nb_set_draft_new (NULL, chapters->pdata[0], FALSE, NULL);

  draft->selected = 3;
  g_assert_cmpstr (nb_exercise_get_case_question (nb_set_draft_get_exercise (draft), 1), ==,
                   "Who wins one heap of 2 chips?");
  nb_set_draft_set_words (draft, "question", "Who is it?");
  g_assert_cmpstr (nb_exercise_get_case_question (nb_set_draft_get_exercise (draft), 1), ==,
                   "Who is it?");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/set-file/every-chapter-opens-as-a-set", test_every_chapter_opens_as_a_set);
  g_test_add_func ("/set-file/a-faulty-set-is-refused", test_a_faulty_set_is_refused);
  g_test_add_func ("/set-file/a-new-question-replaces-those-of-the-cases",
                   test_a_new_question_replaces_those_of_the_cases);
  return g_test_run ();
}

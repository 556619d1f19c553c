#include "session/learn/nb-set-file.h"
#include "session/learn/nb-step-edit.h"
#include "session/learn/nb-task-kind.h"
#include "session/nb-opened-file.h"
#include "support/nb-test.h"

#include <locale.h>

#define HEAD "<chapter id='x'><title>X</title>"
#define STEP "<step id='a' kind='move' position='3'>"
#define TAIL "</step></chapter>"

static NbOpenedFile *
open_bytes (const char *bytes, gssize size, GError **error)
{
  g_autofree char *path = nb_test_make_file ("set.xml", "");

  g_assert_true (g_file_set_contents (path, bytes, size, NULL));
  return nb_opened_file_new (path, NULL, error);
}

static NbOpenedFile *
open_set (const char *bytes)
{
  g_autoptr (GError) error = NULL;
  NbOpenedFile *opened = open_bytes (bytes, -1, &error);

  if (opened == NULL || opened->set == NULL)
    g_error ("%s gave: %s", bytes, error != NULL ? error->message : "no set");
  return opened;
}

static void
assert_question (NbChapter *set, const char *markup)
{
  g_autofree char *found =
      nb_element_to_markup (nb_exercise_find_question (nb_chapter_get_exercise (set, 0), 0));

  g_assert_cmpstr (found, ==, markup);
}

/* @pattern is matched with "LINE: SENTENCE|" for each. */
static void
assert_omissions (const NbOpenedFile *opened, const char *pattern)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < opened->omissions->len; i++)
    g_string_append_printf (found, "%" PRIu64 ": %s|",
                            g_array_index (opened->omissions, NbOmission, i).line,
                            g_array_index (opened->omissions, NbOmission, i).sentence);
  if (!g_pattern_match_simple (pattern, found->str))
    g_error ("Expected %s, and found %s", pattern, found->str);
}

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
      g_autoptr (NbOpenedFile) copy = open_set (text);

      assert_omissions (copy, "");
      g_assert_cmpuint (nb_chapter_get_length (copy->set), ==,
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
    "<step id='a' kind='bouton' position='P3' part='sum'/>",
    "<step id='a' kind='bouton' position='3 4'/>",
    "<step id='a' kind='calls' position='misere S90(1-4)'/>",
    "<step id='a' kind='count' position='3' measure='pairs'/>",
    "<step id='a' kind='label' position='misere 3'/>",
    "<step id='a' kind='longest' position='3 4' twins='yes'/>",
    "<step id='a' kind='conjecture' position='0 0' grid='16 16'/>",
    "<step id='a' kind='conjecture' position='0 0' grid='P3'/>",
    "<step id='a' kind='conjecture' position='5' grid='3'/>",
    "<step id='a' kind='conjecture' position='0' grid='3' builder='yes'/>",
    "<step id='a' kind='conjecture' position='0' grid='3' search='9'><rule claim='total-even'/></step>",
    "<step id='a' kind='conjecture' position='0' grid='3' search='9'><rule claim='equals'/></step>",
    "<step id='a' kind='conjecture' position='0' grid='3' search='9'><rule/></step>",
    "<step id='a' kind='conjecture' position='0' grid='3' search='9'><rule claim='lost = (9 mod (a - 7) = 0)'/></step>",
    "<step id='a' kind='conjecture' position='misere 0' grid='3' search='9'><rule claim='nimber = a'/></step>",
    "<step id='a' kind='move' position='3' goal='has-none'/>",
    "<step id='a' kind='move' position='3' goal='broken = 0'/>",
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
assert_every_step_is_answered (NbChapter *set)
{
  g_autoptr (NbSolver) solver = nb_solver_new (256 * NB_MIB);

  for (guint i = 0; i < nb_chapter_get_length (set); i++)
    {
      NbExercise exercise = nb_chapter_get_exercise (set, i);
      guint dials[NB_N_DIALS];
      g_autoptr (NbPosition) position = NULL;
      g_autoptr (NbSolution) solution = NULL;

      nb_exercise_get_dials (exercise, dials);
      position = nb_exercise_get_position (exercise, 0, dials);
      solution = nb_solution_find (solver, exercise, position, &(NbEffort){ 0 });
      g_assert_cmpint (solution->analysis->outcome, !=, NB_OUTCOME_UNKNOWN);
    }
}

static void
test_a_copied_step_stands_by_itself (void)
{
  g_autofree char *sample =
      nb_test_read_file (g_test_get_filename (G_TEST_DIST, "formats", "copied-steps-1.xml", NULL));
  g_autoptr (NbOpenedFile) released = open_set (sample);
  g_autoptr (NbOpenedFile) changed =
      open_set (HEAD "<step part='sum' position='1 2' kind='bouton' id='a'/>"
                     "<step id='b' kind='label' position='Kayles 3'/>"
                     "<step id='c' kind='conjecture' position='0 0' grid='3 3' search='9 9'>"
                     "<rule claim='states-equal'>Equal</rule>" TAIL);

  assert_omissions (released, "");
  assert_every_step_is_answered (changed->set);
}

static void
test_emphasis_and_breaks_are_kept (void)
{
  static const char *const questions[][2] = {
    { "may <b>not</b> take", "may <b>not</b> take" },
    { "one<br/>two <br />\n three", "one\ntwo\nthree" },
    { "<em>a <strong>b</strong></em>", "<i>a </i><b><i>b</i></b>" },
    { "<p>one</p> <p>two</p>", "one\ntwo" },
    { "&lt;b> &amp; <![CDATA[k < <i>]]>", "&lt;b&gt; &amp; k &lt; &lt;i&gt;" },
    { "an <u>unknown</u> tag", "an unknown tag" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    {
      g_autofree char *text =
          g_strdup_printf (HEAD STEP "<question>%s</question>" TAIL, questions[i][0]);
      g_autoptr (NbOpenedFile) opened = open_set (text);
      g_autoptr (NbChapter) copy = nb_chapter_new_own (nb_chapter_copy_data (opened->set));
      g_autoptr (NbPosition) other = nb_test_parse ("4 5");
      g_autoptr (NbOpenedFile) again = NULL;
      g_autofree char *saved = NULL;

      assert_question (opened->set, questions[i][1]);
      nb_step_set_position (copy->steps->pdata[0], (NbStepPicture){ NB_PICTURE_CASE }, other);
      saved = nb_file_format_print (&nb_chapter_file_format, copy);
      again = open_set (saved);
      assert_question (again->set, questions[i][1]);
    }
}

static void
test_what_is_ignored_is_named (void)
{
  g_autoptr (NbOpenedFile) opened =
      open_set ("<?xml version='1.0'?>\n"
                "<chapter id='x' theory='maybe'><title>A <b>bold</b><br/>name</title>\n"
                "<step id='a' kind='nimber' position='3' colour='red' goal='is-p'>\n"
                "<hnit>Look</hnit>\n"
                "<question>First</question>\n"
                "<question>Second</question>\n"
                "<!-- A comment\n of two lines -->\n"
                "<raeson/>\n"
                "<reason show='pairs arrows' at='end'>Why</reason>\n"
                "</step><step id='b' kind='move' position='1'>Loose</step>\n"
                "</chapter>\n"
                "<chapter id='y'><title>Y</title></chapter>\n");

  assert_omissions (opened, "2: *“maybe”*|2: *<b>*|2: *<br>*|3: *“colour”*|3: *“goal”*|4: *<hnit>*|"
                            "6: *first <question>*|9: *<raeson>*|10: *“arrows”*|10: *“end”*|"
                            "11: *“Loose”*|13: *<chapter>*|");
  g_assert_cmpuint (opened->omissions->len, ==, 12);
  g_assert_cmpstr (nb_chapter_get_title (opened->set), ==, "A bold name");
  assert_question (opened->set, "First");
}

static void
test_every_letter_is_read (void)
{
  static const struct
  {
    const char *before, *encoding, *words, *after;
  } files[] = {
    { "<?xml version='1.0' encoding='ISO-8859-2'?>", "ISO-8859-2", "Łódź", "" },
    { "<?xml version='1.0' encoding='ISO-8859-2'?>", "ISO-8859-2", "Łódź", "<chapter/>" },
    { "<?xml version='1.0' encoding='ISO-8859-1'?>", "UTF-8", "José", "" },
    { "<?xml version='1.0' encoding='UTF-16'?>", "UTF-8", "José", "" },
    { "<?xml version='1.0' encoding='UTF-8'?>", "WINDOWS-1252", "José’s", "" },
    { "<?xml version='1.0' encoding='UTF-8'?>", "UTF-16", "Łódź", "" },
    { "<?xml version='1.0' encoding='UTF-16'?>", "UTF-16", "Łódź", "<chapter/>" },
    { "", "WINDOWS-1252", "José", "" },
    { "\uFEFF", "UTF-8", "Łódź", "" },
    { "<!DOCTYPE chapter>\n", "UTF-8", "Łódź", "" },
    { "<!DOCTYPE chapter SYSTEM 'missing.dtd'>\n", "UTF-8", "Łódź", "" },
    { "\n<?xml version='1.0'?><!-- a -- b -->", "UTF-8", "Łódź", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *text = g_strdup_printf ("%s" HEAD STEP "<question>%s</question>" TAIL "%s",
                                               files[i].before, files[i].words, files[i].after);
      gsize size;
      g_autofree char *bytes = g_convert (text, -1, files[i].encoding, "UTF-8", NULL, &size, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (NbOpenedFile) opened = open_bytes (bytes, (gssize) size, &error);

      g_test_message ("%s in %s", text, files[i].encoding);
      g_assert_no_error (error);
      assert_question (opened->set, files[i].words);
    }
}

static void
test_lax_xml_still_opens (void)
{
  g_autoptr (NbOpenedFile) opened =
      open_set (HEAD "<step id='a' kind='move' position='S9(k <= n/2)' id='b'>"
                     "<question>a&#xb;b &lt; c</question><hint>\x81</hint>" TAIL);
  g_autoptr (NbPosition) position = nb_chapter_get_picture (opened->set);
  g_autoptr (NbPosition) meant = nb_test_parse ("S9(k <= n/2)");

  g_assert_true (nb_position_equal (position, meant));
  assert_question (opened->set, "a b &lt; c");
  assert_omissions (opened, "1: *“id”*|");
}

static void
test_no_other_file_is_read (void)
{
  g_autofree char *other = nb_test_make_file ("other.txt", "elsewhere");
  g_autofree char *declarations = nb_test_make_file ("other.dtd", "<!ENTITY far 'elsewhere'>");
  g_autofree char *text = g_strdup_printf (
      "<!DOCTYPE chapter SYSTEM '%s' [<!ENTITY own 'Nim'>\n<!ENTITY other SYSTEM '%s'>\n"
      "<!ENTITY %% more SYSTEM '%s'> %%more;]>\n" HEAD STEP
      "<question>&own;&other;&far;</question>" TAIL,
      declarations, other, declarations);
  g_autoptr (NbOpenedFile) opened = open_set (text);

  assert_question (opened->set, "Nim");
  assert_omissions (opened, "2: *“other”*|3: *“more”*|4: *“far”*|");
}

static void
test_entities_are_bounded (void)
{
  g_autoptr (GString) nested = g_string_new ("<!DOCTYPE chapter [<!ENTITY e0 'word'>");
  g_autofree char *long_word = g_strnfill (50000, 'a');
  g_autofree char *uses = nb_test_repeat ("<hint a='&e;'/>", 50000);
  g_autofree char *wide = g_strdup_printf (
      "<!DOCTYPE chapter [<!ENTITY e '%s'>]>" HEAD STEP "%s" TAIL, long_word, uses);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 32; i++)
    g_string_append_printf (nested, "<!ENTITY e%u '&e%u;&e%u;'>", i + 1, i, i);
  g_string_append (nested, "]>" HEAD STEP "<hint>&e32;</hint>" TAIL);
  g_assert_null (open_bytes (nested->str, -1, NULL));
  g_assert_null (open_bytes (wide, -1, &error));
  g_assert_error (error, NB_ERROR, NB_ERROR_LIMIT);
}

static void
test_no_switches_off (void)
{
  g_autoptr (NbOpenedFile) off =
      open_set ("<chapter id='x' theory='no'><title>X</title>"
                "<step id='a' kind='move' position='3' guided='False'>" TAIL);
  g_autoptr (NbOpenedFile) on =
      open_set ("<chapter id='x' theory='Yes'><title>X</title>" STEP TAIL);

  assert_omissions (off, "");
  g_assert_false (nb_chapter_allows_theory (off->set));
  g_assert_false (nb_exercise_has (nb_chapter_get_exercise (off->set, 0), "guided"));
  g_assert_true (nb_chapter_allows_theory (on->set));
}

static void
test_a_teacher_is_not_translated (void)
{
  g_autoptr (NbOpenedFile) opened = NULL;
  g_autoptr (GPtrArray) chapters = NULL;
  g_autoptr (NbElement) copy = NULL;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  g_setenv ("LANGUAGE", "fr", TRUE);
  setlocale (LC_ALL, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, g_test_get_filename (G_TEST_BUILT, "po", NULL));
  g_assert_cmpstr (_ ("Play"), ==, "Jouer");
  opened = open_set ("<chapter id='x'><title>Play</title>" STEP "<question>Play</question>" TAIL);
  g_assert_cmpstr (nb_chapter_get_title (opened->set), ==, "Play");
  assert_question (opened->set, "Play");

  chapters = nb_chapters_load ();
  copy = nb_chapter_copy_data (chapters->pdata[3]);
  g_assert_cmpstr (nb_element_get_text (copy, "title"), !=, "Why It Works");
  g_assert_cmpstr (nb_element_get_text (copy, "title"), ==,
                   nb_chapter_get_title (chapters->pdata[3]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/set-file/every-chapter-opens-as-a-set", test_every_chapter_opens_as_a_set);
  g_test_add_func ("/set-file/a-faulty-set-is-refused", test_a_faulty_set_is_refused);
  g_test_add_func ("/set-file/a-copied-step-stands-by-itself", test_a_copied_step_stands_by_itself);
  g_test_add_func ("/set-file/emphasis-and-breaks-are-kept", test_emphasis_and_breaks_are_kept);
  g_test_add_func ("/set-file/what-is-ignored-is-named", test_what_is_ignored_is_named);
  g_test_add_func ("/set-file/every-letter-is-read", test_every_letter_is_read);
  g_test_add_func ("/set-file/lax-xml-still-opens", test_lax_xml_still_opens);
  g_test_add_func ("/set-file/no-other-file-is-read", test_no_other_file_is_read);
  g_test_add_func ("/set-file/entities-are-bounded", test_entities_are_bounded);
  g_test_add_func ("/set-file/no-switches-off", test_no_switches_off);
  g_test_add_func ("/set-file/a-teacher-is-not-translated", test_a_teacher_is_not_translated);
  return g_test_run ();
}

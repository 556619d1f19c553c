/* Formulas in lessons: goals, claims and a pupil's phrases. */

#include "session/learn/nb-guess.h"
#include "session/learn/nb-set-file.h"
#include "session/learn/nb-task-kind.h"
#include "solver/nb-budget.h"
#include "study/nb-condition.h"
#include "support/nb-test.h"

static gboolean
holds (const char *formula, const char *text)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (GArray) quantities = nb_position_list_quantities (position);
  g_autoptr (GError) error = NULL;
  g_autoptr (NbCondition) condition =
      nb_condition_parse (formula, (NbQuantity *) quantities->data, &error);
  g_auto (NbValuer) valuer = { solver, &(NbEffort){ 0 } };
  NbProbe probe = nb_probe_of (position, &valuer);
  NbTruth truth;

  g_assert_no_error (error);
  truth = nb_condition_test (condition, &probe, NULL);
  g_assert_cmpint (truth, !=, NB_TRUTH_UNKNOWN);
  return truth == NB_TRUTH_TRUE;
}

static NbChapter *
parse_set (const char *text)
{
  g_autoptr (GError) error = NULL;
  NbChapter *set = nb_file_format_parse (&nb_chapter_file_format, text, &error);

  g_assert_no_error (error);
  return set;
}

/* Also after the set is written anew. */
static void
assert_answers (const char *sample, const char *const *answers)
{
  g_autoptr (NbSolver) solver = nb_solver_new (64 * NB_MIB);
  g_autofree char *text =
      nb_test_read_file (g_test_get_filename (G_TEST_DIST, "formats", sample, NULL));
  g_autoptr (NbChapter) read = parse_set (text);
  g_autofree char *written = nb_element_print (read->data);
  g_autoptr (NbChapter) set = parse_set (written);

  g_assert_cmpuint (nb_element_get_number (set->data, "version", 0), ==, NB_SET_VERSION);
  g_assert_cmpuint (nb_chapter_get_length (set), ==, g_strv_length ((GStrv) answers));
  for (guint i = 0; answers[i] != NULL; i++)
    {
      NbExercise exercise = nb_chapter_get_exercise (set, i);
      g_autoptr (NbPosition) position = nb_element_get_position (exercise.data, "position");
      g_autoptr (NbSolution) solution =
          nb_solution_find (solver, exercise, position, &(NbEffort){ 0 });

      g_assert_cmpstr (solution->answer, ==, answers[i]);
    }
}

/* The answers are those that the first release prints. */
static void
test_named_goals_keep_their_answers (void)
{
  assert_answers (
      "goals-1.xml",
      (const char *[]){
          "B: take 3",
          "Any one of these: Take the leftmost chip of the top tier; Take the middle chip of the top tier; Take the rightmost chip of the top tier",
          "Any one of these: Take the leftmost chip of the second tier up; Take the rightmost chip of the second tier up",
          "Any one of these: Take the leftmost chip of the second tier up; Take the second chip of the bottom tier; Take the rightmost chip of the second tier up; Take the rightmost chip of the bottom tier",
          "One answer is ●○○○●.", NULL });
}

static void
test_a_set_asks_by_formula (void)
{
  assert_answers ("chapter-2.xml",
                  (const char *[]){ "B: take 4", "One answer is 4 chips.",
                                    "It is P exactly when the heaps are equal.", NULL });
}

static void
test_named_claims_keep_their_meaning (void)
{
  static const struct
  {
    const char *attributes, *right_about, *wrong_about;
  } claims[] = {
    { "'states-equal'", "J011 + J11", "S1(1) + N3 + N2" },
    { "'terms-identical'", "J11 + J11", "J011 + J11" },
    { "'total-even'", "N3 + N3", "N1 + N3" },
    { "'both-even'", "N2 + N2", "N3 + N3" },
    { "'solids-equal'", "J11 + J10", "J01 + J10" },
    { "'heap-counts-solids'", "J01 + N1", "J11 + N2" },
    { "'heap-adds-places'", "J11 + N3", "J101 + N4" },
    { "'leaves-remainder' divisor='4' remainder='1'", "misere S1(1-4)", "misere S5(1-4)" },
    { "'leaves-remainder'", "N0", "N1" },
    { "'nimber-is-size'", "P4", "P3" },
    { "'nimber-alternates'", "P3", "P4" },
    { "'nimber-is-one-or-size'", "P5", "N3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (claims); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "<chapter id='x'><title>X</title><step id='a' kind='conjecture' position='0 0' grid='1 1' "
          "search='2 2'><rule claim=%s/></step></chapter>",
          claims[i].attributes);
      g_autoptr (NbChapter) set = parse_set (text);
      const char *claim =
          nb_element_get (nb_element_find (nb_chapter_get_exercise (set, 0).data, "rule"), "claim");

      g_assert_true (holds (claim, claims[i].right_about));
      g_assert_false (holds (claim, claims[i].wrong_about));
    }
}

/* Whether the rule calls that position P. */
static gboolean
calls_p (const char *phrases, const char *text)
{
  g_autoptr (NbPosition) position = nb_test_parse (text);
  g_autoptr (NbPhrasebook) book = nb_phrasebook_new (position, FALSE);
  g_autofree char *claim = NULL;
  g_autofree char *written = NULL;
  NbGuess guess;

  g_assert_true (nb_guess_read (&guess, book, phrases));
  written = nb_guess_write (&guess, book);
  g_assert_cmpstr (written, ==, phrases);
  claim = nb_guess_to_claim (&guess, book);
  return holds (claim + strlen ("lost = "), text);
}

static void
check_heaps (int a, int b, int c)
{
  g_autofree char *one = g_strdup_printf ("N%d", 7 * a + b);
  g_autofree char *two = g_strdup_printf ("N%d + N%d", a, b);
  g_autofree char *three = g_strdup_printf ("N%d + N%d + N%d", a, b, c);
  int n = 7 * a + b, largest = MAX (a, MAX (b, c));

  g_assert_cmpint (calls_p ("a multiple:0", one), ==, n == 0);
  g_assert_cmpint (calls_p ("a past:2:3", one), ==, n % 3 == 2);
  g_assert_cmpint (calls_p ("a list:2:0", one), ==, n > 0 && (n & (n - 1)) == 0);
  g_assert_cmpint (calls_p ("each odd", two), ==, a % 2 == 1 && b % 2 == 1);
  g_assert_cmpint (calls_p ("difference above:2", two), ==, ABS (a - b) > 2);
  g_assert_cmpint (calls_p ("a exceeds:1 rest-b:3", two), ==, a == b % 3 + 1);
  g_assert_cmpint (calls_p ("a is:1 or b times:2 a and total even", two), ==,
                   (a == 1 || b == 2 * a) && (a + b) % 2 == 0);
  g_assert_cmpint (calls_p ("largest equals smaller", three), ==, 2 * largest == a + b + c);
  g_assert_cmpint (calls_p ("groups:2:8:1:4 even", three), ==, (a ^ b ^ c) == 0);
}

static void
test_phrases_mean_what_they_say (void)
{
  for (int i = 0; i < 7 * 7 * 7; i++)
    check_heaps (i % 7, i / 7 % 7, i / 49);
  g_assert_true (calls_p ("columns even", "J0110 + J101 + J11"));
  g_assert_false (calls_p ("columns even", "J1110 + J101 + J11"));
  g_assert_true (calls_p ("solid-a equals length-b", "J1101 + J100"));
  g_assert_true (calls_p ("worth-a:1:2:3:4:5 equals b", "J1101 + N8"));
}

static void
test_a_damaged_guess_is_not_read (void)
{
  static const char *const texts[] = { "",
                                       "a",
                                       "a equals",
                                       "a even or",
                                       "a is:100",
                                       "a is:x",
                                       "a is:1:1:1:1:1:1",
                                       "c even",
                                       "a even or a even or a even or a even" };
  g_autoptr (NbPosition) position = nb_test_parse ("3 5");
  g_autoptr (NbPhrasebook) book = nb_phrasebook_new (position, FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (nb_guess_read (&(NbGuess){ 0 }, book, texts[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/goals/named-goals-keep-their-answers", test_named_goals_keep_their_answers);
  g_test_add_func ("/goals/a-set-asks-by-formula", test_a_set_asks_by_formula);
  g_test_add_func ("/goals/named-claims-keep-their-meaning", test_named_claims_keep_their_meaning);
  g_test_add_func ("/goals/a-damaged-guess-is-not-read", test_a_damaged_guess_is_not_read);
  g_test_add_func ("/goals/phrases-mean-what-they-say", test_phrases_mean_what_they_say);
  return g_test_run ();
}

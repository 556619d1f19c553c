/* Formulas in lessons: goals, claims and a pupil's phrases. */

#include "session/learn/nb-phrases.h"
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
          "Take the leftmost chip of the top tier; Take the middle chip of the top tier; Take the rightmost chip of the top tier",
          "Take the leftmost chip of the second tier up; Take the rightmost chip of the second tier up",
          "Take the leftmost chip of the second tier up; Take the second chip of the bottom tier; Take the rightmost chip of the second tier up; Take the rightmost chip of the bottom tier",
          "The shortest such row is ●○○○●.", NULL });
}

static void
test_a_set_asks_by_formula (void)
{
  assert_answers ("chapter-2.xml",
                  (const char *[]){ "B: take 4", "A size of 4 does it.",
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

static gboolean
is_multiple (int x, int n)
{
  for (int times = 0; times <= x; times++)
    if (times * n == x)
      return TRUE;
  return FALSE;
}

/* The subjects and the tests are in the order of their lists. */
static void
check_clauses (const char *position, int first, int last, int total, int n)
{
  const int subjects[][2] = { { first, last },
                              { first, first },
                              { last, last },
                              { total, total },
                              { ABS (first - last), ABS (first - last) } };

  for (guint subject = 0; nb_subjects[subject].words != NULL; subject++)
    for (guint test = 0; nb_tests[test].words != NULL; test++)
      {
        g_autofree char *clause =
            nb_phrases_make_clause (&nb_subjects[subject], &nb_tests[test], n);
        gboolean expected = TRUE;

        for (guint i = 0; i < 2; i++)
          {
            int x = subjects[subject][i];
            const gboolean passes[] = { x % 2 == 0, x % 2 == 1,         x == first && x == last,
                                        x == n,     is_multiple (x, n), is_multiple (x - 1, n) };

            expected = expected && passes[test];
          }
        g_assert_cmpint (holds (clause, position), ==, expected);
      }
}

static void
test_phrases_mean_what_they_say (void)
{
  g_autofree char *alone = nb_phrases_join (&nb_joints[0], "a = 1", "a = 2");
  g_autofree char *both = nb_phrases_join (&nb_joints[1], "a = 1 or a = 2", "a = 2");
  g_autofree char *either = nb_phrases_join (&nb_joints[2], "a = 1", "a = 2");

  for (int n = 0; n <= 3; n++)
    for (int first = 0; first <= 4; first++)
      {
        g_autofree char *heap = g_strdup_printf ("N%d", first);

        check_clauses (heap, first, first, first, n);
        for (int last = 0; last <= 4; last++)
          {
            g_autofree char *heaps = g_strdup_printf ("N%d + N%d", first, last);

            check_clauses (heaps, first, last, first + last, n);
          }
      }
  g_assert_true (holds (alone, "N1") && !holds (alone, "N2"));
  g_assert_true (!holds (both, "N1") && holds (both, "N2"));
  g_assert_true (holds (either, "N2") && !holds (either, "N3"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/goals/named-goals-keep-their-answers", test_named_goals_keep_their_answers);
  g_test_add_func ("/goals/a-set-asks-by-formula", test_a_set_asks_by_formula);
  g_test_add_func ("/goals/named-claims-keep-their-meaning", test_named_claims_keep_their_meaning);
  g_test_add_func ("/goals/phrases-mean-what-they-say", test_phrases_mean_what_they_say);
  return g_test_run ();
}

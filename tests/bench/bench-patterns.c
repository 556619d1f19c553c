#include "app/lab/nb-chart-view.h"
#include "app/lab/nb-lab-pages.h"
#include "app/nb-window.h"
#include "bench/nb-bench.h"
#include "solver/nb-budget.h"
#include "study/nb-nimber-sequence.h"
#include "support/nb-widget-test.h"

#define N_PANS 20

static void
time_panning (NbFixture *fixture, GtkWidget *view, const char *what)
{
  nb_fixture_settle (fixture);
  nb_bench_watch_stalls ();
  for (guint i = 0; i < N_PANS; i++)
    {
      nb_widget_drag (view, (NbPoint){ 400, 200 }, (NbPoint){ 380, 220 });
      nb_fixture_settle (fixture);
    }
  nb_bench_report (what, nb_bench_longest_stall, "ms", 16);
}

static void
bench_picture (NbFixture *fixture, gconstpointer data)
{
  g_autoptr (NbQuestion) question =
      nb_question_copy ((NbQuestion){ .size = 1000, .template = (char *) "Wythoff({a},{b})" });
  const NbChart *chart;
  GtkWidget *view;
  gint64 start;

  nb_window_show_view (NB_WINDOW (fixture->window), "lab");
  nb_fixture_settle (fixture);
  view = nb_fixture_find (fixture, NB_TYPE_CHART_VIEW);
  start = g_get_monotonic_time ();
  nb_patterns_page_ask (nb_fixture_find (fixture, NB_TYPE_PATTERNS_PAGE), question);
  chart = nb_chart_view_get_sight (NB_CHART_VIEW (view))->chart;
  NB_WAIT_UNTIL (nb_chart_get_flags (chart, chart->length - 1) != 0);
  nb_bench_report ("Wythoff, 1,000 × 1,000", nb_bench_milliseconds_since (start), "ms", 1000);
  nb_fixture_press (fixture, "Zoom In");
  time_panning (fixture, view, "panning a quarter of it, longest stall");
  nb_fixture_press (fixture, "Nimbers");
  for (guint i = 0; i < 5; i++)
    nb_fixture_press (fixture, "Zoom In");
  time_panning (fixture, view, "panning its table of nimbers, longest stall");
}

static void
bench_periods (void)
{
  static const struct
  {
    const char *code;
    guint period;
  } published[] = { { "0.16", 149459 }, { "0.56", 144 } };

  for (guint i = 0; i < G_N_ELEMENTS (published); i++)
    {
      g_autoptr (NbSolver) solver = nb_solver_new (256 * NB_MIB);
      gint64 start = g_get_monotonic_time ();
      g_autofree NbSequence *sequence =
          nb_sequence_compute (solver, nb_sequence_parse_rules (published[i].code, NULL), 1000000,
                               &(NbEffort){ 0 }, NULL);

      nb_bench_report (published[i].code, nb_bench_milliseconds_since (start), "ms", 60000);
      g_assert_cmpuint (sequence->period.length, ==, published[i].period);
    }
}

static double
time_states (guint n_threads)
{
  g_autoptr (NbSolver) solver = nb_solver_new (256 * NB_MIB);
  g_autoptr (NbQuestion) question = nb_question_new (NULL, NULL, "nimber <= chips", 16);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (NbSearch) search = nb_search_run (
      question, (NbSearchPlan){ 16, 100, .n_threads = n_threads }, solver, &(NbEffort){ 0 });

  g_assert_no_error (search->error);
  return nb_bench_milliseconds_since (start);
}

static void
bench_threads (void)
{
  double alone = time_states (1), shared = time_states (2);

  nb_bench_report ("states 16 on two threads", shared, "ms", 0);
  nb_bench_report ("as a share of one thread's time", shared / alone, "", 0.6);
}

int
main (int argc, char **argv)
{
  nb_widget_test_init (&argc, &argv);
  nb_widget_test_add ("/bench/picture", bench_picture);
  g_test_add_func ("/bench/periods", bench_periods);
  g_test_add_func ("/bench/threads", bench_threads);
  return g_test_run ();
}

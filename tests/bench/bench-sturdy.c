/* The app over time: starting, idling, playing many games, and being killed while it saves. */

#include <sys/inotify.h>
#include <sys/resource.h>
#include <unistd.h>

#include "app/nb-window.h"
#include "nb-bench.h"
#include "session/game/nb-saved-game.h"
#include "support/nb-widget-test.h"

#define N_STARTS 15
#define N_GAMES 1000
#define N_KILLS 200

static const char *program;

static void
end_at_once (void)
{
  _exit (EXIT_SUCCESS);
}

static void
watch_first_frame (GtkApplication *application)
{
  GtkWidget *window = gtk_application_get_windows (application) != NULL
                          ? gtk_application_get_windows (application)->data
                          : adw_application_window_new (application);

  gtk_window_set_default_size (GTK_WINDOW (window), 1200, 800);
  gtk_window_present (GTK_WINDOW (window));
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", end_at_once, NULL);
}

static int
run_to_first_frame (gboolean empty)
{
  GApplication *application =
      empty ? G_APPLICATION (adw_application_new (NULL, 0)) : G_APPLICATION (nb_application_new ());

  g_signal_connect_after (application, "activate", G_CALLBACK (watch_first_frame), NULL);
  return g_application_run (application, 0, NULL);
}

static double
time_start (const char *kind)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, kind, NULL);

  g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
  return nb_bench_milliseconds_since (start);
}

static void
bench_first_frame (void)
{
  double empty = G_MAXDOUBLE, app = G_MAXDOUBLE;

  for (guint i = 0; i < N_STARTS; i++)
    {
      double times[] = { time_start ("empty"), time_start ("app") };

      empty = MIN (empty, times[0]);
      app = MIN (app, times[1]);
    }
  nb_bench_report ("First frame of an empty libadwaita window", empty, "ms", 0);
  nb_bench_report ("First frame of Nimbers", app, "ms", 2 * empty);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Returns the processor time that passed meanwhile, in milliseconds. */
static double
idle (guint seconds)
{
  clock_t start = clock ();
  gboolean done = FALSE;

  g_timeout_add_once (1000 * seconds, set_flag, &done);
  NB_WAIT_UNTIL (done);
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

static void
bench_idle (NbFixture *fixture, gconstpointer data)
{
  double most = 0;

  for (const char *const *view = NB_ARGUMENTS ("explore", "play", "learn", "lab"); *view != NULL;
       view++)
    {
      double used;

      nb_window_show_view (NB_WINDOW (fixture->window), *view);
      idle (4);
      used = idle (5);
      most = MAX (most, used);
    }
  nb_bench_report ("Processor time in five idle seconds, the most of any view", most, "ms", 5);
}

static double
get_resident_mebibytes (void)
{
  g_autofree char *pages = nb_test_read_file ("/proc/self/statm");

  return g_ascii_strtod (strchr (pages, ' '), NULL) * getpagesize () / (1 << 20);
}

static void
bench_many_games (NbFixture *fixture, gconstpointer data)
{
  NbPlay *play = nb_workspace_get_play (nb_fixture_get_workspace (fixture));
  double early = 0;

  nb_play_mark_done (play, "demo/sum");
  nb_window_show_view (NB_WINDOW (fixture->window), "play");
  nb_fixture_press (fixture, "Free Play");
  for (guint game = 1; game <= N_GAMES; game++)
    {
      NbMatch *match;

      nb_fixture_press (fixture, game % 2 ? "Mixed Sum" : "Random Position");
      match = nb_play_get_match (play);
      nb_match_set_pause (match, 0);
      while (!nb_match_is_over (match))
        {
          g_autoptr (GArray) moves =
              nb_position_list_moves (nb_match_get_state (match)->tree->current->position);

          nb_match_play (match, g_array_index (moves, NbMove, 0));
          NB_WAIT_UNTIL (nb_match_is_over (match) || nb_match_awaits_person (match));
        }
      nb_fixture_press (fixture, "Back");
      if (game == N_GAMES / 10)
        early = get_resident_mebibytes ();
    }
  nb_bench_report ("Memory after 100 games", early, "MiB", 0);
  nb_bench_report ("Memory after 1,000 games", get_resident_mebibytes (), "MiB", 1.1 * early);
}

static guint
count_temporary_files (const char *folder)
{
  g_auto (GStrv) names = nb_folder_list (folder, "");
  guint count = 0;

  for (GStrv name = names; *name != NULL; name++)
    count += g_str_has_prefix (*name, "explore.nimbers.");
  return count;
}

/* Each start sets up a position, and is killed as soon as the file for saving that appears. */
static void
bench_kills (void)
{
  g_autofree char *long_game = nb_test_make_long_game (10000);
  g_autofree char *text = nb_test_read_file (long_game);
  g_autofree char *path = nb_test_make_file ("nimbers/explore.nimbers", text);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  guint n_cut_short = 0;

  g_free (nb_test_make_file ("nimbers/.desk-lock", ""));
  g_free (nb_test_make_file ("nimbers/.write-lock", ""));
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", nb_test_get_folder (), TRUE);
  for (guint kill = 0; kill < N_KILLS; kill++)
    {
      g_autofree char *position = g_strdup_printf ("N%u", kill + 1);
      g_autoptr (GSubprocess) app = NULL;
      g_autoptr (NbMoveTree) tree = NULL;
      g_autoptr (GError) error = NULL;
      int watch = inotify_init1 (IN_CLOEXEC);
      char event[1024];

      inotify_add_watch (watch, folder, IN_CREATE);
      app = g_subprocess_launcher_spawn (
          launcher, NULL, g_test_get_filename (G_TEST_BUILT, "nimbers", NULL), position, NULL);
      g_assert_cmpint (read (watch, event, sizeof event), >, 0);
      g_usleep (kill % 10 * 200);
      g_subprocess_force_exit (app);
      g_subprocess_wait (app, NULL, NULL);
      close (watch);
      tree = nb_file_format_load (&nb_game_file_format, path, &error);
      g_assert_no_error (error);
      n_cut_short += count_temporary_files (folder);
    }
  nb_bench_report ("Of 200 kills, none lost the file; those that cut a write short", n_cut_short,
                   "", 0);
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_strv_contains (NB_ARGUMENTS ("empty", "app"), argv[1]))
    return run_to_first_frame (g_str_equal (argv[1], "empty"));
  program = argv[0];
  nb_widget_test_init (&argc, &argv);
  g_test_add_func ("/bench/first-frame", bench_first_frame);
  nb_widget_test_add ("/bench/idle", bench_idle);
  nb_widget_test_add ("/bench/many-games", bench_many_games);
  g_test_add_func ("/bench/kills", bench_kills);
  return g_test_run ();
}

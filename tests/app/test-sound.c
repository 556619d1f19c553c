#include "app/widgets/nb-sound.h"
#include "support/nb-class-test.h"
#include "support/nb-widget-test.h"
#include <gsound.h>

#define PATIENCE (30 * G_TIME_SPAN_SECOND)

/* The paths of the files that GSound was asked to play. */
static GAsyncQueue *played;
/* While a test holds this, the server does not answer. */
static GMutex server;
static int uses_gsound;

/* The linker puts this in place of GSound's call. */
gboolean play (GSoundContext *context,
               GCancellable *cancellable,
               GError **error,
               ...) __asm__("__wrap_gsound_context_play_simple");
gboolean really_play (GSoundContext *context,
                      GCancellable *cancellable,
                      GError **error,
                      ...) __asm__("__real_gsound_context_play_simple");

gboolean
play (GSoundContext *context, GCancellable *cancellable, GError **error, ...)
{
  gboolean succeeded = TRUE;
  const char *key, *path;
  va_list attributes;

  va_start (attributes, error);
  key = va_arg (attributes, const char *);
  path = va_arg (attributes, const char *);
  va_end (attributes);
  g_assert_cmpstr (key, ==, GSOUND_ATTR_MEDIA_FILENAME);

  if (g_atomic_int_get (&uses_gsound))
    succeeded = really_play (context, cancellable, error, key, path, NULL);
  g_async_queue_push (played, g_strdup (path));
  g_mutex_lock (&server);
  g_mutex_unlock (&server);
  return succeeded;
}

static char *
await_sound (void)
{
  char *path = g_async_queue_timeout_pop (played, PATIENCE);

  g_assert_nonnull (path);
  return path;
}

static void
assert_next_sound (const char *name)
{
  g_autofree char *path = await_sound ();
  g_autofree char *found = g_path_get_basename (path);

  g_assert_cmpstr (found, ==, name);
}

static void
assert_heard (NbFixture *fixture)
{
  nb_sound_play (fixture->window, NB_SOUND_MOVE);
  assert_next_sound ("move.wav");
}

/* Sounds keep their order, so one that was wrongly played would come first. */
static void
assert_silent_until_switched_on (NbFixture *fixture)
{
  nb_sound_play (fixture->window, NB_SOUND_LOSS);
  gtk_widget_activate_action (fixture->window, "window.sound", NULL);
  assert_heard (fixture);
}

static gboolean
get_saved_choice (NbFixture *fixture)
{
  return g_settings_get_boolean (nb_application_get_settings (fixture->application), "sound");
}

/* Builds it as a template does, by the name of its type. */
static GtkToggleButton *
add_button (NbFixture *fixture)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (
      "<interface><object class='NbSoundButton' id='button'/></interface>", -1);
  GObject *button = gtk_builder_get_object (builder, "button");

  adw_header_bar_pack_end (nb_fixture_find (fixture, ADW_TYPE_HEADER_BAR), GTK_WIDGET (button));
  nb_fixture_settle (fixture);
  return GTK_TOGGLE_BUTTON (button);
}

static void
test_the_switch_is_kept (NbFixture *fixture, gconstpointer data)
{
  GtkToggleButton *button = add_button (fixture);

  assert_heard (fixture);
  g_assert_true (gtk_toggle_button_get_active (button));
  gtk_test_accessible_assert_property (button, GTK_ACCESSIBLE_PROPERTY_LABEL, "Sound");
  nb_fixture_press (fixture, "Switch Sound Off");
  g_assert_false (gtk_toggle_button_get_active (button));
  g_assert_false (get_saved_choice (fixture));

  nb_fixture_restart (fixture);
  button = add_button (fixture);
  g_assert_false (gtk_toggle_button_get_active (button));
  assert_silent_until_switched_on (fixture);
  g_assert_true (gtk_toggle_button_get_active (button));
  g_assert_true (get_saved_choice (fixture));
}

static void
join_class (NbFixture *fixture)
{
  g_autofree char *folder = nb_test_make_class_folder ("class");

  nb_window_join_class (NB_WINDOW (fixture->window), folder);
  nb_fixture_wait_for_text (fixture, "Who Are You?");
}

static void
test_a_class_starts_silent (NbFixture *fixture, gconstpointer data)
{
  GtkToggleButton *button = add_button (fixture);

  join_class (fixture);
  g_assert_false (gtk_toggle_button_get_active (button));
  assert_silent_until_switched_on (fixture);

  nb_fixture_restart (fixture);
  nb_fixture_wait_for_text (fixture, "Who Are You?");
  assert_silent_until_switched_on (fixture);
  gtk_widget_activate_action (fixture->window, "window.sound", NULL);
  g_assert_true (get_saved_choice (fixture));
  nb_fixture_press (fixture, "Leave the Class…");
  nb_fixture_answer (fixture, NULL, "Leave");
  nb_fixture_wait_for_text (fixture, "Class Results");
  assert_heard (fixture);
}

static void
test_a_class_leaves_the_saved_choice (NbFixture *fixture, gconstpointer data)
{
  add_button (fixture);
  nb_fixture_press (fixture, "Switch Sound Off");
  join_class (fixture);
  nb_fixture_press (fixture, "Switch Sound On");
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  assert_heard (fixture);
  gtk_widget_activate_action (fixture->window, "window.present", NULL);
  g_assert_false (get_saved_choice (fixture));
}

static void
test_a_stuck_server_holds_nothing_up (NbFixture *fixture, gconstpointer data)
{
  g_mutex_lock (&server);
  assert_heard (fixture);
  nb_sound_play (fixture->window, NB_SOUND_WIN);
  nb_fixture_settle (fixture);
  g_usleep (G_USEC_PER_SEC);
  g_mutex_unlock (&server);
  /* By now the chime is too late. */
  assert_heard (fixture);
}

static void
test_no_device_is_only_silence (NbFixture *fixture, gconstpointer data)
{
  if (g_test_subprocess ())
    {
      g_atomic_int_set (&uses_gsound, TRUE);
      assert_heard (fixture);
      assert_heard (fixture);
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr_unmatched ("*ALSA*");
}

static int
get_level (const char *samples, gsize index)
{
  gint16 sample;

  memcpy (&sample, samples + index * sizeof sample, sizeof sample);
  return ABS (GINT16_FROM_LE (sample));
}

static void
test_sounds_are_soft_and_do_not_click (NbFixture *fixture, gconstpointer data)
{
  const gsize header = 44, rate = 48000, edge = 5;

  for (NbSound sound = NB_SOUND_MOVE; sound <= NB_SOUND_PRIZE; sound++)
    {
      g_autofree char *path = NULL, *contents = NULL;
      gsize length, count;
      int peak = 0;

      nb_sound_play (fixture->window, sound);
      path = await_sound ();
      g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
      g_assert_cmpuint (length, >, header + rate / 10);
      count = (length - header) / sizeof (gint16);
      g_assert_cmpuint (count, <, rate * 3 / 2);
      for (gsize i = 0; i < count; i++)
        peak = MAX (peak, get_level (contents + header, i));
      g_assert_cmpint (peak, >, G_MAXINT16 / 10);
      g_assert_cmpint (peak, <, G_MAXINT16 / 3);
      for (gsize i = 0; i < edge; i++)
        {
          g_assert_cmpint (get_level (contents + header, i), <, peak / 100);
          g_assert_cmpint (get_level (contents + header, count - 1 - i), ==, 0);
        }
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *sounds = g_build_filename (g_getenv ("G_TEST_BUILDDIR"), "data", "sounds", NULL);

  /* With an empty configuration ALSA knows no device, whatever this computer has. */
  g_setenv ("CANBERRA_DRIVER", "alsa", TRUE);
  g_setenv ("ALSA_CONFIG_PATH", "/dev/null", TRUE);
  /* Unlike the app, this program does not lie directly in the build folder. */
  g_setenv ("NIMBERS_SOUND_DIR", sounds, TRUE);
  nb_widget_test_init (&argc, &argv);
  played = g_async_queue_new ();

  nb_widget_test_add ("/sound/the-switch-is-kept", test_the_switch_is_kept);
  nb_widget_test_add ("/sound/a-class-starts-silent", test_a_class_starts_silent);
  nb_widget_test_add ("/sound/a-class-leaves-the-saved-choice",
                      test_a_class_leaves_the_saved_choice);
  nb_widget_test_add ("/sound/a-stuck-server-holds-nothing-up",
                      test_a_stuck_server_holds_nothing_up);
  nb_widget_test_add ("/sound/no-device-is-only-silence", test_no_device_is_only_silence);
  nb_widget_test_add ("/sound/sounds-are-soft-and-do-not-click",
                      test_sounds_are_soft_and_do_not_click);
  return g_test_run ();
}

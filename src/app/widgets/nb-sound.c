#include "app/widgets/nb-sound.h"

#include "app/widgets/nb-widget.h"
#include "core/nb-base.h"
#include "core/nb-signals.h"
#include <gmodule.h>
#include <gsound.h>

/* A sound that a slow server has held up for longer no longer belongs to what is on screen. */
#define LONGEST_DELAY (500 * G_TIME_SPAN_MILLISECOND)

static const char *const file_names[] = {
  [NB_SOUND_MOVE] = "move.wav", [NB_SOUND_REPLY] = "reply.wav", [NB_SOUND_WIN] = "win.wav",
  [NB_SOUND_LOSS] = "loss.wav", [NB_SOUND_PRIZE] = "prize.wav",
};

typedef struct
{
  NbSound sound;
  gint64 deadline;
} Request;

/* The sounds move with the program, as the translations do. */
static char *
find_sounds (void)
{
  char *folder = g_strdup (g_getenv ("NIMBERS_SOUND_DIR"));

  folder = folder != NULL ? folder : nb_find_in_build_tree ("data/sounds");
  folder = folder != NULL ? folder : nb_find_from_program (NB_SOUND_DIR_FROM_BIN);
  return folder != NULL ? folder : g_strdup (NB_SOUND_DIR);
}

typedef void (*AlsaHandler) (
    const char *file, int line, const char *function, int error, const char *format, ...);

static void
ignore_complaint (
    const char *file, int line, const char *function, int error, const char *format, ...)
{
}

/* Without a sound server GSound tries ALSA, which prints several lines if there is no device. */
static gpointer
hush_alsa (gpointer data)
{
  GModule *alsa = g_module_open ("libasound.so.2", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gpointer set_handler;

  if (alsa != NULL && g_module_symbol (alsa, "snd_lib_error_set_handler", &set_handler))
    ((int (*) (AlsaHandler)) set_handler) (ignore_complaint);
  return alsa;
}

/* A failure is only silence. The next sound tries again, so a device may be plugged in later. */
static void
play_in_thread (gpointer data, gpointer context)
{
  static GOnce hushed = G_ONCE_INIT;
  g_autofree Request *request = data;
  g_autofree char *folder = find_sounds ();
  g_autofree char *path = g_build_filename (folder, file_names[request->sound], NULL);
  g_autoptr (GError) error = NULL;

  if (g_get_monotonic_time () > request->deadline)
    return;
  g_once (&hushed, hush_alsa, NULL);
  if (!gsound_context_play_simple (context, NULL, &error, GSOUND_ATTR_MEDIA_FILENAME, path,
                                   GSOUND_ATTR_MEDIA_ROLE, "game", NULL))
    g_debug ("Cannot play %s: %s", path, error->message);
}

/* Even GSound's asynchronous calls wait for the server to answer, so one thread makes them all.
 * Making the context does not connect. Both last until the program ends, which waits for neither.
 */
static GThreadPool *
get_player (void)
{
  static GThreadPool *player;
  GSoundContext *context = player == NULL ? gsound_context_new (NULL, NULL) : NULL;

  if (context != NULL)
    player = g_thread_pool_new (play_in_thread, context, 1, FALSE, NULL);
  return player;
}

/* Returns the window that decides whether @widget is heard, or NULL. */
static GtkWindow *
find_window (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWindow *window = GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;

  while (window != NULL
         && g_object_class_find_property (G_OBJECT_GET_CLASS (window), "sound") == NULL)
    window = gtk_window_get_transient_for (window);
  return window;
}

static gboolean
is_heard (GtkWidget *widget)
{
  GtkWindow *window = find_window (widget);
  gboolean is_on = FALSE;

  if (window != NULL)
    g_object_get (window, "sound", &is_on, NULL);
  return is_on;
}

void
nb_sound_play (gpointer widget, NbSound sound)
{
  GThreadPool *player;
  Request request = { sound, g_get_monotonic_time () + LONGEST_DELAY };

  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (sound < G_N_ELEMENTS (file_names));

  player = nb_widget_is_in_open_window (widget) && is_heard (widget) ? get_player () : NULL;
  if (player != NULL)
    g_thread_pool_push (player, g_memdup2 (&request, sizeof request), NULL);
}

/* It follows the window's property. With an action name, GTK 4.8 would leave it insensitive after
 * nb_bin_adopt (). */
struct _NbSoundButton
{
  GtkToggleButton parent_instance;
  GtkWindow *window; /* Set while the button is on screen. */
};

G_DEFINE_FINAL_TYPE (NbSoundButton, nb_sound_button, GTK_TYPE_TOGGLE_BUTTON)

static void
show_state (NbSoundButton *self)
{
  gboolean is_on = is_heard (GTK_WIDGET (self));

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self), is_on);
  gtk_button_set_icon_name (GTK_BUTTON (self),
                            is_on ? "audio-volume-high-symbolic" : "audio-volume-muted-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               is_on ? _ ("Switch Sound Off") : _ ("Switch Sound On"));
}

static void
nb_sound_button_clicked (GtkButton *button)
{
  GtkWindow *window = find_window (GTK_WIDGET (button));

  if (window != NULL)
    g_object_set (window, "sound", !is_heard (GTK_WIDGET (button)), NULL);
}

static void
nb_sound_button_map (GtkWidget *widget)
{
  NbSoundButton *self = NB_SOUND_BUTTON (widget);

  g_set_weak_pointer (&self->window, find_window (widget));
  if (self->window != NULL)
    nb_signal_listen (self->window, "notify::sound", show_state, self);
  show_state (self);
  GTK_WIDGET_CLASS (nb_sound_button_parent_class)->map (widget);
}

static void
nb_sound_button_unmap (GtkWidget *widget)
{
  NbSoundButton *self = NB_SOUND_BUTTON (widget);

  if (self->window != NULL)
    g_signal_handlers_disconnect_by_func (self->window, show_state, self);
  g_clear_weak_pointer (&self->window);
  GTK_WIDGET_CLASS (nb_sound_button_parent_class)->unmap (widget);
}

static void
nb_sound_button_class_init (NbSoundButtonClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = nb_sound_button_map;
  GTK_WIDGET_CLASS (klass)->unmap = nb_sound_button_unmap;
  GTK_BUTTON_CLASS (klass)->clicked = nb_sound_button_clicked;
}

static void
nb_sound_button_init (NbSoundButton *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "flat");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Sound"),
                                  -1);
  show_state (self);
}

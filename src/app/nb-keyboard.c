#include "app/nb-window-private.h"

/* What an American keyboard has at each key code, from the 1 on. A layout without Latin letters
 * goes by these. */
static const char american_keys[] = "1234567890-=\0\0qwertyuiop[]\0\0asdfghjkl;'`\0\\zxcvbnm,./";
#define FIRST_KEY_CODE 10

typedef struct
{
  guint key;
  GdkModifierType modifiers;
} Chord;

static gboolean
try_shortcuts (GtkWidget *widget, GListModel *shortcuts, Chord chord)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger (shortcut);

      if (GTK_IS_KEYVAL_TRIGGER (trigger)
          && gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == chord.key
          && gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == chord.modifiers
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                           GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                           gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
try_chord (GtkWidget *focus, Chord chord)
{
  for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_SHORTCUT_CONTROLLER (controller)
              && try_shortcuts (widget, G_LIST_MODEL (controller), chord))
            return TRUE;
        }
    }
  return FALSE;
}

/* The digit or Latin letter that is written on a key, or 0 if that is what was typed anyway. */
static guint
find_latin_key (GtkWidget *window, guint typed, guint code)
{
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keys = NULL;
  int n_keys = 0;

  if (typed < 0x80 && g_ascii_isalnum (typed))
    return 0;
  gdk_display_map_keycode (gtk_widget_get_display (window), code, &places, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i] < 0x80 && g_ascii_isalnum (keys[i]))
      return gdk_keyval_to_lower (keys[i]);
  if (gdk_keyval_to_unicode (typed) < 0x80 || code - FIRST_KEY_CODE >= sizeof american_keys)
    return 0;
  return (guint) american_keys[code - FIRST_KEY_CODE];
}

static gboolean
on_key_pressed (GtkWindow *window, guint typed, guint code, GdkModifierType modifiers)
{
  Chord chord = { find_latin_key (GTK_WIDGET (window), typed, code),
                  modifiers & gtk_accelerator_get_default_mod_mask () };
  GtkWidget *focus = gtk_window_get_focus (window);

  return chord.key != 0 && modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)
         && try_chord (focus != NULL ? focus : GTK_WIDGET (window), chord);
}

static gboolean
rescue_focus (GtkWidget *home, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (home));

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (home);
  return G_SOURCE_REMOVE;
}

/* In the next frame, by when GTK has moved the focus if it is going to. */
static void
check_focus_soon (GtkWidget *home)
{
  if (gtk_widget_get_mapped (home))
    gtk_widget_add_tick_callback (home, rescue_focus, NULL, NULL);
}

static void
on_focus_moved (GtkWidget *home, GParamSpec *spec, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL
      && g_signal_handler_find (popover, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, home) == 0)
    g_signal_connect_object (popover, "unmap", G_CALLBACK (check_focus_soon), home,
                             G_CONNECT_SWAPPED);
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    check_focus_soon (home);
}

void
nb_window_look_after_keys (GtkWindow *window, GtkWidget *home)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), home,
                           G_CONNECT_SWAPPED);
}

#include "app/nb-window.h"

#include "app/lab/nb-lab-view.h"
#include "app/learn/nb-learn-view.h"
#include "app/nb-window-private.h"
#include "app/play/nb-play-view.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-sound.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

struct _NbWindow
{
  AdwApplicationWindow parent_instance;
  NbViews *views;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  AdwViewSwitcherTitle *switcher;
  GtkWidget *bottom_switcher;
  guint switcher_idle;
  GSettings *settings;
  gboolean sounds_in_class; /* This is never saved, so a class always starts silent. */
};

enum
{
  PROP_SOUND = 1,
};

G_DEFINE_FINAL_TYPE (NbWindow, nb_window, ADW_TYPE_APPLICATION_WINDOW)

static void
place_switcher (gpointer data)
{
  NbWindow *self = data;

  self->switcher_idle = 0;
  nb_widget_set_css_class (self, "phone",
                           adw_view_switcher_title_get_title_visible (self->switcher));
  gtk_widget_set_visible (self->bottom_switcher,
                          adw_view_switcher_title_get_title_visible (self->switcher)
                              && !nb_views_are_for (self->views, NB_AUDIENCE_ROOM));
}

/* This is called during allocation. Showing a widget then would leave the window half laid out. */
static void
on_switcher_squeezed (NbWindow *self)
{
  if (self->switcher_idle == 0 && gtk_widget_get_realized (GTK_WIDGET (self)))
    self->switcher_idle = g_idle_add_once (place_switcher, self);
}

static void
nb_window_unrealize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nb_window_parent_class)->unrealize (widget);
  g_clear_handle_id (&NB_WINDOW (widget)->switcher_idle, g_source_remove);
}

static void
show_help (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_window_present (nb_help_new (
      GTK_WINDOW (widget), !nb_views_are_for (NB_WINDOW (widget)->views, NB_AUDIENCE_CLASS)));
}

static void
show_shortcuts (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (NB_RESOURCE ("shortcuts.ui"));
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (widget));
  gtk_window_present (shortcuts);
}

static void
remember_shape (NbWindow *self)
{

  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
restore_shape (NbWindow *self)
{

  int width, height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  g_object_set (self, "maximized", g_settings_get_boolean (self->settings, "window-maximized"),
                NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (on_switcher_squeezed), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (remember_shape), NULL);
}

static void
show_view (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_window_show_view (NB_WINDOW (widget), g_variant_get_string (parameter, NULL));
}

static void
open_chapter (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_learn_view_open_lesson (NB_LEARN_VIEW (nb_views_show (NB_WINDOW (widget)->views, "learn")),
                             g_variant_get_string (parameter, NULL));
}

static void
invent (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_views_invent (NB_WINDOW (widget)->views, g_variant_get_string (parameter, NULL));
}

static void
present (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbViews *views = NB_WINDOW (widget)->views;

  nb_views_present (views, !nb_views_are_for (views, NB_AUDIENCE_ROOM));
}

static gboolean
stop_presenting (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gboolean was_presenting = nb_views_are_for (NB_WINDOW (widget)->views, NB_AUDIENCE_ROOM);

  nb_views_present (NB_WINDOW (widget)->views, FALSE);
  return was_presenting;
}

static void
choose_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_views_choose_class (NB_WINDOW (widget)->views);
}

void
nb_window_join_class (NbWindow *self, const char *folder)
{
  nb_views_join_class (self->views, folder);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbView *view = nb_views_get_current (NB_WINDOW (widget)->views);

  NB_VIEW_GET_CLASS (view)->undo (view);
}

static void
redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbView *view = nb_views_get_current (NB_WINDOW (widget)->views);

  NB_VIEW_GET_CLASS (view)->redo (view);
}

void
nb_window_show_view (NbWindow *self, const char *name)
{
  nb_views_show (self->views, name);
}

void
nb_window_open_file (NbWindow *self, const char *path)
{
  nb_views_open_file (self->views, path);
}

void
nb_window_open_text (NbWindow *self, const char *text)
{
  nb_views_open_text (self->views, text);
}

static void
show_my_game (GtkWidget *widget, const char *action, GVariant *id)
{
  nb_play_view_show_game (NB_PLAY_VIEW (nb_views_show (NB_WINDOW (widget)->views, "play")),
                          g_variant_get_string (id, NULL));
}

static void
show_patterns (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *view = nb_views_show (NB_WINDOW (widget)->views, "lab");
  const char *template;
  guint64 numbers[2];

  g_variant_get (parameter, "(&stt)", &template, &numbers[0], &numbers[1]);
  if (NB_IS_LAB_VIEW (view))
    nb_lab_view_show_patterns (NB_LAB_VIEW (view), template, numbers);
}

static gboolean
on_drop (NbWindow *self, const GValue *value)
{
  const char *path =
      G_VALUE_HOLDS (value, G_TYPE_FILE) ? g_file_peek_path (g_value_get_object (value)) : NULL;

  if (path != NULL)
    nb_window_open_file (self, path);
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    nb_window_open_text (self, g_value_get_string (value));
  else
    return FALSE;
  return TRUE;
}

static gboolean
get_sound (NbWindow *self)
{
  if (self->settings == NULL)
    return FALSE;
  return nb_views_are_for (self->views, NB_AUDIENCE_CLASS)
             ? self->sounds_in_class
             : g_settings_get_boolean (self->settings, "sound");
}

static void
follow_sound (NbWindow *self)
{
  if (!nb_views_are_for (self->views, NB_AUDIENCE_CLASS))
    self->sounds_in_class = FALSE;
  g_object_notify (G_OBJECT (self), "sound");
}

static void
nb_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, get_sound (NB_WINDOW (object)));
}

static void
nb_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NbWindow *self = NB_WINDOW (object);

  if (nb_views_are_for (self->views, NB_AUDIENCE_CLASS))
    self->sounds_in_class = g_value_get_boolean (value);
  else
    g_settings_set_boolean (self->settings, "sound", g_value_get_boolean (value));
}

static void
nb_window_class_init (NbWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nb_window_get_property;
  object_class->set_property = nb_window_set_property;
  g_object_class_install_property (
      object_class, PROP_SOUND,
      g_param_spec_boolean ("sound", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (NB_TYPE_NOTICES);
  g_type_ensure (NB_TYPE_SOUND_BUTTON);
  g_type_ensure (NB_TYPE_VIEWS);
  nb_spin_buttons_ignore_wheel ();
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbWindow, views);
  gtk_widget_class_bind_template_child (widget_class, NbWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, NbWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, NbWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, NbWindow, bottom_switcher);
  gtk_widget_class_bind_template_callback (widget_class, on_switcher_squeezed);
  widget_class->unrealize = nb_window_unrealize;
  gtk_widget_class_install_action (widget_class, "window.help", NULL, show_help);
  gtk_widget_class_install_action (widget_class, "window.shortcuts", NULL, show_shortcuts);
  gtk_widget_class_install_action (widget_class, "window.show-my-game", "s", show_my_game);
  gtk_widget_class_install_action (widget_class, "window.show-patterns", "(stt)", show_patterns);
  gtk_widget_class_install_action (widget_class, "window.show-view", "s", show_view);
  gtk_widget_class_install_action (widget_class, "window.open-chapter", "s", open_chapter);
  gtk_widget_class_install_action (widget_class, "window.invent", "s", invent);
  gtk_widget_class_install_property_action (widget_class, "window.sound", "sound");

  gtk_widget_class_install_action (widget_class, "window.join-class", NULL, choose_class);
  gtk_widget_class_install_action (widget_class, "window.present", NULL, present);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F5, 0, "window.present", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, stop_presenting, NULL);
  nb_game_actions_add_bindings (widget_class);

  /* As bindings, unlike accelerators, these leave a text field its own undo. */
  gtk_widget_class_install_action (widget_class, "history.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "history.redo", NULL, redo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "history.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "history.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "history.redo",
                                       NULL);
}

static void
nb_window_init (NbWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_target_set_gtypes (drop, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  nb_menu_button_defer (self->menu_button, self->main_menu);
}

NbWindow *
nb_window_new (GtkApplication *application, NbWorkspace *workspace, GSettings *settings)
{
  NbWindow *self = g_object_new (NB_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GSimpleActionGroup) actions = nb_game_actions_new (self->views);

  self->settings = settings;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (actions));
  nb_window_guard_work (GTK_WINDOW (self), nb_workspace_get_autosave (workspace));
  g_signal_connect_swapped (self->views, "audience-changed", G_CALLBACK (on_switcher_squeezed),
                            self);
  nb_signal_listen (self->views, "audience-changed", follow_sound, self);
  g_signal_connect (self->views, "audience-changed", G_CALLBACK (nb_views_offer_inventing), NULL);
  nb_signal_listen (settings, "changed::sound", follow_sound, self);
  restore_shape (self);
  nb_views_start (self->views, workspace, settings);
  /* This also starts handing in what is left from last time. */
  if (nb_ties_exist (nb_workspace_get_autosave (workspace)))
    nb_views_follow_class (self->views);
  nb_window_look_after_keys (GTK_WINDOW (self), GTK_WIDGET (self->views));
  return self;
}

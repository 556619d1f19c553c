#include "app/nb-views.h"

#include "app/explore/nb-explore-view.h"
#include "app/lab/nb-lab-view.h"
#include "app/learn/nb-learn-view.h"
#include "app/play/nb-play-view.h"
#include "app/play/nb-welcome.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

struct _NbViews
{
  AdwBin parent_instance;
  NbWorkspace *workspace;
  GSettings *settings;
  NbAudience audience;
};

G_DEFINE_FINAL_TYPE (NbViews, nb_views, ADW_TYPE_BIN)

static AdwViewStack *
get_stack (NbViews *self)
{
  return ADW_VIEW_STACK (adw_bin_get_child (ADW_BIN (self)));
}

static GtkWidget *
build_view (NbViews *self, const char *name)
{
  NbExploration *exploration = nb_workspace_get_exploration (self->workspace);
  NbWorker *worker = nb_workspace_get_worker (self->workspace);

  if (g_str_equal (name, "explore"))
    return nb_explore_view_new (exploration, self->settings);
  if (g_str_equal (name, "play"))
    return nb_play_view_new (self->workspace, self->settings);
  if (g_str_equal (name, "learn"))
    return nb_learn_view_new (nb_workspace_get_classroom (self->workspace), worker, self->settings);
  if (g_str_equal (name, "welcome"))
    return nb_welcome_new (worker);
  return nb_lab_view_new (worker, nb_workspace_get_questions (self->workspace));
}

static GtkWidget *
get_outermost (NbViews *self)
{
  AdwBin *page = ADW_BIN (adw_view_stack_get_visible_child (get_stack (self)));

  if (adw_bin_get_child (page) == NULL)
    {
      const char *name = adw_view_stack_get_visible_child_name (get_stack (self));

      nb_widget_set_css_class (page, NB_PLAY_CSS_CLASS, g_str_equal (name, "play"));
      adw_bin_set_child (page, build_view (self, name));
      nb_view_set_audience (NB_VIEW (adw_bin_get_child (page)), self->audience);
    }
  return adw_bin_get_child (page);
}

NbView *
nb_views_get_current (NbViews *self)
{
  return nb_view_get_innermost (NB_VIEW (get_outermost (self)));
}

NbBoard *
nb_views_get_board (NbViews *self)
{
  NbView *view = nb_views_get_current (self);

  return NB_VIEW_GET_CLASS (view)->get_board != NULL ? NB_VIEW_GET_CLASS (view)->get_board (view)
                                                     : NULL;
}

static AdwViewStackPage *
get_page (NbViews *self, const char *name)
{
  return adw_view_stack_get_page (get_stack (self),
                                  adw_view_stack_get_child_by_name (get_stack (self), name));
}

GtkWidget *
nb_views_show (NbViews *self, const char *name)
{
  if (adw_view_stack_page_get_visible (get_page (self, name)))
    adw_view_stack_set_visible_child_name (get_stack (self), name);
  gtk_widget_grab_focus (GTK_WIDGET (nb_views_get_current (self)));
  return get_outermost (self);
}

/* The stack also changes its page while it is being destroyed. */
static void
on_view_changed (NbViews *self)
{
  if (!nb_widget_is_in_open_window (self)
      || adw_view_stack_get_visible_child (get_stack (self)) == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (nb_views_get_current (self)));
  g_settings_set_string (self->settings, "view",
                         adw_view_stack_get_visible_child_name (get_stack (self)));
}

/* Every release stores the window's size when it closes. */
static gboolean
is_first_launch (GSettings *settings)
{
  g_autoptr (GVariant) view = g_settings_get_user_value (settings, "view");
  g_autoptr (GVariant) size = g_settings_get_user_value (settings, "window-size");

  return view == NULL && size == NULL;
}

void
nb_views_start (NbViews *self, NbWorkspace *workspace, GSettings *settings)
{
  g_autofree char *name = NULL;

  if (is_first_launch (settings))
    g_settings_set_string (settings, "view", "welcome");
  name = g_settings_get_string (settings, "view");
  self->workspace = workspace;
  self->settings = settings;
  nb_views_show (
      self, adw_view_stack_get_child_by_name (get_stack (self), name) != NULL ? name : "explore");
  nb_signal_listen (get_stack (self), "notify::visible-child", on_view_changed, self);
}

void
nb_views_set_audience (NbViews *self, NbAudience audience, gboolean applies)
{
  if (nb_views_are_for (self, audience) == applies)
    return;
  self->audience ^= audience;
  if (audience == NB_AUDIENCE_CLASS && applies)
    nb_views_show (self, "learn");
  adw_view_stack_page_set_visible (get_page (self, "explore"),
                                   !nb_views_are_for (self, NB_AUDIENCE_CLASS));
  adw_view_stack_page_set_visible (get_page (self, "lab"),
                                   !nb_views_are_for (self, NB_AUDIENCE_CLASS));
  for (GtkWidget *bin = gtk_widget_get_first_child (GTK_WIDGET (get_stack (self))); bin != NULL;
       bin = gtk_widget_get_next_sibling (bin))
    if (adw_bin_get_child (ADW_BIN (bin)) != NULL)
      nb_view_set_audience (NB_VIEW (adw_bin_get_child (ADW_BIN (bin))), self->audience);
  g_signal_emit_by_name (self, "audience-changed");
}

gboolean
nb_views_are_for (NbViews *self, NbAudience audience)
{
  return (self->audience & audience) != 0;
}

NbWorkspace *
nb_views_get_workspace (NbViews *self)
{
  return self->workspace;
}

static gboolean
nb_views_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (nb_views_get_current (NB_VIEWS (widget))));
}

/* GTK may keep a page that was hidden while it had the focus. Its view must not outlive the
 * workspace with it. */
static void
nb_views_dispose (GObject *object)
{
  GtkWidget *stack = adw_bin_get_child (ADW_BIN (object));

  for (GtkWidget *bin = stack != NULL ? gtk_widget_get_first_child (stack) : NULL; bin != NULL;
       bin = gtk_widget_get_next_sibling (bin))
    adw_bin_set_child (ADW_BIN (bin), NULL);
  G_OBJECT_CLASS (nb_views_parent_class)->dispose (object);
}

static void
nb_views_class_init (NbViewsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nb_views_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = nb_views_grab_focus;
  nb_signal_new (klass, "audience-changed", G_TYPE_NONE);
}

static void
nb_views_init (NbViews *self)
{
}

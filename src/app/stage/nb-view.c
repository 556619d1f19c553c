#include "app/stage/nb-view.h"
#include "app/widgets/nb-notices.h"
#include "core/nb-signals.h"

/* The toast may be the only way back. */
#define UNDO_SECONDS 60

typedef struct
{
  gboolean can_undo, can_redo;
  NbAudience audience;
  NbView *cover;
  AdwToast *toast;
  const char *undo_action;
} NbViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NbView, nb_view, ADW_TYPE_BIN)

static void
enable_actions (NbView *self)
{
  NbViewPrivate *priv = nb_view_get_instance_private (self);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  gtk_widget_action_set_enabled (window, "history.undo", priv->can_undo);
  gtk_widget_action_set_enabled (window, "history.redo", priv->can_redo);
}

void
nb_view_set_history (NbView *self, gboolean can_undo, gboolean can_redo)
{
  NbViewPrivate *priv = nb_view_get_instance_private (self);
  NbBoard *board = NB_VIEW_GET_CLASS (self)->get_board != NULL
                       ? NB_VIEW_GET_CLASS (self)->get_board (self)
                       : NULL;

  /* Undo first clears a move that is half made. */
  priv->can_undo = can_undo || (board != NULL && nb_board_has_draft (board));
  priv->can_redo = can_redo;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && priv->cover == NULL)
    enable_actions (self);
}

static NbView *
get_cover (NbView *self)
{
  return ((NbViewPrivate *) nb_view_get_instance_private (self))->cover;
}

void
nb_view_set_cover (NbView *self, NbView *cover)
{
  NbViewPrivate *priv = nb_view_get_instance_private (self);

  if (priv->cover == cover)
    return;
  if (priv->cover != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&priv->cover)));
  priv->cover = cover;
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), cover == NULL);
  if (cover != NULL)
    {
      nb_view_set_audience (cover, priv->audience);
      gtk_widget_set_parent (GTK_WIDGET (cover), GTK_WIDGET (self));
    }
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      enable_actions (self);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
}

void
nb_view_set_audience (NbView *self, NbAudience audience)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));

  nb_view_set_cover (self, NULL);
  ((NbViewPrivate *) nb_view_get_instance_private (self))->audience = audience;
  for (GtkWidget *page = GTK_IS_STACK (child) ? gtk_widget_get_first_child (child) : NULL;
       page != NULL; page = gtk_widget_get_next_sibling (page))
    if (NB_IS_VIEW (page))
      nb_view_set_audience (NB_VIEW (page), audience);
  if (NB_VIEW_GET_CLASS (self)->follow_audience != NULL)
    NB_VIEW_GET_CLASS (self)->follow_audience (self);
}

gboolean
nb_view_is_for (gpointer self, NbAudience audience)
{
  return (((NbViewPrivate *) nb_view_get_instance_private (self))->audience & audience) != 0;
}

void
nb_view_show_page (gpointer self, gpointer page)
{
  gtk_stack_set_visible_child (GTK_STACK (adw_bin_get_child (self)), page);
  gtk_widget_grab_focus (page);
}

static void
on_undo_clicked (NbView *self)
{
  NbViewPrivate *priv = nb_view_get_instance_private (self);

  g_clear_weak_pointer (&priv->toast);
  gtk_widget_activate_action (GTK_WIDGET (self), priv->undo_action, NULL);
}

static void
on_dismissed (NbView *self, AdwToast *toast)
{
  NbViewPrivate *priv = nb_view_get_instance_private (self);

  if (priv->toast == toast)
    g_clear_weak_pointer (&priv->toast);
}

void
nb_view_offer_undo (gpointer self, const char *message, const char *action)
{
  NbViewPrivate *priv = nb_view_get_instance_private (self);

  if (priv->toast != NULL)
    adw_toast_dismiss (priv->toast);
  if (message == NULL)
    return;
  g_set_weak_pointer (&priv->toast, nb_widget_toast (self, message));
  priv->undo_action = action;
  adw_toast_set_timeout (priv->toast, UNDO_SECONDS);
  adw_toast_set_button_label (priv->toast, _ ("_Undo"));
  nb_signal_listen (priv->toast, "button-clicked", on_undo_clicked, self);
  nb_signal_listen (priv->toast, "dismissed", on_dismissed, self);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return !nb_view_is_for (widget, NB_AUDIENCE_ROOM)
         && gtk_widget_activate_action (widget, "view.back", NULL);
}

void
nb_view_class_bind_escape (GtkWidgetClass *widget_class)
{
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
nb_view_finalize (GObject *object)
{
  g_clear_weak_pointer (
      &((NbViewPrivate *) nb_view_get_instance_private (NB_VIEW (object)))->toast);
  G_OBJECT_CLASS (nb_view_parent_class)->finalize (object);
}

NbView *
nb_view_get_innermost (NbView *self)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  GtkWidget *page = GTK_IS_STACK (child) ? gtk_stack_get_visible_child (GTK_STACK (child)) : NULL;

  if (get_cover (self) != NULL)
    return get_cover (self);
  return NB_IS_VIEW (page) ? nb_view_get_innermost (NB_VIEW (page)) : self;
}

/* The pages inside this view are mapped after it, so their undo state replaces this one. */
static void
nb_view_map (GtkWidget *widget)
{
  enable_actions (NB_VIEW (widget));
  GTK_WIDGET_CLASS (nb_view_parent_class)->map (widget);
}

static void
nb_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nb_view_parent_class)->unmap (widget);
  nb_view_set_cover (NB_VIEW (widget), NULL);
}

static gboolean
nb_view_grab_focus (GtkWidget *widget)
{
  NbView *view = nb_view_get_innermost (NB_VIEW (widget));
  NbBoard *board = NB_VIEW_GET_CLASS (view)->get_board != NULL
                       ? NB_VIEW_GET_CLASS (view)->get_board (view)
                       : NULL;

  if (GTK_WIDGET (view) != widget)
    return gtk_widget_grab_focus (GTK_WIDGET (view));
  return (board != NULL && gtk_widget_grab_focus (GTK_WIDGET (board)))
         || gtk_widget_get_focus_child (widget) != NULL
         || gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (view)), GTK_DIR_TAB_FORWARD);
}

static void
nb_view_class_init (NbViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_view_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = nb_view_grab_focus;
  GTK_WIDGET_CLASS (klass)->map = nb_view_map;
  GTK_WIDGET_CLASS (klass)->unmap = nb_view_unmap;
}

static void
nb_view_init (NbView *self)
{
}

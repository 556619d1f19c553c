#include "app/nb-view.h"

typedef struct
{
  gboolean can_undo, can_redo;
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
  *(NbViewPrivate *) nb_view_get_instance_private (self) = (NbViewPrivate){ can_undo, can_redo };
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    enable_actions (self);
}

NbView *
nb_view_get_innermost (NbView *self)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  GtkWidget *page = GTK_IS_STACK (child) ? gtk_stack_get_visible_child (GTK_STACK (child)) : NULL;

  return NB_IS_VIEW (page) ? nb_view_get_innermost (NB_VIEW (page)) : self;
}

/* Its own pages are mapped after it, and so have the last word. */
static void
nb_view_map (GtkWidget *widget)
{
  enable_actions (NB_VIEW (widget));
  GTK_WIDGET_CLASS (nb_view_parent_class)->map (widget);
}

static gboolean
nb_view_grab_focus (GtkWidget *widget)
{
  NbView *view = nb_view_get_innermost (NB_VIEW (widget));
  NbBoard *board = NB_VIEW_GET_CLASS (view)->get_board != NULL
                       ? NB_VIEW_GET_CLASS (view)->get_board (view)
                       : NULL;

  return (board != NULL && gtk_widget_grab_focus (GTK_WIDGET (board)))
         || gtk_widget_get_focus_child (GTK_WIDGET (view)) != NULL
         || gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (view)), GTK_DIR_TAB_FORWARD);
}

static void
nb_view_class_init (NbViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = nb_view_grab_focus;
  GTK_WIDGET_CLASS (klass)->map = nb_view_map;
}

static void
nb_view_init (NbView *self)
{
}

#include "app/learn/class/nb-class-pages.h"

#include "app/learn/class/nb-desk-pages.h"
#include "app/learn/thinking/nb-thinking.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

struct _NbClassView
{
  NbView parent_instance;
  GtkStack *pages;
  NbClassGate *gate;
  NbClassOverview *overview;
  NbReplayPage *replay;
  NbAnswersPage *answers;

  NbClasses *classes;
  GSettings *settings;
  NbClassDesk *desk; /* Or NULL. */
  char *replayed;    /* The id of that pupil. */
};

G_DEFINE_FINAL_TYPE (NbClassView, nb_class_view, NB_TYPE_VIEW)

static gboolean
shows (NbClassView *self, gpointer page)
{
  return gtk_stack_get_visible_child (self->pages) == page;
}

static void
follow_work (NbClassView *self, const GPtrArray *rows)
{
  const NbResultRow *row = nb_result_rows_find (rows, self->replayed);
  g_autoptr (GPtrArray) pupils =
      shows (self, self->answers) ? nb_result_rows_list_pupils (rows) : NULL;

  if (pupils != NULL)
    nb_answers_page_update (self->answers, pupils);
  else if (shows (self, self->replay) && row != NULL)
    nb_replay_page_update (self->replay, row->pupil, row->pupil->name);
}

static void
update (NbClassView *self)
{
  gboolean is_open = self->desk != NULL && nb_class_desk_get_state (self->desk) == NB_DESK_OPEN;
  gpointer page = NULL;

  nb_class_gate_show (self->gate, self->desk, nb_classes_list_desks (self->classes));
  nb_class_overview_show (self->overview, is_open ? self->desk : NULL);
  if (!is_open || nb_class_gate_wants_new_password (self->gate))
    page = self->gate;
  else if (shows (self, self->gate) || nb_class_desk_get_rows (self->desk) == NULL)
    page = self->overview;
  else
    follow_work (self, nb_class_desk_get_rows (self->desk));
  if (page == NULL || shows (self, page))
    return;
  gtk_stack_set_visible_child (self->pages, page);
  if (gtk_widget_get_mapped (page))
    gtk_widget_grab_focus (page);
}

static void
on_refused (NbClassView *self, const char *message)
{
  g_autofree char *text = g_strchomp (g_strdup (message));

  if (shows (self, self->gate))
    nb_class_gate_complain (self->gate, text);
  else if (nb_widget_is_in_open_window (self))
    nb_notices_add_warning (self, text, TRUE);
}

static void
watch_desk (NbClassView *self)
{
  if (self->desk != NULL)
    nb_class_desk_set_watched (self->desk, gtk_widget_get_mapped (GTK_WIDGET (self)));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

/* An empty @folder is none. */
static void
open_folder (NbClassView *self, const char *folder)
{
  if (self->desk != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->desk, self);
      nb_class_desk_set_watched (self->desk, FALSE);
    }
  self->desk = *folder != '\0' ? nb_classes_get_desk (self->classes, folder) : NULL;
  if (self->desk != NULL)
    {
      g_settings_set_value (self->settings, "class-folder", g_variant_new_bytestring (folder));
      nb_signal_listen (self->desk, "changed", update, self);
      nb_signal_listen (self->desk, "refused", on_refused, self);
    }
  watch_desk (self);
}

void
nb_class_view_new_class (NbClassView *self)
{
  open_folder (self, "");
}

void
nb_class_view_open_last_class (NbClassView *self)
{
  g_autoptr (GVariant) folder = g_settings_get_value (self->settings, "class-folder");

  open_folder (self, g_variant_get_bytestring (folder));
}

static void
open_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  open_folder (NB_CLASS_VIEW (widget),
               parameter != NULL ? g_variant_get_bytestring (parameter) : "");
}

static void
on_folder_chosen (gpointer self, const char *path)
{
  open_folder (self, path);
}

static void
choose_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_choose_file (widget,
                  (NbFileRequest){ _ ("Choose the Folder of Your Class"), .wants_folder = TRUE },
                  on_folder_chosen);
}

static void
lock (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_class_desk_lock (NB_CLASS_VIEW (widget)->desk);
}

static void
ask_for_new_password (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_class_gate_ask_for_new_password (NB_CLASS_VIEW (widget)->gate);
  update (NB_CLASS_VIEW (widget));
}

static NbExercise
get_exercise (NbClassView *self, int column)
{
  return nb_chapter_get_exercise (nb_class_overview_get_chapter (self->overview), column);
}

static void
replay (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbClassView *self = NB_CLASS_VIEW (widget);
  const NbResultRow *row;
  int column;

  g_free (self->replayed);
  g_variant_get (parameter, "(si)", &self->replayed, &column);
  row = nb_result_rows_find (nb_class_desk_get_rows (self->desk), self->replayed);
  nb_replay_page_open (self->replay, get_exercise (self, column), row->pupil, row->pupil->name);
  nb_view_show_page (self, self->replay);
}

static void
compare (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbClassView *self = NB_CLASS_VIEW (widget);
  g_autoptr (GPtrArray) pupils = nb_result_rows_list_pupils (nb_class_desk_get_rows (self->desk));

  nb_answers_page_open (self->answers, get_exercise (self, g_variant_get_int32 (parameter)),
                        pupils);
  nb_view_show_page (self, self->answers);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbClassView *self = NB_CLASS_VIEW (widget);

  if (shows (self, self->replay) || shows (self, self->answers))
    nb_view_show_page (self, self->overview);
  else
    gtk_widget_activate_action (gtk_widget_get_parent (widget), "view.back", NULL);
}

static void
nb_class_view_finalize (GObject *object)
{
  g_free (NB_CLASS_VIEW (object)->replayed);
  G_OBJECT_CLASS (nb_class_view_parent_class)->finalize (object);
}

static void
nb_class_view_class_init (NbClassViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_class_view_finalize;
  g_type_ensure (NB_TYPE_ANSWERS_PAGE);
  g_type_ensure (NB_TYPE_CLASS_GATE);
  g_type_ensure (NB_TYPE_CLASS_OVERVIEW);
  g_type_ensure (NB_TYPE_REPLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("class/class-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbClassView, pages);
  gtk_widget_class_bind_template_child (widget_class, NbClassView, gate);
  gtk_widget_class_bind_template_child (widget_class, NbClassView, overview);
  gtk_widget_class_bind_template_child (widget_class, NbClassView, replay);
  gtk_widget_class_bind_template_child (widget_class, NbClassView, answers);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_install_action (widget_class, "class.choose", NULL, choose_folder);
  gtk_widget_class_install_action (widget_class, "class.open", "ay", open_class);
  gtk_widget_class_install_action (widget_class, "class.another", NULL, open_class);
  gtk_widget_class_install_action (widget_class, "class.lock", NULL, lock);
  gtk_widget_class_install_action (widget_class, "class.new-password", NULL, ask_for_new_password);
  gtk_widget_class_install_action (widget_class, "class.replay", "(si)", replay);
  gtk_widget_class_install_action (widget_class, "class.compare", "i", compare);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, go_back);
  nb_view_class_bind_escape (widget_class);
}

static void
nb_class_view_init (NbClassView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

NbClassView *
nb_class_view_new (NbClassroom *classroom, GSettings *settings)
{
  NbClassView *self = g_object_new (NB_TYPE_CLASS_VIEW, NULL);

  self->classes = nb_classroom_get_classes (classroom);
  self->settings = settings;
  nb_class_overview_attach (self->overview, classroom, settings);
  nb_widget_watch_mapped (self, G_CALLBACK (watch_desk));
  return self;
}

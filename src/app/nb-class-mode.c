#include "app/nb-window-private.h"

#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

/* What the window says of the class, and the banners that say it. */
typedef struct
{
  char *text;
  GtkWidget *banner;
} Notice;

typedef struct
{
  Notice name, problem;
} Notices;

static NbClassroom *
get_classroom (NbViews *views)
{
  return nb_workspace_get_classroom (nb_views_get_workspace (views));
}

static void
free_notices (gpointer data)
{
  Notices *notices = data;

  g_free (notices->name.text);
  g_free (notices->problem.text);
  g_free (notices);
}

static void
show_code (NbViews *views)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Your code is %s."),
                       nb_membership_get_code (nb_classroom_get_class (get_classroom (views))));

  nb_widget_toast (views, text);
}

static void
sign_out (NbViews *views)
{
  /* The toast may still show the code. */
  nb_widget_dismiss_toast (views);
  nb_membership_sign_out (nb_classroom_get_class (get_classroom (views)));
  nb_views_show (views, "learn");
}

/* Returns whether a new banner is needed. */
static gboolean
renew (Notice *notice, const char *text)
{
  if (g_strcmp0 (notice->text, text) == 0)
    return FALSE;
  g_free (notice->text);
  notice->text = g_strdup (text);
  g_clear_pointer (&notice->banner, nb_notices_remove);
  return text != NULL;
}

static void
follow_classroom (NbViews *views)
{
  Notices *notices = g_object_get_data (G_OBJECT (views), "class-notices");
  NbMembership *folder = nb_classroom_get_class (get_classroom (views));
  g_autofree char *problem = folder != NULL ? nb_membership_describe_problem (folder) : NULL;
  const char *name = nb_classroom_get_pupil (get_classroom (views));
  g_autofree char *who =
      folder != NULL && *name != '\0' ? g_strdup_printf (_ ("%s is working here."), name) : NULL;

  if (!nb_widget_is_in_open_window (views))
    return;
  nb_views_set_audience (views, NB_AUDIENCE_CLASS, folder != NULL);
  if (renew (&notices->name, who))
    {
      notices->name.banner = nb_notices_add_status (views, who);
      nb_notice_add_button (notices->name.banner, _ ("My Code"), G_CALLBACK (show_code), views);
      nb_notice_add_button (notices->name.banner, _ ("Sign Out"), G_CALLBACK (sign_out), views);
    }
  if (renew (&notices->problem, problem))
    notices->problem.banner = nb_notices_add_warning (views, notices->problem.text, FALSE);
}

void
nb_views_follow_class (NbViews *views)
{
  if (g_object_get_data (G_OBJECT (views), "class-notices") != NULL)
    return;
  g_object_set_data_full (G_OBJECT (views), "class-notices", g_new0 (Notices, 1), free_notices);
  nb_signal_listen (get_classroom (views), "changed", follow_classroom, views);
  follow_classroom (views);
}

void
nb_views_join_class (NbViews *views, const char *folder)
{
  nb_views_follow_class (views);
  nb_classroom_join (get_classroom (views), folder);
  nb_views_show (views, "learn");
}

static void
on_folder_chosen (gpointer views, const char *folder)
{
  nb_views_join_class (views, folder);
}

void
nb_views_choose_class (NbViews *views)
{
  nb_choose_file (views,
                  (NbFileRequest){ _ ("Choose the Folder of Your Class"), .wants_folder = TRUE },
                  on_folder_chosen);
}

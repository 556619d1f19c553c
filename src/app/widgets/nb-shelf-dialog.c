#include "app/widgets/nb-shelf-dialog.h"

#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "draw/nb-position-words.h"
#include "session/play/nb-commentary.h"
#include "solver/nb-worker.h"

#include <glib/gi18n.h>

#define GAMES_AT_A_TIME 20
#define WIDTH 720
#define HEIGHT 600

struct _NbShelfDialog
{
  AdwWindow parent_instance;

  GtkListBox *list;
  GtkLabel *note;
  GtkWidget *more_button;

  gpointer owner;
  NbShelfRequest request;
  char *folder;
  char *last_name;
  NbJob *job;
  GPtrArray *batches; /* They own the games that the buttons point to. */
};

G_DEFINE_FINAL_TYPE (NbShelfDialog, nb_shelf_dialog, ADW_TYPE_WINDOW)

static void
on_clicked (GtkButton *button, const NbShelvedGame *game)
{
  g_autoptr (NbShelfDialog) self =
      g_object_ref (NB_SHELF_DIALOG (gtk_widget_get_root (GTK_WIDGET (button))));
  NbShelfChoice choice = (NbShelfChoice) g_object_get_data (G_OBJECT (button), "choice");

  gtk_window_destroy (GTK_WINDOW (self));
  choice (self->owner, game);
}

static void
add_button (NbWrapBox *buttons, const char *label, NbShelfChoice choice, NbShelvedGame *game)
{
  GtkWidget *button = choice != NULL ? gtk_button_new_with_label (label) : NULL;

  if (button == NULL)
    return;
  g_object_set_data (G_OBJECT (button), "choice", (gpointer) choice);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), game);
  nb_wrap_box_append (buttons, button);
}

static void
add_game (NbShelfDialog *self, NbShelvedGame *game)
{
  NbPosition *start = game->tree->current->set_up->position;
  g_autoptr (GDateTime) time = g_date_time_to_local (game->time);
  /* Translators: a date and a time, as for g_date_time_format(). */
  g_autofree char *when = g_date_time_format (time, _ ("%-e %B %Y, %H:%M"));
  g_autofree char *title =
      game->match != NULL ? nb_match_file_describe (game->match) : nb_words_for_position (start);
  g_autofree char *text = NULL;
  guint n_moves = 0;
  NbWrapBox *buttons;

  for (const NbStep *step = game->tree->root; step != NULL;
       step = nb_step_walk (step, game->tree->root))
    n_moves += step->ply > 0;
  /* Translators: %s is a date. */
  text = g_strdup_printf (NB_NGETTEXT ("%s · %u move", "%s · %u moves", n_moves), when, n_moves);
  buttons = nb_picture_row_add (self->list, start, title, text);
  add_button (buttons, _ ("Review"), game->match != NULL ? self->request.review : NULL, game);
  add_button (buttons, _ ("Open in Explore"), self->request.explore, game);
  g_free (self->last_name);
  self->last_name = g_path_get_basename (game->path);
}

static void
on_loaded (gpointer owner, gpointer result, gboolean finished)
{
  NbShelfDialog *self = owner;
  GPtrArray *games = g_ptr_array_ref (result);

  g_ptr_array_add (self->batches, games);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  for (guint i = 0; i < games->len; i++)
    add_game (self, games->pdata[i]);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->last_name != NULL);
  gtk_widget_set_visible (self->more_button, games->len == GAMES_AT_A_TIME);
  nb_label_show (self->note, self->last_name == NULL ? self->request.empty : NULL);
}

static gpointer
read_games (NbSolver *solver, gpointer names, NbEffort *effort)
{
  return nb_shelf_read (((GStrv) names)[0], ((GStrv) names)[1], GAMES_AT_A_TIME);
}

static void
load (NbShelfDialog *self)
{
  static const NbJobKind kind = { read_games, on_loaded, (GDestroyNotify) g_strfreev,
                                  (GDestroyNotify) g_ptr_array_unref };

  gtk_widget_set_visible (self->more_button, FALSE);
  g_clear_pointer (&self->job, nb_job_dismiss);
  self->job = nb_worker_submit (
      NULL, &kind, g_strdupv ((char *[]){ self->folder, self->last_name, NULL }), self);
}

static void
nb_shelf_dialog_finalize (GObject *object)
{
  NbShelfDialog *self = NB_SHELF_DIALOG (object);

  g_clear_pointer (&self->job, nb_job_dismiss);
  g_free (self->folder);
  g_free (self->last_name);
  g_ptr_array_unref (self->batches);
  G_OBJECT_CLASS (nb_shelf_dialog_parent_class)->finalize (object);
}

static void
nb_shelf_dialog_class_init (NbShelfDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_shelf_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("widgets/shelf-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbShelfDialog, list);
  gtk_widget_class_bind_template_child (widget_class, NbShelfDialog, note);
  gtk_widget_class_bind_template_child (widget_class, NbShelfDialog, more_button);
  gtk_widget_class_bind_template_callback (widget_class, load);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
nb_shelf_dialog_init (NbShelfDialog *self)
{
  self->batches = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_shelf_dialog_show (gpointer owner, const char *folder, NbShelfRequest request)
{
  NbShelfDialog *self = g_object_new (NB_TYPE_SHELF_DIALOG, "transient-for",
                                      gtk_widget_get_root (owner), "title", request.title, NULL);

  self->owner = owner;
  self->request = request;
  self->folder = g_strdup (folder);
  gtk_window_set_default_size (
      GTK_WINDOW (self),
      MIN (WIDTH, gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (owner)))), HEIGHT);
  gtk_window_present (GTK_WINDOW (self));
  load (self);
}

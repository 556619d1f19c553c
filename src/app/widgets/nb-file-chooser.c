#include "app/widgets/nb-file-chooser.h"

#include "app/widgets/nb-notices.h"
#include "storage/nb-whole-file.h"

typedef struct
{
  GtkFileChooserNative *dialog;
  gpointer owner;
  void (*chosen) (gpointer owner, const char *path);
  char *extension;
  const char *const *other_extensions;
} Question;

const char *const nb_picture_extensions[] = { ".svg", ".pdf", ".png", NULL };

static void
free_question (gpointer data)
{
  Question *question = data;

  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (question->dialog));
  g_object_unref (question->dialog);
  g_free (question->extension);
  g_free (question);
}

static char *
complete (const Question *question, const char *typed)
{
  gboolean has_one =
      question->extension == NULL || nb_path_has_extension (typed, question->extension);

  for (const char *const *other = question->other_extensions; other != NULL && *other != NULL;
       other++)
    has_one |= nb_path_has_extension (typed, *other);
  return g_strconcat (typed, has_one ? NULL : question->extension, NULL);
}

static void
on_response (Question *question, int response)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (question->dialog))
                               : NULL;
  const char *typed = file != NULL ? g_file_peek_path (file) : NULL;
  g_autofree char *path = typed != NULL ? complete (question, typed) : NULL;
  g_autoptr (GError) error = NULL;

  /* The dialog checked only the typed name for an existing file, and an extension has been added
   * since. */
  if (path != NULL && !g_str_equal (path, typed) && g_file_test (path, G_FILE_TEST_EXISTS))
    {
      nb_fail (&error, NB_ERROR_WRITE,
               _ ("There is a file of that name already. Type its whole name to replace it."));
      nb_report_saving (question->owner, path, error);
    }
  else if (path != NULL)
    question->chosen (question->owner, path);
  else if (file != NULL)
    nb_widget_toast (question->owner, _ ("Only files on this computer can be used."));
}

void
nb_choose_file (gpointer owner,
                NbFileRequest request,
                void (*chosen) (gpointer owner, const char *path))
{
  Question *question = g_new (Question, 1);
  GtkFileChooserAction opens =
      request.wants_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN;
  g_autoptr (GFile) folder = request.folder != NULL ? g_file_new_for_path (request.folder) : NULL;

  *question = (Question){
    gtk_file_chooser_native_new (request.title, GTK_WINDOW (gtk_widget_get_root (owner)),
                                 request.name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : opens, NULL,
                                 NULL),
    owner,
    chosen,
    request.name != NULL ? g_strdup (strrchr (request.name, '.')) : NULL,
    request.other_extensions,
  };
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (question->dialog), folder, NULL);
  if (request.name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (question->dialog), request.name);
  g_signal_connect_swapped (question->dialog, "response", G_CALLBACK (on_response), question);
  g_object_set_data_full (owner, "file-question", question, free_question);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (question->dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (question->dialog));
}

void
nb_report_open_failure (gpointer widget, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  /* Translators: a file, then a sentence that says why. */
  g_autofree char *message =
      g_strdup_printf (_ ("“%s” could not be opened. %s"), name, error->message);

  nb_widget_toast (widget, message);
}

void
nb_report_saving (gpointer widget, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *message =
      error != NULL ? g_strdup_printf (_ ("“%s” could not be saved. %s"), name, error->message)
                    : g_strdup_printf (_ ("“%s” was saved."), name);

  nb_widget_toast (widget, message);
}

#include "cli/nb-cli.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

static gint64 progress_due;
static gboolean progress_shown;

gboolean
nb_cli_parse_options (GStrv *arguments,
                      const char *operands,
                      const char *summary,
                      const GOptionEntry *options)
{
  g_autofree char *usage = g_strconcat ((*arguments)[0], " ", operands, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, &error))
    {
      nb_cli_complain ("%s", error->message);
      return FALSE;
    }

  /* GLib leaves "--" in place when an operand after it starts with a dash. */
  for (GStrv argument = *arguments; *argument != NULL; argument++)
    if (g_str_equal (*argument, "--"))
      {
        g_free (*argument);
        memmove (argument, argument + 1, (g_strv_length (argument + 1) + 1) * sizeof *argument);
        break;
      }
  return TRUE;
}

void
nb_cli_complain (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("%s: %s\n", g_get_prgname (), message);
}

void
nb_cli_name_omissions (const char *source, NbOmissions *omissions)
{
  for (guint i = 0; i < omissions->len; i++)
    nb_cli_complain (_ ("%s, line %" PRIu64 ": %s"), source,
                     g_array_index (omissions, NbOmission, i).line,
                     g_array_index (omissions, NbOmission, i).sentence);
  g_array_set_size (omissions, 0);
}

NbExit
nb_cli_fail_to_write (const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file, then a sentence that says why. */
  nb_cli_complain (_ ("“%s” could not be saved. %s"), name, error->message);
  return NB_EXIT_FAILED;
}

void
nb_cli_begin_json (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *line = json_to_string (root, FALSE);

  fwrite (line, 1, strlen (line) - strlen ("}"), stdout);
}

/* Flushing each line lets a program ask one question at a time through a pipe. */
gboolean
nb_cli_end_json (void)
{
  if (puts ("}") != EOF && fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;
  nb_cli_complain (_ ("The output could not be written: %s"), g_strerror (errno));
  return FALSE;
}

gboolean
nb_cli_print_json (JsonBuilder *builder)
{
  nb_cli_begin_json (builder);
  return nb_cli_end_json ();
}

static void
show_progress (double fraction, gpointer data)
{
  g_autofree char *text = NULL;

  if (g_get_monotonic_time () < progress_due)
    return;

  text = fraction < 0 ? g_strdup (_ ("Solving…"))
                      : g_strdup_printf (_ ("Solving… %d%%"), (int) (100 * fraction));
  g_printerr ("\r%s\033[K", text);
  progress_shown = TRUE;
  progress_due = g_get_monotonic_time () + PROGRESS_INTERVAL;
}

NbEffort
nb_cli_begin_progress (void)
{
  progress_due = g_get_monotonic_time () + PROGRESS_INTERVAL;
  return (NbEffort){ .on_progress = isatty (STDERR_FILENO) ? show_progress : NULL };
}

void
nb_cli_end_progress (void)
{
  if (progress_shown)
    g_printerr ("\r\033[K");
  progress_shown = FALSE;
}

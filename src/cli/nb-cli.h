#pragma once

#include "solver/nb-effort.h"
#include "storage/nb-omissions.h"

#include <json-glib/json-glib.h>

typedef enum
{
  NB_EXIT_OK = 0,
  NB_EXIT_FAILED = 1,
  NB_EXIT_BAD_INPUT = 2,
  NB_EXIT_UNSOLVED = 3,
} NbExit;

/* Each command gets the arguments from its own name on. */
NbExit nb_cli_solve (GStrv arguments);
NbExit nb_cli_census (GStrv arguments);
NbExit nb_cli_states (GStrv arguments);
NbExit nb_cli_sequence (GStrv arguments);
NbExit nb_cli_table (GStrv arguments);
NbExit nb_cli_export (GStrv arguments);
NbExit nb_cli_worksheet (GStrv arguments);

/* Takes the options out of *@arguments, leaving the name and the operands. Complains on failure. */
gboolean nb_cli_parse_options (GStrv *arguments,
                               const char *operands,
                               const char *summary,
                               const GOptionEntry *options);

/* Writes "nimbers-cli: " and the message to standard error. */
void nb_cli_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Names on standard error what was ignored in @source, and empties the list. */
void nb_cli_name_omissions (const char *source, NbOmissions *omissions);

/* Complains that @path could not be written, and returns the status for that. */
NbExit nb_cli_fail_to_write (const char *path, const GError *error);

/* Writes one line of JSON. Complains and returns FALSE when standard output fails. */
gboolean nb_cli_print_json (JsonBuilder *builder);

/* The same in two steps, between which more members of the object can be printed. */
void nb_cli_begin_json (JsonBuilder *builder);
gboolean nb_cli_end_json (void);

/* An effort that shows its progress on standard error, if that is a terminal. */
NbEffort nb_cli_begin_progress (void);
void nb_cli_end_progress (void);

#pragma once

#include <adwaita.h>

/* A question in a dialog, with Cancel and one other button. All its text is plain. */
typedef struct
{
  const char *heading;
  const char *body; /* Or NULL. */
  const char *verb; /* On the button, with a mnemonic. */
  gboolean is_destructive;
  GtkWidget *field; /* Where the answer is given, or NULL. An entry must not be left blank. */
} NbPrompt;

/* Calls @agreed with the field, unless the question is cancelled or @owner is gone by then. */
AdwMessageDialog *
nb_ask (gpointer owner, NbPrompt question, void (*agreed) (gpointer owner, GtkWidget *field));

/* A field for a name. */
GtkWidget *nb_name_field_new (const char *name, int max_length);

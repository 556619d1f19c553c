#pragma once

/* Text in labels. */

#include "core/nb-game.h"

#include <gtk/gtk.h>

/* Plain text that wraps and starts at the margin. @css_class may be NULL. */
GtkWidget *nb_text_new (const char *text, const char *css_class);

/* Shows plain text in @label, or with NULL hides it. */
void nb_label_show (GtkLabel *label, const char *text);

/* The same for Pango markup. Where some of it is bold, the rest is not, even in a heading. */
void nb_label_show_markup (GtkLabel *label, const char *markup);

/* Text of a fixed size, which can change without anything being measured again. */
void nb_inscription_show (GtkInscription *inscription, const char *text);

/* Shows @error in @label and marks @entry, or with NULL clears both. */
void nb_entry_show_error (gpointer entry, GtkLabel *label, const GError *error);

/* A heading over a few lines. */
GtkWidget *nb_definition_new (const char *name, const char *meaning);

/* A picture of the game beside its name and rule. */
GtkWidget *nb_game_summary_new (const NbGame *game);

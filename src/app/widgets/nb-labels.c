#include "app/widgets/nb-labels.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "games/nb-notation.h"

GtkWidget *
nb_text_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

void
nb_label_show (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text != NULL && !g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

void
nb_inscription_show (GtkInscription *inscription, const char *text)
{
  if (g_strcmp0 (gtk_inscription_get_text (inscription), text) == 0)
    return;
  gtk_inscription_set_text (inscription, text);
  nb_widget_set_accessible_name (inscription, text != NULL ? text : "");
}

void
nb_entry_show_error (gpointer entry, GtkLabel *label, const GError *error)
{
  nb_label_show (label, error != NULL ? error->message : NULL);
  nb_widget_set_css_class (entry, "error", error != NULL);
  nb_widget_set_accessible_description (entry, error != NULL ? error->message : "");
}

GtkWidget *
nb_definition_new (const char *name, const char *meaning)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  GtkWidget *text = nb_text_new (meaning, "rule");

  gtk_label_set_max_width_chars (GTK_LABEL (text), 28);
  gtk_box_append (GTK_BOX (box), nb_text_new (name, "heading"));
  gtk_box_append (GTK_BOX (box), text);
  return box;
}

GtkWidget *
nb_game_summary_new (const NbGame *game)
{
  g_autoptr (NbPosition) example = nb_position_parse (game->example, NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (row), nb_thumbnail_new (example, 56, 56));
  gtk_box_append (GTK_BOX (row), nb_definition_new (_ (game->name), _ (game->rule)));
  gtk_widget_set_hexpand (row, FALSE);
  return row;
}

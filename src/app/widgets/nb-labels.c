#include "app/widgets/nb-labels.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-base.h"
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
  if (text != NULL
      && (gtk_label_get_use_markup (label) || !g_str_equal (gtk_label_get_text (label), text)))
    gtk_label_set_text (label, text);
}

void
nb_label_show_markup (GtkLabel *label, const char *markup)
{
  g_autofree char *whole = markup != NULL && strstr (markup, "<b>") != NULL
                               ? g_strconcat ("<span weight='normal'>", markup, "</span>", NULL)
                               : g_strdup (markup);

  gtk_widget_set_visible (GTK_WIDGET (label), markup != NULL);
  if (markup != NULL
      && (!gtk_label_get_use_markup (label) || !g_str_equal (gtk_label_get_label (label), whole)))
    gtk_label_set_markup (label, whole);
}

void
nb_inscription_show (GtkInscription *inscription, const char *text)
{
  if (g_strcmp0 (gtk_inscription_get_text (inscription), text) == 0)
    return;
  gtk_inscription_set_text (inscription, text);
  nb_widget_set_accessible_name (inscription, text != NULL ? text : "");
}

/* The word or the sign that starts at that character, or with 0 nothing. */
static void
underline (GtkEntry *entry, guint place)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));
  g_autoptr (PangoAttrList) marks = pango_attr_list_new ();

  if (place > 0 && *text != '\0')
    {
      const char *first =
          g_utf8_offset_to_pointer (text, MIN (place, g_utf8_strlen (text, -1)) - 1);
      const char *end = g_utf8_next_char (first);
      PangoAttribute *looks[] = { pango_attr_underline_new (PANGO_UNDERLINE_ERROR),
                                  pango_attr_weight_new (PANGO_WEIGHT_BOLD) };

      while (g_ascii_isalnum (*first) && g_ascii_isalnum (*end))
        end++;
      for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
        {
          looks[i]->start_index = first - text;
          looks[i]->end_index = end - text;
          pango_attr_list_insert (marks, looks[i]);
        }
    }
  gtk_entry_set_attributes (entry, marks);
}

void
nb_entry_show_error (gpointer entry, GtkLabel *label, const GError *error)
{
  nb_label_show (label, error != NULL ? error->message : NULL);
  underline (entry, nb_error_get_place (error));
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
  g_autoptr (NbPosition) example = nb_position_parse (game->examples[0], NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (row), nb_thumbnail_new (example, 56, 56));
  gtk_box_append (GTK_BOX (row), nb_definition_new (_ (game->name), _ (game->rule)));
  gtk_widget_set_hexpand (row, FALSE);
  return row;
}

#include "app/play/nb-play-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "session/play/nb-puzzle-source.h"

#include <glib/gi18n.h>

struct _NbPacksPage
{
  NbView parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (NbPacksPage, nb_packs_page, NB_TYPE_VIEW)

static GtkWidget *
new_button (NbPlay *play, NbPreset *preset, NbSize grade)
{
  guint n_solved = nb_pack_count_solved (play, preset, grade);
  /* Translators: a grade of puzzles, and how many of how many are solved. */
  g_autofree char *label =
      g_strdup_printf (_ ("%s %u/%u"), nb_grade_get_name (grade), n_solved, NB_PACK_LENGTH);
  g_autofree char *name =
      g_strdup_printf (C_ ("value", "%s: %s"), nb_preset_get_title (preset, NB_N_SIZES), label);
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(su)", nb_preset_get_id (preset),
                                    grade);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "play.pack");
  nb_widget_set_css_class (button, "success", n_solved == NB_PACK_LENGTH);
  nb_widget_set_accessible_name (button, name);
  return button;
}

void
nb_packs_page_show (NbPacksPage *self, NbPlay *play)
{
  NbPreset *preset;

  nb_list_box_clear (self->list);
  for (guint i = 0; (preset = nb_preset_get (i)) != NULL; i++)
    if (nb_preset_is_fixed (preset))
      {
        g_autoptr (NbPosition) picture = nb_preset_get_position (preset, NB_SIZE_SMALL, NULL);
        NbWrapBox *buttons =
            nb_picture_row_add (self->list, picture, nb_preset_get_title (preset, NB_N_SIZES),
                                nb_element_get_text (preset, "text"));

        for (NbSize grade = NB_SIZE_SMALL; grade < NB_N_SIZES; grade++)
          nb_wrap_box_append (buttons, new_button (play, preset, grade));
      }
}

static void
nb_packs_page_class_init (NbPacksPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/packs-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPacksPage, list);
}

static void
nb_packs_page_init (NbPacksPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

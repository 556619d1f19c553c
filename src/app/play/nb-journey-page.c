#include "app/play/nb-home-pages.h"

#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "paint/play/nb-face.h"
#include "session/play/nb-path.h"

struct _NbJourneyPage
{
  AdwBin parent_instance;

  GtkWidget *face, *button;
  GtkLabel *title, *detail;
  GtkBox *lands;
  NbPlay *play;
};

G_DEFINE_FINAL_TYPE (NbJourneyPage, nb_journey_page, ADW_TYPE_BIN)

static void
show_next (NbJourneyPage *self, const NbJourneyStage *next)
{
  const NbJourneyStage *stage =
      next != NULL ? next : nb_journey_get_stage (nb_journey_count_stages () - 1);
  g_autoptr (NbMatchFile) unfinished = nb_play_find_unfinished (
      self->play, &(NbOccasion){ g_intern_string (NB_JOURNEY_ID), g_intern_string (stage->id) },
      FALSE);
  guint n_stars = nb_path_count_stars (self->play);
  /* Translators: the number and the title of a stage. */
  g_autofree char *title = g_strdup_printf (_ ("Stage %u: %s"), stage->index + 1, stage->title);
  g_autofree char *detail =
      g_strdup_printf (NB_NGETTEXT ("You play against %s. You have %u star of %u.",
                                    "You play against %s. You have %u stars of %u.", n_stars),
                       nb_opponent_get_full_name (stage->opponent), n_stars,
                       NB_MOST_STARS * nb_journey_count_stages ());

  nb_drawing_area_show (self->face, nb_face_paint,
                        &(NbFace){ FALSE, stage->opponent, NB_MOOD_CALM }, sizeof (NbFace));
  nb_label_show (self->title, next != NULL ? title : _ ("You have every star!"));
  nb_label_show (self->detail, detail);
  gtk_button_set_label (GTK_BUTTON (self->button),
                        unfinished != NULL ? _ ("Continue") : _ ("Start"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "u", stage->index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), "play.stage");
}

/* Once the land has been laid out, brings all of it into sight. */
static gboolean
turn_to (GtkWidget *land, GdkFrameClock *clock, gpointer stage)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (land, GTK_TYPE_VIEWPORT);

  if (gtk_widget_get_width (land) == 0)
    return G_SOURCE_CONTINUE;
  if (!gtk_widget_get_mapped (land))
    return G_SOURCE_REMOVE;
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), FALSE);
  gtk_widget_grab_focus (nb_land_find_button (NB_LAND (land), stage));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
  nb_widget_scroll_to (land, 0);
  return G_SOURCE_REMOVE;
}

static void
update (NbJourneyPage *self)
{
  NbMatch *match = nb_play_get_match (self->play);
  const NbJourneyStage *next,
      *wanted = match != NULL ? nb_journey_find_stage (nb_match_get_occasion (match)->stage) : NULL;
  gboolean is_new = gtk_widget_get_first_child (GTK_WIDGET (self->lands)) == NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  next = nb_path_find_stage (self->play);
  wanted = wanted != NULL ? wanted : next;
  show_next (self, next);
  for (guint i = 0; is_new && nb_journey_get_land (i) != NULL; i++)
    gtk_box_append (self->lands, nb_land_new (i));
  for (GtkWidget *land = gtk_widget_get_first_child (GTK_WIDGET (self->lands)); land != NULL;
       land = gtk_widget_get_next_sibling (land))
    {
      nb_land_update (NB_LAND (land), self->play, next);
      if (wanted != NULL && nb_land_find_button (NB_LAND (land), wanted) != NULL)
        gtk_widget_add_tick_callback (land, turn_to, (gpointer) wanted, NULL);
    }
}

void
nb_journey_page_attach (NbJourneyPage *self, NbPlay *play)
{
  self->play = play;
  nb_widget_watch_mapped (self, G_CALLBACK (update));
}

static void
nb_journey_page_class_init (NbJourneyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_BLOCK);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/journey-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbJourneyPage, face);
  gtk_widget_class_bind_template_child (widget_class, NbJourneyPage, button);
  gtk_widget_class_bind_template_child (widget_class, NbJourneyPage, title);
  gtk_widget_class_bind_template_child (widget_class, NbJourneyPage, detail);
  gtk_widget_class_bind_template_child (widget_class, NbJourneyPage, lands);
}

static void
nb_journey_page_init (NbJourneyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/play/nb-play-pages.h"

#include "app/play/nb-home-pages.h"
#include "app/widgets/nb-widget.h"

struct _NbPlayHome
{
  NbView parent_instance;

  GtkStack *tabs;
  NbJourneyPage *journey;
  NbGallery *gallery;
  NbPuzzlesPage *puzzles;
  NbTrophiesPage *trophies;
  NbPlay *play;
};

G_DEFINE_FINAL_TYPE (NbPlayHome, nb_play_home, NB_TYPE_VIEW)

void
nb_play_home_attach (NbPlayHome *self, NbWorkspace *workspace, GSettings *settings)
{
  NbPlay *play = nb_workspace_get_play (workspace);

  self->play = play;
  nb_journey_page_attach (self->journey, play);
  nb_gallery_attach (self->gallery, workspace, settings);
  nb_puzzles_page_attach (self->puzzles, play);
  nb_trophies_page_attach (self->trophies, play);
}

void
nb_play_home_show_match (NbPlayHome *self)
{
  gboolean is_stage = nb_match_get_occasion (nb_play_get_match (self->play))->stage != NULL;

  gtk_stack_set_visible_child (self->tabs,
                               is_stage ? GTK_WIDGET (self->journey) : GTK_WIDGET (self->gallery));
}

void
nb_play_home_show_game (NbPlayHome *self, const char *id)
{
  gtk_stack_set_visible_child (self->tabs, GTK_WIDGET (self->gallery));
  nb_gallery_show (self->gallery, g_intern_string (id));
}

static void
follow_audience (NbView *view)
{
  nb_view_set_audience (NB_VIEW (NB_PLAY_HOME (view)->gallery),
                        nb_view_is_for (view, NB_AUDIENCE_CLASS) ? NB_AUDIENCE_CLASS
                                                                 : NB_AUDIENCE_ALONE);
}

static void
nb_play_home_class_init (NbPlayHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  g_type_ensure (NB_TYPE_GALLERY);
  g_type_ensure (NB_TYPE_JOURNEY_PAGE);
  g_type_ensure (NB_TYPE_PUZZLES_PAGE);
  g_type_ensure (NB_TYPE_TROPHIES_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/play-home.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPlayHome, tabs);
  gtk_widget_class_bind_template_child (widget_class, NbPlayHome, journey);
  gtk_widget_class_bind_template_child (widget_class, NbPlayHome, gallery);
  gtk_widget_class_bind_template_child (widget_class, NbPlayHome, puzzles);
  gtk_widget_class_bind_template_child (widget_class, NbPlayHome, trophies);
}

static void
nb_play_home_init (NbPlayHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/play/nb-play-view.h"

#include "app/play/nb-gallery.h"
#include "app/play/nb-match-page.h"
#include "app/play/nb-puzzle-page.h"
#include "app/play/nb-review-page.h"
#include "app/widgets/nb-widget.h"

struct _NbPlayView
{
  NbView parent_instance;
  GtkStack *pages;
  NbGallery *gallery;
  NbMatchPage *match;
  NbReviewPage *review;
  NbPuzzlePage *puzzle;
  NbPlay *play;
  NbExploration *exploration;
};

G_DEFINE_FINAL_TYPE (NbPlayView, nb_play_view, NB_TYPE_VIEW)

static void
resume (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);

  nb_view_offer_undo (self, NULL, NULL);
  nb_match_page_follow_play (self->match, self->play);
  nb_view_show_page (self, self->match);
}

static void
bring_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_play_bring_back (NB_PLAY_VIEW (widget)->play);
  resume (widget, NULL, NULL);
}

static void
rematch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_play_rematch (NB_PLAY_VIEW (widget)->play, g_variant_get_boolean (parameter));
  resume (widget, NULL, NULL);
}

static void
review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);

  nb_review_page_open (self->review, self->play);
  nb_view_show_page (self, self->review);
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);

  nb_puzzle_page_open (self->puzzle, self->play, nb_review_page_get_step (self->review)->parent);
  nb_view_show_page (self, self->puzzle);
}

static void
start_puzzles (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);

  nb_puzzle_page_open (self->puzzle, self->play, NULL);
  nb_view_show_page (self, self->puzzle);
}

static void
open_in_explore (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);
  NbMoveTree *tree = nb_move_tree_copy (nb_match_get_state (nb_play_get_match (self->play))->tree);

  while (gtk_widget_get_mapped (GTK_WIDGET (self->review))
         && tree->current->ply > nb_review_page_get_step (self->review)->ply)
    nb_move_tree_go_to (tree, tree->current->parent);
  gtk_widget_activate_action (widget, "window.show-view", "s", "explore");
  nb_exploration_replace (self->exploration, tree, NULL);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);
  gpointer page = gtk_stack_get_visible_child (self->pages);

  if (page == self->puzzle && nb_puzzle_page_is_retry (self->puzzle))
    nb_view_show_page (self, self->review);
  else
    nb_view_show_page (self, page == self->review ? (gpointer) self->match : self->gallery);
}

static void
follow_audience (NbView *view)
{
  NbPlayView *self = NB_PLAY_VIEW (view);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.explore",
                                 !nb_view_is_for (self, NB_AUDIENCE_CLASS));
  if (nb_view_is_for (self, NB_AUDIENCE_CLASS)
      && gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->puzzle))
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->gallery));
}

static void
nb_play_view_class_init (NbPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  g_type_ensure (NB_TYPE_GALLERY);
  g_type_ensure (NB_TYPE_MATCH_PAGE);
  g_type_ensure (NB_TYPE_PUZZLE_PAGE);
  g_type_ensure (NB_TYPE_REVIEW_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/play-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, pages);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, gallery);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, match);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, review);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, puzzle);
  gtk_widget_class_install_action (widget_class, "play.resume", NULL, resume);
  gtk_widget_class_install_action (widget_class, "play.rematch", "b", rematch);
  gtk_widget_class_install_action (widget_class, "play.review", NULL, review);
  gtk_widget_class_install_action (widget_class, "play.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "play.puzzles", NULL, start_puzzles);
  gtk_widget_class_install_action (widget_class, "play.explore", NULL, open_in_explore);
  gtk_widget_class_install_action (widget_class, "play.bring-back", NULL, bring_back);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, go_back);
  nb_view_class_bind_escape (widget_class);
}

static void
nb_play_view_init (NbPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nb_play_view_new (NbPlay *play, NbExploration *exploration, GSettings *settings)
{
  NbPlayView *self = g_object_new (NB_TYPE_PLAY_VIEW, NULL);
  NbMatch *match = nb_play_get_match (play);

  self->play = play;
  self->exploration = exploration;
  nb_gallery_attach (self->gallery, play, exploration, settings);
  if (match != NULL && !nb_match_is_over (match))
    resume (GTK_WIDGET (self), NULL, NULL);
  return GTK_WIDGET (self);
}

#include "app/play/nb-play-view.h"

#include "app/play/nb-play-pages.h"
#include "app/widgets/nb-shelf-dialog.h"
#include "app/widgets/nb-widget.h"
#include "session/play/nb-path.h"
#include <glib/gi18n.h>

struct _NbPlayView
{
  NbView parent_instance;
  GtkStack *pages;
  NbGallery *gallery;
  NbDemoPage *demo;
  NbPacksPage *packs;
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

  if (gtk_widget_get_mapped (GTK_WIDGET (self->demo)))
    nb_demo_mark_seen (nb_demo_find (self->play), self->play);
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
show_demo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);

  nb_demo_page_open (self->demo, nb_demo_find (self->play));
  nb_view_show_page (self, self->demo);
}

/* A game of the gallery starts with its demonstration the first time. */
static void
begin (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlay *play = NB_PLAY_VIEW (widget)->play;
  gboolean is_new = nb_preset_find (nb_match_get_occasion (nb_play_get_match (play))->game) != NULL
                    && !nb_demo_was_seen (nb_demo_find (play), play);

  (is_new ? show_demo : resume) (widget, NULL, NULL);
}

/* For "play.rematch" and "play.swap". */
static void
rematch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_play_rematch (NB_PLAY_VIEW (widget)->play, g_str_equal (action, "play.swap"));
  resume (widget, NULL, NULL);
}

static void
start_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbChallenge next = nb_path_find_next (NB_PLAY_VIEW (widget)->play);

  nb_play_start_for_medal (NB_PLAY_VIEW (widget)->play, nb_preset_get_id (next.preset),
                           next.opponent);
  begin (widget, NULL, NULL);
}

static void
learn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "window.open-chapter", "s",
                              nb_path_find_chapter (NB_PLAY_VIEW (widget)->play));
}

static void
show_review (NbPlayView *self, NbMatch *match)
{
  nb_review_page_open (self->review, match, nb_play_get_worker (self->play));
  nb_view_show_page (self, self->review);
}

static void
review (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_review (NB_PLAY_VIEW (widget), nb_play_get_match (NB_PLAY_VIEW (widget)->play));
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);

  nb_puzzle_page_retry (self->puzzle, self->play, nb_review_page_get_match (self->review),
                        nb_review_page_get_step (self->review)->parent);
  nb_view_show_page (self, self->puzzle);
}

static void
show_packs (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);

  nb_packs_page_show (self->packs, self->play);
  nb_view_show_page (self, self->packs);
}

/* For "play.puzzles", "play.daily" and "play.pack". */
static void
start_puzzles (GtkWidget *widget, const char *action, GVariant *pack)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);
  NbPuzzleSource source = { NB_PUZZLES_ENDLESS, nb_play_get_streak (self->play) };
  const char *game;
  guint grade;

  if (pack != NULL)
    {
      g_variant_get (pack, "(&su)", &game, &grade);
      source = nb_puzzle_source_for_pack (self->play, nb_preset_find (game), grade);
    }
  else if (g_str_equal (action, "play.daily"))
    source = nb_puzzle_source_for_today ();
  nb_puzzle_page_open (self->puzzle, self->play, source);
  nb_view_show_page (self, self->puzzle);
}

static void
explore (NbPlayView *self, const NbMoveTree *played, guint ply)
{
  NbMoveTree *tree = nb_move_tree_copy (played);

  while (tree->current->ply > ply)
    nb_move_tree_go_to (tree, tree->current->parent);
  gtk_widget_activate_action (GTK_WIDGET (self), "window.show-view", "s", "explore");
  nb_exploration_replace (self->exploration, tree, NULL);
}

static void
open_in_explore (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->review)))
    explore (self, nb_match_get_state (nb_review_page_get_match (self->review))->tree,
             nb_review_page_get_step (self->review)->ply);
  else
    explore (self, nb_match_get_state (nb_play_get_match (self->play))->tree, G_MAXUINT);
}

static void
review_shelved (gpointer self, const NbShelvedGame *game)
{
  g_autoptr (NbMatch) match = nb_match_file_open (game->match, NULL);

  show_review (self, match);
}

static void
explore_shelved (gpointer self, const NbShelvedGame *game)
{
  explore (self, game->tree, 0);
}

static void
show_history (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *folder = nb_play_get_history_folder (NB_PLAY_VIEW (widget)->play);

  nb_shelf_dialog_show (
      widget, folder,
      (NbShelfRequest){ _ ("History"), _ ("Each game that you finish is kept here."),
                        review_shelved,
                        nb_view_is_for (widget, NB_AUDIENCE_CLASS) ? NULL : explore_shelved });
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);
  gpointer page = gtk_stack_get_visible_child (self->pages);

  if (page == self->puzzle && nb_puzzle_page_is_retry (self->puzzle))
    nb_view_show_page (self, self->review);
  else if (page == self->puzzle && nb_puzzle_page_get_kind (self->puzzle) == NB_PUZZLES_PACK)
    show_packs (widget, NULL, NULL);
  else if (page == self->review
           && nb_review_page_get_match (self->review) == nb_play_get_match (self->play))
    resume (widget, NULL, NULL);
  else
    nb_view_show_page (self, self->gallery);
}

static void
follow_audience (NbView *view)
{
  NbPlayView *self = NB_PLAY_VIEW (view);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.explore",
                                 !nb_view_is_for (self, NB_AUDIENCE_CLASS));
  if (nb_view_is_for (self, NB_AUDIENCE_CLASS)
      && (gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->puzzle)
          || gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->review)))
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->gallery));
}

static void
nb_play_view_class_init (NbPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  g_type_ensure (NB_TYPE_GALLERY);
  g_type_ensure (NB_TYPE_DEMO_PAGE);
  g_type_ensure (NB_TYPE_PACKS_PAGE);
  g_type_ensure (NB_TYPE_MATCH_PAGE);
  g_type_ensure (NB_TYPE_PUZZLE_PAGE);
  g_type_ensure (NB_TYPE_REVIEW_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/play-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, pages);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, gallery);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, demo);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, packs);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, match);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, review);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, puzzle);
  gtk_widget_class_install_action (widget_class, "play.resume", NULL, resume);
  gtk_widget_class_install_action (widget_class, "play.rematch", NULL, rematch);
  gtk_widget_class_install_action (widget_class, "play.swap", NULL, rematch);
  gtk_widget_class_install_action (widget_class, "play.begin", NULL, begin);
  gtk_widget_class_install_action (widget_class, "play.demo", NULL, show_demo);
  gtk_widget_class_install_action (widget_class, "play.next", NULL, start_next);
  gtk_widget_class_install_action (widget_class, "play.learn", NULL, learn);
  gtk_widget_class_install_action (widget_class, "play.history", NULL, show_history);
  gtk_widget_class_install_action (widget_class, "play.packs", NULL, show_packs);
  gtk_widget_class_install_action (widget_class, "play.pack", "(su)", start_puzzles);
  gtk_widget_class_install_action (widget_class, "play.daily", NULL, start_puzzles);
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
    (nb_match_can_undo (match) ? resume : begin) (GTK_WIDGET (self), NULL, NULL);
  return GTK_WIDGET (self);
}

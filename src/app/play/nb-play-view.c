#include "app/play/nb-play-view.h"

#include "app/play/nb-play-pages.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-shelf-dialog.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/play/nb-daily.h"
#include "session/play/nb-path.h"
#include <glib/gi18n.h>

struct _NbPlayView
{
  NbView parent_instance;
  GtkStack *pages;
  NbPlayHome *home;
  NbDemoPage *demo;
  NbPackPage *pack;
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
  nb_match_page_follow_play (self->match, self->play);
  nb_view_show_page (self, self->match);
}

static void
show_demo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);

  nb_demo_page_open (self->demo, nb_demo_find (self->play));
  nb_view_show_page (self, self->demo);
}

/* A game of the gallery or of the Journey starts with its demonstration the first time. */
static void
begin (NbPlayView *self)
{
  NbMatch *match = nb_play_get_match (self->play);
  const NbElement *demo = nb_demo_find (self->play);
  gboolean is_new = !g_str_equal (nb_match_get_occasion (match)->game, NB_EXPLORED_ID)
                    && !nb_match_can_undo (match) && demo != NULL
                    && !nb_demo_was_seen (demo, self->play);

  (is_new ? show_demo : resume) (GTK_WIDGET (self), NULL, NULL);
}

/* For "play.rematch" and "play.swap". */
static void
rematch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_play_rematch (NB_PLAY_VIEW (widget)->play, g_str_equal (action, "play.swap"));
}

static void
open_stage (NbPlay *play, const NbJourneyStage *stage)
{
  if (!nb_play_continue (
          play, &(NbOccasion){ g_intern_string (NB_JOURNEY_ID), g_intern_string (stage->id) },
          FALSE))
    nb_play_start_stage (play, stage);
}

static void
start_stage (GtkWidget *widget, const char *action, GVariant *index)
{
  open_stage (NB_PLAY_VIEW (widget)->play, nb_journey_get_stage (g_variant_get_uint32 (index)));
}

static void
start_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPlay *play = NB_PLAY_VIEW (widget)->play;
  const NbJourneyStage *stage =
      nb_journey_find_stage (nb_match_get_occasion (nb_play_get_match (play))->stage);
  NbChallenge next = nb_path_find_next (play);

  if (stage != NULL)
    open_stage (play, nb_journey_get_stage (stage->index + 1));
  else if (!nb_play_continue (play,
                              &(NbOccasion){ g_intern_string (nb_preset_get_id (next.preset)),
                                             .is_for_medal = TRUE },
                              FALSE))
    nb_play_start_for_medal (play, nb_preset_get_id (next.preset), next.opponent);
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

  nb_puzzle_page_retry (self->puzzle, self->play,
                        nb_review_page_get_step (self->review)->parent->position);
  nb_view_show_page (self, self->puzzle);
}

static void
show_pack (NbPlayView *self, NbPreset *preset)
{
  nb_pack_page_show (self->pack, self->play, preset);
  nb_view_show_page (self, self->pack);
}

static void
open_pack (GtkWidget *widget, const char *action, GVariant *game)
{
  show_pack (NB_PLAY_VIEW (widget), nb_preset_find (g_variant_get_string (game, NULL)));
}

static void
copy_result (GtkWidget *widget, const char *action, GVariant *day)
{
  g_autofree char *result =
      nb_daily_describe_result (NB_PLAY_VIEW (widget)->play, g_variant_get_uint32 (day));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), result);
  nb_widget_toast (widget, _ ("Result copied"));
}

/* For "play.puzzles", "play.daily" and "play.puzzle". */
static void
start_puzzles (GtkWidget *widget, const char *action, GVariant *which)
{
  NbPlayView *self = NB_PLAY_VIEW (widget);
  NbPuzzleSource source = { NB_PUZZLES_ENDLESS, nb_play_get_streak (self->play) };
  const char *game;
  guint grade, index;

  if (g_str_equal (action, "play.puzzle"))
    {
      g_variant_get (which, "(&suu)", &game, &grade, &index);
      source = (NbPuzzleSource){ NB_PUZZLES_PACK, index, nb_preset_find (game), grade };
    }
  else if (which != NULL)
    source = (NbPuzzleSource){ NB_PUZZLES_DAILY, g_variant_get_uint32 (which) };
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
  const NbPuzzleSource *source = nb_puzzle_page_get_source (self->puzzle);

  if (page == self->match || page == self->demo)
    nb_play_home_show_match (self->home);
  if (page == self->puzzle && source == NULL)
    nb_view_show_page (self, self->review);
  else if (page == self->puzzle && source->kind == NB_PUZZLES_PACK)
    show_pack (self, source->preset);
  else if (page == self->review
           && nb_review_page_get_match (self->review) == nb_play_get_match (self->play))
    resume (widget, NULL, NULL);
  else
    nb_view_show_page (self, self->home);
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
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->home));
}

static void
nb_play_view_class_init (NbPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  g_type_ensure (NB_TYPE_PLAY_HOME);
  g_type_ensure (NB_TYPE_DEMO_PAGE);
  g_type_ensure (NB_TYPE_PACK_PAGE);
  g_type_ensure (NB_TYPE_MATCH_PAGE);
  g_type_ensure (NB_TYPE_PUZZLE_PAGE);
  g_type_ensure (NB_TYPE_REVIEW_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/play-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, pages);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, home);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, demo);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, pack);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, match);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, review);
  gtk_widget_class_bind_template_child (widget_class, NbPlayView, puzzle);
  gtk_widget_class_install_action (widget_class, "play.resume", NULL, resume);
  gtk_widget_class_install_action (widget_class, "play.rematch", NULL, rematch);
  gtk_widget_class_install_action (widget_class, "play.swap", NULL, rematch);
  gtk_widget_class_install_action (widget_class, "play.stage", "u", start_stage);
  gtk_widget_class_install_action (widget_class, "play.demo", NULL, show_demo);
  gtk_widget_class_install_action (widget_class, "play.next", NULL, start_next);
  gtk_widget_class_install_action (widget_class, "play.learn", NULL, learn);
  gtk_widget_class_install_action (widget_class, "play.history", NULL, show_history);
  gtk_widget_class_install_action (widget_class, "play.pack", "s", open_pack);
  gtk_widget_class_install_action (widget_class, "play.puzzle", "(suu)", start_puzzles);
  gtk_widget_class_install_action (widget_class, "play.daily", "u", start_puzzles);
  gtk_widget_class_install_action (widget_class, "play.review", NULL, review);
  gtk_widget_class_install_action (widget_class, "play.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "play.puzzles", NULL, start_puzzles);
  gtk_widget_class_install_action (widget_class, "play.explore", NULL, open_in_explore);
  gtk_widget_class_install_action (widget_class, "play.copy-result", "u", copy_result);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, go_back);
  nb_view_class_bind_escape (widget_class);
}

static void
nb_play_view_init (NbPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nb_play_view_new (NbWorkspace *workspace, GSettings *settings)
{
  NbPlayView *self = g_object_new (NB_TYPE_PLAY_VIEW, NULL);
  NbPlay *play = nb_workspace_get_play (workspace);
  NbMatch *match = nb_play_get_match (play);

  self->play = play;
  self->exploration = nb_workspace_get_exploration (workspace);
  nb_play_home_attach (self->home, workspace, settings);
  nb_signal_listen (play, "begun", begin, self);
  if (match != NULL && !nb_match_is_over (match))
    begin (self);
  return GTK_WIDGET (self);
}

void
nb_play_view_show_game (NbPlayView *self, const char *id)
{
  nb_view_show_page (self, self->home);
  nb_play_home_show_game (self->home, id);
}

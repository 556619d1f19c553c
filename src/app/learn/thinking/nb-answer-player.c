#include "app/learn/thinking/nb-thinking-widgets.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-words.h"

struct _NbAnswerPlayer
{
  GtkBox parent_instance;

  GtkLabel *title, *subject, *words, *caption, *place;
  GtkStack *surfaces;
  NbBoard *board;
  GtkDrawingArea *picture;
  GtkWidget *buttons, *mistake_button;

  NbAnswer *answer;
  guint scene;
};

G_DEFINE_FINAL_TYPE (NbAnswerPlayer, nb_answer_player, GTK_TYPE_BOX)

/* The next scene that marks a wrong move, going round, or else the one that shows. */
static guint
find_mistake (NbAnswerPlayer *self)
{
  guint count = self->answer->scenes->len, scene = self->scene;

  do
    scene = (scene + 1) % count;
  while (scene != self->scene
         && nb_answer_get_scene (self->answer, scene)->kind != NB_SCENE_WRONG_MOVE);
  return scene;
}

static void
show_table (NbAnswerPlayer *self, const NbScene *scene)
{
  g_autoptr (NbAnalysis) blank = nb_analysis_new (scene->position);
  NbMove wrong = nb_scene_get_mark (scene, NB_SCENE_WRONG_MOVE);
  NbMove right = nb_scene_get_mark (scene, NB_SCENE_RIGHT_MOVE);

  nb_board_trace (self->board, NULL, scene->move);
  nb_board_compare (self->board, NULL, NULL);
  nb_board_set_analysis (self->board, blank);
  nb_board_set_mode (self->board, NB_MODE_WATCH);
  nb_board_trace (self->board, scene->before, scene->move);
  if (wrong.term != NB_ALL_TERMS || right.term != NB_ALL_TERMS)
    nb_board_compare (self->board, &wrong, &right);
  nb_board_announce (self->board, scene->caption != NULL ? scene->caption : self->answer->title);
}

static void
show_buttons (NbAnswerPlayer *self)
{
  guint count = self->answer->scenes->len;
  g_autofree char *place = g_strdup_printf (_ ("%u of %u"), self->scene + 1, count);

  gtk_label_set_text (self->place, place);
  gtk_widget_set_visible (self->buttons, count > 1);
  gtk_widget_set_visible (self->mistake_button,
                          self->answer->main_scene > 0
                              && nb_answer_get_scene (self->answer, self->answer->main_scene)->kind
                                     == NB_SCENE_WRONG_MOVE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.back", self->scene > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.on", self->scene + 1 < count);
}

static void
go_to (NbAnswerPlayer *self, guint index)
{
  const NbScene *scene;

  self->scene = MIN (index, self->answer->scenes->len - 1);
  scene = nb_answer_get_scene (self->answer, self->scene);
  if (scene->position != NULL)
    show_table (self, scene);
  gtk_stack_set_visible_child_name (self->surfaces, scene->position != NULL        ? "board"
                                                    : scene->kind == NB_SCENE_GRID ? "picture"
                                                                                   : "words");
  gtk_label_set_text (
      self->caption, scene->kind != NB_SCENE_WORDS && scene->caption != NULL ? scene->caption : "");
  nb_widget_set_css_class (self->caption, "error", scene->kind == NB_SCENE_WRONG_MOVE);
  show_buttons (self);
}

void
nb_answer_player_show (NbAnswerPlayer *self, NbAnswer *answer, guint scene)
{
  gboolean is_words = answer->grade == NB_GRADE_WHY;
  const NbPosition *position = nb_answer_get_scene (answer, 0)->position;

  nb_answer_ref (answer);
  g_clear_pointer (&self->answer, nb_answer_unref);
  self->answer = answer;
  gtk_label_set_text (self->title, is_words ? _ ("In Their Own Words") : answer->title);
  gtk_label_set_text (self->words, is_words ? answer->title : "");
  /* The table shows all of a position but that. */
  nb_label_show (self->subject, position == NULL   ? answer->subject
                                : position->misere ? nb_words_for_goal (position)
                                                   : NULL);
  nb_drawing_area_show_answer (self->picture, answer);
  nb_widget_set_accessible_name (self->picture, answer->title);
  go_to (self, scene);
}

guint
nb_answer_player_get_scene (NbAnswerPlayer *self)
{
  return self->scene;
}

NbBoard *
nb_answer_player_get_board (NbAnswerPlayer *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self->board)) ? self->board : NULL;
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbAnswerPlayer *self = NB_ANSWER_PLAYER (widget);

  go_to (self, g_str_equal (action, "player.on") ? self->scene + 1 : self->scene - 1);
}

static void
on_mistake (NbAnswerPlayer *self)
{
  go_to (self, find_mistake (self));
}

static gboolean
on_key_pressed (NbAnswerPlayer *self, guint key, guint code, GdkModifierType modifiers)
{
  int dx, dy;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || self->answer == NULL
      || modifiers & gtk_accelerator_get_default_mod_mask ())
    return FALSE;
  nb_key_get_direction (key, &dx, &dy);
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    dx = -dx;
  if (key == GDK_KEY_Home || key == GDK_KEY_End)
    go_to (self, key == GDK_KEY_Home ? 0 : G_MAXUINT);
  else if (dx != 0)
    go_to (self, MAX ((int) self->scene + dx, 0));
  else
    return FALSE;
  return TRUE;
}

void
nb_answer_player_take_keys (NbAnswerPlayer *self, GtkWidget *ancestor)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (ancestor, keys);
}

static void
nb_answer_player_finalize (GObject *object)
{
  g_clear_pointer (&NB_ANSWER_PLAYER (object)->answer, nb_answer_unref);
  G_OBJECT_CLASS (nb_answer_player_parent_class)->finalize (object);
}

static void
nb_answer_player_class_init (NbAnswerPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_answer_player_finalize;
  g_type_ensure (NB_TYPE_BLOCK);
  g_type_ensure (NB_TYPE_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("learn/answer-player.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, title);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, subject);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, words);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, caption);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, place);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, surfaces);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, board);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, picture);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, buttons);
  gtk_widget_class_bind_template_child (widget_class, NbAnswerPlayer, mistake_button);
  gtk_widget_class_bind_template_callback (widget_class, on_mistake);
  gtk_widget_class_install_action (widget_class, "player.back", NULL, step);
  gtk_widget_class_install_action (widget_class, "player.on", NULL, step);
}

static void
nb_answer_player_init (NbAnswerPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_board_set_compact (self->board, TRUE);
  nb_widget_watch_theme (GTK_WIDGET (self->picture), gtk_widget_queue_draw);
}

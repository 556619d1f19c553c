#include "app/play/nb-match-stage.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-sound.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

typedef struct
{
  NbMatch *match;
  guint ply; /* When it was last shown. */
} NbMatchStagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NbMatchStage, nb_match_stage, NB_TYPE_STAGE)

NbMatch *
nb_match_stage_get_match (gpointer self)
{
  return ((NbMatchStagePrivate *) nb_match_stage_get_instance_private (self))->match;
}

static void
sound_move (gpointer self, NbMatch *match, guint ply)
{
  if (nb_match_is_over (match))
    nb_sound_play (self, nb_match_is_person (match, nb_match_get_winner (match)) ? NB_SOUND_WIN
                                                                                 : NB_SOUND_LOSS);
  nb_sound_play (self, nb_match_is_person (match, (ply + 1) % 2) ? NB_SOUND_MOVE : NB_SOUND_REPLY);
}

void
nb_match_stage_update (gpointer self)
{
  NbMatchStagePrivate *priv = nb_match_stage_get_instance_private (self);
  NbMatch *match = priv->match;
  guint ply;

  if (match == NULL)
    return;
  ply = nb_match_get_state (match)->tree->current->ply;
  if (ply == priv->ply + 1)
    sound_move (self, match, ply);
  priv->ply = ply;
  nb_stage_show_match (self, match);
  nb_stage_allow_taking_back (self, nb_match_can_undo (match));
  nb_stage_allow_redoing (self, nb_match_can_redo (match));
  NB_MATCH_STAGE_GET_CLASS (self)->update (self, match);
  nb_widget_catch_focus (self);
}

void
nb_match_stage_set_match (gpointer self, NbMatch *match)
{
  NbMatchStagePrivate *priv = nb_match_stage_get_instance_private (self);

  if (priv->match != NULL)
    g_signal_handlers_disconnect_by_data (priv->match, self);
  g_set_object (&priv->match, match);
  if (match == NULL)
    return;
  priv->ply = nb_match_get_state (match)->tree->current->ply;
  nb_signal_listen (match, "changed", nb_match_stage_update, self);
  nb_match_stage_update (self);
  nb_stage_follow_visibility (self);
}

static void
on_move (NbStage *stage, NbMove move)
{
  if (nb_match_stage_get_match (stage) != NULL)
    nb_match_play (nb_match_stage_get_match (stage), move);
}

static void
take_back (NbStage *stage)
{
  if (nb_match_stage_get_match (stage) != NULL)
    nb_match_undo (nb_match_stage_get_match (stage));
}

static void
redo (NbView *view)
{
  if (nb_match_stage_get_match (view) != NULL)
    nb_match_redo (nb_match_stage_get_match (view));
}

static void
set_running (NbStage *stage, gboolean running)
{
  if (nb_match_stage_get_match (stage) != NULL)
    nb_match_set_running (nb_match_stage_get_match (stage), running);
}

static void
nb_match_stage_finalize (GObject *object)
{
  NbMatchStagePrivate *priv = nb_match_stage_get_instance_private (NB_MATCH_STAGE (object));

  g_clear_object (&priv->match);
  G_OBJECT_CLASS (nb_match_stage_parent_class)->finalize (object);
}

static void
nb_match_stage_class_init (NbMatchStageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_match_stage_finalize;
  NB_VIEW_CLASS (klass)->redo = redo;
  NB_STAGE_CLASS (klass)->move = on_move;
  NB_STAGE_CLASS (klass)->take_back = take_back;
  NB_STAGE_CLASS (klass)->set_running = set_running;
}

static void
nb_match_stage_init (NbMatchStage *self)
{
}

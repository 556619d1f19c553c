#include "session/play/nb-demo.h"

#include "core/nb-signals.h"
#include "session/play/nb-presets.h"
#include "storage/nb-xml.h"

#include <glib/gi18n.h>

#define REPLY_MILLISECONDS 1400

struct _NbDemo
{
  GObject parent_instance;

  const NbElement *script;
  NbMoveTree *tree;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (NbDemo, nb_demo, G_TYPE_OBJECT)

const NbElement *
nb_demo_find (NbPlay *play)
{
  const NbMatchState *state = nb_match_get_state (nb_play_get_match (play));
  const NbPosition *start = state->tree->root->position;
  NbPreset *preset = nb_preset_find (state->occasion.game);
  const char *id = nb_term_game (&start->terms[0])->id;

  for (guint i = 1; i < start->n_terms; i++)
    if (nb_term_game (&start->terms[i]) != nb_term_game (&start->terms[0]))
      id = "sum";
  return nb_element_find_by_id (
      nb_builtin_xml_load ("demos.xml"),
      preset != NULL && !nb_preset_is_own (preset) ? nb_element_get (preset, "demo") : id);
}

static char *
name_progress (const NbElement *script)
{
  return g_strconcat ("demo/", nb_element_get (script, "id"), NULL);
}

gboolean
nb_demo_was_seen (const NbElement *script, NbPlay *play)
{
  g_autofree char *id = name_progress (script);

  return nb_play_is_done (play, id);
}

void
nb_demo_mark_seen (const NbElement *script, NbPlay *play)
{
  g_autofree char *id = name_progress (script);

  nb_play_mark_done (play, id);
}

NbDemo *
nb_demo_new (const NbElement *script)
{
  NbDemo *self = g_object_new (NB_TYPE_DEMO, NULL);
  g_autoptr (NbPosition) start = nb_element_get_position (script, "position");

  self->script = script;
  self->tree = nb_move_tree_new (start);
  return self;
}

const NbStep *
nb_demo_get_step (NbDemo *self)
{
  return self->tree->current;
}

static const NbElement *
get_turn (NbDemo *self)
{
  return nb_element_find_nth (self->script, "turn", self->tree->current->ply / 2);
}

gboolean
nb_demo_awaits_person (NbDemo *self)
{
  return self->tree->current->ply % 2 == 0 && get_turn (self) != NULL;
}

static NbPosition *
get_target (NbDemo *self)
{
  return get_turn (self) != NULL ? nb_element_get_position (
             get_turn (self), nb_demo_awaits_person (self) ? "to" : "reply")
                                 : NULL;
}

gboolean
nb_demo_get_move (NbDemo *self, NbMove *move)
{
  g_autoptr (NbPosition) target = get_target (self);

  return target != NULL && nb_position_find_move (self->tree->current->position, target, move);
}

const char *
nb_demo_get_sentence (NbDemo *self)
{
  if (nb_demo_awaits_person (self))
    return nb_element_get_text (get_turn (self), "text");
  return nb_position_can_move (self->tree->current->position)
             ? _ ("Now it is the computer’s turn.")
             : _ ("You win! That is all that you need to know.");
}

static void
reply (gpointer data)
{
  NbDemo *self = data;
  NbMove move;

  self->timeout = 0;
  if (nb_demo_get_move (self, &move))
    nb_move_tree_play (self->tree, move, NULL);
  g_signal_emit_by_name (self, "changed");
}

gboolean
nb_demo_play (NbDemo *self, NbMove move)
{
  g_autoptr (NbPosition) after = nb_position_play (self->tree->current->position, move, NULL);
  g_autoptr (NbPosition) target = get_target (self);

  if (!nb_demo_awaits_person (self) || after == NULL || !nb_position_equal (after, target))
    return FALSE;
  nb_move_tree_play (self->tree, move, NULL);
  if (nb_position_can_move (after))
    self->timeout = g_timeout_add_once (REPLY_MILLISECONDS, reply, self);
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

static void
nb_demo_finalize (GObject *object)
{
  g_clear_handle_id (&NB_DEMO (object)->timeout, g_source_remove);
  nb_move_tree_free (NB_DEMO (object)->tree);
  G_OBJECT_CLASS (nb_demo_parent_class)->finalize (object);
}

static void
nb_demo_class_init (NbDemoClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_demo_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
nb_demo_init (NbDemo *self)
{
}

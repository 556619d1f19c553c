#include "session/learn/nb-solution.h"
#include "core/nb-words.h"

NbSolution *
nb_solution_new_blank (NbPosition *position)
{
  NbSolution *self = g_atomic_rc_box_new0 (NbSolution);

  self->analysis = nb_analysis_new (position);
  return self;
}

char *
nb_solution_list_replies (const NbSolution *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; self->replies != NULL && i < self->replies->len; i++)
    {
      NbReply pair = g_array_index (self->replies, NbReply, i);
      g_autoptr (NbPosition) after = nb_position_play (self->lost, pair.move, NULL);
      g_autofree char *move = nb_words_for_move (self->lost, pair.move);
      g_autofree char *reply = nb_words_for_move (after, pair.reply);

      g_string_append_printf (text, "%s%s → %s", i > 0 ? "\n" : "", move, reply);
    }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

NbSolution *
nb_solution_ref (NbSolution *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbSolution *self = data;

  nb_analysis_unref (self->analysis);
  g_free (self->answer);
  g_clear_pointer (&self->lost, nb_position_unref);
  g_clear_pointer (&self->replies, g_array_unref);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->example, nb_position_unref);
  g_clear_pointer (&self->grid, nb_sweep_unref);
  g_clear_pointer (&self->searched, nb_sweep_unref);
  g_clear_pointer (&self->survivals, g_array_unref);
  g_clear_pointer (&self->graph, nb_game_graph_unref);
  g_clear_pointer (&self->calls, g_array_unref);
}

void
nb_solution_unref (NbSolution *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

#include "session/explore/nb-move-rows.h"

#include "core/nb-words.h"
#include "draw/nb-position-words.h"

typedef struct
{
  NbMoveRow row;
  gboolean listed; /* Only the moves that follow it are still to come. */
} Task;

static gboolean
is_passing_edit (const NbMoveTree *tree, const NbStep *step)
{
  return step->ply == 0 && step != tree->current && step->note == NULL && step->first_child != NULL
         && step->first_child == step->last_child && step->first_child->ply == 0;
}

/* Lists the main move after @row, and leaves its variations on top of @tasks, the first one last.
 */
static void
list_next_moves (NbMoveRow row, GArray *rows, GArray *tasks, GQueue *games)
{
  guint bottom = tasks->len;

  for (NbStep *child = row.step->first_child; child != NULL; child = child->next_sibling)
    if (child->ply == 0)
      g_queue_push_tail (games, child);
    else if (tasks->len == bottom)
      {
        Task main_line = { { child, row.depth }, TRUE };

        g_array_append_val (rows, main_line.row);
        g_array_append_val (tasks, main_line);
      }
    else
      {
        Task variation = { { child, row.depth + 1 }, FALSE };

        g_array_insert_val (tasks, bottom + 1, variation);
      }
}

GArray *
nb_move_tree_list_rows (const NbMoveTree *self)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (NbMoveRow));
  g_autoptr (GArray) tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  GQueue games = G_QUEUE_INIT;

  for (NbStep *game = self->root; game != NULL; game = g_queue_pop_head (&games))
    {
      Task task = { { game, 0 }, is_passing_edit (self, game) };

      g_array_append_val (tasks, task);
      while (tasks->len > 0)
        {
          task = g_array_index (tasks, Task, tasks->len - 1);
          g_array_set_size (tasks, tasks->len - 1);
          if (!task.listed)
            g_array_append_val (rows, task.row);
          list_next_moves (task.row, rows, tasks, &games);
        }
    }
  return rows;
}

NbStep *
nb_step_get_variation (const NbStep *self, gboolean next)
{
  NbStep *found = NULL;
  NbStep *other = self->next_sibling;

  if (self->ply == 0)
    return NULL;
  for (;; other = other->next_sibling)
    {
      other = other != NULL ? other : self->parent->first_child;
      if (other == self || (next && found != NULL))
        return found;
      found = other->ply > 0 ? other : found;
    }
}

char *
nb_step_describe (const NbStep *self)
{
  g_autofree char *move = NULL;

  if (self->ply == 0)
    return nb_words_for_position (self->position);
  move = nb_words_for_move (self->parent->position, self->move);
  return g_strdup_printf ("%u. %s", self->ply, move);
}

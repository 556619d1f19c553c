#include "games/common/nb-rectangle.h"
#include "games/cram/nb-cram.h"

gboolean
nb_cram_make (NbTerm *term, const NbGame *game, guint64 rows, guint64 columns, GError **error)
{
  NbCramBoard board = { { game }, rows, columns };

  if (rows == 0 || columns == 0)
    return nb_fail (error, NB_ERROR_LIMIT, _ ("A Cram board has at least one row and one column."));
  if (rows > NB_CRAM_MOST_SQUARES / columns)
    return nb_fail (error, NB_ERROR_LIMIT,
                    _ ("The rows of a Cram board times its columns can be at most 64."));
  board.all = G_MAXUINT64 >> (NB_CRAM_MOST_SQUARES - rows * columns);
  for (guint row = 0; row < rows; row++)
    board.first_column |= (guint64) 1 << row * columns;
  board.last_column = board.first_column << (columns - 1);
  *term = (NbTerm){ nb_rules_intern (&board.base, sizeof board), board.all };
  return TRUE;
}

gboolean
nb_cram_resize (NbTerm *term, guint64 rows, guint64 columns, GError **error)
{
  const NbCramBoard *old = nb_cram_get_board (term);
  guint64 covered = old->all & ~term->state;

  if (!nb_cram_make (term, nb_term_game (term), rows, columns, error))
    return FALSE;
  for (; covered != 0; covered &= covered - 1)
    {
      guint row = __builtin_ctzll (covered) / old->columns,
            column = __builtin_ctzll (covered) % old->columns;

      if (row < rows && column < columns)
        term->state ^= (guint64) 1 << (row * columns + column);
    }
  return TRUE;
}

guint64
nb_cram_get_squares (const NbCramBoard *board, guint64 slot)
{
  guint64 square = slot / 2, other = square + (slot % 2 == 1 ? board->columns : 1);

  if (other >= (guint64) board->rows * board->columns
      || (slot % 2 == 0 && other % board->columns == 0))
    return 0;
  return (guint64) 1 << square | (guint64) 1 << other;
}

guint64
nb_cram_get_region (const NbTerm *term, guint index)
{
  guint64 live = nb_cram_get_live (nb_cram_get_board (term), term->state), region;

  do
    region = nb_cram_take_region (nb_cram_get_board (term), &live);
  while (index-- > 0);
  return region;
}

char *
nb_cram_name_square (const NbCramBoard *board, guint square)
{
  g_autofree char *column = nb_name_column (square % board->columns);

  return g_strdup_printf ("%s%u", column, board->rows - square / board->columns);
}

char *
nb_cram_name_slot (const NbCramBoard *board, guint64 slot)
{
  guint square = slot / 2;
  g_autofree char *first = nb_cram_name_square (board, square + slot % 2 * board->columns);
  g_autofree char *second = nb_cram_name_square (board, square + 1 - slot % 2);

  return g_strconcat (first, "–", second, NULL);
}

/* Regions in a standard form, and what the search needs of them. A region lies in the corner of a
 * frame of 8 by 8, or if it is longer than that, upright in a frame of its own width. Of the ways
 * to turn it over there, it takes the one with the least state. */

#include "games/cram/nb-cram.h"
#include "solver/nb-cutoff.h"

#include <math.h>

#define SIDE NB_CRAM_USUAL_SIDE
#define THIN_BOARD_WORK 2e7
#define LEAST_BYTES_PER_WORK 0.002

static const NbCramBoard square_frame = {
  { NULL }, SIDE, SIDE, G_MAXUINT64, 0x0101010101010101, 0x8080808080808080
};

static inline guint64
swap_bits (guint64 bits, guint64 lower, guint distance)
{
  guint64 differing = (bits ^ bits >> distance) & lower;

  return bits ^ differing ^ differing << distance;
}

static inline guint64
mirror_bytes (guint64 bits)
{
  bits = (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
  bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
  return (bits >> 4 & 0x0F0F0F0F0F0F0F0F) | (bits & 0x0F0F0F0F0F0F0F0F) << 4;
}

static inline guint64
transpose (guint64 bits)
{
  return swap_bits (swap_bits (swap_bits (bits, 0x00AA00AA00AA00AA, 7), 0x0000CCCC0000CCCC, 14),
                    0x00000000F0F0F0F0, 28);
}

/* A region in the corner of its frame. */
typedef struct
{
  guint64 squares;
  guint rows, columns;
} Shape;

static inline Shape
move_to_corner (const NbCramBoard *frame, guint64 region)
{
  guint top = __builtin_ctzll (region) / frame->columns, left = 0, right = frame->columns - 1;

  if (frame->columns == SIDE)
    {
      guint64 used = region | region >> 32;

      used |= used >> 16;
      used = (used | used >> 8) & 0xFF;
      left = __builtin_ctzll (used);
      right = 63 - __builtin_clzll (used);
    }
  else
    {
      while (!(region & frame->first_column << left))
        left++;
      while (!(region & frame->first_column << right))
        right--;
    }
  return (Shape){ region >> (top * frame->columns + left),
                  (63 - __builtin_clzll (region)) / frame->columns + 1 - top, right + 1 - left };
}

static inline guint64
turn_half (const NbCramBoard *frame, Shape shape)
{
  return GUINT64_SWAP_LE_BE (mirror_bytes (shape.squares))
         >> (64 - (shape.rows - 1) * frame->columns - shape.columns);
}

static inline guint64
mirror (const NbCramBoard *frame, Shape shape)
{
  if (frame->columns == SIDE)
    return mirror_bytes (shape.squares) >> (SIDE - shape.columns);
  for (guint column = 0; 2 * column + 1 < shape.columns; column++)
    shape.squares =
        swap_bits (shape.squares, frame->first_column << column, shape.columns - 1 - 2 * column);
  return shape.squares;
}

static inline guint64
find_least_flip (const NbCramBoard *frame, Shape shape)
{
  Shape mirrored = { mirror (frame, shape), shape.rows, shape.columns };
  guint64 turned = turn_half (frame, shape), both = turn_half (frame, mirrored);

  return MIN (MIN (shape.squares, mirrored.squares), MIN (turned, both));
}

static inline guint64
standardise (const NbCramBoard *frame, Shape shape)
{
  guint64 upright, lying;

  if (frame->columns != SIDE || shape.rows > shape.columns)
    return find_least_flip (frame, shape);
  upright =
      find_least_flip (frame, (Shape){ transpose (shape.squares), shape.columns, shape.rows });
  lying = shape.rows == shape.columns ? find_least_flip (frame, shape) : upright;
  return MIN (upright, lying);
}

static inline gboolean
can_be_copied (const NbCramBoard *frame, Shape shape)
{
  guint middle = shape.rows / 2 * frame->columns + shape.columns / 2;

  return turn_half (frame, shape) == shape.squares
         && ((shape.rows % 2 == 0 && shape.columns % 2 == 0) || !(shape.squares >> middle & 1));
}

gboolean
nb_cram_can_be_copied (const NbCramBoard *board, guint64 live)
{
  return live == 0 || can_be_copied (board, move_to_corner (board, live));
}

static NbTerm
make_part (const NbCramBoard *board, guint64 region)
{
  Shape shape = move_to_corner (board, region);
  guint width = MAX (shape.rows, shape.columns) <= SIDE ? SIDE : MIN (shape.rows, shape.columns);
  gboolean lies = shape.columns > width;
  guint64 framed = 0;
  NbTerm part = { &board->base };

  if (board->columns != width || board->rows != NB_CRAM_MOST_SQUARES / width)
    nb_cram_make (&part, board->base.game, NB_CRAM_MOST_SQUARES / width, width, NULL);
  for (guint64 left = shape.squares; left != 0; left &= left - 1)
    {
      guint row = __builtin_ctzll (left) / board->columns,
            column = __builtin_ctzll (left) % board->columns;

      framed |= (guint64) 1 << (lies ? column * width + row : row * width + column);
    }
  part.state =
      standardise (nb_cram_get_board (&part), move_to_corner (nb_cram_get_board (&part), framed));
  return part;
}

gboolean
nb_cram_visit_regions (const NbTerm *term, NbTermVisitor visit, gpointer data)
{
  const NbCramBoard *board = nb_cram_get_board (term);

  for (guint64 live = nb_cram_get_live (board, term->state); live != 0;)
    {
      NbTerm part = make_part (board, nb_cram_take_region (board, &live));

      if (!visit (&part, data))
        return FALSE;
    }
  return TRUE;
}

static inline guint64
get_lying_slots (const NbCramBoard *frame, guint64 free)
{
  return free & free >> 1 & ~frame->last_column;
}

static inline guint64
get_upright_slots (const NbCramBoard *frame, guint64 free)
{
  return free & free >> frame->columns;
}

static inline guint
count_moves (const NbCramBoard *frame, guint64 free)
{
  return __builtin_popcountll (get_lying_slots (frame, free))
         + __builtin_popcountll (get_upright_slots (frame, free));
}

/* Of the dead ends that hang on one square, only one can ever be covered, so the others are
 * dropped. */
static inline guint64
drop_spare_ends (const NbCramBoard *frame, guint64 free)
{
  guint64 lying = get_lying_slots (frame, free), upright = get_upright_slots (frame, free);
  guint64 right = lying, left = lying << 1, below = upright, above = upright << frame->columns;
  /* The squares that have a dead end on each side. */
  guint64 west = (right & ~(left | below | above)) << 1,
          east = (left & ~(right | below | above)) >> 1;
  guint64 north = (below & ~(left | right | above)) << frame->columns,
          south = (above & ~(left | right | below)) >> frame->columns;

  return free ^ (east & west) << 1 ^ (north & (east | west)) >> frame->columns
         ^ (south & (east | west | north)) << frame->columns;
}

__attribute__ ((always_inline)) static inline void
add_split (const NbCramBoard *frame, guint64 free, NbSplits *splits)
{
  NbSplit *split = nb_splits_add (splits);

  for (guint64 live = nb_cram_get_live (frame, drop_spare_ends (frame, free)); live != 0;)
    {
      guint64 region = nb_cram_take_region (frame, &live);
      guint n_moves = count_moves (frame, region), size = n_moves + __builtin_popcountll (region);
      Shape shape = move_to_corner (frame, region);

      /* Two or three squares take exactly one domino. */
      if (n_moves <= 2)
        split->nimber ^= 1;
      else if (!can_be_copied (frame, shape))
        {
          split->cost += size * size;
          nb_splits_add_part (splits, standardise (frame, shape));
        }
    }
}

__attribute__ ((always_inline)) static inline void
split_in (const NbCramBoard *frame, guint64 region, NbSplits *splits)
{
  for (guint64 slots = get_upright_slots (frame, region); slots != 0; slots &= slots - 1)
    add_split (frame, region ^ (slots & -slots) ^ (slots & -slots) << frame->columns, splits);
  for (guint64 slots = get_lying_slots (frame, region); slots != 0; slots &= slots - 1)
    add_split (frame, region ^ (slots & -slots) * 3, splits);
}

/* The usual frame is a constant, so that the compiler makes code for it alone. */
static void
split (const NbRules *rules, guint64 region, NbSplits *splits)
{
  const NbCramBoard *frame = (const NbCramBoard *) rules;

  if (frame->columns == SIDE)
    split_in (&square_frame, region, splits);
  else
    split_in (frame, region, splits);
}

static void
init (gpointer cache)
{
  ((NbCutoffCache *) cache)->split = split;
}

/* Fitted to empty boards: each square with three neighbours adds to the work, and each with four
 * adds more. Boards without the latter soon fall apart. */
static NbCost
estimate (gpointer cache, guint64 region)
{
  const NbCramBoard *frame = (const NbCramBoard *) ((NbCache *) cache)->rules;
  guint64 lying = get_lying_slots (frame, region), upright = get_upright_slots (frame, region);
  guint64 across = lying & lying << 1, down = upright & upright << frame->columns;
  guint64 forks = (across & (upright | upright << frame->columns)) | (down & (lying | lying << 1));
  double work = 1000 * pow (1.3, __builtin_popcountll (forks))
                * pow (1.45, __builtin_popcountll (across & down));

  if ((across & down) == 0)
    work = MIN (work, THIN_BOARD_WORK);
  return (NbCost){ work, work * LEAST_BYTES_PER_WORK };
}

const NbMethod nb_cram_method = NB_CUTOFF_METHOD (init, estimate);

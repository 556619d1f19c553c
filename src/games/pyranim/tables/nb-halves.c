#include "games/pyranim/tables/nb-halves.h"

#define MAX_CHIPS (NB_MAX_HEIGHT * NB_MAX_HEIGHT / 4 + 1)

static gsize
round_up_to_block (gsize count)
{
  return (count + NB_BLOCK - 1) / NB_BLOCK * NB_BLOCK;
}

/* counts[height][chips], over all halves. The outline at height h lies above h / 2 chips. */
static void
count_by_chips (guint length, guint32 counts[NB_MAX_HEIGHT + 2][MAX_CHIPS])
{
  guint32 paths[NB_MAX_HEIGHT + 2][MAX_CHIPS] = { [2][1] = 1 };

  for (guint x = 2; x <= length; x++)
    for (guint height = 2 + x % 2; height <= x; height += 2)
      for (guint chips = height / 2; chips <= x * x / 4; chips++)
        {
          if (x > 2)
            paths[height][chips] =
                paths[height - 1][chips - height / 2] + paths[height + 1][chips - height / 2];
          if (x % 2 == length % 2)
            counts[height][chips] += paths[height][chips];
        }
}

void
nb_halves_count (guint length, gsize sizes[NB_MAX_HEIGHT + 1])
{
  guint32 counts[NB_MAX_HEIGHT + 2][MAX_CHIPS] = { { 0 } };

  count_by_chips (length, counts);
  for (guint height = 0; height <= NB_MAX_HEIGHT; height++)
    {
      sizes[height] = 0;
      for (guint chips = 0; chips < MAX_CHIPS; chips++)
        sizes[height] += round_up_to_block (counts[height][chips]);
    }
}

typedef struct
{
  NbHalves *halves;
  NbHalf *list;
  guint32 next[MAX_CHIPS];
} Numbering;

/* Builds halves from the cut backwards. In that order, halves that end alike are neighbours, and
 * still are after a move across the cut: this is what lets the kernel load them as vectors. */
static void
prepend_letters (Numbering *numbering, NbHalf ending, guint spare, guint height, guint chips)
{
  if (height > spare)
    return;

  chips += height / 2;
  if (height == 2)
    {
      numbering->halves->indices[ending] = numbering->next[chips];
      numbering->list[numbering->next[chips]++] = ending << 2 | 3;
    }
  if (height > 2)
    prepend_letters (numbering, ending << 1 | 1, spare - 1, height - 1, chips);
  prepend_letters (numbering, ending << 1, spare - 1, height + 1, chips);
}

void
nb_halves_number (NbHalves *self, guint height, NbHalf *list)
{
  guint32 counts[NB_MAX_HEIGHT + 2][MAX_CHIPS] = { { 0 } };
  Numbering numbering = { self, list, { 0 } };

  count_by_chips (self->length, counts);
  for (guint chips = 1; chips < MAX_CHIPS; chips++)
    numbering.next[chips] =
        numbering.next[chips - 1] + round_up_to_block (counts[height][chips - 1]);
  prepend_letters (&numbering, 1, self->length, height, 0);
}

/* @word is closed by the Ds that its missing bits stand for. */
static guint8
look_up_small (const NbHalves *self, guint64 word)
{
  guint64 parts[NB_MAX_TIERS];
  guint64 sum = 0;

  for (guint i = nb_dyck_split (word, parts); i-- > 0;)
    {
      guint64 nimber = 0;
      gboolean known = nb_method_search.lookup (self->small, parts[i], &nimber);

      g_assert (known && nimber < 32);
      sum ^= nimber;
    }
  return nb_cell_encode (sum);
}

NbLink
nb_halves_link (const NbHalves *self, guint64 word, guint length)
{
  guint start = length;
  NbLink link;

  word &= nb_low_bits (length);
  for (int height; (height = nb_dyck_height (word, start)) > 1;)
    start -= height - 1;

  link = start > 1 ? look_up_small (self, word & nb_low_bits (start)) : 0;
  if (start < length)
    link |= self->indices[(word | (guint64) 1 << length) >> (start + 1)] << 8;
  return link;
}

typedef struct
{
  const NbHalves *halves;
  guint length;
  NbHalfMoves *moves;
} Listing;

static gboolean
add_inner_move (guint64 option, gpointer data)
{
  Listing *listing = data;

  /* A move that puts a U past the cut is no inner one. */
  if (option >> listing->length == 0)
    listing->moves->links[listing->moves->n_inner++] =
        nb_halves_link (listing->halves, option, listing->length);
  return TRUE;
}

static void
add_to_segments (NbBlock *block, guint lane, gssize offset)
{
  NbSegment *segment = block->segments;

  while (segment < block->segments + block->n_segments && segment->offset != offset)
    segment++;
  if (segment == block->segments + block->n_segments)
    {
      *segment = (NbSegment){ .offset = offset };
      block->n_segments++;
    }
  segment->mask[lane] = 0xFF;
}

/* A move across the cut lowers a slope that passes through it. The half with the foot of the slope
 * turns one of its final Us into a D, and the half with the peak turns its last U. */
void
nb_halves_list_moves (const NbHalves *self,
                      const NbHalf halves[NB_BLOCK],
                      const NbMatrix *below,
                      NbBlock *block)
{
  memset (block, 0, offsetof (NbBlock, segments));

  for (guint lane = 0; lane < NB_BLOCK && halves[lane] != 0; lane++)
    {
      guint length = g_bit_storage (halves[lane]) - 1;
      guint64 word = halves[lane] & nb_low_bits (length);
      NbHalfMoves *moves = &block->halves[lane];
      NbLink lowered = nb_halves_link (self, word & nb_low_bits (g_bit_storage (word) - 1), length);

      nb_dyck_visit_options (word, add_inner_move, &(Listing){ self, length, moves });
      moves->n_links = moves->n_inner;
      for (guint at = length - 1; at > 0 && (word >> at & 1); at--)
        moves->links[moves->n_links++] = nb_halves_link (self, word ^ (guint64) 1 << at, length);

      block->came_off[lane] = (guint8) lowered;
      if (below != NULL)
        add_to_segments (block, lane, (gssize) nb_matrix_offset (below, 0, lowered >> 8) - lane);
    }
}

#include "paint/play/nb-haul.h"

#include <glib/gi18n.h>

#define CHIPS_IN_A_PILE 5
#define CHIP_THICKNESS 0.17

static void
add_move (NbHaul *self, const NbStep *step)
{
  const NbPosition *before = step->parent->position;
  guint site = before->origins[step->move.term].site;
  NbLayout layout = nb_layout_make_for_play (before, site);
  const NbArt *art = nb_layout_get_art (&layout);
  g_autoptr (GArray) changes = nb_layout_list_changes (&layout, before, step->position, site);
  const NbChange *first = (const NbChange *) changes->data;
  gint64 n_gone = 0;

  self->n_moves++;
  /* The points and lines of a drawing are nothing to pile up. */
  if (art->drawing != NULL)
    return;
  for (guint i = 0; i < changes->len; i++)
    {
      n_gone += (first[i].to == NB_NO_PIECE && nb_piece_get_kind (first[i].from) != NB_LINK)
                - (first[i].from == NB_NO_PIECE);
      self->n_turned += first[i].to != NB_NO_PIECE && first[i].from != NB_NO_PIECE;
    }
  if (n_gone <= 0)
    return;
  /* Not every chip of a tall stack has a place. */
  self->n_taken += nb_layout_is_stack (&layout)
                       ? nb_term_get_size (&before->terms[step->move.term])
                             - nb_term_get_size (&step->position->terms[step->move.term])
                       : (guint64) n_gone;
  for (guint i = 0; i < n_gone && self->n_shown < NB_MOST_PIECES_IN_HAUL; i++, self->n_shown++)
    {
      NbRect box = art->locate (&layout, first[i].place);

      self->shown[self->n_shown].art = art;

      self->shown[self->n_shown].aspect = box.height / box.width;
    }
}

NbHaul
nb_haul_count (const NbStep *last, guint side)
{
  NbHaul self = { 0 };

  for (const NbStep *step = last; step->ply > 0; step = step->parent)
    if (step->parent->ply % 2 == side)
      add_move (&self, step);
  return self;
}

char *
nb_haul_describe (const NbHaul *self)
{
  if (self->n_taken > 0)
    return g_strdup_printf (NB_NGETTEXT ("%" PRIu64 " taken", "%" PRIu64 " taken", self->n_taken),
                            self->n_taken);
  if (self->n_turned > 0)
    return g_strdup_printf (
        NB_NGETTEXT ("%" PRIu64 " flipped", "%" PRIu64 " flipped", self->n_turned), self->n_turned);
  return self->n_moves > 0 ? g_strdup_printf (
             NB_NGETTEXT ("Made %u move", "Made %u moves", self->n_moves), self->n_moves)
                           : g_strdup (_ ("Waiting"));
}

/* Chips that stack go on piles, and other pieces overlap in a row. It grows from the right. */
void
nb_haul_paint (gconstpointer haul, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  const NbHaul *self = haul;
  double foot = bounds.y + bounds.height - 2, left = bounds.x + bounds.width - 1, pile = 0;
  guint n_piled = 0;

  for (guint i = self->n_shown; i-- > 0;)
    {
      const NbArt *art = self->shown[i].art;
      gboolean stacks = art->shape == &nb_stacked_chip;
      double aspect = stacks ? CHIP_THICKNESS : self->shown[i].aspect;
      double width = MIN (0.7, 0.92 / aspect) * bounds.height;
      guint level = stacks ? n_piled++ % CHIPS_IN_A_PILE : 0;
      NbBrush brush = { cr, theme->palette, art->colour, width };

      if (level == 0)
        left -= (stacks || n_piled > 0 || i + 1 == self->n_shown ? 1.04 : 0.55) * width;
      pile = stacks && level == 0 ? left : pile;
      if ((stacks ? pile : left) >= bounds.x)
        art->shape->paint (&brush, NB_CHIP,
                           (NbRect){ stacks ? pile : left, foot - (level + 1) * aspect * width,
                                     width, aspect * width });
    }
}

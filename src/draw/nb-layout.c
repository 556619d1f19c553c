#include "draw/nb-layout.h"

#define FEWEST_COLUMNS 6
#define TRAY_HEIGHT 1.14

static NbLayout
lay_out (const NbTerm *start, const NbArt *art, gboolean editing)
{
  NbLayout self = { *start, art, editing, .most_width = G_MAXDOUBLE };

  art->lay_out (&self);
  return self;
}

NbLayout
nb_layout_make (const NbTerm *start, gboolean editing)
{
  return lay_out (start, nb_term_game (start)->art, editing);
}

NbLayout
nb_layout_make_for_play (const NbPosition *position, guint site)
{
  const NbPosition *start = position->start;
  const NbArt *usual = nb_term_game (&start->terms[site])->art;
  gboolean is_alone = usual->find_traditional != NULL;
  const NbArt *art;

  for (guint i = 0; is_alone && i < start->n_terms; i++)
    is_alone = start->terms[i].rules == start->terms[site].rules;
  art = is_alone ? usual->find_traditional (start) : NULL;
  return lay_out (&start->terms[site], art != NULL ? art : usual, FALSE);
}

NbPiece *
nb_layout_list_pieces (const NbLayout *self, const NbPosition *position, guint site)
{
  NbRemains remains = nb_position_get_remains (position, site);
  NbPiece *pieces = g_new0 (NbPiece, self->n_places);

  if (!nb_layout_is_board (self))
    nb_layout_get_art (self)->fill (self, &remains, pieces);
  return pieces;
}

NbPlace
nb_remains_find_traveller (const NbRemains *self)
{
  const NbTerm *term = self->terms;

  return nb_square (nb_term_find_axis (term, 0)->get (term),
                    nb_term_find_axis (term, 1)->get (term));
}

/* A stack with a break in it may look the same after a move, so comparing places would miss what
 * goes. That is each piece on which a click takes no more than the move does. */
static GArray *
list_taken (const NbLayout *self,
            const NbRemains *was,
            const NbRemains *is,
            const NbPiece *pieces,
            GArray *changes)
{
  guint64 before = nb_term_get_size (was->terms);
  guint64 taken = before - MIN (before, nb_term_get_size (is->terms));

  for (NbPlace place = 0; place < self->n_places; place++)
    if (pieces[place] != NB_NO_PIECE
        && nb_layout_get_art (self)->read_gesture (was, &place, 1).code <= taken)
      g_array_append_vals (changes,
                           &(NbChange){ place, nb_piece_get_kind (pieces[place]), NB_NO_PIECE }, 1);
  return changes;
}

static gboolean
has_break (const NbLayout *self, const NbPiece *pieces)
{
  for (guint place = 0; nb_layout_is_stack (self) && place < self->n_places; place++)
    if (nb_piece_get_kind (pieces[place]) == NB_CHIP_BREAK)
      return TRUE;
  return FALSE;
}

GArray *
nb_layout_list_changes (const NbLayout *self,
                        const NbPosition *before,
                        const NbPosition *after,
                        guint site)
{
  NbRemains was = nb_position_get_remains (before, site),
            is = nb_position_get_remains (after, site);
  g_autofree NbPiece *from = nb_layout_list_pieces (self, before, site);
  g_autofree NbPiece *to = nb_layout_list_pieces (self, after, site);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (NbChange));

  if (nb_layout_is_board (self)
      && nb_remains_find_traveller (&was) != nb_remains_find_traveller (&is))
    return g_array_append_vals (
        changes,
        (NbChange[]){ { nb_remains_find_traveller (&is), NB_NO_PIECE, NB_TRAVELLER },
                      { nb_remains_find_traveller (&was), NB_TRAVELLER, NB_NO_PIECE } },
        2);
  if (has_break (self, from))
    return list_taken (self, &was, &is, from, changes);
  for (guint place = 0; place < self->n_places; place++)
    if (nb_piece_get_kind (from[place]) != nb_piece_get_kind (to[place]))
      g_array_append_vals (changes, &(NbChange){ place, from[place], to[place] }, 1);
  return changes;
}

guint
nb_layout_wind (NbLayout *self, guint length, double pitch, double margin)
{
  guint longest =
      (guint) MIN (length, MAX ((self->most_width - 2 * margin) / pitch, FEWEST_COLUMNS));
  guint lines = (length + longest - 1) / longest;

  self->columns = (length + lines - 1) / lines;
  self->winds = lines > 1;
  return lines;
}

void
nb_layout_paint_tray (const NbLayout *layout, const NbBrush *brush, double line_pitch)
{
  const double turn = line_pitch / 4;
  NbRect (*locate) (const NbLayout *layout, NbPlace place) = nb_layout_get_art (layout)->locate;
  cairo_t *cr = brush->cr;

  cairo_scale (cr, brush->unit, brush->unit);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint first = 0, last = 0; first < layout->n_places; first = ++last)
    {
      NbPoint from = nb_rect_get_middle (locate (layout, first)), to;

      while (last + 1 < layout->n_places && locate (layout, last + 1).y == locate (layout, first).y)
        last++;
      to = nb_rect_get_middle (locate (layout, last));
      nb_path_line (cr, from.x - 0.03, from.y, to.x + 0.03, to.y);
      nb_stroke (cr, brush->palette->ground, TRAY_HEIGHT);
      if (last + 1 == layout->n_places)
        return;
      from = nb_rect_get_middle (locate (layout, last + 1));
      cairo_arc (cr, to.x + 0.55, to.y + turn, turn, -G_PI_2, G_PI_2);
      cairo_arc_negative (cr, from.x - 0.55, from.y - turn, turn, -G_PI_2, G_PI_2);
      nb_stroke (cr, nb_colour_mix (brush->palette->ground, brush->palette->dim, 0.5), 0.09);
    }
}

char *
nb_describe_chips (guint64 count)
{
  return g_strdup_printf (NB_NGETTEXT ("%" PRIu64 " chip", "%" PRIu64 " chips", count), count);
}

char *
nb_describe_taking_chips (guint64 count)
{
  return g_strdup_printf (NB_NGETTEXT ("Takes %" PRIu64 " chip", "Takes %" PRIu64 " chips", count),
                          count);
}

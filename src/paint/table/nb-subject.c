#include "paint/table/nb-subject.h"

static gboolean
is_subject (const NbSite *site, NbSubject subject, NbPlace place)
{
  const NbArt *art = nb_site_get_art (site);
  guint64 offset = site->table->shown->origins[subject.term].offset;

  if (art->is_subject != NULL)
    return art->is_subject (&site->layout, &site->remains, subject, place);
  if (subject.is_stretch)
    return place >= offset + subject.first && place <= offset + subject.last;
  return site->remains.n_terms == 1
         || (place >= offset && place < offset + site->table->shown->terms[subject.term].state);
}

static void
add_box (NbSpot *self, NbRect box)
{
  g_array_append_val (self->boxes, box);
  self->whole = nb_rect_unite (self->whole, box);
}

static void
add_square (NbSpot *self, NbSubject subject)
{
  NbPlace square =
      subject.is_stretch ? subject.first : nb_remains_find_traveller (&self->site->remains);

  if (nb_site_shows_place (self->site, square))
    add_box (self, nb_site_fit_piece (self->site, nb_site_locate (self->site, square)));
}

static void
add_pieces (NbSpot *self, NbSubject subject)
{
  const NbSite *site = self->site;
  NbPlace empty = NB_NO_PLACE;

  for (NbPlace place = 0; place < site->layout.n_places - site->layout.n_links; place++)
    if (is_subject (site, subject, place))
      {
        NbRect box = nb_site_locate (site, place);
        NbLine line;

        empty = MIN (empty, place);
        if (nb_site_find_line (site, place, &line))
          {
            g_array_append_val (self->lines, line);
            box = nb_rect_around (nb_rect_get_middle (box).x, nb_rect_get_middle (box).y,
                                  line.width, line.width);
            self->whole = nb_rect_unite (self->whole, nb_curve_get_bounds (&line.curve));
          }
        if (site->pieces[place] != NB_NO_PIECE || nb_site_get_drawing (site) != NULL)
          add_box (self, box);
      }
  if (self->boxes->len == 0)
    add_box (self, empty != NB_NO_PLACE ? nb_site_locate (site, empty) : site->places);
}

NbSpot
nb_spot_find (const NbTable *table, NbSubject subject)
{
  const NbSite *site = nb_table_get_site (table, table->shown->origins[subject.term].site);
  NbSpot self = { site, g_array_new (FALSE, FALSE, sizeof (NbRect)),
                  .lines = g_array_new (FALSE, FALSE, sizeof (NbLine)) };

  (nb_site_is_board (site) ? add_square : add_pieces) (&self, subject);
  self.is_stack = nb_site_get_art (site)->shape->is_piled
                  && self.whole.width < g_array_index (self.boxes, NbRect, 0).width + 0.5;
  return self;
}

void
nb_spot_clear (NbSpot *self)
{
  g_array_unref (self->boxes);
  g_array_unref (self->lines);
}

gboolean
nb_spot_is_covered (const NbSpot *self, double room)
{
  const NbSite *site = self->site;
  NbRect above = { nb_rect_get_middle (self->whole).x - room / 4, self->whole.y - room, room / 2,
                   room - 1 };

  if (site->table->lines_up && site->index > 0)
    return TRUE;
  for (NbPlace place = 0; place < site->layout.n_places - site->layout.n_links; place++)
    if (site->pieces[place] != NB_NO_PIECE && nb_rect_meets (nb_site_locate (site, place), above))
      return TRUE;
  return FALSE;
}

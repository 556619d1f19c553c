#include "draw/nb-layout.h"

#define FEWEST_COLUMNS 6

NbLayout
nb_layout_make (const NbTerm *start, gboolean editing)
{
  NbLayout self = { *start, editing, .most_width = G_MAXDOUBLE };

  nb_layout_get_art (&self)->lay_out (&self);
  return self;
}

NbPiece *
nb_layout_list_pieces (const NbLayout *self, const NbPosition *position, guint site)
{
  NbRemains remains = nb_position_get_remains (position, site);
  NbPiece *pieces = g_new0 (NbPiece, self->n_places);

  nb_layout_get_art (self)->fill (self, &remains, pieces);
  return pieces;
}

GArray *
nb_layout_list_changes (const NbLayout *self,
                        const NbPosition *before,
                        const NbPosition *after,
                        guint site)
{
  const NbArt *art = nb_layout_get_art (self);
  NbRemains was = nb_position_get_remains (before, site),
            is = nb_position_get_remains (after, site);
  g_autofree NbPiece *from = nb_layout_list_pieces (self, before, site);
  g_autofree NbPiece *to = nb_layout_list_pieces (self, after, site);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (NbChange));

  if (art->list_hidden_changes != NULL && art->list_hidden_changes (&was, &is, changes))
    return changes;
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

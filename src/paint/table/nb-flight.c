#include "paint/table/nb-flight.h"

#include <math.h>

/* Pieces that go to an exit reach it after this share of the time, and then fade. */
#define EXIT_SHARE 0.65

static NbChange
get_change (const GArray *changes, guint index)
{
  return g_array_index (changes, NbChange, index);
}

/* It hops, unless it was let go on the way. */
static NbRect
travel (const NbSite *site, NbPlace from, NbRect end, double progress, NbPoint drop)
{
  NbRect start = nb_rect_shift (nb_site_locate (site, from), drop.x, drop.y);
  double left = 1 - progress * progress * (3 - 2 * progress);
  double hop = drop.x == 0 && drop.y == 0 ? nb_site_get_art (site)->shape->lift : 0;

  return nb_rect_shift (end, (start.x - end.x) * left,
                        (start.y - end.y) * left - hop * site->table->unit * sin (G_PI * progress));
}

static NbFlyer
go_to_exit (const NbSite *site, NbChange change, guint level, double progress, NbPoint drop)
{
  NbRect end = nb_rect_shift (
      nb_rect_scale (nb_site_get_art (site)->locate_exit (&site->layout, level), site->table->unit),
      site->places.x, site->places.y);

  return (NbFlyer){
    change.place,
    change.from,
    travel (site, change.place, end, MIN (1, progress / EXIT_SHARE), drop),
    { .scale_x = 1, .scale_y = 1, .alpha = MIN (1, (1 - progress) / (1 - EXIT_SHARE)) }
  };
}

/* A piece that turns is seen edge on half way. One that comes back leaves in reverse. */
static NbFlyer
fly (const NbSite *site, NbChange change, NbRun run, guint index, double progress, NbPoint drop)
{
  const NbArt *art = nb_site_get_art (site);

  if (change.from != NB_NO_PIECE && change.to != NB_NO_PIECE)
    return (NbFlyer){ change.place,
                      progress < 0.5 ? change.from : change.to,
                      run.boxes[index],
                      { .dy = -0.2 * sin (G_PI * progress),
                        .scale_x = fabs (cos (G_PI * progress)),
                        .scale_y = 1,
                        .alpha = 1 } };
  if (change.from == NB_NO_PIECE)
    {
      change.from = change.to;
      progress = 1 - progress;
    }
  if (art->locate_exit != NULL)
    return go_to_exit (site, change, index, progress, drop);
  return (NbFlyer){ change.place, change.from, run.boxes[index],
                    nb_shape_for_piece (art->shape, change.from)->leave (run, index, progress) };
}

GArray *
nb_flight_list (const NbSite *site, const GArray *changes, double progress, NbPoint drop)
{
  g_autoptr (GArray) from = nb_changes_select (changes, FALSE);
  g_autoptr (GArray) to = nb_changes_select (changes, TRUE);
  g_autofree NbRect *boxes = nb_site_locate_changes (site, changes);
  GArray *flyers = g_array_new (FALSE, FALSE, sizeof (NbFlyer));
  /* Where as many pieces come as go, they are the same ones. */
  gboolean travels = 2 * from->len == changes->len && to->len == from->len;

  for (guint i = 0; i < (travels ? from->len : changes->len); i++)
    {
      NbFlyer flyer =
          travels
              ? (NbFlyer){ get_change (to, i).place, get_change (to, i).to,
                           travel (site, get_change (from, i).place,
                                   nb_site_locate (site, get_change (to, i).place), progress, drop),
                           NB_POSE_AT_REST }
              : fly (site, get_change (changes, i), (NbRun){ boxes, changes->len }, i, progress,
                     drop);

      g_array_append_val (flyers, flyer);
    }
  return flyers;
}

NbRect
nb_flyer_get_bounds (const NbFlyer *self, const NbSite *site)
{
  NbPose pose = self->pose;
  NbRect box = nb_site_fit_piece (site, self->box);
  double unit = site->table->unit;
  double width = pose.scale_x * box.width,
         height = pose.scale_y * (box.height + nb_site_get_art (site)->shape->top * unit);
  double sine = sin (pose.angle), cosine = cos (pose.angle);

  return nb_rect_around (box.x + box.width / 2 + pose.dx * unit + sine * height / 2,
                         box.y + box.height + pose.dy * unit - cosine * height / 2,
                         fabs (cosine) * width + fabs (sine) * height,
                         fabs (sine) * width + fabs (cosine) * height);
}

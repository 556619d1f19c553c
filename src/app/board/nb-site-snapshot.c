/* A site is two kept pictures, its pieces and its marks. Pieces that are lifted or on their way are
 * drawn between the two, on a patch that hides just that part of the first. */

#include "app/board/nb-site-widget-private.h"

#include "app/widgets/nb-picture.h"
#include "paint/table/nb-mark-paint.h"

/* One patch around a slanting line would cover half of a pyramid. */
#define PIECES_PER_PATCH 5

typedef struct
{
  const NbSite *site;
  NbMotion motion;
} Patch;

void
nb_site_widget_drop_marks (NbSiteWidget *self)
{
  g_clear_pointer (&self->ticks, nb_ticks_free);
  g_clear_pointer (&self->marks_layer, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nb_site_widget_drop_layers (NbSiteWidget *self)
{
  g_clear_pointer (&self->pieces_layer, gsk_render_node_unref);
  g_clear_pointer (&self->held_picture, gsk_render_node_unref);
  nb_site_widget_drop_marks (self);
}

void
nb_site_widget_set_sight (NbSiteWidget *self, NbRect sight)
{
  const NbSite *site = self->site;
  /* A badge may stick out a little. */
  NbRect area = nb_rect_intersect (nb_rect_grow (site->bounds, site->table->text_size), sight);

  if (nb_rect_equal (area, self->pictured_area)
      && nb_rect_equal (site->places, self->pictured_places)
      && nb_rect_equal (site->words, self->pictured_words))
    return;
  self->pictured_area = area;
  self->pictured_places = site->places;
  self->pictured_words = site->words;
  nb_site_widget_drop_layers (self);
}

static void
paint_pieces (gconstpointer site, cairo_t *cr)
{
  nb_site_paint_pieces (site, cr, (NbMotion){ 0 });
}

static void
paint_patch (gconstpointer subject, cairo_t *cr)
{
  const Patch *patch = subject;
  NbRect bounds = patch->site->bounds;

  cairo_rectangle (cr, bounds.x, bounds.y, bounds.width, bounds.height);
  nb_fill (cr, patch->site->table->theme.palette->table);
  nb_site_paint_pieces (patch->site, cr, patch->motion);
}

static void
paint_lit_brackets (gconstpointer subject, cairo_t *cr)
{
  const NbSiteWidget *self = subject;
  g_autoptr (NbTicks) brackets = nb_ticks_new_for_moves (self->site, self->lit);

  nb_ticks_paint (brackets, self->site, cr);
}

static GskRenderNode *
render (NbSiteWidget *self, NbRect area, NbPainter painter, gconstpointer subject)
{
  return nb_render_picture (area, gtk_widget_get_scale_factor (GTK_WIDGET (self)), painter,
                            subject);
}

/* Marks cover little, so replaying them costs less than a picture that is mostly empty. */
static GskRenderNode *
record_marks (NbSiteWidget *self)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = nb_snapshot_append_area (snapshot, self->pictured_area);

  nb_site_paint_marks (self->site, nb_site_widget_get_ticks (self), cr);
  cairo_destroy (cr);
  return gtk_snapshot_free_to_node (snapshot);
}

static void
append_passing (NbSiteWidget *self,
                GtkSnapshot *snapshot,
                NbRect area,
                NbPainter painter,
                gconstpointer subject)
{
  GskRenderNode *node;

  if (area.width <= 0)
    return;
  node = render (self, area, painter, subject);
  gtk_snapshot_append_node (snapshot, node);
  gsk_render_node_unref (node);
}

/* The lines of a drawing reach across it anyway. */
static guint
count_pieces_per_patch (const NbSite *site)
{
  if (nb_site_get_drawing (site) != NULL)
    return site->layout.n_places;
  return nb_site_is_board (site) ? 1 : PIECES_PER_PATCH;
}

/* Chips may fly out over the neighbours. */
static void
append_patch (NbSiteWidget *self, GtkSnapshot *snapshot, const GArray *marked)
{
  gboolean moves = adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
  guint per_patch = count_pieces_per_patch (self->site);
  g_autoptr (GArray) asked = nb_site_widget_list_asked (self);
  Patch patch = { self->site,
                  { marked, nb_site_widget_has_draft (self), moves ? self->moving : NULL,
                    adw_animation_get_value (self->animation), self->drop, self->held,
                    asked == NULL ? self->site->table->mover_colour : 0 } };

  if (moves)
    {
      NbRect limit =
          nb_rect_grow (self->pictured_area, NB_LONGEST_FLIGHT * self->site->table->unit);
      NbRect reach = nb_site_get_moving_reach (self->site, patch.motion);

      append_passing (self, snapshot, nb_rect_intersect (reach, limit), paint_patch, &patch);
    }
  if (self->held != NULL)
    append_passing (self, snapshot,
                    nb_rect_intersect (nb_site_get_reach (self->site, (NbChange *) self->held->data,
                                                          self->held->len),
                                       self->pictured_area),
                    paint_patch, &patch);
  for (guint i = 0; marked != NULL && i < marked->len; i += per_patch)
    {
      NbRect reach = nb_site_get_reach (self->site, &g_array_index (marked, NbChange, i),
                                        MIN (per_patch, marked->len - i));

      append_passing (self, snapshot, nb_rect_intersect (reach, self->pictured_area), paint_patch,
                      &patch);
    }
}

static void
append_cursor (NbSiteWidget *self, GtkSnapshot *snapshot, const GArray *marked)
{
  NbRect area =
      nb_rect_grow (nb_site_locate (self->site, self->cursor), self->site->table->unit / 2);
  cairo_t *cr = nb_snapshot_append_area (snapshot, area);
  gboolean lifted = FALSE;

  for (guint i = 0; marked != NULL && i < marked->len; i++)
    lifted |= g_array_index (marked, NbChange, i).place == self->cursor
              && g_array_index (marked, NbChange, i).from != NB_NO_PIECE;
  nb_site_paint_cursor (self->site, cr, self->cursor, lifted);
  cairo_destroy (cr);
}

static void
follow_lifting (NbSiteWidget *self, const GArray *marked)
{
  gboolean lifted = (self->held != NULL || (marked != NULL && marked->len > 0))
                    && nb_site_get_art (self->site)->shape->is_piled;

  if (lifted != self->site->is_lifted)
    g_clear_pointer (&self->marks_layer, gsk_render_node_unref);
  self->site->is_lifted = lifted;
}

/* GTK finds what to redraw by pairing the nodes of two frames in order. So what comes and goes is
 * always one node, even when it is empty. Otherwise a patch is paired with a whole layer. */
static void
append_as_one (GtkSnapshot *snapshot, GtkSnapshot *passing)
{
  GskRenderNode *node = gtk_snapshot_free_to_node (passing);
  GskRenderNode *group = gsk_container_node_new (&node, node != NULL);

  gtk_snapshot_append_node (snapshot, group);
  gsk_render_node_unref (group);
  g_clear_pointer (&node, gsk_render_node_unref);
}

void
nb_site_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NbSiteWidget *self = (NbSiteWidget *) widget;
  const NbSite *site = self->site;
  g_autoptr (GArray) marked = NULL;
  GtkSnapshot *below, *above;

  if (self->pictured_area.width <= 0)
    return;
  marked = nb_site_widget_list_marked (self);
  follow_lifting (self, marked);
  if (self->pieces_layer == NULL)
    self->pieces_layer = render (self, self->pictured_area, paint_pieces, site);
  if (self->marks_layer == NULL)
    self->marks_layer = record_marks (self);

  below = gtk_snapshot_new ();
  above = gtk_snapshot_new ();
  append_patch (self, below, marked);
  if (nb_site_has_pen (site))
    nb_site_widget_snapshot_pen (self, above);
  else if (self->held != NULL)
    nb_site_widget_snapshot_held (self, above);
  else if (self->lit != NULL && (marked == NULL || nb_site_get_drawing (site) != NULL))
    append_passing (self, above, self->pictured_area, paint_lit_brackets, self);
  if (self->cursor_shown && self->cursor != NB_NO_PLACE && nb_site_shows_place (site, self->cursor))
    append_cursor (self, above, marked);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-site->bounds.x, -site->bounds.y));
  gtk_snapshot_append_node (snapshot, self->pieces_layer);
  append_as_one (snapshot, below);
  gtk_snapshot_append_node (snapshot, self->marks_layer);
  append_as_one (snapshot, above);
  gtk_snapshot_restore (snapshot);
  if (self->zoom_buttons != NULL)
    gtk_widget_snapshot_child (widget, self->zoom_buttons, snapshot);
}

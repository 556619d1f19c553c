#include "app/board/nb-hand.h"

#include "app/widgets/nb-picture.h"
#include "core/nb-signals.h"

#define REFUSAL_SECONDS 4

G_DEFINE_FINAL_TYPE (NbHand, nb_hand, G_TYPE_OBJECT)

static void
set_bubble (NbHand *self, NbBubble bubble, guint site, NbRect anchor)
{
  g_clear_handle_id (&self->refusal_timeout, g_source_remove);
  nb_bubble_clear (&self->bubble);
  self->bubble = bubble;
  self->bubble_site = site;
  self->bubble_anchor = anchor;
}

static void
clear_bubble (gpointer data)
{
  NbHand *self = data;

  if (self->bubble.effect == NULL)
    return;
  set_bubble (self, (NbBubble){ 0 }, NB_NO_SITE, (NbRect){ 0 });
  g_signal_emit_by_name (self, "bubble");
  g_signal_emit_by_name (self, "preview", NULL);
}

void
nb_hand_preview (
    NbHand *self, const NbSite *site, NbBubble bubble, const NbMove *move, NbRect anchor)
{
  set_bubble (self, bubble, site->index, anchor);
  g_signal_emit_by_name (self, "bubble");
  g_signal_emit_by_name (self, "preview", move);
}

void
nb_hand_withdraw_preview (NbHand *self, const NbSite *site)
{
  /* A finger leaves as soon as it has tapped, so a refusal stays until its time is up. */
  if (self->bubble_site == site->index && self->refusal_timeout == 0)
    clear_bubble (self);
}

void
nb_hand_refuse (NbHand *self, const NbSite *site, const char *reason, NbRect anchor)
{
  set_bubble (self, (NbBubble){ .effect = g_strdup (reason) }, site->index, anchor);
  self->refusal_timeout = g_timeout_add_once (REFUSAL_SECONDS * 1000, clear_bubble, self);
  g_signal_emit_by_name (self, "bubble");
}

void
nb_hand_select (NbHand *self, const NbSite *site)
{
  g_signal_emit_by_name (self, "select", site);
}

void
nb_hand_light (NbHand *self, const NbMove *move)
{
  g_signal_emit_by_name (self, "light", move);
}

void
nb_hand_edit (NbHand *self, NbPosition *edited)
{
  g_signal_emit_by_name (self, "edit", edited);
}

void
nb_hand_try_move (NbHand *self, const NbSite *site, NbMove move, NbRect anchor)
{
  g_autoptr (GError) error = NULL;

  if (nb_position_get_option (self->table->shown, move, &(NbOption){ 0 }, &error))
    g_signal_emit_by_name (self, "move", &move);
  else
    nb_hand_refuse (self, site, error->message, anchor);
}

static void
drop_draft (NbHand *self)
{
  g_array_set_size (self->picks, 0);
  self->draft_site = NB_NO_SITE;
  self->table->draft.term = NB_ALL_TERMS;
}

void
nb_hand_restart (NbHand *self)
{
  drop_draft (self);
  clear_bubble (self);
}

gboolean
nb_hand_cancel_draft (NbHand *self)
{
  if (self->draft_site == NB_NO_SITE)
    return FALSE;
  drop_draft (self);
  g_signal_emit_by_name (self, "draft");
  return TRUE;
}

void
nb_hand_confirm_draft (NbHand *self)
{
  const NbSite *site = nb_table_get_site (self->table, self->draft_site);

  nb_hand_try_move (self, site, self->table->draft, site->places);
}

static NbMove
read_picks (NbHand *self, const NbSite *site)
{
  return nb_site_read_gesture (site, (NbPlace *) self->picks->data, self->picks->len);
}

static gboolean
picks_are_move (NbHand *self, const NbSite *site, GError **error)
{
  return nb_position_get_option (self->table->shown, read_picks (self, site), &(NbOption){ 0 },
                                 error);
}

static gboolean
one_more_pick_is_move (NbHand *self, const NbSite *site)
{
  gboolean is_move = FALSE;

  for (NbPlace place = 0; place < site->layout.n_places && !is_move; place++)
    {
      g_array_append_val (self->picks, place);
      is_move = picks_are_move (self, site, NULL);
      g_array_set_size (self->picks, self->picks->len - 1);
    }
  return is_move;
}

/* Pieces may be picked in any order. Only a pick that no move includes is refused. Where picks
 * narrow the moves down, the last one that is left is made at once. */
void
nb_hand_toggle_pick (NbHand *self, const NbSite *site, NbPlace place)
{
  g_autoptr (GError) error = NULL;
  gboolean is_refused = FALSE, chooses = nb_site_get_art (site)->choose != NULL;
  guint index = 0, n_results = 0;

  if (self->draft_site != site->index)
    nb_hand_cancel_draft (self);
  while (index < self->picks->len && g_array_index (self->picks, NbPlace, index) != place)
    index++;

  if (index < self->picks->len)
    g_array_remove_index (self->picks, index);
  else
    {
      g_array_append_val (self->picks, place);
      n_results = chooses ? nb_site_choose (site, self->picks, NULL).n_results : 0;
      is_refused = !picks_are_move (self, site, &error)
                   && (chooses ? n_results == 0 : !one_more_pick_is_move (self, site));
      g_array_set_size (self->picks, self->picks->len - is_refused);
    }

  if (self->picks->len == 0)
    drop_draft (self);
  else
    {
      self->draft_site = site->index;
      self->table->draft = read_picks (self, site);
      self->table->drafted = nb_site_turn_picks (site, self->picks);
    }
  g_signal_emit_by_name (self, "draft");
  if (is_refused)
    nb_hand_refuse (self, site, error->message, nb_site_locate (site, place));
  else if (n_results == 1)
    nb_hand_confirm_draft (self);
}

void
nb_hand_snapshot_bubble (NbHand *self, GtkSnapshot *snapshot, NbRect sight)
{
  const NbTheme *theme = &self->table->theme;
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (NbRect));
  NbRect bounds, whole;
  cairo_t *cr;

  for (guint i = 0; i < self->table->sites->len; i++)
    nb_site_list_obstacles (nb_table_get_site (self->table, i), sight, obstacles);
  bounds = nb_bubble_place (&self->bubble, theme, self->bubble_anchor, sight, obstacles);
  whole = nb_rect_grow (nb_rect_unite (bounds, self->bubble_anchor), 2);

  cr = nb_snapshot_append_area (snapshot,
                                self->bubble.legal ? bounds : nb_rect_intersect (whole, sight));
  /* A legal move marks its own pieces, but nothing else says which piece was refused. */
  if (!self->bubble.legal)
    nb_bubble_paint_leader (cr, theme, bounds, self->bubble_anchor);
  nb_bubble_paint (&self->bubble, cr, theme, bounds);
  cairo_destroy (cr);
}

static void
nb_hand_finalize (GObject *object)
{
  NbHand *self = NB_HAND (object);

  set_bubble (self, (NbBubble){ 0 }, NB_NO_SITE, (NbRect){ 0 });
  g_array_unref (self->picks);
  G_OBJECT_CLASS (nb_hand_parent_class)->finalize (object);
}

static void
nb_hand_class_init (NbHandClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_hand_finalize;
  nb_signal_new (klass, "move", G_TYPE_POINTER);
  nb_signal_new (klass, "preview", G_TYPE_POINTER);
  nb_signal_new (klass, "draft", G_TYPE_NONE);
  nb_signal_new (klass, "edit", G_TYPE_POINTER);
  nb_signal_new (klass, "select", G_TYPE_POINTER);
  nb_signal_new (klass, "light", G_TYPE_POINTER);
  nb_signal_new (klass, "bubble", G_TYPE_NONE);
}

static void
nb_hand_init (NbHand *self)
{
  self->draft_site = self->bubble_site = NB_NO_SITE;
  self->picks = g_array_new (FALSE, FALSE, sizeof (NbPlace));
}

NbHand *
nb_hand_new (NbTable *table)
{
  NbHand *self = g_object_new (NB_TYPE_HAND, NULL);

  self->table = table;
  table->picks = self->picks;
  return self;
}

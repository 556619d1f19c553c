#include "paint/table/nb-card.h"
#include "core/nb-words.h"

#include <math.h>

/* In em. */
#define HEADER_HEIGHT 2.7
#define LINE_HEIGHT 2.7
#define BOTTOM_MARGIN 0.5
#define SIDE_MARGIN 0.9
#define WIDEST_TITLE 16
#define DRAFT_WIDTH 13.5
#define PILE_WIDTH 16.5
#define TOOLS_WIDTH 14.5
#define SIZE_TOOL_WIDTH 9.5
#define TAKES_TOOL_WIDTH 3
#define PILE_TOOL_WIDTH 5

/* In units, from the centre of a place. */
#define GHOST_OFFSET 1.13
#define GHOST_HEIGHT 0.46

guint64
nb_card_get_nimber (const NbCard *self)
{
  return nb_analysis_get_nimber_of (self->scene->analysis, self->remains.first,
                                    self->remains.n_terms);
}

const NbMove *
nb_card_get_wins (const NbCard *self, guint *n_wins)
{
  const NbAnalysis *analysis = self->scene->analysis;
  const NbMove *wins = NULL;

  *n_wins = 0;
  for (guint i = self->remains.n_terms; i-- > 0;)
    {
      const NbTermAnalysis *term = &analysis->terms[self->remains.first + i];

      *n_wins += term->n_wins;
      wins = term->n_wins > 0 ? &g_array_index (analysis->wins, NbMove, term->first_win) : wins;
    }
  return wins;
}

char *
nb_card_get_title (const NbCard *self)
{
  g_autofree char *title = nb_words_for_game (self->layout.start.rules);
  g_autofree char *name = NULL;

  if (self->scene->reveal & NB_REVEAL_WINS || self->scene->cards->len == 1)
    return g_steal_pointer (&title);
  name = nb_words_for_site (self->scene->shown, self->site);
  return g_strjoin (
      " · ", name, g_str_equal (title, _ (nb_term_game (&self->layout.start)->name)) ? NULL : title,
      NULL);
}

double
nb_card_get_header_height (const NbTheme *theme)
{
  return HEADER_HEIGHT * theme->em;
}

static gboolean
starts_as_pile (const NbCard *self)
{
  return nb_card_get_art (self)->overflows != NULL
         && nb_card_get_art (self)->overflows (&self->layout.start);
}

static guint
count_lines (const NbCard *self)
{
  return starts_as_pile (self) || nb_card_is_editing (self) ? 2 : 1;
}

/* In em. Titles are estimated by their length, since a card is measured many times over. */
static double
get_least_width (const NbCard *self)
{
  g_autofree char *title = nb_card_get_title (self);
  double width =
      MIN (0.5 * g_utf8_strlen (title, -1) + (self->scene->reveal != NB_REVEAL_NOTHING ? 5.5 : 2.1),
           WIDEST_TITLE);

  if (self->scene->mode == NB_MODE_BUILD)
    return SIZE_TOOL_WIDTH + starts_as_pile (self) * PILE_TOOL_WIDTH;
  if (nb_card_is_editing (self))
    return TOOLS_WIDTH
           + (nb_term_find_parameter (&self->layout.start, NB_PARAMETER_CHOICES) != NULL)
                 * TAKES_TOOL_WIDTH
           + starts_as_pile (self) * PILE_TOOL_WIDTH;
  if (starts_as_pile (self))
    return PILE_WIDTH;
  return nb_card_get_art (self)->gesture == NB_GESTURE_PICKS ? DRAFT_WIDTH : width;
}

NbRect
nb_card_measure (const NbCard *self, double unit)
{
  double em = self->scene->theme.em;

  return (NbRect){
    .width =
        ceil (MAX ((self->layout.width + nb_card_shows_path (self)) * unit + 2 * SIDE_MARGIN * em,
                   get_least_width (self) * em)),
    .height = ceil (self->layout.height * unit
                    + (HEADER_HEIGHT + count_lines (self) * LINE_HEIGHT + BOTTOM_MARGIN) * em),
  };
}

static NbRect
get_line (const NbCard *self, guint line)
{
  double em = self->scene->theme.em;
  double bottom = self->bounds.height - BOTTOM_MARGIN * em;
  double top = MIN (self->places.y + self->places.height + 0.4 * em,
                    bottom - count_lines (self) * LINE_HEIGHT * em);

  return (NbRect){ SIDE_MARGIN * em / 2, top + line * LINE_HEIGHT * em,
                   self->bounds.width - SIDE_MARGIN * em, LINE_HEIGHT * em };
}

NbRect
nb_card_get_badge_line (const NbCard *self)
{
  return get_line (self, 0);
}

NbRect
nb_card_get_controls_line (const NbCard *self)
{
  return get_line (self, count_lines (self) - 1);
}

NbRect
nb_card_locate (const NbCard *self, guint place)
{
  return nb_layout_locate (&self->layout, place, self->places.x, self->places.y, self->scene->unit);
}

NbRect
nb_card_get_ghost_bounds (const NbCard *self, guint place)
{
  NbPoint middle = nb_rect_get_middle (nb_card_locate (self, place));
  double unit = self->scene->unit;

  return nb_rect_around (middle.x, middle.y + GHOST_OFFSET * unit, 1.12 * unit,
                         GHOST_HEIGHT * unit);
}

gboolean
nb_card_get_ghost (const NbCard *self, NbMove *move)
{
  guint n_wins;
  const NbMove *wins = nb_card_get_wins (self, &n_wins);

  if (nb_card_get_art (self)->gesture != NB_GESTURE_PICKS || !(self->scene->reveal & NB_REVEAL_WINS)
      || wins == NULL || nb_card_is_editing (self))
    return FALSE;
  *move = wins[0];
  return TRUE;
}

gboolean
nb_card_is_over_ghost (const NbCard *self, double x, double y)
{
  for (guint i = 0; nb_card_get_ghost (self, &(NbMove){ 0 }) && i < self->layout.n_places; i++)
    if (nb_rect_contains (nb_card_get_ghost_bounds (self, i), x, y))
      return TRUE;
  return FALSE;
}

NbMove
nb_card_read_gesture (const NbCard *self, const guint *places, guint n_places)
{
  NbMove move = nb_card_get_art (self)->read_gesture (&self->remains, places, n_places);

  move.term += self->remains.first;
  return move;
}

NbPosition *
nb_card_edit (const NbCard *self, guint place)
{
  NbTerm term = self->layout.start;

  nb_card_get_art (self)->edit (&term, place);
  return nb_position_replace (self->scene->shown, self->site, term, NULL);
}

GArray *
nb_card_list_changes (const NbCard *self, const NbPosition *after)
{
  return nb_layout_list_changes (&self->layout, self->scene->shown, after, self->site);
}

GArray *
nb_card_list_move_changes (const NbCard *self, NbMove move)
{
  g_autoptr (NbPosition) after = nb_position_play (self->scene->shown, move, NULL);

  return nb_card_list_changes (self, after != NULL ? after : self->scene->shown);
}

static gboolean
is_clickable (const NbCard *self, guint place)
{
  if (self->scene->mode == NB_MODE_PLAY)
    return self->pieces[place] != NB_NO_PIECE;
  return nb_card_is_editing (self) && !nb_card_overflows (self);
}

int
nb_card_find_place (const NbCard *self, double x, double y)
{
  for (guint i = 0; i < self->layout.n_places; i++)
    {
      NbRect box = nb_card_locate (self, i);
      NbPoint middle = nb_rect_get_middle (box);

      if (is_clickable (self, i) && hypot (middle.x - x, middle.y - y) <= box.width / 2)
        return (int) i;
    }
  return NB_NO_PLACE;
}

/* With (@dx, @dy) not zero, looks only that way, and prefers places that are in line. */
static int
find_closest (const NbCard *self, NbPoint from, int dx, int dy)
{
  int closest = NB_NO_PLACE;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->layout.n_places; i++)
    {
      NbPoint to = nb_rect_get_middle (nb_card_get_art (self)->locate (&self->layout, i));
      double ahead = (to.x - from.x) * dx + (to.y - from.y) * dy;
      double aside = fabs ((to.x - from.x) * dy + (to.y - from.y) * dx);
      double distance = hypot (to.x - from.x, to.y - from.y) + 2 * aside;

      if (is_clickable (self, i) && (ahead > 0.01 || (dx == 0 && dy == 0)) && distance < least)
        {
          closest = (int) i;
          least = distance;
        }
    }
  return closest;
}

int
nb_card_find_nearest_place (const NbCard *self, int place)
{
  if (place == NB_NO_PLACE || (guint) place >= self->layout.n_places)
    return find_closest (
        self,
        (NbPoint){ nb_card_get_art (self)->gesture == NB_GESTURE_PICKS ? 0 : self->layout.width / 2,
                   0 },
        0, 0);
  return nb_card_find_neighbour (self, place, 0, 0);
}

int
nb_card_find_neighbour (const NbCard *self, int place, int dx, int dy)
{
  return find_closest (
      self, nb_rect_get_middle (nb_card_get_art (self)->locate (&self->layout, place)), dx, dy);
}

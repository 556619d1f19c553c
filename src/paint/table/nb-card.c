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

/* In units, from the centre of a token. */
#define GHOST_OFFSET 1.13
#define GHOST_HEIGHT 0.46

char *
nb_card_get_title (const NbCard *self)
{
  g_autofree char *title = self->layout->klass->get_title != NULL
                               ? self->layout->klass->get_title (&self->layout->component)
                               : NULL;
  const NbPosition *position = self->scene->analysis->position;

  g_autofree char *place = NULL;

  if (self->scene->reveal & NB_REVEAL_WINS || position->n_terms == 1)
    return g_strdup (title != NULL ? title : _ (self->layout->component.game->name));
  place = nb_words_for_term (position, self->term);
  return g_strjoin (" · ", place, title, NULL);
}

void
nb_card_set_draft (NbCard *self, guint64 state)
{
  g_autoptr (NbLayout) previous = self->layout;

  self->layout = nb_layout_new_after (previous, state);
}

double
nb_card_get_header_height (const NbTheme *theme)
{
  return HEADER_HEIGHT * theme->em;
}

static guint
count_lines (const NbCard *self)
{
  return nb_layout_is_pile (self->layout) || nb_card_is_editing (self) ? 2 : 1;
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
    return SIZE_TOOL_WIDTH + nb_layout_is_pile (self->layout) * PILE_TOOL_WIDTH;
  if (nb_card_is_editing (self))
    return TOOLS_WIDTH + (nb_card_get_term (self)->game->toggle_take != NULL) * TAKES_TOOL_WIDTH
           + nb_layout_is_pile (self->layout) * PILE_TOOL_WIDTH;
  if (nb_layout_is_pile (self->layout))
    return PILE_WIDTH;
  return self->layout->klass->drafts ? DRAFT_WIDTH : width;
}

NbRect
nb_card_measure (const NbCard *self, double unit)
{
  double em = self->scene->theme.em;

  return (NbRect){
    .width =
        ceil (MAX ((self->layout->width + nb_card_shows_path (self) + ABS (self->n_fallen)) * unit
                       + 2 * SIDE_MARGIN * em,
                   get_least_width (self) * em)),
    .height = ceil (self->layout->height * unit
                    + (HEADER_HEIGHT + count_lines (self) * LINE_HEIGHT + BOTTOM_MARGIN) * em),
  };
}

static NbRect
get_line (const NbCard *self, guint line)
{
  double em = self->scene->theme.em;
  double bottom = self->bounds.height - BOTTOM_MARGIN * em;
  double top = MIN (self->tokens.y + self->tokens.height + 0.4 * em,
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
nb_card_get_token_bounds (const NbCard *self, guint token)
{
  const NbToken *place = nb_layout_get_token (self->layout, token);
  double unit = self->scene->unit;
  double size = place->look == NB_LOOK_PILE ? self->tokens.height : unit;

  return nb_rect_around (self->tokens.x + place->x * unit, self->tokens.y + place->y * unit, size,
                         size);
}

NbRect
nb_card_get_ghost_bounds (const NbCard *self, guint token)
{
  const NbToken *place = nb_layout_get_token (self->layout, token);
  double unit = self->scene->unit;

  return nb_rect_around (self->tokens.x + place->x * unit,
                         self->tokens.y + (place->y + GHOST_OFFSET) * unit, 1.12 * unit,
                         GHOST_HEIGHT * unit);
}

gboolean
nb_card_get_ghost (const NbCard *self, guint64 *option)
{
  const NbAnalysis *analysis = self->scene->analysis;
  const NbTermAnalysis *term = &analysis->terms[self->term];

  if (!self->layout->klass->drafts || !(self->scene->reveal & NB_REVEAL_WINS) || term->n_wins == 0
      || nb_card_is_editing (self))
    return FALSE;
  *option = nb_analysis_get_win (analysis, term->first_win).option;
  return TRUE;
}

gboolean
nb_card_is_over_ghost (const NbCard *self, double x, double y)
{
  guint64 option;

  for (guint i = 0; nb_card_get_ghost (self, &option) && i < self->layout->tokens->len; i++)
    if (nb_rect_contains (nb_card_get_ghost_bounds (self, i), x, y))
      return TRUE;
  return FALSE;
}

GArray *
nb_card_list_affected (const NbCard *self, guint64 option)
{
  g_autoptr (NbLayout) after = nb_layout_new_after (self->layout, option);
  GArray *affected = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; after->tokens->len == self->layout->tokens->len && i < after->tokens->len; i++)
    {
      NbLook look = nb_layout_get_token (after, i)->look;
      NbLook present = nb_layout_get_token (self->layout, i)->look;

      if (look != present
          && (look == NB_LOOK_SLOT || present == NB_LOOK_SLOT || self->layout->klass->drafts))
        g_array_append_val (affected, i);
    }
  return affected;
}

static gboolean
is_clickable (const NbCard *self, guint token)
{
  if (self->scene->mode == NB_MODE_PLAY)
    return nb_layout_get_token (self->layout, token)->look != NB_LOOK_SLOT;
  return nb_card_is_editing (self) && !nb_layout_is_pile (self->layout);
}

int
nb_card_find_token (const NbCard *self, double x, double y)
{
  for (guint i = 0; i < self->layout->tokens->len; i++)
    {
      NbRect bounds = nb_card_get_token_bounds (self, i);
      double radius = bounds.width / 2;

      if (is_clickable (self, i) && hypot (bounds.x + radius - x, bounds.y + radius - y) <= radius)
        return (int) i;
    }
  return NB_NO_TOKEN;
}

/* With (@dx, @dy) not zero, looks only that way, and prefers tokens that are in line. */
static int
find_closest (const NbCard *self, double x, double y, int dx, int dy)
{
  int closest = NB_NO_TOKEN;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->layout->tokens->len; i++)
    {
      const NbToken *token = nb_layout_get_token (self->layout, i);
      double ahead = (token->x - x) * dx + (token->y - y) * dy;
      double aside = fabs ((token->x - x) * dy + (token->y - y) * dx);
      double distance = hypot (token->x - x, token->y - y) + 2 * aside;

      if (is_clickable (self, i) && (ahead > 0.1 || (dx == 0 && dy == 0)) && distance < least)
        {
          closest = (int) i;
          least = distance;
        }
    }
  return closest;
}

int
nb_card_find_nearest_token (const NbCard *self, int token)
{
  if (token == NB_NO_TOKEN || (guint) token >= self->layout->tokens->len)
    return find_closest (self, self->layout->klass->drafts ? 0 : self->layout->width / 2, 0, 0, 0);
  return nb_card_find_neighbour (self, token, 0, 0);
}

int
nb_card_find_neighbour (const NbCard *self, int token, int dx, int dy)
{
  const NbToken *from = nb_layout_get_token (self->layout, token);

  return find_closest (self, from->x, from->y, dx, dy);
}

#include "paint/table/nb-card-paint.h"

#include "draw/nb-pieces.h"
#include "paint/table/nb-card-text.h"

#define CORNER_RADIUS 12
#define MOST_SPANS_MARKED 64

static void
paint_header (const NbCard *self, cairo_t *cr)
{
  const NbTheme *theme = &self->scene->theme;
  double margin = 0.85 * theme->em;
  double space = self->bounds.width - 2 * margin;
  double y = 0.52 * nb_card_get_header_height (theme);
  g_autofree char *title = nb_card_get_title (self);
  g_autofree char *full = nb_card_describe_wins (self, FALSE);
  g_autofree char *brief = nb_card_describe_wins (self, TRUE);
  NbLabel name = { title, theme->palette->dim, 0.9 * theme->em, .align = NB_ALIGN_LEFT };
  NbLabel hint = { full, theme->palette->accent, 0.9 * theme->em, TRUE, NB_ALIGN_RIGHT };
  double left = margin, right = margin + space;

  if (theme->right_to_left)
    {
      name.align = NB_ALIGN_RIGHT;
      hint.align = NB_ALIGN_LEFT;
      left = right;
      right = margin;
    }

  if (full != NULL)
    {
      double beside_name =
          space - MIN (nb_label_measure (theme, name).width, space / 2) - theme->em / 3;

      if (nb_label_measure (theme, hint).width > beside_name)
        hint.text = brief;
      if (nb_label_measure (theme, hint).width > beside_name)
        hint.text = "✓";
      nb_label_paint (cr, theme, right, y, hint);
      space -= nb_label_measure (theme, hint).width + theme->em / 4;
    }
  name.max_width = space;
  nb_label_paint (cr, theme, left, y, name);
}

static void
paint_value (const NbCard *self, cairo_t *cr, const NbToken *token, double x, double y)
{
  const NbScene *scene = self->scene;
  const NbTerm *component = nb_card_get_term (self);
  NbMove move = { self->term, token->option };
  NbOutcome outcome = nb_analysis_get_outcome_after (scene->analysis, move);
  NbLabel label = { nb_outcome_to_string (outcome),
                    nb_token_get_ink (scene->theme.palette, token->look),
                    MAX (0.3 * scene->unit, 0.8 * scene->theme.em),
                    .bold = outcome == NB_OUTCOME_P };
  char number[24];

  if (outcome == NB_OUTCOME_UNKNOWN
      || !component->game->check_move (component, token->option, NULL))
    return;

  if (!scene->analysis->position->misere)
    {
      g_snprintf (number, sizeof number, "%" PRIu64,
                  nb_analysis_get_nimber_after (scene->analysis, move));
      label.text = number;
    }
  if (outcome == NB_OUTCOME_P)
    {
      nb_path_circle (cr, x, y, MAX (0.25 * scene->unit, 0.68 * label.size));
      nb_fill (cr, scene->theme.palette->accent);
      label.colour = scene->theme.palette->card;
    }
  nb_number_paint (cr, &scene->theme, x, y, 0.8 * scene->unit, label);
}

static void
paint_token_marks (
    const NbCard *self, cairo_t *cr, guint index, const NbLayout *before, const NbLayout *ghost)
{
  const NbScene *scene = self->scene;
  const NbPalette *palette = scene->theme.palette;
  const NbToken *token = nb_layout_get_token (self->layout, index);
  double x = self->tokens.x + token->x * scene->unit;
  double y = self->tokens.y + token->y * scene->unit;
  gboolean wins;

  if (token->look == NB_LOOK_SLOT && nb_card_is_editing (self))
    nb_token_paint_dashed_ring (cr, nb_colour_mix (palette->card, palette->dim, 0.6), x, y,
                                0.4 * scene->unit);
  if (token->look == NB_LOOK_SLOT || token->look == NB_LOOK_COVERED_CHIP)
    return;

  if (before != NULL && nb_layout_get_token (before, index)->look != token->look)
    nb_token_paint_dashed_ring (cr, nb_token_get_ink (palette, token->look), x, y,
                                0.33 * scene->unit);
  if (scene->reveal & NB_REVEAL_VALUES)
    paint_value (self, cr, token, x, y);
  if (scene->reveal & NB_REVEAL_NIMBERS && token->place_value > 0)
    {
      g_autofree char *text = g_strdup_printf ("%" PRIu64, token->place_value);

      nb_number_paint (
          cr, &scene->theme, x, y + 0.71 * scene->unit, scene->unit,
          (NbLabel){ text, palette->dim, CLAMP (0.3 * scene->unit, 9, 0.9 * scene->theme.em) });
    }

  if (ghost != NULL)
    wins = nb_layout_get_token (ghost, index)->look != token->look;
  else
    wins = nb_analysis_get_outcome_after (scene->analysis, (NbMove){ self->term, token->option })
           == NB_OUTCOME_P;
  if (wins && scene->reveal & NB_REVEAL_WINS)
    nb_token_paint_win (cr, palette, x, y, scene->unit);
}

static void
paint_ghost (const NbCard *self, cairo_t *cr, const NbLayout *ghost)
{
  NbPalette tinted = *self->scene->theme.palette;

  tinted.ink = tinted.accent;
  for (guint first = 0, last = 0; first < ghost->tokens->len; first = ++last)
    {
      NbRect line = nb_card_get_ghost_bounds (self, first);

      while (last + 1 < ghost->tokens->len
             && nb_layout_get_token (ghost, last + 1)->y == nb_layout_get_token (ghost, first)->y)
        last++;
      line.width += nb_card_get_ghost_bounds (self, last).x - line.x;
      nb_path_rounded (cr, line, line.height);
      nb_fill (cr, nb_colour_mix (tinted.card, tinted.accent, 0.14));
    }

  for (guint i = 0; i < ghost->tokens->len; i++)
    {
      NbRect place = nb_card_get_ghost_bounds (self, i);

      nb_token_paint (cr, &tinted, nb_layout_get_token (ghost, i)->look, ghost->klass->colour,
                      place.x + place.width / 2, place.y + place.height / 2, 0.75 * place.height);
    }
}

static void
paint_outline (const NbCard *self, cairo_t *cr, double x, double y)
{
  double unit = self->scene->unit;

  nb_path_circle (cr, x, y, NB_TOKEN_RADIUS * unit);
  nb_fill (cr, nb_colour_mix (self->scene->theme.palette->card, self->layout->klass->colour, 0.16));
  nb_token_paint_dashed_ring (cr, self->scene->theme.palette->dim, x, y, 0.43 * unit);
}

static void
paint_fallen (const NbCard *self, cairo_t *cr)
{
  NbRect end =
      nb_card_get_token_bounds (self, self->n_fallen < 0 ? 0 : self->layout->tokens->len - 1);
  gboolean is_empty = nb_layout_get_token (self->layout, 0)->look == NB_LOOK_SLOT;

  for (int i = 1; i <= ABS (self->n_fallen); i++)
    paint_outline (self, cr,
                   end.x + end.width * (0.5 + (self->n_fallen < 0 ? -1 : 1) * (i - is_empty)),
                   end.y + end.height / 2);
}

/* Tokens that have gone leave an outline, and those that turn or are about to go get a ring. */
static void
paint_trace (const NbCard *self, cairo_t *cr)
{
  double unit = self->scene->unit;

  for (guint i = 0;
       self->trace->tokens->len == self->layout->tokens->len && i < self->layout->tokens->len; i++)
    {
      const NbToken *token = nb_layout_get_token (self->layout, i);
      NbLook other = nb_layout_get_token (self->trace, i)->look;
      double x = self->tokens.x + token->x * unit, y = self->tokens.y + token->y * unit;

      if (other == token->look)
        continue;
      if (token->look == NB_LOOK_SLOT)
        paint_outline (self, cr, x, y);
      else if (other == NB_LOOK_SLOT || self->layout->klass->drafts)
        nb_token_paint_dashed_ring (cr, self->scene->theme.palette->error, x, y, 0.51 * unit);
    }
}

/* A win that takes several tokens is a band along them. */
static void
paint_winning_spans (const NbCard *self, cairo_t *cr)
{
  const NbAnalysis *analysis = self->scene->analysis;
  const NbTermAnalysis *term = &analysis->terms[self->term];
  double unit = self->scene->unit;

  for (guint i = 0; i < MIN (term->n_wins, MOST_SPANS_MARKED); i++)
    {
      g_autoptr (GArray) taken =
          nb_card_list_affected (self, nb_analysis_get_win (analysis, term->first_win + i).option);
      NbRect first = nb_card_get_token_bounds (self, g_array_index (taken, guint, 0)),
             last = nb_card_get_token_bounds (self, g_array_index (taken, guint, taken->len - 1));

      if (taken->len == 1)
        continue;
      nb_path_rounded (cr,
                       (NbRect){ first.x, first.y,
                                 first.y == last.y
                                     ? last.x + unit - first.x
                                     : self->tokens.x + self->tokens.width + unit / 4 - first.x,
                                 unit },
                       unit);
      if (first.y != last.y)
        nb_path_rounded (cr,
                         (NbRect){ self->tokens.x - unit / 4, last.y,
                                   last.x + 1.25 * unit - self->tokens.x, unit },
                         unit);
      nb_stroke (cr, self->scene->theme.palette->accent, MAX (2, 0.05 * unit));
      nb_token_paint_tick (cr, self->scene->theme.palette, last.x + unit / 2, last.y + unit / 2,
                           unit);
    }
}

static void
paint_path (const NbCard *self, cairo_t *cr)
{
  double unit = self->scene->unit;
  double x, y;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint lit = 0; lit <= (self->lit_step > 0); lit++)
    {
      for (guint step = lit ? self->lit_step - 1 : 0;
           (!lit || step <= self->lit_step)
           && self->layout->klass->locate_path (self->layout, step, &x, &y);
           step++)
        cairo_line_to (cr, self->tokens.x + x * unit, self->tokens.y + y * unit);
      nb_stroke (cr, lit ? NB_HIGHLIGHT : self->scene->theme.palette->ink, lit ? 7 : 2.5);
    }
}

static void
paint_marks (const NbCard *self, cairo_t *cr)
{
  g_autoptr (NbLayout) before = NULL;
  g_autoptr (NbLayout) ghost = NULL;
  guint64 winning_draft;

  if (nb_card_has_draft (self))
    before = nb_layout_new_after (self->layout, nb_card_get_term (self)->state);
  else if (self->trace != NULL)
    paint_trace (self, cr);
  if (nb_card_get_ghost (self, &winning_draft))
    {
      ghost = nb_layout_new_after (self->layout, winning_draft);
      paint_ghost (self, cr, ghost);
    }
  for (guint i = 0; i < self->layout->tokens->len; i++)
    paint_token_marks (self, cr, i, before, ghost);
  if (self->layout->klass->span != NULL && self->scene->reveal & NB_REVEAL_WINS)
    paint_winning_spans (self, cr);
  paint_fallen (self, cr);
  if (nb_card_shows_path (self))
    paint_path (self, cr);
}

static void
paint_nimbers (const NbCard *self, cairo_t *cr)
{
  const NbTheme *theme = &self->scene->theme;
  const NbPalette *palette = theme->palette;
  const NbTermAnalysis *term = &self->scene->analysis->terms[self->term];
  double unit = self->scene->unit;
  NbRect line = nb_card_get_badge_line (self);
  g_autofree char *text = nb_nimber_to_string (term->nimber);
  gboolean known = term->nimber != NB_UNKNOWN;
  double size = MIN (1.1 * theme->em, line.width / (0.6 * g_utf8_strlen (text, -1) + 2));

  /* While there is a draft, its buttons stand here. */
  if (!nb_card_has_draft (self))
    nb_pill_paint (cr, theme, line.x + line.width / 2, line.y + line.height / 2,
                   known ? palette->ink : nb_colour_mix (palette->card, palette->ink, 0.12),
                   (NbLabel){ text, known ? palette->card : palette->dim, size, TRUE });

  for (guint part = 0; term->n_parts > 1 && part < term->n_parts; part++)
    {
      g_autofree char *part_text = nb_nimber_to_string (term->part_nimbers[part]);

      nb_pill_paint (
          cr, theme, self->tokens.x + self->layout->part_x[part] * unit,
          self->tokens.y + self->tokens.height - 0.16 * unit,
          nb_colour_mix (palette->card, palette->ink, 0.12),
          (NbLabel){ part_text, palette->ink, MIN (0.38 * unit, 0.85 * theme->em), TRUE });
    }
}

/* A heap in several columns cannot be counted at a glance. */
static void
paint_count (const NbCard *self, cairo_t *cr)
{
  const NbTheme *theme = &self->scene->theme;
  NbRect line = nb_card_get_badge_line (self);
  g_autofree char *text = self->layout->klass->describe (&self->layout->component);

  if (self->layout->klass->is_counted && self->layout->width > 1 && self->layout->height > 1
      && !nb_layout_is_pile (self->layout))
    nb_number_paint (cr, theme, line.x + line.width / 2, line.y + line.height / 2, line.width,
                     (NbLabel){ text, theme->palette->ink, .bold = TRUE });
}

static void
paint_pile_label (const NbCard *self, cairo_t *cr)
{
  const NbTheme *theme = &self->scene->theme;
  g_autofree char *text = self->layout->klass->describe (&self->layout->component);

  nb_number_paint (cr, theme, self->bounds.width / 2,
                   self->tokens.y + self->tokens.height - 0.2 * self->scene->unit,
                   self->bounds.width, (NbLabel){ text, theme->palette->ink, theme->em, TRUE });
}

void
nb_card_paint (const NbCard *self, cairo_t *cr)
{
  const NbPalette *palette = self->scene->theme.palette;

  nb_path_rounded (cr, (NbRect){ 0.5, 0.5, self->bounds.width - 1, self->bounds.height - 1 },
                   CORNER_RADIUS);
  nb_set_colour (cr, palette->card, 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, palette->border, 1);

  paint_header (self, cr);
  nb_layout_paint (self->layout, cr, palette, self->tokens.x, self->tokens.y, self->scene->unit);
  if (nb_layout_is_pile (self->layout))
    paint_pile_label (self, cr);
  else
    paint_marks (self, cr);
  if (self->scene->reveal & NB_REVEAL_NIMBERS)
    paint_nimbers (self, cr);
  else
    paint_count (self, cr);
}

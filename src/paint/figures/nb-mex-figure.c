#include "paint/figures/nb-figures.h"

#define MOST_VALUES 40
#define VALUES_AT_EACH_END 3
#define GAP NB_UNKNOWN

/* In em. */
#define PILL_HEIGHT 2.1
#define PILL_WIDTH 2.9
#define KEY_LINE_HEIGHT 1.3

typedef struct
{
  NbFigure figure;
  NbAnalysis *analysis;
  NbRemains remains;
  guint64 values[MOST_VALUES + 1]; /* One for each spot. */
  guint n_values;
} Mex;

static guint64
get_mex (const Mex *self)
{
  return nb_analysis_get_nimber_of (self->analysis, self->remains.first, self->remains.n_terms);
}

/* The nimber of the rest of the site, which a move in @term leaves as it is. */
static guint64
get_rest (const Mex *self, guint term)
{
  return get_mex (self) ^ self->analysis->terms[term].nimber;
}

GArray *
nb_mex_figure_list_moves (const NbFigure *figure, guint spot)
{
  const Mex *self = (const Mex *) figure;
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NbMove));

  for (guint term = self->remains.first; term < self->remains.first + self->remains.n_terms; term++)
    nb_analysis_list_moves_to (self->analysis, term, self->values[spot] ^ get_rest (self, term),
                               moves);
  return moves;
}

static guint
count_moves (const NbFigure *figure, guint spot)
{
  g_autoptr (GArray) moves = nb_mex_figure_list_moves (figure, spot);

  return moves->len;
}

static char *
format_value (guint64 value)
{
  return value == GAP ? g_strdup ("…") : g_strdup_printf ("%" PRIu64, value);
}

static void
arrange (NbFigure *figure)
{
  const Mex *self = (const Mex *) figure;
  double em = figure->theme.em;
  NbRect pill = { .height = PILL_HEIGHT * em };

  for (guint i = 0; i < self->n_values; i++)
    {
      g_autofree char *text = format_value (self->values[i]);

      pill.x += pill.width;
      pill.width = MAX (PILL_WIDTH, 0.62 * g_utf8_strlen (text, -1) + 1.4) * em;
      if (pill.x > 0 && pill.x + pill.width > figure->width)
        pill = (NbRect){ 0, pill.y + pill.height, pill.width, pill.height };
      nb_figure_add_spot (figure, pill);
    }
  figure->height = pill.y + pill.height + 2 * KEY_LINE_HEIGHT * em;
}

static NbColour
get_reached_colour (const NbPalette *palette)
{
  return nb_colour_mix (palette->card, palette->ink, 0.16);
}

static void
paint_key_line (const NbFigure *figure, cairo_t *cr, guint line, NbColour colour, const char *text)
{
  double em = figure->theme.em;
  double y = figure->height - (1.5 - line) * KEY_LINE_HEIGHT * em;

  nb_path_rounded (cr, nb_rect_around (0.75 * em, y, 1.2 * em, 0.8 * em), em);
  nb_fill (cr, colour);
  nb_label_paint (cr, &figure->theme, 1.8 * em, y,
                  (NbLabel){ text, figure->theme.palette->dim, 0.85 * em, .align = NB_ALIGN_LEFT,
                             .max_width = figure->width - 1.8 * em });
}

static void
paint (const NbFigure *figure, cairo_t *cr)
{
  const Mex *self = (const Mex *) figure;
  const NbPalette *palette = figure->theme.palette;

  for (guint i = 0; i < self->n_values; i++)
    {
      NbRect pill = nb_rect_grow (nb_figure_get_spot (figure, i), -0.15 * figure->theme.em);
      g_autofree char *text = format_value (self->values[i]);
      NbLabel label = { text, palette->ink, .bold = TRUE };

      nb_path_rounded (cr, pill, pill.height);
      if (self->values[i] == get_mex (self))
        {
          nb_fill (cr, palette->ink);
          label.colour = palette->card;
        }
      else if (self->values[i] == GAP || count_moves (figure, i) > 0)
        nb_fill (cr, get_reached_colour (palette));
      else
        {
          nb_stroke (cr, palette->border, 1);
          label = (NbLabel){ text, palette->dim };
        }
      nb_label_paint (cr, &figure->theme, pill.x + pill.width / 2, pill.y + pill.height / 2, label);
    }
  paint_key_line (figure, cr, 0, get_reached_colour (palette), _ ("Some move reaches this nimber"));
  paint_key_line (figure, cr, 1, palette->ink, _ ("The least that no move reaches"));
}

static char *
describe (const NbFigure *figure, guint spot)
{
  const Mex *self = (const Mex *) figure;
  guint64 value = self->values[spot];
  guint moves = count_moves (figure, spot);

  if (value == GAP && spot + 1 == figure->spots->len)
    return g_strdup (_ ("Higher values are left out."));
  if (value == GAP)
    return g_strdup (_ ("Every value between these is reached too."));
  if (moves == 0)
    return g_strdup_printf (_ ("No move reaches ∗%" PRIu64 "."), value);
  return g_strdup_printf (
      NB_NGETTEXT ("%u move reaches ∗%" PRIu64 ".", "%u moves reach ∗%" PRIu64 ".", moves), moves,
      value);
}

static void
clear (NbFigure *figure)
{
  nb_analysis_unref (((Mex *) figure)->analysis);
}

static char *
summarise (const Mex *self)
{
  guint64 mex = get_mex (self);
  gboolean can_move = FALSE;

  for (guint i = 0; i < self->remains.n_terms; i++)
    can_move |= nb_term_can_move (&self->remains.terms[i]);
  if (!can_move)
    return g_strdup (_ ("It has no move, so the least value that it misses is 0."));
  if (mex == 0)
    return g_strdup (_ ("None of its moves reaches 0."));
  if (mex == 1)
    return g_strdup (_ ("Its moves reach 0, but not 1."));
  return g_strdup_printf (_ ("Its moves reach all of 0 to %" PRIu64 ", but not %" PRIu64 "."),
                          mex - 1, mex);
}

static guint64
find_last_value (const Mex *self)
{
  guint64 last = get_mex (self) + 1;

  for (guint term = self->remains.first; term < self->remains.first + self->remains.n_terms; term++)
    {
      const GArray *moves = self->analysis->terms[term].moves;
      guint64 rest = get_rest (self, term);

      for (guint i = 0; moves != NULL && i < moves->len; i++)
        last = MAX (last, g_array_index (moves, NbValuedMove, i).nimber ^ rest);
    }
  return last;
}

NbFigure *
nb_mex_figure_new (NbAnalysis *analysis, guint site)
{
  static const NbFigureClass klass = { arrange, paint, describe, .clear = clear };
  Mex *self = nb_figure_new (&klass, sizeof *self, NULL);
  guint64 mex, last;

  self->analysis = nb_analysis_ref (analysis);
  self->remains = nb_position_get_remains (analysis->position, site);
  self->figure.summary = summarise (self);
  mex = get_mex (self);
  last = find_last_value (self);
  for (guint64 value = 0; value <= last && self->n_values < MOST_VALUES; value++)
    {
      gboolean skips = value == VALUES_AT_EACH_END && mex + 2 > MOST_VALUES;

      self->values[self->n_values++] = skips ? GAP : value;
      value = skips ? mex - VALUES_AT_EACH_END : value;
    }
  if (self->values[self->n_values - 1] < last)
    self->values[self->n_values++] = GAP;
  return &self->figure;
}

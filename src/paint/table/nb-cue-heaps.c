/* The heaps that a sentence makes of its subjects. They stand in the strip, each over its own. */

#include "paint/table/nb-cues.h"

#include "core/nb-words.h"

#include <math.h>

#define NIM_COLOUR 0xEDB621
/* A larger heap is drawn as a ghost, with its number. */
#define MOST_CHIPS_DRAWN 34
/* In chip widths. */
#define FULL_THICKNESS 0.24
#define PARTING 0.2
/* In pixels. */
#define LEAST_THICKNESS 2.5

typedef struct
{
  const NbCue *cue;
  NbRect source;
  NbColour colour;
  double x; /* Of its middle. */
  guint order;
} Column;

typedef struct
{
  const NbTable *table;
  cairo_t *cr;
  GArray *columns;
  double pitch, width; /* Of a column, and of a chip. */
  double floor, height, text;
} Shelf;

static Column *
get_column (const Shelf *self, guint index)
{
  return &g_array_index (self->columns, Column, index);
}

static int
compare_columns (gconstpointer a, gconstpointer b)
{
  const Column *one = a, *other = b;

  return one->x != other->x ? (one->x < other->x ? -1 : 1) : (int) one->order - (int) other->order;
}

static GArray *
list_columns (const NbTable *table)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (Column));

  for (guint i = 0; i < table->sentence->cues->len; i++)
    if (nb_cue_is_heap (&g_array_index (table->sentence->cues, NbCue, i)))
      {
        const NbCue *cue = &g_array_index (table->sentence->cues, NbCue, i);
        g_auto (NbSpot) spot = nb_spot_find (table, cue->subject);
        NbRect source = spot.whole.width > 0 ? spot.whole : spot.site->places;
        /* The stretches of one stack keep their order, though its chips lie a little askew. */
        NbRect anchor = nb_layout_is_stack (&spot.site->layout) ? spot.site->places : source;
        Column column = { cue, source,
                          cue->kind == NB_CUE_HEAP ? nb_site_get_art (spot.site)->colour
                                                   : NIM_COLOUR,
                          nb_rect_get_middle (table->lines_up ? table->strip : anchor).x, i };

        g_array_append_val (columns, column);
      }
  g_array_sort (columns, compare_columns);
  return columns;
}

/* Moves the columns as little as will keep them apart: those that crowd each other share out the
 * room around their mean. */
static void
spread (const Shelf *self, double left, double right)
{
  guint count = self->columns->len;
  g_autofree double *sums = g_new (double, count);
  g_autofree guint *sizes = g_new (guint, count);
  guint n_crowds = 0;

  for (guint i = 0; i < count; i++)
    {
      sums[n_crowds] = get_column (self, i)->x - i * self->pitch;
      sizes[n_crowds++] = 1;
      for (; n_crowds > 1
             && sums[n_crowds - 2] / sizes[n_crowds - 2] > sums[n_crowds - 1] / sizes[n_crowds - 1];
           n_crowds--)
        {
          sums[n_crowds - 2] += sums[n_crowds - 1];
          sizes[n_crowds - 2] += sizes[n_crowds - 1];
        }
    }
  for (guint crowd = 0, i = 0; crowd < n_crowds; crowd++)
    for (guint member = 0; member < sizes[crowd]; member++, i++)
      get_column (self, i)->x =
          i * self->pitch
          + MAX (left + self->pitch / 2,
                 MIN (sums[crowd] / sizes[crowd], right - (count - 0.5) * self->pitch));
}

/* @box is the front of them all. */
static void
paint_chips (const Shelf *self, NbRect box, guint64 count, NbColour colour)
{
  NbBrush brush = { self->cr, self->table->theme.palette, colour, box.width / 1.25 };
  /* Heaps are made of what is piled on the table, and else of chips. */
  const NbShape *shape = nb_site_get_art (nb_table_get_site (self->table, 0))->shape;
  double thickness = box.height / (double) MAX (count, 1), foot = box.y + box.height;

  if (count > MOST_CHIPS_DRAWN)
    {
      thickness = MIN (FULL_THICKNESS * box.width, box.height / 8);
      nb_stacked_chip.paint (&brush, NB_CHIP,
                             (NbRect){ box.x, foot - thickness, box.width, thickness });
      nb_stacked_chip.paint (
          &brush, NB_CHIP_BREAK,
          (NbRect){ box.x, box.y + thickness, box.width, box.height - 2 * thickness });
      nb_stacked_chip.paint (&brush, NB_CHIP, (NbRect){ box.x, box.y, box.width, thickness });
      return;
    }
  for (guint chip = 0; chip < count; chip++)
    (shape->is_piled ? shape : &nb_stacked_chip)
        ->paint (&brush, NB_CHIP + chip % 2,
                 (NbRect){ box.x, foot - (chip + 1) * thickness, box.width, thickness });
}

/* Its size, its shadow, and a thread to what it stands for. */
static void
paint_foot (const Shelf *self, const Column *column, double progress)
{
  const NbTable *table = self->table;
  const NbPalette *palette = table->theme.palette;
  g_autofree char *letter =
      nb_words_for_letter (table->shown->origins[column->cue->subject.term].site);
  /* No thread can lead to a row that lies under another. */
  g_autofree char *size = g_strdup_printf ("%s%s%" PRIu64, table->lines_up ? letter : "",
                                           table->lines_up ? ": " : "", column->cue->number);
  NbPoint from = { column->x, self->floor + 1.6 * self->text };
  NbPoint to = { nb_rect_get_middle (column->source).x, column->source.y - 0.45 * table->unit };

  if (column->cue->kind != NB_CUE_HEAP && !table->lines_up && to.y > from.y + self->text)
    {
      cairo_move_to (self->cr, from.x, from.y);
      cairo_curve_to (self->cr, from.x, (from.y + to.y) / 2, to.x, (from.y + to.y) / 2, to.x, to.y);
      nb_stroke_dashed (self->cr, nb_colour_mix (palette->table, palette->dim, 0.6 * progress),
                        1.5);
    }
  nb_path_arc (self->cr, (NbPoint){ column->x, self->floor - 0.13 * self->width },
               0.62 * self->width, 0.22 * self->width, 0, 2 * G_PI);
  nb_fill (self->cr, nb_colour_mix (palette->table, palette->ground, progress));
  nb_number_paint (
      self->cr, &table->theme, column->x, self->floor + 0.95 * self->text, self->pitch,
      (NbLabel){ size,
                 nb_colour_mix (palette->table,
                                column->cue->kind != NB_CUE_GROUPS && column->cue->stressed
                                    ? palette->odd
                                    : palette->ink,
                                progress),
                 self->text, TRUE });
}

/* Each flies up from its subject. */
static void
paint_whole_heaps (const Shelf *self, double progress)
{
  guint64 most = 1, most_drawn = 1;
  double thickness;

  for (guint i = 0; i < self->columns->len; i++)
    {
      guint64 chips = get_column (self, i)->cue->number;

      most = MAX (most, chips);
      most_drawn = MAX (most_drawn, chips <= MOST_CHIPS_DRAWN ? chips : 0);
    }
  thickness = MIN (FULL_THICKNESS * self->width,
                   (most > most_drawn ? 0.6 : 1) * self->height / (double) most_drawn);
  for (guint i = 0; i < self->columns->len; i++)
    {
      const Column *column = get_column (self, i);
      guint64 chips = column->cue->number;
      double own = nb_stagger (progress, i, self->columns->len);
      double height = chips <= MOST_CHIPS_DRAWN
                          ? (double) chips * thickness
                          : self->height * (0.5 + 0.5 * log ((double) chips) / log ((double) most));
      NbPoint source = nb_rect_get_middle (column->source);
      double scale = MIN (1, 0.3 + 2 * own);

      paint_foot (self, column, own);
      if (own > 0)
        paint_chips (self,
                     nb_rect_around (nb_lerp (source.x, column->x, own),
                                     nb_lerp (source.y, self->floor - height / 2, own),
                                     scale * self->width, scale * height),
                     chips, column->colour);
    }
}

/* Joins the groups of one size two by two, and returns the one that is left over, or NULL. */
static const Column *
join_twins (const Shelf *self, guint64 group, double y, double progress)
{
  const Column *waiting = NULL;

  for (guint i = 0; i < self->columns->len; i++)
    {
      const Column *column = get_column (self, i);

      if ((column->cue->number & group) == 0)
        continue;
      if (waiting != NULL)
        nb_path_line (self->cr, waiting->x, y, nb_lerp (waiting->x, column->x, progress), y);
      waiting = waiting == NULL ? column : NULL;
    }
  nb_stroke (self->cr, self->table->theme.palette->accent, MAX (2, 0.05 * self->width));
  return waiting;
}

static gboolean
is_left_over (const Shelf *self, guint64 group)
{
  return (get_column (self, 0)->cue->stressed & group) != 0;
}

/* One size of group in all the heaps. With a @thickness of 0 they are blocks, and not chips. */
static void
paint_row (const Shelf *self, guint64 group, NbRect row, double thickness, double progress)
{
  const NbPalette *palette = self->table->theme.palette;
  g_autofree char *name = g_strdup_printf ("%" PRIu64, group);
  double y =
      nb_rect_get_middle (row).y - (thickness > 0 ? NB_CHIP_TOP_HEIGHT * self->width / 2 : 0);
  double late = CLAMP (2 * progress - 1, 0, 1),
         left = get_column (self, 0)->x - self->width / 2 - 0.6 * self->text;
  const Column *single = late > 0 ? join_twins (self, group, y, late) : NULL;

  for (guint i = 0; i < self->columns->len; i++)
    {
      const Column *column = get_column (self, i);
      NbRect box = { column->x - self->width / 2, row.y, self->width, row.height };
      NbColour colour = nb_colour_mix (column->colour, palette->odd,
                                       column == single && is_left_over (self, group) ? late : 0);

      if ((column->cue->number & group) == 0)
        continue;
      if (thickness > 0)
        paint_chips (self, box, group, colour);
      else
        {
          nb_path_rounded (self->cr, box, 0.25 * box.height);
          nb_fill (self->cr, colour);
        }
    }
  nb_label_paint (
      self->cr, &self->table->theme, left, y,
      (NbLabel){ name,
                 nb_colour_mix (palette->table,
                                is_left_over (self, group) ? palette->odd : palette->dim, late),
                 0.9 * self->text, is_left_over (self, group), NB_ALIGN_RIGHT });
}

/* The heaps part into rows, the largest groups at the bottom. */
static void
paint_groups (const Shelf *self, guint64 groups, double progress)
{
  guint n_rows = __builtin_popcountll (groups),
        most_rows = (guint) MAX (2, self->height / self->text);
  double parting = MAX (PARTING * self->width, 0.8 * self->text), y = self->floor;
  double thickness = MIN (FULL_THICKNESS * self->width,
                          (self->height - (n_rows - 1.0) * parting) / (double) groups);
  double pitch = MIN (2 * self->text,
                      (self->height + NB_CHIP_TOP_HEIGHT * self->width) / MIN (n_rows, most_rows));
  guint64 odd = get_column (self, 0)->cue->stressed;

  for (guint i = 0; i < self->columns->len; i++)
    paint_foot (self, get_column (self, i), 1);
  if (thickness < LEAST_THICKNESS || groups >= 2 * MOST_CHIPS_DRAWN - 4)
    thickness = 0;
  /* If not all fit, the largest that is left over must be among them. */
  while (thickness == 0 && n_rows > most_rows && odd != 0
         && __builtin_popcountll (groups >> (g_bit_storage (odd) - 1)) >= (int) most_rows)
    {
      groups ^= (guint64) 1 << (g_bit_storage (groups) - 1);
      n_rows--;
    }
  for (guint row = 0; groups != 0; row++)
    {
      guint64 group = (guint64) 1 << (g_bit_storage (groups) - 1);
      double height = thickness > 0 ? (double) group * thickness : 0.75 * pitch;

      if (thickness == 0 && n_rows > most_rows && row + 1 == most_rows)
        {
          for (guint i = 0; i < self->columns->len; i++)
            nb_label_paint (self->cr, &self->table->theme, get_column (self, i)->x, y - height / 2,
                            (NbLabel){ "⋮", self->table->theme.palette->dim, self->text });
          return;
        }
      paint_row (self, group, (NbRect){ 0, y - height, 0, height }, thickness, progress);
      y -= height + (thickness > 0 ? parting : 0.25 * pitch) * nb_stagger (1.6 * progress, 0, 1);
      groups ^= group;
    }
}

void
nb_table_paint_heaps (const NbTable *self, cairo_t *cr, double progress)
{
  g_autoptr (GArray) columns = list_columns (self);
  Shelf shelf = { self, cr, columns, .text = MIN (self->text_size, 0.1 * self->strip.height) };
  guint64 groups = 0, largest = 1;
  double margin, digits;

  if (columns->len == 0)
    return;
  for (guint i = 0; i < columns->len; i++)
    {
      groups |= get_column (&shelf, i)->cue->kind == NB_CUE_GROUPS
                    ? get_column (&shelf, i)->cue->number
                    : 0;
      largest = MAX (largest, get_column (&shelf, i)->cue->number);
    }
  shelf.text = MAX (shelf.text, 0.86 * self->theme.em);
  digits = 0.62 * shelf.text * floor (log10 ((double) largest) + 1);
  margin = groups != 0 ? digits + shelf.text : 0;
  shelf.width = MAX (2.2 * self->theme.em, 0.27 * self->strip.height);
  shelf.pitch = MIN (MAX (1.5 * shelf.width, digits + shelf.text),
                     (self->strip.width - margin) / columns->len);
  shelf.width = MIN (shelf.width, 0.78 * shelf.pitch);
  shelf.floor = self->strip.y + self->strip.height - 1.7 * shelf.text;
  shelf.height = self->strip.height - 2.1 * shelf.text - NB_CHIP_TOP_HEIGHT * shelf.width;
  spread (&shelf, margin, self->strip.width);
  if (groups != 0)
    paint_groups (&shelf, groups, progress);
  else
    paint_whole_heaps (&shelf, progress);
}

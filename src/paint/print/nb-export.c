#include "paint/print/nb-export.h"

#include "core/nb-words.h"
#include "paint/table/nb-arrange.h"
#include "paint/table/nb-table-paint.h"
#include "storage/nb-whole-file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#define MARGIN 12
#define TABLE_WIDTH 900
#define TABLE_HEIGHT 600
#define LARGEST_UNIT 64
#define HEADING_HEIGHT 32
#define PNG_SCALE 2.0
#define LONGEST_PNG_SIDE 32000
#define MOST_PIECES 50000
#define CROPPED_MARGIN 2
#define OVERHANG 64   /* Room for what a figure draws past its edges. */
#define PAGE_WIDTH 52 /* In em. */

cairo_status_t
nb_output_append (void *output, const unsigned char *data, unsigned int length)
{
  NbOutput *self = output;

  g_byte_array_append (self->bytes, data, length);
  return g_cancellable_is_cancelled (self->effort->cancellable) ? CAIRO_STATUS_WRITE_ERROR
                                                                : CAIRO_STATUS_SUCCESS;
}

gboolean
nb_output_finish (NbOutput *self, cairo_t *cr, const char *path, GError **error)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));
  g_autoptr (GByteArray) bytes = self->bytes;
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  nb_effort_continue (self->effort, -1, NULL);
  if (status == CAIRO_STATUS_SUCCESS
      && cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream (surface, nb_output_append, self);
  cairo_surface_finish (surface);
  status = status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (g_cancellable_set_error_if_cancelled (self->effort->cancellable, error))
    return FALSE;
  if (status != CAIRO_STATUS_SUCCESS)
    return nb_fail (error, NB_ERROR_WRITE, _ ("The picture could not be drawn: %s"),
                    cairo_status_to_string (status));
  return nb_file_write (path, bytes->data, bytes->len, error);
}

gboolean
nb_export_check_size (const NbPosition *position, GError **error)
{
  return nb_table_check_size (position->start, MOST_PIECES, error);
}

gboolean
nb_export_check_path (const char *path, GError **error)
{
  return nb_path_has_extension (path, ".svg") || nb_path_has_extension (path, ".pdf")
         || nb_path_has_extension (path, ".png")
         || nb_fail (error, NB_ERROR_PARSE,
                     _ ("The name of a picture must end in .svg, .pdf or .png."));
}

static cairo_surface_t *
create_surface (const char *path, NbRect page, gboolean is_opaque, NbOutput *output)
{
  double scale = MIN (PNG_SCALE, LONGEST_PNG_SIDE / MAX (page.width, page.height));
  cairo_surface_t *image;

  if (nb_path_has_extension (path, ".svg"))
    return cairo_svg_surface_create_for_stream (nb_output_append, output, page.width, page.height);
  if (nb_path_has_extension (path, ".pdf"))
    return cairo_pdf_surface_create_for_stream (nb_output_append, output, page.width, page.height);
  image = cairo_image_surface_create (is_opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                      (int) ceil (page.width * scale),
                                      (int) ceil (page.height * scale));
  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

/* Writes the @page of what the painter draws. @backdrop may be NULL. */
static gboolean
write_picture (const char *path,
               NbRect page,
               const NbColour *backdrop,
               NbPainter painter,
               gconstpointer subject,
               NbEffort *effort,
               GError **error)
{
  NbOutput output = { NULL, effort };
  cairo_surface_t *surface;
  cairo_t *cr;

  if (!nb_export_check_path (path, error))
    return FALSE;
  output.bytes = g_byte_array_new ();
  surface = create_surface (path, page, backdrop != NULL, &output);
  cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  if (backdrop != NULL)
    {
      nb_set_colour (cr, *backdrop, 1);
      cairo_paint (cr);
    }
  cairo_translate (cr, -floor (page.x), -floor (page.y));
  painter (subject, cr);
  return nb_output_finish (&output, cr, path, error);
}

static void
arrange_for_paper (NbFigure *figure)
{
  NbTheme theme = nb_theme_get_default ();

  theme.palette = nb_figure_shows (figure, NB_MARK_COLOUR) ? nb_palette_get_for_figures ()
                                                           : nb_palette_get_for_paper ();
  nb_figure_arrange (figure, theme,
                     (figure->paper_width > 0 ? figure->paper_width : PAGE_WIDTH) * theme.em);
  if (figure->least_width > 0)
    nb_figure_arrange (figure, theme, figure->least_width);
}

cairo_surface_t *
nb_export_record (NbFigure *figure, NbMarks hidden)
{
  NbFigure shown = *figure;
  cairo_surface_t *recording;
  cairo_t *cr;

  figure->hidden = hidden;
  figure->is_on_paper = TRUE;
  arrange_for_paper (figure);
  recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, ceil (figure->width) + 2 * OVERHANG,
                                                       ceil (figure->height) + 2 * OVERHANG });
  cr = cairo_create (recording);
  if (figure->theme.palette->monochrome)
    nb_drop_colour (cr);
  cairo_translate (cr, OVERHANG, OVERHANG);
  figure->klass->paint (figure, cr);
  cairo_destroy (cr);

  figure->hidden = shown.hidden;
  figure->is_on_paper = FALSE;
  if (shown.theme.palette != NULL)
    nb_figure_arrange (figure, shown.theme, shown.width);
  return recording;
}

NbRect
nb_export_crop (cairo_surface_t *recording)
{
  NbRect ink;

  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  return nb_rect_grow (ink, CROPPED_MARGIN);
}

static void
replay (gconstpointer recording, cairo_t *cr)
{
  cairo_set_source_surface (cr, (cairo_surface_t *) recording, 0, 0);
  cairo_paint (cr);
}

gboolean
nb_export_recording (const char *path,
                     cairo_surface_t *recording,
                     gboolean on_white,
                     NbEffort *effort,
                     GError **error)
{
  return write_picture (path, nb_export_crop (recording), on_white ? &(NbColour){ NB_WHITE } : NULL,
                        replay, recording, effort, error);
}

typedef struct
{
  const NbTable *table;
  NbRect taken;
} Picture;

static void
paint_table (gconstpointer subject, cairo_t *cr)
{
  const Picture *picture = subject;
  const NbTable *table = picture->table;

  if (table->shown->misere)
    nb_label_paint (
        cr, &table->theme, picture->taken.width / 2, HEADING_HEIGHT / 2.0,
        (NbLabel){ nb_words_for_goal (table->shown), table->theme.palette->ink, .bold = TRUE });
  cairo_translate (cr, -floor (picture->taken.x), -floor (picture->taken.y));
  nb_table_paint (table, cr);
}

gboolean
nb_export_table (
    const char *path, NbAnalysis *analysis, NbReveal reveal, NbEffort *effort, GError **error)
{
  g_autoptr (NbTable) table = nb_table_new (nb_theme_get_default (), reveal);
  Picture picture = { table };
  double width;

  if (!nb_export_check_size (analysis->position, error))
    return FALSE;
  table->effort = effort;
  nb_table_set_analysis (table, analysis);
  width = MAX (TABLE_WIDTH, nb_table_get_least_width (table));
  picture.taken = nb_rect_grow (
      nb_table_arrange (table, width, MAX (TABLE_HEIGHT, nb_table_get_least_height (table, width)),
                        LARGEST_UNIT),
      MARGIN);
  if (analysis->position->misere)
    picture.taken =
        nb_rect_unite (picture.taken, nb_rect_shift (picture.taken, 0, -HEADING_HEIGHT));
  return write_picture (
      path, nb_rect_grow ((NbRect){ 0, 0, picture.taken.width, picture.taken.height }, MARGIN),
      &(NbColour){ table->theme.palette->table }, paint_table, &picture, effort, error);
}

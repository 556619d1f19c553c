#include "app/invent/nb-invent-parts.h"

#include "app/widgets/nb-picture.h"

/* In pixels. */
#define WIDTH 64
#define HEIGHT 44
#define CHIP_WIDTH 17
#define CHIP_PITCH 6
#define HEAP_PITCH 23

#define N_HEAPS 3

/* Each heap from its foot up: "o" stays, "x" goes, and "+" arrives. */
static const struct
{
  const char *heaps[N_HEAPS];
  const char *sign; /* It stands in place of the empty heap. */
} pictures[NB_CLAUSE_OTHER + 1] = {
  [NB_CLAUSE_TAKE_ANY] = { { "oxxxxx", "" }, "?" },
  [NB_CLAUSE_TAKE_UP_TO] = { { "oooxxx", "" }, "≤" },
  [NB_CLAUSE_TAKE_EXACTLY] = { { "ooooxx", "" }, "=" },
  [NB_CLAUSE_TAKE_SAME] = { { "ooooxx", "", "ooxx" }, "=" },
  [NB_CLAUSE_TAKE_FROM_TWO] = { { "ooxxxx", "", "ooox" }, "+" },
  [NB_CLAUSE_TAKE_MULTIPLE] = { { "ooxxxx", "", "oo" }, "×" },
  [NB_CLAUSE_MOVE_ON] = { { "oxx", "", "oooo++" }, "→" },
  [NB_CLAUSE_EVEN_OUT] = { { "ooooxx", "", "oo++" }, "→" },
  [NB_CLAUSE_EMPTY_AND_DIVIDE] = { { "++", "", "oooxx" }, "←" },
  [NB_CLAUSE_SPLIT] = { { "oooxxx", "", "+++" }, "÷" },
  [NB_CLAUSE_SPLIT_UNEQUALLY] = { { "ooooxx", "", "++" }, "≠" },
  [NB_CLAUSE_OTHER] = { { "oooo", "", "ooo" }, "…" },
};

static void
paint_chip (cairo_t *cr, const NbPalette *palette, NbRect box, char fate)
{
  nb_path_rounded (cr, nb_rect_grow (box, fate == 'x' ? -0.5 : 0), 2);
  if (fate == 'x')
    nb_stroke (cr, palette->error, 1);
  else
    nb_fill (cr, fate == '+' ? NB_HIGHLIGHT : palette->accent);
}

static void
draw (gconstpointer subject, cairo_t *cr, const NbTheme *theme, NbRect bounds)
{
  NbClauseKind kind = *(const NbClauseKind *) subject;
  const char *const *heaps = pictures[kind].heaps;
  guint count = heaps[N_HEAPS - 1] != NULL ? N_HEAPS : N_HEAPS - 1;
  double scale = MIN (bounds.width / WIDTH, bounds.height / HEIGHT);
  double left = (int) ((bounds.width / scale - (count - 1) * HEAP_PITCH - CHIP_WIDTH) / 2);

  cairo_scale (cr, scale, scale);
  for (guint heap = 0; heap < count; heap++)
    for (guint chip = 0; heaps[heap][chip] != '\0'; chip++)
      paint_chip (cr, theme->palette,
                  (NbRect){ left + heap * HEAP_PITCH, HEIGHT - 3 - (chip + 1) * CHIP_PITCH,
                            CHIP_WIDTH, CHIP_PITCH - 1 },
                  heaps[heap][chip]);
  nb_label_paint (cr, theme, left + HEAP_PITCH + CHIP_WIDTH / 2.0, HEIGHT / 2.0,
                  (NbLabel){ pictures[kind].sign, theme->palette->ink, CHIP_WIDTH, TRUE });
}

GtkWidget *
nb_clause_picture_new (NbClauseKind kind)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height",
                                  HEIGHT, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (area, "clause-picture");
  nb_drawing_area_show (area, draw, &kind, sizeof kind);
  return area;
}

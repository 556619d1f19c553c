#include "app/board/nb-board-private.h"

#include <math.h>

#define N_SCRAPS 70
#define SCRAP_SIZE 9.f

void
nb_snapshot_append_confetti (GtkSnapshot *snapshot, float width, float height, double progress)
{
  static const GdkRGBA colours[] = { { 0.96f, 0.76f, 0.07f, 1 },
                                     { 0.21f, 0.52f, 0.89f, 1 },
                                     { 0.2f, 0.82f, 0.48f, 1 },
                                     { 0.93f, 0.2f, 0.23f, 1 },
                                     { 0.75f, 0.38f, 0.8f, 1 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_SCRAPS; i++)
    {
      /* They are thrown from the two lower corners. */
      double across = g_rand_double_range (rand, 0.05, 0.6) * sqrt (progress),
             lift = g_rand_double_range (rand, 1.6, 3.7);
      GdkRGBA colour = colours[i % G_N_ELEMENTS (colours)];

      colour.alpha = (float) MIN (1, 4 * (1 - progress));
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT ((i % 2 ? 1 - across : across) * width,
                                          (1 - lift * progress * (1 - 0.92 * progress)) * height));
      gtk_snapshot_rotate (snapshot, (float) (g_rand_double_range (rand, -900, 900) * progress));
      gtk_snapshot_append_color (snapshot, &colour,
                                 &GRAPHENE_RECT_INIT (0, 0, SCRAP_SIZE, 0.6f * SCRAP_SIZE));
      gtk_snapshot_restore (snapshot);
    }
}

#pragma once

#include "games/common/graph/nb-graph-game.h"

extern const NbGame nb_game_hackenbush;
extern const NbArt nb_hackenbush_art;

/* nb-fusion.c */

/* The points of a cycle fuse into the one that is nearest to the ground, which is their hub. Each
 * part has a hub of its own on the ground, and those are numbered from NB_GROUND. */
#define NB_MOST_HUBS (NB_GROUND + NB_MOST_TAKEN_EDGES)

typedef struct
{
  guint64 bridges;                   /* The edges that are in no cycle. */
  guint8 below[NB_MOST_TAKEN_EDGES]; /* The hub that each edge grows from. */
  guint8 above[NB_MOST_TAKEN_EDGES]; /* The same, unless it is a bridge. */
  guint8 nimbers[NB_MOST_HUBS];      /* Of all that grows from a hub. */
  guint n_hubs, n_parts;
  guint8 order[NB_MOST_HUBS]; /* Each hub comes after those that grow from it. */
} NbFusion;

NbFusion nb_fusion_find (const NbTerm *term);

/* The edges that grow from @hub, and the stalk that one of them plays like with all above it. */
guint64 nb_fusion_get_branches (const NbFusion *self, const NbTerm *term, guint hub);

static inline guint
nb_fusion_get_stalk (const NbFusion *self, guint edge)
{
  return 1 + (self->bridges & nb_bit (edge) ? self->nimbers[self->above[edge]] : 0);
}

/* nb-hackenbush-reason.c */

/* The scenes of the reason. After these, scene NB_SCENE_FOLD + i folds the hub at order[i]. */
enum
{
  NB_SCENE_CYCLES,
  NB_SCENE_FUSE,
  NB_SCENE_OPEN_LOOPS,
  NB_SCENE_STALKS, /* Every hub is folded. */
  NB_SCENE_FOLD,
};

/* Only so many hubs have a sentence and a scene of their own. */
#define NB_MOST_FOLDS_TOLD 5

gboolean nb_hackenbush_explain (NbReason *reason, guint term, const GArray *wins);

/* nb-folding.c */

void nb_hackenbush_paint_scene (const NbLayout *layout,
                                const NbRemains *remains,
                                const NbBrush *brush,
                                guint64 scene,
                                double progress);

/* Where the part with these @edges stands on the ground. */
NbPoint nb_hackenbush_locate_foot (const NbLayout *layout, guint64 edges);

#include "session/play/nb-journey.h"

#include "session/play/nb-contest.h"
#include "storage/nb-xml.h"

static NbJourneyStage
read_stage (const NbElement *element, guint index, guint land)
{
  NbJourneyStage self = { nb_element_get (element, "id"),
                          nb_element_get_text (element, "title"),
                          nb_element_get_text (element, "text"),
                          nb_element_get (element, "contest"),
                          .index = index,
                          .land = land };
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (self.id));

  while (!g_str_equal (nb_opponent_ids[self.opponent], nb_element_get (element, "opponent")))
    self.opponent++;
  self.picture = nb_contest_fill (self.contest, rand);
  return self;
}

static gpointer
read_stages (gpointer unused)
{
  const NbElement *root = nb_builtin_xml_load ("journey.xml"), *stage;
  GArray *stages = g_array_new (FALSE, FALSE, sizeof (NbJourneyStage));

  for (guint land = 0; land < root->children->len; land++)
    for (guint i = 0;
         (stage = nb_element_find_nth (nb_element_get_child (root, land), "stage", i)) != NULL; i++)
      {
        NbJourneyStage read = read_stage (stage, stages->len, land);

        g_array_append_val (stages, read);
      }
  return stages;
}

static const GArray *
get_stages (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_stages, NULL);
}

guint
nb_journey_count_stages (void)
{
  return get_stages ()->len;
}

const NbJourneyStage *
nb_journey_get_stage (guint index)
{
  return index < get_stages ()->len ? &g_array_index (get_stages (), NbJourneyStage, index) : NULL;
}

const NbJourneyStage *
nb_journey_find_stage (const char *id)
{
  for (guint i = 0; id != NULL && i < get_stages ()->len; i++)
    if (g_str_equal (nb_journey_get_stage (i)->id, id))
      return nb_journey_get_stage (i);
  return NULL;
}

const char *
nb_journey_get_land (guint index)
{
  const NbElement *land = nb_element_find_nth (nb_builtin_xml_load ("journey.xml"), "land", index);

  return land != NULL ? nb_element_get_text (land, "title") : NULL;
}

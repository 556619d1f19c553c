#include "session/learn/nb-goal.h"

#define USUAL_GOAL "lost"

static const char *
get_text (const NbElement *step)
{
  return nb_element_get (step, "goal") != NULL ? nb_element_get (step, "goal") : USUAL_GOAL;
}

static guint64
is_target (NbProbe *probe, gint64 argument, gconstpointer step)
{
  g_autoptr (NbPosition) target = nb_element_get_position (step, "target");

  return nb_position_equal (probe->position, target);
}

static NbCondition *
parse (const NbElement *step, const NbPosition *position, GError **error)
{
  g_autoptr (GArray) quantities = nb_position_list_quantities (position);
  g_autoptr (NbPosition) target = nb_element_get_position (step, "target");

  if (target != NULL)
    g_array_append_vals (quantities,
                         &(NbQuantity){ { "target", .is_flag = TRUE }, is_target, step }, 1);
  return nb_condition_parse (get_text (step), (NbQuantity *) quantities->data, error);
}

gboolean
nb_goal_check (const NbElement *step, const NbPosition *position, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (NbCondition) goal = parse (step, position, &cause);

  return goal != NULL
         || nb_fail (error, NB_ERROR_DAMAGED, "%s %s",
                     _ ("Its goal is unknown, or lacks what it needs."), cause->message);
}

/* A position that lacks something that the goal names does not meet it. */
NbTruth
nb_goal_test (const NbElement *step, NbProbe *probe)
{
  g_autoptr (NbCondition) goal = parse (step, probe->position, NULL);

  return goal != NULL ? nb_condition_test (goal, probe, NULL) : NB_TRUTH_FALSE;
}

gboolean
nb_goal_is_p (const NbElement *step)
{
  return g_str_equal (get_text (step), USUAL_GOAL);
}

gboolean
nb_goal_is_about_length (const NbElement *step, const NbPosition *position)
{
  g_autoptr (NbCondition) goal = parse (step, position, NULL);

  return goal != NULL && nb_condition_uses (goal, "length");
}

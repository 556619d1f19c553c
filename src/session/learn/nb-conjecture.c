#include "session/learn/nb-conjecture.h"

static gboolean
passes (NbClause clause, guint64 value, guint64 first, guint64 last)
{
  switch (clause.test)
    {
    case NB_TEST_EVEN:
    case NB_TEST_ODD:
      return value % 2 == (clause.test == NB_TEST_ODD);
    case NB_TEST_SAME:
      return value == first && value == last;
    case NB_TEST_EQUALS:
      return value == clause.number;
    default:
      value -= clause.test == NB_TEST_ONE_MORE;
      return value != G_MAXUINT64 && (clause.number == 0 ? value == 0 : value % clause.number == 0);
    }
}

static gboolean
is_true (NbClause clause, const NbPosition *position)
{
  guint64 first = nb_term_get_size (&position->terms[0]);
  guint64 last = nb_term_get_size (&position->terms[position->n_terms - 1]);
  const guint64 values[] = { [NB_SUBJECT_HEAPS] = first,
                             [NB_SUBJECT_FIRST] = first,
                             [NB_SUBJECT_LAST] = last,
                             [NB_SUBJECT_TOTAL] = position->n_terms > 1 ? first + last : first,
                             [NB_SUBJECT_DIFFERENCE] = MAX (first, last) - MIN (first, last) };

  return passes (clause, values[clause.subject], first, last)
         && (clause.subject != NB_SUBJECT_HEAPS || passes (clause, last, first, last));
}

gboolean
nb_conjecture_holds_for (const NbConjecture *self, const NbPosition *position)
{
  gboolean first = is_true (self->first, position), second = is_true (self->second, position);

  if (self->joint == NB_JOINT_NONE)
    return first;
  return self->joint == NB_JOINT_AND ? first && second : first || second;
}

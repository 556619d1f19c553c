#include "session/explore/nb-edit.h"

#include "games/jim/nb-jim.h"
#include "games/nb-notation.h"
#include "games/nim/nb-nim.h"

static NbPosition *
resize (const NbPosition *position, guint term, guint64 size, GError **error)
{
  NbTerm resized = position->terms[term];

  return nb_term_resize (&resized, size, error)
             ? nb_position_replace (position, term, resized, error)
             : NULL;
}

static NbPosition *
refuse (const char *reason, GError **error)
{
  nb_fail (error, NB_ERROR_LIMIT, "%s", reason);
  return NULL;
}

static NbPosition *
swap_with_next (const NbPosition *position, guint term, GError **error)
{
  const NbTerm swapped[] = { position->terms[term + 1], position->terms[term] };

  return nb_position_splice (position, term, 2, swapped, 2, error);
}

NbPosition *
nb_edit_apply (const NbPosition *position, guint term, NbEdit edit, GError **error)
{
  guint64 size = nb_term_get_size (&position->terms[term]);

  switch (edit)
    {
    case NB_EDIT_GROW:
      return resize (position, term, size + 1, error);
    case NB_EDIT_SHRINK:
      return size > 0 ? resize (position, term, size - 1, error)
                      : refuse (_ ("It is empty already."), error);
    case NB_EDIT_REMOVE:
      return nb_position_splice (position, term, 1, NULL, 0, error);
    case NB_EDIT_DUPLICATE:
      return nb_position_splice (position, term, 0, &position->terms[term], 1, error);
    case NB_EDIT_MOVE_EARLIER:
      return term > 0 ? swap_with_next (position, term - 1, error)
                      : refuse (_ ("It comes first already."), error);
    default:
      return term + 1 < position->n_terms ? swap_with_next (position, term, error)
                                          : refuse (_ ("It comes last already."), error);
    }
}

NbPosition *
nb_edit_replace_by_nimber (const NbAnalysis *analysis,
                           guint term,
                           NbStandIn stand_in,
                           GError **error)
{
  guint64 nimber = analysis->terms[term].nimber;

  return nimber != NB_UNKNOWN ? nb_position_replace (
             analysis->position, term,
             stand_in == NB_STAND_IN_HEAP ? nb_nim_heap (nimber) : nb_jim_row (nimber), error)
                              : refuse (_ ("Its nimber is not known yet."), error);
}

NbPosition *
nb_edit_toggle_choice (const NbPosition *position, guint term, guint bit, GError **error)
{
  NbTerm edited = position->terms[term];
  const NbParameter *choices = nb_term_find_parameter (&edited, NB_PARAMETER_CHOICES);

  return choices->set (&edited, choices->get (&edited) ^ (guint64) 1 << bit, error)
             ? nb_position_replace (position, term, edited, error)
             : NULL;
}

NbPosition *
nb_edit_resize (const NbPosition *position, guint term, const char *text, GError **error)
{
  guint64 size;

  return nb_parse_count (text, &size) ? resize (position, term, size, error)
                                      : refuse (_ ("Type the size in digits only."), error);
}

NbPosition *
nb_edit_retype (const NbPosition *position, guint term, const char *text, GError **error)
{
  g_autoptr (NbPosition) typed = nb_position_parse (text, error);

  return typed != NULL ? nb_position_splice (position, term, 1, typed->terms, typed->n_terms, error)
                       : NULL;
}

NbPosition *
nb_edit_set_rules (const NbPosition *position, guint term, const NbRules *rules, GError **error)
{
  NbTerm edited = { rules };

  return nb_term_resize (&edited, nb_term_get_size (&position->terms[term]), error)
             ? nb_position_replace (position, term, edited, error)
             : NULL;
}

#include "session/explore/nb-edit.h"

#include "games/jim/nb-jim.h"
#include "games/nb-notation.h"

static NbPosition *
resize (const NbPosition *position, guint term, guint64 size, GError **error)
{
  NbTerm component = position->terms[term];

  return component.game->resize (&component, size, error)
             ? nb_position_replace (position, term, component)
             : NULL;
}

static NbPosition *
refuse (const char *reason, GError **error)
{
  nb_fail (error, NB_ERROR_LIMIT, "%s", reason);
  return NULL;
}

static NbPosition *
swap_with_next (const NbPosition *position, guint term)
{
  const NbTerm swapped[] = { position->terms[term + 1], position->terms[term] };

  return nb_position_splice (position, term, 2, swapped, 2, NULL);
}

NbPosition *
nb_edit_apply (const NbAnalysis *analysis, guint term, NbEdit edit, GError **error)
{
  const NbPosition *position = analysis->position;
  const NbTerm *component = &position->terms[term];
  guint64 size = component->game->get_size (component);
  guint64 nimber = analysis->terms[term].nimber;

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
      return nb_position_splice (position, term, 0, component, 1, error);
    case NB_EDIT_MOVE_EARLIER:
      return term > 0 ? swap_with_next (position, term - 1)
                      : refuse (_ ("It comes first already."), error);
    case NB_EDIT_MOVE_LATER:
      return term + 1 < position->n_terms ? swap_with_next (position, term)
                                          : refuse (_ ("It comes last already."), error);
    default:
      if (nimber == NB_UNKNOWN)
        return refuse (_ ("Its nimber is not known yet."), error);
      return nb_position_replace (position, term,
                                  edit == NB_EDIT_TO_ROW ? nb_jim_from_nimber (nimber)
                                                         : (NbTerm){ &nb_game_nim, nimber, 0 });
    }
}

NbPosition *
nb_edit_set_state (const NbPosition *position, guint term, guint64 state)
{
  return nb_position_replace (position, term, nb_term_with_state (&position->terms[term], state));
}

NbPosition *
nb_edit_toggle_take (const NbPosition *position, guint term, guint take, GError **error)
{
  NbTerm component = position->terms[term];

  return component.game->toggle_take (&component, take, error)
             ? nb_position_replace (position, term, component)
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

/* The changes to a draft's step that take more than one call. */

#include "session/learn/nb-set-draft.h"
#include "session/learn/nb-step-check.h"

gboolean
nb_set_draft_set_attribute (NbSetDraft *self, const char *attribute, const char *value)
{
  NbElement *step = nb_set_draft_copy_step (self);

  nb_element_set (step, attribute, value);
  return nb_set_draft_commit (self, step, nb_set_draft_get_picture (self));
}

gboolean
nb_set_draft_set_position (NbSetDraft *self, const NbPosition *position)
{
  NbElement *step = nb_set_draft_copy_step (self);

  nb_step_set_position (step, nb_set_draft_get_picture (self), position);
  return nb_set_draft_commit (self, step, nb_set_draft_get_picture (self));
}

void
nb_set_draft_set_kind (NbSetDraft *self, const char *kind)
{
  NbElement *step = nb_set_draft_copy_step (self);

  nb_step_set_kind (step, kind, FALSE);
  if (!nb_step_data_check (step, NULL))
    {
      nb_element_free (step);
      step = nb_set_draft_copy_step (self);
      nb_step_set_kind (step, kind, TRUE);
    }
  nb_set_draft_commit (self, step, nb_step_get_main_picture (step));
}

void
nb_set_draft_play (NbSetDraft *self, NbMove move)
{
  NbStepPicture picture = nb_set_draft_get_picture (self);
  NbElement *step = nb_set_draft_copy_step (self);
  const NbElement *holder = nb_step_find_holder (step, picture);
  gboolean is_reason = picture.kind == NB_PICTURE_REASON;
  g_autoptr (NbPosition) before = NULL;
  g_autoptr (NbPosition) after = NULL;
  g_auto (NbBeat) beat = { 0 };

  nb_set_draft_look (self, picture, &beat);
  before = nb_beat_get_picture (&beat);
  after = nb_position_play (before, move, NULL);
  if (is_reason
      && (nb_element_get (holder, "position") != NULL || nb_element_get (holder, "at") != NULL))
    nb_element_set (nb_step_insert_reason (step, ++picture.index), "show",
                    nb_element_get (holder, "show"));
  nb_step_set_position (step, picture, after != NULL ? after : before);
  if (is_reason)
    nb_element_set (nb_step_find_holder (step, picture), "played", "yes");
  nb_set_draft_commit (self, step, picture);
}

#include "draw/nb-layout.h"

static const NbLayoutClass *const classes[] = {
  &nb_layout_nim, &nb_layout_jim, &nb_layout_take_away, &nb_layout_pyranim, &nb_layout_pins,
};

NbLayout *
nb_layout_new (const NbTerm *component, guint64 room)
{
  NbLayout *self = g_new0 (NbLayout, 1);

  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    if (classes[i]->game == component->game)
      self->klass = classes[i];
  g_assert (self->klass != NULL);

  self->component = *component;
  self->room = room;
  self->tokens = g_array_new (FALSE, FALSE, sizeof (NbToken));
  self->klass->lay_out (self);
  return self;
}

NbLayout *
nb_layout_new_after (const NbLayout *self, guint64 state)
{
  NbTerm after = nb_term_with_state (&self->component, state);

  return nb_layout_new (&after, self->room);
}

void
nb_layout_free (NbLayout *self)
{
  g_array_unref (self->tokens);
  g_free (self);
}

gboolean
nb_layout_is_pile (const NbLayout *self)
{
  return nb_layout_get_token (self, 0)->look == NB_LOOK_PILE;
}

char *
nb_preview_taking_chips (guint64 count)
{
  return g_strdup_printf (NB_NGETTEXT ("Takes %" PRIu64 " chip", "Takes %" PRIu64 " chips", count),
                          count);
}

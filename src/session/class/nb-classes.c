#include "session/class/nb-classes.h"

#include "core/nb-signals.h"

struct _NbClasses
{
  GObject parent_instance;
  NbAutosave *autosave;
  GPtrArray *memberships, *desks;
  NbMembership *current;
};

G_DEFINE_FINAL_TYPE (NbClasses, nb_classes, G_TYPE_OBJECT)

/* A memory stick may come back under another path. The work that waits for it follows it there. */
static void
redirect_others (NbClasses *self, const NbCharter *charter)
{
  const char *folder = nb_membership_get_folder (self->current);

  for (guint i = 0; i < self->memberships->len; i++)
    {
      NbMembership *other = self->memberships->pdata[i];
      const NbCharter *known = nb_membership_get_charter (other);

      if (known != NULL && g_str_equal (known->key, charter->key)
          && !g_str_equal (nb_membership_get_folder (other), folder))
        nb_membership_follow (other, folder);
    }
}

static void
on_membership_changed (NbClasses *self, NbMembership *membership)
{
  if (self->current != NULL && nb_membership_get_state (self->current) == NB_FOLDER_READY)
    redirect_others (self, nb_membership_get_charter (self->current));
  if (membership == self->current)
    g_signal_emit_by_name (self, "changed");
}

static void
on_signed_in (NbClasses *self)
{
  /* Pupils use this computer, so one of them could otherwise reset a password. */
  nb_class_keys_forget (self->autosave);
  g_signal_emit_by_name (self, "signed-in");
}

static void
on_gone (NbClasses *self, NbMembership *membership)
{
  g_ptr_array_remove (self->memberships, membership);
}

static NbMembership *
add_membership (NbClasses *self, NbTie *tie)
{
  NbMembership *membership = nb_membership_new (self->autosave, tie);

  nb_signal_listen (membership, "changed", on_membership_changed, self);
  nb_signal_listen (membership, "signed-in", on_signed_in, self);
  nb_signal_listen (membership, "gone", on_gone, self);
  g_ptr_array_add (self->memberships, membership);
  return membership;
}

static void
on_set_found (NbClasses *self, NbChapter *set)
{
  g_signal_emit_by_name (self, "found-set", set);
}

static void
on_desk_changed (NbClasses *self, NbClassDesk *desk)
{
  g_signal_emit_by_name (self, "wants-sets", desk);
}

static NbClassDesk *
add_desk (NbClasses *self, NbTie *tie)
{
  NbClassDesk *desk = nb_class_desk_new (self->autosave, tie);

  nb_signal_listen (desk, "found-set", on_set_found, self);
  nb_signal_listen (desk, "plan-changed", on_desk_changed, self);
  g_ptr_array_add (self->desks, desk);
  return desk;
}

NbClasses *
nb_classes_load (NbAutosave *autosave)
{
  NbClasses *self = g_object_new (NB_TYPE_CLASSES, NULL);
  g_autoptr (GPtrArray) joined = nb_ties_load (autosave, NB_JOINED_FOLDER);
  g_autoptr (GPtrArray) taught = nb_ties_load (autosave, NB_TAUGHT_FOLDER);

  self->autosave = autosave;
  for (guint i = 0; i < joined->len; i++)
    add_membership (self, joined->pdata[i]);
  for (guint i = 0; i < taught->len; i++)
    add_desk (self, taught->pdata[i]);
  return self;
}

static NbMembership *
find_or_add_membership (NbClasses *self, const char *folder)
{
  NbMembership *found = NULL;

  for (guint i = 0; i < self->memberships->len; i++)
    {
      NbMembership *membership = self->memberships->pdata[i];

      if (!g_str_equal (nb_membership_get_folder (membership), folder))
        continue;
      if (!nb_membership_has_left (membership))
        return membership;
      if (nb_membership_get_state (membership) != NB_FOLDER_FOREIGN)
        found = membership;
    }
  return found != NULL ? found : add_membership (self, nb_tie_new (NB_JOINED_FOLDER, folder));
}

void
nb_classes_join (NbClasses *self, const char *folder)
{
  NbMembership *old = self->current;

  for (guint i = 0; i < self->desks->len; i++)
    nb_class_desk_lock (self->desks->pdata[i]);
  self->current = find_or_add_membership (self, folder);
  if (self->current == old)
    return;
  nb_membership_set_current (self->current, TRUE);
  if (old != NULL)
    nb_membership_set_current (old, FALSE);
}

void
nb_classes_leave (NbClasses *self)
{
  NbMembership *old = g_steal_pointer (&self->current);

  g_signal_emit_by_name (self, "changed");
  if (old != NULL)
    nb_membership_leave (old);
}

NbMembership *
nb_classes_get_current (NbClasses *self)
{
  return self->current;
}

NbClassDesk *
nb_classes_get_desk (NbClasses *self, const char *folder)
{
  for (guint i = 0; i < self->desks->len; i++)
    if (g_str_equal (nb_class_desk_get_folder (self->desks->pdata[i]), folder))
      return self->desks->pdata[i];
  return add_desk (self, nb_tie_new (NB_TAUGHT_FOLDER, folder));
}

const GPtrArray *
nb_classes_list_desks (NbClasses *self)
{
  return self->desks;
}

static void
nb_classes_finalize (GObject *object)
{
  g_ptr_array_unref (NB_CLASSES (object)->memberships);
  g_ptr_array_unref (NB_CLASSES (object)->desks);
  G_OBJECT_CLASS (nb_classes_parent_class)->finalize (object);
}

static void
nb_classes_class_init (NbClassesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_classes_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "signed-in", G_TYPE_NONE);
  nb_signal_new (klass, "found-set", G_TYPE_POINTER);
  nb_signal_new (klass, "wants-sets", G_TYPE_POINTER);
}

static void
nb_classes_init (NbClasses *self)
{
  self->memberships = g_ptr_array_new_with_free_func (g_object_unref);
  self->desks = g_ptr_array_new_with_free_func (g_object_unref);
}

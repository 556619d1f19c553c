#include "app/nb-view.h"

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  N_PROPERTIES
};

typedef struct
{
  gboolean values[N_PROPERTIES];
} NbViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NbView, nb_view, ADW_TYPE_BIN)

static GParamSpec *properties[N_PROPERTIES];

static void
set_flag (NbView *self, guint id, gboolean value)
{
  NbViewPrivate *priv = nb_view_get_instance_private (self);

  if (priv->values[id] == value)
    return;
  priv->values[id] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
nb_view_set_history (NbView *self, gboolean can_undo, gboolean can_redo)
{
  set_flag (self, PROP_CAN_UNDO, can_undo);
  set_flag (self, PROP_CAN_REDO, can_redo);
}

static void
nb_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  NbViewPrivate *priv = nb_view_get_instance_private (NB_VIEW (object));

  g_value_set_boolean (value, priv->values[id]);
}

static void
nb_view_class_init (NbViewClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = nb_view_get_property;
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_CAN_REDO] =
      g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);
}

static void
nb_view_init (NbView *self)
{
}

#include "app/learn/editor/nb-editor-parts.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

#define PICTURE_WIDTH 84
#define PICTURE_HEIGHT 54
#define NAME_CHARACTERS 11

struct _NbPictureStrip
{
  AdwBin parent_instance;
  NbSetDraft *draft;
  gboolean lists_reasons;
  GArray *pictures; /* Of NbStepPicture, one for each button. */
  GPtrArray *buttons;
};

G_DEFINE_FINAL_TYPE (NbPictureStrip, nb_picture_strip, ADW_TYPE_BIN)

static void
list_pictures (NbPictureStrip *self)
{
  const NbElement *step = nb_set_draft_get_step (self->draft);

  g_array_set_size (self->pictures, 0);
  for (NbPictureKind kind = NB_PICTURE_CASE; kind <= NB_PICTURE_REASON; kind++)
    for (NbStepPicture picture = { kind }; (kind == NB_PICTURE_REASON) == self->lists_reasons
                                           && nb_step_find_holder (step, picture) != NULL;
         picture.index++)
      g_array_append_val (self->pictures, picture);
}

static char *
name_picture (const NbElement *step, NbStepPicture picture)
{
  const NbElement *holder = nb_step_find_holder (step, picture);

  switch (picture.kind)
    {
    case NB_PICTURE_TARGET:
      return g_strdup (_ ("To reach"));
    case NB_PICTURE_GRID:
      return g_strdup (_ ("Last cell"));
    case NB_PICTURE_SEARCH:
      return g_strdup (_ ("Test up to"));
    case NB_PICTURE_REASON:
      return g_strdup_printf ("%u. %s", picture.index + 1,
                              nb_reason_data_is_the_solvers (holder)
                                  ? _ ("The app’s reason")
                                  : nb_element_get_text (holder, NULL));
    default:
      return nb_element_get (step, "grid") != NULL
                 ? g_strdup (_ ("First cell"))
                 : g_strdup_printf (_ ("Position %u"), picture.index + 1);
    }
}

static void
on_clicked (NbPictureStrip *self, GtkButton *button)
{
  guint index = 0;

  g_ptr_array_find (self->buttons, button, &index);
  nb_set_draft_select_picture (self->draft, g_array_index (self->pictures, NbStepPicture, index));
}

static void
add_button (NbPictureStrip *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), nb_thumbnail_new (NULL, PICTURE_WIDTH, PICTURE_HEIGHT));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "max-width-chars", NAME_CHARACTERS, NULL));
  nb_signal_listen (button, "clicked", on_clicked, self);
  nb_wrap_box_append (NB_WRAP_BOX (adw_bin_get_child (ADW_BIN (self))), button);
  g_ptr_array_add (self->buttons, button);
}

static void
show_picture (NbPictureStrip *self, GtkWidget *button, NbStepPicture picture, NbDraftChange change)
{
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));
  NbStepPicture selected = nb_set_draft_get_picture (self->draft);
  g_autofree char *name = name_picture (nb_set_draft_get_step (self->draft), picture);
  g_autoptr (NbPosition) position = NULL;
  g_auto (NbBeat) beat = { 0 };

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), g_strdelimit (name, "\n", ' '));
  gtk_widget_set_tooltip_text (button, name);
  nb_widget_set_accessible_name (button, name);
  if (change == NB_DRAFT_WORDS)
    return;
  nb_set_draft_look (self->draft, picture, &beat);
  position = nb_beat_get_picture (&beat);
  nb_thumbnail_set_move (gtk_widget_get_first_child (box), position, (NbMove){ NB_ALL_TERMS });
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                selected.kind == picture.kind && selected.index == picture.index);
}

/* The buttons stay, so that the focus does. */
static void
update (NbPictureStrip *self, NbDraftChange change)
{
  list_pictures (self);
  while (self->buttons->len < self->pictures->len)
    add_button (self);
  for (guint i = 0; i < self->buttons->len; i++)
    {
      gtk_widget_set_visible (self->buttons->pdata[i], i < self->pictures->len);
      if (i < self->pictures->len)
        show_picture (self, self->buttons->pdata[i],
                      g_array_index (self->pictures, NbStepPicture, i), change);
    }
}

static void
nb_picture_strip_finalize (GObject *object)
{
  g_array_unref (NB_PICTURE_STRIP (object)->pictures);
  g_ptr_array_unref (NB_PICTURE_STRIP (object)->buttons);
  G_OBJECT_CLASS (nb_picture_strip_parent_class)->finalize (object);
}

static void
nb_picture_strip_class_init (NbPictureStripClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_picture_strip_finalize;
}

static void
nb_picture_strip_init (NbPictureStrip *self)
{
  self->pictures = g_array_new (FALSE, FALSE, sizeof (NbStepPicture));
  self->buttons = g_ptr_array_new ();
  adw_bin_set_child (ADW_BIN (self), g_object_new (NB_TYPE_WRAP_BOX, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "pictures");
}

GtkWidget *
nb_picture_strip_new (NbSetDraft *draft, gboolean lists_reasons)
{
  NbPictureStrip *self = g_object_new (NB_TYPE_PICTURE_STRIP, NULL);

  self->draft = draft;
  self->lists_reasons = lists_reasons;
  nb_signal_listen (draft, "changed", update, self);
  return GTK_WIDGET (self);
}

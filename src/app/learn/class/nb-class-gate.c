#include "app/learn/class/nb-desk-pages.h"

#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

#define PROGRESS_MILLISECONDS 100

typedef enum
{
  FORM_NONE,
  FORM_FOLDER,
  FORM_WAIT,
  FORM_UNUSABLE,
  FORM_SET_UP,
  FORM_UNLOCK,
  FORM_NEW_PASSWORD,
} Form;

struct _NbClassGate
{
  NbView parent_instance;
  GtkImage *emblem;
  GtkLabel *title, *path, *text, *complaint;
  GtkWidget *fields, *name, *password, *repeat, *own_row, *go, *forgot, *cancel, *another;
  GtkSwitch *own;
  GtkProgressBar *progress;
  GtkBox *known;

  NbClassDesk *desk;
  Form form;
  gboolean wants_new_password;
  guint progress_timeout; /* While the desk is busy. */
};

G_DEFINE_FINAL_TYPE (NbClassGate, nb_class_gate, NB_TYPE_VIEW)

static const struct
{
  const char *title, *text, *verb;
} words[] = {
  [FORM_FOLDER] = { N_ ("A Class Is a Folder"),
                    N_ ("Choose one that all the pupils’ computers can write to, such as an empty folder on a network share. There is no server, and there are no accounts."),
                    N_ ("Choose the Folder…") },
  [FORM_WAIT] = { N_ ("Looking at the Folder…") },
  [FORM_UNUSABLE] = { N_ ("This Folder Cannot Be Used"), NULL, N_ ("Choose the Folder…") },
  [FORM_SET_UP] = { N_ ("New Class"),
                    N_ ("Only this password opens the results of the class. Any sets and results that the folder has are taken in."),
                    N_ ("Set Up the Class") },
  [FORM_UNLOCK] = { NULL, N_ ("Type the teacher’s password to see the results."), N_ ("Open") },
  [FORM_NEW_PASSWORD] = { N_ ("New Password"), N_ ("The pupils’ work and codes stay as they are."),
                          N_ ("Set the Password") },
};

static Form
choose_form (NbClassGate *self)
{
  static const Form forms[] = { [NB_DESK_LOOKING] = FORM_WAIT,
                                [NB_DESK_UNUSABLE] = FORM_UNUSABLE,
                                [NB_DESK_NOT_SET_UP] = FORM_SET_UP,
                                [NB_DESK_LOCKED] = FORM_UNLOCK,
                                [NB_DESK_OPEN] = FORM_NONE };

  if (self->desk == NULL)
    return FORM_FOLDER;
  return self->wants_new_password ? FORM_NEW_PASSWORD : forms[nb_class_desk_get_state (self->desk)];
}

static gboolean
asks_twice (NbClassGate *self)
{
  return self->form == FORM_SET_UP || self->form == FORM_NEW_PASSWORD;
}

static gboolean
nb_class_gate_grab_focus (GtkWidget *widget)
{
  NbClassGate *self = NB_CLASS_GATE (widget);

  if (!gtk_widget_get_visible (self->fields))
    return gtk_widget_grab_focus (gtk_widget_get_visible (self->go) ? self->go : self->another);
  return gtk_widget_grab_focus (self->form == FORM_SET_UP ? self->name : self->password);
}

static void
start_form (NbClassGate *self, Form form)
{
  g_autofree char *name = self->desk != NULL ? nb_class_desk_get_name (self->desk) : g_strdup ("");

  self->form = form;
  gtk_editable_set_text (GTK_EDITABLE (self->name), name);
  gtk_editable_set_text (GTK_EDITABLE (self->password), "");
  gtk_editable_set_text (GTK_EDITABLE (self->repeat), "");
  gtk_switch_set_active (self->own,
                         form == FORM_SET_UP
                             || (form == FORM_UNLOCK && nb_class_desk_has_kept_key (self->desk)));
  gtk_image_set_from_icon_name (self->emblem, form == FORM_UNLOCK || form == FORM_NEW_PASSWORD
                                                  ? "dialog-password-symbolic"
                                                  : "system-users-symbolic");
  nb_label_show (self->complaint, NULL);
  nb_label_show (self->title, words[form].title != NULL ? _ (words[form].title) : name);
  gtk_widget_set_visible (self->fields, form >= FORM_SET_UP);
  gtk_widget_set_visible (self->name, form == FORM_SET_UP);
  gtk_widget_set_visible (self->repeat, asks_twice (self));
  gtk_widget_set_visible (self->own_row, form != FORM_NEW_PASSWORD);
  gtk_widget_set_visible (self->go, words[form].verb != NULL);
  gtk_widget_set_visible (self->forgot, form == FORM_UNLOCK);
  gtk_widget_set_visible (self->cancel, form == FORM_NEW_PASSWORD);
  gtk_widget_set_visible (self->another, form != FORM_FOLDER && form != FORM_NEW_PASSWORD);
  if (words[form].verb != NULL)
    gtk_button_set_label (GTK_BUTTON (self->go), _ (words[form].verb));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
show_progress (gpointer data)
{
  NbClassGate *self = data;
  double fraction;

  nb_class_desk_is_busy (self->desk, &fraction);
  nb_progress_bar_show (self->progress, fraction > 0 ? fraction : -1);
  return G_SOURCE_CONTINUE;
}

static void
update (NbClassGate *self)
{
  gboolean is_busy = self->desk != NULL && nb_class_desk_is_busy (self->desk, NULL);
  g_autofree char *problem =
      self->desk != NULL ? nb_class_desk_describe_problem (self->desk) : NULL;
  g_autofree char *path =
      self->desk != NULL ? g_filename_display_name (nb_class_desk_get_folder (self->desk)) : NULL;

  if (self->progress_timeout != 0 && !is_busy)
    self->wants_new_password = FALSE;
  if (choose_form (self) != self->form)
    start_form (self, choose_form (self));
  nb_label_show (self->path, path);
  nb_label_show (self->text, words[self->form].text != NULL ? _ (words[self->form].text) : problem);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_busy);
  g_clear_handle_id (&self->progress_timeout, g_source_remove);
  if (is_busy)
    self->progress_timeout = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
}

static void
offer_classes (NbClassGate *self, const GPtrArray *desks)
{
  nb_widget_unparent_children (self->known);
  for (guint i = 0; self->desk == NULL && i < desks->len; i++)
    {
      g_autofree char *name = nb_class_desk_get_name (desks->pdata[i]);
      g_autofree char *label = g_strdup_printf (_ ("Open “%s”"), name);
      GtkWidget *button;

      if (nb_class_desk_get_state (desks->pdata[i]) < NB_DESK_LOCKED)
        continue;
      button = gtk_button_new ();
      nb_button_set_short_label (button, label);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "^ay",
                                        nb_class_desk_get_folder (desks->pdata[i]));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "class.open");
      gtk_box_append (self->known, button);
    }
}

void
nb_class_gate_show (NbClassGate *self, NbClassDesk *desk, const GPtrArray *known)
{
  if (desk != self->desk)
    {
      self->form = FORM_NONE;
      self->wants_new_password = FALSE;
    }
  self->desk = desk;
  offer_classes (self, known);
  update (self);
}

void
nb_class_gate_complain (NbClassGate *self, const char *message)
{
  nb_label_show (self->complaint, message);
  gtk_widget_grab_focus (self->password);
}

void
nb_class_gate_ask_for_new_password (NbClassGate *self)
{
  self->wants_new_password = TRUE;
  update (self);
}

gboolean
nb_class_gate_wants_new_password (NbClassGate *self)
{
  return self->wants_new_password;
}

static void
on_forgot (NbClassGate *self)
{
  if (nb_class_desk_has_kept_key (self->desk))
    nb_class_gate_ask_for_new_password (self);
  else
    nb_class_gate_complain (self, _ ("Only the teacher’s own computer can reset the password."));
}

static void
on_cancel (NbClassGate *self)
{
  self->wants_new_password = FALSE;
  g_signal_emit_by_name (self, "cancelled");
}

/* Enter goes on to the next field that is still to be filled in. */
static gboolean
leads_on (NbClassGate *self, GtkWidget *from)
{
  GtkWidget *next = from == self->name ? self->password : self->repeat;

  return (from == self->name || (from == self->password && asks_twice (self)))
         && *gtk_editable_get_text (GTK_EDITABLE (next)) == '\0' && gtk_widget_grab_focus (next);
}

static void
submit (NbClassGate *self, GtkWidget *from)
{
  const char *password = gtk_editable_get_text (GTK_EDITABLE (self->password));
  g_autoptr (GError) error = NULL;

  if (self->progress_timeout != 0 || leads_on (self, from))
    return;
  nb_label_show (self->complaint, NULL);
  if (self->form < FORM_SET_UP)
    gtk_widget_activate_action (GTK_WIDGET (self), "class.choose", NULL);
  else if (self->form == FORM_UNLOCK)
    nb_class_desk_unlock (self->desk, password, gtk_switch_get_active (self->own));
  else if (!nb_password_check (password, &error))
    nb_class_gate_complain (self, error->message);
  else if (!g_str_equal (password, gtk_editable_get_text (GTK_EDITABLE (self->repeat))))
    nb_class_gate_complain (self, _ ("The two passwords differ."));
  else if (self->form == FORM_SET_UP)
    nb_class_desk_set_up (self->desk, gtk_editable_get_text (GTK_EDITABLE (self->name)), password,
                          gtk_switch_get_active (self->own));
  else
    nb_class_desk_set_password (self->desk, password);
}

static void
nb_class_gate_dispose (GObject *object)
{
  g_clear_handle_id (&NB_CLASS_GATE (object)->progress_timeout, g_source_remove);
  G_OBJECT_CLASS (nb_class_gate_parent_class)->dispose (object);
}

static void
nb_class_gate_class_init (NbClassGateClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("class/class-gate.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, emblem);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, title);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, path);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, text);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, complaint);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, fields);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, name);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, password);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, repeat);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, own_row);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, go);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, forgot);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, cancel);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, another);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, own);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, progress);
  gtk_widget_class_bind_template_child (widget_class, NbClassGate, known);
  gtk_widget_class_bind_template_callback (widget_class, submit);
  gtk_widget_class_bind_template_callback (widget_class, on_forgot);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  G_OBJECT_CLASS (klass)->dispose = nb_class_gate_dispose;
  widget_class->grab_focus = nb_class_gate_grab_focus;
  nb_signal_new (klass, "cancelled", G_TYPE_NONE);
}

static void
nb_class_gate_init (NbClassGate *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

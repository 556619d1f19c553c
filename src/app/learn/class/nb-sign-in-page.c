#include "app/learn/class/nb-class-pages.h"

#include "app/learn/class/nb-name-list.h"
#include "app/widgets/nb-ask.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

struct _NbSignInPage
{
  NbView parent_instance;
  GtkLabel *class_name, *greeting, *welcome, *new_code, *complaint;
  GtkStack *forms;
  GtkWidget *name_form, *code_form, *welcome_form, *spinner;
  GtkWidget *name, *code, *enrol, *pick, *namesake, *start, *footer;
  NbNameList *names;
  GtkCheckButton *stay;

  NbClassroom *classroom;
  NbMembership *class; /* A weak pointer. */
  NbCard *card;        /* Of the pupil whose code is asked for, or NULL. */
};

G_DEFINE_FINAL_TYPE (NbSignInPage, nb_sign_in_page, NB_TYPE_VIEW)

static char *
get_typed_name (NbSignInPage *self)
{
  return nb_pupil_tidy_name (gtk_editable_get_text (GTK_EDITABLE (self->name)));
}

static gboolean
nb_sign_in_page_grab_focus (GtkWidget *widget)
{
  NbSignInPage *self = NB_SIGN_IN_PAGE (widget);
  GtkWidget *form = gtk_stack_get_visible_child (self->forms);

  if (form == self->welcome_form)
    return gtk_widget_grab_focus (self->start);
  return gtk_widget_grab_focus (form == self->code_form ? self->code : self->name);
}

static GtkWidget *
choose_form (NbSignInPage *self)
{
  if (nb_membership_get_pupil (self->class) != NULL)
    return self->welcome_form;
  if (nb_membership_get_state (self->class) == NB_FOLDER_UNSEEN
      || nb_membership_is_signing_in (self->class))
    return self->spinner;
  return self->card != NULL ? self->code_form : self->name_form;
}

static void
update (NbSignInPage *self)
{
  g_autofree char *typed = get_typed_name (self);
  g_autofree char *class_name = NULL;
  GtkWidget *form;
  gboolean lists;

  if (self->class == NULL)
    return;
  class_name = nb_membership_get_name (self->class);
  form = choose_form (self);
  nb_label_show (self->class_name, class_name);
  if (form == self->name_form)
    nb_name_list_show (self->names, nb_membership_get_roster (self->class), typed);
  lists = nb_name_list_get_cards (self->names)->len > 0;
  gtk_widget_set_visible (self->pick, lists);
  gtk_widget_set_visible (GTK_WIDGET (self->names), lists);
  gtk_widget_set_sensitive (self->enrol, *typed != '\0');
  gtk_widget_set_visible (self->footer, form != self->welcome_form);
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner), form == self->spinner);
  if (form == gtk_stack_get_visible_child (self->forms))
    return;
  gtk_stack_set_visible_child (self->forms, form);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
start_over (NbSignInPage *self)
{
  g_clear_pointer (&self->card, nb_card_unref);
  nb_label_show (self->complaint, NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->code), "");
  nb_name_list_unselect (self->names);
  update (self);
}

static void
enrol (NbSignInPage *self)
{
  g_autofree char *name = get_typed_name (self);

  nb_membership_enrol (self->class, name, gtk_check_button_get_active (self->stay));
  start_over (self);
}

static void
on_code_entered (NbSignInPage *self)
{
  nb_label_show (self->complaint, NULL);
  nb_membership_sign_in (self->class, self->card, gtk_editable_get_text (GTK_EDITABLE (self->code)),
                         gtk_check_button_get_active (self->stay));
  update (self);
}

static void
ask_for_code (NbSignInPage *self, NbCard *card)
{
  g_autofree char *greeting = g_strdup_printf (_ ("Are You %s?"), card->name);
  g_autofree char *typed = get_typed_name (self);

  g_clear_pointer (&self->card, nb_card_unref);
  self->card = nb_card_ref (card);
  nb_label_show (self->greeting, greeting);
  nb_label_show (self->complaint, NULL);
  gtk_widget_set_visible (self->namesake, nb_pupil_names_match (typed, card->name));
  update (self);
}

/* A card that waits for its class to be set up is open, and needs no code. */
static void
on_chosen (NbSignInPage *self)
{
  ask_for_code (self, nb_name_list_get_selected (self->names));
  if (self->card->code != NULL)
    on_code_entered (self);
}

/* A name that is taken, however it is spelt, is asked about first. */
static void
on_enrol (NbSignInPage *self)
{
  g_autofree char *typed = get_typed_name (self);
  const GPtrArray *cards = nb_name_list_get_cards (self->names);

  for (guint i = 0; i < cards->len; i++)
    if (nb_pupil_names_match (typed, ((NbCard *) cards->pdata[i])->name))
      {
        ask_for_code (self, cards->pdata[i]);
        return;
      }
  enrol (self);
}

static void
on_name_entered (NbSignInPage *self)
{
  const GPtrArray *cards = nb_name_list_get_cards (self->names);

  if (cards->len == 1)
    ask_for_code (self, cards->pdata[0]);
  else if (cards->len > 1)
    gtk_widget_child_focus (GTK_WIDGET (self->names), GTK_DIR_TAB_FORWARD);
  else if (gtk_widget_get_sensitive (self->enrol))
    enrol (self);
}

/* Nothing of one pupil is left for the next. */
static void
clear (NbSignInPage *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->name), "");
  gtk_check_button_set_active (self->stay, FALSE);
  nb_label_show (self->new_code, "");
  start_over (self);
}

static void
finish (NbSignInPage *self)
{
  clear (self);
  g_signal_emit_by_name (self, "done");
}

static void
on_signed_in (NbSignInPage *self, gboolean is_new)
{
  g_autofree char *welcome =
      g_strdup_printf (_ ("Welcome, %s"), nb_membership_get_pupil (self->class)->name);

  clear (self);
  if (!is_new)
    {
      finish (self);
      return;
    }
  nb_label_show (self->welcome, welcome);
  nb_label_show (self->new_code, nb_membership_get_code (self->class));
}

static void
on_refused (NbSignInPage *self, const char *message)
{
  update (self);
  nb_label_show (self->complaint, message);
}

static void
on_leaving (gpointer self, GtkWidget *field)
{
  nb_classroom_leave (NB_SIGN_IN_PAGE (self)->classroom);
}

static void
ask_to_leave (NbSignInPage *self)
{
  nb_ask (
      self,
      (NbPrompt){
          _ ("Leave the Class?"),
          _ ("The work of the class is cleared from this computer once it has been handed in. It stays in the class folder, and comes back with each pupil’s code."),
          _ ("_Leave"), TRUE },
      on_leaving);
}

static void
follow_class (NbSignInPage *self)
{
  NbMembership *class = nb_classroom_get_class (self->classroom);

  if (class != self->class)
    {
      if (self->class != NULL)
        g_signal_handlers_disconnect_by_data (self->class, self);
      g_set_weak_pointer (&self->class, class);
      clear (self);
      if (class == NULL)
        return;
      nb_signal_listen (class, "signed-in", on_signed_in, self);
      nb_signal_listen (class, "refused", on_refused, self);
    }
  update (self);
}

static void
nb_sign_in_page_finalize (GObject *object)
{
  g_clear_weak_pointer (&NB_SIGN_IN_PAGE (object)->class);
  g_clear_pointer (&NB_SIGN_IN_PAGE (object)->card, nb_card_unref);
  G_OBJECT_CLASS (nb_sign_in_page_parent_class)->finalize (object);
}

static void
nb_sign_in_page_class_init (NbSignInPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_sign_in_page_finalize;
  g_type_ensure (NB_TYPE_NAME_LIST);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("class/sign-in-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, class_name);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, greeting);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, welcome);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, new_code);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, complaint);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, forms);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, name_form);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, code_form);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, welcome_form);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, name);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, code);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, enrol);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, pick);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, namesake);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, start);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, footer);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, names);
  gtk_widget_class_bind_template_child (widget_class, NbSignInPage, stay);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_enrol);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_code_entered);
  gtk_widget_class_bind_template_callback (widget_class, enrol);
  gtk_widget_class_bind_template_callback (widget_class, start_over);
  gtk_widget_class_bind_template_callback (widget_class, finish);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_leave);
  widget_class->grab_focus = nb_sign_in_page_grab_focus;
  nb_signal_new (klass, "done", G_TYPE_NONE);
}

static void
nb_sign_in_page_init (NbSignInPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_name_list_choose_by_click (self->names);
}

void
nb_sign_in_page_attach (NbSignInPage *self, NbClassroom *classroom)
{
  self->classroom = classroom;
  nb_signal_listen (classroom, "changed", follow_class, self);
  follow_class (self);
}

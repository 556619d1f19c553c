#include "app/learn/class/nb-desk-pages.h"

#include "app/learn/class/nb-name-list.h"
#include "app/learn/nb-handouts.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-ask.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "paint/print/nb-code-slips.h"

struct _NbPupilsPage
{
  NbView parent_instance;
  GtkEditable *search;
  NbNameList *names;
  GtkWidget *hint, *summary, *tools;
  GtkLabel *name, *code, *problem;

  GSettings *settings;
  NbClassDesk *desk;
  char *subject; /* The id of the pupil that a question or an offer to undo is about. */
};

G_DEFINE_FINAL_TYPE (NbPupilsPage, nb_pupils_page, NB_TYPE_VIEW)

static GPtrArray *
get_rows (NbPupilsPage *self)
{
  return self->desk != NULL ? nb_class_desk_get_rows (self->desk) : NULL;
}

static const NbResultRow *
get_selected (NbPupilsPage *self)
{
  const NbCard *card = nb_name_list_get_selected (self->names);

  return nb_result_rows_find (get_rows (self), card != NULL ? card->id : NULL);
}

static void
show_selected (NbPupilsPage *self)
{
  const NbResultRow *row = get_selected (self);

  gtk_widget_set_visible (self->hint, row == NULL && nb_name_list_get_cards (self->names)->len > 0);
  gtk_widget_set_visible (self->summary, row != NULL);
  gtk_widget_set_visible (self->tools, row != NULL);
  nb_label_show (self->name, row != NULL ? row->pupil->name : "");
  nb_label_show (self->code, row != NULL ? row->card->code : "");
  nb_label_show (self->problem, row != NULL ? row->problem : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pupils.merge",
                                 row != NULL && get_rows (self)->len > 1);
}

static void
list_pupils (NbPupilsPage *self)
{
  const GPtrArray *rows = gtk_widget_get_mapped (GTK_WIDGET (self)) ? get_rows (self) : NULL;
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();

  for (guint i = 0; rows != NULL && i < rows->len; i++)
    g_ptr_array_add (cards, ((NbResultRow *) rows->pdata[i])->card);
  nb_name_list_show (self->names, cards, gtk_editable_get_text (self->search));
  show_selected (self);
}

void
nb_pupils_page_show (NbPupilsPage *self, NbClassDesk *desk)
{
  if (desk != self->desk)
    nb_view_offer_undo (self, NULL, NULL);
  self->desk = desk;
  list_pupils (self);
}

static const NbCard *
take_up_selected (NbPupilsPage *self)
{
  const NbCard *card = get_selected (self)->card;

  nb_view_offer_undo (self, NULL, NULL);
  g_free (self->subject);
  self->subject = g_strdup (card->id);
  return card;
}

static void
on_renamed (gpointer owner, GtkWidget *field)
{
  NbPupilsPage *self = owner;

  if (self->desk != NULL)
    nb_class_desk_rename_pupil (self->desk, self->subject,
                                gtk_editable_get_text (GTK_EDITABLE (field)));
}

static void
rename_pupil (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const NbCard *card = take_up_selected (NB_PUPILS_PAGE (widget));

  nb_ask (widget,
          (NbPrompt){ _ ("Rename the Pupil"), _ ("The code and the work stay the same."),
                      _ ("_Rename"), .field = nb_name_field_new (card->name, NB_LONGEST_NAME) },
          on_renamed);
}

static void
on_merged (gpointer owner, GtkWidget *field)
{
  NbPupilsPage *self = owner;
  const GPtrArray *ids = g_object_get_data (G_OBJECT (field), "ids");

  if (self->desk != NULL)
    nb_class_desk_merge (self->desk, self->subject,
                         ids->pdata[gtk_drop_down_get_selected (GTK_DROP_DOWN (field))]);
}

/* It starts at a namesake, if there is one. */
static GtkWidget *
offer_others (const GPtrArray *rows, const NbCard *card)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  GtkWidget *list;
  guint namesake = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const NbCard *other = ((NbResultRow *) rows->pdata[i])->card;

      if (other == card)
        continue;
      if (nb_pupil_names_match (other->name, card->name))
        namesake = ids->len;
      g_ptr_array_add (ids, g_strdup (other->id));
      gtk_string_list_take (names, g_strdup_printf ("%s (%s)", other->name, other->code));
    }
  list = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  nb_drop_down_ellipsize (GTK_DROP_DOWN (list));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (list), namesake);
  nb_widget_set_accessible_name (list, _ ("The pupil to keep"));
  g_object_set_data_full (G_OBJECT (list), "ids", ids, (GDestroyNotify) g_ptr_array_unref);
  return list;
}

static void
merge_pupil (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPupilsPage *self = NB_PUPILS_PAGE (widget);
  const NbCard *card = take_up_selected (self);
  g_autofree char *body = g_strdup_printf (
      _ ("The work of %s goes to the pupil below. Either code then opens the work of both. This cannot be undone."),
      card->name);

  nb_ask (self,
          (NbPrompt){ _ ("Is This One Pupil?"), body, _ ("_Merge"), TRUE,
                      offer_others (get_rows (self), card) },
          on_merged);
}

static void
on_removed (gpointer owner, GtkWidget *field)
{
  NbPupilsPage *self = owner;
  const NbResultRow *row = nb_result_rows_find (get_rows (self), self->subject);
  g_autofree char *message =
      row != NULL ? g_strdup_printf (_ ("%s was removed from the class."), row->pupil->name) : NULL;

  if (row != NULL)
    nb_class_desk_set_removed (self->desk, self->subject, TRUE);
  nb_view_offer_undo (self, message, "pupils.bring-back");
}

static void
remove_pupil (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *body = g_strdup_printf (
      _ ("%s is signed out, and their work is cleared from the results and from the class’s computers."),
      take_up_selected (NB_PUPILS_PAGE (widget))->name);

  nb_ask (widget, (NbPrompt){ _ ("Remove This Pupil?"), body, _ ("_Remove"), TRUE }, on_removed);
}

static void
bring_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_class_desk_set_removed (NB_PUPILS_PAGE (widget)->desk, NB_PUPILS_PAGE (widget)->subject,
                             FALSE);
}

static void
begin_print (GtkPrintOperation *operation, GtkPrintContext *context, const GPtrArray *rows)
{
  gtk_print_operation_set_n_pages (
      operation, (int) nb_code_slips_count_pages (rows->len, nb_print_context_get_paper (context)));
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const GPtrArray *rows)
{
  g_autofree char *name = NULL;

  g_object_get (operation, "job-name", &name, NULL);
  nb_code_slips_paint_page (rows, name, nb_print_context_get_paper (context), page,
                            gtk_print_context_get_cairo_context (context));
}

static void
print_codes (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbPupilsPage *self = NB_PUPILS_PAGE (widget);
  GPtrArray *rows = g_ptr_array_ref (get_rows (self));
  g_autofree char *name = nb_class_desk_get_name (self->desk);
  g_autoptr (GtkPrintOperation) operation = nb_print_operation_new (self->settings, name);

  g_object_set_data_full (G_OBJECT (operation), "rows", rows, (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print), rows);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), rows);
  nb_print_operation_run (operation, widget);
}

static void
nb_pupils_page_finalize (GObject *object)
{
  g_free (NB_PUPILS_PAGE (object)->subject);
  G_OBJECT_CLASS (nb_pupils_page_parent_class)->finalize (object);
}

static void
nb_pupils_page_class_init (NbPupilsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_pupils_page_finalize;
  g_type_ensure (NB_TYPE_NAME_LIST);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("class/pupils-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPupilsPage, search);
  gtk_widget_class_bind_template_child (widget_class, NbPupilsPage, names);
  gtk_widget_class_bind_template_child (widget_class, NbPupilsPage, hint);
  gtk_widget_class_bind_template_child (widget_class, NbPupilsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, NbPupilsPage, tools);
  gtk_widget_class_bind_template_child (widget_class, NbPupilsPage, name);
  gtk_widget_class_bind_template_child (widget_class, NbPupilsPage, code);
  gtk_widget_class_bind_template_child (widget_class, NbPupilsPage, problem);
  gtk_widget_class_bind_template_callback (widget_class, list_pupils);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
  gtk_widget_class_install_action (widget_class, "pupils.rename", NULL, rename_pupil);
  gtk_widget_class_install_action (widget_class, "pupils.merge", NULL, merge_pupil);
  gtk_widget_class_install_action (widget_class, "pupils.remove", NULL, remove_pupil);
  gtk_widget_class_install_action (widget_class, "pupils.bring-back", NULL, bring_back);
  gtk_widget_class_install_action (widget_class, "pupils.print", NULL, print_codes);
}

static void
nb_pupils_page_init (NbPupilsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_pupils_page_attach (NbPupilsPage *self, GSettings *settings)
{
  self->settings = settings;
  g_signal_connect_after (self, "map", G_CALLBACK (list_pupils), NULL);
}

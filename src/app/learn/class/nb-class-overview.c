#include "app/learn/class/nb-desk-pages.h"

#include "app/widgets/nb-ask.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

struct _NbClassOverview
{
  NbView parent_instance;
  GtkLabel *name, *count, *problem;
  GtkWidget *trouble, *take_in;
  GtkStack *tabs, *results_stack;
  AdwStatusPage *empty;
  NbResultsPage *results;
  NbPupilsPage *pupils;
  NbAssignPage *assign;

  NbClassroom *classroom;
  NbClassDesk *desk;
  GArray *plan;        /* Only to be compared. */
  GPtrArray *chapters; /* Those of that plan, and then all others that the teacher has. */
};

G_DEFINE_FINAL_TYPE (NbClassOverview, nb_class_overview, NB_TYPE_VIEW)

NbChapter *
nb_class_overview_get_chapter (NbClassOverview *self)
{
  return nb_results_page_get_chapter (self->results);
}

static void
forget_plan (NbClassOverview *self)
{
  g_clear_pointer (&self->plan, g_array_unref);
}

static void
list_chapters (NbClassOverview *self)
{
  const GArray *plan = nb_class_desk_get_plan (self->desk);
  g_autoptr (GPtrArray) own = NULL;

  if (plan == self->plan)
    return;
  forget_plan (self);
  self->plan = g_array_ref ((GArray *) plan);
  g_clear_pointer (&self->chapters, g_ptr_array_unref);
  self->chapters = nb_plan_list_chapters (plan);
  own = nb_classroom_list_chapters (self->classroom);
  /* The teacher's own sets come before the lessons. */
  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < own->len; i++)
      if (((NbChapter *) own->pdata[i])->is_own == (pass == 0)
          && nb_plan_find (plan, own->pdata[i]) == NULL)
        g_ptr_array_add (self->chapters, nb_chapter_ref (own->pdata[i]));
}

static char *
describe_damage (const GPtrArray *rows)
{
  guint count = 0;

  for (guint i = 0; rows != NULL && i < rows->len; i++)
    count += ((NbResultRow *) rows->pdata[i])->problem != NULL;
  if (count == 0)
    return NULL;
  return g_strdup_printf (
      NB_NGETTEXT (
          "Some work of %u pupil, marked ⚠, does not open. That pupil’s computer hands it in again.",
          "Some work of %u pupils, marked ⚠, does not open. Their computers hand it in again.",
          count),
      count);
}

static void
show_trouble (NbClassOverview *self, const GPtrArray *rows)
{
  g_autofree char *problem = nb_class_desk_describe_problem (self->desk);
  guint n_loose =
      rows != NULL && problem == NULL ? nb_class_desk_count_loose_files (self->desk) : 0;

  if (n_loose > 0)
    problem = g_strdup_printf (
        NB_NGETTEXT (
            "%u set or result lies in the folder unsealed, and is not part of the class.",
            "%u sets or results lie in the folder unsealed, and are not part of the class.",
            n_loose),
        n_loose);
  if (problem == NULL)
    problem = describe_damage (rows);
  nb_label_show (self->problem, problem);
  gtk_widget_set_visible (self->trouble, problem != NULL);
  gtk_widget_set_visible (self->take_in, n_loose > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "overview.take-in",
                                 n_loose > 0 && !nb_class_desk_is_busy (self->desk, NULL));
}

static void
show_emptiness (NbClassOverview *self, const GPtrArray *rows)
{
  g_autofree char *folder = g_filename_display_name (nb_class_desk_get_folder (self->desk));
  g_autofree char *advice = g_markup_printf_escaped (
      _ ("On each pupil’s computer, choose Join a Class in the main menu, and then the folder “%s”. Results appear here as they come in."),
      folder);

  adw_status_page_set_title (self->empty, rows != NULL ? _ ("No Pupil Has Joined Yet")
                                                       : _ ("Reading the Work…"));
  adw_status_page_set_description (self->empty, rows != NULL ? advice : NULL);
  gtk_stack_set_visible_child (self->results_stack, rows != NULL && rows->len > 0
                                                        ? GTK_WIDGET (self->results)
                                                        : GTK_WIDGET (self->empty));
  gtk_widget_action_set_enabled (GTK_WIDGET (self->pupils), "pupils.print",
                                 rows != NULL && rows->len > 0);
}

static void
show_heading (NbClassOverview *self, const GPtrArray *rows)
{
  g_autofree char *name = nb_class_desk_get_name (self->desk);
  g_autofree char *count =
      rows != NULL ? g_strdup_printf (NB_NGETTEXT ("%u pupil", "%u pupils", rows->len), rows->len)
                   : g_strdup ("");

  nb_label_show (self->name, name);
  nb_label_show (self->count, count);
}

void
nb_class_overview_show (NbClassOverview *self, NbClassDesk *desk)
{
  GPtrArray *rows = desk != NULL ? nb_class_desk_get_rows (desk) : NULL;

  if (desk != self->desk)
    gtk_stack_set_visible_child_name (self->tabs, "results");
  self->desk = desk;
  if (desk != NULL)
    {
      list_chapters (self);
      show_heading (self, rows);
      show_trouble (self, rows);
      show_emptiness (self, rows);
    }
  if (self->chapters == NULL)
    return;
  nb_results_page_show (self->results, rows, self->chapters);
  nb_pupils_page_show (self->pupils, desk);
  nb_assign_page_show (self->assign, desk, self->chapters);
}

static void
on_renamed (gpointer owner, GtkWidget *field)
{
  NbClassOverview *self = owner;

  if (self->desk != NULL)
    nb_class_desk_rename (self->desk, gtk_editable_get_text (GTK_EDITABLE (field)));
}

static void
rename_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = nb_class_desk_get_name (NB_CLASS_OVERVIEW (widget)->desk);

  nb_ask (widget,
          (NbPrompt){ _ ("Rename the Class"), NULL, _ ("_Rename"),
                      .field = nb_name_field_new (name, NB_LONGEST_NAME) },
          on_renamed);
}

static void
on_taken_in (gpointer owner, GtkWidget *field)
{
  NbClassOverview *self = owner;

  if (self->desk != NULL)
    nb_class_desk_take_in (self->desk);
}

static void
take_in (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_ask (
      widget,
      (NbPrompt){
          _ ("Take These Files In?"),
          _ ("Sets are assigned to the class, and results are added to it. Anyone who can write to the folder could have put them there."),
          _ ("_Take In") },
      on_taken_in);
}

static void
nb_class_overview_finalize (GObject *object)
{
  forget_plan (NB_CLASS_OVERVIEW (object));
  g_clear_pointer (&NB_CLASS_OVERVIEW (object)->chapters, g_ptr_array_unref);
  G_OBJECT_CLASS (nb_class_overview_parent_class)->finalize (object);
}

static void
nb_class_overview_class_init (NbClassOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_class_overview_finalize;
  g_type_ensure (NB_TYPE_ASSIGN_PAGE);
  g_type_ensure (NB_TYPE_BLOCK);
  g_type_ensure (NB_TYPE_PUPILS_PAGE);
  g_type_ensure (NB_TYPE_RESULTS_PAGE);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("class/class-overview.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, name);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, count);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, problem);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, trouble);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, take_in);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, tabs);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, results_stack);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, empty);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, results);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, pupils);
  gtk_widget_class_bind_template_child (widget_class, NbClassOverview, assign);
  gtk_widget_class_install_action (widget_class, "overview.rename", NULL, rename_class);
  gtk_widget_class_install_action (widget_class, "overview.take-in", NULL, take_in);
}

static void
nb_class_overview_init (NbClassOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_class_overview_attach (NbClassOverview *self, NbClassroom *classroom, GSettings *settings)
{
  self->classroom = classroom;
  nb_pupils_page_attach (self->pupils, settings);
  nb_signal_listen (classroom, "changed", forget_plan, self);
}

#include "app/learn/nb-learn-view.h"

#include "app/learn/nb-contents-page.h"
#include "app/learn/nb-handouts.h"
#include "app/learn/nb-lesson-page.h"
#include "app/widgets/nb-errand.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/learn/nb-chapter.h"

struct _NbLearnView
{
  NbView parent_instance;
  GtkStack *pages;
  NbContentsPage *contents;
  NbLessonPage *lesson;
  GPtrArray *lessons;
  NbClassroom *classroom;
  NbWorker *worker;
};

G_DEFINE_FINAL_TYPE (NbLearnView, nb_learn_view, NB_TYPE_VIEW)

static void
open_at (NbLearnView *self, NbChapter *chapter, guint index)
{
  nb_lesson_page_open (self->lesson, nb_chapter_get_exercise (chapter, index));
  nb_view_show_page (self, self->lesson);
}

void
nb_learn_view_open (NbLearnView *self, NbChapter *chapter)
{
  guint index = 0;

  while (index < nb_chapter_get_length (chapter)
         && nb_classroom_has_passed (self->classroom, nb_chapter_get_exercise (chapter, index)))
    index++;
  open_at (self, chapter, index < nb_chapter_get_length (chapter) ? index : 0);
}

/* The lessons count first, and then the sets. */
static void
open_chapter (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  guint index = g_variant_get_uint32 (parameter);

  nb_learn_view_open (
      self, index < self->lessons->len
                ? self->lessons->pdata[index]
                : nb_classroom_get_sets (self->classroom)->pdata[index - self->lessons->len]);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);

  if (nb_lesson_page_is_presenting (self->lesson))
    nb_lesson_page_set_presenting (self->lesson, FALSE);
  else
    nb_view_show_page (self, self->contents);
}

/* By one step, forwards or back, and on into the next lesson. */
static void
turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  NbExercise exercise = nb_lesson_page_get_exercise (self->lesson);
  int by = g_variant_get_int32 (parameter);
  guint lesson;

  if (exercise.index + by < nb_chapter_get_length (exercise.chapter))
    open_at (self, exercise.chapter, exercise.index + by);
  else if (g_ptr_array_find (self->lessons, exercise.chapter, &lesson)
           && lesson + by < self->lessons->len)
    open_at (self, self->lessons->pdata[lesson + by],
             by > 0 ? 0 : nb_chapter_get_length (self->lessons->pdata[lesson + by]) - 1);
  else if (by > 0)
    nb_view_show_page (self, self->contents);
}

static void
present (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->lesson)))
    open_at (self, self->lessons->pdata[0], 0);
  nb_lesson_page_set_presenting (self->lesson, !nb_lesson_page_is_presenting (self->lesson));
}

/* The set that is showing, or NULL. */
static NbChapter *
get_set (NbLearnView *self)
{
  NbChapter *chapter = gtk_widget_get_mapped (GTK_WIDGET (self->lesson))
                           ? nb_lesson_page_get_exercise (self->lesson).chapter
                           : NULL;

  return chapter != NULL && chapter->positions != NULL ? chapter : NULL;
}

static void
hand_out (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *how = g_variant_get_string (parameter, NULL);

  nb_hand_out_worksheet (widget, NB_LEARN_VIEW (widget)->worker, get_set (NB_LEARN_VIEW (widget)),
                         g_str_has_suffix (how, "-with-key"), g_str_has_prefix (how, "print"));
}

static gboolean
write_set (gpointer set, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  return nb_set_write (set, path, error);
}

static void
save_set_to (gpointer self, const char *path)
{
  static const NbErrandKind kind = { write_set, NULL, (GDestroyNotify) nb_chapter_unref,
                                     .is_vital = TRUE };

  if (get_set (self) != NULL)
    nb_errand_run (self, &kind, nb_chapter_ref (get_set (self)), path, NULL);
}

static void
save_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const NbChapter *set = get_set (NB_LEARN_VIEW (widget));
  g_autofree char *name =
      set != NULL ? g_strconcat (nb_chapter_get_title (set), ".txt", NULL) : NULL;

  if (set != NULL)
    nb_choose_file (widget, (NbFileRequest){ _ ("Save the Challenge Set"), name }, save_set_to);
}

static void
bring_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_classroom_bring_back (NB_LEARN_VIEW (widget)->classroom);
}

/* The "challenge" that is showing, or its whole "set". */
static void
remove_from_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  NbChapter *set = get_set (self);
  gboolean whole = g_str_equal (g_variant_get_string (parameter, NULL), "set");
  guint index;

  if (set == NULL)
    return;
  index = nb_lesson_page_get_exercise (self->lesson).index;
  set = nb_classroom_remove (self->classroom, set, whole ? 0 : index,
                             whole ? set->positions->len : 1);
  if (set != NULL)
    open_at (self, set, MIN (index, set->positions->len - 1));
  else
    nb_view_show_page (self, self->contents);
  nb_view_offer_undo (self, whole ? _ ("The set was removed.") : _ ("The challenge was removed."),
                      "learn.bring-back");
}

static void
reset (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_classroom_reset_progress (NB_LEARN_VIEW (widget)->classroom);
  nb_view_offer_undo (widget, _ ("Your progress was reset."), "learn.bring-back");
}

/* A set that was changed from elsewhere is another set by now. */
static void
on_classroom_changed (NbLearnView *self)
{
  NbChapter *chapter = gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->lesson)
                           ? nb_lesson_page_get_exercise (self->lesson).chapter
                           : NULL;

  nb_view_offer_undo (self, NULL, NULL);
  if (chapter != NULL && chapter->positions != NULL
      && !g_ptr_array_find ((GPtrArray *) nb_classroom_get_sets (self->classroom), chapter, NULL))
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->contents));
}

static void
nb_learn_view_finalize (GObject *object)
{
  g_ptr_array_unref (NB_LEARN_VIEW (object)->lessons);
  G_OBJECT_CLASS (nb_learn_view_parent_class)->finalize (object);
}

static void
nb_learn_view_class_init (NbLearnViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_learn_view_finalize;
  g_type_ensure (NB_TYPE_CONTENTS_PAGE);
  g_type_ensure (NB_TYPE_LESSON_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/learn-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, pages);
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, contents);
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, lesson);
  gtk_widget_class_install_action (widget_class, "learn.open", "u", open_chapter);
  gtk_widget_class_install_action (widget_class, "learn.turn", "i", turn);
  gtk_widget_class_install_action (widget_class, "learn.present", NULL, present);
  gtk_widget_class_install_action (widget_class, "learn.worksheet", "s", hand_out);
  gtk_widget_class_install_action (widget_class, "learn.save-set", NULL, save_set);
  gtk_widget_class_install_action (widget_class, "learn.remove", "s", remove_from_set);
  gtk_widget_class_install_action (widget_class, "learn.reset", NULL, reset);
  gtk_widget_class_install_action (widget_class, "learn.bring-back", NULL, bring_back);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "view.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F5, 0, "learn.present", NULL);
}

static void
nb_learn_view_init (NbLearnView *self)
{
  self->lessons = nb_chapters_load ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nb_learn_view_new (NbClassroom *classroom, NbWorker *worker)
{
  NbLearnView *self = g_object_new (NB_TYPE_LEARN_VIEW, NULL);

  self->classroom = classroom;
  self->worker = worker;
  nb_contents_page_set_classroom (self->contents, classroom);
  nb_lesson_page_attach (self->lesson, classroom, worker);
  nb_signal_listen (classroom, "changed", on_classroom_changed, self);
  return GTK_WIDGET (self);
}

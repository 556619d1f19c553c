#include "session/nb-questions.h"

#include "core/nb-signals.h"
#include "storage/nb-merge.h"

#define STORED_NAME "questions.json"

struct _NbQuestions
{
  GObject parent_instance;
  NbAutosave *autosave;
  GPtrArray *all;
  NbQuestion *removed;
};

G_DEFINE_FINAL_TYPE (NbQuestions, nb_questions, G_TYPE_OBJECT)

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nb_question_unref);
}

/* Formulas are kept as text, and read only when the question is asked. */
static gpointer
read_file (JsonObject *object, GError **error)
{
  JsonArray *list = nb_json_get_list (object, "questions", error);
  g_autoptr (GPtrArray) questions = new_list ();

  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      JsonObject *item = json_array_get_object_element (list, i);
      const char *name = nb_json_get_text (item, "name", error),
                 *where = nb_json_get_text (item, "where", error),
                 *claim = nb_json_get_text (item, "claim", error);
      NbQuestion fields = { (char *) name, (char *) where, (char *) claim };

      if (json_object_has_member (item, "template"))
        {
          fields.template = (char *) nb_json_get_text (item, "template", error);
          fields.first = nb_json_get_number (item, "from", G_MAXINT64, error);
          fields.size = nb_json_get_number (item, "to", G_MAXINT64, error);
        }
      else
        fields.size = nb_json_get_number (item, "tiers", NB_MOST_SEARCHED_TIERS, error);
      fields.size = MAX (fields.size, fields.template == NULL);
      g_ptr_array_add (questions, nb_question_copy (fields));
    }
  return *error == NULL ? g_steal_pointer (&questions) : NULL;
}

static void
write_file (gconstpointer value, JsonBuilder *json)
{
  const GPtrArray *questions = value;

  nb_json_begin_list (json, "questions");
  for (guint i = 0; i < questions->len; i++)
    {
      const NbQuestion *question = questions->pdata[i];

      nb_json_add_text (json_builder_begin_object (json), "name", question->name);
      nb_json_add_text (json, "where", question->where);
      nb_json_add_text (json, "claim", question->claim);
      if (*question->template != '\0')
        {
          nb_json_add_text (json, "template", question->template);
          nb_json_add_number (json, "from", question->first);
        }
      nb_json_add_number (json, *question->template != '\0' ? "to" : "tiers", question->size);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static char *
identify_question (gconstpointer value)
{
  const NbQuestion *question = value;

  return g_strjoin ("\n", question->name, question->where, question->claim, question->template,
                    NULL);
}

static void
merge_question (gpointer *into, gconstpointer base, gconstpointer changed)
{
  if (base != NULL && ((const NbQuestion *) base)->size == ((const NbQuestion *) changed)->size
      && ((const NbQuestion *) base)->first == ((const NbQuestion *) changed)->first)
    return;
  nb_question_unref (*into);
  *into = nb_question_ref ((NbQuestion *) changed);
}

static void
merge_file (gpointer into, gconstpointer base, gconstpointer changed)
{
  static const NbListRules rules = { identify_question, (GBoxedCopyFunc) nb_question_ref,
                                     merge_question };

  nb_merge_lists (&rules, into, base, changed);
}

const NbFileFormat nb_questions_file_format = {
  "nimbers-questions", 2, read_file, write_file, (GDestroyNotify) g_ptr_array_unref, merge_file
};

static void
keep (NbQuestions *self)
{
  GPtrArray *copy = new_list ();

  for (guint i = 0; i < self->all->len; i++)
    g_ptr_array_add (copy, nb_question_ref (self->all->pdata[i]));
  nb_autosave_save (self->autosave, &nb_questions_file_format, STORED_NAME, copy);
  g_signal_emit_by_name (self, "changed");
}

NbQuestions *
nb_questions_new (NbAutosave *autosave)
{
  NbQuestions *self = g_object_new (NB_TYPE_QUESTIONS, NULL);

  self->autosave = g_object_ref (autosave);
  self->all = nb_autosave_load (autosave, &nb_questions_file_format, STORED_NAME);
  if (self->all == NULL)
    self->all = new_list ();
  return self;
}

const GPtrArray *
nb_questions_get_all (NbQuestions *self)
{
  return self->all;
}

NbQuestion *
nb_questions_find (NbQuestions *self, const char *name)
{
  for (guint i = 0; i < self->all->len; i++)
    if (g_str_equal (((NbQuestion *) self->all->pdata[i])->name, name))
      return self->all->pdata[i];
  return NULL;
}

void
nb_questions_save (NbQuestions *self, NbQuestion *question)
{
  nb_question_ref (question);
  g_ptr_array_remove (self->all, nb_questions_find (self, question->name));
  g_ptr_array_add (self->all, question);
  keep (self);
}

void
nb_questions_remove (NbQuestions *self, NbQuestion *question)
{
  g_clear_pointer (&self->removed, nb_question_unref);
  self->removed = nb_question_ref (question);
  g_ptr_array_remove (self->all, question);
  keep (self);
}

void
nb_questions_restore (NbQuestions *self)
{
  if (self->removed != NULL && nb_questions_find (self, self->removed->name) == NULL)
    nb_questions_save (self, self->removed);
}

static void
nb_questions_finalize (GObject *object)
{
  g_clear_pointer (&NB_QUESTIONS (object)->removed, nb_question_unref);
  g_ptr_array_unref (NB_QUESTIONS (object)->all);
  g_object_unref (NB_QUESTIONS (object)->autosave);
  G_OBJECT_CLASS (nb_questions_parent_class)->finalize (object);
}

static void
nb_questions_class_init (NbQuestionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_questions_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
nb_questions_init (NbQuestions *self)
{
}

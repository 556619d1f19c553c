#include "cli/nb-cli.h"
#include "paint/print/nb-worksheet.h"
#include "session/nb-opened-file.h"
#include "solver/nb-budget.h"
#include "storage/nb-whole-file.h"

#define MOST_POSITIONS 100000

static NbChapter *
read_set (const char *argument, GError **error)
{
  g_autofree char *path = nb_path_from_argument (argument);
  g_autoptr (NbOpenedFile) opened = nb_opened_file_new (path, NULL, error);
  g_autofree char *name = nb_set_name_from_path (path);
  NbChapter *set = NULL;

  if (opened != NULL && opened->game != NULL)
    nb_fail (error, NB_ERROR_PARSE,
             _ ("It is a saved game, and a worksheet needs a position list."));
  else if (opened != NULL)
    set = nb_opened_file_read_set (opened, path, MOST_POSITIONS, error);
  if (set != NULL)
    nb_cli_name_omissions (name, opened->omissions);
  else
    g_prefix_error (error, "%s: ", name);
  return set;
}

static NbChapter *
find_lesson (const char *id, GError **error)
{
  g_autoptr (GPtrArray) lessons = nb_chapters_load ();
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < lessons->len; i++)
    {
      g_autofree char *own = nb_chapter_get_id (lessons->pdata[i]);

      if (g_ascii_strcasecmp (own, id) == 0)
        return nb_chapter_ref (lessons->pdata[i]);
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", own);
    }
  nb_fail (error, NB_ERROR_PARSE, _ ("--lesson takes one of these: %s."), ids->str);
  return NULL;
}

/* Keeps those that @choice names by number, as in "1-6,11". */
static gboolean
choose (GArray *exercises, const char *choice, GError **error)
{
  g_auto (GStrv) ranges = g_strsplit (choice, ",", -1);
  g_autofree guint8 *wanted = g_new0 (guint8, exercises->len);

  for (GStrv range = ranges; *range != NULL; range++)
    {
      g_auto (GStrv) ends = g_strsplit (*range, "-", 2);
      guint64 first = 0, last = 0;

      if (ends[0] == NULL || !nb_parse_count (ends[0], &first)
          || !nb_parse_count (ends[ends[1] != NULL], &last) || first == 0 || first > last
          || last > exercises->len)
        return nb_fail (error, NB_ERROR_PARSE,
                        _ ("--only takes numbers from 1 to %u, as in 1-6,11."), exercises->len);
      memset (wanted + first - 1, TRUE, last + 1 - first);
    }
  for (guint i = exercises->len; *ranges != NULL && i-- > 0;)
    if (!wanted[i])
      g_array_remove_index (exercises, i);
  return TRUE;
}

static gboolean
read_paper (const char *name, NbRect *paper, GError **error)
{
  const struct
  {
    const char *name;
    NbRect size;
  } papers[] = { { "a4", NB_PAPER_A4 },
                 { "a5", NB_PAPER_A5 },
                 { "letter", NB_PAPER_LETTER },
                 { "legal", NB_PAPER_LEGAL } };

  *paper = nb_paper_get_default ();
  for (guint i = 0; name != NULL && i < G_N_ELEMENTS (papers); i++)
    if (g_ascii_strcasecmp (name, papers[i].name) == 0)
      {
        *paper = papers[i].size;
        return TRUE;
      }
  return name == NULL
         || nb_fail (error, NB_ERROR_PARSE, _ ("The paper must be a4, a5, letter or legal."));
}

NbExit
nb_cli_worksheet (GStrv arguments)
{
  g_auto (GStrv) operands = g_strdupv (arguments);
  g_autoptr (NbSolver) solver = nb_solver_new (nb_budget_get_default ());
  g_autoptr (NbChapter) set = NULL;
  g_autoptr (NbSheet) sheet = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *paper_name = NULL;
  g_autofree char *only = NULL;
  g_autofree char *lesson = NULL;
  g_autoptr (GArray) exercises = NULL;
  NbSheetStyle style = { 0 };
  NbRect paper = { 0 };
  guint count;
  const GOptionEntry options[] = {
    { "answers", 0, 0, G_OPTION_ARG_NONE, &style.has_key,
      N_ ("Add an answer key, which starts a new sheet"), NULL },
    { "compact", 0, 0, G_OPTION_ARG_NONE, &style.is_compact,
      N_ ("Save paper: two columns if they fit, and no lines to write on"), NULL },
    { "lesson", 0, 0, G_OPTION_ARG_STRING, &lesson,
      N_ ("Print that lesson of Learn, such as queen"), N_ ("NAME") },
    { "notes", 0, 0, G_OPTION_ARG_NONE, &style.has_notes,
      N_ ("Add the answer key, with the teacher’s notes"), NULL },
    { "only", 0, 0, G_OPTION_ARG_STRING, &only, N_ ("Take only these steps, such as 1-6,11"),
      N_ ("NUMBERS") },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &paper_name, N_ ("The paper, if not that of your locale"),
      "a4|a5|letter|legal" },
    G_OPTION_ENTRY_NULL
  };

  if (!nb_cli_parse_options (
          &operands, _ ("[LIST] OUT.pdf"),
          _ ("Writes a worksheet of a set or a position list, or of the fourteen challenges."),
          options))
    return NB_EXIT_BAD_INPUT;
  count = g_strv_length (operands);
  if (count < 2 || count > (lesson != NULL ? 2 : 3)
      || !nb_path_has_extension (operands[count - 1], ".pdf"))
    nb_fail (
        &error, NB_ERROR_PARSE,
        _ ("Give a file to write that ends in .pdf, and at most one position list before it."));
  else if (read_paper (paper_name, &paper, &error) && (count == 3 || lesson != NULL))
    set = lesson != NULL ? find_lesson (lesson, &error) : read_set (operands[1], &error);
  style.has_key |= style.has_notes;
  exercises = nb_sheet_list_exercises (set);
  if (error != NULL || (only != NULL && !choose (exercises, only, &error)))
    {
      nb_cli_complain ("%s", error->message);
      return NB_EXIT_BAD_INPUT;
    }

  sheet = nb_sheet_new (solver, exercises, style, &(NbEffort){ 0 });
  if (!nb_worksheet_write_pdf (sheet, paper, operands[count - 1], &(NbEffort){ 0 }, &error))
    return nb_cli_fail_to_write (operands[count - 1], error);
  if (!nb_sheet_has_unsolved (sheet))
    return NB_EXIT_OK;
  nb_cli_complain (_ ("Some positions are beyond the solver. The answer key says which."));
  return NB_EXIT_UNSOLVED;
}

#include "study/nb-findings.h"

#include <csv.h>

static void
clear_cell (gpointer data)
{
  NbCell *cell = data;

  g_free (cell->text);
  g_clear_pointer (&cell->position, nb_position_unref);
}

GArray *
nb_cells_new (void)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (NbCell));

  g_array_set_clear_func (cells, clear_cell);
  return cells;
}

NbDataTable *
nb_data_table_new (guint n_columns)
{
  NbDataTable *self = g_atomic_rc_box_new (NbDataTable);
  *self = (NbDataTable){ n_columns, nb_cells_new () };

  return self;
}

NbDataTable *
nb_data_table_new_numbered (const char *corner, guint first, guint last)
{
  NbDataTable *self = nb_data_table_new (last + 2 - first);

  nb_data_table_add (self, "%s", corner);
  for (guint column = first; column <= last; column++)
    nb_data_table_add (self, "%u", column);
  return self;
}

NbDataTable *
nb_data_table_ref (NbDataTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  g_array_unref (((NbDataTable *) self)->cells);
  g_free (((NbDataTable *) self)->question);
}

void
nb_data_table_unref (NbDataTable *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

NbCell *
nb_data_table_add (NbDataTable *self, const char *format, ...)
{
  NbCell cell = { 0 };
  va_list arguments;

  va_start (arguments, format);
  cell.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (self->cells, cell);
  return &g_array_index (self->cells, NbCell, self->cells->len - 1);
}

void
nb_data_table_set_question (NbDataTable *self, char *question)
{
  g_free (self->question);
  self->question = question;
}

/* libcsv quotes all that it writes. A number must go bare, or some programs take it for text. */
static void
append_field (GString *csv, const char *text)
{
  gsize start = csv->len, size = csv_write (NULL, 0, text, strlen (text));

  if (strpbrk (text, ",;\t\"\r\n") == NULL)
    g_string_append (csv, text);
  else
    csv_write (g_string_set_size (csv, start + size)->str + start, size, text, strlen (text));
}

static void
append_notes (GString *csv, const NbDataTable *self)
{
  const NbCell *cells = (const NbCell *) self->cells->data;

  g_string_append (csv, "\r\n");
  append_field (csv, _ ("Question"));
  append_field (g_string_append_c (csv, ','), self->question);
  g_string_append (csv, "\r\n");
  for (guint i = 0; i < self->cells->len; i++)
    if (cells[i].marked)
      {
        append_field (csv, _ ("Marked"));
        append_field (g_string_append_c (csv, ','), cells[i - i % self->n_columns].text);
        append_field (g_string_append_c (csv, ','), cells[i % self->n_columns].text);
        g_string_append (csv, "\r\n");
      }
}

/* Without the byte order mark, Excel does not read it as UTF-8. */
char *
nb_data_table_to_csv (const NbDataTable *self)
{
  GString *csv = g_string_new ("\uFEFF");

  for (guint i = 0; i < self->cells->len; i++)
    {
      append_field (csv, g_array_index (self->cells, NbCell, i).text);
      g_string_append (csv, (i + 1) % self->n_columns == 0 ? "\r\n" : ",");
    }
  if (self->question != NULL)
    append_notes (csv, self);
  return g_string_free (csv, FALSE);
}

static void
append_latex (GString *latex, const char *text)
{
  static const char *const spellings[][2] = {
    { "\\", "$\\backslash$" },
    { "{", "\\{" },
    { "}", "\\}" },
    { "$", "\\$" },
    { "&", "\\&" },
    { "#", "\\#" },
    { "%", "\\%" },
    { "_", "\\_" },
    { "^", "\\^{}" },
    { "~", "\\~{}" },
    { "<", "$<$" },
    { ">", "$>$" },
    { "|", "$|$" },
    { "[", "{[}" },
    { "*", "$*$" },
    { "∗", "$*$" },
    { "−", "$-$" },
    { "⊕", "$\\oplus$" },
    { "≤", "$\\le$" },
    { "≥", "$\\ge$" },
    { "≠", "$\\ne$" },
    { "√", "$\\surd$" },
    { "⇒", "$\\Rightarrow$" },
    { "→", "$\\to$" },
    { "⊗", "$\\otimes$" },
    { "·", "$\\cdot$" },
    { "⁰", "$^0$" },
    { "¹", "$^1$" },
    { "²", "$^2$" },
    { "³", "$^3$" },
    { "⁴", "$^4$" },
    { "⁵", "$^5$" },
    { "⁶", "$^6$" },
    { "⁷", "$^7$" },
    { "⁸", "$^8$" },
    { "⁹", "$^9$" },
    { "\u2009", "\\," },
    { "π", "$\\pi$" },
    { "✓", "$\\surd$" },
    { "\u202F", "\\," },
    { "\n", " " },
  };

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      guint i = 0;

      while (i < G_N_ELEMENTS (spellings) && !g_str_has_prefix (text, spellings[i][0]))
        i++;
      if (i < G_N_ELEMENTS (spellings))
        g_string_append (latex, spellings[i][1]);
      else
        g_string_append_unichar (latex, g_utf8_get_char (text));
    }
}

char *
nb_data_table_to_latex (const NbDataTable *self)
{
  g_autofree char *columns = g_strnfill (self->n_columns - 1, 'r');
  GString *latex = g_string_new (NULL);

  g_string_printf (latex, "\\begin{tabular}{r|%s}\n", columns);
  for (guint i = 0; i < self->cells->len; i++)
    {
      const NbCell *cell = &g_array_index (self->cells, NbCell, i);

      append_latex (g_string_append (latex, cell->marked ? "\\fbox{" : ""), cell->text);
      g_string_append (latex, cell->marked ? "}" : "");
      g_string_append (latex, (i + 1) % self->n_columns != 0 ? " & " : " \\\\\n");
      g_string_append (latex, i + 1 == self->n_columns ? "\\hline\n" : "");
    }
  g_string_append (latex, "\\end{tabular}\n");
  if (self->question != NULL)
    {
      append_latex (g_string_append_c (latex, '\n'), self->question);
      g_string_append_c (latex, '\n');
    }
  return g_string_free (latex, FALSE);
}

char *
nb_data_table_to_position_list (const NbDataTable *self)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < self->cells->len; i += self->n_columns)
    {
      const NbPosition *position = g_array_index (self->cells, NbCell, i).position;
      g_autofree char *text = position != NULL ? nb_position_to_string (position) : NULL;

      if (text != NULL)
        g_string_append_printf (list, "%s\n", text);
    }
  return g_string_free (list, list->len == 0);
}

#include "core/nb-scanner.h"

typedef struct
{
  gunichar folded;
  gunichar typed;
  guint column;
} Symbol;

static const struct
{
  const char *command;
  gunichar prints;
} tex_commands[] = {
  { "\\bullet", NB_SOLID_DISK },
  { "\\circ", NB_EMPTY_DISK },
  { "\\mid", '|' },
  { "\\ast", '*' },
  { "\\oplus", NB_CIRCLED_PLUS },
  { "\\otimes", NB_CIRCLED_TIMES },
  { "\\rightarrow", NB_ARROW },
  { "\\to", NB_ARROW },
  { "\\times", 0x00D7 },
  { "\\quad", ' ' },
  { "\\,", ' ' },
  { "\\;", ' ' },
  { "\\ ", ' ' },
};

/* Returns 0 for a character that carries no meaning. */
static gunichar
fold (gunichar typed)
{
  switch (typed)
    {
    case 0x2022: /* • */
    case 0x2219: /* ∙ */
    case 0x26AB: /* ⚫ */
      return NB_SOLID_DISK;
    case 0x25E6: /* ◦ */
    case 0x2218: /* ∘ */
    case 0x25EF: /* ◯ */
    case 0x26AA: /* ⚪ */
      return NB_EMPTY_DISK;
    case 0x2217: /* ∗ */
      return '*';
    case NB_CIRCLED_PLUS:
      return '+';
    case 0x2019: /* ’ */
      return '\'';
    case 0x2223: /* ∣ */
      return '|';
    case 0x2212: /* − */
      return '-';
    case 0x00C8: /* È */
    case 0x00E8: /* è */
      return 'e';
    case '$':
    case '\v':
      return ' ';
    default:
      break;
    }

  if (typed >= 0x2080 && typed <= 0x2089)
    return '0' + (typed - 0x2080);
  if (typed >= 0xFF01 && typed <= 0xFF5E) /* The full-width forms of ASCII. */
    return g_unichar_tolower (typed - 0xFF01 + '!');
  if (g_unichar_isspace (typed))
    return ' ';
  if (g_unichar_type (typed) == G_UNICODE_DASH_PUNCTUATION)
    return '-';
  return g_unichar_iszerowidth (typed) ? 0 : g_unichar_tolower (typed);
}

/* Reads one symbol, and returns where the next one starts. */
static const char *
read_symbol (const char *text, Symbol *symbol)
{
  symbol->typed = g_utf8_get_char (text);
  symbol->folded = fold (symbol->typed);

  for (guint i = 0; symbol->typed == '\\' && i < G_N_ELEMENTS (tex_commands); i++)
    {
      gsize length = strlen (tex_commands[i].command);

      if (g_ascii_strncasecmp (text, tex_commands[i].command, length) == 0)
        {
          symbol->typed = tex_commands[i].prints;
          symbol->folded = fold (symbol->typed);
          /* As in TeX, the spaces after a command only end its name. */
          return text + length + strspn (text + length, " \t");
        }
    }
  return g_utf8_next_char (text);
}

void
nb_scanner_init (NbScanner *self, const char *text)
{
  guint column = 1;

  *self = (NbScanner){ .symbols = g_array_sized_new (FALSE, FALSE, sizeof (Symbol), 64) };
  while (*text != '\0')
    {
      Symbol symbol = { .column = column };
      const char *next = read_symbol (text, &symbol);

      if (symbol.folded != 0)
        g_array_append_val (self->symbols, symbol);
      column += g_utf8_pointer_to_offset (text, next);
      text = next;
    }
  g_array_append_vals (self->symbols, &(Symbol){ .column = column }, 1);
}

void
nb_scanner_clear (NbScanner *self)
{
  g_clear_pointer (&self->symbols, g_array_unref);
}

static const Symbol *
symbol_at (const NbScanner *self, guint at)
{
  return &g_array_index (self->symbols, Symbol, MIN (at, self->symbols->len - 1));
}

gunichar
nb_scanner_peek (const NbScanner *self, guint ahead)
{
  return symbol_at (self, self->at + ahead)->folded;
}

gboolean
nb_scanner_is_digit (const NbScanner *self, guint ahead)
{
  gunichar symbol = nb_scanner_peek (self, ahead);

  return symbol >= '0' && symbol <= '9';
}

gboolean
nb_scanner_take (NbScanner *self, gunichar symbol)
{
  if (nb_scanner_peek (self, 0) != symbol)
    return FALSE;
  self->at++;
  return TRUE;
}

gboolean
nb_scanner_take_any (NbScanner *self, const char *symbols)
{
  for (; *symbols != '\0'; symbols++)
    if (nb_scanner_take (self, (guchar) *symbols))
      return TRUE;
  return FALSE;
}

guint
nb_scanner_measure_word (const NbScanner *self, const char *word)
{
  guint length = 0;

  for (; *word != '\0'; word = g_utf8_next_char (word))
    if (*word == ' ')
      length += nb_scanner_peek (self, length) == '-' ? 1 : nb_scanner_count_spaces (self, length);
    else if (nb_scanner_peek (self, length) == fold (g_utf8_get_char (word)))
      length++;
    else if (fold (g_utf8_get_char (word)) != '\'')
      return 0;
  return length;
}

gboolean
nb_scanner_is_letter (const NbScanner *self, guint ahead)
{
  return g_unichar_isalpha (nb_scanner_peek (self, ahead));
}

char *
nb_scanner_get_typed (const NbScanner *self, guint ahead, guint length)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < length; i++)
    g_string_append_unichar (text, symbol_at (self, self->at + ahead + i)->typed);
  return g_string_free (text, FALSE);
}

char *
nb_scanner_get_text (const NbScanner *self, guint ahead, guint length)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < length; i++)
    g_string_append_unichar (text, nb_scanner_peek (self, ahead + i));
  return g_string_free (text, FALSE);
}

guint
nb_scanner_count_digits (const NbScanner *self, guint ahead)
{
  guint count = 0;

  while (nb_scanner_is_digit (self, ahead + count))
    count++;
  return count;
}

guint
nb_scanner_count_spaces (const NbScanner *self, guint ahead)
{
  guint count = 0;

  while (nb_scanner_peek (self, ahead + count) == ' ')
    count++;
  return count;
}

gboolean
nb_scanner_take_word (NbScanner *self, const char *word)
{
  guint length = nb_scanner_measure_word (self, word);

  self->at += length;
  return length > 0;
}

gboolean
nb_scanner_take_spaces (NbScanner *self)
{
  guint start = self->at;

  while (nb_scanner_peek (self, 0) == ' ')
    self->at++;
  return self->at > start;
}

gboolean
nb_scanner_take_separator (NbScanner *self, const char *marks)
{
  gboolean has_mark;
  guint length;

  nb_scanner_take_spaces (self);
  has_mark = nb_scanner_take_any (self, marks);
  nb_scanner_take_spaces (self);
  length = nb_scanner_measure_word (self, "and");
  if (length == 0 || nb_scanner_is_letter (self, length))
    return has_mark;
  self->at += length + nb_scanner_count_spaces (self, length);
  return TRUE;
}

gunichar
nb_scanner_peek_typed (const NbScanner *self, int ahead)
{
  return (int) self->at + ahead < 0 ? 0 : symbol_at (self, self->at + ahead)->typed;
}

gboolean
nb_scanner_open_subscript (NbScanner *self)
{
  gboolean braced;

  nb_scanner_take_spaces (self);
  nb_scanner_take (self, '_');
  nb_scanner_take_spaces (self);
  braced = nb_scanner_take (self, '{');
  nb_scanner_take_spaces (self);
  return braced;
}

/* Whether @bracket comes later, with no opening bracket before it. */
static gboolean
is_closed_later (NbScanner ahead, char bracket)
{
  while (nb_scanner_peek (&ahead, 0) != (gunichar) bracket)
    {
      if (nb_scanner_peek (&ahead, 0) == 0 || nb_scanner_take_any (&ahead, "([{"))
        return FALSE;
      ahead.at++;
    }
  return TRUE;
}

gboolean
nb_scanner_close (NbScanner *self, char bracket, GError **error)
{
  g_autofree char *quoted = NULL;

  nb_scanner_take_spaces (self);
  if (nb_scanner_take (self, bracket))
    return TRUE;
  if (!is_closed_later (*self, bracket))
    return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE, _ ("A closing “%c” is missing."),
                            bracket);
  quoted = nb_scanner_quote (self);
  return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE,
                          _ ("“%s” does not belong in these brackets."), quoted);
}

gboolean
nb_scanner_close_subscript (NbScanner *self, gboolean braced, GError **error)
{
  return !braced || nb_scanner_close (self, '}', error);
}

gboolean
nb_scanner_fail (
    const NbScanner *self, guint at, GError **error, NbError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return nb_fail_at (error, code, symbol_at (self, at)->column, cause);
}

char *
nb_scanner_quote (const NbScanner *self)
{
  gunichar typed = symbol_at (self, self->at)->typed;

  if (typed == 0)
    return NULL;
  return g_unichar_isgraph (typed) ? nb_scanner_get_typed (self, 0, 1)
                                   : g_strdup_printf ("U+%04X", typed);
}

gboolean
nb_scanner_fail_unexpected (const NbScanner *self, GError **error)
{
  g_autofree char *quoted = nb_scanner_quote (self);

  if (quoted == NULL)
    return nb_scanner_fail (self, self->at, error, NB_ERROR_PARSE,
                            _ ("A term is missing. Terms look like N5, J0110, S21(1-4) or P4."));
  return nb_scanner_fail (
      self, self->at, error, NB_ERROR_PARSE,
      _ ("“%s” does not belong here. A position looks like N5 + J0110 + S21(1-4) + P4."), quoted);
}

#include "nb-fuzz.h"

#include "storage/nb-line-reader.h"
#include "storage/nb-position-list.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t size)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (bytes, (gssize) size, NULL);
  g_autoptr (NbLineReader) list = nb_line_reader_new (stream);

  for (const char *line; (line = nb_line_reader_next (list, NULL)) != NULL;)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NbPosition) position = nb_position_list_parse_line (line, size % 2 == 1, &error);

      g_assert_true (g_utf8_validate (line, -1, NULL));
      if (position != NULL)
        nb_fuzz_check_position (position);
      else if (error != NULL)
        nb_fuzz_check_refusal (error);
    }
  return 0;
}

#include "nb-fuzz.h"

#include "storage/nb-position-list.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t size)
{
  g_autoptr (GBytes) text = g_bytes_new_static (bytes, size);
  g_autoptr (NbOmissions) omissions = nb_omissions_new ();
  g_autoptr (NbPositionList) list = nb_position_list_new (text, size % 2 == 1, omissions);

  for (;;)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NbPosition) position = nb_position_list_next (list, &error);

      if (position != NULL)
        nb_fuzz_check_position (position);
      else if (error == NULL)
        return 0;
      else if (error->domain != G_IO_ERROR)
        nb_fuzz_check_refusal (error);
    }
}

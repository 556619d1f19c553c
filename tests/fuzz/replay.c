#include "nb-fuzz.h"

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = g_dir_open (argv[1], 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autofree char *path = g_build_filename (argv[1], name, NULL);
      g_autofree char *bytes = NULL;
      gsize size;

      g_print ("%s\n", name);
      g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
      LLVMFuzzerTestOneInput ((const guint8 *) bytes, size);
    }
  return count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

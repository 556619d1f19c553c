/* GLib counts references with atomics that ThreadSanitizer cannot see. These wrappers tell it that
 * whoever frees a box comes after all who let go of it. */
#include <glib.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

void __real_g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear);
void __wrap_g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear);
void __wrap_g_atomic_rc_box_release (gpointer box);

static _Thread_local GDestroyNotify own_clear;

static void
acquire_and_clear (gpointer box)
{
  __tsan_acquire (box);
  if (own_clear != NULL)
    own_clear (box);
}

void
__wrap_g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  own_clear = clear;
  __real_g_atomic_rc_box_release_full (box, acquire_and_clear);
}

void
__wrap_g_atomic_rc_box_release (gpointer box)
{
  __wrap_g_atomic_rc_box_release_full (box, NULL);
}

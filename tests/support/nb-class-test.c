#include "support/nb-class-test.h"

#include "session/class/nb-shared-files.h"
#include "solver/nb-budget.h"

#include <glib/gstdio.h>

char *
nb_test_make_class_folder (const char *name)
{
  char *path = nb_test_make_file (name, NULL);

  g_assert_no_errno (g_mkdir (path, 0700));
  return path;
}

NbWorkspace *
nb_test_start_computer (const char *name)
{
  g_autofree char *home = nb_test_make_file (name, NULL);

  return nb_workspace_new (home, NB_MIB);
}

NbClassDesk *
nb_test_get_desk (NbWorkspace *computer, const char *folder)
{
  NbClassDesk *desk = nb_classes_get_desk (
      nb_classroom_get_classes (nb_workspace_get_classroom (computer)), folder);

  nb_class_desk_set_watched (desk, TRUE);
  NB_WAIT_UNTIL (nb_class_desk_get_state (desk) != NB_DESK_LOOKING);
  return desk;
}

NbClassDesk *
nb_test_open_desk (NbWorkspace *computer, const char *folder)
{
  NbClassDesk *desk = nb_test_get_desk (computer, folder);

  if (nb_class_desk_get_state (desk) == NB_DESK_NOT_SET_UP)
    nb_class_desk_set_up (desk, "Class 7b", NB_TEST_PASSWORD, TRUE);
  else if (nb_class_desk_get_state (desk) == NB_DESK_LOCKED)
    nb_class_desk_unlock (desk, NB_TEST_PASSWORD, TRUE);
  NB_WAIT_UNTIL (!nb_class_desk_is_busy (desk, NULL));
  g_assert_cmpint (nb_class_desk_get_state (desk), ==, NB_DESK_OPEN);
  NB_WAIT_UNTIL (nb_class_desk_get_rows (desk) != NULL);
  return desk;
}

static NbMembership *
join (NbWorkspace *computer, const char *folder)
{
  NbMembership *class;

  nb_classroom_join (nb_workspace_get_classroom (computer), folder);
  class = nb_test_get_class (computer);
  NB_WAIT_UNTIL (nb_membership_get_state (class) != NB_FOLDER_UNSEEN);
  return class;
}

char *
nb_test_enrol (NbWorkspace *computer, const char *folder, const char *name)
{
  NbMembership *class = join (computer, folder);

  nb_membership_enrol (class, name, FALSE);
  NB_WAIT_UNTIL (!nb_membership_is_signing_in (class));
  g_assert_nonnull (nb_membership_get_pupil (class));
  return g_strdup (nb_membership_get_code (class));
}

static const NbCard *
find_card (NbMembership *class, const char *name)
{
  const GPtrArray *roster = nb_membership_get_roster (class);

  for (guint i = 0; i < roster->len; i++)
    if (nb_pupil_names_match (((NbCard *) roster->pdata[i])->name, name))
      return roster->pdata[i];
  return NULL;
}

gboolean
nb_test_sign_in (NbWorkspace *computer, const char *folder, const char *name, const char *code)
{
  NbMembership *class = join (computer, folder);

  nb_membership_sign_out (class);
  NB_WAIT_UNTIL (find_card (class, name) != NULL);
  nb_membership_sign_in (class, find_card (class, name), code, FALSE);
  NB_WAIT_UNTIL (!nb_membership_is_signing_in (class));
  return nb_membership_get_pupil (class) != NULL;
}

static void
put (const char *folder, const NbCard *card, const char *suffix, char *text)
{
  g_autofree char *work_folder = g_build_filename (folder, NB_WORK_FOLDER, NULL);
  g_autofree char *name = nb_card_name_file (card, suffix);
  g_autofree char *path = g_build_filename (work_folder, name, NULL);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
  g_free (text);
}

void
nb_test_put_pupil (const char *folder, const NbPupil *pupil)
{
  g_auto (GStrv) names = nb_shared_list (folder, NB_CHARTER_SUFFIX);
  g_autofree char *text = nb_shared_read (folder, names[0], NULL);
  g_autoptr (NbCharter) charter = nb_charter_parse (text, NULL);
  char code[] = "K7M-4XP", salt[] = "none";
  NbCard card = { NULL, pupil->name, salt, .code = code, .key = nb_key_new () };

  card.id = nb_key_get_name (&card.key);
  put (folder, &card, NB_WORK_SUFFIX, nb_card_seal_work (&card, pupil));
  put (folder, &card, NB_CARD_SUFFIX, nb_card_print (&card, charter));
  g_free (card.id);
}

const NbResultRow *
nb_test_find_row (NbClassDesk *desk, const char *name)
{
  const GPtrArray *rows = nb_class_desk_get_rows (desk);

  for (guint i = 0; rows != NULL && i < rows->len; i++)
    if (g_str_equal (((NbResultRow *) rows->pdata[i])->card->name, name))
      return rows->pdata[i];
  return NULL;
}

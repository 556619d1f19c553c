#pragma once

/* Sound is on in a window whose boolean property "sound" is TRUE. A dialog follows its parent. */

#include <gtk/gtk.h>

typedef enum
{
  NB_SOUND_MOVE,
  NB_SOUND_REPLY,
  NB_SOUND_WIN,
  NB_SOUND_LOSS,
  NB_SOUND_PRIZE
} NbSound;

/* Plays it, unless sound is off in the window of @widget. It never waits. */
void nb_sound_play (gpointer widget, NbSound sound);

/* A flat toggle button that switches sound on and off, with icon, tooltip and accessible name. */
#define NB_TYPE_SOUND_BUTTON (nb_sound_button_get_type ())
G_DECLARE_FINAL_TYPE (NbSoundButton, nb_sound_button, NB, SOUND_BUTTON, GtkToggleButton)

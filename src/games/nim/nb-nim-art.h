#pragma once

#include "draw/nb-art.h"

extern const NbArt nb_nim_art;

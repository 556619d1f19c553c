/* Compiled once for the whole layer. Reading it takes longer than compiling most files. */

#include <adwaita.h>

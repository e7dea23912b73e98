#include "app/command.h"
namespace llab { int windowCommand(int, char**) { return 2; } }

// toml++ itself.
#define TOML_IMPLEMENTATION
#include "core/project/toml.h"

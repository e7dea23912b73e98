#pragma once

#include <stdexcept>

/// States what the code relies on. It is checked in every build, since a broken one would else show as a wrong number.
#define LLAB_INVARIANT(condition) ((condition) ? void() : throw std::logic_error("broken invariant: " #condition))

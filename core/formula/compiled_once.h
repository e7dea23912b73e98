#pragma once

// A large value's copying and destruction are otherwise compiled anew in every file that uses them, which came to a
// quarter of the build. The first goes into the class, and the second into its source file.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LLAB_DECLARE_COPYING(Type)                                                                                     \
    Type(const Type&);                                                                                                 \
    Type(Type&&) noexcept;                                                                                             \
    Type& operator=(const Type&);                                                                                      \
    Type& operator=(Type&&) noexcept;                                                                                  \
    ~Type()

#define LLAB_DEFINE_COPYING(Type)                                                                                      \
    Type::Type(const Type&) = default;                                                                                 \
    Type::Type(Type&&) noexcept = default;                                                                             \
    Type& Type::operator=(const Type&) = default;                                                                      \
    Type& Type::operator=(Type&&) noexcept = default;                                                                  \
    Type::~Type() = default
// NOLINTEND(bugprone-macro-parentheses)

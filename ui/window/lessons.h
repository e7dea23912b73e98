#pragma once

#include <QString>

#include <vector>

namespace llab {

/// A project that ships inside the program.
struct Lesson {
    QString fileName;
    QString text;
    QString topic;
    QString title;
    QString notes;
    QString summary;
    QString keywords;
};

/// In the order in which they are taught.
std::vector<Lesson> shippedLessons();
/// What File ▸ New offers to start from.
std::vector<Lesson> shippedTemplates();

} // namespace llab

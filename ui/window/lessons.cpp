#include "ui/window/lessons.h"

#include "core/project/file.h"

#include <QStringList>

namespace llab {
namespace {

std::vector<Lesson> projectsIn(const QString& folder) {
    std::vector<Lesson> projects;
    for (const QString& name : loadText(folder + "order.txt").simplified().split(' '))
        projects.push_back({name, loadText(folder + name)});
    return projects;
}

} // namespace

std::vector<Lesson> shippedLessons() {
    return projectsIn(":/lessons/");
}

std::vector<Lesson> shippedTemplates() {
    return projectsIn(":/templates/");
}

} // namespace llab
